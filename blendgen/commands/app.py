"""The Typer application: every command, and the options that belong to none."""

from typing import Annotated

import typer

from blendgen.commands import batch, extract, names, project, project_files, serve
from blendgen.commands.mt import evaluate, files, translate

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
projects = typer.Typer(no_args_is_help=True, help="Keep a cast and its decisions in one file.")
projects.add_typer(project_files.app)
projects.add_typer(project.app)
app.add_typer(names.app)
app.add_typer(extract.app)
app.add_typer(batch.app)
app.add_typer(projects, name="project")
for group in (translate, files, evaluate, serve):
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
