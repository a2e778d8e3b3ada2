"""Jinja and Django: lower the expressions of one tag. What fits no form is passed over."""

from typing import Final

from graphify.extract.dialects.jinja_tags import Tag
from graphify.extract.lowering.arena import Arena
from graphify.model import expressions as ex
from graphify.model import facts, templates

_DEEPEST: Final = 24  # brackets, and also steps of one chain
_CLOSERS: Final = {"(": ")", "[": "]", "{": "}"}
_OPERATORS: Final = frozenset("!= % * + - / < <= == > >= and else if in not or ~".split())
_CHOICES: Final = frozenset({"else", "or"})
_CONSTANTS: Final = frozenset("False None True false none true".split())

Arguments = list[tuple[str, int]]  # each with its label, or ""


class Output:
    """What all of a file's tags share."""

    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        self.references: dict[facts.Reference, None] = {}
        self.variables: dict[str, int] = {}  # those that the template itself has set so far
        self.source = -1

    def refer(self, role: int, expression: int, line: int, name: str) -> None:
        self.references[facts.Reference(role, expression, line, self.source, name)] = None

    def call(self, callee: int, arguments: Arguments, line: int, name: str, style: int) -> int:
        labels = tuple([label for label, _ in arguments])
        values = tuple([value for _, value in arguments])
        call = self.arena.add(ex.Call(callee, values, style, labels if any(labels) else ()))
        self.refer(facts.CALLS, call, line, name)
        return call

    def use(self, kind: str, name: str, line: int) -> None:
        """A filter, test, tag or library. It is implicit, since most are the engine's own."""
        callee = self.arena.add(ex.Name(templates.registered(kind, name), 0, ex.AS_CALLEE))
        self.call(callee, [], line, name, ex.IMPLICIT)


class Parser:
    def __init__(self, tag: Tag, output: Output) -> None:
        self._tag, self._out, self._arena = tag, output, output.arena
        self._at = int(tag.is_statement)
        self._depth = 0

    def peek(self, ahead: int = 0) -> str:
        tokens, at = self._tag.tokens, self._at + ahead
        return tokens[at] if at < len(tokens) else ""

    def take(self) -> str:
        token = self.peek()
        self._at += bool(token)
        return token

    def skip(self, token: str) -> bool:
        is_next = self.peek() == token
        self._at += is_next
        return is_next

    def names_before(self, *ends: str) -> list[str]:
        names = []
        while self.peek() and self.peek() not in ends:
            if (token := self.take()).isidentifier():
                names.append(token)
        return names

    def arguments(self, closer: str = "") -> Arguments:
        """Django: `a as b` is `b=a`."""
        found: Arguments = []
        while self.peek() and not self.skip(closer):
            label, before = "", self._at
            if self.peek().isidentifier() and self.peek(1) == "=":
                label = self.take()
                self.take()
            value = self.expression()
            if self.skip("as"):
                label = self.take()
            if self._at == before:
                self.take()
            else:
                found.append((label if label.isidentifier() else "", value))
        return found

    def expression(self, *, stops_at_if: bool = False) -> int:
        choices, is_choice = [self._operand()], True
        while (token := self.peek()) in _OPERATORS or token == "is":
            if token == "if" and stops_at_if:
                break
            self.take()
            if token == "is":
                self.skip("not")
                self._registered(templates.TEST)
                continue
            value = self._operand()
            choices += [value] if token in _CHOICES else []
            is_choice = is_choice and (token in _CHOICES or token == "if")
        return self._arena.union(choices) if is_choice else ex.UNKNOWN

    def filters(self, value: int) -> int:
        while self.skip("|"):
            name = self._registered(templates.FILTER)
            if self.peek() == ":" and self._is_joined():
                self.take()
                self._chain(self._atom())
            if name in templates.PICKING_FILTERS:
                value = self._chain(self._arena.operation("element", value))
            elif name not in templates.KEEPING_FILTERS:
                value = ex.UNKNOWN
        return value

    def _operand(self) -> int:
        return self.filters(self._chain(self._atom()))

    def first_filter(self) -> None:
        """`{% filter upper|trim %}`."""
        self._registered(templates.FILTER)

    def _registered(self, kind: str) -> str:
        name = self.take() if self.peek().isidentifier() else ""
        if name:
            self._out.use(kind, name, self._line())
        if self.peek() == "(" and self._is_joined():
            self._bracketed()
        return name

    def _atom(self) -> int:
        token = self.peek()
        if token in _CLOSERS:
            items = [value for _, value in self._bracketed()]
            if token == "(" and len(items) == 1:
                return items[0]
            is_sequence = token != "{"
            return (
                self._arena.builtin("list", self._arena.union(items)) if is_sequence else ex.UNKNOWN
            )
        if token[:1] in ("'", '"') or token.isdigit() or token in _CONSTANTS:
            self.take()
            return ex.UNKNOWN
        if not token.isidentifier() or token in _OPERATORS or token in ("as", "is"):
            return ex.UNKNOWN
        self.take()
        value = self._out.variables.get(token)
        value = self._arena.add(ex.Name(token, 0, ex.AS_VALUE)) if value is None else value
        if self.peek() == "(" and self._is_joined():
            line = self._line()
            return self._out.call(value, self._bracketed(), line, token, ex.CALL)
        return value

    def _chain(self, value: int) -> int:
        steps = 0
        while self.peek() in (".", "[", "(") and (self._is_joined() or self.peek() == "."):
            steps += 1
            value = value if steps < _DEEPEST else ex.UNKNOWN
            if self.peek() != ".":
                is_index = self.peek() == "["
                self._bracketed()
                value = self._arena.operation("index", value) if is_index else ex.UNKNOWN
                continue
            self.take()
            if self.peek().isidentifier():
                value = self._member(value, self.take())
            elif self.peek().isdigit():  # Django: `boats.0`
                self.take()
                value = self._arena.operation("index", value)
        return value

    def _member(self, owner: int, name: str) -> int:
        """Django: `boat.size` calls `size` if that is a method."""
        member, line = self._arena.add(ex.Member(owner, name, ex.AS_VALUE)), self._line()
        self._out.refer(facts.MAY_READ, member, line, name)
        if self.peek() == "(" and self._is_joined():
            return self._out.call(member, self._bracketed(), line, name, ex.CALL)
        return self._out.call(member, [], line, name, ex.MAYBE_CALL)

    def _bracketed(self) -> Arguments:
        closer = _CLOSERS[self.take()]
        if self._depth >= _DEEPEST:
            return []
        self._depth += 1
        found = self.arguments(closer)
        self._depth -= 1
        return found

    def _is_joined(self) -> bool:
        return self._tag.is_joined[self._at]

    def _line(self) -> int:
        """That of the last token taken."""
        return self._tag.lines[self._at - 1]
