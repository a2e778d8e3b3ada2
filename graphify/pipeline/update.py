"""Bring an index up to date, inside the caller's transaction.

Invariant: the result equals a fresh build's. A changed file is read again, and so is resolved
every file that read something which the change has altered.
"""

import contextlib
import itertools
import os
import sqlite3
from collections.abc import Iterator
from functools import partial

from graphify.languages.registry import languages
from graphify.pipeline.progress import Stages
from graphify.pipeline.reading import FileReader, Reading, scan_file
from graphify.pipeline.resolving import raise_if_debugging, resolve_files
from graphify.pipeline.survey import Stamp, Survey, extension_of
from graphify.resolve import Invalidation
from graphify.store import rows, search, spellings
from graphify.store.analysis import place_new_files
from graphify.store.database import create_indexes
from graphify.store.lookup import folder_of
from graphify.store.reader import IndexReader
from graphify.system.errors import GraphifyError
from graphify.workers import Failure, run_tasks

DEADLINE = 20.0  # CPU seconds to read one file; the largest real ones take about two


class Update:
    def __init__(
        self,
        db: sqlite3.Connection,
        root: str,
        survey: Survey,
        jobs: int,
        stages: Stages,
        *,
        is_first: bool,
    ) -> None:
        self._db, self._root, self._survey = db, root, survey
        self._jobs, self._stages, self._is_first = jobs, stages, is_first
        (highest,) = db.execute("SELECT coalesce(max(id), 0) FROM files").fetchone()
        self._new_ids = itertools.count(highest + 1)
        self._edited: set[int] = set()
        self._invalidation = Invalidation()
        self._has_other_sources = False  # has one appeared or gone?
        self._resolved: dict[str, int] = {}
        self._too_hard: dict[str, int] = {}  # source files that could not be read or resolved

    def run(self) -> None:
        self.write_graph()
        self.finish()

    def write_graph(self) -> None:
        survey, db = self._survey, self._db
        for path in survey.removed:
            self._record(path, None, Reading())
        for path, reading in self._stages.track("read", self._readings(), len(survey.changed)):
            self._record(path, survey.changed[path], reading)
        if survey.skipped is not None:
            db.execute("DELETE FROM skipped_folders")
            db.executemany("INSERT INTO skipped_folders VALUES (?, ?)", survey.skipped)
        reader = IndexReader(db)
        affected = self._resolved = self._affected(reader)
        for each in self._stages.track(
            "resolve", resolve_files(reader, affected, self._jobs), len(affected)
        ):
            rows.insert(db, each)
            if each.problem:
                (path,) = db.execute("SELECT path FROM files WHERE id = ?", (each.file,)).fetchone()
                self._too_hard[path] = each.file
        self._scan_skipped()
        self._stages.start("index")

    def finish(self) -> None:
        """What only answers need, so that the analysis can run meanwhile."""
        db = self._db
        if self._is_first:
            create_indexes(db)
        search.index_files(db, None if self._is_first else self._resolved.values())
        if self._has_other_sources:
            place_new_files(db)
        self._recognise_old_stamps()

    def _recognise_old_stamps(self) -> None:
        db = self._db
        out = folder_of(db)
        if out and os.path.isfile(os.path.join(out, "deep-cache.jsonl")):
            from graphify.pipeline.old_stamps import recognise
            from graphify.store.deep_cache import read_entries

            with contextlib.suppress(GraphifyError):  # whatever shows the replies says why
                found = list(recognise(db, self._root, read_entries(out), sorted(self._edited)))
                db.executemany("INSERT INTO old_stamps VALUES (?,?,?)", found)

    def _readings(self) -> Iterator[tuple[str, Reading]]:
        survey = self._survey
        preludes = {name for (name,) in self._db.execute("SELECT name FROM preludes")}
        languages()  # loaded before the fork, once for all
        read = FileReader(self._root, survey, preludes)
        # One language at a time, so that a worker holds few grammars; large files do not come last.
        paths = sorted(survey.changed, key=lambda p: (extension_of(p), -survey.changed[p][0]))
        for path, result in run_tasks(read, paths, jobs=self._jobs, deadline=DEADLINE):
            if isinstance(result, Failure):
                raise_if_debugging(path, result)
                result = Reading(problem=result.reason, is_too_hard=True)
            yield path, result

    def _scan_skipped(self) -> None:
        """Keep their words, so that an answer can say what it may lack."""
        if not self._too_hard:
            return
        scan = partial(scan_file, self._root, self._survey.extensions)
        for path, found in run_tasks(
            scan, sorted(self._too_hard), jobs=self._jobs, deadline=DEADLINE
        ):
            file = self._too_hard[path]
            if (
                not isinstance(found, Failure)
                and found.family
                and not spellings.has_any(self._db, file)
            ):
                self._db.execute("UPDATE files SET family = ? WHERE id = ?", (found.family, file))
                spellings.insert(self._db, file, found.words)

    def _record(self, path: str, stamp: Stamp | None, reading: Reading) -> None:
        """Store what a file now holds. With no stamp, it is gone."""
        db, known = self._db, self._survey.known.get(path)
        if known is not None:
            db.execute("DELETE FROM files WHERE id = ?", (known.id,))
            spellings.forget(db, known.id)
            db.execute("DELETE FROM old_stamps WHERE file = ?", (known.id,))
        file = known.id if known else 0
        if stamp is not None:
            file = file or next(self._new_ids)
            db.execute(
                "INSERT INTO files VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,0,0)",
                (file, path, *stamp, reading.digest, reading.language, reading.family,
                 reading.problem, reading.role, reading.lines, reading.is_entry,
                 reading.has_errors),
            )  # fmt: skip
            spellings.insert(db, file, reading.words)
            if reading.is_too_hard:
                self._too_hard[path] = file
        old_keys: set[str] = set()
        if not self._is_first:
            old_keys = {
                key for (key,) in db.execute("SELECT key FROM exports WHERE file = ?", (file,))
            }
            self._note_source(path, file, known.language if known else None, reading)
            self._invalidation.exports_changed(old_keys, reading.keys)
            self._note_manifest(path, reading.manifest)
            db.execute("DELETE FROM facts WHERE file = ?", (file,))
            db.executemany(
                "DELETE FROM exports WHERE key = ? AND file = ?",
                [(key, file) for key in old_keys - reading.keys],
            )
        self._edited.add(file)
        if reading.manifest is not None:
            db.execute("INSERT OR REPLACE INTO manifests VALUES (?, ?)", (path, reading.manifest))
        if reading.language is not None:
            if reading.prelude:
                name = languages()[reading.language].prelude
                db.execute("INSERT OR IGNORE INTO preludes VALUES (?, ?)", (name, reading.prelude))
            db.execute("INSERT INTO facts VALUES (?, ?)", (file, reading.facts))
            db.executemany(
                "INSERT INTO exports VALUES (?, ?)",
                [(key, file) for key in reading.keys - old_keys],
            )

    def _note_source(self, path: str, file: int, was: str | None, reading: Reading) -> None:
        if was != reading.language:
            self._invalidation.source_replaced(path, was, reading.language)
            self._has_other_sources |= None in (was, reading.language)
        elif was is not None:
            (old,) = self._db.execute("SELECT data FROM facts WHERE file = ?", (file,)).fetchone()
            self._invalidation.source_edited(path, old, reading.facts)

    def _note_manifest(self, path: str, text: str | None) -> None:
        row = self._db.execute("SELECT text FROM manifests WHERE path = ?", (path,)).fetchone()
        if (old := row[0] if row else None) != text:
            self._invalidation.manifest_changed(path, old, text)
            self._db.execute("DELETE FROM manifests WHERE path = ?", (path,))

    def _affected(self, reader: IndexReader) -> dict[str, int]:
        """Delete the rows of every file that must be resolved, and return those that remain."""
        db, files = self._db, self._edited
        if not self._is_first:
            changed = self._invalidation
            changed.finish(reader.languages, self._count_exporters)
            failed = db.execute("SELECT id FROM files WHERE language NOT NULL AND problem NOT NULL")
            files = (
                files | rows.readers(db, changed.shared, changed.names) | {id for (id,) in failed}
            )
            rows.delete(db, files)
        select = "SELECT path, id FROM files WHERE id = ? AND language IS NOT NULL"
        return dict(row for file in files for row in db.execute(select, (file,)))

    def _count_exporters(self, key: str, limit: int) -> int:
        select = "SELECT count(*) FROM (SELECT 1 FROM exports WHERE key = ? LIMIT ?)"
        return int(self._db.execute(select, (key, limit)).fetchone()[0])
