"""Enter bindings into scopes: as locals, as members that the facts keep, or as both."""

from tree_sitter import Node

from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Match
from graphify.extract.modifiers import Modifiers
from graphify.extract.scopes import BLOCK, HOISTED, Binding, LexicalScope, Thunk
from graphify.model import facts
from graphify.model.facts import ATTACHMENT, FUNCTION, NAMESPACE, TYPE


class Binder:
    def __init__(self, lowerer: Lowerer) -> None:
        self.lowerer, self.scopes = lowerer, lowerer.scopes
        self._source, self._policy = lowerer.source, lowerer.policy
        self.modifiers = Modifiers(lowerer.scopes)
        self.exports: dict[str, list[Binding]] = {}
        self.bindings: list[Binding] = []  # each is lowered even if unused, for its references

    def bind(self, scope: LexicalScope, name: str, binding: Binding) -> None:
        """As a local in a function or block, and elsewhere as a member."""
        key = self._source.key(name)
        self.bindings.append(binding)
        is_member = scope.kind not in (FUNCTION, BLOCK) and not binding.flags & facts.LOCAL
        if scope.draft is not None and scope.kind in (NAMESPACE, ATTACHMENT):
            binding.flags |= scope.draft.flags & (facts.INTERNAL | facts.STATIC)
        if is_member:
            members = scope.members.setdefault(key, [])
            if binding.flags & facts.IS_TYPE and binding.end >= scope.end:
                # Python: an unconditional `class Oven` replaces an earlier `import Oven`.
                members[:] = [each for each in members if not each.flags & facts.IS_IMPORT]
            members.append(binding)
        if scope.kind == TYPE and self._policy.names.lexical_members:
            if binding.flags & facts.STATIC or not binding.flags & facts.IS_VARIABLE:
                binding.start = HOISTED
                scope.locals.setdefault(key, []).append(binding)
        elif not is_member or (self._policy.variables.binds_in_order and binding.start >= 0):
            bindings = scope.locals.setdefault(key, [])
            bindings.append(binding)
            if len(bindings) > 1 and bindings[-2].start > binding.start:
                bindings.sort(key=lambda each: each.start)

    def bind_global(self, name: str, binding: Binding, match: Match, node: Node) -> None:
        """An assignment that may stand anywhere. In a function, it may set another file's."""
        if self.scopes.scope_at(node.start_byte).nearest(FUNCTION) is not None:
            binding.flags |= facts.ASSIGNED
        binding.flags &= ~facts.LOCAL
        binding.site = match, node
        self.lowerer.accesses.mark_written(node)
        self.bindings.append(binding)
        self.scopes.file.members.setdefault(self._source.key(name), []).append(binding)

    def export(self, key: str, value: Thunk, flags: int) -> None:
        self.export_binding(key, Binding(value, flags))

    def export_binding(self, key: str, binding: Binding) -> None:
        self.exports.setdefault(key, []).append(binding)
