"""Plays on a whole name: a homophone, a word spelt backwards, an anagram."""

from collections.abc import Iterator

import numpy as np

from blendgen.language import letters
from blendgen.language.english import sound_key
from blendgen.language.lexicon import Trait, lexicon
from blendgen.reading.description import Description
from blendgen.values import Reading

# These plays are too few in the train files to learn from. Each figure is the odds, against all
# other readings, for a familiar word of six letters that the description does not suggest.
_ODDS = {"word": 0.3, "homophone": 0.25, "reversal": 1.0, "anagram": 0.01}


def whole_readings(name: str, description: Description) -> Iterator[Reading]:
    """Each reading's `probability` holds its odds."""
    english = lexicon("en")
    topic = english.meanings(description.words)
    itself = english.homographs(name)
    plays = {
        "word": list(itself),
        "homophone": _homophones(name),
        "reversal": list(english.homographs(name[::-1])),
        "anagram": english.anagrams(name),
    }
    for kind, words in plays.items():
        # An ordinary word is seldom meant as a disguise for another.
        for word in words if kind == "word" or not itself else ():
            odds = _ODDS[kind] * min(english.familiarity[word] / 3.5, 1) ** 3
            odds *= 1 if kind == "word" else min(2.5 ** (len(name) - 6), 4)
            closeness = (topic @ english.meanings(np.array([word]))[0]).max(initial=0)
            odds *= np.exp(6 * max(closeness - 0.3, 0))
            if not english.has(word, Trait.PREFIX | Trait.SUFFIX):
                yield Reading((english.texts[word],), float(odds), kind)


def _homophones(name: str) -> list[int]:
    english, key = lexicon("en"), sound_key(name)[0]
    index = english.index("sound_beginnings")
    [firsts], [lasts] = index.ranges(letters.encode([key]))
    words = index.order[firsts[-1] : lasts[-1]].tolist()
    return [word for word in words if sound_key(english.plain[word])[0] == key]
