"""Read what a manifest declares: a name, commands and public modules.

Invariant: a malformed manifest declares nothing, and no free text comes out, only names and paths.
"""

import re
import tomllib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from graphify.analyse.paths import name_of
from graphify.languages.manifests import parse_manifest, table

_NAME = re.compile(r"[\w@][\w@./+-]{0,79}", re.ASCII)


class Declared(NamedTuple):
    name: str
    scripts: dict[str, str]  # command -> a path from the manifest's folder, perhaps only its end
    exports: list[str]  # likewise


def declared_in(path: str, text: str) -> Declared:
    name = name_of(path)
    try:
        found = _READERS[name](text) if name in _READERS else _by_pattern(name, text)
    except (ValueError, RecursionError):
        return Declared("", {}, [])
    scripts = {
        command: target
        for command, target in found.scripts.items()
        if _is_name(command) and isinstance(target, str)
    }
    return Declared(found.name if _is_name(found.name) else "", scripts, found.exports)


def _is_name(value: object) -> bool:
    return isinstance(value, str) and _NAME.fullmatch(value) is not None


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _strings(value)


def _pyproject(text: str) -> Declared:
    data = tomllib.loads(text)
    project = table(data, "tool", "poetry") | table(data, "project")
    scripts = table(project, "scripts") | table(project, "gui-scripts")
    modules = {
        command: target.partition(":")[0].strip().replace(".", "/")
        for command, target in scripts.items()
        if isinstance(target, str)
    }
    return Declared(project.get("name", ""), modules, [])


def _package_json(text: str) -> Declared:
    data = table(parse_manifest("package.json", text))
    name, commands = data.get("name", ""), data.get("bin")
    if isinstance(commands, str):
        commands = {str(name).rpartition("/")[2]: commands}
    elif isinstance(commands, list):
        commands = {name_of(path): path for path in _strings(commands)}
    exports = [data.get(key) for key in ("source", "module", "main", "exports")]
    return Declared(name, table(commands), list(_strings(exports)))


def _cargo(text: str) -> Declared:
    data = tomllib.loads(text)
    name, programs = table(data, "package").get("name", ""), data.get("bin")
    scripts = {str(name): "src/main.rs"}
    for program in map(table, programs if isinstance(programs, list) else []):
        command = str(program.get("name", ""))
        scripts[command] = program.get("path", f"src/bin/{command}.rs")
    return Declared(name, scripts, list(_strings(table(data, "lib").get("path", "src/lib.rs"))))


def _pom(text: str) -> Declared:
    """The project's own artifact is the one that is in no other element."""
    depth = 0
    for tag in re.finditer(r"<(/?)([\w.-]++)([^<>]*+)>([^<]*+)", text):
        if depth == 1 and tag[2] == "artifactId" and not tag[1]:
            return Declared(tag[4].strip(), {}, [])
        depth += -1 if tag[1] else not tag[3].endswith("/")
    return Declared("", {}, [])


_READERS: dict[str, Callable[[str], Declared]] = {
    "pyproject.toml": _pyproject,
    "package.json": _package_json,
    "composer.json": _package_json,
    "Cargo.toml": _cargo,
    "pom.xml": _pom,
}
_NAME_PATTERNS = {
    "go.mod": r"(?m)^module[ \t]+\"?([^\s\"]+)",
    "pubspec.yaml": r"(?m)^name:[ \t]*[\"']?([\w-]+)",
    "setup.cfg": r"(?mi)^name[ \t]*[=:][ \t]*(\S+)",
    "Project.toml": r"(?m)^name[ \t]*=[ \t]*\"([^\"]+)",
    "mix.exs": r"\bapp:[ \t]*:(\w+)",
    "Package.swift": r"Package\(\s*name:\s*\"([^\"]+)",
}


def _by_pattern(name: str, text: str) -> Declared:
    found = re.search(_NAME_PATTERNS[name], text) if name in _NAME_PATTERNS else None
    return Declared(found[1] if found else "", {}, [])
