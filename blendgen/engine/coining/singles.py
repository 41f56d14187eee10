"""Names made from one French word, and the English name itself where it can stay."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from blendgen.engine.coining.drafts import Coinage, Draft
from blendgen.engine.coining.words import Words
from blendgen.engine.palette import Palette
from blendgen.lang.fr import spelling as french
from blendgen.lexicon import letters
from blendgen.lexicon.letters import accented, plain
from blendgen.lexicon.words import Trait
from blendgen.text import capitalised
from blendgen.values import Device, Reading, Span

# What each device is worth where the English name does not use it, and the kind of reading that
# calls for it. A name that is one word has half the meaning of a blend, so none is ahead by right.
_CRAFT = {
    Device.PLAIN_WORD: (-6.0, "word"),
    Device.RESPELLING: (-4.5, "homophone"),
    Device.REVERSAL: (-12.0, "reversal"),
    Device.ANAGRAM: (-12.0, "anagram"),
}
_WHEN_CALLED_FOR = 4.0
_SECOND_HEARD = 0.5
_EASY = -2.7
"""The ease of a spelling that a reader does not stumble on."""
_WORDS, _IDIOMS = 8, 4


def single(
    words: Words, word: int, name: str, device: Device, readings: Sequence[Reading]
) -> Draft:
    """Any spelling of one word as a draft."""
    usual, kind = _CRAFT[device]
    called_for = _share(readings, kind)
    craft = usual + (_WHEN_CALLED_FOR - usual) * min(1.3 * called_for, 1)
    if device is Device.PLAIN_WORD:
        # It translates an ordinary word exactly, but a name with some play is worth more.
        craft -= 5 * called_for
    if device is Device.RESPELLING:
        # An idiom run together is a riddle; a lone word respelt is only a misspelling.
        craft += (1.0 if words.traits[word] & Trait.PHRASE else -2.0) - 4 * called_for
    keeps_sound = device in (Device.PLAIN_WORD, Device.RESPELLING)
    if not keeps_sound:
        craft += 3 * min(words.lexicon.letter_model.ease(name) - _EASY, 0)
    values = words.values[word] if keeps_sound else words.lexicon.pronounce(name)
    coinage = Coinage(capitalised(name), (word,), device, (Span(0, 0, len(name)),), values)
    return Draft(coinage, 1, _SECOND_HEARD, craft - 0.4 * max(len(name) - 10, 0))


def _share(readings: Sequence[Reading], kind: str) -> float:
    """How far the readings that were found are of this kind."""
    total = sum(reading.probability for reading in readings) + 0.05
    return sum(reading.probability for reading in readings if reading.kind == kind) / total


def singles(words: Words, readings: Sequence[Reading]) -> Iterator[Draft]:
    kinds = {kind for kind in ("reversal", "anagram") if _share(readings, kind) > 0.2}
    whole = np.flatnonzero(~words.has(Trait.PREFIX | Trait.SUFFIX) & (words.sizes > 3))
    idioms = np.flatnonzero(words.has(Trait.PHRASE))[:_IDIOMS]
    for word in np.union1d(whole[:_WORDS], idioms).tolist():
        text, spelling = words.texts[word], accented(words.texts[word])
        yield single(words, word, text, Device.PLAIN_WORD, readings)
        respelt = french.respell(words.values[word])
        if plain(respelt) != plain(text) and len(respelt) > 4:
            yield single(words, word, respelt, Device.RESPELLING, readings)
        for device, options in (
            (Device.REVERSAL, [spelling[::-1]] if "reversal" in kinds else []),
            (Device.ANAGRAM, _shuffles(spelling) if "anagram" in kinds else []),
        ):
            if options := [option for option in options if option != spelling]:
                name = max(options, key=words.lexicon.letter_model.ease)
                yield single(words, word, name, device, readings)


def _shuffles(spelling: str) -> list[str]:
    """Anagrams in which the word can still be found: two stretches of it change places."""
    cuts = range(len(spelling) + 1)
    return [spelling[j:] + spelling[i:j] + spelling[:i] for i in cuts[1:] for j in cuts[i:-1]]


def adaptations(english: str, words: Words, palette: Palette) -> Iterator[Draft]:
    """The English name, as it is and in French dress, if its two ends show French words."""
    dressed = english
    for pattern, replacement in french.ADAPTATIONS:
        dressed = re.sub(pattern, replacement, dressed)
    carried = palette.carries[:, palette.ideas.parts].max(axis=1, initial=0)
    rows = np.flatnonzero(carried > 0.7)
    if not len(rows):
        return
    for name, device in {dressed: Device.ADAPTATION, english: Device.KEPT}.items():
        row = letters.encode([plain(name)])
        opening = letters.shared_beginning(words.rows[rows], row)
        closing = letters.shared_beginning(
            letters.backwards(words.rows[rows]), letters.backwards(row)
        )
        heads, tails = words.heads[rows, opening], words.tails[rows, words.sizes[rows] - closing]
        a, b = int(heads.argmax()), int(tails.argmax())
        if a != b and min(heads[a], tails[b]) > 0.55 and opening[a] + closing[b] >= len(name) - 1:
            spans = (Span(0, 0, int(opening[a])), Span(1, len(name) - int(closing[b]), len(name)))
            coinage = Coinage(
                capitalised(name),
                (int(rows[a]), int(rows[b])),
                device,
                spans,
                words.lexicon.pronounce(name),
            )
            yield Draft(
                coinage, heads[a], tails[b], 1.0, max(opening[a] + closing[b] - len(name), 0)
            )
