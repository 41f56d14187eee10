"""Fits several `Network`s at once, so that their sum foretells a grade or a figure."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch

from blendgen.arrays import Array
from blendgen.engine.network import Features, Network

Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
"""From the sums for some examples, and those examples' numbers."""
_BATCH, _DROPOUT = 512, 0.1


class Term(NamedTuple):
    features: Features
    owners: Array | None = None
    """For a term with a row for each word, the example that each belongs to, in rising order."""


def stacked(tables: Sequence[Features]) -> Features:
    return {
        name: np.concatenate([table[name] for table in tables]).astype(np.float32)
        for name in tables[0]
    }


class _Scorer(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, term: Term, hidden: int, count: int) -> None:
        super().__init__()
        self.names = list(term.features)
        table = np.array(list(term.features.values()), dtype=np.float32).T
        # The floor keeps a rare flag from being blown up into a strong signal.
        self.mean, self.spread = table.mean(axis=0), np.maximum(table.std(axis=0), 0.15)
        self.table = torch.from_numpy(np.ascontiguousarray((table - self.mean) / self.spread))
        self.bounds = None
        if term.owners is not None:
            self.bounds = torch.from_numpy(np.searchsorted(term.owners, np.arange(count + 1)))
        self.linear = torch.nn.Linear(len(self.names), 1)
        self.hidden = torch.nn.Linear(len(self.names), hidden)
        self.output = torch.nn.Linear(hidden, 1, bias=False)

    def forward(self, examples: torch.Tensor) -> torch.Tensor:
        if self.bounds is None:
            return self._score(examples)
        starts, counts = self.bounds[examples], self.bounds.diff()[examples]
        owners = torch.repeat_interleave(counts)
        rows = torch.arange(len(owners)) + (starts - counts.cumsum(0) + counts)[owners]
        costs = torch.nn.functional.logsigmoid(self._score(rows))
        return torch.zeros(len(examples)).index_add(0, owners, costs)

    def _score(self, rows: torch.Tensor) -> torch.Tensor:
        table = self.table[rows]
        layer = torch.nn.functional.dropout(self.hidden(table).relu(), _DROPOUT)
        return (self.linear(table) + self.output(layer))[:, 0]

    def network(self) -> Network:
        """With the scaling folded into the first layer."""
        weights = {name: value.detach().numpy() for name, value in self.named_parameters()}
        linear, hidden = (
            weights[f"{layer}.weight"] / self.spread for layer in ("linear", "hidden")
        )
        return Network(
            self.names,
            linear=linear[0],
            hidden=hidden,
            hidden_bias=weights["hidden.bias"] - hidden @ self.mean,
            output=weights["output.weight"][0],
            bias=np.asarray(weights["linear.bias"][0] - linear[0] @ self.mean),
        )


def fit(
    terms: Mapping[str, Term],
    examples: Array,
    loss: Loss,
    *,
    hidden: int,
    epochs: int,
    decay: float,
    also: Sequence[torch.Tensor] = (),
) -> dict[str, Network]:
    """`examples` are the numbers of those to learn from; `also`, the loss's own parameters."""
    torch.manual_seed(0)
    count = int(examples.max()) + 1
    scorers = {name: _Scorer(term, hidden, count) for name, term in terms.items()}
    weights = [weight for scorer in scorers.values() for weight in scorer.parameters()]
    optimiser = torch.optim.Adam([*weights, *also])
    numbers = torch.from_numpy(examples)
    batches = [
        b for _ in range(epochs) for b in numbers[torch.randperm(len(numbers))].split(_BATCH)
    ]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=len(batches))
    for batch in batches:
        sums = sum(scorer(batch) for scorer in scorers.values())
        size = sum(weight.square().sum() for weight in weights if weight.ndim > 1)
        optimiser.zero_grad()
        (loss(sums, batch) + decay * size).backward()
        optimiser.step()
        schedule.step()
    return {name: scorer.network() for name, scorer in scorers.items()}


def ordinal(sums: torch.Tensor, grades: torch.Tensor, bars: torch.Tensor) -> torch.Tensor:
    """The loss when a sum, less bar n, is the log odds of a grade above n."""
    above = (grades[:, None] > torch.arange(len(bars))).float()
    losses = torch.nn.functional.binary_cross_entropy_with_logits
    return losses(sums[:, None] - bars, above) * len(bars)
