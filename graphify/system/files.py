"""Replace a file so that a reader, or a crash, only ever meets the whole old or new content."""

import contextlib
import os


def replace_file(path: str, data: bytes) -> bool:
    """Write `data` unless the file already holds it, and say whether it was written.

    A link at `path` is replaced, not followed, so a planted one cannot redirect the write.
    """
    if holds(path, data):
        return False
    folder, name = os.path.split(path)
    scratch = os.path.join(folder, f".{name}.{os.getpid()}.tmp")
    try:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(scratch)
        with open(scratch, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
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
