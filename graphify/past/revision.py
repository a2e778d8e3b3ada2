"""A whole index as of one commit, communities and all, to ask questions of."""

import contextlib
import os
import shutil
import tempfile
import weakref
from collections.abc import Iterable

from graphify.past.cache import Cache
from graphify.past.replica import Workshop
from graphify.past.repository import Repository, contents, write_file
from graphify.pipeline.progress import Progress
from graphify.store import database, location

_KEPT = 3  # indexes


class Revision:
    """Its temporary folder, `out`, lasts as long as it does."""

    def __init__(self, root: str, out: str, revision: str, progress: Progress | None) -> None:
        with Workshop(root, out, progress) as workshop:
            self._repository: Repository = workshop.repository
            self.commit = self._repository.commit(revision)
            self.out = tempfile.mkdtemp(prefix="graphify-")
            weakref.finalize(self, shutil.rmtree, self.out, ignore_errors=True)
            cache, path = Cache(workshop, ".db", _KEPT), os.path.join(self.out, location.INDEX)
            if (data := cache.get(self.commit)) is not None:
                write_file(self.out, location.INDEX, data)
                with contextlib.suppress(location.UnusableIndex):
                    location.open_index(self.out).close()
                    return
                os.unlink(path)
            self._make(workshop, path)
            with open(path, "rb") as made:
                cache.put(self.commit, made.read())

    def _make(self, workshop: Workshop, path: str) -> None:
        replica = workshop.replica()
        replica.move_to(self._repository.tree(self.commit))
        replica.index_words()
        replica.analyse()
        location.save_meta(replica.db, {"root": "."})
        database.save_as(replica.db, path)

    def folder_with(self, paths: Iterable[str]) -> str:
        """A folder in which these files have the commit's text."""
        tree, folder = self._repository.tree(self.commit), tempfile.mkdtemp(dir=self.out)
        for path, data in contents({path: tree[path] for path in paths}):
            write_file(folder, path, data)
        return folder
