"""What the French dictionary says of a spelling: its traits, its lemma, its other gender."""

import unicodedata
from functools import cache, lru_cache

from blendgen import arrays
from blendgen.lexicon import letters
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import in_case_of

_FEMININE_ENDINGS = (
    *(("eau", "elle"), ("teur", "trice"), ("eur", "euse"), ("eux", "euse"), ("er", "ère")),
    *(("el", "elle"), ("eil", "eille"), ("en", "enne"), ("on", "onne"), ("et", "ette")),
    *(("f", "ve"), ("e", "e"), ("a", "a"), ("o", "o"), ("", "e")),
)
INVARIABLE = frozenset("bien chic cool kaki marron snob sexy standard super zen".split())  # noqa: SIM905


@lru_cache(maxsize=1024)
def word_spelt(text: str) -> int | None:
    """The dictionary's word with this lower-case spelling."""
    french = lexicon("fr")
    homographs = french.homographs(letters.plain(text))
    spelt = text.replace("oeu", "œu").replace("oeil", "œil")
    return next((word for word in homographs if french.texts[word].lower() == spelt), None)


def has_trait(text: str, trait: Trait) -> bool:
    word = word_spelt(text)
    return word is not None and bool(lexicon("fr").has(word, trait))


def lemma_of(text: str) -> str:
    """The dictionary word of which this is a form, or ''."""
    french = lexicon("fr")
    word = french.lemma(text)
    return french.texts[word] if word >= 0 else ""


@cache
def feminines() -> dict[str, str]:
    french = lexicon("fr")
    pairs = zip(french.texts, arrays.to_strings(french.pack["feminines"]), strict=True)
    return {masculine: feminine for masculine, feminine in pairs if feminine}


@cache
def masculines() -> dict[str, str]:
    return {feminine: masculine for masculine, feminine in feminines().items()}


def agree(adjective: str, gender: str) -> str:
    """A masculine adjective in the given gender: ('Terrifiant', 'f') -> 'Terrifiante'."""
    word = unicodedata.normalize("NFC", adjective).lower()
    if gender != "f" or not word or word in INVARIABLE or not word.isalpha():
        return adjective
    feminine = feminines().get(word)
    if feminine is None:
        if has_trait(word, Trait.NOUN) and not has_trait(word, Trait.ADJECTIVE):
            return adjective
        old, new = next(pair for pair in _FEMININE_ENDINGS if word.endswith(pair[0]))
        feminine = word.removesuffix(old) + new
    return in_case_of(adjective, feminine)


def gender_forms(word: str) -> set[str]:
    """A word in lower case and its other gender, which for a noun may be no real word."""
    forms = {word, feminines().get(word, word), masculines().get(word, word)}
    for pair in ("er", "ère"), ("ien", "ienne"), ("eur", "euse"):
        forms |= {word.removesuffix(a) + b for a, b in (pair, pair[::-1]) if word.endswith(a)}
    return forms
