"""Words as rows of small numbers, and what can be looked up from their letters alone."""

import unicodedata
from collections.abc import Callable, Sequence

import numpy as np

from blendgen.arrays import Array
from blendgen.text import fold

WIDTH = 24
"""The most letters in a row. Shorter words are padded with 0; a to z are 1 to 26."""
PLACES = np.arange(WIDTH)
IS_VOWEL = np.array([chr(96 + code) in "aeiouy" for code in range(32)])

# Twelve letters of five bits fill a 64-bit key; longer beginnings are as good as unique.
_KEY_LETTERS = 12
_SHIFTS = np.arange(5 * (_KEY_LETTERS - 1), -1, -5, dtype=np.int64)
_HASH_FACTORS = np.cumprod(np.full(WIDTH, 0x9E3779B97F4A7C15, dtype=np.uint64))


class _Table(dict[int, str]):
    """For `str.translate`: works each character out when it is first met."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, self._rule(chr(code)))


_PLAIN = _Table(lambda char: "".join(filter(str.isalpha, fold(char))))
_ACCENTED = _Table(lambda char: char if len(plain(char)) == 1 else plain(char))


def plain(text: str) -> str:
    """The letters a to z of a text: 'Œuf-2' -> 'oeuf'."""
    return text.translate(_PLAIN)


def accented(text: str) -> str:
    """As `plain`, letter for letter, but with the accents: 'Œuf-gelé' -> 'oeufgelé'."""
    return unicodedata.normalize("NFC", text.lower()).translate(_ACCENTED)


def encode(words: Sequence[str], width: int = WIDTH) -> Array:
    """Plain words as rows, cut off at `width`."""
    return np.array(words, dtype=f"S{width}").view(np.uint8).reshape(-1, width) & 31


def decode(rows: Array) -> list[str]:
    texts = np.where(rows > 0, rows + 96, 0).astype(np.uint8).view(f"S{WIDTH}")
    return texts.ravel().astype(str).tolist()


def lengths(rows: Array) -> Array:
    return np.count_nonzero(rows, axis=1)


def backwards(rows: Array) -> Array:
    """Each word spelt from its end."""
    places = lengths(rows)[:, None] - 1 - PLACES
    return np.where(places >= 0, np.take_along_axis(rows, places, axis=1), 0)


def shared_beginning(rows: Array, others: Array) -> Array:
    """How many first letters each row has in common with its counterpart."""
    return ((rows == others) & (rows > 0)).cumprod(axis=1).sum(axis=1)


def fingerprints(rows: Array) -> Array:
    """A 64-bit hash of each row, to look many words up at once."""
    return rows.astype(np.uint64) @ _HASH_FACTORS


def keys(rows: Array) -> Array:
    """A number for each row that sorts as its first letters do."""
    return rows[:, :_KEY_LETTERS].astype(np.int64) @ (1 << _SHIFTS)


class Index:
    """Finds the words that begin with given letters. Built on `backwards` rows, that end so."""

    def __init__(self, sorted_keys: Array, order: Array, familiarity: Array) -> None:
        self.keys, self.order = sorted_keys, order
        # Damped, since a reader thinks of a common word first, but not a thousand times sooner.
        self._mass = np.concatenate([[0], np.cumsum(np.exp(familiarity[order], dtype=float))])

    def ranges(self, rows: Array) -> tuple[Array, Array]:
        """Where in `order` the words lie that share the first 1, 2, … WIDTH letters of each row."""
        lowest = keys(rows)[:, None] >> _SHIFTS << _SHIFTS
        starts = np.searchsorted(self.keys, lowest)
        stops = np.searchsorted(self.keys, lowest + (1 << _SHIFTS))
        column = np.minimum(PLACES, _KEY_LETTERS - 1)
        return starts[:, column], stops[:, column]

    def rivals(self, rows: Array) -> Array:
        """The log weight of all the words that a reader may think of after 1, 2, … letters."""
        starts, stops = self.ranges(rows)
        return np.log1p(self._mass[stops] - self._mass[starts]).astype(np.float32)


class LetterModel:
    """How likely each letter is after the three before it, in the words of a lexicon."""

    def __init__(self, log_chances: Array) -> None:
        self._log_chances = log_chances.astype(np.float32).ravel()

    @staticmethod
    def contexts(rows: Array) -> Array:
        """Each run of four letters as a number in base 27; 0 stands before and after a word."""
        padded = np.zeros((len(rows), rows.shape[1] + 4), dtype=np.int32)
        padded[:, 3:-1] = rows
        runs = ((padded[:, :-3] * 27 + padded[:, 1:-2]) * 27 + padded[:, 2:-1]) * 27
        return runs + padded[:, 3:]

    def __call__(self, rows: Array) -> Array:
        """The log chance of each letter and of the word's end; 0 in the padding."""
        return self._log_chances[self.contexts(rows)]

    def ease(self, word: str) -> float:
        """The mean log chance of a word's letters."""
        return float(self(encode([plain(word)])).sum()) / (len(word) + 1)
