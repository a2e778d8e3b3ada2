"""What unittest's loader finds by name."""

from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import members_of, own_ancestors
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site

RULES = Rules()

_OF_CASE = "setUp", "tearDown", "setUpClass", "tearDownClass"
_OF_MODULE = "setUpModule", "tearDownModule", "load_tests"


@RULES.subtype("unittest.TestCase")
def _case(site: Site, case: Definition) -> None:
    """A mixin is no case itself, so its methods are marked from here."""
    above = own_ancestors(site.cx, case)
    members = [each for cls in above for each in members_of(cls.scope)]
    methods = [each for each in members if each.scope.kind == facts.FUNCTION]
    tests = [each for each in methods if each.name.startswith("test") or each.name == "runTest"]
    site.entry_point("test", tests)
    named = [each for name in _OF_MODULE for each in site.file.definitions_named(name)]
    around = [each for each in named if each.parent is site.file.top]
    site.entry_point("lifecycle method", around + [m for m in methods if m.name in _OF_CASE])
