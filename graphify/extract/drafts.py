"""A definition under construction, which later steps fill in and `definitions.py` emits."""

from collections.abc import Callable
from typing import Final

from tree_sitter import Node

from graphify.extract.matches import Match
from graphify.extract.scopes import LexicalScope, Thunk
from graphify.model import facts
from graphify.model.expressions import UNKNOWN
from graphify.model.graph import TYPE_KINDS

# Properties that pass into the facts as flags, for the resolver to read.
FLAGS: Final = {
    "abstract": facts.ABSTRACT,
    "async": facts.ASYNC,
    "distinct": facts.DISTINCT,
    "everywhere": facts.EVERYWHERE,
    "extension": facts.EXTENSION,
    "field": facts.FIELD,
    "getter": facts.GETTER,
    "include": facts.INCLUDE,
    "internal": facts.INTERNAL,
    "keywords": facts.KEYWORDS,
    "local": facts.LOCAL,
    "no_value": facts.NO_VALUE,
    "nominal": facts.NOMINAL,
    "nonvirtual": facts.NONVIRTUAL,
    "open": facts.OPEN,
    "optional": facts.OPTIONAL,
    "prepend": facts.PREPEND,
    "private": facts.PRIVATE,
    "prototype": facts.PROTOTYPE,
    "readonly": facts.READONLY,
    "reexport": facts.REEXPORT,
    "reference": facts.REFERENCE,
    "required": facts.REQUIRED,
    "setter": facts.SETTER,
    "static": facts.STATIC,
    "variadic": facts.VARIADIC,
}
_SCOPE_KINDS: Final = {
    "namespace": facts.NAMESPACE,
    "attachment": facts.ATTACHMENT,
} | dict.fromkeys(TYPE_KINDS, facts.TYPE)


def flags_in(match: Match) -> int:
    flags = 0
    for name in match.properties:
        flags |= FLAGS.get(name, 0)
    return flags


def arity_suffix(match: Match) -> str:
    """C#: `Box<A, B>` is looked up as "Box`2", since `Box<A>` and `Box` are other types."""
    listed = match.part("arity")
    return f"`{1 + sum(child.type == ',' for child in listed.children)}" if listed else ""


class Draft:
    def __init__(self, match: Match, name: str, file_end: int) -> None:
        self.match = match
        self.kind = match.form
        self.name = name
        self.name_node = match.part("name") or match.part("piece")
        self.label = ""  # Kotlin: the `apply` of `this@apply`
        # JavaScript: the statement `const f = () => {}`, which names the function and binds it.
        self.named_by: Node | None = None
        self.types_variable = False  # is it the value of a variable with no declared type?
        self.flags = flags_in(match)
        self.owner: Node | list[str] | None = match.part("owner")
        self.index = -1  # among the definitions; namespaces and attachments have none
        self.parameters: list[Callable[[], facts.Parameter]] = []
        self.type_parameters: list[Thunk] = []
        self.receiver: Node | None = match.part("receiver")  # the type that an extension is for
        self.has_receiver_parameter = False
        self.returns: list[Node] = list(match.parts.get("value", ()))
        self.yields: list[Node] = []
        self.context: int = UNKNOWN  # its contextual type, as a value of that type

        extent, body = match.part("extent") or match.node, match.part("body")
        start = min(extent.start_byte, match.node.start_byte)
        end = max(extent.end_byte, match.node.end_byte, body.end_byte if body else 0)
        if "to_end_of_file" in match.properties:
            end = file_end
        kind = _SCOPE_KINDS.get(self.kind, facts.FUNCTION)
        self.scope = LexicalScope(kind, start, end, self)
        if body is not None:
            self.scope.body_start = body.start_byte
        elif kind == facts.FUNCTION and not (self.returns or "signature_end" in match.properties):
            self.flags |= facts.ABSTRACT

    @property
    def is_type(self) -> bool:
        return self.scope.kind == facts.TYPE

    @property
    def is_literal(self) -> bool:
        """Is it an object literal? The initialisers of its fields do not have it as `self`."""
        return "literal" in self.match.properties

    @property
    def statement(self) -> Node:
        """Where its signature starts, and what its comment stands above."""
        return self.named_by or self.match.node
