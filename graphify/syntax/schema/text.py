"""Captures for strings in signatures, and for code that the grammar does not parse."""

from graphify.syntax.schema.entries import REGEX, Capture, Property, Section

_LEXER = (
    Property(
        "strings",
        "Forms of string besides `\"…\"`, `'…'` and triple quotes.",
        "javascript: `not(called)`",
        value=REGEX,
    ),
    Property("no_single_quotes", "`'` never opens a string.", "verilog: `define ONE 1'b1"),
    Property(
        "ignored", "What holds no calls, besides comments.", "c: #pragma pack(1)", value=REGEX
    ),
    Property(
        "code",
        "The only code is in the last group of each match, as in a template.",
        "svelte: <p>not(called) {heat()}</p>",
        value=REGEX,
    ),
    Property(
        "bare_calls",
        "The last group of each match is a name that is called without parentheses.",
        "kotlin: ovens.any { it.hot }",
        value=REGEX,
    ),
)

TEXT = Section(
    "Strings and unparsed text",
    "These go in a folder's `text.scm`, which is loaded with any other query of that folder. In "
    "unparsed code, and in text that an edit removed, each `name(` that is no declaration becomes "
    "an unresolved call. A small lexer skips the strings and comments there.",
    (
        Capture(
            "text.string",
            'A string literal. A signature shows it as `"…"`, unless it is empty or the name.',
            'python: def f(key=«"secret"»): pass',
        ),
        Capture(
            "text.type",
            "Strings inside it are types, which a signature shows.",
            'python: def f(oven: «"Oven"»): pass',
        ),
        Capture(
            "text.value",
            "Strings inside it are values again.",
            'python: def f(n: Annotated[int, «"secret"»]): pass',
        ),
        Capture("text.verbatim", "Is shown as written.", 'typescript: function f(m: «"r"») {}'),
        Capture(
            "unparsed",
            "Code that the grammar leaves as raw tokens.",
            "rust: macro_rules! m { () => «{ heat() }» }",
        ),
        Capture("lexer", "The root node, to carry the lexer's settings.", "c: int size;", _LEXER),
    ),
)
