"""Builds the list of suggestions: one name for each recipe, and no word over and over."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import filterfalse

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.palette import Palette
from blendgen.engine.ranking.listing import Scored, is_fit
from blendgen.lexicon import letters
from blendgen.text import fold
from blendgen.values import Candidate, Reason

_REPEAT, _FULL_REPEATS = 1.0, 4
"""What a name loses for each name above it with the same word, for the first so many."""
_LATER = 0.15
"""The share of that for later repeats, and for a word that the user asked for."""
_BATCH = 16
_VARIANTS, _VARIANT_MARGIN = 3, 5.0
_OUT = -np.inf


class Variety:
    """Yields candidates best first, so that a shorter list is the start of a longer.

    Checks can only lower a score, so a draft is spelt out and checked once it nears the top.
    A skipped name counts as listed, so that skipping it moves no other.
    """

    def __init__(
        self, scored: Scored, palette: Palette, ending: str, skip: Callable[[str], bool]
    ) -> None:
        self._scored, self._totals, self._skip = scored, scored.totals(), skip
        self._checked: dict[int, Candidate] = {}
        drafts, asked_for = scored.drafts, palette.rows_of("pinned") + palette.rows_of("family")
        self._ending = letters.accented(ending)
        if ending := letters.plain(ending):
            asked_for += palette.rows_of("ending")
            ends = letters.backwards(drafts.rows), letters.encode([ending[::-1]])
            self._totals[letters.shared_beginning(*ends) < len(ending)] = _OUT
        # Words that begin alike are mostly one family (roche, rocher), and count as one word.
        stems = np.unique(
            letters.keys(scored.words.rows * (letters.PLACES < 4)), return_inverse=True
        )[1]
        self._stems = np.stack([stems[drafts.first], stems[drafts.second]])
        # Names of one word share a stem of their own, so that they repeat each other too.
        self._stems[1, drafts.first == drafts.second] = len(stems)
        self._recipes = self._stems.min(axis=0) * (len(stems) + 1) + self._stems.max(axis=0)
        self._uses = np.zeros(len(stems) + 1, dtype=int)
        self._uses[stems[asked_for]] = _FULL_REPEATS
        self._costs = np.zeros(len(stems) + 1)

    def __iter__(self) -> Iterator[Candidate]:
        listed: set[str] = set()
        while True:
            repeats = self._costs[self._stems].sum(axis=0)
            standing = self._totals - repeats
            if standing.max(initial=_OUT) == _OUT:
                return
            row = int(standing.argmax())
            if row not in self._checked:
                self._check(best(standing, _BATCH))
            elif (name := fold(self._checked[row].name)) in listed:
                self._totals[row] = _OUT
            else:
                listed.add(name)
                siblings = np.flatnonzero(self._recipes == self._recipes[row])
                if not self._skip(self._checked[row].name):
                    yield self._presented(row, siblings, round(float(repeats[row]), 3))
                self._use_up(row, siblings)

    def _check(self, rows: Array) -> None:
        new = [r for r in rows.tolist() if r not in self._checked and self._totals[r] > _OUT]
        for row, candidate in zip(new, self._scored.candidates(new), strict=True):
            self._checked[row] = candidate
            ends_right = letters.accented(candidate.name).endswith(self._ending)
            self._totals[row] = candidate.score if ends_right and is_fit(candidate) else _OUT

    def _presented(self, row: int, siblings: Array, repeats: float) -> Candidate:
        candidate = self._checked[row]
        nearest = siblings[best(self._totals[siblings], _VARIANTS + 1)]
        nearest = nearest[self._totals[nearest] > candidate.score - _VARIANT_MARGIN]
        self._check(nearest)
        names = (self._checked[r].name for r in nearest.tolist() if self._totals[r] > _OUT)
        variants = [name for name in dict.fromkeys(names) if name != candidate.name]
        return replace(
            candidate,
            score=round(candidate.score - repeats, 3),
            reasons=candidate.reasons + (Reason("repeats", -repeats),) * (repeats > 0),
            variants=tuple(filterfalse(self._skip, variants[:_VARIANTS])),
        )

    def _use_up(self, row: int, siblings: Array) -> None:
        self._totals[siblings] = _OUT
        stems = np.unique(self._stems[:, row])
        self._costs[stems] += _REPEAT * np.where(self._uses[stems] < _FULL_REPEATS, 1, _LATER)
        self._uses[stems] += 1
