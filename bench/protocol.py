"""CharManteau's protocol: fusion learned from Deri and Knight's blends alone."""

from collections.abc import Iterator, Sequence
from unittest.mock import patch

from bench.gold import Blend
from bench.quality import Figure, at, fused


def published(train: Sequence[Blend], test: Sequence[Blend]) -> Iterator[Figure]:
    from bench.training import fitting, form

    rows = [blend for blend in train if blend.origin == "deri-knight"]
    network = fitting.fit(list(form.choices([], rows)), form.SETTINGS)
    with patch("blendgen.engine.fusing.network", return_value=network):
        places = [fused(b.blend, b.first, b.second, "en") for b in test]
    return at("published.fuse.en", places, 1, 5)
