"""Read commits, trees and files from git's objects.

Invariant: only plumbing commands run, and none of them looks at the working tree's contents, so no
filter, diff driver or signature program starts. A user's revision never reaches git as an option.
"""

import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from graphify.discover.text import MAX_BYTES, MAX_SCANNED, Unreadable, read_text
from graphify.past.checkout import converted_files, is_partial_clone, sparse_files
from graphify.system.errors import GraphifyError
from graphify.system.git import ask_git, complaint, feed_git, has_git
from graphify.system.work_trees import find_work_tree

_SUBMODULE, _LINK = "160000", "120000"
_BATCH_BYTES = 32_000_000
_DEFAULT_BRANCHES = (
    "refs/remotes/origin/HEAD",
    *(f"refs/{at}/{name}" for at in ("remotes/origin", "heads") for name in ("main", "master")),
    "refs/heads/trunk",
)


class Commit(Struct, frozen=True):
    id: str  # "" for what is not committed yet
    date: str  # as 2024-01-31
    subject: str


class Blob(NamedTuple):
    id: str
    repository: str  # a folder of the repository that has it, which may be a submodule
    on_disk: str = ""  # a file in that folder, to be read in its place


Tree = dict[str, Blob]  # by path from the project's root


class Repository:
    """The repository around a project's root, seen from that root."""

    def __init__(self, root: str) -> None:
        self.root = root
        if not has_git():
            raise GraphifyError("git is needed to look at other commits, and is not installed")
        if find_work_tree(root) is None:
            raise GraphifyError(f"{root}: not in a git repository")
        self.is_shallow = self._ask("rev-parse", "--is-shallow-repository").strip() == "true"

    def commit(self, revision: str) -> str:
        if found := self._find(revision):
            return found
        if not self._find("HEAD"):
            raise GraphifyError(f"{self.root}: the repository has no commits yet")
        raise GraphifyError(f"no commit is called {revision!r}{self._if_shallow()}")

    def merge_base(self, one: str, other: str) -> str:
        reply = ask_git(self.root, "merge-base", self.commit(one), self.commit(other))
        if reply is None:
            raise GraphifyError(f"{one} and {other} have no commit in common{self._if_shallow()}")
        return reply.output.strip()

    def default_branch(self) -> str:
        """HEAD itself, if no branch has a usual name."""
        found = next(filter(self._find, _DEFAULT_BRANCHES), "HEAD")
        return found.removeprefix("refs/")

    def log(self, count: int) -> list[Commit]:
        """The latest commits that touch the project, along first parents, newest first."""
        options = "--first-parent", f"--max-count={count}", "--format=%cs %s", "--encoding=UTF-8"
        lines = self._ask("rev-list", *options, self.commit("HEAD"), "--", ".").split("\n")
        return [
            Commit(head.removeprefix("commit "), rest[:10], _as_text(rest[11:]))
            for head, rest in zip(lines[::2], lines[1::2], strict=False)
        ]

    def tree(self, commit: str) -> Tree:
        rows = _rows(self._ask("ls-tree", "-r", "-z", commit))
        return self._files((path, mode, id) for (mode, _, id), path in rows)

    def staged(self) -> Tree:
        """The files in git's index. Of one with a merge conflict, our side."""
        rows = _rows(self._ask("ls-files", "--stage", "-z"))
        return self._files((path, mode, id) for (mode, id, stage), path in rows if stage in "02")

    def _files(self, entries: Iterator[tuple[str, str, str]]) -> Tree:
        tree: Tree = {}
        for path, mode, id in entries:
            if not _is_plain(path) or mode == _LINK:
                continue
            if path in self.left_out:
                continue
            if mode == _SUBMODULE:
                tree |= {f"{path}/{name}": blob for name, blob in self._inner(path, id).items()}
            else:
                tree[path] = Blob(id, self.root, path if self._converted.get(path) == id else "")
        return tree

    def outside_the_checkout(self) -> Tree:
        """What a sparse checkout has left off the disk, as it is staged."""
        if not self._sparse:
            return {}
        return {path: blob for path, blob in self.staged().items() if path in self._sparse}

    @cached_property
    def left_out(self) -> frozenset[str]:
        """Files to omit from every tree, because a sparse, partial clone has not fetched them."""
        return self._sparse if self._sparse and is_partial_clone(self.root) else frozenset()

    @cached_property
    def _sparse(self) -> frozenset[str]:
        return sparse_files(self.root)

    @cached_property
    def _converted(self) -> dict[str, str]:
        return converted_files(self.root)

    def _inner(self, path: str, commit: str) -> Tree:
        """A submodule that is not checked out is empty, as it is on disk."""
        folder = os.path.join(self.root, *path.split("/"))
        if os.path.realpath(folder) != folder or find_work_tree(folder) != folder:
            return {}
        inner = Repository(folder)
        if not inner._find(commit):
            raise GraphifyError(f"{folder}: the submodule lacks commit {commit[:10]}; fetch it")
        return inner.tree(commit)

    def _find(self, revision: str) -> str:
        if not revision or revision.startswith(("-", "^")) or not revision.isprintable():
            return ""
        reply = ask_git(self.root, "rev-parse", "--verify", "--quiet", revision)
        if reply is not None:
            named = f"{reply.output.strip()}^{{commit}}"
            reply = ask_git(self.root, "rev-parse", "--verify", "--quiet", named)
        return reply.output.strip() if reply else ""

    def _ask(self, *arguments: str) -> str:
        reply = ask_git(self.root, *arguments)
        if reply is None:
            cause = complaint(self.root, *arguments)
            raise GraphifyError(f"{self.root}: `git {arguments[0]}` failed: {cause}")
        return reply.output

    def _if_shallow(self) -> str:
        return " in this shallow clone; `git fetch --unshallow` gets the rest" * self.is_shallow


def contents(tree: Mapping[str, Blob]) -> Iterator[tuple[str, bytes]]:
    """Each file's bytes. One that is too large is not read, but replaced by too many zeros."""
    for path, blob in tree.items():
        if blob.on_disk:
            yield path, _from_disk(blob)
    tree = {path: blob for path, blob in tree.items() if not blob.on_disk}
    for repository in {blob.repository for blob in tree.values()}:
        ids = {path: blob.id for path, blob in tree.items() if blob.repository == repository}
        batch: dict[str, str] = {}
        room = _BATCH_BYTES
        for path, size in _sizes(repository, ids):
            if size > MAX_SCANNED:
                yield path, bytes(MAX_BYTES + 1)
                continue
            batch[path], room = ids[path], room - size
            if room < 0:
                yield from _read(repository, batch)
                batch, room = {}, _BATCH_BYTES
        yield from _read(repository, batch)


def write_file(folder: str, path: str, data: bytes) -> None:
    """Write a tree's file below a private temporary folder, where no one else can be reading."""
    place = os.path.join(folder, *path.split("/"))
    os.makedirs(os.path.dirname(place), exist_ok=True)
    with open(place, "wb") as file:
        file.write(data)


def differing(one: Tree, other: Tree) -> set[str]:
    """The paths of files that only one tree has, or whose lines differ."""
    doubtful = [path for path in one.keys() & other.keys() if one[path] != other[path]]
    old, new = (
        {
            (path, hash(tuple(data.splitlines())))
            for path, data in contents({p: tree[p] for p in doubtful})
        }
        for tree in (one, other)
    )
    return (one.keys() ^ other.keys()) | {path for path, _ in old ^ new}


def _from_disk(blob: Blob) -> bytes:
    try:
        return read_text(blob.repository, blob.on_disk).encode()
    except Unreadable:
        return bytes(MAX_BYTES + 1)


def _sizes(repository: str, ids: dict[str, str]) -> Iterator[tuple[str, int]]:
    lines = _cat(repository, "--batch-check", ids).splitlines()
    for path, line in zip(ids, lines, strict=True):
        if not (size := line.split()[-1]).isdigit():
            raise _missing(f"{path}: git does not have this version")
        yield path, int(size)


def _read(repository: str, ids: dict[str, str]) -> Iterator[tuple[str, bytes]]:
    output, position = _cat(repository, "--batch", ids), 0
    for path in ids:
        start = output.index(b"\n", position) + 1
        end = start + int(output[position:start].split()[-1])
        yield path, output[start:end]
        position = end + 1


def _cat(repository: str, option: str, ids: dict[str, str]) -> bytes:
    given = "".join(f"{id}\n" for id in ids.values()).encode()
    output = feed_git(repository, given, "cat-file", "--buffer", option) if ids else b""
    if output is None:
        raise _missing(f"{repository}: git could not read the commit's files")
    return output


def _missing(what: str) -> GraphifyError:
    return GraphifyError(f"{what}; a partial clone needs `git fetch --refetch --no-filter`")


def _rows(output: str) -> Iterator[tuple[list[str], str]]:
    for row in output.split("\0")[:-1]:
        fields, _, path = row.partition("\t")
        yield fields.split(), path


def _is_plain(path: str) -> bool:
    """Can it be written below a folder, and stored? A tree may hold any name at all."""
    if os.name == "nt" and ("\\" in path or ":" in path):
        return False
    return {"", ".", ".."}.isdisjoint(path.split("/")) and _as_text(path) == path


def _as_text(text: str) -> str:
    return text.encode(errors="replace").decode()
