"""`imports` edges, and the outside packages that a file imports."""

from collections.abc import Sequence

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Reference
from graphify.resolve.db.views import PRELUDE, PROJECT
from graphify.resolve.emit.edges import Edges
from graphify.resolve.infer.calls.resolution import MOST_TARGETS
from graphify.resolve.infer.names.declared import is_library_namespace
from graphify.resolve.infer.names.modules import submodule
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import files_of
from graphify.resolve.types.values import Value


class Imports:
    def __init__(self, edges: Edges) -> None:
        self._edges, self._cx, self._file = edges, edges.cx, edges.file
        self._type_only = edges.cx.dialect(edges.file).type_only_imports(edges.subject)
        self._namespaces: dict[tuple[str, ...], Reference] = {}
        self.packages: set[tuple[int, str]] = set()

    def emit(self, reference: Reference) -> None:
        value = self._imported(reference.expression)
        files = files_of(value)
        if isinstance(value, v.Namespace) and not is_library_namespace(
            self._cx, value.path, self._file
        ):
            self._namespaces.setdefault(value.path, reference)
        elif isinstance(value, (v.External, v.Namespace)) or any(
            each.origin is PRELUDE for each in files
        ):
            package_of = self._file.language.package_of
            if package := package_of(reference.name) if package_of else reference.name:
                self.packages.add((reference.line, package))
        for each in files:
            if each.origin is PROJECT:
                self._add(each.path, reference)

    def _add(self, path: str, reference: Reference) -> None:
        file = self._file
        if path != file.path and self._cx.boundaries.sees(path, file):
            is_later = (
                reference.role == facts.IMPORTS_LATER or reference.expression in self._type_only
            )
            deferred = is_later or not file.policy.modules.imports_run
            self._edges.add_import(path, reference.line, deferred=deferred)

    def _imported(self, index: int) -> Value:
        """What an import statement names: a module, rather than what that passes on."""
        cx, file = self._cx, self._file
        written, value = file.expression(index), cx.evaluate(file, index)
        if not isinstance(written, ex.Member):
            return value
        owner = cx.evaluate(file, written.object)
        is_from_module = isinstance(file.expression(written.object), ex.Module)
        if isinstance(owner, v.Union) and is_from_module:
            return owner  # a file for each platform
        if isinstance(owner, (v.Module, v.Folder)):
            is_module = not is_from_module and isinstance(value, v.Module)
            return submodule(cx, owner, written.name, file) or (value if is_module else owner)
        is_variable = not isinstance(value, (v.Namespace, v.ClassObject, v.Overloads))
        if is_variable and file.policy.modules.imports_variables:
            if (holder := self._holder(owner, written.name)) is not None:
                return holder
        if isinstance(owner, v.ClassObject) and (
            isinstance(value, v.Instance) or not files_of(value)
        ):
            return owner  # Java: `import static shop.Limits.MAX;`
        return owner if isinstance(owner, v.External) else value

    def _holder(self, owner: Value, name: str) -> Value | None:
        """What declares a variable, which says more than the variable's type does."""
        if not isinstance(owner, v.Namespace):
            return owner if isinstance(owner, v.Instance) else None
        cx, file = self._cx, self._file
        closest = cx.boundaries.closest(cx.exports.binding(file, owner.path, name), file)
        paths = nearest(closest, file.path)
        return v.Module(cx.project.file(paths[0]).top) if paths else None

    def emit_namespaces(self) -> None:
        """Importing a namespace imports those of its files whose names are used."""
        cx, file = self._cx, self._file
        for written in self._edges.subject.expressions if self._namespaces else []:
            if isinstance(written, ex.Member):
                if isinstance(file.expression(written.object), (ex.Name, ex.Module)):
                    owner = cx.evaluate(file, written.object)
                    if isinstance(owner, v.Namespace) and owner.path in self._namespaces:
                        self._emit_use(owner.path, written)
            elif isinstance(written, ex.Name) and written.importing is None:
                for namespace in self._namespaces:
                    self._emit_use(namespace, written)

    def _emit_use(self, namespace: tuple[str, ...], written: ex.Name | ex.Member) -> None:
        cx, file = self._cx, self._file
        paths: Sequence[str] = cx.exports.binding(file, namespace, written.name)
        if paths and isinstance(written, ex.Name):
            meant = {each.path for each in files_of(cx.name(file, written))}
            paths = [each for each in paths if each in meant]
        elif paths:
            paths = cx.boundaries.closest(paths, file)
        for path in paths[:MOST_TARGETS]:
            self._add(path, self._namespaces[namespace])
