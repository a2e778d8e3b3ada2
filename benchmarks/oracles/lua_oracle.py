#!/usr/bin/env python3
"""Ground truth for a Lua corpus, from lua-language-server's go-to-definition.

Needs lua-language-server 3 (conda-forge) on PATH, and PyPI's tree-sitter and tree-sitter-lua, which
only list call sites and the spans of definitions. Prints the truth file's oracle, files, defs,
calls, inherits, overrides and imports as JSON.

    lua_oracle.py ROOT FOLDER [VERSION]    (FOLDER is where `require` looks; VERSION such as LuaJIT)

A function's name is its last identifier: `M.f`, `M:f` and `{f = function}` are all `f`. Tables are
not defs, and a function stored under a computed or quoted key is anonymous. A call is decided when
the server names one function, under the name that the call uses, and nothing else but plain aliases
of it.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

import tree_sitter_lua
from tree_sitter import Language, Node, Parser

OUTSIDE, UNKNOWN = -1, -2
NAMED = {"dot_index_expression": "field", "method_index_expression": "method"}

Place = tuple[str, int, int]  # file, row, UTF-16 column


class Server:
    def __init__(self, folder: Path, version: str, scratch: str) -> None:
        settings = {
            "runtime.version": version,
            "runtime.path": ["?.lua", "?/init.lua"],
            "runtime.pathStrict": True,
            "diagnostics.enable": False,
            "workspace.checkThirdParty": False,
            "workspace.useGitIgnore": False,
        }
        Path(scratch, "settings.json").write_text(json.dumps(settings))
        options = [f"--configpath={scratch}/settings.json", f"--logpath={scratch}"]
        self.process = subprocess.Popen(
            ["lua-language-server", *options, f"--metapath={scratch}/meta"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.count = 0
        hello = {"processId": os.getpid(), "rootUri": folder.as_uri(), "capabilities": {}}
        self.version = self.ask("initialize", hello)["serverInfo"].get("version", "")
        self.send({"method": "initialized", "params": {}})

    def send(self, message: dict[str, Any]) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def ask(self, method: str, params: Any) -> Any:
        self.count += 1
        self.send({"id": self.count, "method": method, "params": params})
        while True:
            size = int(self.process.stdout.readline().split(b":")[1])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(size))
            if "method" not in message and message["id"] == self.count:
                return message.get("result")
            if "method" in message and "id" in message:
                self.send({"id": message["id"], "result": None})

    def definitions(self, place: Place) -> list[Place]:
        """The server answers only once it has loaded the whole workspace."""
        document = {"uri": Path(place[0]).resolve().as_uri()}
        position = {"line": place[1], "character": place[2]}
        found = self.ask(
            "textDocument/definition", {"textDocument": document, "position": position}
        )
        return [
            (
                os.path.relpath(unquote(urlparse(each["uri"]).path)),
                start["line"],
                start["character"],
            )
            for each in found or []
            for start in [each["range"]["start"]]
        ]


def last_name(node: Node | None) -> Node | None:
    if node is not None and node.type in NAMED:
        return node.child_by_field_name(NAMED[node.type])
    return node if node is not None and node.type == "identifier" else None


def bindings(node: Node) -> Iterator[tuple[Node, Node | None, Node]]:
    """Each name that a statement or a table's field binds, its value, and the whole definition."""
    if node.type == "function_declaration":
        yield node.child_by_field_name("name"), node, node
    elif node.type == "field" and node.children[0].type != "[":
        if name := node.child_by_field_name("name"):
            yield name, node.child_by_field_name("value"), node
    elif node.type == "assignment_statement":
        names, values = node.children[0], node.children[-1]
        pairs = zip(
            names.children_by_field_name("name"),
            values.children_by_field_name("value"),
            strict=False,
        )
        yield from ((name, value, node) for name, value in pairs)
    elif node.type == "variable_declaration" and node.named_children[0].type == "variable_list":
        yield from ((name, None, node) for name in node.named_children[0].named_children)


class Listing:
    def __init__(self, files: list[str]) -> None:
        self.defs: list[tuple[str, str, str, int, int, int]] = []
        self.def_at: dict[Place, int] = {}
        self.aliases: set[Place] = set()
        self.sites: list[tuple[Place, str]] = []
        self.requires: list[Place] = []
        parser = Parser(Language(tree_sitter_lua.language()))
        for self.file in files:
            self.source = Path(self.file).read_bytes()
            self.named: dict[int, int] = {}
            root = parser.parse(self.source).root_node
            if root.has_error:
                print(f"{self.file}: syntax error", file=sys.stderr)
            self.walk(root, -1)

    def place(self, node: Node) -> Place:
        row, column = node.start_point
        before = self.source[node.start_byte - column : node.start_byte].decode(errors="replace")
        return self.file, row, len(before.encode("utf-16-le")) // 2

    def walk(self, node: Node, parent: int) -> None:
        for written, value, whole in bindings(node):
            if (name := last_name(written)) is None:
                continue
            places = {self.place(name), self.place(written)}
            if value is None or last_name(value) is not None:
                self.aliases |= places
            elif value.type in ("function_declaration", "function_definition"):
                self.named[value.id] = len(self.defs)
                self.def_at |= dict.fromkeys(places | {self.place(value)}, len(self.defs))
                kind = "method" if written.type == "method_index_expression" else "function"
                span = whole.start_point[0] + 1, value.end_point[0] + 1
                self.defs.append((self.file, name.text.decode(), kind, *span, parent))
        if node.type == "function_call":
            name, arguments = last_name(node.children[0]), node.child_by_field_name("arguments")
            self.sites.append((self.place(name or arguments), name.text.decode() if name else ""))
            if node.children[0].text == b"require":
                strings = [each for each in arguments.named_children if each.type == "string"]
                self.requires += [
                    self.place(each.child_by_field_name("content")) for each in strings
                ]
        for child in node.named_children:
            self.walk(child, self.named.get(node.id, parent))

    def target(self, name: str, found: list[Place]) -> int:
        found = [place for place in found if place not in self.aliases]
        outside = [place for place in found if place[0].startswith("..")]
        if outside:
            return OUTSIDE if outside == found else UNKNOWN
        targets = {self.def_at.get(place, UNKNOWN) for place in found}
        only = targets.pop() if len(targets) == 1 else UNKNOWN
        return only if only >= 0 and self.defs[only][1] == name else UNKNOWN


def main() -> None:
    root, folder, *version = sys.argv[1:]
    os.chdir(root)
    files = sorted(str(path) for path in Path(folder).rglob("*.lua"))
    listing = Listing(files)
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(folder).resolve(), version[0] if version else "Lua 5.4", scratch)
        calls = [
            [at[0], at[1] + 1, name, listing.target(name, server.definitions(at) if name else [])]
            for at, name in listing.sites
        ]
        imports = {(at[0], to[0]) for at in listing.requires for to in server.definitions(at)}
        server.process.terminate()
        server.process.wait()
    truth = {
        "oracle": f"lua-language-server {server.version}",
        "files": files,
        "defs": listing.defs,
        "calls": calls,
        "inherits": [],
        "overrides": [],
        "imports": sorted(pair for pair in imports if pair[1] in files),
    }
    json.dump(truth, sys.stdout)


if __name__ == "__main__":
    main()
