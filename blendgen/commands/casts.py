"""The commands on a whole cast."""

import typer

app = typer.Typer()
