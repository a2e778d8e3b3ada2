"""The graph of another tree: a private copy of the index, updated with the files that differ.

Invariant: its graph equals a fresh build's of that tree. The project's index and working tree are
only read.
"""

import contextlib
import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from functools import cached_property
from types import TracebackType

from graphify.discover import unread
from graphify.discover.config import CONFIG
from graphify.discover.listing import list_files
from graphify.discover.text import Unreadable, read_manifest, text_digest
from graphify.past.listing import IGNORE, listed
from graphify.past.repository import Blob, Repository, Tree, contents, write_file
from graphify.pipeline import seeding
from graphify.pipeline.progress import Progress, Stages
from graphify.pipeline.survey import (
    Survey,
    Texts,
    extension_of,
    is_unchanged,
    may_be_text,
    source_extension,
    survey,
)
from graphify.pipeline.words import update_words
from graphify.store import database, files, location, texts
from graphify.store.errors import DatabaseError, translating_errors
from graphify.store.files import Known
from graphify.store.folder import own_paths
from graphify.system.errors import GraphifyError

_NO_STAMP = 0, 0, 0


class Workshop:
    """A project, its repository, and replicas of its index, which last as long as this is open."""

    def __init__(self, root: str, out: str, progress: Progress | None = None) -> None:
        self.root, self.out, self.progress = os.path.realpath(root), out, progress
        self.repository = Repository(self.root)
        self._stack = contextlib.ExitStack()

    def __enter__(self) -> "Workshop":
        self._stack.enter_context(self._explaining_failures())
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self._stack.__exit__(kind, error, trace)

    def replica(self) -> "Replica":
        """A copy of the project's index or, if none can be trusted, an empty one."""
        return self._stack.enter_context(contextlib.closing(Replica(self)))

    def working_tree(self) -> Tree | None:
        """For a sparse checkout, the files on disk and those left out. Otherwise None."""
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

    @contextlib.contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            with translating_errors():
                yield
        except OSError as error:
            raise GraphifyError(f"{error.filename or self.root}: {error.strerror}") from error
        except DatabaseError as error:
            advice = "if it is damaged, `graphify build --force` replaces it"
            raise GraphifyError(f"a copy of the index in {self.out}: {error}; {advice}") from error


class Replica:
    """A private copy of the index, which can be moved from one tree to another."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self.db = seeding.copy_seed(workshop.root, workshop.out)
        self._scratch = tempfile.TemporaryDirectory(prefix="graphify-")
        self._tree: Tree | None = None  # the files that it holds; None for the working tree's
        self._whole: Tree = {}  # the same, with the ignored files too
        self._unread: Tree = {}  # its source files in languages that are not read
        self._texts: Tree = {}  # all its files that may be text
        self._folder = workshop.root

    def close(self) -> None:
        self.db.close()
        self._scratch.cleanup()

    @property
    def is_empty(self) -> bool:
        return seeding.is_empty(self.db)

    def become(self, other: "Replica") -> None:
        """Make this a copy of another replica."""
        database.copy(other.db, self.db)
        self._tree, self._whole, self._folder = other._tree, other._whole, self._workshop.root
        self._texts = other._texts
        if other._tree is not None:
            self._start_folder()

    def move_to(self, tree: Tree | None) -> None:
        """Make this the graph of a tree from git or, with none, of the working tree."""
        if tree is None:
            self._tree, self._folder = None, self._workshop.root
            found = seeding.survey_disk(self.db, self._folder, self._workshop.out)
        else:
            found = self._survey(tree)._replace(write_out=self.folder_with)
        seeding.update_copy(self.db, self._folder, found, Stages(self._workshop.progress))

    def index_words(self) -> None:
        """Make its mentions those of its tree. Only for a git tree does `move_to` leave that."""
        if self._tree is None:
            return
        held = texts.blobs(self.db)
        changed = {
            p: blob for p, blob in self._texts.items() if not blob.id or held.get(p) != blob.id
        }
        for path, data in contents(changed):
            write_file(self._folder, path, data)
        stamps = {path: (os.path.getsize(self._place(path)), 0, 0) for path in changed}
        found = Texts(stamps, {}, sorted(held.keys() - self._texts.keys()))
        with database.transaction(self.db):
            update_words(self.db, self._folder, found, None, Stages(self._workshop.progress))

    def folder_with(self, paths: Iterable[str]) -> str:
        """A folder in which these files have this graph's text."""
        if self._tree is not None:
            absent = (path for path in paths if not os.path.exists(self._place(path)))
            for path, data in contents({p: self._tree[p] for p in absent if p in self._tree}):
                write_file(self._folder, path, data)
        return self._folder

    def has(self, path: str) -> bool:
        """Is the file there, whether or not it is indexed?"""
        return os.path.isfile(self._place(path)) if self._tree is None else path in self._whole

    def unread_files(self) -> Tree:
        """The source in languages that are not read."""
        if self._tree is not None:
            return self._unread
        paths = files.left_out_for(self.db, unread.UNREAD)
        return {path: Blob("", self._folder, path) for path in paths}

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
        self._texts = {path: blob for path, blob in visible.items() if may_be_text(path)}
        tree = {
            path: blob
            for path, blob in visible.items()
            if source_extension(path, found.extensions) in extensions
            or is_manifest(path.rpartition("/")[2])
        }
        known = files.all_known(self.db)
        is_alike = location.meta(self.db, "configuration") == repr(found.extensions)
        held = self._tree if is_alike and self._tree else {}
        doubtful = {path: blob for path, blob in tree.items() if held.get(path) != blob}
        changed = dict.fromkeys(self._differing(doubtful, known if is_alike else {}), _NO_STAMP)
        self._tree, self._whole = tree, whole
        removed = sorted(known.keys() - tree.keys())
        return found._replace(
            changed=changed, removed=removed, known=known, skipped=[], texts=Texts({}, {}, [])
        )

    def _differing(self, tree: Tree, known: dict[str, Known]) -> Iterator[str]:
        """The paths whose text differs from what was indexed. Those files are written out."""
        for path, data in contents(tree):
            digest = known[path].digest if path in known else None
            if digest == text_digest(data or b"\n"):
                continue
            # With no extension, only a shebang makes it source, perhaps after a byte-order mark.
            is_plain = not extension_of(path) and not data.startswith((b"#!", b"\xef"))
            if is_plain and path in known and digest is None:
                continue
            write_file(self._folder, path, data)
            if path not in known or not is_unchanged(self._folder, path, known[path]):
                yield path

    def _write_settings(self, tree: Tree) -> dict[str, str]:
        """Write out the configuration and the ignore files, and return their texts by path."""
        settings = {p: blob for p, blob in tree.items() if p == CONFIG or p.endswith(IGNORE)}
        texts = dict(self._workshop.local_settings)
        if CONFIG in texts:
            write_file(self._folder, CONFIG, texts[CONFIG].encode())
        for path, data in contents(settings):
            write_file(self._folder, path, data)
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
