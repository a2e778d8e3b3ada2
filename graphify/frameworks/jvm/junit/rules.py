"""A parameterised test names the method that gives its arguments."""

from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in

RULES = Rules()


@RULES.decorator("org.junit.jupiter.params.provider.MethodSource")
def _source(site: Site, annotation: Call, test: Definition) -> None:
    """With no name, it is a namesake of the test."""
    cx, given = site.cx, annotation.argument(0, "value")
    cls = v.ClassObject(owner_of(cx, test.parent))
    for name in [text for text, _ in given.strings()] if given else [test.name]:
        found = functions_in(cx.own_member(cls, name, AS_CALLEE, site.file))
        site.link([each.definition for each in found if not each.definition.parameters])
