"""The signs of a pun in a name that does not read as a blend."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise

import numpy as np
from rapidfuzz.distance import Levenshtein

from blendgen.engine.reading.echoes import find_echo
from blendgen.engine.reading.wholes import resembling
from blendgen.engine.reading.written import Written
from blendgen.extraction.vocabulary import WORD
from blendgen.lang.en.words import sound_key
from blendgen.lexicon.languages import familiarity
from blendgen.lexicon.letters import WIDTH, plain
from blendgen.lexicon.sayings import proper_names, sayings
from blendgen.lexicon.words import Trait, lexicon

_EVERYDAY = 4.0
"""On the Zipf scale. Plain names are made of such words, and often come near a phrase by chance."""
_CLEAR_ECHO = 2.1
_CLOSE, _SAME = 0.65, 0.82
"""How alike two words are, from 0 to 1, if one calls the other to mind; or passes for it."""
_RHYME = 4


def has_pun(name: str, about: str, *, is_person: bool) -> bool:
    written = Written.of(name)
    return (
        _sounds_like_its_description(name, about)
        or _twists_a_saying(written)
        or _twists_a_pair(written.tokens)
        or _rhymes(written)
        or (is_person and _says_a_word(written))
    )


def twists_a_place(word: str) -> bool:
    """As Hoppenhagen does."""
    letters, places = plain(word), proper_names().places
    likenesses = (Levenshtein.normalized_similarity(letters, place) for place in places)
    return len(letters) > 6 and letters not in places and max(likenesses) >= _CLOSE


def _sounds_like_its_description(name: str, about: str) -> bool:
    """As a horse named Hoarse does."""
    english, words = lexicon("en"), set(map(plain, WORD.findall(name)))
    described = {plain(word) for word in WORD.findall(about) if len(word) > 3} - words
    return any(
        english.plain[other] in described
        for word in words
        if len(word) > 3 and described
        for other in english.homophones(word).tolist()
    )


def _twists_a_saying(written: Written) -> bool:
    """As Rest in Pieces does."""
    if not (echo := find_echo(written)) or not echo.changed:
        return False
    is_odd = any(not _is_everyday(written.tokens[place]) for place in echo.changed)
    return is_odd or echo.evidence >= _CLEAR_ECHO


def _twists_a_pair(tokens: Sequence[str]) -> bool:
    """As Bawling Ball does."""
    for first, second in pairwise(tokens):
        for word, gap in ((first, ("", second)), (second, (first, ""))):
            usual = _pairs().get(gap, ())
            is_new = word not in usual and word.removesuffix("s") not in usual
            is_odd = usual and is_new and not _is_everyday(word)
            if is_odd and any(_likeness(word, old) >= _CLOSE for old in usual):
                return True
    return False


@cache
def _pairs() -> dict[tuple[str, str], set[str]]:
    """The set phrases of two words: for one word and a gap, the words that fill the gap."""
    english, found = lexicon("en"), defaultdict(set)
    phrases = [
        english.texts[word] for word in np.flatnonzero(english.has(slice(None), Trait.PHRASE))
    ]
    for text in (*phrases, *sayings().texts):
        if len(words := text.lower().removeprefix("the ").removeprefix("a ").split()) == 2:
            found["", words[1]].add(words[0])
            found[words[0], ""].add(words[1])
    return dict(found)


def _rhymes(written: Written) -> bool:
    """As Spartan Tartan does."""
    keys = {sound_key(written.tokens[place])[0] for place in written.main}
    return any(
        one[-_RHYME:] == other[-_RHYME:] and not one.endswith(("ing", "ings", "ion", "ions"))
        for one, other in combinations(keys, 2)
    )


def _says_a_word(written: Written) -> bool:
    """As Barry Cuda does when said aloud, and Sir Rated, and General Ken Onade."""
    for tokens in (written.tokens, written.tokens[1:])[: 1 + bool(written.address)]:
        letters = "".join(tokens)
        if len(tokens) > 1 and len(letters) < WIDTH:
            longer = (w for w in resembling(letters) if len(w) > max(map(len, tokens)) + 1)
            if any(_likeness(letters, plain(word)) >= _SAME for word in longer):
                return True
    return False


def _is_everyday(word: str) -> bool:
    forms = {word, word.removesuffix("s"), word.removesuffix("es")}
    return any(familiarity("en", form) > _EVERYDAY for form in forms)


def _likeness(one: str, other: str) -> float:
    """To the eye or to the ear."""
    keys = sound_key(one)[0], sound_key(other)[0]
    return max(Levenshtein.normalized_similarity(*pair) for pair in ((one, other), keys))
