"""The stages in order: reading, ideas, palette, coining, judging."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, islice, pairwise

import numpy as np

from blendgen.engine import ideas, reading
from blendgen.engine.checks import Checker
from blendgen.engine.coining.cuts import Cuts, find_cuts
from blendgen.engine.coining.endings import with_ending
from blendgen.engine.coining.insertions import insertions
from blendgen.engine.coining.joining import spell
from blendgen.engine.coining.pairs import promising_pairs
from blendgen.engine.coining.phrases import phrases
from blendgen.engine.coining.singles import adaptations, singles
from blendgen.engine.derivation import Derivation
from blendgen.engine.palette import Weighing
from blendgen.engine.palette.explaining import explain, glosses
from blendgen.engine.ranking.alignment import Alignment
from blendgen.engine.ranking.estimate import Estimate
from blendgen.engine.ranking.judge import Judge
from blendgen.engine.ranking.listing import Scored
from blendgen.engine.ranking.reading_back import Reader, suspects
from blendgen.engine.ranking.variety import Variety
from blendgen.engine.reading.description import describe
from blendgen.engine.request import MOST_RELATIVES, Request
from blendgen.lexicon.letters import WIDTH
from blendgen.lexicon.words import Trait
from blendgen.text import fold
from blendgen.values import Candidate, Reading, Suggestions

JUDGED = 600
"""How many blends the judge sees."""
_CUTS_PER_PAIR, _JUDGED_PER_PAIR = 5, 3
_LESS_PLAUSIBLE = 0.5
"""By how much an explanation of a name must beat the one before it."""
_WORDS_WITH_ENDINGS, _WORDS_WITH_IMPOSED_ENDING = 10, 150


def suggest(request: Request, count: int, skip: Callable[[str], bool], threads: int) -> Suggestions:
    readings, weighing = understand(_with_relatives_read(request))
    palette = weighing.palette()
    judge, words = Judge(request, readings, palette), explain(palette, weighing.survey)
    scored = _scored(request, coin(request, judge, threads), judge, [word.sense for word in words])
    candidates = tuple(islice(Variety(scored, palette, skip), count))
    is_sure = reading.is_convincing(readings)
    return Suggestions(request.name, readings, is_sure, words, candidates, palette.ideas.shown)


def rank(request: Request, names: Sequence[str]) -> list[Candidate]:
    judge, options = read_back(request, names)
    derivations = [derivation for each in options for derivation in each]
    scored = _scored(request, derivations, judge, glosses(judge.palette.numbers))
    totals = scored.totals() - _LESS_PLAUSIBLE * np.concatenate([range(len(o)) for o in options])
    bounds = pairwise(accumulate(map(len, options), initial=0))
    return scored.candidates([start + int(totals[start:stop].argmax()) for start, stop in bounds])


def understand(request: Request) -> tuple[tuple[Reading, ...], Weighing]:
    description = describe(request.about)
    readings = (
        reading.given(request.parts) if request.parts else reading.read(request.name, description)
    )
    found = ideas.given(request.ideas) if request.ideas else ideas.work_out(readings, description)
    return readings, Weighing(request, found)


def read_back(request: Request, names: Sequence[str]) -> tuple[Judge, list[list[Derivation]]]:
    """The ways to explain each name, and a judge that knows their words."""
    readings, weighing = understand(request)
    suspected = [suspects(name, weighing.relevance) for name in names]
    also = [word for each in suspected for words in each.values() for word in words]
    judge = Judge(request, readings, weighing.palette(also))
    reader = Reader(judge.palette, judge.words)
    return judge, list(map(reader.explanations, names, suspected))


def coin(request: Request, judge: Judge, threads: int, count: int = JUDGED) -> list[Derivation]:
    palette, words, estimate = judge.palette, judge.words, Estimate(judge)
    cuts = promising_cuts(request, judge, estimate, threads)
    blends = spell(words, estimate.best_cuts(cuts, count, _JUDGED_PER_PAIR))
    names = [
        *blends,
        *insertions(words, estimate.worth),
        *singles(words, judge.readings),
        *adaptations(judge.english, words, palette),
        *phrases(judge.readings, words, palette, blends),
    ]
    for ending in palette.rows_of("imposed ending"):
        names = list(with_ending(names, words, ending))
    relatives = {fold(name) for name, _ in request.family}
    return [each for each in names if not relatives or fold(each.name) not in relatives]


def promising_cuts(request: Request, judge: Judge, estimate: Estimate, threads: int) -> Cuts:
    """Of the pairs that the search finds, and of the best words with each ending."""
    palette, words, longest = judge.palette, judge.words, request.max_length or WIDTH
    found = promising_pairs(words, estimate.stakes, estimate.affinity(), longest, threads)
    imposed = palette.rows_of("imposed ending")
    stems = np.arange(len(words))[: _WORDS_WITH_IMPOSED_ENDING if imposed else _WORDS_WITH_ENDINGS]
    suffixed = np.meshgrid(stems, np.array(imposed or palette.rows_of("ending"), dtype=int))
    pairs = np.unique(np.c_[found, np.reshape(suffixed, (2, -1))], axis=1)
    possible = ~words.has(Trait.SUFFIX)[pairs[0]] & ~words.has(Trait.PREFIX)[pairs[1]]
    firsts, seconds = pairs[:, possible & (pairs[0] != pairs[1])]
    return find_cuts(words, firsts, seconds, estimate.stakes, _CUTS_PER_PAIR, longest)


def _with_relatives_read(request: Request) -> Request:
    """A relative's words, where they are not given, are sought among this name's ideas first."""
    unread = [name for name, words in request.family[:MOST_RELATIVES] if not words]
    if not unread:
        return request
    found = {each.name: each.parts for each in rank(replace(request, family=()), unread)}
    family = tuple((name, words or found.get(name, ())) for name, words in request.family)
    return replace(request, family=family)


def _scored(
    request: Request, names: Sequence[Derivation], judge: Judge, senses: Sequence[str]
) -> Scored:
    alignment = Alignment(names, judge.words)
    checker = Checker(request.taken, request.max_length, request.letters)
    return Scored(alignment, judge.terms(alignment), senses, checker, judge.english)
