"""Draft names, whatever device made them, in the form that ranking needs."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array
from blendgen.language import letters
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
class Drafts:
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
    coin: Callable[[int], Coinage]

    def __len__(self) -> int:
        return len(self.first)

    def __getitem__(self, rows: Array) -> "Drafts":
        return Drafts(
            *(column[rows] for column in self.columns()), lambda row: self.coin(rows[row])
        )  # type: ignore[call-arg]

    def columns(self) -> list[Array]:
        return list(vars(self).values())[:-1]


def collected(drafts: Iterable[Draft]) -> Drafts:
    listed = list(drafts)
    coinages = [draft.coinage for draft in listed]
    words = np.array([(c.words * 2 or (0, 0))[:2] for c in coinages], dtype=np.int64).reshape(-1, 2)
    figures = np.array([draft[1:] for draft in listed], dtype=np.float32).reshape(-1, 4)
    rows = letters.encode([letters.plain(coinage.name) for coinage in coinages])
    return Drafts(*words.T, *figures.T, rows, coinages.__getitem__)  # type: ignore[call-arg]


def joined(*several: Drafts) -> Drafts:
    starts = list(accumulate(map(len, several), initial=0))

    def coin(row: int) -> Coinage:
        source = bisect_right(starts, row) - 1
        return several[source].coin(row - starts[source])

    columns = zip(*(drafts.columns() for drafts in several), strict=True)
    return Drafts(*map(np.concatenate, columns), coin)  # type: ignore[call-arg]


def as_name(spelling: str) -> str:
    return spelling[:1].upper() + spelling[1:]
