"""What a caller asks for, checked against the limits."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from blendgen.errors import InputError
from blendgen.text import fold, printable_line
from blendgen.values import Idea, Kind

LONGEST_NAME = 100
LONGEST_DESCRIPTION = 5000
LONGEST_WORD = 24
MOST_WORDS = 200
MOST_PARTS = 12
MOST_RELATIVES = 8
"""No more are borrowed from, since each may have to be read."""
MOST_CANDIDATES = 1000
SHORTEST_LIMIT = 3
TONES = {"cute": -1, "imposing": 1}
"""Each with its sign in the French ratings."""

Family = tuple[tuple[str, tuple[str, ...]], ...]
"""Each relative's name, and its words if they are known."""


@dataclass(frozen=True)
class Request:
    """A name, its description, and the fields of `Steering`, which documents them."""

    name: str
    """Empty for a brief."""
    about: str = ""
    kind: str = ""
    parts: tuple[str, ...] = ()
    ideas: tuple[Idea | str, ...] = ()
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    family: Family = ()
    tone: str = ""
    lexicon: tuple[tuple[str, str], ...] = ()
    ending: str = ""
    max_length: int | None = None
    letters: str = ""

    def __post_init__(self) -> None:
        if self.name or not (fold(self.about) or self.ideas):
            check_name(self.name)
        if self.kind and self.kind not in tuple(Kind):
            raise InputError(f"there is no kind {self.kind!r}; the kinds are {', '.join(Kind)}")
        if len(self.about) > LONGEST_DESCRIPTION:
            raise InputError(f"the description is longer than {LONGEST_DESCRIPTION:,} characters")
        for words, most, what in (
            (self.parts, MOST_PARTS, "part"),
            ([i if isinstance(i, str) else i.text for i in self.ideas], MOST_PARTS, "idea"),
            (self.include, MOST_WORDS, "pinned word"),
            ((self.ending,) if self.ending else (), 1, "ending"),
        ):
            if len(words) > most:
                raise InputError(f"there are more than {most} {what}s")
            for word in words:
                check_word(word, what)
        for word in (*self.include, self.ending):
            if any(map(str.isdigit, word)):
                raise InputError(f"{word!r} has a digit; names are coined from letters")
        for idea in self.ideas:
            if isinstance(idea, Idea) and not 0 <= idea.weight <= 1:
                raise InputError(f"the weight of the idea {idea.text!r} is not from 0 to 1")
        check_length(self.max_length)
        if self.tone and self.tone not in TONES:
            raise InputError(f"there is no tone {self.tone!r}; the tones are 'cute' and 'imposing'")


def tidy(text: str) -> str:
    """One form for accents, single spaces, and no control characters."""
    return printable_line(unicodedata.normalize("NFC", text))


def listed(texts: Iterable[str] | str) -> tuple[str, ...]:
    """Tidy texts, without the empty ones. A lone string is one text, not a list of letters."""
    return tuple(filter(None, map(tidy, [texts] if isinstance(texts, str) else texts)))


def check_name(name: str, what: str = "name") -> None:
    if len(name) > LONGEST_NAME:
        raise InputError(f"the {what} is longer than {LONGEST_NAME} characters")
    if not name.strip():
        raise InputError(f"the {what} is empty")
    if foreign := next(filter(_is_foreign, name), None):
        raise InputError(f"the {what} has {foreign!r} in it; blendgen reads only Latin letters")
    if not fold(name):
        raise InputError(f"the {what} {name!r} has no letters")


def check_word(word: str, what: str) -> None:
    check_name(word, what)
    if fold(word).isdigit():
        raise InputError(f"the {what} {word!r} has no letters")
    if len(fold(word)) > LONGEST_WORD:
        raise InputError(f"the {what} {word!r} has more than {LONGEST_WORD} letters")


def check_length(limit: int | None) -> None:
    if limit is not None and limit < SHORTEST_LIMIT:
        raise InputError(f"the maximum length must be at least {SHORTEST_LIMIT}")


def check_count(count: int) -> None:
    if count < 0:
        raise InputError("the number of results cannot be negative")


@lru_cache(maxsize=1024)
def _is_foreign(char: str) -> bool:
    # Modifier letters are apostrophes and the like, as in Hawaiʻi.
    return char.isalpha() and not fold(char) and unicodedata.category(char) != "Lm"
