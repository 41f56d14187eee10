"""Finding what an MT system made of a name, and putting the right one in its place."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from blendgen.formats.markup import STOP_FILL, TAG_FILL, blanked, hidden, revealed, veiled
from blendgen.formats.terms import Term
from blendgen.glossary.finder import TermFinder
from blendgen.lang.en.words import FUNCTION_WORDS
from blendgen.lang.fr.inflection import inflections
from blendgen.mt.terminology import (
    Use,
    forms_of,
    is_name,
    occurrences,
    opening_sentence,
    own_start,
    without_uses,
)
from blendgen.text import fold

_WORD = re.compile(r"[^\W_]+")
_WITHIN_SENTENCE = re.compile(r"[\w,;'’][ (\"«]*$")
# Out of 100, by letters. A word in lower case is more likely to be plain French, so must be closer.
_ALIKE, _ALIKE_IN_LOWER_CASE = 55, 75
_Guess = tuple[float, tuple[int, int]]


class Spot(NamedTuple):
    """`hypothesis[start:end]` stands for a use of a term."""

    start: int
    end: int
    use: Use


def spot(line: str, uses: Sequence[Use], hypothesis: str) -> list[Spot]:
    """Where each use came out, translated, copied or mangled. One that was dropped has no spot."""
    french, others = blanked(hypothesis), without_uses(line, uses)
    if len(uses) == 1 and not _WORD.search(others) and (words := list(_WORD.finditer(french))):
        return [Spot(words[0].start(), words[-1].end(), uses[0])]

    waiting: defaultdict[tuple[str, str], deque[Use]] = defaultdict(deque)
    for use in uses:
        waiting[use.term.name, use.written].append(use)
    spots, taken = [], bytearray(len(french))
    for guess_at in (_copies, _likenesses):
        guesses = [
            (-likeness, alike[0].start, span, alike)
            for alike in filter(None, waiting.values())
            for likeness, span in guess_at(alike[0], french, others)
        ]
        for _, _, (start, end), alike in sorted(guesses, key=lambda guess: guess[:3]):
            if alike and not any(taken[start:end]):
                taken[start:end] = b"\1" * (end - start)
                spots.append(Spot(start, end, alike.popleft()))
    return sorted(spots, key=lambda found: found.start)


def _copies(use: Use, french: str, _: str) -> Iterator[_Guess]:
    """Where the term stands as it should, or in English. The longer is the likelier."""
    for found in _copy_finder(use.term, use.written).find(french):
        start = own_start(use.term, french, found)
        yield found.end - start, (start, found.end)
    if use.term.french and not is_name(use.term):  # it may be a verb
        yield from ((end - start, (start, end)) for start, end in occurrences(use.term, french))


@lru_cache(maxsize=4096)
def _copy_finder(term: Term, written: str) -> TermFinder:
    forms = (written, term.name, *(forms_of(term) if term.french else ()))
    return TermFinder(forms, word_forms=inflections, any_case=True)


def _likenesses(use: Use, french: str, others: str) -> Iterator[_Guess]:
    """What a system may have made of a name. `others` is the rest of the English line."""
    written = use.written
    if use.term.french and not is_name(use.term):
        return
    english = list(_WORD.finditer(others))
    rivals = [fold(word[0]) for word in english]
    alone = not any(w[0].istitle() and w[0].lower() not in FUNCTION_WORDS for w in english)
    words = list(_WORD.finditer(french))
    for length in range(1, len(_WORD.findall(written)) + 1):
        for first, last in zip(words, words[length - 1 :], strict=False):
            text = french[first.start() : last.end()]
            likeness = fuzz.ratio(fold(text), fold(written))
            if text[0].isupper() and _is_inside(first):
                # With no other proper noun in the English, a capital here is likely the name.
                is_only = (
                    alone and length == 1 and len(text) > 2 and fold(text[0]) == fold(written[0])
                )
                plausible = likeness >= _ALIKE or is_only
            else:
                least = _ALIKE if text[0].isupper() else _ALIKE_IN_LOWER_CASE
                plausible = likeness >= least and len(text) > 3
            if plausible and all(fuzz.ratio(fold(text), r) < max(likeness, 70) for r in rivals):
                yield likeness, (first.start(), last.end())


def _is_inside(word: re.Match[str]) -> bool:
    """Whether a word comes after the start of its sentence, where a capital means something."""
    return bool(_WITHIN_SENTENCE.search(word.string, max(0, word.start() - 4), word.start()))


def substituted(hypothesis: str, spots: Iterable[Spot], terms: Mapping[str, Term]) -> str:
    """With each spot holding its term from `terms`, and the words before it agreeing."""
    view = veiled(hypothesis)
    text, done = "", 0
    for start, end, use in spots:
        term = terms[use.term.name]
        if not is_name(term) and occurrences(term, hypothesis[start:end]):
            continue
        before, french = use._replace(term=term).fitted(text + view[done:start])
        text = before + (opening_sentence(before, french) if hypothesis[0].isupper() else french)
        # A tag may have stood inside what was replaced.
        text += "".join(letter for letter in view[start:end] if letter in (TAG_FILL, STOP_FILL))
        done = end
    return revealed(text + view[done:], hidden(hypothesis))
