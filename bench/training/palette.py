"""Examples for the palette model: which French words did the professional use?"""

from collections.abc import Iterator, Sequence

import numpy as np

from bench.gold import Blend, Name
from bench.training.fitting import Choice, Settings
from blendgen.arrays import Array
from blendgen.engine.palette.ideas import gather
from blendgen.engine.palette.survey import Survey
from blendgen.engine.reading import read, spell_out
from blendgen.engine.reading.description import describe
from blendgen.lexicon import letters
from blendgen.lexicon.words import lexicon

SETTINGS = Settings(hidden=6, epochs=12, decay=0.03)


def choices(names: Sequence[Name], blends: Sequence[Blend]) -> Iterator[Choice]:
    for name in names:
        for kind, about in name.descriptions().items():
            description = describe(about)
            survey = Survey(spell_out(name.en), gather(read(name.en, description), description))
            words = survey.contenders()
            right = _listed(words, name.fr_parts) if name.fr_parts else _evident(words, name.fr)
            yield Choice(
                survey.features(words), right, name.family, kind if name.fr_parts else "other"
            )


def _listed(words: Array, parts: Sequence[str]) -> Array:
    right = np.zeros(len(words), dtype=int)
    for number, part in enumerate(parts, 1):
        right[np.isin(words, lexicon("fr").homographs(letters.plain(part)))] = number
    return right


def _evident(words: Array, name: str) -> Array:
    """Where nobody has listed the parts: the words that plainly open or close the French name."""
    french = lexicon("fr")
    right = np.zeros(len(words), dtype=int)
    rows, row = french.rows[words], letters.encode([letters.plain(name)])
    ends = (rows, row), (letters.backwards(rows), letters.backwards(row))
    for number, pair in enumerate(ends, 1):
        shared = letters.shared_beginning(*pair)
        shown = (shared >= 4) & (shared >= 0.65 * french.lengths[words])
        right[shown & (shared == shared.max(initial=0))] = number
    return right
