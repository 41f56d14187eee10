"""The commands for the workbench."""

import typer

app = typer.Typer()
