"""What Unreal's header tool adds to a class."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.rules import ANY, Lookup, Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.calls.overloads import bodies_of
from graphify.resolve.infer.calls.resolution import is_defined
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import written_bases
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known
from graphify.resolve.types.values import Value

RULES = Rules()

_BODY, _EXECUTE = "_Implementation", "Execute_"
_CHANNEL = "unreal interface"


@RULES.name()
def _class_alias(cx: Context, file: File, name: ex.Name) -> Value | None:
    if name.name not in ("Super", "ThisClass"):
        return None
    cls = type_of(cx.this(file.scope(name.scope), static=False))
    if cls is None:
        return None
    if name.name == "ThisClass":
        return v.ClassObject(v.Instance(cls))
    return next((v.ClassObject(base) for _, base in written_bases(cx, cls.scope)), None)


@RULES.member(ANY)
def _event(lookup: Lookup) -> Value | None:
    """`Fire()` is declared with no body, and runs `Fire_Implementation()`."""
    cx, name, file = lookup.cx, lookup.name, lookup.file
    declared = functions_in(lookup.found)
    if lookup.want != AS_CALLEE or not declared or not is_defined(cx, file, name + _BODY):
        return None
    if not all(each.definition.flags & facts.PROTOTYPE for each in declared):
        return None
    return known(cx.own_member(lookup.owner, name + _BODY, AS_CALLEE, file))


@RULES.member(ANY)
def _execute(lookup: Lookup) -> Value | None:
    """`IUsable::Execute_Use(actor)`"""
    if not lookup.name.startswith(_EXECUTE) or known(lookup.found) is not None:
        return None
    cx, event = lookup.cx, lookup.name.removeprefix(_EXECUTE)
    declared = functions_in(cx.own_member(lookup.owner, event, lookup.want, lookup.file))
    if not declared:
        return None
    bodies = tuple(bodies_of(cx, declared[0], declared))
    return v.Generated(bodies, cx.return_type(declared[0].definition), name=_EXECUTE)


@RULES.call(_EXECUTE)
def _run_implementations(site: Site, call: Call) -> None:
    if (interface := type_of(call.receiver())) is not None:
        site.consume(_CHANNEL, _key(interface, call.name().removeprefix(_EXECUTE)))


@RULES.file()
def _implementations(site: Site) -> None:
    """An interface need not declare the method that these override."""
    for _, method in site.subject.symbol_definitions():
        if method.name.endswith(_BODY) and (cls := type_of(owner_of(site.cx, method.parent))):
            event = method.name.removesuffix(_BODY)
            for above in [each.cls for each in mro(site.cx, cls) if each.cls is not None]:
                if above.scope.entries(event):
                    site.provide(_CHANNEL, _key(above, event), [method])


def _key(interface: Definition, event: str) -> str:
    return f"{interface.symbol_id}.{event}"
