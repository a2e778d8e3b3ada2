"""Find what a bare name means, from its scope outwards."""

from collections.abc import Callable
from itertools import takewhile

from msgspec.structs import replace

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_ANY, AS_CALLEE, AS_TYPE, AS_VALUE
from graphify.model.facts import (
    ATTACHMENT,
    EXTENSION,
    FILE,
    FUNCTION,
    GETTER,
    IS_FUNCTION,
    IS_IMPORT,
    IS_TYPE,
    IS_VARIABLE,
    NAMESPACE,
    TYPE,
    TYPE_ONLY,
)
from graphify.model.language import Policy
from graphify.resolve import values as v
from graphify.resolve.part import Found, Part
from graphify.resolve.project import File
from graphify.resolve.values import UNKNOWN, Value

AS_EXTENSION = 4  # a further want, of the resolver's own

Pick = Callable[[Value], Value | None]  # what to take of a meaning; None to look further


def _rank(flags: int, want: int, policy: Policy, is_member: bool) -> int:
    """How well an entry suits what is wanted: 1 is best, and 0 not at all."""
    if flags & IS_IMPORT and flags & TYPE_ONLY and want == AS_CALLEE:
        return 0
    if want == AS_ANY or flags & IS_IMPORT:
        return 1
    if want == AS_EXTENSION:
        return 1 if flags & EXTENSION else 0
    if flags & facts.LIFTED:
        return 0
    if want == AS_TYPE:
        if flags & IS_FUNCTION and policy.dispatches:
            return 0  # a constructor, written apart from its type
        return 1 if flags & IS_TYPE else 2 if policy.types_are_values else 0
    if want == AS_CALLEE:
        if flags & IS_TYPE:
            return 0 if not policy.calls_construct else 3 if flags & TYPE_ONLY else 1
        is_apart = policy.separate_callees or (is_member and policy.calls_skip_fields)
        if flags & GETTER and policy.labelled_arguments:
            return 2
        return 1 if flags & IS_FUNCTION else 0 if is_apart else 2
    if flags & (IS_VARIABLE | GETTER):
        return 1
    if flags & IS_TYPE:
        return 3 if flags & TYPE_ONLY else 2
    return 2 if (is_member and policy.functions_are_values) or not policy.separate_callees else 0


def _imports_path(file: File, entry: facts.Entry) -> bool:
    """Such an import cannot start from the name that it binds, but may from a module of it."""
    return bool(entry.flags & IS_IMPORT) and type(file.expressions[entry.value]) is not ex.Module


def _picked(found: Value | None, pick: Pick | None) -> Value | None:
    return found if found is None or pick is None else pick(found)


class Lookup(Part):
    def name(self, file: File, name: ex.Name) -> Value:
        found = self.search(file, name)
        if type(found) is v.Functions and file.policy.unique_methods:
            found = self.ev.heirs.reachable(found, name, file)
        if found is None and name.name == file.policy.root_name:
            return v.Namespace(())
        if found is None and (file.policy.inherited_last or file.policy.unique_additions):
            found = self._on_this(file, name)
        if found is None and name.importing is not None and file.policy.import_root:
            root = self.ev.modules.locate(file, ex.Module(file.policy.import_root, 0))
            if isinstance(root, v.Module) and (root.file is not file or name.scope):
                found = self.ev.modules.member(root, name.name, name.want, file)
        if found is None and file.policy.unique_methods and name.want == AS_CALLEE:
            left = self.ev.heirs.on_self(name, file)
            found = None if left is UNKNOWN else left
        if found is None and self.memo.guessing and name.want == AS_CALLEE:
            found = self.ev.guesses.ambient(name.name, file)
        if found is None and file.policy.global_objects:
            found = self.ev.modules.shared_global(name.name, name.want, file)
        if found is None and file.policy.names_are_modules and name.want != AS_CALLEE:
            module = self.ev.modules.locate(file, ex.Module(name.name, 0))
            found = module if isinstance(module, v.Module) else None
        return self.outside(file, name.name, name.want, assumed=True) if found is None else found

    def outside(self, file: File, name: str, want: int, *, assumed: bool = False) -> Value:
        """Something that the repository does not define: in the prelude, or simply foreign."""
        prelude = self.project.prelude(file.language)
        if prelude is not None and (entries := prelude.scopes[0].names.get(name)):
            found = self.meaning([(prelude, entry) for entry in entries], want, file.policy)
            if found is not None:
                return found
        return v.Foreign(name, assumed)

    def builtin(self, file: File, name: str, contents: tuple[Value, ...]) -> Value:
        type = self.outside(file, name, AS_TYPE)
        return self.ev.generics.instance_of(self.ev.generics.applied(type, contents))

    def search(self, file: File, name: ex.Name, pick: Pick | None = None) -> Value | None:
        found = self._search(file, name, pick)
        if found is None or file.language.build is None:
            return found
        return _picked(self.ev.boundaries.rival(found, name, file), pick) or found

    def _search(self, file: File, name: ex.Name, pick: Pick | None) -> Value | None:
        policy, index = file.policy, name.scope
        in_type = in_namespace = False
        if policy.lexical_types and name.want == AS_TYPE:
            if (found := self._in_types_around(file, name)) is not None:
                return found
            index = 0
        while index >= 0:
            scope = file.scopes[index]
            found = None
            if scope.kind == NAMESPACE and policy.absolute_names:
                pass
            elif scope.kind == ATTACHMENT and policy.closed_modules:
                pass  # extending a module's function brings none of its other names
            elif scope.kind in (FILE, NAMESPACE):
                is_cut_off = in_namespace and scope.kind == FILE and not policy.parent_namespaces
                if policy.global_functions and name.want == AS_CALLEE:
                    is_cut_off = False
                found = self._in_container(file, index, name, shared=not is_cut_off)
                if pick and found is not None and (found := pick(found)) is None and not is_cut_off:
                    found = self._past_imports(file, scope, name, pick)
                in_namespace = in_namespace or scope.kind == NAMESPACE
            elif policy.inherited_last:
                found = _picked(self._declared_in(file, scope, name), pick)
            elif policy.implicit_receiver and (policy.implicit_calls or name.want != AS_CALLEE):
                if in_type and policy.outer_statics:
                    name = replace(name, static=True)
                is_own_import = name.importing == name.name and not in_type
                if not is_own_import and (
                    policy.outer_members or name.want == AS_TYPE or not in_type
                ):
                    found = _picked(self._on_receiver(file, index, name), pick)
                if found is None and scope.kind == TYPE and policy.companions == "inside":
                    own = self.ev.hierarchy.own(file, index)
                    shared = self.ev.members.on_companions(own, name.name, name.want, file)
                    found = _picked(shared, pick)
                in_type = in_type or scope.kind != FUNCTION
            if found is None and scope.openings:
                found = _picked(self._opened(file, index, name), pick)
            if found is not None:
                is_partial = index == 0 and policy.dispatches and name.want == AS_CALLEE
                return (is_partial and self.ev.namespaces.beyond_file(file, name)) or found
            if policy.closed_modules and name.want == AS_CALLEE and name.importing is None:
                if scope.kind == TYPE and file.facts.definitions[scope.definition].kind == "module":
                    return None
            index = scope.parent
        return _picked(self.ev.namespaces.beyond_file(file, name), pick)

    def _past_imports(
        self, file: File, scope: facts.Scope, name: ex.Name, pick: Pick
    ) -> Value | None:
        if not file.policy.merges_namespaces or name.name not in scope.names:
            return None
        path = file.namespace(scope)
        return _picked(self.ev.namespaces.member(path, name.name, name.want, file), pick)

    def _opened(self, file: File, index: int, name: ex.Name) -> Value | None:
        """A wildcard import cannot start from what it brings itself."""
        scope = file.scopes[index]
        if name.importing is not None and index == name.scope and file.policy.chained_imports:
            earlier = takewhile(
                lambda each: (
                    [n.name for n in ex.path_of(file.expressions, each.source)[:1]] != [name.name]
                ),
                scope.openings,
            )
            scope = replace(scope, openings=tuple(earlier))
        elif name.importing == "" and index == name.scope:
            if not file.policy.textual_inclusion:
                return None
            return self.ev.namespaces.included(file, scope, name.name, name.want)
        return self.ev.modules.in_openings(file, scope, name.name, name.want)

    def _in_types_around(self, file: File, name: ex.Name) -> Value | None:
        """What the enclosing types have of their own, and then what the nearest one inherits."""
        around, index = [], name.scope
        while index > 0:
            if file.scopes[index].kind == TYPE:
                around.append(index)
            index = file.scopes[index].parent
        owners = [self.ev.hierarchy.own(file, each) for each in around]
        for owner in owners:
            if found := self.ev.members.declared_by(owner, name.name, AS_TYPE, True, file)[0]:
                return found
        for index, owner in zip(around, owners, strict=True):
            found = self.ev.members.find(v.Meta(owner), name.name, AS_TYPE, file)
            if found is not None and found is not v.EXTERNAL:
                return found
            if file.facts.definitions[file.scopes[index].definition].name:
                return self._in_superclass(file, index, name.name)
        return None

    def _in_superclass(self, file: File, index: int, name: str) -> Value | None:
        """A mixin may be named through the superclass, while the lineage is still being found."""
        bases = file.scopes[index].bases
        if len(bases) < 2 or bases[0].relation != "inherits":
            return None
        found = self.ev.members.find(self.ev.evaluate(file, bases[0].type), name, AS_TYPE, file)
        return None if found is v.EXTERNAL else found

    def _in_container(self, file: File, index: int, name: ex.Name, *, shared: bool) -> Value | None:
        policy, scope = file.policy, file.scopes[index]
        entries = self.project.entries(file, scope, name.name)
        if name.importing == name.name and index == name.scope:
            entries = tuple(entry for entry in entries if not _imports_path(file, entry))
        if not (policy.merges_namespaces and shared):
            return (
                self.meaning([(file, each) for each in entries], name.want, policy)
                if entries
                else None
            )
        if imports := [(file, entry) for entry in entries if entry.flags & IS_IMPORT]:
            found = self.meaning(imports, name.want, policy)
            # An import may bring a function where a type is wanted, or the reverse.
            if found and (len(imports) == len(entries) or not isinstance(found, v.Foreign)):
                return found
        return self.ev.namespaces.member(file.namespace(scope), name.name, name.want, file)

    def _declared_in(self, file: File, scope: facts.Scope, name: ex.Name) -> Value | None:
        """What a type's own body calls a name. That is never a named constructor."""
        found = [
            (file, entry)
            for entry in self.project.entries(file, scope, name.name)
            if not isinstance(written := file.expressions[entry.value], ex.Defined)
            or file.facts.definitions[written.definition].kind != "constructor"
        ]
        return self.meaning(found, name.want, file.policy, is_member=True)

    def _on_this(self, file: File, name: ex.Name) -> Value | None:
        if name.want == AS_TYPE or name.static or not name.scope:
            return None
        own = self.ev.own(file, ex.Own(name.scope, False))
        found = self.ev.members.get(own, name.name, name.want, file, name.scope)
        if (
            isinstance(found, v.Functions)
            and (first := found.functions[0].definition).data.receiver
        ):
            # A library's function is likelier than an extension that merely might apply.
            wanted = self.ev.typed(first.file, first.data.receiver)
            if isinstance(wanted, (v.Instance, v.Opaque)):
                return found if self.ev.hierarchy.is_subtype(own, wanted) else None
        return None if found is UNKNOWN or found is v.EXTERNAL else found

    def _on_receiver(self, file: File, index: int, name: ex.Name) -> Value | None:
        scope, members = file.scopes[index], self.ev.members
        if scope.kind == FUNCTION:
            if name.want == AS_TYPE:
                return None  # a receiver brings its members into scope, but not its types
            own = self.ev.hierarchy.receiver_of(self.project.definition(file, scope.definition))
        else:
            own = self.ev.own(file, ex.Own(index, name.static))
        if own is UNKNOWN:
            entries = (
                self.project.entries(file, scope, name.name) if scope.kind == ATTACHMENT else ()
            )
            return self.meaning([(file, entry) for entry in entries], name.want, file.policy)
        found = members.find(own, name.name, name.want, file)
        if found is not None and found is not v.EXTERNAL:
            return found
        target = v.concrete(own.of if isinstance(own, v.Meta) else own)
        if (
            scope.kind == ATTACHMENT
            and file.policy.parent_namespaces
            and isinstance(target, v.Instance)
        ):
            return self._around_type(target, name, file)
        return None

    def _around_type(self, target: v.Instance, name: ex.Name, origin: File) -> Value | None:
        """A member written outside its type still sees the scopes around that type."""
        file, scope = target.type.file, target.type.scope
        while scope.parent > 0:
            index, scope = scope.parent, file.scopes[scope.parent]
            found = None
            if scope.kind == NAMESPACE and origin.policy.merges_namespaces:
                path = file.namespace(scope)
                found = self.ev.namespaces.member(path, name.name, name.want, origin)
            elif scope.kind in (TYPE, ATTACHMENT):
                own = self.ev.hierarchy.own(file, index)
                found = self.ev.members.find(own, name.name, name.want, origin)
            if found is not None and found is not v.EXTERNAL:
                return found
        return None

    def suitable(self, found: Found, want: int, policy: Policy, *, is_member: bool = False) -> bool:
        return any(_rank(entry.flags, want, policy, is_member) for _, entry in found)

    def meaning(
        self, found: Found, want: int, policy: Policy, *, is_member: bool = False
    ) -> Value | None:
        """What some entries of one name amount to, or None if none of them is what is wanted."""
        if len(found) == 1:
            file, entry = found[0]
            return (
                self._entry(file, entry, want)
                if _rank(entry.flags, want, policy, is_member)
                else None
            )
        ranks = [_rank(entry.flags, want, policy, is_member) for _, entry in found]
        result = None
        for rank in sorted(set(ranks) - {0}):
            result = self._joined(
                [f for f, r in zip(found, ranks, strict=True) if r == rank], want, policy
            )
            if result is not UNKNOWN and result is not v.NULL:
                break
        return result

    def _joined(self, found: Found, want: int, policy: Policy) -> Value:
        for file, entry in found:
            if (
                entry.flags & facts.DECLARED
                and (value := self._entry(file, entry, want)) is not UNKNOWN
            ):
                return value
        if any(entry.flags & GETTER for _, entry in found):
            found = [
                each for each in found if each[1].flags & GETTER or not each[1].flags & IS_FUNCTION
            ]
        functions: list[v.Function] = []
        others = []
        for file, entry in found:
            value = self._entry(file, entry, want)
            if type(value) is v.Functions and (
                entry.flags & IS_FUNCTION or policy.overloads or policy.dispatches
            ):
                functions += value.functions
            else:
                others.append(value)
        if functions:
            others.insert(0, v.Functions(tuple(dict.fromkeys(functions))))
        elif policy.unique_methods and UNKNOWN in others:
            return UNKNOWN  # the types of only some of a field's values would hide the others
        return v.union(others)

    def _entry(self, file: File, entry: facts.Entry, want: int) -> Value:
        if entry.flags & IS_IMPORT and want != AS_ANY:
            path = file.expressions[entry.value]
            if isinstance(path, (ex.Member, ex.Name)) and path.want == AS_ANY:
                key = file.first_key + entry.value, want
                return self.memo.get(key, UNKNOWN, self._imported, file, path, want)
        value = self.ev.evaluate(file, entry.value)
        if entry.flags & GETTER and want in (AS_VALUE, AS_CALLEE) and type(value) is v.Functions:
            return self.ev.results.returned(value.functions[0].definition)
        return value

    def _imported(self, file: File, path: ex.Member | ex.Name, want: int) -> Value:
        if isinstance(path, ex.Name):
            return self.name(file, ex.Name(path.name, path.scope, want, path.importing))
        return self.ev.members.get(self.ev.evaluate(file, path.object), path.name, want, file)
