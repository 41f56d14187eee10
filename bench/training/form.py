"""Examples for the form model: of all the ways to cut two words, which was used?"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from bench.gold import Blend, Name
from bench.training.fitting import Choice, Settings
from blendgen.engine.coining import form
from blendgen.engine.fusing import every_cut
from blendgen.lexicon import letters

SETTINGS = Settings(hidden=24, epochs=14, decay=0.004, members=4)
_FRENCH_WEIGHT = 3.0
"""The French names are few, so the English blends teach most of it."""


def choices(names: Sequence[Name], blends: Sequence[Blend]) -> Iterator[Choice]:
    for name in names:
        # A name's parts are listed in any order, and some are alternatives.
        pairs = permutations(name.fr_parts, 2)
        tried = [_choice("fr", name.fr, pair, name.family, _FRENCH_WEIGHT) for pair in pairs]
        yield from sorted(tried, key=lambda choice: not choice.right.any())[:1]
    for blend in blends:
        yield _choice("en", blend.blend, (blend.first, blend.second), blend.blend, 1.0)


def _choice(language: str, name: str, pair: Sequence[str], group: str, weight: float) -> Choice:
    words, cuts = every_cut(pair, language)
    right = (form.spliced(words, cuts) == letters.encode([letters.plain(name)])).all(axis=1)
    return Choice(form.features(words, cuts), right, group, language, weight)
