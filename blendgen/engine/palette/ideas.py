"""The ideas that a French name should carry: the parts of the readings, and the description."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import permutations

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.reading.description import Description
from blendgen.lexicon.words import lexicon
from blendgen.values import Reading

_READINGS = 10
_MOST_PARTS = 12


class Origin(IntEnum):
    PART = 0
    KEYWORD = 1
    PROSE = 2


@dataclass(frozen=True)
class Ideas:
    """The parts come first."""

    texts: list[str]
    words: Array
    """English words; -1 for a part that the pack does not have."""
    weights: Array
    origins: Array
    meanings: Array
    together: Array
    """For two parts, the probability that the name is made of both."""

    @property
    def parts(self) -> slice:
        return slice(len(self.together))


def gather(readings: Sequence[Reading], description: Description) -> Ideas:
    english = lexicon("en")
    readings = readings[:_READINGS]
    # Doubt about the readings should weaken the parts, but they are all that the name offers.
    total = sum(reading.probability for reading in readings) ** 0.7
    weights: dict[str, float] = defaultdict(float)
    for reading in readings:
        for part in dict.fromkeys(reading.parts):
            weights[part] += reading.probability / total
    parts = sorted(weights, key=lambda part: -weights[part])[:_MOST_PARTS]
    together = np.zeros((len(parts), len(parts)), dtype=np.float32)
    for reading in readings:
        for pair in permutations({parts.index(p) for p in reading.parts if p in parts}, 2):
            together[pair] += reading.probability / total

    found = [-1 if (word := english.find(part)) is None else word for part in parts]
    words = np.array([*found, *description.words], dtype=np.int64)
    origins = np.where(description.is_keyword, Origin.KEYWORD, Origin.PROSE)
    return Ideas(
        texts=parts + [english.texts[word] for word in description.words],
        words=words,
        weights=np.array([*map(weights.get, parts), *description.weights], dtype=np.float32),
        origins=np.array([*[Origin.PART] * len(parts), *origins], dtype=np.int64),
        meanings=english.meanings(words) * (words >= 0)[:, None],
        together=together,
    )
