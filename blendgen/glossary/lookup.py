"""The entries that a user means by what they type."""

import re
from collections.abc import Sequence

from blendgen.errors import InputError
from blendgen.glossary.entries import Entry
from blendgen.glossary.store import UnknownEntryError
from blendgen.text import unaccented


def searched(entries: Sequence[Entry], search: str) -> list[Entry]:
    """Those that have the text in either name, in their id or in their family."""
    wanted = _searchable(search)
    return [
        e
        for e in entries
        if not wanted or wanted in _searchable("\0".join((e.name, e.french, e.id, e.family)))
    ]


def _searchable(text: str) -> str:
    """People type no accents, and their own apostrophes and hyphens."""
    return re.sub(r"[^\w\0]|_", "", unaccented(text))


def referred_to(entries: Sequence[Entry], wanted: str) -> Entry:
    matches = (
        [entry for entry in entries if wanted in (entry.name, f"#{entry.number}")]
        or [entry for entry in entries if wanted and wanted == entry.id]
        or [entry for entry in entries if unaccented(wanted) == unaccented(entry.name)]
    )
    if len(matches) > 1:
        choices = ", ".join(f"'#{entry.number}' {entry.id}".strip() for entry in matches[:9])
        raise InputError(f"{len(matches)} names match {wanted}; give a number or id: {choices}")
    if not matches:
        from rapidfuzz import process

        near = process.extractOne(wanted, [entry.name for entry in entries], score_cutoff=75)
        hint = f"; did you mean {near[0]}?" if near else ""
        raise UnknownEntryError(f"the project has no name {wanted!r}{hint}")
    return matches[0]
