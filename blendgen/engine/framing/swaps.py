"""A theme word put into a phrase or a place: Mystère et boule de gnome, Hiversailles."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array, best, best_of
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation, Frame
from blendgen.engine.framing import prospects
from blendgen.engine.framing.aptness import Aptness
from blendgen.engine.framing.mending import inflected, mended
from blendgen.engine.framing.search import WHOLE, Guests, Placings, host_sounds, slots_by_host
from blendgen.engine.network import Features, network
from blendgen.lang.fr.setting import set_into
from blendgen.lexicon.letters import PLACES, accented, plain
from blendgen.lexicon.sounds import sounds
from blendgen.lexicon.templates import Sort, Tag, templates
from blendgen.lexicon.words import Trait
from blendgen.text import capitalised

_GUESTS, _OF_EACH, _OF_ONE_HOST = 64, 24, 2
# Rough stand-ins for the judge, in the search's points.
_KNOWN, _MEANING, _THEME_HELD, _EQUIVALENT, _SYLLABLE = 0.6, 1.5, 2.0, 3.0, 0.15
_COINED_IN_PHRASE, _WORD_FOR_NAME = 1.4, 0.8
_INFLECTED = Tag.VERB | Tag.ADJECTIVE | Tag.PLURAL
_TAGS = {
    Trait.NOUN | Trait.CRY: Tag.NOUN | Tag.PROPER,
    Trait.ADJECTIVE: Tag.ADJECTIVE,
    Trait.VERB: Tag.VERB,
}


def promise(aptness: Aptness, sorts: Mapping[Sort, float]) -> Array:
    """For each template, before any word is put into it; -inf if it is not of these sorts."""
    known = templates()
    priors = np.array([sorts.get(sort, -np.inf) for sort in Sort])[known.sorts]
    priors += _KNOWN * (known.known - 3) + _MEANING * aptness.closeness
    priors -= _SYLLABLE * np.maximum(known.syllables - 6, 0)
    priors += _EQUIVALENT * (np.arange(len(known)) == aptness.equivalent)
    return np.where(aptness.is_allowed, priors, -np.inf)


class _Guest(NamedTuple):
    text: str
    is_adjective: bool
    values: bytes
    phones: bytes
    is_stem: bool


class Swaps:
    """The best words of a palette, then the stems of the verbs among them, as guests."""

    def __init__(self, words: Words, worth: Array, aptness: Aptness) -> None:
        rows, phones, tags = _guests(words, worth)
        self._aptness, self._rows, self.worth = aptness, rows, worth[rows]
        self._search, self._outlines = Guests(phones, tags), prospects.Outlines.of(phones)
        self._facts = {"guest_theme": aptness.themes[rows], "is_stem": tags == 0}
        self._facts |= {"guest_letters": words.sizes[rows], "is_verb": words.has(Trait.VERB)[rows]}
        self._facts["guest_familiarity"] = words.familiarity[rows]
        self._guests = list(
            map(
                _Guest,
                map(words.texts.__getitem__, rows.tolist()),
                words.has(Trait.ADJECTIVE)[rows].tolist(),
                map(bytes, words.values[rows]),
                map(bytes, phones),
                (tags == 0).tolist(),
            )
        )

    def best(self, promises: Array, count: int) -> Iterator[Derivation]:
        """About the best `count`. `promises` are the templates'."""
        found = self.placings(promises)
        scores = self.worth[found.guest] + network("prospect")(self.features(found))
        spelt = self.spelt(found[best(scores, 4 * count)])
        return islice(filter(None, spelt), count)

    def placings(self, promises: Array) -> Placings:
        slots, aptness = templates().slots, self._aptness
        usable = slots_by_host()[(promises > -np.inf)[slots.template[slots_by_host()]]]
        owners, is_proper = slots.template[usable], slots.tag[usable] & int(Tag.PROPER) > 0
        themes = aptness.slot_themes[usable]
        held = aptness.themes_held[owners] - themes
        priors = promises[owners] + _THEME_HELD * (np.minimum(held, 1) - themes)
        # With its only word gone, nothing is left of a name.
        is_alone = (slots.end - slots.start)[usable] == templates().lengths[owners]
        whole_priors = priors - _WORD_FOR_NAME * is_proper - 99 * is_alone
        inside_priors = priors - _COINED_IN_PHRASE * ~is_proper
        return self._search.placings(usable, whole_priors, inside_priors, _OF_EACH)

    def features(self, found: Placings) -> Features:
        own = {fact: column[found.guest] for fact, column in self._facts.items()}
        return own | prospects.features(found, self._outlines, self._aptness)

    def spelt(self, found: Placings) -> Iterator[Derivation | None]:
        """None for a placing that cannot be spelt, or that repeats those before it."""
        uses = Counter[tuple[int, int]]()
        words, hosts = self._rows[found.guest], templates().slots.host[found.slot]
        columns = (each.tolist() for each in (words, hosts, found.guest, found.slot, found.offset))
        for word, host, guest, slot, offset in zip(*columns, strict=True):
            if uses[word, host] < _OF_ONE_HOST and (
                placed := _placed(self._guests[guest], slot, offset)
            ):
                uses[word, host] += 1
                yield Derivation(placed[0], (word,), placed[1])
            else:
                yield None


def idioms(aptness: Aptness, promises: Array, count: int) -> Iterator[Derivation]:
    """Phrases that have a theme word already, and so come true when taken literally."""
    known = templates()
    merits = promises + _THEME_HELD * aptness.themes_held
    for template in best_of(aptness.themes_held > 0, merits, count).tolist():
        slot = max(known.slots_of(template), key=aptness.slot_themes.__getitem__)
        frame = frame_of(slot)
        yield Derivation(frame.host, (int(aptness.slot_words[slot]),), frame)


def frame_of(slot: int) -> Frame:
    slots = templates().slots
    template, start, end = slots.template.item(slot), slots.start.item(slot), slots.end.item(slot)
    text = templates().texts[template]
    return Frame("", template, text[:start], text[start:end], text[end:])


def _guests(words: Words, worth: Array) -> tuple[Array, Array, Array]:
    """The rows, phones and tags of the best words, then of the stems of the verbs among them."""
    rows = best_of(~words.has(Trait.PREFIX | Trait.SUFFIX | Trait.PHRASE), worth, _GUESTS)
    tags = sum(words.has(trait)[rows] * int(tag) for trait, tag in _TAGS.items())
    in_er = np.array([words.texts[row].endswith("er") for row in rows], dtype=bool)
    in_er &= words.has(Trait.VERB)[rows]
    # Such a verb sounds as its participle does; and a word of no known class passes for a noun.
    tags = np.where(tags, tags | in_er * int(Tag.ADJECTIVE), int(Tag.NOUN | Tag.PROPER))
    verbs = rows[in_er]
    stems = words.phones[verbs] * (words.phone_counts[verbs, None] - 1 > PLACES)
    return np.r_[rows, verbs], np.r_[words.phones[rows], stems], np.r_[tags, 0 * verbs]


def _placed(guest: _Guest, slot: int, offset: int) -> tuple[str, Frame] | None:
    """The play and its mended frame."""
    frame, text = frame_of(slot), guest.text
    tag, host = Tag(templates().slots.tag.item(slot)), accented(frame.host)
    if plain(text).rstrip("sx")[:5] == plain(host).rstrip("sx")[:5]:
        return None
    if offset == WHOLE:
        play, gender = inflected(text, tag, is_adjective=guest.is_adjective)
    else:
        opening, closing = _stretch(guest.phones, templates().slots.host.item(slot), offset)
        ends_word = closing >= len(host)
        if "-" in frame.host or (ends_word and tag & _INFLECTED):
            return None
        play = set_into(
            host[:opening], accented(text), guest.values, host[closing:], as_stem=guest.is_stem
        )
        gender = ""
    if plain(play) == plain(host):
        return None
    fitted = mended(frame, slot, play, gender)
    play = capitalised(play) if frame.host[0].isupper() else play
    return fitted and (play, fitted)


def _stretch(phones: bytes, host: int, offset: int) -> tuple[int, int]:
    """The letters of the host that give way: its vowels from `offset` on, and their consonants."""
    host_phones, before = host_sounds()
    *own, own_size = _vowel_places(phones)
    onset, coda = own[0], own_size - own[-1] - 1
    vowels = _vowel_places(host_phones[host].tobytes())
    last, size = offset + len(own) - 1, vowels[-1]
    start = max(vowels[offset] - onset, vowels[offset - 1] + 1) if offset > 0 else 0
    stop = min(vowels[last] + 1 + coda, vowels[last + 1])
    stop = size if coda and vowels[last + 1] == size else stop
    opening, closing = (bisect_right(before[host].tolist(), place) - 1 for place in (start, stop))
    return opening * (start > 0), closing


@lru_cache(maxsize=1024)
def _vowel_places(phones: bytes) -> tuple[int, ...]:
    """And then the count of phones."""
    is_vowel, sounded = sounds("fr").is_vowel, phones.rstrip(b"\0")
    return *(place for place, phone in enumerate(sounded) if is_vowel[phone]), len(sounded)
