"""Cuts a long name into its words, leaving whole any stretch that is no word."""

from blendgen.lang.en.words import FUNCTION_WORDS, LINKING_WORDS
from blendgen.lexicon.words import Trait, lexicon

_LONGEST_WORD = 18


def segment(name: str) -> list[str]:
    """'goldammolet' -> ['gold', 'ammolet']: the likeliest words, by their familiarity."""
    best: list[tuple[float, list[str]]] = [(0.0, [])]
    for stop in range(1, len(name) + 1):
        starts = range(max(0, stop - _LONGEST_WORD), stop)
        best.append(
            min((best[s][0] + _cost(name[s:stop]), [*best[s][1], name[s:stop]]) for s in starts)
        )
    return best[-1][1]


def known_word(letters: str) -> int | None:
    english = lexicon("en")
    unfit = Trait.PREFIX | Trait.SUFFIX | Trait.PHRASE
    words = [word for word in english.homographs(letters) if not english.has(word, unfit)]
    return words[0] if words and len(letters) > 2 else None


def _cost(letters: str) -> float:
    """About minus the log, in base 10, of the chance that these letters are one word of a name."""
    if letters in LINKING_WORDS:
        return 2.5
    if (word := known_word(letters)) is not None:
        english = lexicon("en")
        doubtful = 1.5 * (len(letters) == 3) + 1.5 * english.has(word, Trait.PROPER)
        doubtful += 3 * (letters in FUNCTION_WORDS)
        return float(9 - min(english.familiarity[word], 4.5) + doubtful)
    return 1.5 + 1.25 * max(len(letters), 5)
