"""Reads anyone's French name back into words, as drafts that the usual score can judge."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from blendgen.arrays import Array, best
from blendgen.engine.coining import form
from blendgen.engine.coining.blends import blends
from blendgen.engine.coining.cuts import EVERY_CUT, find_cuts
from blendgen.engine.coining.drafts import Coinage, Draft, Drafts, collected
from blendgen.engine.coining.singles import single
from blendgen.engine.coining.words import Words
from blendgen.engine.ranking.score import Scorer
from blendgen.engine.reading.pieces import Way, find_pieces
from blendgen.lang.fr.spelling import sound_key
from blendgen.lang.fr.words import ARTICLE, LINKING_WORDS
from blendgen.lexicon import letters
from blendgen.lexicon.letters import WIDTH, plain
from blendgen.lexicon.words import lexicon
from blendgen.values import Device, Reading, Span

_PAIRS = 8
_STRAY, _RESPELT = 1.0, 0.3
"""The craft lost for a letter that neither word explains, and for one that keeps their sound."""
_PHRASE, _FURTHER_WORD, _UNEXPLAINED = -2.0, -2.5, -8.0


@dataclass(frozen=True)
class Guesses:
    """The words of the French lexicon that may be behind a name."""

    name: str
    pairs: list[tuple[int, int]]
    wholes: list[tuple[int, Device]]
    phrase: list[tuple[int, Span]]

    def words(self) -> list[int]:
        alone = [word for word, _ in (*self.wholes, *self.phrase)]
        return [word for pair in self.pairs for word in pair] + alone


def guess(name: str, relevance: Array) -> Guesses:
    french, spelling = lexicon("fr"), plain(_without_article(name))[: WIDTH - 1]
    if not spelling:
        return Guesses(name, [], [], [])
    pieces = find_pieces(spelling, french, 0.4 * french.familiarity + 0.6 * relevance)
    covered = np.bitwise_count(pieces.covers)
    heard = np.minimum(pieces.shares * 1.3, 1) * np.minimum(covered / 3.5, 1)
    merits = (4 + 0.7 * relevance[pieces.words]) * heard + 0.6 * np.minimum(
        french.familiarity[pieces.words], 3
    )
    merits -= 0.7 * (pieces.ways & (Way.BY_SOUND | Way.TURNED) > 0)
    ways = pieces.ways & ~int(Way.BY_SOUND)
    heads, tails = (
        np.flatnonzero(ways == Way.OPENS),
        np.flatnonzero(ways & ~int(Way.TURNED) == Way.CLOSES),
    )
    gaps = len(spelling) - np.bitwise_count(pieces.covers[heads, None] | pieces.covers[tails])
    scores = merits[heads, None] + merits[tails] - 1.5 * gaps
    scores[pieces.words[heads, None] == pieces.words[tails]] = -np.inf
    firsts, seconds = np.divmod(best(scores.ravel(), _PAIRS), max(len(tails), 1))
    pairs = zip(
        pieces.words[heads[firsts]].tolist(), pieces.words[tails[seconds]].tolist(), strict=True
    )

    wholes = [(word, Device.PLAIN_WORD) for word in french.homographs(spelling)]
    if not wholes:
        sounding = pieces.words[(covered == len(spelling)) & (pieces.shares == 1)].tolist()
        wholes += [(word, Device.RESPELLING) for word in sounding]
        wholes += [(word, Device.REVERSAL) for word in french.homographs(spelling[::-1])]
        wholes += [(word, Device.ANAGRAM) for word in french.anagrams(spelling) if relevance[word]]
    return Guesses(
        name, [(a, b) for a, b in pairs if a != b], wholes, _phrase(_without_article(name))
    )


def _phrase(name: str) -> list[tuple[int, Span]]:
    """The words of a name that is written as several, if the lexicon has them all."""
    tokens = [m for m in re.finditer(r"[^\W\d_]+", name) if m[0].lower() not in LINKING_WORDS]
    words = lexicon("fr").lemmas(letters.encode([plain(token[0]) for token in tokens])).tolist()
    spans = [Span(part, *token.span()) for part, token in enumerate(tokens)]
    return list(zip(words, spans, strict=True)) if len(words) > 1 and min(words) >= 0 else []


def read_back(guesses: Guesses, own: Drafts, scorer: Scorer, readings: Sequence[Reading]) -> Drafts:
    """A name's explanations: blendgen's `own` drafts of it, if any, or else those guessed."""
    name, words, rows = guesses.name, scorer.words, scorer.words.places
    bare = _without_article(name)
    drafts = own[np.flatnonzero((own.rows == letters.encode([plain(bare)])).all(axis=1))]
    if not len(drafts):
        others = [single(words, rows[word], bare, how, readings) for word, how in guesses.wholes]
        nothing = Coinage(name, (), Device.UNEXPLAINED, (), words.lexicon.pronounce(bare))
        others.append(
            Draft(nothing, 0, 0, _UNEXPLAINED + 2 * words.lexicon.letter_model.ease(bare))
        )
        drafts = collected([*others, *_as_phrase(guesses, words, rows)])
        if guesses.pairs:
            pairs = np.array([[rows[a], rows[b]] for a, b in guesses.pairs])
            # A name that is one word, respelt or not, is a blend only if it is exactly one.
            drafts += _as_blends(bare, pairs, words, 0 if guesses.wholes else WIDTH)
    return replace(drafts, coin=lambda row: _as_typed(drafts.coin(row), name))


def _without_article(name: str) -> str:
    return ARTICLE.sub("", name)


def _as_typed(coinage: Coinage, name: str) -> Coinage:
    """The coinage under the user's spelling, its spans moved past spaces and punctuation."""
    start = len(name) - len(_without_article(name))
    places = [n for n, char in enumerate(name) for _ in plain(char) if n >= start] or [0]

    def moved(span: Span) -> Span:
        first, last = (len(plain(coinage.name[:end])) for end in (span.start, span.end))
        first, last = (places[min(n, len(places) - 1)] for n in (first, max(last - 1, first)))
        return Span(span.part, first, last + 1)

    return coinage._replace(name=name, spans=tuple(map(moved, coinage.spans)))


def _as_phrase(guesses: Guesses, words: Words, rows: dict[int, int]) -> Iterator[Draft]:
    if guesses.phrase:
        parts, spans = zip(*((rows[word], span) for word, span in guesses.phrase), strict=True)
        chimes = len({words.rows[part, 0] for part in parts}) == 1
        device = Device.ALLITERATION if chimes else Device.PHRASE
        bare = _without_article(guesses.name)
        coinage = Coinage(bare, parts, device, spans, words.lexicon.pronounce(bare))
        # Only two words are credited with meaning, so each further one is dead weight.
        yield Draft(coinage, 1, 1, _PHRASE + chimes + _FURTHER_WORD * (len(parts) - 2))


def _as_blends(typed: str, pairs: Array, words: Words, most_edits: int) -> Drafts:
    """For each pair, the cut that comes nearest to a name's plain letters."""
    name = plain(typed)
    cuts = find_cuts(words, pairs[:, 0], pairs[:, 1], np.ones(len(words)), EVERY_CUT)
    spelt = letters.decode(form.spliced(cuts, words.rows, cuts.link))
    edits = process.cdist(spelt, [name], scorer=Levenshtein.distance)[:, 0].astype(np.float32)
    nearest = best(0.5 * (cuts.first_heard + cuts.second_heard) - edits, 2 * len(pairs))
    nearest, key = nearest[edits[nearest] <= most_edits], sound_key(name)[0]
    strays = np.array([Levenshtein.distance(sound_key(spelt[row])[0], key) for row in nearest])
    strays = np.minimum(strays, edits[nearest])
    drafts = blends(words, cuts[nearest])

    def coin(row: int) -> Coinage:
        coinage = drafts.coin(row)
        values = words.lexicon.pronounce(typed) if strays[row] else coinage.values
        head, tail = coinage.spans
        start = max(len(name) - (tail.end - tail.start), 0)
        spans = (Span(0, 0, min(head.end, len(name))), Span(1, start, len(name)))
        return coinage._replace(name=name, spans=spans, values=values)

    # A stray letter may lie in either word, and hides some of it.
    fading = 0.8**strays
    return replace(
        drafts,
        first_heard=drafts.first_heard * fading,
        second_heard=drafts.second_heard * fading,
        craft=drafts.craft - _STRAY * strays - _RESPELT * (edits[nearest] - strays),
        rows=np.repeat(letters.encode([name]), len(nearest), axis=0),
        coin=coin,
    )
