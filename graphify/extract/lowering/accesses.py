"""Log each name and member that is read or written, and find those that nothing has lowered.

Queries do not list the places where a value may stand. Instead, every node with a naming form is a
use, unless a capture takes it for the name of something: a definition, a label, an import.
"""

from collections.abc import Iterator
from typing import Final

from tree_sitter import Node

from graphify.extract.lowering.arena import Arena
from graphify.extract.matches import NAMING_FORMS, Match, Matches, children_of
from graphify.extract.scopes import Binding
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.policy import Policy

Use = tuple[int, int, int, int, str]  # a reference's role, expression, line, position and name

_NAME_PARTS: Final = ("name", "piece", "label", "alias", "module")
_NAMED_ROLES: Final = ("binding", "field", "parameter", "type_parameter", "export")
_GROUPING_FORMS: Final = ("tuple", "inner", "collection")


class Accesses:
    def __init__(self, matches: Matches, arena: Arena, policy: Policy) -> None:
        self._matches, self._arena, self._names = matches, arena, policy.names
        self.uses: list[Use] = []
        self.seen: set[int] = set()  # the nodes that were lowered, or are no uses, by `Node.id`
        self.roles: dict[int, int] = {}  # of those that are not read, but written or imported
        for match in matches.listed["write"]:
            self.mark_written(match.node)

    def mark_written(self, target: Node) -> None:
        """Python: `a.x, (b.y, c) = …` writes all three."""
        pending = [target]
        while pending:
            node = pending.pop()
            self.roles[node.id] = facts.WRITES
            match = self._matches.of("expr", node) or self._matches.of("pattern", node)
            # Python: `a.b[:] = …` has the type of its `@value`, but does not set it.
            if match is not None and match.form in _GROUPING_FORMS and "value" not in match.parts:
                pending += children_of(node)
            elif match is not None and match.form == "chain":
                pending += children_of(node)[-1:]

    def exclude(self, node: Node) -> None:
        """Say that nothing in a node is a use by itself."""
        self.seen.add(node.id)
        pending = node.named_children if node.child_count else []
        while pending:
            inner = pending.pop()
            self.seen.add(inner.id)
            pending += inner.named_children

    def add(self, role: int, expression: int, site: Node, name: str = "") -> None:
        self.uses.append((role, expression, site.start_point[0] + 1, site.start_byte, name))

    def note(
        self, value: int, want: int, node: Node, site: Node, local: list[Binding] | None = None,
        spelled: str = "",
    ) -> None:  # fmt: skip
        """Log a name or member. `site` gives its line, and `local` what it means in this file."""
        role = self.roles.get(node.id, self._role(want))
        if role is None:
            return
        if local is not None:
            symbols = {each.symbol for each in local if each.symbol >= 0}
            for symbol in sorted(symbols):
                self.add(role, self._arena.add(ex.Defined(symbol)), site)
            if symbols or not local or not all(map(_names_something_else, local)):
                return
        while type(written := self._arena.expressions[value]) is ex.Narrowed:
            value = written.value
        if value > ex.NULL:
            self.add(role, value, site, spelled)

    def _role(self, want: int) -> int | None:
        if want == ex.AS_VALUE:
            return facts.READS
        if want == ex.AS_CALLEE:  # Java: `size()` never reads the field `size`
            return None if self._names.separate_callees else facts.MAY_READ
        return facts.MAY_READ if want == ex.AS_TYPE and self._names.types_are_values else None

    def unseen(self) -> Iterator[Node]:
        """The remaining names and members, outermost first. Lower each before taking the next."""
        matches, seen = self._matches, self.seen
        self._exclude_names()
        nodes = [each for each in matches.names if each.id not in seen]
        nodes += [
            each.node
            for key, each in matches.by_node["expr"].items()
            if each.form in NAMING_FORMS and key not in seen
        ]
        for node in sorted(nodes, key=lambda each: (each.start_byte, -each.end_byte)):
            match = None if node.id in seen else matches.of("expr", node)
            if match is not None and match.form in NAMING_FORMS:
                yield node

    def _exclude_names(self) -> None:
        by_node, listed = self._matches.by_node, self._matches.listed
        for role in "expr", "argument", "pattern":
            for match in by_node[role].values():
                self._exclude_parts(match, keeps_own=True)
        for match in by_node["definition"].values():
            self._exclude_parts(match, keeps_own=False)
            for node in match.parts.get("owner", []) + match.parts.get("target", []):
                self.exclude(node)
        for role in _NAMED_ROLES:
            for match in listed[role]:
                self._exclude_parts(match, keeps_own=False)
        for match in listed["import"] + listed["import_group"]:
            self.exclude(match.node)
            self._exclude_parts(match, keeps_own=False)
        for match in listed["type_parameter"]:
            self.seen.add(match.node.id)
        for match in listed["use"]:
            if match.form == "none":
                self.exclude(match.node)

    def _exclude_parts(self, match: Match, *, keeps_own: bool) -> None:
        """Go: the `size` of `Oven{size: 1}` is both a member and that member's name."""
        for part in _NAME_PARTS:
            for node in match.parts.get(part, ()):
                if not (keeps_own and node.id == match.node.id):
                    self.exclude(node)


def _names_something_else(binding: Binding) -> bool:
    """Using an import or a function refers to it. Using a local variable refers to nothing."""
    return not binding.flags & facts.IS_VARIABLE or bool(binding.flags & facts.ALIAS)
