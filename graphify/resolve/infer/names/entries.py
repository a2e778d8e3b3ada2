"""Turn the entries that scopes hold for one name into its value."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_ANY, AS_CALLEE, AS_TYPE, AS_VALUE
from graphify.model.facts import (
    EXTENSION,
    GETTER,
    IS_FUNCTION,
    IS_IMPORT,
    IS_TYPE,
    IS_VARIABLE,
    TYPE_ONLY,
)
from graphify.resolve.db.views import File, Scope
from graphify.resolve.infer.context import AS_EXTENSION, AS_VARIABLE, Context
from graphify.resolve.infer.dialect import Entries
from graphify.resolve.infer.hierarchy.generics import applied, instance_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import union
from graphify.resolve.types.values import NULL, UNKNOWN, Value


def entries_in(scope: Scope, name: str) -> Entries:
    return [(scope.file, entry) for entry in scope.entries(name)]


def rank(cx: Context, flags: int, want: int, file: File, is_member: bool = False) -> int:
    """How well an entry suits what is wanted: 1 is best, and 0 not at all."""
    if flags & IS_IMPORT:
        return 0 if flags & TYPE_ONLY and want == AS_CALLEE else 1
    if flags & facts.SETTER and not flags & facts.LIFTED:
        return 1 if want == AS_VARIABLE else 0
    if want == AS_ANY:
        return 1
    if want == AS_EXTENSION:
        return 1 if flags & EXTENSION else 0
    if flags & facts.LIFTED:
        return 0
    want = AS_VALUE if want == AS_VARIABLE else want
    return cx.dialect(file).rank(_rank(flags, want, file, is_member), flags, want, is_member)


def _rank(flags: int, want: int, file: File, is_member: bool) -> int:
    policy = file.policy
    if want == AS_TYPE:
        return 1 if flags & IS_TYPE else 2 if policy.names.types_are_values else 0
    if want == AS_CALLEE:
        if flags & IS_TYPE:
            return 0 if not policy.calls.calls_construct else 3 if flags & TYPE_ONLY else 1
        return 1 if flags & IS_FUNCTION else 0 if policy.names.separate_callees else 2
    if flags & (IS_VARIABLE | GETTER):
        return 1
    if flags & IS_TYPE:
        return 3 if flags & TYPE_ONLY else 2
    names = policy.names
    return 2 if (is_member and names.functions_are_values) or not names.separate_callees else 0


def meaning(
    cx: Context, entries: Entries, want: int, file: File, *, is_member: bool = False
) -> Value | None:
    """What some entries of one name amount to, or None if none of them is what is wanted."""
    if not entries:
        return None
    if len(entries) == 1:
        holder, entry = entries[0]
        is_wanted = rank(cx, entry.flags, want, file, is_member)
        return _value(cx, holder, entry, want) if is_wanted else None
    ranks = [rank(cx, entry.flags, want, file, is_member) for _, entry in entries]
    result = None
    for best in sorted(set(ranks) - {0}):
        equals = [each for each, its in zip(entries, ranks, strict=True) if its == best]
        result = _merged(cx, equals, want, file)
        if result is not UNKNOWN and result is not NULL:
            break
    return result


def _merged(cx: Context, entries: Entries, want: int, file: File) -> Value:
    if want == AS_VARIABLE and (variables := _variables(entries)):
        return union(variables)
    for holder, entry in entries:
        if entry.flags & facts.DECLARED:
            if (value := _value(cx, holder, entry, want)) is not UNKNOWN:
                return value
    if any(entry.flags & GETTER for _, entry in entries):  # leave out its setter
        entries = [e for e in entries if e[1].flags & GETTER or not e[1].flags & IS_FUNCTION]
    gathers = file.policy.calls.overloads or file.policy.calls.merges_clauses
    functions: list[v.Function] = []
    others = []
    for holder, entry in entries:
        value = _value(cx, holder, entry, want)
        if type(value) is v.Overloads and (gathers or entry.flags & IS_FUNCTION):
            functions += value.functions
        else:
            others.append(value)
    if functions:
        return union([v.Overloads(tuple(dict.fromkeys(functions))), *others])
    return cx.dialect(file).merge_values(others)


def _variables(entries: Entries) -> list[Value]:
    """Each that is declared, or else the first that is assigned."""
    found = {
        (each := holder.definition(entry.symbol)).symbol_id: each
        for holder, entry in reversed(entries)
        if entry.symbol >= 0
    }
    ordered = list(found.values())[::-1]
    declared = [each for each in ordered if not each.flags & facts.ASSIGNED]
    return [v.Variable(each) for each in declared or ordered[:1]]


def _value(cx: Context, file: File, entry: facts.Entry, want: int) -> Value:
    if want == AS_VARIABLE:
        if entry.symbol >= 0:
            return v.Variable(file.definition(entry.symbol))
        if entry.flags & (facts.ALIAS | IS_IMPORT):
            if isinstance(path := file.expression(entry.value), (ex.Member, ex.Name)):
                key = file.serial + entry.value, want
                return cx.memo.get(key, UNKNOWN, _imported, cx, file, path, want)
            if type(path) is ex.Call and file.policy.calls.wrappers:
                return v.Variable(None, (file, entry.value))
        elif entry.flags & IS_VARIABLE:
            return v.Variable(None)
    if entry.flags & IS_IMPORT and want != AS_ANY:
        path = file.expression(entry.value)
        if isinstance(path, (ex.Member, ex.Name)) and path.want == AS_ANY:
            key = file.serial + entry.value, want
            return cx.memo.get(key, UNKNOWN, _imported, cx, file, path, want)
    value = cx.evaluate(file, entry.value)
    if entry.flags & GETTER and want in (AS_VALUE, AS_CALLEE) and type(value) is v.Overloads:
        return cx.return_type(value.functions[0].definition)
    return value


def _imported(cx: Context, file: File, path: ex.Member | ex.Name, want: int) -> Value:
    """An import passes on whichever meaning its user wants."""
    if isinstance(path, ex.Name):
        return cx.name(file, ex.Name(path.name, path.scope, want, path.importing))
    return cx.member(cx.evaluate(file, path.object), path.name, want, file)


def outside(cx: Context, file: File, name: str, want: int, *, assumed: bool = False) -> Value:
    """Something that the repository does not define: the prelude's, or simply external."""
    prelude = cx.project.prelude(file.language)
    found = meaning(cx, entries_in(prelude.top, name), want, file) if prelude is not None else None
    return v.External(name, assumed) if found is None else found


def builtin(cx: Context, file: File, name: str, arguments: tuple[Value, ...]) -> Value:
    """An instance of a standard type."""
    return instance_of(cx, applied(cx, outside(cx, file, name, AS_TYPE), arguments))


def sequence_of(cx: Context, file: File, element: Value) -> Value:
    return builtin(cx, file, file.policy.types.sequence_type, (element,))
