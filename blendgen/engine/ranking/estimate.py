"""Cheap guesses at the judge's score, which choose the few hundred names that it sees."""

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.coining import form
from blendgen.engine.coining.cuts import Cuts
from blendgen.engine.network import network
from blendgen.engine.ranking.judge import Judge, among_best
from blendgen.engine.ranking.setting import bare_shape

_ANCHORS = 130
"""Every pair has one of the palette's first so many words; two lesser words never win."""
_STAKE, _SCALE = 7.0, 1.6
_BODY_AND_TRAIT, _SAME_IDEA = 1.5, 2.0
_NEVER = -40.0
_ROUGH = 0.5
"""The weight of the search's own scores, in choosing the cuts that the model sees."""


class Estimate:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.worth: Array = sum(judge.word_terms.values(), start=judge.pins + judge.rhymes)
        """What each word brings to any name."""
        # A relative's word earns no score, but the list must find some name with it.
        lent = judge.palette.rows_of("family")
        self.worth[lent] = np.maximum(self.worth[lent], among_best(self.worth))
        self.is_wanted = judge.pins > 0 if judge.pins.any() else np.ones(len(self.worth), bool)
        """Each name must have one of these words."""
        self.stakes = np.full(len(judge.words), _STAKE)
        """How much it matters, in the search's points, that each word be recognised."""

    def affinity(self) -> Array:
        """For the search: what depends on a pair of words and not on their cut."""
        coverage = self._judge.coverage
        roles = np.stack([coverage.says["body"], coverage.says["trait"]], axis=1, dtype=np.float32)
        leanings, worth = coverage.leanings.astype(np.float32), self.worth.astype(np.float32)
        anchors = slice(min(np.flatnonzero(self.is_wanted)[-1] + 1, _ANCHORS))
        same = leanings[anchors] @ leanings.T
        total = (_BODY_AND_TRAIT * roles[anchors, ::-1]) @ roles.T * (1 - same)
        total += worth[anchors, None] + worth - _SAME_IDEA * same
        stems = self._judge.words.stems
        total[stems[anchors, None] == stems] = _NEVER
        total[np.ix_(~self.is_wanted[anchors], ~self.is_wanted)] = _NEVER
        return _SCALE * np.maximum(total, _NEVER)

    def best_cuts(self, cuts: Cuts, estimated: int, count: int, per_pair: int) -> Cuts:
        """Best first. The cuts of one pair lie side by side."""
        if not len(cuts):
            return cuts
        is_new = np.diff(cuts.first * len(self.worth) + cuts.second, prepend=-1) != 0
        pairs, starts = np.cumsum(is_new) - 1, np.flatnonzero(is_new)
        words = np.stack([cuts.first[starts], cuts.second[starts]], axis=1)
        facts = self._judge.coverage.facts(np.arange(words.size) // 2, words.ravel(), len(words))
        facts |= bare_shape(self._judge.aptness, len(words))
        scores = (self.worth[words].sum(axis=1) + network("judge-ideas")(facts))[pairs]
        rows = np.sort(best(scores + _ROUGH * cuts.promise, estimated))
        cuts, pairs, scores = cuts[rows], pairs[rows], scores[rows]
        scores += network("estimate")(form.features(self._judge.words, cuts))
        order = np.argsort(pairs - scores / (np.ptp(scores) + 1), kind="stable")
        kept = order[np.arange(len(order)) - pairs.searchsorted(pairs) < per_pair]
        return cuts[kept[best(scores[kept], count)]]
