"""Which C# projects compile a file, and which projects each references."""

from collections import defaultdict
from typing import NamedTuple

from graphify.languages.csharp.msbuild import (
    IMPORTED_KINDS,
    PROJECT_KINDS,
    Evaluated,
    Rule,
    Using,
    evaluate,
    matches,
)
from graphify.languages.formats import parse_xml
from graphify.languages.paths import folder_of, folders_above
from graphify.model.language import Build, Manifest, References, Tree

# A file that `<Compile Remove="Old/**" />` leaves out is put in a made-up project, which references
# the real one and has its name with this ending.
_LEFT_OUT = "/-"


class _Solution(NamedTuple):
    """All projects, with indexes, so that finding a file's project does not scan them all."""

    projects: dict[str, Evaluated]
    by_folder: dict[str, list[str]]
    by_name: dict[str, list[str]]  # in lower case, with no extension
    rules: dict[str, list[tuple[str, int, Rule]]]  # by `_anchor`: (project, position, rule)


def _solution(tree: Tree) -> _Solution:
    found = _Solution({}, defaultdict(list), defaultdict(list), defaultdict(list))
    for path in (path for kind in PROJECT_KINDS for path in tree.named(f"*.{kind}")):
        project = found.projects[path] = evaluate(tree, path)
        found.by_name[_name(path)].append(path)
        if path.endswith(".csproj"):
            found.by_folder[folder_of(path)].append(path)
            for position, rule in enumerate(project.rules):
                found.rules[_anchor(rule.pattern)].append((path, position, rule))
    return found


def _name(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0].lower()


def _anchor(pattern: str) -> str:
    """A pattern's index key. It is `a` for `a/*.cs`; `a/b.cs` and `**/b.cs` are their own."""
    start = pattern.replace("?", "*").partition("*")[0]
    if start == pattern:
        return pattern
    name = pattern.rpartition("/")[2]
    return folder_of(start) if start or "*" in name or "?" in name else f"**/{name}"


def _projects_of(path: str, tree: Tree) -> tuple[str, ...]:
    solution, lowered = tree.cached(_solution), path.lower()
    holders = next(filter(None, map(solution.by_folder.get, folders_above(path))), [])
    compiles = {each: solution.projects[each].takes_its_folder for each in holders}
    anchors = lowered, "**/" + lowered.rpartition("/")[2], *folders_above(lowered)
    for project, _, rule in sorted(each for key in anchors for each in solution.rules.get(key, ())):
        if matches(rule.pattern, lowered) and not any(matches(e, lowered) for e in rule.excepted):
            compiles[project] = rule.includes
    compilers = sorted(project for project, does in compiles.items() if does)
    return tuple(compilers or [each + _LEFT_OUT for each in holders])


def _references(project: str, tree: Tree) -> References:
    if project.endswith(_LEFT_OUT):
        return References((project.removesuffix(_LEFT_OUT),), is_complete=False)
    solution = tree.cached(_solution)
    own = solution.projects[project]
    found = [each for name in own.assemblies for each in solution.by_name.get(name, ())]
    for pattern in own.references:
        name = _name(pattern)
        is_glob = "*" in name or "?" in name
        namesakes = list(solution.projects) if is_glob else solution.by_name.get(name, [])
        exact = [each for each in namesakes if matches(pattern, each.lower())]
        # `../../Repo/Core/Core.csproj` may run through a link or the root: then go by its name.
        found += exact if exact or is_glob else namesakes
    return References(tuple(found), own.is_complete)


def usings_of(project: str, tree: Tree) -> list[Using]:
    return tree.cached(_solution).projects[project.removesuffix(_LEFT_OUT)].usings


def root_namespace_of(project: str, tree: Tree) -> str:
    return tree.cached(_solution).projects[project.removesuffix(_LEFT_OUT)].root_namespace


def project_folder(project: str) -> str:
    return folder_of(project.removesuffix(_LEFT_OUT))


def _parse_imported(text: str) -> object:
    """Other tools have `.props` files too, which are no XML: `host=localhost`."""
    return parse_xml(text) if text.lstrip().startswith("<") else None


MANIFESTS = (
    Manifest(rf".+\.(?:{'|'.join(PROJECT_KINDS)}|projitems)", parse_xml),
    Manifest(r".+\.(?:props|targets)", _parse_imported),
)
MSBUILD = Build(
    files=tuple(f".{kind}" for kind in PROJECT_KINDS + IMPORTED_KINDS),
    projects_of=_projects_of,
    references=_references,
    hides_private=True,
)
