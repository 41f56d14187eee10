"""Spells one cut out: its letters and accents, its sound, its spans and its device."""

from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array
from blendgen.coining.drafts import Coinage, as_name
from blendgen.coining.words import Words
from blendgen.language import french
from blendgen.language.letters import accented
from blendgen.language.lexicon import Trait
from blendgen.values import Device, Span


class Cut(NamedTuple):
    """One row of `Cuts`, which explains the fields."""

    first: int
    second: int
    cut: int
    resume: int
    stop: int
    link: int
    shared: int
    sounds_before: int
    sounds_after: int


def join(words: Words, cut: Cut) -> Coinage:
    first, second = (accented(words.texts[word]) for word in (cut.first, cut.second))
    head, tail = first[: cut.cut], second[cut.resume : cut.stop]
    link = chr(96 + cut.link) if cut.link else ""
    values = _sound(words, cut, link)
    if words.lexicon.language == "fr":
        last_sound = words.lexicon.sounds.ipa(values[cut.cut - 1 : cut.cut])
        head = french.mend(
            head, second[cut.resume - cut.shared : cut.resume], last_sound, link + tail
        )
    name = head + link + tail
    spans = _spans(words, cut, len(head), len(name))
    if "œ" in words.texts[cut.first] + words.texts[cut.second]:
        name, spans = _with_ligatures(name, spans)
    return Coinage(
        as_name(name), (cut.first, cut.second), _device(words, cut, values), spans, values
    )


def _sound(words: Words, cut: Cut, link: str) -> Array:
    first = words.values[cut.first, : cut.cut].copy()
    second = words.values[cut.second, cut.resume - cut.shared : cut.stop]
    own = cut.cut - cut.shared
    # The sound passes from one word to the other at a shared letter that both say alike. Without
    # one, it passes after the first shared letter if what comes before decides that letter.
    alike = np.flatnonzero((first[own:] == second[: cut.shared]) & (first[own:] > 0))
    letters, is_silent_end = words.rows[cut.first], not words.values[cut.first, own:].any()
    leans_back = cut.shared > 0 and (
        not second[0]
        or letters[own] == letters[own - 1]
        or (not is_silent_end and (cut.shared > 1 or not first[own]))
    )
    passes = int(alike[0]) if len(alike) else int(leans_back)
    if cut.cut < words.sizes[cut.first] and not words.values[cut.first, cut.cut] and not cut.shared:
        # The cut may break up a vowel of several letters; what is left says its own name.
        last = chr(96 + letters[cut.cut - 1])
        first[-1] = _vowel(words, last)[0] if last in "aiou" and first[-1] else first[-1]
    return np.concatenate([first[: own + passes], _vowel(words, link), second[passes:]])


def _vowel(words: Words, letter: str) -> Array:
    """The value of a lone vowel between consonants; nothing for no letter."""
    return words.lexicon.pronounce(f"t{letter}ta")[1:2] if letter else words.values[0, :0]


def _spans(words: Words, cut: Cut, head: int, length: int) -> tuple[Span, ...]:
    """Letters that only sound like the other word's count as shared too."""
    if cut.link:
        return Span(0, 0, head), Span(1, head + 1, length)
    first = words.phones_before[cut.first, : cut.cut + 1]
    second = words.phones_before[cut.second, cut.resume : cut.stop]
    before = np.count_nonzero(first[1:] > first[-1] - cut.sounds_before) if cut.sounds_before else 0
    after = np.count_nonzero(second < second[0] + cut.sounds_after)
    return Span(0, 0, head + int(after)), Span(
        1, max(head - max(int(before), cut.shared), 0), length
    )


def _device(words: Words, cut: Cut, values: Array) -> Device:
    ipa, heard = words.lexicon.sounds.ipa, cut.sounds_before + cut.sounds_after
    if words.traits[cut.first] & Trait.PREFIX or words.traits[cut.second] & Trait.SUFFIX:
        return Device.AFFIX
    if heard > 1 and ipa(values) in (ipa(words.values[word]) for word in (cut.first, cut.second)):
        return Device.HOMOPHONE
    said, host = (
        words.lexicon.sounds.values[v].ravel() for v in (values, words.values[cut.second])
    )
    said, host = said[said > 0], host[host > 0]
    if len(said) == len(host) and np.count_nonzero(said != host) == 1 and cut.cut > 2:
        return Device.SOUND_SWAP
    if heard > max(cut.shared, 1) and not cut.link:
        return Device.SOUND_OVERLAP
    if cut.shared:
        return Device.OVERLAP
    is_whole = not words.values[cut.first, cut.cut :].any() and cut.resume == 0
    return Device.COMPOUND if is_whole else Device.SPLICE


def _with_ligatures(name: str, spans: tuple[Span, ...]) -> tuple[str, tuple[Span, ...]]:
    def tied(text: str) -> str:
        return text.replace("oeu", "œu").replace("oei", "œi")

    def moved(place: int) -> int:
        return place - len(name[: place + 1]) + len(tied(name[: place + 1]))

    return tied(name), tuple(Span(span.part, moved(span.start), moved(span.end)) for span in spans)
