"""Ruby: the field that an instance variable, or a call of an accessor, reads or writes.

`attr_accessor :size` gives methods that are no symbols. They stand for the field `@size`.
"""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.model.facts import CONSTRUCTOR, Reference
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.heuristics.by_subtypes import agreed_member
from graphify.resolve.infer.calls.libraries import is_on_library_value
from graphify.resolve.infer.calls.resolution import MOST_STATED, is_defined
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed
from graphify.resolve.types.operations import functions_in, options
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value


def access_of(cx: Context, file: File, reference: Reference) -> Accessed | None:
    index = reference.expression
    written = file.expression(index)
    if isinstance(written, ex.Call):
        if reference.role == facts.SETS_BY_ARGUMENT:
            return _set_by_keyword(cx, file, written, reference.name)
        if written.style == ex.IMPLICIT:  # `oven.size += 1` is only a write
            return None
        index = written.callee
        written = file.expression(index)
    if not isinstance(written, (ex.Name, ex.Member)):
        return None
    is_write = reference.role == facts.WRITES
    if written.want == AS_CALLEE:
        return (_write if is_write else _read)(cx, file, index, written.name)
    is_access = is_write or reference.role == facts.READS
    if is_access and isinstance(written, ex.Member) and written.name.startswith("@"):
        return _instance_variable(cx, file, index, written, "writes" if is_write else "reads")
    return None


def field_of(method: Definition) -> Definition | None:
    """The field that a method stands for, if it is an accessor."""
    if not method.flags & facts.FIELD or method.origin is not PROJECT:
        return None
    for entry in method.parent.entries(f"@{method.name}"):
        if entry.symbol >= 0 and not (entry.flags ^ method.flags) & facts.STATIC:
            return method.file.definition(entry.symbol)
    return None


def _read(cx: Context, file: File, callee: int, name: str) -> Accessed | None:
    if not cx.exports.has_variable(file, name):
        return None
    found = cx.evaluate(file, callee)
    if fields := _fields(_methods(cx, found)):
        return Accessed(fields, "reads", [])
    # A call of a name that some function has is listed among the unresolved calls.
    if _is_unknown(cx, file, callee, found) and not is_defined(cx, file, name):
        return Accessed([], "reads", [], name) if _has_accessor(cx, file, name) else None
    return None


def _write(cx: Context, file: File, callee: int, setter: str) -> Accessed:
    """`oven.size = 1` writes a field, or runs a `def size=`."""
    name, is_written_out = setter[:-1], is_defined(cx, file, setter)
    if not is_written_out and not _has_accessor(cx, file, name):
        may_be_generated = file.has_frameworks and is_defined(cx, file, name)
        found = cx.evaluate(file, callee) if may_be_generated else UNKNOWN
        return Accessed([], "writes", _generated(found))
    found = cx.evaluate(file, callee)
    methods = _methods(cx, found)
    missed = (setter if is_written_out else name) if _is_unknown(cx, file, callee, found) else ""
    running = [each for each in methods if each.is_symbol] + _generated(found)
    return Accessed(_fields(methods), "writes", running, missed)


def _generated(setter: Value) -> list[Definition]:
    """Rails: `hive.keeper = keeper` is a use of `belongs_to :keeper`."""
    return list(setter.targets) if isinstance(setter, v.Generated) else []


def _instance_variable(
    cx: Context, file: File, index: int, written: ex.Member, relation: str
) -> Accessed:
    """One that a type and its ancestors never set is a subtype's."""
    this = file.expression(written.object)
    if not isinstance(this, ex.This) or not cx.exports.has_variable(file, written.name):
        return Accessed([], relation, [])
    own = owner_of(cx, file.scope(this.scope))
    if not isinstance(own, v.Instance) or not own.type.name:  # as in an RSpec group
        return Accessed([], relation, [])
    fields = variables_in(cx, variable_named(cx, file, index))
    if not fields:
        wanted = ex.Member(written.object, written.name, AS_VARIABLE)
        fields = variables_in(cx, agreed_member(cx, own, wanted, static=this.static))
        if len(fields) > MOST_STATED:
            cx.note(Reason.MANY_TARGETS)
    return Accessed(fields, relation, [], "" if fields else written.name[1:])


def _set_by_keyword(cx: Context, file: File, call: ex.Call, label: str) -> Accessed:
    """`Point.new(x: 1)` with no `initialize`, as of a Struct, and a Data's `point.with(x: 1)`."""
    callee, record = file.expression(call.callee), UNKNOWN
    if not _has_accessor(cx, file, label):
        return Accessed([], "writes", [])
    if call.style == ex.CONSTRUCT:
        record, taker = instance_of(cx, cx.evaluate(file, call.callee)), CONSTRUCTOR
    elif isinstance(callee, ex.Member) and callee.name == "with":
        record, taker = cx.evaluate(file, callee.object), "with"
    if record is UNKNOWN or functions_in(cx.own_member(record, taker, AS_CALLEE, file)):
        return Accessed([], "writes", [])
    return Accessed(_fields(_methods(cx, cx.member(record, label, AS_CALLEE, file))), "writes", [])


def _methods(cx: Context, found: Value) -> list[Definition]:
    """For each type that the receiver may have, the last definition, which is the one that runs."""
    methods = [e.functions[-1].definition for e in options(found) if isinstance(e, v.Overloads)]
    if len(options(found)) > 1:
        cx.note(Reason.MANY_TARGETS if len(methods) > MOST_STATED else Reason.ALTERNATIVES)
    return methods


def _fields(methods: list[Definition]) -> list[Definition]:
    return [field for each in methods if (field := field_of(each)) is not None]


def _has_accessor(cx: Context, file: File, name: str) -> bool:
    """Without one, no other object can reach a field of this name."""
    return cx.exports.has_variable(file, f"@{name}") and bool(cx.exports.with_method(file, name))


def _is_unknown(cx: Context, file: File, callee: int, found: Value) -> bool:
    if isinstance(found, v.External):
        return found.assumed or is_on_library_value(cx, file, callee)
    return found is UNKNOWN
