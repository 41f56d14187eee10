"""The rule that keeps names from fiction out of the packs.

A word gets in only if a dictionary defines it, and it stays out if its definitions place it in an
invented work. A proper name must also be defined as something real: a person, a place, a brand.
Myth and folklore belong to everyone, and stay.
"""

import re
from collections.abc import Sequence

_INVENTED = re.compile(
    r"\b(fiction(al|nel\w*)|ficti(f|ve|tious)|fandom|franchise|protagonist\w?|superhero\w*"
    r"|in the (books|novels|works) of"
    r"|video game|comic (book|strip)|cartoon|television series|imaginary (character|place)"
    r"|(character|hero|heroine|villain)\b[^.;]* (created|novel|play|film|series|story|stories)"
    r"|(de|du|des|dans) (la |les |le |l'|un |une )?(saga|série|jeux? vidéo|bandes? dessinées?"
    r"|dessins? animés?|manga|comics|univers (de|du|des|d'))"
    r"|(personnage|héros|héroïne)\b[^.;]* (créée?|imaginée?|roman|film|fiction|série|conte)"
    r"|(créée?|imaginée?|inventée?) par)\b",
    re.IGNORECASE,
)
_TRADITIONAL = re.compile(r"myth|folklor|legend|légend|bibli", re.IGNORECASE)


_REAL = re.compile(
    r"\b(nom de famille|prénom|ville|commune|capitale|pays|état|province|région|comté|île|archipel"
    r"|fleuve|rivière|lac|mer|océan|montagne|mont|massif|volcan|désert|continent|planète|étoile"
    r"|constellation|galaxie|marque|entreprise|société|dieu|déesse|divinité|titan|nymphe"
    r"|surname|given name|city|town|country|state|province|region|island|river|mountain|company"
    r"|trademark|brand|language|god|goddess|inhabitant|native)\b",
    re.IGNORECASE,
)


def _invented(definition: str) -> bool:
    return bool(_INVENTED.search(definition)) and not _TRADITIONAL.search(definition)


def is_fiction(word: str, definitions: Sequence[str]) -> bool:
    """A name is fiction if its first sense is; a common word, if all its senses are."""
    if not definitions:
        return False
    return _invented(definitions[0]) if word[0].isupper() else all(map(_invented, definitions))


def is_real_name(name: str, definitions: Sequence[str]) -> bool:
    return not is_fiction(name, definitions) and any(
        _REAL.search(sense[:60]) or _TRADITIONAL.search(sense) for sense in definitions[:1]
    )
