"""Builds the list of suggestions: one name for each recipe, and no word over and over."""

from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse, islice
from typing import NamedTuple

import numpy as np

from blendgen.arrays import best
from blendgen.engine.checks import Checked, Checker
from blendgen.engine.ranking.listing import Scored, cost, is_fit
from blendgen.engine.ranking.pool import Pool
from blendgen.lexicon.letters import plain
from blendgen.values import Candidate

_REPEAT, _FULL_REPEATS = 0.45, 5
"""What a name loses for each name above it with the same word, for the first so many."""
_LATER = 0.15
"""The share of that for later repeats, and for a word that the user asked for."""
_SAME_IDEA = 0.12
"""What it loses for each with the same idea, so far as that idea is in doubt."""
_SAME_TEMPLATE = 0.8
_RELATIVE_PLACE = 4
_BATCH = 6
_VARIANTS, _VARIANT_MARGIN = 3, 2.5
_OUT = -np.inf


class _Listed(NamedTuple):
    row: int
    repeats: float
    lift: float


class Variety:
    """Lists names best first, so that a shorter list is the start of a longer.

    Checks can only lower a score, so a name is checked once it nears the top.
    A skipped name counts as listed, so that skipping it moves no other.
    """

    def __init__(self, pool: Pool, checker: Checker, skip: Callable[[str], bool]) -> None:
        self._pool, self._checker, self._skip = pool, checker, skip
        self._totals, self._repeats = pool.totals.copy(), np.zeros(len(pool.names))
        """The scores after the checks, and what each name loses to those above it."""
        self._checked: dict[int, Checked] = {}
        self._variant_rows: dict[str, int] = {}
        self._uses, self._idea_costs = _FULL_REPEATS * pool.is_asked, np.zeros(len(pool.ideas))
        self._is_relative = pool.is_relative.copy()

    def first(self, count: int) -> tuple[Candidate, ...]:
        names = self._pool.names
        shown = (each for each in self._listed(count) if not self._skip(names[each.row]))
        listed = list(islice(shown, count))
        others = [self._other_cuts(each.row) for each in listed]
        self._check(row for rows in others for row in rows)
        return tuple(
            self._candidate(row, self._variants(row, rows), repeats=-repeats, family=lift)
            for (row, repeats, lift), rows in zip(listed, others, strict=True)
        )

    def cut(self, name: str) -> Candidate:
        """A variant of a candidate that has been listed."""
        return self._candidate(self._variant_rows[name], ())

    def _candidate(self, row: int, variants: tuple[str, ...], **more: float) -> Candidate:
        scored, place = self._pool.places[row]
        return scored.candidate(place, self._checked[row], variants, **more)

    def _listed(self, expected: int) -> Iterator[_Listed]:
        spellings: set[str] = set()
        spent, last = np.zeros(len(self._totals)), np.inf
        while len(standing := self._totals - self._repeats + spent):
            row = top = int(standing.argmax())
            if standing[top] == _OUT:
                return
            # If no name that recalls a relative has come by merit, the best one is called up.
            field = standing
            if len(spellings) == _RELATIVE_PLACE and (standing[self._is_relative] > _OUT).any():
                field = np.where(self._is_relative, standing, _OUT)
                row = int(field.argmax())
            if row not in self._checked:
                batch = max((expected - len(spellings)) * 2 // 3, _BATCH)
                self._check(r for r in best(field, batch).tolist() if field[r] > _OUT)
            elif (spelling := plain(self._pool.names[row])) in spellings:
                spent[row] = _OUT
            else:
                spellings.add(spelling)
                lift = 0 if field is standing else min(standing[top], last) - standing[row]
                last = standing[row] + lift
                yield _Listed(row, self._repeats.item(row), float(lift))
                spent[self._pool.siblings[row]] = _OUT
                self._charge_repeats(row)

    def _check(self, rows: Iterable[int]) -> None:
        pool, new = self._pool, [row for row in rows if row not in self._checked]
        parts = [Scored.parts(*pool.places[row]) for row in new]
        found = self._checker.check([pool.names[row] for row in new], parts)
        for row, checked in zip(new, found, strict=True):
            self._checked[row] = checked
            if checked.findings:
                self._totals[row] -= cost(checked.findings) if is_fit(checked.findings) else np.inf

    def _other_cuts(self, row: int) -> list[int]:
        """The few that may serve as its variants, if the checks agree."""
        pool, least = self._pool, self._totals[row] - _VARIANT_MARGIN
        near = (cut for cut in pool.siblings[row] if pool.totals[cut] > least)
        return [cut for cut in near if pool.names[cut] != pool.names[row]][:_VARIANTS]

    def _variants(self, row: int, cuts: list[int]) -> tuple[str, ...]:
        near = [cut for cut in cuts if self._totals[cut] > self._totals[row] - _VARIANT_MARGIN]
        near.sort(key=lambda cut: -self._totals[cut])
        names = [self._pool.names[cut] for cut in near]
        for name, cut in zip(names, near, strict=True):
            self._variant_rows.setdefault(name, cut)
        return tuple(filterfalse(self._skip, dict.fromkeys(names)))

    def _charge_repeats(self, row: int) -> None:
        pool = self._pool
        for stem in pool.stems[:, row].nonzero()[0].tolist():
            share = 1 if self._uses[stem] < _FULL_REPEATS else _LATER
            self._repeats += _REPEAT * share * pool.stems[stem]
            self._uses[stem] += 1
        for idea in pool.ideas[:, row].nonzero()[0].tolist():
            if rise := min(_SAME_IDEA * pool.doubts[idea], 1 - self._idea_costs[idea]):
                self._repeats += rise * pool.ideas[idea]
                self._idea_costs[idea] += rise
        if pool.templates[row] >= 0:
            self._repeats += _SAME_TEMPLATE * (pool.templates == pool.templates[row])
        if self._is_relative[row]:
            self._is_relative[:] = False
