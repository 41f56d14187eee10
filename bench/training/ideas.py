"""Examples for the two ideas models: which words say what the thing is, and what it is like?"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from bench import invented
from bench.training.fitting import Choice, Settings
from blendgen.engine.ideas.clues import Clues, find_clues, lemma_of
from blendgen.engine.reading import read
from blendgen.engine.reading.description import describe
from blendgen.lexicon.links import links
from blendgen.lexicon.words import lexicon

SETTINGS = Settings(hidden=16, epochs=6, decay=0.002, members=2, may_decline=True)
_ALIKE, _LINKED = 0.75, 0.3
"""A word is as good as the writer's own if their cosine, and a share of their link, reach this."""


def bodies() -> Iterator[Choice]:
    return (_choice(clues, name.body, name.name, kind) for name, kind, clues in _clues())


def traits() -> Iterator[Choice]:
    return (_choice(clues, name.traits, name.name, kind) for name, kind, clues in _clues())


@cache
def _clues() -> list[tuple[invented.Invented, str, Clues]]:
    found = []
    # A person or a place is a body that no word of its name need imply.
    things = (name for name in invented.names() if name.kind not in ("person", "place"))
    for number, name in enumerate(things):
        kind, about = name.described(number)
        description = describe(about)
        found.append((name, kind, find_clues(read(name.name, description), description)))
    return found


def _choice(clues: Clues, texts: Sequence[str], group: str, kind: str) -> Choice:
    """For each of the writer's words: itself or its like if either is stated, else itself."""
    english, right = lexicon("en"), np.zeros(len(clues.words), dtype=int)
    is_stated = ~clues.features["is_implied"] & (clues.words >= 0)
    for number, word in enumerate((word for word in map(lemma_of, texts) if word >= 0), 1):
        closeness = english.meanings(clues.words) @ english.meanings(np.array([word]))[0]
        _, kin, strengths = links("en-evokes").follow(np.array([word]))
        closeness += _LINKED * (clues.words[:, None] == kin) @ strengths
        is_same = clues.words == word
        merits = np.where(is_stated, closeness + is_same, is_same * _ALIKE)
        if merits.max(initial=0) >= _ALIKE:
            right[merits.argmax()] = number
    return Choice(clues.features, right, group, kind)
