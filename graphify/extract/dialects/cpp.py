"""C++: scoped enums, access labels, and qualified names that are set."""

from graphify.extract.binder import Binder
from graphify.extract.dialects.c import CFamily
from graphify.extract.drafts import Draft
from graphify.extract.matches import Matches
from graphify.extract.scopes import LexicalScope


class Cpp(CFamily):
    def rewrite_matches(self, matches: Matches) -> None:
        """A field is private until the next `public:` or `protected:`."""
        private = set()
        for match in matches.by_node["definition"].values():
            body = match.part("body") if match.form in ("class", "struct") else None
            is_private = match.form == "class"
            for child in body.named_children if body is not None else ():
                if child.type == "access_specifier":
                    is_private = child.text == b"private"
                elif is_private:
                    private.add(child.id)
        for match in matches.listed["binding"] if private else ():
            if match.node.id in private:
                match.properties = match.properties | {"private": None}

    def finish_binding(self, binder: Binder) -> None:
        """`int Oven::count = 0;` makes no variable, and sets the last name of its path."""
        matches = binder.scopes.matches
        for scope in binder.scopes.emitted:
            for key in [each for each in scope.members if "::" in each]:
                scope.members[key] = [each for each in scope.members[key] if each.site is None]
                if not scope.members[key]:
                    del scope.members[key]
        for match in matches.listed["write"]:
            node = match.node
            while (written := matches.of("expr", node)) and (rest := written.part("value")):
                node = rest
            binder.lowerer.accesses.mark_written(node)
        super().finish_binding(binder)

    def _enumerators_scope(self, enum: Draft) -> LexicalScope | None:
        is_scoped = any(each.type in ("class", "struct") for each in enum.match.node.children)
        return None if is_scoped else enum.scope.parent


DIALECT = Cpp
