"""Ask the rules that give values. The first answer counts."""

from collections.abc import Callable, Sequence

from graphify.model import expressions as ex
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.frameworks.code import Call, decorated_as
from graphify.resolve.frameworks.names import Names, declared_bases, names_of_callee, type_of
from graphify.resolve.frameworks.rules import ANY, Lookup, Rules, loaded_for
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.overlay import Overlay
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import Value

_MemberRules = list[Callable[[Lookup], Value | None]]


class FrameworkOverlay(Overlay):
    def __init__(self) -> None:
        self._merged: dict[str, Rules] = {}  # by family

    def _rules(self, cx: Context, file: File) -> Rules:
        """Those of all the family's frameworks, as one."""
        found = self._merged.get(file.family)
        if found is None:
            found = self._merged[file.family] = Rules()
            for each in loaded_for(cx, file):
                found.generates_data = found.generates_data or each.rules.generates_data
                found.result.take(each.rules.result)
                found.member.take(each.rules.member)
                found.name.take(each.rules.name)
                found.parameter.take(each.rules.parameter)
        return found

    def generates_data(self, cx: Context, file: File) -> bool:
        return self._rules(cx, file).generates_data

    def name(self, cx: Context, file: File, name: ex.Name) -> Value | None:
        rules = self._rules(cx, file).name.matching((ANY,)) if file.origin is PROJECT else []
        return _first(cx, rules, cx, file, name)

    def parameter(self, cx: Context, function: Definition, position: int) -> Value | None:
        rules = self._rules(cx, function.file).parameter.matching((ANY,))
        return _first(cx, rules, cx, function, position)

    def result(self, cx: Context, callee: Callee, file: File, call: ex.Call) -> Value | None:
        rules = self._rules(cx, file).result.matching(names_of_callee(cx, callee))
        return _first(cx, rules, Call(cx, file, call)) if rules else None

    def member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        table = self._rules(cx, file).member
        rules = table.matching(_names_of_owner(cx, owner)) if table.by_name else []
        if not rules:
            return None
        key, lookup = (owner, name, want, file), Lookup(cx, file, owner, name, want, found)
        none: Value | None = None
        return cx.memo.get(key, none, _member, rules, lookup)


def _member(rules: _MemberRules, lookup: Lookup) -> Value | None:
    given = _first(lookup.cx, rules, lookup)
    if type(given) is v.Generated and given.is_data and lookup.want != AS_VARIABLE:
        return given.result
    return given


def _names_of_owner(cx: Context, owner: Value) -> Names:
    if type(owner) is v.Overloads:
        return decorated_as(cx, owner.functions[-1].definition)
    if type(owner) is v.Module:
        return (owner.scope.file.module,)
    cls = type_of(owner)
    none: Names = ()
    if cls is None or (cls.origin is not PROJECT and not cls.file.framework):
        return none
    return cx.memo.get(("owner's names", cls), none, _probed_names, cx, cls)


def _probed_names(cx: Context, cls: Definition) -> Names:
    return cx.memo.probe(_names_of_type, cx, cls)[0]


def _names_of_type(cx: Context, cls: Definition) -> Names:
    above = [each.cls for each in mro(cx, cls) if each.cls is not None]
    decorators = [name for each in above for name in decorated_as(cx, each)]
    return (*declared_bases(cx, cls), *decorators, *((ANY,) if cls.origin is PROJECT else ()))


def _first(
    cx: Context, rules: Sequence[Callable[..., Value | None]], *given: object
) -> Value | None:
    """What a rule asks before it declines makes no answer less certain."""
    for rule in rules:
        value, provenance = cx.memo.probe(rule, *given)
        if value is not None:
            cx.memo.rest_on(provenance)
            cx.note(Reason.FRAMEWORK)
            return value
    return None
