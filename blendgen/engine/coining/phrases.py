"""Names of several words, in French order and agreement: Terreur terrifiante."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array, best_of
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation
from blendgen.engine.palette import Palette
from blendgen.lang.fr import spelling as french
from blendgen.lang.fr.dictionary import agree
from blendgen.lang.fr.elision import elides
from blendgen.lang.fr.grammar import grammar
from blendgen.lang.fr.words import LEADING_ADJECTIVES
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import capitalised
from blendgen.values import Reading

_OPTIONS = {2: 4, 3: 2}
"""How many French words to try in each place, for a phrase of so many."""
_LIKELY = 0.1


class Chunk(NamedTuple):
    """One word of a phrase: a palette word, or a blend of two."""

    text: str
    words: tuple[int, ...]
    traits: int


def phrases(
    readings: Sequence[Reading], words: Words, palette: Palette, blends: Sequence[Derivation]
) -> Iterator[Derivation]:
    """A word of the phrase that is itself a play is chosen among `blends`, which are best first."""
    places = {text: number for number, text in enumerate(palette.ideas.texts)}
    for reading in readings[:2]:
        is_compound = reading.kind in ("compound", "given")
        groups = reading.groups or (1,) * len(reading.parts) * is_compound
        if len(groups) < 2 or reading.probability < _LIKELY or set(reading.parts) - set(places):
            continue
        ideas = [
            [places[part] for part in reading.parts[end - size : end]]
            for size, end in zip(groups, accumulate(groups), strict=True)
        ]
        count = _OPTIONS.get(len(groups), 1)
        options = [
            _plain_chunks(group[0], words, palette, count)
            if len(group) == 1
            else _blended_chunks(group, palette, blends)[:count]
            for group in ideas
        ]
        for chunks in product(*options):
            used = [word for chunk in chunks for word in chunk.words]
            if len(set(used)) == len(used):
                head = reading.head % len(chunks)
                # French says each English run of words backwards: the head's, then any after "of".
                yield from _arranged((chunks[head::-1], chunks[:head:-1]))


def _plain_chunks(idea: int, words: Words, palette: Palette, count: int) -> list[Chunk]:
    merits: Array = 6 * palette.carries[:, idea] + 0.5 * palette.relevance - 0.1 * words.sizes
    part = palette.ideas.words[idea]
    if part >= 0 and not lexicon("en").has(part, Trait.NOUN):
        merits += 2 * words.has(Trait.ADJECTIVE)
    merits -= 3 * words.has(Trait.VERB | Trait.ADVERB)
    rows = best_of(~words.has(Trait.PREFIX | Trait.SUFFIX | Trait.PHRASE), merits, count).tolist()
    return [Chunk(words.texts[row], (row,), words.traits[row]) for row in rows]


def _blended_chunks(
    ideas: list[int], palette: Palette, blends: Sequence[Derivation]
) -> list[Chunk]:
    pairs = np.array([blend.words for blend in blends], dtype=np.int64).reshape(-1, 2)
    a, b = (palette.carries[pairs, idea] for idea in ideas[:2])
    chunks: dict[frozenset[int], Chunk] = {}
    for row in np.flatnonzero((a * b[:, ::-1]).max(axis=1) > 0.4).tolist():
        name, words, _ = blends[row]
        chunks.setdefault(frozenset(words), Chunk(name.lower(), words, Trait.NOUN))
    return list(chunks.values())


def _arranged(runs: Sequence[Sequence[Chunk]]) -> Iterator[Derivation]:
    """Each run is a noun and what qualifies it; a second run is the first one's complement."""
    head = runs[0][0]
    if head.traits & (Trait.ADJECTIVE | Trait.VERB) and not head.traits & Trait.NOUN:
        return
    said = [(head, head.text)]
    for noun, *modifiers in filter(None, runs):
        if noun is not head:
            said.append((noun, qualifier(noun, head)))
        for chunk in modifiers:
            leads = noun is head and chunk.text in LEADING_ADJECTIVES
            said.insert(0 if leads else len(said), (chunk, qualifier(chunk, noun)))
    name = " ".join(spelling for _, spelling in said)
    yield Derivation(capitalised(name), tuple(word for chunk, _ in said for word in chunk.words))


def qualifier(chunk: Chunk, head: Chunk) -> str:
    """A word as it follows a noun: terrifiante, de fer, au beurre."""
    is_participle = chunk.text.endswith("é") and lexicon("fr").number(chunk.text[:-1] + "er") >= 0
    if chunk.traits & Trait.ADJECTIVE or is_participle:
        return agree(chunk.text, grammar(head.text).gender)
    if _is_mostly(head.text, "person", "animal") and _is_mostly(chunk.text, "person", "animal"):
        return chunk.text
    if _is_mostly(head.text, "food") and _is_mostly(chunk.text, "food"):
        return french.made_with(chunk.text, grammar(chunk.text).gender, elides(chunk.text))
    return french.of(chunk.text, elides(chunk.text))


@lru_cache(maxsize=256)
def _is_mostly(text: str, *themes: str) -> bool:
    word = np.array(lexicon("fr").number(text))
    return bool(word >= 0 and sum(lexicon("fr").measure(theme, word) for theme in themes) >= 0.3)
