"""The project file: entries and their history in SQLite, in the format of `schema`."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath
from urllib.parse import quote

from blendgen.errors import InputError
from blendgen.glossary.store.schema import APPLICATION_ID, SCHEMA, VERSION, migrate
from blendgen.glossary.store.transaction import Change, StaleError, Transaction, UnknownEntryError

__all__ = ["Change", "StaleError", "Store", "UnknownEntryError"]

WAIT_SECONDS = 60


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

    def reading(self) -> AbstractContextManager[Transaction]:
        return self._transaction(writes=False)

    def writing(self) -> AbstractContextManager[Transaction]:
        return self._transaction(writes=True)

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[Transaction]:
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
