"""Princeton WordNet's database files (see wndb(5)), and the French words for its synsets."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_CORPORA = "wordnets/lib/nltk_data/corpora"
_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_WIKTIONARY = "extended_omw/wikt/wn-wikt-fra.tab"


@dataclass(frozen=True)
class Synset:
    pos: str
    category: str
    """The lexicographer's file, such as "noun.animal"."""
    words: list[str]
    pointers: list[tuple[str, str]]
    definition: str


@dataclass(frozen=True)
class WordNet:
    synsets: dict[str, Synset]
    senses: dict[str, dict[str, float]]
    """For each lower-case word, its synsets, weighted from 0 to 1 by how usual the sense is."""
    irregular: dict[str, str]
    """Irregular forms and their lemmas."""


def _key(offset: str, pos: str) -> str:
    return f"{offset}-{'a' if pos == 's' else pos}"


def _records(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def read(cache: Path) -> WordNet:
    folder = cache / _CORPORA / "wordnet"
    categories = [line.split()[1] for line in _records(folder / "lexnames")]
    synsets: dict[str, Synset] = {}
    irregular: dict[str, str] = {}
    for pos, suffix in _FILES.items():
        for line in _records(folder / f"data.{suffix}"):
            record, _, gloss = line.partition(" | ")
            offset, category, _, word_count, *rest = record.split()
            end = 2 * int(word_count, 16)
            words = [re.sub(r"\(.*", "", word).replace("_", " ") for word in rest[:end:2]]
            places = range(end + 1, end + 1 + 4 * int(rest[end]), 4)
            pointers = [(rest[at], _key(rest[at + 1], rest[at + 2])) for at in places]
            definition = gloss.partition('; "')[0]
            synset = Synset(pos, categories[int(category)], words, pointers, definition)
            synsets[_key(offset, pos)] = synset
        irregular |= {
            line.split()[0]: line.split()[1] for line in _records(folder / f"{suffix}.exc")
        }

    senses: dict[str, dict[str, float]] = defaultdict(dict)
    for line in _records(folder / "index.sense"):
        sense, offset, rank, uses = line.split()
        word, _, kind = sense.partition("%")
        key = _key(offset, "nvars"[int(kind[0]) - 1])
        senses[word.replace("_", " ")][key] = (1 + int(uses)) ** 0.35 / int(rank) ** 0.6
    for weights in senses.values():
        top = max(weights.values())
        for key in weights:
            weights[key] /= top
    return WordNet(synsets, dict(senses), irregular)


def french_words(cache: Path) -> dict[str, list[str]]:
    words = defaultdict(list)
    for line in (cache / _CORPORA / _WIKTIONARY).read_text("utf-8").splitlines()[1:]:
        key, kind, word = line.split("\t")[:3]
        if kind.endswith("lemma"):
            words[_key(*key.split("-"))].append(word)
    return dict(words)
