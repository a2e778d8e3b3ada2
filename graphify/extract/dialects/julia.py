"""Julia: a signature is parsed as a call, so each parameter is an expression used as a pattern."""

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.dialects.base import Dialect
from graphify.extract.enums import share_all_members
from graphify.extract.matches import Match, Matches, unwrapped


class Julia(Dialect):
    def parameter_match(self, matches: Matches, parameter: Match) -> Match:
        """Gather the type and properties from the patterns around the name: `size::Int = 1`."""
        parts, properties = {"target": [parameter.node]}, dict(parameter.properties)
        node: Node | None = parameter.node
        while node is not None and (match := matches.of("pattern", node)):
            properties |= match.properties
            if match.form == "typed":
                parts["type"] = match.parts["type"]
            node = unwrapped(match, node) if match.form == "inner" else match.part("value")
        return Match(parameter.form, parameter.node, parts, properties, parameter.pattern)

    def finish_binding(self, binder: Binder) -> None:
        share_all_members(binder)


DIALECT = Julia
