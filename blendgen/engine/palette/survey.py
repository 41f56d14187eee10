"""How each French word stands to the ideas: the evidence that the palette model weighs."""

from functools import cache

import numpy as np

from blendgen.arrays import Array, best, unit
from blendgen.engine.network import vividness
from blendgen.engine.palette.ideas import Ideas, Origin
from blendgen.engine.palette.routes import ROUTES, explore, joined
from blendgen.lexicon import letters
from blendgen.lexicon.words import THEMES, Trait, lexicon

_REACHED, _NEIGHBOURS = 2200, 700
# Roughly how much of an idea each route keeps. Only explanations and the pairing of ideas use
# this; how good a word is, the model learns.
_FIDELITY = dict(zip(ROUTES, (1, 0.8, 1, 0.6, 0.55, 0.35, 0.7, 0.6, 0.4, 0.5), strict=True))
_TRAITS = (
    *(Trait.NOUN, Trait.ADJECTIVE, Trait.VERB, Trait.ADVERB, Trait.CRY),
    *(Trait.PREFIX, Trait.SUFFIX, Trait.PROPER, Trait.PHRASE),
)


class Survey:
    def __init__(self, name: str, ideas: Ideas) -> None:
        """`name` is the English name's plain letters."""
        self.name, self.ideas = name, ideas
        found = explore(ideas)
        self.paths = joined(*found.values())
        self.routes = np.repeat(
            np.arange(len(ROUTES)), [len(paths.ends) for paths in found.values()]
        )
        self.fidelities = (
            self.paths.strengths * np.array(list(_FIDELITY.values()), np.float32)[self.routes]
        )
        self.topic = unit(ideas.weights @ ideas.meanings)

    def contenders(self) -> Array:
        """The words worth weighing: the best linked, and the nearest in meaning to the topic."""
        french = lexicon("fr")
        pulls = self.fidelities * self.ideas.weights[self.paths.ideas]
        linked = np.bincount(self.paths.ends, pulls, len(french)) * french.familiarity
        reached = np.flatnonzero(linked)
        common, meanings = _common_words()
        near = common[best(meanings @ self.topic, _NEIGHBOURS if self.topic.any() else 0)]
        return np.union1d(reached[best(linked[reached], _REACHED)], near)

    def arrivals(self, words: Array) -> tuple[Array, Array]:
        """The paths that end at one of the distinct `words`, and that word's position."""
        positions = np.full(len(lexicon("fr")), -1)
        positions[words] = np.arange(len(words))
        ends = positions[self.paths.ends]
        rows = np.flatnonzero(ends >= 0)
        return rows, ends[rows]

    def bonds(self, words: Array) -> Array:
        """For each word and idea, from 0 to 1, how well the dictionaries join them."""
        rows, ends = self.arrivals(words)
        count = len(self.ideas.words)
        cells = ends * count + self.paths.ideas[rows]
        sums = np.bincount(cells, self.fidelities[rows] ** 2, len(words) * count)
        return np.minimum(np.sqrt(sums, dtype=np.float32), 1).reshape(len(words), count)

    def features(self, words: Array) -> dict[str, Array]:
        ideas = self.ideas
        rows, ends = self.arrivals(words)
        sources = self.paths.ideas[rows]
        cells = (ideas.origins[sources] * len(ROUTES) + self.routes[rows]) * len(words) + ends
        shape = (len(Origin), len(ROUTES), len(words))
        masses = np.bincount(
            cells, self.paths.strengths[rows] * ideas.weights[sources], np.prod(shape)
        )
        masses = np.sqrt(masses.astype(np.float32)).reshape(shape)
        meanings = lexicon("fr").meanings(words)
        closeness, bonds = ideas.meanings @ meanings.T, self.bonds(words).T
        pulls = bonds * ideas.weights[:, None]
        features = {
            "linked": np.log(0.02 + pulls.sum(axis=0)),
            "convergence": np.sqrt(np.maximum(pulls.sum(axis=0) - pulls.max(axis=0, initial=0), 0)),
            "vivid_idea": np.sqrt(np.maximum(vividness(ideas.meanings), 0) @ pulls),
            "on_topic": meanings @ self.topic,
        }
        for origin in Origin:
            kind, own = origin.name.lower(), ideas.origins == origin
            weights = ideas.weights[own]
            features |= {f"{kind}_{route}": masses[origin, n] for n, route in enumerate(ROUTES)}
            features[f"{kind}_nearest"] = (closeness[own] * weights[:, None] ** 0.5).max(
                axis=0, initial=0
            )
            features[f"{kind}_near"] = weights @ closeness[own] / (weights.sum() + 0.5)
        return features | self._echoes(words) | _qualities(words)

    def _echoes(self, words: Array) -> dict[str, Array]:
        """The longest run of the word's first letters that the English name has too."""
        rows = lexicon("fr").rows[words, :6]
        name = letters.encode([self.name])[0]
        starts = np.zeros(len(words), dtype=int)
        padded = np.r_[name, np.zeros(6, np.uint8)]
        for start in range(max(min(len(self.name), letters.WIDTH) - 2, 0)):
            alike = np.flatnonzero(rows[:, 0] == name[start])
            shared = letters.shared_beginning(rows[alike], padded[start : start + 6])
            starts[alike] = np.maximum(starts[alike], shared)
        return {"echo": np.maximum(starts - 2, 0)}


def _qualities(words: Array) -> dict[str, Array]:
    """What makes a word good for names in general."""
    french = lexicon("fr")
    familiarity, sizes = french.familiarity[words], french.lengths[words]
    return {
        "familiarity": familiarity,
        "rare": np.maximum(2.5 - familiarity, 0),
        "overused": np.maximum(familiarity - 4.3, 0),
        "size": np.log(sizes),
        "long": np.maximum(sizes - 9, 0),
        "dull_ending": french.has(words, Trait.DULL),
        **{
            key: french.measure(key, words)
            for key in ("known", "foreign", "spoken", "senses", "breadth", *THEMES)
        },
        **{str(trait.name): french.has(words, trait) for trait in _TRAITS},
    }


@cache
def _common_words() -> tuple[Array, Array]:
    """The words that may come in by meaning alone, with no link, and their vectors."""
    french, every = lexicon("fr"), slice(None)
    vivid = french.measure("abstract", every) < 0.5
    words = np.flatnonzero((french.familiarity + vivid >= 2.8) & ~french.has(every, Trait.PHRASE))
    return words, french.meanings(words)
