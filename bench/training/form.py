"""Examples for the form model: of all the cuts of two words, and of other pairs, which was used?

The other pairs teach it what no single pair can: how much better a pair is when it overlaps.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from bench.gold import Blend, Name
from bench.training.fitting import Choice, Settings
from blendgen.coining import form
from blendgen.coining.cuts import EVERY_CUT, Cuts, find_cuts
from blendgen.coining.words import Words, spelt
from blendgen.language import letters

SETTINGS = Settings(hidden=32, epochs=14, decay=0.004)
_DECOYS, _CUTS_PER_DECOY = 2, 10
_FRENCH_WEIGHT = 3.0


def choices(
    names: Sequence[Name], blends: Sequence[Blend], decoys: int = _DECOYS
) -> Iterator[Choice]:
    chance = random.Random(0)
    french = [part for name in names for part in name.fr_parts]
    english = [part for blend in blends for part in (blend.first, blend.second)]
    for name in names:
        for order, pair in enumerate(permutations(name.fr_parts, 2)):
            found = _choice("fr", name.fr, [*pair, *chance.sample(french, decoys)])
            is_scored = order == 0 and len(name.fr_parts) == 2
            if found[1].any() or is_scored:
                yield Choice(*found, name.family, "fr" if is_scored else "other", _FRENCH_WEIGHT)
            if found[1].any():
                break
    for blend in blends:
        texts = [blend.first, blend.second, *chance.sample(english, decoys)]
        yield Choice(*_choice("en", blend.blend, texts), blend.blend, "en")


def _choice(
    language: str, name: str, texts: Sequence[str]
) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """The first two texts are the true pair; each of the rest takes the place of one of them."""
    words: Words = spelt(language, [text if letters.plain(text) else "a" for text in texts])
    stakes = np.full(len(words), 3.0)
    others = np.arange(2, len(words))
    own = find_cuts(words, np.array([0]), np.array([1]), stakes, EVERY_CUT)
    firsts, seconds = np.where(others % 2, 0, others), np.where(others % 2, others, 1)
    decoys = find_cuts(words, firsts, seconds, stakes, _CUTS_PER_DECOY)
    cuts = Cuts(*map(np.concatenate, zip(vars(own).values(), vars(decoys).values(), strict=True)))
    rows = form.spliced(cuts, words.rows, cuts.link)
    right = (rows == letters.encode([letters.plain(name)])).all(axis=1)
    return form.features(words, cuts, rows), right & (np.arange(len(rows)) < len(own.cut))
