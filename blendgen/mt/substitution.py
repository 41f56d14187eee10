"""Finding what an MT system made of a name, and putting the right one in its place."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from blendgen.formats.markup import blanked
from blendgen.formats.terms import Term
from blendgen.glossary.finder import find_french
from blendgen.lang.fr.agreement import agree_before, feminine_predicate
from blendgen.mt.terminology import Use, grammar_of, is_name, occurrences, opening_sentence
from blendgen.text import fold

_WORD = re.compile(r"[^\W_]+")
_WITHIN_SENTENCE = re.compile(r"[\w,;'’][ (\"«]*$")
# Out of 100, by letters. A word in lower case is more likely to be plain French, so must be closer.
_ALIKE, _ALIKE_IN_LOWER_CASE = 55, 75
_SURE = 200


class Spot(NamedTuple):
    """`hypothesis[start:end]` stands for a use of a term."""

    start: int
    end: int
    use: Use


def spot(line: str, uses: Sequence[Use], hypothesis: str) -> list[Spot]:
    """Where each use came out, translated, copied or mangled. One that was dropped has no spot."""
    french = blanked(hypothesis)
    rest = list(blanked(line))
    for use in uses:
        rest[use.start : use.end] = "\0" * (use.end - use.start)
    others = "".join(rest)
    if len(uses) == 1 and not _WORD.search(others) and (words := list(_WORD.finditer(french))):
        return [Spot(words[0].start(), words[-1].end(), uses[0])]

    guesses = [
        (-likeness, use.start, Spot(*span, use))
        for use in uses
        for likeness, span in _guesses(use, line[use.start : use.end], french, others)
    ]
    spots: dict[Use, Spot] = {}
    for *_, guess in sorted(guesses, key=lambda guess: (*guess[:2], guess[2].start)):
        clear = all(s.end <= guess.start or guess.end <= s.start for s in spots.values())
        if clear and guess.use not in spots:
            spots[guess.use] = guess
    return sorted(spots.values(), key=lambda found: found.start)


def _guesses(
    use: Use, written: str, french: str, others: str
) -> Iterator[tuple[float, tuple[int, int]]]:
    """Spans of `french` that may stand for a use. `others` is the rest of the English line."""
    term = use.term
    copies = [(m.start, m.end) for name in (written, term.name) for m in find_french(name, french)]
    for start, end in (*(occurrences(term, french) if term.french else ()), *copies):
        yield _SURE + end - start, (start, end)
    if term.french and not is_name(term):
        return

    english = list(_WORD.finditer(others))
    rivals = [fold(word[0]) for word in english]
    alone = not any(w[0].istitle() and len(w[0]) > 1 and is_inside(w) for w in english)
    words = list(_WORD.finditer(french))
    for length in range(1, len(_WORD.findall(written)) + 1):
        for first, last in zip(words, words[length - 1 :], strict=False):
            text = french[first.start() : last.end()]
            likeness = fuzz.ratio(fold(text), fold(written))
            if text[0].isupper() and is_inside(first):
                # With no other proper noun in the English, a capital here can only be the name.
                plausible = likeness >= _ALIKE or (alone and length == 1 and len(text) > 2)
            else:
                least = _ALIKE if text[0].isupper() else _ALIKE_IN_LOWER_CASE
                plausible = likeness >= least and len(text) > 3
            if plausible and all(fuzz.ratio(fold(text), r) < max(likeness, 70) for r in rivals):
                yield likeness, (first.start(), last.end())


def is_inside(word: re.Match[str]) -> bool:
    """Whether a word comes after the start of its sentence, where a capital means something."""
    return bool(_WITHIN_SENTENCE.search(word.string, max(0, word.start() - 4), word.start()))


def substituted(hypothesis: str, spots: Iterable[Spot], terms: Mapping[str, Term]) -> str:
    """With each spot holding its term from `terms`, and the words around it agreeing."""
    text, done, feminine = "", 0, []
    for start, end, use in spots:
        term = terms[use.term.name]
        if not is_name(term) and occurrences(term, hypothesis[start:end]):
            continue
        before, plural = agree_before(
            text + hypothesis[done:start], grammar_of(term), plural=use.plural
        )
        french = use._replace(term=term).french(plural)
        text = before + (opening_sentence(before, french) if hypothesis[0].isupper() else french)
        done = end
        if grammar_of(term).gender == "f":
            feminine.append((before, len(text)))
    text += hypothesis[done:]
    for before, end in reversed(feminine):
        text = text[:end] + feminine_predicate(before, text[end:])
    return text
