"""Weighs the French words that the survey reached, and lets the user overrule the result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array, best, softmax
from blendgen.engine.checks import word_severity
from blendgen.engine.network import network
from blendgen.engine.palette.ideas import Ideas, gather
from blendgen.engine.palette.kinship import family_roots
from blendgen.engine.palette.survey import Survey
from blendgen.engine.reading import spell_out
from blendgen.engine.reading.description import describe
from blendgen.engine.request import Request
from blendgen.errors import InputError
from blendgen.lang.fr.spelling import NAME_ENDINGS
from blendgen.lexicon.letters import WIDTH, encode, plain
from blendgen.lexicon.words import lexicon
from blendgen.values import Severity

SIZE = 1100
_FLOOR = -10.0
"""The log chance at which a word has nothing to do with the name: about the 1,500th word's."""
_USUAL_TOP = 7.0
_PIN = 1.0
_GIVEN = 0.5
"""Whoever chose both words need not be helped to recognise them."""
_ENDING, _WORN_ENDING, _IMPOSED_ENDING = 2.0, 5.0, 7.0
_MILD_RUDENESS = 3.0


class Extra(NamedTuple):
    """A word that the dictionaries did not have to lead to."""

    text: str
    route: str
    relevance: float
    idea: int = -1


@dataclass(frozen=True)
class Palette:
    """A row for each word, best first."""

    texts: list[str]
    numbers: Array
    """Places in the French lexicon; -1 for a word that it lacks."""
    relevance: Array
    """The log chance that a professional would use the word, above that of an unrelated word."""
    meanings: Array
    carries: Array
    """For each word and each idea, from 0 to 1, how well the word says the idea."""
    ideas: Ideas
    extras: dict[int, Extra]

    def rows_of(self, route: str) -> list[int]:
        return [row for row, extra in self.extras.items() if extra.route == route]


class Weighing:
    """Every French word's relevance to one name."""

    def __init__(self, request: Request, ideas: Ideas) -> None:
        self.request, self.ideas = request, ideas
        typed = [plain(text) for text in request.exclude]
        lemmas = lexicon("fr").lemmas(encode(typed)).tolist()
        self._banned = {*typed, *(lexicon("fr").plain[word] for word in lemmas if word >= 0)}
        self.survey = Survey(spell_out(request.name), ideas)
        self.relevance = np.zeros(len(lexicon("fr")), dtype=np.float32)
        words = self.survey.contenders()
        chances = softmax(network("palette")(self.survey.features(words)))
        self._order = words[best(chances, len(words))]
        self.relevance[words] = np.maximum(np.log(chances + 1e-12) - _FLOOR, 0)

    def palette(self, also: Sequence[int] = ()) -> Palette:
        """The best words, the user's own, and `also`, which is kept whatever it holds."""
        french = lexicon("fr")
        extras = list({plain(extra.text): extra for extra in self._extras()}.values())
        seen = self._banned | {plain(extra.text) for extra in extras}
        chosen: dict[int, float] = {}
        for word, relevance in zip(
            self._order.tolist(), self.relevance[self._order].tolist(), strict=True
        ):
            severity = word_severity(french.texts[word])
            if french.plain[word] not in seen and severity is not Severity.SEVERE:
                seen.add(french.plain[word])
                chosen[word] = max(relevance - _MILD_RUDENESS, 0) if severity else relevance
                if len(chosen) == SIZE:
                    break
        own = [french.number(extra.text) for extra in extras]
        chosen |= {w: float(self.relevance[w]) for w in also if w not in chosen and w not in own}

        texts = [extra.text for extra in extras] + [french.texts[word] for word in chosen]
        relevance = np.array([*(e.relevance for e in extras), *chosen.values()], dtype=np.float32)
        order = best(relevance, len(relevance))
        numbers = np.array([*own, *chosen], dtype=np.int64)[order]
        placed = {row: extras[old] for row, old in enumerate(order.tolist()) if old < len(extras)}
        meanings = french.meanings(numbers) * (numbers >= 0)[:, None]
        carries = self._carries(numbers, meanings)
        for row, extra in placed.items():
            if extra.idea >= 0:
                carries[row, extra.idea] = 1
        return Palette(
            [texts[old] for old in order],
            numbers,
            relevance[order],
            meanings,
            carries,
            self.ideas,
            placed,
        )

    def _carries(self, numbers: Array, meanings: Array) -> Array:
        """A link alone may be to another sense, and a vector alone to an opposite: count both."""
        bonds = self.survey.bonds(np.maximum(numbers, 0)) * (numbers >= 0)[:, None]
        closeness = np.clip((meanings @ self.ideas.meanings.T - 0.2) / 0.55, 0, 1)
        return np.minimum(0.5 * bonds**0.7 + 0.62 * closeness, 1)

    def _extras(self) -> Iterator[Extra]:
        """Of two that are spelt alike, the later stands."""
        request, ideas, top = self.request, self.ideas, float(self.relevance.max() or _USUAL_TOP)

        def for_idea(text: str, route: str, idea: int, relevance: float) -> Extra:
            return Extra(text, route, max(relevance + float(np.log(ideas.weights[idea])), 0), idea)

        # An ending that the English name wears may well be worn by the French one.
        worn = {ending: self.survey.name.endswith(ending[1:]) for ending in NAME_ENDINGS}
        found = [Extra(e, "ending", _WORN_ENDING if worn[e] else _ENDING) for e in NAME_ENDINGS]
        translated = set(self.survey.paths.ideas.tolist())
        for idea, text in enumerate(ideas.texts[ideas.parts]):
            if idea not in translated and len(plain(text)) > 1 and ideas.weights[idea] > 0.4:
                found.append(for_idea(text, "borrowed", idea, top - 1))
        found += [Extra(root, "family", top) for root in family_roots(request.family)]
        spellings = {plain(text): idea for idea, text in reversed(list(enumerate(ideas.texts)))}
        for english, french in request.lexicon:
            if plain(english) in spellings and 0 < len(plain(french)) <= WIDTH:
                found.append(for_idea(french, "lexicon", spellings[plain(english)], top + 1))
        yield from (extra for extra in found if plain(extra.text) not in self._banned)
        if request.ending:
            yield Extra("-" + request.ending.strip("-").lower(), "ending", _IMPOSED_ENDING)
        for text in map(_as_listed, request.include):
            if word_severity(text) is Severity.SEVERE:
                raise InputError(f"{text!r} is obscene or a slur; no name is built on it")
            yield Extra(text, "pinned", top + _PIN)


def _as_listed(text: str) -> str:
    """A word typed without its accents, or in capitals, as the dictionary has it."""
    french = lexicon("fr")
    word = french.find(text.lower()) if text.isascii() else french.number(text)
    is_affix = text != text.strip("-")
    return text.lower() if word is None or word < 0 or is_affix else french.texts[word]


def given_words(texts: Sequence[str], language: str) -> Palette:
    """A palette of just these words, with no name to be relevant to."""
    texts = [_as_listed(text) if language == "fr" else text.lower() for text in texts]
    numbers, count = np.array([lexicon(language).number(text) for text in texts]), len(texts)
    extras = {row: Extra(text, "pinned", 0) for row, text in enumerate(texts)}
    nothing = np.zeros((count, 0), dtype=np.float32)
    return Palette(
        texts, numbers, np.full(count, _GIVEN), nothing, nothing, gather((), describe("")), extras
    )
