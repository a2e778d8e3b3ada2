"""A store's state has the data of its declared type, and the functions that its creator returns.

The declared type alone would not do: `add: () => void` is not the code that runs.
"""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Call, Expr, members_of
from graphify.resolve.frameworks.names import declared_instance, names_of_callee
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, known
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_CREATE = "zustand.create", "zustand.Curried.()"
_MIDDLEWARE, _COMBINE = "zustand/middleware.devtools", "zustand/middleware.combine"
_MOST_LAYERS = 8  # of middleware
_MOST_SLICES = 64


@RULES.result(*_CREATE)
def _store(call: Call) -> Value | None:
    state = _state_of(call)
    return state and declared_instance(call.cx, call.file, "zustand", "Hook", state)


@RULES.result("zustand.Hook.()")
def _selected(call: Call) -> Value | None:
    """A selector that is written elsewhere has no type, or else only the declared one."""
    store, written = Expr(call.cx, call.file, call.written.callee).value(), call.argument(0)
    if (shallow := written.call()) and "zustand/shallow.useShallow" in shallow.names():
        written = shallow.argument(0)
    selector = _function_of(written)
    if selector is None or type(store) is not v.Instance or not store.arguments:
        return None
    value = _part(call, selector, selector.returned(), store.arguments[0])
    return None if value is UNKNOWN else value


def _part(call: Call, selector: Definition, index: int, state: Value) -> Value:
    """What `state.a.b` is in a selector, or `[state.a, state.b]`, whose order counts."""
    file = selector.file
    written = file.expression(index)
    if isinstance(written, ex.Member):
        owner = _part(call, selector, written.object, state)
        return call.cx.member(owner, written.name, ex.AS_VALUE, call.file)
    if isinstance(written, ex.Builtin) and written.name == "Array":
        items = Expr(call.cx, file, index).items()
        return v.Tuple(tuple([_part(call, selector, each.index, state) for each in items]))
    if isinstance(written, ex.ContextualParameter):
        return state if file.definition(written.definition) is selector else UNKNOWN
    types = [each.type for each in selector.parameters]
    return state if isinstance(written, ex.InstanceOf) and [written.type] == types else UNKNOWN


@RULES.member("zustand.State")
def _state_member(lookup: Lookup) -> Value | None:
    cx, owner, name, file = lookup.cx, lookup.owner, lookup.name, lookup.file
    if type(owner) is not v.Instance or len(owner.arguments) != 2:
        return None
    declared, literal = owner.arguments
    typed = known(cx.own_member(declared, name, lookup.want, file))
    if lookup.want == AS_VARIABLE and type(typed) is v.Variable:
        return typed
    for each in _with_slices(cx, literal):
        if each.type.scope.entries(name):
            own, provenance = cx.memo.probe(cx.own_member, each, name, lookup.want, file)
            if typed is None or functions_in(own) or _is_group(own):
                cx.memo.rest_on(provenance)
                return own
    return typed or cx.own_member(literal, name, lookup.want, file)


def _is_group(value: Value | None) -> bool:
    """`actions: { add() {} }`."""
    return type(value) is v.Instance and value.type.kind == "object" and value.type.is_symbol


@RULES.parameter()
def _set_or_get(cx: Context, function: Definition, position: int) -> Value | None:
    """The first two parameters of a creator, or of a slice."""
    if position not in (0, 1) or not function.parameters[position:]:
        return None
    # Nothing marks a slice, so only the usual names are worth a search for its store.
    if function.parameters[position].name not in ("set", "get") or not _literal_of(cx, function):
        return None
    none: Value | None = None
    state = cx.memo.get(("zustand's state", function), none, _state_around, cx, function)
    if state is None:
        return None
    api = declared_instance(cx, function.file, "zustand", "StoreApi", state)
    return cx.member(api, "getState" if position else "setState", ex.AS_VALUE, function.file)


def _state_around(cx: Context, function: Definition) -> Value | None:
    literal = _literal_of(cx, function) or UNKNOWN
    for call in _creations(cx, function):
        state = _state_of(call) if cx.memo.probe(_calls, call, *_CREATE)[0] else None
        if isinstance(state, v.Instance) and literal in _with_slices(cx, state.arguments[1]):
            return state
    # One that is made inside a function: `() => createStore<Size>()((set, get) => ({ … }))`
    context = function.file.expression(function.context)
    written = function.file.expression(context.call) if type(context) is ex.Expected else None
    if isinstance(written, ex.Call):
        call = Call(cx, function.file, written)
        if _calls(call, *_CREATE, _MIDDLEWARE, _COMBINE):
            signature = cx.expected_signature(function)
            declared = signature.result if signature else UNKNOWN
            return declared_instance(cx, function.file, "zustand", "State", declared, literal)
    return None


def _calls(call: Call, *names: str) -> bool:
    found = callees(call.cx, call.file, call.written)
    return any(name in names for each in found for name in names_of_callee(call.cx, each))


def _creations(cx: Context, function: Definition) -> list[Call]:
    """The calls that give data its value, in a function's file and in those that call it."""
    users = cx.exports.calling(function.file, function.name) if function.name else ()
    files = [function.file, *map(cx.project.file, users)]
    values = [Expr(cx, each, data.initial()) for each in files for data in members_of(each.top)]
    values += [Expr(cx, each, x.value) for each in files for x in each.exported("default")]
    return [call for each in values if (call := each.call())]


def _state_of(creation: Call) -> Value | None:
    """For a call that is given a creator, which may be inside middleware."""
    cx, creator = creation.cx, creation.argument(0)
    curried = Expr(cx, creation.file, creation.written.callee).call()
    types = creation.type_arguments() + (curried.type_arguments() if curried else [])
    for _ in range(_MOST_LAYERS):
        middleware = creator.call()
        names = middleware.names() if middleware else ()
        if middleware is None or (_MIDDLEWARE not in names and _COMBINE not in names):
            break
        types += middleware.type_arguments()
        types += [middleware.argument(0).value()] if _COMBINE in names else []
        creator = middleware.argument(1 if _COMBINE in names else 0)
    function = _function_of(creator)
    literal = _literal_of(cx, function) if function else None
    if function is None or literal is None:
        return None
    if not types and (function.type or creator.variable()):
        signature = cx.expected_signature(function)
        types = [signature.result if signature else cx.typed(function.file, function.type)]
    declared = types[0] if types else UNKNOWN
    return declared_instance(cx, creation.file, "zustand", "State", declared, literal)


def _function_of(written: Expr) -> Definition | None:
    found = written.functions() or written.origin().functions()
    return found[0] if len(found) == 1 else None


def _literal_of(cx: Context, function: Definition) -> v.Instance | None:
    """The object literal that a function returns, whatever type it declares for that."""
    written = Expr(cx, function.file, function.returned()).origin()
    if isinstance(defined := written.written(), ex.Defined):
        literal = written.file.definition(defined.definition)
        return v.Instance(literal) if literal.kind == "object" else None
    # With a declared result, `(set): Oven => ({ … })`, the facts do not keep what is returned.
    scopes = function.file.scopes(facts.TYPE) if function.type else []
    inside = [each.definition() for each in scopes if each.parent is function.scope]
    typed = [each for each in inside if each.kind == "object" and each.context > ex.NULL]
    return v.Instance(typed[-1]) if typed else None


def _with_slices(cx: Context, literal: Value) -> list[v.Instance]:
    """A literal, and those that `...createSlice(set, get)` spreads into it."""
    found = [literal] if type(literal) is v.Instance and literal.type.origin is PROJECT else []
    for each in found:
        for base in each.type.scope.bases() if len(found) < _MOST_SLICES else ():
            spread = each.type.file.expression(base.type)
            value = spread.value if type(spread) is ex.TypeOf else ex.UNKNOWN
            call = Expr(cx, each.type.file, value).call()
            function = call and _function_of(Expr(cx, call.file, call.written.callee))
            if function and (part := _literal_of(cx, function)) and part not in found:
                found.append(part)
    return found
