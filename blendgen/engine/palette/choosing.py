"""Weighs the French words that the survey reached, and lets the user overrule the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.checks import word_severity
from blendgen.engine.ideas import Ideas
from blendgen.engine.network import network
from blendgen.engine.palette import bans
from blendgen.engine.palette.extras import Extra, demanded, offered
from blendgen.engine.palette.qualities import qualities
from blendgen.engine.palette.survey import Survey
from blendgen.engine.reading.written import spell_out
from blendgen.engine.request import Request
from blendgen.lang.fr.speech import ending_starts
from blendgen.lexicon.letters import plain
from blendgen.lexicon.ratings import Mark, french_ratings
from blendgen.lexicon.words import lexicon
from blendgen.values import Severity

SIZE, _MORE_FOR_ENDING = 300, 40
_FLOOR = -10.0
"""The log chance at which a word has nothing to do with the name."""
_USUAL_TOP, _SAID, _ENGLISH = 7.0, 0.6, 0.65


@dataclass(frozen=True)
class Palette:
    """A row for each word, best first."""

    texts: list[str]
    numbers: Array
    """Places in the French lexicon; -1 for a word that it lacks."""
    relevance: Array
    """The log chance that a professional would use the word, above that of an unrelated word."""
    facts: dict[str, Array]
    carries: Array
    """The fields of `Evidence`."""
    ideas: Ideas
    extras: dict[int, Extra]
    size: int
    """How many words were chosen. Any after them are there to explain someone's name."""

    def rows_of(self, *routes: str) -> list[int]:
        return [row for row, extra in self.extras.items() if extra.route in routes]


@dataclass(frozen=True)
class Weighing:
    """Every French word's relevance to one name. Only `request` depends on the steering."""

    request: Request
    survey: Survey
    relevance: Array
    order: Array
    """The words that may be offered, best first."""

    @classmethod
    def of(cls, request: Request, ideas: Ideas) -> "Weighing":
        survey = Survey(spell_out(request.name), ideas)
        words = survey.contenders()
        facts = survey.evidence(words).facts | qualities(words)
        scores = network("palette")(facts)
        # A bland word, such as a category's, or a grown-up one is offered only if the name says it.
        marks = french_ratings().marks[words]
        is_plain = facts["colour1"] | ~facts["is_rated"]
        is_said = facts["named_thesaurus"] >= _SAID
        is_fit = (marks < Mark.ETHNIC) & (is_said | (is_plain & (marks != Mark.ADULT)))
        # The dictionary lists some English words, such as "city", that no French name is made of.
        written = sum(facts[f"{a}_{r}"] for a in ideas.aspects for r in ("thesaurus", "evocation"))
        is_fit &= (facts["foreign"] < _ENGLISH) | (written > 0)
        relevance = np.zeros(len(lexicon("fr")), dtype=np.float32)
        relevance[words] = np.maximum(scores - np.logaddexp.reduce(scores) - _FLOOR, 0)
        return cls(request, survey, relevance, words[is_fit][best(scores[is_fit], len(words))])

    def palette(self, also: Sequence[int] = ()) -> Palette:
        """The best words and the user's own; then `also`, which is kept whatever it holds."""
        french, banned = lexicon("fr"), bans.forms(self.request.exclude)
        top = float(self.relevance.max() or _USUAL_TOP)
        allowed = [
            e for e in offered(self.request, self.survey, top) if plain(e.text) not in banned
        ]
        # Of two that are spelt alike, the later stands.
        extras = list({_key(e): e for e in (*allowed, *demanded(self.request, top))}.values())
        seen = banned | {plain(extra.text) for extra in extras}
        found = _best_words(self.order, seen, SIZE)
        if self.request.ending:
            ends_so = ending_starts(french.values[self.order], self.request.ending) > 0
            found += _best_words(self.order[ends_so], seen, _MORE_FOR_ENDING)

        numbers = [french.number(extra.text) for extra in extras] + found
        relevance = np.r_[[extra.relevance for extra in extras], self.relevance[found]]
        order = best(relevance, len(relevance)).tolist()
        placed = {row: extras[old] for row, old in enumerate(order) if old < len(extras)}
        others = np.array(sorted(set(also) - set(numbers)), dtype=np.int64)
        words = np.r_[np.array(numbers, dtype=np.int64)[order], others]
        texts = [
            placed[row].text if row in placed else french.texts[word]
            for row, word in enumerate(words.tolist())
        ]
        facts, carries = self.survey.evidence(words)
        for row, extra in placed.items():
            if extra.idea >= 0:
                carries[row, extra.idea] = 1
        relevance = np.r_[relevance[order], self.relevance[others]].astype(np.float32)
        return Palette(
            texts, words, relevance, facts, carries, self.survey.ideas, placed, len(order)
        )


def _best_words(order: Array, seen: set[str], count: int) -> list[int]:
    """The first that are decent and not yet `seen`, which they join."""
    french, words = lexicon("fr"), []
    for word in order.tolist():
        if french.plain[word] not in seen and _is_decent(word):
            seen.add(french.plain[word])
            words.append(word)
            if len(words) == count:
                break
    return words


@cache
def _is_decent(word: int) -> bool:
    return word_severity(lexicon("fr").texts[word]) is not Severity.SEVERE


def _key(extra: Extra) -> tuple[str, bool]:
    """The ending -eau is not the word eau."""
    return plain(extra.text), extra.text.startswith("-")
