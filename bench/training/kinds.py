"""Learns what sort of thing a name names, from the invented names."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch

from bench import invented
from bench.gold import fold_of
from bench.training import fitting
from blendgen import arrays
from blendgen.engine.network import Network
from blendgen.engine.reading.description import describe
from blendgen.engine.reading.kinds import evidence
from blendgen.values import Kind
from lexicons.written import read_table

_RAREST_CUE, _DECAY, _FOLDS = 4, 0.6, 5
_OTHER_WAYS = 0.4
"""The weight of a name with tags for a description, with none, or of a description alone."""
_CREATURE = 3.0
"""Users bring more creatures than the data has, and a blend will do for any other kind."""


class _Example(NamedTuple):
    group: str
    kind: str
    english: str
    about: str
    weight: float = 1.0


def _examples() -> Iterator[_Example]:
    for turn, name in enumerate(invented.names()):
        written = _Example(name.name, name.kind, name.english, name.about)
        yield written
        way, about = name.described(turn)
        if name.english and way != "written":
            yield written._replace(about=about, weight=_OTHER_WAYS)
        elif name.english and turn % 2:
            yield written._replace(english="", weight=_OTHER_WAYS)
    for row in read_table(invented.FOLDER / "kinds.tsv"):
        written = _Example(row["name"], row["kind"], row["name"], row["description"])
        yield written
        yield written._replace(english="", weight=_OTHER_WAYS)


def kind(validate: bool) -> dict[str, Network]:
    groups, kinds, englishes, abouts, weights = zip(*_examples(), strict=True)
    cues, meanings = zip(*map(evidence, englishes, map(describe, abouts)), strict=True)
    counts = Counter(cue for each in cues for cue in each)
    rows = {cue: n for n, cue in enumerate(sorted(c for c in counts if counts[c] >= _RAREST_CUE))}
    cells = [(n, rows[cue]) for n, each in enumerate(cues) for cue in each if cue in rows]
    owners, present = torch.tensor(cells).T
    vectors = torch.from_numpy(np.array(meanings))
    right = torch.tensor([tuple(Kind).index(each) for each in kinds])
    held = torch.tensor([validate and fold_of(group, _FOLDS) == 0 for group in groups])
    priors = torch.tensor([_CREATURE if each == Kind.CREATURE else 1.0 for each in kinds])
    importance = torch.tensor(weights) * priors * ~held

    tables = [
        torch.zeros(size, len(Kind), requires_grad=True) for size in (len(rows), vectors.shape[1])
    ]
    optimiser = torch.optim.LBFGS(tables, max_iter=150, line_search_fn="strong_wolfe")

    def scores() -> torch.Tensor:
        return (vectors @ tables[1]).index_add(0, owners, tables[0][present])

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        losses = torch.nn.functional.cross_entropy(scores(), right, reduction="none")
        total = losses @ importance + _DECAY * (
            tables[0].square().sum() + tables[1].square().sum() / 4
        )
        total.backward()
        return total

    optimiser.step(loss)
    if validate:
        hits, as_written = scores().argmax(1) == right, held & (torch.tensor(weights) == 1)
        for number, each in enumerate(Kind):
            print(f"kind, {each}: {hits[as_written & (right == number)].float().mean():.0%}")
    else:
        by_cue, by_meaning = (table.detach().numpy() for table in tables)
        learned = {"cue_weights": by_cue, "meaning_weights": by_meaning}
        fitting.save_arrays("kind", {"cues": arrays.from_strings(rows), **learned})
    return {}
