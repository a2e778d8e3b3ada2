"""Evaluate one MSBuild project, as far as that is possible without running anything.

Invariant: doubt only adds files. What depends on an unknown condition is included and never
removed, and what depends on an unknown property is matched by its last part or reported as unknown.
"""

import re
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, NamedTuple

from graphify.languages.formats import load_xml
from graphify.languages.paths import folder_of, folders_above, joined
from graphify.model.language import Tree

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

PROJECT_KINDS = ("csproj", "fsproj", "vbproj")
IMPORTED_KINDS = ("projitems", "props", "targets")
UNKNOWN = "\0"  # stands for a property's value, and is no character of XML
_ROOT = "\1"  # begins a path from the repository's root
_LONGEST = 4096  # of a value, which could otherwise double at each assignment
_DEEPEST = 64  # imports and `Choose`s, one inside another
_OFF = ("disable", "false")
_PROPERTY = r"\$\(([\w.-]{1,200})\)"
_FUNCTION = r"\$\(\[[\w.]{1,50}\]::(\w{1,50})\(([^()]{0,500})\)\)"
_COMPARISON = r"\s*'([^']*)'\s*([=!])=\s*'([^']*)'\s*"


class Rule(NamedTuple):
    """One path or pattern of a `Compile` item. It is from the root, in lower case."""

    pattern: str
    includes: bool  # or else removes
    excepted: tuple[str, ...] = ()


class Using(NamedTuple):
    """A `<Using Include="Shop.Orders" />`, which is a `global using`."""

    path: str
    alias: str


def _usings(paths: str) -> list[Using]:
    return [Using(each, "") for each in paths.split()]


_HOSTED = (
    "Microsoft.Extensions.Configuration Microsoft.Extensions.DependencyInjection"
    " Microsoft.Extensions.Hosting Microsoft.Extensions.Logging"
)
# What an SDK imports into every file, apart from `System` and the namespaces in it.
IMPLICIT_USINGS = {
    "Microsoft.NET.Sdk.Web": _usings(
        f"{_HOSTED} Microsoft.AspNetCore.Builder Microsoft.AspNetCore.Hosting"
        " Microsoft.AspNetCore.Http Microsoft.AspNetCore.Routing"
    ),
    "Microsoft.NET.Sdk.Worker": _usings(_HOSTED),
    "MSTest.Sdk": _usings("Microsoft.VisualStudio.TestTools.UnitTesting"),
}


class Evaluated(NamedTuple):
    takes_its_folder: bool  # as an SDK-style project does
    rules: list[Rule]  # in order; the last that matches a file decides
    references: list[str]  # paths or patterns, like a rule's
    assemblies: list[str]  # names of compiled references, in lower case
    is_complete: bool
    usings: list[Using]
    root_namespace: str


def matches(pattern: str, path: str) -> bool:
    """`*` and `?` stay within a segment, and `**` stands for any number of folders."""
    segments, reached = path.split("/"), {0}
    for part in pattern.replace("[", "[[]").split("/"):
        if part == "**" and reached:
            reached = set(range(min(reached), len(segments) + 1))
        else:
            ahead = (at for at in reached if at < len(segments))
            reached = {at + 1 for at in ahead if fnmatchcase(segments[at], part)}
    return len(segments) in reached


def evaluate(tree: Tree, project: str) -> Evaluated:
    return _Evaluation(tree, project).run()


def _imported_files(tree: Tree) -> dict[str, str]:
    """By their paths in lower case, since projects are written where case does not matter."""
    return {path.lower(): path for kind in IMPORTED_KINDS for path in tree.named(f"*.{kind}")}


class _Evaluation:
    def __init__(self, tree: Tree, project: str) -> None:
        self._tree, self._project, self._folder = tree, project, folder_of(project)
        self._files = tree.cached(_imported_files)
        name = project.rpartition("/")[2]
        self._properties = {
            "msbuildprojectdirectory": f"{_ROOT}/{self._folder}",
            "projectdir": f"{_ROOT}/{self._folder}/",
            "msbuildprojectname": name.rpartition(".")[0],
            "msbuildprojectfile": name,
            "msbuildprojectextension": "." + name.rpartition(".")[2],
        }
        self._seen: set[str] = set()
        # Items are evaluated after all properties: (item, its file, its groups' conditions).
        self._items: list[tuple[Element, str, tuple[str, ...]]] = []
        self._is_complete = True

    def run(self) -> Evaluated:
        root = load_xml(self._tree, self._project)
        self._read(self._above("Directory.Build.props", self._folder), (), 0)
        self._read(self._project, (), 0)
        self._read(self._above("Directory.Build.targets", self._folder), (), 0)
        rules = [Rule(each, False) for each in self._default_exclusions()]
        references, assemblies, usings = [], [], self._implicit_usings(root)
        for item, file, conditions in self._items:
            holds = self._holds((*conditions, item.get("Condition", "")), file)
            if holds is False:
                continue
            included = self._expanded(item.get("Include", ""), file)
            if item.tag == "Compile":
                excepted = self._known_paths(self._expanded(item.get("Exclude", ""), file))
                rules += [Rule(each, True, tuple(excepted)) for each in self._paths(included)]
                removed = self._expanded(item.get("Remove", ""), file) if holds else ""
                rules += [Rule(each, False) for each in self._known_paths(removed)]
            elif item.tag == "Using":
                removed = self._expanded(item.get("Remove", ""), file) if holds else ""
                usings = [each for each in usings if each.path != removed] if removed else usings
                paths = [each.strip() for each in included.split(";") if UNKNOWN not in each]
                usings += [Using(each, _metadata(item, "Alias")) for each in paths if each]
            elif item.tag == "Reference":
                assemblies.append(_assembly_name(included))
            elif _metadata(item, "ReferenceOutputAssembly").lower() != "false":
                references += self._paths(included)
        is_sdk = root is None or any(e.tag == "Sdk" or e.get("Sdk") for e in root.iter())
        switches = (self._properties.get(f"enabledefault{k}items", "") for k in ("", "compile"))
        is_listed = not is_sdk or "false" in map(str.lower, switches)
        inside = self._folder and self._folder.lower() + "/"
        listed = (each.pattern for each in rules if each.includes)
        lists_files = self._is_complete and any(each.startswith(inside) for each in listed)
        takes_its_folder = not (is_listed and lists_files)
        namespace = self._properties.get("rootnamespace", UNKNOWN)
        namespace = self._properties["msbuildprojectname"] if UNKNOWN in namespace else namespace
        return Evaluated(
            takes_its_folder, rules, references, assemblies, self._is_complete, usings, namespace
        )

    def _implicit_usings(self, root: "Element | None") -> list[Using]:
        """Unless they are turned off: a property that turns them on may be out of sight."""
        if root is None or self._properties.get("implicitusings", "").lower() in _OFF:
            return []
        sdks = [root.get("Sdk", ""), *(each.get("Name", "") for each in root.iter("Sdk"))]
        names = [name.partition("/")[0].strip() for each in sdks for name in each.split(";")]
        return [each for name in names for each in IMPLICIT_USINGS.get(name, ())]

    def _default_exclusions(self) -> list[str]:
        return self._known_paths(self._properties.get("defaultitemexcludes", ""))

    def _read(self, file: str | None, conditions: tuple[str, ...], depth: int) -> None:
        if file is None or file in self._seen:
            return
        self._seen.add(file)
        root = load_xml(self._tree, file)
        if root is None:
            self._is_complete = False
        else:
            self._walk(root, file, conditions, depth)

    def _walk(self, parent: "Element", file: str, outer: tuple[str, ...], depth: int) -> None:
        if depth > _DEEPEST:
            self._is_complete = False
            return
        for element in parent:
            # Whether a target runs, or which branch is the `Otherwise`, is not worked out.
            is_unsure = element.tag in ("Target", "Otherwise")
            condition = UNKNOWN if is_unsure else element.get("Condition", "")
            conditions = (*outer, condition) if condition else outer
            if element.tag == "PropertyGroup":
                for each in element:
                    self._assign(each, file, conditions)
            elif element.tag == "ItemGroup":
                kinds = "Compile", "ProjectReference", "Reference", "Using"
                self._items += [(each, file, conditions) for each in element if each.tag in kinds]
            elif element.tag != "Import":
                self._walk(element, file, conditions, depth + 1)
            elif not element.get("Sdk") and self._holds(conditions, file) is not False:
                for path in self._imported(element.get("Project", ""), file):
                    self._read(path, conditions, depth + 1)

    def _assign(self, element: "Element", file: str, outer: tuple[str, ...]) -> None:
        name, condition = element.tag.lower(), element.get("Condition", "")
        if condition.replace(" ", "").lower() == f"'$({name})'==''":  # a default
            if name in self._properties:
                return
            condition = ""
        holds = self._holds((*outer, condition), file)
        value = self._expanded((element.text or "").strip(), file)
        if holds is not False:
            is_known = holds or self._properties.get(name) == value
            self._properties[name] = value if is_known else UNKNOWN

    def _holds(self, conditions: tuple[str, ...], file: str) -> bool | None:
        """Only `'$(Configuration)' == 'Debug'` and the like are evaluated. None: unknown."""
        answer: bool | None = True
        for condition in filter(None, conditions):
            parts = re.fullmatch(_COMPARISON, self._expanded(condition, file).lower())
            if parts is None or UNKNOWN in parts[0] or _ROOT in parts[0]:
                answer = None
            elif (parts[1] == parts[3]) != (parts[2] == "="):
                return False
        return answer

    def _expanded(self, text: str, file: str) -> str:
        if "(" not in text:
            return text
        here = {
            "msbuildthisfiledirectory": f"{_ROOT}/{folder_of(file)}/",
            "msbuildthisfile": file.rpartition("/")[2],
        }

        def value(match: re.Match[str]) -> str:
            name = match[1].lower()
            found = here.get(name, self._properties.get(name, UNKNOWN))
            return found if len(found) <= _LONGEST else UNKNOWN

        text = re.sub(
            _FUNCTION, lambda call: self._called(call, file), re.sub(_PROPERTY, value, text)
        )
        return UNKNOWN if "$(" in text or "@(" in text or "%(" in text else text

    def _called(self, call: re.Match[str], file: str) -> str:
        """The property functions that find a file or join a path."""
        function, here = call[1].lower(), folder_of(file)
        arguments = [each.strip(" '\"`") for each in call[2].split(",")]
        if UNKNOWN in call[2]:
            return UNKNOWN
        if function == "getpathoffileabove":
            found = self._above(arguments[0], _from("".join(arguments[1:2]), here))
            return f"{_ROOT}/{found}" if found else ""
        if function == "getdirectorynameoffileabove":
            found = self._above(arguments[-1], _from(arguments[0], here))
            return f"{_ROOT}/{folder_of(found)}" if found else UNKNOWN
        if function in ("combine", "getfullpath", "normalizepath"):
            return "/".join(arguments)
        is_folder = function in ("normalizedirectory", "ensuretrailingslash")
        return "/".join([*arguments, ""]) if is_folder else UNKNOWN

    def _above(self, name: str, folder: str) -> str | None:
        if folder.startswith(".."):
            return None
        paths = (joined(each, name).lower() for each in folders_above(f"{folder}/-"))
        return next((self._files[each] for each in paths if each in self._files), None)

    def _imported(self, written: str, file: str) -> list[str]:
        """The files that an `<Import>` names. Those of the SDK or a package are not here."""
        expanded = self._expanded(written, file)
        pattern = _pattern(expanded, folder_of(file))
        if pattern is None:
            self._is_complete = self._is_complete and written.endswith((".props", ".targets"))
            return []
        if "*" not in pattern:
            return [self._files[pattern]] if pattern in self._files else []
        return [path for key, path in self._files.items() if matches(pattern, key)]

    def _paths(self, value: str) -> list[str]:
        patterns = [_pattern(each, self._folder) for each in value.split(";") if each.strip()]
        self._is_complete = self._is_complete and None not in patterns
        return [each for each in patterns if each is not None]

    def _known_paths(self, value: str) -> list[str]:
        return self._paths(";".join(each for each in value.split(";") if UNKNOWN not in each))


def _from(path: str, folder: str) -> str:
    return joined("." + path[1:]) if path.startswith(_ROOT) else joined(folder, path)


def _pattern(path: str, folder: str) -> str | None:
    """`$(Root)/Core/Core.csproj` becomes `**/core/core.csproj`. None if no name is known."""
    path = path.strip().replace("\\", "/").replace("%20", " ")
    if UNKNOWN not in path:
        return _from(path, folder).lower()
    tail = path.rpartition(UNKNOWN)[2]
    segments = [each for each in tail.split("/") if each not in ("", ".", "..")]
    if not segments or "*" in segments[-1] or segments[-1].startswith("."):
        return None
    return "/".join(["**", *segments]).lower()


def _metadata(item: "Element", name: str) -> str:
    return (item.get(name) or item.findtext(name) or "").strip()


def _assembly_name(written: str) -> str:
    name = written.partition(",")[0].strip().replace("\\", "/").rpartition("/")[2]
    return name.lower().removesuffix(".dll")
