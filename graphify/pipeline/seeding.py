"""Start an index from another one of the same project, so that only what differs is read."""

import contextlib
from collections.abc import Iterator

from graphify.pipeline.fingerprint import engine_fingerprint
from graphify.pipeline.progress import Stages
from graphify.pipeline.survey import Survey, survey
from graphify.store import location
from graphify.store.database import Index, private_copy, reading, transaction
from graphify.store.errors import translating_errors


@contextlib.contextmanager
def open_seed(root: str, out: str) -> Iterator[Index | None]:
    """The project's own index or another work tree's, if this version built it where it lies."""
    own = [out] if location.root_of(out) == root else []
    for folder in (*own, *location.sibling_outs(root)):
        with contextlib.ExitStack() as stack:
            try:
                db = stack.enter_context(reading(folder))
            except location.UnusableIndex:
                continue
            is_current = location.meta(db, "engine") == engine_fingerprint()
            if is_current and location.was_built_here(db, folder):
                yield db
                return
    yield None


def copy_seed(root: str, out: str, *, in_memory: bool = False) -> Index:
    """A private copy of a seed or, if there is none, an empty index."""
    with open_seed(root, out) as seed:
        return private_copy(seed, in_memory=in_memory)


def is_empty(db: Index) -> bool:
    return not location.meta(db, "engine")


def survey_disk(db: Index, root: str, out: str) -> Survey:
    use_gitignore = location.meta(db, "gitignore") != "no"
    return survey(root, out, None if is_empty(db) else db, use_gitignore=use_gitignore)


def update_copy(db: Index, folder: str, found: Survey, stages: Stages) -> None:
    from graphify.pipeline.update import Update
    from graphify.pipeline.words import update_words
    from graphify.workers import default_jobs

    with transaction(db):
        if found.texts.is_stale:
            update_words(db, folder, found.texts, None, stages)
        if found.is_stale:
            Update(db, folder, found, default_jobs(), stages, is_first=is_empty(db)).run()
        location.save_meta(db, found.as_meta() | {"engine": engine_fingerprint()})


def analyse_copy(db: Index) -> None:
    from graphify.analyse.summary import analyse
    from graphify.store.analysis import save_analysis
    from graphify.store.snapshot import load_snapshot

    with transaction(db):
        save_analysis(db, analyse(load_snapshot(db)))


def index_in_memory(root: str, out: str) -> Index:
    """An up-to-date index, for a checkout or a sandbox in which nothing can be written."""
    with translating_errors():
        db = copy_seed(root, out, in_memory=True)
        was_empty = is_empty(db)
        update_copy(db, root, survey_disk(db, root, out), Stages(None))
        if was_empty:
            analyse_copy(db)
    return db
