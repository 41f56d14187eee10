"""The names of a text that comes with no glossary, and which of them to translate."""

import re
from collections.abc import Sequence

import blendgen
from blendgen.formats.markup import blanked
from blendgen.formats.nbest import Hypothesis
from blendgen.formats.terms import Term
from blendgen.mt.naming import is_english
from blendgen.mt.substitution import is_inside
from blendgen.text import fold

_CAPITALISED = re.compile(
    r"(?P<title>\b(?:Mr|Mrs|Ms|Dr)\.? )?\b(?P<name>[A-Z][a-z][A-Za-z]{3,30})\b"
    r"(?P<mark>[®™]|,? (?:Inc|Ltd|LLC|Corp)\b)?"
)
_READINGS = 20


def unknown_names(lines: Sequence[str], lists: Sequence[Sequence[Hypothesis]]) -> list[Term]:
    """The capitalised words that are neither English words nor well-known names.

    Renaming a brand or a person is worse than leaving a creature in English, so a name with no
    sign of being invented has itself as its draft.
    """
    found: dict[str, None] = {}
    real, mangled = set(), set()
    lower_case = {word for line in lines for word in re.findall(r"\b[a-z]+\b", blanked(line))}
    for line, hypotheses in zip(lines, lists, strict=True):
        for word in _CAPITALISED.finditer(blanked(line)):
            name = word["name"]
            # A sentence's first word has a capital anyway: it counts if the system was at a loss.
            if is_inside(word) or any(name in h.text for h in hypotheses):
                found[name] = None
            if word["title"] or word["mark"]:
                real.add(name)
            if fold(name).removesuffix("s") not in fold(hypotheses[0].text):
                mangled.add(name)
    return [
        Term(name, draft="" if name not in real and (name in mangled or _is_pun(name)) else name)
        for name in found
        if not (name.endswith("s") and name[:-1] in found)
        and name.lower() not in lower_case
        and not re.search(r"(.)\1\1", name.lower())  # Hmmmm
        and not any(map(_is_known, {name.lower(), name.lower().removesuffix("s")}))
    ]


def _is_known(word: str) -> bool:
    """A first name has no translation, but can be read as one word."""
    return is_english(word) or any(r.parts == (word,) for r in blendgen.split(word, n=_READINGS))


def _is_pun(name: str) -> bool:
    """Two whole words side by side are no sign: that is how brands and surnames are made."""
    found = blendgen.suggest(name, n=1)
    return found.convincing and found.readings[0].kind != "compound"
