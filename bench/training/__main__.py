"""Train the models, or validate them on names that are held out."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import torch
import typer

from bench import gold, invented
from bench.training import estimates, fitting, form, ideas, judge, kinds, palette, reading, wit
from bench.training.fitting import Choice, Settings
from blendgen.engine.network import Network, network

Trainer = Callable[[bool], dict[str, Network]]


def main(
    models: Annotated[list[str] | None, typer.Argument(help="Which; all if none is named.")] = None,
    folder: Annotated[
        Path | None, typer.Option("--gold", help="The gold folder, for reading, palette and form.")
    ] = None,
    validate: Annotated[bool, typer.Option(help="Report figures, and write nothing.")] = False,
) -> None:
    """Learn the models that docs/design.md lists."""
    torch.set_num_threads(1)

    def train_files() -> tuple[list[gold.Name], list[gold.Blend]]:
        if folder is None:
            raise typer.BadParameter("reading, palette and form need --gold")
        return gold.names(folder, "train"), gold.blends(folder, "train")

    # In this order: each learns from what the earlier ones give it.
    trainers = {
        "reading": _chooser("reading", lambda: reading.choices(*train_files()), reading.SETTINGS),
        "kind": kinds.kind,
        "usage": _usage,
        "body": _chooser("body", ideas.bodies, ideas.SETTINGS),
        "trait": _chooser("trait", ideas.traits, ideas.SETTINGS),
        "palette": _chooser("palette", lambda: palette.choices(train_files()[0]), palette.SETTINGS),
        "form": _chooser("form", lambda: form.choices(*train_files()), form.SETTINGS),
        "seam": judge.seam,
        "judge": judge.judge,
        "wit": wit.wit,
        "estimate": estimates.estimate,
        "prospect": estimates.prospect,
    }
    for model in models or trainers:
        learned = trainers[model](validate)
        for name, found in learned.items() if not validate else ():
            fitting.save(name, found)
            network.cache_clear()
            print(f"Learned {name}")


def _usage(validate: bool) -> dict[str, Network]:
    if not validate:
        fitting.save_arrays("usage", vars(ideas.count_usage(invented.names())))
    return {}


def _chooser(name: str, choices: Callable[[], Iterable[Choice]], settings: Settings) -> Trainer:
    def train(validate: bool) -> dict[str, Network]:
        if not validate:
            return {name: fitting.fit(list(choices()), settings)}
        for kind, places in fitting.cross_validate(list(choices()), settings).items():
            shares = "  ".join(f"@{n} {100 * (places <= n).mean():.1f}" for n in (1, 5, 50))
            print(f"{name}, {kind}: {shares}  n={len(places)}")
        return {}

    return train


if __name__ == "__main__":
    typer.run(main)
