"""The telling words of a description."""

import re
from dataclasses import dataclass
from itertools import filterfalse

import numpy as np

from blendgen.arrays import Array, best
from blendgen.lang.en.words import FUNCTION_WORDS
from blendgen.lexicon.links import links
from blendgen.lexicon.ratings import english_ratings
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import unaccented

MOST_WORDS = 16


@dataclass(frozen=True)
class Description:
    words: Array
    """English headwords, the most telling first."""
    weights: Array
    is_keyword: Array
    """Whether the word stood in a list of tags ("lizard; fire") rather than in a sentence."""
    places: Array
    """How many telling words came before it."""


def describe(about: str) -> Description:
    english, is_unfit = lexicon("en"), english_ratings().is_unfit
    mentions: dict[int, float] = {}
    keywords = set()
    for clause in re.split(r"[.;:,!?()\n]", unaccented(about)):
        tokens = re.findall("[a-z]+", clause)
        is_tag = len(tokens) <= 2 and FUNCTION_WORDS.isdisjoint(tokens)
        for word in filterfalse(is_unfit.__getitem__, _lemmas(tokens)):
            # What a thing is comes first; each mention after that counts for less.
            weight = (1 if is_tag else 0.7) / (1 + len(mentions) / (4 if is_tag else 16))
            mentions[word] = mentions[word] + weight / 3 if word in mentions else weight
            if is_tag:
                keywords.add(word)
    words = np.array(list(mentions), dtype=np.int64)
    is_keyword = np.isin(words, list(keywords))
    rarity = np.clip((6.2 - english.familiarity[words]) / 2, 0.2, 1)
    concreteness = 1 - 0.55 * english.measure("abstract", words)
    telling = np.where(is_keyword, 1, rarity) * concreteness
    telling[english.traits[words] & ~int(Trait.INFLECTED) == Trait.ADVERB] *= 0.4
    weights = np.array(list(mentions.values()), dtype=np.float32) * telling
    kept = best(weights, MOST_WORDS)
    return Description(words[kept], weights[kept], is_keyword[kept], kept)


def headword(word: int) -> int:
    """A word's lemma, unless the thesaurus has the form itself: flying is no fly."""
    is_listed = links("en-fr-says").counts(np.array(word))
    return word if is_listed else int(lexicon("en").pack["lemma"][word])


def _lemmas(tokens: list[str]) -> list[int]:
    """The content words among tokens, and the two-word terms such as "sea lion"."""
    english = lexicon("en")
    pairs = [f"{a} {b}" for a, b in zip(tokens, tokens[1:], strict=False)]  # noqa: RUF007
    terms = [term for term in pairs + tokens if FUNCTION_WORDS.isdisjoint(term.split())]
    found = ((term, english.find(term)) for term in terms)
    return [
        headword(word)
        for term, word in found
        if word is not None and english.texts[word].replace("-", " ") == term
    ]
