"""The pairs of words that promise a good blend, found by the compiled search."""

from collections.abc import Sequence

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.coining.search import NEVER, Track, search
from blendgen.engine.coining.words import Words, phone_likeness
from blendgen.lexicon.letters import PLACES
from blendgen.lexicon.words import Trait

_POINTS = 50
"""The search counts in whole numbers: so many to one point of a score."""
# The search's rough stand-ins for the judge, in points of a score.
_LETTER_COST, _SHARED_LETTER, _SHARED_PHONE = 0.3, 0.7, 0.8
_PER_WORD = 50


def tracks(words: Words, stakes: Array, letter_cost: float = _LETTER_COST) -> Sequence[Track]:
    """The words by letters and by phones, with each cut's merit."""

    def track(symbols: Array, heads: Array, tails: Array, spread: Array, likeness: Array) -> Track:
        left = np.count_nonzero(symbols, axis=1)[:, None] - PLACES
        heads = stakes[:, None] * heads[:, 1:] - letter_cost * spread * (PLACES + 1)
        tails = stakes[:, None] * tails[:, :-1] - letter_cost * spread * left
        heads[words.has(Trait.SUFFIX)] = tails[words.has(Trait.PREFIX)] = -20
        merits = heads, tails, np.where(likeness > 0, likeness, NEVER / _POINTS)
        return Track(symbols, *((table * _POINTS).astype(np.int16) for table in merits))

    letters_per_phone = (words.sizes / words.phone_counts)[:, None]
    same_letter = np.eye(27) * (_SHARED_LETTER + letter_cost)
    near_phone = phone_likeness(words.lexicon.language) * (_SHARED_PHONE + letter_cost)
    return (
        track(words.rows, words.heads, words.tails, np.ones(1), same_letter),
        track(words.phones, words.sound_heads, words.sound_tails, letters_per_phone, near_phone),
    )


def promising_pairs(
    words: Words, stakes: Array, affinity: Array, longest: int, count: int, threads: int
) -> tuple[Array, Array]:
    """The firsts and seconds of the pairs that are worth cutting in every way."""
    letter_cost = _LETTER_COST * max(1, 1 + (10 - longest) / 2)
    merits = tracks(words, stakes, letter_cost)
    _, firsts, seconds = search(merits, affinity * _POINTS, _PER_WORD, count, threads).T
    return firsts, seconds
