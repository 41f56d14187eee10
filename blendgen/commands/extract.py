"""`blendgen extract`: a cast from a game's string files."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blendgen.commands.options import TableOutput, items, laid_out
from blendgen.commands.printing import counted, tell
from blendgen.errors import InputError
from blendgen.formats.files import check_output, write_atomically

if TYPE_CHECKING:
    from blendgen.formats.tables.reading import Layout

app = typer.Typer()


@app.command()
@laid_out("name (the English), id, about or note")
def extract(
    files: Annotated[
        list[Path], typer.Argument(help="English PO, XLIFF, JSON, CSV, XLSX or text files.")
    ],
    output: TableOutput,
    layout: "Layout",
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="wordplay|plain|proper", help="Keep only these. Repeatable."),
    ] = None,
) -> None:
    """Find the names in a game's string files, and write them as a cast."""
    from blendgen import extraction
    from blendgen.formats.tables.writing import table_format

    form, natures = table_format(output), list(extraction.Nature)
    wanted = items(only) or natures
    if unknown := [nature for nature in wanted if nature not in natures]:
        raise InputError(f"--only takes {', '.join(natures)}, not {unknown[0]!r}")
    check_output(output, *files)

    found = extraction.extract(*files, layout=layout)
    tell(found.remarks)
    if not (names := [name for name in found.names if name.nature in wanted]):
        which = f"{' or '.join(wanted)} " if only else ""
        raise InputError(f"no {which}names found in {counted(found.strings, 'string')}")
    write_atomically(output, extraction.cast_bytes(form, names))
    counts = Counter(name.nature for name in names)
    shares = ", ".join(f"{count:,} {nature}" for nature, count in counts.items())
    print(
        f"Read {counted(found.strings, 'string')}. "
        f"Wrote {counted(len(names), 'name')} to {output}: {shares}."
    )
