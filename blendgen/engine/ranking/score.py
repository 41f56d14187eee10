"""The score: a sum of named terms, the same for every device and for anyone's candidate.

Which words are relevant, and which cuts look professional, is learned. How much each counts
against the others is set here; docs/design.md gives the reasons.
"""

from functools import cached_property

import numpy as np

from blendgen.arrays import Array, unit
from blendgen.engine.coining.drafts import Drafts
from blendgen.engine.coining.words import Words
from blendgen.engine.palette import Palette
from blendgen.lexicon import letters
from blendgen.lexicon.words import Trait

WEIGHTS = {
    "relevance": 0.75,
    "fidelity": 1.7,
    "clarity": 0.3,
    "both ideas": 5.5,
    "form": 0.08,
    "bare form": 0.05,
    "form alone": 1.5,
    "length": -0.45,
    "overlap": 0.065,
    "echo": 0.6,
    "same idea": -3.2,
    "far-fetched": -3.0,
    "obscure word": -1.5,
    "dull ending": -2.5,
    "ordinary word": -9.0,
    "misspelling": -3.0,
    "copy": 0.5,
    "family": 5.0,
    "pinned": 9.0,
}
_CLUMSIEST = -6.0
"""The craft below which it hardly matters how much worse a cut is."""
_FAIR = -2.5
"""The craft of a cut that neither helps nor harms."""
_LONG = 10
_DISTINCT = 0.35
"""The cosine above which two words start to say the same thing."""
_WELL_TIED = 0.65
"""How well a word must say some idea for a reader to see why it is there."""


class Scorer:
    def __init__(self, english: str, palette: Palette, words: Words) -> None:
        """`english` is the English name's plain letters; empty for words given with no name."""
        self.english, self.palette, self.words = english, palette, words
        self._parts = palette.carries[:, palette.ideas.parts] ** 1.5
        # Each word's leaning among the ideas, of length 1 if it says any of them well.
        leaning = palette.carries**3 * palette.ideas.weights**0.5
        self._leanings = unit(leaning) * palette.carries.max(axis=1, initial=0, keepdims=True)
        self._partners = self._parts @ palette.ideas.together

    def stakes(self) -> Array:
        """What each word brings to a name if it is fully recognised."""
        asked_for = sum(WEIGHTS[route] * has for route, has in self._asked_for.items())
        return self._worth * (1 + WEIGHTS["clarity"]) + asked_for + 1

    def affinity(self, anchors: int) -> Array:
        """For the search: the terms that depend on the pair and not on the cut."""
        meanings, dull = self.palette.meanings, self.words.has(Trait.DULL)
        own = self._far_fetched + self._obscure + WEIGHTS["dull ending"] / 3 * dull
        total = _sameness(meanings[:anchors] @ meanings.T)
        total += self._leanings[:anchors] @ self._leanings.T
        total *= WEIGHTS["same idea"]
        total += WEIGHTS["both ideas"] * self._partners[:anchors] @ self._parts.T
        total += own[:anchors, None].astype(np.float32)
        total += own.astype(np.float32)
        return total

    def terms(self, drafts: Drafts) -> dict[str, Array]:
        a, b, meanings = drafts.first, drafts.second, self.palette.meanings
        heard_a, heard_b, two = drafts.first_heard, drafts.second_heard, a != b
        both = np.minimum(np.einsum("ij,ij->i", self._partners[a], self._parts[b]), 1) * two
        same = _sameness(np.einsum("ij,ij->i", meanings[a], meanings[b]))
        same += np.einsum("ij,ij->i", self._leanings[a], self._leanings[b])
        is_word = self.words.lexicon.lemmas(drafts.rows) >= 0
        # With no name to translate, a blend that has entered the language is no fault.
        is_word &= bool(self.english)
        is_copy = (drafts.rows == letters.encode([self.english])).all(axis=1)
        # Fine joinery is worth only as much as the words that it joins.
        at_stake = 2 * np.sqrt(self._worth[a] * self._worth[b])
        bare = WEIGHTS["bare form" if self.english else "form alone"]
        craft = _CLUMSIEST + 2 * np.logaddexp(0, (drafts.craft - _CLUMSIEST) / 2)
        return {
            "meaning": self._worth[a] * heard_a + self._worth[b] * heard_b,
            "both ideas": WEIGHTS["both ideas"] * both * np.sqrt(heard_a * heard_b),
            "clarity": WEIGHTS["clarity"] * at_stake * np.minimum(heard_a, heard_b),
            "form": (bare + WEIGHTS["form"] * at_stake) * (craft - _FAIR),
            "overlap": WEIGHTS["overlap"] * at_stake * np.minimum(drafts.overlap, 3.5),
            "length": WEIGHTS["length"] * np.clip(letters.lengths(drafts.rows) - _LONG, 0, 4),
            "echo": np.where(is_copy, WEIGHTS["copy"], WEIGHTS["echo"] * self._echoes(drafts.rows)),
            "same idea": WEIGHTS["same idea"] * same * two * (1 - both / 2),
            "far-fetched": self._far_fetched[a] + self._far_fetched[b] * two,
            "obscure word": self._obscure[a] + self._obscure[b] * two,
            "dull ending": WEIGHTS["dull ending"] * self.words.has(Trait.DULL)[b],
            "ordinary word": two
            * np.where(
                is_word,
                WEIGHTS["ordinary word"],
                WEIGHTS["misspelling"] * self._is_misspelling(drafts),
            ),
            # One such word earns the bonus; a second adds nothing.
            **{
                route: WEIGHTS[route] * np.maximum(has[a] * heard_a, has[b] * heard_b)
                for route, has in self._asked_for.items()
            },
        }

    def totals(self, drafts: Drafts) -> Array:
        return np.sum(list(self.terms(drafts).values()), axis=0)

    @cached_property
    def _worth(self) -> Array:
        ideas = self.palette.ideas
        # Steeper at the top: one of the very best words is worth more than two fair ones.
        relevance = self.palette.relevance * (0.65 + 0.055 * self.palette.relevance)
        fidelity = np.minimum(self._parts @ ideas.weights[ideas.parts], 1)
        return WEIGHTS["relevance"] * relevance + WEIGHTS["fidelity"] * fidelity

    @cached_property
    def _asked_for(self) -> dict[str, Array]:
        """Which words are the user's pins, and which come from relatives; in `fuse`, none."""
        rows, routes = np.arange(len(self.words)), ("family", "pinned") if self.english else ()
        return {route: np.isin(rows, self.palette.rows_of(route)) for route in routes}

    @cached_property
    def _far_fetched(self) -> Array:
        ties = self.palette.carries * np.minimum(1.3 * self.palette.ideas.weights, 1) ** 0.35
        shortfall = np.maximum(1 - ties.max(axis=1, initial=0) / _WELL_TIED, 0)
        shortfall[list(self.palette.extras)] = 0
        return WEIGHTS["far-fetched"] * shortfall

    @cached_property
    def _obscure(self) -> Array:
        """A word that a child would not know counts against a name, unless the user chose it."""
        words, obscurity = self.words, np.zeros(len(self.words))
        found = np.setdiff1d(np.arange(len(words)), list(self.palette.extras))
        if len(found):
            known, foreign = (
                words.lexicon.measure(m, words.numbers[found]) for m in ("known", "foreign")
            )
            rarity = np.maximum(2.9 - words.familiarity[found], 0)
            obscurity[found] = 0.6 * rarity + 1.8 * np.maximum(0.92 - known, 0) + 1.5 * foreign
            obscurity[found] += words.has(Trait.PHRASE)[found]
        return WEIGHTS["obscure word"] * obscurity

    def _is_misspelling(self, drafts: Drafts) -> Array:
        """Whether a name is one of its words but for one letter, and so looks like a slip."""
        found, sizes = np.zeros(len(drafts), dtype=bool), letters.lengths(drafts.rows)
        for word in (drafts.first, drafts.second) if self.english else ():
            near = np.flatnonzero(abs(sizes - self.words.sizes[word]) <= 1)
            name, part = drafts.rows[near], self.words.rows[word[near]]
            kept = letters.shared_beginning(name, part)
            kept += letters.shared_beginning(letters.backwards(name), letters.backwards(part))
            found[near] |= kept >= np.maximum(sizes, self.words.sizes[word])[near] - 1
        return found

    def _echoes(self, rows: Array) -> Array:
        """How many runs of three letters a name keeps from the English; its start counts as one."""
        english = _triples(letters.encode([self.english]))[0, : max(len(self.english) - 1, 0)]
        kept = np.zeros(27**3, dtype=bool)
        kept[english] = True
        return np.minimum(np.count_nonzero(kept[_triples(rows)], axis=1), 5)


def _sameness(cosines: Array) -> Array:
    return np.clip((cosines - _DISTINCT) / 0.35, 0, 1.5)


def _triples(rows: Array) -> Array:
    return letters.LetterModel.contexts(rows)[:, 1:] % 27**3
