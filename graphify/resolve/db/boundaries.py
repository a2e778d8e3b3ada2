"""Which files a file can see, by the projects of its build and their references.

A language's `Build` says which projects compile a file, and what each references. Where that is
known in full, other projects are invisible. Otherwise they only lose when names clash.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from graphify.model import facts
from graphify.model.language import Build
from graphify.resolve.db.memo import Memo
from graphify.resolve.db.project import Project
from graphify.resolve.db.views import PROJECT, Definition, File

# Distances beyond any chain of references.
_LOOSE: Final = 1 << 30  # a file of no project
UNRELATED: Final = _LOOSE + 1


class _Dependencies(NamedTuple):
    distances: dict[str, int]  # of projects, in references followed
    is_complete: bool


class Boundaries:
    """In each method, `file` is the one that asks, and paths are those of its family."""

    def __init__(self, project: Project, memo: Memo) -> None:
        self._project, self._memo = project, memo

    def projects(self, path: str, file: File) -> tuple[str, ...]:
        """The projects that compile the file at a path."""
        build = file.language.build
        if build is None:
            return ()
        none: tuple[str, ...] = ()
        compute = build.projects_of
        return self._memo.get((compute, path), none, compute, path, self._project)

    def own_projects(self, file: File) -> tuple[str, ...]:
        return self.projects(file.path, file) if file.origin is PROJECT else ()

    def _dependencies(self, own: tuple[str, ...], file: File) -> _Dependencies:
        build, none = file.language.build, _Dependencies({}, False)
        if build is None or not own:
            return none
        return self._memo.get((build.references, own), none, self._follow, build, own)

    def _follow(self, build: Build, own: tuple[str, ...]) -> _Dependencies:
        distances, pending, is_complete = dict.fromkeys(own, 0), list(own), True
        for project in pending:
            references = build.references(project, self._project)
            is_complete = is_complete and references.is_complete
            for each in references.projects:
                if each not in distances:
                    distances[each] = distances[project] + 1
                    pending.append(each)
        return _Dependencies(distances, is_complete)

    def reached_projects(self, file: File) -> list[str]:
        """Its own, and those that references are known to lead to."""
        return list(self._dependencies(self.own_projects(file), file).distances)

    def is_closed(self, file: File) -> bool:
        """Are all the projects that the file can see known?"""
        return self._dependencies(self.own_projects(file), file).is_complete

    def _distances(self, paths: Sequence[str], file: File) -> list[int]:
        own = self.own_projects(file)
        if not own:
            return [0] * len(paths)
        known = self._dependencies(own, file).distances
        return [
            min([known.get(each, UNRELATED) for each in self.projects(path, file)] or [_LOOSE])
            for path in paths
        ]

    def file_distance(self, other: File, file: File) -> int:
        """How many references lead to another file's project."""
        if other.origin is PROJECT:
            return self._distances([other.path], file)[0]
        return _LOOSE if self.own_projects(file) else 0

    def distance(self, definition: Definition, file: File) -> int:
        """C#: an `internal` class loses any clash. `InternalsVisibleTo` may still open it."""
        build, distance = file.language.build, self.file_distance(definition.file, file)
        if build is None or not build.hides_private or not 0 < distance < _LOOSE:
            return distance
        flags = definition.flags
        if definition.parent.kind == facts.TYPE:  # that of an extension method
            flags |= definition.parent.definition().flags
        return UNRELATED if flags & facts.PRIVATE else distance

    def sees(self, path: str, file: File) -> bool:
        return file.language.build is None or bool(self.visible([path], file))

    def visible(self, paths: Sequence[str], file: File) -> Sequence[str]:
        """Less the files that are known to be invisible."""
        if file.language.build is None or not self.is_closed(file):
            return paths
        reached = self._dependencies(self.own_projects(file), file).distances
        if len(paths) <= len(reached):
            ranked = zip(paths, self._distances(paths, file), strict=True)
            return [path for path, distance in ranked if distance != UNRELATED]
        # Each of hundreds of services may have a `Program`.
        none: dict[str | None, list[str]] = {}
        grouped = self._memo.get(("by project", tuple(paths)), none, self._grouped, paths, file)
        return sorted({path for each in [None, *reached] for path in grouped.get(each, ())})

    def _grouped(self, paths: Sequence[str], file: File) -> dict[str | None, list[str]]:
        grouped: dict[str | None, list[str]] = {}
        for path in paths:
            for project in self.projects(path, file) or (None,):
                grouped.setdefault(project, []).append(path)
        return grouped

    def closest(self, paths: Sequence[str], file: File) -> Sequence[str]:
        """Of files that define one name, those that the fewest references lead to."""
        paths = self.visible(paths, file)
        if file.language.build is None or len(paths) < 2:
            return paths
        distances = self._distances(paths, file)
        least = min(distances)
        return [path for path, each in zip(paths, distances, strict=True) if each == least]

    def compiled_with(self, paths: Sequence[str], file: File) -> list[str]:
        """Those that may be in one project with the file, as a partial type's parts must be."""
        own = self.own_projects(file)

        def is_with(path: str) -> bool:
            theirs = self.projects(path, file)
            if own and theirs:
                return not set(own).isdisjoint(theirs)
            return not self._dependencies(own or theirs, file).is_complete

        return [path for path in self.visible(paths, file) if is_with(path)]
