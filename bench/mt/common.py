"""What the MT benchmarks share: the measured model, a cache of its output, and their options."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from blendgen.evaluation.term_metrics import Scores
from blendgen.formats.files import write_atomically
from blendgen.formats.nbest import Hypothesis
from blendgen.mt.model import Model

MEASURED_MODEL = "google-t5/t5-small"


class CachedModel(Model):
    """Keeps every translation in a folder, if given one, so that a second run is quick."""

    def __init__(self, name: str, cache: Path | None) -> None:
        super().__init__(name, threads=1)
        self._file = cache and cache / f"{name.replace('/', '--')}.json"
        self._known: dict[str, list[tuple[str, float]]] = {}
        if self._file and self._file.exists():
            self._known = json.loads(self._file.read_bytes())

    def translate(self, sentences: Sequence[str], n: int) -> list[list[Hypothesis]]:
        if new := [sentence for sentence in sentences if f"{n} {sentence}" not in self._known]:
            for sentence, found in zip(new, super().translate(new, n), strict=True):
                self._known[f"{n} {sentence}"] = [(h.text, h.score) for h in found]
            if self._file:
                self._file.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._file, json.dumps(self._known))
        return [[Hypothesis(*h) for h in self._known[f"{n} {sentence}"]] for sentence in sentences]


def options(description: str | None, folder: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help=folder)
    parser.add_argument("--model", default=MEASURED_MODEL)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the model's work")
    return parser


def percent(value: float | None) -> str:
    return "–" if value is None else f"{value:.1f}"


def figures(scores: Scores) -> list[str]:
    shares = (scores.success, scores.exact_success, scores.consistency, scores.chrf)
    return [str(scores.terms), *map(percent, shares)]


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """As Markdown, which is how the docs hold it."""
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print()
