#!/usr/bin/env python3
"""Ground truth for a Zig corpus, from the calls and debug locations in the compiler's LLVM IR.

Needs PyPI's ziglang 0.14, and its tree-sitter and tree-sitter-zig, which only list call sites,
imports and the spans of definitions. Prints the truth file's oracle, files, defs, calls, inherits,
overrides, imports and skipped as JSON.

    python -m ziglang build-exe -ODebug -fno-strip -fno-emit-bin -femit-llvm-ir=IR main.zig
    zig_oracle.py ROOT FOLDER IR ...    (FOLDER relative to ROOT, which is where it was compiled)

Undecided: code that the build never reaches, calls made at compile time (`List(u8)`), calls through
a pointer, an `anytype` parameter or a renaming alias, and `T{}`. Tests are skipped, builtins are no
calls, and a type is a struct, enum, union or opaque that a `const` names.
"""

from __future__ import annotations

import json
import os
import re
import sys
from collections import defaultdict
from pathlib import Path

import tree_sitter_zig
from tree_sitter import Language, Node, Parser

OUTSIDE, UNKNOWN = -1, -2
CONTAINERS = {"struct_declaration", "enum_declaration", "union_declaration", "opaque_declaration"}
SYMBOL = r'@("[^"]*"|[\w.$-]+)\('
DEFINE = re.compile(rf"define .*?{SYMBOL}.* !dbg !(\d+)")
CALL = re.compile(rf"  (?:%\S+ = )?(?:\w+ )?call .*?{SYMBOL}.* !dbg !(\d+)")
METADATA = re.compile(r"!(\d+) = (?:distinct )?!DI(File|Subprogram|LexicalBlock|Location)\((.*)\)")
FIELD = re.compile(r'(\w+): (?:"([^"]*)"|!?(\d+))')

Site = tuple[str, int, int]  # file, line and column of a call's opening parenthesis
Function = tuple[str, int, str]  # file, line, name


class Compiled:
    """Which functions each place in the source calls or inlines."""

    def __init__(self, paths: list[str]) -> None:
        self.callees: dict[Site, set[Function]] = defaultdict(set)
        self.producer = ""
        for path in paths:
            self.read(path)

    def read(self, path: str) -> None:
        self.nodes: dict[str, dict[str, str]] = {}
        subprograms, calls = {}, []
        with open(path, encoding="utf-8", errors="replace") as lines:
            for line in lines:
                if found := CALL.match(line):
                    calls.append(found.groups())
                elif found := METADATA.match(line):
                    fields = {key: a or b for key, a, b in FIELD.findall(found[3])}
                    self.nodes[found[1]] = fields | {"kind": found[2]}
                elif found := DEFINE.match(line):
                    subprograms[found[1]] = found[2]
                elif "!DICompileUnit(" in line:
                    self.producer = re.findall(r'producer: "([^"]*)"', line)[0]
        for node in self.nodes.values():
            if node["kind"] == "File":
                node["path"] = os.path.relpath(Path(node["directory"], node["filename"]))
        for symbol, location in calls:
            if symbol in subprograms:
                self.callees[self.site(location)].add(self.function(subprograms[symbol]))
        for node in self.nodes.values():
            if "inlinedAt" in node:
                self.callees[self.site(node["inlinedAt"])].add(self.function(node["scope"]))

    def function(self, scope: str) -> Function:
        node = self.nodes[scope]
        while node["kind"] != "Subprogram":
            node = self.nodes[node["scope"]]
        name = re.sub(r"__anon_\d+$", "", node["name"])
        return self.nodes[node["file"]]["path"], int(node.get("line", 0)), name

    def site(self, location: str) -> Site:
        node = self.nodes[location]
        return self.function(node["scope"])[0], int(node["line"]), int(node.get("column", 0))


def leaf(node: Node, side: int) -> Node:
    while node.children:
        node = node.children[side]
    return node


class Listing:
    def __init__(self, folder: str) -> None:
        self.files: list[str] = []
        self.defs: list[tuple[str, str, str, int, int, int]] = []
        self.def_at: dict[Function, int] = {}
        self.sites: list[tuple[Site, int, str, bool]] = []
        self.imports: set[tuple[str, str]] = set()
        self.skipped: list[tuple[str, int, int]] = []
        parser = Parser(Language(tree_sitter_zig.language()))
        for self.file in sorted(map(str, Path(folder).rglob("*.zig"))):
            root = parser.parse(Path(self.file).read_bytes()).root_node
            if root.has_error:
                print(f"{self.file}: cannot be listed, left out", file=sys.stderr)
            else:
                self.files.append(self.file)
                self.walk(root, -1, set())

    def define(self, node: Node, name: Node, kind: str, parent: int) -> int:
        text, first = name.text.decode(), node.start_point[0] + 1
        self.def_at[self.file, name.start_point[0] + 1, text] = len(self.defs)
        self.defs.append((self.file, text, kind, first, node.end_point[0] + 1, parent))
        return len(self.defs) - 1

    def walk(self, node: Node, parent: int, untyped: set[bytes]) -> None:
        children = node.named_children
        if node.type == "test_declaration":
            self.skipped.append((self.file, node.start_point[0] + 1, node.end_point[0] + 1))
            return
        if node.type == "function_declaration" and node.child_by_field_name("body"):
            kind = "method" if node.parent.type in CONTAINERS else "function"
            parent = self.define(node, node.child_by_field_name("name"), kind, parent)
            parameters = next(each for each in children if each.type == "parameters")
            untyped = untyped | set(re.findall(rb"(\w+): anytype", parameters.text))
        elif node.type == "variable_declaration" and children[-1].type in CONTAINERS:
            if any(each.type == "const" for each in node.children):
                parent = self.define(node, children[0], "type", parent)
        elif node.type in ("call_expression", "struct_initializer"):
            name, opening = leaf(node.children[0], -1), node.children[1]
            site = self.file, opening.start_point[0] + 1, opening.start_point[1] + 1
            text = name.text.decode() if name.type == "identifier" else ""
            is_static = re.match(rb"!?(\w*)", node.text)[1] not in untyped
            if text or node.type == "call_expression":
                self.sites.append((site, name.start_point[0] + 1, text, is_static))
        elif node.type == "builtin_function" and (
            named := re.fullmatch(rb'@import\("(.*\.zig)"\)', node.text)
        ):
            there = os.path.normpath(Path(self.file).parent / named[1].decode())
            self.imports.add((self.file, there))
        for child in children:
            self.walk(child, parent, untyped)


def main() -> None:
    root, folder, *paths = sys.argv[1:]
    paths = [os.path.abspath(path) for path in paths]
    os.chdir(root)
    compiled, listing = Compiled(paths), Listing(folder)

    def target(site: Site, name: str, is_static: bool) -> int:
        """Safety checks and error traces are calls at the same place, under other names."""
        found = {
            listing.def_at.get(callee, UNKNOWN)
            if Path(callee[0]).is_relative_to(folder)
            else OUTSIDE
            for callee in compiled.callees[site]
            if callee[2] == name
        }
        return found.pop() if len(found) == 1 and is_static else UNKNOWN

    truth = {
        "oracle": f"{compiled.producer} (LLVM IR)",
        "files": listing.files,
        "defs": listing.defs,
        "calls": [
            [site[0], line, name, target(site, name, is_static)]
            for site, line, name, is_static in listing.sites
        ],
        "inherits": [],
        "overrides": [],
        "imports": sorted(pair for pair in listing.imports if pair[1] in listing.files),
        "skipped": listing.skipped,
    }
    json.dump(truth, sys.stdout)


if __name__ == "__main__":
    main()
