"""Tables that are held as one array for each field."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from blendgen.arrays import Array


@dataclass(frozen=True)
class Columns:
    """A base for dataclasses whose array fields all have a row for each thing."""

    def columns(self) -> dict[str, Array]:
        return {name: field for name, field in vars(self).items() if isinstance(field, np.ndarray)}

    def __len__(self) -> int:
        return len(next(iter(self.columns().values())))

    def __getitem__(self, rows: Array) -> Self:
        return replace(self, **{name: column[rows] for name, column in self.columns().items()})

    def joined(self, *others: Self) -> Self:
        """The rows of all."""
        tables = [vars(table) for table in (self, *others)]
        columns = {name: np.concatenate([t[name] for t in tables]) for name in self.columns()}
        return replace(self, **columns)
