"""The roots and endings that a new name can share with its relatives' approved names."""

from collections.abc import Sequence
from itertools import combinations

from rapidfuzz.distance import Postfix, Prefix

from blendgen.lexicon.letters import WIDTH, accented, plain
from blendgen.lexicon.words import Trait, lexicon

MOST_RELATIVES = 8
_SHORTEST = 3


def family_roots(relatives: Sequence[str]) -> list[str]:
    """['Bulbizarre'] -> ['bulbe', 'bizarre']: what relatives share, else the words they show."""
    names = [name for name in map(accented, relatives[:MOST_RELATIVES]) if 4 < len(name) < WIDTH]
    roots = []
    for a, b in combinations(dict.fromkeys(names), 2):
        roots += [a[: Prefix.similarity(a, b)] + "-", "-" + a[len(a) - Postfix.similarity(a, b) :]]
    roots = [root for root in roots if len(root) > _SHORTEST]
    for name in names if not roots else ():
        half = (len(name) + 1) // 2
        roots += [_opening(name) or name[:half] + "-", _closing(name) or "-" + name[half - 1 :]]
    return list(dict.fromkeys(roots))


def _word(letters: str) -> str | None:
    french = lexicon("fr")
    words = (w for w in french.homographs(plain(letters)) if french.familiarity[w] >= 2.5)
    return next((french.texts[w] for w in words if not french.has(w, Trait.PHRASE)), None)


def _opening(name: str) -> str | None:
    stems = (name[:cut] + e for cut in range(len(name) - 2, _SHORTEST, -1) for e in ("", "e"))
    return next(filter(None, map(_word, stems)), None)


def _closing(name: str) -> str | None:
    tails = (name[cut:] for cut in range(2, len(name) - _SHORTEST + 1))
    return next(filter(None, map(_word, tails)), None)
