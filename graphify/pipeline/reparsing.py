"""Parse indexed files again, in workers, for the fingerprints that the index does not keep."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from graphify.model.facts import SYMBOL, Facts
from graphify.pipeline.resolving import raise_if_debugging
from graphify.pipeline.update import DEADLINE
from graphify.workers import Failure, default_jobs, run_tasks

_FILES_A_WORKER = 20  # each worker has to compile the queries first


class _FileTask(Protocol):
    @property
    def path(self) -> str: ...
    @property
    def language(self) -> str: ...


_Task = TypeVar("_Task", bound=_FileTask)
_Result = TypeVar("_Result")


def reparse(parse: Callable[[_Task], _Result], tasks: Iterable[_Task]) -> dict[_Task, _Result]:
    """The result of each task, but for those that crashed or took too long."""
    ordered = sorted(tasks, key=lambda task: task.language)  # so a worker loads few grammars
    jobs = min(default_jobs(), 1 + len(ordered) // _FILES_A_WORKER)
    results = {}
    for task, result in run_tasks(parse, ordered, jobs=jobs, deadline=DEADLINE):
        if isinstance(result, Failure):
            raise_if_debugging(task.path, result)
        else:
            results[task] = result
    return results


def symbol_ids(facts: Facts) -> tuple[str, ...]:
    """For each of a file's definitions, its id if it is a symbol of the graph, or else ""."""
    return tuple(each.id if each.flags & SYMBOL else "" for each in facts.definitions)
