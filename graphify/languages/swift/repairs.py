"""Repair Swift that its grammar cannot parse."""

import re

from graphify.syntax.patterns import PARENTHESES, SLASH_COMMENT, blanked, outside
from graphify.syntax.repairs import Repair


def _on_one_line(found: re.Match[bytes]) -> bytes:
    return found[1] + b"\n" * found[2].count(b"\n") + found[2].replace(b"\n", b" ")


REPAIRS = outside(
    rb'%s|(?s:""".*?(?:"""|\Z))|"(?:\\.|[^"\\\n])*+"?' % SLASH_COMMENT,
    Repair(
        "the empty tuple as a value",
        example=b"func f() { finish(.success(())) }",
        pattern=rb"(?m)(^[ \t]*+|\(|[,:] | = |\breturn )\(\)(?=[ \t]*+(?:[,;)}\n]|//))",
        replacement=rb"\1(Void)",
    ),
    Repair(
        "`nonisolated` on a function type or a conformance",
        example=b"struct A: nonisolated B { var run: nonisolated(nonsending) () async -> Void }",
        pattern=rb"\b(nonisolated(?:\(nonsending\)|(?= +[A-Z])))",
        replacement=blanked,
    ),
    Repair(
        "a function type as a value",
        example=b"let a = cast(b, to: (@Sendable (Int) -> Void).self)",
        pattern=rb"\((?:@\w++(?:\(\w+\))? )*+\([^()\n]*+\)[\w ]*->[^()\n]*+(?:\(\))?\)(?=\.self\b)",
        replacement=b"Any",
    ),
    Repair(
        "an attribute whose arguments are no expressions",
        example=b"@_lifetime(borrow a) @specialized(where T == Int) func f<T>(a: T) {}",
        pattern=rb"(@_?(?:lifetime|specialized?|storageRestrictions)%s)" % PARENTHESES,
        replacement=blanked,
    ),
    Repair(
        "a `sending` result",
        example=b"func f(run: () async -> sending Box\n) {}",
        pattern=rb"-> (sending) ",
        replacement=blanked,
    ),
    Repair(
        "an initialiser's constraints over several lines",
        example=b"extension A {\n  init<R>(a: R) where R: B,\n    C == D {\n  }\n}",
        pattern=rb"(\binit\??(?:<[^()]{0,300}>)?%s[\sa-z]{0,50}\bwhere\s++)" % PARENTHESES
        + rb"((?:[A-Z][^{}\n/]{0,300},\n[ \t]*+)++)",
        replacement=_on_one_line,
    ),
    Repair(
        "a type alias with constraints",
        example=b"typealias A<R> = B<R>\nwhere R.State: C",
        pattern=rb"\btypealias \w++<[^\n{}]{1,300}?\s(where [^\n{};]*+)",
        replacement=blanked,
    ),
    Repair(
        "a name that starts with `_$`",
        example=b"struct A { var _$id: B }",
        pattern=rb"(?<![\w`])_\$\w++",
        replacement=rb"`\g<0>`",
    ),
    Repair(
        "a module selector",
        example=b"let a = Kitchen::bake()",
        pattern=rb"(?:(\.)|\b)(\w++)::(?=[A-Za-z_])",
        replacement=lambda found: found[1] or found[2] + b".",
    ),
)
