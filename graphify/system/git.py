"""Ask git a question.

Invariant: git runs no program that a repository's own configuration names, and uses no network.
"""

import os
import sys
from typing import NamedTuple

_PATIENCE = 30  # seconds; git waits for ever on a FIFO named .gitignore

# A git hook inherits these, and they would point every question at the hook's repository.
_LOCATING = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_PREFIX",
    "GIT_OBJECT_DIRECTORY",
)
_INERT = {
    "GIT_OPTIONAL_LOCKS": "0",
    # A partial clone fetches missing objects through a command of its own choosing.
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_ALLOW_PROTOCOL": "",
    "LC_ALL": "C",
}


class Reply(NamedTuple):
    output: str
    warnings: str


class _Outcome(NamedTuple):
    failed: bool
    output: bytes
    errors: str


def ask_git(folder: str, *arguments: str) -> Reply | None:
    """What a command printed, or None if git is missing, fails or hangs."""
    done = _run(folder, arguments, b"")
    return None if done.failed else Reply(os.fsdecode(done.output), done.errors)


def feed_git(folder: str, given: bytes, *arguments: str) -> bytes | None:
    """The same for a command that reads its standard input and prints files' contents."""
    done = _run(folder, arguments, given)
    return None if done.failed else done.output


def complaint(folder: str, *arguments: str) -> str:
    """Why a command fails, in git's words."""
    lines = _run(folder, arguments, b"").errors.strip().splitlines() or ["it gave no reason"]
    return next((line for line in lines if line.startswith("fatal: ")), lines[0]).removeprefix(
        "fatal: "
    )


def has_git() -> bool:
    return _find_git() is not None


def _run(folder: str, arguments: tuple[str, ...], given: bytes) -> _Outcome:
    import subprocess

    program = _find_git()
    if program is None:
        return _Outcome(True, b"", "it is not installed")
    environment = {name: value for name, value in os.environ.items() if name not in _LOCATING}
    try:
        done = subprocess.run(
            [program, "--no-pager", "-C", folder, "-c", "core.fsmonitor=", *arguments],
            env=environment | _INERT,
            input=given,
            capture_output=True,
            timeout=_PATIENCE,
        )
    except OSError as error:
        return _Outcome(True, b"", str(error))
    except subprocess.TimeoutExpired:
        return _Outcome(True, b"", f"no answer in {_PATIENCE} seconds")
    return _Outcome(bool(done.returncode), done.stdout, done.stderr.decode(errors="replace"))


def _find_git() -> str | None:
    """Only absolute entries of PATH count: the current folder may be the repository's."""
    name = "git.exe" if sys.platform == "win32" else "git"
    for folder in os.get_exec_path():
        program = os.path.join(folder, name)
        if os.path.isabs(folder) and os.path.isfile(program) and os.access(program, os.X_OK):
            return program
    return None
