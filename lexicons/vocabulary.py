"""A language's chosen words while its pack is being built."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from blendgen.arrays import Array, from_strings
from blendgen.lexicon import letters
from blendgen.lexicon.letters import WIDTH, LetterModel
from blendgen.lexicon.words import SOUND_KEYS, Trait


@dataclass
class Headword:
    text: str
    traits: Trait
    familiarity: float
    measures: dict[str, float] = field(default_factory=dict)
    """Figures from 0 to 1; a missing one is 0."""


class Vocabulary:
    """Headwords in the pack's order, and the inflected forms that lead to them."""

    def __init__(self, headwords: Iterable[Headword], lemmas: Mapping[str, str]) -> None:
        # A part of more letters would leave no room in a row for the other part.
        fitting = (word for word in headwords if 1 < len(letters.plain(word.text)) <= WIDTH - 6)
        self.words = sorted(fitting, key=lambda w: (letters.plain(w.text), -w.familiarity, w.text))
        self.texts = [word.text for word in self.words]
        self.plain = [letters.plain(text) for text in self.texts]
        self.numbers = {text: number for number, text in enumerate(self.texts)}
        self.familiarity = np.array([word.familiarity for word in self.words], dtype=np.float32)
        self.lemmas = {
            form: self.numbers[lemma] for form, lemma in lemmas.items() if lemma in self.numbers
        }

    def __len__(self) -> int:
        return len(self.words)

    def arrays(self, language: str) -> dict[str, Array]:
        rows = letters.encode(self.plain)
        sound_keys = letters.encode([SOUND_KEYS[language](plain)[0] for plain in self.plain])
        forms = {letters.plain(form): lemma for form, lemma in self.lemmas.items()}
        forms |= {plain: number for number, plain in reversed(list(enumerate(self.plain)))}
        fingerprints = letters.fingerprints(letters.encode(list(forms)))
        order = np.argsort(fingerprints)
        measures = sorted({name for word in self.words for name in word.measures})
        ordinary = [not w.traits & (Trait.PHRASE | Trait.INFLECTED) for w in self.words]
        return {
            "texts": from_strings(self.texts),
            "plain": from_strings(self.plain),
            "lengths": letters.lengths(rows).astype(np.uint8),
            "traits": np.array([word.traits for word in self.words], dtype=np.uint16),
            # Coarse on purpose: a signal, not a copy of anyone's frequency list.
            "familiarity": (np.round(self.familiarity * 8) / 8).astype(np.float16),
            "form_fingerprints": fingerprints[order],
            "form_lemmas": np.array(list(forms.values()), dtype=np.int32)[order],
            "letter_model": letter_model(rows[ordinary]),
            **index("beginnings", rows),
            **index("endings", letters.backwards(rows)),
            "sound_lengths": letters.lengths(sound_keys).astype(np.uint8),
            **index("sound_beginnings", sound_keys),
            **index("sound_endings", letters.backwards(sound_keys)),
            **{name: self._measure(name) for name in measures},
        }

    def _measure(self, name: str) -> Array:
        figures = np.clip([word.measures.get(name, 0.0) for word in self.words], 0, 1)
        return np.round(figures * 255).astype(np.uint8)


def index(name: str, rows: Array) -> dict[str, Array]:
    keys = letters.keys(rows)
    order = np.argsort(keys, kind="stable").astype(np.int32)
    return {f"{name}_keys": keys[order], f"{name}_order": order}


def letter_model(rows: Array) -> Array:
    """Witten-Bell log chances of a letter after three others."""
    within = np.arange(WIDTH + 1) <= letters.lengths(rows)[:, None]
    counts = np.bincount(LetterModel.contexts(rows)[within], minlength=27**4).reshape((27,) * 4)
    chances = np.full(27, 1 / 27)
    for forgotten in (3, 2, 1, 0):
        seen = counts.sum(axis=tuple(range(forgotten)))
        # Tripled, as coined names are odder than words.
        novelty = 3 * np.maximum((seen > 0).sum(-1, keepdims=True), 1)
        chances = (seen + novelty * chances) / (seen.sum(-1, keepdims=True) + novelty)
    log_chances = np.round(np.log(chances) * 8) / 8
    log_chances[:, :, 0, 0] = 0
    return log_chances.astype(np.float16)
