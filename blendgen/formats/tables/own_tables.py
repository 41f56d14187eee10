"""The tables that `extract` and `batch` write, read back. A guess in them is nobody's decision."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from blendgen.formats.tables.reading import Layout, Table
from blendgen.formats.terms import Term
from blendgen.formats.verdicts import Verdict, judged
from blendgen.text import fold

EXTRACTION_HEADINGS = ("nature", "uses", "file")
_REPORT_HEADINGS = {"readas", "rank", "suggestion", "madefrom"}
"""Not "Wordplay" or "Warnings", which people put beside a "Suggestion" of their own."""


def extraction_columns(table: Table) -> dict[str, int]:
    """Those that `extract` writes for a person to read, if the table is one of its casts."""
    unread = {table.heading(column).text: column for column in table.unread}
    found = {heading: unread[heading] for heading in EXTRACTION_HEADINGS if heading in unread}
    return found if "nature" in found else {}


def not_wordplay(table: Table, column: int) -> Iterator[str]:
    french = table.columns.get("french")
    natures = Counter(
        cells[column] for _, cells in table.rows if french is None or not cells[french]
    )
    if counts := [f"{natures[n]:,} {n}" for n in ("plain", "proper") if natures[n]]:
        yield (
            f"names that are not wordplay, but will get puns like the rest: {', '.join(counts)}; "
            "to leave them out, delete their rows or use `extract --only wordplay`"
        )


def _headings(table: Table) -> list[str]:
    return [fold(heading.text) for heading in table.header]


def is_joker_run(table: Table) -> bool:
    return "runid" in _headings(table)


def is_report(table: Table) -> bool:
    """Its reader may have deleted columns, and added others."""
    headings = set(_headings(table))
    is_a_sheet = len(headings & _REPORT_HEADINGS) > 1 and headings & {"readas", "suggestion"}
    return bool(is_a_sheet) or {"convincing", "candidates"} <= headings


def without_guesses(table: Table, layout: Layout) -> Table:
    """A report's ideas and kind are the engine's, unless the user asks for their columns."""
    guessed = {"ideas", "kind"} - layout.columns.keys()
    columns = {field: column for field, column in table.columns.items() if field not in guessed}
    records = (r._replace(fields={f: r.fields[f] for f in columns}) for r in table.records)
    return replace(table, columns=columns, records=tuple(records))


def by_name(terms: Sequence[Term], table: Table) -> list[Term]:
    """A report has a row for each suggestion. A rank that comes again is a namesake's."""
    headings = _headings(table)
    if "candidates" in headings:  # JSON has them under their name already
        return list(terms)
    column = headings.index("rank") if "rank" in headings else None
    ranks = {row: row if column is None else cells[column] for row, cells in table.rows}
    seen: Counter[object] = Counter()
    groups: dict[object, list[Term]] = {}
    for term in terms:
        seen[place := (term.id, term.name, ranks[term.row])] += 1
        groups.setdefault((term.id, term.name, seen[place]), []).append(term)
    return list(map(_joined, groups.values()))


def _joined(rows: Sequence[Term]) -> Term:
    """The reader may have written in any of a name's rows. Two French names are a choice."""
    settled = {row.french for row in rows if row.french}
    verdict = Verdict.APPROVED if len(settled) == 1 else Verdict.DRAFT
    chosen = next((row for row in rows if row.french), rows[0])
    fields: dict[str, Any] = {
        field: max((getattr(row, field) for row in rows), key=len)
        for field in ("about", "family", "parts", "ideas", "tone", "kind")
    }
    note = "\n".join(dict.fromkeys(row.note for row in rows if row.note))
    term = replace(chosen, note=note, **fields)
    proposals = [
        *(("", Verdict.DO_NOT_TRANSLATE) for row in rows if row.do_not_translate),
        *((row.french, verdict) for row in rows),
        *((name, Verdict.DRAFT) for row in rows for name in (row.draft, *row.alternatives)),
        *((name, Verdict.REJECTED) for row in rows for name in row.rejected),
    ]
    return judged(term, proposals)
