"""Update an index in the background: `python -m graphify.hook.update ROOT OUT` is the worker.

However many updates are asked for, at most one runs and one waits. The one that waits has not yet
looked at any file, so it serves every request made meanwhile.
"""

import os
import sys
import time

import graphify
from graphify.hook.memory import digest, state_folder
from graphify.store.location import sibling_outs

PATIENCE = 2.0  # a search waits for an update until this many seconds after it was asked for
PRESUMED_DEAD = 60.0  # after this long, another may be asked for
LONGEST_WAIT = 3600.0  # for the update that is running


def python_command() -> list[str]:
    """This Python, set never to import from the folder in which it runs."""
    user_site = getattr(sys.modules.get("site"), "USER_SITE", None)
    if user_site and graphify.__file__.startswith(user_site):
        return [sys.executable, "-E", "-P"]  # -I would hide a `pip install --user`
    return [sys.executable, "-I"]


class Updates:
    def __init__(self, out: str) -> None:
        self.out = out
        self.folder = state_folder("updates", digest(out))

    def request(self, root: str) -> None:
        import subprocess

        self._stamp("requested", time.time_ns())
        # The tool call would be held up for as long as a child kept one of the hook's streams.
        subprocess.Popen(
            [*python_command(), "-m", "graphify.hook.update", root, self.out],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=self.folder,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0)
            | getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def is_pending(self, within: float = PRESUMED_DEAD) -> bool:
        """Whether a request of the last few seconds has yet to be served."""
        requested = self._stamped("requested")
        is_recent = 0 <= time.time_ns() - requested < within * 1e9
        return is_recent and requested > self._stamped("served")

    def wait_briefly(self) -> None:
        """Let a search that directly follows an edit see that edit."""
        deadline = time.monotonic() + PATIENCE
        while self.is_pending(PATIENCE) and time.monotonic() < deadline:
            time.sleep(0.02)

    def serve(self, root: str) -> None:
        from filelock import FileLock, Timeout

        waiting = FileLock(os.path.join(self.folder, "waiting"))
        try:
            waiting.acquire(blocking=False)
        except Timeout:
            return
        with FileLock(os.path.join(self.folder, "running"), timeout=LONGEST_WAIT):
            waiting.release()
            started = time.time_ns()
            if os.path.isdir(self.out) or sibling_outs(root):  # it may have gone during the wait
                self._update(root)
            self._stamp("served", started)

    def last_failure(self) -> str:
        """The last line that the latest update wrote to stderr, which a good one leaves empty."""
        try:
            with open(os.path.join(self.folder, "log"), encoding="utf-8", errors="replace") as log:
                return log.read().strip().rpartition("\n")[2]
        except FileNotFoundError:
            return ""

    def _update(self, root: str) -> None:
        import subprocess

        command = [*python_command(), "-m", "graphify.cli.background", root, self.out]
        with open(os.path.join(self.folder, "log"), "wb") as log:
            subprocess.run(command, stderr=log, check=False)

    def _stamp(self, name: str, moment: int) -> None:
        with open(path := os.path.join(self.folder, name), "ab"):
            os.utime(path, ns=(moment, moment))

    def _stamped(self, name: str) -> int:
        try:
            return os.stat(os.path.join(self.folder, name)).st_mtime_ns
        except FileNotFoundError:
            return 0


if __name__ == "__main__":
    Updates(sys.argv[2]).serve(sys.argv[1])
