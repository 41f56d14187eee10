"""Bringing a file's terms into a project's entries without overwriting a decision."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from blendgen.formats.terms import Cast, Skipped, Term
from blendgen.glossary.decisions import without
from blendgen.glossary.entries import Entry, Origin
from blendgen.glossary.row_matching import id_after, match


@dataclass(frozen=True, slots=True)
class ImportReport:
    added: int
    updated: int
    unchanged: int
    approved: int
    """How many of the added and updated names the file gave a French name."""
    conflicts: tuple[str, ...]
    """Where the file and a decision differ. The decision was kept."""
    skipped: tuple[Skipped, ...]
    remarks: tuple[str, ...]


def merge(entries: Sequence[Entry], cast: Cast) -> tuple[list[Entry], ImportReport]:
    """The entries to save, new or changed, and an account of them."""
    matches = match(entries, cast.terms)
    changed, conflicts, remarks = [], [], list(cast.remarks)
    skipped = list(cast.skipped)
    approved = 0
    for index, term in enumerate(cast.terms):
        if index in matches.refused:
            skipped.append(Skipped(term.row, matches.refused[index]))
            continue
        old = matches.entries.get(index) or Entry(term.name)
        new, differences = _merged(old, term)
        conflicts += differences
        if new.name != old.name:
            remarks.append(f"{old.name} is now {new.name}, and keeps its decisions")
        if new != old or not old.number:
            changed.append(new)
            approved += new.french != old.french
    added = sum(not entry.number for entry in changed)
    report = ImportReport(
        added=added,
        updated=len(changed) - added,
        unchanged=len(cast.terms) - len(matches.refused) - len(changed),
        approved=approved,
        conflicts=tuple(conflicts),
        skipped=tuple(sorted(skipped)),
        remarks=(*remarks, *_doubles(entries, changed)),
    )
    return changed, report


def _doubles(entries: Sequence[Entry], changed: Sequence[Entry]) -> Iterator[str]:
    """The names and ids that a new entry shares with another, which may be a mistake."""
    added = [entry for entry in changed if not entry.number]
    kept = {entry.number: entry for entry in (*entries, *changed) if entry.number}
    for field in ("name", "id"):
        uses = Counter(getattr(entry, field) for entry in (*kept.values(), *added))
        for value in dict.fromkeys(getattr(entry, field) for entry in added):
            if value and uses[value] > 1:
                yield f"{uses[value]} entries now have the {field} {value}"


def _merged(entry: Entry, term: Term) -> tuple[Entry, list[str]]:
    """A field follows the file until the user edits it. An empty cell erases nothing."""
    if term.id:
        entry = replace(_renamed(entry, term.name), id=id_after(entry, term))
    changes: dict[str, Any] = {}
    said = dict(entry.imported)
    conflicts = []

    for field in ("about", "family", "parts", "ideas", "tone", "note"):
        theirs, ours = (_as_text(getattr(side, field)) for side in (term, entry))
        if theirs and theirs != said.get(field):
            if ours in (said.get(field, ""), theirs):
                changes[field] = getattr(term, field)
            else:
                conflicts.append(f"{entry.name}: kept your edit of its {field}")
            # A file that repeats the user's edit, as an export does, does not make it the file's.
            if ours != theirs:
                said[field] = theirs

    turned_down = not without([term.french], (*entry.former, *entry.rejected))
    if term.french and entry.french and term.french != entry.french:
        conflicts.append(f"{entry.name}: kept {entry.french}; the file says {term.french}")
    elif term.french and not entry.french and turned_down:
        conflicts.append(f"{entry.name}: left open; you turned down {term.french}")
    elif term.french:
        if not entry.french:
            said["french"] = term.french
            changes |= {"french": term.french, "origin": Origin.IMPORTED}
        for field in ("gender", "plural", "elides"):
            theirs, ours = (_as_text(getattr(side, field)) for side in (term, entry))
            is_the_files = entry.origin is Origin.IMPORTED and ours == said.get(field)
            if theirs not in ("", ours) and (not ours or is_the_files):
                changes[field], said[field] = getattr(term, field), theirs
            elif theirs not in ("", ours):
                conflicts.append(f"{entry.name}: kept {field} {ours}; the file says {theirs}")
    elif term.draft not in ("", said.get("draft"), entry.draft, entry.french, *entry.rejected):
        said["draft"] = term.draft
        changes["shortlist"] = tuple(dict.fromkeys((*entry.shortlist, term.draft)))
    entry = entry.read_as(changes.get("parts", entry.parts))
    return replace(entry, imported=said, **changes), conflicts


def _renamed(entry: Entry, name: str) -> Entry:
    """The old English name becomes a former one: audits look for it, and it is no translation."""
    former = entry.former
    if name.casefold() != entry.name.casefold():
        outdated = without([entry.name], [entry.french, *former])
        former = (*without(former, [name]), *outdated)
    return replace(entry, name=name, former=former)


def _as_text(value: str | tuple[str, ...] | bool | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else " + ".join(value or ())
