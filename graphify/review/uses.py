"""Resolve chosen uses in one file again, keeping what the graph's edges leave out."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Reference
from graphify.model.graph import Symbol
from graphify.past.changes import Side
from graphify.resolve import values as v
from graphify.resolve.arguments import matched
from graphify.resolve.edges import Resolver, symbol_id
from graphify.resolve.evaluator import Evaluator
from graphify.resolve.memo import TooDeep
from graphify.resolve.project import Definition, File

_LONGEST = 12  # steps of a spelling
CATCH_ALLS = frozenset({"__getattr__", "method_missing", "__call", "noSuchMethod"})


class Use(NamedTuple):
    line: int
    source: str  # a symbol's id
    name: str
    spelling: str  # how its target is written, which outlasts edits around it
    targets: frozenset[str]  # ids; empty if it reaches nothing in the project
    is_supplied: bool  # it reaches the standard library, or a generated accessor
    may_be_inherited: bool  # from ancestors outside the project, or one that takes any name
    fits: bool  # false for a call whose arguments no overload takes
    is_lenient: bool  # the language does not mind that, or the constructor may be generated
    is_guess: bool = False  # its targets rest on the name alone


class Uses:
    def __init__(self, side: Side) -> None:
        Resolver(side.index)  # makes room on the stack
        self._ev = Evaluator(side.index)

    def in_file(self, path: str, names: Container[str], lines: Container[int] = ()) -> list[Use]:
        """The uses that end in one of the names, or stand on one of the lines."""
        file, found = self._ev.project.file(path), []
        for reference in _references(file):
            written = file.expressions[reference.expression]
            call = written if isinstance(written, ex.Call) else None
            named = call.callee if call else reference.expression
            name = _last_name(file, named) or reference.name
            if name and (name in names or reference.line in lines):
                self._ev.memo.begin()
                try:
                    use = self._use(file, reference, named, name, call)
                    if not use.targets and not use.is_supplied:
                        self._ev.memo.begin(guessing=True)
                        if (guess := self._use(file, reference, named, name, call)).targets:
                            use = use._replace(
                                targets=guess.targets, fits=guess.fits, is_guess=True
                            )
                except TooDeep:
                    continue
                found.append(use)
        return found

    def wildcards(self, path: str) -> set[str]:
        """What a file imports or includes every name of."""
        file = self._ev.project.file(path)
        return {_spelling(file, each.source, _LONGEST) for each in file.scopes[0].openings}

    def offered(self, path: str) -> tuple[set[str], set[str]]:
        """A file's names, and its exports: other files import from one or the other."""
        file = self._ev.project.file(path)
        return set(file.scopes[0].names), set(file.facts.exports)

    def decorators(self, symbol: Symbol) -> set[str]:
        file = self._ev.project.file(symbol.path)
        definitions = file.facts.definitions
        return {
            _spelling(file, each.expression, _LONGEST)
            for each in file.facts.references
            if each.role in (facts.CALLS, facts.USES_VALUE) and each.line < symbol.line
            if each.source >= 0 and f"{symbol.path}:{definitions[each.source].id}" == symbol.id
        }

    def _use(
        self, file: File, reference: Reference, named: int, name: str, call: ex.Call | None
    ) -> Use:
        values = [v.concrete(each) for each in v.options(self._ev.evaluate(file, named))]
        functions = [f for each in values if isinstance(each, v.Functions) for f in each.functions]
        targets = [each.definition for each in functions]
        targets += [type for each in values if (type := _type_in(each, is_call=call is not None))]
        callees = self._ev.calls.callees(file, call) if call else []
        if ran := [target for callee in callees for target in callee.targets]:
            targets = ran + [each for each in targets if each.scope.kind == facts.TYPE]
        functions += [each.value for each in callees if isinstance(each.value, v.Function)]
        ours = [each for each in functions if each.definition.file.path]
        # A prototype that was left behind says nothing of what the function takes.
        bodies = [each for each in ours if each.definition.data.flags & facts.NODE]
        ours = ours if file.policy.overloads else bodies or ours
        ids = {symbol_id(t) for t in targets if t.file.path and t.data.flags & facts.NODE}
        ids |= {symbol_id(each.definition) for each in bodies if not ran}
        ids |= {each.file.path for each in values if isinstance(each, v.Module)}
        nodes = [t for t in targets if t.data.flags & facts.NODE and t.scope.kind == facts.FUNCTION]
        fitting = (
            f for f in ours if call and self._fits(file, f, call) and not _is_stale(f, nodes)
        )
        is_applied = call is not None and call.style != ex.MAYBE_CALL
        source = file.facts.definitions[reference.source].id if reference.source >= 0 else ""
        return Use(
            reference.line,
            f"{file.path}:{source}" if source else file.path,
            name,
            _spelling(file, named, _LONGEST),
            frozenset(ids),
            any(
                not t.file.path or not t.data.flags & (facts.NODE | facts.PROTOTYPE)
                for t in targets
            ),
            not ids and self._may_be_inherited(file, named, reference),
            not (call and is_applied and ours) or any(True for _ in fitting),
            file.policy.any_arity or any(_is_unwritten(each.definition) for each in ours),
        )

    def _fits(self, file: File, function: v.Function, call: ex.Call) -> bool:
        spare = len(function.definition.data.parameters) - len(call.arguments)
        if file.policy.receiver_by_count and spare == 1:  # only a value can be the receiver
            written = file.expressions[call.callee]
            if not isinstance(written, ex.Member):
                return False
            return not isinstance(self._ev.evaluate(file, written.object), v.Module | v.Meta)
        return matched(function, call)[1]

    def _may_be_inherited(self, file: File, named: int, reference: Reference) -> bool:
        written, hierarchy = file.expressions[named], self._ev.hierarchy
        if isinstance(written, ex.Member):
            owners = list(v.options(self._ev.evaluate(file, written.object)))
        elif file.policy.implicit_receiver and reference.source >= 0:
            scope = file.scopes[file.facts.definitions[reference.source].scope]
            is_member = file.scopes[scope.parent].kind in (facts.TYPE, facts.ATTACHMENT)
            owners = [hierarchy.own(file, scope.parent)] if is_member else []
        else:
            return False
        owners = [each.type if isinstance(each, v.Above) else each for each in owners]
        return any(
            not isinstance(ancestor.type, v.Instance)
            or not CATCH_ALLS.isdisjoint(ancestor.type.type.scope.names)
            for owner in owners
            if (type := _type_in(v.concrete(owner), is_call=False))
            for ancestor in hierarchy.lineage(type)
        )


def _is_stale(function: v.Function, bodies: list[Definition]) -> bool:
    """Is it a prototype with fewer parameters than any of its bodies now needs?"""
    data, spare = function.definition.data, facts.OPTIONAL | facts.VARIADIC | facts.KEYWORDS
    needs = [sum(not p.flags & spare for p in each.data.parameters) for each in bodies]
    return bool(data.flags & facts.PROTOTYPE) and min(needs, default=0) > len(data.parameters)


def _is_unwritten(constructor: Definition) -> bool:
    """A type stands in for one that a base, a decorator or a macro may supply."""
    return constructor.scope.kind == facts.TYPE and not constructor.data.parameters


def _references(file: File) -> Iterator[Reference]:
    yield from file.facts.references
    for scope in file.scopes:
        for base in scope.bases:
            is_node = scope.definition >= 0
            is_node = is_node and bool(file.facts.definitions[scope.definition].flags & facts.NODE)
            source = scope.definition if is_node else -1
            yield Reference(facts.USES_TYPE, base.type, base.line, source, "")


def _type_in(value: v.Value, *, is_call: bool) -> Definition | None:
    if isinstance(value, v.Meta):
        value = value.of
    elif is_call:
        return None
    return value.type if isinstance(value, v.Instance) else None


def _last_name(file: File, index: int) -> str:
    written = file.expressions[index]
    if isinstance(written, ex.Generic | ex.Hidden):
        return _last_name(file, written.base if isinstance(written, ex.Generic) else written.callee)
    if isinstance(written, ex.Defined):  # a local function
        return file.facts.definitions[written.definition].name
    return written.name if isinstance(written, ex.Name | ex.Member) else ""


def _spelling(file: File, index: int, room: int) -> str:
    """The chain of names, with each imported one spelled as its import."""
    written = file.expressions[index]
    if not room:
        return ""
    match written:
        case ex.Name(name):
            entries = file.scopes[0].names.get(name, ()) if written.importing is None else ()
            imported = [each.value for each in entries if each.flags & facts.IS_IMPORT]
            return _spelling(file, imported[0], room - 1) if imported else name
        case ex.Defined():
            return _last_name(file, index)
        case ex.Module(specifier):
            return f"<{specifier}>"
        case ex.Member(inner, name):
            return f"{_spelling(file, inner, room - 1)}.{name}"
        case (
            ex.Call(inner) | ex.Typed(inner) | ex.Generic(inner) | ex.Inferred(inner)
            | ex.Assigned(inner) | ex.Narrowed(inner) | ex.Item(inner) | ex.Hidden(inner)
            | ex.Operation(_, inner) | ex.Payload(inner)
        ):  # fmt: skip
            return _spelling(file, inner, room - 1)
    return type(written).__name__
