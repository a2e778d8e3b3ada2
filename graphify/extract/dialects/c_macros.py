"""The constants that `#define` makes, and the names that they and each `#if` read.

The parser never sees these lines, so they are read from the original text.
"""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Final, NamedTuple

from graphify.extract.data import summary_above
from graphify.extract.lexer import Lexer
from graphify.extract.lowering.lowerer import Lowerer
from graphify.extract.scope_tree import ScopeTree
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import UNKNOWN

_DIRECTIVE: Final = re.compile(
    rb"#[ \t]*+(?:define[ \t]++(?P<name>[A-Za-z_]\w{0,200}+)(?![\w(])|(?:el)?if(?:n?def)?\b)"
    rb"(?P<body>(?:[^\n\\]++|\\\r?\n?)*+)"
)
_NO_VALUE: Final = re.compile(
    rb";|\A[\s\\]*+(?:\Z|__attribute__|__declspec|\[\[|(?:extern|static|inline|do)\b)"
)
_OPENS_STRING: Final = re.compile(rb"""[\s\\]*+["']""")
# A member, a tag or a qualified name is matched with what precedes it, and so left out.
_NAME: Final = re.compile(rb"((?:\.|->|::|#|\b(?:struct|union|enum)\b)[ \t]*+)?\b([A-Za-z_]\w*+)")
_ONLY_MACRO: Final = "#"  # begins a second key, since `#ifdef DEBUG` means no variable
_FLAGS: Final = facts.INTERNAL | facts.PRIVATE


class Directive(NamedTuple):
    name: str  # of the constant, or "" for a condition
    start: int
    end: int
    row: int
    body: bytes  # with its strings and comments blanked


def directives_in(text: bytes, lexer: Lexer) -> Iterator[Directive]:
    """The conditions, and the macros with a value and no parameters."""
    code, row, counted = lexer.code(text), 0, 0
    for found in _DIRECTIVE.finditer(code):
        name, body, start = found["name"] or b"", found["body"], found.start()
        is_string = not body.strip(b" \t\r\n\\") and _OPENS_STRING.match(text, found.start("body"))
        if not name or is_string or not (_NO_VALUE.search(body) or body.strip() == name):
            row, counted = row + code.count(b"\n", counted, start), start
            yield Directive(name.decode(), start, found.end(), row, body)


def add_macro_constants(lowerer: Lowerer, lexer: Lexer, found: facts.Facts) -> None:
    """They follow all other definitions. A name's definitions in one file are one symbol."""
    scopes, arena = lowerer.scopes, lowerer.arena
    taken, constants = {each.id for each in found.definitions}, dict[str, int]()
    line_starts = [0, *accumulate(len(line) + 1 for line in scopes.source.data.split(b"\n"))]
    references: dict[facts.Reference, None] = {}
    for directive in directives_in(scopes.source.edited.original, lexer):
        name, line, counted = directive.name, directive.row + 1, 0
        if name and name not in constants:
            constants[name] = len(found.definitions)
            _define(directive, f"{name}#constant" if name in taken else name, scopes, found)
        source = constants[name] if name else _symbol_at(scopes, line_starts[directive.row])
        for word in _NAME.finditer(directive.body):
            line, counted = line + directive.body.count(b"\n", counted, word.start()), word.start()
            if word[1] is None and word[2] != b"defined":
                key = ("" if name else _ONLY_MACRO) + word[2].decode()
                value = arena.add(ex.Name(key, scopes.file.index, ex.AS_VALUE))
                references[facts.Reference(facts.READS, value, line, source, "")] = None
    found.references.extend(references)


def _symbol_at(scopes: ScopeTree, position: int) -> int:
    drafts = [each.draft for each in scopes.scope_at(position).ancestors()]
    return next((each.index for each in drafts if each and each.flags & facts.SYMBOL), -1)


def _define(macro: Directive, id: str, scopes: ScopeTree, found: facts.Facts) -> None:
    name, index, names = macro.name, len(found.definitions), found.scopes[0].names
    definition = facts.Definition(
        id=id,
        name=name,
        qualified_name=name,
        kind="constant",
        flags=facts.SYMBOL | _FLAGS,
        scope=len(found.scopes),
        container=-1,
        line=macro.row + 1,
        end_line=macro.row + 1 + macro.body.count(b"\n"),
        signature=f"#define {name}",
        doc=summary_above(scopes.source.comments, macro.row),
        type=UNKNOWN,
        parameters=(),
        type_parameters=(),
        receiver=UNKNOWN,
        returns=UNKNOWN,
        context=UNKNOWN,
    )
    found.definitions.append(definition)
    found.scopes.append(facts.Scope(facts.DATA, 0, index, (name,), UNKNOWN, {}, (), (), None))
    for key in name, _ONLY_MACRO + name:
        names[key] = (*names.get(key, ()), facts.Entry(UNKNOWN, facts.IS_VARIABLE | _FLAGS, index))
