"""The format of a project file, and the way to it from older ones.

Format 2 is `SCHEMA`. Each column of `entries` is the field of `Entry` with that name; lists and
mappings are JSON. `previous` holds, for each change, the rows that it replaced, as JSON objects,
or NULL for a row that it added. A row that lacks a column has that field's default. `clock` counts
the writes, and gives the revisions. `changes.request` is the key by which a retry is known.
`changes.undone` is 0, or the revision at which a change was undone; `previous` then holds the rows
that a redo puts back. Under `shared`, a row there lists those of its names that another entry had
too; if it has that list, its other names must be free for it to be put back.

Format 1 had none of the columns in `_ADDED_IN_2`, and its `previous` rows were JSON arrays.
"""

import json
import sqlite3

APPLICATION_ID = int.from_bytes(b"blnd")
VERSION = 2
_ADDED_IN_2 = {
    "entries": (
        "words TEXT DEFAULT '{}'",
        "ideas TEXT DEFAULT '[]'",
        "tone TEXT DEFAULT ''",
        "kind TEXT DEFAULT ''",
        "do_not_translate INTEGER DEFAULT 0",
    ),
    "changes": ("undone INTEGER NOT NULL DEFAULT 0", "request TEXT"),
}
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE entries (
    number INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,
    name TEXT NOT NULL, id TEXT, about TEXT, family TEXT, parts TEXT,
    pinned TEXT, banned TEXT, shortlist TEXT, rejected TEXT, note TEXT,
    french TEXT, gender TEXT, plural TEXT, elides INTEGER, origin TEXT,
    former TEXT, found TEXT, imported TEXT,
    {", ".join(_ADDED_IN_2["entries"])}
);
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT, label TEXT NOT NULL, time TEXT NOT NULL,
    {", ".join(_ADDED_IN_2["changes"])}
);
CREATE TABLE previous (
    change INTEGER NOT NULL, entry INTEGER NOT NULL, state TEXT, PRIMARY KEY (change, entry)
);
CREATE INDEX previous_by_entry ON previous (entry, change);
CREATE TABLE clock (revision INTEGER NOT NULL);
INSERT INTO clock VALUES (0)
"""
# Not the order of the table's columns.
_ORDER_IN_1 = (
    *("name", "number", "revision", "id", "about", "family", "parts", "pinned", "banned"),
    *("shortlist", "rejected", "note", "french", "gender", "plural", "elides", "origin"),
    *("former", "found", "imported"),
)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring format 1 up to date, inside the caller's transaction."""

    def by_name(state: str) -> str:
        return json.dumps(
            dict(zip(_ORDER_IN_1, json.loads(state), strict=True)), ensure_ascii=False
        )

    for table, columns in _ADDED_IN_2.items():
        for column in columns:
            connection.execute(f"ALTER TABLE {table} ADD COLUMN {column}")
    connection.create_function("by_name", 1, by_name)
    connection.execute("UPDATE previous SET state = by_name(state) WHERE state IS NOT NULL")
    connection.execute(f"PRAGMA user_version = {VERSION}")
