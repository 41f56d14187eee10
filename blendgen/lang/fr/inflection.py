"""The forms of one French word, from its spelling alone, so that coined words have them too."""

import re

from blendgen.lang.fr.words import PRECEDING_ADJECTIVES
from blendgen.text import in_case_of

_IN_S = re.compile(
    """(?: bancal | caracal | carnaval | chacal | cérémonial | fatal | festival | gavial | narval
    | natal | naval | régal | récital | rorqual | santal | serval | landau | sarrau | bleu | émeu
    | pneu )$""",
    re.VERBOSE,
)
_IN_X = ("au", "eu", "bijou", "caillou", "chou", "genou", "hibou", "joujou")
_AIL_TO_AUX = ("corail", "émail", "soupirail", "travail", "vantail", "vitrail")
_IRREGULAR = dict(
    re.findall(
        r"(\w+):(\w+)",
        """aïeul:aïeux bail:baux bal:bals bonhomme:bonshommes ciel:cieux madame:mesdames
        monsieur:messieurs oeil:yeux œil:yeux pal:pals pou:poux""",
    )
)
_IRREGULAR_SINGULARS = {plural: singular for singular, plural in _IRREGULAR.items()}
# A word with one of a row's endings may take any other. A bare final e is neither added nor
# removed: "port" is no form of "porte".
_ADJECTIVE_ENDINGS = [
    row.split()
    for row in """eau eaux · al ale ales aux · eux euse euses · if ifs ive ives · el els elle elles
    · ien iens ienne iennes · é és ée ées · ant ants ante antes · ent ents ente entes""".split("·")  # noqa: SIM905
]


def plural_of(word: str) -> str:
    """The plural of a noun or an adjective in lower case."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if (forms := PRECEDING_ADJECTIVES.get(word)) and word == forms[1]:  # bel, vieil
        return forms[4]
    if word.endswith(("s", "x", "z")) or not word[-1].isalpha() or len(word) == 1:
        return word
    if _IN_S.search(word):
        return word + "s"
    if word.endswith(("al", *_AIL_TO_AUX)):
        return re.sub("i?l$", "ux", word)
    return word + ("x" if word.endswith(_IN_X) else "s")


def written_plurals(word: str) -> set[str]:
    """The right plural, and those that a writer may give a coined name: -ous or -oux."""
    if (right := plural_of(word)) == word:
        return set()
    return {right, word + "s", re.sub("(?<=[aeo]u)$", "x", re.sub("ai?l$", "aux", word))} - {word}


def singulars(word: str) -> list[str]:
    """The words, real or not, of which this may be the plural, with its capitals."""
    lower = word.lower()
    guesses = (_IRREGULAR_SINGULARS.get(lower), lower[:-1], lower[:-2] + "l", lower[:-2] + "il")
    return [in_case_of(word, g) for g in guesses if g and lower in written_plurals(g)]


def inflections(word: str) -> set[str]:
    """A word in lower case, in any gender and number."""
    if len(word) <= 2 or not word.isalpha():
        return {word}
    # A short word in s is seldom a plural: "fois" is no form of "foi".
    forms = {word, *written_plurals(word), *(singulars(word) if len(word) > 4 else ())}
    for endings in _ADJECTIVE_ENDINGS:
        for ending in endings:
            if word.endswith(ending) and len(word) > len(ending) + 2:
                return forms | {word.removesuffix(ending) + other for other in endings}
    return forms
