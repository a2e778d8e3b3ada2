#!/usr/bin/env python3
"""Time Graphify and codegraph side by side.

    speed.py                       everything, on django, grpc and ansible
    speed.py flask --runs 1        a quick look at one corpus
    speed.py --only cold,stages    some of: cold, update, work-tree, stages, scale, start

Both tools get their own copy of a corpus, committed to git, with an empty HOME and no network
(Linux only). They take turns, and each figure is a median. Memory is the peak, sampled, of the
proportional set sizes of all of a tool's processes together, so shared pages count once. Sampling
takes time, so memory has a run of its own.
"""

from __future__ import annotations

import argparse
import ast
import contextlib
import itertools
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import corpora
import peers
import psutil

PARTS = "cold", "update", "work-tree", "stages", "scale", "start"
GRAPHIFY = str(Path(sys.executable).with_name("graphify"))
COPIES = 10
EDITABLE = ".py", ".c", ".cc", ".js", ".ts"

PARALLEL = "read", "resolve"  # the stages whose workers grow in number with the cores

# Notes when each stage starts, and the CPU time so far of the main process and of its workers.
STAGES = """
import json, os, sys, time
from graphify.pipeline.run import build
marks = []
def mark(stage, done=0, total=0):
    if not done:
        marks.append((stage, time.time(), sum(os.times()[:2]), sum(os.times()[2:4])))
build(".", index_only=sys.argv[1] == "update", progress=mark)
mark("")
print(json.dumps(marks))
"""


@dataclass
class Tool:
    name: str
    output: str
    build: tuple[str, ...]
    update: tuple[str, ...]
    refresh: tuple[str, ...]  # brings all of its outputs up to date
    ignore_file: str = ""


OURS = Tool(
    "graphify",
    "graphify-out",
    (GRAPHIFY, "build", "--quiet"),
    (GRAPHIFY, "build", "--quiet", "--index-only"),
    (GRAPHIFY, "build", "--quiet"),
)
THEIRS = Tool(
    "codegraph",
    ".codegraph",
    tuple(peers.PEERS["codegraph"].command.split()),
    ("codegraph", "sync"),
    ("codegraph", "sync"),
    peers.PEERS["codegraph"].ignore_file,
)


@dataclass
class Entrant:
    """A tool with its copy of a corpus."""

    tool: Tool
    box: peers.Sandbox
    edits: int = 0

    def seconds(self, command: tuple[str, ...]) -> float:
        began = time.perf_counter()
        self.box.output(*command)
        return time.perf_counter() - began

    def clear(self) -> None:
        shutil.rmtree(self.box.root / self.tool.output, ignore_errors=True)

    def cold(self) -> float:
        self.clear()
        return self.seconds(self.tool.build)

    def peak_mb(self) -> float:
        self.clear()
        return max(size for _, size in self.sample(*self.tool.build)[0])

    def sample(self, *command: str) -> tuple[list[tuple[float, float]], bytes]:
        """Run a command, and return its memory in MB over time, and its output."""
        with tempfile.TemporaryFile() as output:
            process = self.box.start(*command, stdout=output, stderr=subprocess.DEVNULL)
            top, samples = psutil.Process(process.pid), []
            while process.poll() is None:
                with contextlib.suppress(psutil.Error):
                    family = [top, *top.children(recursive=True)]
                    size = sum(member.memory_full_info().pss for member in family)
                    samples.append((time.time(), size / 2**20))
                time.sleep(0.05)
            if process.returncode:
                raise SystemExit(f"{self.tool.name} exited with {process.returncode}")
            output.seek(0)
            return samples, output.read()

    def edit(self) -> None:
        """Add a call to one function, in a median-sized file of the commonest language."""
        self.edits += 1
        files = [path for path in self.box.root.rglob("*") if path.is_file()]
        groups = [[path for path in files if path.suffix == suffix] for suffix in EDITABLE]
        files = sorted(max(groups, key=len), key=lambda path: (path.stat().st_size, path))
        for path in files[len(files) // 2 :]:
            lines = path.read_bytes().splitlines(keepends=True)
            if (number := statement_in_a_body(path, lines)) is not None:
                indent = lines[number].removesuffix(lines[number].lstrip())
                lines.insert(number, indent + b"abs(%d);\n" % self.edits)
                path.write_bytes(b"".join(lines))
                return
        raise SystemExit("this corpus has no function that the benchmark can edit")

    def update(self) -> float:
        self.edit()
        return self.seconds(self.tool.update)

    def unchanged(self) -> float:
        return self.seconds(self.tool.refresh)


def statement_in_a_body(path: Path, lines: list[bytes]) -> int | None:
    """The index of a line that begins a statement of some function."""
    if path.suffix == ".py":
        for node in ast.walk(ast.parse(b"".join(lines))):
            if isinstance(node, ast.FunctionDef) and node.body[-1].lineno > node.lineno:
                return node.body[-1].lineno - 1
        return None
    heads = (n for n, line in enumerate(lines) if re.fullmatch(rb"\w.*\w\(.*\) \{\n", line))
    return next((number + 1 for number in heads), None)


@contextlib.contextmanager
def enter(tool: Tool, corpus: Path) -> Iterator[Entrant]:
    with tempfile.TemporaryDirectory() as scratch:
        root, home = Path(scratch).resolve() / "corpus", Path(scratch, "home")
        box = peers.Sandbox(peers.PEERS_HOME / "codegraph", root, home)
        box.fill(corpus, tool.ignore_file)
        yield Entrant(tool, box)


def in_turns(
    entrants: list[Entrant], measure: Callable[[Entrant], float], runs: int
) -> list[float]:
    rounds = [[measure(entrant) for entrant in entrants] for _ in range(runs)]
    return [median(column) for column in zip(*rounds, strict=True)]


def show(title: str, unit: str, figures: list[float]) -> None:
    digits = 3 if unit == "s" else 0
    cells = "".join(f"{figure:>11.{digits}f} {unit:2}" for figure in figures)
    ratio = f"{figures[0] / figures[1]:>9.2f}" if len(figures) == 2 else ""
    print(f"  {title:28}{cells}{ratio}", flush=True)


def heading(title: str, *columns: str) -> None:
    ratio = f"{'ratio':>9}" if len(columns) == 2 else ""
    print(f"\n{title:30}" + "".join(f"{column:>14}" for column in columns) + ratio, flush=True)


def compare(name: str, corpus: Path, tools: list[Tool], parts: list[str], runs: int) -> None:
    heading(name, *(tool.name for tool in tools))
    with contextlib.ExitStack() as stack:
        entrants = [stack.enter_context(enter(tool, corpus)) for tool in tools]
        if "cold" in parts:
            show("cold build, memory", "MB", in_turns(entrants, Entrant.peak_mb, 1))
            show("cold build", "s", in_turns(entrants, Entrant.cold, runs))
        elif "update" in parts:
            in_turns(entrants, Entrant.cold, 1)
        if "update" in parts:
            show("nothing changed", "s", in_turns(entrants, Entrant.unchanged, 2 * runs + 1))
            show("one function edited", "s", in_turns(entrants, Entrant.update, 2 * runs + 1))
        if "work-tree" in parts:
            show_work_tree(entrants[0], runs)
        if "stages" in parts:
            show_stages(entrants[0])


def show_work_tree(ours: Entrant, runs: int) -> None:
    """The first question in a new work tree, which makes its index, in turns with cold builds."""
    tree, rounds = str(ours.box.root.with_name("work-tree")), []
    for _ in range(runs):
        cold = ours.cold()
        ours.box.output("git", "worktree", "add", "--quiet", "--detach", tree)
        rounds.append((ours.seconds((GRAPHIFY, "god-nodes", "--graph", tree)), cold))
        ours.box.output("git", "worktree", "remove", "--force", tree)
    show("new work tree, cold build", "s", [median(each) for each in zip(*rounds, strict=True)])


def show_stages(ours: Entrant) -> None:
    """Sampling slows this run a little. The serial share is of the CPU time."""
    for kind, prepare in ("cold", ours.clear), ("update", ours.edit):
        prepare()
        samples, output = ours.sample(sys.executable, "-P", "-c", STAGES, kind)
        marks, spread = json.loads(output), 0.0
        for (stage, began, main, workers), (_, ended, *spent) in itertools.pairwise(marks):
            peak = max((size for at, size in samples if began <= at < ended), default=0)
            cpu = sum(spent) - main - workers
            spread += spent[1] - workers if stage in PARALLEL else 0
            figures = f"{ended - began:>11.3f} s {cpu:>7.2f} CPU s {peak:>6.0f} MB"
            print(f"  {f'{kind}: {stage}':28}{figures}")
        if kind == "cold":
            show("cold: serial share", "%", [100 - 100 * spread / sum(marks[-1][2:])])


def make_copies(corpus: Path, folder: Path) -> None:
    """Each copy has its own name for the top package, and no file equal to another copy's."""
    package = max(filter(Path.is_dir, corpus.iterdir()), key=lambda p: len(list(p.rglob("*"))))
    for number in range(COPIES):
        name = f"{package.name}{number}"
        for path in shutil.copytree(package, folder / name).rglob("*"):
            if comment := {".py": "#", ".js": "//"}.get(path.suffix):
                text = re.sub(rf"\b{package.name}\b".encode(), name.encode(), path.read_bytes())
                path.write_bytes(text + f"\n{comment} {name}\n".encode())


def scale(name: str, corpus: Path, runs: int) -> None:
    heading(f"{name}, scaled up", f"{COPIES} copies", "one")
    with tempfile.TemporaryDirectory() as copies:
        make_copies(corpus, Path(copies))
        with enter(OURS, Path(copies)) as many, enter(OURS, corpus) as one:
            show("cold build, memory", "MB", in_turns([many, one], Entrant.peak_mb, 1))
            show("cold build", "s", in_turns([many, one], Entrant.cold, runs))


def start_up() -> None:
    def seconds(*command: str) -> float:
        began = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began

    heading("start-up", "graphify", "bare Python")
    rounds = [(seconds(GRAPHIFY, "--help"), seconds(sys.executable, "-c", "")) for _ in range(31)]
    show("--help", "s", [median(column) for column in zip(*rounds, strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=["django", "grpc", "ansible"])
    parser.add_argument("--only", type=lambda text: text.split(","), default=list(PARTS))
    parser.add_argument("--runs", type=int, default=3, help="of a cold build; updates get more")
    parser.add_argument("--alone", action="store_true", help="leave codegraph out")
    args = parser.parse_args()
    manifest = corpora.load_manifest()
    if unknown := {*args.names} - {*manifest} or {*args.only} - {*PARTS}:
        parser.error(f"unknown: {', '.join(sorted(unknown))}")
    if not args.alone and not (peers.PEERS_HOME / "codegraph").is_dir():
        parser.error("codegraph is not installed: run `peers.py setup codegraph`, or use --alone")

    cores = len(os.sched_getaffinity(0))
    print(f"{cores} cores, {platform.machine()}, Python {platform.python_version()}")
    if {"cold", "update", "work-tree", "stages"} & {*args.only}:
        for name in args.names:
            tools = [OURS] if args.alone else [OURS, THEIRS]
            compare(name, corpora.fetch(manifest[name]), tools, args.only, args.runs)
    if "scale" in args.only:
        scale(args.names[0], corpora.fetch(manifest[args.names[0]]), args.runs)
    if "start" in args.only:
        start_up()


if __name__ == "__main__":
    main()
