"""Resolve files into rows: a few in this process, many in workers."""

import os
from collections.abc import Iterator, Mapping

from graphify.model.graph import ResolvedFile
from graphify.resolve import MemoryReader, Reader, Resolver, symbols_of
from graphify.store.errors import DatabaseError
from graphify.store.reader import IndexReader
from graphify.store.rows import Rows, rows_of
from graphify.workers import Failure, run_tasks

_FEW = 40  # files; below this, loading every file's facts for the workers costs more than it saves
_DEADLINE = 120.0  # CPU seconds a file

_resolver: Resolver  # of this worker


def resolve_files(reader: IndexReader, ids: Mapping[str, int], jobs: int) -> Iterator[Rows]:
    tasks = sorted(ids.items())
    results: Iterator[tuple[tuple[str, int], Rows | Failure]]
    if len(tasks) <= _FEW:
        results = _resolve_here(reader, tasks)
    else:
        whole = MemoryReader(
            reader.languages, reader.manifests,
            reader.all_facts(), reader.all_preludes(), reader.all_exports(),
        )  # fmt: skip
        results = run_tasks(
            _resolve, tasks, jobs=jobs, deadline=_DEADLINE, setup=_start, setup_args=(whole,)
        )
    for (path, file), result in results:
        if isinstance(result, Failure):
            raise_if_debugging(path, result)
            # Other files' edges may still lead to its symbols.
            bare = ResolvedFile(symbols_of(path, reader.facts(path), {}), [], [], [], [], 0, set())
            result = rows_of(file, bare, f"its calls could not be resolved: {result.reason}")
        yield result


def raise_if_debugging(path: str, failure: Failure) -> None:
    if os.environ.get("GRAPHIFY_DEBUG") and failure.traceback:
        raise RuntimeError(f"{path}\n{failure.traceback}")


def _resolve_here(
    reader: Reader, tasks: list[tuple[str, int]]
) -> Iterator[tuple[tuple[str, int], Rows | Failure]]:
    import traceback

    resolver = Resolver(reader)
    for path, file in tasks:
        try:
            yield (path, file), rows_of(file, resolver.resolve(path))
        except DatabaseError:
            raise
        except Exception as error:
            yield (path, file), Failure(f"{type(error).__name__}: {error}", traceback.format_exc())


def _start(reader: Reader) -> None:
    global _resolver
    _resolver = Resolver(reader)


def _resolve(task: tuple[str, int]) -> Rows:
    return rows_of(task[1], _resolver.resolve(task[0]))
