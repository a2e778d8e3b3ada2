"""Generic types and aliases: their parameters, and applying arguments to them."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.module_values import through_modules
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import (
    bounded,
    concrete,
    options,
    substitute,
    type_variables,
    union,
)
from graphify.resolve.types.values import NULL, UNKNOWN, Value


def is_alias(definition: Definition) -> bool:
    return definition.kind == "type" and not definition.flags & facts.DISTINCT


def type_parameters(cx: Context, definition: Definition) -> tuple[Value, ...]:
    if not definition.type_parameters:
        return cx.dialect(definition.file).implied_type_parameters(cx, definition)
    return cx.memo.get(("type parameters", definition), (), _declared_parameters, cx, definition)


def _declared_parameters(cx: Context, definition: Definition) -> tuple[Value, ...]:
    return tuple([cx.typed(definition.file, each) for each in definition.type_parameters])


def generic_instance(cx: Context, cls: Definition) -> v.Instance:
    """An instance whose arguments are the type's own variables."""
    return v.Instance(cls, type_parameters(cx, cls))


def bindings_of(cx: Context, instance: v.Instance) -> dict[str, Value]:
    """What each of its type's variables is. One that was not given is its default or bound."""
    found = {}
    given, cls = instance.arguments, instance.type
    for position, parameter in enumerate(type_parameters(cx, cls)):
        if isinstance(parameter, v.TypeVar):
            argument = given[position] if position < len(given) else UNKNOWN
            if argument is UNKNOWN:
                bound = substitute(parameter.bound, {parameter.name: UNKNOWN})
                argument = _default(cx, cls, position) or bound
            found[parameter.name] = argument
    return found


def _default(cx: Context, cls: Definition, position: int) -> Value | None:
    declared = cls.type_parameters[position : position + 1]
    variable = cls.file.expression(declared[0]) if declared else None
    if isinstance(variable, ex.TypeVariable) and variable.default:
        return cx.typed(cls.file, variable.default)
    return None


def applied(cx: Context, base: Value, arguments: tuple[Value, ...]) -> Value:
    """`Base<arguments>`, for a type or a function."""
    if not arguments:
        return base
    if isinstance(base, v.Union):
        return union([applied(cx, each, arguments) for each in base.options])
    if isinstance(base, v.External):
        return v.ClassObject(bounded(v.ExternalInstance(base.name, arguments)))
    if isinstance(base, v.Overloads):
        return v.Overloads(tuple([with_arguments(cx, each, arguments) for each in base.functions]))
    if isinstance(base, v.Instance) and base.type.kind == "object":
        return bounded(v.Instance(base.type, arguments))
    if not isinstance(base, v.ClassObject):
        return base
    if isinstance(base.of, v.Instance) and not base.of.arguments:
        return v.ClassObject(bounded(v.Instance(base.of.type, arguments)))
    names = dict.fromkeys(each.name for each in reversed(type_variables(base.of)))
    return bounded(substitute(base, dict(zip(names, arguments, strict=False))))


def with_arguments(cx: Context, function: v.Function, arguments: tuple[Value, ...]) -> v.Function:
    parameters = type_parameters(cx, function.definition)
    given = {
        parameter.name: argument
        for parameter, argument in zip(parameters, arguments, strict=False)
        if isinstance(parameter, v.TypeVar) and argument is not UNKNOWN
    }
    bindings = tuple((dict(function.bindings) | given).items())
    return v.Function(function.definition, bindings, function.unbound)


def instance_of(cx: Context, named: Value) -> Value:
    """A value of the type that `named` is."""
    if isinstance(named, v.ClassObject):
        of = named.of
        if isinstance(of, v.Instance) and is_alias(of.type):
            aliased = cx.memo.get(("alias", of.type), UNKNOWN, _aliased, cx, of.type)
            return bounded(substitute(aliased, bindings_of(cx, of)))
        return of
    if isinstance(named, v.External):
        return v.ExternalInstance(named.name)
    if isinstance(named, v.Super):  # PHP: `function f(): parent`
        bases = written_bases(cx, named.type.type.scope)
        return next((value for base, value in bases if base.relation == "inherits"), UNKNOWN)
    if isinstance(named, v.Union):
        return union([instance_of(cx, each) for each in named.options])
    if isinstance(named, v.Tuple):
        return v.Tuple(tuple([instance_of(cx, each) for each in named.items]))
    if isinstance(named, v.Overloads):  # JavaScript: `function Point() { this.x = 0 }`
        return v.Instance(named.functions[-1].definition)
    if isinstance(named, v.Module):
        whole = through_modules(cx, named)
        return named if isinstance(whole, v.Module) else instance_of(cx, whole)
    is_object = isinstance(named, v.Instance) and named.type.kind == "object"
    return named if is_object or named is NULL else UNKNOWN


def _aliased(cx: Context, alias: Definition) -> Value:
    return cx.typed(alias.file, alias.type)


def written_bases(cx: Context, scope: Scope) -> list[tuple[facts.Base, Value]]:
    """The bases that one scope writes down, each as an instance."""
    found = []
    for base in scope.bases():
        if not base.flags & facts.REQUIRED:
            types = options(cx.typed(scope.file, base.type))
            takes_all = base.flags & facts.VARIADIC or scope.file.policy.members.intersects_bases
            for each in types if takes_all else types[:1]:
                found.append((base, concrete(each)))
    return found


def expand_alias(cx: Context, member: Value) -> Value:
    """An alias inside a generic type as what it stands for, which may use the type's variables."""
    if isinstance(member, v.ClassObject) and isinstance(member.of, v.Instance):
        alias = member.of.type
        if is_alias(alias) and not alias.type_parameters:
            aliased = instance_of(cx, member)
            return v.ClassObject(aliased) if type_variables(aliased) else member
    return member


def projections(
    cx: Context, variables: list[v.TypeVar], bindings: dict[str, Value], file: File
) -> dict[str, Value]:
    """Bind each variable named like `T::Item`, whose T is bound, to that member type."""
    found = {}
    for variable in variables:
        first, *names = variable.name.split("::")
        value = bindings.get(first, UNKNOWN) if names else UNKNOWN
        for name in names if value is not UNKNOWN else ():
            value = instance_of(cx, cx.member(v.ClassObject(value), name, ex.AS_TYPE, file))
        if value is not UNKNOWN and value != v.ExternalInstance(""):
            found[variable.name] = value
    return found
