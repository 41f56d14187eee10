"""How often the invented names' writers took each English word for a body or a trait."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

import numpy as np

from blendgen import arrays
from blendgen.arrays import Array


@dataclass(frozen=True)
class Usage:
    COLUMNS: ClassVar = ("described", "described_body", "described_trait", "body", "trait")
    counts: Array
    """A row for each English word, and a last one, of zeros, for a word that the pack lacks."""

    def interest(self, words: Array) -> Array:
        """Near 0 for a word that descriptions often have and nobody builds on, as "creature"."""
        described, *chosen, _, _ = self.counts[words].T
        return np.minimum((sum(chosen) + 2) / (described / 5 + 2), 1)

    def features(self, words: Array) -> dict[str, Array]:
        columns = np.log1p(self.counts[words].T, dtype=np.float32)
        return {f"usage_{name}": column for name, column in zip(self.COLUMNS, columns, strict=True)}


@cache
def usage() -> Usage:
    """It follows the English pack's numbering, so it is counted again after a rebuild."""
    return Usage(**arrays.load(arrays.MODELS / "usage.npz"))
