"""How a language's letters are pronounced, and how alike its sounds are.

A word's sound is kept letter by letter, so that any cut of its spelling is a cut of its sound.
Each letter has a *value*: no phone, one, or two (the x of "taxi"). A group of letters that makes
one phone gives it to its first letter: in "chat", c is /ʃ/, h is silent, a is /a/, t is silent.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from blendgen import arrays
from blendgen.arrays import Array
from blendgen.lexicon.letters import WIDTH

ALPHABET = " abcdefghijklmnopqrstuvwxyzàâçèéêëîïôùûü"
REACH = 5
"""How many letters on each side the reader looks at."""
_CODES = {letter: code for code, letter in enumerate(ALPHABET)}


def windows(spellings: Sequence[str]) -> Array:
    """For each letter of each word, its neighbours as rows of the reader's first layer."""
    gap = " " * REACH
    # Letters with foreign accents are rare enough to be read as e.
    codes = np.array([_CODES.get(char, 5) for char in gap + gap.join(spellings) + gap])
    offsets = np.arange(-REACH, REACH + 1)
    around: Array = codes[np.flatnonzero(codes)[:, None] + offsets]
    return around + (offsets + REACH) * len(ALPHABET)


class Sounds:
    """A language's phones, and a reader for words that no dictionary has."""

    def __init__(self, pack: dict[str, Array]) -> None:
        self.phones = arrays.to_strings(pack["phones"])
        """IPA symbols; phone 0 is silence."""
        self.values: Array = pack["values"]
        """The two phones of each letter value; value 0 is silence."""
        self.costs: Array = pack["costs"]
        """The cost of hearing one phone for another, from 0 (the same) to 1."""
        self.is_vowel: Array = pack["is_vowel"]
        self.is_stressed = np.array(["ˈ" in phone for phone in self.phones])
        self._layers = [pack[f"layer{depth}"].astype(np.float32) for depth in range(3)]
        self._biases = [pack[f"bias{depth}"].astype(np.float32) for depth in range(3)]

    def read(self, spellings: Sequence[str]) -> Array:
        """The letter values that a native reader would give to each `accented` spelling."""
        spellings = [spelling[:WIDTH] for spelling in spellings]
        signal = np.zeros((sum(map(len, spellings)), 1), dtype=np.float32) + self._biases[0]
        for neighbours in windows(spellings).T:
            signal += self._layers[0][neighbours]
        for layer, bias in zip(self._layers[1:], self._biases[1:], strict=True):
            signal = np.maximum(signal, 0) @ layer + bias
        rows = np.zeros((len(spellings), WIDTH), dtype=np.uint8)
        rows[np.arange(WIDTH) < np.array([len(s) for s in spellings])[:, None]] = signal.argmax(1)
        return rows

    def spoken(self, values: Array) -> tuple[Array, Array]:
        """Rows of letter values as rows of phones, and the count of phones before each letter."""
        count, width = values.shape
        pairs = self.values[values].reshape(count, 2 * width)
        heard = pairs > 0
        counts = np.minimum(np.cumsum(heard, axis=1), width)
        phones = np.zeros((count, width), dtype=np.uint8)
        phones[np.nonzero(heard)[0], counts[heard] - 1] = pairs[heard]
        before = np.zeros((count, width + 1), dtype=np.int64)
        before[:, 1:] = counts[:, 1::2]
        return phones, before

    def ipa(self, values: Array) -> str:
        """One word's letter values in IPA."""
        return "".join(self.phones[phone] for phone in self.values[values].ravel().tolist())


@cache
def sounds(language: str) -> Sounds:
    return Sounds(arrays.load(arrays.PACKS / f"{language}-sounds.npz"))
