"""Dictionary look-ups for a person who steers the palette by hand."""

from collections.abc import Mapping

import numpy as np

from blendgen.engine.checks import word_severity
from blendgen.engine.palette.explaining import glosses
from blendgen.engine.palette.routes import DIRECT
from blendgen.lexicon.links import links
from blendgen.lexicon.words import lexicon
from blendgen.values import Severity, Word

_SAYING = {route: pack for route, pack in DIRECT.items() if route != "evocation"}
_WITHIN_FRENCH = {
    "synonym": "fr-synonyms",
    "definition": "fr-defines",
    "explanation": "fr-defined-by",
}


def translations(text: str) -> tuple[Word, ...]:
    english = lexicon("en")
    word = english.find(text.lower())
    lemmas = [] if word is None else dict.fromkeys([word, int(english.pack["lemma"][word])])
    return _linked(text, list(lemmas), _SAYING)


def relatives(text: str) -> tuple[Word, ...]:
    word = lexicon("fr").find(text)
    return _linked(text, [] if word is None else [word], _WITHIN_FRENCH)


def _linked(text: str, words: list[int], packs: Mapping[str, str]) -> tuple[Word, ...]:
    french = lexicon("fr")
    weights: dict[int, float] = {}
    routes: dict[int, str] = {}
    for route, pack in packs.items():
        _, targets, strengths = links(pack).follow(np.array(words, dtype=np.int64))
        for target, strength in zip(targets.tolist(), strengths.tolist(), strict=True):
            if word_severity(french.texts[target]) is not Severity.SEVERE:
                weights[target] = weights.get(target, 0) + strength
                routes.setdefault(target, route)
    ranked = sorted(weights, key=lambda word: -weights[word])
    return tuple(
        Word(
            french.texts[word],
            round(weights[word] / weights[ranked[0]], 5),
            text,
            sense,
            routes[word],
            (text, french.texts[word]),
        )
        for word, sense in zip(ranked, glosses(np.array(ranked, dtype=np.int64)), strict=True)
    )
