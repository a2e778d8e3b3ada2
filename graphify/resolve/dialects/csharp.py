"""C#: namespaces by project, static operators, and properties that are named like their types."""

from graphify.languages.csharp.build import usings_of
from graphify.languages.csharp.msbuild import IMPLICIT_USINGS
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE, AS_VALUE
from graphify.model.facts import Parameter, Reference
from graphify.resolve.db.exports import Index
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.dialects import csharp_razor as razor
from graphify.resolve.infer.calls.fit import POSSIBLE, fit
from graphify.resolve.infer.calls.overloads import is_applicable
from graphify.resolve.infer.context import AS_VARIABLE, Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.variables import is_property, variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed
from graphify.resolve.types.operations import (
    concrete,
    functions_in,
    is_project_instance,
    known,
    library_name,
    without_class,
)
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, Value


class CSharp(Dialect):
    def indexes(self) -> tuple[Index, ...]:
        return Index.OPENERS, Index.SUBTYPES

    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return cx.walk_scopes(file, name, accept) or through_project(cx, file, name, accept)

    def missing_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File
    ) -> Value | None:
        return razor.component_in(cx, path, name, file) if want != AS_CALLEE else None

    def implies_namespace(self, cx: Context, path: tuple[str, ...], file: File) -> bool:
        return razor.has_components(cx, path, file)

    def definitions_of(self, cx: Context, cls: Definition) -> tuple[Definition, ...] | None:
        return razor.parts_of(cx, cls)

    def sees_namespace(self, cx: Context, path: tuple[str, ...], file: File) -> bool:
        """Another service's `namespace Shop.Order` does not hide this one's `class Order`."""
        if not cx.boundaries.is_closed(file):
            return True
        key = "sees namespace", cx.boundaries.own_projects(file), path
        return cx.memo.get(key, True, _is_opened_in_sight, cx, path, file)

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        named = file.expression(call.callee)
        if call.style != ex.IMPLICIT or not isinstance(named, ex.Member):
            return callee
        functions = functions_in(callee)
        if named.name.startswith("operator"):  # `2 * price` runs an operator of the second's type
            for operand in call.arguments[1:]:
                found = cx.own_member(cx.evaluate(file, operand), named.name, AS_CALLEE, file)
                functions += tuple([each for each in functions_in(found) if each not in functions])
            functions = tuple([each for each in functions if _takes_operands(cx, each, file, call)])
        elif named.name == "Current":  # a property, which `foreach` reads
            found = cx.own_member(cx.evaluate(file, named.object), named.name, AS_VARIABLE, file)
            functions = tuple([v.Function(d) for d in variables_in(cx, found) if is_property(d)])
        elif named.name.startswith("explicit"):
            functions = tuple([each for each in functions if _converts(cx, each, file, call)])
        elif not any(each.definition.is_symbol for each in functions):
            functions += _explicit_implementations(cx, cx.evaluate(file, named.object), named.name)
        functions = tuple([each for each in functions if is_applicable(cx, (each,), call, file)])
        return v.Overloads(functions) if functions else EXTERNAL

    def break_tie(self, functions: list[v.Function]) -> v.Function:
        """`Add<K, R>(key, b => …)` gives way to `Add<K>`, since nothing would infer its `R`."""
        return min(functions, key=lambda each: len(each.definition.type_parameters))

    def parameters(self, function: Definition, call: ex.Call) -> list[Parameter]:
        """`var (x, y) = point` passes `Deconstruct` its `out` arguments without saying so."""
        if call.style == ex.IMPLICIT and function.name == "Deconstruct":
            return [Parameter(each.name, ex.UNKNOWN, 0, "", "") for each in function.parameters]
        return list(function.parameters)

    def accessed(self, cx: Context, file: File, reference: Reference) -> Accessed | None:
        named, place = file.expression(reference.expression), reference.name
        if (
            reference.role != facts.READS
            or not place
            or not isinstance(named, (ex.Name, ex.Member))
        ):
            return None
        if not cx.exports.has_variable(file, named.name):
            return None
        variables = variables_in(cx, variable_named(cx, file, reference.expression))
        if variables and place == facts.UNEVALUATED:
            return Accessed(variables, "reads", [])
        if not variables or not isinstance(named, ex.Name):
            return None
        type = without_class(cx.name(file, ex.Name(named.name, named.scope, AS_TYPE)))
        is_type: bool | None
        if place == facts.PATTERN:
            is_type = variables[0].kind not in ("constant", "variant")
        else:
            is_type = _qualifies(cx, file, reference.expression, type, place)
            if is_type is None:
                cx.note(Reason.GUESS)
                return Accessed(variables, "reads", [])
        types = [type.type] if isinstance(type, v.Instance) else []
        return Accessed(types, "references", []) if is_type else None


def through_project(cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
    """`<Using Include="Shop.Orders" />` in a project holds in each of its files."""
    if name.importing is not None or file.origin is not PROJECT:
        return None
    none: list[tuple[str, Value]] = []
    for alias, source in cx.memo.get(("usings", file), none, _project_usings, cx, file):
        if alias:
            found = source if alias == name.name and name.want != AS_CALLEE else None
        elif isinstance(source, v.Namespace):
            found = cx.namespace_member(source.path, name.name, name.want, file, nested=False)
        else:
            found = known(cx.own_member(source, name.name, name.want, file))
        if found is not None and (found := accept(found) if accept else found) is not None:
            return found
    return None


def _project_usings(cx: Context, file: File) -> list[tuple[str, Value]]:
    """The known namespaces and types that they name, each with any alias."""
    projects, found = cx.boundaries.own_projects(file), []
    usings = [using for each in projects for using in usings_of(each, cx.project)]
    if not projects and file.has_frameworks:  # any SDK may compile it
        usings = IMPLICIT_USINGS["Microsoft.NET.Sdk.Web"]
    for using in usings + razor.implicit_usings(file):
        source: Value | None = v.Namespace(())
        for name in using.path.removeprefix("global::").split("."):
            source = source and known(cx.own_member(source, name, AS_TYPE, file))
        if source is not None:
            found.append((using.alias, source))
    return found


def _qualifies(cx: Context, file: File, index: int, type: Value, member: str) -> bool | None:
    """Is the `Color` of `Color.Red` the type, not a property of that type? None if unknown."""
    held = concrete(cx.memo.probe(cx.evaluate, file, index)[0])
    if not isinstance(type, v.Instance) or not is_project_instance(type):
        name = type.name if isinstance(type, v.External) else library_name(type)
        return None if name and name == library_name(held) else False
    if not isinstance(held, v.Instance) or held.type is not type.type:
        return False
    if isinstance(found := cx.own_member(held, member, AS_VALUE, file), v.ClassObject):
        return True
    members = variables_in(cx, cx.own_member(held, member, AS_VARIABLE, file))
    members += [each.definition for each in functions_in(known(found))]
    return bool(members) and all(each.flags & facts.STATIC for each in members)


def _takes_operands(cx: Context, operator: v.Function, file: File, call: ex.Call) -> bool:
    """`"Total: " + price` joins strings, whatever conversions the price has."""
    definition = operator.definition
    return all(
        fit(cx, cx.evaluate(file, operand), cx.typed(definition.file, each.type), file) >= POSSIBLE
        for operand, each in zip(call.arguments, definition.parameters, strict=False)
    )


def _converts(cx: Context, function: v.Function, file: File, call: ex.Call) -> bool:
    """A cast of an `object`, or of something unknown, is no conversion."""
    definition, value = function.definition, cx.evaluate(file, call.arguments[0])
    wanted = [cx.typed(definition.file, each.type) for each in definition.parameters]
    if not wanted or concrete(value) == cx.typed(definition.file, definition.type):
        return False
    return fit(cx, value, wanted[0], file) > POSSIBLE + 2


def _explicit_implementations(cx: Context, owner: Value, name: str) -> tuple[v.Function, ...]:
    """`using` runs `void IDisposable.Dispose()`, which no name reaches."""
    owner = concrete(owner)
    for ancestor in mro(cx, owner.type) if isinstance(owner, v.Instance) else ():
        if (cls := ancestor.cls) is not None and cls.is_symbol:
            for each in cls.file.definitions_named(name):
                if each.parent is cls.scope and not each.parameters:
                    return (v.Function(each),)
    return ()


def _is_opened_in_sight(cx: Context, path: tuple[str, ...], file: File) -> bool:
    # While one visible file opens it, the others may come and go without invalidating its users.
    if visible := cx.boundaries.visible(cx.exports.opening_sample(file, path), file):
        cx.project.file(visible[0])
        return True
    return bool(cx.boundaries.visible(cx.exports.opening(file, path), file))


DIALECT = CSharp
