"""From scored drafts to candidates: checked, without repeats, and varied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.checks import Checker
from blendgen.engine.coining.drafts import Coinage, Drafts
from blendgen.engine.coining.words import Words
from blendgen.text import fold
from blendgen.values import Candidate, Device, Finding, Reason, Severity

_COSTS = {"rude": 4.0, "pronunciation": 2.0, "collision": 2.5}
"""What a warning of each kind takes from a score."""
_SEVERE = 20.0


@dataclass(frozen=True)
class Scored:
    """Drafts, with all that it takes to present one."""

    drafts: Drafts
    terms: Mapping[str, Array]
    words: Words
    senses: Sequence[str]
    checker: Checker | None
    english: str = ""
    """The English name's plain letters."""

    def totals(self) -> Array:
        return np.sum(list(self.terms.values()), axis=0, dtype=float)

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
        device = (
            Device.KEPT if coinage.words and fold(coinage.name) == self.english else coinage.device
        )
        senses = tuple(self.senses[word] for word in coinage.words)
        return Candidate(
            coinage.name,
            parts,
            score,
            device,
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


def every_cut(scored: Scored) -> list[Candidate]:
    """The fit names, best first, however alike."""
    totals = scored.totals()
    found = sorted(scored.candidates(best(totals, len(totals)).tolist()), key=lambda c: -c.score)
    distinct = {fold(c.name): c for c in reversed(found) if is_fit(c)}
    return [c for c in found if distinct.get(fold(c.name)) is c]
