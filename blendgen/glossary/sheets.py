"""Writing a table as XLSX, CSV, TSV or JSON. Text stays text: no cell becomes a formula."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from blendgen.errors import InputError
from blendgen.glossary.files import write_atomically
from blendgen.glossary.grids import EXCEL_ROWS, FORMULA_START
from blendgen.glossary.markup import xml_safe

Cell = str | int | float | None
TABLE_FORMATS = ("xlsx", "csv", "tsv", "json")
WIDEST_COLUMN = 60


def table_format(path: Path) -> str:
    """The format that a path's extension asks for."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in TABLE_FORMATS:
        raise InputError(f"cannot write {path}: its name must end in .{', .'.join(TABLE_FORMATS)}")
    return kind


def check_size(kind: str, rows: int) -> None:
    if kind == "xlsx" and rows >= EXCEL_ROWS:
        raise InputError(f"{rows:,} rows are more than a workbook can hold; write CSV instead")


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Write a table, all or nothing, in the format of the path's extension."""
    write_atomically(path, table_bytes(table_format(path), header, rows))


def table_bytes(kind: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    if kind == "xlsx":
        return workbook_bytes("Names", header, [[row] for row in rows])
    if kind == "json":
        return json_bytes([dict(zip(header, row, strict=True)) for row in rows])
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t" if kind == "tsv" else ",")
    writer.writerow(map(_guarded, header))
    writer.writerows(map(_guarded, row) for row in rows)
    # Without the byte-order mark, Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def json_bytes(value: object) -> bytes:
    return (json.dumps(value, ensure_ascii=False, indent=2) + "\n").encode()


def _guarded(cell: Cell) -> Cell:
    """A leading apostrophe keeps a spreadsheet from running the cell; the reader takes it off."""
    if isinstance(cell, str) and cell.lstrip("' \t\r\n").startswith(FORMULA_START):
        return f"'{cell}"
    return cell


def workbook_bytes(
    title: str, header: Sequence[str], groups: Sequence[Sequence[Sequence[Cell]]]
) -> bytes:
    """One sheet with a frozen, filterable header. Every other group of rows is shaded."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
    from openpyxl.utils import get_column_letter

    rows = [header, *(row for group in groups for row in group)]
    check_size("xlsx", len(rows) - 1)
    book = Workbook(write_only=True)
    book.properties.creator = "blendgen"
    for name, ink, paper in (
        ("heading", "FFFFFF", "27384F"),
        ("plain", "000000", ""),
        ("shaded", "000000", "EEF2F7"),
    ):
        style = NamedStyle(
            name,
            Font("Calibri", 11, b=name == "heading", color=ink),
            PatternFill("solid", paper) if paper else PatternFill(),
            alignment=Alignment(vertical="top", wrap_text=True),
        )
        book.add_named_style(style)

    sheet = book.create_sheet(title)
    for number, column in enumerate(zip(*rows, strict=True), 1):
        longest = max(len(str(value or "")) for value in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 4, WIDEST_COLUMN)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{len(rows)}"
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True

    def styled(value: Cell, style: str) -> object:
        cell = WriteOnlyCell(sheet, xml_safe(value) or None if isinstance(value, str) else value)
        cell.style = style
        if isinstance(value, str) and value:
            cell.data_type = "s"  # openpyxl takes "=…" for a formula and "#N/A" for an error
            if value.startswith(FORMULA_START):
                cell.quotePrefix = True  # so that it is still text after an edit
        return cell

    sheet.append([styled(heading, "heading") for heading in header])
    for index, group in enumerate(groups):
        for row in group:
            sheet.append([styled(value, "shaded" if index % 2 else "plain") for value in row])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
