"""The public functions: they check their arguments and hand them to the engine.

Each is safe to call from several threads, gives the same output for the same input, and raises
`InputError` for input that it cannot use. The stages are imported when first needed.
"""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypedDict, Unpack

from blendgen.engine.request import (
    MOST_CANDIDATES,
    Family,
    Request,
    check_count,
    check_length,
    check_name,
    check_word,
    listed,
    tidy,
)
from blendgen.errors import InputError
from blendgen.text import split_words
from blendgen.values import (
    Candidate,
    Finding,
    Grammar,
    Idea,
    Kind,
    Reading,
    Role,
    Suggestions,
    Word,
)

_THREADS = 1
"""The search takes two milliseconds; more threads cost more than they save."""


class Steering(TypedDict, total=False):
    """The keyword arguments of `suggest` and `rank`."""

    kind: Kind | str
    """"creature", "item", "title", "person" or "place", in place of blendgen's guess."""
    parts: Iterable[str]
    """The English words that the name is made of, in place of blendgen's readings."""
    ideas: Iterable[Idea | str]
    """What the thing is and its traits, in English, in place of those worked out.

    A word's role is guessed, unless it is written as "body:crab" or "trait:shy".
    """
    include: Iterable[str]
    """French words to build on."""
    exclude: Iterable[str]
    """French words to leave out."""
    taken: Iterable[str]
    """French names in use: never suggested, and a name close to one is flagged."""
    family: Iterable[str] | Mapping[str, Iterable[str]]
    """The French names of relatives, which lend a root or an ending; or each with its words."""
    tone: str
    """Either "cute" or "imposing", for a first or a last stage."""
    lexicon: Iterable[tuple[str, str]] | Mapping[str, str]
    """English and French pairs, which count for more than the dictionaries'."""
    ending: str
    """Letters with which every suggestion must end."""
    max_length: int | None
    letters: str
    """The only characters allowed, if a font lacks some."""
    target: str
    """The language to coin in. Only "fr" has a pack."""
    threads: int | None


def split(name: str, about: str = "", n: int = 5) -> tuple[Reading, ...]:
    """The ways to read an English name, best first. `about` describes the thing named."""
    check_name(name)
    request = _request(name, about, {})
    check_count(n)
    from blendgen.engine.reading import read
    from blendgen.engine.reading.description import describe

    return read(request.name, describe(request.about))[:n]


def kind_of(name: str, about: str = "") -> Kind:
    """What an English name most likely names, going by its shape and its description."""
    request = _request(name, about, {})
    from blendgen.engine.reading.description import describe
    from blendgen.engine.reading.kinds import guess_kind

    return guess_kind(request.name, describe(request.about))


def suggest(
    name: str,
    about: str = "",
    n: int = 10,
    *,
    skip: Callable[[str], bool] = lambda name: False,
    cuts: bool = False,
    **steering: Unpack[Steering],
) -> Suggestions:
    """French names for an English one, with the readings and the words that led to them.

    With `about` or `ideas`, the English name may be empty: the names then come from that brief.
    The names for which `skip` is true are passed over; the others keep their order and scores.
    With `cuts`, the candidates' variants are explained too.
    """
    request = _request(name, about, steering)
    check_count(n)
    from blendgen.engine import stages

    return stages.suggest(request, n, skip, _threads(steering), cuts)


def rank(
    name: str, candidates: Iterable[str], about: str = "", **steering: Unpack[Steering]
) -> tuple[Candidate, ...]:
    """Anyone's French names for an English one, explained and scored as suggestions are."""
    request, names = (
        _request(name, about, steering),
        list(dict.fromkeys(map(tidy, [candidates] if isinstance(candidates, str) else candidates))),
    )
    if len(names) > MOST_CANDIDATES:
        raise InputError(f"there are more than {MOST_CANDIDATES:,} candidates")
    for candidate in names:
        check_name(candidate, "candidate")
    if not names:
        return ()
    from blendgen.engine import stages

    return tuple(stages.rank(request, names, _threads(steering)))


def fuse(
    first: str, second: str, lang: str = "fr", n: int = 10, *, max_length: int | None = None
) -> tuple[Candidate, ...]:
    """Blends of two French or two English words, best first. The first word leads."""
    if lang not in ("en", "fr"):
        raise InputError(f"there is no pack for {lang!r}; the languages are 'fr' and 'en'")
    for word in (first, second):
        check_word(word, "word")
    check_count(n)
    check_length(max_length)
    from blendgen.engine import fusing

    return tuple(fusing.fuse((tidy(first), tidy(second)), lang, n, max_length))


def check(
    name: str, *, taken: Iterable[str] = (), max_length: int | None = None, letters: str = ""
) -> tuple[Finding, ...]:
    """What to know about a French name: rude readings, sound, collisions, limits, grammar."""
    check_name(name)
    request = _request(name, "", {"taken": taken, "max_length": max_length, "letters": letters})
    from blendgen.engine.checks import Checker, grammar_finding

    [findings] = Checker(request.taken, max_length, letters).findings([request.name])
    return (*findings, grammar_finding(request.name))


def grammar(name: str, kind: Kind | str = "") -> Grammar:
    """The likely gender, elision and plural of a French name, noun or noun phrase.

    `kind` tells the man Pierre de Taille from the stone.
    """
    check_name(name)
    request = _request(name, "", {"kind": kind})
    from blendgen.lang.fr.grammar import grammar

    return grammar(request.name, request.kind)


def lookup(word: str) -> tuple[Word, ...]:
    """The French translations of an English word, best first."""
    check_name(word, "word")
    from blendgen.engine.palette.browsing import translations

    return translations(tidy(word))


def relatives(word: str, n: int = 20) -> tuple[Word, ...]:
    """The synonyms of a French word, and the words linked to it by definitions, best first."""
    check_name(word, "word")
    check_count(n)
    from blendgen.engine.palette.browsing import relatives

    return relatives(tidy(word))[:n]


def _threads(steering: Steering) -> int:
    threads = steering.get("threads")
    if threads is not None and threads < 1:
        raise InputError("the number of threads must be at least 1")
    return min(threads or _THREADS, os.cpu_count() or 1)


def _request(name: str, about: str, steering: Steering) -> Request:
    if unknown := steering.keys() - Steering.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if (target := steering.get("target", "fr")) != "fr":
        raise InputError(f"there is no pack for {target!r}; the only target is 'fr'")
    if name.strip():
        check_name(name)
    taken, pairs = steering.get("taken", ()), steering.get("lexicon") or ()
    return Request(
        name=tidy(name),
        about=about or "",
        kind=tidy(steering.get("kind") or "").lower(),
        parts=_words(steering.get("parts")),
        ideas=_ideas(steering.get("ideas") or ()),
        include=listed(steering.get("include") or ()),
        exclude=listed(steering.get("exclude") or ()),
        # There may be thousands, and the checks fold them anyway.
        taken=(taken,) if isinstance(taken, str) else tuple(taken or ()),
        family=_family(steering.get("family") or ()),
        tone=tidy(steering.get("tone") or "").lower(),
        lexicon=tuple((a, b) for a, b in (pairs.items() if isinstance(pairs, Mapping) else pairs)),
        ending=tidy(steering.get("ending") or ""),
        max_length=steering.get("max_length"),
        letters=steering.get("letters") or "",
    )


def _words(given: Iterable[str] | None) -> tuple[str, ...]:
    return listed(split_words(given) if isinstance(given, str) else given or ())


def _ideas(given: Iterable[Idea | str]) -> tuple[Idea | str, ...]:
    def parsed(text: str) -> Idea | str:
        role, _, word = (piece.strip() for piece in text.lower().rpartition(":"))
        if role and role not in tuple(Role):
            raise InputError(f"the idea {text!r} has no role; write body:{word} or trait:{word}")
        return Idea(word, Role(role)) if role else word

    ideas = re.split("[,;+]", given) if isinstance(given, str) else given
    return tuple(i if isinstance(i, Idea) else parsed(tidy(i)) for i in ideas if str(i).strip())


def _family(
    given: Iterable[str] | Mapping[str, Iterable[str]],
) -> Family:
    if isinstance(given, Mapping):
        return tuple((tidy(name), _words(words)) for name, words in given.items())
    return tuple((name, ()) for name in listed(given))
