"""What a Python project declares: where its packages are, and which it takes from elsewhere."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from graphify.languages.formats import Table, load, strings, table
from graphify.languages.paths import folder_of, joined
from graphify.model.language import Manifest, Tree

# pytest reads the first of these that has its section; pytest.ini and its kin need none.
_PYTEST = (
    *(("pytest.toml", "pytest"), (".pytest.toml", "pytest")),
    *(("pytest.ini", "pytest"), (".pytest.ini", "pytest")),
    *(("pyproject.toml", "tool"), ("tox.ini", "pytest"), ("setup.cfg", "tool:pytest")),
)
MANIFESTS = (Manifest("|".join(map(re.escape, ("setup.py", *(name for name, _ in _PYTEST))))),)
PROJECT_FILES = ("pyproject.toml", "setup.cfg", "setup.py")

_REQUIREMENT = r"\s*+([\w.-]++)"
_FILE_URL = r"(?:file:(?://)?/?(?:\$\{PROJECT_ROOT\})?|\{root:uri\})/?([^\s#;]*+)"


class Root(NamedTuple):
    """Where a package is. If `package` is empty, the folder is on `sys.path`."""

    package: tuple[str, ...]
    folder: str

    def path_of(self, module: tuple[str, ...]) -> str | None:
        count = len(self.package)
        return joined(self.folder, *module[count:]) if module[:count] == self.package else None


def packaged(tree: Tree, project: str) -> list[Root]:
    """What a project's build backend installs, the most specific first."""
    tools = table(_pyproject(tree, project), "tool")
    declared = [*_setuptools(tree, project, tools), *_hatch(tools), *_other_backends(tools)]
    roots = [
        Root(tuple(filter(None, re.split(r"[./]", package))), joined(project, folder))
        for package, folder in declared
    ]
    return sorted(dict.fromkeys(roots), key=lambda root: -len(root.package))


def pytest_path(tree: Tree, project: str) -> list[Root]:
    folders = option_words(pytest_options(tree, project) or {}, "pythonpath")
    return [Root((), joined(project, each)) for each in folders]


def pytest_options(tree: Tree, project: str) -> Table | None:
    """None if the folder does not configure pytest."""
    for name, section in _PYTEST:
        if tree.manifest(path := joined(project, name)) is None:
            continue
        options = table(load(tree, path), section)
        if section == "tool":
            options = table(options, "pytest", "ini_options") or table(options, "pytest")
        if options or "pytest" in name:
            return options
    return None


def option_words(options: Table, key: str) -> list[str]:
    """pytest takes a list, or one string of words."""
    listed = options.get(key)
    words = listed.split() if isinstance(listed, str) else strings(listed)
    return [each.strip("\"'") for each in words]


def entry_points(tree: Tree, project: str, group: str) -> list[str]:
    """The modules that a project's pyproject.toml registers in a group."""
    manifest = _pyproject(tree, project)
    found = table(manifest, "project", "entry-points", group)
    found = found or table(manifest, "tool", "poetry", "plugins", group)
    return [each.partition(":")[0] for each in strings(list(found.values()))]


def name_of(tree: Tree, project: str) -> str:
    """A project's name, spelled as its package usually is."""
    manifest = _pyproject(tree, project)
    metadata = table(load(tree, joined(project, "setup.cfg")), "metadata")
    holders = table(manifest, "project"), table(manifest, "tool", "poetry"), metadata
    return _normal(next(iter(strings([each.get("name") for each in holders])), ""))


def requirements(tree: Tree, project: str) -> dict[str, str | None]:
    """Each dependency's folder; "*" for a workspace's member, and None for a registry's."""
    manifest = _pyproject(tree, project)
    options = table(load(tree, joined(project, "setup.cfg")), "options")
    lines = "".join(strings(options.get("install_requires"))).split("\n")
    lines += strings(table(manifest, "project").get("dependencies"))
    for keys in ("project", "optional-dependencies"), ("dependency-groups",):
        lines += [each for group in table(manifest, *keys).values() for each in strings(group)]
    found: dict[str, str | None] = {}
    for line in lines:
        if name := re.match(_REQUIREMENT, line):
            url = re.search(_FILE_URL, line)
            found[_normal(name[1])] = joined(project, url[1]) if url else None
    poetry = table(manifest, "tool", "poetry")
    for sources in (
        *(table(each, "dependencies") for each in (poetry, *table(poetry, "group").values())),
        table(manifest, "tool", "uv", "sources"),
    ):
        for key, source in sources.items():
            if isinstance(path := table(source).get("path"), str):
                found[_normal(key)] = joined(project, path)
            elif table(source).get("workspace"):
                found[_normal(key)] = "*"
            else:
                found.setdefault(_normal(key), None)
    return found


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def _pyproject(tree: Tree, project: str) -> Table:
    return load(tree, joined(project, "pyproject.toml"))


def _setuptools(tree: Tree, project: str, tools: Table) -> Iterator[tuple[str, str]]:
    for package, folder in table(tools, "setuptools", "package-dir").items():
        yield from ((package, each) for each in strings(folder))
    configuration = load(tree, joined(project, "setup.cfg"))
    listed = "".join(strings(table(configuration, "options").get("package_dir")))
    for package, equals, folder in (each.partition("=") for each in re.split(r"[\n,]", listed)):
        if equals:
            yield package.strip(), folder.strip()
    script = re.sub(r"#.*", "", tree.manifest(joined(project, "setup.py")) or "")
    if literal := re.search(r"\bpackage_dir\s*+=\s*+\{([^{}]*+)\}", script):
        yield from re.findall(r"""["']([\w.]*+)["']\s*+:\s*+["']([^"']*+)["']""", literal[1])
    for search in (
        table(tools, "setuptools", "packages", "find"),
        table(configuration, "options.packages.find"),
    ):
        yield from (("", each.strip()) for each in strings(search.get("where")))


def _hatch(tools: Table) -> Iterator[tuple[str, str]]:
    build = table(tools, "hatch", "build")
    options = build | table(build, "targets", "wheel")
    yield from map(_by_last_name, strings(options.get("packages")))
    for key in "sources", "dev-mode-dirs":
        yield from (("", each) for each in strings(options.get(key)))
    for key in "sources", "force-include":
        for folder, package in table(options, key).items():
            yield from ((each, folder) for each in strings(package))


def _other_backends(tools: Table) -> Iterator[tuple[str, str]]:
    listed = table(tools, "poetry").get("packages")
    for entry in map(table, listed if isinstance(listed, list) else ()):
        start = "".join(strings(entry.get("from")))
        yield "".join(strings(entry.get("to"))), start
    for keys, key in (
        (("pdm", "build"), "package-dir"),
        (("maturin",), "python-source"),
        (("uv", "build-backend"), "module-root"),
    ):
        yield from (("", each) for each in strings(table(tools, *keys).get(key)))
    for name in strings(table(tools, "flit", "module").get("name")):
        yield from ((name, joined(each, name.replace(".", "/"))) for each in ("", "src"))
    yield from map(_by_last_name, strings(table(tools, "scikit-build", "wheel").get("packages")))


def _by_last_name(folder: str) -> tuple[str, str]:
    folder = joined(folder)
    return folder[len(folder_of(folder)) :], folder
