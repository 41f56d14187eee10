"""Rude readings of a name, by its spelling and by its sound.

A rude stem is an alarm unless the reader has an innocent word to see around it: one of the name's
parts, a dictionary word, or enough of the beginning or the end of a familiar one.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blendgen.engine.checks.rude_words import (
    Family,
    Stem,
    family_of,
    is_listed,
    sound_stems,
    spelling_stems,
)
from blendgen.lang.fr.speech import Said, ipa_of, phonemes, say, sound_of, word_values
from blendgen.lexicon import letters
from blendgen.lexicon.letters import WIDTH
from blendgen.lexicon.words import Trait, lexicon
from blendgen.values import Finding

_KINDS = {
    "obscene": "an obscenity",
    "sexual": "a sexual word",
    "violent": "a word for abuse or self-harm",
    "hateful": "a word of hatred or terror",
    "slur": "a slur",
    "sensitive": "a sensitive subject",
    "mild": "mildly rude",
}
# On the Zipf scale: a word that few readers know distracts none of them from a rude one.
_FAMILIAR = 2.0
# How many more letters than the stem it takes to recognise a word that the name cuts short.
_TELLING_LETTERS = 2
# Spellings that disguise a word and keep its sound. A double s or c is not one: baisse, succès.
_DISGUISE = re.compile(r"ph|sh|k(?=[aoulr])|y|z(?=m)|(?<=[aeiou])z(?=e)|([^aeiouysc])\1")
_UNDISGUISED = {"ph": "f", "sh": "ch", "k": "c", "y": "i", "z": "s"}


class _Hit(NamedTuple):
    """A stem, made by the letters from `start` to `end`."""

    stem: Stem
    start: int
    end: int
    is_heard: bool


def rude_findings(
    said: Said, word: int | None, intended: str, parts: Sequence[str]
) -> list[Finding]:
    """One finding for each rude family that the name calls to mind.

    `word` is the dictionary word that the name is, or is a form of.
    """
    found: dict[str, Finding] = {}
    for family, reading in _readings(said, word, intended, parts):
        assert family.severity
        message = f"{reading}: {_KINDS[family.kind]}."
        found.setdefault(family.words[0], Finding("rude", family.severity, message))
    return list(found.values())


def _readings(
    said: Said, lemma: int | None, intended: str, parts: Sequence[str]
) -> Iterator[tuple[Family, str]]:
    if family := family_of(said.name):
        words = (word for word in said.words if family_of(word) is family)
        yield family, f"Spells “{next(words, said.name.lower())}”"
    for part in parts:
        if family := family_of(part):
            yield family, f"Is made from “{part}”"
    if lemma is not None:
        text = lexicon("fr").texts[lemma]
        if not is_listed(said.name) and (family := family_of(text)):
            yield family, f"Is a form of “{text}”"
        return
    for word in said.words if len(said.words) > 1 else ():
        if len(word) > 1 and (family := family_of(word)):
            yield family, f"Spells “{word}”"
    for hit in _hits(said):
        if not (_is_in_part(hit, said, parts) or _is_in_word(hit, said)):
            seen, word = said.spelling[hit.start : hit.end], _nearest_word(hit, said)
            if hit.is_heard:
                sound = ipa_of(said.values[hit.start : hit.end])
                yield hit.stem.family, f"“{seen}” is read /{sound}/, as in “{word}”"
            else:
                recalled = f", as in “{word}”" if seen != word else ""
                yield hit.stem.family, f"Contains “{seen}”{recalled}"
    if intended and (sound := phonemes(intended)) != said.sound:
        for _, stem in sound_stems().find(sound, [0, len(sound)]):
            if stem.text not in said.sound and not any(stem.text in p.sound for p in say(parts)):
                yield stem.family, f"Said /{intended}/, it sounds like “{stem.family.words[0]}”"


def _hits(said: Said) -> Iterator[_Hit]:
    for hit in _seen(said):
        # Habité does not end like orbite.
        if not (hit.stem.ends and hit.stem.text[-1] == "e" and said.spelling[hit.end - 1] == "é"):
            yield hit
    edges = [0, len(said.sound)]
    if len(said.words) > 1:
        before = said.sounds_before()
        edges = [before[edge] for edge in said.edges]
    for start, stem in sound_stems().find(said.sound, edges):
        yield _Hit(stem, *said.letters_of(start, start + len(stem.text)), is_heard=True)


def _seen(said: Said) -> Iterator[_Hit]:
    """The stems in the name as it is spelt, then as it would be without its disguises."""
    for start, stem in spelling_stems().find(said.plain, said.edges):
        yield _Hit(stem, start, start + len(stem.text), is_heard=False)
    text, places = said.plain, list(range(len(said.plain) + 1))
    for match in reversed(list(_DISGUISE.finditer(text))):
        usual = match[1] or _UNDISGUISED[match[0]]
        text = text[: match.start()] + usual + text[match.end() :]
        del places[match.start() + len(usual) : match.end()]
    if text != said.plain:
        edges = [at for at, place in enumerate(places) if place in said.edges]
        for start, stem in spelling_stems().find(text, edges):
            yield _Hit(stem, places[start], places[start + len(stem.text)], is_heard=False)


def _nearest_word(hit: _Hit, said: Said) -> str:
    """The family's word to quote: the first that has the hit's letters, else its head."""
    seen = said.plain[hit.start : hit.end] if hit.is_heard else hit.stem.text
    words = hit.stem.family.words
    return next((word for word in words if seen in letters.plain(word)), words[0])


def _is_in_part(hit: _Hit, said: Said, parts: Sequence[str]) -> bool:
    """Whether an innocent part holds the hit. A cut that keeps nothing else lays it bare."""
    seen = said.plain[hit.start : hit.end]
    before = said.plain[max(hit.start - 1, 0) : hit.end]
    after = said.plain[hit.start : hit.end + 1]
    for part in parts:
        plain = letters.plain(part)
        holds = plain == seen or any(more != seen and more in plain for more in (before, after))
        if holds and not family_of(part):
            return not hit.is_heard or hit.stem.text in say([part])[0].sound
    return False


def _is_in_word(hit: _Hit, said: Said) -> bool:
    french = lexicon("fr")
    return any(
        not family_of(french.texts[word])
        # An innocent word that is said otherwise (byte) is not the one that is heard.
        and (not hit.is_heard or hit.stem.text[:-1] in sound_of(word_values(word)))
        for word in _words_around(hit, said)
    )


def _words_around(hit: _Hit, said: Said) -> Iterator[int]:
    """The words that a reader may see in letters that include the hit."""
    french, plain = lexicon("fr"), said.plain
    left = max(edge for edge in said.edges if edge <= hit.start)
    right = min(edge for edge in said.edges if edge >= hit.end)
    spans = [
        (start, end)
        for start in range(max(left, hit.end - WIDTH), hit.start + 1)
        for end in range(hit.end, min(right, start + WIDTH) + 1)
    ]
    words = french.lemmas(letters.encode([plain[start:end] for start, end in spans]))
    for span, word in zip(spans, words.tolist(), strict=True):
        if word >= 0 and (span == (left, right) or _stands_out(word, span[1] - span[0], hit)):
            yield word
    # A word cut off at the stem's own edge hides nothing: Tentacul.
    end = min(hit.end + _TELLING_LETTERS, right)
    if end > hit.end and end - left >= hit.end - hit.start + _TELLING_LETTERS:
        beginning = plain[left:end]
        found = _familiar_words("beginnings", beginning)
        yield from (word for word in found if french.plain[word].startswith(beginning))
    start = max(hit.start - _TELLING_LETTERS, left)
    if start < hit.start and right - start >= hit.end - hit.start + _TELLING_LETTERS:
        ending = plain[start:right]
        found = _familiar_words("endings", ending[::-1])
        yield from (word for word in found if french.plain[word].endswith(ending))


def _stands_out(word: int, length: int, hit: _Hit) -> bool:
    """Whether a word around the hit is familiar enough, or long enough, to be seen first."""
    more = length - (hit.end - hit.start)
    return more > _TELLING_LETTERS or (more > 0 and lexicon("fr").familiarity[word] >= _FAMILIAR)


def _familiar_words(index_name: str, opening: str) -> list[int]:
    french = lexicon("fr")
    index, last = french.index(index_name), min(len(opening), WIDTH) - 1
    starts, stops = index.ranges(letters.encode([opening]))
    words = index.order[starts[0, last] : stops[0, last]]
    usable = (french.familiarity[words] >= _FAMILIAR) & ~french.has(words, Trait.PHRASE)
    return words[usable].tolist()
