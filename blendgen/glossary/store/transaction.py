"""Reading and changing the entries of an open project, and their history."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from blendgen.errors import InputError
from blendgen.glossary.entries import Entry
from blendgen.glossary.store.rows import (
    COLUMNS,
    SHARED,
    Claim,
    Row,
    claims,
    decoded,
    encoded,
    to_json,
)
from blendgen.glossary.store.schema import VERSION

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

    def _rows(
        self, clause: str, *values: str, table: str = "entries", columns: str = "*"
    ) -> Iterator[Row]:
        """By column, so that a reader can do without those that an older format lacks."""
        cursor = self._run(f"SELECT {columns} FROM {table} {clause}", values)
        names = [column[0] for column in cursor.description]
        return (dict(zip(names, row, strict=True)) for row in cursor)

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
        inserted = self._run(
            "INSERT INTO changes (label, request, time) "
            "VALUES (?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))",
            [label, self._request or None],
        )
        change = inserted.lastrowid or 0
        rows = [{**encoded(e), "number": e.number or None, "revision": revision} for e in entries]
        replacing = {row["number"]: row for row in rows if row["number"]}
        self._set_aside(change, replacing | dict.fromkeys(removed))
        saved = []
        for entry, row in zip(entries, rows, strict=True):
            number = self._run(_REPLACE, row).lastrowid or 0
            if not entry.number:
                self._run("INSERT INTO previous VALUES (?, ?, NULL)", [change, number])
            saved.append(replace(entry, number=number, revision=revision))
        for number in removed:
            self._run("DELETE FROM entries WHERE number = ?", [number])
        self._forget_overtaken(change)
        return saved

    def _set_aside(self, change: int, coming: Mapping[int, Row | None]) -> None:
        """Keep in the history the rows that are about to give way to others, or to none."""
        rows = {number: self._row(number) for number in coming}
        given_up = {number: claims(rows[number]) - claims(coming[number]) for number in coming}
        holders = self._holders(set().union(*given_up.values()))
        for number, row in rows.items():
            shared = sorted(claim for claim in given_up[number] if len(holders[claim]) > 1)
            state = row and to_json({**row, SHARED: shared})
            self._run("REPLACE INTO previous VALUES (?, ?, ?)", [change, number, state])

    def _holders(self, wanted: set[Claim]) -> dict[Claim, list[Row]]:
        holders = defaultdict(list)
        for row in self._rows("", columns="number, name, id, french") if wanted else ():
            for claim in claims(row) & wanted:
                holders[claim].append(row)
        return holders

    def _rival(self, coming: Mapping[int, Row | None]) -> str:
        """Who has taken a name that one of these rows of the history had to itself."""
        wanted: set[Claim] = set()
        for number, row in coming.items():
            if row and SHARED in row:
                wanted |= claims(row).difference(claims(self._row(number)), map(tuple, row[SHARED]))
        for claim, holders in self._holders(wanted).items():
            if rival := next((row for row in holders if row["number"] not in coming), None):
                label = rival["name"] or rival["id"]
                name = rival["french"] if len(claim) == 1 else label
                return f"{label} (#{rival['number']}) now has the name {name}"
        return ""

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
        row = next(self._rows("WHERE number = ?", str(number), table="changes"), None)
        if row is None:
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
        states = self._run("SELECT entry, state FROM previous WHERE change = ?", [number])
        coming = {entry: state and json.loads(state) for entry, state in states}
        if rival := self._rival(coming):
            raise StaleError(f"cannot {verb} “{change.label}”: {rival}")
        revision = self._tick()
        self._set_aside(number, coming)
        for entry, state in coming.items():
            if state is None:
                self._run("DELETE FROM entries WHERE number = ?", [entry])
            else:
                self._run(_REPLACE, {**encoded(decoded(state)), "revision": revision})
        self._run("UPDATE changes SET undone = ? WHERE number = ?", [revision * undone, number])
        return change

    def _tick(self) -> int:
        self._run("UPDATE clock SET revision = revision + 1")
        return self.revision()
