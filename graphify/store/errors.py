"""How a failure of SQLite reaches the layers that do not import it."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator

from graphify.store.location import INDEX, UnusableIndex

_DISK_FAILURES = "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY", "SQLITE_CANTOPEN"


class DatabaseError(Exception):
    """The message is SQLite's. The caller adds which index it is, and what the user can do."""


class DiskError(DatabaseError):
    """The disk is full or failing, or the file is locked. Rebuilding the index would not help."""


@contextlib.contextmanager
def translating_errors() -> Iterator[None]:
    """Raise SQLite's errors as `DatabaseError`. Every block that opens an index does this."""
    try:
        yield
    except sqlite3.Error as error:
        is_disk = getattr(error, "sqlite_errorname", "").startswith(_DISK_FAILURES)
        raise (DiskError if is_disk else DatabaseError)(str(error)) from error


@contextlib.contextmanager
def explaining_damage(out: str) -> Iterator[None]:
    """Raise a failure to read the index in `out` as a message for the user."""
    try:
        with translating_errors():
            yield
    except DatabaseError as error:
        path, advice = os.path.join(out, INDEX), "`graphify build --force` replaces it"
        raise UnusableIndex(f"{path}: {error}; {advice}") from None
