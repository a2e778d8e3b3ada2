"""Which function a name runs, if it is bound to what a wrapper returns.

After `save = debounce(() => …)`, the data `save` is a function itself. After `save = retry(write)`,
it stays data, and calling it runs `write`. This is asked beside the evaluator, so no type changes.

Many calls take a function and return another: `stop = subscribe(listener)`. So unless the wrapper
is known to pass calls on, the way in which its result is used has to show that.
"""

from graphify.model import expressions as ex
from graphify.model.facts import ASSIGNED, ASYNC, DATA, INVOKED, TYPE, WRAPS
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.callees import callees, callees_of
from graphify.resolve.infer.calls.libraries import is_on_library_value
from graphify.resolve.infer.calls.overloads import bodies_of
from graphify.resolve.infer.calls.resolution import is_target, receiver_of_use
from graphify.resolve.infer.calls.results import call_result
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.owners import value_of
from graphify.resolve.infer.variables import declaration_of, key_of, variable_named
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Evidence, Resolution, Wrapping
from graphify.resolve.types.operations import options
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN


def resolve_wrapped(cx: Context, file: File, call: ex.Call, name: str) -> Resolution | None:
    """For a call whose callee a wrapper made."""
    callee = call.callee
    found = wrapping_of(cx, file, callee)
    if found is None and (callee := _function_of(file, callee, "call")):
        found = wrapping_of(cx, file, callee)
    if found is None or not _is_evidence(cx, file, call, name, found):
        return None
    targets = [found.target]
    if found.target.scope.kind == TYPE:
        made = callees_of(cx, value_of(cx, found.target), file, call, 0)
        targets = [target for each in made for target in each.targets]
    ids = [each.symbol_id for each in targets if is_target(cx, each, file)]
    if not ids:
        return None
    is_named = found.target.name == name  # else the receiver is not that of the target
    receiver = receiver_of_use(cx, file, callee) if is_named else None
    resolution = Resolution(ids, cx.provenance, receiver=receiver)
    resolution.is_wrapped = True
    return resolution


def is_wrapped_function(cx: Context, data: Definition) -> bool:
    if not data.flags & WRAPS:
        return False
    found = cx.memo.probe(_of_data, cx, data)[0]
    return found is not None and found.target is data


def _is_evidence(cx: Context, file: File, call: ex.Call, name: str, found: Wrapping) -> bool:
    if found.needs is Evidence.NONE:
        return True
    if cx.dialect(file).is_tag(call, name):
        return True
    if found.needs is Evidence.TAG or call.style != ex.CALL or not name:
        return False
    # JavaScript: `enhance = connect(pick); enhance(Page)` wraps in its turn, and runs no `pick`.
    passes_code = any(_may_be_code(cx, file, each) for each in call.arguments)
    return bool(call.arguments and found.target.parameters) and not passes_code


def _may_be_code(cx: Context, file: File, index: int) -> bool:
    written = file.expression(index)
    if isinstance(written, (ex.Name, ex.Member)) and is_capitalised(written.name):
        return True
    if cx.memo.probe(wrapping_of, cx, file, index)[0] is not None:
        return True
    value = cx.memo.probe(cx.evaluate, file, index)[0]
    return isinstance(value, (v.Overloads, v.Signature, v.ClassObject))


def is_capitalised(name: str) -> bool:
    """As a type or a component is, and unlike a constant."""
    return name[:1].isupper() and (len(name) == 1 or not name.isupper())


def _function_of(file: File, index: int, effect: str) -> int:
    """JavaScript: the `save` of `save.call` or `save.bind`."""
    written = file.expression(index)
    if type(written) is ex.Member:
        if file.policy.calls.function_members.get(written.name) == effect:
            return written.object
    return ex.UNKNOWN


# From a name to the call that made its value.


def wrapping_of(cx: Context, file: File, index: int) -> Wrapping | None:
    """What an expression wraps, if it is a wrapper's call, or names the result of one."""
    written = file.expression(index)
    if isinstance(written, (ex.Inferred, ex.Narrowed, ex.Assigned)):
        return wrapping_of(cx, file, written.value)
    in_cycle: Wrapping | None = None
    key = "wrapping", file.serial + index
    if isinstance(written, ex.Call) and written.style == ex.CALL:
        return cx.memo.get(key, in_cycle, _of_call, cx, file, written)
    if isinstance(written, (ex.Name, ex.Member)) and cx.exports.has_variable(file, written.name):
        return cx.memo.get(key, in_cycle, _of_name, cx, file, index)
    return None


def _of_name(cx: Context, file: File, index: int) -> Wrapping | None:
    return wrapping_in(cx, variable_named(cx, file, index))


def wrapping_in(cx: Context, variable: v.Value) -> Wrapping | None:
    """For what a search `AS_VARIABLE` has found."""
    if type(variable) is not v.Variable:
        return None
    if variable.exported is not None:
        return wrapping_of(cx, *variable.exported)
    data = variable.definition
    if data is None or declaration_of(cx, data) is not data:
        return None  # Python: a subclass's `self.run = …` gives its base's field a second value
    if is_wrapped_function(cx, data):
        return Wrapping(data)
    found = _of_data(cx, data)
    return found if found is not None and found.target.is_symbol else None


def _of_data(cx: Context, data: Definition) -> Wrapping | None:
    in_cycle: Wrapping | None = None
    return cx.memo.get(("wrapping", data), in_cycle, _find_of_data, cx, data)


def _find_of_data(cx: Context, data: Definition) -> Wrapping | None:
    if data.scope.kind != DATA:  # a property
        return None
    file, value = data.file, data.returned()
    if not value:
        return _of_alias(cx, data)
    is_call = type(file.expression(value)) is ex.Call
    found = wrapping_of(cx, file, value) if is_call else function_at(cx, file, value)
    if found is None:
        return None
    cx.note(Reason.WRAPPED)
    target = found.target
    if not data.flags & WRAPS or (target.is_symbol and found.needs is Evidence.TAG):
        return found
    is_proved = (
        found.needs is Evidence.NONE
        or bool(data.flags & INVOKED and target.parameters)
        or cx.dialect(file).is_used_as_function(cx, data, target)
    )
    return Wrapping(target if target.is_symbol else data) if is_proved else found


def _of_alias(cx: Context, data: Definition) -> Wrapping | None:
    """JavaScript: `const Avatar = StyledAvatar`."""
    entries = data.parent.entries(key_of(data))
    if len(entries) != 1 or data.flags & ASSIGNED:
        return None
    is_name = isinstance(data.file.expression(entries[0].value), (ex.Name, ex.Member))
    return wrapping_of(cx, data.file, entries[0].value) if is_name else None


# From that call to the function in its arguments.


def _of_call(cx: Context, file: File, call: ex.Call) -> Wrapping | None:
    passed: dict[int, Wrapping] = {}
    for position, argument in enumerate(call.arguments):
        if (function := function_at(cx, file, argument)) is not None:
            passed[position] = function
    found = _chosen(cx, file, call, passed) if passed else None
    cx.note(Reason.WRAPPED)
    return cx.dialect(file).refine_wrapping(cx, file, call, found)


def function_at(cx: Context, file: File, index: int) -> Wrapping | None:
    """The function that an expression is, names or wraps."""
    written = file.expression(index)
    if type(written) is ex.Call and (bound := _function_of(file, written.callee, "bind")):
        return function_at(cx, file, bound)
    if (wrapped := wrapping_of(cx, file, index)) is not None:
        return wrapped
    if not isinstance(written, (ex.Defined, ex.Name, ex.Member)):
        return None
    value, provenance = cx.memo.probe(cx.evaluate, file, index)
    found = function_in(cx, value)
    if found is None or isinstance(written, ex.Defined):
        return found
    is_held = bool(provenance) and found.target.name != written.name  # it may be given another
    if is_held or not found.target.is_symbol:
        return None
    cx.memo.rest_on(provenance)
    return found


def function_in(cx: Context, value: v.Value) -> Wrapping | None:
    """A class counts only as a component."""
    if type(value) is v.ClassObject and type(value.of) is v.Instance:
        return Wrapping(value.of.type, Evidence.TAG)
    if type(value) is not v.Overloads:
        return None
    bodies = bodies_of(cx, value.functions[0], value.functions)
    if len(bodies) > 1:
        return None
    return Wrapping(bodies[0] if bodies else value.functions[0].definition)


def _chosen(cx: Context, file: File, call: ex.Call, passed: dict[int, Wrapping]) -> Wrapping | None:
    """Of the functions that are passed, by position, the one that the result stands for."""
    runs = callees(cx, file, call)
    if len(runs) != 1 or runs[0].constructs is not None:
        return None
    wrapper, result = runs[0].value, call_result(cx, file, call)
    if type(wrapper) is v.Function:
        flags = _parameter_flags(cx, wrapper, runs[0].targets, call)
        wrapped = [each for at, each in passed.items() if flags.get(at, 0) & WRAPS]
        if len(wrapped) > 1:  # JavaScript: `guard(isAdmin, () => …)` runs both
            wrapped = [each for each in wrapped if not each.target.is_symbol][-1:]
        if wrapped:
            return wrapped[0]
        for at, each in passed.items():  # TypeScript: `<T>(run: T): T`
            if result is not UNKNOWN and result == cx.evaluate(file, call.arguments[at]):
                return each
        if wrapper.definition.origin is not PROJECT:
            return None
        passed = {at: each for at, each in passed.items() if not flags.get(at, 0) & INVOKED}
    elif 0 in passed and _is_listed(file, call, wrapper):
        return passed[0]
    elif not _may_be_wrapper(cx, file, call, wrapper):
        return None
    if not all(x is UNKNOWN or isinstance(x, (v.Overloads, v.Signature)) for x in options(result)):
        return None
    return _likely(file, call, passed)


def _parameter_flags(
    cx: Context, wrapper: v.Function, bodies: list[Definition], call: ex.Call
) -> dict[int, int]:
    """By the position of the argument. TypeScript: an overload's signature has no body to read."""
    body = v.Function(bodies[0], wrapper.bindings, wrapper.unbound) if bodies else wrapper
    mask = INVOKED if body.definition.flags & ASYNC else INVOKED | WRAPS  # it returns a promise
    return {at: each.flags & mask for at, each in match_arguments(cx, body, call)[0]}


def _is_listed(file: File, call: ex.Call, callee: v.Value) -> bool:
    """Python: both `lru_cache(f)` and `lru_cache(8)(f)`."""
    if type(callee) is not v.External and type(file.expression(call.callee)) is not ex.Call:
        return False
    return any(each.name in file.policy.calls.wrappers for each in file.path_of(call.callee)[-1:])


def _may_be_wrapper(cx: Context, file: File, call: ex.Call, callee: v.Value) -> bool:
    """A library's function, or what one returns. Not a method, as in `handlers.find(…)`."""
    written = file.expression(call.callee)
    if type(written) is not ex.Member:
        return callee is UNKNOWN or isinstance(callee, (v.External, v.Signature))
    owner = cx.evaluate(file, written.object)
    if type(owner) is v.External:
        return not owner.assumed and not is_on_library_value(cx, file, call.callee)
    return type(owner) is v.Module and type(callee) is v.External


def _likely(file: File, call: ex.Call, passed: dict[int, Wrapping]) -> Wrapping | None:
    """The last function that is written in place, or else the first that is named.

    Only literals and functions may come before it: `find(handlers, h => …)` wraps nothing.
    """
    found: Wrapping | None = None
    for at, argument in enumerate(call.arguments):
        each = passed.get(at)
        if call.labels and call.labels[at]:
            break
        if each is None and type(file.expression(argument)) is not ex.Builtin:
            break
        if each is not None and (found is None or not each.target.is_symbol):
            found = each
    if found is None or found.needs is not Evidence.NONE:
        return found
    return Wrapping(found.target, Evidence.CALL)
