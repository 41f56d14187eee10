"""Spelling without case, accents or punctuation, as names and words are compared."""

import re
import unicodedata

# NFKD leaves these alone, so they would vanish with the punctuation.
_UNDECOMPOSED = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ð": "d", "þ": "th", "ł": "l", "đ": "d", "ı": "i"}
)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_ALPHANUMERIC = re.compile("[^a-z0-9]")


def unaccented(text: str) -> str:
    """'Œil-de-Bœuf élevé' -> 'oeil-de-boeuf eleve'."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_UNDECOMPOSED)
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def fold(text: str) -> str:
    """Letters and digits only: 'Œil-de-Bœuf' -> 'oeildeboeuf'."""
    return _NOT_ALPHANUMERIC.sub("", unaccented(text))


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def one_line(text: str) -> str:
    return " ".join(text.split())


def printable_line(text: str) -> str:
    """On one line, with a space for any control character."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() else " " for char in text)
    return one_line(text)


def xml_safe(text: str) -> str:
    """Without the control characters that no XML file, and so no workbook, can hold."""
    return _NOT_IN_XML.sub("", text)


def in_case_of(model: str, word: str) -> str:
    """A changed word with the capitals that it had: ('MégaCheval', 'mégachevaux')."""
    if len(model) > 1 and model.isupper():
        return word.upper()
    kept = max(end for end in range(len(model) + 1) if word.startswith(model[:end].lower()))
    return model[:kept] + word[kept:] if kept or model.islower() else word.capitalize()


def split_words(text: str) -> tuple[str, ...]:
    """'wimp + isopod', 'wimp, isopod' or 'wimp isopod' -> ('wimp', 'isopod')."""
    pieces = re.split("[+,;|/]", text)
    return tuple(filter(None, map(str.strip, pieces)) if len(pieces) > 1 else text.split())
