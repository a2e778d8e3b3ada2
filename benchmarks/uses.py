#!/usr/bin/env python3
"""Score `uses` against grep, and time it against `callers`.

    uses.py score FOLDER ... [--explain 20]    needs Universal Ctags
    uses.py time CORPUS [NAME ...]             a corpus's name, or a folder that is built

`score` draws 100 compound names that ctags finds defined once, and that another file spells.

    symbols   the share of those names that are symbols
    cited     the share of the lines that spell them, in code, templates, XML and YAML, that the
              JSON answer holds in any list
    stated    the share of those in code, outside strings, that it holds as EXTRACTED or INFERRED

A few names are also local variables, so `stated` cannot reach 1. Precision is not measured here.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import corpora

import graphify
from graphify.ask import paging, uses_document

Line = tuple[str, int]

CODE = set(".py .js .jsx .ts .tsx .java .kt .cs .go .rs .rb .php .c .h .cc .cpp".split())
OTHER = set(".html .erb .twig .j2 .jinja .vue .svelte .razor .cshtml .xml .yml .yaml".split())
KINDS = set(
    "class constant enumerator field func function member method property singletonMethod "
    "struct variable".split()
)
LOCAL_SCOPES = {"function", "method", "member", "constant", "variable"}
NOT_THE_PROJECT = re.compile(r"(^|/)(\.|node_modules/|vendor/|graphify-out/|migrat\w+/)|\.min\.")
TEST = re.compile(r"(?i)test|spec")
COMPOUND = re.compile(r"(?=\w{10})\w*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*")
COMMENT = re.compile(r"\s*(#(?!\[|define)|//|/?\*|<!--)")
STRING = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
MOST_LINES = 40

# From rare names to the commonest. `callers` exits early on a name with several definitions.
TIMED = {
    "django": "Signal.send QuerySet.filter QuerySet.db ValidationError Field.name get name".split(),
    "ansible": "load_from_cache to_text AnsibleModule DnacBase.log PyVmomi.module run name".split(),
}


def read_lines(root: Path) -> dict[Line, str]:
    lines = {}
    for file in sorted(root.rglob("*")):
        path = file.relative_to(root).as_posix()
        if file.suffix in CODE | OTHER and file.is_file() and not NOT_THE_PROJECT.search(path):
            text = file.read_text("utf-8", errors="replace").split("\n")
            if max(map(len, text)) < 1000:
                lines |= {(path, number): line for number, line in enumerate(text, 1)}
    return lines


def unique_definitions(root: Path, paths: set[str]) -> dict[str, Line]:
    """Compound names that ctags finds defined once, outside tests and functions."""
    command = ["ctags", "--output-format=json", "--fields=+nK", "-L", "-", "-f", "-"]
    listing = "\n".join(sorted(path for path in paths if Path(path).suffix in CODE))
    done = subprocess.run(
        command, cwd=root, input=listing, capture_output=True, text=True, check=True
    )
    tags = [tag for tag in map(json.loads, done.stdout.splitlines()) if tag["_type"] == "tag"]
    times = Counter(tag["name"] for tag in tags)
    return {
        tag["name"]: (tag["path"], tag["line"])
        for tag in tags
        if times[tag["name"]] == 1 and tag["kind"] in KINDS and COMPOUND.fullmatch(tag["name"])
        if tag.get("scopeKind") not in LOCAL_SCOPES and not TEST.search(tag["path"])
    }


def draw(root: Path, lines: dict[Line, str], count: int) -> dict[str, set[Line]]:
    """Names, with the lines that spell them. One that only its own file spells may be a local."""
    defined = unique_definitions(root, {path for path, _ in lines})
    found: dict[str, set[Line]] = defaultdict(set)
    for place, text in lines.items():
        if not COMMENT.match(text):
            for word in defined.keys() & re.findall(r"\w+", text):
                found[word] |= {place} - {defined[word]}
    names = sorted(
        name
        for name, places in found.items()
        if len(places) <= MOST_LINES and any(path != defined[name][0] for path, _ in places)
    )
    return {name: found[name] for name in random.Random(0).sample(names, min(count, len(names)))}


def score(root: Path, graph: graphify.Graph, count: int, explain: int) -> dict[str, float]:
    lines = read_lines(root)
    hits: dict[str, list[bool]] = {"symbols": [], "cited": [], "stated": []}
    for name, places in draw(root, lines, count).items():
        try:
            answer = json.loads(
                paging.as_json(uses_document.document(name, graph.uses(name)), 0, 1)
            )
        except graphify.NotFound:
            answer = {"symbols": [], "uses": [], "totals": {}}
        cited = {(row["path"], row["line"]) for key in answer["totals"] for row in answer[key]}
        stated = {(row["path"], row["line"]) for row in answer["uses"]}
        hits["symbols"].append(any(symbol["name"] == name for symbol in answer["symbols"]))
        for place in sorted(places):
            is_code = Path(place[0]).suffix in CODE and name in STRING.sub("", lines[place])
            hits["cited"].append(place in cited)
            hits["stated"] += [place in stated] * is_code
            is_told = place not in cited or (explain > 0 and is_code and place not in stated)
            if is_told:
                explain -= 1
                verdict = "not stated" if place in cited else "left out"
                print(f"  {verdict}: {name} {place[0]}:{place[1]} {lines[place].strip()[:80]}")
    return {measure: sum(row) / max(len(row), 1) for measure, row in hits.items()}


def seconds_of(*arguments: str) -> float:
    """The processor time of one command, in a new process."""
    before = os.times()
    done = subprocess.run([sys.executable, "-P", "-m", "graphify", *arguments], capture_output=True)
    if done.returncode not in (0, graphify.AmbiguousName.exit_code, graphify.NotFound.exit_code):
        sys.exit(done.stderr.decode())
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def time_names(out: str, names: list[str], runs: int, options: list[str]) -> None:
    print("| Name | `callers` | `uses` | Ratio |\n|---|---|---|---|")
    for name in names:
        rounds = [
            [seconds_of(command, name, "--graph", out, *options) for command in ("callers", "uses")]
            for _ in range(runs)
        ]
        callers, uses = map(statistics.median, zip(*rounds, strict=True))
        print(f"| `{name}` | {callers:.2f} s | {uses:.2f} s | {uses / callers:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--jobs", type=int)
    commands = parser.add_subparsers(dest="command", required=True)
    scoring = commands.add_parser("score")
    scoring.add_argument("folders", nargs="+", type=Path)
    scoring.add_argument("--names", type=int, default=100, metavar="N")
    scoring.add_argument("--explain", type=int, default=0, metavar="N")
    timing = commands.add_parser("time")
    timing.add_argument("corpus")
    timing.add_argument("names", nargs="*")
    timing.add_argument("--runs", type=int, default=7)
    timing.add_argument("--no-update", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.command == "time":
            out = Path(options.corpus, "graphify-out")
            if not out.is_dir():
                out = Path(scratch)
                graphify.build(corpora.locate(options.corpus), out, jobs=options.jobs)
            names = options.names or TIMED[Path(options.corpus).name]
            time_names(str(out), names, options.runs, ["--no-update"] * options.no_update)
            return
        for number, folder in enumerate(options.folders):
            built = graphify.build(folder, Path(scratch, str(number)), jobs=options.jobs)
            graph = graphify.open(built.out, update=False)
            figures = score(folder.resolve(), graph, options.names, options.explain)
            print(f"{folder.name:24}", *(f"{k} {v:.3f}" for k, v in figures.items()), flush=True)


if __name__ == "__main__":
    main()
