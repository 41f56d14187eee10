"""The project file: entries and their history in SQLite, in the format of `schema`."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path, PurePath
from urllib.parse import quote

from blendgen.errors import InputError
from blendgen.glossary.entries import Entry
from blendgen.glossary.rows import COLUMNS, Row, decoded, encoded, to_json
from blendgen.glossary.schema import APPLICATION_ID, SCHEMA, VERSION, migrate

WAIT_SECONDS = 60
_REPLACE = f"REPLACE INTO entries ({', '.join(COLUMNS)}) VALUES (:{', :'.join(COLUMNS)})"


class StaleError(InputError):
    """The write rests on a state that someone has changed since. Nothing was written."""


class UnknownEntryError(InputError):
    """The project has no such name."""


@dataclass(frozen=True, slots=True)
class Change:
    """One step of the history, which is undone or redone whole."""

    number: int
    label: str
    time: str
    """In UTC, as ISO 8601."""
    entries: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Store:
    """Holds no connection between transactions, so any thread or process may use it.

    The journal is SQLite's default: unlike a write-ahead log, it is gone once a change is over,
    so people can copy the one file. During a change, and after a kill until the next use, the
    file is whole only with its "-journal" beside it.
    """

    path: Path
    request: str = ""
    """If given, the key of the one change that may be made."""

    def create(self) -> None:
        """Make the file, unless it exists."""
        with self._connected("rwc") as connection:
            if not connection.execute("PRAGMA schema_version").fetchone()[0]:
                connection.execute("BEGIN IMMEDIATE")
                if not connection.execute("PRAGMA schema_version").fetchone()[0]:  # lost a race?
                    for statement in SCHEMA.split(";"):
                        connection.execute(statement)
                connection.commit()

    def reading(self) -> AbstractContextManager["Transaction"]:
        return self._transaction(writes=False)

    def writing(self) -> AbstractContextManager["Transaction"]:
        return self._transaction(writes=True)

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator["Transaction"]:
        if not self.path.exists():
            raise InputError(f"there is no project {self.path}; `project import` starts one")
        with self._connected("rw") as connection:
            # Taking the lock before reading makes writers queue, where they would otherwise fail.
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise InputError(f"{self.path} is not a blendgen project")
            if (version := connection.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
                raise InputError(
                    f"{self.path} has format {version}, from a newer blendgen; this one reads "
                    f"formats up to {VERSION}. Upgrade blendgen to open it"
                )
            # Reading changes nothing, so that the file may be read-only, or someone else's.
            if writes and version < VERSION:
                migrate(connection)
            yield Transaction(connection, self.request)
            connection.commit()

    @contextmanager
    def _connected(self, mode: str) -> Iterator[sqlite3.Connection]:
        uri = f"{sqlite_uri(self.path.absolute())}?mode={mode}"
        try:
            connection = sqlite3.connect(uri, timeout=WAIT_SECONDS, isolation_level=None, uri=True)
            with closing(connection):  # closing rolls back whatever was not committed
                yield connection
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
                raise InputError(f"{self.path} is not a blendgen project") from error
            raise InputError(f"cannot use the project {self.path}: {error}") from error


def sqlite_uri(path: PurePath) -> str:
    """`as_uri` makes an authority of a Windows share's server, which SQLite refuses."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


class Transaction:
    def __init__(self, connection: sqlite3.Connection, request: str) -> None:
        self._run, self._request = connection.execute, request
        connection.create_function("casefold", 1, str.casefold)

    def revision(self) -> int:
        return int(self._run("SELECT revision FROM clock").fetchone()[0])

    def entries(self) -> list[Entry]:
        return list(map(decoded, self._rows("ORDER BY number")))

    def names_in_use(self, besides: int) -> tuple[str, ...]:
        """The other entries' approved and found names, which are read before every suggestion."""
        # As one value: a row for each name takes three times as long.
        approved = "SELECT json_group_array(french) FROM entries WHERE french != '' AND number != ?"
        found = self._rows("WHERE french = '' AND found != '[]' AND number != ?", str(besides))
        return (
            *json.loads(self._run(approved, [besides]).fetchone()[0]),
            *filter(None, (decoded(row).established for row in found)),
        )

    def approved_in(self, family: str, limit: int) -> list[Entry]:
        clause = "WHERE french != '' AND casefold(family) = ? ORDER BY number LIMIT ?"
        rows = self._rows(clause, family.casefold(), str(limit)) if family else ()
        return list(map(decoded, rows))

    def entry(self, number: int) -> Entry:
        if (row := self._row(number)) is None:
            raise UnknownEntryError("that name is not in the project; it may have been removed")
        return decoded(row)

    def _row(self, number: int) -> Row | None:
        # As text, a number too large for SQLite matches nothing instead of overflowing.
        return next(self._rows("WHERE number = ?", str(number)), None)

    def earlier_states(self, number: int) -> Iterator[Entry | None]:
        """What an entry was before each change to it, latest first; None before it was added."""
        states = self._run(
            "SELECT state FROM previous JOIN changes ON change = number "
            "WHERE entry = ? AND NOT undone ORDER BY change DESC",
            [number],
        )
        return (state and decoded(json.loads(state)) for (state,) in states.fetchall())

    def _rows(self, clause: str, *values: str, table: str = "entries") -> Iterator[Row]:
        """By column, so that a reader can do without those that an older format lacks."""
        cursor = self._run(f"SELECT * FROM {table} {clause}", values)
        columns = [column[0] for column in cursor.description]
        return (dict(zip(columns, row, strict=True)) for row in cursor)

    def save(
        self, label: str, entries: Iterable[Entry], removed: Sequence[int] = ()
    ) -> list[Entry]:
        """Write as one change, and return the entries as saved. Those numbered 0 are new."""
        entries = list(entries)
        if not entries and not removed:
            return []
        if self._request and self.requested(self._request):
            raise StaleError("this change has been saved already")
        revision = self._tick()
        change = self._run(
            "INSERT INTO changes (label, request, time) "
            "VALUES (?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))",
            [label, self._request or None],
        ).lastrowid

        def remember(number: int, row: Row | None) -> None:
            state = row and to_json(row)
            self._run("INSERT INTO previous VALUES (?, ?, ?)", [change, number, state])

        saved = []
        for entry in entries:
            before = self._row(entry.number) if entry.number else None
            row = {**encoded(entry), "number": entry.number or None, "revision": revision}
            number = self._run(_REPLACE, row).lastrowid or 0
            remember(number, before)
            saved.append(replace(entry, number=number, revision=revision))
        for number in removed:
            remember(number, self._row(number))
            self._run("DELETE FROM entries WHERE number = ?", [number])
        self._forget_overtaken(change or 0)
        return saved

    def _forget_overtaken(self, change: int) -> None:
        """An undone change to the same entries cannot be redone, nor any that may rest on it."""
        overtaken = self._run(
            "SELECT number FROM changes WHERE undone AND number >= (SELECT min(number) "
            "FROM previous JOIN changes ON change = number WHERE undone "
            "AND entry IN (SELECT entry FROM previous WHERE change = ?))",
            [change],
        )
        for number in overtaken.fetchall():
            self._run("DELETE FROM previous WHERE change = ?", number)
            self._run("DELETE FROM changes WHERE number = ?", number)

    def history(self, limit: int, entry: int | None = None) -> list[Change]:
        """The latest changes first: all of them, or those that touched one entry."""
        touching = "WHERE number IN (SELECT change FROM previous WHERE entry = ?)"
        clause, values = ("", ()) if entry is None else (touching, (str(entry),))
        rows = self._rows(f"{clause} ORDER BY number DESC", *values, table="changes")
        standing = (row for row in rows if not row.get("undone"))
        return list(map(self._change, islice(standing, min(limit, 2**31))))

    def requested(self, request: str) -> Change | None:
        """The change that was made under a key."""
        if self._run("PRAGMA user_version").fetchone()[0] < VERSION:
            return None
        return next(
            map(self._change, self._rows("WHERE request = ?", request, table="changes")), None
        )

    def last_undone(self) -> Change | None:
        rows = self._rows("WHERE undone ORDER BY undone DESC", table="changes")
        return next(map(self._change, rows), None)

    def _change(self, row: Row) -> Change:
        touched = self._run("SELECT entry FROM previous WHERE change = ?", [row["number"]])
        return Change(row["number"], row["label"], row["time"], tuple(e for (e,) in touched))

    def set_undone(self, number: int, undone: bool) -> Change:
        """Undo or redo a change, by swapping its entries with the states that it keeps."""
        verb = "undo" if undone else "redo"
        if (
            row := next(self._rows("WHERE number = ?", str(number), table="changes"), None)
        ) is None:
            raise StaleError(f"cannot {verb} that: it is no longer in the project's history")
        change = self._change(row)
        if bool(row["undone"]) == undone:
            return change
        first = "change > ?1 AND NOT undone" if undone else "change < ?1 AND undone"
        in_the_way = self._run(
            f"SELECT label FROM previous JOIN changes ON change = number WHERE {first} "
            "AND entry IN (SELECT entry FROM previous WHERE change = ?1) ORDER BY change DESC",
            [number],
        ).fetchone()
        if in_the_way:
            raise StaleError(f"cannot {verb} “{change.label}” before {verb}ing “{in_the_way[0]}”")
        revision = self._tick()
        states = self._run("SELECT entry, state FROM previous WHERE change = ?", [number])
        for entry, state in states.fetchall():
            now = self._row(entry)
            self._run(
                "REPLACE INTO previous VALUES (?, ?, ?)", [number, entry, now and to_json(now)]
            )
            if state is None:
                self._run("DELETE FROM entries WHERE number = ?", [entry])
            else:
                self._run(_REPLACE, {**encoded(decoded(json.loads(state))), "revision": revision})
        self._run("UPDATE changes SET undone = ? WHERE number = ?", [revision * undone, number])
        return change

    def _tick(self) -> int:
        self._run("UPDATE clock SET revision = revision + 1")
        return self.revision()
