"""Reads anyone's French name back into words, or leaves unexplained what no word plainly shows."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation
from blendgen.engine.palette import Palette
from blendgen.engine.ranking.alignment import Alignment
from blendgen.engine.reading.pieces import find_pieces
from blendgen.lang.fr.speech import written_words
from blendgen.lang.fr.words import FUNCTION_WORDS
from blendgen.lexicon import letters
from blendgen.lexicon.letters import WIDTH, plain
from blendgen.lexicon.ratings import french_ratings
from blendgen.lexicon.words import Trait, lexicon

_FROM_LEXICON, _FROM_PALETTE, _CONTENDERS = 40, 40, 14
_RELATED, _UNRELATED = 0.3, 0.8
"""How well a word must show to be claimed: one that has to do with the name, and any other."""
_STRAY, _FURTHER_WORD = 1.0, 1.2
_MARGIN, _EXPLANATIONS = 1.0, 4
"""The judge chooses among at most so many explanations, none much less plausible than the best."""


def suspects(name: str, relevance: Array) -> dict[str, list[int]]:
    """For each written word of a name, the words of the lexicon that may be behind it."""
    french = lexicon("fr")
    standing = 0.3 * french.familiarity + 0.5 * french_ratings().known + 0.4 * relevance
    tokens = written_words(name)
    found = {}
    for token in tokens:
        spelling = plain(token)[: WIDTH - 1]
        if spelling and (token not in FUNCTION_WORDS or len(tokens) == 1):
            pieces = find_pieces(spelling, french, standing)
            merits = pieces.promise + 0.7 * np.bitwise_count(pieces.covers)
            words = pieces.words[best(merits, _FROM_LEXICON)].tolist()
            words += [word for word in french.anagrams(spelling) if relevance[word]]
            words += french.lemmas(letters.encode([spelling])).tolist()
            found[token] = [word for word in dict.fromkeys(words) if word >= 0]
    return found


class Reader:
    def __init__(self, palette: Palette, words: Words) -> None:
        """`palette` holds the `suspects` of the names to be read."""
        self._palette, self._words = palette, words
        self._is_related = palette.relevance > 0
        self._is_related[list(palette.extras)] = True
        self._is_known = french_ratings().known[words.numbers] >= 2
        self._priors = 0.2 * palette.relevance + 0.5 * (self._is_known | self._is_related)
        self._pairs = letters.LetterModel.contexts(words.rows[: palette.size])[:, 1:] % 27**2

    def explanations(self, name: str, suspected: dict[str, list[int]]) -> list[Derivation]:
        """The most plausible first. Of a name's several written words, one varies at a time."""
        options = {token: self._read(token, words) for token, words in suspected.items()}
        tokens = [token for token in written_words(name) if token in options]
        choices = [{}, *({t: other} for t in options for other in options[t][1:])]
        return [
            Derivation(name, tuple(chain(*(choice.get(t, options[t][0]) for t in tokens))))
            for choice in choices[:_EXPLANATIONS]
        ]

    def _read(self, token: str, suspected: Sequence[int]) -> list[tuple[int, ...]]:
        words, spelling = self._words, plain(token)
        own = letters.encode([spelling])
        pairs = letters.LetterModel.contexts(own)[0, 1 : len(spelling)] % 27**2
        alike = np.isin(self._pairs, pairs).sum(axis=1) + 0.1 * self._priors[: len(self._pairs)]
        listed = [words.places[word] for word in suspected]
        rows = np.unique([*listed, *best(alike, _FROM_PALETTE), *self._palette.extras])
        alignment = Alignment([Derivation(token, tuple(rows.tolist()))], words)

        shown = np.maximum(*alignment.recognition)
        covered = alignment.covers.sum(axis=1)
        is_whole = alignment.heard.matches >= words.phone_counts[rows] - 0.3
        is_plain = (shown >= _UNRELATED) | (is_whole & (covered >= 3))
        claimable = np.where(
            self._is_related[rows], shown >= _RELATED, is_plain & self._is_known[rows]
        )
        claimable |= is_whole & (covered >= 5)
        claimable &= ~words.has(Trait.SUFFIX)[rows] | alignment.covers[:, len(spelling) - 1]
        claimable &= ~words.has(Trait.PREFIX)[rows] | alignment.covers[:, 0]
        merits = 2.5 * shown + self._priors[rows] + 0.5 * is_whole - 3.5 - _FURTHER_WORD
        kept = np.flatnonzero(claimable)[best((merits + 0.4 * covered)[claimable], _CONTENDERS)]
        masks = [int.from_bytes(np.packbits(cover).tobytes()) for cover in alignment.covers[kept]]
        places = (alignment.seen.start + alignment.seen.end / 100)[kept].tolist()

        found = {(): -_STRAY * len(spelling)}
        for chosen, merit in _sets(masks, merits[kept].tolist(), len(spelling)):
            found[tuple(int(rows[kept[n]]) for n in sorted(chosen, key=places.__getitem__))] = merit
        lemma = int(words.lexicon.lemmas(own)[0])
        if lemma >= 0:
            found[words.places[lemma],] = max(found.get((words.places[lemma],), -np.inf), -1)
        for row in rows[self._is_related[rows] & (words.sizes[rows] == len(spelling))].tolist():
            if sorted(plain(words.texts[row])) == sorted(spelling):
                found[row,] = max(found.get((row,), -np.inf), -1.5)
        ranked = sorted(found, key=lambda each: -found[each])
        return [each for each in ranked if found[each] >= found[ranked[0]] - _MARGIN]


def _sets(
    masks: list[int], merits: list[float], size: int
) -> Iterator[tuple[tuple[int, ...], float]]:
    """Sets of up to three words that each add letters or lie inside another, and their merit."""
    for a, first in enumerate(masks):
        yield (a,), merits[a] - _STRAY * (size - first.bit_count())
        for b, second in enumerate(masks[:a]):
            both = first | second
            if both in (first, second):
                continue
            merit = merits[a] + merits[b] + _FURTHER_WORD
            yield (a, b), merit - _STRAY * (size - both.bit_count())
            for c, third in enumerate(masks if size - both.bit_count() > 1 else ()):
                if (third & ~both).bit_count() > 1:
                    strays = size - (both | third).bit_count()
                    yield (a, b, c), merit + merits[c] - _STRAY * strays
