"""Open an index, to read or to write it.

Invariant: readers see the last whole index until the transaction ends, whatever stops a build.
"""

import contextlib
import os
import sqlite3
from collections.abc import Iterator

from graphify.store import schema
from graphify.store.errors import translating_errors
from graphify.store.location import INDEX, open_index

Index = sqlite3.Connection  # other layers only hand it to the functions of this package

_SCRATCH = INDEX + ".new"


@contextlib.contextmanager
def reading(out: str) -> Iterator[Index]:
    """One unchanging view of the index in an output folder."""
    with translating_errors(), contextlib.closing(open_index(out)) as db:
        yield db


@contextlib.contextmanager
def updating(out: str, *, empty: bool = False) -> Iterator[sqlite3.Connection]:
    """One transaction on the existing index, which `empty` first clears."""
    db = sqlite3.connect(os.path.join(out, INDEX), timeout=30, isolation_level=None)
    with contextlib.closing(db):
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA cache_size = -64000")
        db.execute("BEGIN IMMEDIATE")
        if empty:
            tables = (
                "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
            )
            for (name,) in db.execute(f"{tables} ORDER BY rootpage > 0").fetchall():
                db.execute(f'DROP TABLE IF EXISTS "{name}"')
            create_tables(db)
        yield db
        db.execute("COMMIT")


@contextlib.contextmanager
def creating(out: str, seed: sqlite3.Connection | None = None) -> Iterator[sqlite3.Connection]:
    """A new index, or a copy of a seed, which replaces whatever was there once it is whole."""
    scratch, index = os.path.join(out, _SCRATCH), os.path.join(out, INDEX)
    _remove(scratch, "", "-wal", "-shm", "-journal")
    try:
        with contextlib.closing(sqlite3.connect(scratch, isolation_level=None)) as db:
            db.execute("PRAGMA trusted_schema = OFF")
            if seed is not None:
                seed.backup(db)
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("PRAGMA cache_size = -64000")
            db.execute("BEGIN")
            if seed is None:
                create_tables(db)
            yield db
            db.execute("COMMIT")
            db.execute("PRAGMA journal_mode = WAL")
        _remove(index, "-wal", "-shm", "-journal")
        os.replace(scratch, index)
    finally:
        _remove(scratch, "", "-wal", "-shm")


def create_indexes(db: sqlite3.Connection) -> None:
    _run(db, schema.INDEXES)


def create_tables(db: sqlite3.Connection) -> None:
    _run(db, schema.TABLES)
    db.execute(f"PRAGMA user_version = {schema.VERSION}")


def _run(db: sqlite3.Connection, script: str) -> None:
    """Unlike `executescript`, stay inside the transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            db.execute(statement)
            statement = ""


def _remove(path: str, *suffixes: str) -> None:
    for suffix in suffixes:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(path + suffix)
