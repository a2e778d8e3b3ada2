"""Types that the grammar does not parse: those in strings and in comments.

Also the generic types that are really syntax, such as `Optional[T]`.
"""

import re

from graphify.extract.arena import Arena
from graphify.extract.names import Names
from graphify.extract.text import segments
from graphify.model import expressions as ex
from graphify.model.expressions import AS_TYPE, NULL, UNKNOWN
from graphify.model.language import Policy
from graphify.model.records import record_name

_TOKEN = re.compile(r"""[\\$\w]+(?:(?:\.|::|\\)[$\w]+)*|'[^']*'|"[^"]*"|\.\.\.|=>|\S""")
_CLOSERS = {"<": ">", "[": "]", "(": ")", "{": "}"}
_MOST_TOKENS = 200
_MOST_FIELDS = 24
_NULLS = frozenset({"None", "null", "undefined", "nil", "void"})


def apply_operator(arena: Arena, operator: str, arguments: tuple[int, ...]) -> int:
    if not arguments or operator == "unknown":
        return UNKNOWN
    if operator == "either":
        return arena.either(arguments)
    if operator == "class":
        return arena.type_of(arguments[0])
    if operator == "instance":
        return arena.typed(arguments[0])
    if operator == "result":
        return arena.type_of(arena.add(ex.Call(arena.typed(arguments[0]), ())))
    if operator == "awaited":
        return arena.type_of(arena.operation("await", arena.typed(arguments[0])))
    if operator == "tuple":
        return arena.add(ex.Tuple(arguments))
    if operator == "function":
        first = arena.expressions[arguments[0]]
        parameters = first.items if isinstance(first, ex.Tuple) else ()
        return arena.add(ex.FunctionType(parameters, arguments[-1]))
    return arguments[0]


class WrittenType:
    """Reads one type from text. What it does not understand is unknown."""

    def __init__(self, text: str, position: int, names: Names, arena: Arena, policy: Policy):
        self._tokens = _TOKEN.findall(text[:2000])[:_MOST_TOKENS][::-1]
        self._position, self._names, self._arena, self._policy = position, names, arena, policy
        self.mentioned: list[int] = []

    def read(self) -> int:
        options = [self._postfixed()]
        while self._take("|") or self._take("&"):
            options.append(self._postfixed())
        return self._arena.either(options)

    def _take(self, *tokens: str) -> bool:
        if self._tokens[-len(tokens) :] != list(reversed(tokens)):
            return False
        del self._tokens[-len(tokens) :]
        return True

    def _list(self, opener: str) -> tuple[int, ...]:
        found = []
        while self._tokens and not self._take(_CLOSERS[opener]):
            if len(self._tokens) > 1 and self._tokens[-2] == ":":  # `name: Type`
                del self._tokens[-2:]
            if not self._take(",") and not self._take("..."):
                found.append(self.read())
        return tuple(found)

    def _postfixed(self) -> int:
        while self._take("?") or self._take("!") or self._take("..."):
            pass
        type, arena = self._primary(), self._arena
        while self._take("[", "]"):
            type = arena.type_of(arena.builtin(self._policy.sequence, arena.typed(type)))
        self._take("?") or self._take("=")
        return type

    def _primary(self) -> int:
        if not self._tokens:
            return UNKNOWN
        token, arena = self._tokens.pop(), self._arena
        if token == "{":
            return self._record()
        if token == "function" and self._take("("):
            parameters = self._list("(")
            return arena.add(ex.FunctionType(parameters, self.read() if self._take(":") else NULL))
        if token in _CLOSERS:
            inside = self._list(token)
            if token == "(" and self._take("=>"):
                return arena.add(ex.FunctionType(inside, self.read()))
            if token == "[":
                return arena.add(ex.Tuple(inside))
            return inside[0] if token == "(" and inside else UNKNOWN
        if token == "typeof":
            return arena.type_of(self._primary())
        if token == "import" and self._take("(") and self._tokens:
            return self._imported(self._tokens.pop().strip("'\""))
        if token in _NULLS:
            return NULL
        return self._named(token, None) if token[-1].isalnum() or token[-1] == "_" else UNKNOWN

    def _record(self) -> int:
        fields: dict[str, int] = {}
        while self._tokens and not self._take("}"):
            name = self._tokens[-1]
            if self._take(name, ":") or self._take(name, "?", ":"):
                if (value := self._arena.typed(self.read())) > NULL and name.isidentifier():
                    fields[name] = value
            else:
                self._primary()
        kept = list(fields)[:_MOST_FIELDS]
        record = self._arena.builtin(record_name(kept), *[fields[name] for name in kept])
        return self._arena.type_of(record) if kept else UNKNOWN

    def _imported(self, specifier: str) -> int:
        module = self._arena.add(ex.Module(specifier, 0))
        self._take(")")
        return (
            self._named(self._tokens.pop(), module) if self._take(".") and self._tokens else module
        )

    def _named(self, token: str, root: int | None) -> int:
        path = segments(token)
        operator = self._names.type_operators.get(path[-1])
        if operator == "self":
            return self._names.own_type(self._position)
        base = self._names.path(path, self._position, AS_TYPE, root)
        self.mentioned.append(base)
        if self._take("<") or self._take(".", "<"):
            arguments = self._list("<")
        elif self._tokens[-2:] != ["]", "["] and self._take("["):
            arguments = self._list("[")
        else:
            return UNKNOWN if operator == "unknown" else base
        if operator:
            return apply_operator(self._arena, operator, arguments)
        return self._arena.add(ex.Generic(base, arguments))
