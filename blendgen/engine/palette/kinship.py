"""The roots and endings that a new name can share with its relatives' approved names."""

from collections.abc import Sequence
from itertools import combinations

from rapidfuzz.distance import Postfix, Prefix

from blendgen.engine.request import MOST_RELATIVES
from blendgen.lexicon.letters import WIDTH, accented, plain

_SHORTEST = 4


def family_roots(relatives: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """The four letters or more that relatives' names share at an end, or else their words."""
    words = {accented(name): known for name, known in relatives[:MOST_RELATIVES]}
    shared = []
    for a, b in combinations(words, 2):
        shared += [a[: Prefix.similarity(a, b)] + "-", "-" + a[len(a) - Postfix.similarity(a, b) :]]
    roots = [root for root in shared if len(root) > _SHORTEST]
    roots = roots or [word for known in words.values() for word in known]
    return [root for root in dict.fromkeys(roots) if 1 < len(plain(root)) < WIDTH]
