"""A glossary as MT needs it: one translation a term, found in English and checked in French."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from blendgen.errors import InputError
from blendgen.formats.markup import TAG_FILL, blanked
from blendgen.formats.terms import MAX_NAME, Term
from blendgen.formats.wmt import LineTerm
from blendgen.glossary.decisions import guessed_grammar
from blendgen.glossary.finder import Mention, TermFinder
from blendgen.lang.en.words import english_plurals
from blendgen.lang.fr.agreement import agree_before, conjugated, gives_up_article, split_article
from blendgen.lang.fr.dictionary import has_trait
from blendgen.lang.fr.elision import elides
from blendgen.lang.fr.inflection import inflections
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import capitalised
from blendgen.values import Grammar

_LOOKED_BACK = 30
# Elsewhere "it" and "you" may be objects, as in "give it water".
_CLAUSE = r"(?:^|[.!?,] |\b(?:and|as|because|but|if|that|when) )"
_MODAL = r"(?:can|cannot|could|may|must|should|will|would|(?:ca|do|does|did|wo)n['’]t)"
_BEFORE_A_VERB_IN_S = re.compile(rf"(?i)(?:{_CLAUSE}it|\bs?he) $")
_BEFORE_A_BARE_VERB = re.compile(rf"(?:(?i:{_CLAUSE}you|\bwe|\bthey)|\bI|\b{_MODAL}) $")
# "When will damage stop?", "your will power", "a Tier I shield".
_BEFORE_A_NOUN = re.compile(
    rf"(?i)\b(?:(?:how(?: \w+)?|what|when|where|why|nor|a|the|my|your|his|its|our|their) {_MODAL}"
    r"|(?:class|grade|level|mark|phase|rank|stage|tier|type) I) $"
)


class Use(NamedTuple):
    """`text[start:end]` is a form of a term."""

    term: Term
    start: int
    end: int
    plural: bool = False
    capitals: bool = False
    written: str = ""

    def french(self, plural: bool) -> str:
        if is_kept(self.term) and self.written:
            return self.written
        form = grammar_of(self.term).plural if plural else self.term.french
        return form.upper() if self.capitals else form

    def fitted(self, before: str) -> tuple[str, str]:
        """The veiled French that comes before the term, made to agree; and the term's own form."""
        article, grammar, always_plural = noun_of(self.term)
        plural = self.plural or always_plural
        bare = gives_up_article(before, "les " if plural else article) if article else None
        if article and bare is None:
            grammar = replace(grammar, elides=article[0] in "Uu" and not plural)
        before, plural = agree_before(bare or before, grammar, plural=plural, fixed=always_plural)
        french = self.french(plural)
        return before, french if bare is None else split_article(french)[1]

    def moved(self, by: int) -> "Use":
        return self._replace(start=self.start + by, end=self.end + by)


class Terminology:
    """The terms that hold for a text, or for one line of it."""

    def __init__(self, terms: Iterable[Term] = (), *, for_one_line: bool = False) -> None:
        self._for_one_line = for_one_line
        self._clashes: dict[str, InputError] = {}
        self.terms: dict[str, Term] = {}
        for term in terms:
            known = self.terms.setdefault(term.name, term)
            if not known.french and (term.french or (term.draft and not known.draft)):
                self.terms[term.name] = term
            elif term.french and term.french != known.french and not for_one_line:
                self._clashes[term.name] = InputError(
                    f"the glossary translates {term.name} as both {known.french} (row {known.row}) "
                    f"and {term.french} (row {term.row}); keep one"
                )
        self._finder = TermFinder(self.terms, plurals=english_plurals, any_case=for_one_line)

    def uses(self, text: str) -> list[Use]:
        """The terms in a text, outside its variables and tags."""
        found = self._finder.find(blanked(text)) if self.terms else []
        for mention in found:
            if mention.name in self._clashes:
                raise self._clashes[mention.name]
        return [
            Use(
                self.terms[m.name],
                m.start,
                m.end,
                m.plural or _are(m, text),
                m.capitals,
                text[m.start : m.end],
            )
            for m in found
            if self._for_one_line or not _is_a_verb(self.terms[m.name], m, text)
        ]

    def renames(self, name: str) -> bool:
        return name in self.terms and is_name(self.terms[name]) and not is_kept(self.terms[name])

    def unplaced(self, uses: Iterable[Use]) -> list[Term]:
        """The terms that a line's own dictionary asks for, though they are not among its uses."""
        if not self._for_one_line:
            return []
        placed = {use.term.name for use in uses}
        return [term for name, term in self.terms.items() if name not in placed]

    def with_names(self, french: dict[str, str]) -> "Terminology":
        """With these translations filled in, and without the terms that still have none."""
        filled = (
            replace(t, french=t.french or french.get(t.name, "")) for t in self.terms.values()
        )
        return Terminology(term for term in filled if term.french)


def without_uses(text: str, uses: Iterable[Use]) -> str:
    """The text at the same length, with its terms blanked as its markup is."""
    letters = list(blanked(text))
    for use in uses:
        letters[use.start : use.end] = TAG_FILL * (use.end - use.start)
    return "".join(letters)


def _is_a_verb(term: Term, mention: Mention, text: str) -> bool:
    """Whether the English of a noun is used as a verb, as in "it spreads"."""
    if not term.name.islower() or not _stands_as_a_verb(mention, text):
        return False
    english, head = lexicon("en"), term.french.partition(" ")[0].lower()
    word = english.number(term.name)
    if word < 0 or not english.has(word, Trait.VERB):
        return False
    return bool(term.gender) or (has_trait(head, Trait.NOUN) and not has_trait(head, Trait.VERB))


def _stands_as_a_verb(mention: Mention, text: str) -> bool:
    before = max(0, mention.start - _LOOKED_BACK), mention.start
    if _BEFORE_A_VERB_IN_S.search(text, *before):
        return True
    is_bare = not mention.plural and _BEFORE_A_BARE_VERB.search(text, *before)
    return bool(is_bare) and not _BEFORE_A_NOUN.search(text, *before)


def _are(mention: Mention, text: str) -> bool:
    """Names of creatures often have no plural ending: "Wimpod are timid"."""
    before = text[max(0, mention.start - 8) : mention.start]
    is_followed = text.startswith((" are ", " were "), mention.end)
    return is_followed and bool(re.search(r"(?:^|[.!?\n] ?)(?:The )?$", before))


def is_name(term: Term) -> bool:
    """A proper name, as against an ordinary word or an acronym, which a model may well know."""
    french = split_article(term.french)[1]
    is_proper = french[:1].isupper() and not term.name.islower() and not french.isupper()
    return is_proper or term.do_not_translate


def is_kept(term: Term) -> bool:
    """A name that is not translated keeps its English plural, and an article that it may have."""
    is_same = term.french == term.name and not term.name.islower() and not term.plural
    return term.do_not_translate or is_same


def is_plural(term: Term) -> bool:
    """Whether the entry itself is a plural, as "symptoms" and "symptômes" are."""
    english = re.search(r"[a-z]{2}[^suia]s$", term.name)
    return bool(english) and not is_name(term) and term.french.split()[0].endswith(("s", "x"))


@lru_cache(maxsize=4096)
def grammar_of(term: Term) -> Grammar:
    """What the entry says, and blendgen's guess at the rest."""
    if term.gender and term.plural and term.elides is not None:
        return Grammar(term.gender, term.elides, term.plural)
    # There is no guess for a number, a symbol or another script.
    guess = guessed_grammar(term, term.french[:MAX_NAME]) or Grammar("m", False, term.french)
    whole = len(term.french) <= MAX_NAME and not is_plural(term)
    return Grammar(
        term.gender or guess.gender,
        guess.elides if term.elides is None else term.elides,
        term.plural or (guess.plural if whole else term.french),
    )


class NounPhrase(NamedTuple):
    article: str
    """The one that is part of the name, as in Le Grognard; most have none."""
    grammar: Grammar
    """Of the rest."""
    always_plural: bool


@lru_cache(maxsize=4096)
def noun_of(term: Term) -> NounPhrase:
    article, bare = ("", term.french) if is_kept(term) else split_article(term.french)
    grammar, plain = grammar_of(term), article.strip().lower()
    if article:
        vowel = plain not in ("le", "la") and (plain in ("l'", "l’") or elides(bare))
        grammar = Grammar(grammar.gender, vowel, split_article(grammar.plural)[1])
    return NounPhrase(article, grammar, plain == "les")


@lru_cache(maxsize=4096)
def forms_of(term: Term) -> tuple[str, ...]:
    """The singular, the plural, and both without an article of their own."""
    plurals = english_plurals(term.name) if is_kept(term) else [grammar_of(term).plural]
    forms = [term.french, *plurals]
    bare = [split_article(form)[1] for form in forms] if noun_of(term).article else []
    return tuple(dict.fromkeys((*forms, *bare)))


@lru_cache(maxsize=4096)
def _finder(term: Term) -> TermFinder:
    word_forms = (lambda word: ()) if is_name(term) else inflections
    return TermFinder(forms_of(term), word_forms=word_forms, any_case=True)


@lru_cache(maxsize=64)
def occurrences(term: Term, french: str) -> tuple[tuple[int, int], ...]:
    """Where a French text has a term. A name has its own forms; other terms agree as they need."""
    ends = {own_start(term, french, found): found.end for found in _finder(term).find(french)}
    if not term.gender and not is_name(term):
        ends.update(match.span() for match in conjugated(term.french, french))
    return tuple(sorted(ends.items()))


def own_start(term: Term, french: str, found: Mention) -> int:
    """Past an article in lower case, which belongs to the sentence and not to the name."""
    if not (term.french and noun_of(term).article and french[found.start].islower()):
        return found.start
    return found.start + len(split_article(french[found.start : found.end])[0])


def opening_sentence(before: str, term: str) -> str:
    """The term, with a capital if nothing but punctuation comes before it in a veiled text."""
    return term if re.search(r"\w", before) else capitalised(term)


def line_terms(entries: Iterable[LineTerm]) -> Terminology:
    return Terminology((Term(e.english, e.forms[0]) for e in entries), for_one_line=True)


def dictionary_of(lines: Iterable[str], terms: Terminology) -> list[list[LineTerm]]:
    """An entry for each use of a translated term, with its singular and its plural."""
    return [
        [LineTerm(term.name, forms_of(term)) for term, *_ in terms.uses(line) if term.french]
        for line in lines
    ]
