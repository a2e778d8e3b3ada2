"""Repair C that its grammar cannot parse. C++ and Objective-C share some of these.

These see the text after `PREPARE` has blanked its directives and macros. Many files have errors of
other kinds, so each pattern starts with a literal where it can, and matches little else.
"""

import re

from graphify.syntax.edits import Replacement
from graphify.syntax.patterns import all_blanked, blank
from graphify.syntax.repairs import Repair

ARGUMENTS = rb"\((?:[^(){};]|\((?:[^(){};]|\([^(){};]*+\))*+\))*+\)"
_ATTRIBUTE = rb"[\w:]++ *+(?:%b)?" % ARGUMENTS
ATTRIBUTES = rb"\[\[%b(?:, *+%b)*+\]\]" % (_ATTRIBUTE, _ATTRIBUTE)


def _becomes(text: bytes) -> Replacement:
    """A replacement: this text, and as many line breaks as the match had."""
    return lambda found: text + b"\n" * found[0].count(b"\n")


def without_tail(found: re.Match[bytes]) -> bytes:
    """A replacement: the first group, and spaces in place of the rest."""
    return found[1] + blank(found[0][len(found[1]) :])


SHARED = (
    Repair(
        "`#embed` as a whole value or between two commas",
        example=b'int a =\n#embed "byte.bin"\n;',
        pattern=rb"\n {8}(?<=[=,{(]\n {8})(?= *+\n\s*+[,;])",
        replacement=b"\n       0",
    ),
    Repair(
        "a label at the end of a block",
        example=b"void f() { goto done; done: }",
        pattern=rb":(?<=\w:)(?<!public:)(?<!private:)(?<!protected:)(?=\s*+\})",
        replacement=b":;",
    ),
    Repair(
        "a bit-precise integer type",
        example=b"void f() { unsigned _BitInt(N + 1) a = 1; }",
        pattern=rb"_BitInt *%b" % ARGUMENTS,
        replacement=_becomes(b"int"),
    ),
    Repair(
        "a bit-precise result, of which the width alone is left",
        example=b"_BitInt(7) f(void) { return 1; }",
        pattern=rb"(?m)^ {8}\d++(?= [ *]++\w++\()",
        replacement=b"int",
    ),
    Repair(
        "a computed `goto`",
        example=b"void f(void **a) { goto *a[0]; }",
        pattern=rb"goto(?= *\*)",
        replacement=b"",
    ),
)

C_AND_OBJC = (
    Repair(
        "an enumeration's type of several words",
        example=b"enum colour : unsigned char { RED };",
        pattern=rb"(enum\b *+\w*+ *+):(?: *+\w++){2,4}(?=\s*+[{;])",
        replacement=without_tail,
    ),
)

C_AND_CPP = (
    Repair(
        "a name for a macro's variable arguments",
        example=b"#define LOG(format, rest...) 0",
        pattern=rb"(define \w++\((?:\w++, *+)*+)\w++(?=\.\.\.\))",
        replacement=rb"\1",
    ),
    Repair(
        "a range of cases",
        example=b"void f(int a) { switch (a) { case 1 ... 3: break; } }",
        pattern=rb"(case [^\s:]++) \.\.\. [^\s:]++",
        replacement=without_tail,
    ),
)

REPAIRS = (
    *SHARED,
    *C_AND_CPP,
    *C_AND_OBJC,
    Repair(
        "an attribute in a rare place",
        example=b"enum [[nodiscard]] status { OK [[deprecated]] };",
        pattern=ATTRIBUTES,
        replacement=all_blanked,
    ),
    Repair(
        "`typeof`",
        example=b"void f(int *a) { typeof(*a + 1) b = 1; }",
        pattern=rb"(?:typeof(?:_unqual)?|__typeof(?:__)?)(?<!\wtypeof) *%b" % ARGUMENTS,
        replacement=_becomes(b"int"),
    ),
    Repair(
        "an inferred type",
        example=b"void f() { auto a = g(); }",
        pattern=rb"auto(?<!\wauto)(?= +\w+ *=)",
        replacement=b"int",
    ),
    Repair(
        "an enumeration with a type and no name",
        example=b"enum : long { BIG };",
        pattern=rb"(enum *+): *+\w++(?=\s*+\{)",
        replacement=without_tail,
    ),
    Repair(
        "a storage class in a compound literal",
        example=b"void f() { g(&(static struct point){1}); }",
        pattern=rb"\((?:(?:static|constexpr|register|thread_local) +)++(?=[\w *\[\]]++\) *\{)",
        replacement=b"(",
    ),
)
