"""The commands on one name."""

from pathlib import Path
from typing import Annotated

import typer

import blendgen
from blendgen.commands import display
from blendgen.commands.cast_options import print_json
from blendgen.commands.notices import compiling_notice

app = typer.Typer()

English = Annotated[str, typer.Argument(metavar="NAME", help="The English name.")]
About = Annotated[
    str, typer.Option(metavar="TEXT", help="What is named, in English. It helps a lot.")
]
Count = Annotated[int, typer.Option("-n", min=1, metavar="N", help="How many to show.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]
Parts = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help="The English words in the name, if blendgen misreads it."),
]
Ideas = Annotated[
    list[str] | None,
    typer.Option(
        metavar="A,B", help="What the thing is and is like, in English: crab,shy or body:crab."
    ),
]
Tone = Annotated[
    str, typer.Option(metavar="cute|imposing", help="The tone of a first or a last stage.")
]
Pins = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="WORD", help="A French word to build on. Repeatable."),
]
MaxLength = Annotated[int | None, typer.Option(metavar="N", help="The most characters allowed.")]
Letters = Annotated[str, typer.Option(metavar="SET", help="The characters allowed, as in a-zé-.")]
Taken = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="A French name in use. Repeatable.")
]
Lexicon = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own English–French pairs: any glossary.")
]


def _items(values: list[str] | None) -> list[str]:
    """An option's values, whether it was repeated or they were joined by commas."""
    return [item for value in values or () for item in value.split(",")]


def _pairs(path: Path | None) -> list[tuple[str, str]]:
    if path is None:
        return []
    from blendgen.glossary.casts import read_cast

    pairs = [(term.name, term.french) for term in read_cast(path, paired=True).terms if term.french]
    if not pairs:
        raise blendgen.InputError(f"{path} has no English–French pairs")
    return pairs


@app.command()
def suggest(
    name: English,
    about: About = "",
    parts: Parts = None,
    ideas: Ideas = None,
    tone: Tone = "",
    include: Pins = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option("--without", metavar="WORD", help="A French word to avoid. Repeatable."),
    ] = None,
    lexicon: Lexicon = None,
    ending: Annotated[str, typer.Option(metavar="LETTERS", help="End every name so.")] = "",
    family: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A relative's French name, to echo. Repeatable."),
    ] = None,
    taken: Taken = None,
    max_length: MaxLength = None,
    letters: Letters = "",
    count: Count = 10,
    as_json: Json = False,
) -> None:
    """Suggest French names for an English one."""
    with compiling_notice():
        found = blendgen.suggest(
            name,
            about,
            count,
            parts=",".join(parts or ()),
            ideas=_items(ideas),
            tone=tone,
            include=_items(include),
            exclude=_items(exclude),
            lexicon=_pairs(lexicon),
            ending=ending,
            family=_items(family),
            taken=_items(taken),
            max_length=max_length,
            letters=letters,
        )
    print_json(found) if as_json else display.suggestions(found)


@app.command()
def split(name: English, about: About = "", count: Count = 5, as_json: Json = False) -> None:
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
    as_json: Json = False,
) -> None:
    """Blend two words of your choice."""
    with compiling_notice():
        candidates = blendgen.fuse(first, second, lang, count, max_length=max_length)
    print_json(candidates) if as_json else display.candidates(candidates)


@app.command()
def rank(
    name: English,
    candidates: Annotated[list[str], typer.Argument(help="French names, from anyone.")],
    about: About = "",
    parts: Parts = None,
    ideas: Ideas = None,
    tone: Tone = "",
    include: Pins = None,
    lexicon: Lexicon = None,
    taken: Taken = None,
    max_length: MaxLength = None,
    letters: Letters = "",
    as_json: Json = False,
) -> None:
    """Explain and rank French names, by the score that `suggest` uses."""
    with compiling_notice():
        ranked = blendgen.rank(
            name,
            candidates,
            about,
            parts=",".join(parts or ()),
            ideas=_items(ideas),
            tone=tone,
            include=_items(include),
            lexicon=_pairs(lexicon),
            taken=_items(taken),
            max_length=max_length,
            letters=letters,
        )
    print_json(ranked) if as_json else display.candidates(ranked, with_reasons=True)


@app.command()
def check(
    name: Annotated[str, typer.Argument(help="The French name.")],
    taken: Taken = None,
    max_length: MaxLength = None,
    letters: Letters = "",
    as_json: Json = False,
) -> None:
    """Check a French name for rude readings, stumbles and collisions."""
    findings = blendgen.check(name, taken=_items(taken), max_length=max_length, letters=letters)
    print_json(findings) if as_json else display.findings(findings)
