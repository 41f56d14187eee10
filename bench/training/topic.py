"""The direction, among meanings, of the things that get playful names: beasts, elements, magic."""

from collections.abc import Sequence

import numpy as np

from bench.gold import Name
from blendgen.arrays import Array
from blendgen.engine.reading.description import describe
from blendgen.lexicon.words import lexicon

_COMMON = 2.8
_RIDGE = 0.003


def direction(names: Sequence[Name]) -> dict[str, Array]:
    """Fisher's discriminant between the words of the descriptions and common English."""
    english = lexicon("en")
    descriptions = [describe(name.about) for name in names]
    tags = np.unique(np.concatenate([d.words[d.is_keyword] for d in descriptions]))
    words = np.unique(np.concatenate([d.words for d in descriptions]))
    common = english.meanings(np.flatnonzero(english.familiarity >= _COMMON))
    typical = (english.meanings(tags).mean(axis=0) + english.meanings(words).mean(axis=0)) / 2
    spread = np.cov(common.T) + _RIDGE * np.eye(common.shape[1])
    found = np.linalg.solve(spread, typical - common.mean(axis=0))
    return {"direction": (found / (common @ found).std()).astype(np.float32)}
