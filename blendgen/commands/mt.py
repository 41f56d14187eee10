"""The commands for machine translation."""

import typer

from blendgen.commands import evaluate, mt_files, translate

app = typer.Typer()
for command in (
    translate.translate,
    translate.rerank,
    mt_files.nbest,
    mt_files.terms,
    evaluate.evaluate,
):
    app.command()(command)
