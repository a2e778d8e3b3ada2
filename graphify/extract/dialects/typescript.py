"""TypeScript: a field must be declared."""

from graphify.extract.dialects.javascript import JavaScript
from graphify.extract.matches import Matches


class TypeScript(JavaScript):
    def rewrite_matches(self, matches: Matches) -> None:
        """`this.name = "Burnt"` sets a field that is declared elsewhere, perhaps by a library."""
        for match in matches.listed["field"]:
            if "owner" not in match.parts:
                match.properties = {**match.properties, "no_symbol": None}


DIALECT = TypeScript
