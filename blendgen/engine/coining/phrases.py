"""Names of several words, in French order and agreement: Terreur terrifiante, Bièreaubeurre."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.coining.drafts import Coinage, Draft, Drafts
from blendgen.engine.coining.words import Words
from blendgen.engine.palette import Palette
from blendgen.lang.fr import spelling as french
from blendgen.lang.fr.grammar import agree, grammar
from blendgen.lang.fr.words import LEADING_ADJECTIVES
from blendgen.lexicon.letters import plain
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import capitalised
from blendgen.values import Device, Reading, Span

_OPTIONS = 3
_ALLITERATION = 4.0
_RUN_TOGETHER = 0.5
"""A phrase that still reads well without its spaces is more of a name without them."""
_LONGEST_RUN = 14


class Chunk(NamedTuple):
    """One word of a phrase: a palette word, or a blend of two."""

    text: str
    words: tuple[int, ...]
    spans: tuple[Span, ...]
    heard: float
    traits: int
    merit: float


def phrases(
    readings: Sequence[Reading],
    words: Words,
    palette: Palette,
    blends: Drafts,
    score: Callable[[Drafts], Array],
) -> Iterator[Draft]:
    """A word of the phrase that is itself a play is chosen among `blends`, by their `score`."""
    parts = {text: number for number, text in enumerate(palette.ideas.texts[palette.ideas.parts])}
    scores = cache(lambda: score(blends))  # most names never need them
    for reading in readings[:2]:
        is_compound = reading.kind in ("compound", "given") and len(reading.parts) > 1
        groups = reading.groups or (1,) * len(reading.parts) * is_compound
        if len(groups) < 2 or reading.probability < 0.1 or not parts.keys() >= set(reading.parts):
            continue
        ideas = [
            [parts[part] for part in reading.parts[end - size : end]]
            for size, end in zip(groups, accumulate(groups), strict=True)
        ]
        count = _OPTIONS if len(groups) == 2 else 1
        options = [
            _plain_chunks(group[0], words, palette, count)
            if len(group) == 1
            else _blended_chunks(group, palette, blends, scores(), count)
            for group in ideas
        ]
        alliterates = len({palette.ideas.texts[group[0]][0] for group in ideas}) == 1
        # The longer the English, the less one French word can hold it.
        size = len(plain("".join(reading.parts)))
        craft = (
            min(0.3 * (size - 16), -1) + 6 * (len(reading.parts) > 2) + np.log(reading.probability)
        )
        for chunks in product(*options):
            used = [word for chunk in chunks for word in chunk.words]
            if len(set(used)) == len(used):
                head = reading.head % len(chunks)
                # French says each English run of words backwards: the head's, then any after "of".
                runs = chunks[head::-1], chunks[:head:-1]
                yield from _arrangements(runs, words, craft, alliterates)


def _plain_chunks(idea: int, words: Words, palette: Palette, count: int) -> list[Chunk]:
    merits = 6 * palette.carries[:, idea] + 0.5 * palette.relevance - 0.1 * words.sizes
    part = palette.ideas.words[idea]
    if part >= 0 and not lexicon("en").has(part, Trait.NOUN):
        merits += 2 * words.has(Trait.ADJECTIVE)
    merits -= 4 * words.lexicon.measure("foreign", words.numbers) * (words.numbers >= 0)
    merits -= 9 * words.has(Trait.PREFIX | Trait.SUFFIX | Trait.PHRASE) + 3 * words.has(
        Trait.VERB | Trait.ADVERB
    )
    return [
        Chunk(
            words.texts[w],
            (w,),
            (Span(0, 0, len(words.texts[w])),),
            1,
            words.traits[w],
            merits[w] - merits.max(),
        )
        for w in best(merits, count).tolist()
    ]


def _blended_chunks(
    ideas: list[int], palette: Palette, blends: Drafts, scores: Array, count: int
) -> list[Chunk]:
    a, b = (palette.carries[:, idea] for idea in ideas)
    both = np.maximum(a[blends.first] * b[blends.second], b[blends.first] * a[blends.second])
    merits = np.where(both > 0.4, scores + 10 * both, -np.inf)
    recipes: dict[tuple[int, int], int] = {}
    for row in best(merits, 8 * count).tolist():
        recipes.setdefault((blends.first[row], blends.second[row]), row)
    rows = [row for row in recipes.values() if merits[row] > -np.inf][:count]
    return [
        Chunk(
            c.name.lower(),
            c.words,
            c.spans,
            min(blends.first_heard[row], blends.second_heard[row]),
            Trait.NOUN,
            (merits[row] - merits[rows[0]]) / 2,
        )
        for row, c in zip(rows, map(blends.coin, rows), strict=True)
    ]


def _arrangements(
    runs: Sequence[Sequence[Chunk]], words: Words, craft: float, alliterates: bool
) -> Iterator[Draft]:
    """Each run is a noun and what qualifies it; a second run is the first one's complement."""
    head = runs[0][0]
    if head.traits & (Trait.ADJECTIVE | Trait.VERB) and not head.traits & Trait.NOUN:
        return
    said = [(head, head.text)]
    for noun, *modifiers in filter(None, runs):
        if noun is not head:
            said.append((noun, _modifier(noun, head, grammar(head.text).gender)))
        for chunk in modifiers:
            leads = noun is head and chunk.text in LEADING_ADJECTIVES
            said.insert(
                0 if leads else len(said),
                (chunk, _modifier(chunk, noun, grammar(noun.text).gender)),
            )
    chunks, spellings = zip(*said, strict=True)
    name, spans, used = "", [], 0
    for chunk, spelling in zip(chunks, spellings, strict=True):
        name += " " * bool(name) + spelling
        start = len(name) - len(spelling.split()[-1].split("'")[-1])
        ends = [len(name) if span is chunk.spans[-1] else start + span.end for span in chunk.spans]
        spans += [
            Span(used + s.part, start + s.start, end)
            for s, end in zip(chunk.spans, ends, strict=True)
        ]
        used += len(chunk.words)
    rows = tuple(word for chunk in chunks for word in chunk.words)
    values = words.lexicon.pronounce(name)
    chimes = len({plain(chunk.text)[0] for chunk in chunks}) == 1
    device = Device.ALLITERATION if chimes else Device.PHRASE
    craft += sum(chunk.merit for chunk in chunks) / 2
    craft += _ALLITERATION * chimes * (1 if alliterates else 0.2)
    coinage = Coinage(capitalised(name), rows, device, tuple(spans), values)
    yield Draft(coinage, chunks[0].heard, chunks[-1].heard, craft)

    run = re.sub("[ ']", "", name)
    if len(rows) == 2 and len(run) <= _LONGEST_RUN and spellings[1].startswith(("au ", "d'")):
        first, last = (len(chunk.text) for chunk in chunks)
        both = Span(0, 0, first), Span(1, len(run) - last, len(run))
        coinage = Coinage(capitalised(run), rows, Device.COMPOUND, both, values)
        yield Draft(coinage, 1, 1, craft + _RUN_TOGETHER)


def _modifier(chunk: Chunk, head: Chunk, gender: str) -> str:
    is_participle = chunk.text.endswith("é") and lexicon("fr").number(chunk.text[:-1] + "er") >= 0
    if chunk.traits & Trait.ADJECTIVE or is_participle:
        return agree(chunk.text, gender)
    facts = grammar(chunk.text)
    if _is_mostly(chunk.text, "person", "animal") and _is_mostly(head.text, "person", "animal"):
        return chunk.text
    if _is_mostly(chunk.text, "food") and _is_mostly(head.text, "food"):
        return french.made_with(chunk.text, facts.gender, facts.elides)
    return french.of(chunk.text, facts.elides)


def _is_mostly(text: str, *themes: str) -> bool:
    word = np.array(lexicon("fr").number(text))
    return bool(word >= 0 and sum(lexicon("fr").measure(theme, word) for theme in themes) >= 0.3)
