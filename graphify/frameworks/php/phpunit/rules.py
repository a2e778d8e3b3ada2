"""A test case's public methods that are named `test…`, and their data providers."""

from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, members_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.types.operations import functions_in

RULES = Rules()


@RULES.subtype("PHPUnit.Framework.TestCase")
def _tests(site: Site, case: Definition) -> None:
    public = [
        x for x in members_of(case.scope) if x.kind == "method" and not x.flags & facts.PRIVATE
    ]
    site.entry_point("test", [each for each in public if each.name.startswith("test")])


@RULES.decorator("PHPUnit.Framework.Attributes.DataProvider")
def _provider(site: Site, attribute: Call, test: Definition) -> None:
    case, name = site.cx.this(test.parent, static=True), attribute.argument(0).text().lower()
    found = functions_in(site.cx.own_member(case, name, AS_CALLEE, site.file))
    site.link([each.definition for each in found])
    site.entry_point("fixture", [each.definition for each in found])
