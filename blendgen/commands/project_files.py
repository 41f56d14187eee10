"""The project commands that read or write other files."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from blendgen.commands.options import AsJson, ProjectFile, laid_out, open_project
from blendgen.commands.printing import counted, print_json, tell
from blendgen.errors import InputError

if TYPE_CHECKING:
    from blendgen.formats.tables.reading import Layout

LINE_WIDTH = 96

app = typer.Typer()


@app.command("import")
@laid_out()
def import_(
    path: ProjectFile,
    files: Annotated[list[Path], typer.Argument(help="Casts or glossaries.")],
    layout: "Layout",
) -> None:
    """Add or update names, starting the project if need be. Decisions are kept."""
    from blendgen.glossary.casts import read_cast
    from blendgen.glossary.project import Project

    # All are read first, so that a bad file changes nothing.
    casts = [read_cast(file, layout) for file in files]
    project = Project(path, create=True)
    reports = []
    for file, cast in zip(files, casts, strict=True):
        reports.append(report := project.import_cast(cast))
        print(
            f"{file}: {report.added:,} added, {report.updated:,} updated, "
            f"{report.unchanged:,} unchanged, {len(report.skipped):,} skipped."
            + (f" {counted(report.approved, 'French name')} approved." if report.approved else "")
        )
        _print_names("added", report.additions)
        for update in report.updates:
            print(f"  updated {update}")
        _print_names("removed, as only the last reading of this file had them", report.removals)
        sys.stdout.flush()
        tell((*report.remarks, *report.conflicts))
        tell(f"row {row} skipped: {reason}" for row, reason in report.skipped)
    absent = set.intersection(*(set(report.absent) for report in reports))
    where = "the file" if len(files) == 1 else "any of the files"
    _print_names(f"kept, though not in {where}", [n for n in reports[0].absent if n in absent])


def _print_names(heading: str, names: Sequence[str]) -> None:
    """As many to a line as fit, and none broken."""
    lines = [f"  {heading}:"]
    for name in names:
        if len(lines[-1]) + len(name) > LINE_WIDTH:
            lines.append("   ")
        lines[-1] += f" {name},"
    if names:
        print("\n".join(lines).removesuffix(","))


@app.command()
def export(
    path: ProjectFile,
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.")],
    form: Annotated[
        str,
        typer.Option(
            "--format",
            help="xlsx, csv, json, tbx, omegat (.txt), deepl (.tsv), po or xliff.",
            show_default="by the extension",
        ),
    ] = "",
    unapproved: Annotated[
        bool, typer.Option("--all", help="Add the unapproved names, marked as such.")
    ] = False,
    notes: Annotated[bool, typer.Option("--notes", help="Add your private notes.")] = False,
) -> None:
    """Write the approved names as a glossary."""
    from blendgen.formats.registry import EXPORTS, format_to_write

    project, form = open_project(path), form.lower() or format_to_write(output)
    project.export_file(output, form, unapproved=unapproved, notes=notes)
    entries = project.entries()
    wanted = [entry for entry in entries if unapproved or entry.french]
    left_out = [] if EXPORTS[form].holds_briefs else [e.label for e in wanted if not e.name]
    written = f"{len(wanted) - len(left_out):,} of {counted(len(entries), 'name')}"
    print(f"Wrote {written} to {output} ({EXPORTS[form].label}).")
    _print_names("left out, as they have no English name", left_out)


@app.command()
def find(
    path: ProjectFile,
    text: Annotated[Path, typer.Argument(help="A TMX, XLIFF or PO file; or the English file.")],
    french: Annotated[
        Path | None, typer.Argument(help="The French file: PO with the same keys, or aligned text.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find the French names that a translation already uses."""
    from blendgen.formats.registry import read_segments
    from blendgen.glossary.established import find_established

    project = open_project(path)
    names = list(dict.fromkeys(entry.name for entry in project.entries() if entry.name))
    found = find_established(names, read_segments(text, french))
    project.record_found(found)
    if as_json:
        print_json([{"name": name, "found": found[name]} for name in names if name in found])
        return
    translated = 0
    for name in names:
        proposals = [a for a in found.get(name, ()) if a.french.casefold() != name.casefold()]
        translated += bool(proposals)
        for proposal in proposals:
            print(f"{name} = {proposal.french} ({counted(proposal.count, 'segment')})")
            for english, translation in proposal.examples:
                if (english, translation) != (name, proposal.french):
                    print(f"    en: {english}\n    fr: {translation}")
    print(
        f"Of {counted(len(names), 'name')}: {translated:,} translated, "
        f"{len(found) - translated:,} left in English, {len(names) - len(found):,} not found."
    )


@app.command()
def audit(
    path: ProjectFile,
    files: Annotated[list[Path], typer.Argument(help="French PO, XLIFF, TMX or text files.")],
    name: Annotated[str, typer.Option(help="Look for this name only.")] = "",
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 if any is found.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the places where an English name, or an older French one, survives."""
    from blendgen.glossary.audit import audit as survivals

    project = open_project(path)
    entries = project.entries()
    checked = {
        e.label for e in ([project.find(name)] if name else entries) if e.french or e.established
    }
    if not checked:
        raise InputError(f"nothing to audit: {name or 'the cast'} has no approved or found name")
    places = [place for place in survivals(entries, *files) if place.name in checked]
    if as_json:
        print_json(places)
    else:
        for place in places:
            where = place.file + (f":{place.line}" if place.line else "")
            key = f" [{place.key}]" if place.key else ""
            print(f"{where}: {place.written} should be {place.expected}{key}\n    {place.context}")
        print(
            f"{counted(len(places), 'place')} to mend, for {counted(len(checked), 'name')} checked."
        )
    if places and strict:
        raise typer.Exit(1)
