"""The commands on one name."""

import typer

app = typer.Typer()
