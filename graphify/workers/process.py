"""Start and end one worker: forked where that is safe, which is quick, or else spawned.

`multiprocessing` is not used, as its spawn runs the caller's `__main__` again.
"""

import contextlib
import os
import signal
import sys
import threading
import time
from typing import IO

from graphify.workers.child import serve
from graphify.workers.protocol import Task, encode, send

_BOOT = (
    "import sys; sys.path[:] = sys.argv[1:];"
    " from graphify.workers.child import serve_standard_streams; serve_standard_streams()"
)


def can_fork() -> bool:
    """Only on Linux, and only while no other thread, Python's or a library's, may hold a lock."""
    if sys.platform == "linux" and threading.active_count() == 1:
        with contextlib.suppress(OSError):
            for _ in range(10):  # a thread that was just joined takes a moment to go
                if len(os.listdir("/proc/self/task")) == 1:
                    return True
                time.sleep(0.001)
    return False


class Worker:
    requests: IO[bytes]
    replies: IO[bytes]

    def introduce(self) -> None:
        """Tell the process its task, if it does not know it."""

    def kill(self) -> None:
        raise NotImplementedError

    def wait(self) -> int:
        """The exit status, or minus the signal that ended the process."""
        raise NotImplementedError

    def close(self) -> int:
        self.kill()
        for pipe in self.requests, self.replies:
            with contextlib.suppress(OSError):
                pipe.close()
        return self.wait()


class SpawnedWorker(Worker):
    def __init__(self, task: Task) -> None:
        import subprocess

        self._task = task
        self._process = subprocess.Popen(
            # -P keeps the current folder, which may be the repository's, off the import path.
            [sys.executable, "-P", "-c", _BOOT, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin and self._process.stdout
        self.requests, self.replies = self._process.stdin, self._process.stdout

    def introduce(self) -> None:
        send(self.requests, encode(self._task))

    def kill(self) -> None:
        self._process.kill()

    def wait(self) -> int:
        return self._process.wait()


if sys.platform != "win32":

    class ForkedWorker(Worker):
        def __init__(self, task: Task, siblings: list[Worker]) -> None:
            their_requests, requests = os.pipe()
            replies, their_replies = os.pipe()
            # Until the child ignores Ctrl-C, one would unwind its copy of the parent's stack.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                self._pid: int | None = os.fork()
                if self._pid == 0:
                    # Each worker sees its parent's death as the last writer leaving its pipe.
                    for descriptor in (requests, replies, *(w.requests.fileno() for w in siblings)):
                        os.close(descriptor)
                    serve(their_requests, their_replies, task)
            finally:
                os.close(their_requests)
                os.close(their_replies)
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            self._reaping = threading.Lock()
            self.requests, self.replies = os.fdopen(requests, "wb"), os.fdopen(replies, "rb", 65536)

        def kill(self) -> None:
            with self._reaping, contextlib.suppress(ProcessLookupError):
                if self._pid is not None:
                    os.kill(self._pid, signal.SIGKILL)

        def wait(self) -> int:
            with self._reaping, contextlib.suppress(ChildProcessError):
                pid, self._pid = self._pid, None
                if pid is not None:
                    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            return 0


def start_worker(task: Task, siblings: list[Worker]) -> Worker:
    if sys.platform != "win32" and can_fork():
        return ForkedWorker(task, siblings)
    return SpawnedWorker(task)
