"""Tests are entry points, and Rails's fixtures are records."""

from graphify.frameworks.ruby.rails.naming import class_named, singulars
from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, members_of
from graphify.resolve.frameworks.names import is_a
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known
from graphify.resolve.types.values import Value

RULES = Rules()


@RULES.subtype("Minitest.Test")
def _methods(site: Site, cls: Definition) -> None:
    methods = [each for each in members_of(cls.scope) if each.kind == "method"]
    site.entry_point("test", [each for each in methods if each.name.startswith("test_")])


@RULES.call("Minitest.Test.test")
def _block(site: Site, call: Call) -> None:
    site.entry_point("test", [site.source])


@RULES.member("ActiveSupport.TestCase")
def _fixture(lookup: Lookup) -> Value | None:
    """`boats(:ark)`."""
    cx, name = lookup.cx, lookup.name
    if known(lookup.found) is not None or lookup.want != ex.AS_CALLEE or not name.isidentifier():
        return None
    for singular in singulars(name) if type(lookup.owner) is v.Instance else []:
        cls = class_named(cx, lookup.file, singular) if singular != name else None
        if cls is not None and is_a(cx, v.Instance(cls), "ActiveRecord.Base"):
            return v.Generated((), v.Instance(cls))
    return None
