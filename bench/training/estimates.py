"""Learns, from the judge, the cheap guesses that choose which names it sees."""

from collections.abc import Sequence

import numpy as np
import torch

from bench import invented
from bench.judging import judge_of
from bench.training import terms
from bench.training.terms import Term, stacked
from blendgen.arrays import Array
from blendgen.engine import framing, inventing
from blendgen.engine.coining import form
from blendgen.engine.coining.joining import spell
from blendgen.engine.framing.swaps import Swaps, promise
from blendgen.engine.network import Features, Network
from blendgen.engine.ranking.estimate import Estimate
from blendgen.lexicon.templates import Sort
from blendgen.values import Kind

_NAMES, _CUTS_OF_EACH, _PLACINGS_OF_EACH = 200, 800, 400

Lesson = tuple[Features, Array]


def estimate(validate: bool) -> dict[str, Network]:
    """From a cut's features, the terms that the judge would give once it is spelt out."""
    chance, lessons = np.random.default_rng(0), []
    for name in chance.choice(np.array(invented.names()), _NAMES, replace=False):
        judge = judge_of(name.request)
        cuts = inventing.promising_cuts(judge, Estimate(judge), 1)
        cuts = cuts[chance.permutation(len(cuts))[:_CUTS_OF_EACH]]
        found = judge.terms(judge.align(spell(judge.words, cuts)))
        wanted = found["clarity"] + found["join"] + found["sound"]
        lessons.append((form.features(judge.words, cuts), wanted))
    return _learned("estimate", lessons, validate)


def prospect(validate: bool) -> dict[str, Network]:
    """From a placing's features, the judge's score beyond what its word is worth anywhere."""
    chance, lessons = np.random.default_rng(0), []
    names = np.array([name for name in invented.names() if name.kind != Kind.CREATURE])
    for name in chance.choice(names, 3 * _NAMES, replace=False):
        judge = judge_of(name.request)
        kind, aptness = Kind(judge.request.kind), judge.aptness
        swaps = Swaps(judge.words, Estimate(judge).worth, aptness)
        for sorts in [framing.PHRASES[kind][0]] + [{Sort.PLACE: 0.0}] * (kind is Kind.PLACE):
            found = swaps.placings(promise(aptness, sorts))
            found = found[chance.permutation(len(found))[:_PLACINGS_OF_EACH]]
            spelt = list(swaps.spelt(found))
            found = found[np.flatnonzero([name is not None for name in spelt])]
            scores = judge.terms(judge.align(list(filter(None, spelt)))).values()
            lessons.append((swaps.features(found), sum(scores) - swaps.worth[found.guest]))
    return _learned("prospect", lessons, validate)


def _learned(model: str, lessons: Sequence[Lesson], validate: bool) -> dict[str, Network]:
    tables, wanted = zip(*lessons, strict=True)
    features, targets = stacked(tables), torch.from_numpy(np.concatenate(wanted)).float()
    # It matters little how bad a bad name is.
    targets = targets.clamp(min=float(targets.quantile(0.2)))
    networks = terms.fit(
        {model: Term(features)},
        np.arange(len(targets)),
        lambda sums, batch: (sums - targets[batch]).square().mean(),
        hidden=40,
        epochs=6,
        decay=0.00005,
    )
    if validate:
        print(f"{model}: r {np.corrcoef(networks[model](features), targets)[0, 1]:.3f}")
    return networks
