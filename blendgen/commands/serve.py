"""The commands that serve: the workbench to a browser, and the engine to an assistant."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from blendgen.adviser import Adviser
from blendgen.commands.options import advised
from blendgen.errors import InputError

app = typer.Typer()


@app.command()
@advised
def serve(
    adviser: Adviser | None,
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="[PROJECT]",
            help="The project file, started if need be.",
            show_default="your own, kept from one day to the next",
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 takes any.", show_default="8642, if it is free"),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in the browser.")] = True,
) -> None:
    """Browse and steer suggestions on a local page."""
    from blendgen.glossary.project import Project
    from blendgen.web import server

    is_named = path is not None
    if path is None:
        path = Path(typer.get_app_dir("blendgen"), "workbench.blendgen")
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if is_new := not path.exists():
        if not path.parent.is_dir():
            raise InputError(f"cannot start {path}: there is no folder {path.parent}")
        path.touch(mode=0o600)  # unreleased names are secret
    project = Project(path, create=is_new)
    print(f"{'New project' if is_new else 'Project'}: {path.absolute()}")
    server.serve(project, port, browser=browser, resume=is_named, adviser=adviser)


@app.command()
def mcp() -> None:
    """Offer the engine to an AI assistant, as an MCP server on standard input and output."""
    if find_spec("mcp") is None:
        raise InputError("the MCP server needs an extra: in the clone, pip install '.[mcp]'")
    from blendgen import mcp_server

    mcp_server.serve()
