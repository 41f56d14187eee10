"""French gender, elision and plurals, for dictionary words, coined names and noun phrases."""

import re
import unicodedata
from bisect import bisect_left
from functools import cache, lru_cache
from itertools import accumulate

import numpy as np

from blendgen.lang.fr.dictionary import (
    INVARIABLE,
    feminines,
    has_trait,
    lemma_of,
    masculines,
    word_spelt,
)
from blendgen.lang.fr.elision import elides
from blendgen.lang.fr.inflection import plural_of, singulars
from blendgen.lang.fr.words import DETERMINERS, LINKING_WORDS, PRECEDING_ADJECTIVES, PREPOSITIONS
from blendgen.lexicon.sayings import proper_names
from blendgen.lexicon.templates import Sort, templates
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import fold, in_case_of
from blendgen.values import Grammar, Kind


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_WORD = re.compile(r"[^\W_]+")
_ARTICLES = {"le": "m", "un": "m", "la": "f", "une": "f", "l": "", "les": "", "des": ""}
# What follows one of these is a complement, and agrees with nothing.
_LINKS = LINKING_WORDS | PREPOSITIONS | {"qui"}
_PREFIXES = _words(
    """anti archi arrière avant contre demi ex extra giga hyper maxi mi micro mini méga non néo
    semi sous super ultra vice"""
)
# Lexique gives no gender to these, most of them because a rarer sense is masculine.
_MOSTLY_FEMININE = _words(
    """aide auto barbe basket bosse bourre bure cache carpe carrière cartouche chance chips claque
    clope crème crêpe donne enseigne faune fin finale foudre gauche gloire gorge greffe main maison
    manche manœuvre mémoire mode mort moule mousse œuvre ombre orange ordonnance orge page
    paillasse part pendule photo pique poche poêle politique pratique pub pupille radio remarque
    romance rose somme souris teneur technique tour trompette vague vapeur voiture"""
)
# How many nouns' worth of trust a shorter ending keeps against a longer one.
_SHORTER_ENDING_WEIGHT = 2.0
_SHORTEST_NOUN = 5
_EVERYDAY = 4.0


@lru_cache(maxsize=1024)
def grammar(name: str, kind: str = "") -> Grammar:
    """The gender, elision and plural of a coined name, a noun or a noun phrase.

    `kind`, if known, tells the man Pierre de Taille from the stone.
    """
    name = unicodedata.normalize("NFC", name).strip()
    matches = list(_WORD.finditer(name))
    words = [match[0].lower() for match in matches]
    if not words:
        return Grammar("m", elides=False, plural=name)
    if gender := _person_gender(name, kind):
        return Grammar(gender, elides(name), plural=name)
    is_compound = len(words) > 1 and name[matches[0].end()] == "-"
    if is_compound and _is_verb_phrase(words):
        gender, varying = "m", [1] if len(words) == 2 and has_trait(words[1], Trait.NOUN) else []
    else:
        head = _head(words)
        gender, varying = _phrase_gender(words, head), _agreeing(words, head)
    if len(words) > 1:
        gender = _listed_gender(name.lower()) or gender
    plural = name
    for place in reversed(varying):
        match = matches[place]
        # Only an eye on its own becomes yeux: des œils-de-bœuf.
        form = words[place] + "s" if is_compound and fold(match[0]) == "oeil" else None
        form = in_case_of(match[0], form or _plural(words[place]))
        plural = plural[: match.start()] + form + plural[match.end() :]
    return Grammar(gender, elides(name), re.sub(r"^([Ll])['’]", r"\1es ", plural))


def gender_by_ending(word: str, *, unseen: bool = False) -> str:
    """The gender of the nouns that end most like a word. `unseen` leaves the word itself out."""
    french = lexicon("fr")
    # A name that ends in an everyday noun is taken for a kind of it: une Dragifleur.
    for start in range(2, len(word) - _SHORTEST_NOUN + 1):
        noun = word_spelt(word[start:])
        is_seen = noun is not None and french.familiarity[noun] >= _EVERYDAY
        if is_seen and (gender := _listed_gender(word[start:])):
            return gender
    endings, counts = _nouns_by_ending()
    backwards, chance = word[::-1], 0.5
    own = _listed_gender(word) if unseen else ""
    for length in range(1, len(word) + 1):
        start = bisect_left(endings, backwards[:length])
        stop = bisect_left(endings, backwards[:length] + "\uffff")
        nouns, feminine = stop - start - bool(own), counts[stop] - counts[start]
        if not nouns:
            break
        trust = _SHORTER_ENDING_WEIGHT
        chance = (feminine - (own == "f") + trust * chance) / (nouns + trust)
    return "f" if chance > 0.5 else "m"


def _adjective(word: str) -> str:
    """The masculine singular of an adjective, or '' for another word."""
    for form in (word, word.removesuffix("s")):
        if form in masculines():
            return masculines()[form]
        if form in PRECEDING_ADJECTIVES or has_trait(form, Trait.ADJECTIVE):
            return form
    return ""


def _is_verb_phrase(words: list[str]) -> bool:
    """Whether a compound is a verb and its object, like croque-mort and unlike chou-fleur."""
    french, verb, noun = lexicon("fr"), word_spelt(words[0] + "r"), word_spelt(words[0])
    if verb is None or not french.has(verb, Trait.VERB) or words[0] in _PREFIXES:
        return False
    if words[1] in ("de", "d", "du", "des", "à") or words[0] in PRECEDING_ADJECTIVES:
        return False
    return noun is None or bool(french.familiarity[verb] >= french.familiarity[noun] - 0.25)


def _head(words: list[str]) -> int:
    """The place of the noun, after any article, adjective or prefix."""
    for place, word in enumerate(words[:-1]):
        leads = word in _ARTICLES or word in _PREFIXES or word in PRECEDING_ADJECTIVES
        if not leads or words[place + 1] in _LINKS:
            return place
    return len(words) - 1


def _agreeing(words: list[str], head: int) -> list[int]:
    """The places of the words that take the plural."""
    places = [place for place in range(head + 1) if words[place] not in _PREFIXES | {"l"}]
    for place in range(head + 1, len(words)):
        word = words[place]
        if word in _LINKS - {"et"} or not word.isalpha():
            break
        if word not in INVARIABLE and (_adjective(word) or has_trait(word, Trait.NOUN)):
            places.append(place)
    return places or [head]


def depends_on_kind(name: str) -> bool:
    """Whether a name's grammar may change with what it names."""
    return len({_person_gender(name, kind) for kind in Kind}) > 1


def _person_gender(name: str, kind: str) -> str:
    """That of the first name that opens a person's name; empty for any other name."""
    words, is_person = name.split(), kind == Kind.PERSON
    if is_person and len(words) > 1 and _is_unisex_address(words[0]):
        del words[0]
    if not is_person and not words[-1][0].isupper():
        return ""
    first, _, second = words[0].title().partition("-")  # Jean-Pierre
    known = templates().first_names
    if first not in known:
        return ""
    if not is_person and second not in known and has_trait(first.lower(), Trait.NOUN):
        following = _WORD.search(name.lower(), len(words[0]))
        if kind not in ("", Kind.CREATURE) or not following or _may_follow_a_noun(following[0]):
            return ""
    return "f" if templates().sorts[known[first]] == Sort.WOMAN else "m"


def _is_unisex_address(word: str) -> bool:
    """Capitaine, and not Madame."""
    return any(forms == dict.fromkeys("mf", word) for forms in proper_names().addresses.values())


def _may_follow_a_noun(word: str) -> bool:
    """As in Pierre Lunaire and Pierre de Taille, but not Pierre Kiroul or Pierre le Grand."""
    is_french = word in _LINKS or len(word) < 3 or word_spelt(word) is not None or lemma_of(word)
    return bool(is_french) and word not in ("le", "la", "l")


def _phrase_gender(words: list[str], head: int) -> str:
    """An article or an adjective shows the gender; failing that, the noun has it."""
    noun = words[head]
    if head and (gender := _ARTICLES.get(words[0])):
        return gender
    if gender := _listed_gender(noun):
        return gender
    for word in words[:head] + words[head + 1 : head + 2]:
        if word.removesuffix("s") in masculines():
            return "f"
        if word in feminines():
            return "m"
    return _noun_gender(noun)


def _listed_gender(text: str) -> str:
    if has_trait(text, Trait.FEMININE):
        return "f"
    return "m" if has_trait(text, Trait.MASCULINE) else ""


def _noun_gender(noun: str) -> str:
    singular = noun if word_spelt(noun) is not None else next(iter(singulars(noun)), noun)
    if singular in _MOSTLY_FEMININE:
        return "f"
    if gender := _listed_gender(singular):
        return gender
    if word_spelt(singular) is not None:
        if has_trait(singular, Trait.NOUN):
            return "m"  # Of either gender, like artiste.
    elif has_trait(lemma := lemma_of(noun), Trait.NOUN | Trait.ADJECTIVE):
        # Chatte and héroïne are listed under chat and héros.
        return "f" if singular.endswith("e") and not lemma.endswith("é") else "m"
    return gender_by_ending(noun)


@cache
def _nouns_by_ending() -> tuple[list[str], list[int]]:
    """Nouns spelt backwards, in order, and the count of feminine ones before each."""
    french = lexicon("fr")
    words = np.arange(len(french))
    words = words[french.has(words, Trait.MASCULINE | Trait.FEMININE)]
    words = words[~french.has(words, Trait.PHRASE)]
    genders = zip(words.tolist(), french.has(words, Trait.FEMININE).tolist(), strict=True)
    nouns = sorted((french.texts[word][::-1], is_feminine) for word, is_feminine in genders)
    return [ending for ending, _ in nouns], [0, *accumulate(feminine for _, feminine in nouns)]


def _plural(word: str) -> str:
    return DETERMINERS.get(word, (word,))[-1] if word in _ARTICLES else plural_of(word)
