"""The compiled pair search. `bench/reference.py` says what it computes.

One word (the anchor) meets a block of partners at once, so that the inner loop runs over the
partners in SIMD lanes with no branch. The pairs in which the anchor comes second are the same
sum on the words spelt backwards, so each track is swept twice: as it is, and mirrored.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.kernel import kernel

_BLOCK = 64
_EMPTY = -(1 << 62)
NEVER = -8000
"""The merit of what must not happen. Real merits stay within a quarter of this."""


class Track(NamedTuple):
    """The words as rows of letters or of phones, padded with 0, and the merit of each cut."""

    symbols: Array
    heads: Array
    """[word, i]: the merit of opening a name with the word, up to and with its symbol i."""
    tails: Array
    """[word, j]: the merit of closing a name with the word, from its symbol j."""
    likeness: Array
    """[symbol, symbol]: the merit of one symbol serving for both, or NEVER. Symmetric."""


class Pair(NamedTuple):
    score: int
    first: int
    second: int


def search(
    tracks: Sequence[Track], affinity: Array, per_word: int, count: int, threads: int = 1
) -> list[Pair]:
    anchors = len(affinity)
    views = [_view(track, mirrored) for mirrored in (False, True) for track in tracks]
    symbols, heads, tails, likeness, limits = map(np.stack, zip(*views, strict=True))
    affinity = np.ascontiguousarray(affinity, dtype=np.int16)
    # A pair is one number, score then first then second, so that comparing pairs is one step.
    kept = np.full((anchors, per_word), _EMPTY, dtype=np.int64)

    def share(start: int) -> None:
        cells = symbols.shape[2] * _BLOCK
        shapes = (*likeness.shape[:2], cells), (len(views), cells), (2, 2 * cells), (2, _BLOCK)
        workspace = tuple(np.empty(shape, dtype=np.int16) for shape in shapes)
        _scan(symbols, heads, tails, likeness, limits, affinity, start, threads, kept, workspace)

    with ThreadPoolExecutor(max(threads - 1, 1)) as pool:
        others = [pool.submit(share, start) for start in range(1, threads)]
        share(0)
        for other in others:
            other.result()
    found = np.sort(kept[kept > _EMPTY])[::-1][:count]
    columns = found >> 32, found >> 16 & 0xFFFF, found & 0xFFFF
    return list(map(Pair, *(column.tolist() for column in columns)))


def _view(track: Track, mirrored: bool) -> tuple[Array, ...]:
    """A track's tables for `_scan`, with the bounds that it prunes by."""
    symbols, heads, tails = track.symbols, track.heads, track.tails
    sizes = np.count_nonzero(symbols, axis=1)
    places = np.arange(symbols.shape[1])
    if mirrored:
        turned = (sizes[:, None] - 1 - places) % len(places)
        symbols, heads, tails = (np.take_along_axis(t, turned, 1) for t in (symbols, tails, heads))
    heads, tails = (np.where(symbols > 0, t, NEVER).astype(np.int16) for t in (heads, tails))
    likeness = np.full((64, 64), NEVER, dtype=np.int16)
    likeness[1 : len(track.likeness), 1 : len(track.likeness)] = track.likeness[1:, 1:]
    most_shared = np.maximum(likeness.max(axis=1), 0)[symbols]
    ceilings = (heads + np.cumsum(most_shared, axis=1) - most_shared[:, :1]).max(axis=1)
    limits = np.stack([sizes, heads.max(axis=1), tails.max(axis=1), ceilings], axis=1)
    return symbols.astype(np.uint8), heads, tails, likeness, limits.astype(np.int64)


_SIZE, _BEST_HEAD, _BEST_TAIL, _CEILING = range(4)


@kernel
def _scan(
    symbols: Array,
    heads: Array,
    tails: Array,
    likeness: Array,
    limits: Array,
    affinity: Array,
    start: int,
    stride: int,
    kept: Array,
    workspace: tuple[Array, ...],
) -> None:
    """Fill the rows `start::stride` of `kept`, each in falling order."""
    profiles, block_tails, scratch, merits = workspace
    views, words = len(symbols), affinity.shape[1]
    for base in range(0, words, _BLOCK):
        width = min(_BLOCK, words - base)
        depth, best_tail = 0, NEVER
        for view in range(views):
            for lane in range(width):
                depth = max(depth, limits[view, base + lane, _SIZE] - 1)
                best_tail = max(best_tail, limits[view, base + lane, _BEST_TAIL])
        # The block is laid out by place, then partner. A partner's last symbol is never shared.
        for view in range(views):
            for cell in range(depth * _BLOCK):
                place, partner = cell // _BLOCK, min(base + cell % _BLOCK, words - 1)
                shareable = place < limits[view, partner, _SIZE] - 1
                scratch[0, cell] = symbols[view, partner, place] if shareable else 0
                block_tails[view, cell] = tails[view, partner, place]
            for symbol in range(likeness.shape[1]):
                if likeness[view, symbol, symbol] != NEVER:
                    for cell in range(depth * _BLOCK):
                        column = np.uint8(scratch[0, cell])
                        profiles[view, symbol, cell] = likeness[view, symbol, column]

        for anchor in range(start, min(len(kept), base + width - 1), stride):
            bound, ceiling = NEVER, NEVER
            for lane in range(width):
                bound = max(bound, affinity[anchor, base + lane])
            for view in range(views):
                ceiling = max(ceiling, limits[view, anchor, _CEILING])
            if bound + ceiling + best_tail < kept[anchor, -1] >> 32:
                continue

            for lane in range(_BLOCK):
                merits[0, lane] = merits[1, lane] = 3 * NEVER
            for view in range(views):
                out = merits[2 * view // views]
                cells = (limits[view, anchor, _SIZE], depth * _BLOCK)
                _sweep(
                    symbols[view, anchor],
                    heads[view, anchor],
                    profiles[view],
                    block_tails[view],
                    cells,
                    scratch,
                    out,
                )
                for lane in range(width):
                    joint = limits[view, anchor, _BEST_HEAD] + limits[view, base + lane, _BEST_TAIL]
                    out[lane] = max(out[lane], joint)

            for partner in range(max(base, anchor + 1), base + width):
                for order in range(2):
                    score = np.int64(affinity[anchor, partner]) + merits[order, partner - base]
                    pair = score << 32 | (
                        partner << 16 | anchor if order else anchor << 16 | partner
                    )
                    place = kept.shape[1] - 1
                    if pair > kept[anchor, place]:
                        while place and kept[anchor, place - 1] < pair:
                            kept[anchor, place] = kept[anchor, place - 1]
                            place -= 1
                        kept[anchor, place] = pair


@kernel
def _sweep(
    symbols: Array,
    heads: Array,
    profiles: Array,
    tails: Array,
    cells: tuple[int, int],
    scratch: Array,
    out: Array,
) -> None:
    """Raise `out` to the best overlap of one anchor with each partner of a block."""
    size, extent = cells
    runs, best = scratch[0], scratch[1]
    for cell in range(extent + size * _BLOCK):
        runs[cell] = NEVER
    for cell in range(extent):
        best[cell] = 3 * NEVER
    for place in range(1, size):
        # Sliding the window by one place keeps each diagonal of the alignment in one cell.
        window, profile, head = (
            runs[(size - place) * _BLOCK :],
            profiles[symbols[place]],
            heads[place],
        )
        for cell in range(extent):
            run = np.int16(max(window[cell], tails[cell]) + profile[cell])
            window[cell] = run
            best[cell] = max(best[cell], np.int16(run + head))
    for start in range(0, extent, _BLOCK):
        row = best[start:]
        for lane in range(_BLOCK):
            out[lane] = max(out[lane], row[lane])
