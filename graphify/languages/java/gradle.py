"""Gradle's projects and the dependencies between them, as far as scripts spell them out."""

import re
from collections import defaultdict
from collections.abc import Iterator

from graphify.languages.paths import folder_of, folders_above, joined
from graphify.model.language import Tree

_SETTINGS = ("settings.gradle", "settings.gradle.kts")
_BUILDS = ("build.gradle", "build.gradle.kts")
_STRING = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_COMMENT = rf"({_STRING})|//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)"
_INCLUDE = rf"\binclude(Flat)?[ \t]*+(?:\(\s*+)?((?:(?:{_STRING})\s*+(?:,\s*+)?)++)"
_PATH = r"""\bproject\s*+\(\s*+(?:path\s*+[:=]\s*+)?["'](?P<path>[^"'\n]*+)["']"""
_MOVED = rf"""{_PATH}\s*+\)\.(?P<what>projectDir|name)\s*+=[^"'\n]{{0,80}}+["'](?P<to>[^"'\n]*+)"""
_TOKEN = (
    rf"{_PATH}(?P<block>\s*+\)\s*+\{{)?|\bprojects\.(?P<accessor>[\w.]++)"
    rf"|\b(?P<all>(?:sub|all)projects)\s*+\{{|{_STRING}|[{{}}]"
)
_FOR_TESTS = r"""[\s{;]["']?(?:test|\w*[a-z]Test)[A-Za-z]*["']?[ (]+(?:\w+\()?$"""
_ALL = "*"  # as the subject of a dependency: every project at or below the script's


def modules(tree: Tree) -> dict[str, list[tuple[str, bool]]]:
    """Each project's folder, with those that it depends on, and whether only its tests do."""
    scripts = [*tree.named("*.gradle"), *(p for p in tree.named("*.kts") if ".gradle." in p)]
    texts = {p: re.sub(_COMMENT, lambda m: m[1] or " ", tree.manifest(p) or "") for p in scripts}
    builds = {folder_of(p): _included(p, text) for p, text in texts.items() if _is(p, _SETTINGS)}
    folders = {folder_of(path) for path in texts if _is(path, _BUILDS)} | builds.keys()
    folders.update(folder for projects in builds.values() for folder in projects.values())
    for folder in sorted(folders):  # settings often include their projects in a loop
        if (root := _root(folder, builds)) != folder:
            below = folder.removeprefix(root).strip("/")
            projects = builds.setdefault(root, {})
            projects.setdefault(_folded(below.replace("/", ":")), folder)
            projects.setdefault(_folded(below.rpartition("/")[2]), folder)

    found: dict[str, list[tuple[str, bool]]] = {folder: [] for folder in sorted(folders)}
    shared: dict[str, list[tuple[str, bool]]] = defaultdict(list)
    for path, text in texts.items():
        folder = folder_of(path)
        if folder in found and not _is(path, _SETTINGS):
            root = _root(folder, builds)
            projects = builds.get(root, {})
            for subject, name, is_for_tests in _dependencies(text):
                target = projects.get(name) if name else root
                user = folder if subject in ("", _ALL) else projects.get(subject)
                if target is not None and user is not None:
                    (shared if subject == _ALL else found)[user].append((target, is_for_tests))
    for folder, dependencies in found.items():
        dependencies += [each for up in folders_above(folder) for each in shared.get(up, ())]
    return found


def _is(path: str, names: tuple[str, ...]) -> bool:
    return path.rpartition("/")[2] in names


def _root(folder: str, builds: dict[str, dict[str, str]]) -> str:
    return next((each for each in (folder, *folders_above(folder)) if each in builds), "")


def _folded(name: str) -> str:
    """`:core:data-test` and its accessor, `core.dataTest`, come out alike."""
    return re.sub(r"[-_]", "", name).replace(".", ":").strip(":").lower()


def _included(path: str, text: str) -> dict[str, str]:
    """The folders of the projects that a settings file lists."""
    root, projects = folder_of(path), {}
    for is_flat, listed in re.findall(_INCLUDE, text):
        for name in (each.strip("\"'") for each in re.findall(_STRING, listed)):
            if "$" not in name:
                folder = name.strip(":").replace(":", "/")
                projects[_folded(name)] = joined(root, ".." if is_flat else "", folder)
    for match in re.finditer(_MOVED, text):
        name, to = _folded(match["path"]), match["to"]
        if match["what"] == "projectDir":
            projects[name] = joined(root, re.sub(r"^\$\{?[\w.]+\}?", ".", to))
        elif name in projects:
            projects[_folded(f"{match['path'].rpartition(':')[0]}:{to}")] = projects[name]
    return projects


def _dependencies(text: str) -> Iterator[tuple[str, str, bool]]:
    """(dependent, dependency, only for tests). The first is "" outside `project(":a") {…}`."""
    subjects = [""]
    for token in re.finditer(_TOKEN, text):
        before = "\n" + text[max(token.start() - 80, 0) : token.start()]
        # Groovy: `project(":a") {` configures it, but `api project(":a") {` depends on it.
        if token["block"] and before.rstrip(" \t")[-1] in "\n{};":
            subjects.append(_folded(token["path"]))
        elif token["path"] is not None or token["accessor"]:
            name = _folded(token["path"] or token["accessor"] or "")
            yield subjects[-1], name, re.search(_FOR_TESTS, before) is not None
            subjects += subjects[-1:] if token["block"] else []
        elif token["all"] or token[0] == "{":
            subjects.append(_ALL if token["all"] else subjects[-1])
        elif token[0] == "}" and len(subjects) > 1:
            subjects.pop()
