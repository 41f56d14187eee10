"""The paths through the dictionaries from each idea to French words."""

from dataclasses import dataclass, replace

import numpy as np

from blendgen.arrays import Array, unit
from blendgen.engine.columns import Columns
from blendgen.engine.palette.ideas import Ideas, Origin
from blendgen.lexicon.links import links
from blendgen.lexicon.words import lexicon

DIRECT = {"translation": "en-fr-translations", "wordnet": "en-fr-wolf", "cognate": "en-fr-cognates"}
THROUGH_ENGLISH = {"kin": "en-kin", "kind": "en-kinds", "trait": "en-defined-by"}
THROUGH_FRENCH = {
    "synonym": "fr-synonyms",
    "definition": "fr-defines",
    "explanation": "fr-defined-by",
}
ROUTES = (*DIRECT, *THROUGH_ENGLISH, *THROUGH_FRENCH, "association")
"""An association goes through English first, then through a French definition or synonym."""

_FAINTEST = 0.05
"""A path this weak, times its idea's weight, is not followed further."""


@dataclass(frozen=True)
class Paths(Columns):
    """A row for each path: its idea, the words on its way (-1 for none), and where it ends."""

    ideas: Array
    english_steps: Array
    french_steps: Array
    ends: Array
    strengths: Array

    def follow(self, pack: str) -> "Paths":
        sources, targets, strengths = links(pack).follow(self.ends)
        return replace(self[sources], ends=targets, strengths=self.strengths[sources] * strengths)


def joined(*several: Paths) -> Paths:
    return sum(several[1:], start=several[0])


def explore(ideas: Ideas) -> dict[str, Paths]:
    """The paths of each route."""
    start = _starts(ideas)

    def worth_following(paths: Paths) -> Paths:
        paths = _merged(paths)
        return paths[paths.strengths * ideas.weights[paths.ideas] ** 0.5 > 2 * _FAINTEST]

    straight = _in_context([start.follow(pack) for pack in DIRECT.values()], ideas)
    found = dict(zip(DIRECT, straight, strict=True))
    direct = worth_following(joined(*found.values()))
    direct = replace(direct, french_steps=direct.ends, strengths=direct.strengths**1.5)
    for route, pack in THROUGH_FRENCH.items():
        found[route] = direct.follow(pack)
    for route, pack in THROUGH_ENGLISH.items():
        related = worth_following(start.follow(pack))
        related = replace(related, english_steps=related.ends)
        translated = _merged(joined(*map(related.follow, DIRECT.values())))
        [found[route]] = _in_context([translated], ideas)
    distant = joined(*(found[route] for route in THROUGH_ENGLISH))
    distant = worth_following(
        replace(distant, french_steps=distant.ends, strengths=distant.strengths**2 / 2)
    )
    found["association"] = joined(distant.follow("fr-defines"), distant.follow("fr-synonyms"))
    return {route: found[route] for route in ROUTES}


def _starts(ideas: Ideas) -> Paths:
    """Each idea's English word, and its lemma if it has another."""
    known = np.flatnonzero(ideas.words >= 0)
    words = ideas.words[known]
    none = np.full(2 * len(known), -1)
    ends = np.r_[words, lexicon("en").pack["lemma"][words]]
    return _merged(Paths(np.r_[known, known], none, none, ends, np.ones(len(ends), np.float32)))


def _merged(paths: Paths) -> Paths:
    """Only the strongest path from each idea to each word."""
    pairs = paths.ends.astype(np.int64) << 8 | paths.ideas
    order = np.lexsort((-paths.strengths, pairs))
    return paths[order[np.unique(pairs[order], return_index=True)[1]]]


def _in_context(rivals: list[Paths], ideas: Ideas) -> list[Paths]:
    """Weaken the senses that the other ideas do not support: a plant's bulb is no light bulb."""
    paths = joined(*rivals)
    votes = (
        ideas.meanings * (ideas.weights * np.where(ideas.origins == Origin.PART, 0.3, 1))[:, None]
    )
    contexts = votes.sum(axis=0) - votes
    confidence = np.minimum(np.linalg.norm(contexts, axis=1), 1)
    fit = np.einsum("ij,ij->i", lexicon("fr").meanings(paths.ends), unit(contexts)[paths.ideas])
    # The more there is to go by, the less it matters which sense is the usual one.
    sure = confidence[paths.ideas]
    strengths = paths.strengths ** (1 - 0.3 * sure) * np.exp(4.5 * fit * sure)
    # The context shifts strength between an idea's senses; its best word stays as strong.
    before, after = np.full((2, len(ideas.words)), 1e-6, dtype=np.float32)
    np.maximum.at(before, paths.ideas, paths.strengths)
    np.maximum.at(after, paths.ideas, strengths.astype(np.float32))
    strengths = np.minimum(strengths * (before / after)[paths.ideas], 1).astype(np.float32)
    shares = np.split(strengths, np.cumsum([len(each) for each in rivals])[:-1])
    return [replace(each, strengths=share) for each, share in zip(rivals, shares, strict=True)]
