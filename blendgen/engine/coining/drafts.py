"""Draft names, whatever device made them, in the form that ranking needs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.columns import Columns
from blendgen.lexicon import letters
from blendgen.values import Device, Span


class Coinage(NamedTuple):
    """A draft spelt out."""

    name: str
    words: tuple[int, ...]
    """Rows of the palette."""
    device: Device
    spans: tuple[Span, ...]
    values: Array
    """The intended sound, as letter values."""


class Draft(NamedTuple):
    coinage: Coinage
    first_heard: float
    second_heard: float
    craft: float
    overlap: float = 0


@dataclass(frozen=True)
class Drafts(Columns):
    """A row for each draft. Thousands are scored, and only the winners are spelt out by `coin`."""

    first: Array
    second: Array
    """The two main words, as rows of the palette; the same twice for a name of one word."""
    first_heard: Array
    second_heard: Array
    """From 0 to 1, how well a reader recognises each."""
    craft: Array
    """How much the name looks like a professional's work, whatever it means; about -6 to 3."""
    overlap: Array
    rows: Array
    coin: Callable[[int], Coinage] = field(kw_only=True)

    def __getitem__(self, rows: Array) -> Self:
        return replace(super().__getitem__(rows), coin=lambda row: self.coin(int(rows[row])))

    def __add__(self, other: Self) -> Self:
        def coin(row: int) -> Coinage:
            return self.coin(row) if row < len(self.first) else other.coin(row - len(self.first))

        return replace(super().__add__(other), coin=coin)


def collected(drafts: Iterable[Draft]) -> Drafts:
    listed = list(drafts)
    coinages = [draft.coinage for draft in listed]
    # A name that nothing explains has no words; it is credited with none of word 0.
    words = np.array([(c.words * 2 or (0, 0))[:2] for c in coinages], dtype=np.int64).reshape(-1, 2)
    figures = np.array([draft[1:] for draft in listed], dtype=np.float32).reshape(-1, 4)
    rows = letters.encode([letters.plain(coinage.name) for coinage in coinages])
    return Drafts(*(*words.T, *figures.T, rows), coin=coinages.__getitem__)
