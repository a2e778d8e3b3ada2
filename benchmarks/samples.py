#!/usr/bin/env python3
"""Draw samples to read against the source, for a corpus that has no compiler truth.

    samples.py NAME --seed 1 [--edges 30] [--sites 90]

Edges measure precision. Sites are drawn from the syntax trees, not from Graphify's facts, and
measure recall: read them in order until 30 have a target in the corpus.
"""

from __future__ import annotations

import argparse
import contextlib
import random
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import corpora
from tree_sitter import Node

from graphify.extract.grammar import parse
from graphify.pipeline.run import build
from graphify.store.location import open_index
from graphify.store.snapshot import load_snapshot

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--edges", type=int, default=30)
    parser.add_argument("--sites", type=int, default=90)
    args = parser.parse_args()
    language, root = corpora.load_manifest()[args.name]["language"], corpora.locate(args.name)
    with tempfile.TemporaryDirectory() as out:
        build(root, out, index_only=True)
        with contextlib.closing(open_index(out)) as db:
            graph = load_snapshot(db)
    sources = {
        f.path: Path(root, f.path).read_bytes() for f in graph.files if f.language == language
    }
    calls = [
        edge
        for edge in graph.edges
        if edge.relation == "calls" and edge.confidence != "AMBIGUOUS" and edge.path in sources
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


if __name__ == "__main__":
    main()
