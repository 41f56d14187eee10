"""Runs every device on a palette, for the few hundred names that the judge will see."""

from typing import NamedTuple

import numpy as np

from blendgen.engine.coining.cuts import Cuts, find_cuts
from blendgen.engine.coining.endings import with_ending
from blendgen.engine.coining.insertions import insertions
from blendgen.engine.coining.joining import spell
from blendgen.engine.coining.pairs import promising_pairs
from blendgen.engine.coining.phrases import phrases
from blendgen.engine.coining.singles import adaptations, singles
from blendgen.engine.derivation import Derivation
from blendgen.engine.framing import framed
from blendgen.engine.framing.gluing import glued
from blendgen.engine.ranking.estimate import Estimate
from blendgen.engine.ranking.judge import Judge
from blendgen.lexicon.letters import WIDTH
from blendgen.lexicon.words import Trait
from blendgen.text import fold
from blendgen.values import Kind


class _Funnel(NamedTuple):
    """How many pairs are cut, cuts estimated, and blends judged; and how many of one pair."""

    pairs: int
    estimated: int
    judged: int
    per_pair: int = 2


_FUNNELS = {
    Kind.CREATURE: _Funnel(1000, 1200, 340, per_pair=3),
    Kind.ITEM: _Funnel(700, 700, 110),
    Kind.PERSON: _Funnel(500, 500, 70),
    Kind.PLACE: _Funnel(600, 600, 80),
    Kind.TITLE: _Funnel(500, 500, 60),
}
_SHARE_FOR_PIN, _FEWEST_FOR_PIN = 0.2, 30
_CUTS_PER_PAIR = 3
_WORDS_WITH_ENDINGS, _WORDS_WITH_IMPOSED_ENDING, _PHRASES_WITH_ENDING = 10, 150, 20


def coin(judge: Judge, threads: int) -> list[Derivation]:
    """If words are pinned, only the names that have one."""
    request, palette, words, estimate = judge.request, judge.palette, judge.words, Estimate(judge)
    kind, pinned = Kind(request.kind), set(palette.rows_of("pinned"))
    _, estimated, judged, per_pair = _FUNNELS[kind]
    if pinned:
        each = max(int(_SHARE_FOR_PIN * judged), _FEWEST_FOR_PIN)
        judged = min(judged, each * len(pinned))
    cuts = promising_cuts(judge, estimate, threads)
    blends = spell(words, estimate.best_cuts(cuts, estimated, judged, per_pair))
    names = [
        *blends,
        *insertions(words, estimate.worth, estimate.is_wanted),
        *singles(words, judge.readings, estimate.is_wanted, np.flatnonzero(judge.rhymes)),
        *adaptations(judge.english, words, palette),
    ]
    if kind is not Kind.CREATURE:
        worth = np.where(estimate.is_wanted, estimate.worth, -np.inf)
        names = list(framed(names, judge.readings, words, worth, palette, judge.aptness))
    names += phrases(judge.readings, words, palette, blends)
    for ending in palette.rows_of("imposed ending"):
        names += glued(judge.aptness, _PHRASES_WITH_ENDING, request.ending)
        names = list(with_ending(names, words, ending))

    def has_pin(name: Derivation) -> bool:
        return not pinned.isdisjoint(name.words) or any(
            each.word in pinned for each in judge.aptness.standing(name)
        )

    names = list(filter(has_pin, names)) if pinned else names
    relatives = {fold(name) for name, _ in request.family}
    return [each for each in names if not relatives or fold(each.name) not in relatives]


def promising_cuts(judge: Judge, estimate: Estimate, threads: int) -> Cuts:
    """Of the pairs that the search finds, and of the best words with each ending."""
    palette, words, longest = judge.palette, judge.words, judge.request.max_length or WIDTH
    count = _FUNNELS[Kind(judge.request.kind)].pairs
    found = promising_pairs(words, estimate.stakes, estimate.affinity(), longest, count, threads)
    imposed = palette.rows_of("imposed ending")
    stems = _WORDS_WITH_IMPOSED_ENDING if imposed else _WORDS_WITH_ENDINGS
    is_tried = np.zeros((len(words), len(words)), dtype=bool)
    is_tried[found] = is_tried[:stems, imposed or palette.rows_of("ending")] = True
    firsts, seconds = np.divmod(np.flatnonzero(is_tried), len(words))
    possible = ~words.has(Trait.SUFFIX)[firsts] & ~words.has(Trait.PREFIX)[seconds]
    possible &= estimate.is_wanted[firsts] | estimate.is_wanted[seconds]
    firsts, seconds = (side[possible & (firsts != seconds)] for side in (firsts, seconds))
    return find_cuts(words, firsts, seconds, estimate.stakes, _CUTS_PER_PAIR, longest)
