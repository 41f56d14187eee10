"""The score: seven small networks, learned together from grades, and the user's wishes as rules.

Their sum is the log odds that a name is fit to show. Three of them look at one word at a time and
charge for it, so that every word counts and an idle one costs.
"""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from blendgen import arrays
from blendgen.arrays import Array
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation
from blendgen.engine.framing.aptness import Aptness
from blendgen.engine.network import Features, network
from blendgen.engine.palette import Palette
from blendgen.engine.palette.qualities import qualities
from blendgen.engine.ranking.alignment import Alignment
from blendgen.engine.ranking.coverage import Coverage
from blendgen.engine.ranking.devices import scrambling
from blendgen.engine.ranking.facts import Facts
from blendgen.engine.ranking.listing import Scored
from blendgen.engine.ranking.setting import Setting
from blendgen.engine.ranking.wit import wit
from blendgen.engine.reading import share_of
from blendgen.engine.reading.written import spell_out
from blendgen.engine.request import TONES, Request
from blendgen.lang.fr.speech import ending_starts
from blendgen.lexicon import letters
from blendgen.lexicon.ratings import french_ratings
from blendgen.lexicon.words import lexicon
from blendgen.values import Device, Kind, Reading

WORD_TERMS = ("meaning", "words", "clarity")
NAME_TERMS = ("ideas", "join", "sound", "setting")

_PINNED, _TONE = 3.0, 0.7
_STRAY_LETTER, _NO_WORD = 0.7, 6.0
"""What a stretch that no word explains costs: about as much as an unrelated word in its place."""
_SAME_PLAY, _ENDING_FOUND = 3.0, 2.5
_VOUCHED = ("pinned", "lexicon", "imposed ending", "borrowed")
_KINDS = ("animal", "artifact", "person", "abstract", "NOUN", "ADJECTIVE", "SUFFIX", "senses")
"""What sort of word suits a body is not what suits a trait."""


def among_best(column: Array) -> float:
    """What the palette's best few words have."""
    return float(np.sort(column)[-5:].mean())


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
        self.request, self.aptness = request, Aptness(request, palette)

    def score(
        self, names: Sequence[Derivation], senses: Sequence[str], is_novel: Array | None = None
    ) -> Scored:
        alignment = self.align(names)
        return Scored(alignment, self.terms(alignment, is_novel), senses, self.english)

    def align(self, derivations: Sequence[Derivation]) -> Alignment:
        return Alignment(derivations, self.words, self.aptness.standing)

    def terms(self, alignment: Alignment, is_novel: Array | None = None) -> dict[str, Array]:
        """Each name's score, as named terms that add up to it.

        `is_novel` marks the names that blendgen would not have coined.
        """
        words, setting = alignment.words, Setting(alignment, self.aptness)
        facts = self.facts(alignment, setting)
        terms = {
            term: alignment.all_totals(column[alignment.all_words])
            for term, column in self.word_terms.items()
        }
        terms["clarity"] = alignment.totals(word_cost("clarity", facts["clarity"]))
        terms |= {term: network(f"judge-{term}")(facts[term]) for term in NAME_TERMS}
        if is_novel is not None:
            learned = {term: terms[term] for term in (*WORD_TERMS, *NAME_TERMS)}
            terms["wit"] = is_novel * wit(learned, facts)

        strays = _STRAY_LETTER * np.clip(setting.strays - 1, 0, 8)
        is_empty = (alignment.counts == 0) & ~setting.shape["has_template"]
        terms["unexplained"] = -(strays + _NO_WORD * is_empty)
        # Too few graded names are reversals or anagrams to learn from: they follow the English.
        lost = terms["clarity"] + terms["unexplained"] + np.minimum(terms["join"], 0)
        terms["same play"] = self._mirrored(alignment) * (_SAME_PLAY - lost)
        # One pinned word earns the bonus; a second adds nothing.
        pinned = alignment.totals(self.pins[words] * np.maximum(*alignment.recognition))
        pinned += np.bincount(
            alignment.standing_owners, self.pins[alignment.standing_words], len(pinned)
        )
        return terms | {"pinned": np.minimum(pinned, _PINNED), "ending": self._endings(alignment)}

    @cached_property
    def word_facts(self) -> dict[str, Features]:
        """For each word of the palette, by term."""
        own = qualities(self.palette.numbers)
        kinds = {key: own[key] for key in _KINDS}
        meaning = self.palette.facts | kinds | {"relevance": self.palette.relevance}
        meaning |= {str(kind): np.full(len(self.words), kind == self.request.kind) for kind in Kind}
        return {"meaning": meaning, "words": own}

    @cached_property
    def word_terms(self) -> dict[str, Array]:
        """The terms that a word brings to any name."""
        terms = {term: word_cost(term, facts) for term, facts in self.word_facts.items()}
        terms["words"] += _favour()[self.palette.numbers]
        vouched = self.palette.rows_of(*_VOUCHED)
        for column in terms.values():
            # The user's word is taken to be as good as the palette's best.
            column[vouched] = np.maximum(column[vouched], among_best(column))
        tones = french_ratings().tone[self.palette.numbers] * (self.palette.numbers >= 0)
        return terms | {"tone": _TONE * self._tone * tones}

    @cached_property
    def pins(self) -> Array:
        return _PINNED * np.isin(np.arange(len(self.words)), self.palette.rows_of("pinned"))

    @cached_property
    def rhymes(self) -> Array:
        """For each word, what it earns by ending in the sound of an imposed ending."""
        if not self.request.ending:
            return np.zeros(len(self.words))
        return _ENDING_FOUND * (ending_starts(self.words.values, self.request.ending) > 0)

    def facts(self, alignment: Alignment, setting: Setting) -> dict[str, Features]:
        """By term: for each segment's clarity, and for each name."""
        count, facts, shape = len(alignment), Facts(alignment), setting.shape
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
            "clarity": facts.clarity | {fact: shape[fact][alignment.owners] for fact in shape},
            "ideas": self.coverage.facts(alignment.all_owners, alignment.all_words, count) | shape,
            "join": facts.join | seam | shape,
            "sound": facts.sound | english | echoes | shape,
            "setting": setting.facts,
        }

    def _endings(self, alignment: Alignment) -> Array:
        """An imposed ending is better found than added."""
        imposed = self.palette.rows_of("imposed ending")
        if not imposed:
            return np.zeros(len(alignment))
        is_added = alignment.totals(np.isin(alignment.words, imposed)) > 0
        ending = letters.plain(self.request.ending)
        ends_so = np.array([each.endswith(ending) for each in alignment.spellings], dtype=bool)
        return _ENDING_FOUND * (~is_added & ends_so)

    def _mirrored(self, alignment: Alignment) -> Array:
        """For a word reversed or shuffled, how far the English name does the same."""
        found = np.zeros(len(alignment))
        shares = {play: share_of(self.readings, play) for play in (Device.REVERSAL, Device.ANAGRAM)}
        if any(shares.values()):
            for name in np.flatnonzero(alignment.counts == 1).tolist():
                if play := scrambling(alignment, name):
                    found[name] = shares[play]
        return found


def _echoes(rows: Array, english: str) -> Array:
    """How many runs of three letters each name keeps from the English; its start counts as one."""

    def triples(of: Array) -> Array:
        return letters.LetterModel.contexts(of)[:, 1:] % 27**3

    kept = np.zeros(27**3, dtype=bool)
    kept[triples(letters.encode([english]))[0, : max(len(english) - 1, 0)]] = True
    return np.minimum(np.count_nonzero(kept[triples(rows)], axis=1), 5)
