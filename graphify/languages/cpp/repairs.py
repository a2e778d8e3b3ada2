"""Repair C++ that its grammar cannot parse."""

from graphify.languages.c.repairs import ARGUMENTS, ATTRIBUTES, C_AND_CPP, SHARED, without_tail
from graphify.syntax.patterns import all_blanked
from graphify.syntax.repairs import Repair

REPAIRS = (
    *SHARED,
    *C_AND_CPP,
    Repair(
        "an attribute in a rare place",
        example=b"void f() { auto [a [[maybe_unused]], b] = g(); }",
        pattern=ATTRIBUTES,
        replacement=all_blanked,
    ),
    Repair(
        "pack indexing",
        example=b"template <class... T> T...[0] f(T... a) { return g(a...[sizeof...(T) - 1]); }",
        pattern=rb"\.\.\.\[(?:[^\[\];]|\[[^\[\];]*+\])++\]",
        replacement=all_blanked,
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
        replacement=without_tail,
    ),
    Repair(
        "a computed message in `static_assert`",
        example=b"static_assert(sizeof(int) == 4, message());",
        pattern=rb"(static_assert *\([^;\"]{1,400}?),(?=\s*+[\w:]++(?:%b)?\);)" % ARGUMENTS,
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
        rb"(?:\s++(?:pre|post) ?%b){1,16}(?=\s*+[{;:=])" % ARGUMENTS,
        replacement=without_tail,
    ),
)
