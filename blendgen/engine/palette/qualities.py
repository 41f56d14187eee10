"""What makes a French word good for names in general."""

import numpy as np

from blendgen.arrays import Array
from blendgen.lexicon.ratings import Mark, french_ratings
from blendgen.lexicon.words import THEMES, Trait, lexicon

_TRAITS = (
    *(Trait.NOUN, Trait.ADJECTIVE, Trait.VERB, Trait.ADVERB, Trait.CRY, Trait.DULL),
    *(Trait.PREFIX, Trait.SUFFIX, Trait.PROPER, Trait.PHRASE),
)


def qualities(words: Array) -> dict[str, Array]:
    """`words` are places in the lexicon. One that it lacks, -1, has no quality."""
    french, ratings = lexicon("fr"), french_ratings()
    familiarity, sizes = french.familiarity[words], french.lengths[words]
    facts = {
        "is_rated": ratings.is_rated[words],
        **{f"known{n}": ratings.known[words] >= n for n in (1, 2, 3)},
        **{f"colour{n}": ratings.colour[words] >= n for n in (1, 2)},
        "cute": ratings.tone[words] < 0,
        "imposing": ratings.tone[words] > 0,
        "double_sense": ratings.marks[words] == Mark.DOUBLE,
        "mildly_rude": ratings.marks[words] == Mark.MILD,
        "familiarity": familiarity,
        "rare": np.maximum(2.5 - familiarity, 0),
        "overused": np.maximum(familiarity - 4.3, 0),
        "size": np.log(sizes),
        "long": np.maximum(sizes - 9, 0),
        **{
            key: french.measure(key, words)
            for key in ("known", "foreign", "spoken", "senses", "breadth", *THEMES)
        },
        **{str(trait.name): french.has(words, trait) for trait in _TRAITS},
    }
    return {name: column * (words >= 0) for name, column in facts.items()}
