"""Telling printf's variable before a word, "%dcoins", from Drupal's named one, "%date"."""

import re
from typing import NamedTuple

from blendgen.lang.en.words import FUNCTION_WORDS

GLUED = re.compile(r"(?P<variable>%(?:ll?[du]|[sdiuf]))(?P<word>[^\W\d_]{2,})")
_EVERYDAY = 3.5
"""On the Zipf scale."""


class Glued(NamedTuple):
    variable: str
    is_sure: bool
    """False if the code reads as well as one name, as "%sword" does."""


def printf_before_word(code: str) -> Glued | None:
    if not (found := GLUED.fullmatch(code)):
        return None
    from blendgen.lexicon.languages import familiarity  # numpy is slow to import
    from blendgen.lexicon.words import lexicon

    def is_known(text: str, language: str = "en") -> bool:
        return familiarity(language, text) > 0 or lexicon(language).lemma(text) >= 0

    variable, word = found.groups()
    is_everyday = familiarity("en", word.removesuffix("s")) > _EVERYDAY
    # A number mostly comes before a plural, so "%date" is not "%d ate".
    fits = variable == "%s" or (word.endswith("s") and len(word) > 4)
    if word == "name" or is_known(code[1:]):  # %fname is a first name
        return Glued(variable, is_sure=False) if fits and is_everyday else None
    if len(word) == 2:
        return Glued(variable, is_sure=True) if word in FUNCTION_WORDS else None
    if word[0].isupper() or not word.isascii():
        return Glued(variable, is_sure=True)
    if is_everyday or is_known(word, "fr") or (len(word) > 3 and is_known(word)):
        return Glued(variable, is_sure=fits or variable.endswith("d"))
    return None
