"""One space of meanings for both languages, and the themes that French words inherit."""

import numpy as np

from blendgen.arrays import Array, unit
from blendgen.lexicon.words import THEMES, Trait
from lexicons.graph import Graph, scaled, strongest
from lexicons.vocabulary import Vocabulary

DIMENSIONS = 128
_AFFIX = Trait.PREFIX | Trait.SUFFIX
_STEP = 0.012
"""The size of a stored unit: rounding to it moves a cosine by about 0.005."""


def english_vectors(words: Vocabulary, raw: Array, neighbours: Graph) -> Array:
    """Corpus vectors, drawn towards a word's WordNet neighbours, which stand in for a lost one."""
    present = np.count_nonzero(raw, axis=1) > 0
    centred = np.where(present[:, None], unit(raw) - unit(raw[present]).mean(axis=0), 0)
    _, spreads, axes = np.linalg.svd(centred[words.familiarity >= 2.5], full_matrices=False)
    # The widest axes tell frequency and register more than meaning, so they are damped.
    own = unit(centred @ (axes[:DIMENSIONS].T / spreads[:DIMENSIONS] ** 0.7))
    # A rare word's corpus vector is the least to be trusted.
    pull = np.clip(1.5 - words.familiarity / 3.5, 0.4, 1.2)[:, None]
    mixed = unit(own + pull * unit(strongest(neighbours, 30) @ own))
    for form, lemma in words.lemmas.items():
        mixed[words.numbers[form]] += mixed[lemma]
    return unit(mixed).astype(np.float32)


def lend_to_affixes(vectors: Array, english: Vocabulary, cognates: Graph, french: Array) -> None:
    """No corpus has a vector for "-saur", but the French dictionary defines "-saure"."""
    affixes = [n for n, word in enumerate(english.words) if word.traits & _AFFIX]
    vectors[affixes] = unit(vectors[affixes] + cognates[affixes] @ french)


def french_vectors(english: Array, senses: Graph, synonyms: Graph, definitions: Graph) -> Array:
    """A French word means what its translations mean, and what its own dictionaries say."""
    trust = np.minimum(senses.sum(axis=1), 1)[:, None]
    translated = trust * unit(senses.power(2) @ english)
    around = 0.6 * unit(definitions @ translated) + 0.3 * unit(synonyms.power(2) @ translated)
    return unit(translated + around).astype(np.float32)


def inherit_themes(
    english: Vocabulary, french: Vocabulary, senses: Graph, definitions: Graph
) -> None:
    def shares(rows: Array) -> Array:
        return rows / np.maximum(rows.sum(axis=1, keepdims=True), 0.2)

    themes = np.array([[word.measures.get(t, 0.0) for t in THEMES] for word in english.words])
    translated = shares(senses.power(2) @ themes)
    defined = shares(scaled(strongest(definitions, 2)).power(2) @ translated)
    for word, row in zip(french.words, shares(translated + 0.4 * defined), strict=True):
        word.measures |= dict(zip(THEMES, np.round(row, 1).tolist(), strict=True))


def arrays(vectors: Array) -> dict[str, Array]:
    return {
        "vectors": np.round(vectors / _STEP).astype(np.int8),
        "step": np.array(_STEP, np.float32),
    }
