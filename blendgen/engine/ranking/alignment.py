"""Where each word shows in a name, by letters and by sound, whatever recipe made the name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from math import prod

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.coining.words import Words, phone_likeness
from blendgen.engine.derivation import Derivation, Standing
from blendgen.engine.kernel import kernel
from blendgen.lang.fr.speech import written_words
from blendgen.lang.fr.words import FUNCTION_WORDS
from blendgen.lexicon import letters
from blendgen.lexicon.letters import IS_VOWEL, WIDTH
from blendgen.lexicon.sounds import sounds
from blendgen.lexicon.words import Lexicon

_MATCH, _MISMATCH, _OTHER_VOWEL, _GAP = 2.0, -1.6, -0.8, -2.0
_AT_WORD_EDGE, _AT_BOTH_EDGES = 0.3, 1.1
"""A reader looks for a word from its edges, and first of all at the name's."""


@dataclass(frozen=True)
class Trace:
    """A row for each word of each name: `name[start:end]` shows `word[opening:closing]`."""

    start: Array
    end: Array
    opening: Array
    closing: Array
    marks: Array
    """For each of the name's symbols, from 0 to 1, how well it matches the word's."""

    @cached_property
    def matches(self) -> Array:
        return self.marks.sum(axis=1)

    def recognition(self, heads: Array, tails: Array, words: Array) -> Array:
        """From 0 to 1, by the tables of `Words`. What is changed inside the stretch counts too."""
        shown = heads[words, self.closing] * tails[words, self.opening] / tails[words, 0].clip(0.1)
        stretch = np.maximum(self.closing - self.opening, self.end - self.start)
        return np.minimum(shown, 1) * self.matches / np.maximum(stretch, 1)


class Spoken:
    """Texts as a reader sees and says them, a row for each."""

    def __init__(self, texts: Sequence[str], lexicon: Lexicon) -> None:
        self.tokens = list(map(written_words, texts))
        self.token_counts = np.fromiter(map(len, self.tokens), dtype=np.int64)
        self.spellings = [letters.plain("".join(tokens)) for tokens in self.tokens]
        self.rows = letters.encode(self.spellings, max([WIDTH, *map(len, self.spellings)]))
        self.sizes = letters.lengths(self.rows)
        self.values = np.zeros_like(self.rows)
        spoken = lexicon.pronounce_words(list(chain(*self.tokens)))
        self.values[self.rows > 0] = np.frombuffer(b"".join(spoken), dtype=np.uint8)
        self.phones, self.phones_before = lexicon.sounds.spoken(self.values)
        self.phone_counts = letters.lengths(self.phones)
        self.is_vowel = lexicon.sounds.is_vowel[self.phones]
        self.syllables = self.is_vowel.sum(axis=1)
        self.lemmas = lexicon.lemmas(self.rows[:, :WIDTH])


class Alignment(Spoken):
    """The plays of some names, with their words. A segment is one word of one play."""

    def __init__(
        self,
        derivations: Sequence[Derivation],
        words: Words,
        standing: Callable[[Derivation], Sequence[Standing]] = lambda derivation: (),
    ) -> None:
        super().__init__([each.play for each in derivations], words.lexicon)
        self.derivations, self.table = derivations, words
        self.names = [each.name for each in derivations]
        self.counts = np.array([len(each.words) for each in derivations], dtype=np.int64)
        self.owners = np.repeat(np.arange(len(derivations)), self.counts)
        self.words = np.fromiter(chain(*(each.words for each in derivations)), dtype=np.int64)
        """For each segment, its name and its row of `table`."""
        self.seen, self.heard = traces(
            (self.rows[self.owners], self.phones[self.owners]),
            (words.rows[self.words], words.phones[self.words]),
            words.lexicon.language,
        )

        self.standing = list(map(standing, derivations))
        """For each name, the words of its frame."""
        pairs = [(row, each.word) for row, found in enumerate(self.standing) for each in found]
        self.standing_owners, self.standing_words = np.array(pairs, dtype=np.int64).reshape(-1, 2).T
        owners = np.r_[self.owners, self.standing_owners]
        order = np.argsort(owners, kind="stable")
        self.all_owners, self.all_words = (
            owners[order],
            np.r_[self.words, self.standing_words][order],
        )
        """As `owners` and `words`, for plays and frames together."""

    def __len__(self) -> int:
        return len(self.derivations)

    @cached_property
    def firsts(self) -> Array:
        """Each name's first segment."""
        return np.cumsum(self.counts) - self.counts

    @cached_property
    def recognition(self) -> tuple[Array, Array]:
        """How well a reader recognises each segment's word: by eye, and by ear."""
        table = self.table
        return (
            self.seen.recognition(table.heads, table.tails, self.words),
            self.heard.recognition(table.sound_heads, table.sound_tails, self.words),
        )

    @cached_property
    def covers(self) -> Array:
        """For each segment, the letters that it accounts for, by eye or by ear."""
        before = self.phones_before[self.owners]
        # A silent letter goes with the sound before it.
        phones = np.maximum(np.minimum(before[:, :-1], before[:, 1:] - 1), 0)
        by_ear = np.take_along_axis(self.heard.marks, phones, axis=1) > 0.5
        by_ear &= (self.heard.matches > 1.5)[:, None]
        return (by_ear | (self.seen.marks > 0)) & (self.rows[self.owners] > 0)

    @cached_property
    def spans(self) -> Array:
        """For each segment, its first and last covered letters; 0 and -1 if there are none."""
        covers = self.covers
        last = covers.shape[1] - 1 - covers[:, ::-1].argmax(axis=1)
        return np.c_[covers.argmax(axis=1), np.where(covers.any(axis=1), last, -1)]

    @cached_property
    def sharing(self) -> tuple[Array, Array]:
        """For each letter of each name, and for each phone, how many words have it."""
        return self.totals(self.seen.marks), self.totals(self.heard.marks)

    @cached_property
    def covered(self) -> Array:
        """For each name, the letters that some word accounts for."""
        return self.totals(self.covers) > 0

    @cached_property
    def main_tokens(self) -> list[list[str]]:
        """Each name's written words, less the articles and links of a name that has several."""
        return [
            each if len(each) == 1 else [t for t in each if t not in FUNCTION_WORDS]
            for each in self.tokens
        ]

    @cached_property
    def strays(self) -> Array:
        """For each name, how many letters of its main written words no word accounts for."""
        sizes = self.sizes.copy()
        for row in np.flatnonzero(self.token_counts > 1).tolist():
            sizes[row] = len(letters.plain("".join(self.main_tokens[row])))
        return np.maximum(sizes - self.covered.sum(axis=1), 0)

    def totals(self, by_segment: Array) -> Array:
        """For each name, the sum over its segments."""
        table = by_segment.reshape(len(by_segment), prod(by_segment.shape[1:]))
        sums = np.zeros((len(self), table.shape[1]))
        _add_up(np.ascontiguousarray(table, dtype=np.float32), self.owners, sums)
        return sums.reshape(len(self), *by_segment.shape[1:])

    def all_totals(self, by_word: Array) -> Array:
        """For each name, the sum over `all_words`."""
        return np.bincount(self.all_owners, by_word, len(self))


def traces(
    names: tuple[Array, Array], words: tuple[Array, Array], language: str
) -> tuple[Trace, Trace]:
    """Each row of `words` in its row of `names`, both given by letters and by phones."""

    def trace(name_rows: Array, word_rows: Array, merits: Array) -> Trace:
        ends = np.zeros((4, len(word_rows)), dtype=np.int64)
        marks = np.zeros(name_rows.shape, dtype=np.float32)
        scores = np.full((name_rows.shape[1] + 1, word_rows.shape[1] + 1), -99, dtype=np.float32)
        _align(name_rows, word_rows, merits, scores, np.empty_like(scores, np.int8), ends, marks)
        return Trace(*(*ends, marks))

    seen, heard = map(trace, names, words, (_letter_merits(), _phone_merits(language)))
    return seen, heard


@cache
def _letter_merits() -> Array:
    return _merits(np.eye(len(IS_VOWEL)), IS_VOWEL)


@cache
def _phone_merits(language: str) -> Array:
    return _merits(phone_likeness(language), sounds(language).is_vowel)


def _merits(likeness: Array, is_vowel: Array) -> Array:
    """For two symbols: how alike they are, and what aligning them earns."""
    unlike = np.where(is_vowel[:, None] & is_vowel, _OTHER_VOWEL, _MISMATCH)
    return np.stack([likeness, unlike + (_MATCH - unlike) * likeness]).astype(np.float32)


@kernel
def _add_up(rows: Array, owners: Array, sums: Array) -> None:
    for row, owner in enumerate(owners):
        for column in range(rows.shape[1]):
            sums[owner, column] += rows[row, column]


@kernel
def _length(row: Array) -> int:
    size = 0
    while size < len(row) and row[size]:
        size += 1
    return size


@kernel
def _align(
    names: Array,
    words: Array,
    merits: Array,
    scores: Array,
    moves: Array,
    ends: Array,
    marks: Array,
) -> None:
    """Smith and Waterman's local alignment of each name with its word."""
    for row in range(len(names)):
        name, word = names[row], words[row]
        size, word_size = _length(name), _length(word)
        top, i, j = 0.0, 0, 0
        for n in range(1, size + 1):
            for w in range(1, word_size + 1):
                merit = merits[1, name[n - 1], word[w - 1]]
                score = merit + (w == 1) * (_AT_BOTH_EDGES if n == 1 else _AT_WORD_EDGE)
                # Moves: 0 starts here, 1 pairs two symbols, 2 and 3 skip one of either.
                move = 0
                if scores[n - 1, w - 1] + merit > score:
                    score, move = scores[n - 1, w - 1] + merit, 1
                if scores[n - 1, w] + _GAP > score:
                    score, move = scores[n - 1, w] + _GAP, 2
                if scores[n, w - 1] + _GAP > score:
                    score, move = scores[n, w - 1] + _GAP, 3
                scores[n, w], moves[n, w] = score, move
                score += (w == word_size) * (_AT_BOTH_EDGES if n == size else _AT_WORD_EDGE)
                if score > top and merit > 0:
                    top, i, j = score, n, w
        ends[1, row], ends[3, row], move = i, j, 1
        while i and move:
            move = moves[i, j]
            if move < 2:
                marks[row, i - 1] = merits[0, name[i - 1], word[j - 1]]
            i, j = i - (move != 3), j - (move != 2)
        ends[0, row], ends[2, row] = i, j
