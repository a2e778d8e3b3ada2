"""Read what a manifest declares: a name, commands and public modules.

Invariant: a malformed manifest declares nothing, and no free text comes out, only names and paths.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from graphify.analyse.paths import name_of
from graphify.languages.formats import parse_manifest, table

_NAME = re.compile(r"[\w@][\w@./+-]{0,79}", re.ASCII)


class Declared(NamedTuple):
    name: str
    scripts: dict[str, str]  # command -> a path from the manifest's folder, perhaps only its end
    exports: list[str]  # likewise


def declared_in(path: str, text: str) -> Declared:
    name = name_of(path)
    try:
        found = (
            _READERS[name](parse_manifest(name, text)) if name in _READERS else _scan(name, text)
        )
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


def _pyproject(data: Any) -> Declared:
    project = table(data, "tool", "poetry") | table(data, "project")
    scripts = table(project, "scripts") | table(project, "gui-scripts")
    modules = {
        command: target.partition(":")[0].strip().replace(".", "/")
        for command, target in scripts.items()
        if isinstance(target, str)
    }
    return Declared(project.get("name", ""), modules, [])


def _package_json(parsed: Any) -> Declared:
    data = table(parsed)
    name, commands = data.get("name", ""), data.get("bin")
    if isinstance(commands, str):
        commands = {str(name).rpartition("/")[2]: commands}
    elif isinstance(commands, list):
        commands = {name_of(path): path for path in _strings(commands)}
    exports = [data.get(key) for key in ("source", "module", "main", "exports")]
    return Declared(name, table(commands), list(_strings(exports)))


def _cargo(data: Any) -> Declared:
    name, programs = table(data, "package").get("name", ""), data.get("bin")
    scripts = {str(name): "src/main.rs"}
    for program in map(table, programs if isinstance(programs, list) else []):
        command = str(program.get("name", ""))
        scripts[command] = program.get("path", f"src/bin/{command}.rs")
    return Declared(name, scripts, list(_strings(table(data, "lib").get("path", "src/lib.rs"))))


def _pom(root: Any) -> Declared:
    """Only a child of `<project>` names it: a parent or a dependency has an `<artifactId>` too."""
    return Declared(root.findtext("artifactId", "").strip(), {}, [])


def _setup_cfg(data: Any) -> Declared:
    return _name_only({key.lower(): value for key, value in table(data, "metadata").items()})


def _name_only(data: Any) -> Declared:
    return Declared(table(data).get("name", ""), {}, [])


# Each is given what `parse_manifest` returns.
_READERS: dict[str, Callable[[Any], Declared]] = {
    "pyproject.toml": _pyproject,
    "setup.cfg": _setup_cfg,
    "package.json": _package_json,
    "composer.json": _package_json,
    "Cargo.toml": _cargo,
    "pom.xml": _pom,
    "pubspec.yaml": _name_only,
    "Project.toml": _name_only,
}
# These are in no data format: one has a syntax of its own, and the other is a program.
_NAME_PATTERNS = {
    "go.mod": r"(?m)^module[ \t]+\"?([^\s\"]+)",
    "Package.swift": r"Package\(\s*name:\s*\"([^\"]+)",
}


def _scan(name: str, text: str) -> Declared:
    found = re.search(_NAME_PATTERNS[name], text) if name in _NAME_PATTERNS else None
    return Declared(found[1] if found else "", {}, [])
