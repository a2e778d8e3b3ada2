"""SQL stays in store/, and SQLite's failures leave it as its own errors."""

import os
from pathlib import Path

import pytest

import graphify
from graphify.store import files
from graphify.store.cache_folder import CacheFolder
from graphify.store.database import reading, updating
from graphify.store.errors import DatabaseError, DiskError
from graphify.store.reader import IndexReader

_RUNS_SQL = {"execute", "executemany", "executescript", "cursor", "backup"}


def test_only_the_store_and_one_module_of_the_hook_run_sql():
    """`lint-imports` cannot see this: a connection can be used without importing sqlite3."""
    package = Path(graphify.__file__).parent
    running = {
        path.relative_to(package).as_posix()
        for path in package.rglob("*.py")
        if any(f".{name}(" in path.read_text("utf-8") for name in _RUNS_SQL)
    }
    assert {path for path in running if not path.startswith("store/")} == {"hook/lookup.py"}


@pytest.fixture
def out(tmp_path):
    (tmp_path / "oven.py").write_text("def heat(): ...\n")
    return graphify.build(tmp_path, jobs=1).out


def test_a_damaged_index_raises_the_stores_error(out):
    with updating(out) as db:
        db.execute("DROP TABLE files")
    with pytest.raises(DatabaseError, match="no such table") as raised, reading(out) as db:
        files.stamps(db)
    assert not isinstance(raised.value, DiskError)


def test_a_full_disk_is_told_from_damage(out):
    with pytest.raises(DiskError), updating(out) as db:
        db.execute("PRAGMA max_page_count = 1")
        files.save_left_out(db, [("x" * 1_000_000, "too long")])
    with reading(out) as db:
        assert files.left_out(db) == []


def test_the_resolver_meets_the_stores_error_at_once(out):
    """It takes any other exception for a fault of its own, in the file that it is resolving."""
    with updating(out) as db:
        db.execute("DROP TABLE facts")
        with pytest.raises(DatabaseError):
            IndexReader(db).facts("oven.py")


def test_an_export_of_a_damaged_index_says_how_to_mend_it(out, tmp_path):
    from graphify.render.vault.export import export

    with updating(out) as db:
        db.execute("DROP TABLE edges")
    with pytest.raises(graphify.GraphifyError, match="no such table: edges; `graphify build"):
        export(out, "wiki", str(tmp_path / "wiki"), [], is_own=True)


def test_a_cache_folder_keeps_the_newest_of_one_suffix(tmp_path):
    folder = CacheFolder(str(tmp_path), "cache", make_out=False)
    for age, name in enumerate(["new.db", "old.db", "older.step"]):
        folder.write(name, b"data")
        os.utime(tmp_path / "cache" / name, (100 - age, 100 - age))
    folder.evict_oldest(".db", 1)
    assert sorted(os.listdir(tmp_path / "cache")) == [".gitignore", "new.db", "older.step"]


def test_a_cache_folder_does_not_make_an_output_folder_unasked(tmp_path):
    folder = CacheFolder(str(tmp_path / "out"), "cache", make_out=False)
    folder.write("name", b"data")
    assert folder.read("name") is None and not os.listdir(tmp_path)
