"""The folder of notes: read what has changed in it, and write one file.

Invariant: no link is followed, neither the folder nor a file in it.
"""

import os
import time
from hashlib import blake2b
from typing import NamedTuple

from msgspec import Struct
from msgspec.msgpack import encode

from graphify.discover.text import Unreadable, read_text
from graphify.model.notes import NoteProblem
from graphify.notes.cache import Cache
from graphify.notes.record import Malformed, Record
from graphify.store.files import Stamp
from graphify.store.location import NOTES
from graphify.system.errors import GraphifyError
from graphify.system.files import replace_file
from graphify.system.terminal import printable

_SUFFIX = ".md"
_LARGEST = 100_000  # characters
_TICK = 2_000_000_000  # ns; on some disks, a file written again this soon keeps its times


class _Entry(Struct, array_like=True, gc=False):
    stamp: Stamp | None  # None if it was too fresh to trust
    record: Record | None
    problem: str


class _Listing(Struct):
    entries: dict[str, _Entry]
    version: bytes


class Contents(NamedTuple):
    records: dict[str, Record]  # by id
    unreadable: list[NoteProblem]
    version: bytes  # differs once any note does


def file_of(id: str) -> str:
    return f"{NOTES}/{id}{_SUFFIX}"


def read_all(root: str, cache: Cache) -> Contents:
    try:
        stamps, strays = _stamps(root)
    except FileNotFoundError:
        return Contents({}, [], b"")
    except OSError as error:
        return Contents({}, [NoteProblem(NOTES, "unreadable", str(error.strerror))], b"")
    listing = cache.get("notes", b"", _Listing) or _Listing({}, b"")
    known, now = listing.entries, time.time_ns()
    changed = [id for id, stamp in stamps.items() if id not in known or known[id].stamp != stamp]
    if changed or len(known) != len(stamps):
        for id in changed:
            is_fresh = any(abs(now - moment) < _TICK for moment in stamps[id][1:])
            known[id] = _Entry(None if is_fresh else stamps[id], *_read(root, id))
        known = {id: known[id] for id in sorted(stamps)}
        listing = _Listing(known, _version(known))
        cache.put("notes", b"", listing)
    strays |= {file_of(id): entry.problem for id, entry in known.items() if entry.problem}
    return Contents(
        {id: entry.record for id, entry in known.items() if entry.record is not None},
        [NoteProblem(file, "unreadable", why) for file, why in sorted(strays.items())],
        listing.version,
    )


def _version(entries: dict[str, _Entry]) -> bytes:
    return blake2b(encode({id: entry.record for id, entry in entries.items()})).digest()


def _stamps(root: str) -> tuple[dict[str, Stamp], dict[str, str]]:
    """Each note's stamp by id, and what else in the folder may have been meant as a note."""
    folder = os.path.join(root, NOTES)
    if os.path.islink(folder):
        return {}, {NOTES: "a symbolic link, which is never followed"}
    stamps, strays = {}, {}
    with os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name
            if name.startswith("."):
                continue
            if not name.endswith(_SUFFIX):
                if entry.is_dir(follow_symlinks=False):
                    strays[f"{NOTES}/{printable(name)}"] = "a folder; notes in it are not read"
            elif not name.isprintable():
                strays[f"{NOTES}/{printable(name)}"] = "its name is not plain text"
            else:
                try:
                    status = entry.stat(follow_symlinks=False)
                except FileNotFoundError:
                    continue
                times = status.st_mtime_ns % (1 << 63), status.st_ctime_ns % (1 << 63)
                stamps[name[: -len(_SUFFIX)]] = status.st_size, *times
    return stamps, strays


def _read(root: str, id: str) -> tuple[Record | None, str]:
    try:
        return checked(read(root, id)), ""
    except Malformed as error:
        return None, printable(str(error))


def read(root: str, id: str) -> str:
    try:
        return read_text(root, file_of(id))
    except Unreadable as error:
        raise Malformed(error.reason) from None


def checked(text: str) -> Record:
    from graphify.notes.frontmatter import parse

    if len(text) > _LARGEST:
        raise Malformed(f"longer than {_LARGEST:,} characters")
    return parse(text)


def write(root: str, id: str, text: str) -> None:
    folder = os.path.join(root, NOTES)
    if os.path.islink(folder) or (os.path.lexists(folder) and not os.path.isdir(folder)):
        raise GraphifyError(f"{folder}: not a plain folder, so no note was written")
    path = os.path.join(folder, id + _SUFFIX)
    try:
        os.makedirs(folder, exist_ok=True)
        replace_file(path, text.encode())
    except OSError as error:
        raise GraphifyError(f"{path}: cannot write there: {error.strerror}") from None
