"""The roots and endings that a new name can share with its relatives' approved names."""

from collections.abc import Sequence
from itertools import combinations

from rapidfuzz.distance import Postfix, Prefix

from blendgen.lexicon.letters import WIDTH, accented, plain
from blendgen.lexicon.ratings import Mark, french_ratings
from blendgen.lexicon.words import lexicon

MOST_RELATIVES = 8
_SHORTEST = 3


def family_roots(relatives: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """What relatives' names share, or else the words of each: as known, or as it shows them."""
    words = {accented(name): known for name, known in relatives[:MOST_RELATIVES]}
    roots = []
    for a, b in combinations(words, 2):
        roots += [a[: Prefix.similarity(a, b)] + "-", "-" + a[len(a) - Postfix.similarity(a, b) :]]
    roots = [root for root in roots if len(root) > _SHORTEST]
    for name, known in words.items() if not roots else ():
        roots += known or _shown(name)
    return [root for root in dict.fromkeys(roots) if 1 < len(plain(root)) < WIDTH]


def _shown(name: str) -> list[str]:
    half = (len(name) + 1) // 2
    ends = [_opening(name) or name[:half] + "-", _closing(name) or "-" + name[half - 1 :]]
    return ends if len(name) > _SHORTEST + 1 else []


def _word(letters: str) -> str | None:
    french, ratings = lexicon("fr"), french_ratings()
    words = french.homographs(plain(letters))
    fit = (w for w in words if ratings.known[w] >= 2 and ratings.marks[w] < Mark.ETHNIC)
    return next((french.texts[word] for word in fit), None)


def _opening(name: str) -> str | None:
    stems = (name[:cut] + e for cut in range(len(name) - 2, _SHORTEST, -1) for e in ("", "e"))
    return next(filter(None, map(_word, stems)), None)


def _closing(name: str) -> str | None:
    tails = (name[cut:] for cut in range(2, len(name) - _SHORTEST + 1))
    return next(filter(None, map(_word, tails)), None)
