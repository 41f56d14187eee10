"""The words that may stand behind some of a name's letters."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntFlag

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.columns import Columns
from blendgen.lexicon import letters
from blendgen.lexicon.words import SOUND_KEYS, Lexicon

_WORDS_PER_CUT = (14, 40, 40, 30, 20, 12)
"""How many words to try for a match of 1, 2, … letters; the last figure serves from there on."""


class Way(IntFlag):
    """How a word shows in a name."""

    OPENS = 1
    CLOSES = 2
    AROUND = OPENS | CLOSES
    BY_SOUND = 4
    TURNED = 8
    """Its end opens the name, or its beginning closes it: gorilla in Rillaboom."""


@dataclass(frozen=True)
class Pieces(Columns):
    """A row for each word and each way in which it shows."""

    words: Array
    covers: Array
    """Bit i is set if the word explains the name's letter i."""
    shares: Array
    """How much of the word shows, from 0 to 1."""
    ways: Array
    promise: Array
    """A rough score, good enough to choose what the model should look at."""


Match = tuple[Array, int, Array, Way]
"""Words, the letters that they cover, the share of each that shows, and how."""


def find_pieces(name: str, lexicon: Lexicon, standing: Array) -> Pieces:
    """`standing` says how likely each word of the lexicon is before the name is seen."""
    key, starts = SOUND_KEYS[lexicon.language](name)
    rows = []
    tracks = (name, list(range(len(name) + 1)), Way(0)), (key, [*starts, len(name)], Way.BY_SOUND)
    matches = [
        m for track in tracks for find in (_at_the_ends, _inside) for m in find(lexicon, *track)
    ]
    alike = lexicon.homophones(name, nearly=True)
    matches.append(
        (alike, _bits(0, len(name)), np.full(len(alike), 0.9), Way.AROUND | Way.BY_SOUND)
    )
    for words, cover, shares, way in matches:
        count = _WORDS_PER_CUT[min(cover.bit_count(), len(_WORDS_PER_CUT)) - 1]
        promise = standing[words] + 3 * shares + (shares == 1)
        kept = best(
            promise,
            count if way in (Way.OPENS, Way.CLOSES) else count // 3,
        )
        covers, ways = np.full(len(kept), cover), np.full(len(kept), int(way))
        promise = promise[kept] - bool(way & Way.BY_SOUND) - 2 * bool(way & Way.TURNED)
        rows.append((words[kept], covers, shares[kept], ways, promise))
    found = Pieces(*map(np.concatenate, zip(*rows, strict=True)))
    return _without_repeats(_with_hosts(found))


def _bits(start: int, stop: int) -> int:
    return (1 << stop) - (1 << start)


def _at_the_ends(lexicon: Lexicon, text: str, places: list[int], track: Way) -> Iterator[Match]:
    """Words that share letters with either end of `text`, the name or its sound key."""
    prefix = "sound_" if track else ""
    sizes = np.maximum(lexicon.pack[f"{prefix}lengths"], 1)
    for way, near, far, spelt in (
        (Way.OPENS, "beginnings", "endings", text),
        (Way.CLOSES, "endings", "beginnings", text[::-1]),
    ):
        index, other = lexicon.index(prefix + near), lexicon.index(prefix + far)
        depths = range(1, min(len(text), letters.WIDTH - 1) + 1)
        [firsts], [lasts] = index.ranges(letters.encode([spelt]))
        turned = other.ranges(letters.encode([spelt[:depth][::-1] for depth in depths] or [""]))
        for depth in depths:
            edge = places[depth] if way is Way.OPENS else places[-1 - depth]
            cover = _bits(0, edge) if way is Way.OPENS else _bits(edge, places[-1])
            first, last = firsts[depth - 1], lasts[depth - 1]
            # The words that share one more letter lie in the middle, and wait for the next depth.
            deeper = (firsts[depth], lasts[depth]) if depth < len(text) else (last, last)
            words = np.concatenate([index.order[first : deeper[0]], index.order[deeper[1] : last]])
            if cover and (depth > 1 or not track):
                yield words, cover, np.minimum(depth / sizes[words], 1), way | track
            if cover and depth >= 3:
                words = other.order[slice(*(ends[depth - 1, depth - 1] for ends in turned))]
                words = words[sizes[words] > depth]
                yield words, cover, depth / sizes[words], way | track | Way.TURNED


def _inside(lexicon: Lexicon, text: str, places: list[int], track: Way) -> Iterator[Match]:
    """Words, whole or nearly, that touch neither end: dork in adorkable, strike in Zebstrika."""
    prefix = "sound_" if track else ""
    index, sizes = lexicon.index(prefix + "beginnings"), lexicon.pack[f"{prefix}lengths"]
    starts = range(1, len(text) - 3)
    firsts, lasts = index.ranges(letters.encode([text[start:] for start in starts]))
    for row, start in enumerate(starts):
        for depth in range(3, min(len(text) - start, letters.WIDTH)):
            words = index.order[firsts[row, depth - 1] : lasts[row, depth - 1]]
            if len(words := words[(sizes[words] >= depth) & (sizes[words] <= depth + (depth > 3))]):
                yield (
                    words,
                    _bits(places[start], places[start + depth]),
                    depth / sizes[words],
                    track,
                )


def _with_hosts(found: Pieces) -> Pieces:
    """Add the words that show at both ends, and so may hold another: adorable in adorkable."""
    opening, closing = (np.flatnonzero(found.ways == way) for way in (Way.OPENS, Way.CLOSES))
    words, heads, tails = np.intersect1d(
        found.words[opening], found.words[closing], return_indices=True
    )
    heads, tails = opening[heads], closing[tails]
    shares = np.minimum(found.shares[heads] + found.shares[tails], 1)
    hosts = Pieces(
        words,
        found.covers[heads] | found.covers[tails],
        shares,
        np.full(len(words), Way.AROUND),
        found.promise[heads] + 3 * (shares - found.shares[heads]),
    )
    return found.joined(hosts[shares > 0.7])


def _without_repeats(found: Pieces) -> Pieces:
    """Keep a word's widest cover at each end; by letters, if the sound adds nothing."""
    kind = found.words * 16 + (found.ways & ~int(Way.BY_SOUND))
    order = np.lexsort((-found.promise, -np.bitwise_count(found.covers).astype(int), kind))
    kept = order[np.unique(kind[order], return_index=True)[1]]
    return found[kept]
