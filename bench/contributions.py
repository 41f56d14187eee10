"""What each palette route and each device adds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from unittest.mock import patch

import numpy as np

import blendgen
from bench.gold import Name
from bench.judging import judge_of
from bench.quality import as_set, line
from blendgen.engine import inventing, stages
from blendgen.engine.coining.cuts import find_cuts
from blendgen.engine.coining.joining import spell
from blendgen.engine.ideas import Ideas
from blendgen.engine.palette.choosing import SIZE, Weighing
from blendgen.engine.palette.routes import ROUTES, Paths, explore
from blendgen.engine.ranking.estimate import Estimate
from blendgen.engine.request import Request
from blendgen.lexicon.letters import plain
from blendgen.lexicon.words import Trait


def routes(names: Sequence[Name]) -> Iterator[str]:
    """Is an official word offered, with one route taken away and the model left as it is?"""

    def without(dropped: str, ideas: Ideas) -> Paths:
        found = explore(ideas)
        return found[found.routes != (*ROUTES, dropped).index(dropped)]

    requests = {Request(name.en, name.about): name.fr_parts for name in names if name.fr_parts}
    ideas = {request: stages.understand(request)[1].survey.ideas for request in requests}
    for dropped in ("none", *ROUTES):
        with patch("blendgen.engine.palette.survey.explore", partial(without, dropped)):
            palettes = [
                Weighing.of(request, ideas[request]).palette().texts for request in requests
            ]
        for depth in (50, SIZE):
            pairs = zip(requests.values(), palettes, strict=True)
            hits = [not as_set(right).isdisjoint(as_set(words[:depth])) for right, words in pairs]
            yield line(f"words@{depth} less {dropped}", hits)


def devices(names: Sequence[Name]) -> Iterator[str]:
    """How often each device reaches the first ten, comes first, and finds the official name."""
    ten: Counter[str] = Counter()
    first: Counter[str] = Counter()
    official: Counter[str] = Counter()
    for name in names:
        found = blendgen.suggest(name.en, name.about, 100).candidates
        ten.update(candidate.device for candidate in found[:10])
        first.update(candidate.device for candidate in found[:1])
        official.update(c.device for c in found if plain(c.name) == plain(name.fr))
    for device, count in ten.most_common():
        yield (
            f"{device:16}{count / ten.total():6.1%} of the first ten, "
            f"{first[device] / len(names):6.1%} of firsts, {official[device]} official in 100"
        )


def survival(names: Sequence[Name]) -> Iterator[str]:
    """Of the ten pairs that the judge likes best among all pairs, how many it is shown."""
    kept = []
    for name in names[:: max(len(names) // 8, 1)][:8]:
        judge = judge_of(Request(name.en, name.about))
        words, stakes, scores = judge.words, Estimate(judge).stakes, dict[tuple[int, ...], float]()
        seconds = np.flatnonzero(~words.has(Trait.PREFIX))
        for firsts in np.array_split(np.flatnonzero(~words.has(Trait.SUFFIX)), 100):
            a, b = (side.ravel() for side in np.meshgrid(firsts, seconds))
            differ = words.stems[a] != words.stems[b]
            blends = spell(words, find_cuts(words, a[differ], b[differ], stakes, 2))
            totals = sum(judge.terms(judge.align(blends)).values(), start=np.zeros(1))
            scores |= {blends[row].words: totals[row] for row in np.argsort(totals)[-30:]}
        survivors = {each.words for each in inventing.coin(judge, threads=1)}
        kept += [pair in survivors for pair in sorted(scores, key=scores.__getitem__)[-10:]]
    yield f"{'best ten that survive':28}{sum(kept)} of {len(kept)}"
