"""Start an index from another one of the same project, so that only what differs is read."""

import contextlib
import sqlite3
from collections.abc import Iterator

from graphify.pipeline.fingerprint import engine_fingerprint
from graphify.pipeline.progress import Stages
from graphify.pipeline.survey import Survey, survey
from graphify.store import location
from graphify.store.database import create_tables


@contextlib.contextmanager
def open_seed(root: str, out: str) -> Iterator[sqlite3.Connection | None]:
    """The project's own index or another work tree's, if this version built it where it lies."""
    own = [out] if location.root_of(out) == root else []
    for folder in (*own, *location.sibling_outs(root)):
        try:
            db = location.open_index(folder)
        except location.UnusableIndex:
            continue
        with contextlib.closing(db):
            is_current = location.meta(db, "engine") == engine_fingerprint()
            if is_current and location.was_built_here(db, folder):
                yield db
                return
    yield None


def copy_seed(root: str, out: str, db: sqlite3.Connection) -> None:
    """Fill a new private database with a seed or, if there is none, with empty tables."""
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA cache_size = -64000")
    with open_seed(root, out) as seed:
        if seed is None:
            create_tables(db)
        else:
            seed.backup(db)


def is_empty(db: sqlite3.Connection) -> bool:
    return not location.meta(db, "engine")


def survey_disk(db: sqlite3.Connection, root: str, out: str) -> Survey:
    use_gitignore = location.meta(db, "gitignore") != "no"
    return survey(root, out, None if is_empty(db) else db, use_gitignore=use_gitignore)


def update_copy(db: sqlite3.Connection, folder: str, found: Survey, stages: Stages) -> None:
    from graphify.pipeline.update import Update
    from graphify.workers import default_jobs

    db.execute("BEGIN")
    if found.is_stale:
        Update(db, folder, found, default_jobs(), stages, is_first=is_empty(db)).run()
    settings = found.interest.as_meta()
    settings |= {"engine": engine_fingerprint(), "configuration": repr(found.extensions)}
    db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", settings.items())
    db.execute("COMMIT")


def analyse_copy(db: sqlite3.Connection) -> None:
    from graphify.analyse.summary import analyse
    from graphify.store.analysis import save_analysis
    from graphify.store.snapshot import load_snapshot

    db.execute("BEGIN")
    save_analysis(db, analyse(load_snapshot(db)))
    db.execute("COMMIT")


def index_in_memory(root: str, out: str) -> sqlite3.Connection:
    """An up-to-date index, for a checkout or a sandbox in which nothing can be written."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA temp_store = MEMORY")
    copy_seed(root, out, db)
    was_empty = is_empty(db)
    update_copy(db, root, survey_disk(db, root, out), Stages(None))
    if was_empty:
        analyse_copy(db)
    return db
