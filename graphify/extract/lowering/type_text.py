"""Parse the types that a grammar leaves as text: those in doc comments and in strings.

One forgiving recursive-descent parser reads them all: `Array<Oven>`, `list[Oven] | None`,
`(oven: Oven) => void`, `{door: Door}`. What it does not understand is unknown.
"""

import re
from typing import Final

from graphify.extract.lowering.arena import Arena
from graphify.extract.lowering.names import Names
from graphify.extract.scopes import Binding
from graphify.extract.source import segments
from graphify.model import expressions as ex
from graphify.model.expressions import AS_TYPE, NULL, UNKNOWN
from graphify.model.policy import Policy
from graphify.model.records import record_name

_TOKEN: Final = re.compile(r"""[\\$\w]+(?:(?:\.|::|\\)[$\w]+)*|'[^']*'|"[^"]*"|\.\.\.|=>|\S""")
_CLOSERS: Final = {"<": ">", "[": "]", "(": ")", "{": "}"}
_MOST_TOKENS: Final = 200
_MOST_FIELDS: Final = 24
_NULLS: Final = frozenset({"None", "null", "undefined", "nil", "void"})


def apply_type_operator(arena: Arena, operator: str, arguments: tuple[int, ...]) -> int:
    """Apply a generic type that is really syntax, as the policy's `type_operators` class it."""
    if not arguments or operator == "unknown":
        return UNKNOWN
    if operator == "either":  # Python: `Union[A, B]`
        return arena.union(arguments)
    if operator == "class":  # Python: `type[A]`
        return arena.type_of(arguments[0])
    if operator == "instance":  # TypeScript: `InstanceType<typeof A>`
        return arena.typed(arguments[0])
    if operator == "result":  # TypeScript: `ReturnType<F>`
        return arena.type_of(arena.add(ex.Call(arena.typed(arguments[0]), ())))
    if operator == "awaited":  # TypeScript: `Awaited<P>`
        return arena.type_of(arena.operation("await", arena.typed(arguments[0])))
    if operator == "tuple":  # Python: `tuple[A, B]`
        return arena.add(ex.Tuple(arguments))
    if operator == "function":  # Python: `Callable[[A], B]`
        first = arena.expressions[arguments[0]]
        parameters = first.items if isinstance(first, ex.Tuple) else ()
        return arena.add(ex.FunctionType(parameters, arguments[-1]))
    return arguments[0]  # "first". Python: `Final[A]`


class TypeTextParser:
    def __init__(self, text: str, position: int, names: Names, arena: Arena, policy: Policy):
        self._tokens = _TOKEN.findall(text[:2000])[:_MOST_TOKENS][::-1]  # the next one last
        self._position, self._names, self._arena, self._policy = position, names, arena, policy
        self.mentioned: list[int] = []  # the named types in it
        self.locals: dict[int, list[Binding]] = {}  # what those mean that are named in this file

    def parse(self) -> int:
        options = [self._suffixed()]
        while self._accept("|") or self._accept("&"):
            options.append(self._suffixed())
        return self._arena.union(options)

    def _accept(self, *tokens: str) -> bool:
        if self._tokens[-len(tokens) :] != list(reversed(tokens)):
            return False
        del self._tokens[-len(tokens) :]
        return True

    def _list(self, opener: str) -> tuple[int, ...]:
        found = []
        while self._tokens and not self._accept(_CLOSERS[opener]):
            if len(self._tokens) > 1 and self._tokens[-2] == ":":  # `name: Type`
                del self._tokens[-2:]
            if not self._accept(",") and not self._accept("..."):
                found.append(self.parse())
        return tuple(found)

    def _suffixed(self) -> int:
        while self._accept("?") or self._accept("!") or self._accept("..."):
            pass
        type, arena = self._primary(), self._arena
        while self._accept("[", "]"):
            type = arena.type_of(arena.builtin(self._policy.types.sequence_type, arena.typed(type)))
        self._accept("?") or self._accept("=")
        return type

    def _primary(self) -> int:
        if not self._tokens:
            return UNKNOWN
        token, arena = self._tokens.pop(), self._arena
        if token == "{":
            return self._record()
        if token == "function" and self._accept("("):
            parameters = self._list("(")
            return arena.add(
                ex.FunctionType(parameters, self.parse() if self._accept(":") else NULL)
            )
        if token in _CLOSERS:
            inside = self._list(token)
            if token == "(" and self._accept("=>"):
                return arena.add(ex.FunctionType(inside, self.parse()))
            if token == "[":
                return arena.add(ex.Tuple(inside))
            return inside[0] if token == "(" and inside else UNKNOWN
        if token == "typeof":
            return arena.type_of(self._primary())
        if token == "import" and self._accept("(") and self._tokens:
            return self._imported(self._tokens.pop().strip("'\""))
        if token in _NULLS:
            return NULL
        return self._named(token, None) if token[-1].isalnum() or token[-1] == "_" else UNKNOWN

    def _record(self) -> int:
        fields: dict[str, int] = {}
        while self._tokens and not self._accept("}"):
            name = self._tokens[-1]
            if self._accept(name, ":") or self._accept(name, "?", ":"):
                if (value := self._arena.typed(self.parse())) > NULL and name.isidentifier():
                    fields[name] = value
            else:
                self._primary()
        kept = list(fields)[:_MOST_FIELDS]
        record = self._arena.builtin(record_name(kept), *[fields[name] for name in kept])
        return self._arena.type_of(record) if kept else UNKNOWN

    def _imported(self, specifier: str) -> int:
        module = self._arena.add(ex.Module(specifier, 0))
        self._accept(")")
        return (
            self._named(self._tokens.pop(), module)
            if self._accept(".") and self._tokens
            else module
        )

    def _named(self, token: str, qualifier: int | None) -> int:
        path = segments(token)
        operator = self._names.type_operators.get(path[-1])
        if operator == "self":
            return self._names.self_type(self._position)
        base = self._names.path(path, self._position, AS_TYPE, qualifier)
        self.mentioned.append(base)
        if len(path) == 1 and (found := self._names.bindings(token, self._position, AS_TYPE)):
            self.locals[base] = found
        if self._accept("<") or self._accept(".", "<"):
            arguments = self._list("<")
        elif self._tokens[-2:] != ["]", "["] and self._accept("["):
            arguments = self._list("[")
        else:
            return UNKNOWN if operator == "unknown" else base
        if operator:
            return apply_type_operator(self._arena, operator, arguments)
        return self._arena.add(ex.Generic(base, arguments))
