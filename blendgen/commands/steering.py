"""The options that steer the engine: the same on every command that has them."""

from pathlib import Path
from typing import Annotated, Any

import typer

import blendgen
from blendgen.commands.options import Words, items, option_group

Steering = dict[str, Any]
"""The keyword arguments of `blendgen.suggest` that were given as options."""


def _option(*names: str, metavar: str, help: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel="Steering")


About = Annotated[str, _option(metavar="TEXT", help="What is named, in English. It helps a lot.")]
Taken = Annotated[Words, _option(metavar="NAME", help="A French name in use. Repeatable.")]
MaxLength = Annotated[int | None, _option(metavar="N", help="The most characters allowed.")]
Letters = Annotated[str, _option(metavar="SET", help="The characters allowed, as in a-zé-.")]


def _steering(
    *,
    about: About = "",
    kind: Annotated[
        str, _option(metavar="KIND", help="A creature, item, title, person or place; else guessed.")
    ] = "",
    parts: Annotated[
        Words, _option(metavar="A,B", help="The English words in the name, if it is misread.")
    ] = None,
    ideas: Annotated[
        Words, _option(metavar="A,B", help="What it is and is like: crab,shy or body:crab.")
    ] = None,
    tone: Annotated[
        str, _option(metavar="cute|imposing", help="The tone of a first or a last stage.")
    ] = "",
    include: Annotated[
        Words, _option("--with", metavar="WORD", help="A French word to build on. Repeatable.")
    ] = None,
    exclude: Annotated[
        Words, _option("--without", metavar="WORD", help="A French word to avoid. Repeatable.")
    ] = None,
    lexicon: Annotated[
        Path | None, _option(metavar="FILE", help="Your own English–French pairs: any glossary.")
    ] = None,
    ending: Annotated[str, _option(metavar="LETTERS", help="End every name so.")] = "",
    family: Annotated[
        Words, _option(metavar="NAME", help="A relative's French name, to echo. Repeatable.")
    ] = None,
    taken: Taken = None,
    max_length: MaxLength = None,
    letters: Letters = "",
) -> Steering:
    given: Steering = {
        "about": about,
        "kind": kind,
        "parts": ",".join(parts or ()),
        "ideas": items(ideas),
        "tone": tone,
        "include": items(include),
        "exclude": items(exclude),
        "lexicon": _pairs(lexicon),
        "ending": ending,
        "family": items(family),
        "taken": taken_names(taken),
        "max_length": max_length,
        "letters": letters,
    }
    # Ranking nothing checks the options at once; in a cast, each name would fail on them in turn.
    blendgen.rank("Name", (), **given)
    return {keyword: value for keyword, value in given.items() if value}


steered = option_group("steering", _steering)


def taken_names(values: Words) -> list[str]:
    """A title may have a comma of its own, so "Tel phare, tel fils" is also taken whole."""
    return [*items(values), *(value for value in values or () if ", " in value)]


def _pairs(path: Path | None) -> list[tuple[str, str]]:
    if path is None:
        return []
    from blendgen.glossary.casts import read_cast

    pairs = [
        (term.name, term.french)
        for term in read_cast(path, paired=True).terms
        if term.name and term.french
    ]
    if not pairs:
        raise blendgen.InputError(f"{path} has no English–French pairs")
    return pairs
