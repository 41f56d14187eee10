"""How the commands on one name print their results. Users' text is never read as markup."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from blendgen.values import Candidate, Finding, Maker, Reading, Role, Severity, Suggestions

_PART_STYLES = ("cyan", "yellow", "magenta")
_SHARED_STYLE = "green underline"
_SEVERITY_STYLES = {Severity.NOTE: "dim", Severity.WARNING: "yellow", Severity.SEVERE: "bold red"}
_READINGS, _IDEAS, _WORDS_PER_IDEA, _MAIN_WORDS = 3, 4, 6, 40


def suggestions(found: Suggestions) -> None:
    header = _table()
    header.add_column(style="bold", no_wrap=True)
    shown = [r for r in found.readings[:_READINGS] if r.probability >= 0.005] or found.readings[:1]
    if found.name:
        header.add_row("Reading", Text(", ".join(map(_reading, shown)) or "none"))
    if shown and shown[0].echo:
        header.add_row("Echo", Text(shown[0].echo))
    header.add_row("Kind", found.kind)
    roles = {role: [idea.text for idea in found.ideas if idea.role == role] for role in Role}
    said = (f"{role}: {', '.join(texts)}" for role, texts in roles.items() if texts)
    header.add_row("Ideas", Text("; ".join(said) or "none"))
    weightiest = sorted(found.ideas, key=lambda idea: -idea.weight)
    by_idea: dict[str, list[str]] = {idea.text: [] for idea in weightiest}
    for place, word in enumerate(found.words):
        if "ending" not in word.route and (place < _MAIN_WORDS or word.idea in by_idea):
            by_idea.setdefault(word.idea or word.route, []).append(word.text)
    for idea, words in [item for item in by_idea.items() if item[1]][:_IDEAS]:
        header.add_row(Text(idea), Text(", ".join(words[:_WORDS_PER_IDEA])))
    _print(header)
    for word in found.words:
        if word.route == "borrowed":
            _print(Text(f"“{word.text}” has no translation, and is used as it is.", "yellow"))
    if not found.convincing:
        advice = "Describe the thing with --about, or give the English words with --parts A,B."
        _print(Text(f"No reading is convincing. {advice}", "yellow"))
    print()
    candidates(found.candidates)


def readings(found: Sequence[Reading]) -> None:
    table = _table("Parts", "Chance", "Kind")
    for reading in found:
        kind = Text(f"{reading.kind}, on “{reading.echo}”" if reading.echo else reading.kind)
        table.add_row(Text(" + ".join(reading.parts)), f"{reading.probability:.0%}", kind)
    _print(table if found else Text("No reading was found."))


def candidates(found: Sequence[Candidate], with_reasons: bool = False) -> None:
    is_mixed = any(candidate.maker is Maker.ADVISER for candidate in found)
    table = _table("", "Name", "Made from", "Device", "Sound", *["By"] * is_mixed)
    notes = []
    for number, candidate in enumerate(found, 1):
        flags = [finding for finding in candidate.findings if finding.is_worth_flagging]
        notes += [(candidate.name, finding) for finding in flags]
        recipe = recipe_of(candidate)
        if with_reasons:
            terms = ", ".join(
                f"{r.name} {r.value:+.1f}" for r in candidate.reasons if abs(r.value) >= 0.2
            )
            recipe.append(f"\nscore {candidate.score:.1f}: {terms}", "dim")
        name = _coloured(candidate).append(" !" * bool(flags), "bold red")
        maker = [candidate.maker] * is_mixed
        table.add_row(str(number), name, recipe, candidate.device, Text(candidate.ipa), *maker)
    _print(table if found else Text("No name meets these conditions."))
    if notes:
        print()
    for name_text, finding in notes:
        _print(Text.assemble(("! ", "bold red"), f"{name_text}: {finding.message}"))


def findings(found: Sequence[Finding]) -> None:
    table = _table()
    for finding in found:
        severity = Text(finding.severity, _SEVERITY_STYLES[finding.severity])
        table.add_row(severity, finding.kind, Text(finding.message))
    _print(table)


def _reading(reading: Reading) -> str:
    notes = [reading.kind] if len(reading.parts) == 1 and reading.kind != "given" else []
    notes.append("given" if reading.kind == "given" else f"{reading.probability:.0%}")
    return f"{' + '.join(reading.parts)} ({', '.join(notes)})"


def _coloured(candidate: Candidate) -> Text:
    text = Text(candidate.name, "bold")
    for place in range(len(candidate.name)):
        owners = [span.part for span in candidate.spans if span.start <= place < span.end]
        if owners:
            style = (
                _SHARED_STYLE if len(owners) > 1 else _PART_STYLES[owners[0] % len(_PART_STYLES)]
            )
            text.stylize(style, place, place + 1)
    return text


def recipe_of(candidate: Candidate) -> Text:
    words = (
        Text.assemble(
            (part, _PART_STYLES[n % len(_PART_STYLES)]),
            (f" ({sense})" * (sense not in ("", part)), "dim"),
        )
        for n, (part, sense) in enumerate(zip(candidate.parts, candidate.senses, strict=True))
    )
    recipe = Text(" + ").join(words)
    if candidate.plays_on:
        recipe.append(f"{', ' * bool(candidate.parts)}on “{candidate.plays_on}”")
    return recipe


def _table(*headings: str) -> Table:
    table = Table(
        box=None,
        pad_edge=False,
        padding=(0, 1, 0, 0),
        show_header=bool(headings),
        header_style="dim",
    )
    for heading in headings:
        # The recipe is what gives way in a narrow terminal, and nothing is ever cut off.
        table.add_column(
            heading,
            overflow="fold",
            no_wrap=heading in ("", "Device", "By"),
            justify="left" if heading else "right",
        )
    return table


def _print(content: Table | Text) -> None:
    """Without the spaces that pad a table's last column, which only get in the way in a pipe."""
    console = Console(highlight=False, emoji=False)
    with console.capture() as capture:
        console.print(content)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()))
