#!/usr/bin/env python3
"""Ground truth for a Rust library crate, from rust-analyzer's parser and language server.

Needs Python 3.11, rustc, rust-analyzer and the standard library's sources (rust-src). Neither cargo
nor a registry is used: dependencies are read from a folder of vendored crates (those it lacks are
left out), with their default features and without build scripts or procedural macros. Prints the
truth file's oracle, files, defs, calls, inherits, overrides, imports and skipped as JSON.

    rust_oracle.py ROOT CRATE --std LIBRARY_FOLDER [--vendor FOLDER] [--cfg NAME ...]

cfg(test) is off, so unit tests are skipped. Struct literals, tuple structs and enum variants with
fields are constructions of their type. Type aliases and items that a macro generates are not defs.
`mod m;` imports m's file, and `use` the file of the last module on its path.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
import tomllib
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

OUTSIDE, UNKNOWN = -1, -2
TYPES = {"STRUCT", "ENUM", "UNION", "TRAIT"}
# For these, "go to definition" skips the standard library's blanket method for the impl behind it.
FORWARDED = {"into", "try_into", "to_string", "parse"}

Json = dict[str, Any]


@cache
def line_starts(source: bytes) -> list[int]:
    return [0, *(newline.end() for newline in re.finditer(b"\n", source))]


@dataclass(eq=False)
class Node:
    file: Path
    source: bytes = field(repr=False)
    kind: str
    start: int
    end: int
    parent: Node | None
    children: list[Node] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.source[self.start : self.end].decode()

    def position(self, offset: int) -> tuple[int, int]:
        starts = line_starts(self.source)
        line = bisect(starts, offset) - 1
        return line, offset - starts[line]

    def child(self, *kinds: str) -> Node | None:
        return next((child for child in self.children if child.kind in kinds), None)

    def above(self, *kinds: str) -> Node | None:
        node = self.parent
        while node and node.kind not in kinds:
            node = node.parent
        return node

    def last_name(self) -> Node | None:
        """The last segment of the path that this expression or type is."""
        if self.kind == "NAME_REF":
            return self
        inner = self.child("PATH_SEGMENT", "NAME_REF") or self.child("PATH")
        wrappers = (
            "PATH_EXPR",
            "PATH_TYPE",
            "FIELD_EXPR",
            "PAREN_EXPR",
            "REF_TYPE",
            "DYN_TRAIT_TYPE",
        )
        inner = inner or self.child(*wrappers, "TYPE_BOUND_LIST", "TYPE_BOUND")
        return inner and inner.last_name()


def parse(file: Path) -> Node:
    source = file.read_bytes()
    dump = subprocess.run(["rust-analyzer", "parse"], input=source, capture_output=True, check=True)
    stack: list[Node] = []
    for indent, kind, start, end in re.findall(
        r"(?m)^( *)(\w+)@(\d+)\.\.(\d+)", dump.stdout.decode()
    ):
        if kind not in ("WHITESPACE", "COMMENT"):
            del stack[len(indent) // 2 :]
            node = Node(file, source, kind, int(start), int(end), stack[-1] if stack else None)
            if node.parent:
                node.parent.children.append(node)
            stack.append(node)
    return stack[0]


@cache
def host_cfg() -> list[str]:
    return subprocess.check_output(["rustc", "--print", "cfg"], text=True).splitlines()


def standard_library(folder: Path) -> Json:
    """Spelled out, because rust-analyzer would otherwise ask cargo for std's own dependencies."""
    names = "core", "alloc", "std"
    crates = [
        {
            "display_name": name,
            "root_module": str(folder / name / "src" / "lib.rs"),
            "edition": "2024",
            "deps": [{"name": names[earlier], "crate": earlier} for earlier in range(at)],
            "cfg": host_cfg(),
        }
        for at, name in enumerate(names)
    ]
    return {"sysroot_src": str(folder), "sysroot_project": {"crates": crates}}


def describe(folder: Path, args: argparse.Namespace, crates: list[Json]) -> int:
    """Add a crate and its required dependencies to a rust-project.json's crates."""
    manifest = tomllib.loads((folder / "Cargo.toml").read_text(encoding="utf-8"))
    features = ["default"]
    for feature in features:
        features += [f for f in manifest.get("features", {}).get(feature, []) if f not in features]
    deps = [
        {"name": name.replace("-", "_"), "crate": describe(args.vendor / name, args, crates)}
        for name, spec in manifest.get("dependencies", {}).items()
        if isinstance(spec, str) or not spec.get("optional") or name in features
        if args.vendor and (args.vendor / name).is_dir()
    ]
    crates.append(
        {
            "root_module": str(
                folder.resolve() / manifest.get("lib", {}).get("path", "src/lib.rs")
            ),
            "edition": manifest["package"].get("edition", "2015"),
            "deps": deps,
            "is_workspace_member": True,
            "cfg": [*host_cfg(), *args.cfg, *(f'feature="{feature}"' for feature in features)],
        }
    )
    return len(crates) - 1


class Server:
    def __init__(self, project: Path) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(["rust-analyzer"], stdin=pipe, stdout=pipe)
        self.count = 0
        capabilities = {
            "general": {"positionEncodings": ["utf-8"]},
            "textDocument": {"diagnostic": {}},
            "experimental": {"serverStatusNotification": True},
        }
        options = {
            "linkedProjects": [str(project)],
            "cfg": {"setTest": False},
            "checkOnSave": False,
            "cachePriming": {"enable": False},
            "procMacro": {"enable": False},
        }
        root = project.parent.as_uri()
        self.ask(
            "initialize", rootUri=root, capabilities=capabilities, initializationOptions=options
        )
        self.send(method="initialized", params={})
        while not (status := self.receive().get("params") or {}).get("quiescent"):
            pass
        if status["health"] != "ok":
            print(status["message"], file=sys.stderr)

    def send(self, **message: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Json:
        length = int(self.process.stdout.readline().split()[1])
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(length))

    def ask(self, method: str, **params: Any) -> Any:
        self.count += 1
        self.send(id=self.count, method=method, params=params or None)
        while "method" in (reply := self.receive()):
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply.get("result")

    def close(self) -> None:
        self.ask("shutdown")
        self.send(method="exit")
        self.process.communicate()


class Oracle:
    def __init__(self, root: Path, entry: Path, server: Server) -> None:
        self.root, self.server = root, server
        self.nodes: list[Node] = []  # every active node, in source order
        self.files: list[Path] = []
        self.skipped: list[list[Any]] = []
        self.imports: set[tuple[Path, Path]] = set()
        self.read(entry)
        self.names = {(n.file, *n.position(n.start)): n for n in self.nodes if n.kind == "NAME"}
        self.derives = {
            (node.file, line)
            for node in self.nodes
            if node.kind == "ATTR" and node.text.startswith("#[derive")
            for line in range(node.position(node.start)[0], node.position(node.end)[0] + 1)
        }
        items = [node for node in self.nodes if node.kind in TYPES or node.kind == "FN"]
        self.index = {node: at for at, node in enumerate(items)}

    def relative(self, file: Path) -> str:
        return str(file.relative_to(self.root))

    def read(self, file: Path) -> None:
        self.files.append(file)
        report = self.server.ask("textDocument/diagnostic", textDocument={"uri": file.as_uri()})
        inactive = [
            [
                (end["line"], end["character"])
                for end in (item["range"]["start"], item["range"]["end"])
            ]
            for item in report["items"]
            if item.get("code") == "inactive-code"
        ]
        self.skipped += [[self.relative(file), a[0] + 1, b[0] + 1] for a, b in inactive]

        def walk(node: Node) -> None:
            if any(
                a <= node.position(node.start) and node.position(node.end) <= b for a, b in inactive
            ):
                return
            self.nodes.append(node)
            if node.kind == "MODULE" and not node.child("ITEM_LIST"):
                for module, _, _ in self.definitions(node.child("NAME")):
                    self.imports.add((file, module))
                    self.read(module)
            if node.kind not in ("ATTR", "MACRO_RULES"):
                for child in node.children:
                    walk(child)

        walk(parse(file))

    def definitions(self, name: Node) -> list[tuple[Path, int, int]]:
        line, character = name.position(name.start)
        found = self.server.ask(
            "textDocument/definition",
            textDocument={"uri": name.file.as_uri()},
            position={"line": line, "character": character},
        )
        starts = (
            (Path(unquote(urlparse(at["uri"]).path)), at["range"]["start"]) for at in found or []
        )
        return sorted({(file, start["line"], start["character"]) for file, start in starts})

    def resolve(self, name: Node | None) -> int:
        found = self.definitions(name) if name else []
        if found and all(file not in self.files for file, _, _ in found):
            return OUTSIDE
        if found and found[0][:2] in self.derives:
            return OUTSIDE
        if name and name.text == "Self" and (block := name.above("IMPL")):
            return self.resolve(implemented(block)[1])
        if len(found) != 1 or found[0] not in self.names:
            return UNKNOWN
        declared = self.names[found[0]]
        if name.text in FORWARDED and declared.text != name.text:
            return OUTSIDE
        item = declared.above("ENUM") if declared.parent.kind == "VARIANT" else declared.parent
        if item.kind == "TYPE_ALIAS" and (aliased := item.child("PATH_TYPE")):
            return self.resolve(aliased.last_name())
        return self.index.get(item, UNKNOWN)

    def definition(self, node: Node) -> list[Any]:
        owner = node.above("FN", "IMPL", "TRAIT")
        is_member = owner is not None and owner.kind != "FN"
        kind = "type" if node.kind in TYPES else "method" if is_member else "function"
        parent = self.index.get(owner, -1)
        if owner and owner.kind == "IMPL":
            parent = max(self.resolve(implemented(owner)[1]), -1)
        lines = (node.position(offset)[0] + 1 for offset in (node.children[0].start, node.end))
        return [self.relative(node.file), node.child("NAME").text, kind, *lines, parent]

    def calls(self, node: Node) -> Iterator[tuple[Node | None, int]]:
        if node.kind == "CALL_EXPR":
            name = node.children[-2].last_name()
            yield name, self.resolve(name) if node.child("PATH_EXPR") else UNKNOWN
        elif node.kind in ("METHOD_CALL_EXPR", "RECORD_EXPR"):
            yield node.last_name(), self.resolve(node.last_name())
        elif node.kind == "MACRO_CALL":
            yield node.last_name(), UNKNOWN
        elif node.kind == "TOKEN_TREE" and node.parent.kind == "TOKEN_TREE":
            yield from self.calls_in_macro(node)

    def calls_in_macro(self, arguments: Node) -> Iterator[tuple[Node, int]]:
        """A macro's arguments are only tokens, so look at those before a bracket."""
        siblings = arguments.parent.children
        before = siblings[: siblings.index(arguments)]
        if before[-1].text == "!" and before[-2].kind == "IDENT":
            yield before[-2], UNKNOWN
            return
        if before[-1].text == ">":
            marks = "".join(token.text[0] for token in before)
            before = before[: max(marks.rfind("::<"), 1)]
        name = before[-1]
        if name.kind not in ("IDENT", "SELF_TYPE_KW") or before[-2].text == "fn":
            return
        applied = arguments.text[0] == "(" or (arguments.text[0] == "{" and name.text[0].isupper())
        if applied and not is_pattern(arguments):
            yield name, self.resolve(name)

    def supertypes(self) -> Iterator[tuple[Node, int, int]]:
        for node in self.nodes:
            if node.kind == "IMPL" and (trait := implemented(node)[0]):
                yield node, self.resolve(implemented(node)[1]), self.resolve(trait)
            elif node.kind == "TRAIT" and (bounds := node.child("TYPE_BOUND_LIST")):
                for bound in bounds.children:
                    yield node, self.index[node], self.resolve(bound.last_name())

    def module_of(self, use: Node) -> Path | None:
        """The file of the last module on the path that leads to a `use` tree's leaf."""
        tree: Node | None = use
        while tree:
            path = tree.child("PATH")
            while path:
                for file, line, character in self.definitions(path.last_name()):
                    name = self.names.get((file, line, character))
                    is_module = (
                        name.parent.kind == "MODULE" if name else (line, character) == (0, 0)
                    )
                    if is_module:
                        return file
                path = path.child("PATH")
            tree = tree.above("USE_TREE")
        return None

    def result(self) -> Json:
        items, inherits, overrides = list(self.index), set(), set()
        for block, low, high in self.supertypes():
            if min(low, high) >= 0:
                inherits.add((low, high))
            if high >= 0 and block.kind == "IMPL":
                declared = methods(items[high])
                for name, method in methods(block).items():
                    if method in self.index and declared.get(name) in self.index:
                        overrides.add((self.index[method], self.index[declared[name]]))
        for node in self.nodes:
            is_leaf = node.kind == "USE_TREE" and not node.child("USE_TREE_LIST")
            if is_leaf and (module := self.module_of(node)) in self.files and module != node.file:
                self.imports.add((node.file, module))
        return {
            "oracle": subprocess.check_output(["rust-analyzer", "--version"], text=True).strip(),
            "files": sorted(map(self.relative, self.files)),
            "defs": [self.definition(node) for node in items],
            "calls": [
                [self.relative(name.file), name.position(name.start)[0] + 1, name.text, target]
                for node in self.nodes
                for name, target in self.calls(node)
                if name
            ],
            "inherits": sorted(inherits),
            "overrides": sorted(overrides),
            "imports": sorted([self.relative(a), self.relative(b)] for a, b in self.imports),
            "skipped": sorted(self.skipped),
        }


def is_pattern(arguments: Node) -> bool:
    """Whether brackets among a macro's tokens look like a pattern or a signature."""
    after = arguments.source[arguments.end : arguments.end + 200]
    is_wild = re.fullmatch(r"(?s).(\s*_\s*|(.*,)?\s*\.\.\s*).", arguments.text)
    return bool(is_wild or re.match(rb"[\s)]*(->|=(?!=)|\|(?!\|))", after))


def implemented(block: Node) -> tuple[Node | None, Node | None]:
    """The names of an impl block's trait and type."""
    names = [child.last_name() for child in block.children if child.kind.endswith("_TYPE")]
    return names[0] if len(names) == 2 else None, names[-1]


def methods(block: Node) -> dict[str, Node]:
    members = block.child("ASSOC_ITEM_LIST").children
    return {member.child("NAME").text: member for member in members if member.kind == "FN"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("root", type=Path)
    parser.add_argument("crate", help="the folder with Cargo.toml, relative to ROOT")
    parser.add_argument("--std", type=Path, required=True)
    parser.add_argument("--vendor", type=Path)
    parser.add_argument("--cfg", nargs="*", default=[])
    args = parser.parse_args()
    crates: list[Json] = []
    entry = Path(crates[describe(args.root / args.crate, args, crates)]["root_module"])
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, "rust-project.json")
        project.write_text(json.dumps({**standard_library(args.std.resolve()), "crates": crates}))
        server = Server(project)
        json.dump(Oracle(args.root.resolve(), entry, server).result(), sys.stdout)
        server.close()


if __name__ == "__main__":
    main()
