"""Names made from one French word, and the English name itself where it can stay."""

from collections.abc import Iterator, Sequence

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation
from blendgen.engine.palette import Palette
from blendgen.engine.reading import share_of
from blendgen.lang.fr import spelling as french
from blendgen.lexicon import letters
from blendgen.lexicon.letters import accented, plain
from blendgen.lexicon.words import Trait
from blendgen.text import capitalised
from blendgen.values import Reading

_WORDS, _IDIOMS = 8, 4
_CALLED_FOR = 0.2
"""The share of the readings that must be reversals, or anagrams, for French to try one too."""


def singles(
    words: Words, readings: Sequence[Reading], is_wanted: Array, also: Array
) -> Iterator[Derivation]:
    """Of the best words and phrases, and of the rows `also`."""
    whole = np.flatnonzero(is_wanted & ~words.has(Trait.PREFIX | Trait.SUFFIX) & (words.sizes > 3))
    idioms = np.flatnonzero(is_wanted & words.has(Trait.PHRASE))[:_IDIOMS]
    plays = [play for kind, play in _PLAYS.items() if share_of(readings, kind) > _CALLED_FOR]
    for word in np.unique(np.r_[whole[:_WORDS], idioms, np.intersect1d(whole, also)]).tolist():
        text, spelling = words.texts[word], accented(words.texts[word])
        names, respelt = [text], french.respell(words.values[word])
        if plain(respelt) != plain(text) and len(respelt) > 4:
            names.append(respelt)
        for play in plays:
            if options := [option for option in play(spelling) if option != spelling]:
                names.append(max(options, key=words.lexicon.letter_model.ease))
        yield from (Derivation(capitalised(name), (word,)) for name in names)


def _shuffles(spelling: str) -> list[str]:
    """Anagrams in which the word can still be found: two stretches of it change places."""
    cuts = range(len(spelling) + 1)
    return [spelling[j:] + spelling[i:j] + spelling[:i] for i in cuts[1:] for j in cuts[i:-1]]


def _reversals(spelling: str) -> list[str]:
    return [spelling[::-1]]


_PLAYS = {"reversal": _reversals, "anagram": _shuffles}


def adaptations(english: str, words: Words, palette: Palette) -> Iterator[Derivation]:
    """The English name, as it is and in French dress, if its two ends show French words."""
    rows = np.flatnonzero(palette.carries.max(axis=1, initial=0) > 0.7)
    for name in dict.fromkeys([french.adapted(english), english] if len(rows) else []):
        row = letters.encode([plain(name)])
        opening = letters.shared_beginning(words.rows[rows], row)
        closing = letters.shared_beginning(
            letters.backwards(words.rows[rows]), letters.backwards(row)
        )
        heads, tails = words.heads[rows, opening], words.tails[rows, words.sizes[rows] - closing]
        a, b = int(heads.argmax()), int(tails.argmax())
        if a != b and min(heads[a], tails[b]) > 0.55 and opening[a] + closing[b] >= len(name) - 1:
            yield Derivation(capitalised(name), (int(rows[a]), int(rows[b])))
