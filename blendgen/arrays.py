"""The file format of packs and models: named arrays in an uncompressed `.npz`, with no pickle.

The array `about` holds UTF-8 JSON: `format`, `licence` and `sources`. A list of strings is stored
as one array of UTF-8 bytes, its items separated by line feeds.
"""

import json
import mmap
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
from numpy.lib.format import MAGIC_LEN, MAGIC_PREFIX, read_array_header_1_0
from numpy.typing import NDArray

Array = NDArray[Any]

FORMAT = 1
PACKS = Path(__file__).parent / "packs"
MODELS = Path(__file__).parent / "models"
_LONGEST_HEADER = 1024


def from_strings(strings: Iterable[str]) -> Array:
    return np.frombuffer("\n".join(strings).encode(), dtype=np.uint8)


def to_strings(array: Array) -> list[str]:
    return array.tobytes().decode().split("\n")


def save(path: Path, arrays: Mapping[str, Array], licence: str, sources: Iterable[str]) -> None:
    about = json.dumps({"format": FORMAT, "licence": licence, "sources": list(sources)})
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)  # Whoever has it mapped keeps the old one.
    np.savez(path, allow_pickle=False, about=from_strings([about]), **arrays)


class OnDemand(dict[str, Array]):
    """A file's arrays, mapped into memory when first asked for; `np.load` maps no `.npz`."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file, ZipFile(file) as archive:
            self._bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
            self.starts = {m.filename[:-4]: m.header_offset for m in archive.infolist()}
        if (found := json.loads(self["about"].tobytes())["format"]) != FORMAT:
            raise OSError(f"{path} has format {found}, not {FORMAT}; reinstall blendgen")

    def __missing__(self, name: str) -> Array:
        start = self._bytes.find(MAGIC_PREFIX, self.starts[name]) + MAGIC_LEN
        header = BytesIO(self._bytes[start : start + _LONGEST_HEADER])
        shape, is_fortran, dtype = read_array_header_1_0(header)
        if dtype.hasobject:
            raise OSError(f"the array {name} holds objects; reinstall blendgen")
        start += header.tell()
        array = np.ndarray(shape, dtype, self._bytes, start, order="F" if is_fortran else "C")
        return self.setdefault(name, np.require(array, requirements="A"))


def load(path: Path) -> dict[str, Array]:
    pack = OnDemand(path)
    return {name: pack[name] for name in pack.starts if name != "about"}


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
