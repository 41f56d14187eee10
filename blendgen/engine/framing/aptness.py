"""How each well-known phrase, place and first name stands to the thing that is named."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.derivation import Derivation, Standing
from blendgen.engine.ideas import Ideas
from blendgen.engine.palette import Palette, bans
from blendgen.engine.reading.echoes import find_echo
from blendgen.engine.reading.kinds import gender_of
from blendgen.engine.reading.written import Written
from blendgen.engine.request import Request
from blendgen.lang.fr.words import FUNCTION_WORDS
from blendgen.lexicon.sayings import proper_names, sayings
from blendgen.lexicon.templates import Sort, templates
from blendgen.lexicon.words import lexicon

_THEME = 0.35
"""How well a word must say an idea for a reader to notice it where a phrase has it anyway."""
WORD = re.compile(r"[^\W\d_]+")


class Aptness:
    def __init__(self, request: Request, palette: Palette) -> None:
        self.request, self._palette = request, palette
        self.written = Written.of(request.name)
        self.themes: Array = (palette.carries * np.sqrt(palette.ideas.weights)).max(1, initial=0)
        """For each word of the palette, from 0 to 1, how well it says any idea."""
        self.themes[list(palette.rows_of("pinned", "lexicon"))] = 1
        self._rows = {number: row for row, number in enumerate(palette.numbers.tolist())}

    @cached_property
    def gender(self) -> str:
        return gender_of(self.request.name, self.request.about)

    @cached_property
    def equivalent(self) -> int:
        """The template that says what the English name echoes, or -1."""
        echo = find_echo(self.written)
        return int(sayings().equivalents[echo.saying]) if echo else -1

    @cached_property
    def closeness(self) -> Array:
        """For each template, how near what it means is to an idea."""
        return _closeness(self._palette.ideas)

    @cached_property
    def slot_words(self) -> Array:
        """For each slot, its word's row in the palette if that is a theme word, else -1."""
        palette, rows = self._palette, np.full(len(lexicon("fr")) + 1, -1)
        chosen = np.flatnonzero((self.themes > _THEME)[: palette.size])
        rows[palette.numbers[chosen]] = chosen
        rows[-1] = -1
        return rows[templates().slots.word]

    @cached_property
    def slot_themes(self) -> Array:
        return np.append(self.themes, 0)[self.slot_words]

    @cached_property
    def themes_held(self) -> Array:
        """For each template, the sum over its slots."""
        return np.bincount(templates().slots.template, self.slot_themes, len(templates()))

    @cached_property
    def is_allowed(self) -> Array:
        """For each template: it is short enough, of the right gender, and has no banned word."""
        known, french = templates(), lexicon("fr")
        allowed = known.lengths <= (self.request.max_length or 99) + 2
        if self.gender:
            sort, person = (Sort.WOMAN, "woman") if self.gender == "m" else (Sort.MAN, "man")
            is_other = known.keywords[:, 0] == lexicon("en").number(person)
            allowed &= (known.sorts != sort) & ~(is_other & (known.sorts == Sort.CELEBRITY))
        banned = [w for form in bans.forms(self.request.exclude) for w in french.homographs(form)]
        allowed[known.slots.template[np.isin(known.slots.word, banned)]] = False
        return allowed

    def standing(self, derivation: Derivation) -> Sequence[Standing]:
        """A head noun's words, and the theme words that a template has of itself."""
        frame, found = derivation.frame, []
        if frame.lead and not is_personal(frame.lead):
            found += self._words_in(frame.lead, 0)
        if frame.before or frame.after:
            own = self._words_in(frame.before, len(frame.lead))
            own += self._words_in(frame.after, derivation.start + len(derivation.play))
            found += [
                w for w in own if self.themes[w.word] > _THEME and w.word < self._palette.size
            ]
        return found

    def row_of(self, token: str) -> int:
        """The row in the palette of a word in any form, or -1."""
        for number in words_behind(token):
            if number in self._rows:
                return self._rows[number]
        return -1

    def _words_in(self, text: str, offset: int) -> list[Standing]:
        return [
            Standing(row, offset + token.start(), offset + token.end())
            for token in WORD.finditer(text)
            if (row := self.row_of(token[0])) >= 0
        ]


@lru_cache(maxsize=4)
def _closeness(ideas: Ideas) -> Array:
    """Remembered, since no steering of the French changes it."""
    vectors, keywords = templates().meanings
    nearest = (ideas.meanings * np.sqrt(ideas.weights)[:, None] @ vectors.T).max(0, initial=0)
    return nearest.take(keywords.T).max(axis=0)


@lru_cache(maxsize=16384)
def words_behind(token: str) -> tuple[int, ...]:
    """The words of the lexicon that a main word may be a form of, the likeliest first."""
    french, word = lexicon("fr"), token.lower()
    if word in FUNCTION_WORDS:
        return ()
    numbers = [french.number(form) for form in dict.fromkeys((word, word.rstrip("sx")))]
    if numbers[0] < 0:
        numbers.append(french.lemma(word))
    return tuple(number for number in numbers if number >= 0)


def is_address(lead: str) -> bool:
    return lead.strip() in proper_names().french_addresses


def is_personal(lead: str) -> bool:
    return is_address(lead) or lead.strip() in templates().first_names
