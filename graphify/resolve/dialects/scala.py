"""Scala: uniform access, companions, implicit conversions, abstract types and extractors."""

from functools import partial

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_VALUE, MAYBE_CALL
from graphify.resolve.db.views import PROJECT, Definition, File, Scope
from graphify.resolve.dialects.jvm import Jvm, on_companions, past_parameter, sibling
from graphify.resolve.infer.calls.arguments import arity_fits
from graphify.resolve.infer.calls.callees import callees_of, function_callee
from graphify.resolve.infer.calls.extensions import may_receive
from graphify.resolve.infer.calls.fit import MISFIT, POSSIBLE, fit
from graphify.resolve.infer.calls.overloads import has_external_base, is_applicable
from graphify.resolve.infer.calls.unify import unify
from graphify.resolve.infer.context import AS_EXTENSION, AS_VARIABLE, Accept, Context
from graphify.resolve.infer.hierarchy.generics import projections
from graphify.resolve.infer.hierarchy.owners import owner_of, value_of
from graphify.resolve.infer.members.access import may_be_extended
from graphify.resolve.infer.members.operators import apply_operator, call_operator, item
from graphify.resolve.infer.members.signatures import signature_of
from graphify.resolve.infer.names.lookup import lookup
from graphify.resolve.infer.names.modules import through_these_globs
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.infer.patterns import destructure
from graphify.resolve.infer.variables import variable_named
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed, Callee
from graphify.resolve.types.operations import (
    bounded,
    concrete,
    functions_in,
    known,
    substitute,
    type_variables,
    without_class,
)
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value


class _ChainedImportWalk(ScopeWalk):
    def in_globs(self, scope: Scope) -> Value | None:
        """After `import a._`, the path of `import b._` may start from `a.b`."""
        name = self.name
        if name.importing is None or scope is not self.start:
            return super().in_globs(scope)
        earlier = []
        for glob in scope.globs:
            if [each.name for each in self.file.path_of(glob.source)[:1]] == [name.name]:
                break
            earlier.append(glob)
        return through_these_globs(self.cx, scope, earlier, name.name, name.want)


class Scala(Jvm):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _ChainedImportWalk(cx, file, name, accept).run()

    def missing_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File
    ) -> Value | None:
        """A package has the members of its `package object`."""
        if name == facts.PACKAGE_OBJECT:
            return None
        holder = cx.namespace_member(path, facts.PACKAGE_OBJECT, AS_VALUE, file)
        return None if holder is None else known(cx.own_member(holder, name, want, file))

    def accessors_of(self, name: str) -> tuple[str, ...]:
        """Java reads `val size` as `size()`."""
        return (name,)

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        found = past_parameter(cx, owner, name, found)
        return super().refine_member(cx, owner, name, want, file, found)

    # Companions.

    def companion(self, cls: Definition) -> Definition | None:
        """`class Store` and `object Store`, side by side, are each other's."""
        for entry in cls.parent.entries(cls.name):
            other = None if entry.flags & facts.IS_FUNCTION else cls.file.defined_by(entry)
            if other is not None and (other.kind == "object") != (cls.kind == "object"):
                return other
        return None

    def implicit_extensions(self, cx: Context, owner: Value, name: str, file: File) -> Value | None:
        return on_companions(cx, owner, name, AS_EXTENSION)

    def missing_inherited(self, cx: Context, cls: Definition, name: str, want: int) -> Value | None:
        """A member of a self type (`self: Store =>`), or a case of the enum beside an object."""
        bases = cls.scope.bases()
        lenders = [cx.typed(cls.file, each.type) for each in bases if each.flags & facts.REQUIRED]
        enum = self.companion(cls) if cls.kind == "object" else None
        if enum is not None and enum.kind == "enum":
            lenders.append(v.Instance(enum))
        for lender in lenders:
            if found := known(cx.own_member(lender, name, want, cls.file)):
                return found
        return None

    def companion_callee(
        self, cx: Context, value: Value, file: File, call: ex.Call
    ) -> Value | None:
        """`Point(1, 2)` runs the object's `apply` if that fits, and else the constructor."""
        if not isinstance(value, v.Instance) or value.type.kind != "object":
            return None
        cls = self.companion(value.type)
        if cls is None or cls.kind != "class":
            return None
        apply = call_operator(cx, value, file)
        if isinstance(apply, v.Overloads):
            if is_applicable(cx, apply.functions, call, file):
                return apply
            if not is_applicable(cx, (v.Function(cls),), call, file):
                return apply
        return value_of(cx, cls)

    def destructure(
        self, cx: Context, file: File, payload: ex.Payload, value: Value, pattern: Value
    ) -> Value | None:
        """`case Email(user, host)`: by the object's `unapply`, or else as its case class."""
        if not isinstance(pattern, v.Instance):
            return None
        for name in "unapply", "unapplySeq":
            method = cx.own_member(pattern, name, AS_CALLEE, file)
            signature = signature_of(cx, method or UNKNOWN, infer_result=True)
            if signature and signature.parameters:
                bindings: dict[str, Value] = {}
                unify(cx, signature.parameters[0], value, bindings)
                parts = apply_operator(cx, "element", substitute(signature.result, bindings), file)
                is_tuple = isinstance(parts, v.Tuple)
                return item(cx, parts, payload.position, file) if is_tuple else parts
        cls = cx.dialect(pattern.type.file).companion(pattern.type)
        return None if cls is None else destructure(cx, file, payload, value, value_of(cx, cls))

    # Abstract types.

    def type_value(self, cx: Context, cls: Definition) -> Value | None:
        """`type Item <: Shape` is whatever the receiver's type sets it to."""
        if not cls.flags & facts.PROTOTYPE:
            return None
        return v.ClassObject(v.TypeVar(f"{v.SELF}::{cls.name}", cx.typed(cls.file, cls.type)))

    def dependent_types(
        self, cx: Context, value: Value, bindings: dict[str, Value], file: File
    ) -> dict[str, Value]:
        return projections(cx, type_variables(value), bindings, file)

    # Uniform access: `box.size` reads a field or calls a method alike.

    def member_want(self, cx: Context, owner: Value, name: str, want: int, file: File) -> int:
        """A Java class may have both a field and a method of one name. A read means the method."""
        instance = concrete(without_class(owner))
        if want in (AS_VALUE, AS_VARIABLE) and isinstance(instance, v.Instance):
            if instance.type.file.policy.names.separate_callees:
                methods = functions_in(cx.own_member(owner, name, AS_CALLEE, file))
                # A record's accessor that nobody wrote stands for its field.
                if any(want == AS_VALUE or each.definition.is_symbol for each in methods):
                    return AS_CALLEE
        return want

    def accessor(
        self, cx: Context, file: File, index: int, *, is_write: bool = False
    ) -> Accessed | None:
        """`box.size = 1` runs `def size_=(n: Int)`, unless `size` is a `var`."""
        named = file.expression(index)
        assert isinstance(named, (ex.Name, ex.Member))
        if not is_write or not cx.exports.is_defined(file, setter := f"{named.name}_="):
            return None
        if isinstance(variable_named(cx, file, index), v.Variable):
            return None
        setters = functions_in(sibling(cx, file, named, setter, AS_CALLEE))
        return Accessed([], "", [setters[0].definition]) if setters else None

    def overriding_value(self, cx: Context, method: v.Function, file: File) -> Value | None:
        """`val size = …` has the type of the `def size: Int` that it overrides."""
        return cx.result(method, file)

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        found = super().callees(cx, value, file, call, depth)
        if found is None and isinstance(value, v.Overloads):
            return _read_or_called(cx, value, file, call, depth)
        return found

    def call_result(self, cx: Context, callee: Value, file: File, call: ex.Call) -> Value | None:
        if call.style == MAYBE_CALL:  # `scala.io.Source` is a path, whatever its parts are
            return callee if isinstance(callee, v.External) and callee.name else None
        if not isinstance(callee, v.Signature) or not type_variables(callee.result):
            return None
        found: dict[str, Value] = {}  # the second argument list of `fold(zero)(step)`
        for wanted, argument in zip(callee.parameters, call.arguments, strict=False):
            unify(cx, wanted, cx.evaluate(file, argument), found)
        return bounded(substitute(callee.result, found))

    def break_tie(self, functions: list[v.Function]) -> v.Function:
        """A concrete member overrides an abstract one, wherever their traits stand."""
        return min(functions, key=lambda each: each.definition.flags & facts.ABSTRACT)

    # Implicit conversions.

    def missing_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, scope: int,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """`3.seconds` is a method of what a conversion in scope, or in a companion, makes of 3."""
        if not may_be_extended(owner, want) or not cx.exports.is_defined(file, name):
            return None
        accept = partial(_after_conversion, cx, owner, name, want, file)
        found = lookup(cx, file, ex.Name(facts.CONVERSION, scope, AS_CALLEE), accept)
        if found is None:
            start = file.scope(scope)
            found = accept(cx.memo.get(("conversions", start), UNKNOWN, _imported, cx, start))
        return found or accept(on_companions(cx, owner, facts.CONVERSION, AS_CALLEE) or UNKNOWN)

    def rejects_receiver(self, owner: Value, fit: int) -> bool:
        """Conversions abound, so one applies only where nothing at all speaks against it."""
        return fit < POSSIBLE or (isinstance(owner, v.External) and owner.name[:1].isupper())

    def fit(self, cx: Context, argument: Value, wanted: Value, file: File) -> int | None:
        """`implicit class Pair(p: (Int, Int))` does not convert a `List`, or any other object."""
        return MISFIT if type(wanted) is v.Tuple and type(argument) is v.Instance else None


def _read_or_called(
    cx: Context, value: v.Overloads, file: File, call: ex.Call, depth: int
) -> list[Callee]:
    """Only a method without parameters runs when it is read. In `rows(0)`, its result is called."""
    functions = value.functions
    is_plain = [not f.definition.parameters and f.definition.kind != "lambda" for f in functions]
    if call.style == MAYBE_CALL and not any(is_plain):
        return [Callee(value, [])]
    callee = function_callee(cx, functions, file, call)
    chosen = callee.value
    if call.arguments and all(is_plain) and type(chosen) is v.Function and depth < 3:
        applied = callees_of(cx, cx.result(chosen, file), file, call, depth + 1)
        return [Callee(UNKNOWN, callee.targets), *applied]
    if callee.targets and not arity_fits(cx, functions, call):
        if has_external_base(cx, callee.targets[0]):
            return [Callee(EXTERNAL, [])]
    return [callee]


def _imported(cx: Context, start: Scope) -> Value:
    """The conversions among what a scope, and those around it, import by name."""
    file = start.file
    functions: list[v.Function] = []
    for scope in start.outwards():
        entries = [each for name in scope.names(facts.IS_IMPORT) for each in scope.entries(name)]
        for entry in entries:
            path = file.expression(entry.value)
            if entry.flags & facts.IS_IMPORT and isinstance(path, ex.Member):
                owner = cx.evaluate(file, path.object)
                offered = functions_in(cx.own_member(owner, facts.CONVERSION, AS_CALLEE, file))
                functions += [each for each in offered if each.definition.name == path.name]
    return v.Overloads(tuple(functions)) if functions else UNKNOWN


def _after_conversion(
    cx: Context, owner: Value, name: str, want: int, file: File, conversions: Value
) -> Value | None:
    for conversion in functions_in(conversions):
        definition = conversion.definition
        if not definition.parameters:
            continue
        is_class = definition.scope.kind == facts.TYPE  # `implicit class`, not `implicit def`
        made = owner_of(cx, definition.scope) if is_class else cx.return_type(definition)
        methods = functions_in(cx.own_member(made, name, want, file))
        if not methods or methods[0].definition.origin is not PROJECT:
            continue
        wanted = cx.typed(definition.file, definition.parameters[0].type)
        if may_receive(cx, owner, fit(cx, owner, wanted, file), name, file):
            bindings = dict(conversion.bindings)
            unify(cx, wanted, owner, bindings)
            cx.note(Reason.CONVERSION)
            return cx.own_member(substitute(made, bindings), name, want, file)
    return None


DIALECT = Scala
