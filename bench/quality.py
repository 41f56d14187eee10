"""The figures on the gold names and blends, through the public API; see docs/figures.md."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence

import blendgen
from bench.gold import Blend, Name
from blendgen.lexicon.letters import plain

Figure = tuple[str, list[bool]]
_LINE_UP = 100


def line(label: str, hits: Sequence[bool]) -> str:
    """A share with its 95% Wilson interval, which stays sensible near 0 and 100."""
    count, z = len(hits), 1.96
    share = sum(hits) / count
    centre = (share + z**2 / (2 * count)) / (1 + z**2 / count)
    margin = (
        z * math.sqrt(share * (1 - share) / count + (z / (2 * count)) ** 2) / (1 + z**2 / count)
    )
    low, high = 100 * abs(centre - margin), 100 * (centre + margin)
    return f"{label:28}{100 * share:6.1f}  [{low:.1f}, {high:.1f}]  n={count}"


def as_set(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(plain, words)) - {""}


def place(right: object, answers: Sequence[object]) -> float:
    return answers.index(right) + 1 if right in answers else math.inf


def at(label: str, places: Sequence[float], *depths: int) -> Iterator[Figure]:
    return ((f"{label}@{depth}", [p <= depth for p in places]) for depth in depths)


def visible_words(candidates: Iterable[blendgen.Candidate]) -> set[str]:
    """The ingredients of which a name shows three letters in a row."""
    return {
        word
        for candidate in candidates
        for word in as_set(candidate.parts[:3])
        if any(word[n : n + 3] in plain(candidate.name) for n in range(max(len(word) - 2, 1)))
    }


def split(names: Sequence[Name], blends: Sequence[Blend]) -> Iterator[Figure]:
    def found(word: str, about: str, parts: Sequence[str]) -> float:
        return place(as_set(parts), [as_set(r.parts) for r in blendgen.split(word, about)])

    pairs = [name for name in names if len(name.en_parts) == 2]
    yield from at("split.names", [found(n.en, n.about, n.en_parts) for n in pairs], 1, 5)
    yield from at("split.blends", [found(b.blend, "", (b.first, b.second)) for b in blends], 1, 5)


def fuse(names: Sequence[Name], blends: Sequence[Blend]) -> Iterator[Figure]:
    pairs = [name for name in names if len(name.fr_parts) == 2]
    yield from at("fuse.fr", [fused(n.fr, n.fr_parts[0], n.fr_parts[1], "fr") for n in pairs], 1, 5)
    yield from at("fuse.en", [fused(b.blend, b.first, b.second, "en") for b in blends], 1, 5)


def fused(name: str, first: str, second: str, language: str) -> float:
    return place(plain(name), [plain(c.name) for c in blendgen.fuse(first, second, language, 5)])


def suggest(names: Sequence[Name], _: Sequence[Blend]) -> Iterator[Figure]:
    return _whole_path("suggest", names, lambda name: name.about)


def bare(names: Sequence[Name], _: Sequence[Blend]) -> Iterator[Figure]:
    return _whole_path("bare", names, lambda _: "")


def _whole_path(
    label: str, names: Sequence[Name], about: Callable[[Name], str]
) -> Iterator[Figure]:
    words, ingredients, official, varied = [], [], [], []
    for name in names:
        found = blendgen.suggest(name.en, about(name), 100)
        ten, right = found.candidates[:10], as_set(name.fr_parts)
        if right:
            words.append(not right.isdisjoint(as_set(word.text for word in found.words[:50])))
            ingredients.append(not right.isdisjoint(visible_words(ten)))
        official.append(place(plain(name.fr), [plain(c.name) for c in found.candidates]))
        varied.append(
            len({as_set(c.parts[:3]) for c in ten}) == 10 and len(visible_words(ten)) >= 8
        )
    yield f"{label}.words@50", words
    yield f"{label}.ingredient@10", ingredients
    yield from at(f"{label}.official", official, 10, 100)
    yield f"{label}.varied", varied


def pick(names: Sequence[Name], _: Sequence[Blend]) -> Iterator[Figure]:
    places = []
    for name in names:
        others = [other.fr for other in names if other.family != name.family]
        rivals = random.Random(name.id).sample(others, min(_LINE_UP - 1, len(others)))
        ranked = blendgen.rank(name.en, [*rivals, name.fr], name.about)
        places.append(place(plain(name.fr), [plain(candidate.name) for candidate in ranked]))
    return at("pick", places, 1, 5)
