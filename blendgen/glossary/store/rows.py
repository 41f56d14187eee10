"""An entry as a row of a project file, and back."""

import json
from collections.abc import Mapping
from dataclasses import asdict, fields
from typing import Any

from blendgen.glossary.entries import Attestation, Entry, Origin
from blendgen.text import fold

Row = Mapping[str, Any]
Claim = tuple[str, ...]

SHARED = "shared"
"""In a row of the history: the claims that another entry had too, when it was set aside."""
COLUMNS = [column.name for column in fields(Entry)]
_LISTS = ("parts", "ideas", "pinned", "banned", "shortlist", "rejected", "former", "found")
_MAPPINGS = ("imported", "words")

to_json = json.JSONEncoder(ensure_ascii=False).encode


def encoded(entry: Entry) -> Row:
    row = {column: getattr(entry, column) for column in COLUMNS}
    row["found"] = [asdict(attestation) for attestation in entry.found]
    for column in _LISTS:
        row[column] = to_json(row[column]) if row[column] else "[]"
    for column in _MAPPINGS:
        row[column] = to_json(row[column]) if row[column] else "{}"
    return row | {"origin": entry.origin.value}


def decoded(row: Row) -> Entry:
    """The columns that an older format lacks take their defaults."""
    values = dict(row)
    values.pop(SHARED, None)
    for column in _LISTS:
        # Most lists are empty, and not parsing those halves the time to list a large cast.
        text = values.get(column, "[]")
        values[column] = () if text == "[]" else tuple(json.loads(text))
    for column in _MAPPINGS:
        text = values.get(column, "{}")
        values[column] = {} if text == "{}" else json.loads(text)
    values["found"] = tuple(
        Attestation(item["french"], item["count"], tuple(map(tuple, item["examples"])))
        for item in values["found"]
    )
    values["words"] = {french: tuple(words) for french, words in values["words"].items()}
    values["origin"] = Origin(values["origin"])
    values["elides"] = None if values["elides"] is None else bool(values["elides"])
    values["do_not_translate"] = bool(values.get("do_not_translate"))
    return Entry(**values)


def claims(row: Row | None) -> set[Claim]:
    """What two entries share only on purpose: an English name with its id, and a French name."""
    if row is None:
        return set()
    french = {(fold(row["french"]) or row["french"],)} if row["french"] else set()
    return {(row["name"].casefold(), row["id"]), *french}
