"""Mistakes in adding a language that a build would pass over in silence."""

import sys
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from support import REPOSITORY

from graphify.extract.dialects import dialect_for
from graphify.extract.dialects.base import Dialect
from graphify.languages.registry import languages
from graphify.model.facts import decode_facts
from graphify.pipeline.preludes import read_prelude
from graphify.syntax.schema.checking import InvalidQuery
from graphify.system.errors import GraphifyError

PACKAGE = REPOSITORY / "graphify"


def test_every_folder_has_the_file_by_which_it_is_found():
    folders = {path.parent for path in (PACKAGE / "languages").glob("*/*.py")}
    assert [each.name for each in folders if not (each / "__init__.py").exists()] == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": "go"}, "another language is already named go"),
        ({"extensions": ("zig",)}, "extensions must be"),
        ({"extensions": (".ZIG",)}, "extensions must be"),
        ({"extensions": ".zig"}, "extensions must be"),
    ],
)
def test_a_language_that_would_leave_files_unread_is_refused(monkeypatch, changes, cause):
    package = SimpleNamespace(LANGUAGES=[replace(languages()["zig"], **changes)])
    monkeypatch.setitem(sys.modules, "graphify.languages.zig", package)
    with pytest.raises(GraphifyError, match=f"languages/zig/__init__.py: {cause}"):
        languages.__wrapped__()


def test_a_missing_prelude_is_not_blamed_on_a_source_file():
    with pytest.raises(InvalidQuery, match=r"queries/zig/prelud\.zig: cannot be read"):
        read_prelude(replace(languages()["zig"], prelude="zig/prelud.zig"))


def test_preludes_parse():
    preludes = {name: read_prelude(each) for name, each in languages().items() if each.prelude}
    damaged = [name for name, facts in preludes.items() if decode_facts(facts).has_errors]
    # A known gap: PHP's grammar rejects `interface iterable {}`, so that type is not declared.
    assert damaged == ["blade", "php"], "`graphify debug source` on a prelude lists its errors"


def hooks(dialect):
    return {name for name in vars(dialect) if not name.startswith("_")}


def test_an_extraction_dialect_overrides_only_hooks_and_every_hook_is_overridden():
    """A misspelt hook would never be called."""
    found = {type(dialect_for(language)) for language in languages().values()}
    classes = {each for dialect in found for each in dialect.__mro__[:-2]}
    assert {name for each in classes for name in hooks(each)} == hooks(Dialect)


def test_an_extraction_dialect_has_the_name_of_a_language_or_family():
    modules = {path.stem for path in (PACKAGE / "extract" / "dialects").glob("[a-z]*.py")}
    names = {name for each in languages().values() for name in (each.name, each.family)}
    # `javascript_shapes` is a part of JavaScript's.
    assert {each.partition("_")[0] for each in modules} - names == {"base"}


@pytest.mark.parametrize("name", languages())
def test_the_page_of_languages_is_current(name):
    language = languages()[name]
    assert language.supports and language.limits
    extensions = " ".join(f"`{each}`" for each in language.extensions)
    row = " | ".join([name, language.family, extensions, language.supports, language.limits])
    page = (REPOSITORY / "docs" / "languages.md").read_text("utf-8").replace("\\|", "|")
    is_current = f"| {row} |" in page
    assert is_current, "run `python benchmarks/languages.py`"


def test_the_readme_counts_the_languages():
    assert f" {len(languages())} languages" in (REPOSITORY / "README.md").read_text("utf-8")
