"""Sheets for a judge who follows `bench/data/briefs/grades.md`, and the verdicts that come back."""

import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

_MOST_LINES = 1300
"""A judge keeps its attention over about so many names."""


class Block(NamedTuple):
    english: str
    about: str
    names: Iterable[str]


def write(folder: Path, blocks: Sequence[Block]) -> None:
    """Each block's names once, shuffled, with nothing to tell where they came from."""
    chance, sheets = random.Random(0), [list[str]()]
    for block in blocks:
        if len(sheets[-1]) > _MOST_LINES:
            sheets.append([])
        names = sorted(set(block.names))
        sheets[-1] += [f"# {block.english}: {block.about}", *chance.sample(names, len(names))]
    save(folder, sheets)


def save(folder: Path, sheets: Iterable[Sequence[str]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, lines in enumerate(sheets, 1):
        (folder / f"sheet-{number:02}.txt").write_text("\n".join(lines) + "\n", "utf-8")


def verdicts(folder: Path) -> Iterator[tuple[str, str, str]]:
    """The English name, the French name and the grade of each line of the files `verdicts-*`."""
    english = ""
    for file in sorted(folder.glob("verdicts-*")):
        for line in file.read_text("utf-8").splitlines():
            name, _, grade = line.strip().rpartition(" ")
            if line.startswith("#"):
                english = line.lstrip("# ").partition(": ")[0].strip()
            elif name and grade in "0123R":
                yield english, name, grade
