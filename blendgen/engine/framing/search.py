"""The compiled search for the words of templates that a theme word sounds like, whole or in part.

Words are laid against each other syllable by syllable, since a swap must keep the rhythm.
A merit is a sum over the host's sounds, so each sound has a row of merits, with a column for each
guest, and the kernel only adds rows.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.coining.words import phone_likeness
from blendgen.engine.columns import Columns
from blendgen.engine.kernel import kernel
from blendgen.lexicon.sounds import sounds
from blendgen.lexicon.templates import Tag, templates

WHOLE = -2
"""The offset of a guest that takes its host's place."""
_MOST_SYLLABLES = 6
_FIRST, _LAST, _VOWEL = range(3)
"""A beat: the first and last of the consonants before a vowel, and that vowel."""
_NEVER, _FAINTEST = -99.0, -2.2
_BEATS = np.arange(_MOST_SYLLABLES + 1)
# What each part of a word counts for. The ear goes by the rhyme first.
_RHYME, _CODA, _OTHER_VOWEL, _CONSONANTS, _OTHER_RHYTHM = 2.0, 1.4, 1.2, 0.8, 1.5
_OVERHANG, _INSIDE = 0.3, 0.4
_INFINITIVE = int(Tag.VERB)
"""A verb goes into another word as its stem."""


@dataclass(frozen=True)
class Placings(Columns):
    """A row for each guest in a slot. Its first vowel falls on the host's vowel `offset`."""

    guest: Array
    slot: Array
    offset: Array
    merit: Array
    """How like its host the guest sounds."""


def beats(phones: Array) -> tuple[Array, Array]:
    """Each word as beats, of which the last has no vowel; and its count of syllables."""
    is_vowel = sounds("fr").is_vowel[phones]
    places = np.minimum(np.cumsum(is_vowel, axis=1) - is_vowel, _MOST_SYLLABLES)
    table = np.zeros((len(phones), _MOST_SYLLABLES + 1, 3), dtype=np.uint8)
    is_consonant = (phones > 0) & ~is_vowel
    opens = is_consonant & ~np.pad(is_consonant, ((0, 0), (1, 0)))[:, :-1]
    closes = is_consonant & ~np.pad(is_consonant, ((0, 0), (0, 1)))[:, 1:]
    for field, marked in ((_FIRST, opens), (_LAST, closes), (_VOWEL, is_vowel)):
        table[np.nonzero(marked)[0], places[marked], field] = phones[marked]
    return table, np.minimum(is_vowel.sum(axis=1), _MOST_SYLLABLES)


@cache
def slots_by_host() -> Array:
    return np.argsort(templates().slots.host, kind="stable")


@cache
def host_sounds() -> tuple[Array, Array]:
    """The phones of the templates' hosts, and the count of phones before each letter."""
    return sounds("fr").spoken(templates().hosts)


class Guests:
    """Words to put into templates.

    A guest takes the place of a word that has one of its `tags`. With none, it is a mere stem.
    """

    def __init__(self, phones: Array, tags: Array) -> None:
        self._tags = tags.astype(np.int8)
        self._beats, self._sizes = beats(phones)
        # For each beat of the guests, each part of it, and each phone that a host may have there.
        own = self._beats.transpose(1, 2, 0)
        self._alike = np.ascontiguousarray(_likeness()[own].transpose(0, 1, 3, 2))
        self._tables = (*self._whole(), *self._inside())

    def placings(self, slots: Array, priors: Array, inside_priors: Array, each: int) -> Placings:
        """Each guest's best `each` placings by merit plus prior. `slots` are in hosts' order."""
        known, both = templates().slots, np.array([priors, inside_priors], dtype=np.float32)
        found = np.full((len(self._tags), each, 3), _NEVER, dtype=np.float32)
        hosts = *_host_beats(), known.host[slots], known.tag[slots]
        work = np.full((4, len(found)), _NEVER, np.float32), np.zeros((2, len(found)), np.int32)
        _search(*self._tables, self._tags, *hosts, both, *work, found)
        guests, kept = np.nonzero(found[:, :, 2] > _NEVER)
        rows, offsets = found[guests, kept, :2].T.astype(int)
        merits = found[guests, kept, 2] - both[(offsets != WHOLE).astype(int), rows]
        return Placings(guests, slots[rows], offsets, merits)

    def _beat_merits(self) -> Array:
        """From -1 to 0.5 for the vowel, and for the two consonants together."""
        merits = 0.75 * self._alike - 0.5
        merits[:, _VOWEL] *= 2
        is_bare = self._beats[:, :, _FIRST].T == 0
        for part in (_FIRST, _LAST):
            merits[:, part, 0][is_bare] = 0.075
        return merits

    def _whole(self) -> tuple[Array, Array]:
        """The merits of the host's beats, counted from its end; and of each size of host."""
        sizes, guests = self._sizes, np.arange(len(self._sizes))
        places = sizes - _BEATS[:, None]
        merits = self._beat_merits()[places, :, :, guests].transpose(0, 2, 3, 1)
        weights = np.tile([_CONSONANTS, _CONSONANTS, _OTHER_VOWEL], (len(_BEATS), 1))
        weights[0], weights[1, _VOWEL] = (_CODA, _CODA, 0), _RHYME
        merits *= weights[:, :, None, None] * (places >= 0)[:, None, None]
        can_swap = (abs(places) <= 1) & (np.minimum(sizes, _BEATS[:, None]) > 0)
        return _packed(merits), _packed(np.where(can_swap, -_OTHER_RHYTHM * abs(places), _NEVER))

    def _inside(self) -> tuple[Array, Array]:
        """The merits of the beats that a guest's fall on; and of each shape of host and offset."""
        sizes, guests = self._sizes, np.arange(len(self._sizes))
        has_onset, has_coda = self._beats[:, 0, _FIRST] > 0, self._beats[guests, sizes, _FIRST] > 0
        merits = self._beat_merits()
        merits *= np.array([_CONSONANTS, _CONSONANTS, _OTHER_VOWEL], np.float32)[:, None, None]
        merits[0, :_VOWEL] *= has_onset
        merits *= (_BEATS[:, None] < sizes)[:, None, None]
        coda = 1.5 * self._alike[sizes, _FIRST, :, guests] - 1
        merits[sizes, _FIRST, :, guests] = _CONSONANTS * coda * has_coda[:, None]
        last_vowel = sizes - 1, _VOWEL, slice(None), guests
        merits[last_vowel] += _NEVER * (self._alike[last_vowel] == 0)

        host_size, host_has_coda, offset = (
            a[..., None] for a in np.ix_(_BEATS, np.arange(2), _BEATS - 1)
        )
        overhangs = offset < 0
        # A stem cannot end a word. Any other guest must leave a syllable of its host.
        fits = (offset < host_size - sizes + (self._tags > 0)) & (sizes > overhangs)
        fits &= self._tags & _INFINITIVE == 0
        # If a guest takes every vowel, the host's last consonants must be left: Dodogne.
        leaves_coda = (host_has_coda > 0) & ~has_coda & ~overhangs
        fits = fits & ((sizes - overhangs != host_size) | leaves_coda)
        # One syllable is easily lost in a longer word.
        costs = _OVERHANG * overhangs + 0.25 * np.maximum(host_size - 3, 0) + 0.7 * (sizes == 1)
        return _packed(merits), _packed(np.where(fits, _INSIDE - costs, _NEVER))


def _packed(table: Array) -> Array:
    return np.ascontiguousarray(table, dtype=np.float32)


@cache
def _host_beats() -> tuple[Array, Array]:
    return beats(host_sounds()[0])


@cache
def _likeness() -> Array:
    """Open and closed e, or o, are one vowel to most speakers."""
    likeness, is_vowel = phone_likeness("fr"), sounds("fr").is_vowel
    return np.where(is_vowel[:, None] & (likeness > 0.7), 1, likeness).astype(np.float32)


@kernel
def _search(
    whole_beats: Array,
    whole_shapes: Array,
    inside_beats: Array,
    inside_shapes: Array,
    guest_tags: Array,
    hosts: Array,
    host_sizes: Array,
    slot_hosts: Array,
    slot_tags: Array,
    priors: Array,
    merits: Array,
    places: Array,
    found: Array,
) -> None:
    """Fills `found` with slots, offsets and merits. The slots of one host lie side by side.

    The loops over guests are kept short and plain, so that they compile to vector instructions.
    """
    count, never = len(guest_tags), np.float32(_NEVER)
    wholes, insides, sums, bars = merits[0], merits[1], merits[2], merits[3]
    offsets, worst = places[0], places[1]
    for slot, h in enumerate(slot_hosts):
        if slot == 0 or h != slot_hosts[slot - 1]:
            size, has_coda = host_sizes[h], int(hosts[h, host_sizes[h], _FIRST] > 0)
            for g in range(count):
                wholes[g], insides[g] = whole_shapes[size, g], 0
            for beat in range(size + 1):
                _add_beat(wholes, whole_beats, size - beat, hosts, h, beat)
            for offset in range(-1, size):
                for g in range(count):
                    sums[g] = inside_shapes[size, has_coda, offset + 1, g]
                for beat in range(max(offset, 0), min(size, _MOST_SYLLABLES + offset) + 1):
                    _add_beat(sums, inside_beats, beat - offset, hosts, h, beat)
                for g in range(count):
                    offsets[g] = offset if sums[g] > insides[g] else offsets[g]
                    insides[g] = max(insides[g], sums[g])
            for g in range(count):
                wholes[g] = wholes[g] if wholes[g] > np.float32(_FAINTEST) else -np.inf
                insides[g] = insides[g] if insides[g] > 0 else -np.inf

        tag, whole_prior, inside_prior = slot_tags[slot], priors[0, slot], priors[1, slot]
        winners = 0
        for g in range(count):
            whole = wholes[g] + whole_prior if guest_tags[g] & tag else never
            sums[g] = max(whole, insides[g] + inside_prior)
            winners += sums[g] > bars[g]
        for g in range(count if winners else 0):
            if sums[g] > bars[g]:
                place = worst[g]
                found[g, place, 0], found[g, place, 2], bars[g] = slot, sums[g], sums[g]
                found[g, place, 1] = offsets[g] if sums[g] == insides[g] + inside_prior else WHOLE
                for place in range(found.shape[1]):
                    if found[g, place, 2] < bars[g]:
                        worst[g], bars[g] = place, found[g, place, 2]


@kernel
def _add_beat(sums: Array, merits: Array, place: int, hosts: Array, h: int, beat: int) -> None:
    first, last, vowel = hosts[h, beat, _FIRST], hosts[h, beat, _LAST], hosts[h, beat, _VOWEL]
    for g in range(len(sums)):
        consonants = merits[place, _FIRST, first, g] + merits[place, _LAST, last, g]
        sums[g] += consonants + merits[place, _VOWEL, vowel, g]
