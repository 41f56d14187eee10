"""A name of a project, with everything decided about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from blendgen.formats.terms import Term
from blendgen.text import fold


class Status(StrEnum):
    OPEN = "open"
    SHORTLISTED = "shortlisted"
    FOUND = "found"
    """An existing translation was found in parallel text, and awaits approval."""
    APPROVED = "approved"


class Origin(StrEnum):
    """Where an approved name came from."""

    NONE = ""
    COINED = "coined"
    FOUND = "found"
    IMPORTED = "imported"
    KEPT = "kept"
    """The English name serves in French."""


@dataclass(frozen=True, slots=True)
class Attestation:
    """A translation that parallel text already uses."""

    french: str
    count: int
    """The number of segments that show it."""
    examples: tuple[tuple[str, str], ...]
    """A few of those segments, in English and in French."""


class InUse(NamedTuple):
    """The little of an entry that bears on the naming of the others."""

    number: int
    family: str
    french: str
    established: str


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    number: int = 0
    """Its key in the project: unique, and never reused."""
    revision: int = 0
    """Grows with every change to this entry, an undo included."""
    id: str = ""
    """Its id in the cast's file, if it has one."""
    about: str = ""
    family: str = ""
    parts: tuple[str, ...] = ()
    pinned: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    shortlist: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    note: str = ""
    french: str = ""
    """The approved name; empty until there is one."""
    gender: str = ""
    plural: str = ""
    elides: bool | None = None
    origin: Origin = Origin.NONE
    former: tuple[str, ...] = ()
    """The names that it had before, which an audit looks for."""
    found: tuple[Attestation, ...] = ()
    """Best first. The English name itself is among them where translators have kept it."""
    imported: Mapping[str, str] = field(default_factory=dict)
    """What imports last said of each field, to tell the user's edits from the file's."""

    @property
    def established(self) -> str:
        """The best name found that is neither the English one nor rejected."""
        if not self.found:
            return ""
        unwanted = {self.name.casefold(), *map(str.casefold, (*self.rejected, *self.former))}
        return next((a.french for a in self.found if a.french.casefold() not in unwanted), "")

    @property
    def draft(self) -> str:
        """The likeliest name, for as long as none is approved."""
        return "" if self.french else self.shortlist[0] if self.shortlist else self.established

    @property
    def status(self) -> Status:
        if self.french:
            return Status.APPROVED
        if self.shortlist:
            return Status.SHORTLISTED
        return Status.FOUND if self.established else Status.OPEN

    @property
    def term(self) -> Term:
        return Term(
            self.name,
            self.french,
            self.draft,
            self.id,
            self.about,
            self.parts,
            self.family,
            self.note,
            self.gender,
            self.plural,
            self.elides,
            row=self.number,
        )

    def origin_of(self, french: str) -> Origin:
        """What approving `french` would count as. A name that was found is never coined."""
        if french.casefold() == self.name.casefold():
            return Origin.KEPT
        if any(fold(french) == fold(attestation.french) for attestation in self.found):
            return Origin.FOUND
        return Origin.IMPORTED if french == self.imported.get("french") else Origin.COINED


def entry_of(term: Term) -> Entry:
    """A file's term as an entry of no project, numbered by its row."""
    return Entry(
        term.name,
        term.row,
        id=term.id,
        about=term.about,
        family=term.family,
        parts=term.parts,
        french=term.french,
    )
