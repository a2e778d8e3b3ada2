"""Which constructor makes an instance."""

from graphify.model import expressions as ex
from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import ABSTRACT, CONSTRUCTOR
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.calls.arguments import arity_fits
from graphify.resolve.infer.calls.overloads import bodies_of, choose
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import bindings_of, generic_instance
from graphify.resolve.infer.members.declared import declared_member
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import concrete, functions_in
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value


def construct(cx: Context, made: Value, file: File, call: ex.Call) -> Callee:
    """The target is a constructor that the type writes itself, or else the type."""
    if (special := cx.dialect(file).construct(cx, made, file, call)) is not None:
        return special
    instance = concrete(made)
    if not isinstance(instance, v.Instance):
        return Callee(EXTERNAL if isinstance(instance, v.ExternalInstance) else UNKNOWN, [], made)
    cls, policy = instance.type, file.policy.calls
    if cls.flags & ABSTRACT and cls.kind in ("module", "trait"):
        return Callee(UNKNOWN, [], made)  # PHP: `new static` in a trait makes what uses the trait
    own = constructors_of(cx, cls)
    if not own:
        inherited = None
        if policy.inherits_constructors and cls.scope.bases():
            inherited = cx.own_member(generic_instance(cx, cls), CONSTRUCTOR, AS_CALLEE, file)
        if isinstance(inherited, v.Overloads):
            return Callee(choose(cx, inherited.functions, call, file), [cls], made)
        return Callee(v.Function(cls), [cls], made)
    if policy.checks_arguments and not call.arguments and not arity_fits(cx, own, call):
        return Callee(v.Function(cls), [cls], made)  # C#: a struct always has `new Point()`
    chosen = choose(cx, own, call, file)
    targets = [] if chosen.definition is cls else bodies_of(cx, chosen, own)
    targets = [each for each in targets if each is not cls]
    return Callee(with_bindings_of(cx, chosen, instance), targets or [cls], made)


def with_bindings_of(cx: Context, constructor: v.Function, made: Value) -> v.Function:
    if not isinstance(made, v.Instance) or not made.arguments:
        return constructor
    return v.Function(constructor.definition, tuple(bindings_of(cx, made).items()))


def constructors_of(cx: Context, cls: Definition) -> tuple[v.Function, ...]:
    """Those that a type writes. If it has any, its primary one is the type as a function."""
    return cx.memo.get(("constructors", cls), (), _constructors, cx, cls)


def _constructors(cx: Context, cls: Definition) -> tuple[v.Function, ...]:
    written = declared_constructors(cx, generic_instance(cx, cls), cls.file)
    return (v.Function(cls), *written) if written and cls.parameters else written


def declared_constructors(cx: Context, owner: Value, file: File) -> tuple[v.Function, ...]:
    found = declared_member(cx, owner, CONSTRUCTOR, AS_CALLEE, None, file)
    return tuple([v.Function(each.definition) for each in functions_in(found)])
