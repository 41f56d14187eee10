"""The French words that a name is made of: as it was suggested, or else as `rank` reads it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from rapidfuzz.distance import Prefix

import blendgen
from blendgen.errors import InputError
from blendgen.glossary.entries import Entry
from blendgen.text import fold
from blendgen.values import Candidate


def suggested_words(candidates: Iterable[Candidate]) -> dict[str, tuple[str, ...]]:
    """By name, for the candidates and their other cuts."""
    words: dict[str, tuple[str, ...]] = {}
    for candidate in candidates:
        words[candidate.name] = candidate.parts
        for cut in candidate.variants:
            words.setdefault(cut, _in_order_of(cut, candidate.parts))
    return words


def _in_order_of(cut: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """Another cut of the same words may open with another of them."""
    shared = [Prefix.similarity(fold(cut), fold(word)) for word in words]
    first = shared.index(max(shared)) if words else 0
    return (*words[first : first + 1], *words[:first], *words[first + 1 :])


def read_words(name: str, french: str, steering: Mapping[str, Any]) -> tuple[str, ...]:
    """Empty for a name that the engine cannot read, which is still the user's to keep."""
    try:
        return blendgen.rank(name, [french], **steering)[0].parts
    except InputError:
        return ()


def approved_words(entry: Entry) -> tuple[str, ...]:
    """A name from a file or an older project has none stored, so it is read against its entry."""
    if entry.french in entry.words:
        return entry.words[entry.french]
    return _read_once(entry.name, entry.french, tuple(entry.steering.items()))


@lru_cache(maxsize=4096)
def _read_once(name: str, french: str, steering: tuple[tuple[str, Any], ...]) -> tuple[str, ...]:
    return read_words(name, french, dict(steering))
