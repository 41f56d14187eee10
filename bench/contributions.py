"""What each palette route and each device adds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from unittest.mock import patch

import numpy as np

import blendgen
from bench.gold import Name
from bench.quality import as_set, line
from blendgen.engine.ideas import Ideas
from blendgen.engine.palette.routes import ROUTES, Paths, explore
from blendgen.lexicon.letters import plain


def routes(names: Sequence[Name]) -> Iterator[str]:
    """words@50 with one route's paths taken away, and the model left as it is."""

    def without(dropped: Sequence[str], ideas: Ideas) -> Paths:
        found = explore(ideas)
        return found[~np.isin(found.routes, list(map(ROUTES.index, dropped)))]

    for label, dropped in {"none": (), **{r: (r,) for r in ROUTES}}.items():
        with patch("blendgen.engine.palette.survey.explore", partial(without, dropped)):
            hits = [
                not as_set(name.fr_parts).isdisjoint(
                    as_set(
                        word.text for word in blendgen.suggest(name.en, name.about, 0).words[:50]
                    )
                )
                for name in names
                if name.fr_parts
            ]
        yield line(f"words@50 less {label}", hits)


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
