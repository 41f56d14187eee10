"""The pair search in plain Python: what `search` computes, without its speed."""

from collections.abc import Iterator, Sequence

from blendgen.arrays import Array
from blendgen.engine.coining.search import NEVER, Track


def search(tracks: Sequence[Track], affinity: Array, per_word: int, count: int) -> list[list[int]]:
    """The best ordered pairs, each as its score, its first word and its second.

    `affinity[a, b]` is the merit of putting two words together at all. Each word that has a row in
    it keeps its best `per_word` pairs with the words after it, or a few would fill the list.
    """
    anchors, words = affinity.shape
    kept = []
    for a in range(anchors):
        pairs = [
            [int(affinity[a, b]) + max(max(seams(track, x, y)) for track in tracks), x, y]
            for b in range(a + 1, words)
            for x, y in ((a, b), (b, a))
        ]
        kept += sorted(pairs, reverse=True)[:per_word]
    return sorted(kept, reverse=True)[:count]


def seams(track: Track, first: int, second: int) -> Iterator[int]:
    """The merit of each way to join two words: end to end, or by an overlap (ra·caill·ou)."""
    left, right = ([s for s in track.symbols[word].tolist() if s] for word in (first, second))
    heads, tails = track.heads[first].tolist(), track.tails[second].tolist()
    yield max(heads[: len(left)]) + max(tails[: len(right)])
    # Each word must keep a symbol of its own.
    for i in range(1, len(left)):
        for j in range(len(right) - 1):
            shared = 0
            for step, (a, b) in enumerate(zip(left[i:], right[j:-1], strict=False)):
                if track.likeness[a, b] == NEVER:
                    break
                shared += int(track.likeness[a, b])
                yield heads[i + step] + shared + tails[j]
