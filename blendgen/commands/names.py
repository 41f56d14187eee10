"""The commands on one name."""

from typing import Annotated

import typer

import blendgen
from blendgen.commands import display
from blendgen.commands.options import AsJson, advised
from blendgen.commands.printing import adviser_notice, compiling_notice, print_json
from blendgen.commands.steering import (
    About,
    Letters,
    MaxLength,
    Steering,
    Taken,
    steered,
    taken_names,
)

app = typer.Typer()

English = Annotated[str, typer.Argument(metavar="NAME", help="The English name.")]
Count = Annotated[int, typer.Option("-n", min=1, metavar="N", help="How many to show.")]


@app.command()
@advised
@steered
def suggest(
    steering: Steering,
    adviser: blendgen.Adviser | None,
    name: Annotated[
        str, typer.Argument(metavar="[NAME]", help="The English name, if there is one.")
    ] = "",
    count: Count = 10,
    as_json: AsJson = False,
) -> None:
    """Suggest French names for an English one, or from --about alone."""
    if not (name or steering.keys() & {"about", "ideas"}):
        raise blendgen.InputError("give an English name, or say what to name with --about")
    with compiling_notice():
        found = (adviser or blendgen).suggest(name, n=count, **steering)
    adviser_notice(found)
    print_json(found) if as_json else display.suggestions(found)


@app.command()
def split(name: English, about: About = "", count: Count = 5, as_json: AsJson = False) -> None:
    """Read an English name into its words."""
    readings = blendgen.split(name, about, count)
    print_json(readings) if as_json else display.readings(readings)


@app.command()
def fuse(
    first: Annotated[str, typer.Argument(help="The word that opens the name.")],
    second: Annotated[str, typer.Argument(help="The word that closes it.")],
    lang: Annotated[str, typer.Option(metavar="fr|en", help="The words' language.")] = "fr",
    max_length: MaxLength = None,
    count: Count = 10,
    as_json: AsJson = False,
) -> None:
    """Blend two words of your choice."""
    with compiling_notice():
        candidates = blendgen.fuse(first, second, lang, count, max_length=max_length)
    print_json(candidates) if as_json else display.candidates(candidates)


@app.command()
@steered
def rank(
    name: English,
    candidates: Annotated[list[str], typer.Argument(help="French names, from anyone.")],
    steering: Steering,
    as_json: AsJson = False,
) -> None:
    """Explain and rank French names, by the score that `suggest` uses."""
    with compiling_notice():
        ranked = blendgen.rank(name, candidates, **steering)
    print_json(ranked) if as_json else display.candidates(ranked, with_reasons=True)


@app.command()
def check(
    name: Annotated[str, typer.Argument(help="The French name.")],
    taken: Taken = None,
    max_length: MaxLength = None,
    letters: Letters = "",
    as_json: AsJson = False,
) -> None:
    """Check a French name for rude readings, stumbles and collisions."""
    findings = blendgen.check(
        name, taken=taken_names(taken), max_length=max_length, letters=letters
    )
    print_json(findings) if as_json else display.findings(findings)
