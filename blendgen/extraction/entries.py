"""The strings that are names, each with the string that describes it."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from blendgen.engine.request import LONGEST_NAME
from blendgen.extraction.keys import Clues, Field, clues_of
from blendgen.extraction.mentions import Sentence, count_uses, key_of, without_markup
from blendgen.extraction.strings import String
from blendgen.extraction.vocabulary import INTERFACE_WORDS, WORD, WordType, type_of
from blendgen.lang.en.words import FUNCTION_WORDS
from blendgen.text import fold
from blendgen.values import Kind

_MOST_WORDS = 8
_SHORTEST_LIST = 3
"""So many names and descriptions in turn are a list of things, not a coincidence."""
_MOST_FIELDS = 6
_SPOKEN = re.compile(r"\b(?:I|[Mm]y|me|[Ww]e|[Oo]ur)\b|\?|^[\"“]")
_NOT_IN_NAMES = re.compile(r"[\n=<>_/\\|*@]|\[…\]|\.\.|…|[:,;]$|\w\.[a-z]")


@dataclass(frozen=True, slots=True)
class Entry:
    """A string, as a reader sees it."""

    index: int
    string: String
    text: str
    clues: Clues

    @staticmethod
    def of(index: int, string: String) -> "Entry":
        text = without_markup(string.text)
        return Entry(index, string, text, clues_of(string._replace(text=text)))


@dataclass(frozen=True, slots=True)
class Listed:
    entry: Entry
    about: str
    kind: str


def listed_names(entries: Sequence[Entry], sentences: Sequence[Sentence]) -> Iterator[Listed]:
    short = [entry for entry in entries if _could_be_name(entry)]
    by_key = _described_by_key(entries, short)
    named = {(e.clues.scope, e.clues.stem) for e in short}
    short = [e for e in short if e.index in by_key or not _is_asset(e.clues, named)]
    by_place = _described_by_place(entries, [e for e in short if e.index not in by_key])
    in_lists = _in_lists(by_place)
    speakers = _speakers(entries)
    uses = count_uses((e.text for e in short), (s for s in sentences if s.is_prose))
    for entry in short:
        clues, description = entry.clues, by_key.get(entry.index) or by_place.get(entry.index)
        is_described = entry.index in in_lists or (
            description is not None
            and (description.clues.field is Field.DESCRIPTION or clues.field is Field.NAME)
        )
        is_speaker = clues.echoes and (clues.scope, clues.stem) in speakers
        if _is_name(entry, is_described, is_speaker, uses[key_of(entry.text)]):
            about = description.text if description else _note(entry)
            kind = clues.kind or (Kind.PERSON if is_speaker and not is_described else "")
            yield Listed(entry, about, kind)


def _could_be_name(entry: Entry) -> bool:
    clues, text = entry.clues, entry.text
    return (
        len(text) <= LONGEST_NAME
        and len(text.split()) <= _MOST_WORDS
        and any(map(str.isalpha, fold(text)))
        and not _NOT_IN_NAMES.search(text)
        and clues.field not in (Field.DESCRIPTION, Field.TEXT)
        and not (clues.is_interface or clues.is_speech or clues.is_plural)
    )


def _is_asset(clues: Clues, named: Container[tuple[tuple[str, ...], ...]]) -> bool:
    """Beside "mon_1_name", "mon_1_cry_name" is a sound; alone, "skill_war_cry" is a skill."""
    if clues.asset_of is None:
        return False
    is_labelled = clues.field in (Field.NAME, Field.HEADING)
    is_spelt_out = clues.kind and not any(map(str.isdigit, clues.asset_of[-1:]))
    return (clues.scope, clues.asset_of) in named or not (is_labelled or is_spelt_out)


def _is_name(entry: Entry, is_described: bool, is_speaker: bool, uses: int) -> bool:
    clues, words = entry.clues, WORD.findall(entry.text)
    is_labelled = clues.field is Field.NAME or (clues.field is Field.HEADING and bool(clues.kind))
    if all(word.lower() in INTERFACE_WORDS for word in words):
        return is_described and bool(clues.kind)
    if is_labelled and is_described:
        return True
    if is_labelled or is_described:
        # Neither "Name your pet" nor a sentence, though a title may end as one does.
        asks = not is_described and "name" in map(str.lower, words)
        return not asks and (_is_titled(words) or not _ends_a_sentence(entry))
    if _ends_a_sentence(entry) or not _is_titled(words) or _SPOKEN.search(entry.text):
        return False
    types = set(map(type_of, words))
    return (
        WordType.INVENTED in types
        or (WordType.PROPER in types and clues.echoes)
        or (clues.is_filed and types != {WordType.NOISE})
        or is_speaker
        or (len(words) > 1 and uses > 0)  # sentences write it with its capitals
    )


def _ends_a_sentence(entry: Entry) -> bool:
    return entry.text.endswith((".", "!", "?"))


def _is_titled(words: Sequence[str]) -> bool:
    return not words[0].islower() and all(
        not word.islower() or word in FUNCTION_WORDS or len(word) < 3 for word in words
    )


def _note(entry: Entry) -> str:
    """A translator's comment serves if it is more than a label."""
    note = entry.string.note
    return note if len(note.split()) > 3 and not re.search(r"[=_/\\]", note) else ""


def _described_by_key(entries: Sequence[Entry], names: Sequence[Entry]) -> dict[int, Entry]:
    """In the name's own table if possible, and else in the one other that has its key."""
    described: defaultdict[tuple[str, ...], dict[tuple[str, ...], list[Entry]]] = defaultdict(dict)
    for entry in entries:
        if entry.clues.field in (Field.DESCRIPTION, Field.TEXT) and entry.clues.stem:
            described[entry.clues.stem].setdefault(entry.clues.scope, []).append(entry)
    named = {(name.clues.scope, name.clues.stem) for name in names}
    owners: dict[int, Entry] = {}
    for name in sorted(names, key=lambda n: (n.clues.field is not Field.NAME, _ends_a_sentence(n))):
        scopes = described.get(name.clues.stem, {})
        own = scopes.get(name.clues.scope)
        if not own and len(scopes) == 1 and not "".join(name.clues.stem).isdigit():
            [(scope, texts)] = scopes.items()
            own = None if (scope, name.clues.stem) in named else texts
        if own:
            best = min(own[:_MOST_FIELDS], key=lambda entry: entry.clues.field is Field.TEXT)
            owners.setdefault(best.index, name)
    return {name.index: entries[index] for index, name in owners.items()}


def _described_by_place(entries: Sequence[Entry], names: Sequence[Entry]) -> dict[int, Entry]:
    """Where keys say nothing of fields, or there are none, a description follows its name."""
    families = Counter(map(_family, entries))
    found = {}
    for name in names:
        is_sentence = _ends_a_sentence(name) and not _is_titled(WORD.findall(name.text))
        if name.index + 1 == len(entries) or is_sentence or name.text.endswith("."):
            continue
        after = entries[name.index + 1]
        family = _family(name)
        are_kin = (
            _is_opaque(after)
            if _is_opaque(name)
            else bool(family) and family == _family(after) and families[family] <= _MOST_FIELDS
        )
        if are_kin and _is_beside(name, after) and _describes(after):
            found[name.index] = after
    return found


def _family(entry: Entry) -> tuple[str, ...]:
    """Its key less the last piece: "mon_001_n" and "mon_001_d" are of one thing."""
    return tuple(re.findall(r"[^\W_]+", entry.string.path)[:-1])


def _is_opaque(entry: Entry) -> bool:
    """No key, a number or a hash."""
    return bool(re.fullmatch(r"|[a-zA-Z]{0,4}[-_.]?\d+|,?[\da-fA-F-]{8,}", entry.string.path))


def _is_beside(name: Entry, after: Entry) -> bool:
    if after.clues.field is Field.DESCRIPTION:
        return name.string.table == after.string.table
    return (name.string.table, name.string.section) == (after.string.table, after.string.section)


def _describes(entry: Entry) -> bool:
    clues, words = entry.clues, WORD.findall(entry.text)
    if clues.field is Field.DESCRIPTION:
        return True
    return (
        len(words) > 2
        and not _is_titled(words)
        and not (clues.is_interface or clues.is_speech or clues.field is Field.NAME)
        and not _SPOKEN.search(entry.text)
    )


def _in_lists(described: dict[int, Entry]) -> set[int]:
    runs = groupby(enumerate(sorted(described)), lambda pair: pair[1] - 2 * pair[0])
    lists = ([index for _, index in run] for _, run in runs)
    return {index for own in lists if len(own) >= _SHORTEST_LIST for index in own}


def _speakers(entries: Sequence[Entry]) -> set[tuple[tuple[str, ...], tuple[str, ...]]]:
    """The keys under which sentences are numbered, as "mayor" has "mayor1" and "mayor2"."""
    return {
        (entry.clues.scope, entry.clues.stem[:-1])
        for entry in entries
        if entry.clues.stem and entry.clues.stem[-1].isdigit() and _ends_a_sentence(entry)
    }
