"""What unittest's loader finds by name."""

from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import members_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.hierarchy.ancestors import mro

RULES = Rules()

_OF_CASE = "setUp", "tearDown", "setUpClass", "tearDownClass"
_OF_MODULE = "setUpModule", "tearDownModule", "load_tests"


@RULES.subtype("unittest.TestCase")
def _case(site: Site, case: Definition) -> None:
    """A mixin is no case itself, so its methods are marked from here."""
    above = [each.cls for each in mro(site.cx, case) if each.cls and each.cls.origin is PROJECT]
    members = [each for cls in above for each in members_of(cls.scope)]
    methods = [each for each in members if each.scope.kind == facts.FUNCTION]
    tests = [each for each in methods if each.name.startswith("test") or each.name == "runTest"]
    site.entry_point("test", tests)
    named = [each for name in _OF_MODULE for each in site.file.definitions_named(name)]
    around = [each for each in named if each.parent is site.file.top]
    site.entry_point("lifecycle method", around + [m for m in methods if m.name in _OF_CASE])
