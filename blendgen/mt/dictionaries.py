"""Line-aligned dictionaries, in the forms of the WMT23 and WMT25 terminology tasks.

WMT23: a JSON array for each line of the source, `[{"en": "Wimpod", "fr": "Sovkipou"}]`.
WMT25: a JSON object for each line, `{"en": "…", "terms": {"Wimpod": "Sovkipou"}, "fr": "…"}`.
In either, a list may stand for a French term that has several forms.
"""

import json
import random
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import blendgen
from blendgen.formats.markup import blanked
from blendgen.glossary.files import Document
from blendgen.glossary.finder import find_french
from blendgen.glossary.terms import MAX_NAME, Term
from blendgen.mt.terminology import Terminology, grammar_of


class Entry(NamedTuple):
    """A term that one line should have. The first form is supplied; any is counted."""

    english: str
    forms: tuple[str, ...]


def is_dictionary(document: Document) -> bool:
    """Whether a file is line-aligned, and no glossary for the whole text."""
    if document.suffix == ".dict":
        return True
    if document.suffix not in ("", ".jsonl", ".json", ".txt") or document.is_project:
        return False
    lines = document.lines
    try:
        first = json.loads(next(filter(str.strip, lines), ""))
    except (ValueError, RecursionError):
        return False
    if isinstance(first, dict):
        return isinstance(first.get("terms"), dict)
    # One array on one line of a .json file is a JSON glossary.
    one_array = document.suffix == ".json" and sum(map(bool, map(str.strip, lines))) == 1
    return isinstance(first, list) and not one_array


def read_dictionary(document: Document, length: int) -> list[list[Entry]]:
    """The entries of each line of a text that has `length` lines."""
    lines = document.lines
    while len(lines) > length and not lines[-1].strip():
        lines.pop()
    if len(lines) != length:
        raise document.error(
            f"it has {len(lines):,} lines and the text has {length:,}; they must be aligned"
        )
    dictionary = []
    for number, line in enumerate(lines, 1):
        try:
            dictionary.append(_entries(json.loads(line)) if line.strip() else [])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise document.error(
                f'line {number} is not like [{{"en": "Wimpod", "fr": "Sovkipou"}}]'
            ) from error
    return dictionary


def _entries(value: list[dict[str, str]] | dict[str, dict[str, str]]) -> list[Entry]:
    pairs = (
        value["terms"].items() if isinstance(value, dict) else [(e["en"], e["fr"]) for e in value]
    )
    entries = [
        Entry(english.strip(), tuple(f.strip() for f in (fr if isinstance(fr, list) else [fr])))
        for english, fr in pairs
    ]
    if not all(entry.english and entry.forms and all(entry.forms) for entry in entries):
        raise ValueError("an empty term")
    return entries


def line_terms(entries: Iterable[Entry]) -> Terminology:
    return Terminology((Term(e.english, e.forms[0]) for e in entries), for_one_line=True)


def dictionary_of(lines: Iterable[str], terms: Terminology) -> list[list[Entry]]:
    """An entry for each use of a translated term, with its singular and its plural."""
    return [
        [
            Entry(term.name, tuple(dict.fromkeys((term.french, grammar_of(term).plural))))
            for term, *_ in terms.uses(line)
            if term.french
        ]
        for line in lines
    ]


def random_dictionary(
    lines: Sequence[str], references: Sequence[str], proper: Sequence[Sequence[Entry]]
) -> list[list[Entry]]:
    """The task's control: for each proper term, another word of its line, rightly translated.

    A word qualifies if one of its translations in the lexicon stands in the reference.
    """
    draw = random.Random(0)
    dictionary = []
    for line, reference, entries in zip(lines, references, proper, strict=True):
        terms = " ".join(entry.english for entry in entries).lower()
        words = dict.fromkeys(re.findall(r"\b[a-z]{4,}\b", blanked(line)) if entries else [])
        others = [w for w in words if w.removesuffix("s") not in terms and len(w) <= MAX_NAME]
        found = [entry for word in others if (entry := _attested(word, reference))]
        dictionary.append(draw.sample(found, min(len(found), len(entries))))
    return dictionary


def _attested(word: str, reference: str) -> Entry | None:
    for french in blendgen.lookup(word):
        if len(french.text) > 3 and find_french(french.text, reference, inflected=False):
            return Entry(word, (french.text,))
    return None


def wmt23(dictionary: Iterable[Sequence[Entry]]) -> str:
    return json_lines([{"en": e.english, "fr": e.forms[0]} for e in line] for line in dictionary)


def wmt25(
    dictionary: Sequence[Sequence[Entry]], lines: Sequence[str], references: Sequence[str] = ()
) -> str:
    return json_lines(
        {"en": line, "terms": {entry.english: entry.forms[0] for entry in entries}}
        | ({"fr": references[index]} if references else {})
        for index, (line, entries) in enumerate(zip(lines, dictionary, strict=True))
    )


def json_lines(values: Iterable[object]) -> str:
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)
