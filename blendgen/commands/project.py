"""The project commands that look at names and decide on them."""

from collections import Counter
from dataclasses import asdict
from typing import Annotated, Any

import typer

from blendgen.adviser import Adviser
from blendgen.commands.display import recipe_of
from blendgen.commands.options import AsJson, ProjectFile, Words, advised, open_project
from blendgen.commands.printing import (
    adviser_notice,
    compiling_notice,
    counted,
    print_columns,
    print_json,
    tell,
)
from blendgen.commands.steering import Steering, steered
from blendgen.errors import InputError
from blendgen.glossary.entries import Entry, Status, ideas_text
from blendgen.text import split_words

app = typer.Typer()

NAME_HELP = "The English name, its id, or '#' and its number."
Name = Annotated[str, typer.Argument(help=NAME_HELP)]
_LISTS = ("pinned", "banned", "shortlist", "rejected", "former")


@app.command("list")
def list_(
    path: ProjectFile,
    search: Annotated[str, typer.Argument(help="Part of a name, id or family.")] = "",
    status: Annotated[Status | None, typer.Option(help="Only the names in this state.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the names and where each stands."""
    entries = open_project(path).entries(search, status)
    if as_json:
        print_json([_json_entry(entry) for entry in entries])
        return
    print_columns(
        [(f"#{e.number}", e.label, _state(e), e.french or e.draft, e.family) for e in entries]
    )
    states = ", ".join(
        f"{n:,} {state}" for state, n in sorted(Counter(map(_state, entries)).items())
    )
    print(counted(len(entries), "name") + (f": {states}." if states else "."))


@app.command()
def show(path: ProjectFile, name: Name, as_json: AsJson = False) -> None:
    """Show everything that the project knows of a name."""
    entry = open_project(path).find(name)
    if as_json:
        print_json(_json_entry(entry))
    else:
        _describe(entry)


@app.command()
@advised
@steered
def suggest(
    path: ProjectFile,
    name: Name,
    steering: Steering,
    adviser: Adviser | None,
    n: Annotated[int, typer.Option("-n", min=1, max=100, help="How many suggestions.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Suggest names, steered by your decisions and by the names approved so far."""
    project = open_project(path)
    with compiling_notice():
        found = project.suggest(project.find(name), n, adviser, **steering)
    adviser_notice(found)
    if as_json:
        print_json(found)
        return
    if found.readings:
        doubt = "" if found.convincing else " (uncertain; correct it with `project edit --parts`)"
        print(f"{found.name}: {' + '.join(found.readings[0].parts)}{doubt}")
    print(f"Kind: {found.kind}")
    if found.ideas:
        print(f"Ideas: {ideas_text(found.ideas)}")
    print_columns(
        [
            (
                *(f"{rank}.", c.name, recipe_of(c).plain),
                *([c.maker] if adviser else []),
                "; ".join(f.message for f in c.findings),
            )
            for rank, c in enumerate(found.candidates, 1)
        ]
    )


@app.command()
def edit(
    path: ProjectFile,
    name: Name,
    parts: Annotated[str | None, typer.Option(help="The right reading: 'wimp + isopod'.")] = None,
    ideas: Annotated[
        str | None, typer.Option(help="What it is and is like: 'body:crab, shy'; '' to reset.")
    ] = None,
    tone: Annotated[str | None, typer.Option(help="cute or imposing; '' for neither.")] = None,
    kind: Annotated[
        str | None, typer.Option(help="creature, item, title, person or place; '' to guess.")
    ] = None,
    about: Annotated[str | None, typer.Option(help="The description.")] = None,
    family: Annotated[str | None, typer.Option(help="The family.")] = None,
    note: Annotated[str | None, typer.Option(help="A private note.")] = None,
    pin: Annotated[Words, typer.Option(help="A French word to use.")] = None,
    ban: Annotated[Words, typer.Option(help="A French word to avoid.")] = None,
    shortlist: Annotated[Words, typer.Option(help="A name to keep in mind.")] = None,
    reject: Annotated[Words, typer.Option(help="A name never to suggest again.")] = None,
    former: Annotated[Words, typer.Option(help="An older French name, for audits.")] = None,
    drop: Annotated[
        Words,
        typer.Option(help="A word or name to take off those lists or, if on none, those found."),
    ] = None,
) -> None:
    """Correct a reading or its ideas, pin or ban words, shortlist or reject names, keep a note."""
    from blendgen.glossary.decisions import edited, forgetting, without

    reading = None if parts is None else split_words(parts)
    texts = {"parts": reading, "about": about, "family": family, "note": note}
    texts |= {"ideas": ideas, "tone": tone, "kind": kind}
    lists = dict(zip(_LISTS, (pin, ban, shortlist, reject, former), strict=True))

    def change(entry: Entry) -> Entry:
        edits: Any = {field: value for field, value in texts.items() if value is not None}
        for field, added in lists.items():
            edits[field] = (*without(getattr(entry, field), drop or ()), *(added or ()))
        # Lifting a rejection must bring its proposal back, not forget it.
        unlisted = without(drop or (), (item for field in lists for item in getattr(entry, field)))
        return edited(forgetting(entry, unlisted), edits)

    project = open_project(path)
    _describe(project.revise(project.find(name).number, "edit", change))


@app.command()
def approve(
    path: ProjectFile,
    name: Annotated[str, typer.Argument(help=NAME_HELP)] = "",
    french: Annotated[str, typer.Argument(help="By default, the name that was found.")] = "",
    words: Annotated[
        str | None,
        typer.Option(help="Its French words: 'matou + tonnerre'.", show_default="worked out"),
    ] = None,
    gender: Annotated[str, typer.Option(help="m or f.", show_default="guessed")] = "",
    plural: Annotated[str, typer.Option(show_default="guessed")] = "",
    elides: Annotated[
        bool | None, typer.Option(help="Whether le becomes l'.", show_default="guessed")
    ] = None,
    found: Annotated[bool, typer.Option("--found", help="Approve every found name.")] = False,
) -> None:
    """Approve a French name, with its words, gender, plural and elision."""
    project = open_project(path)
    if found == bool(name):
        raise InputError("give either a name to approve, or --found")
    if found and (gender or plural or words is not None or elides is not None):
        raise InputError("words and grammar go with one name, not with --found")
    if found:
        print(f"Approved {counted(len(project.approve_found()), 'found name')}.")
        return
    entry = project.find(name)
    if not (french := french or entry.french or entry.established):
        raise InputError(f"give the French name to approve for {entry.label}")
    made_of = None if words is None else split_words(words)
    entry = project.approve(
        entry.number, french, words=made_of, gender=gender, plural=plural, elides=elides
    )
    print(f"{entry.label} = {entry.french} ({_grammar(entry)})", flush=True)
    if made_of := entry.words.get(entry.french):
        print(f"Made of {' + '.join(made_of)}.", flush=True)
    try:
        tell(f"{f.severity}: {f.message}" for f in project.check(entry, entry.french))
    except InputError as error:
        tell([f"not checked: {error}"])


@app.command()
def reopen(path: ProjectFile, name: Name) -> None:
    """Withdraw an approved name."""
    project = open_project(path)
    _describe(project.reopen(project.find(name).number))


@app.command()
def remove(path: ProjectFile, name: Name) -> None:
    """Take a name out of the project."""
    project = open_project(path)
    print(f"Removed {project.remove(project.find(name).number).label}.")


@app.command()
def undo(
    path: ProjectFile,
    name: Annotated[str, typer.Argument(help="Undo this name's last change instead.")] = "",
) -> None:
    """Take back the last change."""
    project = open_project(path)
    latest = project.history(1, project.find(name).number if name else None)
    if not latest:
        raise InputError("there is nothing to undo")
    if name and len(latest[0].entries) > 1:
        raise InputError(f"“{latest[0].label}” changed other names too; undo it without a name")
    print(f"Undone: {project.undo(latest[0].number).label}.")


@app.command()
def redo(path: ProjectFile) -> None:
    """Make again the change last undone."""
    print(f"Redone: {open_project(path).redo().label}.")


@app.command()
def history(
    path: ProjectFile,
    n: Annotated[int, typer.Option("-n", min=1, help="How many changes.")] = 20,
) -> None:
    """List the changes that can be undone, latest first."""
    print_columns([(change.time, change.label) for change in open_project(path).history(n)])


def _state(entry: Entry) -> str:
    return f"approved ({entry.origin})" if entry.french else entry.status


def _grammar(entry: Entry) -> str:
    facts = (
        {"m": "masculine", "f": "feminine"}.get(entry.gender),
        entry.plural and f"plural {entry.plural}",
        {True: "elides", False: "no elision", None: ""}[entry.elides],
    )
    return ", ".join(filter(None, facts)) or "grammar unknown"


def _json_entry(entry: Entry) -> dict[str, Any]:
    fields = {field: value for field, value in asdict(entry).items() if field != "imported"}
    return fields | {"status": entry.status}


def _describe(entry: Entry) -> None:
    rows = [
        ("name", f"{entry.label} (#{entry.number})"),
        ("status", _state(entry)),
        ("french", entry.french and f"{entry.french} ({_grammar(entry)})"),
        ("words", " + ".join(entry.words.get(entry.french, ()))),
        *((field, getattr(entry, field)) for field in ("id", "family", "about", "note")),
        ("parts", " + ".join(entry.parts)),
        ("ideas", ", ".join(entry.ideas)),
        ("tone", entry.tone),
        ("kind", entry.kind),
        *((field, ", ".join(getattr(entry, field))) for field in _LISTS),
    ]
    for found in entry.found:
        rows.append(("found", f"{found.french} ({counted(found.count, 'segment')})"))
        rows += [("", f"{english} → {french}") for english, french in found.examples]
    print_columns([row for row in rows if row[1]])
