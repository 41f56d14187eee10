"""Finds the lead of anyone's French name, and the phrase, place or first name that it plays on."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice, starmap

from blendgen.arrays import best
from blendgen.engine.derivation import Frame
from blendgen.engine.framing.aptness import WORD, is_personal, words_behind
from blendgen.lang.fr.spelling import sound_key
from blendgen.lang.fr.words import FUNCTION_WORDS, HEAD_AND_LINK
from blendgen.lexicon.letters import plain
from blendgen.lexicon.templates import Sort, templates
from blendgen.lexicon.words import Trait, lexicon
from blendgen.values import Kind

_NEAREST, _MOST_FRAMES, _AT_ONCE = 12, 2, 256
_AGREEMENT = re.compile("e?[sx]?$")
_ALIKE, _ALIKE_ALONE, _GLUED = 50, 62, 82
"""How like its host a play must be, in percent: beside one other word, alone, and run together."""
_SAME_PHRASE = 66
_ONLY_FOR = {Sort.PLACE: Kind.PLACE, Sort.MAN: Kind.PERSON, Sort.WOMAN: Kind.PERSON}

Framing = tuple[str, Frame]
"""A play in its frame."""


def framings(names: Sequence[str], kind: str) -> list[list[Framing]]:
    """For each name, the likeliest first. The whole name, with no frame, may be the last."""
    cuts = [
        [(lead, name.removeprefix(lead)) for lead in ("", *_leads(name, kind))] for name in names
    ]
    rests = [rest for _, rest in chain(*cuts) if kind != Kind.CREATURE or " " in rest]
    on_templates = dict(_on_templates(rests, kind)) if rests else {}

    def frames(lead: str, rest: str) -> Iterator[Framing]:
        for play, frame in on_templates.get(rest, ()):
            yield play, frame._replace(lead=lead)
        if lead and (first := templates().first_names.get(lead.strip())) is not None:
            yield lead + rest, Frame(template=first, host=lead.strip())
        if lead:
            yield rest, Frame(lead)

    def likeliest(name: str, own: list[tuple[str, str]]) -> list[Framing]:
        found = [*chain(*starmap(frames, own)), (name, Frame())]
        # A phrase that is recognised is what the name plays on, however else it might score.
        return [(play, frame) for play, frame in found if frame.before or frame.after] or found

    return list(map(likeliest, names, cuts))


def _leads(name: str, kind: str) -> list[str]:
    openings = [
        name[: space.end()] for space in re.finditer(" ", name) if plain(name[space.end() :])
    ]
    if personal := [lead for lead in openings[:2] if is_personal(lead)]:
        return personal[-1:]
    head = HEAD_AND_LINK.match(name) if kind in (Kind.ITEM, Kind.PLACE) else None
    if not head or not plain(name[head.end() :]):
        return []
    is_noun = any(lexicon("fr").has(word, Trait.NOUN) for word in words_behind(head["noun"]))
    return list(dict.fromkeys([name[: head.end("noun") + 1], head[0]])) if is_noun else []


def _on_templates(texts: Sequence[str], kind: str) -> Iterator[tuple[str, list[Framing]]]:
    # rapidfuzz takes long to import, and a creature's name seldom needs it.
    from rapidfuzz import fuzz, process

    sorts = templates().sorts
    for start in range(0, len(texts), _AT_ONCE):
        batch = texts[start : start + _AT_ONCE]
        likeness = process.cdist(list(map(plain, batch)), _spellings(), scorer=fuzz.ratio)
        for text, scores in zip(batch, likeness, strict=True):
            nearest = best(scores, _NEAREST).tolist()
            apt = (row for row in nearest if _ONLY_FOR.get(sorts.item(row), kind) == kind)
            own = _main_words(text)
            found = (each for row in apt for each in _on(text, own, row, scores.item(row)))
            yield text, list(islice(found, _MOST_FRAMES))


def _on(text: str, own: Sequence[re.Match[str]], template: int, score: float) -> Iterator[Framing]:
    """The text as that template with one of its main words changed, or none."""
    from rapidfuzz import fuzz

    original, sort = templates().texts[template], templates().sorts.item(template)
    if " " not in text and " " in original:
        if score >= _GLUED and sort <= Sort.NOUN:
            yield text, Frame(template=template, host=original)
        return
    theirs = _main_words(original)
    if len(own) != len(theirs) or not own or (len(own) > 1 and score < _SAME_PHRASE):
        return
    small_words, own_small_words = (len(WORD.findall(each)) - len(own) for each in (original, text))
    # Agreement may turn "du" into "de la", and no more.
    if abs(small_words - own_small_words) > min(small_words, own_small_words, 1):
        return
    changed = [(a, b) for a, b in zip(own, theirs, strict=True) if _stem(a[0]) != _stem(b[0])]
    if len(changed) > 1 or (not changed and (sort >= Sort.CELEBRITY or score < _GLUED)):
        return
    for new, old in changed or zip(own, theirs, strict=True):
        keys = [sound_key(plain(word[0]))[0] for word in (new, old)]
        alike = max(fuzz.ratio(*keys), _ALIKE * (keys[0][-2:] == keys[1][-2:]))
        if len(own) + small_words / 2 > 2.5 or alike >= (_ALIKE if len(own) > 1 else _ALIKE_ALONE):
            yield new[0], Frame("", template, text[: new.start()], old[0], text[new.end() :])


def _main_words(text: str) -> list[re.Match[str]]:
    return [word for word in WORD.finditer(text) if word[0].lower() not in FUNCTION_WORDS]


def _stem(word: str) -> str:
    """Without the endings that agreement changes."""
    return _AGREEMENT.sub("", plain(word))


@cache
def _spellings() -> list[str]:
    return list(map(plain, templates().texts))
