"""Rows of text cells, before any heading has a meaning."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from blendgen.errors import InputError
from blendgen.formats.files import Document
from blendgen.text import xml_safe

MAX_ROWS = 250_000
MAX_COLUMNS = 500
EXCEL_ROWS = 1_048_576
KEYS_ROW = 0
"""The number of the row that holds JSON's keys."""
FORMULA_START = ("=", "+", "-", "@")
CELL_ERROR = re.compile(r"#(?:[A-Z][A-Z/_0ÉÈ ]+[!?]|N/[AD]|##+)|Err ?:\d{3}")
"""What a failed formula leaves in a cell, in any spreadsheet and language: #DIV/0!, #NOM?."""
STRUCK_OUT = re.compile("~~(.+?)~~", re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
Cell = str | int | float | None


class Row(NamedTuple):
    number: int
    """The line, row or JSON item, counted from 1 as the user's editor does."""
    cells: tuple[str, ...]


class Grid(NamedTuple):
    """A file's rows, and how they were found."""

    rows: list[Row]
    remarks: Sequence[str] = ()
    separator: str = ""
    header: int | None = None
    """The number of the row that the format makes a header, whatever it says."""


class Uncomputed(str):
    """A formula that a program wrote into a workbook without its value."""


def clean(value: object) -> str:
    """A cell as text: composed accents, no invisible characters, no space around it."""
    match value:
        case None:
            return ""
        case Uncomputed():
            return value
        case float() if value.is_integer():
            return str(int(value))
        case list():
            return " + ".join(clean(str(item)) for item in value)
    text = xml_safe(str(value)).replace("\r\n", "\n")
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return text.strip()


def filled_rows(document: Document, rows: Iterable[tuple[int, Sequence[object]]]) -> list[Row]:
    """The rows that hold anything, cleaned, unless there are too many."""
    cleaned = (Row(number, tuple(map(clean, cells[:MAX_COLUMNS]))) for number, cells in rows)
    found = list(islice((row for row in cleaned if any(row.cells)), MAX_ROWS + 2))
    if len(found) > MAX_ROWS + 1:  # the header is free
        raise too_many_rows(document)
    return found


def too_many_rows(document: Document) -> InputError:
    return document.error(f"more than the limit of {MAX_ROWS:,} rows")


def check_workbook_size(rows: int) -> None:
    if rows >= EXCEL_ROWS:
        raise InputError(f"{rows:,} rows are more than a workbook can hold; write CSV instead")
