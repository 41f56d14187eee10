"""The frozen values that the stages hand on and the public API returns.

`dataclasses.asdict` of any of them is its JSON form.
"""

from dataclasses import dataclass
from enum import StrEnum


class Device(StrEnum):
    """The kind of wordplay that makes a name."""

    OVERLAP = "overlap"
    SOUND_OVERLAP = "sound overlap"
    SPLICE = "splice"
    INSERTION = "insertion"
    SOUND_SWAP = "sound swap"
    COMPOUND = "compound"
    AFFIX = "affix"
    RESPELLING = "respelling"
    HOMOPHONE = "homophone"
    REVERSAL = "reversal"
    ANAGRAM = "anagram"
    ADAPTATION = "adaptation"
    PLAIN_WORD = "plain word"
    KEPT = "kept"
    PHRASE = "phrase"
    ALLITERATION = "alliteration"
    WORD_SWAP = "word swap"
    IDIOM = "idiom"
    SPOKEN_NAME = "spoken name"
    UNEXPLAINED = "unexplained"


class Kind(StrEnum):
    """What sort of thing a name names."""

    CREATURE = "creature"
    ITEM = "item"
    TITLE = "title"
    """A quest, a chapter, an achievement, a move."""
    PERSON = "person"
    PLACE = "place"
    """A town or a region, and also a shop or an inn."""


class Role(StrEnum):
    """What an idea says about the thing."""

    BODY = "body"
    """What it is: a crab, a lantern."""
    TRAIT = "trait"
    """What it is like, or what it does."""


class Severity(StrEnum):
    """How much a finding matters. A name with a severe one is never suggested."""

    NOTE = "note"
    WARNING = "warning"
    SEVERE = "severe"


class Maker(StrEnum):
    """Who coined a suggestion."""

    ENGINE = "engine"
    ADVISER = "adviser"
    """The user's own language model."""


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take an English name apart: Wimpod as ("wimp", "isopod")."""

    parts: tuple[str, ...]
    probability: float
    kind: str
    """"blend", "compound", "affix", "word", "homophone", "reversal", "anagram", "phrase" or,
    for the user's own parts, "given"."""
    groups: tuple[int, ...] = ()
    """In a phrase, how many parts make each of its words: (1, 2) for gold + (ammo + amulet)."""
    head: int = -1
    """Which of those words the others qualify: the last, or 0 in "Sword of Fire"."""
    echo: str = ""
    """The well-known English phrase or title that the name plays on."""
    changed: tuple[str, ...] = ()
    """The parts that were put into that phrase."""

    @property
    def head_parts(self) -> tuple[str, ...]:
        """The parts of the head word, in a name of several words."""
        if not self.groups:
            return self.parts[-1:] if self.kind == "compound" else ()
        start = sum(self.groups[: self.head])
        return self.parts[start : start + self.groups[self.head]]


@dataclass(frozen=True, slots=True)
class Idea:
    """Something that the French name should say, as an English word."""

    text: str
    role: Role
    weight: float = 1.0
    """From 0 to 1: how sure blendgen is of it."""


@dataclass(frozen=True, slots=True)
class Word:
    """A word of the palette, and how it was reached."""

    text: str
    weight: float
    """From 0 to 1, relative to the best word before any was pinned."""
    idea: str
    """The English word that it stands for; empty for a pinned word with no link."""
    sense: str
    """Its English meaning, in a word or two; empty if the packs have none."""
    route: str
    """The last kind of link followed: "thesaurus", "translation", "synonym", "pinned", …"""
    path: tuple[str, ...]
    """From the idea to the word itself: ("isopod", "crustacé", "cloporte")."""


@dataclass(frozen=True, slots=True)
class Span:
    """`name[start:end]` comes from `parts[part]`. Two spans overlap where words share letters."""

    part: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Finding:
    """Something to know about a name before choosing it."""

    kind: str
    """"rude", "pronunciation", "collision", "length", "letters" or "grammar"."""
    severity: Severity
    message: str

    @property
    def is_worth_flagging(self) -> bool:
        """In a list of names. Even a faint rude echo should be seen before a client sees it."""
        return self.severity != Severity.NOTE or self.kind == "rude"


@dataclass(frozen=True, slots=True)
class Reason:
    """One term of a candidate's score. The terms add up to the score."""

    name: str
    value: float


@dataclass(frozen=True, slots=True)
class Candidate:
    """A name, with its derivation."""

    name: str
    parts: tuple[str, ...]
    """The words that it is made from, whole."""
    score: float
    device: Device
    senses: tuple[str, ...]
    """The English meaning of each part."""
    spans: tuple[Span, ...]
    ipa: str
    reasons: tuple[Reason, ...]
    findings: tuple[Finding, ...] = ()
    variants: tuple[str, ...] = ()
    """Other cuts and spellings of the same words, best first."""
    plays_on: str = ""
    """The well-known French phrase, place or first name that it is made on."""
    maker: Maker = Maker.ENGINE


@dataclass(frozen=True, slots=True)
class Suggestions:
    """Everything that `suggest` found for a name, each list best first."""

    name: str
    readings: tuple[Reading, ...]
    convincing: bool
    """False when no reading is likely enough to trust: the user should give the parts."""
    words: tuple[Word, ...]
    candidates: tuple[Candidate, ...]
    ideas: tuple[Idea, ...] = ()
    """What the thing is, then its traits."""
    kind: Kind = Kind.CREATURE
    """As given, or as guessed."""
    cuts: tuple[Candidate, ...] = ()
    """The candidates' variants, explained, if they were asked for."""
    adviser_problem: str = ""
    """Why the list is the engine's own, though an adviser was asked."""


@dataclass(frozen=True, slots=True)
class Grammar:
    """What a sentence needs to know about a French name or noun."""

    gender: str
    """"m" or "f"."""
    elides: bool
    """Whether "le" becomes "l'" before it."""
    plural: str
