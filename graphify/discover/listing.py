"""List a tree's files: those that git would list, less `.graphifyignore`.

Invariant: one walk serves inside and outside git, so the two differ only in who reads
`.gitignore`. It enters no link, and every path that it returns is valid UTF-8.
"""

import os
from collections.abc import Collection
from typing import NamedTuple

from graphify.discover.git_files import (
    GitFiles,
    Refused,
    Wanted,
    ignores_case,
    is_ignored,
    outer_rules,
    outermost_absent,
)
from graphify.discover.ignore import IgnoreFile, verdict
from graphify.discover.text import Unreadable, read_manifest
from graphify.discover.unread import NOT_UTF8
from graphify.model.graph import SPARSE, Skipped
from graphify.system.errors import GraphifyError
from graphify.system.paths import is_within
from graphify.system.work_trees import find_work_tree, other_work_trees

# Never source, and not worth a mention.
UNREMARKABLE = frozenset({".git", ".hg", ".svn", ".jj", "__pycache__", ".ipynb_checkpoints"})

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

    listed: GitFiles | None = None  # None: git isn't asked
    gitignores: tuple[IgnoreFile, ...] = ()
    graphifyignores: tuple[IgnoreFile, ...] = ()
    ignore_case: bool = False


def list_files(
    root: str,
    hidden: Collection[str] = (),
    *,
    use_gitignore: bool = True,
    wanted: Wanted = lambda _: True,
) -> Listing:
    """`hidden` paths are passed over, and so is a folder in which git knows of no `wanted` file."""
    walk = _Walk(os.path.realpath(root), hidden, use_gitignore, wanted)
    while walk.pending:
        walk.visit(*walk.pending.pop())
    return Listing(sorted(walk.paths), sorted(walk.skipped, key=lambda skip: skip.path))


class _Walk:
    def __init__(
        self, root: str, hidden: Collection[str], use_gitignore: bool, wanted: Wanted
    ) -> None:
        self.root = root
        self.hidden = hidden
        self.use_gitignore = use_gitignore
        self.wanted = wanted
        self.paths: list[str] = []
        self.skipped: list[Skipped] = []
        rules = _Rules()
        top = find_work_tree(root) if use_gitignore else None
        # A repository around the root has no say if it ignores the root, or all that is in it.
        if top is not None and top != root and not is_ignored(top, root):
            rules = self._rules_of_repository(top, "", root)
        self.pending = [("", root, _Rules() if rules.listed and not rules.listed.paths else rules)]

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
        listed, gitignores, graphifyignores, _ = rules
        for name, entry in entries.items():
            path = folder + name
            is_folder = entry.is_dir(follow_symlinks=False)
            is_plain = not is_folder and entry.is_file(follow_symlinks=False)
            if name in UNREMARKABLE or path in self.hidden:
                continue
            if listed and path not in listed.paths and not listed.has_in_another_case(path):
                # Git never lists a FIFO or a device. They stay, to be refused with a reason.
                if is_plain or is_folder or entry.is_symlink():
                    continue
            if gitignores and verdict(gitignores, path, name, is_folder):
                continue
            if graphifyignores and verdict(graphifyignores, path, name, is_folder):
                continue
            if not name.isascii() and _storable(name) != name:
                self._skip(path + "/" * is_folder, NOT_UTF8)
            elif is_plain:
                self.paths.append(path)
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
                own = self._rules_of_repository(location, folder, location)
                rules = own._replace(graphifyignores=rules.graphifyignores)
            if ".gitignore" in names and rules.listed is None:
                found = self._ignore_file(folder, ".gitignore", rules.ignore_case)
                rules = rules._replace(gitignores=found + rules.gitignores)
        if ".graphifyignore" in names:
            found = self._ignore_file(folder, ".graphifyignore")
            rules = rules._replace(graphifyignores=found + rules.graphifyignores)
        return rules

    def _rules_of_repository(self, top: str, folder: str, location: str) -> _Rules:
        """A repository answers for itself, whatever holds it."""
        try:
            listed = GitFiles(top, location, folder, self.wanted)
        except Refused as refusal:
            reason = (
                f"git would not list its files, so only its ignore rules were applied: {refusal}"
            )
            self._skip(folder + ".git/", reason)
            fold = ignores_case(top)
            return _Rules(None, outer_rules(top, location, folder, fold), (), fold)
        sparse = (path for path in listed.sparse if self.wanted(path.rpartition("/")[2]))
        for path in outermost_absent(self.root, sparse):
            self._skip(path, SPARSE)
        return _Rules(listed)

    def _ignore_file(
        self, folder: str, name: str, ignore_case: bool = False
    ) -> tuple[IgnoreFile, ...]:
        try:
            text = read_manifest(self.root, folder + name)
            return (IgnoreFile(folder, text, ignore_case=ignore_case),)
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
        if os.path.isdir(os.path.join(location, ".git")):
            return False  # the main one
        others = other_work_trees(location)
        if find_work_tree(os.path.dirname(location)) in others:
            return True
        mains = (each for each in others if os.path.isdir(os.path.join(each, ".git")))
        return any(is_within(main, self.root) for main in mains)

    def _skip(self, path: str, reason: str) -> None:
        self.skipped.append(Skipped(_storable(path), _storable(reason)))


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


def _is_junction(entry: os.DirEntry[str]) -> bool:
    """Windows's other kind of link to a folder, which passes for a folder."""
    return os.name == "nt" and os.path.realpath(entry.path) != entry.path


def _storable(path: str) -> str:
    if path.encode(errors="replace").decode() == path:
        return path
    return os.fsencode(path).decode("ascii", "backslashreplace")
