"""Compare a tree with its index.

This runs before every answer, and usually finds nothing, so it imports neither languages nor
grammars: the index remembers which files are of interest.
"""

import os
import re
import time
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Container
from typing import NamedTuple

from graphify.discover import unread
from graphify.discover.config import CONFIG, load_config
from graphify.discover.file_types import BINARY, is_plain_text, named_type
from graphify.discover.listing import list_files
from graphify.discover.text import (
    BINARY_DATA,
    MAX_SCANNED,
    NotAFile,
    TooLarge,
    Unreadable,
    blob_id,
    read_bytes,
    read_head,
    read_manifest,
    read_source,
    text_digest,
)
from graphify.store import files, texts
from graphify.store.database import Index
from graphify.store.files import Known, LeftOut, Stamp
from graphify.store.folder import own_paths
from graphify.store.location import meta

_SECOND = 1_000_000_000
_OUTDATED = -1, 0, 0  # a stamp that fits no file, for those read under another configuration


class Interest(NamedTuple):
    """Which files to look at."""

    extensions: frozenset[str]
    manifests: str  # a regular expression for their names


class Texts(NamedTuple):
    """How the text files differ from the index of their words. No output rests on that."""

    changed: dict[str, Stamp]
    touched: dict[str, Stamp]
    removed: list[str]

    @property
    def is_stale(self) -> bool:
        return bool(self.changed or self.removed)


class Survey(NamedTuple):
    """How a tree differs from its index."""

    changed: dict[str, Stamp]  # new files too
    touched: dict[str, Stamp]  # the same text with other times
    removed: list[str]
    known: dict[str, Known]  # the earlier rows of changed and removed files
    skipped: list[LeftOut] | None  # what the listing left out, if that has changed
    interest: Interest
    extensions: dict[str, str]  # that the configuration maps to languages
    texts: Texts
    # For a folder that has only the changed files: puts further ones there, to be read.
    write_out: Callable[[list[str]], object] | None = None

    @property
    def is_stale(self) -> bool:
        """Is the graph out of date?"""
        return bool(self.changed or self.removed or self.skipped is not None)

    def as_meta(self) -> dict[str, str]:
        """What the index keeps for the next survey."""
        return {
            "extensions": " ".join(sorted(self.interest.extensions)),
            "manifests": self.interest.manifests,
            "configuration": repr(self.extensions),
        }


def extension_of(name: str) -> str:
    dot = name.rfind(".")
    return name[dot:].lower() if dot > name.rfind("/") + 1 else ""


def source_extension(path: str, configured: Container[str]) -> str:
    """The extension by which a language may claim a file. None claims `notes.txt`."""
    extension = extension_of(path)
    return "(text)" if is_plain_text(path) and extension not in configured else extension


def survey(root: str, out: str, db: Index | None, *, use_gitignore: bool) -> Survey:
    interest = _interest(db)
    extensions, problem = _configuration(root)
    suffixes = interest.extensions | extensions.keys() | {""}
    is_manifest = re.compile(interest.manifests).fullmatch

    def is_wanted(path: str) -> bool:
        is_source = source_extension(path, extensions) in suffixes
        return is_source or is_manifest(path.rpartition("/")[2]) is not None

    def is_followed(name: str) -> bool:
        return may_be_text(name) or is_wanted(name)

    hidden = own_paths(root, out)
    listing = list_files(root, hidden, use_gitignore=use_gitignore, wanted=is_followed)
    left_out = {each.path: each.reason for each in listing.skipped}
    left_out |= {CONFIG: problem} if problem else {}
    stamps = {} if db is None else files.stamps(db)
    if db is not None and meta(db, "configuration") != repr(extensions):
        stamps = dict.fromkeys(stamps, _OUTDATED)

    foreign = unread.EXTENSIONS - suffixes
    prefix, now = os.path.join(root, ""), time.time_ns()
    differing: dict[str, Stamp] = {}
    before: dict[str, Stamp] = {}
    text_stamps: dict[str, Stamp] = {}
    for path in listing.paths:
        earlier, extension = stamps.get(path), extension_of(path)
        if extension in foreign:  # HTML too, of which only script tags are read
            left_out[path] = unread.UNREAD
        is_read = earlier not in (None, _OUTDATED) or is_wanted(path)
        if extension in BINARY and not is_read:
            continue
        try:
            status = os.lstat(prefix + path)
            stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns
        except FileNotFoundError:
            continue
        except OSError:
            stamp = 0, 0, 1  # reading it will say why
        if extension not in BINARY:
            text_stamps[path] = stamp
        if not is_read:
            continue
        stamps.pop(path, None)
        if stamp != earlier:
            differing[path] = _trusted(stamp, now)
            if earlier is not None:
                before[path] = earlier

    known = {} if db is None else {path: files.known(db, path) for path in (*before, *stamps)}
    same = {
        p for p in before if before[p][0] == differing[p][0] and is_unchanged(root, p, known[p])
    }
    same |= {p for p in before if _is_no_script(root, p, known[p])}
    skipped = sorted(left_out.items())
    return Survey(
        changed={path: stamp for path, stamp in differing.items() if path not in same},
        touched={path: differing[path] for path in same if differing[path] != before[path]},
        removed=sorted(stamps),
        known=known,
        skipped=None if db is not None and files.left_out(db) == skipped else skipped,
        interest=interest,
        extensions=extensions,
        texts=_compare_texts(root, db, text_stamps, now),
    )


def may_be_text(path: str) -> bool:
    return extension_of(path) not in BINARY


def _compare_texts(root: str, db: Index | None, stamps: dict[str, Stamp], now: int) -> Texts:
    stored = {} if db is None else texts.stamps(db)
    found = Texts({}, {}, [])
    for path, stamp in stamps.items():
        if stamp == (earlier := stored.pop(path, None)):
            continue
        trusted = _trusted(stamp, now)
        if not (db and earlier and earlier[0] == stamp[0] and _is_same_text(root, db, path)):
            found.changed[path] = trusted
        elif trusted != earlier:
            found.touched[path] = trusted
    return found._replace(removed=sorted(stored))


def _is_same_text(root: str, db: Index, path: str) -> bool:
    blob, problem = texts.known(db, path)
    try:
        return blob == blob_id(read_bytes(root, path))
    except Unreadable as error:
        return not blob and problem == why_unsearched(root, path, error)


def why_unsearched(root: str, path: str, error: Unreadable) -> str | None:
    """What an answer says of a file that gave no words. None if it has no text to miss."""
    is_binary = error.reason == BINARY_DATA
    if isinstance(error, TooLarge):
        head = read_head(root, path)
        is_binary = b"\0" in head and not head.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    # What is named like text may be text that is damaged.
    is_missed = named_type(path) is not None if is_binary else not isinstance(error, NotAFile)
    return error.reason if is_missed else None


def _trusted(stamp: Stamp, now: int) -> Stamp:
    """The stamp to store. A ctime of 0 has the next survey compare the text as well.

    A file that was written just now may be written again within one tick of the disk's clock, as
    in git's "racily clean" files.
    """
    size, mtime, ctime = stamp
    tick = _SECOND // 20 if mtime % _SECOND else 2 * _SECOND
    is_fresh = any(now - tick <= moment <= now + 60 * _SECOND for moment in (mtime, ctime))
    limit = (1 << 63) - 1
    return size, max(-limit, min(mtime, limit)), 0 if is_fresh else ctime


def _is_no_script(root: str, path: str, known: Known) -> bool:
    """A file with no extension is only followed in case it gains a shebang."""
    was_plain = not extension_of(path) and known.digest is None and known.problem is None
    return was_plain and not read_head(root, path).startswith(b"#!")


def is_unchanged(root: str, path: str, known: Known) -> bool:
    """Has the file the text that was indexed? A digest is of the decoded text, not the bytes."""
    try:
        if known.digest is None:
            read_source(root, path)  # a file that was refused may be refused for the same reason
        return known.digest == text_digest(read_manifest(root, path, MAX_SCANNED).encode())
    except Unreadable as error:
        return known.problem == error.reason


def _interest(db: Index | None) -> Interest:
    if db is not None:
        return Interest(frozenset(meta(db, "extensions").split()), meta(db, "manifests"))
    from graphify.languages.registry import by_extension, manifest_pattern

    return Interest(frozenset(by_extension()), manifest_pattern())


def _configuration(root: str) -> tuple[dict[str, str], str | None]:
    config = load_config(root)
    if not config.extensions:
        return {}, config.problem
    from graphify.languages.registry import languages

    known = {k: name for k, name in sorted(config.extensions.items()) if name in languages()}
    unknown = sorted(set(config.extensions.values()) - set(known.values()))
    problems = [config.problem, *(f"unknown language {name!r}" for name in unknown)]
    return known, "; ".join(filter(None, problems)) or None
