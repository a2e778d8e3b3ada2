"""One writer at a time.

Invariant: the operating system holds the lock, so any death frees it and none is ever stale.
"""

import contextlib
import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator

from graphify.system.errors import Unwritable

LOCK = ".lock"

_held: set[int] = set()


@contextlib.contextmanager
def writer_lock(out: str, on_wait: Callable[[], object] | None = None) -> Iterator[None]:
    """Hold the lock of an output folder, which is made if need be. It is not re-entrant."""
    try:
        descriptor = _acquire(out, on_wait)
    except OSError as error:
        raise Unwritable(f"{out}: cannot write there: {error.strerror}") from None
    _held.add(descriptor)
    try:
        yield
    finally:
        _held.discard(descriptor)
        os.close(descriptor)


def _acquire(out: str, on_wait: Callable[[], object] | None) -> int:
    path = os.path.join(out, LOCK)
    while True:
        os.makedirs(out, exist_ok=True)
        with contextlib.suppress(FileNotFoundError):
            if not stat.S_ISREG(os.lstat(path).st_mode):
                os.unlink(path)  # planted: opening a link would create a file elsewhere
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666)
        try:
            while not _try_lock(descriptor):
                if on_wait is not None:
                    on_wait()
                    on_wait = None
                time.sleep(0.02)
            # The folder may have been deleted meanwhile, and the lock with it.
            with contextlib.suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(descriptor), os.stat(path)):
                    return descriptor
        except BaseException:
            os.close(descriptor)
            raise
        os.close(descriptor)


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError as error:
        # Some network file systems have no locks. Refusing to build there would help nobody.
        if error.errno not in (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS):
            raise
    return True


def _disown() -> None:
    """A forked worker shares its parent's lock, and must not keep it alive."""
    while _held:
        os.close(_held.pop())


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown)
