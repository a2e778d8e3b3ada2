"""Search for a bare name, from its scope outwards. Locals never get here: extraction has them."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.model.facts import ATTACHMENT, FILE, FUNCTION, IS_IMPORT, NAMESPACE, TYPE
from graphify.resolve.db.views import File, Scope
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.infer.hierarchy.owners import owner_of, receiver_of
from graphify.resolve.infer.names.entries import entries_in, meaning
from graphify.resolve.infer.names.modules import included, through_globs
from graphify.resolve.infer.names.namespaces import beyond_file
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, known, without_class
from graphify.resolve.types.values import UNKNOWN, Value


class ScopeWalk:
    """One search. A dialect's subclass overrides the step in which its language differs."""

    def __init__(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> None:
        self.cx, self.file, self.name, self._accept = cx, file, name, accept
        self.start = file.scope(name.scope)
        self.has_left_type = False
        self._has_left_namespace = False

    def run(self) -> Value | None:
        return self.run_from(self.start)

    def run_from(self, first: Scope) -> Value | None:
        scope: Scope | None = first
        while scope is not None:
            if (found := self.in_scope(scope)) is not None:
                return found
            scope = scope.parent
        return self.accepted(beyond_file(self.cx, self.file, self.name))

    def accepted(self, found: Value | None) -> Value | None:
        return found if found is None or self._accept is None else self._accept(found)

    def in_scope(self, scope: Scope) -> Value | None:
        found = self._in_container(scope) if scope.is_container else self.in_body(scope)
        if found is None and scope.globs:
            return self.accepted(self.in_globs(scope))
        return found

    def in_body(self, scope: Scope) -> Value | None:
        """A step through a type, attachment or function: a member of `this`, where implied."""
        name, policy = self.name, self.file.policy.names
        if not policy.implicit_receiver:
            return None
        if self.has_left_type:
            is_searched = policy.outer_members or name.want == AS_TYPE
        else:
            is_searched = name.importing != name.name  # an import does not find itself
        self.has_left_type = self.has_left_type or scope.kind != FUNCTION
        return self.accepted(self._on_receiver(scope)) if is_searched else None

    def in_globs(self, scope: Scope) -> Value | None:
        name = self.name
        if name.importing != "" or scope is not self.start:
            return through_globs(self.cx, scope, name.name, name.want)
        # The path of a glob import cannot start from what a glob import beside it brings.
        has_includes = self.file.policy.modules.textual_inclusion
        return included(self.cx, scope, name.name, name.want) if has_includes else None

    def _in_container(self, scope: Scope) -> Value | None:
        name, policy = self.name, self.file.policy.modules
        if scope.kind == NAMESPACE and policy.namespaces_are_prefixes:
            return None
        is_shared = policy.merges_namespaces
        if scope.kind == FILE and self._has_left_namespace and not policy.parent_namespaces:
            is_shared = is_shared and policy.global_functions and name.want == AS_CALLEE
        self._has_left_namespace = self._has_left_namespace or scope.kind == NAMESPACE
        entries = entries_in(scope, name.name)
        is_bound = bool(entries)
        if name.importing == name.name and scope is self.start:
            entries = [each for each in entries if not _imports_path(self.file, each[1])]
        if not is_shared:
            return self.accepted(meaning(self.cx, entries, name.want, self.file))
        imports = [each for each in entries if each[1].flags & IS_IMPORT]
        found = meaning(self.cx, imports, name.want, self.file)
        # An import may bring a library's function where a type is wanted, or the reverse.
        if found is None or (len(imports) < len(entries) and isinstance(found, v.External)):
            found = self._in_namespace(scope)
        accepted = self.accepted(found)
        if found is not None and accepted is None and is_bound:  # what the import hid may do
            return self.accepted(self._in_namespace(scope))
        return accepted

    def _in_namespace(self, scope: Scope) -> Value | None:
        return self.cx.namespace_member(scope.namespace, self.name.name, self.name.want, self.file)

    def _on_receiver(self, scope: Scope) -> Value | None:
        cx, file, name = self.cx, self.file, self.name
        if scope.kind != FUNCTION:
            this = cx.this(scope, static=name.static)
        elif name.want == AS_TYPE:
            return None  # a function's receiver brings its members into scope, but not its types
        else:
            this = receiver_of(cx, scope.definition())
        if this is UNKNOWN:
            entries = entries_in(scope, name.name) if scope.kind == ATTACHMENT else []
            return meaning(cx, entries, name.want, file)
        found = known(cx.own_member(this, name.name, name.want, file))
        if found is None and scope.kind == ATTACHMENT and file.policy.modules.parent_namespaces:
            return self._around_type(concrete(without_class(this)))
        return found

    def _around_type(self, owner: Value) -> Value | None:
        """C++: the body of `void geo::Box::draw() {}` sees the scopes around Box."""
        cx, file, name = self.cx, self.file, self.name
        for scope in owner.type.parent.outwards() if isinstance(owner, v.Instance) else []:
            found = None
            if scope.kind == NAMESPACE and file.policy.modules.merges_namespaces:
                found = self._in_namespace(scope)
            elif scope.kind == TYPE or scope.kind == ATTACHMENT:
                found = cx.own_member(owner_of(cx, scope), name.name, name.want, file)
            if known(found) is not None:
                return found
        return None


def _imports_path(file: File, entry: facts.Entry) -> bool:
    """Rust: `use log::log;` cannot start from the name that it binds, but may from a `mod log;`."""
    return bool(entry.flags & IS_IMPORT) and type(file.expression(entry.value)) is not ex.Module
