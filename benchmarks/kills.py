#!/usr/bin/env python3
"""Kill builds at random moments, and check that nothing is damaged.

    kills.py [NAME_OR_FOLDER] [--kills 200] [--seed 0]

A copy of the corpus flips between two versions. After each kill, every output and the index must
be whole and belong to one version or the other, no process may be left, and the next build must
be right and leave no litter.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import corpora
import psutil
from editing import Editor, index_rows

from graphify.pipeline.run import build
from graphify.store.location import UnusableIndex

OUTPUTS = "graph.json", "GRAPH_REPORT.md", "graph.html"
KINDS = "first", "forced", "update"
BLOWS = "SIGKILL", "SIGKILL", "SIGKILL to all", "Ctrl-C", "SIGKILL to a worker"

State = dict[str, object]


def state(out: Path) -> State:
    found: State = {name: (out / name).read_bytes() for name in OUTPUTS if (out / name).exists()}
    with contextlib.suppress(UnusableIndex):
        found["index"] = index_rows(out)
    return found


def contents(root: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def members(group: int) -> list[int]:
    found = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if os.getpgid(process.pid) == group and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process.pid)
    return found


class Trial:
    def __init__(self, corpus: Path, scratch: Path, seed: int) -> None:
        self.root, self.out = shutil.copytree(corpus, scratch / "tree"), scratch / "out"
        self.trees, self.states = [], []
        editor = Editor(self.root, self.out, seed)
        for steps in 0, 10:
            for _ in range(steps):
                editor.step()
                build(str(self.root), str(self.out), index_only=True)
            shutil.rmtree(self.out, ignore_errors=True)
            build(str(self.root), str(self.out))
            self.trees.append(contents(self.root))
            self.states.append(state(self.out))
        self.version = 1
        self.names = set(os.listdir(self.out))

    def start(self, kind: str) -> subprocess.Popen[str]:
        old, new = self.trees[self.version], self.trees[1 - self.version]
        self.version = 1 - self.version
        for path in old.keys() - new.keys():
            path.unlink()
        for path, _ in new.items() - old.items():
            path.write_bytes(new[path])
        if kind == "first":
            shutil.rmtree(self.out)
        command = [sys.executable, "-P", "-m", "graphify", "build", self.root, "--out", self.out]
        command += ["--quiet", *["--force"] * (kind == "forced")]
        return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)

    def duration(self, kind: str) -> float:
        process, began = self.start(kind), time.perf_counter()
        process.communicate()
        return time.perf_counter() - began

    def faults(self, kind: str, process: subprocess.Popen[str]) -> list[str]:
        found = []
        errors = process.communicate()[1]
        # Until the program's own code runs, Ctrl-C is the interpreter's to report.
        if "Traceback" in errors and ", in main\n" in errors:
            found.append(f"a traceback:\n{errors}")
        patience = time.monotonic() + 10
        while (left := members(process.pid)) and time.monotonic() < patience:
            time.sleep(0.05)
        if left:
            found.append(f"processes left: {left}")
        now = state(self.out)
        if process.returncode == 0 and now != self.states[self.version]:
            found.append("the build claimed success with a wrong result")
        for name in self.states[0]:
            allowed = [version[name] for version in self.states] + [None] * (kind == "first")
            if now.get(name) not in allowed:
                found.append(f"{name} is {'damaged' if name in now else 'missing'}")
        build(str(self.root), str(self.out))
        if state(self.out) != self.states[self.version]:
            found.append("the next build is wrong")
        names = {name for name in os.listdir(self.out) if not name.endswith(("-wal", "-shm"))}
        if litter := names - self.names:
            found.append(f"left behind: {sorted(litter)}")
        return found


def strike(process: subprocess.Popen[str], blow: str) -> bool:
    """Whether there was anything to hit."""
    if process.poll() is not None:
        return False
    if blow == "SIGKILL":
        process.kill()
    elif blow != "SIGKILL to a worker":
        os.killpg(process.pid, signal.SIGINT if blow == "Ctrl-C" else signal.SIGKILL)
    else:
        while process.poll() is None:
            with contextlib.suppress(psutil.Error, IndexError):
                psutil.Process(process.pid).children()[-1].kill()
                return True
            time.sleep(0.005)
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("name", nargs="?", default="flask")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    chance, landed, failed = random.Random(args.seed), Counter[str](), 0
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(corpora.locate(args.name), Path(scratch), args.seed)
        durations = {kind: trial.duration(kind) for kind in KINDS}
        while landed.total() < args.kills:
            kind, blow = chance.choice(KINDS), chance.choice(BLOWS)
            process, delay = trial.start(kind), chance.uniform(0, durations[kind])
            time.sleep(delay)
            landed[blow] += strike(process, blow)
            for fault in trial.faults(kind, process):
                failed += 1
                print(f"{blow}, {delay:.2f} s into a build ({kind}): {fault}", flush=True)
    tally = ", ".join(f"{count} {blow}" for blow, count in sorted(landed.items()))
    print(f"{landed.total()} kills ({tally}): {failed} faults")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
