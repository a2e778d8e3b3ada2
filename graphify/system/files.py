"""Replace a file so that a reader, or a crash, only ever meets the whole old or new content."""

import contextlib
import os

_CREATE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


def replace_file(path: str, data: bytes, *, mode: int | None = None) -> bool:
    """Write `data` unless the file already holds it, and say whether it was written.

    A link at `path` is replaced, not followed, so a planted one cannot redirect the write.
    With a `mode`, the file gets those permissions, and is private until it has them.
    """
    if holds(path, data):
        return False
    folder, name = os.path.split(path)
    scratch = os.path.join(folder, f".{name}.{os.getpid()}.tmp")
    try:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(scratch)
        with open(os.open(scratch, _CREATE, 0o666 if mode is None else 0o600), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            os.chmod(scratch, mode)
        os.replace(scratch, path)
    except BaseException:
        with contextlib.suppress(OSError):
            os.unlink(scratch)
        raise
    return True


def holds(path: str, data: bytes) -> bool:
    if os.path.islink(path) or not os.path.isfile(path) or os.path.getsize(path) != len(data):
        return False
    with open(path, "rb") as file:
        return file.read() == data
