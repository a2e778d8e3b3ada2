"""Make C parse without running the preprocessor. C++ and Objective-C share most of the steps.

The grammars reject a conditional that splits a statement, and misread a macro that stands for an
attribute: `class API Foo {}` becomes a function. Both are blanked, and every line keeps its number.
"""

from graphify.languages.c.buffer import blanking, in_place
from graphify.languages.c.directives import directives
from graphify.languages.c.macros import macros
from graphify.syntax.repairs import Pass, Rewrite, Steps

PRINTFLIKE = Rewrite(
    "a lower-case attribute that counts parameters",
    example=b"int a;\nvoid printflike(1, 2) say(char *format, ...);",
    rule=blanking(rb"\n\w[\w \t*]*[ \t*]([a-z]\w*\(\d+, *\d+\))[\s*]+\w+\("),
)
POINTER_ARGUMENT = Rewrite(
    "a pointer type as a macro's argument",
    example=b"void f() { box = MY_NEW(pool, Box *, size()); }",
    rule=blanking(rb", *((?:(?:const|struct|union|enum) )*)\w+ *(\**)(?=[,)])(?<=\*)"),
)
APPLE_ENUM = Rewrite(
    "Apple's `NS_ENUM` and `NS_OPTIONS`",
    example=b"typedef NS_ENUM(NSInteger, Size) { SizeSmall, SizeLarge };",
    rule=blanking(rb"(typedef\s+\w+_(?:ENUM|OPTIONS)\s*\([\w\s]+,)\s*\w+\s*(\))", b"enum"),
)
SHARED = (
    Rewrite(
        "a `struct` as a macro's argument",
        example=b"void f() { box = container_of(lid, struct box, lid); }",
        rule=blanking(rb", *(struct) \w+(?=[,)])"),
    ),
    Rewrite(
        "a format macro after a string",
        example=b'const char *format = "%" PRIu64;',
        rule=blanking(rb'"\s*(PRI[diouxX]\w+)'),
        extension=".cpp",
    ),
    Rewrite(
        "a `return` as a macro's argument",
        example=b"int f() { UNREACHABLE(return 0); }",
        rule=blanking(rb"\((return)\b"),
    ),
    Rewrite(
        "a function's name in parentheses, which no macro can replace",
        example=b"int a;\nBox (make)(int size);",
        rule=blanking(rb"\n\w[\w *]*[ *](\()\w+(\)) *\("),
        is_silent=True,
    ),
    Rewrite(
        "`_Atomic` around a type",
        example=b"struct box { _Atomic(struct lid *) lid; };",
        rule=blanking(rb"(_Atomic *\()[^()]+(\))"),
        is_silent=True,
    ),
)
_LOWER_CASE_MACRO = Rewrite(
    "a lower-case macro before a result type",
    example=b"int a;\nlocal int f(void) { return 0; }",
    rule=blanking(
        rb"\n(?:static |inline |extern )*(?!static|inline|extern|typedef|const|volatile|register"
        rb"|unsigned|signed|long|short|else|return|do\b)([a-z]\w*) +"
        rb"(?:(?:void|char|short|int|long|float|double|unsigned|struct|enum|union)\b"
        rb"|(?<!struct )(?<!union )(?<!enum )\w*[a-z]\w*[ *]+\w+ *\()"
    ),
)

PREPARE: Steps = (
    Pass(
        in_place,
        (
            directives(undefined=b"__cplusplus|__OBJC__"),
            _LOWER_CASE_MACRO,
            PRINTFLIKE,
            POINTER_ARGUMENT,
            *SHARED,
            APPLE_ENUM,
            macros(is_cpp=False),
        ),
    ),
)
