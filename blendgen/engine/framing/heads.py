"""Things and places that keep a plain head noun, and play on the rest: Bottes à dormir debout."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np

from blendgen.arrays import Array, best_of
from blendgen.engine.coining.phrases import Chunk, qualifier
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation
from blendgen.engine.palette import Palette
from blendgen.lang.fr.inflection import plural_of
from blendgen.lang.fr.words import COMPLEMENT
from blendgen.lexicon.templates import templates
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import capitalised
from blendgen.values import Reading, Role

_SAYS_IT, _BODY, _PLAIN_WORDS = 0.55, 0.12, 10


class Head:
    """The French noun for what the English name, or else its description, says the thing is."""

    def __init__(self, words: Words, palette: Palette, word: int, idea: int) -> None:
        self._words, self._is_same = words, palette.carries[:, idea] > _SAYS_IT
        self._chunk = Chunk(words.texts[word], (word,), words.traits[word])
        english, part = lexicon("en"), palette.ideas.texts[idea]
        found = english.number(part)
        self._is_plural = part.endswith("s") and bool(english.has(found, Trait.INFLECTED))
        text = plural_of(self._chunk.text) if self._is_plural else self._chunk.text
        self._lead = capitalised(text) + " "

    def with_words(self, plays: Iterable[Derivation], *, proper: bool) -> Iterator[Derivation]:
        """Each play is one written word, which agrees or is linked as its last word would be."""
        for play, words, frame in plays:
            if words and " " not in play and not self._is_same[list(words)].any():
                traits = Trait.NOUN if frame.host else self._words.traits[words[-1]]
                said = qualifier(Chunk(play.lower(), words, traits), self._chunk)
                cut = max(said.rfind(" "), said.rfind("'")) + 1
                link, form = said[:cut], said[cut:]
                if not link and self._is_plural:
                    form = plural_of(form)
                form = capitalised(form) if proper and link else form
                yield Derivation(form, words, frame._replace(lead=self._lead + link))
                if link and len(words) > 1 and not proper:
                    # A coined word may also follow as a brand does.
                    yield Derivation(play, words, frame._replace(lead=self._lead))

    def with_plain_words(self, worth: Array, *, proper: bool) -> Iterator[Derivation]:
        words = self._words
        usable = words.has(Trait.NOUN | Trait.ADJECTIVE) & ~words.has(Trait.PHRASE) & ~self._is_same
        head = self._chunk.words[0]
        # Two plain words need a chime to be worth saying.
        last = np.take_along_axis(words.phones, words.phone_counts[:, None] - [1, 2], axis=1)
        chimes = (words.phones[:, 0] == words.phones[head, 0]) + 2.0 * (last == last[head]).all(1)
        rows = best_of(usable, worth + 1.5 * chimes, _PLAIN_WORDS).tolist()
        return self.with_words((Derivation(words.texts[r], (r,)) for r in rows), proper=proper)

    def with_phrases(self, plays: Iterable[Derivation]) -> Iterator[Derivation]:
        """Of the plays, those on a phrase that can follow a noun."""
        for play in plays:
            if COMPLEMENT.match(play.name) and not self._is_same[list(play.words)].any():
                yield play._replace(frame=play.frame._replace(lead=self._lead))


def find_head(readings: Sequence[Reading], words: Words, palette: Palette) -> Head | None:
    ideas = palette.ideas
    named = readings[0].head_parts if readings else ()
    bodies = [idea.text for idea in ideas.shown if idea.role == Role.BODY]
    nouns = np.flatnonzero(words.has(Trait.NOUN) & ~words.has(Trait.PREFIX | Trait.SUFFIX))
    for text in [*(named if len(named) == 1 else ()), *bodies]:
        idea = ideas.texts.index(text) if text in ideas.texts else -1
        if idea >= 0 and ideas.body[idea] > _BODY and len(nouns):
            merits = 6 * palette.carries[:, idea] + 0.3 * palette.relevance - 0.1 * words.sizes
            word = int(nouns[merits[nouns].argmax()])
            if palette.carries[word, idea] > _SAYS_IT:
                return Head(words, palette, word, idea)
    return None


@cache
def complements() -> Array:
    """For each template, whether it can follow a noun."""
    return np.array(
        [bool(COMPLEMENT.match(text)) and "," not in text for text in templates().texts]
    )
