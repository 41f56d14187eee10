"""From a game's string files to its cast.

found = extract("en_US.po")
found.names  # .name, .id, .about, .kind, .nature, .uses, .file
project.import_file(Document("cast.csv", cast_bytes("csv", found.names)))
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from blendgen.api import kind_of
from blendgen.engine.request import LONGEST_DESCRIPTION
from blendgen.errors import InputError
from blendgen.extraction.entries import Entry, Listed, listed_names
from blendgen.extraction.mentions import (
    count_uses,
    key_of,
    sentences_of,
    unlisted_names,
    without_markup,
)
from blendgen.extraction.strings import String, read_strings
from blendgen.extraction.vocabulary import WORD, WordType, type_of
from blendgen.extraction.wordplay import Nature, nature_of
from blendgen.formats.files import Document, Source
from blendgen.formats.tables.own_tables import EXTRACTION_HEADINGS
from blendgen.formats.tables.reading import AUTOMATIC, Layout
from blendgen.formats.tables.writing import table_bytes
from blendgen.formats.verdicts import says_to_keep
from blendgen.lang.en.words import english_plurals
from blendgen.text import one_line
from blendgen.values import Kind

__all__ = ["Extraction", "Name", "Nature", "cast_bytes", "extract"]

_HEADER = ("id", "name", "description", "kind", *EXTRACTION_HEADINGS)
_THINGS = (Kind.CREATURE, Kind.ITEM, Kind.TITLE)
_ENOUGH_WORDS = 12
_LEAST_ENGLISH = 0.7


@dataclass(frozen=True, slots=True)
class Name:
    name: str
    id: str
    """The key of its string. Empty if it has none, or occurs only in running text."""
    about: str
    """Its description, or else a sentence that uses it."""
    kind: str
    file: str
    nature: Nature = Nature.PLAIN
    uses: int = 0
    """How often the other strings use it."""


@dataclass(frozen=True, slots=True)
class Extraction:
    names: tuple[Name, ...]
    """The likeliest wordplay first; then the plain and the proper names, the most used first."""
    strings: int
    """How many were read."""
    remarks: tuple[str, ...]
    """What could not be read, or was left out."""


def extract(*sources: Source, layout: Layout = AUTOMATIC) -> Extraction:
    """The names in English string files, given as paths or as documents.

    Raises `InputError` for a file that cannot be read. Finding no name is not an error.
    """
    strings, files, remarks = _read(sources, layout)
    entries = [Entry.of(index, string) for index, string in enumerate(strings)]
    sentences = [one for entry in entries for one in sentences_of(entry.text, entry.index)]

    listed = list(listed_names(entries, sentences))
    own = {one.entry.index for one in listed}
    running = [sentence for sentence in sentences if sentence.string not in own]
    names = _with_distinct_ids(_distinct(listed, files))
    things = {name.name for name in names if name.about}
    unlisted = unlisted_names((name.name for name in names), running)
    names += [
        Name(one.name, "", one.sentence.text, "", files[one.sentence.string]) for one in unlisted
    ]

    kept = {e.text for e in entries if e.string.is_locked or says_to_keep(e.string.note)}
    if left_out := dict.fromkeys(name.name for name in names if name.name in kept):
        remarks.append(f"left out, as they are not to be translated: {', '.join(left_out)}")
        names = [name for name in names if name.name not in kept]

    uses = count_uses((name.name for name in names), running)
    brands = {one.name for one in unlisted if one.is_brand}
    countable = {one.name for one in unlisted if one.is_countable}
    things |= countable
    cast = {key_of(name.name) for name in names}
    ranked = []
    for name in names:
        about = name.about[:LONGEST_DESCRIPTION]
        is_thing = name.kind in _THINGS if name.kind else name.name in things
        kind, count = name.kind or _guessed_kind(name.name, about), uses[key_of(name.name)]
        if name.name in countable and kind in (Kind.PLACE, Kind.PERSON):
            kind = Kind.CREATURE  # its sentence tells where it was seen, or by whom
        nature, chance = (
            (Nature.PROPER, 0)
            if name.name in brands
            else nature_of(name.name, about, kind, cast, is_thing=is_thing)
        )
        marked = replace(name, about=about, kind=kind, nature=nature, uses=count)
        ranked.append(((list(Nature).index(nature), -chance, -marked.uses), marked))
    ranked.sort(key=lambda pair: pair[0])
    return Extraction(tuple(name for _, name in ranked), len(strings), tuple(remarks))


def cast_bytes(form: str, names: Iterable[Name]) -> bytes:
    """A cast in "xlsx", "csv", "tsv" or "json", which `batch` and `project import` read."""
    rows = ([n.id, n.name, n.about, str(n.kind), n.nature.value, n.uses, n.file] for n in names)
    return table_bytes(form, _HEADER, rows)


def _guessed_kind(name: str, about: str) -> str:
    try:
        return kind_of(name, about)
    except InputError:  # letters that are not Latin
        return ""


def _read(sources: Sequence[Source], layout: Layout) -> tuple[list[String], list[str], list[str]]:
    """The strings, the file of each, and remarks."""
    strings, files, remarks = [], [], []
    for document in dict.fromkeys(map(layout.load, sources)):
        unread: list[str] = []
        own = read_strings(document, layout, unread)
        _expect_english(document, own)
        strings += own
        files += [document.name] * len(own)
        remarks += [f"{document.name}: {remark}" for remark in unread]
    return strings, files, remarks


def _expect_english(document: Document, strings: Sequence[String]) -> None:
    """In another language, every word would pass for an invented one."""
    phrases = (without_markup(s.text) for s in strings[:: len(strings) // 500 + 1] if " " in s.text)
    words = [word for text in phrases for word in WORD.findall(text) if not word[0].isupper()]
    words = [word for word in words if word.isalpha() and (len(word) > 3 or not word.isascii())]
    known = sum(type_of(word) is WordType.ORDINARY and word.isascii() for word in words)
    if len(words) >= _ENOUGH_WORDS and known < _LEAST_ENGLISH * len(words):
        raise document.error("its text is not English; give the English file")


def _distinct(listed: Sequence[Listed], files: Sequence[str]) -> Iterator[Name]:
    """Namesakes stay apart if their descriptions differ. A bare repeat or plural goes."""
    covered = {one.entry.text.casefold() for one in listed if one.about}
    covered |= {form.casefold() for one in listed for form in english_plurals(one.entry.text)}
    seen = set()
    for one in listed:
        name, about = one_line(one.entry.text), one_line(one.about)
        if (name.casefold(), about) not in seen and (about or name.casefold() not in covered):
            seen.add((name.casefold(), about))
            yield Name(name, one.entry.string.key, about, one.kind, files[one.entry.index])


def _with_distinct_ids(found: Iterable[Name]) -> list[Name]:
    """A key that two files use gets each file's name. One that still repeats is no id."""
    names = list(found)
    counts = Counter(name.id for name in names if name.id)
    names = [
        replace(n, id=f"{PurePath(n.file).stem}/{n.id}") if counts[n.id] > 1 else n for n in names
    ]
    counts = Counter(name.id for name in names)
    return [replace(name, id="") if counts[name.id] > 1 else name for name in names]
