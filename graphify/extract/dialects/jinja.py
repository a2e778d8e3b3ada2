"""Jinja and Django: the facts of a template, which come from a scanner and not from a tree."""

import re
from itertools import islice
from typing import Final
from zlib import crc32

from graphify.extract.dialects.base import Dialect
from graphify.extract.dialects.jinja_expressions import Arguments, Output, Parser
from graphify.extract.dialects.jinja_tags import Tag, macros_in, tags_in
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.source import MASK
from graphify.model import expressions as ex
from graphify.model import facts, templates

_PATH: Final = re.compile(r"""(["'])([\w./@-]{1,200})\1""")
_MOST_PASSED: Final = 16  # of a template's own variables, to one that it includes
_LONGEST_SIGNATURE: Final = 200  # tokens
_BINDING: Final = frozenset("blocktrans blocktranslate trans with".split())
_WITH_SCOPE: Final = frozenset("blocktrans blocktranslate call for macro with".split())
_NAMING: Final = frozenset("autoescape block comment templatetag verbatim".split())  # no variables
_OWN: Final = frozenset(
    "csrf_token elif else empty extends filter from if import include load set".split()
)

_Undo = list[tuple[str, int | None]]  # what each variable was before a block set it


class Jinja(Dialect):
    def unparsed_data(self, text: bytes, lexer: Lexer) -> list[list[tuple[str, int, int]]]:
        macros = macros_in(tags_in(text))
        return [[(first.tokens[1], first.start, last.end)] for first, last in macros]

    def amend_facts(self, lowerer: Lowerer, lexer: Lexer, found: facts.Facts) -> None:
        tags, output = tags_in(lowerer.scopes.source.edited.original), Output(lowerer.arena)
        statements, sources = _Statements(output, found), dict[Tag, int]()
        for first, last in macros_in(tags):
            sources[first], sources[last] = _define(first, last, output, found), -1
        for tag in tags:
            output.source = sources.get(tag, output.source)
            statements.read(tag)
        found.references[:] = list(output.references)


def _define(first: Tag, last: Tag, output: Output, found: facts.Facts) -> int:
    name, index, scope = first.tokens[1], len(found.definitions), len(found.scopes)
    tokens = first.tokens[:_LONGEST_SIGNATURE]
    hidden = [each for each in tokens if each[0] in "\"'" and len(each) > 2]
    words = [MASK if each in hidden else each for each in tokens]
    header = "".join([x if first.is_joined[at] else f" {x}" for at, x in enumerate(words)])
    found.scopes.append(facts.Scope(facts.FUNCTION, 0, index, (), ex.UNKNOWN, {}, (), (), None))
    found.definitions.append(
        facts.Definition(
            id=name, name=name, qualified_name=name, kind="macro", flags=facts.SYMBOL, scope=scope,
            container=-1, line=first.line, end_line=last.line, signature=header.strip(" -"), doc="",
            masked=crc32(" ".join(hidden).encode()),
        )
    )  # fmt: skip
    entry = facts.Entry(output.arena.add(ex.Defined(index)), facts.IS_FUNCTION)
    found.scopes[0].names[name] = (entry,)
    return index


class _Statements:
    def __init__(self, output: Output, found: facts.Facts) -> None:
        self._out, self._arena, self._exports = output, output.arena, found.exports
        self._blocks: list[tuple[str, _Undo]] = []
        self._inclusions: set[int] = set()

    def read(self, tag: Tag) -> None:
        name, parser = tag.name, Parser(tag, self._out)
        if name.startswith("end"):
            if self._blocks and self._blocks[-1][0] == name[3:]:
                self._close()
            return
        if name in _WITH_SCOPE:
            self._blocks.append((name, []))
        if name == "for":
            self._loop(parser)
        elif name == "macro" or (name == "call" and parser.peek() == "("):
            self._set_all(parser.names_before(")")[name == "macro" :], ex.UNKNOWN)
        elif name == "set":
            self._set_all(parser.names_before("=", "|", "."), self._assigned(parser))
        elif name in ("extends", "include"):
            self._include(parser, tag)
        elif name in ("from", "import"):
            self._import(parser, tag)
        elif name == "load":
            libraries = parser.names_before("from")
            for each in parser.names_before()[1:] or libraries:
                self._out.use(templates.LIBRARY, each, tag.line)
        elif name == "filter":
            parser.first_filter()
        if name not in _NAMING:
            self._rest(parser, tag)

    def _rest(self, parser: Parser, tag: Tag) -> None:
        name, arguments = tag.name, parser.arguments()
        if name in _BINDING:
            for label, value in arguments:
                self._set_all([label] if label else [], value)
        elif name.isidentifier() and name not in _OWN and name not in _WITH_SCOPE:
            self._out.use(templates.TAG, name, tag.line)
            if tag.tokens[-2:-1] == ["as"]:
                self._set(tag.tokens[-1], ex.UNKNOWN)

    def _loop(self, parser: Parser) -> None:
        names = parser.names_before("in")
        parser.skip("in")
        self._set_all(names, self._arena.operation("element", parser.expression(stops_at_if=True)))

    def _assigned(self, parser: Parser) -> int:
        return parser.expression() if parser.skip("=") else ex.UNKNOWN

    def _include(self, parser: Parser, tag: Tag) -> None:
        """It may pick among several, as in `{% include "a.html" if wide else "b.html" %}`."""
        given = [(label, value) for label, value in parser.arguments() if label]
        if tag.tokens[-1] == "only" or "without" in tag.tokens:
            passed: Arguments = [(templates.ONLY, ex.UNKNOWN)]
        else:
            passed = list(islice(reversed(self._out.variables.items()), _MOST_PASSED))
        for path in _paths_in(tag):
            module = self._arena.add(ex.Module(path, 0))
            call = self._out.call(module, given[:_MOST_PASSED] + passed, tag.line, "", ex.CALL)
            key = templates.NAMED + path
            if call not in self._inclusions and len(self._exports.get(key, ())) < _MOST_PASSED:
                self._inclusions.add(call)
                self._exports[key] = (*self._exports.get(key, ()), facts.Entry(call, 0))

    def _import(self, parser: Parser, tag: Tag) -> None:
        path = _PATH.fullmatch(parser.take())
        module = self._arena.add(ex.Module(path[2], 0)) if path else ex.UNKNOWN
        self._out.refer(facts.IMPORTS, module, tag.line, "")
        if parser.skip("as"):
            self._set(parser.take(), module)
        parser.skip("import")
        while (name := parser.take()) and name not in ("with", "without"):
            if name.isidentifier():
                member = self._arena.add(ex.Member(module, name, ex.AS_VALUE))
                self._out.refer(facts.IMPORTS_NAME, member, tag.line, name)
                self._set(parser.take() if parser.skip("as") else name, member)

    def _set_all(self, names: list[str], value: int) -> None:
        for at, name in enumerate(names):
            self._set(name, self._arena.item(value, at) if len(names) > 1 else value)

    def _set(self, name: str, value: int) -> None:
        variables = self._out.variables
        if self._blocks:
            self._blocks[-1][1].append((name, variables.get(name)))
        variables[name] = value

    def _close(self) -> None:
        for name, value in reversed(self._blocks.pop()[1]):
            if value is None:
                del self._out.variables[name]
            else:
                self._out.variables[name] = value


def _paths_in(tag: Tag) -> list[str]:
    """The strings that are whole names, and not part of an argument, a test or a computed name."""
    tokens = [*tag.tokens, ""]
    return [
        found[2]
        for at, token in enumerate(tokens)
        if (found := _PATH.fullmatch(token))
        if tokens[at - 1] in (tag.name, "[", ",", "else", "or", ":")
        if tokens[at + 1] not in ("|", "~", "+", "%") and "." in found[2]
        if tokens[at - 1] != ":" or tokens[at - 2] == "default"
    ][:_MOST_PASSED]


DIALECT = Jinja
