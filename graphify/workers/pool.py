"""Share items out among workers, and replace those that die.

Invariant: every item gets exactly one answer, and an exception, hang or crash costs only the item
that caused it. Each worker is fed and drained by its own thread, so none waits for the caller.
"""

import contextlib
import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import pairwise
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from graphify.system.errors import GraphifyError
from graphify.workers.process import Worker, can_fork, start_worker
from graphify.workers.protocol import Failure, Task, encode, receive, send

Item = TypeVar("Item")
Result = TypeVar("Result")

_BATCH = 16
_TICK = 0.1
# The deadline is in processor time. An item that is blocked instead, or runs on Windows, is given
# this many deadlines by the clock.
_CLOCK_ALLOWANCE = 5


def default_jobs() -> int:
    """GRAPHIFY_MAX_WORKERS, or the number of processors that this process may use."""
    if setting := os.environ.get("GRAPHIFY_MAX_WORKERS", "").strip():
        if not setting.isdecimal() or int(setting) < 1:
            raise GraphifyError(f"GRAPHIFY_MAX_WORKERS must be 1 or more, not {setting!r}")
        return int(setting)
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def run_tasks(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int,
    deadline: float | None,
    setup: Callable[..., object] | None = None,
    setup_args: tuple[Any, ...] = (),
) -> Generator[tuple[Item, Result | Failure], None, None]:
    """Yield each item with its result, in any order.

    Every worker first calls `setup(*setup_args)`. Functions must be importable, and values must
    pickle. With a `deadline`, in seconds for one item, a worker's memory is capped too. A
    `GraphifyError`, such as a mistake in a query, is not the item's fault: it is raised here.
    """
    todo = list(items)
    pool = _Pool(Task(function, deadline, setup, setup_args), todo, max(1, min(jobs, len(todo))))
    try:
        if todo:
            pool.start()
        for _ in todo:
            index, reply = pool.next_answer()
            if isinstance(answer := pickle.loads(reply), GraphifyError):
                raise answer
            yield todo[index], answer
    finally:
        pool.stop()


@contextlib.contextmanager
def beside(work: Callable[[], Result], *, jobs: int) -> Iterator[Callable[[], Result]]:
    """Do some work while the block runs, and yield the function that waits for its result.

    It must have no side effects. Only a forked worker gets the work's data for nothing, so with no
    fork, or if the worker fails, that function does the work itself.
    """
    if jobs < 2 or not can_fork():
        yield work
        return
    pool = _Pool(Task(lambda _: work(), None, None, ()), [None], 1)
    pool.retried.add(0)  # a second worker would be spawned, and could not be given the work

    def result() -> Result:
        with contextlib.suppress(GraphifyError):
            answer: Result | Failure | GraphifyError = pickle.loads(pool.next_answer()[1])
            if not isinstance(answer, Failure | GraphifyError):
                return answer
        return work()

    try:
        pool.start()
        yield result
    finally:
        pool.stop()


class _Pool:
    def __init__(self, task: Task, items: list[Any], jobs: int) -> None:
        self.task = task
        self.items = items
        self.jobs = jobs
        # Neighbouring items share a grammar or their imports, so each worker has a run of them.
        cuts = [len(items) * number // jobs for number in range(jobs + 1)]
        self.shares = [deque(range(*span)) for span in pairwise(cuts)]
        self.answers: SimpleQueue[tuple[int, bytes] | BaseException] = SimpleQueue()
        self.retried: set[int] = set()
        self.stopping = False
        self._slots: list[_Slot] = []
        self._last_tick = time.monotonic()

    def start(self) -> None:
        # Every fork comes before the first thread.
        for share in self.shares:
            self._slots.append(_Slot(self, self.new_worker(), share))
        for slot in self._slots:
            slot.start()

    def new_worker(self) -> Worker:
        try:
            return start_worker(self.task, [slot.worker for slot in self._slots])
        except OSError as error:
            raise GraphifyError(f"cannot start a worker process: {error.strerror}") from None

    @property
    def waiting(self) -> int:
        return sum(map(len, self.shares))

    def take_batch(self, own: deque[int]) -> list[int]:
        """From a worker's own share, and then from the far end of the longest.

        Batches shrink towards the end, so that the workers finish together.
        """
        batch: list[int] = []
        size = max(1, min(_BATCH, self.waiting // (4 * self.jobs)))
        while len(batch) < size and self.waiting:
            with contextlib.suppress(IndexError):  # another worker was quicker
                batch.append(own.popleft() if own else max(self.shares, key=len).pop())
        return batch

    def next_answer(self) -> tuple[int, bytes]:
        while True:
            # A tick counts once however long it took, so a laptop's sleep counts for nothing.
            if time.monotonic() - self._last_tick >= _TICK:
                self._last_tick = time.monotonic()
                for slot in self._slots:
                    slot.tick()
            with contextlib.suppress(Empty):
                answer = self.answers.get(timeout=_TICK)
                if isinstance(answer, BaseException):
                    raise answer
                return answer

    def stop(self) -> None:
        self.stopping = True
        for slot in self._slots:
            slot.worker.kill()
        for slot in self._slots:
            if slot.ident is None:
                slot.worker.close()
            else:
                slot.join()


class _Slot(threading.Thread):
    """Keeps one worker busy, and starts another in its place when it dies."""

    def __init__(self, pool: _Pool, worker: Worker, share: deque[int]) -> None:
        super().__init__(daemon=True)
        self.worker = worker
        self._pool, self._share = pool, share
        self._owed: deque[int] = deque()  # sent and not yet answered; the first is being worked on
        self._ticks = 0
        self._overdue = False

    def tick(self) -> None:
        deadline = self._pool.task.deadline
        if deadline is not None and self._owed:
            self._ticks += 1
            if self._ticks * _TICK > deadline * _CLOCK_ALLOWANCE:
                self._overdue = True
                self.worker.kill()

    def run(self) -> None:
        pool = self._pool
        try:
            while True:
                try:
                    self._converse()
                finally:
                    status = self.worker.close()
                if self._owed:
                    self._account_for_death(status)
                if pool.stopping or not pool.waiting:
                    return
                self.worker = pool.new_worker()
        except BaseException as error:
            pool.answers.put(error)

    def _converse(self) -> None:
        """Until the work runs out or the worker dies."""
        self._await_setup()
        while not self._pool.stopping:
            self._top_up()
            reply = receive(self.worker.replies) if self._owed else None
            if reply is None:
                return
            self._ticks = 0
            self._pool.answers.put((self._owed.popleft(), reply))

    def _await_setup(self) -> None:
        if self._pool.stopping:
            return
        with contextlib.suppress(OSError):
            self.worker.introduce()
        reply = receive(self.worker.replies)
        failure = Failure("it died") if reply is None else pickle.loads(reply)
        if failure is not None:
            error = GraphifyError(f"a worker process could not start: {failure.reason}")
            error.add_note(failure.traceback)
            raise error

    def _top_up(self) -> None:
        pool = self._pool
        plenty = pool.waiting > 8 * pool.jobs
        if len(self._owed) <= (_BATCH // 4 if plenty else 0) and (
            batch := pool.take_batch(self._share)
        ):
            message = encode([pool.items[index] for index in batch])
            self._owed.extend(batch)
            with contextlib.suppress(OSError):  # a dead worker shows when its reply is read
                send(self.worker.requests, message)

    def _account_for_death(self, status: int) -> None:
        pool = self._pool
        culprit = self._owed[0]
        cause = _signal_name(status)
        if self._overdue or cause == "SIGPROF":
            reason = f"took more than {pool.task.deadline:g} seconds"
        elif cause in ("SIGKILL", "SIGTERM", "SIGHUP") and culprit not in pool.retried:
            pool.retried.add(culprit)  # killed from outside, so the item may be innocent
            reason = None
        else:
            reason = f"crashed its worker process ({cause})"
        if reason is not None:
            pool.answers.put((self._owed.popleft(), encode(Failure(reason))))
        self._share.extendleft(reversed(self._owed))
        self._owed.clear()
        self._ticks, self._overdue = 0, False


def _signal_name(status: int) -> str:
    try:
        return signal.Signals(-status).name
    except ValueError:
        return f"exit status {status}"
