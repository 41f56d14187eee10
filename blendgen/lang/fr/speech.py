"""A name as a French reader sees it and says it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array
from blendgen.lexicon import letters
from blendgen.lexicon.words import lexicon

SCHWA = "ə"
VOWELS = frozenset("aeiouyøəãẽõ")
_NASALS = (("ɑ̃", "ã"), ("ɛ̃", "ẽ"), ("œ̃", "ẽ"), ("ɔ̃", "õ"))
_MID_VOWELS = str.maketrans("ɛɔœ", "eoø")
_WORD = re.compile(r"[^\W\d_]+")
_INNER_CAPITAL = re.compile(r"(?<=[a-zà-ÿ])(?=[A-ZÀ-Þ])")
_DOUBLED = re.compile(r"(.)(?=\1)")


class Said(NamedTuple):
    """A name, letter by letter."""

    name: str
    words: list[str]
    plain: str
    values: list[int]
    """The sound of each letter of `plain`."""
    edges: list[int]
    """The places in `plain` where words begin or end."""
    sound: str
    """In `phonemes`."""

    @property
    def ipa(self) -> str:
        """With the name's spaces."""
        ends = accumulate((len(letters.plain(word)) for word in self.name.split()), initial=0)
        return " ".join(filter(None, (ipa_of(self.values[a:b]) for a, b in pairwise(ends))))

    @property
    def spelling(self) -> str:
        """As `plain`, with the accents."""
        return letters.accented("".join(self.words))

    def sounds_before(self) -> list[int]:
        """For each letter, and for the end, how much of `sound` comes before it."""
        sounds = value_phonemes()
        return [0, *accumulate(len(sounds[value]) for value in self.values)]

    def letters_of(self, start: int, end: int) -> tuple[int, int]:
        """The letters that make `sound[start:end]`, with the silent ones that follow."""
        before = self.sounds_before()
        first = max(place for place, count in enumerate(before) if count <= start)
        return first, next((p - 1 for p, n in enumerate(before) if n > end), len(self.plain))


def phonemes(ipa: str) -> str:
    """One character a sound, without the contrasts that vary by region: 'kɔkɔ̃' -> 'kokõ'."""
    for nasal, single in _NASALS:
        ipa = ipa.replace(nasal, single)
    return ipa.translate(_MID_VOWELS)


def sound_key(sound: str) -> str:
    """What homophones share: their `phonemes` without schwas and doubled sounds."""
    return _DOUBLED.sub("", sound.replace(SCHWA, ""))


@cache
def value_phonemes() -> list[str]:
    return [phonemes(ipa) for ipa in lexicon("fr").sounds.value_ipa]


@cache
def merged_phones() -> Array:
    """For each phone, the first that is the same in `phonemes`."""
    merged = list(map(phonemes, lexicon("fr").sounds.phones))
    return np.array(list(map(merged.index, merged)), dtype=np.uint8)


def ending_starts(values: Array, ending: str) -> Array:
    """For each row of letter values, the letter from which it sounds as the ending does, or -1.

    Of an ending's two last consonants the first is enough: fixe has -ix, and so has magique.
    """
    french = lexicon("fr")
    # After a consonant, as it will be: alone, -ette or -ix may be read as a word.
    wanted = french.sounds.read([f"bal{letters.accented(ending)}"])[:, 3:]
    sound = merged_phones()[french.sounds.spoken(wanted)[0][0]]
    sound, starts = sound[sound > 0], np.full(len(values), -1)
    phones, before = french.sounds.spoken(values)
    backwards = letters.backwards(merged_phones()[phones])
    may_lose = len(sound) > 2 and not french.sounds.is_vowel[sound[-2:]].any()
    for size in range(max(len(sound) - may_lose, 1), len(sound) + 1):
        first = letters.lengths(phones) - size
        ends_so = (backwards[:, :size] == sound[:size][::-1]).all(axis=1) & (first >= 0)
        starts[ends_so] = (before <= first[:, None]).sum(axis=1)[ends_so] - 1
    return starts


def ipa_of(values: Sequence[int]) -> str:
    return lexicon("fr").sounds.ipa(values)


def sound_of(values: Sequence[int]) -> str:
    return "".join(map(value_phonemes().__getitem__, values))


def word_values(word: int) -> list[int]:
    french = lexicon("fr")
    return french.values[word, : french.lengths[word]].tolist()


def say(names: Sequence[str]) -> list[Said]:
    """Read names as the dictionary does where it has the word, else as a native reader would."""
    split = [written_words(name) for name in names]
    spoken = iter(lexicon("fr").pronounce_words(list(chain(*split))))
    found = []
    for name, words in zip(names, split, strict=True):
        plain, values, edges = "", list[int](), [0]
        for word in words:
            plain += letters.plain(word)
            values += next(spoken)
            edges.append(len(plain))
        found.append(Said(name, words, plain, values, edges, sound_of(values)))
    return found


def written_words(name: str) -> list[str]:
    """'MégaRoc-de-Fer' -> ['méga', 'roc', 'de', 'fer']."""
    name = unicodedata.normalize("NFC", name)
    if name.isalpha() and name[1:].islower():
        return [name.lower()]
    return _WORD.findall(_INNER_CAPITAL.sub(" ", name).lower())
