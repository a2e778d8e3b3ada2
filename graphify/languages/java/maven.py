"""Maven's modules, and the dependencies between them."""

import re
from collections import defaultdict
from typing import NamedTuple

from graphify.languages.formats import load_xml
from graphify.languages.paths import folder_of, nearest
from graphify.model.language import Tree

_PROPERTY = r"\$\{([^{}$]{1,200})\}"
_MOST_PARENTS = 16
_LONGEST = 256  # of a property that can be part of a name

Coordinates = tuple[str, str]  # a group and an artifact


class _Pom(NamedTuple):
    name: Coordinates
    parent: Coordinates
    properties: dict[str, str]
    dependencies: list[tuple[Coordinates, bool]]  # and whether only tests have it


def modules(tree: Tree) -> dict[str, list[tuple[str, bool]]]:
    """Each module's folder, with those that it depends on, and whether only its tests do."""
    poms = {path: _read(tree, path) for path in tree.named("pom.xml")}
    as_written = _by_artifact({path: pom.name for path, pom in poms.items()})
    chains = {path: _with_parents(path, poms, as_written) for path in poms}
    names = _by_artifact({path: _expanded(chain[0].name, chain) for path, chain in chains.items()})
    return {
        folder_of(path): [
            (folder_of(other), is_for_tests)
            for pom in chain
            for written, is_for_tests in pom.dependencies
            for other in _find(_expanded(written, chain), names, path)
        ]
        for path, chain in chains.items()
    }


def _read(tree: Tree, path: str) -> _Pom:
    root = load_xml(tree, path)
    if root is None:
        return _Pom(("", ""), ("", ""), {}, [])
    listed = root.findall("dependencies/*") + root.findall("profiles/*/dependencies/*")
    names = [
        ((each.findtext("groupId") or "").strip(), (each.findtext("artifactId") or "").strip())
        for each in (root, *(root.findall("parent")[:1] or [root]), *listed)
    ]
    (group, artifact), parent = names[:2]
    properties = {each.tag: (each.text or "").strip() for each in root.findall("properties/*")}
    properties |= {"project.artifactId": artifact, "project.parent.artifactId": parent[1]}
    scopes = [(each.findtext("scope") or "").strip() == "test" for each in listed]
    dependencies = list(zip(names[2:], scopes, strict=True))
    return _Pom((group or parent[0], artifact), parent, properties, dependencies)


def _by_artifact(names: dict[str, Coordinates]) -> dict[str, list[tuple[str, str]]]:
    found = defaultdict(list)
    for path, (group, artifact) in names.items():
        if artifact:
            found[artifact].append((group, path))
    return found


def _find(name: Coordinates, poms: dict[str, list[tuple[str, str]]], origin: str) -> list[str]:
    """A group that is a property, as `${project.groupId}` is, matches any."""
    group, artifact = name
    found = [p for theirs, p in poms.get(artifact, ()) if theirs == group or "$" in theirs + group]
    return nearest(found, origin)


def _with_parents(
    path: str, poms: dict[str, _Pom], names: dict[str, list[tuple[str, str]]]
) -> list[_Pom]:
    """A POM and its `<parent>`s in the repository, nearest first."""
    chain = [path]
    while len(chain) < _MOST_PARENTS and poms[chain[-1]].parent != poms[chain[-1]].name:
        parents = _find(poms[chain[-1]].parent, names, chain[-1])
        if not parents or parents[0] in chain:
            break
        chain.append(parents[0])
    return [poms[each] for each in chain]


def _expanded(name: Coordinates, chain: list[_Pom]) -> Coordinates:
    def value(match: re.Match[str]) -> str:
        found = next((p.properties[match[1]] for p in chain if match[1] in p.properties), match[0])
        return found[:_LONGEST]

    return re.sub(_PROPERTY, value, name[0]), re.sub(_PROPERTY, value, name[1])
