#!/usr/bin/env python3
"""Measure how well `find` finds, and how quickly `callers` answers.

    asking.py find [NAME ...]    draw symbols across the corpora, and look for each by its words
    asking.py callers            time `callers Signal.send` on django, beside codegraph

`find` draws from the names of two or more words, since one word has no other order. It asks for
each with its words shuffled, and again by its name with two letters swapped.

`callers` needs `peers.py setup codegraph`. Graphify's time includes its check for changed files.
"""

from __future__ import annotations

import argparse
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import corpora
import peers

import graphify
from graphify.model.graph import DATA_KINDS
from graphify.store.search import split_words

TOO_LARGE = {"ansible", "grpc"}  # unless they are named
FIRST = 20
QUESTION = "callers", "Signal.send"


def shuffled(name: str, chance: random.Random) -> str:
    words = order = split_words(name)
    while order == words:
        order = chance.sample(words, len(words))
    return " ".join(order)


def misspelt(name: str, chance: random.Random) -> str:
    pairs = [at for at in range(1, len(name) - 1) if name[at] != name[at + 1]]
    lower = [at for at in pairs if name[at : at + 2].isalpha() and name[at : at + 2].islower()]
    at = chance.choice(lower or pairs or [0])
    return name[:at] + name[at + 1] + name[at] + name[at + 2 :]


def symbols_of(graph: graphify.Graph, data: bool) -> Iterator[graphify.Symbol]:
    for file in graph.outline(graph.root):
        if file.kind == "file":
            for symbol in graph.outline(Path(graph.root, file.path))[1:]:
                if len(set(split_words(symbol.name))) > 1 and (symbol.kind in DATA_KINDS) == data:
                    yield symbol


def measure_find(names: list[str], count: int, seed: int, data: bool) -> None:
    chance = random.Random(seed)
    with tempfile.TemporaryDirectory() as scratch:
        pool = []
        for name in names or sorted(corpora.load_manifest().keys() - TOO_LARGE):
            out = graphify.build(corpora.locate(name), Path(scratch, name)).out
            graph = graphify.open(out, update=False)
            pool += [(name, graph, symbol) for symbol in symbols_of(graph, data)]
        drawn = chance.sample(pool, min(count, len(pool)))
        for disguise in shuffled, misspelt:
            ranks, seconds = [], []
            for name, graph, symbol in drawn:
                text = disguise(symbol.name, chance)
                began = time.process_time()
                found = graph.find(text)
                seconds.append(time.process_time() - began)
                ranks.append(found.index(symbol) + 1 if symbol in found else sys.maxsize)
                if ranks[-1] > FIRST:
                    namesakes = sum(other.name == symbol.name for other in found)
                    print(f"  missed in {name}: {text!r}, {symbol.id} ({namesakes} of that name)")
            hits = sum(rank <= FIRST for rank in ranks)
            print(
                f"{disguise.__name__}: of {len(drawn)}, {hits} in the first {FIRST}"
                f" and {ranks.count(1)} first;"
                f" median {statistics.median(seconds) * 1000:.0f} ms of CPU"
            )


def measure_callers(runs: int) -> None:
    peer = peers.PEERS["codegraph"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        box = peers.Sandbox(peers.PEERS_HOME / "codegraph", folder / "corpus", folder / "home")
        box.fill(corpora.locate("django"), peer.ignore_file)
        box.output(*peer.command.split())
        bytecode = f"PYTHONPYCACHEPREFIX={folder / 'bytecode'}"  # kept, as in any installation
        ours = "env", bytecode, sys.executable, "-P", "-m", "graphify"
        box.output(*ours, "build", ".", "--quiet")
        commands = {
            "graphify": (*ours, *QUESTION),
            "graphify --no-update": (*ours, *QUESTION, "--no-update"),
            "codegraph": ("codegraph", *QUESTION),
        }
        for command in commands.values():
            box.output(*command)
        rounds = [{name: timed(box, how) for name, how in commands.items()} for _ in range(runs)]
    medians = {
        name: [statistics.median(each[name][at] for each in rounds) for at in (0, 1)]
        for name in commands
    }
    for name, (wall, cpu) in medians.items():
        their_wall, their_cpu = medians["codegraph"]
        print(
            f"{name:22}{wall * 1000:5.0f} ms ({wall / their_wall:.2f} of codegraph's),"
            f" {cpu * 1000:4.0f} ms of CPU ({cpu / their_cpu:.2f})"
        )


def timed(box: peers.Sandbox, command: tuple[str, ...]) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    with open(os.devnull, "wb") as nowhere:
        began = time.perf_counter()
        process = box.start(*command, stdout=nowhere)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{' '.join(command)} exited with {process.returncode}")
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    actions = parser.add_subparsers(dest="action", required=True)
    find = actions.add_parser("find")
    find.add_argument("names", nargs="*")
    find.add_argument("--symbols", type=int, default=100)
    find.add_argument("--seed", type=int, default=0)
    find.add_argument("--data", action="store_true", help="draw fields and constants, not code")
    actions.add_parser("callers").add_argument("--runs", type=int, default=21)
    args = parser.parse_args()
    if args.action == "find":
        measure_find(args.names, args.symbols, args.seed, args.data)
    else:
        measure_callers(args.runs)


if __name__ == "__main__":
    main()
