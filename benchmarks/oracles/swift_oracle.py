#!/usr/bin/env python3
"""Ground truth for a Swift module, from the type-checked tree that the compiler prints.

Needs Swift 6.0's swift-frontend on PATH (Debian 13: swiftlang). Prints the truth file's oracle,
files, defs, calls, inherits, overrides, imports and skipped as JSON; compiler errors go to stderr.

    swift_oracle.py ROOT FOLDER [COMPILER_OPTION ...]    (FOLDER relative to ROOT)

A function's name has no argument labels, and a constructor's is `init`. Extensions are not defs:
their members and conformances belong to the extended type. Properties, subscripts and type aliases
are not defs either. Making one of the corpus's enum cases is undecided, and lines with errors are
skipped.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

OUTSIDE, UNKNOWN = -1, -2
MODULE = "Corpus"
TYPES = {"class_decl", "struct_decl", "enum_decl", "protocol"}
FUNCTIONS = {"func_decl", "constructor_decl", "destructor_decl"}
REFERENCES = {"declref_expr", "other_constructor_ref_expr"}
WRAPPERS = re.compile(r"(dot_syntax|constructor_ref)_call_expr|\w*(conversion|paren)_expr")
NODE = re.compile(r"( *)\((?:\w+=)?(\w+)(.*)")
RANGE = re.compile(r" range=\[[^\]]*?:(\d+):(\d+) - line:(\d+):(\d+)\]")
LOCATION = re.compile(r" location=.*?:(\d+):(\d+)")
DECLARED = re.compile(r'[^"@]*@([^"]*?\.swift):(\d+):(\d+)')

Place = tuple[str, int, int]  # file, line, column


@dataclass
class Node:
    kind: str
    text: str
    children: list[Node] = field(default_factory=list)

    def get(self, key: str) -> str:
        found = re.search(rf' {key}="([^"]*)"', self.text)
        return found[1] if found else ""

    @property
    def name(self) -> str:
        return re.findall(r' "([^"]*)"', self.text)[0]


def parse(dump: str) -> list[Node]:
    top = Node("", "")
    stack = [(-1, top)]
    for found in filter(None, map(NODE.match, dump.splitlines())):
        while stack[-1][0] >= len(found[1]):
            stack.pop()
        node = Node(found[2], found[3])
        stack[-1][1].children.append(node)
        stack.append((len(found[1]), node))
    return [node for node in top.children if node.kind == "source_file"]


class Oracle:
    """Types are their dotted names until `result`."""

    def __init__(self, files: list[str]) -> None:
        self.lines = {file: Path(file).read_bytes().split(b"\n") for file in files}
        self.defs: dict[Place, tuple[str, str, int, int, Place | str]] = {}
        self.types: dict[str, Place] = {}
        self.named: dict[Place, Place] = {}  # from a definition's name to its start
        self.members: dict[str, set[tuple[str, Place]]] = defaultdict(set)
        self.above: dict[str, set[str]] = defaultdict(set)
        self.calls: dict[Place, tuple[str, Node]] = {}
        self.errors: set[tuple[str, int, int]] = set()
        self.seen: dict[str, set[int]] = defaultdict(set)

    def word(self, file: str, line: int, column: int) -> str:
        return re.match(rb"`?(\w*)", self.lines[file][line - 1][column - 1 :])[1].decode()

    def walk(self, node: Node, file: str, parent: Place | str, scope: str) -> None:
        if node.kind == "if_config_decl":
            return  # the active branch is printed again after it
        is_implicit = node.text.startswith(" implicit")
        if (extent := RANGE.search(node.text)) and not is_implicit:
            first, column, last, _ = map(int, extent.groups())
            self.seen[file].add(first)
            if node.kind in TYPES | FUNCTIONS:
                self.define(node, (file, first, column), last, parent, scope)
                parent = file, first, column
            if node.kind in TYPES or node.kind == "extension_decl":
                name = re.sub(r"<.*", "", node.name)
                parent = scope = f"{scope}.{name}" if scope else name
                names = re.sub(r"<[^>]*>|@\w+", "", node.get("inherits"))
                self.above[scope].update(re.findall(r"[\w.]+", names))
            elif node.kind == "call_expr":
                self.call(node, file)
        for child in node.children:
            self.walk(child, file, parent, scope)

    def define(self, node: Node, start: Place, last: int, parent: Place | str, scope: str) -> None:
        file, first, column = start
        name, is_member = node.name.partition("(")[0], bool(parent) and parent == scope
        if node.kind in TYPES:
            kind = "type"
            self.types[f"{scope}.{name}" if scope else name] = start
        elif node.kind == "constructor_decl":
            kind = "constructor"
        else:
            kind = "method" if is_member else "function"
            self.members[scope].update([(node.name, start)] if is_member else [])
        self.defs[start] = name, kind, first, last, parent
        spelled = re.compile(rb"(?<!\w)`?%s`?(?!\w)" % re.escape(name.encode()))
        if found := spelled.search(self.lines[file][first - 1], column - 1):
            self.named[file, first, found.start() + 1] = start

    def call(self, node: Node, file: str) -> None:
        callee = node.children[0]
        while WRAPPERS.fullmatch(callee.kind) or callee.kind == "dot_syntax_base_ignored":
            callee = callee.children[callee.kind == "dot_syntax_base_ignored"]
        if ".appendInterpolation" in callee.get("decl"):
            return
        if found := LOCATION.search(callee.text) or LOCATION.search(node.text):
            where = file, int(found[1]), int(found[2])
            if (name := self.word(*where)) or callee.kind not in REFERENCES:
                self.calls[where] = name, callee

    def target(self, callee: Node, index: dict[Place | str, int]) -> int:
        declaration = callee.get("decl")
        if callee.kind not in REFERENCES or not declaration:
            return UNKNOWN
        if not declaration.startswith(f"{MODULE}."):
            return OUTSIDE
        if synthesized := re.fullmatch(r"\w+\.\(file\)\.([\w.]+)\.init\([\w:]*\)", declaration):
            return index.get(synthesized[1], UNKNOWN)
        found = DECLARED.match(declaration)
        start = found and self.named.get((found[1], int(found[2]), int(found[3])))
        return index[start] if start else UNKNOWN

    def supertypes(self, name: str) -> set[str]:
        direct = self.above[name] - {name}
        return direct.union(*map(self.supertypes, direct))

    def inactive(self, file: str) -> list[tuple[str, int, int]]:
        """The branches of `#if` that hold no node of the tree."""
        opened, rows = [], []
        for number, line in enumerate(self.lines[file], 1):
            if re.match(rb"\s*#(else|endif)", line):
                first = opened.pop() + 1
                if first < number and self.seen[file].isdisjoint(range(first, number)):
                    rows.append((file, first, number - 1))
            if re.match(rb"\s*#(if|else)", line):
                opened.append(number)
        return rows

    def result(self) -> dict[str, object]:
        index: dict[Place | str, int] = {start: at for at, start in enumerate(sorted(self.defs))}
        index |= {name: index[start] for name, start in self.types.items()}
        inherits = {(a, b) for a, above in self.above.items() for b in above}
        overrides = {
            (index[low], index[high])
            for owner in list(self.members)
            for above in self.supertypes(owner)
            for name, low in self.members[owner]
            for other, high in self.members[above]
            if name == other
        }
        return {
            "files": sorted(self.lines),
            "defs": [
                [file, *row, index.get(parent, -1)]
                for (file, _, _), (*row, parent) in sorted(self.defs.items())
            ],
            "calls": [
                [file, line, name, self.target(callee, index)]
                for (file, line, _), (name, callee) in sorted(self.calls.items())
            ],
            "inherits": sorted((index[a], index[b]) for a, b in inherits if {a, b} <= set(index)),
            "overrides": sorted(overrides),
            "imports": [],
            "skipped": sorted(self.errors.union(*map(self.inactive, self.lines))),
        }


def main() -> None:
    root, folder, *options = sys.argv[1:]
    os.chdir(root)
    files = sorted(file for file in map(str, Path(folder).rglob("*.swift")) if ".docc/" not in file)
    command = ["swift-frontend", "-frontend", "-dump-ast", "-suppress-warnings", *options]
    oracle = Oracle(files)
    for file in files:
        others = [other for other in files if other != file]
        arguments = ["-module-name", MODULE, "-primary-file", file, *others]
        done = subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)
        sys.stderr.write(done.stderr)
        if done.returncode not in (0, 1):
            print(f"{file}: error: the compiler crashed, left out", file=sys.stderr)
            del oracle.lines[file]
            continue
        (tree,) = parse(done.stdout)
        oracle.walk(tree, file, "", "")
        failed = re.findall(rf"(?m)^{re.escape(file)}:(\d+):\d+: error", done.stderr)
        oracle.errors.update((file, int(line), int(line)) for line in failed)
    version = subprocess.check_output(["swift-frontend", "-version"], text=True)
    name = "swiftc " + re.findall(r"\d[\d.]+", version)[0]
    json.dump({"oracle": name, **oracle.result()}, sys.stdout)


if __name__ == "__main__":
    main()
