"""Make C++ parse without running the preprocessor."""

import re

from graphify.languages.c.buffer import blanking, in_place
from graphify.languages.c.directives import directives
from graphify.languages.c.macros import macros
from graphify.languages.c.prepare import APPLE_ENUM, PRINTFLIKE, SHARED
from graphify.syntax.edits import Edited, Parse
from graphify.syntax.repairs import Pass, Rewrite, Steps


def _expand_own_namespaces(text: Edited, parse: Parse) -> Edited:
    """Expand a macro that opens or closes namespaces, if this file defines and undefines it."""
    if b"#undef" in text.source:
        brackets = rb"define +(\w+) +((?:(?:inline )?namespace[\w: ]*\{ *)+|[} ]+)\n"
        for name, body in dict(re.findall(brackets, text.source)).items():
            if re.search(rb"#\s*undef +%b\b" % name, text.source):
                text = text.sub(rb"(?m)^[ \t]*%b\b" % name, body)
    return text


def _alias_library_namespace(text: Edited, parse: Parse) -> Edited:
    """`FMT_BEGIN_NAMESPACE` opens nothing here, since other files cannot expand it either.

    The library's names then stand in the outermost namespace, `__`, and `fmt` is an alias of that.
    """
    opening = rb"(?m)^([A-Z0-9]+)_(?:\w+_)?(?:BEGIN_NAMESPACE|NAMESPACE_BEGIN)$"
    if b"NAMESPACE" in text.source and (macro := re.search(opening, text.source)):
        name = macro[1].lower()
        if not re.search(rb"\nnamespace %b\b" % name, text.source):
            return text.apply([(*macro.span(), b"namespace %b = __;" % name)])
    return text


_CLASS_MACRO = Rewrite(
    "a macro that is not in capitals before a class's name",
    example=b"class myLib_API Thing { void run(); };",
    rule=blanking(rb"class +(\w+) +(?!final\b|sealed\b)[A-Z]*[a-z]\w*\s*(?:\{|:(?!:))"),
    is_silent=True,
)
_REJECTED_SYNTAX = (
    Rewrite(
        "`typeid` of a built-in type",
        example=b"bool f() { return a == typeid(unsigned long); }",
        rule=blanking(rb"typeid *\(((?:void|(?:unsigned|signed|long|const) )[\w *]*)\)", b"0"),
    ),
    Rewrite(
        "an enumeration with a type and no name",
        example=b"enum : int { BIG };",
        rule=blanking(rb"enum (: *[\w: ]+)\{"),
    ),
    Rewrite(
        "empty braces as a default argument",
        example=b"void open(Options options = {});",
        rule=blanking(rb"= *(\{\})(?=\s*[,)])", b"0"),
    ),
    Rewrite(
        "a new array of pointers",
        example=b"void f() { all = new Box*[size]; }",
        rule=blanking(rb"new ([\w: ]+\*+) *\[", b"_"),
    ),
    Rewrite(
        "a new object of a type in parentheses",
        example=b"void f() { box = new (Box); }",
        rule=blanking(rb"new (\()[\w:]+(\));"),
    ),
    Rewrite(
        "an inline conversion operator outside its class",
        example=b"inline Box::operator bool() const { return true; }",
        rule=blanking(rb"((?:inline|constexpr)\s)[\s\w:]+::operator \w"),
        is_silent=True,
    ),
    Rewrite(
        "`typename` before a construction",
        example=b"void f() { return typename T::Box(size); }",
        rule=blanking(rb"(typename) +\w[\w<>]*::[\w:<>]+[({](?![*&])"),
    ),
    Rewrite(
        "a pointer to a member function",
        example=b"void f(void (geo::Box::*open)(int));",
        rule=blanking(rb"\(((?:\w+::)+)\*\s*\w*\s*\)\s*\("),
        is_silent=True,
    ),
    Rewrite(
        "a functional cast to `unsigned`, `long` or `short`",
        example=b"void f() { size = unsigned(count()); }",
        rule=blanking(rb"[(,=<>] *(unsigned|long|short)\((?![*&])", b"int"),
        is_silent=True,
    ),
    Rewrite(
        "a call through a pointer to a member",
        example=b"void f() { (box->*open)(1); }",
        rule=blanking(rb"(->\*)", b"+"),
    ),
    Rewrite(
        "an explicit instantiation of a class",
        example=b"int a;\nextern template class Box<int>;",
        rule=blanking(rb"\n((?:extern )?template (?:class|struct) [^;{]+;)"),
    ),
    Rewrite(
        "a defaulted member outside its class",
        example=b"Box& Box::assign(Box&&) noexcept = default;\nBox::~Box() = default;",
        rule=blanking(rb"::~?\w+\([^()]*\)[\s\w]*(= default;)", b"{}"),
        is_silent=True,
    ),
)
_QT = (
    Rewrite(
        "Qt's `signals`",
        example=b"class A {\nsignals:\n  void opened();\n};",
        rule=blanking(rb"\n[ \t]*(signals|Q_SIGNALS)\s*:(?!:)", b"public"),
    ),
    Rewrite(
        "Qt's `slots`",
        example=b"class A {\npublic slots:\n  void open();\n};",
        rule=blanking(rb"p(?:ublic|rivate|rotected) +(slots|Q_SLOTS)\b"),
    ),
    Rewrite(
        "Qt's `emit`",
        example=b"void A::open() { emit opened(size); }",
        rule=blanking(rb"(emit)(?<!\wemit) +[\w>.-]+\("),
        is_silent=True,
    ),
)

PREPARE: Steps = (
    Rewrite(
        "a file's own macros for its namespace",
        example=b"#define OPEN namespace geo {\n#define CLOSE }\nOPEN\nclass Box {};\nCLOSE\n"
        b"#undef OPEN\n#undef CLOSE",
        rule=_expand_own_namespaces,
    ),
    Rewrite(
        "a library's macro for its namespace",
        example=b"FMT_BEGIN_NAMESPACE\nclass Box {};\nFMT_END_NAMESPACE",
        rule=_alias_library_namespace,
        is_silent=True,
    ),
    Pass(
        in_place,
        (
            directives(undefined=b"__OBJC__"),
            _CLASS_MACRO,
            PRINTFLIKE,
            *SHARED,
            *_REJECTED_SYNTAX,
            *_QT,
            APPLE_ENUM,
            macros(is_cpp=True),
        ),
    ),
)
