"""The graph of another tree: a private copy of the index, updated with the files that differ.

Invariant: its graph equals a fresh build's of that tree. The project's index and working tree are
only read.
"""

import contextlib
import os
import re
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from functools import cached_property

from graphify.discover import unread
from graphify.discover.config import CONFIG
from graphify.discover.listing import list_files
from graphify.discover.text import MAX_SCANNED, Unreadable, read_manifest, read_source
from graphify.past.listing import IGNORE, listed
from graphify.past.repository import Blob, Repository, Tree, contents
from graphify.pipeline import seeding
from graphify.pipeline.progress import Progress, Stages
from graphify.pipeline.survey import Known, Survey, extension_of, survey, text_digest
from graphify.store import location
from graphify.store.folder import own_paths
from graphify.system.errors import GraphifyError

_NO_STAMP = 0, 0, 0


class Workshop:
    """A project, and a temporary folder for its replicas, which last as long as this is open."""

    def __init__(self, root: str, out: str, progress: Progress | None = None) -> None:
        self.root, self.out, self.progress = os.path.realpath(root), out, progress
        self.repository = Repository(self.root)
        self._stack = contextlib.ExitStack()

    def __enter__(self) -> "Workshop":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._stack.close()
        if isinstance(error, OSError):
            raise GraphifyError(f"{error.filename or self.root}: {error.strerror}") from error
        if isinstance(error, sqlite3.Error):
            advice = "if it is damaged, `graphify build --force` replaces it"
            raise GraphifyError(f"a copy of the index in {self.out}: {error}; {advice}") from error

    def replica(self) -> "Replica":
        """A copy of the project's index or, if none can be trusted, an empty one."""
        replica = Replica(self)
        self._stack.callback(replica.close)
        seeding.copy_seed(self.root, self.out, replica.db)
        return replica

    def working_tree(self) -> Tree | None:
        """None if the disk has all of it. Files outside a sparse checkout are still part of it."""
        if not (absent := self.repository.outside_the_checkout()):
            return None
        paths = list_files(self.root, own_paths(self.root, self.out)).paths
        return absent | {path: Blob("", self.root, path) for path in paths}

    @cached_property
    def local_settings(self) -> dict[str, str]:
        """Settings that git does not track. A checkout would leave them in place."""
        staged = self.repository.staged()
        folders = {"", *(path[: path.rfind("/") + 1] for path in staged)}
        found = {}
        for path in sorted({CONFIG, *(folder + IGNORE for folder in folders)} - staged.keys()):
            if os.path.lexists(os.path.join(self.root, path)):
                with contextlib.suppress(Unreadable):
                    found[path] = read_manifest(self.root, path)
        return found


class Replica:
    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self.db = sqlite3.connect("", isolation_level=None)  # a file that no one else can see
        self._scratch = tempfile.TemporaryDirectory(prefix="graphify-")
        self._tree: Tree | None = None  # the files that it holds; None for the working tree's
        self._whole: Tree = {}  # with those that are ignored
        self._unread: Tree = {}  # those in other languages
        self._folder = workshop.root

    def close(self) -> None:
        self.db.close()
        self._scratch.cleanup()

    @property
    def is_empty(self) -> bool:
        return seeding.is_empty(self.db)

    def become(self, other: "Replica") -> None:
        other.db.backup(self.db)
        self._tree, self._whole, self._folder = other._tree, other._whole, self._workshop.root
        if other._tree is not None:
            self._start_folder()

    def move_to(self, tree: Tree | None) -> None:
        """Make this the graph of a tree from git or, with none, of the working tree."""
        if tree is None:
            self._tree, self._folder = None, self._workshop.root
            found = seeding.survey_disk(self.db, self._folder, self._workshop.out)
        else:
            found = self._survey(tree)
        seeding.update_copy(self.db, self._folder, found, Stages(self._workshop.progress))

    def folder_with(self, paths: Iterable[str]) -> str:
        """A folder in which these files have this graph's text."""
        if self._tree is not None:
            absent = (path for path in paths if not os.path.exists(self._place(path)))
            for path, data in contents({p: self._tree[p] for p in absent if p in self._tree}):
                self._write(path, data)
        return self._folder

    def has(self, path: str) -> bool:
        """Is the file there, whether or not it is indexed?"""
        return os.path.isfile(self._place(path)) if self._tree is None else path in self._whole

    def unread_files(self) -> Tree:
        """The source in languages that are not read."""
        if self._tree is not None:
            return self._unread
        rows = self.db.execute(
            "SELECT path FROM skipped_folders WHERE problem = ?", (unread.UNREAD,)
        )
        return {path: Blob("", self._folder, path) for (path,) in rows}

    def digests(self) -> dict[str, bytes]:
        """Of each indexed source file."""
        return dict(self.db.execute("SELECT path, digest FROM files WHERE language IS NOT NULL"))

    def analyse(self) -> None:
        seeding.analyse_copy(self.db)

    def _survey(self, whole: Tree) -> Survey:
        """Like a survey of the disk. The files that differ are written out, to be read."""
        self._start_folder()
        ignores = self._write_settings(whole)
        found = survey(self._folder, self._scratch.name, None, use_gitignore=False)
        extensions = found.interest.extensions | found.extensions.keys() | {""}
        is_manifest = re.compile(found.interest.manifests).fullmatch
        hidden = own_paths(self._workshop.root, self._workshop.out)
        visible, foreign = listed(whole, ignores, hidden), unread.EXTENSIONS - extensions
        self._unread = {
            path: blob for path, blob in visible.items() if extension_of(path) in foreign
        }
        tree = {
            path: blob
            for path, blob in visible.items()
            if extension_of(path) in extensions or is_manifest(path.rpartition("/")[2])
        }
        rows = self.db.execute("SELECT path, id, digest, language, problem FROM files")
        known = {path: Known(*row) for path, *row in rows}
        is_alike = location.meta(self.db, "configuration") == repr(found.extensions)
        held = self._tree if is_alike and self._tree else {}
        doubtful = {path: blob for path, blob in tree.items() if held.get(path) != blob}
        changed = dict.fromkeys(self._differing(doubtful, known if is_alike else {}), _NO_STAMP)
        self._tree, self._whole = tree, whole
        removed = sorted(known.keys() - tree.keys())
        return found._replace(changed=changed, removed=removed, known=known, skipped=[])

    def _differing(self, tree: Tree, known: dict[str, Known]) -> Iterator[str]:
        for path, data in contents(tree):
            digest = known[path].digest if path in known else None
            if digest == text_digest(data or b"\n"):
                continue
            is_plain = not extension_of(path) and not data.startswith((b"#!", b"\xef"))
            if is_plain and path in known and digest is None:
                continue
            self._write(path, data)
            if path not in known or not self._reads_as(path, known[path]):
                yield path

    def _reads_as(self, path: str, known: Known) -> bool:
        """A digest is of the text once it is cleaned, and a file that was refused has none."""
        try:
            if known.digest is None:
                read_source(self._folder, path)
            text = read_manifest(self._folder, path, MAX_SCANNED)
            return known.digest == text_digest(text.encode())
        except Unreadable as error:
            return known.problem == error.reason

    def _write_settings(self, tree: Tree) -> dict[str, str]:
        settings = {p: blob for p, blob in tree.items() if p == CONFIG or p.endswith(IGNORE)}
        texts = dict(self._workshop.local_settings)
        if CONFIG in texts:
            self._write(CONFIG, texts[CONFIG].encode())
        for path, data in contents(settings):
            self._write(path, data)
            with contextlib.suppress(Unreadable):
                texts[path] = read_manifest(self._folder, path)
        return texts

    def _start_folder(self) -> None:
        self._scratch.cleanup()
        self._scratch = tempfile.TemporaryDirectory(prefix="graphify-")
        self._folder = os.path.join(self._scratch.name, "tree")
        os.makedirs(self._folder, exist_ok=True)

    def _place(self, path: str) -> str:
        return os.path.join(self._folder, *path.split("/"))

    def _write(self, path: str, data: bytes) -> None:
        os.makedirs(os.path.dirname(self._place(path)), exist_ok=True)
        with open(self._place(path), "wb") as file:
            file.write(data)
