"""Names that a cast already uses, and those too close to them."""

from collections.abc import Sequence
from functools import lru_cache
from threading import Lock

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from blendgen.lang.fr.speech import Said, say, sound_key, sound_of
from blendgen.lang.fr.words import ARTICLE
from blendgen.text import fold
from blendgen.values import Finding, Severity

# The lengths from which a name may differ by one edit, then by two, and still be mistaken.
_SPELLING_STEPS = (5, 9)
_SOUND_STEPS = (6,)
_MOST_QUOTED = 3
_MOST_REMEMBERED = 100_000
_READ_AT_ONCE = 1_000

# A cast grows by one name between calls, so each name is read once, not each cast.
_keys: dict[str, tuple[str, str, int, int]] = {}
_keys_lock = Lock()


class Taken:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        spellings, sounds, letters, phonemes = zip(*_keys_of(names), strict=True)
        self._spellings = _Keys(spellings, letters, _SPELLING_STEPS)
        self._sounds = _Keys(sounds, phonemes, _SOUND_STEPS)

    def findings(self, names: Sequence[Said]) -> list[list[Finding]]:
        spelt = self._spellings.neighbours([fold(said.name) for said in names])
        heard = self._sounds.neighbours([_sound(said) for said in names])
        return [self._describe(*pair) for pair in zip(spelt, heard, strict=True)]

    def _describe(
        self, spelt: list[tuple[int, int]], heard: list[tuple[int, int]]
    ) -> list[Finding]:
        if spelt and spelt[0][0] == 0:
            message = f"Is already taken: “{self._names[spelt[0][1]]}”."
            return [Finding("collision", Severity.SEVERE, message)]
        relations: dict[str, str] = {}
        for relation, others in (
            ("Sounds the same as", [other for edits, other in heard if not edits]),
            ("Is spelt almost like", [other for _, other in spelt]),
            ("Sounds almost like", [other for _, other in heard]),
        ):
            for other in others:
                relations.setdefault(self._names[other], relation)
        return [
            Finding("collision", Severity.WARNING, f"{relation} the taken name “{name}”.")
            for name, relation in list(relations.items())[:_MOST_QUOTED]
        ]


@lru_cache(maxsize=4)
def taken_names(names: tuple[str, ...]) -> Taken:
    return Taken(names)


def _sound(said: Said) -> str:
    """Digits are said too: Roc2 is not Roc3. An article tells no two names apart."""
    start = said.edges[1] if ARTICLE.match(said.name) and said.words else 0
    return sound_key(sound_of(said.values[start:])) + "".join(filter(str.isdigit, said.name))


def _keys_of(names: Sequence[str]) -> list[tuple[str, str, int, int]]:
    """Each name's spelling and sound, then their signatures."""
    with _keys_lock:
        if len(_keys) > _MOST_REMEMBERED:
            _keys.clear()
        new = [name for name in names if name not in _keys]
        for start in range(0, len(new), _READ_AT_ONCE):
            for said in say(new[start : start + _READ_AT_ONCE]):
                spelling, sound = fold(said.name), _sound(said)
                _keys[said.name] = spelling, sound, _signature(spelling), _signature(sound)
        return [_keys[name] for name in names]


def _signature(key: str) -> int:
    """A bit for each of its characters. An edit sets one at most, and clears one at most."""
    return sum({1 << ord(char) % 32 for char in key})


class _Keys:
    def __init__(
        self, keys: Sequence[str], signatures: Sequence[int], steps: Sequence[int]
    ) -> None:
        self._keys, self._steps = np.array(keys, object), steps
        self._signatures = np.array(signatures, np.uint32)

    def neighbours(self, keys: Sequence[str]) -> list[list[tuple[int, int]]]:
        """For each key, those close to it, as (edits, position), the closest first."""
        most, own = len(self._steps), np.array([[_signature(key)] for key in keys], np.uint32)
        is_possible = np.bitwise_count(self._signatures & ~own) <= most
        is_possible &= np.bitwise_count(~self._signatures & own) <= most
        places = np.flatnonzero(is_possible.any(axis=0))
        others = self._keys[places]
        edits = cdist(keys, others, scorer=OSA.distance, score_cutoff=most, dtype=np.uint8)
        found: list[list[tuple[int, int]]] = [[] for _ in keys]
        for pair in np.flatnonzero(edits <= most).tolist():
            row, other = divmod(pair, len(others))
            length = max(len(keys[row]), len(others[other]))
            if keys[row] and edits[row, other] <= sum(length >= step for step in self._steps):
                found[row].append((int(edits[row, other]), int(places[other])))
        return [sorted(row) for row in found]
