"""The life of one worker process. It ends when its parent closes the pipe, or dies."""

import contextlib
import faulthandler
import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import IO, Any, NoReturn

from graphify.system.errors import GraphifyError
from graphify.workers.protocol import Failure, Task, encode, receive, send

MEMORY_CAP = 2 << 30  # bytes, beyond what the process starts with


def serve_standard_streams() -> NoReturn:
    """The entry point of a spawned worker."""
    serve(os.dup(0), os.dup(1), None)


def serve(requests: int, replies: int, task: Task | None) -> NoReturn:
    try:
        _detach()
        inbox: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
        with open(replies, "wb") as pipe:
            _work(task, inbox, pipe)
    finally:
        os._exit(1)  # a forked worker must never return into its parent's code


def _detach() -> None:
    """Ctrl-C and the terminal are the parent's business, and so are its objects."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    faulthandler.disable()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    gc.freeze()
    gc.disable()  # tasks collect when they have garbage, which costs a third of looking blindly


def _listen(requests: int, inbox: SimpleQueue[bytes]) -> None:
    try:
        with open(requests, "rb") as pipe:
            while (message := receive(pipe)) is not None:
                inbox.put(message)
    finally:
        os._exit(0)


def _work(given: Task | None, inbox: SimpleQueue[bytes], pipe: IO[bytes]) -> None:
    try:
        task = given or pickle.loads(inbox.get())
        if task.setup is not None:
            task.setup(*task.setup_args)
    except Exception as error:
        send(pipe, encode(_failure(error)))
        return
    if task.deadline is not None:
        _limit_resources()
    send(pipe, encode(None))
    while True:
        for item in pickle.loads(inbox.get()):
            _allow_processor_time(task.deadline)
            send(pipe, _attempt(task.function, item))


def _attempt(function: Callable[[Any], Any], item: object) -> bytes:
    try:
        return encode(function(item))
    except MemoryError:
        pass  # leave the handler first, which frees what the item held
    except GraphifyError as error:
        return encode(error)
    except Exception as error:
        return encode(_failure(error))
    return encode(Failure("ran out of memory"))


def _failure(error: Exception) -> Failure:
    import traceback

    reason = f"{type(error).__name__}: {error}"[:300].encode(errors="backslashreplace").decode()
    return Failure(reason, traceback.format_exc())


def _allow_processor_time(seconds: float | None) -> None:
    """The kernel ends the process, even inside C code. Sleep and other programs do not count."""
    if sys.platform != "win32" and seconds is not None:
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # Only Linux has this file, and only Linux enforces this limit.
        with contextlib.suppress(OSError, ValueError), open("/proc/self/statm", "rb") as file:
            cap = int(file.read().split()[0]) * resource.getpagesize() + MEMORY_CAP
            soft, hard = resource.getrlimit(resource.RLIMIT_AS)
            if soft == resource.RLIM_INFINITY or cap < soft:
                resource.setrlimit(resource.RLIMIT_AS, (cap, hard))
