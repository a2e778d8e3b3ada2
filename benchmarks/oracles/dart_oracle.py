#!/usr/bin/env python3
"""Ground truth for a Dart corpus, from the SDK's analysis server.

Needs the Dart SDK on PATH (conda-forge's dart-sdk lacks the file PREFIX/version: write the SDK's
version there). Prints the truth file's oracle, files, defs, calls, inherits, overrides and imports
as JSON.

    dart_oracle.py ROOT LIB_FOLDER PACKAGE_NAME [LANGUAGE_VERSION]

A constructor `A()` is named A, and `A.b()` is named b. Getters, setters and operators are method
defs, but using one is not a call. Extensions are types. `export` and `part` count as imports, and
`part of` does not. Object patterns (Dart 3) are not told from constructions.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

OUTSIDE, UNKNOWN = -1, -2
SERVICES = ("OUTLINE", "NAVIGATION", "HIGHLIGHTS", "OVERRIDES")
TYPES = ("CLASS", "CLASS_TYPE_ALIAS", "MIXIN", "ENUM", "EXTENSION", "EXTENSION_TYPE")
CALLABLE = ("FUNCTION", "METHOD", "CONSTRUCTOR", "CLASS")
APPLIED = re.compile(r"([A-Za-z_$][\w$]*)(?=(?:<[\w\s,.?<>]*>)?\s*\()")
DIRECTIVE = re.compile(r"""^(?:import|export|part)\s+(?=['"])""", re.MULTILINE)

Json = dict[str, Any]


class Server:
    def __init__(self) -> None:
        command = ["dart", "--suppress-analytics", "language-server", "--protocol=analyzer"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.reports: dict[tuple[str, str], Json] = {}

    def read(self) -> Json:
        message = json.loads(self.process.stdout.readline())
        if "file" in (params := message.get("params", {})):
            self.reports[message["event"].removeprefix("analysis.").upper(), params["file"]] = (
                params
            )
        return message

    def ask(self, method: str, **params: Any) -> Json:
        request = {"id": "1", "method": method, "params": params}
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        while "id" not in (message := self.read()):
            pass
        if "error" in message:
            raise SystemExit(message["error"])
        return message.get("result", {})

    def report(self, service: str, path: str) -> Json:
        while (service, path) not in self.reports:
            self.read()
        return self.reports[service, path]


class Oracle:
    def __init__(self, package: Path, folder: str) -> None:
        lib = package / "lib"
        self.files = {str(p): f"{folder}/{p.relative_to(lib)}" for p in sorted(lib.rglob("*.dart"))}
        self.texts = {  # the server counts UTF-16 units
            path: re.sub("[\U00010000-\U0010ffff]", "??", Path(path).read_bytes().decode())
            for path in self.files
        }
        self.index: dict[tuple[str, int], int] = {}
        self.declared: set[tuple[str, int]] = set()
        self.rows: dict[str, list[Any]] = {
            key: [] for key in ("defs", "calls", "inherits", "overrides", "imports")
        }
        self.server = Server()
        subscriptions = {service: list(self.files) for service in SERVICES}
        self.server.ask("analysis.setAnalysisRoots", included=[str(package)], excluded=[])
        self.server.ask("analysis.setSubscriptions", subscriptions=subscriptions)

    def run(self) -> Json:
        for path in self.files:
            self.define(path, self.server.report("OUTLINE", path)["outline"], -1)
        for path in self.files:
            self.read_uses(path)
            for member in self.server.report("OVERRIDES", path)["overrides"]:
                above = [member.get("superclassMember"), *member.get("interfaceMembers", [])]
                self.link("overrides", (path, member["offset"]), [m["element"] for m in above if m])
        for (path, offset), row in self.index.items():
            if self.rows["defs"][row][2] == "type":
                self.read_supertypes(path, offset)
        self.server.ask("server.shutdown")
        version = subprocess.check_output(["dart", "--version"], text=True).split()[3]
        return {"oracle": f"dart analyzer {version}", "files": [*self.files.values()], **self.rows}

    def line(self, path: str, offset: int) -> int:
        return self.texts[path].count("\n", 0, offset) + 1

    def define(self, path: str, outline: Json, parent: int) -> None:
        element, defs = outline["element"], self.rows["defs"]
        place = path, element["location"]["offset"]
        self.declared.add(place)
        is_member = parent >= 0 and defs[parent][2] == "type"
        kind = {
            **dict.fromkeys(TYPES, "type"),
            **dict.fromkeys(("METHOD", "GETTER", "SETTER"), "method" if is_member else "function"),
            "FUNCTION": "function",
            "CONSTRUCTOR": "constructor",
        }.get(element["kind"])
        if kind and element["name"]:
            start, end = outline["codeOffset"], outline["codeOffset"] + outline["codeLength"] - 1
            name = element["name"].rpartition(".")[2]
            span = self.line(path, start), self.line(path, end)
            defs.append([self.files[path], name, kind, *span, parent])
            parent = self.index[place] = len(defs) - 1
        for child in outline.get("children", []):
            self.define(path, child, parent)

    def link(self, relation: str, place: tuple[str, int], above: list[Json]) -> None:
        for location in (element.get("location", {}) for element in above):
            pair = [
                self.index.get(p) for p in (place, (location.get("file"), location.get("offset")))
            ]
            if None not in pair and pair not in self.rows[relation]:
                self.rows[relation].append(pair)

    def read_supertypes(self, path: str, offset: int) -> None:
        answer = self.server.ask(
            "search.getTypeHierarchy", file=path, offset=offset, superOnly=True
        )
        if items := answer.get("hierarchyItems"):
            above = [items[0].get("superclass"), *items[0]["interfaces"], *items[0]["mixins"]]
            self.link("inherits", (path, offset), [items[i]["classElement"] for i in above if i])

    def read_uses(self, path: str) -> None:
        text, navigation = self.texts[path], self.server.report("NAVIGATION", path)
        leads_to = {
            region["offset"]: [navigation["targets"][i] for i in region["targets"]]
            for region in navigation["regions"]
        }
        roles: dict[int, set[str]] = {}
        comments: set[int] = set()
        for region in self.server.report("HIGHLIGHTS", path)["regions"]:
            roles.setdefault(region["offset"], set()).add(region["type"])
            if region["type"].startswith("COMMENT"):
                comments.update(range(region["offset"], region["offset"] + region["length"]))

        def target(found: list[Json]) -> int:
            if len(found) != 1 or found[0]["kind"] not in CALLABLE:
                return UNKNOWN
            there = navigation["files"][found[0]["fileIndex"]]
            otherwise = UNKNOWN if there in self.files else OUTSIDE
            return self.index.get((there, found[0]["offset"]), otherwise)

        for match in APPLIED.finditer(text):
            at, name = match.start(), match[1]
            if at not in roles or at in comments or (path, at) in self.declared:
                continue
            not_a_callee = r"KEYWORD|BUILT_IN|LITERAL|ANNOTATION|DECLARATION"
            if name not in ("this", "super") and re.search(not_a_callee, " ".join(roles[at])):
                continue
            if text[at - 1] != "@":
                row = [self.files[path], self.line(path, at), name, target(leads_to.get(at, []))]
                self.rows["calls"].append(row)
        for match in DIRECTIVE.finditer(text):
            for found in leads_to.get(match.end(), []):
                if there := self.files.get(navigation["files"][found["fileIndex"]]):
                    self.rows["imports"].append([self.files[path], there])


def main(root: str, folder: str, name: str, language_version: str = "3.0") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch).resolve()
        shutil.copytree(Path(root, folder), package / "lib")
        entry = {"name": name, "rootUri": "../", "packageUri": "lib/"}
        config = {"configVersion": 2, "packages": [{**entry, "languageVersion": language_version}]}
        (package / ".dart_tool").mkdir()
        (package / ".dart_tool" / "package_config.json").write_text(json.dumps(config))
        print(json.dumps(Oracle(package, folder).run()))


if __name__ == "__main__":
    main(*sys.argv[1:])
