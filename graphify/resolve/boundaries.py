"""Keep a file's names within its own project and those that it references.

A language's `Build` says which projects compile a file, and what each references. Where that is
known in full, other projects are out of sight. Otherwise they only lose when names clash.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.language import Build
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.arguments import shape
from graphify.resolve.part import Found, Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import Value

# Distances beyond any chain of references.
_LOOSE: Final = 1 << 30  # a file of no project
_UNRELATED: Final = _LOOSE + 1


class _Sight(NamedTuple):
    distances: dict[str, int]  # of projects, in references followed
    is_complete: bool


class Boundaries(Part):
    def projects(self, path: str, origin: File) -> tuple[str, ...]:
        """The projects that compile a file of the origin's family."""
        build = origin.language.build
        if build is None or not path:
            return ()
        none: tuple[str, ...] = ()
        return self.memo.get((build.projects_of, path), none, build.projects_of, path, self.project)

    def _sight(self, own: tuple[str, ...], origin: File) -> _Sight:
        build, blind = origin.language.build, _Sight({}, False)
        if build is None or not own:
            return blind
        return self.memo.get((build.references, own), blind, self._follow, build, own)

    def _follow(self, build: Build, own: tuple[str, ...]) -> _Sight:
        distances, pending, is_complete = dict.fromkeys(own, 0), list(own), True
        for project in pending:
            references = build.references(project, self.project)
            is_complete = is_complete and references.is_complete
            for each in references.projects:
                if each not in distances:
                    distances[each] = distances[project] + 1
                    pending.append(each)
        return _Sight(distances, is_complete)

    def _distances(self, paths: Sequence[str], origin: File) -> list[int]:
        own = self.projects(origin.path, origin)
        if not own:
            return [0] * len(paths)
        known = self._sight(own, origin).distances
        return [
            min([known.get(each, _UNRELATED) for each in self.projects(path, origin)] or [_LOOSE])
            for path in paths
        ]

    def _is_closed(self, path: str, origin: File) -> bool:
        return self._sight(self.projects(path, origin), origin).is_complete

    def visible(self, paths: Sequence[str], origin: File) -> Sequence[str]:
        """Less the files that the origin is known not to see."""
        if origin.language.build is None or not self._is_closed(origin.path, origin):
            return paths
        sight = self._sight(self.projects(origin.path, origin), origin).distances
        if len(paths) <= len(sight):
            ranked = zip(paths, self._distances(paths, origin), strict=True)
            return [path for path, distance in ranked if distance != _UNRELATED]
        # Each of hundreds of services may have a `Program`.
        none: dict[str | None, list[str]] = {}
        grouped = self.memo.get(("by project", tuple(paths)), none, self._grouped, paths, origin)
        return sorted({path for each in [None, *sight] for path in grouped.get(each, ())})

    def _grouped(self, paths: Sequence[str], origin: File) -> dict[str | None, list[str]]:
        grouped: dict[str | None, list[str]] = {}
        for path in paths:
            for project in self.projects(path, origin) or (None,):
                grouped.setdefault(project, []).append(path)
        return grouped

    def closest(self, paths: Sequence[str], origin: File) -> Sequence[str]:
        """Of rival files, those that the fewest references lead to."""
        paths = self.visible(paths, origin)
        if origin.language.build is None or len(paths) < 2:
            return paths
        distances = self._distances(paths, origin)
        least = min(distances)
        return [path for path, each in zip(paths, distances, strict=True) if each == least]

    def compiled_with(self, paths: Sequence[str], origin: File) -> list[str]:
        """The files that may be in one project with the origin, as a partial type's must be."""
        own = set(self.projects(origin.path, origin))

        def is_with(path: str) -> bool:
            theirs = self.projects(path, origin)
            if own and theirs:
                return not own.isdisjoint(theirs)
            return not self._is_closed(origin.path if own else path, origin)

        return [path for path in self.visible(paths, origin) if is_with(path)]

    def preferred(self, found: Found, origin: File) -> Found:
        """Less the definitions of one name that clash with one in a closer project."""
        definitions = [self._defined_by(*each) for each in found]
        distances = [
            self._distance(each, origin) if each else self._distances([file.path], origin)[0]
            for each, (file, _) in zip(definitions, found, strict=True)
        ]
        if len(set(distances)) < 2:
            return found
        signatures = [self._signatures(each) for each in definitions]
        least: dict[object, int] = {}
        for pair, distance in zip(signatures, distances, strict=True):
            for key in pair:
                least[key] = min(least.get(key, distance), distance)
        return [
            each
            for each, (exact, rough), distance in zip(found, signatures, distances, strict=True)
            if distance == least[rough if distance == _UNRELATED else exact]
        ]

    def _defined_by(self, file: File, entry: facts.Entry) -> Definition | None:
        written = file.expressions[entry.value]
        if not isinstance(written, ex.Defined):
            return None
        return self.project.definition(file, written.definition)

    def _distance(self, definition: Definition, origin: File) -> int:
        """C#: an `internal` class loses any clash. `InternalsVisibleTo` may still open it."""
        file, build = definition.file, origin.language.build
        distance = self._distances([file.path], origin)[0]
        if build is None or not build.hides_private or not 0 < distance < _LOOSE:
            return distance
        around = file.scopes[definition.scope.parent]
        flags = definition.data.flags
        if around.kind == facts.TYPE:  # that of an extension method
            flags |= self.project.definition(file, around.definition).data.flags
        return _UNRELATED if flags & facts.PRIVATE else distance

    def _signatures(self, function: Definition | None) -> tuple[object, object]:
        """What a definition's duplicate has in common with it, and what a rival overload has."""
        if function is None or function.scope.kind != facts.FUNCTION:
            return function is None, function is None
        file = function.file
        types = tuple([self.ev.typed(file, each.type) for each in function.data.parameters])
        receiver = self.ev.typed(file, function.data.receiver)
        return (receiver, shape(function), types), (receiver, len(types))

    def has_namespace(self, path: tuple[str, ...], origin: File) -> bool:
        """C#: another service's `namespace Shop.Order` does not hide this one's `class Order`."""
        if not origin.policy.parent_namespaces or not self._is_closed(origin.path, origin):
            return True
        key = "namespace in sight", self.projects(origin.path, origin), path
        return self.memo.get(key, True, self._has_namespace, path, origin)

    def _has_namespace(self, path: tuple[str, ...], origin: File) -> bool:
        family = origin.language.family
        seen = self.visible(self.project.exporters(keys.namespace_key(family, path)), origin)
        # While one file in sight opens it, the others do not matter.
        self.memo.reads.add(keys.file_key(seen[0]) if seen else keys.openers_key(family, path))
        return bool(seen)

    def rival(self, found: Value, name: ex.Name, origin: File) -> Value | None:
        """For a name that was found in an unrelated project, what a wildcard import offers."""
        if not self._is_unrelated(found, name.name, origin) or name.importing is not None:
            return None
        index, sources = name.scope, []
        while index >= 0:
            scope = origin.scopes[index]
            if self.project.entries(origin, scope, name.name):
                return None  # imported by name
            if scope.kind in (facts.FILE, facts.NAMESPACE):
                openings = [each for each in scope.openings if name.name not in each.hidden]
                sources += [self.ev.evaluate(origin, each.source) for each in openings]
            index = scope.parent
        for source in sources:
            if isinstance(source, v.Namespace):
                other = self.ev.namespaces.member(
                    source.path, name.name, name.want, origin, nested=False
                )
                if other is not None and not self._is_unrelated(other, name.name, origin):
                    return other
        other = self.ev.namespaces.beyond_file(origin, name)
        if other is None or isinstance(other, v.Namespace):
            return None
        return None if self._is_unrelated(other, name.name, origin) else other

    def _is_unrelated(self, found: Value, name: str, origin: File) -> bool:
        definitions = [d for each in v.options(found) for d in _definitions(each)]
        for each in definitions:
            around = each.file.scopes[each.scope.parent]
            is_member = around.kind == facts.TYPE and not each.data.flags & facts.RECEIVER
            if is_member or around.kind == facts.FUNCTION or each.file is origin:
                return False
            if (
                each.data.name != name.partition("`")[0]
                or self._distance(each, origin) != _UNRELATED
            ):
                return False
        return bool(definitions)


def _definitions(value: Value) -> list[Definition]:
    if isinstance(value, v.Functions):
        return [each.definition for each in value.functions]
    value = value.of if isinstance(value, v.Meta) else value
    return [value.type] if isinstance(value, v.Instance) else []
