"""The Typer application: every command, and the options that belong to none."""

from typing import Annotated

import typer

from blendgen.commands import casts, mt, names, serve

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
for group in (names, casts, mt, serve):
    app.add_typer(group.app)


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"blendgen {version('blendgen')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Translate wordplay names from English into French."""
