"""What formatters do leaves a fingerprint alone, and what looks much like it does not."""

import pytest

from graphify.extract.fingerprints import fingerprints
from graphify.languages.registry import by_extension


def digest(extension, code):
    language = by_extension()[extension][0]
    variant = language.extension_variants.get(extension, "")
    return fingerprints(f"{code}\n".encode(), language, variant, [])[""].digest


@pytest.mark.parametrize(
    ("extension", "code", "formatted", "changed"),
    [
        (".py", "from a import b, c", "from a import (\n b,\n c,\n)", "from a import b"),
        (".py", "x = a, b", "x = (\n a,\n b,\n)", "x = [a, b]"),
        (".py", "x = a,", "x = (a,)", "x = (a)"),
        (".py", "f((a, b))", "f(\n (a, b),\n)", "f(a, b)"),
        (".py", "f((), a)", "f(\n (),\n a,\n)", "f(a)"),
        (".py", "for a in b: c", "for (\n a\n) in b: c", "for (a,) in b: c"),
        (".py", "with a, b: c", "with (\n a,\n b,\n): c", "with b, a: c"),
        (".py", "x = ([a] + [b]) * [c]", "x = (([a] + [b]) * [c])", "x = [a] + [b] * [c]"),
        (".py", r"x = 'it\'s'", 'x = "it\'s"', r'x = "it\\\'s"'),
        (".js", r"x = 'it\'s'", 'x = "it\'s";', "x = 'its'"),
        (".js", "f(a => 0xFF)", "f((a) => 0xff);", "f((a, b) => 0xff)"),
        (".js", "x = /a/ig", "x = /a/gi", "x = /a/g"),
        (".ts", "let x: A | B", "let x:\n | A\n | B;", "let x: A & B"),
        (".rs", "fn f() { g(|a| a + 1) }", "fn f() { g(|a| { a + 1 }) }", "fn f() { g(|a| a) }"),
    ],
)
def test_formatting_is_no_change(extension, code, formatted, changed):
    assert digest(extension, code) == digest(extension, formatted) != digest(extension, changed)
