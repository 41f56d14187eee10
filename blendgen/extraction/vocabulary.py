"""Which words of a text are English, which are well-known names, and which were made up."""

import re
from enum import Enum, auto
from functools import lru_cache

from blendgen.lang.en.words import FUNCTION_WORDS
from blendgen.lexicon import letters
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import fold

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_CONTRACTION = re.compile(r"['’](?:s|d|m|ll|re|ve)$|n['’]t$", re.IGNORECASE)
_SHORTEST_COINAGE = 3
# Hmmm, Graar, Hahaha, Pfft.
_NOISE = re.compile(r"(.)\1\1|aa.$|hh|^(..)\2\2|^(?:mw|bw|a|ah)?(?:h[aeio]){2,}h?$|^[^aeiouy]+$")
_DERIVED = tuple(
    (re.compile(pattern), stem)
    for pattern, stem in (
        ("(?:s|es|ed|ing|er|ers|ly|ness|less|ful|able|ish)$", ""),
        ("(?:ed|ing|er|ers|able)$", "e"),
        ("in$", "ing"),
        ("^(?:un|re|non|sub|pre|multi|auto)", ""),
        ("our", "or"),
        ("is(?=e|ing|ation)", "iz"),
    )
)
_SPOKEN = frozenset(("gonna", "wanna", "gotta", "gotcha", "dunno", "kinda", "sorta", "lemme"))
_JARGON = frozenset(
    """antialiasing autosave cooldown cutscene deadzone framerate fullscreen gamepad gameplay hotbar
    hotkey keybind keybinding leaderboard loadout lootbox matchmaking minigame minimap multiplayer
    playthrough quickload quicksave respawn savegame singleplayer speedrun tooltip touchscreen
    username vsync""".split()  # noqa: SIM905
)
"""Words of every game that the dictionary may lack."""
INTERFACE_WORDS = frozenset(
    """ok yes no cancel back next previous continue start new game load save quit exit close open
    pause resume retry restart reset apply confirm accept decline delete remove add edit select
    settings options menu main help credits about audio video graphics sound music volume master
    effects display screen fullscreen resolution brightness language subtitles controls controller
    keyboard difficulty easy normal hard default on off none all other unknown empty inventory
    equip unequip use drop buy sell sort filter search name description title player enter your
    type level status stats item items quest quests map log complete completed failed locked
    unlocked loading error warning play multiplayer online skip done total count list cost price
    reward rewards info details achievements skills monsters characters
    power accuracy speed attack defence defense health damage weight value rarity""".split()  # noqa: SIM905
)


class WordType(Enum):
    ORDINARY = auto()
    PROPER = auto()
    """A first name, a place or a god that the dictionary has."""
    INVENTED = auto()
    NOISE = auto()
    """A cry, a number or an abbreviation."""


@lru_cache(maxsize=2**16)
def type_of(word: str) -> WordType:
    plain = fold(_CONTRACTION.sub("", word))
    if plain in FUNCTION_WORDS or plain in _SPOKEN or word.lower().endswith(("n't", "n’t")):
        return WordType.ORDINARY
    if plain.removesuffix("s") in _JARGON:
        return WordType.ORDINARY
    if len(plain) >= letters.WIDTH:
        return WordType.NOISE
    if traits := _traits(plain):
        if traits & (Trait.PROPER | Trait.MYTH) and not traits & (Trait.NOUN | Trait.VERB):
            return WordType.PROPER
        return WordType.NOISE if traits == Trait.CRY else WordType.ORDINARY
    unnumbered = plain.strip("0123456789")
    if len(unnumbered) < _SHORTEST_COINAGE or _NOISE.search(plain) or _traits(unnumbered):
        return WordType.NOISE
    stems = {pattern.sub(stem, plain) for pattern, stem in _DERIVED} - {plain}
    common = Trait.NOUN | Trait.VERB | Trait.ADJECTIVE
    if any(len(stem) > _SHORTEST_COINAGE and _traits(stem) & common for stem in stems):
        return WordType.ORDINARY
    is_form = lexicon("en").lemma(plain) >= 0
    return WordType.ORDINARY if is_form else WordType.INVENTED


def _traits(plain: str) -> Trait:
    english = lexicon("en")
    traits = Trait(0)
    for word in english.homographs(plain):
        if not english.has(word, Trait.FOREIGN | Trait.PREFIX | Trait.SUFFIX):
            traits |= Trait(int(english.traits[word]))
    return traits


def without_possessive(word: str) -> str:
    return _CONTRACTION.sub("", word) or word


def invented_words(text: str) -> list[str]:
    return [without_possessive(w) for w in WORD.findall(text) if type_of(w) is WordType.INVENTED]
