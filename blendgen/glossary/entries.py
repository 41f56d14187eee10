"""A name of a project, with everything decided about it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from blendgen.formats.terms import Term
from blendgen.lang.fr.elision import elides
from blendgen.text import fold
from blendgen.values import Idea

_FIELD_NAMES = {
    "name": "English name",
    "about": "description",
    "parts": "reading",
    "pinned": "pinned words",
    "banned": "banned words",
    "rejected": "rejected names",
    "former": "former names",
    "elides": "elision",
}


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
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The French words of its approved, shortlisted and former names, where they are known."""
    ideas: tuple[str, ...] = ()
    """In place of the engine's: "body:crab", "trait:shy", or a word whose role is to be guessed."""
    tone: str = ""
    kind: str = ""
    """A `Kind`, in place of the engine's guess."""
    do_not_translate: bool = False
    """A file says that it stays in English, so that is its approved name."""

    @property
    def label(self) -> str:
        """What messages call it. A brief has no English name, only an id."""
        return self.name or self.id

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
    def steering(self) -> dict[str, Any]:
        """The arguments of `blendgen.suggest` that the entry decides by itself."""
        return {
            "about": self.about,
            "kind": self.kind,
            "parts": self.parts,
            "ideas": self.ideas,
            "tone": self.tone,
            "include": self.pinned,
            "exclude": self.banned,
        }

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
            self._known_elision(),
            row=self.number,
            ideas=self.ideas,
            tone=self.tone,
            kind=self.kind,
            do_not_translate=self.do_not_translate,
        )

    def _known_elision(self) -> bool | None:
        """A term has no words, so it must be told what they say and its spelling does not."""
        name = self.french or self.draft
        if self.elides is not None or name not in self.words:
            return self.elides
        by_words = elides(name, self.words[name])
        return None if by_words == elides(name) else by_words

    def origin_of(self, french: str) -> Origin:
        """What approving `french` would count as. A name that was found is never coined."""
        if french.casefold() == self.name.casefold():
            return Origin.KEPT
        if any(fold(french) == fold(attestation.french) for attestation in self.found):
            return Origin.FOUND
        return Origin.IMPORTED if french == self.imported.get("french") else Origin.COINED


def field_name(field: str) -> str:
    """What messages call a field of an entry."""
    return _FIELD_NAMES.get(field, field)


def ideas_text(ideas: Iterable[Idea]) -> str:
    """As a cast's column and `project edit --ideas` take them."""
    return ", ".join(f"{idea.role}:{idea.text}" for idea in ideas)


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
        ideas=term.ideas,
        tone=term.tone,
        kind=term.kind,
        rejected=term.rejected,
        do_not_translate=term.do_not_translate,
    )
