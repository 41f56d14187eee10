"""Reading: from an English name to the words that it may be made of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from blendgen.arrays import best, softmax
from blendgen.engine.network import network
from blendgen.engine.reading.description import Description
from blendgen.engine.reading.pairs import find_pairs
from blendgen.engine.reading.phrases import known_word, segment
from blendgen.engine.reading.wholes import whole_readings
from blendgen.lang.en.words import DIGITS, LINKING_WORDS, sound_key
from blendgen.lexicon.letters import WIDTH, plain
from blendgen.lexicon.ratings import english_ratings
from blendgen.lexicon.words import lexicon
from blendgen.text import fold
from blendgen.values import Reading

MOST_READINGS = 50
_CONVINCING = 0.2
"""Below this probability, the best reading of a train name is wrong four times in five."""
_SHORTEST_PHRASE = 10
_COMPOUND = 1.9
"""Users bring plain compounds, such as Sea Lion, far more often than the train blends have them."""


def spell_out(name: str) -> str:
    """The letters that reading works on: 'Gr8 Ape' -> 'grateape'."""
    # A number after a whole word is a version, not a sound.
    return re.sub(r"(?<=[a-z]{4})\d+$", "", fold(name)).translate(DIGITS)


def read(name: str, description: Description) -> tuple[Reading, ...]:
    """The readings, best first. Their probabilities leave room for one that was not found."""
    letters = spell_out(name)
    readings = _one_or_two_words(letters, description) if len(letters) < WIDTH else []
    if len(letters) >= _SHORTEST_PHRASE:
        phrases = list(_phrases(letters, description, readings[0].probability if readings else 0))
        readings = _mixed(readings, phrases)
    return tuple(filter(_is_decent, readings))[:MOST_READINGS]


def given(parts: Sequence[str]) -> tuple[Reading, ...]:
    return (Reading(tuple(part.strip().lower() for part in parts), 1.0, "given"),)


def is_convincing(readings: Sequence[Reading]) -> bool:
    return bool(readings) and readings[0].probability >= _CONVINCING


def share_of(readings: Sequence[Reading], kind: str) -> float:
    """How far the readings that were found are of this kind."""
    total = sum(reading.probability for reading in readings) + 0.05
    return sum(reading.probability for reading in readings if reading.kind == kind) / total


def _is_decent(reading: Reading) -> bool:
    """An unfit word is never found in a name, though the user may give it as the name or a part."""
    words = [word for word in map(lexicon("en").number, reading.parts) if word >= 0]
    return reading.kind == "word" or not english_ratings().is_unfit[words].any()


def _one_or_two_words(name: str, description: Description) -> list[Reading]:
    english = lexicon("en")
    pairs = find_pairs(name, description)
    # The last option, with its score of 0, is that none of these is right.
    scores = network("reading")(pairs.features) + _COMPOUND * pairs.compoundness()
    chances = softmax(np.append(scores, 0))[:-1]
    readings = []
    for row in best(chances, 2 * MOST_READINGS).tolist():
        words = pairs.firsts[row], pairs.seconds[row]
        parts = tuple(english.texts[word] for word in words if word >= 0)
        readings.append(Reading(parts, float(chances[row]), _kind(name, parts)))
    return _mixed(readings, list(whole_readings(name, description)))


def _kind(name: str, parts: Sequence[str]) -> str:
    joined = plain("".join(parts))
    if len(parts) == 1:
        sounds_alike = sound_key(joined)[0] == sound_key(name)[0]
        return "word" if joined == name else "homophone" if sounds_alike else "affix"
    if any(part != part.strip("-") for part in parts):
        return "affix"
    return "compound" if joined == name else "blend"


def _phrases(name: str, description: Description, rival: float) -> Iterator[Reading]:
    """The name as several words, each plain or itself a play. `probability` holds the odds."""
    tokens = segment(name)
    words = [word for word in tokens if word not in LINKING_WORDS]
    # English puts the head last, unless "of" follows it.
    head = sum(t not in LINKING_WORDS for t in tokens[: [*tokens, "of"].index("of")]) - 1
    options = [
        [Reading((word,), 0.9, "word")]
        if known_word(word) is not None
        else _one_or_two_words(word, description)[:3]
        for word in words
    ]
    if not all(options) or not words or words == [name]:
        return
    # A good reading as one word leaves little need for several.
    prior = (1 - rival) ** 2 * min(((len(name) - _SHORTEST_PHRASE + 0.6) / 2) ** 1.5, 6)
    for rank in range(max(map(len, options))):
        chosen = [found[min(rank, len(found) - 1)] for found in options]
        odds = prior * float(np.prod([reading.probability for reading in chosen])) ** 0.7
        parts = tuple(part for reading in chosen for part in reading.parts)
        groups = tuple(len(reading.parts) for reading in chosen)
        is_compound = len(parts) == 2 and "".join(parts) == name
        yield (
            Reading(parts, odds, "compound")
            if is_compound
            else Reading(parts, odds, "phrase", groups, head % len(words))
        )


def _mixed(readings: Iterable[Reading], rivals: Sequence[Reading]) -> list[Reading]:
    """Make room for rivals that have odds against the rest; merge readings of the same words."""
    total = 1 + sum(rival.probability for rival in rivals)
    merged: dict[frozenset[str], Reading] = {}
    for reading in sorted([*readings, *rivals], key=lambda reading: -reading.probability):
        key = frozenset(part.strip("-") for part in reading.parts)
        kept = merged.get(key) or replace(reading, probability=0)
        merged[key] = replace(kept, probability=kept.probability + reading.probability / total)
    return sorted(merged.values(), key=lambda reading: -reading.probability)
