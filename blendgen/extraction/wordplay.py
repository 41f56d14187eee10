"""Whether a name plays on words, says what it means, or is only what someone is called."""

from collections.abc import Container
from enum import StrEnum

from blendgen.api import split
from blendgen.engine.reading.echoes import find_echo
from blendgen.engine.reading.written import Written
from blendgen.errors import InputError
from blendgen.extraction.mentions import Key, key_of
from blendgen.extraction.vocabulary import WORD, WordType, invented_words, type_of
from blendgen.lexicon.letters import plain
from blendgen.lexicon.words import lexicon

_CLEAR = 0.15
"""People and places often have names that mean nothing, so their reading must be this likely."""
_CLEAR_ECHO = 1.9
"""Two plain words often come near a phrase by chance, so this asks more than a reading does."""


class Nature(StrEnum):
    WORDPLAY = "wordplay"
    PLAIN = "plain"
    """Ordinary words, to translate."""
    PROPER = "proper"
    """A name with no meaning to carry over."""


def nature_of(
    name: str, about: str, cast: Container[Key], *, is_thing: bool
) -> tuple[Nature, float]:
    """With the chance of the best reading, by which the wordplay is ordered.

    `is_thing` says that it is known to be neither a person nor a place.
    """
    words = WORD.findall(name)
    # The play in "Snorkelk Egg" is Snorkelk's, and is translated there.
    coined = [w for w in invented_words(name) if len(words) == 1 or key_of(w) not in cast]
    if coined:
        chance = max(_chance(word, about) for word in coined)
        return (Nature.WORDPLAY, chance) if is_thing or chance >= _CLEAR else (Nature.PROPER, 0)
    if _sounds_like_its_description(words, about) or _twists_a_phrase(name):
        return Nature.WORDPLAY, _CLEAR
    types = set(map(type_of, words))
    is_proper = WordType.ORDINARY not in types or (WordType.PROPER in types and not is_thing)
    return Nature.PROPER if is_proper else Nature.PLAIN, 0


def _chance(word: str, about: str) -> float:
    try:
        return max((r.probability for r in split(word, about, 1)), default=0)
    except InputError:  # letters that are not Latin
        return 0


def _twists_a_phrase(name: str) -> bool:
    """As Rest in Pieces does."""
    echo = find_echo(Written.of(name))
    return bool(echo and echo.changed and echo.evidence >= _CLEAR_ECHO)


def _sounds_like_its_description(words: list[str], about: str) -> bool:
    """As a horse named Hoarse does."""
    english = lexicon("en")
    described = {plain(word) for word in WORD.findall(about) if len(word) > 3}
    described -= set(map(plain, words))
    return any(
        english.plain[other] in described
        for word in words
        if len(word) > 3 and described
        for other in english.homophones(plain(word)).tolist()
    )
