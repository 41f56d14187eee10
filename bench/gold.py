"""The gold folder's files; docs/figures.md gives their format."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Name:
    id: str
    family: str
    en: str
    fr: str
    en_parts: tuple[str, ...]
    fr_parts: tuple[str, ...]
    about: str

    def descriptions(self) -> dict[str, str]:
        """As users give them: tags and a sentence, a sentence alone, or nothing."""
        return {"described": self.about, "prose": self.about.partition(". ")[2], "bare": ""}


@dataclass(frozen=True)
class Blend:
    blend: str
    first: str
    second: str
    origin: str


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def names(folder: Path, split: str) -> list[Name]:
    def parts(cell: str) -> tuple[str, ...]:
        return tuple(filter(None, cell.split("|")))

    return [
        Name(
            r["id"],
            r["family"],
            r["en"],
            r["fr"],
            parts(r["en_parts"]),
            parts(r["fr_parts"]),
            r["about"],
        )
        for r in _rows(folder / f"names.{split}.tsv")
    ]


def blends(folder: Path, split: str) -> list[Blend]:
    return [Blend(**row) for row in _rows(folder / f"blends.{split}.tsv")]


def fold_of(group: str, folds: int) -> int:
    """A stable fold for cross-validation. Give a name's family, so that relatives stay together."""
    return zlib.crc32(group.encode()) % folds
