"""Which data or property a name, a member, a literal's key or an argument's label means.

The search is the one for a value, with the want `AS_VARIABLE`, which stops at the declaration.
"""

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.names.includes import MOST_FILES, include_closure, includers
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, options, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value


def is_property(definition: Definition) -> bool:
    return bool(definition.flags & (facts.GETTER | facts.SETTER))


def key_of(member: Definition) -> str:
    """What data or a property is looked up by. PHP: `$size`, for the field `size`."""
    return member.scope.path[0] if member.scope.path else member.file.folded(member.name)


def variable_named(cx: Context, file: File, index: int) -> Value:
    """A `Variable`, or else the function, type or library's member that the expression names."""
    written = file.expression(index)
    if isinstance(written, ex.Name):
        return cx.name(
            file, ex.Name(written.name, written.scope, AS_VARIABLE, None, written.static)
        )
    if isinstance(written, ex.Member):
        owner = cx.evaluate(file, written.object)
        return cx.member(owner, written.name, AS_VARIABLE, file, written.scope)
    if isinstance(written, ex.Payload):  # Rust: the `x` of `Point { x }`
        record = instance_of(cx, cx.evaluate(file, written.constructor))
        return cx.member(record, written.name, AS_VARIABLE, file)
    if isinstance(written, ex.Either):
        return union([variable_named(cx, file, each) for each in written.options])
    if isinstance(written, ex.Defined):
        definition = file.definition(written.definition)
        is_data = definition.scope.kind == facts.DATA or definition.kind == "variant"
        if is_data or is_property(definition):
            return v.Variable(definition)
    return cx.dialect(file).variable_named(cx, file, written) or cx.evaluate(file, index)


def field_set_by(cx: Context, file: File, call: ex.Call, label: str) -> Value:
    """The field that a constructor sets from a labelled argument, with no code of its own."""
    found = []
    for callee in callees(cx, file, call):
        if callee.constructs is None or not isinstance(callee.value, v.Function):
            continue
        constructor = callee.value.definition
        parameters = constructor.parameters if constructor.origin is PROJECT else ()
        taker = next((each for each in parameters if each.label == label), None)
        if taker is not None and not taker.flags & facts.FIELD:
            continue
        if taker is None and parameters:
            if not any(each.flags & facts.KEYWORDS for each in parameters):
                continue
            cx.note(Reason.GUESS)  # Python: `def __init__(self, **fields)`
        owner = v.Instance(constructor) if constructor.kind == "variant" else callee.constructs
        found.append(cx.member(owner, taker.name if taker else label, AS_VARIABLE, file))
    return union(found)


def variables_in(cx: Context, value: Value | None) -> list[Definition]:
    """The symbols of the variables among a value's alternatives."""
    found = [
        declaration_of(cx, each.definition)
        for each in options(value or UNKNOWN)
        if type(each) is v.Variable and each.definition is not None
    ]
    return list({each.symbol_id: each for each in found if each is not None}.values())


def declaration_of(cx: Context, definition: Definition) -> Definition | None:
    """The symbol that stands for a definition. None if it only sets a library's field.

    Python: `self.size = 1` makes no new field if a base has one, or a property, of that name.
    """
    if not definition.flags & facts.ASSIGNED or definition.scope.kind != facts.DATA:
        return definition
    in_cycle: Definition | None = definition
    return cx.memo.get(("declaration", definition), in_cycle, _declaration_of, cx, definition)


def _declaration_of(cx: Context, field: Definition) -> Definition | None:
    if field.parent.kind == facts.FILE:
        first = _global_set_by(cx, field)  # its file may see an earlier one still
        return field if first is field else declaration_of(cx, first)
    owner = concrete(owner_of(cx, field.parent))
    if not isinstance(owner, v.Instance):
        return field if isinstance(owner, (v.Module, v.Namespace)) else None
    file, is_static = field.file, bool(field.flags & facts.STATIC)
    key = key_of(field)
    for holder in v.ClassObject(owner) if is_static else owner, v.Super(owner, is_static):
        found = cx.own_member(holder, key, AS_VARIABLE, file)
        if type(found) is v.Overloads:  # JavaScript: `this.close = stub`, over a base's method
            return None
        other = found.definition if isinstance(found, v.Variable) else None
        if other is not None and other is not field and other.is_symbol:
            return declaration_of(cx, other)
    return field


def _global_set_by(cx: Context, assigned: Definition) -> Definition:
    """Lua: `score = 1` in a function sets the global of a file's top level, or else the first."""
    key, file = key_of(assigned), assigned.file
    paths = cx.exports.binding(file, (), key)
    if assigned.flags & facts.INTERNAL:  # PowerShell: each script has its own `$script:size`
        scripts = [file, *(scope.file for scope in includers(cx, file))]
        paths = tuple([p for p in paths if any(p in include_closure(cx, s) for s in scripts)])
    others = [cx.project.file(path) for path in paths] if len(paths) <= MOST_FILES else []
    found = {
        other.path: other.definition(entry.symbol)
        for other in others
        for entry in other.top.entries(key)
        if entry.symbol >= 0
    }
    declared = [path for path, each in found.items() if not each.flags & facts.ASSIGNED]
    return found[min(nearest(declared, file.path) if declared else found)] if found else assigned
