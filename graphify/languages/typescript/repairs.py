"""Repair TypeScript that its grammar cannot parse."""

from graphify.languages.javascript import repairs as javascript
from graphify.syntax.patterns import blanked, outside, within
from graphify.syntax.repairs import Repair

_IMPORTED = rb"(?:typeof )?\bimport\([^()]*\)[\w$.]*+"

REPAIRS = javascript.REPAIRS + outside(
    javascript.NOT_CODE,
    Repair(
        "`export type *` inside a module",
        example=b'declare module "a" {\n  export type * as b from "b";\n}',
        pattern=rb"\bexport\s+(type)\s*\*",
        replacement=blanked,
    ),
    Repair(
        "an imported type as an operand",
        example=b'let a: import("a").A[] = load<typeof import("a")>();',
        pattern=rb"(?<=keyof )%s|%s(?= *\[|\s*>\(\))" % (_IMPORTED, _IMPORTED),
        replacement=rb"NonNullable<\g<0>>",
    ),
    Repair(
        "type arguments of a tagged template",
        example=b"const Box = styled.div<{ wide?: boolean }>`width: ${width()}`;",
        pattern=rb"(?<=[\w)])(<(?:=>|[^<>`$]|<(?:[^<>`$]|<[^<>`$]*+>)*+>)*+>)(?=`)",
        replacement=blanked,
    ),
    Repair(
        "a tuple's label named like a type",
        example=b"type Quote = [symbol: string, number?: number];",
        pattern=rb"\[[^\[\]{}()]*+\]",
        replacement=within(
            rb"([\[,]\s*(?:any|boolean|never|number|object|string|symbol|unknown))(?=\??:)", rb"\1_"
        ),
    ),
)
