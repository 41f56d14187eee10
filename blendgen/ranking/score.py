"""The score: a sum of named terms, the same for every device and for anyone's candidate.

Which words are relevant, and which cuts look professional, is learned. How much each counts
against the other is set here; docs/design.md gives the reasons.
"""

from dataclasses import dataclass

import numpy as np

from blendgen.arrays import Array
from blendgen.coining.drafts import Drafts
from blendgen.coining.words import Words
from blendgen.language import letters
from blendgen.language.letters import LetterModel
from blendgen.language.lexicon import Trait
from blendgen.palette import Palette

WEIGHTS = {
    "relevance": 0.6,
    "fidelity": 1.2,
    "recognition": 2.0,
    "both ideas": 3.5,
    "clarity": 2.0,
    "form": 0.7,
    "overlap": 0.45,
    "echo": 0.25,
    "same idea": -6.0,
    "obscure word": -1.5,
    "dull ending": -2.5,
    "ordinary word": -5.0,
    "family": 2.0,
}
_DISTINCT = 0.4
"""The cosine above which two words start to say the same thing."""


@dataclass(frozen=True)
class Scorer:
    english: str
    """The English name's plain letters."""
    palette: Palette
    words: Words

    def stakes(self) -> Array:
        """What each word brings to a name if it is fully recognised."""
        return self._worth() + WEIGHTS["recognition"] + WEIGHTS["clarity"] / 2  # type: ignore[no-any-return]

    def affinity(self, anchors: int) -> Array:
        """For the search: the terms that depend on the pair and not on the cut."""
        palette = self.palette
        both = palette.carries[:anchors] @ palette.ideas.together @ palette.carries.T
        same = palette.meanings[:anchors] @ palette.meanings.T - np.float32(_DISTINCT)
        own = (self._faults() + 0.5 * WEIGHTS["dull ending"] * self.words.has(Trait.DULL)).astype(
            np.float32
        )
        total = WEIGHTS["both ideas"] * both + WEIGHTS["same idea"] * np.maximum(same, 0, out=same)
        return total + own[:anchors, None] + own  # type: ignore[no-any-return]

    def terms(self, drafts: Drafts) -> dict[str, Array]:
        palette, words, a, b = self.palette, self.words, drafts.first, drafts.second
        heard_a, heard_b, two = drafts.first_heard, drafts.second_heard, a != b
        worth, faults = self._worth(), self._faults()
        both = np.einsum(
            "ij,ij->i", (palette.carries @ palette.ideas.together)[a], palette.carries[b]
        )
        same = np.einsum("ij,ij->i", palette.meanings[a], palette.meanings[b]) - _DISTINCT
        kin = np.isin(np.arange(len(words)), palette.rows_of("family"))
        is_word = words.lexicon.lemmas(drafts.rows) >= 0
        return {
            "meaning": worth[a] * heard_a + worth[b] * heard_b,
            "both ideas": WEIGHTS["both ideas"]
            * np.minimum(both, 1)
            * np.sqrt(heard_a * heard_b)
            * two,
            "clarity": WEIGHTS["recognition"] * (heard_a + heard_b)
            + WEIGHTS["clarity"] * np.minimum(heard_a, heard_b),
            "form": WEIGHTS["form"] * drafts.craft,
            "overlap": WEIGHTS["overlap"] * np.minimum(drafts.overlap, 4),
            "echo": WEIGHTS["echo"] * self._echoes(drafts.rows),
            "same idea": WEIGHTS["same idea"] * np.maximum(same, 0) * two,
            "obscure word": faults[a] + faults[b] * two,
            "dull ending": WEIGHTS["dull ending"] * words.has(Trait.DULL)[b],
            "ordinary word": WEIGHTS["ordinary word"] * is_word * two,
            "family": WEIGHTS["family"] * (kin[a] ^ kin[b]) * np.where(kin[a], heard_a, heard_b),
        }

    def totals(self, drafts: Drafts) -> Array:
        return np.sum(list(self.terms(drafts).values()), axis=0)  # type: ignore[no-any-return]

    def _worth(self) -> Array:
        palette = self.palette
        fidelity = np.minimum(palette.carries @ palette.ideas.weights[palette.ideas.parts], 1)
        return WEIGHTS["relevance"] * palette.relevance + WEIGHTS["fidelity"] * fidelity  # type: ignore[no-any-return]

    def _faults(self) -> Array:
        """A word that a child would not know counts against a name, unless the user chose it."""
        words = self.words
        known = words.lexicon.measure("known", words.numbers)
        obscurity = np.maximum(2.7 - words.familiarity, 0) * 0.7 + np.maximum(0.9 - known, 0) * 1.5
        obscurity[list(self.palette.extras)] = 0
        return WEIGHTS["obscure word"] * obscurity  # type: ignore[no-any-return]

    def _echoes(self, rows: Array) -> Array:
        """How many runs of three letters a name keeps from the English, up to four."""
        english = LetterModel.contexts(letters.encode([self.english]))[0, 2 : len(self.english)]
        kept = np.zeros(27**3, dtype=bool)
        kept[english % 27**3] = True
        runs = (rows[:, :-2].astype(np.int16) * 27 + rows[:, 1:-1]) * 27 + rows[:, 2:]
        return np.minimum(np.count_nonzero(kept[runs], axis=1), 4)  # type: ignore[no-any-return]
