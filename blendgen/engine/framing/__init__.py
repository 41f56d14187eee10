"""Framing: the devices for titles, people, places and items, which set a play in something."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation
from blendgen.engine.framing.aptness import Aptness
from blendgen.engine.framing.gluing import glued
from blendgen.engine.framing.heads import complements, find_head
from blendgen.engine.framing.people import introduced, spoken_names
from blendgen.engine.framing.swaps import Swaps, idioms, promise
from blendgen.engine.palette import Palette
from blendgen.lexicon.templates import Sort, templates
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import capitalised
from blendgen.values import Kind, Reading

PHRASES = {
    Kind.TITLE: ({Sort.SAYING: 0, Sort.TITLE: 0.3, Sort.NOUN: -0.5}, 90),
    Kind.ITEM: ({Sort.NOUN: 0, Sort.SAYING: -1.5}, 30),
    Kind.PLACE: ({Sort.NOUN: 0, Sort.SAYING: -0.4, Sort.TITLE: -0.4}, 20),
    Kind.PERSON: ({Sort.CELEBRITY: 0.5, Sort.MAN: 0, Sort.WOMAN: 0}, 28),
}
"""For each kind, the sorts of template that suit it and how well, and how many plays to try."""
_PLACES, _IDIOMS, _SPOKEN, _GLUED, _HEADED, _COMPLEMENTS = 50, 10, 36, 20, 40, 12
_VERB = re.compile(r"(?:ne pas |se |s'|en |n'|y )*(\w+(?:[ei]r|re))\b")


def framed(
    plays: Sequence[Derivation],
    readings: Sequence[Reading],
    words: Words,
    worth: Array,
    palette: Palette,
    aptness: Aptness,
) -> Iterator[Derivation]:
    """The names for the request's kind. `plays` are one-word names, best first."""
    kind = Kind(aptness.request.kind)
    sorts, count = PHRASES[kind]
    promises, swaps = promise(aptness, sorts), Swaps(words, worth, aptness)
    if kind is not Kind.TITLE:
        promises[_actions()] = -np.inf
    # A place that English names in one word is a town, and no phrase is a town's name.
    is_town = kind is Kind.PLACE and len(aptness.written.tokens) == 1
    twisted = [] if is_town else [*swaps.best(promises, count)]
    if kind is Kind.PERSON:
        surnames = [*plays, *glued(aptness, _GLUED)]
        if aptness.written.address:
            surnames += [name for name in twisted if " " not in name.name]
        yield from (name for name in twisted if " " in name.name or not aptness.written.address)
        yield from spoken_names(words, worth, aptness, _SPOKEN)
        yield from introduced(surnames, aptness, palette)
        return
    yield from plays
    if not is_town:
        yield from map(_opened, (*twisted, *idioms(aptness, promises, _IDIOMS)))
    if kind is Kind.PLACE:
        places = list(swaps.best(promise(aptness, {Sort.PLACE: 0}), _PLACES))
        yield from places
        plays = [*plays[: _HEADED // 2], *(p for p in places if p.name == p.play)]
    if kind is not Kind.TITLE and (head := find_head(readings, words, palette)):
        yield from head.with_words(plays[:_HEADED], proper=kind is Kind.PLACE)
        yield from head.with_plain_words(worth, proper=kind is Kind.PLACE)
        promises = np.where(complements(), promise(aptness, {Sort.SAYING: 0}), -np.inf)
        yield from head.with_phrases(swaps.best(promises, _COMPLEMENTS))
        yield from head.with_phrases(idioms(aptness, promises, _COMPLEMENTS // 4))


@cache
def _actions() -> Array:
    """The templates that open with an infinitive, and so name no thing: se mettre en boule."""
    known, french = templates(), lexicon("fr")
    matches = {row: _VERB.match(known.texts[row]) for row in known.of_sort(Sort.SAYING).tolist()}
    openings = {row: match[1] for row, match in matches.items() if match}
    words = {text: french.number(text) for text in set(openings.values())}
    verbs = {text for text, word in words.items() if word >= 0 and french.has(word, Trait.VERB)}
    # The lexicon has no auxiliaries.
    return np.array([row for row, text in openings.items() if text in verbs or text == "avoir"])


def _opened(name: Derivation) -> Derivation:
    """With a capital."""
    if name.frame.before:
        return name._replace(frame=name.frame._replace(before=capitalised(name.frame.before)))
    return name._replace(play=capitalised(name.play))
