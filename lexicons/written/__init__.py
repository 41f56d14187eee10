"""The model-written tables, each beside the brief that produced it."""

import csv
from dataclasses import dataclass
from pathlib import Path

CREDIT = "Model-written for blendgen, from the briefs in lexicons/written"


@dataclass(frozen=True)
class ThesaurusEntry:
    english: str
    says: list[str]
    evokes: list[str]
    """French words, best first."""


def rows(table: str) -> list[dict[str, str]]:
    return read_table(Path(__file__).with_name(f"{table}.tsv"))


def read_table(path: Path) -> list[dict[str, str]]:
    """Lines that open with # give the table's source and licence."""
    with path.open(encoding="utf-8", newline="") as file:
        lines = (line for line in file if not line.startswith("#"))
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def thesaurus() -> list[ThesaurusEntry]:
    def words(cell: str) -> list[str]:
        return list(filter(None, cell.split("; ")))

    return [
        ThesaurusEntry(row["english"], words(row["says"]), words(row["evokes"]))
        for row in rows("thesaurus")
    ]
