"""One writer at a time.

Invariant: the operating system holds the lock, so any death frees it and none is ever stale.
A forked worker does not inherit it.
"""

import contextlib
import errno
import os
from collections.abc import Callable, Iterator

from graphify.system.errors import Unwritable

LOCK = ".lock"

# Some network file systems have no locks. Refusing to build there would help nobody.
_NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS)


@contextlib.contextmanager
def writer_lock(out: str, on_wait: Callable[[], object] = lambda: None) -> Iterator[None]:
    """Hold the lock of an output folder, which is made if need be. It is not re-entrant."""
    import filelock  # slow to import, and most questions take no lock

    path = os.path.join(out, LOCK)
    # The file stays after release: it marks the folder as Graphify's (see folder.py).
    lock = filelock.FileLock(path, poll_interval=0.02, preserve_lock_file=True)
    try:
        if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):
            os.unlink(path)  # the repository may have planted it
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            on_wait()
        while not lock.is_locked:
            os.makedirs(out, exist_ok=True)
            with contextlib.suppress(FileNotFoundError):  # the folder was deleted during the wait
                lock.acquire()
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise Unwritable(f"{out}: cannot write there: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()
