"""What a string's key and surroundings say of it, in the words that developers commonly use."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile
from typing import TypeVar

from blendgen.extraction.strings import LONGEST_KEY, String
from blendgen.values import Kind

T = TypeVar("T")


class Field(Enum):
    """Which of a thing's strings this is."""

    NONE = auto()
    NAME = auto()
    HEADING = auto()
    """A name if it belongs to a thing; windows and buttons have one too."""
    DESCRIPTION = auto()
    TEXT = auto()
    """A description if it belongs to a name; dialogues have one too."""


def _table(words: dict[T, str]) -> dict[str, T]:
    return {word: value for value, listed in words.items() for word in listed.split()}


_FIELDS = _table(
    {
        Field.NAME: "name displayname nm speaker",
        Field.HEADING: "title label",
        Field.DESCRIPTION: "description desc descr dsc flavor flavour lore bio biography blurb",
        Field.TEXT: "text txt tooltip info summary detail body effect entry about help profile",
    }
)
_FILLERS = frozenset(("display", "short", "long", "full", "string", "str", "loc", "table"))
_KINDS = _table(
    {
        Kind.CREATURE: "creature monster mon enemy mob beast bestiary species animal pet boss "
        "critter fish bug unit",
        Kind.ITEM: "item itm weapon wpn armor armour equipment equip gear potion consumable "
        "loot relic artifact artefact tool food ingredient material accessory outfit trinket",
        Kind.TITLE: "quest mission achievement ach trophy chapter episode skill ability move "
        "technique spell perk talent card song book",
        Kind.PERSON: "npc character char chara person people actor speaker villager hero "
        "companion trainer merchant",
        Kind.PLACE: "place location map area zone region town city village dungeon world biome "
        "landmark level stage room",
    }
)
_OF_KEYS_ONLY = frozenset(("language", "system", "sys", "file", "config", "prefab"))
"""They mark the interface in a key, but a file so named may hold anything."""
_INTERFACE = _OF_KEYS_ONLY | frozenset(
    """ui gui hud menu button btn option opt setting error err warning prompt confirm popup screen
    tab window hint tutorial placeholder keybind input notification toast credit filter sort widget
    icon sprite image texture sfx bgm assets sounds animations""".split()  # noqa: SIM905
)
_ASSET = re.compile(
    """(?: anim(?:ation|ator)? | art(?:work)? | asset | atlas | audio | avatar | background | bgm
    | clip | cry | file | font | graphic | icon | image | img | mesh | model | music | particle
    | path | picture | portrait | prefab | resource | scene | script | sfx | shader | sound
    | sprite(?:sheet)? | texture | thumbnail | tileset | url | vfx | video | voice
    ) (?:s|name|file|path|id)?""",
    re.VERBOSE,
)
_OF_ASSETS = frozenset(("id", "key", "ref", "sheet", "front", "back", "set"))
_SPEECH = frozenset(("dialog", "dialogue", "dlg", "line", "bark", "cutscene", "greeting", "choice"))
_USUAL = {*_FIELDS, *_FILLERS, *_KINDS, *_INTERFACE, *_SPEECH}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")
_LONGEST_NOTE = 8
"""In words. A longer note describes the thing, and its words are no labels."""


@dataclass(frozen=True, slots=True)
class Clues:
    stem: tuple[str, ...]
    """The key's words without the field: what a name and its description share."""
    scope: tuple[str, ...]
    """The same for the table: "MonsterNames" and "MonsterDescriptions" are one."""
    field: Field
    kind: str
    is_filed: bool
    """Whether its kind is all that its key or note says: "item_potion", and not "item_use_fail"."""
    echoes: bool
    """Whether the key spells the text."""
    is_interface: bool
    is_speech: bool
    is_plural: bool
    asset_of: tuple[str, ...] | None
    """If its key ends as that of a sprite, a sound or a file does, the stem before that."""


def clues_of(string: String) -> Clues:
    words = _words(string.path)
    # The Button Masher of "button_masher" is no button.
    spelt = _words(string.text) if len(string.text) <= LONGEST_KEY else ()
    told = _without_echo(words, "".join(spelt))
    note = _words(string.note) if len(string.note.split()) <= _LONGEST_NOTE else ()
    table, section = _words(string.table), _words(string.section)
    around = (*table, *section)
    field = (
        _field(told) or _only_field((*note[:1], *note[-1:])) or _only_field((*table, *section[-1:]))
    )
    labels = _stem(word for word in told if not word.isdigit())
    unsaid = [word for word in told if word not in spelt]
    kind = _kind(unsaid) or _kind(note) or _kind(section) or _kind(table)
    return Clues(
        stem=_stem(words),
        scope=_stem(table),
        field=field or Field.NONE,
        kind=kind,
        is_filed=labels[-1] in _KINDS if labels else bool(_kind((*note, *around[-1:]))),
        echoes=len(told) < len(words),
        is_interface=_is_interface(told, field, note, section, table),
        is_speech=field is not Field.NAME and not _SPEECH.isdisjoint((*told, *note)),
        is_plural="plural" in told,
        asset_of=_owner_of_asset(_stem(told)),
    )


def _owner_of_asset(stem: tuple[str, ...]) -> tuple[str, ...] | None:
    """('mon', '1', 'sound', 'file', '2') -> ('mon', '1')."""
    ending = takewhile(lambda w: w.isdigit() or w in _OF_ASSETS or _ASSET.fullmatch(w), stem[::-1])
    places = range(len(stem) - len(list(ending)), len(stem))
    return next((stem[:at] for at in places if _ASSET.fullmatch(stem[at])), None)


@lru_cache(maxsize=1024)  # a section's words are asked for by each of its strings
def _words(key: str) -> tuple[str, ...]:
    """'Enemies/iceWolf_02' -> ('enemy', 'ice', 'wolf', '02')."""
    return tuple(_singular(word.lower()) for word in _WORD.findall(key[-LONGEST_KEY:]))


def _singular(word: str) -> str:
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y")
    return next((form for form in forms if form in _USUAL), word)


def _without_echo(words: tuple[str, ...], spelt: str) -> tuple[str, ...]:
    for start in reversed(range(len(words))):
        run = ""
        for end in range(start, len(words)):
            if not spelt.startswith(run := run + words[end]):
                break
            if run == spelt:
                return words[:start] + words[end + 1 :]
    return words


def _stem(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word not in _FIELDS and word not in _FILLERS)


def _field(words: tuple[str, ...]) -> Field | None:
    """The last such word decides. "Text" does only at the end, and not in "flavor_text"."""
    fields = [_FIELDS.get(word) for word in words if not word.isdigit()]
    if fields[-1:] == [Field.TEXT]:
        return (fields[-2] if len(fields) > 1 else None) or Field.TEXT
    return next((field for field in reversed(fields) if field and field is not Field.TEXT), None)


def _only_field(words: tuple[str, ...]) -> Field | None:
    """What all of "ItemNames" are; "GameText" and "NamesAndLore" say nothing."""
    fields = {_FIELDS[word] for word in words if word in _FIELDS} - {Field.TEXT}
    return fields.pop() if len(fields) == 1 else None


def _kind(words: Iterable[str]) -> str:
    """The first decides, as in "item_monster_bait", but a place only holds what follows it."""
    kinds = [_KINDS[word] for word in words if word in _KINDS]
    return next((kind for kind in kinds if kind is not Kind.PLACE), next(iter(kinds), ""))


def _is_interface(told: tuple[str, ...], field: Field | None, *around: tuple[str, ...]) -> bool:
    """The key decides if it can. In "ui.shop.items.sword.name", the nearest word does."""
    if field is not Field.NAME and not _INTERFACE.isdisjoint(told):
        return True
    words = [word for place in around for word in reversed(place) if word not in _OF_KEYS_ONLY]
    telling = (w for w in (*reversed(told), *words) if w in _KINDS or w in _INTERFACE)
    return next(telling, "") in _INTERFACE
