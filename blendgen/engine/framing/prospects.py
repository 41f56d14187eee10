"""What is known of a word's placing in a template before it is spelt out."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.columns import Columns
from blendgen.engine.framing.aptness import Aptness
from blendgen.engine.framing.search import WHOLE, Placings, host_sounds
from blendgen.lang.fr.speech import merged_phones
from blendgen.lexicon import letters
from blendgen.lexicon.sounds import sounds
from blendgen.lexicon.templates import Sort, Tag, templates
from blendgen.values import Kind

_COMPARED = 4
"""How many phones at each end of a word."""


@dataclass(frozen=True)
class Outlines(Columns):
    """The sound of each word, in a few numbers."""

    sizes: Array
    syllables: Array
    onsets: Array
    rhymes: Array
    vowels: Array
    """Its first phones, its last ones and its last vowels: a byte each, the outermost lowest."""
    phones: Array
    """A bit for each phone that it has."""

    @classmethod
    def of(cls, phones: Array) -> "Outlines":
        def packed(rows: Array) -> Array:
            return rows[:, :_COMPARED].astype(np.int64) @ (1 << 8 * np.arange(_COMPARED))

        merged = merged_phones()[phones]
        backwards = letters.backwards(merged)
        bits = np.bitwise_or.reduce(np.int64(1) << merged, axis=1) >> 1
        vowels = sounds("fr").vowels(backwards)
        sizes, syllables = letters.lengths(merged), letters.lengths(vowels)
        return cls(sizes, syllables, packed(merged), packed(backwards), packed(vowels), bits)


def features(found: Placings, guests: Outlines, aptness: Aptness) -> dict[str, Array]:
    known, slot, tokens = templates(), found.slot, aptness.written.tokens
    template, tags = known.slots.template[slot], known.slots.tag[slot]
    guest, host = guests[found.guest], _hosts()[known.slots.host[slot]]
    theme, sorts = aptness.slot_themes[slot], known.sorts[template]
    request = {str(kind): kind == aptness.request.kind for kind in Kind}
    request |= {"is_brief": not tokens, "english_phrase": len(tokens) > 1}
    common = np.bitwise_count(guest.phones & host.phones)
    return {
        **{fact: np.full(len(slot), value) for fact, value in request.items()},
        **{f"on_{sort.name}": sorts == int(sort) for sort in Sort},
        **{str(tag.name): tags & int(tag) > 0 for tag in (Tag.PROPER, Tag.NOUN, Tag.ADJECTIVE)},
        "known": known.known[template],
        "frame_syllables": np.minimum(known.syllables[template] - host.syllables, 10),
        "meaning": aptness.closeness[template],
        "is_equivalent": template == aptness.equivalent,
        "host_theme": theme,
        "standing_theme": np.minimum(aptness.themes_held[template] - theme, 1.5),
        "ends_template": known.slots.end[slot] == known.lengths[template],
        "opens_template": known.slots.start[slot] < 5,
        "resemblance": found.merit,
        "is_whole": found.offset == WHOLE,
        "overhangs": found.offset == -1,
        "opens_host": found.offset == 0,
        "ends_host": found.offset + guest.syllables == host.syllables,
        "guest_size": guest.sizes,
        "host_size": host.sizes,
        "guest_syllables": guest.syllables,
        "host_syllables": host.syllables,
        "same_beat": guest.syllables == host.syllables,
        "phones_common": common,
        "phones_new": np.bitwise_count(guest.phones) - common,
        "phones_lost": np.bitwise_count(host.phones) - common,
        "onset": _alike(guest.onsets, host.onsets),
        "rhyme": _alike(guest.rhymes, host.rhymes),
        "vowels_kept": _alike(guest.vowels, host.vowels),
    }


def _alike(ours: Array, theirs: Array) -> Array:
    """How many bytes are the same, from the lowest on."""
    differences = ours ^ theirs | 1 << 8 * _COMPARED
    return np.bitwise_count(~differences & differences - 1) >> 3


@cache
def _hosts() -> Outlines:
    return Outlines.of(host_sounds()[0])
