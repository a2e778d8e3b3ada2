"""Recent C, C++ and Objective-C that the grammars reject.

These see the text after `c_text` has blanked its directives and macros. Many files have errors of
other kinds, so each pattern starts with a literal where it can, and matches little else.
"""

import re

from graphify.syntax.edits import Repair, Replacement
from graphify.syntax.rewriting import blank

_PARENTHESES = rb"\((?:[^(){};]|\((?:[^(){};]|\([^(){};]*+\))*+\))*+\)"
_ATTRIBUTE = rb"[\w:]++ *+(?:%b)?" % _PARENTHESES
_ATTRIBUTES = rb"\[\[%b(?:, *+%b)*+\]\]" % (_ATTRIBUTE, _ATTRIBUTE)


def _becomes(text: bytes) -> Replacement:
    """A match gives way to this text, and keeps its lines."""
    return lambda found: text + b"\n" * found[0].count(b"\n")


def _blanked(found: re.Match[bytes]) -> bytes:
    return blank(found[0])


def _without_tail(found: re.Match[bytes]) -> bytes:
    """The first group stays, and the rest is blanked."""
    return found[1] + blank(found[0][len(found[1]) :])


_SHARED = (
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
        pattern=rb"_BitInt *%b" % _PARENTHESES,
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

_NOT_CPP = (
    Repair(
        "an enumeration's type of several words",
        example=b"enum colour : unsigned char { RED };",
        pattern=rb"(enum\b *+\w*+ *+):(?: *+\w++){2,4}(?=\s*+[{;])",
        replacement=_without_tail,
    ),
)

_NOT_OBJC = (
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
        replacement=_without_tail,
    ),
)

C_REPAIRS = (
    *_SHARED,
    *_NOT_OBJC,
    *_NOT_CPP,
    Repair(
        "an attribute in a rare place",
        example=b"enum [[nodiscard]] status { OK [[deprecated]] };",
        pattern=_ATTRIBUTES,
        replacement=_blanked,
    ),
    Repair(
        "`typeof`",
        example=b"void f(int *a) { typeof(*a + 1) b = 1; }",
        pattern=rb"(?:typeof(?:_unqual)?|__typeof(?:__)?)(?<!\wtypeof) *%b" % _PARENTHESES,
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
        replacement=_without_tail,
    ),
    Repair(
        "a storage class in a compound literal",
        example=b"void f() { g(&(static struct point){1}); }",
        pattern=rb"\((?:(?:static|constexpr|register|thread_local) +)++(?=[\w *\[\]]++\) *\{)",
        replacement=b"(",
    ),
)

OBJC_REPAIRS = (
    *_SHARED,
    *_NOT_CPP,
    Repair(
        "a macro that passes for a keyword, with no semicolon",
        example=b"void f() {\n  @weakify(self)\n  g();\n}",
        pattern=rb"@(?:weak|strong|unsafe)ify\([\w, ]*+\)(?! *;)",
        replacement=b"",
    ),
)

CPP_REPAIRS = (
    *_SHARED,
    *_NOT_OBJC,
    Repair(
        "an attribute in a rare place",
        example=b"void f() { auto [a [[maybe_unused]], b] = g(); }",
        pattern=_ATTRIBUTES,
        replacement=_blanked,
    ),
    Repair(
        "pack indexing",
        example=b"template <class... T> T...[0] f(T... a) { return g(a...[sizeof...(T) - 1]); }",
        pattern=rb"\.\.\.\[(?:[^\[\];]|\[[^\[\];]*+\])++\]",
        replacement=_blanked,
    ),
    Repair(
        "`if consteval`",
        example=b"void f() { if !consteval { g(); } }",
        pattern=rb"if *+(?:! *+|not ++)?consteval\b",
        replacement=b"if (1)",
    ),
    Repair(
        "a pack in a structured binding",
        example=b"void f() { auto [a, ...rest] = g(); }",
        pattern=rb"\.\.\.(?= *+\w++(?:, *+\w++)*+\] *+[=:{(])",
        replacement=b"",
    ),
    Repair(
        "several friends, or a pack of them",
        example=b"template <class... T> class A { friend B, T...; };",
        pattern=rb"(friend [\w: ]++)(?:\.\.\.|,)[\w:., ]*+(?=;)",
        replacement=_without_tail,
    ),
    Repair(
        "a computed message in `static_assert`",
        example=b"static_assert(sizeof(int) == 4, message());",
        pattern=rb"(static_assert *\([^;\"]{1,400}?),(?=\s*+[\w:]++(?:%b)?\);)" % _PARENTHESES,
        replacement=rb"\1 &&",
    ),
    Repair(
        "a delimited escape",
        example=rb'auto a = "\u{41}\x{42}";',
        pattern=rb"\\[uxo]\{\w++\}",
        replacement=b"_",
    ),
    Repair(
        "a concept or a variable template as a parameter",
        example=b"template <template <class> concept C, template <class> auto V> struct A {};",
        pattern=rb"(template *<[\w., ]*+> *)(?:concept|auto)(?= +\w+ *[,>])",
        replacement=rb"\1class",
    ),
    Repair(
        "a designator with braces",
        example=b"A a{.b{f()}};",
        pattern=rb"([{,]\s*+\.\w++)(?=\{)",
        replacement=rb"\1=",
    ),
    Repair(
        "a bit-field's initialiser",
        example=b"struct A { int a : 3 = 1; bool b : 1 {true}; };",
        pattern=rb":(?<!::) *+\d++ *+(?==[^=]|\{[^{};]*+\};)",
        replacement=b"",
    ),
    Repair(
        "`typeof`",
        example=b"void f(int *a) { typeof(*a + 1) b = 1; }",
        pattern=rb"\b(?:typeof(?:_unqual)?|__typeof(?:__)?)(?= *\()",
        replacement=b"decltype",
    ),
    # Last, so that it stands only if it helps: it also matches the call in `if (a) post(b);`.
    Repair(
        "a contract",
        example=b"int f(int a) pre(a > 0) post(r: g(r)) { return a; }",
        pattern=rb"(\)(?:\s*+(?:const\b|noexcept\b|override\b|final\b|&|-> *+[\w:<>*&]++))*+)"
        rb"(?:\s++(?:pre|post) ?%b){1,16}(?=\s*+[{;:=])" % _PARENTHESES,
        replacement=_without_tail,
    ),
)
