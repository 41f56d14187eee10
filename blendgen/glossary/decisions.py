"""Each decision as a function from an entry to an entry, with its input checked."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypedDict

import blendgen
from blendgen.engine.request import Request
from blendgen.errors import InputError
from blendgen.formats.tables.cells import clean
from blendgen.formats.terms import MAX_NAME, MAX_TEXT, gender_code
from blendgen.glossary.entries import Attestation, Entry, Origin
from blendgen.text import one_line
from blendgen.values import Grammar

MAX_ITEMS = 1_000
_OPPOSITES = (("pinned", "banned"), ("shortlist", "rejected"))


class Edits(TypedDict, total=False):
    """The fields that a user edits freely."""

    about: str
    family: str
    note: str
    parts: Sequence[str]
    pinned: Sequence[str]
    banned: Sequence[str]
    shortlist: Sequence[str]
    rejected: Sequence[str]
    former: Sequence[str]


def checked_name(text: str) -> str:
    name = one_line(clean(text))
    if not 0 < len(name) <= MAX_NAME:
        raise InputError(f"a name or word must have from 1 to {MAX_NAME:,} characters")
    return name


def edited(entry: Entry, edits: Edits) -> Entry:
    """Pinning a word lifts its ban, shortlisting a name its rejection, and the other way round."""
    given: dict[str, Any] = dict(edits)
    changes: dict[str, Any] = {}
    for field, value in given.items():
        if field not in Edits.__annotations__:
            raise InputError(f"{field} is not a field that can be edited")
        if isinstance(getattr(entry, field), str):
            changes[field], limit = clean(value), MAX_TEXT
        else:
            items = map(checked_name, [value] if isinstance(value, str) else value)
            # A reading may repeat a word, as in "bon + bon".
            changes[field] = tuple(items if field == "parts" else dict.fromkeys(items))
            limit = MAX_ITEMS
        if len(changes[field]) > limit:
            raise InputError(
                f"too long for {field}: {len(changes[field]):,}; the limit is {limit:,}"
            )
    # A word that the engine refuses, once saved, would fail every later suggestion.
    # Making a request checks them.
    Request("any", parts=changes.get("parts", ()), include=changes.get("pinned", ()))
    for pair in _OPPOSITES:
        for field, opposite in (pair, pair[::-1]):
            new = set(changes.get(field, ())) - set(getattr(entry, field))
            if new:
                changes[opposite] = without(changes.get(opposite, getattr(entry, opposite)), new)
    return replace(entry, **changes)


def without(items: Iterable[str], unwanted: Iterable[str]) -> tuple[str, ...]:
    dropped = {item.casefold() for item in unwanted}
    return tuple(item for item in items if item.casefold() not in dropped)


def forgetting(entry: Entry, names: Sequence[str]) -> Entry:
    """Without these among the names found in parallel text, so that no audit looks for them."""
    return replace(entry, found=tuple(a for a in entry.found if without([a.french], names)))


def guessed_grammar(french: str) -> Grammar | None:
    try:
        return blendgen.grammar(french)
    except InputError:  # a name that the engine cannot read is still the user's to approve
        return None


def approved(
    entry: Entry,
    french: str,
    guess: Grammar | None,
    gender: str = "",
    plural: str = "",
    elides: bool | None = None,
) -> Entry:
    """Approving the same name again changes only the grammar that is given."""
    if gender and not gender_code(gender):
        raise InputError(f"the gender is m or f, not {gender!r}")
    if french != entry.french:
        entry = replace(reopened(entry), french=french, origin=entry.origin_of(french))
    known_elision = (elides, entry.elides, guess.elides if guess else None)
    return replace(
        entry,
        gender=gender_code(gender) or entry.gender or (guess.gender if guess else ""),
        plural=(plural and checked_name(plural)) or entry.plural or (guess.plural if guess else ""),
        elides=next((value for value in known_elision if value is not None), None),
        former=tuple(name for name in entry.former if name != french),
        rejected=without(entry.rejected, [french]),
    )


def reopened(entry: Entry) -> Entry:
    former = (*entry.former, entry.french) if entry.french else entry.former
    return replace(
        entry, french="", gender="", plural="", elides=None, origin=Origin.NONE, former=former
    )


def attested(entry: Entry, found: Sequence[Attestation]) -> Entry:
    """With what one more text shows. An approved name that proves established is not coined."""
    fresh = {attestation.french for attestation in found}
    entry = replace(entry, found=(*found, *(a for a in entry.found if a.french not in fresh)))
    if entry.origin is Origin.COINED:
        entry = replace(entry, origin=entry.origin_of(entry.french))
    return entry
