"""Lua: multiple assignment, and variables that become classes by being given methods."""

from graphify.extract.dialects.base import Dialect
from graphify.extract.drafts import Draft
from graphify.extract.matches import Match, Matches, children_of
from graphify.extract.scope_tree import ScopeTree


class Lua(Dialect):
    def rewrite_matches(self, matches: Matches) -> None:
        """In `a, b.c = x, y`, give each name the one of the `@values` in the same position."""
        for role in "binding", "assignment", "field":
            for match in matches.listed[role]:
                values, name = match.part("values"), match.part("name")
                if values and name and "value" not in match.parts and values.prev_named_sibling:
                    left = values.prev_named_sibling.children
                    position = sum(n.type == "," and n.end_byte <= name.start_byte for n in left)
                    if value := children_of(values)[position : position + 1]:
                        match.parts = match.parts | {"value": value}

    def add_implied_definitions(self, scopes: ScopeTree) -> None:
        """After `B = A:extend()` and `function B:f()`, `B` is an object whose base is its value."""
        listed, text = scopes.matches.listed, scopes.source.text
        members = [match for match in listed["field"] if scopes.draft_of(match.part("value"))]
        members += [draft.match for draft in scopes.drafts.values()]
        owners = {text(owner) for match in members if (owner := match.part("owner"))}
        for match in (*listed["binding"], *listed["assignment"]):
            name, value = match.part("name"), match.part("value")
            if name and value and text(name) in owners and not scopes.draft_of(value):
                table = Match("object", name, {}, {"literal": None, "named_by_binding": None}, 0)
                scopes.drafts[name.id] = Draft(table, "", scopes.file.end)
                match.parts = match.parts | {"value": [name]}
                listed["base"].append(Match("", value, {"of": [name]}, {"relation": ""}, 0))


DIALECT = Lua
