"""Signatures and documentation show what was written, but for the values of strings."""

import pytest

from graphify.extract.file import extract
from graphify.languages.registry import languages
from graphify.model.graph import DATA_KINDS


def defined(language, source):
    return [
        each
        for each in extract(source.encode() + b"\n", languages()[language]).definitions
        if each.kind not in DATA_KINDS
        if each.signature
    ]


def signature(language, source):
    return defined(language, source)[-1].signature


# For each language: a definition, its signature, and every form of string that may stand for `§`.
QUOTED = ['"pw"', r'"a\"pw"', '"{pw"']
TRIPLE = '"""\npw "pw"\n"""'
SCRIPT = [*QUOTED, "'pw'", "`pw`", '`pw${f(`pw`, "pw")}pw`']
STRINGS = {
    "astro": ("---\nfunction f(a = §, b = 1) {}\n---", SCRIPT),
    "blade": ("<?php function f($a = §, $b = 1) {} ?>", [*QUOTED, "'pw\npw'"]),
    "c": ("__attribute__((section(§))) void f(int b) {}", [*QUOTED, 'L"pw"', "'pw'"]),
    "cpp": ("void f(S a = §, int b = 1) {}", [*QUOTED, 'u8"pw"', 'R"x(pw)"\npw)x"', '"pw" "pw"']),
    "csharp": (
        "class A { [B(§)] void f(int b) {} }",
        [*QUOTED, TRIPLE, r'@"pw\"', '$"pw{g("pw")}pw"', '"pw"u8', '$$"""pw{{a}}"""'],
    ),
    "dart": ("void f({a = §, b = 1}) {}", [*QUOTED, TRIPLE, r"r'pw\'", "'pw${g('pw')}pw'"]),
    "elixir": (
        r"def f(a \\ §, b \\ 1) do" + "\nend",
        [*QUOTED, TRIPLE, "'pw'", "~c(pw)", "~s|pw do|", "~w[pw pw]a", '"pw#{g("pw")}pw"'],
    ),
    "erb": ("<% def f(a = §, b = 1); end %>", QUOTED),
    "go": ("package p\ntype T [len(§)]byte", [*QUOTED, "`pw\npw`"]),
    "java": ("interface A { @B(§) void f(int b); }", [*QUOTED, TRIPLE]),
    "javascript": ("function f(a = §, b = 1) {}", SCRIPT),
    "jinja": ("{% macro f(a=§, b=1) %}{% endmacro %}", [*QUOTED, "'pw'"]),
    "julia": ("function f(a = §, b = 1)\n  a\nend", [*QUOTED, TRIPLE, 'raw"pw"', "`pw`"]),
    "kotlin": ("class A(b: Int) : B(§, b)", [*QUOTED, TRIPLE, '"pw${g("pw")}pw"']),
    "lua": ("g(§).f = function(b) end", [*QUOTED, "'pw'", "[==[pw]]\npw]==]"]),
    "objc": ("__attribute__((deprecated(§))) void f(int b) {}", QUOTED),
    "php": (
        "<?php function f($a = §, $b = 1) {}",
        [*QUOTED, "'pw\npw'", "<<<X\npw\nX", "<<<'X'\npw\nX"],
    ),
    "powershell": (
        "function f($a = §, $b = 1) {}",
        ['"pw"', "'pw''pw'", '"pw`"pw"', '@"\npw"\n"@', "@'\npw'\n'@", '"pw$(g "pw")pw"'],
    ),
    "python": (
        "def f(a: A = §, b=g(1)): pass",
        [*QUOTED, TRIPLE, "'pw'", 'rb"pw"', 'f"pw{g("pw")}pw"', 't"pw"', '"pw" "pw"'],
    ),
    "razor": ("@code { void F(string a = §, int b = 1) {} }", [*QUOTED, TRIPLE]),
    "ruby": (
        "def f(a = §, b = 1)\n  a\nend",
        [*QUOTED, "'pw'", "%q(pw)", "%(pw)", "%w[pw pw]", "`pw`", ':"pw"', '"pw#{g("pw")}pw"'],
    ),
    "rust": ("fn f(#[b(§)] a: u8) {}", [*QUOTED, 'r#"pw"pw"#', 'b"pw"', 'c"pw"', '"pw\npw"']),
    "scala": ("def f(a: A = §, b: B = 1) = a", [*QUOTED, TRIPLE, 's"pw${g("pw")}"', "<a>pw</a>"]),
    "svelte": ("<script>\nfunction f(a = §, b = 1) {}\n</script>", SCRIPT),
    "swift": ("func f(a: A = §, b: B = 1) {}", [*QUOTED, TRIPLE, '#"pw"pw"#', r'"pw\(g("pw"))"']),
    "systemverilog": ("class A #(string a = §, int b = '0); endclass", [*QUOTED, TRIPLE]),
    "typescript": ("class A extends B(§, 1) {}", SCRIPT),
    "verilog": ("module m #(parameter A = §, B = 8'd1) (); endmodule", QUOTED),
    "vue": ("<script>\nfunction f(a = §, b = 1) {}\n</script>", SCRIPT),
    "zig": ("fn f(a: B(§), b: u8) void {}", [*QUOTED, "\n\\\\pw\n\\\\pw\n"]),
}
WITHOUT_DEFINITIONS = {"angular", "gotemplate"}  # and so with no signatures


def test_every_language_has_its_strings():
    defining = languages().keys() - WITHOUT_DEFINITIONS
    assert STRINGS.keys() == defining, "each language needs a row in STRINGS"


@pytest.mark.parametrize("language", STRINGS)
def test_a_string_value_is_masked(language):
    source, forms = STRINGS[language]
    expected = signature(language, source.replace("§", "ZERO")).replace("ZERO", '"…"')
    assert '"…"' in expected
    for form in [*forms, f'"{"pw " * 2000}"']:
        assert signature(language, source.replace("§", form)).replace('L"', '"') == expected


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("python", 'def f(a: "A" = "pw") -> list["B"]: 1', 'def f(a: "A" = "…") -> list["B"]'),
        ("python", 'def f(a: Literal["r"] = ""): 1', 'def f(a: Literal["r"] = "")'),
        (
            "python",
            'def f(a: Annotated["A", "pw", B("pw")]): 1',
            'def f(a: Annotated["A", "…", B("…")])',
        ),
        ("python", 'def f(a: t.Annotated["A", "pw"]): 1', 'def f(a: t.Annotated["A", "…"])'),
        ("python", 'class A(B["C"], g("pw"), d="pw"): 1', 'class A(B["C"], g("…"), d="…")'),
        ("python", 'def f(a,  # not "pw"\n b): 1', 'def f(a, # not "…" b)'),
        (
            "typescript",
            "function f(a: 'r' | `w${B}` = 'pw') {}",
            "function f(a: 'r' | `w${B}` = \"…\")",
        ),
        ("typescript", "class A { 'b c'(@D('pw') e) {} }", "'b c'(@D(\"…\") e)"),
        ("javascript", "function f(a = <b c='pw'>pw</b>) {}", 'function f(a = <b c="…">"…"</b>)'),
        ("rust", "extern \"C\" fn f<'a, 'b>(a: &'a A) {}", "extern \"C\" fn f<'a, 'b>(a: &'a A)"),
        ("cpp", 'void f(char a = \'"\', S b = "pw") {}', 'void f(char a = \'"\', S b = "…")'),
        ("cpp", 'int operator""_kb(int a) {}', 'int operator""_kb(int a)'),
        ("cpp", 'TEST_CASE("adds up") {}', 'TEST_CASE("adds up")'),
        ("cpp", 'class DEPRECATED_AS("pw") A {};', 'class DEPRECATED_AS("…") A'),
        ("julia", 'f(::MIME"a/b", c = "pw") = 1', 'f(::MIME"a/b", c = "…")'),
        ("ruby", "def f(a = <<~X,\npw\nX\n  b = 1)\n  a\nend", 'def f(a = <<~X,"…" b = 1)'),
        ("scala", 'def f(a: "r" = "pw") = a', 'def f(a: "r" = "…")'),
        ("verilog", '`define M(a) g("pw", a)', '`define M(a) g("…", a)'),
        ("zig", 'fn @"a b"(c: @import("d").E) void {}', 'fn @"a b"(c: @import("d").E) void'),
    ],
)
def test_types_and_names_stay_readable(language, source, expected):
    assert signature(language, source) == expected


def test_a_string_in_a_type_stays_out_of_an_overloads_id():
    found = defined("java", 'class A { void f(List<@B("pw") C> a) {} void f() {} }')
    assert [each.id for each in found] == ["A", 'A.f(List<@B("…")C>)', "A.f()"]


def test_a_checksum_tells_when_a_masked_value_changes():
    first, requoted, other = (
        defined("python", f"def f(a={value}): pass")[0] for value in ('"x"', "'x'", '"y"')
    )
    assert first.signature == other.signature
    assert first.masked == requoted.masked != other.masked


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("powershell", "function f($a = ($b ?? 1)) {}", "function f($a = ($b ?? 1))"),
        ("powershell", "function global:f($a = $script:b) {}", "function global:f($a = $script:b)"),
        ("c", "MY_API int f(void) MY_PURE {}", "MY_API int f(void) MY_PURE"),
        ("c", "#ifdef A\nint f(int a)\n#else\nint f(void)\n#endif\n{}", "int f(int a)"),
        ("c", "UNUSED(static int f(void)) {}", "UNUSED(static int f(void))"),
        ("cpp", "class MY_API A : B {};", "class MY_API A : B"),
        ("cpp", "void f(A a = {}) {}", "void f(A a = {})"),
        ("objc", "typedef NS_ENUM(int, A) { B };", "typedef NS_ENUM(int, A)"),
        ("csharp", "class A { A(B b) : base(b?.C) {} }", "A(B b) : base(b?.C)"),
        ("kotlin", "fun f(dynamic: A) {}", "fun f(dynamic: A)"),
        ("swift", "func f(a: A = try! g()) {}", "func f(a: A = try! g())"),
        ("scala", "def f(a: A ⇒ B = _.c) = a", "def f(a: A ⇒ B = _.c)"),
        ("typescript", "interface A<in out T> {}", "interface A<in out T>"),
        ("typescript", 'type A = import("b").C<D>', 'type A = import("b").C<D>'),
        ("julia", "import ..A: f\nf(b) = 1", "f(b)"),
        ("svelte", '<p title="pw">{#snippet f(a)}{a}{/snippet}</p>', "#snippet f(a)"),
    ],
)
def test_a_signature_is_shown_as_written(language, source, expected):
    assert signature(language, source) == expected


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("powershell", "# Gives $script:a ?? 1.\nfunction f {}", "Gives $script:a ?? 1."),
        ("csharp", "/// Gives a?.B.\nclass A {}", "Gives a?.B."),
        ("c", '#define A(p) \\\n  *p = "pw"\nvoid f(void) {}', ""),
    ],
)
def test_documentation_is_shown_as_written(language, source, expected):
    assert defined(language, source)[-1].doc == expected
