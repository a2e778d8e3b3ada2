"""What the environment holds, and what a modifier gives."""

from graphify.languages.swift.policy import UNDECLARED_METHOD
from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.resolve.frameworks.code import decorator
from graphify.resolve.frameworks.names import declared_name
from graphify.resolve.frameworks.rules import ANY, Lookup, Rules
from graphify.resolve.infer.context import AS_VARIABLE
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known, without_class
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

# Any undeclared method of a view is a modifier. These are, even with no receiver written, or with
# a namesake in the project.
_MODIFIERS = frozenset(
    "alert animation background bold border clipShape cornerRadius disabled fill font"
    " foregroundColor foregroundStyle frame hidden id modifier offset onAppear onTapGesture opacity"
    " overlay padding resizable scaleEffect shadow sheet stroke tag task tint toolbar".split()
)
_COLOURS = frozenset(
    "accentColor black blue brown clear cyan gray green indigo mint orange pink primary purple red"
    " secondary teal white yellow".split()
)


@RULES.member("View")
def _modifier(lookup: Lookup) -> Value | None:
    """A `Text` stays one, since `Text("a").bold()` may go on with an extension of `Text`."""
    owner, is_modifier = lookup.owner, lookup.name in _MODIFIERS or lookup.name == UNDECLARED_METHOD
    if lookup.want != AS_CALLEE or not is_modifier or known(lookup.found) is not None:
        return None
    if not isinstance(owner, v.Instance):
        return None
    above = [each.cls for each in mro(lookup.cx, owner.type) if each.cls is not None]
    views = [each for each in above if declared_name(each) == "View"]
    return v.Generated((), owner if owner.type.file.framework else v.Instance(views[0]))


@RULES.member("Color")
def _named_colour(lookup: Lookup) -> Value | None:
    """`Color.red`"""
    is_static = isinstance(lookup.owner, v.ClassObject) and lookup.want == AS_VALUE
    return without_class(lookup.owner) if is_static and lookup.name in _COLOURS else None


@RULES.member(ANY)
def _from_environment(lookup: Lookup) -> Value | None:
    """`@Environment(Store.self) var store`, or `@Environment(\\.theme) var theme`."""
    if lookup.found is not UNKNOWN or lookup.want not in (AS_VALUE, AS_CALLEE):
        return None
    cx = lookup.cx
    for field in variables_in(
        cx, cx.own_member(lookup.owner, lookup.name, AS_VARIABLE, lookup.file)
    ):
        if (wrapper := decorator(cx, field, "Environment", "FocusedValue")) is not None:
            return without_class(wrapper.argument(0).value())
    return None
