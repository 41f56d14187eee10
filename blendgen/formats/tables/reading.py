"""Reading a table of any format by its headings, wherever the header is."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from blendgen.errors import InputError
from blendgen.formats.files import Document, Source, encoding_named, load
from blendgen.formats.tables.cells import MAX_COLUMNS, Grid, Row, Uncomputed
from blendgen.formats.tables.deepl import deepl_header
from blendgen.formats.tables.delimited import delimited_rows
from blendgen.formats.tables.headings import Heading, Headings, Placer, read_header
from blendgen.formats.tables.headless import titles
from blendgen.formats.tables.json_items import json_rows
from blendgen.formats.terms import Skipped

_FIELD_SYNONYMS = {"en": "name", "fr": "french", "description": "about"}


@dataclass(frozen=True, slots=True)
class Layout:
    """What the user says of a file that does not explain itself."""

    columns: Mapping[str, str] = field(default_factory=dict)
    """For a field, its column's heading or number, or "none"."""
    separator: str = ""
    sheet: str = ""
    encoding: str = ""

    @staticmethod
    def given(columns: Sequence[str], separator: str, sheet: str, encoding: str = "") -> "Layout":
        chosen = {}
        for column in columns:
            field, _, heading = (text.strip() for text in column.partition("="))
            if not heading:
                raise InputError(
                    f"--column takes FIELD=HEADING, as in name=Monster, not {column!r}"
                )
            chosen[_FIELD_SYNONYMS.get(field.lower(), field.lower())] = heading
        return Layout(chosen, separator, sheet, encoding and encoding_named(encoding))

    def load(self, source: Source) -> Document:
        document = load(source)
        return replace(document, encoding=self.encoding) if self.encoding else document


AUTOMATIC = Layout()


class Record(NamedTuple):
    row: int
    fields: dict[str, str]
    """A value for each field that has a column."""


@dataclass(frozen=True, slots=True)
class Table:
    records: tuple[Record, ...]
    skipped: tuple[Skipped, ...]
    remarks: tuple[str, ...]
    """What was assumed, for the user to see."""
    header: Sequence[Heading]
    columns: Mapping[str, int]
    rows: Sequence[Row]
    """Those of the records, with a cell for every column."""

    def heading(self, column: int) -> Heading:
        return self.header[column] if column < len(self.header) else Heading()

    def synonyms(self, column: int) -> list[int]:
        """The unread columns with the same heading, which is how memoQ lists a term's synonyms."""
        text = self.heading(column).text
        return [other for other in self.unread if text and self.heading(other).text == text]

    @property
    def unread(self) -> list[int]:
        """The columns that hold no field."""
        width = len(self.rows[0].cells) if self.rows else len(self.header)
        return [column for column in range(width) if column not in self.columns.values()]


def read_table(
    source: Source,
    headings: Headings,
    required: Collection[str],
    layout: Layout = AUTOMATIC,
    headless: Callable[[Sequence[Row]], Sequence[str]] = lambda rows: (),
    instead: Collection[str] = (),
) -> Table:
    """The records of a CSV, TSV, XLSX or JSON file.

    `headless` gives the fields, in order, of rows that have no header, or none if it cannot tell.
    The fields `instead` make up for the required ones, if every heading is understood.
    """
    document = layout.load(source)
    placer = Placer(headings, required, layout.columns)
    grid = _grid(document, placer, layout)
    if not grid.rows:
        raise document.error("the file is empty")

    header, passed_over, body = _parted(grid, placer)
    columns, remarks = placer.place(header), list(grid.remarks)
    if any(header[MAX_COLUMNS - 1 :]):
        remarks.append(f"any columns past the first {MAX_COLUMNS} were not read")
    chosen = [name for name in layout.columns if not placer.declines(name)]
    if not header and not chosen:
        guessed = [name if not placer.declines(name) else "" for name in headless(body)]
        columns = {name: index for index, name in enumerate(guessed) if name}
        if len(columns) > 1:
            remarks.append(
                f"no header: the columns were read as {', '.join(columns)} (see --column)"
            )
            if not any(body[0].cells[1:]):
                remarks.append(
                    f"row {body[0].number}, {body[0].cells[0][:30]!r}, was read as a name; "
                    "if it is a title, leave an empty row under it"
                )
    is_understood = len(columns) >= sum(map(bool, header)) or placer.declines("name")
    if instead and is_understood and all(name in columns for name in instead):
        required = ()
    if missing := [name for name in (*required, *chosen) if name not in columns]:
        seen = ", ".join(repr(cell[:30]) for cell in (header or body[0].cells)[:8])
        if not header and not chosen:
            raise document.error(
                f"cannot tell which column is which among {seen}; use --column name=HEADING "
                "or name=NUMBER, and the same for french, id or about"
            )
        raise document.error(
            f"cannot tell which column holds the {missing[0]} among {seen}; "
            f"use --column {missing[0]}=HEADING, or {missing[0]}=NUMBER if there is no header"
        )

    skipped = [Skipped(row.number, f"a title, {_opening(row)!r}") for row in passed_over]
    widest = max(len(header), *(i + 1 for i in columns.values()), *(len(r.cells) for r in body))
    records, rows = [], []
    titled = set(filter(None, header))
    other_header = 0
    for number, cells in body:
        padded = cells + ("",) * (widest - len(cells))
        values = {name: padded[i] for name, i in columns.items()}
        if padded[: len(header)] == header != ():
            skipped.append(Skipped(number, "the header again"))
            other_header = 0
        elif other_header := number if len(titled.intersection(cells)) > 1 else other_header:
            reason = f"another table begins at row {other_header}; import it as a file of its own"
            skipped.append(Skipped(number, reason))
        elif grid.separator and header and any(cells[len(header) :]):
            advice = f"put quotes around text that holds {grid.separator!r}"
            skipped.append(Skipped(number, f"more cells than headings; {advice}"))
        elif formulas := [cell for cell in values.values() if isinstance(cell, Uncomputed)]:
            reason = f"the formula {formulas[0]:.30} has no value yet; open and save the workbook"
            skipped.append(Skipped(number, reason))
        else:
            records.append(Record(number, values))
            rows.append(Row(number, padded))
    return Table(tuple(records), tuple(skipped), tuple(remarks), read_header(header), columns, rows)


def sheets_of(document: Document, placer: Placer, layout: Layout) -> dict[str, Grid]:
    """Every sheet by its title, unless one is asked for. Any other table is one untitled sheet."""
    if _is_workbook(document) and not layout.sheet:
        from blendgen.formats.tables.xlsx import visible_sheets  # openpyxl is slow to import

        return {title: Grid(rows) for title, rows in visible_sheets(document).items()}
    return {layout.sheet: _grid(document, placer, layout)}


def _is_workbook(document: Document) -> bool:
    return document.suffix in (".xlsx", ".xlsm") or document.data.startswith(b"PK\x03\x04")


def _parted(grid: Grid, placer: Placer) -> tuple[tuple[str, ...], list[Row], list[Row]]:
    """The header, if there is one; the titles; and the rows that are left."""
    rows = grid.rows
    at = next((i for i, row in enumerate(rows) if row.number == grid.header), None)
    is_lone_header = len(rows) == 1 and placer.header_score(rows) > 2
    if at is None and not is_lone_header and (implied := deepl_header(rows)):
        first = next(i for i, row in enumerate(rows) if any(row.cells[1:]))
        return implied, rows[:first], rows[first:]
    if at is not None or (at := placer.header_index(rows)) is not None:
        return rows[at].cells, rows[:at], rows[at + 1 :]
    found = titles(rows, placer.known.get("name", ()))
    numbers = {row.number for row in found}
    return (), found, [row for row in rows if row.number not in numbers]


def _opening(row: Row) -> str:
    return next(filter(None, row.cells))[:40].rstrip(":")


def _grid(document: Document, placer: Placer, layout: Layout) -> Grid:
    if document.data.startswith(b"\xd0\xcf\x11\xe0") or document.suffix in (".ods", ".numbers"):
        raise document.error("this kind of workbook cannot be read; save it as XLSX, unencrypted")
    if _is_workbook(document):
        from blendgen.formats.tables.xlsx import sheet_rows  # openpyxl is slow to import

        return Grid(*sheet_rows(document, placer, layout.sheet))
    if document.suffix in (".json", ".jsonl"):
        return json_rows(document)
    return delimited_rows(document, placer, layout.separator)
