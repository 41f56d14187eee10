"""Whether a name plays on words, says what it means, or is only what someone is called."""

from collections.abc import Container
from enum import StrEnum

from blendgen.api import split
from blendgen.errors import InputError
from blendgen.extraction.mentions import Key, key_of
from blendgen.extraction.puns import has_pun, twists_a_place
from blendgen.extraction.vocabulary import WORD, WordType, invented_words, type_of
from blendgen.values import Kind

_CLEAR = 0.15
"""People and places often have names that mean nothing, so their reading must be this likely."""


class Nature(StrEnum):
    WORDPLAY = "wordplay"
    PLAIN = "plain"
    """Ordinary words, to translate."""
    PROPER = "proper"
    """A name with no meaning to carry over."""


def nature_of(
    name: str, about: str, kind: str, cast: Container[Key], *, is_thing: bool
) -> tuple[Nature, float]:
    """With the chance of the best reading, by which the wordplay is ordered.

    `kind` may be a guess; `is_thing` says that it is known to be neither a person nor a place.
    """
    words = WORD.findall(name)
    # The play in "Snorkelk Egg" is Snorkelk's, and is translated there.
    coined = [w for w in invented_words(name) if len(words) == 1 or key_of(w) not in cast]
    chance = max((_chance(word, about) for word in coined), default=0)
    if coined and (is_thing or chance >= _CLEAR):
        return Nature.WORDPLAY, chance
    is_twisted = kind == Kind.PLACE and any(map(twists_a_place, coined))
    if is_twisted or has_pun(name, about, is_person=kind == Kind.PERSON):
        return Nature.WORDPLAY, _CLEAR
    types = set(map(type_of, words))
    is_proper = WordType.ORDINARY not in types or (WordType.PROPER in types and not is_thing)
    return Nature.PROPER if coined or is_proper else Nature.PLAIN, 0


def _chance(word: str, about: str) -> float:
    try:
        return max((r.probability for r in split(word, about, 1)), default=0)
    except InputError:  # letters that are not Latin
        return 0
