"""Words as rows of small numbers, and what can be looked up from their letters alone."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from blendgen.arrays import Array
from blendgen.text import fold

WIDTH = 24
"""The most letters in a row. Shorter words are padded with 0; a to z are 1 to 26."""
PLACES = np.arange(WIDTH)
IS_VOWEL = np.array([chr(96 + code) in "aeiouy" for code in range(32)])

# Twelve letters of five bits fill a 64-bit key; longer beginnings are as good as unique.
KEY_LETTERS = 12
_SHIFTS = np.arange(5 * (KEY_LETTERS - 1), -1, -5, dtype=np.int64)
_IS_WITHIN = np.tri(WIDTH + 1, WIDTH, -1, dtype=np.uint8)
_TURNED = (np.arange(WIDTH + 1)[:, None] - 1 - PLACES) % WIDTH
"""For each length, the places of a word's letters from its last, and then of its padding."""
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
    return text.lower() if text.isascii() and text.isalpha() else text.translate(_PLAIN)


def accented(text: str) -> str:
    """As `plain`, letter for letter, but with the accents: 'Œuf-gelé' -> 'oeufgelé'."""
    if text.isascii():
        return plain(text)
    return unicodedata.normalize("NFC", text.lower()).translate(_ACCENTED)


def encode(words: Sequence[str], width: int = WIDTH) -> Array:
    """Plain words as rows, cut off at `width`."""
    rows = np.array(words, dtype=f"S{width}").view(np.uint8).reshape(-1, width)
    rows &= 31
    return rows


def decode(rows: Array) -> list[str]:
    texts = np.where(rows > 0, rows + 96, 0).astype(np.uint8).view(f"S{WIDTH}")
    return texts.ravel().astype(str).tolist()


def as_bytes(rows: Array) -> Array:
    """Each row as one value, to compare or measure at once."""
    return np.ascontiguousarray(rows, dtype=np.uint8).view(f"S{rows.shape[1]}")[:, 0]


def lengths(rows: Array) -> Array:
    """Without the padding."""
    return np.strings.str_len(as_bytes(rows))


def cut_off(rows: Array, sizes: Array) -> Array:
    """Each row's first so many letters."""
    return rows * _IS_WITHIN.take(sizes, axis=0, mode="clip")


def at(table: Array, rows: Array, columns: Array) -> Array:
    """`table[rows, columns]`, three times as fast; no column may be negative."""
    return table.take(rows * table.shape[1] + columns)


def backwards(rows: Array) -> Array:
    """Each word spelt from its end."""
    return at(rows, np.arange(len(rows))[:, None], _TURNED.take(lengths(rows), axis=0))


def shared_beginning(rows: Array, others: Array) -> Array:
    """How many first letters each row has in common with its counterpart."""
    return ((rows == others) & (rows > 0)).cumprod(axis=1).sum(axis=1)


def fingerprints(rows: Array) -> Array:
    """A 64-bit hash of each row, to look many words up at once."""
    return rows.astype(np.uint64).dot(_HASH_FACTORS)


def keys(rows: Array) -> Array:
    """A number for each row that sorts as its first letters do."""
    return rows[:, :KEY_LETTERS].astype(np.int64) @ (1 << _SHIFTS)


class Index:
    """Finds the words that begin with given letters. Built on `backwards` rows, that end so."""

    def __init__(self, sorted_keys: Array, order: Array, familiarity: Array) -> None:
        self.keys, self.order, self._familiarity = sorted_keys, order, familiarity

    @cached_property
    def mass(self) -> Array:
        """The weight of the words before each place in `order`."""
        # Damped, since a reader thinks of a common word first, but not a thousand times sooner.
        return np.append(0, np.exp(self._familiarity[self.order], dtype=float).cumsum())

    def ranges(self, rows: Array, depths: Array | int) -> tuple[Array, Array]:
        """Where in `order` the words lie that share so many first letters with each row.

        The last axis of `depths` goes with the rows.
        """
        shifts = _SHIFTS[np.minimum(depths, KEY_LETTERS) - 1]
        lowest = keys(rows) >> shifts << shifts
        return self.keys.searchsorted(lowest), self.keys.searchsorted(lowest + (1 << shifts))

    def rivals(self, rows: Array, depths: Array) -> Array:
        """The log weight of all the words that a reader may think of after so many letters."""
        starts, stops = self.ranges(rows, depths)
        return np.log1p(self.mass[stops] - self.mass[starts]).astype(np.float32)


class LetterModel:
    """How likely each letter is after the three before it, in the words of a lexicon."""

    def __init__(self, log_chances: Array) -> None:
        self._log_chances = log_chances.ravel()

    @staticmethod
    def contexts(rows: Array) -> Array:
        """Each run of four letters as a number in base 27; 0 stands before and after a word."""
        count, width = len(rows), rows.shape[1] + 4
        line = np.zeros(count * width + 3, dtype=np.int32)
        line[3:].reshape(count, width)[:, :-4] = rows
        twos = line[:-1] * 27 + line[1:]
        return (twos[:-2] * 27**2 + twos[2:]).reshape(count, width)[:, :-3]

    def __call__(self, rows: Array) -> Array:
        """The log chance of each letter and of the word's end; 0 in the padding."""
        return self._log_chances.take(self.contexts(rows)).astype(np.float32)

    def ease(self, word: str) -> float:
        """The mean log chance of a word's letters."""
        return float(self(encode([plain(word)])).sum()) / (len(word) + 1)
