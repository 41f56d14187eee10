"""The values that every cast and glossary is read into."""

import re
from dataclasses import dataclass

from blendgen.glossary.tables import Skipped

MAX_NAME = 1_000
MAX_TEXT = 5_000
YES_OR_NO = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "oui", "o", "vrai"), True),
    **dict.fromkeys(("no", "n", "false", "0", "non", "faux"), False),
}


@dataclass(frozen=True, slots=True)
class Term:
    """An English name, with whatever its file says of it."""

    name: str
    french: str = ""
    """Its settled translation. Empty if it has none, or only a draft."""
    draft: str = ""
    """A translation that its file marks as unapproved, fuzzy or in need of review."""
    id: str = ""
    about: str = ""
    parts: tuple[str, ...] = ()
    family: str = ""
    note: str = ""
    gender: str = ""
    """"m", "f", or empty if unknown."""
    plural: str = ""
    elides: bool | None = None
    row: int = 0
    """Where it stands in its file."""


@dataclass(frozen=True, slots=True)
class Cast:
    """The terms of a file, and an account of what was not read."""

    terms: tuple[Term, ...]
    skipped: tuple[Skipped, ...] = ()
    remarks: tuple[str, ...] = ()


def gender_code(text: str) -> str:
    """'Féminin' -> 'f'; empty for anything but a masculine or a feminine."""
    match = re.fullmatch(
        r"(?:n\.? ?)?(?:(m|masc|masculine?|le)|(f|f[eé]m|f[eé]minine?|la))\.?", text.lower()
    )
    return "" if not match else "m" if match[1] else "f"
