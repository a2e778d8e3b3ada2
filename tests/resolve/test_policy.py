"""What one language needs is in its dialect, and the policy stays plain."""

import re
from pathlib import Path

import pytest

from graphify.languages.registry import languages
from graphify.model.policy import Policy
from graphify.resolve.dialects import dialect_of
from graphify.resolve.dialects.jvm import Jvm
from graphify.resolve.infer.dialect import Dialect

PACKAGE = Path(__file__).parents[2] / "graphify"
DEFAULT = Policy()
FIELDS = [
    (group, field)
    for group in DEFAULT.__struct_fields__
    for field in getattr(DEFAULT, group).__struct_fields__
]


def users(group, field):
    """Languages that share one policy, as Verilog and SystemVerilog do, count as one."""
    default = getattr(getattr(DEFAULT, group), field)
    policies = {id(each.policy): each.policy for each in languages().values()}
    return sum(getattr(getattr(each, group), field) != default for each in policies.values())


@pytest.fixture(scope="module")
def shared_code():
    paths = [path for path in PACKAGE.rglob("*.py") if "languages" not in path.parts[-3:]]
    return "\n".join(path.read_text("utf-8") for path in paths)


def reads(code, field):
    return len(re.findall(rf"\.{field}\b(?!\()", code))


def test_every_field_is_set_and_read(shared_code):
    assert [f for group, f in FIELDS if not users(group, f) or not reads(shared_code, f)] == []


def test_a_field_of_one_language_is_rare_and_is_read_in_one_place(shared_code):
    single = [field for group, field in FIELDS if users(group, field) == 1]
    assert len(single) <= 15
    assert [field for field in single if reads(shared_code, field) != 1] == []


def hooks(dialect):
    return {name for name in vars(dialect) if not name.startswith("_")}


def test_a_dialect_overrides_only_hooks_and_every_hook_is_overridden():
    """A misspelt hook would never be called."""
    classes = {each for found in map(dialect_of, languages()) for each in type(found).__mro__[:-2]}
    overridden = {name for each in classes for name in hooks(each)}
    assert overridden - (hooks(Jvm) - hooks(Dialect)) == hooks(Dialect)


def test_a_dialect_module_has_the_name_of_a_language_or_family():
    folder = PACKAGE / "resolve" / "dialects"
    defining = {p.stem for p in folder.glob("[a-z]*.py") if "\nDIALECT" in p.read_text("utf-8")}
    assert defining <= {name for each in languages().values() for name in (each.name, each.family)}
