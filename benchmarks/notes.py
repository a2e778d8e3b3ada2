#!/usr/bin/env python3
"""Measure what notes cost, and how well they keep to their code, on a copy of a Python corpus.

    notes.py speed NAME SYMBOL   time `explain SYMBOL` in a new process, with and without notes
    notes.py reformat NAME       note every symbol, reformat with ruff, and count the stale notes
    notes.py follow NAME         rename, move or delete noted functions, and delete the index

Notes are written as `note add` writes them, but all through one notebook, which is far quicker.
"""

from __future__ import annotations

import argparse
import ast
import itertools
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

import corpora

import graphify
from graphify.notes import folder, frontmatter
from graphify.notes.following import Follower
from graphify.notes.notebook import Notebook
from graphify.notes.record import FORMAT, Record
from graphify.store.location import NOTE_CACHE, NOTES, open_index
from graphify.store.lookup import Reader

TEXT = "It must not be called twice: the second call finds the buffer gone, and fails quietly."
FATES = "renamed", "moved", "moved and renamed", "deleted"


def python_symbols(graph: graphify.Graph) -> list[graphify.Symbol]:
    files = [each.path for each in graph.outline(graph.root) if each.kind == "file"]
    return [s for f in files if f.endswith(".py") for s in graph.outline(Path(graph.root, f))]


def write_notes(graph: graphify.Graph, symbols: list[graphify.Symbol]) -> list[str]:
    blank = Record(format=FORMAT, author="A", date="2024-01-31", path="", symbol="", text=TEXT)
    ids = [f"n{number:07}" for number in range(len(symbols))]
    Path(graph.root, NOTES).mkdir()
    with closing(open_index(graph.out)) as db:
        book = Notebook(graph.root, graph.out, Reader(db))
        book.code.load(symbol.path for symbol in symbols)
        follower = Follower(book.reader, book.code)
        for id, symbol in zip(ids, symbols, strict=True):
            text = frontmatter.compose(follower.anchored(blank, symbol))
            Path(graph.root, folder.file_of(id)).write_text(text, encoding="utf-8")
    return ids


def measure_speed(root: Path, name: str, count: int, runs: int) -> None:
    noted = Path(shutil.copytree(root, root.parent / "noted" / root.name))
    graphify.build(root)
    graph = graphify.open(graphify.build(noted).out, update=False)
    symbols = python_symbols(graph)
    random.Random(0).shuffle(symbols)
    asked = graph.explain(name).symbols[:1] * 3
    write_notes(
        graph, list(itertools.islice(itertools.chain(asked, itertools.cycle(symbols)), count))
    )
    for tree in root, noted:  # git lists the files of a real project, notes included
        subprocess.run(["git", "init", "-q"], cwd=tree, check=True)
        subprocess.run(["git", "add", "--", ".", ":!graphify-out"], cwd=tree, check=True)
    time.sleep(2)  # a note that was written just now is read again each time
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    settings["PYTHONPYCACHEPREFIX"] = str(root.parent / "bytecode")  # as in any installation

    def timed(tree: Path) -> tuple[float, float]:
        command = [sys.executable, "-P", "-m", "graphify", "explain", name]
        before, began = os.times(), time.perf_counter()
        answer = subprocess.check_output(command, cwd=tree, env=settings, text=True)
        wall, after = time.perf_counter() - began, os.times()
        assert (TEXT in answer) == (tree == noted)
        return wall, sum(after[2:4]) - sum(before[2:4])

    timed(root), timed(noted)
    shutil.rmtree(Path(graph.out, NOTE_CACHE))
    print(f"first answer with no cache: {timed(noted)[0]:.2f} s")
    rounds = [(timed(root), timed(noted)) for _ in range(runs)]
    for at, clock in enumerate(["by the clock", "of CPU"]):
        none, many = (statistics.median(each[side][at] for each in rounds) for side in (0, 1))
        figures = f"{none * 1000:.0f} ms with no notes, {many * 1000:.0f} with {count:,}"
        print(f"{clock}: {figures} ({many / none:.2f} times)")


def measure_reformat(root: Path) -> None:
    graph = graphify.open(graphify.build(root).out, update=False)
    write_notes(graph, python_symbols(graph))
    style = "--line-length=50", "--config=format.quote-style='single'"
    style += ("--config=format.indent-style='tab'",)
    subprocess.run(
        [sys.executable, "-m", "ruff", "format", "--isolated", "--exclude=*.md", *style], cwd=root
    )
    notes = graphify.open(root).notes().notes
    for note in [note for note in notes if note.state != "current"][:20]:
        print(f"  {note.state}: {note.written_on}")
    print(dict(Counter(note.state for note in notes)))


def measure_follow(root: Path, count: int) -> None:
    graph, chance = graphify.open(graphify.build(root).out, update=False), random.Random(0)
    symbols = python_symbols(graph)
    namesakes = Counter((symbol.path, symbol.qualified_name) for symbol in symbols)
    spans = {}
    for file in (symbol for symbol in symbols if symbol.kind == "file"):
        for node in ast.parse((root / file.path).read_bytes()).body:
            if isinstance(node, ast.FunctionDef) and namesakes[file.path, node.name] == 1:
                start = min(each.lineno for each in [node, *node.decorator_list]) - 1
                spans[file.path, node.name] = slice(start, node.end_lineno)
    pool = [symbol for symbol in symbols if (symbol.path, symbol.qualified_name) in spans]
    drawn = sorted(chance.sample(pool, min(count, len(pool))), key=lambda symbol: -symbol.line)
    expected = {}
    for id, symbol in zip(write_notes(graph, drawn), drawn, strict=True):
        fate, span = chance.choice(FATES), spans[symbol.path, symbol.name]
        lines = (root / symbol.path).read_text(encoding="utf-8").split("\n")
        name = f"new_{id}" if "renamed" in fate else symbol.name
        path = f"moved_{id}.py" if "moved" in fate else symbol.path
        code = re.sub(rf"\bdef {symbol.name}\b", f"def {name}", "\n".join(lines[span]), count=1)
        lines[span] = [code] if fate == "renamed" else []
        (root / symbol.path).write_text("\n".join(lines), encoding="utf-8")
        if "moved" in fate:
            (root / path).write_text(code, encoding="utf-8")
        expected[id] = fate, None if fate == "deleted" else (path, name)
    shutil.rmtree(graph.out)
    tally = defaultdict(Counter)
    for note in graphify.build(root).notes().notes:
        fate, place = expected[note.id]
        found = note.symbol and (note.symbol.path, note.symbol.qualified_name)
        tally[fate][note.state if found in (place, None) else "WRONG"] += 1
        if found != place or note.state == "stale":
            print(f"  {fate}: {note.written_on} -> {found} ({note.state})")
    for fate in FATES:
        print(f"{fate}: {dict(tally[fate])}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    actions = parser.add_subparsers(dest="action", required=True)
    speed, reformat, follow = map(actions.add_parser, ("speed", "reformat", "follow"))
    for action in speed, reformat, follow:
        action.add_argument("name")
    speed.add_argument("symbol")
    speed.add_argument("--notes", type=int, default=5000)
    speed.add_argument("--runs", type=int, default=21)
    follow.add_argument("--notes", type=int, default=400)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(corpora.locate(args.name), Path(scratch, "corpus").resolve()))
        if args.action == "speed":
            measure_speed(root, args.symbol, args.notes, args.runs)
        elif args.action == "reformat":
            measure_reformat(root)
        else:
            measure_follow(root, args.notes)


if __name__ == "__main__":
    main()
