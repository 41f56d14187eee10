"""The options and messages that the commands for machine translation share."""

import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blendgen.commands.printing import counted, tell
from blendgen.errors import InputError
from blendgen.formats.files import check_output, load, write_atomically

if TYPE_CHECKING:
    from blendgen.mt.naming import Unapproved

NEEDS_ATTENTION = 3
"""The exit status when the output is complete, but some of its lines are wrong."""


class ListForm(StrEnum):
    JSONL = "jsonl"
    MOSES = "moses"


Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="A file.", show_default="standard output")
]
ListFormat = Annotated[ListForm, typer.Option("--format", help="The form of the n-best list.")]
UnapprovedFile = Annotated[
    Path | None,
    typer.Option("--unapproved", help="Save the unapproved names used, as .xlsx, .csv or .json."),
]


def check_outputs(output: Path | None, unapproved: Path | None, *inputs: Path | None) -> None:
    from blendgen.formats.tables.writing import table_format

    for path in filter(None, (output, unapproved)):
        check_output(path, *filter(None, inputs))
    if unapproved:
        table_format(unapproved)
        if output and output.resolve() == unapproved.resolve():
            raise InputError("--output and --unapproved name the same file")


def emit(output: Path | None, content: bytes | str) -> None:
    """In UTF-8, whatever the terminal's encoding: the next program must be able to read it."""
    if output:
        write_atomically(output, content)
    else:
        sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
        sys.stdout.buffer.flush()


def aligned_lines(path: Path, other: Path, length: int) -> list[str]:
    """The lines of a file that must have as many as `other`."""
    lines = load(path).lines
    if len(lines) != length:
        raise InputError(
            f"{path} has {counted(len(lines), 'line')} and {other} has {length:,}; "
            "they must be aligned line by line"
        )
    return lines


def report_unapproved(names: Sequence["Unapproved"], path: Path | None) -> None:
    from blendgen.formats.tables.writing import write_table

    if names:
        print(f"Used {counted(len(names), 'unapproved name')}:", file=sys.stderr)
        tell(f"{name.name} → {name.french} ({name.origin})" for name in names)
    if path:
        rows = ([name.name, name.french, "unapproved", name.origin] for name in names)
        write_table(path, ["en", "fr", "status", "note"], rows)


def report_problems(places: Sequence[str], problems: Sequence[Sequence[str]]) -> None:
    if wrong := [(place, own) for place, own in zip(places, problems, strict=True) if own]:
        print(f"{counted(len(wrong), 'line')} to put right:", file=sys.stderr)
        tell(f"{place}: {'; '.join(dict.fromkeys(own))}" for place, own in wrong)
        raise typer.Exit(NEEDS_ATTENTION)


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        count = f"Translated {done:,} of {total:,} sentences"
        print(count if done < total else " " * len(count), end="\r", file=sys.stderr, flush=True)
