"""Fetch the sources and build the packs: `python -m lexicons [CACHE]`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

from blendgen.arrays import PACKS
from lexicons.build import Build
from lexicons.fetch import SOURCES, fetch


def main(
    cache: Annotated[Path, typer.Argument(help="Where downloads are kept.")] = Path(
        "build/sources"
    ),
) -> None:
    """Build the language packs from their open sources."""
    cache = cache.resolve()
    cache.mkdir(parents=True, exist_ok=True)
    columns = (SpinnerColumn(), MofNCompleteColumn(), "{task.description}", TimeElapsedColumn())
    with Progress(*columns) as progress:
        downloads = {f"Fetching {name}": partial(fetch, name, cache) for name in SOURCES}
        steps: dict[str, Callable[[], None]] = {
            **downloads,
            **Build(cache, PACKS, progress.print).steps(),
        }
        task = progress.add_task("", total=len(steps))
        for description, step in steps.items():
            progress.update(task, description=description)
            step()
            progress.advance(task)


if __name__ == "__main__":
    typer.run(main)
