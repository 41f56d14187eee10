"""blendgen against a fine-tuned T5, the method of the JOKER participants, on the dev names.

T5 learns from four fifths of the train families. The other fifth decides when it stops, and how
its score is mixed with blendgen's.
"""

import random
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

import blendgen
from bench import gold
from bench.mt.choices import (
    Choice,
    blendgen_scores,
    fit,
    line_up,
    picks_right,
    share,
    shows_ingredient,
)
from bench.mt.common import options, print_table
from bench.mt.finetuning import fine_tune
from blendgen.mt.model import Model
from blendgen.text import fold

LINE_UP = CANDIDATES = 100
HEADER = ["System", "Official first", "In ten", "Official word in ten", "Picks it of 100"]


def pairs(rows: Sequence[gold.Name]) -> list[tuple[str, str]]:
    return [(row.en, row.fr) for row in rows]


def choice(row: gold.Name, rows: Sequence[gold.Name], model: Model) -> Choice:
    names = line_up(row, rows, LINE_UP)
    likely = model.score([(row.en, name) for name in names])
    return np.array([likely, blendgen_scores(row, names)]).T


def official(dev: Sequence[gold.Name], lists: Sequence[Sequence[str]]) -> list[str]:
    """How often the official name is first, and among the first ten."""
    both = list(zip(dev, lists, strict=True))
    return [
        share([fold(row.fr) in map(fold, names[:depth]) for row, names in both])
        for depth in (1, 10)
    ]


def compare(
    model: Model,
    train: Sequence[gold.Name],
    held_out: Sequence[gold.Name],
    dev: Sequence[gold.Name],
) -> None:
    weights, _ = fit([choice(row, held_out, model) for row in held_out])
    ratio = weights[0] / weights[1]
    choices = [choice(row, dev, model) for row in dev]
    pools = [blendgen.suggest(r.en, about=r.about, n=CANDIDATES).candidates for r in dev]
    features = [
        list(
            zip(
                model.score([(row.en, c.name) for c in pool]),
                (c.score for c in pool),
                strict=True,
            )
        )
        for row, pool in zip(dev, pools, strict=True)
    ]
    written = [[h.text for h in found] for found in model.translate([r.en for r in dev], 10)]

    table = [["T5 alone", *official(dev, written), "–", "–"]]
    for label, mix in (
        ("blendgen alone", (0, 1)),
        ("blendgen's 100, ranked by T5", (1, 0)),
        ("blendgen's 100, ranked by both", (ratio, 1)),
    ):
        # blendgen's own order is varied on purpose, and is not quite that of its scores.
        tens = [
            [pool[i] for i in np.argsort(-np.dot(own, mix))[:10]] if mix[0] and pool else pool[:10]
            for pool, own in zip(pools, features, strict=True)
        ]
        shown = [
            any(shows_ingredient(row, candidate) for candidate in ten)
            for row, ten in zip(dev, tens, strict=True)
            if row.fr_parts
        ]
        found = official(dev, [[candidate.name for candidate in ten] for ten in tens])
        table.append([label, *found, share(shown), share([picks_right(c, mix) for c in choices])])
    print_table(HEADER, table)

    firsts = [fold(names[0]) if names else "" for names in written]
    learnt = {fold(row.fr) for row in train}
    copies = [first == fold(row.en) for row, first in zip(dev, firsts, strict=True)]
    print(f"{len(dev)} names. The weight of T5's score against blendgen's: {ratio:.3f}")
    print(f"T5 copies the English: {share(copies)}%")
    print(f"T5 repeats a name that it was trained on: {share([f in learnt for f in firsts])}%")


def main() -> None:
    given = options(__doc__, "holds names.train.tsv and names.dev.tsv").parse_args()
    rows = gold.names(given.folder, "train")
    families = sorted({row.family for row in rows})
    held = set(random.Random(0).sample(families, len(families) // 5))
    train = [row for row in rows if row.family not in held]
    held_out = [row for row in rows if row.family in held]
    with tempfile.TemporaryDirectory() as scratch:
        folder = (given.cache or Path(scratch)) / f"{given.model.replace('/', '--')}-fine-tuned"
        if not (folder / "tokenizer_config.json").exists():  # written last
            fine_tune(given.model, pairs(train), pairs(held_out), folder)
        dev = gold.names(given.folder, "dev")
        compare(Model(str(folder), threads=1), train, held_out, dev)


if __name__ == "__main__":
    main()
