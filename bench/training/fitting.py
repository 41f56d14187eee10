"""Fits a `Network` so that, in each list of options, the right ones score highest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch

from bench.gold import fold_of
from blendgen import arrays
from blendgen.arrays import Array
from blendgen.engine.network import Features, Network


@dataclass(frozen=True)
class Choice:
    """One list of options."""

    features: Features
    right: Array
    """For each option, 0 if it is wrong, else the number of the right answer that it gives."""
    group: str
    """Choices of one group are held out together."""
    kind: str = ""
    weight: float = 1.0


@dataclass(frozen=True)
class Settings:
    hidden: int
    epochs: int
    decay: float
    members: int = 3
    """How many networks are trained apart and averaged."""
    may_decline: bool = False
    """Whether "none of these" is an option, with a score of 0."""


def fit(choices: Sequence[Choice], settings: Settings) -> Network:
    choices = [c for c in choices if c.right.any() or (settings.may_decline and len(c.right))]
    names = list(choices[0].features)
    tables = [np.array([c.features[name] for name in names], dtype=np.float32).T for c in choices]
    sample = np.concatenate([table[:: max(1, len(table) // 50)] for table in tables])
    # The floor keeps a rare flag from being blown up into a strong signal.
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.15)
    lists = [
        (
            torch.from_numpy((table - mean) / spread),
            torch.from_numpy(choice.right.astype(int)),
            choice.weight,
        )
        for table, choice in zip(tables, choices, strict=True)
    ]
    members = [_train(lists, settings, seed) for seed in range(settings.members)]
    linear, hidden, hidden_bias, output, bias = zip(*members, strict=True)
    # The members' average is one wider network, and the scaling folds into its first layer.
    direct, first = np.mean(linear, axis=0) / spread, np.concatenate(hidden) / spread
    network = Network(
        names,
        linear=direct,
        hidden=first,
        hidden_bias=np.concatenate(hidden_bias) - first @ mean,
        output=np.concatenate(output) / settings.members,
        bias=np.asarray(np.mean(bias) - direct @ mean, dtype=np.float32),
    )
    return network if settings.may_decline else _centred(network, choices)


def _centred(network: Network, choices: Sequence[Choice]) -> Network:
    """Choosing fixes scores only up to a constant: put the typical right answer at 0."""
    most = max(choice.weight for choice in choices)
    right = [network(c.features)[c.right > 0].max() for c in choices if c.weight == most]
    return replace(network, bias=np.asarray(network.bias - np.median(right), dtype=np.float32))


def _train(
    lists: Sequence[tuple[torch.Tensor, torch.Tensor, float]], settings: Settings, seed: int
) -> list[Array]:
    torch.manual_seed(seed)
    width = lists[0][0].shape[1]
    linear, bias = torch.zeros(width), torch.full((), -5.0)
    hidden, hidden_bias = (
        torch.randn(settings.hidden, width) / width**0.5,
        torch.zeros(settings.hidden),
    )
    output = torch.randn(settings.hidden) * 0.1
    weights = [w.requires_grad_() for w in (linear, hidden, hidden_bias, output, bias)]
    optimiser = torch.optim.Adam(weights)
    batches = [b for _ in range(settings.epochs) for b in torch.randperm(len(lists)).split(16)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, total_steps=len(batches))
    for batch in batches:
        tables, rights, importance = zip(*(lists[number] for number in batch), strict=True)
        rows = torch.cat(tables)
        scores = rows @ linear + torch.relu(rows @ hidden.T + hidden_bias) @ output + bias
        pieces = scores.split([len(right) for right in rights])
        losses = _losses(pieces, rights, settings.may_decline) * torch.tensor(importance)
        size = hidden.square().sum() + output.square().sum() + linear.square().sum()
        optimiser.zero_grad()
        (losses.mean() + settings.decay * size).backward()
        optimiser.step()
        schedule.step()
    return [weight.detach().numpy() for weight in weights]


def _losses(
    scores: Sequence[torch.Tensor], rights: Sequence[torch.Tensor], may_decline: bool
) -> torch.Tensor:
    """For each list, the mean over its right answers of minus the log chance of that answer."""
    never = -1e4
    table = torch.nn.utils.rnn.pad_sequence(list(scores), True, never)
    answers = torch.nn.utils.rnn.pad_sequence(list(rights), True)
    total = table.logsumexp(1)
    if may_decline:
        total = torch.nn.functional.softplus(total)
    gives = answers[:, None, :] == torch.arange(1, max(int(answers.max()), 1) + 1)[:, None]
    found = table[:, None, :].masked_fill(~gives, never).logsumexp(2) * gives.any(2)
    return total - found.sum(1) / gives.any(2).sum(1).clamp(min=1)


def cross_validate(
    choices: Sequence[Choice], settings: Settings, folds: int = 3
) -> dict[str, Array]:
    """For each kind of choice, the place of the first right option when its group is held out."""
    places: dict[str, list[float]] = {choice.kind: [] for choice in choices}
    for fold in range(folds):
        network = fit([c for c in choices if fold_of(c.group, folds) != fold], settings)
        for choice in choices:
            if fold_of(choice.group, folds) == fold:
                hits = np.flatnonzero(choice.right[np.argsort(-network(choice.features))])
                places[choice.kind].append(hits[0] + 1 if len(hits) else np.inf)
    return {kind: np.array(found) for kind, found in places.items()}


def save(name: str, network: Network) -> None:
    save_arrays(name, vars(network) | {"names": arrays.from_strings(network.names)})


def save_arrays(name: str, weights: dict[str, Array]) -> None:
    source = "Learned by bench/training"
    arrays.save(arrays.MODELS / f"{name}.npz", weights, "MIT", [source])
