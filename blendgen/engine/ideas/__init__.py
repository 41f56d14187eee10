"""Ideas: what the thing is and what it is like, from its name and its description together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

import numpy as np

from blendgen.arrays import Array, best, chances_or_none
from blendgen.engine.ideas.clues import find_clues, in_english, lemma_of, shares
from blendgen.engine.ideas.usage import usage
from blendgen.engine.network import network
from blendgen.engine.reading.description import Description
from blendgen.lang.en.words import FUNCTION_WORDS
from blendgen.lexicon.ratings import english_ratings
from blendgen.lexicon.words import lexicon
from blendgen.values import Idea, Reading, Role

_MOST = 26
_USUAL_COUNT = {Role.BODY: 1.3, Role.TRAIT: 3.0}
"""How many ideas of each role the invented names have. The models share out one."""
_MOST_SHOWN, _FAINTEST_SHOWN = {Role.BODY: 2, Role.TRAIT: 4}, 0.15
_SURE = 0.8
"""The weight of the user's own idea: the top of what the judge has seen in training."""


@dataclass(frozen=True, eq=False)
class Ideas:
    """A row for each idea, the weightiest first. All figures run from 0 to 1."""

    texts: list[str]
    words: Array
    """English words; -1 for one that the pack does not have."""
    body: Array
    trait: Array
    named: Array
    described: Array
    together: Array
    """For two ideas, the probability that the name is made of both."""
    shown: tuple[Idea, ...]

    @cached_property
    def aspects(self) -> dict[str, Array]:
        """The ways in which an idea can matter."""
        return {key: getattr(self, key) for key in ("body", "trait", "named", "described")}

    @cached_property
    def weights(self) -> Array:
        return _weights(**self.aspects)

    @cached_property
    def meanings(self) -> Array:
        return lexicon("en").meanings(self.words)


def work_out(readings: Sequence[Reading], description: Description, kind: str) -> Ideas:
    clues = find_clues(readings, description, kind, usage())
    body, trait = (
        1 - (1 - chances_or_none(network(role)(clues.features))) ** count
        for role, count in _USUAL_COUNT.items()
    )
    kept = best(_weights(body, trait, clues.named, clues.described), _MOST)
    texts = [clues.texts[row] for row in kept.tolist()]
    together = np.zeros((len(kept), len(kept)), dtype=np.float32)
    for reading, share in shares(readings):
        parts = {texts.index(part) for part in map(in_english, reading.parts) if part in texts}
        for pair in permutations(parts, 2):
            together[pair] += share
    body, trait = body[kept], trait[kept]
    columns = clues.words[kept], body, trait, clues.named[kept], clues.described[kept]
    return Ideas(texts, *columns, together, _shown(texts, clues.words[kept], body, trait))


def given(ideas: Sequence[Idea | str]) -> Ideas:
    """The user's ideas, which stand as if the name were made of them."""
    shown = _with_roles([word for idea in ideas for word in _word_by_word(idea)])
    is_body = np.array([idea.role == Role.BODY for idea in shown])
    weights = _SURE * np.clip([idea.weight for idea in shown], 0.01, 1).astype(np.float32)
    together = np.sqrt(np.outer(weights, weights)) * (is_body[:, None] != is_body)
    words = np.array([lemma_of(idea.text) for idea in shown], dtype=np.int64)
    columns = weights * is_body, weights * ~is_body, weights, weights / 2
    return Ideas([idea.text for idea in shown], words, *columns, together, shown)


def _weights(body: Array, trait: Array, named: Array, described: Array) -> Array:
    return np.maximum.reduce([body, trait, 0.7 * named, 0.25 * described]).astype(np.float32)


def _shown(texts: Sequence[str], words: Array, body: Array, trait: Array) -> tuple[Idea, ...]:
    """The surest ideas of each role, and of storm, storms and stormed only one."""
    english, shown = lexicon("en"), dict[str, Idea]()
    for role, chances in ((Role.BODY, body * (2 * body > trait)), (Role.TRAIT, trait)):
        first, most = len(shown), len(shown) + _MOST_SHOWN[role]
        for row in best(chances, len(texts)).tolist():
            lemma = english.texts[english.pack["lemma"][words[row]]] if words[row] >= 0 else ""
            # The best guess at a role is worth seeing even if it is weak.
            faintest = _FAINTEST_SHOWN / 2 if len(shown) == first else _FAINTEST_SHOWN
            if chances[row] >= faintest and len(shown) < most:
                idea = Idea(texts[row], role, round(float(chances[row]), 2))
                shown.setdefault(lemma or texts[row], idea)
    return tuple(shown.values())


def _word_by_word(idea: Idea | str) -> list[Idea | str]:
    """A term such as "sea lion" is one idea, but "a shy crab" is two."""
    text = idea if isinstance(idea, str) else idea.text
    words = [word for word in text.split() if word not in FUNCTION_WORDS]
    if " " not in text or not words or (lemma_of(text) >= 0 and words == text.split()):
        return [idea]
    return [word if isinstance(idea, str) else replace(idea, text=word) for word in words]


def _with_roles(ideas: Sequence[Idea | str]) -> tuple[Idea, ...]:
    """A bare word is a body if it makes a better body than a trait, or the best one at hand."""
    ratings = english_ratings()
    words = {idea: lemma_of(idea) for idea in ideas if isinstance(idea, str)}
    leanings = {
        text: 1.1 * ratings.body[word] - ratings.trait[word]
        for text, word in words.items()
        if word >= 0 and ratings.body[word]
    }
    bodies = {text for text, leaning in leanings.items() if leaning > 0.5}
    if leanings and not any(isinstance(i, Idea) and i.role == Role.BODY for i in ideas):
        bodies.add(max(leanings, key=leanings.__getitem__))
    return tuple(
        Idea(i, Role.BODY if i in bodies else Role.TRAIT) if isinstance(i, str) else i
        for i in dict.fromkeys(ideas)
    )
