"""The lists of rude words, `packs/fr-rude*.tsv`.

A row is a family of words: its severity, its kind, the words, then the spellings and the sounds
that call it to mind inside a name. `fr-rude.tsv` overrules the lists built from other sources.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from blendgen.arrays import PACKS
from blendgen.lang.fr.speech import phonemes, written_words
from blendgen.lexicon.letters import plain
from blendgen.text import unaccented
from blendgen.values import Severity

OWN_LIST = PACKS / "fr-rude.tsv"
_JOINT = re.compile(r"(?<=\w)[\s'’-]+(?=\w)")
# The letters that open a stem whatever its pattern, so that few patterns are ever compiled.
_FIXED = re.compile(r"\w{2,}(?![?*{])")
# A barred word of this many letters is its own stem, unless its accent tells it: déporté.
_UNMISTAKABLE = 7
_SEVERITIES = {severity.value: severity for severity in Severity} | {"innocent": None}


class Family(NamedTuple):
    severity: Severity | None
    kind: str
    words: list[str]
    spellings: str
    sounds: str


class Match(NamedTuple):
    """A stem of a family, found from `start` to `end`."""

    start: int
    end: int
    stem: str
    family: Family


class _Stem(NamedTuple):
    fixed: str
    """The letters that it opens with, whatever its pattern."""
    pattern: str
    """Empty if those are all."""
    text: str
    family: Family


class _Group(NamedTuple):
    stems: list[_Stem]
    openings: tuple[str, ...]


class Stems:
    """Finds stems in a text, at the cost of two look-ups for each of its characters."""

    def __init__(self, stems: Iterable[tuple[str, Family]]) -> None:
        listed = []
        for stem, family in stems:
            body = stem.strip("-")
            fixed = _FIXED.match(body)
            assert fixed, stem
            listed.append(_Stem(fixed[0], "" if fixed[0] == body else body, stem, family))
        self._at_edges = _by_opening(listed)
        self._inside = _by_opening(stem for stem in listed if stem.text[0] == "-")

    def find(self, text: str, edges: list[int]) -> Iterator[Match]:
        """`edges` are the places where words begin or end."""
        for start in range(len(text) - 1):
            table = self._at_edges if start in edges else self._inside
            group = table.get(text[start : start + 3]) or table.get(text[start : start + 2])
            if not group or not text.startswith(group.openings, start):
                continue
            for fixed, pattern, stem, family in group.stems:
                if text.startswith(fixed, start):
                    end = start + len(fixed)
                    if pattern:
                        end = found.end() if (found := _pattern(pattern).match(text, start)) else 0
                    if end and (stem[-1] == "-" or end in edges):
                        yield Match(start, end, stem, family)


def _by_opening(stems: Iterable[_Stem]) -> dict[str, _Group]:
    """The stems that may begin with two letters, or with three."""
    found: dict[str, list[_Stem]] = {}
    for stem in stems:
        found.setdefault(stem.fixed[:3], []).append(stem)
    found = {key: found.get(key[:2], []) + own if key[2:] else own for key, own in found.items()}
    return {key: _Group(own, tuple([stem.fixed for stem in own])) for key, own in found.items()}


_pattern = cache(re.compile)


def read_list(path: Path) -> Iterator[Family]:
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            severity, kind, words, spellings, sounds = [*line.split("\t"), "", ""][:5]
            yield Family(_SEVERITIES[severity], kind, words.split(","), spellings, sounds)


@cache
def _own_families() -> list[Family]:
    return list(read_list(OWN_LIST))


@cache
def spelling_stems() -> Stems:
    """With those of the innocent row, which shelter the rude ones inside them."""
    written = [(stem, row) for row in _own_families() for stem in row.spellings.split()]
    whole = [
        (f"-{plain(word)}-", row)
        for row in _own_families()
        if row.severity is Severity.SEVERE
        for word in row.words
        if len(word) >= _UNMISTAKABLE and word.isalpha() and not word.endswith("é")
    ]
    return Stems(written + whole)


@cache
def sound_stems() -> Stems:
    return Stems((stem, row) for row in _own_families() for stem in phonemes(row.sounds).split())


def _key(text: str) -> str:
    """Accents stay, since they tell taré from tare."""
    key = unicodedata.normalize("NFC", text).lower()
    return key if key.isalpha() else _JOINT.sub("", key.strip())


@cache
def _families() -> dict[str, Family]:
    built = [row for path in sorted(PACKS.glob("fr-rude-*.tsv")) for row in read_list(path)]
    own = [row for row in _own_families() if row.severity is not Severity.NOTE]
    exact = {_key(word): row for row in built + own for word in row.words}
    return {unaccented(word): row for word, row in exact.items()} | exact


def is_listed(text: str) -> bool:
    """Whether the lists settle this very spelling, as rude or as innocent."""
    return _key(text) in _families()


@lru_cache(maxsize=4096)
def family_of(text: str) -> Family | None:
    """The rude family of a word, of its plural or feminine, or of the worst word in a phrase."""
    families, key = _families(), _key(text)
    family = families.get(key) or families.get(key.removesuffix("s"))
    if family is None and key.endswith("euse"):
        family = families.get(key[:-2] + "x") or families.get(key[:-2] + "r")
    if family is None and not text.isalpha():
        # A lone letter is an initial.
        words = [word for word in re.findall(r"[^\W\d_]{2,}", text) if word != text]
        rude = filter(None, map(family_of, words))
        family = max(rude, key=lambda found: found.severity is Severity.SEVERE, default=None)
    return family if family and family.severity else None


def idioms_in(words: Sequence[str]) -> Iterator[tuple[str, Family]]:
    """The listed idioms inside a longer name.

    Two words take another sense from what follows (petit coup de pouce), so they count only at
    the end, and then as no more than a warning.
    """
    for start, first in enumerate(words):
        for own, idiom, family in _idioms().get(first, ()):
            end = start + len(own)
            if words[start:end] != own or len(own) == len(words):
                continue
            if len(own) > 2:
                yield idiom, family
            elif end == len(words):
                yield idiom, family._replace(severity=Severity.WARNING)


@cache
def _idioms() -> dict[str, list[tuple[list[str], str, Family]]]:
    """By first word."""
    found = defaultdict(list)
    for family in _own_families():
        for idiom in family.words if family.severity not in (None, Severity.NOTE) else ():
            if " " in idiom:
                words = written_words(idiom)
                found[words[0]].append((words, idiom, family))
    return dict(found)


def word_severity(text: str) -> Severity | None:
    """SEVERE for a word that no suggestion may be made from, WARNING for a mild one, else None."""
    family = family_of(text)
    return family.severity if family else None


def is_rude_in_english(text: str) -> bool:
    """Whether a text is an English slur or obscenity. Only whole words are known."""
    return _key(text) in _english_words()


@cache
def _english_words() -> frozenset[str]:
    return frozenset(word for row in read_list(PACKS / "en-rude-cuss.tsv") for word in row.words)
