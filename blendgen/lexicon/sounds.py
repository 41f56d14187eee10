"""How a language's letters are pronounced, and how alike its sounds are.

A word's sound is kept letter by letter, so that any cut of its spelling is a cut of its sound.
Each letter has a *value*: no phone, one, or two (the x of "taxi"). A group of letters that makes
one phone gives it to its first letter: in "chat", c is /ʃ/, h is silent, a is /a/, t is silent.
"""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from blendgen import arrays
from blendgen.arrays import Array
from blendgen.lexicon.letters import WIDTH

ALPHABET = " abcdefghijklmnopqrstuvwxyzàâçèéêëîïôùûü"
REACH = 5
"""How many letters on each side the reader looks at."""
_CODES = np.full(257, ALPHABET.index("e"))
"""By code point. Letters with foreign accents are rare enough to be read as e."""
_CODES[list(map(ord, ALPHABET))] = range(len(ALPHABET))
_OFFSETS = np.arange(-REACH, REACH + 1)
_ONES = np.ones(len(_OFFSETS), dtype=np.float32)
_BLOCK = 48
"""How many letters are read at a time, so that the layers' signals stay in the cache."""


def windows(spellings: Sequence[str]) -> Array:
    """For each letter of each word, its neighbours as rows of the reader's first layer."""
    gap = " " * REACH
    points = np.frombuffer((gap + gap.join(spellings) + gap).encode("utf-32-le"), dtype=np.uint32)
    codes = _CODES.take(points, mode="clip")
    around: Array = codes[np.flatnonzero(codes)[:, None] + _OFFSETS]
    return around + (_OFFSETS + REACH) * len(ALPHABET)


class Sounds:
    """A language's phones, and a reader for words that no dictionary has."""

    def __init__(self, pack: dict[str, Array]) -> None:
        self.phones = arrays.to_strings(pack["phones"])
        """IPA symbols; phone 0 is silence."""
        self.values: Array = pack["values"]
        """The two phones of each letter value; value 0 is silence."""
        self.value_ipa = [self.phones[a] + self.phones[b] for a, b in self.values.tolist()]
        self.costs: Array = pack["costs"]
        """The cost of hearing one phone for another, from 0 (the same) to 1."""
        self.is_vowel: Array = pack["is_vowel"]
        self.is_stressed = np.array(["ˈ" in phone for phone in self.phones])
        self._layers = [pack[f"layer{depth}"].astype(np.float32) for depth in range(3)]
        self._biases = [pack[f"bias{depth}"].astype(np.float32) for depth in range(3)]

    def read(self, spellings: Sequence[str]) -> Array:
        """The letter values that a native reader would give to each `accented` spelling."""
        spellings = [spelling[:WIDTH] for spelling in spellings]
        rows = np.zeros((len(spellings), WIDTH), dtype=np.uint8)
        rows[np.arange(WIDTH) < np.array([len(s) for s in spellings])[:, None]] = self.read_on(
            spellings
        )
        return rows

    def read_on(self, spellings: Sequence[str]) -> Array:
        """As `read`, with the values of one spelling running on from those of the last."""
        around = windows(spellings)
        # Names that are read together share many stretches, and each is read once.
        keys = around @ len(ALPHABET) ** (_OFFSETS + REACH)
        _, distinct, places = np.unique(keys, return_index=True, return_inverse=True)
        around, values = around[distinct], np.empty(len(distinct), dtype=np.uint8)
        for start in range(0, len(distinct), _BLOCK):
            block = slice(start, start + _BLOCK)
            rows = self._layers[0].take(around[block].T, axis=0, mode="clip")
            # As a product, the sum is three times as fast.
            signal = (_ONES @ rows.reshape(len(_ONES), -1)).reshape(rows.shape[1:])
            for bias, layer in zip(self._biases, self._layers[1:], strict=False):
                signal += bias
                signal = arrays.rectify(signal) @ layer
            values[block] = (signal + self._biases[-1]).argmax(axis=1)
        return values[places]

    def spoken(self, values: Array) -> tuple[Array, Array]:
        """Rows of letter values as rows of phones, and the count of phones before each letter."""
        count, width = values.shape
        pairs = self.values.take(values, axis=0).reshape(count, 2 * width)
        heard = pairs > 0
        before = np.zeros((count, width + 1), dtype=np.int64)
        np.cumsum(np.add(heard[:, ::2], heard[:, 1::2], dtype=int), axis=1, out=before[:, 1:])
        phones = np.zeros_like(pairs)
        phones[np.arange(2 * width) < before[:, -1:]] = pairs[heard]
        return phones[:, :width].copy(), np.minimum(before, width)

    def vowels(self, phones: Array) -> Array:
        """Rows of phones without their consonants."""
        is_vowel, vowels = self.is_vowel.take(phones), np.zeros_like(phones)
        vowels[np.arange(phones.shape[1]) < is_vowel.sum(axis=1)[:, None]] = phones[is_vowel]
        return vowels

    def ipa(self, values: Iterable[int]) -> str:
        """One word's letter values in IPA."""
        return "".join(map(self.value_ipa.__getitem__, values))


@cache
def sounds(language: str) -> Sounds:
    return Sounds(arrays.load(arrays.PACKS / f"{language}-sounds.npz"))
