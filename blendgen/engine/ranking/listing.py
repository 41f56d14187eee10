"""From judged names to candidates, each checked and explained."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.checks import Checked, Checker
from blendgen.engine.ranking.alignment import Alignment
from blendgen.engine.ranking.devices import device, shown_words
from blendgen.lexicon.templates import templates
from blendgen.values import Candidate, Finding, Reason, Severity, Span

_COSTS = {
    ("rude", Severity.WARNING): 4.0,
    ("rude", Severity.NOTE): 2.5,
    ("pronunciation", Severity.WARNING): 0.6,
    ("collision", Severity.WARNING): 1.2,
}
"""What a finding takes from a score. Good names are many, so even a faint rude echo gives way."""
_SEVERE = 20.0


@dataclass(frozen=True)
class Scored:
    """Names, with all that it takes to present one."""

    alignment: Alignment
    terms: Mapping[str, Array]
    senses: Sequence[str]
    english: str = ""
    """The English name's plain letters."""

    def totals(self) -> Array:
        return np.sum(list(self.terms.values()), axis=0, dtype=float)

    def candidate(
        self, row: int, checked: Checked, variants: tuple[str, ...] = (), **more: float
    ) -> Candidate:
        """`more` are further terms of its score."""
        alignment, shown = self.alignment, shown_words(self.alignment, row)
        template = alignment.derivations[row].frame.template
        values = {term: column.item(row) for term, column in self.terms.items()}
        values |= {"findings": -cost(checked.findings), **more}
        reasons = [Reason(term, x) for term, v in values.items() if v and (x := round(v, 3))]
        return Candidate(
            alignment.names[row],
            tuple(alignment.table.texts[each.word] for each in shown),
            round(sum(values.values()), 3),
            device(alignment, row, self.english),
            tuple(self.senses[each.word] for each in shown),
            tuple(Span(part, each.start, each.end) for part, each in enumerate(shown)),
            checked.ipa,
            tuple(reasons),
            checked.findings,
            variants,
            plays_on=templates().texts[template] if template >= 0 else "",
        )

    def candidates(self, rows: Sequence[int], checker: Checker | None) -> list[Candidate]:
        """Best first. Only French has a checker."""
        of = self.alignment
        if checker:
            checked = checker.check([of.names[row] for row in rows], list(map(self.parts, rows)))
        else:
            checked = [Checked(of.table.lexicon.sounds.ipa(of.values[r].tobytes())) for r in rows]
        found = map(self.candidate, rows, checked)
        return sorted(found, key=lambda candidate: (-candidate.score, candidate.name))

    def parts(self, row: int) -> tuple[str, ...]:
        """The words of a name's play."""
        return tuple(self.alignment.table.texts[w] for w in self.alignment.derivations[row].words)


def cost(findings: Sequence[Finding]) -> float:
    costs = (_COSTS.get((finding.kind, finding.severity), 0) for finding in findings)
    return sum(costs) + _SEVERE * (not is_fit(findings))


def is_fit(findings: Sequence[Finding]) -> bool:
    return all(finding.severity is not Severity.SEVERE for finding in findings)
