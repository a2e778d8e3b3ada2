"""Open an index: to read it, to write it, or as a private copy.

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
def updating(out: str, *, empty: bool = False) -> Iterator[Index]:
    """One transaction on the existing index, which `empty` first clears."""
    with translating_errors(), contextlib.closing(_connect(os.path.join(out, INDEX))) as db:
        db.execute("PRAGMA synchronous = NORMAL")
        with transaction(db):
            if empty:
                _drop_tables(db)
                _create_tables(db)
            yield db


@contextlib.contextmanager
def creating(out: str, seed: Index | None = None) -> Iterator[Index]:
    """A new index, or a copy of a seed, which replaces whatever was there once it is whole."""
    scratch, index = os.path.join(out, _SCRATCH), os.path.join(out, INDEX)
    _remove(scratch, "", "-wal", "-shm", "-journal")
    try:
        with translating_errors(), contextlib.closing(_connect(scratch)) as db:
            if seed is not None:
                copy(seed, db)
            db.execute("PRAGMA journal_mode = OFF")
            with transaction(db):
                if seed is None:
                    _create_tables(db)
                yield db
            db.execute("PRAGMA journal_mode = WAL")
        _remove(index, "-wal", "-shm", "-journal")
        os.replace(scratch, index)
    finally:
        _remove(scratch, "", "-wal", "-shm")


def private_copy(seed: Index | None, *, in_memory: bool = False) -> Index:
    """A copy of a seed, or else an empty index, which is gone once it is closed.

    It outlives any block, so whoever uses it does so inside `translating_errors`.
    """
    # SQLite makes an unnamed temporary file for the path "".
    db = _connect(":memory:" if in_memory else "", is_shared=in_memory)
    if in_memory:
        db.execute("PRAGMA temp_store = MEMORY")
    if seed is None:
        _create_tables(db)
    else:
        copy(seed, db)
    return db


@contextlib.contextmanager
def transaction(db: Index) -> Iterator[None]:
    """Commit at the end of the block. After a failure, closing the index rolls it back."""
    db.execute("BEGIN IMMEDIATE")
    yield
    db.execute("COMMIT")


def copy(source: Index, target: Index) -> None:
    source.backup(target)


def save_as(db: Index, path: str) -> None:
    """Write a private copy to a new file that is whole by itself, with no write-ahead log."""
    with contextlib.closing(_connect(path)) as saved:
        copy(db, saved)
        saved.execute("PRAGMA journal_mode = DELETE")


def folder_of(db: Index) -> str:
    """Where an index is, or "" for a private copy. Its path need not be UTF-8."""
    select = "SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'"
    return os.path.dirname(os.fsdecode(db.execute(select).fetchone()[0] or b""))


def create_indexes(db: Index) -> None:
    _run(db, schema.INDEXES)


def _connect(path: str, *, is_shared: bool = False) -> Index:
    """A connection for writing. One that `is_shared` may be used by several threads in turn."""
    db = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=not is_shared)
    try:
        db.execute("PRAGMA trusted_schema = OFF")
        db.execute("PRAGMA cache_size = -64000")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _create_tables(db: Index) -> None:
    _run(db, schema.TABLES)
    db.execute(f"PRAGMA user_version = {schema.VERSION}")


def _drop_tables(db: Index) -> None:
    """Virtual tables, which have no root page, go first and take their shadow tables along."""
    tables = db.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        " ORDER BY rootpage > 0"
    )
    for (name,) in tables.fetchall():
        db.execute(f'DROP TABLE IF EXISTS "{name}"')


def _run(db: Index, script: str) -> None:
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
