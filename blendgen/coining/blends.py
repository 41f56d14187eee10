"""Portmanteaux and close compounds: two words, cut and joined."""

from collections.abc import Sequence

import numpy as np

from blendgen.arrays import Array
from blendgen.coining import form
from blendgen.coining.cuts import Cuts
from blendgen.coining.drafts import Coinage, Drafts, as_name
from blendgen.coining.reference import NEVER, Track
from blendgen.coining.search import search
from blendgen.coining.words import Words, phone_likeness
from blendgen.language import french
from blendgen.language.letters import PLACES, accented
from blendgen.language.lexicon import Trait
from blendgen.network import network
from blendgen.values import Device, Span

_POINTS = 50
"""The search counts in whole numbers: so many to one point of a score."""
# The search's rough stand-ins for the form model, in points of a score.
_LETTER_COST, _SHARED_LETTER, _SHARED_PHONE = 0.3, 0.85, 1.0
_PER_WORD, _PAIRS = 24, 520


def tracks(words: Words, stakes: Array, letter_cost: float = _LETTER_COST) -> Sequence[Track]:
    """The words by letters and by phones, with each cut's merit."""

    def track(symbols: Array, heads: Array, tails: Array, spread: Array, likeness: Array) -> Track:
        left = np.count_nonzero(symbols, axis=1)[:, None] - PLACES
        heads = stakes[:, None] * heads[:, 1:] - letter_cost * spread * (PLACES + 1)
        tails = stakes[:, None] * tails[:, :-1] - letter_cost * spread * left
        heads[words.has(Trait.SUFFIX)] = tails[words.has(Trait.PREFIX)] = -20
        points = ((table * _POINTS).astype(np.int16) for table in (heads, tails))
        return Track(
            symbols, *points, np.where(likeness > 0, likeness * _POINTS, NEVER).astype(np.int16)
        )

    letters_per_phone = (words.sizes / words.phone_counts)[:, None]
    same_letter = np.eye(27) * (_SHARED_LETTER + letter_cost)
    near_phone = phone_likeness(words.lexicon.language) * (_SHARED_PHONE + letter_cost)
    return (
        track(words.rows, words.heads, words.tails, np.ones(1), same_letter),
        track(words.phones, words.sound_heads, words.sound_tails, letters_per_phone, near_phone),
    )


def promising_pairs(
    words: Words, stakes: Array, affinity: Array, longest: int, threads: int
) -> tuple[Array, Array]:
    """The firsts and seconds of the pairs that are worth cutting in every way."""
    letter_cost = _LETTER_COST * max(1, 1 + (10 - longest) / 2)
    merits = tracks(words, stakes, letter_cost)
    pairs = search(merits, affinity * _POINTS, _PER_WORD, _PAIRS, threads)
    _, firsts, seconds = np.array(pairs, dtype=np.int64).reshape(-1, 3).T
    return firsts, seconds


def blends(words: Words, cuts: Cuts) -> Drafts:
    rows = form.spliced(cuts, words.rows, cuts.link)
    craft = network("form")(form.features(words, cuts, rows))
    overlap = np.maximum(cuts.shared, cuts.resemblance).astype(np.float32)

    def coin(row: int) -> Coinage:
        return _spell(words, *(int(column[row]) for column in list(vars(cuts).values())[:9]))

    return Drafts(
        cuts.first, cuts.second, cuts.first_heard, cuts.second_heard, craft, overlap, rows, coin
    )


def _spell(
    words: Words,
    a: int,
    b: int,
    cut: int,
    resume: int,
    stop: int,
    link: int,
    shared: int,
    back: int,
    on: int,
) -> Coinage:
    first, second = accented(words.texts[a]), accented(words.texts[b])
    # Shared letters are the second word's, since what follows them decides accent and sound.
    own = cut - shared
    if shared and first[own:cut] != second[resume - shared : resume] and cut == len(first):
        own = cut
    start = resume - (cut - own)
    head, tail, vowel = first[:own], second[start:stop], chr(96 + link) if link else ""
    values = np.concatenate(
        [
            words.values[a, :own],
            words.lexicon.pronounce(vowel * 2)[:1] if link else [],
            words.values[b, start:stop],
        ]
    ).astype(np.uint8)
    if shared:
        values = _settle_shared(words, values, a, b, cut, resume, shared)
    if words.lexicon.language == "fr":
        head = french.mend(head, words.lexicon.sounds.ipa(values[own - 1 : own]), vowel + tail)
    name = head + vowel + tail
    seam = len(name) - (stop - resume)

    # Letters that only sound like the other word's count as shared too.
    phones_a, phones_b = (
        words.phones_before[a, : cut + 1],
        words.phones_before[b, resume : stop + 1],
    )
    before = (
        int((phones_a[:-1] >= phones_a[-1] - back).sum()) if back > shared and not link else shared
    )
    after = int((phones_b[:-1] < phones_b[0] + on).sum()) if not link else 0
    spans = (Span(0, 0, seam - len(vowel) + after), Span(1, max(seam - before, 0), len(name)))
    if "œ" in words.texts[a] + words.texts[b]:
        name, spans = _with_ligatures(name, spans)

    whole = cut >= len(first.rstrip("e")) and resume == shared
    if words.has(Trait.PREFIX)[a] or words.has(Trait.SUFFIX)[b]:
        device = Device.AFFIX
    elif back + on >= 2 and words.lexicon.sounds.ipa(values) in (
        words.lexicon.sounds.ipa(words.values[w]) for w in (a, b)
    ):
        device = Device.HOMOPHONE
    elif back + on > max(shared, 1) and not link:
        device = Device.SOUND_OVERLAP
    else:
        device = Device.OVERLAP if shared else Device.COMPOUND if whole else Device.SPLICE
    return Coinage(as_name(name), (a, b), device, spans, values)


def _settle_shared(
    words: Words, values: Array, a: int, b: int, cut: int, resume: int, shared: int
) -> Array:
    """The first shared letter may finish a group of letters in one word and not in the other."""
    place = cut - shared
    in_first, in_second = words.values[a, place], words.values[b, resume - shared]
    is_silent_end = not words.values[a, place:].any()
    if place and (in_first == 0) != (in_second == 0):
        values[place] = in_second if is_silent_end and in_second else in_first
    return values


def _with_ligatures(name: str, spans: tuple[Span, ...]) -> tuple[str, tuple[Span, ...]]:
    def tied(text: str) -> str:
        return text.replace("oeu", "œu").replace("oei", "œi")

    saved = [
        len(name[: place + 1]) - len(tied(name[: place + 1])) for place in range(len(name) + 1)
    ]
    moved = (Span(s.part, s.start - saved[s.start], s.end - saved[s.end]) for s in spans)
    return tied(name), tuple(moved)
