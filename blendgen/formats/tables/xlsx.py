"""XLSX workbooks: read as their user sees them, and written with every text cell as text."""

import io
import warnings
import zipfile
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import IO, Any, NamedTuple

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.writer.excel import ExcelWriter
from openpyxl.xml.constants import SHEET_MAIN_NS

from blendgen.errors import InputError
from blendgen.formats.files import Document
from blendgen.formats.tables.cells import (
    EXCEL_ROWS,
    FORMULA_START,
    MAX_COLUMNS,
    MAX_ROWS,
    Cell,
    Row,
    Uncomputed,
    check_workbook_size,
    clean,
    filled_rows,
    too_many_rows,
)
from blendgen.formats.tables.headings import Placer
from blendgen.text import xml_safe

MAX_INFLATED_BYTES = 400 * 2**20
# Real workbooks inflate 5 to 30 times. Small ones may do more, harmlessly.
MAX_INFLATION = 100
HARMLESS_BYTES = 4 * 2**20
WIDEST_COLUMN = 60
_ROW, _CELL, _FORMULA, _VALUE, _INLINE, _RUN, _MERGE = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "c", "f", "v", "is", "r", "mergeCell")
)


class _Merge(NamedTuple):
    top: int
    bottom: int
    column: int
    """The leftmost, counted from 0."""


_Values = dict[int, dict[int, Uncomputed | CellRichText]]
"""By row number, then by column."""


def sheet_rows(document: Document, placer: Placer, wanted: str) -> tuple[list[Row], list[str]]:
    """The rows of the sheet wanted, or of the one whose header fits best, and remarks."""
    sheets = visible_sheets(document)
    if wanted:
        if wanted not in sheets:
            raise document.error(f"no sheet {wanted!r} with rows; it has {', '.join(sheets)}")
        return sheets[wanted], []
    if not sheets:
        return [], []
    title = max(sheets, key=lambda title: placer.header_score(sheets[title]))
    others = ", ".join(other for other in sheets if other != title)
    return sheets[title], [f"sheets not read: {others} (see --sheet)"] if others else []


def visible_sheets(document: Document) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any, by its title."""
    sheets = {}
    try:
        _refuse_inflated(document)
        # openpyxl warns of the styles and extensions that it would drop on saving.
        with warnings.catch_warnings(action="ignore"):
            data = io.BytesIO(document.data)
            reader = ExcelReader(data, read_only=True, data_only=True, rich_text=True)
            reader.read()
            paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
            for sheet in reader.wb.worksheets:
                if sheet.sheet_state == "visible":
                    with reader.archive.open(paths[sheet.title]) as xml:
                        sheets[sheet.title] = _rows(document, sheet, xml)
                    if sum(map(len, sheets.values())) > MAX_ROWS + len(sheets):
                        raise too_many_rows(document)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        if isinstance(error.__cause__ or error, DefusedXmlException):
            raise document.error("it declares XML entities, which are refused") from error
        raise document.error("not a readable XLSX workbook; save it again as XLSX") from error
    return {title: rows for title, rows in sheets.items() if rows}


def _refuse_inflated(document: Document) -> None:
    # The stated sizes can be trusted: zipfile never reads past them.
    with zipfile.ZipFile(io.BytesIO(document.data)) as archive:
        inflated = sum(member.file_size for member in archive.infolist())
    allowed = min(MAX_INFLATED_BYTES, max(HARMLESS_BYTES, MAX_INFLATION * len(document.data)))
    if inflated > allowed:
        raise document.error(
            f"it would inflate to {inflated >> 20} MB; the limit is {MAX_INFLATION} times "
            f"a workbook's size, and {MAX_INFLATED_BYTES >> 20} MB"
        )


def _rows(document: Document, sheet: Any, xml: IO[bytes]) -> list[Row]:
    merges, values = _unstreamed(document, xml)
    sheet.reset_dimensions()  # some programs state a sheet's size wrongly, which would hide rows
    shown = (
        (number, _shown_row(cells[:MAX_COLUMNS], values.get(number, {})))
        for number, cells in enumerate(islice(sheet.iter_rows(), EXCEL_ROWS), 1)
    )
    return list(_filled_down(filled_rows(document, shown), merges))


def _shown_row(cells: Sequence[Any], values: Mapping[int, object]) -> list[object]:
    return [_shown(values.get(column, cell.value), cell) for column, cell in enumerate(cells)]


def _shown(value: object, cell: Any) -> object:
    """What is struck out, of a whole cell or a part, is as Markdown writes it."""
    if value is None or isinstance(value, Uncomputed):
        return value
    if not isinstance(value, CellRichText):
        return _marked(value, _is_struck(cell))
    runs = groupby(value, lambda run: _is_struck(run if isinstance(run, TextBlock) else cell))
    return "".join(str(_marked("".join(map(str, texts)), is_struck)) for is_struck, texts in runs)


def _is_struck(text: Any) -> bool:
    try:
        return bool(text.font.strike)
    except IndexError:  # some programs give a cell a style that the workbook lacks
        return False


def _marked(value: object, is_struck: bool) -> object:
    if isinstance(value, str):  # openpyxl leaves a carriage return as the format's _x000D_
        value = unescape(value)
    return f"~~{value}~~" if is_struck and clean(value) else value


def _unstreamed(document: Document, xml: IO[bytes]) -> tuple[list[_Merge], _Values]:
    """What openpyxl's stream leaves out: merges, formulas with no value, inline text's fonts."""
    merges: list[_Merge] = []
    values: _Values = defaultdict(dict)
    filled = 0
    for _, element in iterparse(xml):
        if element.tag == _MERGE:
            left, top, _, bottom = CellRange(element.get("ref")).bounds
            if left <= MAX_COLUMNS:
                merges.append(_Merge(top, bottom, left - 1))
        elif element.tag == _CELL and element.get("r") and (value := _unstreamed_value(element)):
            row, column = coordinate_to_tuple(element.attrib["r"])
            if column <= MAX_COLUMNS:
                values[row][column - 1] = value
        elif element.tag == _ROW:
            filled += any(
                cell.findtext(_VALUE) or cell.find(_INLINE) is not None for cell in element
            )
            if max(filled, len(values)) > MAX_ROWS + 1:
                raise too_many_rows(document)
            element.clear()
    return merges, values


def _unstreamed_value(cell: Any) -> Uncomputed | CellRichText | None:
    if (formula := cell.findtext(_FORMULA)) is not None:
        # A formula whose saved value is empty text has the type "str".
        is_saved = cell.findtext(_VALUE) or cell.get("t") == "str"
        return None if is_saved else Uncomputed(f"={formula}")
    text = cell.find(_INLINE)
    return None if text is None or text.find(_RUN) is None else CellRichText.from_tree(text)


def _filled_down(rows: Iterable[Row], merges: Iterable[_Merge]) -> Iterator[Row]:
    """A merged cell, such as a family's, counts for every row that it spans."""
    ahead = deque(sorted(merges))
    spanning: dict[int, tuple[str, int]] = {}
    for number, cells in rows:
        while ahead and ahead[0].top <= number:
            top, bottom, column = ahead.popleft()
            if top == number and column < len(cells):
                spanning[column] = cells[column], bottom
        texts = {column: text for column, (text, bottom) in spanning.items() if number <= bottom}
        yield Row(number, _replaced(cells, texts))


def _replaced(cells: Sequence[Any], texts: Mapping[int, str]) -> tuple[Any, ...]:
    if not texts:
        return tuple(cells)
    padded = (*cells, *[""] * (max(texts) + 1 - len(cells)))
    return tuple(texts.get(column, cell) for column, cell in enumerate(padded))


def workbook_bytes(
    title: str, header: Sequence[str], groups: Sequence[Sequence[Sequence[Cell]]]
) -> bytes:
    """One sheet with a frozen, filterable header. Every other group of rows is shaded."""
    rows = [header, *(row for group in groups for row in group)]
    check_workbook_size(len(rows) - 1)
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

    output = io.BytesIO()
    writer = _MemoryWriter(book, zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED))
    writer.begin(sheet)
    sheet.append([styled(heading, "heading") for heading in header])
    for index, group in enumerate(groups):
        for row in group:
            sheet.append([styled(value, "shaded" if index % 2 else "plain") for value in row])
    writer.save()
    return output.getvalue()


class _MemoryWriter(ExcelWriter):
    """openpyxl streams a sheet to a temporary file, which a full disk cuts short unnoticed."""

    _archive: zipfile.ZipFile

    def begin(self, sheet: Any) -> None:
        sheet._writer = WorksheetWriter(sheet, io.BytesIO())
        sheet._writer.write_top()

    def write_worksheet(self, sheet: Any) -> None:
        sheet.close()
        sheet._drawing, sheet._rels = SpreadsheetDrawing(), sheet._writer._rels
        self._archive.writestr(sheet.path[1:], sheet._writer.read())
        self.manifest.append(sheet)
