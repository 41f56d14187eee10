"""The arguments and options that several commands share, but for those that steer the engine."""

import inspect
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from blendgen.adviser import TIMEOUT, Adviser
from blendgen.errors import InputError

if TYPE_CHECKING:
    from blendgen.formats.tables.reading import Layout
    from blendgen.glossary.project import Project

Command = Callable[..., None]
Words = list[str] | None
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
CastFile = Annotated[Path, typer.Argument(help="A list, CSV, TSV, XLSX, JSON or project file.")]
ProjectFile = Annotated[Path, typer.Argument(metavar="PROJECT", help="The project file.")]
TableOutput = Annotated[
    Path, typer.Option("--output", "-o", help="An .xlsx, .csv, .tsv or .json file.")
]


def open_project(path: Path) -> "Project":
    from blendgen.glossary.project import Project

    return Project(path)


def items(values: Words) -> list[str]:
    """An option's values, whether it was repeated or they were joined by commas."""
    return [item.strip() for value in values or () for item in value.split(",")]


def option_group(parameter: str, gather: Callable[..., object]) -> Callable[[Command], Command]:
    """A decorator that gives a command the options of `gather`, and its result as `parameter`."""
    options = inspect.signature(gather).parameters

    def decorate(command: Command) -> Command:
        own = [p for p in inspect.signature(command).parameters.values() if p.name != parameter]

        # Without the annotations, as that of `parameter` may name a class that is not imported.
        @wraps(command, assigned=("__name__", "__doc__"))
        def run(**arguments: Any) -> None:
            gathered = gather(**{name: arguments.pop(name) for name in options})
            command(**{parameter: gathered}, **arguments)

        # Typer reads a command's options from its signature.
        signature = inspect.Signature([*own, *options.values()])
        run.__signature__ = signature  # type: ignore[attr-defined]
        return run

    return decorate


_reading = partial(typer.Option, rich_help_panel="If the file is misread")


def laid_out(
    fields: str = "name, french, id, about, parts, kind, ideas, tone, family, gender, plural, "
    "elides, status or note",
) -> Callable[[Command], Command]:
    """The options that say how a table with these fields is read, as the parameter `layout`."""
    help = f"The heading or number of a column: {fields}. FIELD=none says that there is none."

    def layout(
        *,
        column: Annotated[Words, _reading(metavar="FIELD=HEADING", help=help)] = None,
        separator: Annotated[str, _reading(help="One character, or tab, or none.")] = "",
        sheet: Annotated[str, _reading(help="The workbook's sheet.")] = "",
        encoding: Annotated[
            str, _reading(help="Of the file that holds the names: mac-roman, cp850…")
        ] = "",
    ) -> "Layout":
        from blendgen.formats.tables.reading import Layout

        return Layout.given(column or (), separator, sheet, encoding)

    return option_group("layout", layout)


def _advising(name: str, metavar: str | None, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Your language model")


def _adviser(
    *,
    url: Annotated[
        str | None, _advising("--adviser", "URL", "Its server, such as http://localhost:11434/v1.")
    ] = None,
    model: Annotated[str, _advising("--adviser-model", "NAME", "Its name on that server.")] = "",
    timeout: Annotated[
        float, _advising("--adviser-timeout", "SECONDS", "How long to wait for an answer.")
    ] = TIMEOUT,
    allow_remote: Annotated[
        bool, _advising("--allow-remote-adviser", None, "Let names go to another machine.")
    ] = False,
) -> Adviser | None:
    if (url is None) != (not model):
        raise InputError("--adviser and --adviser-model go together")
    return None if url is None else Adviser(url, model, allow_remote=allow_remote, timeout=timeout)


advised = option_group("adviser", _adviser)
