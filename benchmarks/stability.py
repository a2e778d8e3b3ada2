"""How far one small edit moves the communities.

Edits a copy of a Python project again and again, and builds after each. Every edit changes an edge
between two files: a third add a file, a third add a call, and a third remove one. Prints the share
of nodes whose subsystem id changed, and exits 1 if the median is over 1% or the worst over 10%.

    python benchmarks/stability.py [CORPUS] [--edits 100] [--seed 1]
"""

import argparse
import contextlib
import random
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from corpora import locate

from graphify.analyse.summary import analyse
from graphify.pipeline.run import build
from graphify.store.location import open_index
from graphify.store.snapshot import load_snapshot


class State:
    def __init__(self, root):
        out = build(str(root), index_only=True).out
        with contextlib.closing(open_index(out)) as db:
            snapshot = load_snapshot(db)
        places = analyse(snapshot).placements
        self.symbols = {symbol.id: symbol for symbol in snapshot.symbols}
        self.places = {symbol.id: places[symbol.path] for symbol in snapshot.symbols}
        self.crossing = {
            (edge.source, edge.target)
            for edge in snapshot.edges
            if edge.path != self.symbols[edge.target].path
        }
        own = {f.path for f in snapshot.files if f.role == "source" and f.path.endswith(".py")}
        self.definitions = [
            symbol
            for symbol in snapshot.symbols
            if symbol.path in own and symbol.parent == symbol.path and module_of(symbol.path)
        ]


def module_of(path):
    parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
    return ".".join(parts) if all(part.isidentifier() for part in parts) else None


def add_call(root, state, chance, number, path=None):
    path = path or chance.choice(state.definitions).path
    target = chance.choice([symbol for symbol in state.definitions if symbol.path != path])
    with open(root / path, "a", encoding="utf-8") as file:
        file.write(
            f"\nfrom {module_of(target.path)} import {target.name} as used_{number}\n"
            f"def added_{number}():\n    return used_{number}()\n"
        )


def add_file(root, state, chance, number):
    beside = Path(chance.choice(state.definitions).path)
    add_call(root, state, chance, number, beside.with_name(f"added_{number}.py").as_posix())


def remove_call(root, state, chance, number):
    """Empty a function that uses another file."""
    users = {source for source, _ in state.crossing}
    function = chance.choice(
        [s for s in state.definitions if s.kind == "function" and s.id in users]
    )
    lines = (root / function.path).read_text(encoding="utf-8").split("\n")
    lines[function.line - 1 : function.end_line] = [f"def {function.name}(): pass"]
    (root / function.path).write_text("\n".join(lines), encoding="utf-8")


def moved(before, after, level):
    common = before.places.keys() & after.places.keys()
    changed = sum(
        getattr(before.places[node], level) != getattr(after.places[node], level) for node in common
    )
    return changed / len(common)


def measure(root, edits, chance):
    shares = {"community": [], "feature": []}
    state = State(root)
    for number in range(10 * edits):
        done = len(shares["community"])
        if done == edits:
            return shares
        edit = (add_file, add_call, remove_call)[done % 3]
        edit(root, state, chance, number)
        before, state = state, State(root)
        if before.crossing != state.crossing:
            for level, found in shares.items():
                found.append(moved(before, state, level))
    raise SystemExit("too few edits changed an edge between files")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", nargs="?", default="django")
    parser.add_argument("--edits", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = shutil.copytree(locate(args.corpus), Path(scratch) / "tree")
        shares = measure(root, args.edits, random.Random(args.seed))
    for level, label in (("community", "subsystem"), ("feature", "feature")):
        found = shares[level]
        print(
            f"nodes that change {label}: median {statistics.median(found):.2%},"
            f" worst {max(found):.2%}; none in {found.count(0)} of {len(found)} edits"
        )
    return statistics.median(shares["community"]) > 0.01 or max(shares["community"]) > 0.1


if __name__ == "__main__":
    sys.exit(main())
