"""Writing a table in the format that a path asks for."""

from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from blendgen.errors import InputError
from blendgen.formats.files import write_atomically
from blendgen.formats.tables.cells import Cell
from blendgen.formats.tables.delimited import delimited_bytes
from blendgen.formats.tables.json_items import json_bytes

TABLE_FORMATS = ("xlsx", "csv", "tsv", "json")


def table_format(path: Path) -> str:
    """The format that a path's extension asks for."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in TABLE_FORMATS:
        raise InputError(f"cannot write {path}: its name must end in .{', .'.join(TABLE_FORMATS)}")
    return kind


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Write a table, all or nothing, in the format of the path's extension."""
    write_atomically(path, table_bytes(table_format(path), header, rows))


def table_bytes(kind: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    if kind == "xlsx":
        from blendgen.formats.tables.xlsx import workbook_bytes  # openpyxl is slow to import

        return workbook_bytes("Names", header, [[row] for row in rows])
    if kind == "json":
        return json_bytes([dict(zip(header, row, strict=True)) for row in rows])
    return delimited_bytes("\t" if kind == "tsv" else ",", chain([header], rows))
