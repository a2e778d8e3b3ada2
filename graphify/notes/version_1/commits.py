"""Find the changes that version 1 of fingerprints cannot see, such as to a `#define`, in git.

A note was written between two commits: the one in its `commit` key, and the one that added its
file. If the code at either has the note's version 1 hash, that code is a *witness*: it is what the
note describes. The note is current only if today's code equals a witness by the current hash.

Invariant: with no witness, a note stays current.
"""

import contextlib
import os
import re
import tempfile
from collections.abc import Mapping

from msgspec import Struct

from graphify.model.graph import Symbol
from graphify.notes.cache import Cache
from graphify.notes.code import Code, FileFingerprints
from graphify.notes.folder import file_of
from graphify.notes.record import Record, place_of
from graphify.store.location import NOTES
from graphify.system.errors import GraphifyError
from graphify.system.git import ask_git, feed_git

Noted = Mapping[str, tuple[Record, Symbol]]  # by the note's id, with its symbol of today


class _Evidence(Struct, array_like=True):
    digests: list[str]  # of its witnesses
    is_committed: bool


def outdated(root: str, notes: Noted, version: bytes, code: Code, cache: Cache) -> set[str]:
    """Which of these notes, all current by the old hash, are stale by the new one.

    `version` changes whenever any note does.
    """
    head = ask_git(root, "rev-parse", "--verify", "--quiet", "HEAD")
    if head is None:
        return set()
    version += head.output.encode()
    known = cache.get("witnesses", version, dict[str, _Evidence]) or {}
    if missing := {id: each for id, each in notes.items() if id not in known}:
        with contextlib.suppress(GraphifyError, OSError):  # a partial clone may lack old files
            known |= _evidence(root, missing, _last_commits(root, version, cache), code, cache)
            cache.put("witnesses", version, known)
    code.load(symbol.path for id, (_, symbol) in notes.items() if id in known and known[id].digests)
    found = set()
    for id, (_, symbol) in notes.items():
        if id in known and known[id].digests:
            now = code.at(place_of(symbol))
            if now and now.digest not in known[id].digests:
                if known[id].is_committed or _is_newer(code.location(symbol.path), root, id):
                    found.add(id)
    return found


def _is_newer(source: str, root: str, id: str) -> bool:
    """Was the source edited after the note? An uncommitted note describes any earlier edit."""
    try:
        return os.stat(source).st_mtime_ns > os.stat(os.path.join(root, file_of(id))).st_mtime_ns
    except OSError:
        return False


def _last_commits(root: str, version: bytes, cache: Cache) -> dict[str, str]:
    """By a note's file, the last commit that changed it."""
    found = cache.get("commits of notes", version, dict[str, str])
    if found is None:
        commits = feed_git(root, b"", "rev-list", "--no-merges", "HEAD", "--", NOTES) or b""
        options = "--stdin", "--root", "-r", "-z", "--name-only", "--relative"
        fields = os.fsdecode(feed_git(root, commits, "diff-tree", *options, "--", NOTES) or b"")
        found, commit = {}, ""
        for field in fields.split("\0"):
            if not field.startswith(f"{NOTES}/"):
                commit = field
            elif field.isprintable():
                found.setdefault(field, commit)
        cache.put("commits of notes", version, found)
    return found


def _evidence(
    root: str, notes: Noted, holders: dict[str, str], code: Code, cache: Cache
) -> dict[str, _Evidence]:
    committed = _files(root, {(holders.get(file_of(id), ""), file_of(id)) for id in notes})
    found, versions = {}, {}
    for id, (record, _) in notes.items():
        holder = holders.get(file_of(id), "")
        text = committed.get((holder, file_of(id)), b"")
        is_committed = all(each.encode() in text for each in (record.fingerprint, record.confirmed))
        found[id] = _Evidence([], is_committed)
        # Confirming leaves `commit` as it was.
        commits = ["" if record.confirmed else record.commit, holder if is_committed else ""]
        versions[id] = [(commit, record.path) for commit in commits if commit]
    today = {key: notes[id][1].path for id, keys in versions.items() for key in keys}
    prints = _fingerprints(root, today, code, cache)
    for id, (record, symbol) in notes.items():
        for old, new in (prints[key] for key in versions[id] if key in prints):
            then, same = (
                old.get(record.symbol),
                new.get(record.symbol, new.get(symbol.qualified_name)),
            )
            if then and same and then.digest == record.fingerprint:
                found[id].digests.append(same.digest)
    return found


def _fingerprints(
    root: str, today: dict[tuple[str, str], str], code: Code, cache: Cache
) -> dict[tuple[str, str], tuple[FileFingerprints, FileFingerprints]]:
    """By commit and path, a file's old and new fingerprints. `today` has its present path."""
    cached = {
        key: cache.get(f"code {key}", b"", tuple[FileFingerprints, FileFingerprints])
        for key in today
    }
    found = {key: each for key, each in cached.items() if each is not None}
    if texts := _files(root, today.keys() - found.keys()):
        with tempfile.TemporaryDirectory(prefix="graphify-") as folder:
            parsed = code.of_texts(folder, [(key[1], today[key], texts[key]) for key in texts])
        for key, each in zip(texts, parsed, strict=True):
            found[key] = each
            cache.put(f"code {key}", b"", each)
    return found


def _files(root: str, wanted: set[tuple[str, str]]) -> dict[tuple[str, str], bytes]:
    """The bytes of each file that git has, by commit and path. A note may give any of either."""
    from graphify.past.repository import Blob, contents

    keys = [
        (commit, path)
        for commit, path in sorted(wanted)
        if re.fullmatch("[0-9a-f]{40,64}", commit) and path.isprintable() and ".." not in path
    ]
    given = "".join(f"{commit}:./{path}\n" for commit, path in keys).encode()
    lines = (feed_git(root, given, "cat-file", "--batch-check") or b"").splitlines() if keys else []
    blobs = {
        str(at): Blob(found[1].decode(), root)
        for at, line in enumerate(lines)
        if (found := re.fullmatch(rb"([0-9a-f]+) blob \d+", line))
    }
    return {keys[int(at)]: data for at, data in contents(blobs)}
