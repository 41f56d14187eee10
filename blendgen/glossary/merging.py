"""Bringing a file's terms into a project's entries without overwriting a decision."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rapidfuzz import fuzz

from blendgen.glossary.entries import Entry, Origin
from blendgen.glossary.tables import Skipped
from blendgen.glossary.terms import Cast, Term

RESPELT = 75
"""The likeness, out of 100, from which two names under one id are taken for the same creature."""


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
    matches = _matches(entries, cast.terms)
    changed, conflicts, remarks = [], [], list(cast.remarks)
    added = approved = 0
    for index, term in enumerate(cast.terms):
        old = matches.get(index) or Entry(term.name)
        new, differences = _merged(old, term)
        conflicts += differences
        if new.name != old.name:
            remarks.append(f"{old.name} is now {new.name}, and keeps its decisions")
        if new != old or not old.number:
            changed.append(new)
            added += not old.number
            approved += new.french != old.french
    report = ImportReport(
        added=added,
        updated=len(changed) - added,
        unchanged=len(cast.terms) - len(changed),
        approved=approved,
        conflicts=tuple(conflicts),
        skipped=cast.skipped,
        remarks=tuple(remarks),
    )
    return changed, report


def _is_serial(identifier: str) -> bool:
    """An id such as 12 or noun_12 may only count rows, and mean another name in another file."""
    return identifier[-1:].isdigit()


def _matches(entries: Sequence[Entry], terms: Sequence[Term]) -> dict[int, Entry]:
    """The entry that each term stands for, by the term's index. Surer signs are tried first."""
    matches: dict[int, Entry] = {}

    def pair(
        key: Callable[[Entry | Term], Hashable],
        agree: Callable[[Entry, Term], bool] = lambda entry, term: True,
    ) -> None:
        claimed = {entry.number for entry in matches.values()}
        free: defaultdict[Hashable, deque[Entry]] = defaultdict(deque)
        for entry in entries:
            if entry.number not in claimed and (value := key(entry)):
                free[value].append(entry)
        for index, term in enumerate(terms):
            if index not in matches and (queue := free.get(key(term))) and agree(queue[0], term):
                matches[index] = queue.popleft()

    def ids_allow(entry: Entry, term: Term) -> bool:
        return not entry.id or not term.id or _is_serial(entry.id)

    def renamed(entry: Entry, term: Term) -> bool:
        alike = fuzz.ratio(entry.name.casefold(), term.name.casefold()) >= RESPELT
        return alike or not _is_serial(term.id) or "" != term.about == entry.about

    pair(lambda x: x.id and (x.id, x.name.casefold()))
    pair(lambda x: x.about and (x.about, x.name.casefold()), ids_allow)
    pair(lambda x: x.french and (x.french, x.name.casefold()), ids_allow)
    pair(lambda x: x.name, ids_allow)
    pair(lambda x: x.name.casefold(), ids_allow)
    pair(lambda x: x.id, renamed)
    return matches


def _merged(entry: Entry, term: Term) -> tuple[Entry, list[str]]:
    """A field follows the file until the user edits it. An empty cell erases nothing."""
    changes: dict[str, Any] = {"id": term.id, "name": term.name} if term.id else {}
    said = dict(entry.imported)
    conflicts = []

    for field in ("about", "family", "parts", "note"):
        theirs, ours = (_as_text(getattr(side, field)) for side in (term, entry))
        if theirs and theirs != said.get(field):
            if ours in (said.get(field, ""), theirs):
                changes[field] = getattr(term, field)
            else:
                conflicts.append(f"{entry.name}: kept your edit of its {field}")
            # A file that repeats the user's edit, as an export does, does not make it the file's.
            if ours != theirs:
                said[field] = theirs

    if term.french and entry.french and term.french != entry.french:
        conflicts.append(f"{entry.name}: kept {entry.french}; the file says {term.french}")
    elif term.french and not entry.french and term.french in (*entry.former, *entry.rejected):
        conflicts.append(f"{entry.name}: left open; you turned down {term.french}")
    elif term.french:
        if not entry.french:
            said["french"] = term.french
            changes |= {"french": term.french, "origin": Origin.IMPORTED}
        changes |= {
            "gender": entry.gender or term.gender,
            "plural": entry.plural or term.plural,
            "elides": term.elides if entry.elides is None else entry.elides,
        }
    elif term.draft not in ("", said.get("draft"), entry.draft, entry.french, *entry.rejected):
        said["draft"] = term.draft
        changes["shortlist"] = tuple(dict.fromkeys((*entry.shortlist, term.draft)))
    return replace(entry, imported=said, **changes), conflicts


def _as_text(value: str | tuple[str, ...]) -> str:
    return value if isinstance(value, str) else " + ".join(value)
