"""Types that are defined in several places, and those of a library that the project adds to."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import CONSTRUCTOR, OPEN
from graphify.model.language import OpenType
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File


class Reopenings(Part):
    def of(self, type: Definition) -> tuple[Definition, ...]:
        """All the definitions of a type. The first stands for it."""
        if not type.data.flags & OPEN:
            return (type,)
        file, name, arity = type.file, type.data.qualified_name, len(type.data.type_parameters)
        if file.language.provenance is not None:
            return self._with_library(type)
        if not file.path or not file.policy.merges_namespaces:
            return self.memo.get(("open", file, name, arity), (type,), self._in_file, file, type)
        return self._in_project(type)

    def _in_project(self, type: Definition) -> tuple[Definition, ...]:
        file = type.file
        key = keys.open_type_key(file.language.family, file.home, type.data.qualified_name)
        arity = len(type.data.type_parameters) if file.path else 0
        question = "open", key, arity, self.ev.boundaries.projects(file.path, file)
        return self.memo.get(question, (type,), self._anywhere, key, type, arity)

    def _anywhere(self, key: str, type: Definition, arity: int) -> tuple[Definition, ...]:
        wanted = type.data.name.lower().replace("_", "")

        def is_elsewhere(path: str) -> bool:
            return path.rpartition("/")[2].rpartition(".")[0].lower().replace("_", "") != wanted

        boundaries, file = self.ev.boundaries, type.file
        paths = boundaries.compiled_with(self.project.exporters(key), file)
        # A part that several projects compile is the one that all of them can see.
        paths.sort(key=lambda path: (is_elsewhere(path), path.count("/")))
        paths.sort(key=lambda path: -len(boundaries.projects(path, file)))
        found = [d for path in paths for d in self._namesakes(self.project.file(path), type)]
        return tuple([each for each in found if len(each.data.type_parameters) == arity])

    def _in_file(self, file: File, type: Definition) -> tuple[Definition, ...]:
        arity = len(type.data.type_parameters)
        return tuple(
            [d for d in self._namesakes(file, type) if len(d.data.type_parameters) == arity]
        )

    def _namesakes(self, file: File, type: Definition) -> list[Definition]:
        self.memo.reads.update((file.key, type.data.name))
        found = (self.project.definition(file, i) for i in file.by_name.get(type.data.name, ()))
        name = type.data.qualified_name
        return [d for d in found if d.data.qualified_name == name and d.data.flags & OPEN]

    def _with_library(self, type: Definition) -> tuple[Definition, ...]:
        """Ruby: a project's `class Array` is a further definition of the prelude's."""
        ours = self._in_project(type)
        prelude = self.project.prelude(type.file.language)
        declared = self._namesakes(prelude, type) if prelude else []
        if ours and declared and self._provenance(ours[0]) == "library":
            return (*declared, *ours)
        return ours if type.file.path else (type,)

    def is_library(self, type: Definition) -> bool:
        """Is this a library's type, which the project only adds to?"""
        return self._provenance(type) == "library"

    def is_foreign_use(self, type: Definition, file: File, index: int) -> bool:
        """Ruby: `Shop.logger` shows that a `module Shop` with no `logger` is defined elsewhere."""
        if self._provenance(type) != "unsure":
            return False
        none: dict[int, list[ex.Member]] = {}
        asked = self.memo.get(("asked", file), none, _members_called, file).get(index, [])
        owner = v.Meta(v.Instance(type))
        return any(self.ev.members.find(owner, m.name, m.want, file) is None for m in asked)

    def _provenance(self, type: Definition) -> str:
        if type.file.language.provenance is None or not type.data.flags & OPEN:
            return "project"
        return self.memo.get(("provenance", type), "project", self._judged, type)

    def _judged(self, type: Definition) -> str:
        judge, ours = type.file.language.provenance, self._in_project(type)
        if judge is None or not type.file.path:
            return "library"
        self.memo.reads.update([each.data.id for each in ours])
        written = OpenType(
            name=tuple(type.data.qualified_name.split(".")),
            is_class=type.data.kind == "class",
            paths=tuple([each.file.path for each in ours]),
            has_superclass=any(map(_has_superclass, ours)),
            has_constructor=any(self.project.entries(d.file, d.scope, CONSTRUCTOR) for d in ours),
        )
        return judge(written, self.project)


def _has_superclass(type: Definition) -> bool:
    return any(b.relation != "mixes_in" and not b.flags & facts.STATIC for b in type.scope.bases)


def _members_called(file: File) -> dict[int, list[ex.Member]]:
    """The methods that a file calls on each of its expressions."""
    asked: dict[int, list[ex.Member]] = {}
    for expression in file.expressions:
        if isinstance(expression, ex.Member) and expression.want == ex.AS_CALLEE:
            asked.setdefault(expression.object, []).append(expression)
    return asked
