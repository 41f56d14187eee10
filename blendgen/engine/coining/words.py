"""The words to coin with, and how well a reader recognises each from a part of it."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from math import exp

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.kernel import kernel
from blendgen.lexicon import letters
from blendgen.lexicon.letters import KEY_LETTERS, PLACES, WIDTH, Index
from blendgen.lexicon.sounds import sounds
from blendgen.lexicon.words import Lexicon, Trait

_CUTS = np.arange(WIDTH + 1)
_NEAR = 0.15
"""The panphon cost below which one phone can pass for another."""


@cache
def phone_likeness(language: str) -> Array:
    """1 for the same phone, less for a near one, 0 for the rest."""
    costs = sounds(language).costs
    return np.maximum(1 - (costs / _NEAR) ** 2, 0).astype(np.float32)


class Words:
    """A row for each word. Tables of cuts have a column for each count of letters or phones."""

    def __init__(self, lexicon: Lexicon, texts: Sequence[str], numbers: Array) -> None:
        """`numbers` are the words' places in the lexicon; -1 for a word that it lacks."""
        self.lexicon, self.texts, self.numbers = lexicon, texts, numbers
        self.rows, self.values = lexicon.rows.take(numbers, 0), lexicon.values.take(numbers, 0)
        self.traits, self.familiarity = lexicon.traits[numbers], lexicon.familiarity[numbers]
        for row in np.flatnonzero(numbers < 0).tolist():
            text = texts[row]
            self.rows[row], self.values[row] = _unlisted(lexicon, text)
            self.traits[row] = Trait.SUFFIX * (text[0] == "-") | Trait.PREFIX * (text[-1] == "-")
            self.familiarity[row] = 3
        self.sizes = letters.lengths(self.rows)
        # A word of silent letters ("h") is given a sound, so that every word has a cut.
        self.values[letters.lengths(self.values) == 0, 0] = 1
        self.phones, self.phones_before = lexicon.sounds.spoken(self.values)
        self.phone_counts = letters.lengths(self.phones)
        self.stress = lexicon.sounds.is_stressed.take(self.phones).argmax(axis=1)
        self.vowels_before = _counts_before(lexicon.sounds.is_vowel.take(self.phones))

        self.head_rivals = _rivals(lexicon.index("beginnings"), self.rows)
        from_end = _rivals(lexicon.index("endings"), letters.backwards(self.rows))
        left = np.maximum(self.sizes[:, None] - _CUTS, 0)
        self.tail_rivals = letters.at(from_end, np.arange(len(self))[:, None], left)
        self.heads, self.tails, self.sound_heads, self.sound_tails = self._recognition()
        """From 0 to 1: how well the word is recognised from its letters before, or from, a cut;
        and the same with a column for each count of phones."""

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def places(self) -> dict[int, int]:
        """The row of each of the lexicon's words that is here."""
        return {number: row for row, number in enumerate(self.numbers.tolist())}

    @cached_property
    def stems(self) -> Array:
        """A number for each word. Those that begin alike are mostly one family: roche, rocher."""
        return letters.keys(self.rows * (PLACES < 4))

    @cached_property
    def tables(self) -> tuple[Array, Array, Array, Array]:
        """The symbols, their counts, the phones before each letter, and the recognition."""
        return (
            np.stack([self.rows, self.phones, self.values], axis=1),
            np.stack([self.sizes, self.phone_counts], axis=1),
            self.phones_before,
            np.stack([self.heads, self.tails, self.sound_heads, self.sound_tails], axis=1),
        )

    def has(self, trait: Trait) -> Array:
        return self.traits & int(trait) > 0

    def _recognition(self) -> Array:
        sizes, sounded = self.sizes, letters.lengths(self.values)
        # Silent last letters count for little, and an infinitive's ending for nothing.
        is_verb = self.has(Trait.VERB) & self.has(Trait.DULL)
        stems = np.where(is_verb, np.maximum(sizes - 2, 3), (2 * sounded + sizes) / 3)
        # Words that share nearly all the stem are its family, not its rivals.
        family = np.minimum(sizes, (stems.astype(int) - 1).clip(4, 6))
        own, of_family = self.familiarity + 0.5, self.head_rivals[np.arange(len(self)), family]
        doubts = (
            self.head_rivals - np.maximum(of_family, own)[:, None],
            self.tail_rivals - np.maximum(self.tail_rivals[:, 0], own)[:, None],
        )
        # A short word is recognised whole or not at all.
        wholes = np.minimum(0.08 * (sizes + self.phone_counts) + 0.3, 1)
        tables = np.zeros((4, len(self), WIDTH + 1), dtype=np.float32)
        _recognise(sizes, stems, wholes, doubts, self.phones_before, tables)
        return tables


@lru_cache(maxsize=256)
def _unlisted(lexicon: Lexicon, text: str) -> tuple[Array, Array]:
    """The letters and letter values of a word that the lexicon lacks, such as the usual endings."""
    values = lexicon.pronounce(text)[:WIDTH]
    return letters.encode([letters.plain(text)])[0], np.pad(values, (0, WIDTH - len(values)))


def _rivals(index: Index, rows: Array) -> Array:
    """As `Index.rivals`, with a column for each count of letters; before any, all are rivals."""
    masses = np.empty((len(rows), KEY_LETTERS))
    _narrow(index.keys, index.mass, letters.keys(rows), masses)
    rivals = np.log1p(masses).astype(np.float32).take(_CUTS - 1, axis=1, mode="clip")
    rivals[:, 0] += 2
    return rivals


def _counts_before(flags: Array) -> Array:
    counts = np.zeros((len(flags), WIDTH + 1), dtype=np.int64)
    np.cumsum(flags, axis=1, out=counts[:, 1:])
    return counts


@kernel
def _narrow(keys: Array, mass: Array, wanted: Array, masses: Array) -> None:
    """Each further letter is sought only among the words that share those before it."""
    for word, key in enumerate(wanted):
        start, stop = 0, len(keys)
        for depth in range(KEY_LETTERS):
            shift = 5 * (KEY_LETTERS - 1 - depth)
            for side in range(2):
                low, high = start, stop
                while low < high:
                    middle = (low + high) >> 1
                    if keys[middle] >> shift < (key >> shift) + side:
                        low = middle + 1
                    else:
                        high = middle
                start, stop = (start, low) if side else (low, stop)
            masses[word, depth] = mass[stop] - mass[start]


@kernel
def _recognise(
    sizes: Array,
    stems: Array,
    wholes: Array,
    doubts: tuple[Array, Array],
    phones_before: Array,
    tables: Array,
) -> None:
    heads, tails, sound_heads, sound_tails = tables[0], tables[1], tables[2], tables[3]
    for word in range(len(sizes)):
        size, stem, whole = sizes[word], stems[word], wholes[word]
        for cut in range(WIDTH + 1):
            head, tail = whole, 0.0
            if cut < size:
                head = _recognised(cut, min(stem, 2.5 + 0.5 * stem), doubts[0][word, cut])
            shown = stem - min(cut, size)
            if shown > 0:
                tail = _recognised(shown, min(stem, 3.5 + 0.55 * stem), doubts[1][word, cut])
            heads[word, cut] = min(head, whole)
            tails[word, cut] = min(tail, whole) if cut else whole
            # A tail heard from a phone on shows the letters from that phone's first.
            phone = phones_before[word, cut]
            sound_heads[word, phone], sound_tails[word, phone] = heads[word, cut], tails[word, cut]
        heard = sound_heads[word]
        for phone in range(WIDTH):
            heard[phone + 1] = max(heard[phone], heard[phone + 1])


@kernel
def _recognised(shown: float, needed: float, doubt: float) -> float:
    """Set by reading blends: drag(on) and (h)érisson do well; dr(agon) and (p)omme do not."""
    share: float = min(shown / needed, 1) ** 1.1
    return share * exp(-0.13 * max(doubt, 0)) * min(shown / 3.4, 1)
