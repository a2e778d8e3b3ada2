"""Razor: the class that is the file, and the attributes whose values may be text or handlers."""

from typing import Final

from tree_sitter import Node

from graphify.extract.dialects.csharp import CSharp
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.matches import Matches, children_of
from graphify.extract.scope_tree import ScopeTree
from graphify.languages.razor import names
from graphify.model import facts

_PART: Final[dict[str, str | None]] = dict.fromkeys(("no_symbol", "unbound"))
_MARK: Final = f"({names.TAG}:"


class Razor(CSharp):
    def rewrite_matches(self, matches: Matches) -> None:
        super().rewrite_matches(matches)
        matches.listed["entry"] = []  # the statements of markup are no program

    def add_implied_definitions(self, scopes: ScopeTree) -> None:
        for draft in scopes.drafts.values():
            if draft.name == names.CLASS:
                draft.match.properties = draft.match.properties | _PART
                draft.flags |= facts.WHOLE_FILE

    def finish_lowering(self, lowerer: Lowerer) -> None:
        """Give the name that is an attribute's whole value the place of that attribute."""
        super().finish_lowering(lowerer)
        places: dict[int, str] = {}
        for match in lowerer.matches.listed["write"]:
            value = match.node.next_named_sibling
            if value is not None and (place := _place(lowerer, match.node, value)):
                while value.type == "parenthesized_expression" and (inner := children_of(value)):
                    value = inner[0]
                if value.type in ("identifier", "member_access_expression"):
                    places[(value.child_by_field_name("name") or value).start_byte] = place
        uses = lowerer.accesses.uses
        for at, (role, expression, line, position, _) in enumerate(uses):
            if role == facts.READS and position in places:
                uses[at] = role, expression, line, position, places[position]


def _place(lowerer: Lowerer, target: Node, value: Node) -> str:
    name = lowerer.source.text(target)
    if name == names.HANDLER:
        return names.EVENT
    made = target.parent and target.parent.parent and target.parent.parent.parent
    if made is None or made.type != "object_creation_expression":
        return ""
    tag, arguments = made.child_by_field_name("type"), made.child_by_field_name("arguments")
    if tag is None or arguments is None or not lowerer.source.text(arguments).startswith(_MARK):
        return ""
    # Only a value that was written with an `@` is in parentheses.
    written = names.CODE if value.type == "parenthesized_expression" else names.BARE
    return f"{written} {lowerer.source.text(tag)} {name}"


DIALECT = Razor
