"""Says which letters of a name come from which word, and what kind of wordplay that makes."""

import numpy as np

from blendgen.engine.ranking.alignment import Alignment
from blendgen.lang.fr.spelling import adapted
from blendgen.lang.fr.words import FUNCTION_WORDS
from blendgen.lexicon.letters import plain
from blendgen.lexicon.words import Trait
from blendgen.values import Device, Span

MOST_STRAYS = 1
"""How many letters of an explained name may belong to no word, as a linking vowel does."""


def spans(alignment: Alignment, row: int) -> tuple[Span, ...]:
    name, found = alignment.derivations[row].name, []
    places = [n for n, char in enumerate(name) for _ in plain(char)]
    for part in range(alignment.counts[row]):
        covered = np.flatnonzero(alignment.covers[alignment.firsts[row] + part]).tolist()
        # A word that is reversed or shuffled is the whole name.
        first, last = (
            (covered[0], covered[-1]) if covered and alignment.counts[row] > 1 else (0, -1)
        )
        found.append(Span(part, places[first], places[last] + 1))
    return tuple(found)


def device(alignment: Alignment, row: int, english: str) -> Device:
    """`english` is the English name's plain letters."""
    words, spelling = alignment.derivations[row].words, alignment.spellings[row]
    segments = slice(alignment.firsts[row], alignment.firsts[row] + len(words))
    tokens = alignment.tokens[row]
    small = [token for token in tokens if token in FUNCTION_WORDS and len(tokens) > 1]
    initials = [token[0] for token in tokens if token not in small]
    strays = len(spelling) - alignment.covers[segments].any(axis=0).sum() - len("".join(small))
    if words and spelling == english:
        return Device.KEPT
    if len(words) == 1:
        word = plain(alignment.table.texts[words[0]])
        if sorted(word) == sorted(spelling) and word != spelling:
            return Device.REVERSAL if word == spelling[::-1] else Device.ANAGRAM
        if (
            word == plain("".join(token for token in tokens if token not in small))
            or word == spelling
        ):
            return Device.PLAIN_WORD
    if not words or strays > MOST_STRAYS * (len(words) > 1):
        return Device.UNEXPLAINED
    if len(words) == 1:
        return Device.RESPELLING
    if len(initials) > 1 and " " in alignment.derivations[row].name:
        return Device.ALLITERATION if len(set(map(plain, initials))) == 1 else Device.PHRASE
    if spelling == plain(adapted(english)):
        return Device.ADAPTATION
    if (
        len(words) == 2
        and (alignment.table.traits[list(words)] & (Trait.PREFIX | Trait.SUFFIX)).any()
    ):
        return Device.AFFIX
    return _kind_of_blend(alignment, row, segments)


def _kind_of_blend(alignment: Alignment, row: int, segments: slice) -> Device:
    seen, heard = alignment.seen, alignment.heard
    phones = alignment.table.phones[alignment.words[segments]]
    size, sizes = alignment.phone_counts[row], np.count_nonzero(phones, axis=1)
    starts, ends = heard.start[segments], heard.end[segments]
    if (starts[1] > starts[0]) and (ends[1] < ends[0]):
        return Device.INSERTION
    changed = (heard.marks[segments, :size] < 0.8).sum(axis=1)[sizes == size]
    if len(changed) and changed.min() < 2:
        return Device.SOUND_SWAP if changed.min() else Device.HOMOPHONE
    shared_letters, shared_phones = (
        (t.marks[segments].sum(axis=0) > 1).sum() for t in (seen, heard)
    )
    if shared_phones > max(shared_letters, 1):
        return Device.SOUND_OVERLAP
    if shared_letters:
        return Device.OVERLAP
    return Device.COMPOUND if (heard.matches[segments] >= sizes - 0.5).all() else Device.SPLICE
