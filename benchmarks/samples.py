#!/usr/bin/env python3
"""Draw samples to read against the source, for a corpus that has no compiler truth.

    samples.py NAME --seed 1 [--edges 30] [--sites 90]         calls
    samples.py NAME --seed 1 --accesses 30 [--implicit 30]     reads and writes; implicit calls
    samples.py NAME --seed 1 --framework 30                    the edges of frameworks' rules

Edges measure precision. Sites are drawn from the syntax trees, not from Graphify's facts, and
measure recall: read them in order until 30 have a target in the corpus.
"""

from __future__ import annotations

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import corpora
from members import load_graph, source_line
from tree_sitter import Node

from graphify.extract.grammar import parse
from graphify.model.graph import ACCESSES, FRAMEWORK, IMPLICIT, Snapshot

SCRIPT_CALLS = {"call_expression", "new_expression"}
# The grammar, and the types of node that are calls.
SYNTAX = {
    "dart": ("dart", {"argument_part", "const_object_expression", "new_expression"}),
    "swift": ("tree_sitter_swift", {"call_expression", "constructor_expression"}),
    "julia": ("julia", {"call_expression", "broadcast_call_expression"}),
    "powershell": ("tree_sitter_powershell", {"command", "invokation_expression"}),
    "verilog": ("tree_sitter_systemverilog", {"module_instantiation", "tf_call"}),
    "svelte": ("tree_sitter_svelte", {"start_tag", "self_closing_tag"}),
    "vue": ("html", {"start_tag", "self_closing_tag"}),
}
EMBEDDED_SCRIPT = {"raw_text", "svelte_raw_text"}


def walk(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending += node.named_children


def sites(source: bytes, language: str) -> Iterator[tuple[int, bytes]]:
    grammar, calls = SYNTAX[language]
    for node in walk(parse(grammar, source)):
        row, text = node.start_point[0], source[node.start_byte : node.end_byte]
        if node.type in calls and not re.match(rb"<[a-z0-9]+[\s/>]", text):
            # Dart leaves the callee beside its arguments.
            start = node.start_byte - node.start_point[1] * (node.type == "argument_part")
            yield row + 1, source[start : node.end_byte]
        for offset, script in embedded(node, text, language):
            for inner in walk(parse("typescript", script)):
                if inner.type in SCRIPT_CALLS:
                    callee = inner.named_children[0]
                    yield row + offset + callee.end_point[0] + 1, callee.text[-60:] + b"(...)"


def embedded(node: Node, text: bytes, language: str) -> Iterator[tuple[int, bytes]]:
    """The scripts in a node of markup, each with its row in the node."""
    if node.type in EMBEDDED_SCRIPT and node.parent.type != "style_element":
        yield 0, text
    elif language == "vue" and node.type in ("attribute", "text"):
        pattern = (
            rb'(?s)^(?:[:@]|v-)[^=]*="(.*)"' if node.type == "attribute" else rb"(?s){{(.*?)}}"
        )
        for match in re.finditer(pattern, text):
            yield text.count(b"\n", 0, match.start(1)), match[1]


def brief(text: bytes, most: int = 90) -> str:
    return " ".join(text.decode(errors="replace").split())[:most]


def print_calls(root: Path, graph: Snapshot, language: str, args: argparse.Namespace) -> None:
    sources = {
        f.path: Path(root, f.path).read_bytes() for f in graph.files if f.language == language
    }
    calls = [
        edge
        for edge in graph.edges
        if edge.relation == "calls" and edge.confidence != "AMBIGUOUS" and edge.path in sources
        if not edge.mechanism
    ]
    targets = defaultdict(list)
    for edge in calls:
        targets[edge.path, edge.line].append(edge.target)

    chance = random.Random(args.seed)
    print(f"Edges, of {len(calls)}")
    for edge in chance.sample(calls, min(args.edges, len(calls))):
        line = sources[edge.path].splitlines()[edge.line - 1]
        print(f"{edge.path}:{edge.line} | {brief(line)} | {edge.target}")
    found = sorted(
        (path, *site) for path, text in sources.items() for site in sites(text, language)
    )
    print(f"Sites, of {len(found)}, each with the edges from its line")
    # All are shuffled, so that asking for more sites only adds to the list.
    for path, line, text in chance.sample(found, len(found))[: args.sites]:
        print(f"{path}:{line} | {brief(text, 60)} | {', '.join(targets[path, line]) or '-'}")


def print_uses(root: Path, graph: Snapshot, language: str | None, args: argparse.Namespace) -> None:
    """Stated edges, each with its line and the line that declares its target."""
    paths = {file.path for file in graph.files if language in (None, file.language)}
    symbols = {symbol.id: symbol for symbol in graph.symbols}
    stated = [e for e in graph.edges if e.confidence != "AMBIGUOUS" and e.path in paths]
    for title, most, edges in (
        ("Reads and writes", args.accesses, [e for e in stated if e.relation in ACCESSES]),
        ("Implicit calls", args.implicit, [e for e in stated if e.mechanism == IMPLICIT]),
        ("Frameworks' edges", args.framework, [e for e in stated if e.mechanism == FRAMEWORK]),
    ):
        if not most:
            continue
        print(f"{title}, of {len(edges)}")
        drawn = random.Random(args.seed).sample(edges, len(edges))[:most]
        for number, edge in enumerate(drawn, 1):
            source, target = symbols[edge.source], symbols[edge.target]
            print(
                f"{number}. {source.qualified_name} {edge.relation} {target.qualified_name}"
                f" ({target.kind}, {edge.confidence})"
            )
            # A declaration may start with its annotations.
            span = range(target.line, target.end_line + 1)
            named = (at for at in span if target.name in source_line(root, target.path, at))
            for path, line in (edge.path, edge.line), (target.path, next(named, target.line)):
                print(f"    {path}:{line} | {source_line(root, path, line)}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("name", help="a corpus or a folder")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--edges", type=int, default=30)
    parser.add_argument("--sites", type=int, default=90)
    parser.add_argument("--accesses", type=int, default=0, metavar="N")
    parser.add_argument("--implicit", type=int, default=0, metavar="N")
    parser.add_argument("--framework", type=int, default=0, metavar="N")
    parser.add_argument("--language", help="default: the corpus's, or all of a folder's")
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep the index there")
    parser.add_argument("--jobs", type=int, metavar="N")
    args = parser.parse_args()
    language = args.language or corpora.load_manifest().get(args.name, {}).get("language")
    wants_uses = args.accesses or args.implicit or args.framework
    if not wants_uses and language not in SYNTAX:
        parser.error(f"calls can be drawn for: {' '.join(SYNTAX)}")
    root = corpora.locate(args.name)
    graph = load_graph(root, args.out, args.jobs)
    (print_uses if wants_uses else print_calls)(root, graph, language, args)


if __name__ == "__main__":
    main()
