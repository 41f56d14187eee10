"""Train the models, or cross-validate them over families."""

from pathlib import Path
from typing import Annotated

import torch
import typer

from bench import gold
from bench.training import fitting, form, palette, reading, topic
from blendgen.engine.network import network

# In this order: the palette learns from what the reading model gives it.
_MODELS = {"reading": reading, "palette": palette, "form": form}


def main(
    folder: Annotated[Path, typer.Argument(help="The gold folder.")],
    only: Annotated[list[str] | None, typer.Option(help="reading, palette or form.")] = None,
    validate: Annotated[bool, typer.Option(help="Cross-validate, and write nothing.")] = False,
) -> None:
    """Learn blendgen/models from the gold folder's train files."""
    torch.set_num_threads(1)
    names, blends = gold.names(folder, "train"), gold.blends(folder, "train")
    if not validate:
        fitting.save("topic", topic.direction(names))
    for name in only or _MODELS:
        model = _MODELS[name]
        choices = list(model.choices(names, blends))
        if validate:
            for kind, places in fitting.cross_validate(choices, model.SETTINGS).items():
                shares = "  ".join(f"@{n} {100 * (places <= n).mean():.1f}" for n in (1, 5, 50))
                print(f"{name}, {kind}: {shares}  n={len(places)}")
        else:
            fitting.save(name, fitting.weights(fitting.fit(choices, model.SETTINGS)))
            network.cache_clear()
            print(f"{name}: learned from {len(choices):,} lists")


if __name__ == "__main__":
    typer.run(main)
