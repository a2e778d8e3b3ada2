"""What holds for every framework, and for the facts and the join that they share."""

import pytest
from frameworks_page import PAGE, all_frameworks, page

from graphify.extract.file import extract
from graphify.frameworks.registry import declarations_file, declared_sections, declaring_language
from graphify.languages.registry import languages
from graphify.model import expressions as ex
from graphify.model.wiring import Consumed
from graphify.resolve import Provider, joined
from graphify.resolve.frameworks.join import MOST_PROVIDERS


def test_the_page_of_frameworks_is_current():
    assert PAGE.read_text("utf-8") == page(), "run `python tests/frameworks_page.py`"


@pytest.mark.parametrize("id", [id for id in all_frameworks() if declarations_file(id)])
def test_declarations_parse(id):
    sections = declared_sections(id)
    assert sections
    for names, text in sections:
        assert not extract(text.encode(), declaring_language(id)).has_errors, names


def texts(source):
    found = extract(source.encode() + b"\n", languages()["python"]).expressions
    return [each.text for each in found if isinstance(each, ex.Builtin) and each.text]


@pytest.mark.parametrize(
    "text",
    ["owner__name", "-created", "shop.OAuthToken", "mail/reset_v2.html", "lot:bid", "a, [b]"],
)
def test_a_string_that_reads_like_a_name_keeps_its_text(text):
    assert texts(f'f("{text}")') == [text]


@pytest.mark.parametrize(
    "source",
    [
        'f("this is a sentence")',
        'f(f"{page}.html")',
        'f("postgres://admin:letmein@db")',
        'f("9f86d081884c7d659a2f")',
        'f("aB3xK9mQ")',
        'PASSWORD = "letmein"',
        'SIGNING_KEY: str = "letmein"',
        'f(api_key="letmein")',
        'user.set_password("letmein")',
    ],
)
def test_prose_and_secrets_have_no_text(source):
    assert texts(source) == []


def test_the_default_of_a_secret_has_no_text():
    assert texts('getenv("DB_PASSWORD", "letmein")') == ["DB_PASSWORD"]
    assert texts('f({"token": "letmein"})') == ["token"]


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("python", '@a\n@b.c("x")\nclass K:\n  @d\n  def m(s): ...', 'K @a @b.c("…"); m @d'),
        ("typescript", "@A({ f() {} }) class K { @B x = 1; @C m(@D p) {} }",
         "K @A({ f() {} }); m @C; x @B"),
        ("java", "@A class K { @B(1) int x; @C void m(@D int p) {} }", "K @A; m @C; x @B(1)"),
        ("csharp", "[A] class K { [B(1)] int x; [C] void m([D] int p) {} }", "K A; m C; x B(1)"),
        ("php", "<?php #[A] class K { #[C(1)] function m() {} }", "K A; m C(1)"),
        ("kotlin", "@A class K {\n @C(1) fun m() {}\n}", "K @A; m @C(1)"),
        ("swift", "@A struct K {\n @C func m() {}\n}", "K @A; m @C"),
    ],
)  # fmt: skip
def test_each_definition_has_its_own_decorators(language, source, expected):
    found = extract(source.encode() + b"\n", languages()[language]).definitions
    shown = [[each.name, *(x.spelling for x in each.decorators)] for each in found]
    assert "; ".join(" ".join(each) for each in shown if each[1:]) == expected


def join(path, providers, *, takes_nearest=False):
    site = Consumed(1, path, "channel", "key", "calls", "INFERRED", takes_nearest)
    edges = joined(path, [site], lambda *_: [Provider(each, each) for each in providers])
    return {each.target: each.confidence for each in edges}


def test_only_a_test_reaches_what_a_test_provides():
    providers = ["a.py", "tests/test_a.py"]
    assert join("b.py", providers) == {"a.py": "INFERRED"}
    assert list(join("tests/test_b.py", providers)) == providers


def test_the_nearest_provider_hides_the_others_and_a_tie_is_only_possible():
    providers = ["one/a.html", "two/a.html"]
    assert join("one/b.py", providers, takes_nearest=True) == {"one/a.html": "INFERRED"}
    assert join("b.py", providers, takes_nearest=True) == dict.fromkeys(providers, "AMBIGUOUS")


def test_too_many_providers_are_cut_and_only_possible():
    found = join("b.py", [f"a{at}.py" for at in range(MOST_PROVIDERS + 1)])
    assert list(found.values()) == ["AMBIGUOUS"] * MOST_PROVIDERS
