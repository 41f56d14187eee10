"""WikDict's bilingual dictionaries, in dictd format."""

import gzip
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PIVOTS = ("bul", "cat", "fin", "jpn", "rus", "spa", "swe", "zho")
PIVOTS_INTO_FRENCH = ("cat", "fin", "rus", "spa", "swe")

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_HEAD = re.compile(r"(?P<word>.+?)(?: /.*?)?(?: <(?P<pos>\w+)[^<]*>)?")
_SENSE_NUMBER = re.compile(r"^\d+\. | \d+\.$")


@dataclass(frozen=True)
class Entry:
    word: str
    pos: str
    senses: list[list[str]]
    """The translations of each sense."""
    definitions: list[str]


def _number(digits: str) -> int:
    return sum(_BASE64.index(digit) << 6 * place for place, digit in enumerate(reversed(digits)))


def entries(cache: Path, source: str, target: str) -> Iterator[Entry]:
    stem = cache / "wikdict/usr/share/dictd" / f"freedict-{source}-{target}"
    data = gzip.decompress(stem.with_suffix(".dict.dz").read_bytes())
    index = [
        line.split("\t") for line in stem.with_suffix(".index").read_text("utf-8").splitlines()
    ]
    for start, size in sorted(
        {(_number(start), _number(size)) for word, start, size in index if word[:2] != "00"}
    ):
        # Russian and Bulgarian mark stress in some dictionaries and not in others.
        head, *lines = data[start : start + size].decode().replace("\u0301", "").splitlines()
        senses, definitions = [], []
        for place, line in enumerate(lines):
            if place == 0 or re.match(r"\d+\. ", line):
                senses.append(_SENSE_NUMBER.sub("", line).split(", "))
            elif len(line) > 4:
                definitions.append(line)
        if match := _HEAD.fullmatch(head):
            yield Entry(match["word"], match["pos"] or "", senses, definitions)
