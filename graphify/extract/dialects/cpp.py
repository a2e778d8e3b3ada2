"""C++: scoped enums, access labels, and qualified names that are set."""

from graphify.extract.binder import Binder
from graphify.extract.dialects.c import CFamily
from graphify.extract.drafts import Draft
from graphify.extract.matches import Matches
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import LexicalScope
from graphify.extract.source import segments
from graphify.model import facts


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
        """`Oven::count = 0` sets the last name of its path."""
        matches = binder.scopes.matches
        for scope in list(binder.scopes.emitted):
            _attach_qualified_variables(binder.scopes, scope)
        for match in matches.listed["write"]:
            node = match.node
            while (written := matches.of("expr", node)) and (rest := written.part("value")):
                node = rest
            binder.lowerer.accesses.mark_written(node)
        super().finish_binding(binder)

    def _enumerators_scope(self, enum: Draft) -> LexicalScope | None:
        is_scoped = any(each.type in ("class", "struct") for each in enum.match.node.children)
        return None if is_scoped else enum.scope.parent


def _attach_qualified_variables(scopes: ScopeTree, scope: LexicalScope) -> None:
    """`int a::count = 0;` is the symbol if `a` is a namespace. A class has its own."""
    for key in [each for each in scope.members if "::" in each]:
        *owner, name = segments(key)
        bindings = scope.members.pop(key)
        for each in bindings:
            if each.site is None:
                scope.members.setdefault(key, []).append(each)
            elif any(owner):
                each.flags |= facts.ASSIGNED
                attachment = scopes.attachment(scope, owner, each.site[1].start_byte)
                attachment.members.setdefault(name, []).append(each)


DIALECT = Cpp
