"""Rust's module tree, and the crates that Cargo manifests describe."""

from collections.abc import Iterator

from graphify.languages.formats import Table, load, table
from graphify.languages.paths import folder_of, folders_above, folders_from, joined
from graphify.model.language import InFile, InFolder, Location, Outside, Request, Tree

_MANIFEST = "Cargo.toml"
_OWN_THEIR_FOLDER = ("mod.rs", "lib.rs", "main.rs")
_TARGET_FOLDERS = ("tests", "examples", "benches", "src/bin")
_DEPENDENCIES = ("dependencies", "dev-dependencies", "build-dependencies")
_CRATES = "::"  # `::` + a file's path is a made-up folder: that file's extern prelude


def locate(request: Request, tree: Tree) -> Location:
    specifier, importer = "".join(request.specifier.split()), request.importer
    here = InFile(importer, request.within)
    if specifier.startswith("mod:"):
        name = specifier.removeprefix("mod:").removeprefix("r#")
        folders = _child_folder(importer), folder_of(importer)  # the second, for a crate's root
        found = (_module_in(tree, joined(each, *request.within), name) for each in folders)
        return next(filter(None, found), None)
    if specifier.startswith("path:"):
        folder = _child_folder(importer) if request.within else folder_of(importer)
        path = joined(folder, *request.within, request.specifier.removeprefix("path:"))
        return InFile(path) if tree.has(path) else None
    if specifier == "crate" or (specifier == "::" and tree.cached(_is_2015, importer)):
        return InFile(tree.cached(crate_root, importer))
    if specifier == "::":
        return InFolder(_CRATES + importer)
    if specifier.partition("::")[0] in ("self", "super"):
        return _ancestor(tree, here, specifier.count("super"))
    library = crates_seen_by(tree, importer).get(specifier)
    return InFile(library) if library else Outside()


def submodule(module: str, name: str, tree: Tree) -> Location:
    if module.startswith(_CRATES):
        package = tree.cached(_package, module.removeprefix(_CRATES))
        crates = (
            tree.cached(_libraries) if package is None else tree.cached(_visible_crates, package)
        )
        library = crates.get(name)
        return InFile(library) if library else Outside()
    return _module_in(tree, _child_folder(module), name)


def package_of(path: str) -> str:
    first = path.partition(".")[0]
    return "" if first in ("crate", "self", "super") or first[:1].isupper() else first


def _child_folder(path: str) -> str:
    return folder_of(path) if path.rpartition("/")[2] in _OWN_THEIR_FOLDER else path[:-3]


def _module_in(tree: Tree, folder: str, name: str) -> InFile | None:
    paths = joined(folder, f"{name}.rs"), joined(folder, name, "mod.rs")
    return next((InFile(path) for path in paths if tree.has(path)), None)


def _ancestor(tree: Tree, module: InFile | None, steps: int) -> InFile | None:
    for _ in range(steps):
        if module is not None and module.within:
            module = InFile(module.path, module.within[:-1])
        elif module is not None:
            module = tree.cached(_parent, module.path)
    return module


def crate_root(tree: Tree, path: str) -> str:
    parent = tree.cached(_parent, path)
    return (tree.cached(crate_root, parent.path) if parent else None) or path


def parent_file(tree: Tree, path: str) -> str | None:
    parent = tree.cached(_parent, path)
    return parent.path if parent else None


def crates_seen_by(tree: Tree, path: str) -> dict[str, str]:
    return tree.cached(_visible_crates, tree.cached(_package, path))


def _parent(tree: Tree, path: str) -> InFile | None:
    """The module that declares a file. A library and a program may share one folder."""
    package = tree.cached(_package, path)
    if path in tree.cached(_roots, package) or _is_conventional_root(path, package):
        return None
    module = folder_of(path) if path.endswith("/mod.rs") else path[:-3]
    candidates = []
    for folder in folders_above(module):
        *inline, name = module[len(folder) :].strip("/").split("/")
        for holder in _holders(tree, folder, package):
            if holder != path and tree.declares(holder, (*inline, name)[0]):
                return InFile(holder, tuple(inline))
            candidates.append(holder)
        if candidates or folder == package:
            break
    # `#[path]` or a macro declares it.
    return next((InFile(each) for each in candidates if each != path), None)


def _holders(tree: Tree, folder: str, package: str | None) -> Iterator[str]:
    """The files in which `mod a;` would mean `folder/a.rs`."""
    roots = (each for each in tree.cached(_roots, package) if folder_of(each) == folder)
    named = (joined(folder, name) for name in _OWN_THEIR_FOLDER)
    return filter(tree.has, dict.fromkeys((f"{folder}.rs", *named, *roots)))


def _is_conventional_root(path: str, package: str | None) -> bool:
    folder, _, name = path.rpartition("/")
    if name in ("lib.rs", "main.rs"):
        return True
    return package is not None and (
        path == joined(package, "build.rs")
        or folder in (joined(package, each) for each in _TARGET_FOLDERS)
    )


def _package(tree: Tree, path: str) -> str | None:
    """The folder of the nearest manifest."""
    return next((f for f in folders_above(path) if tree.manifest(joined(f, _MANIFEST))), None)


def _manifest(tree: Tree, package: str | None) -> Table:
    return {} if package is None else load(tree, joined(package, _MANIFEST))


def _is_2015(tree: Tree, path: str) -> bool:
    """In the first edition, the paths of `use` start at the crate's root."""
    described = table(_manifest(tree, tree.cached(_package, path)), "package")
    return str(described.get("edition", "2015")) == "2015"


def _roots(tree: Tree, package: str | None) -> tuple[str, ...]:
    """The crate roots that a manifest names."""
    manifest = _manifest(tree, package)
    targets = [manifest.get("lib"), {"path": table(manifest, "package").get("build")}]
    for kind in "bin", "example", "test", "bench":
        targets += listed if isinstance(listed := manifest.get(kind), list) else []
    paths = (table(target).get("path") for target in targets)
    return tuple(joined(package or "", path) for path in paths if isinstance(path, str))


def _library(tree: Tree, package: str) -> tuple[str, str] | None:
    """The name and root of a package's library."""
    manifest = _manifest(tree, package)
    name = table(manifest, "lib").get("name") or table(manifest, "package").get("name")
    root = joined(package, str(table(manifest, "lib").get("path", "src/lib.rs")))
    return (name.replace("-", "_"), root) if isinstance(name, str) and tree.has(root) else None


def _libraries(tree: Tree) -> dict[str, str]:
    return dict(filter(None, (_library(tree, folder_of(each)) for each in tree.named(_MANIFEST))))


def _vendored(tree: Tree) -> dict[str, str]:
    """The registry's packages of which `cargo vendor` has made copies."""
    paths = reversed(tree.named(_MANIFEST))
    folders = [folder_of(each) for each in paths if each.split("/")[-3:-2] == ["vendor"]]
    return {str(table(_manifest(tree, each), "package").get("name")): each for each in folders}


def _visible_crates(tree: Tree, package: str | None) -> dict[str, str]:
    """The roots of the repository's libraries that a package can name."""
    if package is None:
        return {}
    manifest = _manifest(tree, package)
    crates = dict(filter(None, [_library(tree, package)]))
    for section in (manifest, *table(manifest, "target").values()):
        for kind in _DEPENDENCIES:
            for key, written in table(section, kind).items():
                folder, is_renamed = _dependency(tree, package, key, table(written))
                if folder is not None and (library := _library(tree, folder)):
                    crates[key.replace("-", "_") if is_renamed else library[0]] = library[1]
    return crates


def _dependency(tree: Tree, package: str, key: str, written: Table) -> tuple[str | None, bool]:
    """The folder of a dependency, and whether it goes by another name than its own."""
    root = _workspace(tree, package)
    if written.get("workspace"):
        package, written = root, table(_manifest(tree, root), "workspace", "dependencies", key)
    is_renamed = "package" in written
    if isinstance(path := written.get("path"), str):
        return joined(package, path), is_renamed
    name = str(written.get("package", key))
    for patches in table(_manifest(tree, root), "patch").values():
        if isinstance(path := table(patches, name).get("path"), str):
            return joined(root, path), is_renamed
    return tree.cached(_vendored).get(name), is_renamed


def _workspace(tree: Tree, package: str) -> str:
    """The folder of a package's workspace, or its own."""
    if isinstance(path := table(_manifest(tree, package), "package").get("workspace"), str):
        return joined(package, path)
    return next((f for f in folders_from(package) if "workspace" in _manifest(tree, f)), package)
