"""What tests share: trees on disk, the real command line, git, and waiting."""

import contextlib
import os
import subprocess
import sys
import time
from pathlib import Path

from graphify.store.location import open_index
from graphify.store.snapshot import load_snapshot

REPOSITORY = Path(__file__).resolve().parent.parent
GRAPHIFY = [sys.executable, "-P", "-m", "graphify"]


def write_tree(folder, files):
    """Write {path: text or bytes} below a folder, exactly as given, and return the folder."""
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        file = folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def run_cli(*args, cwd=None, env=None, input=None, timeout=300):
    """Run `graphify` in a process of its own. `env` adds to the environment."""
    done = subprocess.run(
        [*GRAPHIFY, *map(str, args)],
        cwd=cwd,
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        input=input or "",
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )
    assert "Traceback (most recent call last)" not in done.stderr, done.stderr
    return done


def git(folder, *args):
    done = subprocess.run(["git", *map(str, args)], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def make_repository(folder, files):
    """A git repository on branch main, with the files that it does not ignore committed."""
    folder = write_tree(folder, files)
    git(folder, "init", "-q", "-b", "main")
    commit_all(folder)
    return folder


def commit_all(folder):
    git(folder, "add", "-A")
    git(folder, "commit", "-q", "--allow-empty", "-m", "Change")


def wait_until(condition, timeout=120):
    """Return the condition's first true value. The timeout only keeps a failure from hanging."""
    end = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return value


def indexed(out):
    """The snapshot of the index in an output folder."""
    with contextlib.closing(open_index(str(out))) as db:
        return load_snapshot(db)


def calls_in(out):
    """Each call of an index, as "caller -> callee" by name."""
    found = indexed(out)
    names = {symbol.id: symbol.name for symbol in found.symbols}
    calls = [edge for edge in found.edges if edge.relation == "calls"]
    return {f"{names[edge.source]} -> {names[edge.target]}" for edge in calls}
