"""Pronouns of the wrong gender after a noun. The text is blanked as for `agreement`."""

import re

from blendgen.lang.fr.dictionary import has_trait
from blendgen.lang.fr.predicates import REACH, Noun
from blendgen.lexicon.words import Trait

_PRONOUNS = {
    (True, False): re.compile(
        r"(?i)\b(?:il|lui-même|(?<=-)le|(?<=\b[jn]e )le|(?<=\btu )le|(?<=ous )le"
        r"|le(?= (?P<infinitive>\w+[ei]r)\b))\b"
    ),
    (True, True): re.compile(r"(?i)\b(?:ils?|eux)\b"),
    (False, False): re.compile(r"(?i)\b(?:elle|(?<=-)la)\b"),
    (False, True): re.compile(r"(?i)\belles\b"),
}
"""Those of the other gender, by whether the noun is feminine and whether it is plural."""
_FEMININE = re.compile(r"(?i)(?<!-)\b(?:la|une|cette|[mts]a)\b")
_IMPERSONAL = re.compile(
    r"""(?ix)il\s+(?:(?:ne|me|te|[nv]ous|lui|leur|en)\s+|[nmt]['’])*
    (?: y\b | fa(?:u|ll) | pl(?:eut|euv|aî) | neige | s['’]agi | suffit | vau(?:t|dr)
      | (?:semble|paraît|se\ peut)\ qu
      | (?:se\ )?fai(?:sai)?t\ (?:\w+\ )?(?:beau|chaud|froid|jour|nuit|sombre|tard)\b
      | (?:exist|manqu|rest)(?:e|ait|era)\ (?:encore\ |plus\ )?
        (?:[\d\0]|qu|(?:une?|des?|du|deux|trois|rien|peu|beaucoup)\b)
      | (?:est|était|sera|serait)\ (?:(?:pas|très|trop|déjà|encore|jamais|si)\ )*
        (?:(?:tard|tôt|midi|minuit|une\ fois)\b|\w+\ (?:de\ |d['’]|qu|heures?\b)|l['’]heure) )
    | le\ (?:pens|sa[iv]|di[rst]|cro[iy]|promet|souhait|esp[éè]r)  # it stands for an idea
    | le\ (?:(?:pou|de)voir|(?:dîn|déjeun|goût|bouch|roch|planch|conseill)er|souvenir)\b"""
)
"""An "il" or a "le" that stands for no noun."""


def stray_pronoun(text: str, noun: Noun) -> str:
    """A later 'il' that may stand for a feminine noun, or the reverse; else empty."""
    pronouns = _PRONOUNS[noun.feminine, noun.plural]
    for found in pronouns.finditer(text, noun.end, noun.end + REACH):
        if noun.feminine:
            word = found.groupdict().get("infinitive")
            is_article = word and not has_trait(word.lower(), Trait.VERB)  # le danger
            is_stray = not is_article and not _IMPERSONAL.match(text, found.start())
        else:  # a system writes "elle" only for a reason, such as another feminine noun
            is_stray = not _FEMININE.search(text, max(0, noun.start - REACH), found.start())
        if is_stray:
            return found[0]
    return ""
