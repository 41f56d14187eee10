"""One word put in place of a like-sounding stretch of another: bulbe in balbutie, Bulbutie."""

from bisect import bisect_right
from collections.abc import Iterator

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.coining.words import Words, phone_likeness
from blendgen.engine.derivation import Derivation
from blendgen.lang.fr.setting import set_into
from blendgen.lexicon.letters import accented
from blendgen.lexicon.words import Trait
from blendgen.text import capitalised

_GUESTS, _HOSTS, _KEPT = 80, 300, 30
_REACH = 10
"""A guest lies within so many of its host's first phones."""


def insertions(words: Words, worth: Array, is_wanted: Array) -> Iterator[Derivation]:
    likeness, is_vowel = phone_likeness("fr"), words.lexicon.sounds.is_vowel
    # A swap keeps a vowel for a vowel, or the host's rhythm is lost.
    likeness = np.where(is_vowel[:, None] == is_vowel, likeness, -9)
    likeness[:, 0] = -9
    plain_word = ~words.has(Trait.PHRASE | Trait.PREFIX | Trait.SUFFIX)
    found, promises = [], []
    for size in (3, 4, 5):
        guests = np.flatnonzero((plain_word & (words.phone_counts == size))[:_GUESTS])
        hosts = np.flatnonzero((plain_word & (words.phone_counts >= size + 3))[:_HOSTS])
        phones, starts = words.phones[hosts, :_REACH], _REACH - size + 1
        alike = np.zeros((len(guests), len(hosts), starts), dtype=np.float32)
        for place in range(size):
            alike += likeness[words.phones[guests, place]].take(phones[:, place:][:, :starts], 1)
        cells = np.flatnonzero(alike >= size - 1.2)
        guest, host, start = np.unravel_index(cells, alike.shape)
        host, guest = hosts[host], guests[guest]
        kept = is_wanted[host] | is_wanted[guest]
        found.append(np.stack([host, guest, start], axis=1)[kept])
        promises.append((worth[host] + worth[guest] + alike.take(cells))[kept])
    for host, guest, start in np.concatenate(found)[best(np.concatenate(promises), _KEPT)].tolist():
        yield from _insert(words, host, guest, start)


def _insert(words: Words, host: int, guest: int, start: int) -> Iterator[Derivation]:
    outer, inner = accented(words.texts[host]), accented(words.texts[guest])
    size = int(words.phone_counts[guest])
    before = words.phones_before[host, : len(outer) + 1].tolist()
    opening, closing = (bisect_right(before, phone) - 1 for phone in (start, start + size))
    name = set_into(outer[:opening], inner, words.values[guest], outer[closing:])
    if words.stems[host] != words.stems[guest] and name != outer:
        yield Derivation(capitalised(name), (host, guest) if opening else (guest, host))
