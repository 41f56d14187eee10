"""The stages in order: reading, palette, coining, ranking."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from blendgen.arrays import best
from blendgen.engine import reading
from blendgen.engine.checks import Checker, is_rude_in_english
from blendgen.engine.coining.blends import blends, promising_pairs
from blendgen.engine.coining.cuts import EVERY_CUT, find_cuts
from blendgen.engine.coining.drafts import Drafts, collected
from blendgen.engine.coining.endings import with_ending
from blendgen.engine.coining.insertions import insertions
from blendgen.engine.coining.phrases import phrases
from blendgen.engine.coining.singles import adaptations, singles
from blendgen.engine.coining.words import Words
from blendgen.engine.palette import Palette, Weighing, gather
from blendgen.engine.palette.choosing import given_words
from blendgen.engine.palette.explaining import explain, glosses
from blendgen.engine.ranking.listing import Scored, every_cut
from blendgen.engine.ranking.reading_back import guess, read_back
from blendgen.engine.ranking.score import Scorer
from blendgen.engine.ranking.variety import Variety
from blendgen.engine.reading.description import describe
from blendgen.engine.request import Request
from blendgen.lexicon.letters import WIDTH, plain
from blendgen.lexicon.words import Trait, lexicon
from blendgen.values import Candidate, Reading, Suggestions, Word

ANCHORS = 250
"""Every pair has one of the palette's first so many words; two lesser words never win."""
CUTS_PER_PAIR = 8
_WORDS_WITH_ENDINGS, _WORDS_WITH_IMPOSED_ENDING, _DRAFTS_WITH_IMPOSED_ENDING = 8, 150, 150


def suggest(request: Request, count: int, skip: Callable[[str], bool], threads: int) -> Suggestions:
    readings, weighing = understand(request)
    scorer = scorer_for(request, weighing.palette())
    words = explain(scorer.palette, weighing.survey)
    scored = _scored(request, coin(request, readings, scorer, threads), scorer, words)
    candidates = tuple(islice(Variety(scored, scorer.palette, request.ending, skip), count))
    return Suggestions(request.name, readings, reading.is_convincing(readings), words, candidates)


def rank(request: Request, names: Sequence[str], threads: int) -> list[Candidate]:
    readings, weighing = understand(request)
    guesses = [guess(name, weighing.relevance) for name in names]
    scorer = scorer_for(
        request, weighing.palette(also=[w for each in guesses for w in each.words()])
    )
    own = coin(request, readings, scorer, threads)
    scored = _scored(request, own, scorer, explain(scorer.palette, weighing.survey))
    ranked = []
    for each in guesses:
        drafts = read_back(each, own, scorer, readings)
        explanations = replace(scored, drafts=drafts, terms=scorer.terms(drafts))
        ranked += explanations.candidates([int(explanations.totals().argmax())])
    return sorted(ranked, key=lambda candidate: (-candidate.score, candidate.name))


def fuse(
    first: str, second: str, language: str, count: int, longest: int | None
) -> list[Candidate]:
    palette = given_words([first, second], language)
    scorer = Scorer("", palette, Words(lexicon(language), palette.texts, palette.numbers))
    cuts = find_cuts(
        scorer.words, np.array([0]), np.array([1]), scorer.stakes(), EVERY_CUT, longest or WIDTH
    )
    drafts, french = blends(scorer.words, cuts), language == "fr"
    senses = glosses(palette.numbers) if french else palette.texts
    scored = Scored(
        drafts,
        scorer.terms(drafts),
        scorer.words,
        senses,
        Checker(max_length=longest) if french else None,
    )
    return [c for c in every_cut(scored) if french or not is_rude_in_english(c.name)][:count]


def understand(request: Request) -> tuple[tuple[Reading, ...], Weighing]:
    description = describe(request.about)
    readings = (
        reading.given(request.parts) if request.parts else reading.read(request.name, description)
    )
    return readings, Weighing(request, gather(readings, description))


def scorer_for(request: Request, palette: Palette) -> Scorer:
    words = Words(lexicon("fr"), palette.texts, palette.numbers)
    return Scorer(reading.spell_out(request.name), palette, words)


def coin(request: Request, readings: Sequence[Reading], scorer: Scorer, threads: int) -> Drafts:
    palette, words, stakes = scorer.palette, scorer.words, scorer.stakes()
    longest = request.max_length or WIDTH
    pairs = promising_pairs(words, stakes, scorer.affinity(ANCHORS), longest, threads)
    imposed = [
        r for r in palette.rows_of("ending") if plain(words.texts[r]) == plain(request.ending)
    ]
    stems = np.arange(
        min(_WORDS_WITH_IMPOSED_ENDING if imposed else _WORDS_WITH_ENDINGS, len(words))
    )
    suffixed = np.meshgrid(stems, np.array(imposed or palette.rows_of("ending"), dtype=int))
    firsts, seconds = (
        np.r_[found, more.ravel()] for found, more in zip(pairs, suffixed, strict=True)
    )
    possible = ~words.has(Trait.SUFFIX)[firsts] & ~words.has(Trait.PREFIX)[seconds]
    cuts = find_cuts(words, firsts[possible], seconds[possible], stakes, CUTS_PER_PAIR, longest)
    spliced = blends(words, cuts)

    others = (
        *insertions(words, stakes),
        *singles(words, readings),
        *adaptations(scorer.english, words, palette),
        *phrases(readings, words, palette, spliced, scorer.totals),
    )
    drafts = spliced + collected(others)
    if imposed:
        rows = best(scorer.totals(drafts), _DRAFTS_WITH_IMPOSED_ENDING).tolist()
        drafts += collected(with_ending(drafts, rows, words, imposed[0]))
    return drafts


def _scored(request: Request, drafts: Drafts, scorer: Scorer, words: Sequence[Word]) -> Scored:
    checker = Checker(request.taken, request.max_length, request.letters)
    return Scored(
        drafts,
        scorer.terms(drafts),
        scorer.words,
        [word.sense for word in words],
        checker,
        scorer.english,
    )
