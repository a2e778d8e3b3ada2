"""List a file's uses of some names, with what edges leave out: whether a call's arguments fit."""

from collections.abc import Container
from typing import Final, NamedTuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import PROTOTYPE, SYMBOL, Reference
from graphify.model.graph import Symbol
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PRELUDE, PROJECT, Definition, File, Scope
from graphify.resolve.infer.calls.arguments import NOT_REQUIRED, match_arguments
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, functions_in, options, without_class
from graphify.resolve.types.values import Value

_LONGEST: Final = 12  # steps of a spelling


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


class Offer(NamedTuple):
    """What other files can take from a file."""

    names: frozenset[str]
    exports: frozenset[str]  # where a language lists them apart from its names
    globs: frozenset[str]  # the spellings of what it imports or includes every name of
    has_any_name: bool  # Python: a module's `def __getattr__(name)`


def offer_of(subject: Subject) -> Offer:
    file = subject.file
    globs = frozenset([_spelling(file, each.source, _LONGEST) for each in file.top.globs])
    names, exports = frozenset(file.top.names()), frozenset(subject.exported_names())
    return Offer(names, exports, globs, _has_catch_all(file.top))


def decorators_of(subject: Subject, symbol: Symbol) -> set[str]:
    """Their spellings. They are the references that a symbol has above its own first line."""
    return {
        _spelling(subject.file, each.expression, _LONGEST)
        for each in subject.references
        if each.role in (facts.CALLS, facts.READS) and each.line < symbol.line
        if subject.source_of(each) == symbol.id
    }


def uses_in(
    cx: Context, subject: Subject, names: Container[str], lines: Container[int]
) -> list[Use]:
    """The uses that end in one of the names, or stand on one of the lines."""
    found = []
    for reference in subject.references + subject.base_references():
        site = _Site(cx, subject, reference)
        if site.name and (site.name in names or reference.line in lines):
            try:
                found.append(site.stated_or_guessed())
            except TooDeep:
                continue
    return found


class _Site:
    def __init__(self, cx: Context, subject: Subject, reference: Reference) -> None:
        self._cx, self._subject, self._file, self._reference = cx, subject, subject.file, reference
        written = subject.file.expression(reference.expression)
        self._call = written if isinstance(written, ex.Call) else None
        self._named = self._call.callee if self._call else reference.expression
        self.name = _last_name(subject.file, self._named) or reference.name

    def stated_or_guessed(self) -> Use:
        self._cx.memo.begin()
        use = self._use()
        if use.targets or use.is_supplied:
            return use
        self._cx.memo.begin(guessing=True)
        guess = self._use()
        if not guess.targets:
            return use
        return use._replace(targets=guess.targets, fits=guess.fits, is_guess=True)

    def _use(self) -> Use:
        cx, file, call = self._cx, self._file, self._call
        values = [concrete(each) for each in options(cx.evaluate(file, self._named))]
        functions = [function for each in values for function in functions_in(each)]
        targets = [each.definition for each in functions]
        types = [each for each in values if call is None or isinstance(each, v.ClassObject)]
        targets += [cls for each in types if (cls := _type_in(each))]
        called = callees(cx, file, call) if call else []
        if ran := [target for callee in called for target in callee.targets]:
            targets = ran + [each for each in targets if each.scope.kind == facts.TYPE]
        functions += [each.value for each in called if isinstance(each.value, v.Function)]
        ours = [each for each in functions if each.definition.origin is PROJECT]
        # A prototype that was left behind says nothing of what the function takes.
        bodies = [each for each in ours if each.definition.flags & SYMBOL]
        ours = ours if file.policy.calls.overloads else bodies or ours
        ids = {each.symbol_id for each in targets if each.is_symbol}
        ids |= {each.definition.symbol_id for each in bodies if not ran}
        ids |= {each.scope.file.path for each in values if isinstance(each, v.Module)}
        fits = True
        if call is not None and call.style != ex.MAYBE_CALL and ours:
            symbols = [t for t in targets if t.flags & SYMBOL and t.scope.kind == facts.FUNCTION]
            fits = any(self._fits(f, call) and not _is_stale(f.definition, symbols) for f in ours)
        return Use(
            line=self._reference.line,
            source=self._subject.source_of(self._reference),
            name=self.name,
            spelling=_spelling(file, self._named, _LONGEST),
            targets=frozenset(ids),
            is_supplied=any(
                t.origin is PRELUDE or not t.flags & (SYMBOL | PROTOTYPE) for t in targets
            ),
            may_be_inherited=not ids and self._may_be_inherited(),
            fits=fits,
            is_lenient=file.policy.calls.any_arity
            or any(_is_unwritten(f.definition) for f in ours),
        )

    def _fits(self, function: v.Function, call: ex.Call) -> bool:
        cx, file, definition = self._cx, self._file, function.definition
        taken = cx.dialect(definition.file).parameters(definition, call)
        if len(taken) == len(definition.parameters):
            return match_arguments(cx, function, call)[1]
        # Zig: the first parameter was left for a receiver, and only a value can be one.
        written = file.expression(call.callee)
        if not isinstance(written, ex.Member):
            return False
        return not isinstance(cx.evaluate(file, written.object), (v.Module, v.ClassObject))

    def _may_be_inherited(self) -> bool:
        for receiver in self._receivers():
            cls = _type_in(concrete(receiver.type if isinstance(receiver, v.Super) else receiver))
            for ancestor in mro(self._cx, cls) if cls is not None else ():
                if ancestor.cls is None or _has_catch_all(ancestor.cls.scope):
                    return True
        return False

    def _receivers(self) -> tuple[Value, ...]:
        cx, file, source = self._cx, self._file, self._reference.source
        written = file.expression(self._named)
        if isinstance(written, ex.Member):
            return options(cx.evaluate(file, written.object))
        if file.policy.names.implicit_receiver and source >= 0:
            around = file.definition(source).parent
            if around.kind in (facts.TYPE, facts.ATTACHMENT):
                return (owner_of(cx, around),)
        return ()


def _has_catch_all(scope: Scope) -> bool:
    name = scope.file.policy.members.catch_all
    return bool(name and scope.entries(name))


def _is_stale(function: Definition, bodies: list[Definition]) -> bool:
    """Is it a prototype with fewer parameters than any of its bodies now needs?"""
    needs = [sum(not p.flags & NOT_REQUIRED for p in each.parameters) for each in bodies]
    return bool(function.flags & PROTOTYPE) and min(needs, default=0) > len(function.parameters)


def _is_unwritten(constructor: Definition) -> bool:
    """A type stands in for a constructor that a base, a decorator or a macro may supply."""
    return constructor.scope.kind == facts.TYPE and not constructor.parameters


def _type_in(value: Value) -> Definition | None:
    instance = without_class(value)
    return instance.type if isinstance(instance, v.Instance) else None


def _last_name(file: File, index: int) -> str:
    written = file.expression(index)
    if isinstance(written, ex.Generic):
        return _last_name(file, written.base)
    if isinstance(written, ex.Shadowed):
        return _last_name(file, written.callee)
    if isinstance(written, ex.Defined):  # a local function
        return file.definition(written.definition).name
    return written.name if isinstance(written, (ex.Name, ex.Member)) else ""


def _spelling(file: File, index: int, room: int) -> str:
    """The chain of names, with each imported one spelled as its import."""
    written = file.expression(index)
    if not room:
        return ""
    if isinstance(written, ex.Name):
        entries = file.top.entries(written.name) if written.importing is None else ()
        imported = [each.value for each in entries if each.flags & facts.IS_IMPORT]
        return _spelling(file, imported[0], room - 1) if imported else written.name
    if isinstance(written, ex.Defined):
        return _last_name(file, index)
    if isinstance(written, ex.Module):
        return f"<{written.specifier}>"
    if isinstance(written, ex.Member):
        return f"{_spelling(file, written.object, room - 1)}.{written.name}"
    inner = ex.operand_of(written)
    return type(written).__name__ if inner is None else _spelling(file, inner, room - 1)
