"""The compiled pair search. `bench/speed/reference.py` says what it computes.

A first word meets all the second words at once, in one loop of SIMD lanes with no branch. For
that, they stand side by side in blocks, with a row for each place, and the blocks are stacked.
Words of like length share a block, so that little time goes on padding.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.kernel import kernel

NEVER = -8000
"""The merit of what must not happen. Real merits stay within a quarter of this."""
_LANES, _STACK = 32, 8
"""Words in a block; and blocks in a stack, so few that its rows stay in the nearest cache."""
_EMPTY = -(1 << 62)

_Tables = tuple[Array, ...]


class Track(NamedTuple):
    """The words as rows of letters or of phones, padded with 0, and the merit of each cut."""

    symbols: Array
    heads: Array
    """[word, i]: the merit of opening a name with the word, up to and with its symbol i."""
    tails: Array
    """[word, j]: the merit of closing a name with the word, from its symbol j."""
    likeness: Array
    """[symbol, symbol]: the merit of one symbol serving for both, or NEVER."""


def search(
    tracks: Sequence[Track], affinity: Array, per_word: int, count: int, threads: int = 1
) -> Array:
    """The best pairs, best first: a row for each, with its score, its first and its second word."""
    order = np.argsort(np.count_nonzero(tracks[0].symbols, axis=1))
    blocks = np.pad(order, (0, -len(order) % _LANES), "edge").reshape(-1, _LANES)
    stacks = np.array_split(blocks, -(-len(blocks) // _STACK))
    seams = [np.full((len(order), *stack.shape), NEVER, dtype=np.int16) for stack in stacks]
    for track in tracks:
        firsts, seconds = _lay_out(track, stacks)
        for stacked, found in zip(seconds, seams, strict=True):
            _share(partial(_raise_seams, firsts, stacked, found), len(order), threads)
    by_first = np.concatenate(seams, axis=1).reshape(len(order), -1)
    lanes = np.argsort(order).astype(np.uint32)
    # A pair is one number, score then first then second, so that comparing pairs is one step.
    kept = np.full((len(affinity), per_word), _EMPTY, dtype=np.int64)
    tables = by_first, by_first.T.copy(), lanes, affinity.astype(np.int16, copy=False)
    _share(partial(_keep_best, *tables, kept), len(kept), threads)
    pairs: Array = kept[kept > _EMPTY]
    found = pairs[best(pairs, count)]
    return np.stack([found >> 32, found >> 16 & 0xFFFF, found & 0xFFFF], axis=1)


def _share(work: Callable[[int, int], None], count: int, threads: int) -> None:
    """Give each thread a stretch of `count` rows."""
    if threads == 1:
        work(0, count)
        return
    bounds = [count * share // threads for share in range(threads + 1)]
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(work, bounds, bounds[1:]))


def _lay_out(track: Track, stacks: Sequence[Array]) -> tuple[_Tables, Iterator[_Tables]]:
    """The words' tables as first words, with a row each; and as second words, stacked."""
    symbols, sizes = track.symbols.astype(np.uint8), np.count_nonzero(track.symbols, axis=1)
    heads, tails = (
        np.where(symbols > 0, merits, NEVER).astype(np.int16)
        for merits in (track.heads, track.tails)
    )
    # A second word's last symbol is never shared, so no overlap runs on into the next block.
    shareable, likeness = symbols.copy(), track.likeness.astype(np.int16)
    shareable[np.arange(len(sizes)), sizes - 1], likeness[:, 0] = 0, NEVER

    def stacked(blocks: Array) -> _Tables:
        is_row = np.arange(symbols.shape[1]) < sizes[blocks].max(axis=1, keepdims=True)
        shared, merits = (t[blocks].transpose(0, 2, 1)[is_row].ravel() for t in (shareable, tails))
        return np.nonzero(is_row)[0], likeness.take(shared, axis=1), merits, tails[blocks].max(2)

    return (symbols, sizes, heads, heads.max(axis=1)), map(stacked, stacks)


def _raise_seams(firsts: _Tables, seconds: _Tables, seams: Array, start: int, stop: int) -> None:
    """Raise `seams[first, second's lane]` to the pair's best on one track, for some first words."""
    width, cells = firsts[0].shape[1], len(seconds[0]) * _LANES
    work = np.empty(2 * cells + (width + 1) * _LANES, np.int16)
    # From the start of a cache line, so that no vector lies across two.
    top, runs = np.split(work[-work.ctypes.data % 64 // 2 :], [cells])
    _sweep(firsts, seconds, seams, runs, top, start, stop)


@kernel
def _sweep(
    firsts: _Tables, seconds: _Tables, seams: Array, runs: Array, top: Array, start: int, stop: int
) -> None:
    symbols, sizes, heads, best_heads = firsts
    row_blocks, profiles, tails, best_tails = seconds
    for first in range(start, stop):
        size, blocks = sizes[first], seams[first]
        for cell in range(len(runs)):
            runs[cell] = NEVER
        for cell in range(len(top)):
            top[cell] = NEVER
        for place in range(1, size):
            # Sliding the window by one row keeps each diagonal of the alignment in one cell.
            window = runs[(size - place) * _LANES :]
            profile, head = profiles[symbols[first, place]], heads[first, place]
            for cell in range(len(top)):
                run = np.int16(max(window[cell], tails[cell]) + profile[cell])
                window[cell], top[cell] = run, max(top[cell], np.int16(run + head))
        for row in range(len(row_blocks)):
            block, found = blocks[row_blocks[row]], top[row * _LANES :]
            for lane in range(len(block)):
                block[lane] = max(block[lane], found[lane])
        head = best_heads[first]
        for row in range(len(blocks)):
            block, found = blocks[row], best_tails[row]
            for lane in range(len(block)):
                block[lane] = max(block[lane], np.int16(head + found[lane]))


@kernel
def _keep_best(
    by_first: Array,
    by_second: Array,
    lanes: Array,
    affinity: Array,
    kept: Array,
    start: int,
    stop: int,
) -> None:
    """Fill some rows of `kept`, each in rising order."""
    for anchor in range(start, stop):
        top, leading, following = kept[anchor], by_first[anchor], by_second[lanes[anchor]]
        for other in range(anchor + 1, len(lanes)):
            merit, seams = affinity[anchor, other], (leading[lanes[other]], following[other])
            if merit + max(seams[0], seams[1]) < top[0] >> 32:
                continue
            for pair in (
                np.int64(merit + seams[0]) << 32 | anchor << 16 | other,
                np.int64(merit + seams[1]) << 32 | other << 16 | anchor,
            ):
                if pair > top[0]:
                    # An insertion with no branch: the lesser pairs move down one place.
                    for place in range(len(top) - 1):
                        top[place] = max(top[place], min(top[place + 1], pair))
                    top[-1] = max(top[-1], pair)
