"""The judged names that a list is drawn from, and what makes two of them alike."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.palette import Palette
from blendgen.engine.ranking.listing import Scored

_RECOGNISED = 0.7


class Lot(NamedTuple):
    """Names that were coined and judged with one palette."""

    scored: Scored
    palette: Palette


class Pool:
    """A row for each name of some lots. A pinned word's names are a lot beside the others."""

    def __init__(self, lots: Sequence[Lot]) -> None:
        self.lots = lots
        alignments, latest = [lot.scored.alignment for lot in lots], lots[-1]
        self.places = [
            (lot.scored, row) for lot in lots for row in range(len(lot.scored.alignment))
        ]
        self.names = [name for each in alignments for name in each.names]
        pinned = [latest.palette.texts[row] for row in latest.palette.rows_of("pinned")]
        self.totals = np.concatenate(
            [*(_without(pinned, lot) for lot in lots[:-1]), latest.scored.totals()]
        )
        self.is_relative = np.concatenate(list(map(_recalls_relative, lots)))

        recipes = [
            (each.frame.template, *sorted(map(alignment.table.stems.item, each.words)))
            for alignment in alignments
            for each in alignment.derivations
        ]
        self.templates = np.array([recipe[0] for recipe in recipes])
        by_recipe: dict[tuple[int, ...], list[int]] = {recipe: [] for recipe in recipes}
        for row in best(self.totals, len(recipes)).tolist():
            by_recipe[recipes[row]].append(row)
        self.siblings = list(map(by_recipe.__getitem__, recipes))
        """For each name, all the names of its recipe, best first."""

        starts = np.cumsum([0, *map(len, alignments)])
        owners = np.concatenate(
            [a.all_owners + n for a, n in zip(alignments, starts, strict=False)]
        )

        def counted(kinds: Array, count: int) -> Array:
            counts = np.zeros((count, len(recipes)), dtype=np.uint8)
            np.add.at(counts, (kinds, owners), np.uint8(1))
            return counts

        used = np.concatenate([each.table.stems[each.all_words] for each in alignments])
        stems, kinds = np.unique(used, return_inverse=True)
        self.stems = counted(kinds, len(stems))
        """For each stem in use, how many words of each name have it."""
        asked = latest.palette.rows_of("pinned", "imposed ending")
        self.is_asked = np.isin(stems, alignments[-1].table.stems[asked])
        ideas = latest.palette.ideas
        self.ideas, self.doubts = self.stems[:0], 1 - ideas.weights
        """The same for each idea."""
        if ideas.texts:
            self.ideas = counted(np.concatenate(list(map(_ideas_said, lots))), len(ideas.texts))


def _without(pinned: Sequence[str], lot: Lot) -> Array:
    """The scores, but none for a name with a word that has been pinned since."""
    of, is_pinned = lot.scored.alignment, np.array([text in pinned for text in lot.palette.texts])
    return np.where(of.all_totals(is_pinned[of.all_words]), -np.inf, lot.scored.totals())


def _recalls_relative(lot: Lot) -> Array:
    of = lot.scored.alignment
    lent = np.isin(of.words, lot.palette.rows_of("family"))
    shown = of.totals(lent * (np.maximum(*of.recognition) > _RECOGNISED))
    return (shown > 0) & (of.totals(lent) < of.counts)


def _ideas_said(lot: Lot) -> Array:
    said = (lot.palette.carries**3 * lot.palette.ideas.weights).argmax(axis=1)
    return said[lot.scored.alignment.all_words]
