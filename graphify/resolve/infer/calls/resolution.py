"""Sum up one call: the symbols that it reaches, and all that this rests on."""

from typing import Final

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.resolve.db.views import PRELUDE, Definition, File
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.libraries import is_on_library_value
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee, Resolution
from graphify.resolve.types.operations import concrete, files_of, options
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value

MOST_STATED: Final = 3  # unrelated targets of one call; more are only possible
MOST_TARGETS: Final = 16


def resolve_call(cx: Context, file: File, call: ex.Call, name: str) -> Resolution:
    """`name` is the one that is called, as written."""
    found = callees(cx, file, call)
    resolution = _summed_up(cx, found, file, call, name)
    resolution.callees = found
    return resolution


def _summed_up(
    cx: Context, found: list[Callee], file: File, call: ex.Call, name: str
) -> Resolution:
    groups = [
        targets
        for callee in found
        if (targets := [each for each in callee.targets if is_target(cx, each, file)])
    ]
    if not groups:
        return _without_targets(cx, found, file, call, name)
    if file.policy.calls.redefines:
        groups = [_loaded(cx, group, file) for group in groups]
    targets = [target for group in groups for target in group]
    ids = list(dict.fromkeys([each.symbol_id for each in targets]))
    if len(ids) > 1 or len(found) > 1:
        cx.note(Reason.ALTERNATIVES)
    provenance, first = cx.provenance, found[0]
    if not file.policy.calls.variants_are_calls and _is_variant(first.value):
        return Resolution(ids, provenance, relation="references")
    if type(first.value) is v.Generated:
        generated = Resolution(ids[:MOST_TARGETS], provenance, relation=first.value.relation)
        generated.is_generated = all(
            file.folded(each.name) != file.folded(name) for each in targets
        )
        return generated
    doubt = (
        Reason.MANY_TARGETS if len(ids) > MOST_TARGETS else _doubt(cx, found, groups, file, call)
    )
    if doubt is None and first.constructs is None:
        doubt = _indirection(cx, file, call, name, targets)
    if doubt is not None:
        resolution = Resolution(ids[:MOST_TARGETS], provenance | {doubt})
    else:
        resolution = Resolution(ids, provenance, receiver=receiver_of_use(cx, file, call.callee))
    if targets[0].name != name:
        operators = [chain[0] for chain in file.policy.types.operators.get("call", ())]
        resolution.is_implicit = all(each.name in operators for each in targets)
    return resolution


def is_target(cx: Context, definition: Definition, file: File) -> bool:
    """May an edge from the file lead there?"""
    if not definition.is_symbol or cx.dialect(definition.file).is_library_type(cx, definition):
        return False
    # A file that two projects compile can pass the names of one on to the other.
    return cx.boundaries.sees(definition.file.path, file)


def is_defined(cx: Context, file: File, name: str) -> bool:
    """A use of a name that the project defines nowhere cannot be one that was missed."""
    return cx.exports.is_defined(file, file.folded(name))


def _without_targets(
    cx: Context, found: list[Callee], file: File, call: ex.Call, name: str
) -> Resolution:
    files = [each.value.scope.file for each in found if isinstance(each.value, v.Module)]
    if components := [each.path for each in files if each.policy.modules.files_are_components]:
        relation = "references" if file.policy.modules.files_are_templates else "calls"
        return Resolution(components, cx.provenance, relation=relation)
    is_unknown = any(is_unknown_callee(each.value, call) for each in found)
    may_be_missed = is_unknown or any(isinstance(each.value, v.External) for each in found)
    is_unresolved = (
        may_be_missed
        and is_defined(cx, file, name)
        and (is_unknown or is_on_library_value(cx, file, call.callee))
    )
    return Resolution([], cx.provenance, is_unresolved=is_unresolved)


def is_unknown_callee(value: Value, call: ex.Call) -> bool:
    if isinstance(value, v.External):
        return value.assumed
    if call.style == ex.MAYBE_CALL:
        return value is UNKNOWN
    return not isinstance(value, (v.Function, v.ExternalInstance, v.Generated))


def _is_variant(value: Value) -> bool:
    return isinstance(value, v.Function) and value.definition.kind == "variant"


def _loaded(cx: Context, definitions: list[Definition], file: File) -> list[Definition]:
    """Of one function's definitions, the nearest, preferring this file and those it imports."""
    paths = [each.file.path for each in definitions]
    if len(set(paths)) == 1:
        return definitions
    cx.note(Reason.REDEFINED)
    modules = [cx.evaluate(file, index) for index in file.modules()]
    loaded = {file.path} | {each.path for module in modules for each in files_of(module)}
    kept = nearest([each for each in paths if each in loaded] or paths, file.path)
    return [each for each in definitions if each.file.path in kept]


def _doubt(
    cx: Context, found: list[Callee], groups: list[list[Definition]], file: File, call: ex.Call
) -> Reason | None:
    for callee in found:
        if callee.doubt is not None:
            return callee.doubt
    if file.policy.calls.redefines and any(len({d.file for d in each}) > 1 for each in groups):
        return Reason.EQUAL_DEFINITIONS
    if len(found) > 1 and _is_from_table(cx, file, call.callee):
        return Reason.TABLE
    if len(groups) == 1:
        return None
    firsts = {group[0] for group in groups}
    are_scattered = cx.dialect(file).are_scattered(found, firsts)
    if are_scattered is None:  # those of one name in one file are platform variants
        are_scattered = len({(each.file, each.qualified_name) for each in firsts}) > MOST_STATED
    return Reason.MANY_TARGETS if are_scattered else None


def _is_from_table(cx: Context, file: File, index: int) -> bool:
    """Do the alternatives of an expression come from a look-up such as `handlers[kind]`?"""
    while isinstance(cx.evaluate(file, index), v.Union):
        step = file.expression(index)
        if isinstance(step, ex.Operation) and step.operator == "index":
            return True
        if isinstance(step, ex.Item):
            return step.position < 0
        if isinstance(step, ex.Call):
            method = cx.evaluate(file, step.callee)
            if step.arguments and isinstance(method, v.Overloads):  # `handlers.get(kind)`
                definition = method.functions[0].definition
                is_standard = definition.origin is PRELUDE and not definition.file.framework
                return definition.kind == "method" and is_standard
            index = step.callee
        elif isinstance(step, ex.Member):
            index = step.object
        elif isinstance(step, ex.Inferred):
            index = step.value
        elif isinstance(step, ex.Either):
            return any(_is_from_table(cx, file, each) for each in step.options)
        else:
            break
    return False


def _indirection(
    cx: Context, file: File, call: ex.Call, name: str, targets: list[Definition]
) -> Reason | None:
    """Is the function picked at run time: by a key, or held in a field or variable?"""
    callee = file.expression(call.callee)
    if not name:
        return Reason.TABLE if isinstance(callee, (ex.Either, ex.Operation, ex.Item)) else None
    if name in file.policy.calls.function_members or not file.policy.names.functions_are_values:
        return None
    name = file.folded(name).removeprefix("!")
    if any(file.folded(each.name) == name for each in targets):
        return None
    held, provenance = cx.memo.probe(cx.evaluate, file, call.callee)
    if not any(isinstance(each, v.Overloads) for each in options(held)):
        return None  # an object that can be called
    provenance -= {Reason.FRAMEWORK}  # Nuxt: `useFerry` names a file's default export
    if provenance or not isinstance(callee, ex.Member):
        return Reason.HELD if provenance else None
    owner = concrete(cx.evaluate(file, callee.object))
    return Reason.HELD if isinstance(owner, v.Instance) and owner.type.kind != "object" else None


def receiver_of_use(cx: Context, file: File, named: int) -> str | None:
    """The id of the receiver's type; "" if the use cannot dispatch; None if it is not known."""
    member = file.expression(named)
    if not isinstance(member, ex.Member):
        return None
    owner = cx.evaluate(file, member.object)
    if isinstance(owner, v.Super):
        return ""
    if isinstance(owner, v.ClassObject) and isinstance(owner.of, v.Instance):
        return "" if owner.of.type.kind == "class" else None
    instance = concrete(owner)
    if isinstance(instance, v.Instance) and instance.type.is_symbol:
        return instance.type.symbol_id
    return None
