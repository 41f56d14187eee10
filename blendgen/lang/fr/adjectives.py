"""The gender of an adjective or a participle in running text, and its form in the other gender."""

import re
from functools import lru_cache

from blendgen.lang.fr.dictionary import agree, feminines, has_trait, lemma_of, masculines
from blendgen.lang.fr.inflection import plural_of
from blendgen.lang.fr.words import FUNCTION_WORDS, PRECEDING_ADJECTIVES
from blendgen.lexicon.words import Trait

# The dictionary lacks the feminine of some adjectives. Most of those are borrowed, and have none.
_VARYING = re.compile(r"(?:^mou|[aeo]nt|eu[rx]|ien|[^e]in|[ao]is|if|[^u]el)$")
_PARTICIPLE = re.compile(r"(?:[^aeo]u|(?:m|pr|qu)is|ert|[dr]it)$")
_INFINITIVES = (("é", "er"), ("i", "ir"), ("ait", "aire"), ("duit", "duire"), ("int", "indre"))


@lru_cache(maxsize=2**15)
def genders(word: str) -> tuple[str, str] | None:
    """The masculine and the feminine singular of a word in lower case, if it has both."""
    if (
        word in FUNCTION_WORDS
        or word in ("été", "deux", "trois", "cent", "cents")
        or not word.isalpha()
    ):
        return None
    if (six := PRECEDING_ADJECTIVES.get(word)) and six[0] != six[2]:
        return six[0], six[2]
    for form in dict.fromkeys((word, word.removesuffix("s"), re.sub("(?<=eau)x$", "", word))):
        masculine = masculines().get(form, form)
        if masculine in feminines() and has_trait(masculine, Trait.ADJECTIVE):
            return masculine, feminines()[masculine]
        if _is_participle(masculine := form.removesuffix("e")):
            return masculine, masculine + "e"
        if _VARYING.search(form) and has_trait(form, Trait.ADJECTIVE):
            return form, "molle" if form == "mou" else agree(form, "f")
    if word.endswith("aux") and (singular := word[:-2] + "l") in feminines():
        return singular, feminines()[singular]
    return None


def _is_participle(word: str) -> bool:
    """The dictionary lists only those that are common as adjectives."""
    for ending, infinitive in _INFINITIVES:
        if word.endswith(ending):
            return has_trait(word.removesuffix(ending) + infinitive, Trait.VERB)
    return bool(_PARTICIPLE.search(word) and lemma_of(word + "e")) and (
        has_trait(lemma_of(word), Trait.VERB) or has_trait(word, Trait.ADJECTIVE)
    )


def regendered(word: str, *, feminine: bool, plural: bool) -> str | None:
    """'verts' -> 'vertes'; None for a word that has no other gender's form, or has this one's.

    `plural` settles the number of a word that hides it, as 'heureux' does.
    """
    forms = genders(word)
    if not forms or (word.removesuffix("s") == forms[1]) == feminine or forms[0] == forms[1]:
        return None
    hides_number = word == forms[0] and word.endswith(("s", "x"))
    wanted = forms[feminine]
    return plural_of(wanted) if (plural if hides_number else word not in forms) else wanted


@lru_cache(maxsize=2**15)
def is_adjective(word: str) -> bool:
    return word not in FUNCTION_WORDS and (
        genders(word) is not None
        or any(has_trait(form, Trait.ADJECTIVE) for form in (word, word.removesuffix("s")))
    )


@lru_cache(maxsize=2**15)
def is_noun(word: str) -> bool:
    return word not in FUNCTION_WORDS and any(
        has_trait(form, Trait.NOUN)
        for form in (word, word[:-1] if word.endswith(("s", "x")) else word)
    )


def leads_a_name(word: str) -> bool:
    """Between a determiner and a name, 'mystérieux' is an adjective, and 'technique' may not be."""
    forms = genders(word)
    is_masculine = forms is not None and word.removesuffix("s") != forms[1]
    return is_adjective(word) and (is_masculine or not is_noun(word) or "ble" in word[-4:])
