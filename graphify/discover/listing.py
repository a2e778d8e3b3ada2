"""List a tree's files: those that git would list, less `.graphifyignore`.

Invariant: one walk serves inside and outside git, so the two differ only in who reads
`.gitignore`. It enters no link, and every path that it returns is valid UTF-8.
"""

import os
import re
from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple

from graphify.discover.ignore import IgnoreFile, verdict
from graphify.discover.text import Unreadable, read_manifest
from graphify.model.graph import Skipped
from graphify.system.errors import GraphifyError
from graphify.system.git import ask_git, find_work_tree

# Never source, and not worth a mention.
UNREMARKABLE = frozenset({".git", ".hg", ".svn", ".jj", "__pycache__"})

# An entry that shows a tool to have filled the folder that holds it.
_MARKERS = {
    "pyvenv.cfg": "a virtual environment",
    "conda-meta": "a conda environment",
    "CACHEDIR.TAG": "a cache (it holds CACHEDIR.TAG)",
}


class Listing(NamedTuple):
    paths: list[str]  # sorted; relative, with forward slashes; links and FIFOs too
    skipped: list[Skipped]  # sorted; folders, and files whose names cannot be stored


class _Rules(NamedTuple):
    """What decides about the entries of a folder."""

    listed: Collection[str] | None = None  # git's files and their folders; None: git isn't asked
    gitignores: tuple[IgnoreFile, ...] = ()
    graphifyignores: tuple[IgnoreFile, ...] = ()


_Wanted = Callable[[str], object]  # given a file's name


def list_files(
    root: str, out: str, *, use_gitignore: bool = True, wanted: _Wanted = lambda _: True
) -> Listing:
    """A folder in which git knows of no `wanted` file is not entered."""
    walk = _Walk(os.path.realpath(root), os.path.realpath(out), use_gitignore, wanted)
    while walk.pending:
        walk.visit(*walk.pending.pop())
    return Listing(sorted(walk.paths), sorted(walk.skipped, key=lambda skip: skip.path))


class _Walk:
    def __init__(self, root: str, out: str, use_gitignore: bool, wanted: _Wanted) -> None:
        self.root = root
        self.out = out
        self.use_gitignore = use_gitignore
        self.wanted = wanted
        self.paths: list[str] = []
        self.skipped: list[Skipped] = []
        listed = _listed_from_above(root, wanted) if use_gitignore else None
        self.pending = [("", root, _Rules(listed))]

    def visit(self, folder: str, location: str, rules: _Rules) -> None:
        try:
            with os.scandir(location) as scan:
                entries = {entry.name: entry for entry in scan}
        except OSError as error:
            if not folder:
                raise GraphifyError(f"{location}: {error.strerror}") from None
            if not isinstance(error, FileNotFoundError):
                self._skip(folder, f"cannot be read: {error.strerror}")
            return
        reason = folder and self._reason_to_skip(folder, location, entries, rules)
        if reason:
            if not self._ignores_itself(folder, entries):
                self._skip(folder, reason)
            return
        self._take(folder, entries, self._rules_within(folder, location, entries, rules))

    def _take(self, folder: str, entries: dict[str, os.DirEntry[str]], rules: _Rules) -> None:
        listed, gitignores, graphifyignores = rules
        for name, entry in entries.items():
            path = folder + name
            is_folder = entry.is_dir(follow_symlinks=False)
            is_plain = not is_folder and entry.is_file(follow_symlinks=False)
            # Git never lists a FIFO or a device. They stay, to be refused with a reason.
            unlisted = listed is not None and path not in listed
            if unlisted and (is_plain or is_folder or entry.is_symlink()):
                continue
            if name in UNREMARKABLE or (gitignores and verdict(gitignores, path, name, is_folder)):
                continue
            if graphifyignores and verdict(graphifyignores, path, name, is_folder):
                continue
            if not name.isascii() and _storable(name) != name:
                self._skip(path + "/" * is_folder, "its name is not valid UTF-8")
            elif is_plain:
                self.paths.append(path)
            elif entry.path == self.out:
                continue
            elif is_folder and not _is_junction(entry):
                self.pending.append((path + "/", entry.path, rules))
            elif os.path.isdir(entry.path):
                self._skip(path + "/", "a link to a folder, which is never followed")
            else:
                self.paths.append(path)

    def _rules_within(
        self, folder: str, location: str, names: Collection[str], rules: _Rules
    ) -> _Rules:
        if self.use_gitignore:
            if ".git" in names:
                rules = self._rules_of_repository(folder, location, rules)
            if ".gitignore" in names and rules.listed is None:
                found = self._ignore_file(folder, ".gitignore")
                rules = rules._replace(gitignores=found + rules.gitignores)
        if ".graphifyignore" in names:
            found = self._ignore_file(folder, ".graphifyignore")
            rules = rules._replace(graphifyignores=found + rules.graphifyignores)
        return rules

    def _rules_of_repository(self, folder: str, location: str, outer: _Rules) -> _Rules:
        """A repository answers for itself, whatever holds it."""
        listed = _listed_by_git(location, location, folder, self.wanted)
        return _Rules(listed, (), outer.graphifyignores)

    def _ignore_file(self, folder: str, name: str) -> tuple[IgnoreFile, ...]:
        try:
            return (IgnoreFile(folder, read_manifest(self.root, folder + name)),)
        except Unreadable as error:
            self._skip(folder + name, f"its rules were not applied: {error.reason}")
            return ()

    def _ignores_itself(self, folder: str, names: Collection[str]) -> bool:
        """Tools put `*` in their folder's own .gitignore. Git then never mentions the folder."""
        if not self.use_gitignore or ".gitignore" not in names:
            return False
        try:
            return "*" in read_manifest(self.root, folder + ".gitignore").split("\n")
        except Unreadable:
            return False

    def _reason_to_skip(
        self, folder: str, location: str, names: Collection[str], rules: _Rules
    ) -> str | None:
        name = os.path.basename(location)
        reason = evidence_of_tools(name, names)
        if reason is None and ".git" in names and self._repeats_a_work_tree(location):
            reason = "another work tree of the same repository"
        if reason and verdict(rules.graphifyignores, folder[:-1], name, True) is False:
            return None  # asked for, with a `!`
        return reason

    def _repeats_a_work_tree(self, location: str) -> bool:
        repository = _repository_of_linked_tree(location)
        if repository is None:
            return False
        outer = find_work_tree(os.path.dirname(location))
        if outer is not None and repository == _repository_of_linked_tree(outer):
            return True
        main_tree, name = os.path.split(repository)
        is_inside = (main_tree + os.sep).startswith(os.path.join(self.root, ""))
        return name == ".git" and (main_tree == outer or is_inside)

    def _skip(self, path: str, reason: str) -> None:
        self.skipped.append(Skipped(_storable(path), reason))


def evidence_of_tools(name: str, names: Collection[str]) -> str | None:
    """What a folder is, if its name and entries show that a tool filled it."""
    if name == "node_modules":
        return "installed packages"
    if name == "site-packages" and any(entry.endswith(".dist-info") for entry in names):
        return "installed packages"
    if "CMakeCache.txt" in names and "CMakeLists.txt" not in names:
        return "a CMake build tree"
    for marker, reason in _MARKERS.items():
        if marker in names:
            return reason
    return None


def _repository_of_linked_tree(top: str) -> str | None:
    """The git folder that a work tree made by `git worktree add` shares with the others."""
    try:
        pointer = read_manifest(top, ".git").removeprefix("gitdir:").strip()
    except Unreadable:
        return None
    trees = os.path.dirname(os.path.realpath(os.path.join(top, pointer)))
    return os.path.dirname(trees) if os.path.basename(trees) == "worktrees" else None


def _listed_from_above(root: str, wanted: _Wanted) -> Collection[str] | None:
    """What a repository around the root lists in it. One that ignores the root has no say."""
    top = find_work_tree(root)
    if top is None or top == root:
        return None
    if ask_git(top, "--work-tree=.", "check-ignore", "-q", "--no-index", _below(top, root)):
        return None
    return _listed_by_git(top, root, "", wanted) or None


def _below(top: str, folder: str) -> str:
    return "./" + os.path.relpath(folder, top).replace(os.sep, "/")


def _listed_by_git(top: str, location: str, prefix: str, wanted: _Wanted) -> set[str] | None:
    """Git's files below a folder of a work tree, and the folders that lead to them."""
    reply = ask_git(
        location,
        # Names as the disk spells them, since the walk meets them there.
        *("-c", "core.ignorecase=false", "-c", "core.precomposeunicode=false"),
        f"--work-tree={top}",
        *("ls-files", "-z", "--stage", "--others", "--exclude-standard"),
    )
    if reply is None:
        return None
    # A tracked file comes after its mode. That of a submodule or a link starts with 16 or 12.
    entries = "\0" + reply.output
    doorways = re.findall("\x001[26]0000 [0-9a-f]+ .\t([^\0]*)", entries)
    paths = re.sub("\0[0-7]{6} [0-9a-f]{40,64} [0-3]\t", "\0", entries).split("\0")[1:-1]
    for unreadable in re.findall(r"could not open directory '(.*)/'", reply.warnings):
        paths.append(_below(location, os.path.join(top, unreadable))[2:] + "/")
    listed = {prefix + path for path in paths} if prefix else set(paths)
    is_wanted = cache(wanted)
    folders = {path for path in listed if is_wanted(path.rpartition("/")[2])}
    folders.update(prefix + path for path in doorways)
    while folders := {path.rpartition("/")[0] for path in folders} - listed - {""}:
        listed |= folders
    return listed


def _is_junction(entry: os.DirEntry[str]) -> bool:
    """Windows's other kind of link to a folder, which passes for a folder."""
    return os.name == "nt" and os.path.realpath(entry.path) != entry.path


def _storable(path: str) -> str:
    if path.encode(errors="replace").decode() == path:
        return path
    return os.fsencode(path).decode("ascii", "backslashreplace")
