"""Names that cross files without an import of their own: merged namespaces and included text."""

from collections.abc import Sequence
from typing import Final

from graphify.languages.manifests import folder_of, nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import EVERYWHERE, INCLUDE, INTERNAL, IS_FUNCTION, PROTOTYPE
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.arguments import shape
from graphify.resolve.part import Found, Part
from graphify.resolve.project import File
from graphify.resolve.values import Value

_MOST_RIVALS: Final = 64  # files that define one name; of more, only the nearest are opened
_MOST_INCLUDERS: Final = 8


class Namespaces(Part):
    def member(
        self, path: tuple[str, ...], name: str, want: int, origin: File, *, nested: bool = True
    ) -> Value | None:
        family, policy = origin.language.family, origin.policy
        if not origin.path:
            return self._in_prelude(origin, path, name, want)
        if policy.root_name and not policy.merges_namespaces:
            return self._in_programs(origin, name, want)
        found = None
        if files := self.project.exporters(keys.member_key(family, path, name)):
            entries = self._visible(files, path, name, want, origin)
            found = self.ev.lookup.meaning(entries, want, policy) if entries else None
            if path and policy.textual_inclusion and type(found) is v.Functions:
                return self._with_outer_bodies(found, path, name, want, origin)
            if not entries and origin.language.facade is None and len(files) <= _MOST_RIVALS:
                found = self.ev.interop.facade(
                    self.ev.boundaries.closest(files, origin), path, name
                )
        if found is None and want != AS_CALLEE and (nested or policy.textual_inclusion):
            opening = self.project.exporters(keys.namespace_key(family, (*path, name)))
            if opening and not self._gives_way(opening, path, name, origin):
                if self.ev.boundaries.has_namespace((*path, name), origin):
                    return v.Namespace((*path, name))
        if found is None and policy.package_objects and name != facts.PACKAGE_OBJECT:
            holder = self.member(path, facts.PACKAGE_OBJECT, ex.AS_VALUE, origin)
            found = holder and self.ev.members.find(holder, name, want, origin)
            return None if found is v.EXTERNAL else found
        if found is None and policy.textual_inclusion:
            scopes: tuple[tuple[File, int], ...] = ()
            scopes = self.memo.get(("opening", origin, path), scopes, self._opening, origin, path)
            if scopes:
                key = "reexported", origin, path, name, want
                return self.memo.get(key, None, self._reexported, scopes, name, want)
        return found

    def _gives_way(
        self, opening: tuple[str, ...], path: tuple[str, ...], name: str, origin: File
    ) -> bool:
        """Does the origin include none of a namespace's files, but a namesake's further out?"""
        if not path or not origin.policy.textual_inclusion:
            return False
        family = origin.language.family
        around = (keys.namespace_key(family, (*path[:end], name)) for end in range(len(path)))
        outer = [each for key in around for each in self.project.exporters(key)]
        closure = self._closure(origin) if outer else frozenset()
        return not closure.isdisjoint(outer) and closure.isdisjoint(opening)

    def _with_outer_bodies(
        self, found: v.Functions, path: tuple[str, ...], name: str, want: int, origin: File
    ) -> Value:
        """A body may stand outside its namespace, as `void space::f() {}` does."""
        if not any(each.definition.data.flags & PROTOTYPE for each in found.functions):
            return found
        pieces = self.ev.hierarchy.attached(v.Namespace(path), origin)
        bodies = self.ev.members.in_pieces(pieces, name, want, None, origin)
        if type(bodies) is not v.Functions:
            return found
        return v.Functions(found.functions + bodies.functions)

    def _in_programs(self, origin: File, name: str, want: int) -> Value | None:
        """A name at the top of the outermost files that include this one."""
        files, found = [origin], []
        for file in files:
            outer = dict.fromkeys(includer for includer, _ in self.includers(file))
            files += [each for each in outer if each not in files]
            if not outer and not self._possible_includers(file)[_MOST_INCLUDERS:]:
                found.append(self.ev.lookup.search(file, ex.Name(name, 0, want)))
        known = [each for each in found if each is not None]
        return v.union(known) if known else None

    def _in_prelude(self, file: File, path: tuple[str, ...], name: str, want: int) -> Value | None:
        return self.ev.lookup.meaning(self._entries(file, path, name), want, file.policy)

    def _entries(self, file: File, path: tuple[str, ...], name: str) -> Found:
        return [
            (file, entry)
            for index in file.namespaces.get(path, ())
            for entry in self.project.entries(file, file.scopes[index], name)
            if keys.is_shared(entry)
        ]

    def _visible(
        self, files: Sequence[str], path: tuple[str, ...], name: str, want: int, origin: File
    ) -> Found:
        """Of the files that define a name, the entries that the origin means."""
        policy, autoloaded = origin.policy, origin.language.autoloaded
        files = self.ev.boundaries.visible(files, origin)
        if len(files) > _MOST_RIVALS:
            files = self.ev.boundaries.closest(files, origin)
        if len(files) > _MOST_RIVALS:
            seen = self._closure(origin) if policy.textual_inclusion else {origin.path}
            files = [each for each in files if each in seen] or nearest(files, origin.path)
            files = files[:_MOST_RIVALS]
        suitable = self.ev.lookup.suitable
        found = [
            pair
            for each in files
            for pair in self._entries(self.project.file(each), path, name)
            if suitable([pair], want, policy)
        ]
        if autoloaded is not None and len(rivals := sorted({file.path for file, _ in found})) > 1:
            loaded = autoloaded(rivals, (*path, name), origin.path, self.project)
            found = [each for each in found if each[0].path in loaded]
        if policy.scoped_inclusion:
            found = [each for each in found if not self._is_shut_in(*each, origin)]
        if policy.textual_inclusion:
            if len(files) == 1 and not any(entry.flags & INTERNAL for _, entry in found):
                return found
            return self._linked(found, origin)
        found = [each for each in found if each[0] is origin or not each[1].flags & INTERNAL]
        if len(files) > 1 and origin.language.build is not None:
            found = self.ev.boundaries.preferred(found, origin)
        if len(files) == 1 or all(entry.flags & facts.OPEN for _, entry in found):
            return found
        if policy.folders_are_modules and not all(entry.flags & IS_FUNCTION for _, entry in found):
            kept = self.closest([file.path for file, _ in found], origin)
            return [each for each in found if each[0].path in kept]
        if all(entry.flags & IS_FUNCTION for _, entry in found):
            own = [each for each in found if each[0] is origin]
            hides = not policy.overloads or any(entry.flags & INTERNAL for _, entry in own)
            return own if own and hides and not policy.merges_clauses else found
        return _nearest_entries(found, origin)

    def _is_shut_in(self, file: File, entry: facts.Entry, origin: File) -> bool:
        """Is this known only in the modules that include its file? A macro never is."""
        if file is origin or not self._is_enclosed(file) or file.path in self._closure(origin):
            return False
        defined = file.expressions[entry.value]
        if not isinstance(defined, ex.Defined):
            return True
        return file.facts.definitions[defined.definition].kind != "macro"

    def _is_enclosed(self, file: File) -> bool:
        return self.memo.get(("enclosed", file), False, self._enclosed, file)

    def _enclosed(self, file: File) -> bool:
        """Is a file included, and always inside some definition?"""
        places = self._including(file, self._possible_includers(file)[:_MOST_RIVALS])
        return bool(places) and all(index or self._is_enclosed(other) for other, index in places)

    def closest(self, paths: Sequence[str], origin: File) -> list[str]:
        """Of rival files, those in the origin's own module, or else in one that it imports."""
        imported = tuple(f"{each.path}/" for each in self._imported_folders(origin).values())
        offered = [path for path in paths if path.startswith(imported)]
        near = nearest(paths, origin.path)
        if not offered:
            return near
        # What is nearer than all the imported modules' files must be in the origin's own.
        is_own = set(near).isdisjoint(offered) and any(
            nearest([near[0], folder], origin.path) == [near[0]] for folder in imported
        )
        return near if is_own else nearest(offered, origin.path)

    def _imported_folders(self, file: File) -> dict[str, v.Folder]:
        folders = {}
        for opening in file.scopes[0].openings:
            written = file.expressions[opening.source]
            source = self.ev.evaluate(file, opening.source)
            if isinstance(written, ex.Module) and isinstance(source, v.Folder):
                folders[written.specifier] = source
        return folders

    def in_folder(self, folder: v.Folder, name: str, want: int, origin: File) -> Value | None:
        """A name that is qualified by its module."""
        paths = self.project.exporters(keys.member_key(origin.language.family, (), name))
        inside = [path for path in paths if path.startswith(folder.path + "/")]
        found = self._visible(inside, (), name, want, origin) if inside else []
        return self.ev.lookup.meaning(found, want, origin.policy)

    def _linked(self, found: Found, origin: File) -> Found:
        """What the origin can see, and the bodies that a linker would add to its prototypes."""
        closure = self._closure(origin)
        seen = [each for each in found if each[0].path in closure]
        unseen = [each for each in found if each[0].path not in closure]
        linkable = [each for each in unseen if not each[1].flags & INTERNAL]
        if not seen:
            return _nearest_entries(linkable, origin)
        prototypes = [each for each in seen if each[1].flags & PROTOTYPE]
        if not prototypes:
            return seen
        # A body in sight hides those of other programs.
        in_sight = self._bodies(seen, origin)
        headers = {file.path for file, _ in prototypes}
        for signature, bodies in self._bodies(linkable, origin).items():
            if signature not in in_sight:
                seen += self._likeliest(bodies, headers, origin) if len(bodies) > 1 else bodies
        return seen

    def _bodies(self, found: Found, origin: File) -> dict[tuple[str, ...], Found]:
        """The functions among some entries, by what tells overloads apart."""
        bodies: dict[tuple[str, ...], Found] = {}
        for file, entry in found:
            defined = file.expressions[entry.value]
            is_body = entry.flags & (IS_FUNCTION | PROTOTYPE) == IS_FUNCTION
            if is_body and isinstance(defined, ex.Defined):
                definition = self.project.definition(file, defined.definition)
                if definition.data.kind != "macro":
                    key = shape(definition) if origin.policy.overloads else ()
                    bodies.setdefault(key, []).append((file, entry))
        return bodies

    def _likeliest(self, bodies: Found, headers: set[str], origin: File) -> Found:
        """Of rival bodies, the nearest of those that include a prototype or lie beside one."""
        folders = {folder_of(header) for header in headers if header != origin.path}
        declared = [
            (file, entry)
            for file, entry in bodies
            if folder_of(file.path) in folders or not headers.isdisjoint(self._closure(file))
        ]
        return _nearest_entries(declared or bodies, origin)

    def _opening(self, origin: File, path: tuple[str, ...]) -> tuple[tuple[File, int], ...]:
        """The scopes of a namespace, in the files that the origin includes, with wildcards."""
        paths = self.project.exporters(
            keys.member_key(origin.language.family, path, keys.ALL_NAMES)
        )
        closure = self._closure(origin) if paths else frozenset()
        files = [self.project.file(each) for each in paths if each in closure]
        return tuple((file, index) for file in files for index in file.namespaces[path])

    def _reexported(
        self, scopes: tuple[tuple[File, int], ...], name: str, want: int
    ) -> Value | None:
        for file, index in scopes:
            scope = file.scopes[index]
            found = self.ev.modules.in_openings(file, scope, name, want, facts.REEXPORT)
            if found is not None:
                return found
        return None

    def _closure(self, file: File) -> frozenset[str]:
        """The file and all that it includes."""
        return self.memo.get(("closure", file), frozenset(), self._included_by, file, None)

    def _included_by(self, file: File, scope: facts.Scope | None) -> frozenset[str]:
        pending = list(self._includes(file) if scope is None else self._includes_in(file, scope))
        seen = {each.path for each in pending} | ({file.path} if scope is None else set())
        while pending:
            for each in self._includes(pending.pop()):
                if each.path not in seen:
                    seen.add(each.path)
                    pending.append(each)
        return frozenset(seen)

    def _includes(self, file: File) -> tuple[File, ...]:
        return self.memo.get(("includes", file), (), self._all_includes, file)

    def _all_includes(self, file: File) -> tuple[File, ...]:
        self.memo.reads.add(file.key)
        containers = (file.scopes[i] for indexes in file.namespaces.values() for i in indexes)
        return tuple(each for scope in containers for each in self._includes_in(file, scope))

    def _includes_in(self, file: File, scope: facts.Scope) -> list[File]:
        sources = [self.ev.evaluate(file, o.source) for o in scope.openings if o.flags & INCLUDE]
        files = [source.file for source in sources if isinstance(source, v.Module)]
        for source in sources:
            if isinstance(source, v.Folder):
                files += map(self.project.file, self.project.below(source.path, file.language.name))
        return files

    def _scope_closure(self, file: File, scope: facts.Scope) -> frozenset[str]:
        return self.memo.get(
            ("closure", file, id(scope)), frozenset(), self._included_by, file, scope
        )

    def included(self, file: File, scope: facts.Scope, name: str, want: int) -> Value | None:
        """A name at the top of a file that a scope includes."""
        if file.policy.merges_namespaces and scope.kind == facts.FILE:
            return None  # `member` has looked there
        found = self.included_entries(file, scope, name)
        if found:
            return self.ev.lookup.meaning(found, want, file.policy)
        key = "opened", file, id(scope), name, want
        return self.memo.get(key, None, self._opened_by_included, file, scope, name, want)

    def included_entries(self, file: File, scope: facts.Scope, name: str) -> Found:
        files = self.project.exporters(keys.member_key(file.language.family, (), name))
        closure = self._scope_closure(file, scope) if files else frozenset()
        return [
            pair
            for each in files
            if each in closure
            for pair in self._entries(self.project.file(each), (), name)
        ]

    def _opened_by_included(
        self, file: File, scope: facts.Scope, name: str, want: int
    ) -> Value | None:
        key = keys.member_key(file.language.family, (), keys.ALL_NAMES)
        for each in self.project.exporters(key):
            if each in self._scope_closure(file, scope):
                other = self.project.file(each)
                top = other.scopes[0]
                found = self.ev.modules.in_openings(other, top, name, want, facts.REEXPORT)
                if found is not None:
                    return found
        return None

    def public_names(self, file: File, scope: facts.Scope) -> frozenset[str] | None:
        """The names that a scope, or a file that it includes, lists as public."""
        if not any(opening.flags & INCLUDE for opening in scope.openings):
            return None if scope.public is None else frozenset(scope.public)
        return self.memo.get(("public", file, id(scope)), None, self._public_names, file, scope)

    def _public_names(self, file: File, scope: facts.Scope) -> frozenset[str] | None:
        tops = [self.project.file(each).scopes[0] for each in self._scope_closure(file, scope)]
        lists = [each.public for each in (scope, *tops) if each.public is not None]
        return frozenset(name for names in lists for name in names) if lists else None

    def beyond_file(self, file: File, name: ex.Name) -> Value | None:
        """A name that only a project-wide import, or a file that includes this one, supplies."""
        policy = file.policy
        if policy.macro_root and name.name[:1] == "!":
            return self._macro(file, name)
        if policy.folders_are_modules:
            return self._imported_folders(file).get(name.name)
        if not file.path or not (policy.merges_namespaces or policy.textual_inclusion):
            return None
        if name.importing is None and (found := self._everywhere(file, name)) is not None:
            return found
        if not policy.textual_inclusion:  # a full name works even where no parent is in sight
            key = keys.namespace_key(file.language.family, (name.name,))
            is_full = name.want != AS_CALLEE and bool(self.project.exporters(key))
            is_full = is_full and self.ev.boundaries.has_namespace((name.name,), file)
            return v.Namespace((name.name,)) if is_full else None
        if not self.project.exporters(keys.defined_key(file.language.family, name.name)):
            if policy.merges_namespaces:
                return None
        results, importing = [], None if name.importing else name.importing  # not theirs
        for includer, index in self.includers(file):
            there = ex.Name(name.name, index, name.want, importing)
            search = self.ev.lookup.search
            results.append(self.memo.get((includer, there), None, search, includer, there))
        known = [each for each in results if each is not None]
        return v.union(known) if known else None

    def _macro(self, file: File, name: ex.Name) -> Value | None:
        lookup = self.ev.lookup
        paths = self.project.exporters(keys.macro_key(file.language.family, name.name))
        if not paths or isinstance(lookup.outside(file, name.name, name.want), v.Functions):
            return None  # a standard macro is only replaced where its replacement is in scope
        if isinstance(lookup.search(file, ex.Name(name.name[1:], name.scope, 0)), v.Foreign):
            return None
        root = ex.Module(file.policy.macro_root, 0)
        own = self.ev.modules.locate(file, root)
        found = [
            (other, entry)
            for other in map(self.project.file, paths[:_MOST_RIVALS])
            for path in other.namespaces
            for _, entry in self._entries(other, path, name.name)
            if entry.flags & EVERYWHERE or self.ev.modules.locate(other, root) == own
        ]
        self.memo.inferred = True
        return lookup.meaning(_nearest_entries(found, file), name.want, file.policy)

    def includers(self, file: File) -> tuple[tuple[File, int], ...]:
        """The scopes that include a file, if they are few enough to say what it means."""
        return self.memo.get(("includers", file), (), self._includers, file)

    def _includers(self, file: File) -> tuple[tuple[File, int], ...]:
        paths = self._possible_includers(file)
        found = self._including(file, paths) if len(paths) <= _MOST_RIVALS else ()
        return found if len(found) <= _MOST_INCLUDERS else ()

    def _possible_includers(self, file: File) -> tuple[str, ...]:
        family = file.language.family
        of_folders = self.project.exporters(keys.includer_key(family, "*"))
        return self.project.exporters(keys.includer_key(family, file.path)) + tuple(
            each for each in of_folders if file.path.startswith(each[: each.rfind("/") + 1])
        )

    def _including(self, file: File, paths: Sequence[str]) -> tuple[tuple[File, int], ...]:
        self.memo.reads.update(map(keys.file_key, paths))
        return tuple(
            (other, index)
            for other in map(self.project.file, paths)
            for index, scope in enumerate(other.scopes)
            if scope.openings and file in self._includes_in(other, scope)
        )

    def _holding_imports(self, file: File) -> list[str]:
        """The files whose project-wide imports hold in this one."""
        boundaries = self.ev.boundaries
        paths = self.project.exporters(keys.everywhere_key(file.language.family))
        own: list[str] = []
        if boundaries.projects(file.path, file):
            key = "compiled with", file.language.family, boundaries.projects(file.path, file)
            paths = tuple(self.memo.get(key, own, self._compiled_with, file))
            own = [each for each in paths if boundaries.projects(each, file)]
        # Where no project says, folders stand in for one.
        above = [each for each in paths if file.path.startswith(each[: each.rfind("/") + 1])]
        return list(dict.fromkeys(own + nearest(paths, file.path) + above))

    def _compiled_with(self, file: File) -> list[str]:
        paths = self.project.exporters(keys.everywhere_key(file.language.family))
        return self.ev.boundaries.compiled_with(paths, file)

    def _everywhere(self, file: File, name: ex.Name) -> Value | None:
        none: list[str] = []
        paths = self.memo.get(("everywhere", file), none, self._holding_imports, file)
        for other in map(self.project.file, paths):
            top = other.scopes[0]
            entries = self.project.entries(other, top, name.name)
            aliases = [(other, entry) for entry in entries if entry.flags & EVERYWHERE]
            found = self.ev.lookup.meaning(aliases, name.want, file.policy)
            found = found or self.ev.modules.in_openings(
                other, top, name.name, name.want, EVERYWHERE
            )
            if found is not None:
                return found
        return None


def _nearest_entries(found: Found, origin: File) -> Found:
    kept = set(nearest([file.path for file, _ in found], origin.path))
    return [each for each in found if each[0].path in kept]
