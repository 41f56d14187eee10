"""Line-aligned dictionaries, in the forms of the WMT23 and WMT25 terminology tasks.

WMT23: a JSON array for each line of the source, `[{"en": "Wimpod", "fr": "Sovkipou"}]`.
WMT25: a JSON object for each line, `{"en": "…", "terms": {"Wimpod": "Sovkipou"}, "fr": "…"}`.
In either, a list may stand for a French term that has several forms.
"""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blendgen.formats.files import Document
from blendgen.formats.tables.json_items import json_lines


class LineTerm(NamedTuple):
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


def read_dictionary(document: Document, length: int) -> list[list[LineTerm]]:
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


def _entries(value: list[dict[str, str]] | dict[str, dict[str, str]]) -> list[LineTerm]:
    pairs = (
        value["terms"].items() if isinstance(value, dict) else [(e["en"], e["fr"]) for e in value]
    )
    entries = [
        LineTerm(english.strip(), tuple(f.strip() for f in (fr if isinstance(fr, list) else [fr])))
        for english, fr in pairs
    ]
    if not all(entry.english and entry.forms and all(entry.forms) for entry in entries):
        raise ValueError("an empty term")
    return entries


def wmt23(dictionary: Iterable[Sequence[LineTerm]]) -> str:
    return json_lines([{"en": e.english, "fr": e.forms[0]} for e in line] for line in dictionary)


def wmt25(
    dictionary: Sequence[Sequence[LineTerm]], lines: Sequence[str], references: Sequence[str] = ()
) -> str:
    return json_lines(
        {"en": line, "terms": {entry.english: entry.forms[0] for entry in entries}}
        | ({"fr": references[index]} if references else {})
        for index, (line, entries) in enumerate(zip(lines, dictionary, strict=True))
    )
