"""The commands for machine translation."""

import typer

app = typer.Typer()
