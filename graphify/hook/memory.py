"""What each conversation has been told, kept as one small file a fact.

Creating a file is atomic everywhere. So when hooks run at the same time, for parallel tool calls
or because both the plugin and the settings name one, exactly one of them claims a fact.
The files are outside the project, where a repository cannot plant or redirect them.
"""

import os
import stat
import time
import zlib

KEEP_SECONDS = 14 * 24 * 3600


def digest(text: str) -> str:
    data = text.encode("utf-8", "backslashreplace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def state_folder(*parts: str) -> str:
    """A folder of this user's own, made if need be: in the cache, or else among temporary files."""
    environ = os.environ
    cache = environ.get("XDG_CACHE_HOME") or environ.get("LOCALAPPDATA")
    temporary = environ.get("TMPDIR") or environ.get("TEMP") or "/tmp"
    user = os.getuid() if hasattr(os, "getuid") else 0
    for base in (
        os.path.join(cache or os.path.expanduser("~/.cache"), "graphify", "hook"),
        os.path.join(temporary, f"graphify-hook-{user}"),
    ):
        try:
            if os.path.isabs(base) and _make_private(base, user):
                os.makedirs(folder := os.path.join(base, *parts), exist_ok=True)
                return folder
        except OSError:
            continue
    raise PermissionError("no writable cache or temporary folder")


def _make_private(folder: str, user: int) -> bool:
    os.makedirs(folder, mode=0o700, exist_ok=True)
    status = os.lstat(folder)
    return stat.S_ISDIR(status.st_mode) and status.st_uid == user and os.access(folder, os.W_OK)


class Memory:
    def __init__(self, conversation: str) -> None:
        self.folder = state_folder("conversations", digest(conversation))

    def claim(self, fact: str) -> bool:
        """Note a fact as told, and say whether it is new."""
        return self._create(digest(fact))

    def spend(self, tokens: int) -> None:
        self._create(f"{time.time_ns()}-{os.getpid()}.{tokens}")

    def spent(self) -> int:
        return sum(int(name.partition(".")[2] or 0) for name in os.listdir(self.folder))

    def forget(self) -> None:
        _remove(self.folder)

    def _create(self, name: str) -> bool:
        try:
            os.close(os.open(os.path.join(self.folder, name), os.O_CREAT | os.O_EXCL, 0o600))
        except FileExistsError:
            return False
        return True


def forget_old_conversations() -> None:
    for folder in os.scandir(state_folder("conversations")):
        if time.time() - folder.stat().st_mtime > KEEP_SECONDS:
            _remove(folder.path)


def _remove(folder: str) -> None:
    import shutil

    shutil.rmtree(folder, ignore_errors=True)
