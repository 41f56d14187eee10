"""The score: six small networks, learned together from grades, and the user's wishes as rules.

Their sum is the log odds that a name is fit to show. Three of them look at one word at a time and
charge for it, so that every word counts and an idle one costs.
"""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from blendgen import arrays
from blendgen.arrays import Array
from blendgen.engine.coining.words import Words
from blendgen.engine.network import Features, network
from blendgen.engine.palette import Palette
from blendgen.engine.palette.qualities import qualities
from blendgen.engine.ranking.alignment import Alignment
from blendgen.engine.ranking.coverage import Coverage
from blendgen.engine.ranking.devices import scrambling
from blendgen.engine.ranking.facts import Facts
from blendgen.engine.reading import share_of, spell_out
from blendgen.engine.request import TONES, Request
from blendgen.lexicon import letters
from blendgen.lexicon.ratings import french_ratings
from blendgen.lexicon.words import lexicon
from blendgen.values import Reading

WORD_TERMS = ("meaning", "words", "clarity")
NAME_TERMS = ("ideas", "join", "sound")

_PINNED, _TONE = 3.0, 0.7
_STRAY_LETTER, _NO_WORD = 0.7, 6.0
"""What a stretch that no word explains costs: about as much as an unrelated word in its place."""
_SAME_PLAY = 3.0
_VOUCHED = ("pinned", "lexicon", "imposed ending", "borrowed")
_KINDS = ("animal", "artifact", "person", "abstract", "NOUN", "ADJECTIVE", "SUFFIX", "senses")
"""What sort of word suits a body is not what suits a trait."""


def word_cost(term: str, facts: Features) -> Array:
    """The log chance that a word passes the term's test."""
    return -np.logaddexp(0, -network(f"judge-{term}")(facts))


@cache
def _favour() -> Array:
    """What graders liked in each French word beyond its ratings; 0 for one that the pack lacks."""
    return arrays.load(arrays.MODELS / "favour.npz")["favour"]


class Judge:
    def __init__(self, request: Request, readings: Sequence[Reading], palette: Palette) -> None:
        self.english, self.readings, self.palette = spell_out(request.name), readings, palette
        self.words = Words(lexicon("fr"), palette.texts, palette.numbers)
        self.coverage, self._tone = Coverage(palette), TONES.get(request.tone, 0)

    def terms(self, alignment: Alignment) -> dict[str, Array]:
        """Each name's score, as named terms that add up to it."""
        facts, words = Facts(alignment), alignment.words
        costs = {term: column[words] for term, column in self.word_terms.items()}
        costs["clarity"] = word_cost("clarity", facts.clarity)
        terms = {term: alignment.totals(column) for term, column in costs.items()}
        for term, known in self.name_facts(alignment, facts).items():
            terms[term] = network(f"judge-{term}")(known)

        # Too few graded names are reversals or anagrams to learn from: they follow the English.
        mirrored = self._mirrored(alignment)
        strays = _STRAY_LETTER * np.clip(alignment.strays - 1, 0, 8)
        terms["unexplained"] = -(strays + _NO_WORD * (alignment.counts == 0))
        lost = terms["clarity"] + terms["unexplained"] + np.minimum(terms["join"], 0)
        terms["same play"] = mirrored * (_SAME_PLAY - lost)
        # One pinned word earns the bonus; a second adds nothing.
        pinned = alignment.totals(self.pins[words] * np.maximum(*alignment.recognition))
        return terms | {"pinned": np.minimum(pinned, _PINNED)}

    @cached_property
    def word_facts(self) -> dict[str, Features]:
        """For each word of the palette, by term."""
        own = qualities(self.palette.numbers)
        kinds = {key: own[key] for key in _KINDS}
        meaning = self.palette.facts | kinds | {"relevance": self.palette.relevance}
        return {"meaning": meaning, "words": own}

    @cached_property
    def word_terms(self) -> dict[str, Array]:
        """The terms that a word brings to any name."""
        terms = {term: word_cost(term, facts) for term, facts in self.word_facts.items()}
        terms["words"] += _favour()[self.palette.numbers]
        vouched = self.palette.rows_of(*_VOUCHED)
        for column in terms.values():
            # The user's word is taken to be as good as the palette's best.
            column[vouched] = np.maximum(column[vouched], np.sort(column)[-5:].mean())
        tones = french_ratings().tone[self.palette.numbers] * (self.palette.numbers >= 0)
        return terms | {"tone": _TONE * self._tone * tones}

    @cached_property
    def pins(self) -> Array:
        return _PINNED * np.isin(np.arange(len(self.words)), self.palette.rows_of("pinned"))

    def name_facts(self, alignment: Alignment, facts: Facts) -> dict[str, Features]:
        """For each name, by term."""
        count = len(alignment)
        english = {
            "english_length": np.full(count, min(len(self.english), 24)),
            "english_phrase": np.full(count, share_of(self.readings, "phrase")),
        }
        echoes = {
            "echo": _echoes(alignment.rows, self.english),
            "is_copy": np.array([spelling == self.english for spelling in alignment.spellings]),
        }
        seam = {"seam": network("seam")(facts.join | facts.sound)}
        return {
            "ideas": self.coverage.facts(alignment.owners, alignment.words, count),
            "join": facts.join | seam,
            "sound": facts.sound | english | echoes,
        }

    def _mirrored(self, alignment: Alignment) -> Array:
        """For a word reversed or shuffled, how far the English name does the same."""
        found = np.zeros(len(alignment))
        for name in np.flatnonzero(alignment.counts == 1).tolist():
            if play := scrambling(alignment, name):
                found[name] = share_of(self.readings, play)
        return found


def _echoes(rows: Array, english: str) -> Array:
    """How many runs of three letters each name keeps from the English; its start counts as one."""

    def triples(of: Array) -> Array:
        return letters.LetterModel.contexts(of)[:, 1:] % 27**3

    kept = np.zeros(27**3, dtype=bool)
    kept[triples(letters.encode([english]))[0, : max(len(english) - 1, 0)]] = True
    return np.minimum(np.count_nonzero(kept[triples(rows)], axis=1), 5)
