"""The last look at a French line, whoever wrote it: its agreement, its markup, its code."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from blendgen.formats.markup import blanked, markup_in, pairs, pieces, veiled
from blendgen.formats.markup.glued import GLUED, printf_before_word
from blendgen.formats.markup.patterns import CODE_LIKE
from blendgen.formats.terms import Term
from blendgen.lang.fr.agreement import is_determiner, phrase_start, words_before
from blendgen.lang.fr.predicates import Noun, review
from blendgen.lang.fr.pronouns import stray_pronoun
from blendgen.mt.terminology import (
    Terminology,
    Use,
    grammar_of,
    is_name,
    noun_of,
    occurrences,
    without_uses,
)

_SIGNS = re.compile(r"[{}\[\]<>\\^@*_]")
# Texts inside code whose syntax blendgen does not write: Fluent, Ink, Yarn, a broken ICU message.
_SHUT_IN = re.compile(
    r"\{(?!\{)(?:[~&!]|.*(?:->|, *(?:plural|select)|\w \w.*\||\|.*\w \w))"
    r"|\[(?:plural|select|ordinal) |.*\|(?:plural|gender|ordinal)\(",
    re.DOTALL,
)
# By whether the name is feminine: someone of the other gender, for whom a pronoun may stand.
_PERSON = {
    True: re.compile(r"(?i)\b(?:he|him|himself)\b"),
    False: re.compile(r"(?i)\b(?:she|her|herself)\b"),
}


def agreed(english: str, uses: Sequence[Use], french: str) -> tuple[str, list[str]]:
    """The French with the words after each term agreeing, and what may still not agree."""
    if not uses:
        return french, []
    view = veiled(french)
    mended: dict[tuple[int, int], str] = {}
    problems = []
    for term in dict.fromkeys(use.term for use in uses):
        has_rival = _PERSON[grammar_of(term).gender == "f"].search(english)
        for noun in _nouns(term, uses, view):
            found = review(view, noun, always_plural=noun_of(term).always_plural)
            mended |= found.mended
            if is_name(term) and not has_rival and (pronoun := stray_pronoun(view, noun)):
                found.doubts.append(pronoun)
            problems += [f"“{word}” may not agree with {term.french}" for word in found.doubts]
    for (start, end), word in sorted(mended.items(), reverse=True):
        french = french[:start] + word + french[end:]
    return french, problems


def _nouns(term: Term, uses: Sequence[Use], view: str) -> Iterator[Noun]:
    """A term with no gender may be no noun, and nor may a common word with no determiner."""
    if not is_name(term) and not term.gender:
        return
    grammar = grammar_of(term)
    in_english = any(use.plural for use in uses if use.term is term)
    for start, end in occurrences(term, view):
        if not is_name(term):
            words = words_before(view[:start])
            if not any(is_determiner(word.text) for word in words[phrase_start(words) :]):
                continue
        varies = grammar.plural != term.french
        plural = view[end - 1] in "sxSX" if varies else in_english or noun_of(term).always_plural
        yield Noun(start, end, grammar.gender == "f", plural)


def wrong_markup(english: str, french: str) -> list[str]:
    """A message for each piece that is missing or added, or else for one that is out of turn."""
    given, found = markup_in(english), markup_in(french)
    if given == found:
        return []
    wrong = (Counter(given) - Counter(found)) + (Counter(found) - Counter(given))
    return [f"{piece} is not as in the source" for piece in wrong.elements()] or misplaced(
        english, french
    )


def misplaced(english: str, french: str) -> list[str]:
    """A `%s` that changed places with another, or tags that no longer nest as they did."""
    turns = [[p.text for p in pieces(text) if p.is_positional] for text in (english, french)]
    # The French word that touches a variable is no part of it.
    given, found = ([GLUED.sub(r"\g<variable>", code) for code in codes] for codes in turns)
    problems = [f"{' and '.join(turns[0][:5])} must keep their order"] * (given != found)
    if _nested(french) < _nested(english):
        problems.append("its tags do not open and close as in the source")
    return problems


def _nested(text: str) -> int:
    """How many pairs of tags there are, less those that cross another."""
    ends: list[int] = []
    count = 0
    for opening, closing in sorted(pairs(text)):
        while ends and ends[-1] < opening.start:
            ends.pop()
        count += not ends or closing.end < ends[-1]
        ends.append(closing.end)
    return count


def changed_code(english: str, uses: Sequence[Use], french: str) -> list[str]:
    """The net under the patterns: whatever looks like code, and did not come back as it was."""
    language = without_uses(english, uses)
    code = Counter(found[0] for found in CODE_LIKE.finditer(language))
    changed = [word for word, times in code.items() if french.count(word) < times]
    given, found = (Counter(_SIGNS.findall(text)) for text in (language, blanked(french)))
    changed += given - found
    added = [sign for sign in "{}" if found[sign] > given[sign]]
    if "%" not in language and "%" in english and "%" in blanked(french):
        added.append("%")
    return [f"{word} looks like code, and was changed" for word in changed] + [
        f"{sign} was added, and may be taken for code" for sign in added
    ]


def left_in_english(english: str, terms: Terminology) -> Iterator[str]:
    """Markup that was kept whole, though it may hold words for the player."""
    for code in (piece.text for piece in pieces(english) if piece.kind in ("tag", "variable")):
        if _SHUT_IN.match(code) or (code[0] in "[<" and terms.renames(code[1:-1])):
            yield f"the words in {code:.60} were left in English"
        elif glued := printf_before_word(code):
            yield f"{code} was kept as one variable, but may be {glued.variable} and a word"
