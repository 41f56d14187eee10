"""Spells one cut out: its letters and accents, its sound, its spans and its device."""

from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.coining.drafts import Coinage
from blendgen.engine.coining.words import Words
from blendgen.lang.fr import spelling as french
from blendgen.lexicon.letters import IS_VOWEL, accented
from blendgen.lexicon.words import Trait
from blendgen.text import capitalised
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
        capitalised(name), (cut.first, cut.second), _device(words, cut, values), spans, values
    )


def _sound(words: Words, cut: Cut, link: str) -> Array:
    first = words.values[cut.first, : cut.cut].copy()
    second = words.values[cut.second, cut.resume - cut.shared : cut.stop]
    letters, last = words.rows[cut.first], cut.cut - 1
    if cut.shared:
        passes = _handover(words, cut, first, second)
        return np.concatenate([first[: cut.cut - cut.shared + passes], second[passes:]])
    letter, after = (
        chr(96 + letters[last]),
        words.values[cut.first, cut.cut : words.sizes[cut.first]],
    )
    breaks_vowel = letter in "aiou" and first[last] and len(after) and not after[0]
    meets_vowel = link or IS_VOWEL[words.rows[cut.second, cut.resume]]
    wakes_up = letter in "bcdgpstxz" and not first[last] and not after.any() and meets_vowel
    if breaks_vowel or (wakes_up and letters[last] != letters[last - 1]):
        # What is left of "an" or "ou" is said as written, and so is the t of "chat" in Chatobot.
        first[last] = _alone(words, letter)
    return np.concatenate(
        [first, np.array([_alone(words, link)] if link else [], np.uint8), second]
    )


def _handover(words: Words, cut: Cut, first: Array, second: Array) -> int:
    """How many of the shared letters are said as in the first word, before the second takes over.

    The sound passes at a letter that both words say alike. Without one, the first shared letter
    stays the first word's only if what comes before decides its sound.
    """
    own, letters = cut.cut - cut.shared, words.rows[cut.first]
    if len(alike := np.flatnonzero((first[own:] == second[: cut.shared]) & (first[own:] > 0))):
        return int(alike[0])
    if not first[own]:
        continues = words.values[cut.first, own:].any() or letters[own] == letters[own - 1]
        return int(continues or not second[0])
    sounds = words.lexicon.sounds
    ours, theirs = sounds.is_vowel[sounds.values[[first[own], second[0]], 0]]
    return int(not second[0] or (cut.shared > 1 and ours == theirs))


def _alone(words: Words, letter: str) -> int:
    """The value of a vowel between consonants, or of a consonant between vowels."""
    return int(words.lexicon.pronounce(f"t{letter}ta" if letter in "aiou" else f"a{letter}ato")[1])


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
