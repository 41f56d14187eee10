"""Runs every device of coining on a palette, steered by what the score will reward."""

from collections.abc import Sequence

import numpy as np

from blendgen.arrays import best
from blendgen.coining.blends import blends, promising_pairs
from blendgen.coining.cuts import find_cuts
from blendgen.coining.drafts import Drafts, collected
from blendgen.coining.endings import with_ending
from blendgen.coining.insertions import insertions
from blendgen.coining.phrases import phrases
from blendgen.coining.singles import adaptations, singles
from blendgen.language.letters import WIDTH, plain
from blendgen.language.lexicon import Trait
from blendgen.ranking.score import Scorer
from blendgen.request import Request
from blendgen.values import Reading

ANCHORS = 250
"""Every pair has one of the palette's first so many words; two lesser words never win."""
CUTS_PER_PAIR = 8
_WORDS_WITH_ENDINGS, _WORDS_WITH_IMPOSED_ENDING, _DRAFTS_WITH_IMPOSED_ENDING = 8, 150, 150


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
