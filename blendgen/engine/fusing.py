"""Blends of two given words, ranked as professionals have cut such words."""

from collections.abc import Sequence

import numpy as np

from blendgen.arrays import best
from blendgen.engine.checks import Checker, is_rude_in_english
from blendgen.engine.coining import form
from blendgen.engine.coining.cuts import EVERY_CUT, Cuts, find_cuts
from blendgen.engine.coining.joining import spell
from blendgen.engine.coining.words import Words
from blendgen.engine.network import network
from blendgen.engine.palette.explaining import glosses
from blendgen.engine.palette.extras import as_listed
from blendgen.engine.ranking.alignment import Alignment
from blendgen.engine.ranking.listing import Scored, is_fit
from blendgen.lexicon.letters import WIDTH
from blendgen.lexicon.words import lexicon
from blendgen.text import fold
from blendgen.values import Candidate

_CLARITY = 0.2
"""Whoever chose both words needs little help to recognise them."""


def fuse(pair: Sequence[str], language: str, count: int, longest: int | None) -> list[Candidate]:
    words, cuts = every_cut(pair, language, longest or WIDTH)
    terms = {
        "form": network("form")(form.features(words, cuts)),
        "clarity": _CLARITY * (cuts.first_heard + cuts.second_heard),
    }
    french = language == "fr"
    senses = glosses(words.numbers) if french else words.texts
    checker = Checker(max_length=longest) if french else None
    scored = Scored(Alignment(spell(words, cuts), words), terms, senses)
    distinct: dict[str, Candidate] = {}
    for candidate in scored.candidates(best(scored.totals(), len(cuts)).tolist(), checker):
        if is_fit(candidate.findings) and (french or not is_rude_in_english(candidate.name)):
            distinct.setdefault(fold(candidate.name), candidate)
    return list(distinct.values())[:count]


def given_words(texts: Sequence[str], language: str) -> Words:
    texts = [as_listed(text) if language == "fr" else text.lower() for text in texts]
    numbers = np.array([lexicon(language).number(text) for text in texts])
    return Words(lexicon(language), texts, numbers)


def every_cut(pair: Sequence[str], language: str, longest: int = WIDTH) -> tuple[Words, Cuts]:
    words = given_words(pair, language)
    return words, find_cuts(words, np.array([0]), np.array([1]), np.ones(2), EVERY_CUT, longest)
