"""The file format of packs and models: named arrays in an uncompressed `.npz`, with no pickle.

The array `about` holds UTF-8 JSON: `format`, `licence` and `sources`. A list of strings is stored
as one array of UTF-8 bytes, its items separated by line feeds.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FORMAT = 1
PACKS = Path(__file__).parent / "packs"
MODELS = Path(__file__).parent / "models"


def from_strings(strings: Iterable[str]) -> Array:
    return np.frombuffer("\n".join(strings).encode(), dtype=np.uint8)


def to_strings(array: Array) -> list[str]:
    return array.tobytes().decode().split("\n")


def save(path: Path, arrays: Mapping[str, Array], licence: str, sources: Iterable[str]) -> None:
    about = json.dumps({"format": FORMAT, "licence": licence, "sources": list(sources)})
    path.parent.mkdir(exist_ok=True)
    np.savez(path, allow_pickle=False, about=from_strings([about]), **arrays)


def load(path: Path, *names: str) -> dict[str, Array]:
    """The arrays of these names, or else all."""
    with np.load(path, allow_pickle=False) as file:
        found = json.loads(file["about"].tobytes())["format"]
        if found != FORMAT:
            raise OSError(f"{path} has format {found}, not {FORMAT}; reinstall blendgen")
        return {name: file[name] for name in names or file.files if name != "about"}


class OnDemand(dict[str, Array]):
    """A file's arrays, each read when it is first asked for."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __missing__(self, name: str) -> Array:
        return self.setdefault(name, load(self._path, name)[name])


def best(scores: Array, count: int) -> Array:
    """The positions of the `count` highest scores, best first; of equals, the earlier."""
    if len(scores) > count > 0:
        [contenders] = (scores >= np.partition(scores, -count)[-count]).nonzero()
        return contenders[(-scores[contenders]).argsort(kind="stable")[:count]]
    return (-scores).argsort(kind="stable")[:count]


def best_of(is_usable: Array, scores: Array, count: int) -> Array:
    """As `best`, among those that are usable and have a score."""
    usable = np.flatnonzero(is_usable & (scores > -np.inf))
    return usable[best(scores[usable], count)]


def runs(starts: Array, counts: Array) -> tuple[Array, Array]:
    """The places in several stretches, end to end: the stretch that each is in, and the place."""
    owners = np.arange(len(starts)).repeat(counts)
    return owners, np.arange(len(owners)) + (starts - counts.cumsum() + counts)[owners]


def greatest(values: Array, cells: Array, shape: int | tuple[int, ...]) -> Array:
    """A table with the greatest of the values for each cell, or 0. Cells are counted row by row."""
    table = np.zeros(shape, dtype=np.float32)
    np.maximum.at(table.ravel(), cells, values.astype(np.float32, copy=False))
    return table


def chances_or_none(scores: Array) -> Array:
    """The softmax, where "none of these" is one more option, with a score of 0."""
    return np.exp(scores - np.logaddexp.reduce(scores, initial=0))


def rectify(signal: Array) -> Array:
    """Raise what is negative to 0, in place; in half the time that `np.maximum` takes."""
    return signal.clip(0, np.inf, out=signal)


def unit(vectors: Array) -> Array:
    """Scale each row to length 1; a row of zeros stays so."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    scaled: Array = vectors / np.maximum(lengths, 1e-6)
    return scaled
