"""From scored drafts to candidates: checked, without repeats, and varied."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from blendgen.arrays import Array, best
from blendgen.checks import Checker
from blendgen.coining.drafts import Coinage, Drafts
from blendgen.coining.words import Words
from blendgen.language import letters
from blendgen.palette import Palette
from blendgen.request import Request
from blendgen.text import fold
from blendgen.values import Candidate, Finding, Reason, Severity

_COSTS = {"rude": 4.0, "pronunciation": 2.0, "collision": 2.5}
"""What a warning of each kind takes from a score."""
_SEVERE = 20.0
_REPEAT = 0.9
"""What a name loses for each name above it that has the same word."""
_BATCH = 16
_VARIANTS = 3


@dataclass(frozen=True)
class Scored:
    """Drafts, with all that it takes to present one."""

    drafts: Drafts
    terms: Mapping[str, Array]
    words: Words
    senses: Sequence[str]
    checker: Checker | None

    def totals(self) -> Array:
        return np.sum(list(self.terms.values()), axis=0, dtype=float)  # type: ignore[no-any-return]

    def candidates(self, rows: Sequence[int]) -> list[Candidate]:
        coinages = [self.drafts.coin(row) for row in rows]
        parts = [tuple(self.words.texts[word] for word in c.words) for c in coinages]
        sounds = [self.words.lexicon.sounds.ipa(coinage.values) for coinage in coinages]
        names = [coinage.name for coinage in coinages]
        findings = self.checker.findings(names, sounds, parts) if self.checker else [()] * len(rows)
        return [
            self._candidate(*each)
            for each in zip(rows, coinages, parts, sounds, findings, strict=True)
        ]

    def _candidate(
        self,
        row: int,
        coinage: Coinage,
        parts: tuple[str, ...],
        ipa: str,
        findings: tuple[Finding, ...],
    ) -> Candidate:
        values = {name: float(column[row]) for name, column in self.terms.items()}
        values["findings"] = -sum(map(_cost, findings))
        reasons = tuple(Reason(name, round(v, 3)) for name, v in values.items() if round(v, 3))
        score = round(sum(reason.value for reason in reasons), 3)
        senses = tuple(self.senses[word] for word in coinage.words)
        return Candidate(
            coinage.name,
            parts,
            score,
            coinage.device,
            senses,
            coinage.spans,
            ipa,
            reasons,
            findings,
        )


def _cost(finding: Finding) -> float:
    if finding.severity is Severity.WARNING:
        return _COSTS.get(finding.kind, 0)
    return _SEVERE if finding.severity is Severity.SEVERE else 0


def is_fit(candidate: Candidate) -> bool:
    return all(finding.severity is not Severity.SEVERE for finding in candidate.findings)


def every_cut(scored: Scored, count: int) -> list[Candidate]:
    """The best fit names, however alike."""
    totals = scored.totals()
    found = sorted(scored.candidates(best(totals, len(totals)).tolist()), key=lambda c: -c.score)
    distinct = {fold(c.name): c for c in reversed(found) if is_fit(c)}
    return [c for c in found if distinct.get(fold(c.name)) is c][:count]


def best_of_each(scored: Scored, counts: Sequence[int]) -> list[Candidate]:
    """The best draft of each run of `counts` drafts, best first."""
    totals, ends = scored.totals(), np.cumsum(counts).tolist()
    rows = [
        end - n + int(totals[end - n : end].argmax()) for n, end in zip(counts, ends, strict=True)
    ]
    return sorted(scored.candidates(rows), key=lambda candidate: (-candidate.score, candidate.name))


def varied(scored: Scored, palette: Palette, request: Request) -> Iterator[Candidate]:
    """The best name of each recipe, best first. Using a word again costs; less if it is the user's.

    Checks can only lower a score, so a draft is spelt out and checked when it reaches the top.
    """
    drafts, totals = scored.drafts, scored.totals()
    if ending := letters.plain(request.ending):
        shared = letters.shared_beginning(
            letters.backwards(drafts.rows), letters.encode([ending[::-1]])
        )
        totals[shared < len(ending)] = -np.inf
    exempt = [
        *palette.rows_of("pinned"),
        *palette.rows_of("family"),
        *palette.rows_of("ending") * bool(ending),
    ]
    # Words that begin alike are mostly one family (roc, roche, rocher), and count as one word.
    _, stems = np.unique(
        scored.words.rows[:, :4] @ np.array([32**3, 32**2, 32, 1]), return_inverse=True
    )
    first, second = stems[drafts.first], stems[drafts.second]
    recipes = np.minimum(first, second) * len(stems) + np.maximum(first, second)
    costs = np.zeros(len(stems))
    steps = np.where(np.isin(np.arange(len(stems)), stems[list(exempt)]), _REPEAT / 6, _REPEAT)
    checked: dict[int, Candidate] = {}
    names = set()

    def check(rows: Sequence[int]) -> None:
        rows = [row for row in rows if row not in checked]
        for row, candidate in zip(rows, scored.candidates(rows) if rows else [], strict=True):
            checked[row] = candidate
            totals[row] = candidate.score if is_fit(candidate) else -np.inf

    while len(totals) and (now := totals - costs[first] - costs[second]).max() > -np.inf:
        row = int(now.argmax())
        if row not in checked:
            check([other for other in best(now, _BATCH).tolist() if now[other] > -np.inf])
            continue
        candidate, repeats = checked[row], round(costs[first[row]] + costs[second[row]], 3)
        if fold(candidate.name) in names:
            totals[row] = -np.inf
            continue
        names.add(fold(candidate.name))
        cuts = np.flatnonzero((recipes == recipes[row]) & (totals > totals[row] - 4))
        cuts = cuts[best(totals[cuts], _VARIANTS + 1)].tolist()
        check(cuts)
        others = {fold(checked[c].name): checked[c].name for c in cuts if is_fit(checked[c])}
        variants = tuple(
            islice((name for key, name in others.items() if key not in names), _VARIANTS)
        )
        totals[recipes == recipes[row]] = -np.inf
        costs[[first[row], second[row]]] += steps[[first[row], second[row]]]
        reasons = candidate.reasons + (Reason("repeats", -float(repeats)),) * bool(repeats)
        yield replace(
            candidate,
            score=round(candidate.score - float(repeats), 3),
            reasons=reasons,
            variants=variants,
        )
