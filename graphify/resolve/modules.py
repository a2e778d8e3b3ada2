"""Files as modules: where an import leads, and what a module offers."""

from collections.abc import Collection

from graphify.languages.manifests import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_VALUE
from graphify.model.language import InFile, InFolder, InNamespace, InVariants, Location, Request
from graphify.resolve import keys
from graphify.resolve import values as v
from graphify.resolve.lookup import AS_EXTENSION
from graphify.resolve.part import Part
from graphify.resolve.project import File
from graphify.resolve.values import UNKNOWN, Value


def _is_private(value: Value | None) -> bool:
    """Is this a module's own affair? What it has from outside, it has probably just imported."""
    if isinstance(value, v.Functions):
        data = value.functions[0].definition.data
    elif isinstance(value, v.Meta) and isinstance(value.of, v.Instance):
        data = value.of.type.data
    else:
        return value is UNKNOWN or (isinstance(value, v.Foreign) and bool(value.name))
    return bool(data.flags & facts.PRIVATE) and data.kind != "variant"


class Modules(Part):
    def locate(self, file: File, module: ex.Module) -> Value:
        locate = file.language.locate
        if locate is None or not file.path:
            return v.Foreign(module.specifier)
        request = Request(module.specifier, file.path, file.scopes[module.scope].path)
        return self._at(locate(request, self.project), file, module.specifier)

    def _at(self, location: Location, origin: File, specifier: str) -> Value:
        if location is None:
            return UNKNOWN
        if isinstance(location, InFile):
            if self.project.family_of(location.path) != origin.language.family:
                return UNKNOWN
            file = self.project.file(location.path)
            inside = file.namespaces.get((*file.home, *location.within))
            return v.Module(file, inside[0]) if inside else UNKNOWN
        if isinstance(location, InVariants):
            return v.union([self._at(InFile(each), origin, specifier) for each in location.paths])
        if isinstance(location, InFolder):
            return v.Folder(location.path)
        if isinstance(location, InNamespace):
            return v.Namespace(location.path)
        return v.Foreign(specifier)

    def submodule(self, owner: v.Module | v.Folder, name: str, origin: File) -> Value | None:
        find = origin.language.submodule
        path = owner.path if isinstance(owner, v.Folder) else owner.file.path
        location = find(path, name, self.project) if find else None
        return None if location is None else self._at(location, origin, name)

    def member(self, module: v.Module, name: str, want: int, origin: File) -> Value | None:
        if module.file.policy.callable_files and name == origin.policy.default_export:
            return module
        key = module.file, module.scope, name, want
        found = self.memo.get(key, None, self._member, module.file, module.scope, name, want)
        if found is None or found is UNKNOWN:
            found = self.submodule(module, name, origin) or found
        if found is None and name == origin.policy.default_export:
            return self.whole(module) or module
        return found

    def registered(self, tag: str, origin: File) -> Value | None:
        """The component that the nearest files to register a name agree on."""
        spellings = origin.policy.registered_as
        for name in [facts.REGISTERED + each for each in spellings(tag)] if spellings else ():
            paths = self.project.exporters(keys.member_key(origin.language.family, (), name))
            found = set()
            for file in map(self.project.file, nearest(paths, origin.path)):
                self.memo.reads.update((file.key, name))
                found |= {self.ev.evaluate(file, each.value) for each in file.facts.exports[name]}
            if found:
                self.memo.inferred = True
                component = found.pop()
                return component if not found and isinstance(component, v.Module) else None
        return None

    def shared_global(self, name: str, want: int, origin: File) -> Value | None:
        """What the files that run beside the origin declare, or assign as `window.name`."""
        loaded_with, lookup = origin.language.loaded_with, self.ev.lookup
        beside = loaded_with(origin.path, self.project) if loaded_with and origin.path else {}
        found = []
        for path, is_global in beside.items():
            file = self.project.file(path)
            scopes = [0] if is_global else []
            for each in origin.policy.global_objects:
                scopes += file.attachments.get(each, ())
            for index in scopes:
                entries = self.project.entries(file, file.scopes[index], name)
                found += [(file, entry) for entry in entries]
        return lookup.meaning(found, want, origin.policy) if found else None

    def whole(self, module: v.Module) -> Value | None:
        """What the file puts in place of itself, as in `module.exports = x`."""
        file = module.file
        self.memo.reads.update((file.key, facts.WHOLE_MODULE))
        entries = file.facts.exports.get(facts.WHOLE_MODULE) if module.scope == 0 else None
        if not entries:
            return None
        value = v.union([self.ev.evaluate(file, entry.value) for entry in entries])
        return UNKNOWN if module in v.options(value) else value

    def resolved(self, value: Value) -> Value:
        """See through modules that stand for one value."""
        for _ in range(8):
            if type(value) is not v.Module or (whole := self.whole(value)) is None:
                break
            value = whole
        return value

    def _member(self, file: File, index: int, name: str, want: int) -> Value | None:
        lookup, policy, scope = self.ev.lookup, file.policy, file.scopes[index]
        entries = self.project.entries(file, scope, name)
        if index == 0 and (exported := file.facts.exports.get(name)):
            entries = exported
        elif index == 0 and policy.explicit_exports:
            entries = ()
        found = lookup.meaning([(file, entry) for entry in entries], want, policy, is_member=True)
        if found is None and (whole := self.whole(v.Module(file, index))) is not None:
            found = self.ev.members.find(whole, name, want, file)
        if found is None and name != policy.default_export:
            found = self.in_openings(file, scope, name, want, facts.REEXPORT | facts.INCLUDE)
        if found is None and policy.macro_root and want != ex.AS_CALLEE:
            # A type with an `impl` of its own here, but no definition, is a macro's work.
            blocks = (file.scopes[each] for each in file.attachments.get(name, ()))
            if any(
                each.parent == index and each.path == (name,) and not each.bases for each in blocks
            ):
                return v.Foreign(name, True)
        return found

    def in_openings(
        self, file: File, scope: facts.Scope, name: str, want: int, required: int = 0
    ) -> Value | None:
        """A name that a scope has through a wildcard import or an included file."""
        functions: list[v.Function] = []
        includes, private = False, None
        gathers = want == AS_EXTENSION or (file.policy.overloads and not file.policy.redefines)
        for opening in reversed(scope.openings):
            if required and not opening.flags & required:
                continue
            if opening.flags & facts.INCLUDE:
                includes = True
                continue
            if name in opening.hidden or (opening.only and name not in opening.only):
                continue
            source = self.ev.evaluate(file, opening.source)
            found = self._through_wildcard(source, name, want, file, listed=bool(opening.only))
            if file.policy.private_by_default and _is_private(found):
                private = private or found  # which only its own module's children can mean
            elif type(found) is v.Functions and gathers:
                functions += found.functions
            elif found is not None and found is not v.EXTERNAL and not functions:
                return found
        if functions:
            return v.Functions(tuple(dict.fromkeys(functions)))
        return self.ev.namespaces.included(file, scope, name, want) if includes else private

    def _through_wildcard(
        self, source: Value, name: str, want: int, origin: File, *, listed: bool
    ) -> Value | None:
        if isinstance(source, v.Module) and isinstance(whole := self.whole(source), v.Meta):
            source = whole
        if isinstance(source, (v.Foreign, v.Opaque)):
            return v.Foreign(name) if listed else None
        if isinstance(source, v.Namespace):
            nested = origin.policy.chained_imports
            return self.ev.namespaces.member(source.path, name, want, origin, nested=nested)
        if not listed and not self.is_offered(source, name, origin):
            return None
        if isinstance(source, v.Module):
            key = source.file, source.scope, name, want
            return self.memo.get(key, None, self._member, source.file, source.scope, name, want)
        found = self.ev.members.find(source, name, want or AS_VALUE, origin)
        if isinstance(found, v.Functions) and not origin.policy.private_by_default:
            definitions = [each.definition for each in found.functions]
            if all(d.data.flags & facts.PRIVATE and d.file is not origin for d in definitions):
                return None
        return found

    def is_offered(self, source: Value, name: str, origin: File) -> bool:
        holder = source.of if isinstance(source, v.Meta) else source
        public: Collection[str] | None = None
        if isinstance(holder, v.Module):
            public = holder.file.scopes[holder.scope].public
        elif isinstance(holder, v.Instance):
            public = self.ev.namespaces.public_names(holder.type.file, holder.type.scope)
        if public is not None:
            return name in public
        is_private = origin.policy.is_private
        return not (is_private and is_private(name))
