"""Angular: lower a template's expressions, which look like JavaScript's but have pipes.

Only names and the way that values pass matter here, so binary operators have no precedence, and a
token that fits nowhere is skipped.
"""

import re
from bisect import bisect_left
from collections import ChainMap
from typing import Final

from graphify.extract.lowering.lowerer import Lowerer
from graphify.languages.angular.names import PIPE
from graphify.model import expressions as ex
from graphify.model import facts

Locals = ChainMap[str, int]

_TOKEN: Final = (
    r"""//[^\n]*+|'(?:[^'\\]|\\.?)*+'?|"(?:[^"\\]|\\.?)*+"?|`[^`]*+`?|\d[\w.]*+|[\w$]++"""
    r"|[=!]==?|=>|\?\.(?!\d)|\.\.\.|(?:&&|\|\||\?\?|\*\*|[-+*/%<>])=?|\S"
)
_BINARY: Final = frozenset("+ - * / % ** < > <= >= == != === !== && || ?? in instanceof".split())
_PREFIXES: Final = frozenset("! - + ... typeof void".split())
_ASSIGNMENTS: Final = frozenset("= += -= *= /= %= **= &&= ||= ??=".split())
_ENDS: Final = frozenset({"", ")", "]", "}", ",", ";", ":"})
_DEEPEST: Final = 100
_MOST_PARAMETERS: Final = 8


class Expressions:
    """One template's. Its references all stand at one `position` of the parsed text."""

    def __init__(
        self, lowerer: Lowerer, text: str, line: int, position: int, scope: int, component: int
    ) -> None:
        self.text, self._lowerer, self._arena = text, lowerer, lowerer.arena
        self._line, self._position, self._scope, self._component = line, position, scope, component
        self._line_ends = [each.start() for each in re.finditer("\n", text)]
        self._locals: Locals = ChainMap()
        self._tokens: list[tuple[str, int]] = []  # the next one is last
        self._depth = 0
        self._literals: dict[int, dict[str, int]] = {}  # the keys of each object literal

    def free_name(self, name: str) -> int:
        """One of `languages/angular/names.py`."""
        return self._arena.add(ex.Name(name, self._scope, ex.AS_VALUE))

    def note(self, role: int, expression: int, at: int, name: str = "") -> None:
        line = self._line + bisect_left(self._line_ends, at)
        uses = self._lowerer.uses if role == facts.CALLS else self._lowerer.accesses.uses
        uses.append((role, expression, line, self._position, name))

    def start(self, start: int, end: int, names: Locals) -> None:
        """Turn to a stretch of the text."""
        self._locals, self._tokens = names, self._tokens_in(start, end)[::-1]

    def _tokens_in(self, start: int, end: int) -> list[tuple[str, int]]:
        found = re.compile(_TOKEN).finditer(self.text, start, end)
        return [(each[0], each.start()) for each in found if not each[0].startswith("//")]

    def peek(self, ahead: int = 0) -> str:
        return self._tokens[-1 - ahead][0] if ahead < len(self._tokens) else ""

    def offset(self) -> int:
        return self._tokens[-1][1] if self._tokens else 0

    def take(self) -> str:
        return self._tokens.pop()[0] if self._tokens else ""

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def statements(self, *, is_written: bool = False) -> None:
        """All that is left. With `is_written`, it is the target of a two-way binding."""
        while self.peek():
            if self.peek() in _ENDS:
                self.take()
                continue
            at, value = self.offset(), self.expression()
            if is_written and isinstance(self._arena.expressions[value], ex.Member):
                self.note(facts.WRITES, value, at)

    def expression(self) -> int:
        """It takes a token at least, unless the next one ends it."""
        if self._depth > _DEEPEST:
            self.take()
            return ex.UNKNOWN
        self._depth += 1
        value = self._conditional()
        while self.accept("|"):
            value = self._piped(value)
        self._depth -= 1
        return value

    def _piped(self, value: int) -> int:
        """`price | money: "EUR"` is `money.transform(price, "EUR")`."""
        at = self.offset()
        pipe, arguments = self.free_name(f"{PIPE} {self.take()}"), [value]
        self.note(facts.MAY_READ, pipe, at)
        while self.accept(":"):
            arguments.append(self._conditional())
        transform = self._arena.add(ex.Member(pipe, "transform", ex.AS_CALLEE))
        return self._arena.add(ex.Call(transform, tuple(arguments)))

    def _conditional(self) -> int:
        value = self._operand()
        while self.peek() in _BINARY:
            operator, right = self.take(), self._operand()
            if operator in ("||", "??"):
                value = self._arena.union([value, right])
            else:
                value = right if operator == "&&" else ex.UNKNOWN
        if self.peek() in _ASSIGNMENTS:
            self.take()
            return self.expression()
        if self.accept("?"):
            first = self.expression()
            return self._arena.union([first, self.expression() if self.accept(":") else ex.UNKNOWN])
        return value

    def _operand(self) -> int:
        is_plain = self.peek() not in _PREFIXES
        while self.peek() in _PREFIXES:
            self.take()
        value = self._primary()
        while True:
            if self.accept(".") or self.accept("?."):
                value = self._member(value) if _is_name(self.peek()) else value
            elif self.accept("["):
                value = self._indexed(value)
            elif self.accept("("):
                value = self._arena.add(ex.Call(value, tuple(self._listed(")"))))
            elif not self.accept("!"):
                return value if is_plain else ex.UNKNOWN

    def _primary(self) -> int:
        token, at, arena = self.peek(), self.offset(), self._arena
        if token in _ENDS:
            return ex.UNKNOWN
        if self._is_arrow():
            return self._arrow()
        if token == "$any":  # a cast, after which nothing is known
            self.take()
            return ex.UNKNOWN
        if _is_name(token) and token not in ("this", "null", "undefined", "true", "false"):
            if token in self._locals:
                return self._locals[self.take()]
            return self._member(self._component)
        self.take()
        if token == "(":
            return arena.union(self._listed(")"))
        if token == "[":
            return arena.builtin("Array", arena.union(self._listed("]")))
        if token == "{":
            return self._literal()
        if token[0] == "`":
            self._substitutions(at, at + len(token))
        if token[0] in "'\"`":
            return arena.builtin("string")
        if token in ("null", "undefined"):
            return ex.NULL
        return self._component if token == "this" else ex.UNKNOWN

    def _member(self, owner: int) -> int:
        at, name, arena = self.offset(), self.take(), self._arena
        if owner in self._literals:
            return self._literals[owner].get(name, ex.UNKNOWN)
        if self.peek() == "?." and self.peek(1) == "(":
            self.take()
        if self.accept("("):
            callee = arena.add(ex.Member(owner, name, ex.AS_CALLEE))
            call = arena.add(ex.Call(callee, tuple(self._listed(")"))))
            self.note(facts.MAY_READ, callee, at)
            self.note(facts.CALLS, call, at, name)
            return call
        value = arena.add(ex.Member(owner, name, ex.AS_VALUE))
        self.note(facts.WRITES if self.peek() in _ASSIGNMENTS else facts.READS, value, at)
        return value

    def _indexed(self, owner: int) -> int:
        if _is_name(key := self.peek().strip("'\"")) and key != self.peek() and self.peek(1) == "]":
            at = self.offset()
            self._tokens[-2:] = [(key, at)]
            return self._member(owner)
        return self._arena.operation("index", owner, tuple(self._listed("]")))

    def _listed(self, closer: str) -> list[int]:
        items = []
        while self.peek() and not self.accept(closer):
            if self.peek() in _ENDS:
                self.take()
            else:
                items.append(self.expression())
        return items

    def _literal(self) -> int:
        """Its keys are kept for `*ngIf="{ user: user$ | async } as state"`."""
        keys: dict[str, int] = {}
        while self.peek() and not self.accept("}"):
            key = self.peek()
            if self.peek(1) == ":":
                del self._tokens[-2:]
            if self.peek() in _ENDS:
                self.take()
            else:
                keys[key.strip("'\"")] = self.expression()
        names = " ".join(filter(_is_name, keys))
        value = self._arena.builtin(f"{{{names}}}", *keys.values())
        self._literals[value] = keys
        return value

    def _is_arrow(self) -> bool:
        if self.peek() != "(":
            return self.peek(1) == "=>"
        ahead = 1
        while ahead < 2 * _MOST_PARAMETERS and self.peek(ahead) not in ("(", ")", ""):
            ahead += 1
        return self.peek(ahead) == ")" and self.peek(ahead + 1) == "=>"

    def _arrow(self) -> int:
        around = self._locals
        self._locals = around.new_child()
        while not self.accept("=>"):
            self._locals[self.take()] = ex.UNKNOWN
        self.expression()
        self._locals = around
        return ex.UNKNOWN

    def _substitutions(self, start: int, end: int) -> None:
        rest = self._tokens
        for each in re.compile(r"\$\{([^{}]*+)\}").finditer(self.text, start, end):
            self.start(each.start(1), each.end(1), self._locals)
            self.statements()
        self._tokens = rest


def _is_name(token: str) -> bool:
    return token.replace("$", "_").isidentifier()
