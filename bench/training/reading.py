"""Examples for the reading model: which words is a name made of?"""

from collections.abc import Iterator, Sequence

import numpy as np

from bench import invented
from bench.gold import Blend, Name
from bench.training.fitting import Choice, Settings
from blendgen.engine.reading.description import describe
from blendgen.engine.reading.pairs import find_pairs
from blendgen.lexicon.letters import plain
from blendgen.lexicon.words import lexicon

SETTINGS = Settings(hidden=24, epochs=6, decay=0.004, members=3, may_decline=True)
_NAME_WEIGHT = 1.1
"""Names are few beside the blends, and nearer to what users bring."""
_INVENTED_WEIGHT = 0.2
"""Invented names are many, and tidier than published ones."""


def choices(names: Sequence[Name], blends: Sequence[Blend]) -> Iterator[Choice]:
    for name in names:
        if name.en_parts:
            for kind, about in name.descriptions().items():
                yield _choice(name.en, about, name.en_parts, name.family, kind, _NAME_WEIGHT)
    for turn, made_up in enumerate(invented.names()):
        if made_up.kind == "creature":
            about, parts = made_up.described(turn)[1], made_up.parts
            yield _choice(made_up.name, about, parts, made_up.name, "invented", _INVENTED_WEIGHT)
    for blend in blends:
        yield _choice(blend.blend, "", (blend.first, blend.second), blend.blend, "blends", 1.0)


def _choice(
    name: str, about: str, parts: Sequence[str], group: str, kind: str, weight: float
) -> Choice:
    pairs = find_pairs(plain(name)[:24], describe(about))
    wanted = [word for part in parts for word in lexicon("en").homographs(plain(part))]
    second_is_right = np.isin(pairs.seconds, wanted) if len(parts) > 1 else pairs.seconds < 0
    right = np.isin(pairs.firsts, wanted) & second_is_right
    return Choice(pairs.features, right, group, kind if len(parts) == 2 else "other", weight)
