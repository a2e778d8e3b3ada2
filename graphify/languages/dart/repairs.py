"""Repair Dart that its grammar cannot parse."""

import re

from graphify.syntax.patterns import (
    PARENTHESES,
    QUOTED,
    SLASH_COMMENT,
    TRIPLE_QUOTED,
    blanked,
    outside,
    within,
)
from graphify.syntax.repairs import Repair


def _with_constructor(found: re.Match[bytes]) -> bytes:
    """`class A(final B b) {` becomes `class A { A(final B b); final B b;`."""
    modifier, name, generics, named, parameters, supertypes = found.groups(b"")[:6]
    fields = re.findall(rb"\b(?:final|var) +([\w.]++(?:<[^()=]{0,200}?>)?\??) +(\w++)", parameters)
    return b"class %s%s%s{ %s%s%s%s; %s%s" % (
        *(name, generics, supertypes, modifier, name, named),
        re.sub(rb"\bvar +(?=[\w.]++[<? ])", b"", parameters),
        b"".join(b"%s %s; " % each for each in fields),
        b"}" if found[0].endswith(b";") else b"",
    )


_NOT_CODE = rb"""%s|%s|\br'[^'\n]*'|\br"[^"\n]*"|%s""" % (SLASH_COMMENT, TRIPLE_QUOTED, QUOTED)
_GAP = rb"(?:\s|%s)*+" % SLASH_COMMENT
_OBJECT = rb"(?:[\w.]*+(?:<[\w\s.,?<>]{0,200}>)?%s|\w++)" % PARENTHESES
_OBJECTS = rb"%s(?:\s*\|\|\s*%s){0,50}+" % (_OBJECT, _OBJECT)

REPAIRS = outside(
    _NOT_CODE,
    # `.red` becomes `$Context.red`, where `$Context` stands for the expected type.
    Repair(
        "a dot shorthand",
        example=b"Color color = .red;\nvar box = Box(size: .parse(text), .new());",
        pattern=rb"((?:[(\[{,:=]|=>|\|\||&&|\?(?=\s)|\b(?:case|const|else|return|yield)\b)%s)"
        rb"\.(?=[A-Za-z_])" % _GAP,
        replacement=rb"\1$Context.",
    ),
    Repair(
        "a null-aware element",
        example=b"var all = [?first(), if (more) ?rest.last, {?key: ?value}];",
        pattern=rb"((?:[\[{,:]|\belse\b|\b(?:if|for) *%s)%s)\?(?=[\w$(])" % (PARENTHESES, _GAP),
        replacement=rb"\1",
    ),
    Repair(
        "an object pattern with no fields",
        example=b"var a = switch (b) { Done() || Failed(cause: Timeout()) => 1 };",
        pattern=rb"\bcase\s+%s|[{,]%s(?=[A-Z_(]|\w+\.|(?:bool|double|int|num)\()%s(?=\s*(?:=>|when\b))"
        % (_OBJECTS, _GAP, _OBJECTS),
        replacement=within(rb"(?<=[\w>])\(\)", b"(_)"),
    ),
    Repair(
        "an annotation before a record type",
        example=b"class A {\n  @override\n  ({int a, int b})? f() {}\n}",
        pattern=rb"(@\w++)(?=\s++\()",
        replacement=rb"\1()",
    ),
    Repair(
        "a library with no name",
        example=b"library;",
        pattern=rb"(?m)^library;",
        replacement=b"library _;",
    ),
    Repair(
        "an abstract or external field",
        example=b"abstract class A {\n    abstract final int a;\n    external int b;\n}",
        pattern=rb"\b(abstract|external)(?= (?!(?:\w+ ){0,2}class )[\w .,?<>]{1,200};)",
        replacement=blanked,
    ),
    Repair(
        "a label",
        example=b"void f() {\n  outer:\n  for (;;) { break outer; }\n}",
        pattern=rb"[;{}]\s*+(?!default\b)(\w++:)(?=\s*(?:for|while|do|switch)\b)",
        replacement=blanked,
    ),
    Repair(
        "a primary constructor",
        example=b"class Point(final int x, var int y) extends Shape;",
        pattern=rb"\bclass (const )?(\w++)(<[^(){};]{0,200}>)?(\.\w++)?(%s)([^(){};]{0,500})[{;]"
        % PARENTHESES,
        replacement=_with_constructor,
    ),
    Repair(
        "a class with no body",
        example=b"class Done extends State;",
        pattern=rb"(\b(?:class|mixin) \w++[^(){};=]{0,500});",
        replacement=rb"\1 {}",
    ),
)
