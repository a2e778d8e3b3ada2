"""Bring an index up to date, inside the caller's transaction.

Invariant: the result equals a fresh build's. A changed file is read and resolved again. Any other
file is resolved again if it read something that the change has altered.
"""

import contextlib
import itertools
import os
from collections.abc import Iterator
from functools import partial

from graphify.languages.registry import languages
from graphify.pipeline.flowing import FlowUpdate
from graphify.pipeline.joining import JoinUpdate
from graphify.pipeline.library import Library
from graphify.pipeline.macros import plan_macros
from graphify.pipeline.progress import Stages
from graphify.pipeline.reading import FileReader, Reading, scan_file
from graphify.pipeline.resolving import raise_if_debugging, resolve_files
from graphify.pipeline.survey import Survey, extension_of
from graphify.resolve import Invalidation
from graphify.store import facts, files, macros, rows, search, spellings
from graphify.store.analysis import place_new_files
from graphify.store.database import Index, create_indexes, folder_of
from graphify.store.location import DEEP_CACHE
from graphify.store.reader import IndexReader
from graphify.system.errors import GraphifyError
from graphify.workers import Failure, run_tasks

DEADLINE = 20.0  # CPU seconds to read one file; the largest real ones take about two


class Update:
    def __init__(
        self,
        db: Index,
        root: str,
        survey: Survey,
        jobs: int,
        stages: Stages,
        *,
        is_first: bool,
    ) -> None:
        self._db, self._root, self._survey = db, root, survey
        self._jobs, self._stages, self._is_first = jobs, stages, is_first
        self._new_ids = itertools.count(files.unused_id(db))
        self._edited: set[int] = set()
        self._invalidation = Invalidation()
        self._flow = FlowUpdate(db)
        self._join = JoinUpdate(db, is_first=is_first)
        self._has_other_sources = False  # has a source file been added or removed?
        self._resolved: dict[str, int] = {}
        self._too_hard: dict[str, int] = {}  # source files that could not be read or resolved

    def run(self) -> None:
        self.write_graph()
        self.finish()

    def write_graph(self) -> None:
        self._survey, libraries = plan_macros(self._db, self._root, self._survey, self._jobs)
        survey, db, readings = self._survey, self._db, self._readings(libraries)
        for path in survey.removed:
            self._remove(path)
        for path, reading in self._stages.track("read", readings, len(survey.changed)):
            self._record(path, reading)
        if survey.skipped is not None:
            files.save_left_out(db, survey.skipped)
        reader = IndexReader(db)
        affected = self._resolved = self._affected(reader)
        paths = {file: path for path, file in affected.items()}
        for each in self._stages.track(
            "resolve", resolve_files(reader, affected, self._jobs), len(affected)
        ):
            rows.insert(db, each)
            self._flow.resolved(each)
            self._join.replace(each.file, each.wiring)
            if each.problem:
                self._too_hard[paths[each.file]] = each.file
        self._stages.start("flow")
        for file in self._edited - paths.keys():
            self._flow.removed(file)
            self._join.replace(file, None)
        self._join.finish(self._flow.finish())
        self._scan_skipped()
        self._stages.start("index")

    def finish(self) -> None:
        """Write what only questions need. It is apart, so that the analysis can run meanwhile."""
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
        if out and os.path.isfile(os.path.join(out, DEEP_CACHE)):
            from graphify.pipeline.old_stamps import recognise
            from graphify.store.deep_cache import add_old_stamps, read_entries

            with contextlib.suppress(GraphifyError):  # whatever shows the replies says why
                found = recognise(db, self._root, read_entries(out), self._survey.changed)
                add_old_stamps(db, found)

    def _readings(self, libraries: dict[str, Library]) -> Iterator[tuple[str, Reading]]:
        survey = self._survey
        languages()  # loaded before the fork, once for all
        read = FileReader(self._root, survey, facts.prelude_names(self._db), libraries)
        # One language at a time, so that a worker holds few grammars; large files do not come last.
        paths = sorted(survey.changed, key=lambda p: (extension_of(p), -survey.changed[p][0]))
        for task in read, read.without_macros:
            todo, paths = paths, []
            for path, result in run_tasks(task, todo, jobs=self._jobs, deadline=DEADLINE):
                if isinstance(result, Failure):
                    raise_if_debugging(path, result)
                    if task is read and read.expands(path):
                        paths.append(path)
                        continue
                    result = Reading(problem=result.reason, is_too_hard=True)
                yield path, result

    def _scan_skipped(self) -> None:
        """Keep the words of each file that was too hard, so that answers can say what they lack."""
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
                files.set_family(self._db, file, found.family)
                spellings.insert(self._db, file, found.words)

    def _remove(self, path: str) -> None:
        known = self._survey.known[path]
        files.delete(self._db, known.id)
        self._store_inputs(path, known.id, Reading())

    def _record(self, path: str, reading: Reading) -> None:
        """Store what a new or edited file now holds."""
        db, known = self._db, self._survey.known.get(path)
        file = known.id if known else next(self._new_ids)
        if known:
            files.delete(db, file)
        files.insert(db, file, path, self._survey.changed[path], reading.description)
        spellings.insert(db, file, reading.words)
        if reading.borrowed:
            macros.save_borrowed(db, path, *reading.borrowed, reading.stopped)
        if reading.is_too_hard:
            self._too_hard[path] = file
        self._store_inputs(path, file, reading)

    def _store_inputs(self, path: str, file: int, reading: Reading) -> None:
        """Store what the resolver reads of a file. A removed file has an empty reading."""
        db = self._db
        self._edited.add(file)
        kept_keys = set() if self._is_first else self._invalidate(path, file, reading)
        if reading.manifest is not None:
            facts.save_manifest(db, path, reading.manifest)
        if reading.language is not None:
            for name, data in reading.preludes:
                facts.add_prelude(db, name, data)
            facts.add_facts(db, file, reading.facts)
            facts.add_exports(db, file, reading.keys - kept_keys)

    def _invalidate(self, path: str, file: int, reading: Reading) -> set[str]:
        """Note how a file's inputs differ from the stored ones, and delete those that are outdated.

        Returns the exported keys that stay.
        """
        db, invalidation, known = self._db, self._invalidation, self._survey.known.get(path)
        old_language = known.language if known else None
        if old_language != reading.language:
            invalidation.source_replaced(path, old_language, reading.language)
            self._has_other_sources |= None in (old_language, reading.language)
        elif old_language is not None:
            invalidation.source_edited(
                path, old_language, facts.encoded_facts(db, file), reading.facts
            )
        facts.delete_facts(db, file)

        if (old_text := facts.manifest(db, path)) != reading.manifest:
            invalidation.manifest_changed(path, old_text, reading.manifest)
            facts.delete_manifest(db, path)

        old_keys = facts.exports(db, file)
        invalidation.exports_changed(old_keys, reading.keys)
        facts.delete_exports(db, file, old_keys - reading.keys)
        return old_keys & reading.keys

    def _affected(self, reader: IndexReader) -> dict[str, int]:
        """Delete the rows of every file that must be resolved, and return those that remain."""
        db, stale = self._db, self._edited
        if not self._is_first:
            changed = self._invalidation
            changed.finish(reader.languages, partial(facts.count_exporters, db))
            readers = rows.readers(db, changed.shared, changed.names)
            stale = stale | readers | files.failed_sources(db)
            rows.delete(db, stale)
        return files.sources_among(db, stale)
