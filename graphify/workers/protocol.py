"""What passes between the pool and a worker: pickles, each after its length.

The pool sends a Task (unless the worker was forked with it) and then lists of items. The worker
answers once for its setup, and then once for each item, in order.
"""

import pickle
from collections.abc import Callable
from typing import IO, Any, NamedTuple


class Task(NamedTuple):
    function: Callable[[Any], Any]
    deadline: float | None
    setup: Callable[..., object] | None
    setup_args: tuple[Any, ...]


class Failure:
    """Stands for the result of an item that raised, hung or crashed."""

    def __init__(self, reason: str, traceback: str = "") -> None:
        self.reason = reason
        self.traceback = traceback

    def __repr__(self) -> str:
        return f"Failure({self.reason!r})"


def encode(value: object) -> bytes:
    return pickle.dumps(value, pickle.HIGHEST_PROTOCOL)


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(8))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes | None:
    """The next message, or None once the other end has gone."""
    header = pipe.read(8)
    if len(header) < 8:
        return None
    size = int.from_bytes(header)
    message = pipe.read(size)
    return message if len(message) == size else None
