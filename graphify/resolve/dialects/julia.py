"""Julia: multiple dispatch, and modules that see nothing of those around them."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.model.facts import ABSTRACT, ATTACHMENT, KEYWORDS, VARIADIC, Parameter
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.callees import function_callee
from graphify.resolve.infer.calls.constructors import constructors_of
from graphify.resolve.infer.calls.fit import fit
from graphify.resolve.infer.context import AS_VARIABLE, Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import is_subtype
from graphify.resolve.infer.hierarchy.owners import attachments_to, owner_of
from graphify.resolve.infer.members.declared import member_in
from graphify.resolve.infer.names.includes import MOST_INCLUDERS, includers, possible_includers
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.infer.names.namespaces import beyond_file, union_of_found
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import (
    concrete,
    functions_in,
    is_named_instance,
    is_project_instance,
    options,
)
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value

# Whether an argument has a parameter's type.
_NEVER: Final = 0
_PERHAPS: Final = 1
_ALWAYS: Final = 2
_MOST_COMPARED: Final = 64


class _ModuleWalk(ScopeWalk):
    def run(self) -> Value | None:
        cx, file, name = self.cx, self.file, self.name
        if name.want != AS_CALLEE:
            return super().run()
        for scope in self.start.outwards():
            if (found := self.in_scope(scope)) is not None:
                # A file is part of the module that includes it, which has the other methods too.
                return (beyond_file(cx, file, name) if scope is file.top else None) or found
            if name.importing is None and scope.kind == facts.TYPE:
                if scope.definition().kind == "module":
                    return None
        return self.accepted(beyond_file(cx, file, name))

    def in_body(self, scope: Scope) -> Value | None:
        """`function Base.show(io, x)` sees no names of Base, and an inner constructor no fields."""
        if self.name.want == AS_VARIABLE and scope.kind == facts.TYPE:
            if scope.definition().kind != "module":
                return None
        return None if scope.kind == ATTACHMENT else super().in_body(scope)


class Julia(Dialect):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _ModuleWalk(cx, file, name, accept).run()

    def rank(self, rank: int, flags: int, want: int, is_member: bool) -> int:
        """The outer constructor `Point(x) = Point(x, x)` does not hide `struct Point`."""
        return 0 if want == AS_TYPE and flags & facts.IS_FUNCTION else rank

    def missing_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File
    ) -> Value | None:
        """`Main.name` is at the top of the outermost files that include this one."""
        files, results = [file], []
        for each in files:
            outer = dict.fromkeys([scope.file for scope in includers(cx, each)])
            files += [other for other in outer if other not in files]
            if not outer and len(possible_includers(cx, each)) <= MOST_INCLUDERS:
                results.append(lookup(cx, each, ex.Name(name, 0, want)))
        return union_of_found(results)

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        """`length(box)` needs no import, and may run the project's `Base.length(b::Box)`."""
        method = file.expression(call.callee)
        if call.style == ex.IMPLICIT and isinstance(method, ex.Member):
            return _operator(cx, file, call, method)
        if type(callee) is not v.External or not callee.assumed:
            return callee
        return _added_to_base(cx, callee.name, file) or callee

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        if type(value) is v.Union and any(type(each) is v.External for each in value.options):
            # Methods added to a library's function are for the project's own types.
            is_ours = any(_is_ours(cx.evaluate(file, each)) for each in call.arguments)
            return None if is_ours else [Callee(EXTERNAL, [])]
        if type(value) is not v.Overloads:
            return None
        made = function_callee(cx, value.functions, file, call).constructs
        methods = _applicable(cx, value.functions, call, file)
        only = methods[0] if len(methods) == 1 else UNKNOWN
        return [Callee(only, [each.definition for each in methods], made)]

    def construct(self, cx: Context, made: Value, file: File, call: ex.Call) -> Callee | None:
        instance = concrete(made)
        if not isinstance(instance, v.Instance) or not (own := constructors_of(cx, instance.type)):
            return None
        inner = [each.definition for each in _applicable(cx, own, call, file)]
        return Callee(v.Function(instance.type), inner or [instance.type], made)


def _added_to_base(cx: Context, name: str, file: File) -> Value | None:
    added = attachments_to(cx, v.ExternalInstance("Base"), file)
    return member_in(cx, added, name, AS_CALLEE, None, file)


def _operator(cx: Context, file: File, call: ex.Call, method: ex.Member) -> Value:
    """`a[i]` runs the methods of `Base.getindex` that are written for the type of `a`."""
    receiver = cx.evaluate(file, method.object)
    added = _added_to_base(cx, method.name, file) if _is_ours(receiver) else None
    methods = [
        each
        for option in options(added or UNKNOWN)
        for each in functions_in(option)
        for first in each.definition.parameters[:1]
        if is_subtype(cx, receiver, concrete(cx.typed(each.definition.file, first.type)))
    ]
    return v.Overloads(tuple(methods)) if methods else EXTERNAL


def _applicable(
    cx: Context, functions: tuple[v.Function, ...], call: ex.Call, file: File
) -> list[v.Function]:
    """The methods that may take the arguments, less any that a more specific one always beats."""
    arguments = [cx.evaluate(file, each) for each in call.arguments]
    is_spread = ex.SPREAD in call.labels
    fitting: list[tuple[v.Function, list[Value], bool]] = []  # with its types, and if it is sure to
    misfits: list[v.Function] = []
    declared = [each for each in functions if each.definition.flags & ABSTRACT]  # `function f end`
    for method in functions:
        definition = method.definition
        pairs, fits = match_arguments(cx, method, call)
        fits = fits and len(call.type_arguments) <= len(definition.type_parameters)
        if method in declared or not (fits or definition.kind == "macro"):
            continue
        pairs = [each for each in pairs if not each[1].flags & KEYWORDS]
        types = [cx.typed(definition.file, each.type) for _, each in pairs]
        answers = [
            _PERHAPS if is_spread else _takes(cx, parameter, wanted, arguments[at], file)
            for (at, parameter), wanted in zip(pairs, types, strict=True)
        ]
        if not _is_meant(cx, definition, types, [arguments[at] for at, _ in pairs]):
            continue
        if _NEVER in answers:
            misfits.append(method)
        else:
            fitting.append((method, types, not is_spread and _PERHAPS not in answers))
    certain = [types for _, types, is_certain in fitting if is_certain][:_MOST_COMPARED]
    kept = [
        method
        for method, types, _ in fitting
        if not any(_is_more_specific(cx, other, types, file) for other in certain)
    ]
    # A variable that starts as `0` or `nothing` may well hold something else by now.
    is_unsure = len(functions) == 1 and not any(map(_is_ours, arguments))
    plain = [each for each in misfits if each.definition.kind != "constructor"]
    return kept or declared or (plain if is_unsure else [])


def _is_meant(cx: Context, method: Definition, types: list[Value], given: list[Value]) -> bool:
    """A library's function has methods that are not known. Only a project's type rules them out."""
    if method.parent.kind != ATTACHMENT:
        return True
    return not isinstance(owner_of(cx, method.parent), v.ExternalInstance) or any(
        _is_ours(wanted) and _is_ours(value) for wanted, value in zip(types, given, strict=True)
    )


def _takes(cx: Context, parameter: Parameter, wanted: Value, argument: Value, file: File) -> int:
    if parameter.flags & VARIADIC:
        return min(_isa(cx, argument, wanted, file), _PERHAPS)
    return _isa(cx, argument, wanted, file) if parameter.spelling else _ALWAYS


def _isa(cx: Context, argument: Value, wanted: Value, file: File) -> int:
    argument, wanted = concrete(argument), concrete(wanted)
    if isinstance(argument, v.Union):
        answers = {_isa(cx, each, wanted, file) for each in argument.options}
        return _NEVER if answers == {_NEVER} else _PERHAPS
    if isinstance(wanted, v.Union):
        return max([_isa(cx, argument, each, file) for each in wanted.options])
    if isinstance(argument, v.ClassObject) and isinstance(wanted, v.ClassObject):
        return min(_isa(cx, argument.of, wanted.of, file), _PERHAPS)
    if not is_named_instance(argument):
        is_no_object = isinstance(argument, (v.ClassObject, v.Tuple))
        return _NEVER if is_no_object and _is_ours(wanted) else _PERHAPS
    if isinstance(wanted, (v.ClassObject, v.External, v.Tuple)):
        return _NEVER if isinstance(argument, v.Instance) else _PERHAPS
    if not isinstance(wanted, (v.Instance, v.ExternalInstance)):
        return _PERHAPS
    standard = wanted.type if isinstance(wanted, v.Instance) and not _is_ours(wanted) else None
    if is_subtype(cx, argument, wanted):
        is_generic = wanted.arguments or (standard is not None and standard.type_parameters)
        return _PERHAPS if is_generic else _ALWAYS
    if _is_ours(argument) and standard is not None:
        if standard.kind == "struct" and not standard.type_parameters:
            return _NEVER  # a concrete type has no subtypes
    # A declared type may be abstract, so either may be the wider.
    best = max(fit(cx, argument, wanted, file), fit(cx, wanted, argument, file))
    return _PERHAPS if best > 0 else _NEVER


def _is_more_specific(cx: Context, types: list[Value], others: list[Value], file: File) -> bool:
    if types == others or len(types) != len(others):
        return False
    pairs = zip(types, others, strict=True)
    return all(other is UNKNOWN or _isa(cx, own, other, file) == _ALWAYS for own, other in pairs)


def _is_ours(value: Value) -> bool:
    return is_project_instance(concrete(value))


DIALECT = Julia
