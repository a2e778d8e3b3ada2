"""List a file's uses of some names, with what edges leave out: whether each would be accepted."""

from collections.abc import Container
from typing import Final, NamedTuple

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import PROTOTYPE, SYMBOL, Reference
from graphify.model.graph import Symbol
from graphify.model.modifiers import KEYWORD_ONLY, POSITIONAL_ONLY
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PRELUDE, PROJECT, Definition, File
from graphify.resolve.emit.offers import has_catch_all, lacks
from graphify.resolve.emit.spelling import imported_as, last_name, scope_of, spelling_of
from graphify.resolve.emit.visibility import (
    HIDDEN,
    MAYBE_HIDDEN,
    VISIBLE,
    access_to,
    access_to_call,
)
from graphify.resolve.infer.calls.arguments import NOT_REQUIRED, Pairs, match_arguments
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.constructors import constructors_of
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.variables import field_set_by, variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import concrete, functions_in, options, union, without_class
from graphify.resolve.types.values import UNKNOWN, Value

_SETS: Final = (facts.SETS_BY_ARGUMENT, facts.SETS_BY_LITERAL)


class Use(NamedTuple):
    line: int
    source: str  # a symbol's id
    name: str
    spelling: str  # how its target is written, which outlasts edits around it
    is_call: bool
    targets: frozenset[str]  # ids; empty if it reaches nothing in the project
    is_supplied: bool  # it reaches the standard library, a generated accessor, a plain variable
    # Where its name is sought: in "scope", or in a "module" or a "type" of the project. Else in a
    # type that is "open" through an outside ancestor or has a "catch-all", or in a value that is
    # a "library"'s or "unknown".
    receiver: str
    fits: bool  # false for a call whose arguments no overload takes
    is_lenient: bool  # the language does not mind that, or the constructor may be generated
    is_hidden: bool  # by its target's visibility
    may_be_hidden: bool  # ... for certain or not
    is_assigned: bool  # it reaches a field that only assignments make
    is_guess: bool = False  # its targets rest on the name alone


def decorators_of(subject: Subject, symbol: Symbol) -> set[str]:
    """Their spellings. They are the references that a symbol has above its own first line.

    A type's body may call one too. Ruby: `delegate :size, to: :shelf`
    """
    is_type = any(
        each.symbol_id == symbol.id and each.scope.kind == facts.TYPE
        for each in subject.file.definitions_named(symbol.name)
    )
    return {
        spelling_of(subject.file, each.expression)
        for each in subject.references
        if each.role in (facts.CALLS, facts.READS) and subject.source_of(each) == symbol.id
        if each.line < symbol.line or (is_type and each.role == facts.CALLS)
    }


def uses_in(
    cx: Context, subject: Subject, names: Container[str], lines: Container[int]
) -> list[Use]:
    """The uses that end in one of the names, or stand on one of the lines."""
    file, sites = subject.file, []
    for reference in subject.references + subject.base_references():
        named = _named_by(file, reference)
        name = reference.name if reference.role in _SETS else last_name(file, named)
        name = name or reference.name
        if name and (name in names or reference.line in lines):
            sites.append(_Site(cx, subject, reference, named, name))
    # The callee of a call is also listed by itself, in case it is a variable.
    listed = {site.place for site in sites if site.role in (facts.CALLS, facts.USES_TYPE)}
    found = []
    for site in sites:
        if site.role != facts.MAY_READ or site.place not in listed:
            try:
                found.append(site.stated_or_guessed())
            except TooDeep:
                continue
    return found


def _named_by(file: File, reference: Reference) -> int:
    written = file.expression(reference.expression)
    is_call = isinstance(written, ex.Call) and reference.role != facts.SETS_BY_LITERAL
    return written.callee if is_call and isinstance(written, ex.Call) else reference.expression


class _Site:
    def __init__(
        self, cx: Context, subject: Subject, reference: Reference, named: int, name: str
    ) -> None:
        self._cx, self._subject, self._file, self._reference = cx, subject, subject.file, reference
        self._named, self._name = named, name
        self.role, self.place = reference.role, (reference.source, name, reference.line)
        written = subject.file.expression(reference.expression)
        is_call = self.role not in _SETS
        self._call = written if is_call and isinstance(written, ex.Call) else None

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
        held = self._variable()
        # Python: after `n = oven.size`, `n` is no use of the field.
        variables = variables_in(cx, held) if self.role != facts.USES_VALUE else []
        is_variable = any(type(each) is v.Variable for each in options(held))
        values: list[Value] = []  # not what a variable holds, unless that is called
        is_key = self.role in _SETS or isinstance(file.expression(self._named), ex.Operation)
        if call is not None or not (is_variable or is_key):
            values = [concrete(each) for each in options(cx.evaluate(file, self._named))]
        functions = [function for each in values for function in functions_in(each)]
        targets = [each.definition for each in functions]
        generated = [each for each in values if isinstance(each, v.Generated)]
        targets += [target for each in generated for target in each.targets]
        types = [each for each in values if call is None or isinstance(each, v.ClassObject)]
        targets += [cls for each in types if (cls := _type_in(each))]
        called = callees(cx, file, call) if call else []
        if ran := [target for callee in called for target in callee.targets]:
            targets = ran + [each for each in targets if each.scope.kind == facts.TYPE]
        functions += [each for callee in called for each in self._candidates(callee)]
        ours = [each for each in functions if each.definition.origin is PROJECT]
        # A prototype that was left behind says nothing of what the function takes.
        bodies = [each for each in ours if each.definition.flags & SYMBOL]
        ours = ours if file.policy.calls.overloads else bodies or ours
        ids = {each.symbol_id for each in targets + variables if each.is_symbol}
        ids |= {each.definition.symbol_id for each in bodies if not ran}
        receiver = self._receiver()
        if not self._is_missing_default():
            ids |= {each.scope.file.path for each in values if isinstance(each, v.Module)} - {""}
        fitting = ours
        if call is not None and call.style != ex.MAYBE_CALL:
            symbols = [t for t in targets if t.flags & SYMBOL and t.scope.kind == facts.FUNCTION]
            fitting = [f for f in ours if self._fits(f, call) and not _is_stale(f, symbols)]
        named = variables or [each for each in targets if each.scope.kind == facts.TYPE]
        access = self._access(named, [] if variables else fitting, called)
        return Use(
            line=self._reference.line,
            source=self._subject.source_of(self._reference),
            name=self._name,
            spelling=self._spelling(),
            is_call=call is not None,
            targets=frozenset(ids),
            is_supplied=bool(generated)
            or (not ids and self._is_supplied(held, receiver))
            or any(t.origin is PRELUDE or not t.flags & (SYMBOL | PROTOTYPE) for t in targets),
            receiver=receiver,
            fits=bool(fitting) or not ours,
            is_lenient=file.policy.calls.any_arity
            or is_variable  # Python: `heat = partial(warm, 1)`
            or any(_is_unwritten(f.definition) for f in ours),
            is_hidden=access == HIDDEN,
            may_be_hidden=access != VISIBLE,
            is_assigned=bool(variables) and all(x.flags & facts.ASSIGNED for x in variables),
        )

    def _spelling(self) -> str:
        spelling = spelling_of(self._file, self._named)
        if self.role == facts.USES_VALUE:
            return f"{spelling} by a local name"
        return f"{spelling}.{self._name}=" if self.role in _SETS else spelling

    def _variable(self) -> Value:
        cx, file, role = self._cx, self._file, self.role
        written = file.expression(self._reference.expression)
        if role in facts.ACCESSES or file.policy.names.separate_callees:
            if (special := cx.dialect(file).accessed(cx, file, self._reference)) is not None:
                return union([v.Variable(each) for each in special.targets])
        if role == facts.SETS_BY_LITERAL:
            return cx.member(cx.evaluate(file, self._named), self._name, AS_VARIABLE, file)
        if role == facts.SETS_BY_ARGUMENT and isinstance(written, ex.Call):
            return field_set_by(cx, file, written, self._name)
        named, names = file.expression(self._named), file.policy.names
        want = named.want if isinstance(named, (ex.Name, ex.Member)) else ex.AS_VALUE
        if want == ex.AS_CALLEE and names.separate_callees:
            return UNKNOWN  # Java: `size()` never reads the field `size`
        if want == ex.AS_TYPE and not names.types_are_values:
            return UNKNOWN
        return variable_named(cx, file, self._named)

    def _is_supplied(self, held: Value, receiver: str) -> bool:
        """For a use that reaches no symbol."""
        cx, file = self._cx, self._file
        written = file.expression(self._reference.expression)
        if self.role == facts.SETS_BY_ARGUMENT and isinstance(written, ex.Call):
            functions = [each.value for each in callees(cx, file, written)]
            ours = [each.definition for each in functions if isinstance(each, v.Function)]
            return any(p.label == self._name for each in ours for p in each.parameters)
        if any(type(each) is v.Variable for each in options(held)):
            return True
        if receiver == "module":  # which passes on a library's name
            return isinstance(held, v.External) and not held.assumed
        is_known = held is not UNKNOWN and not isinstance(held, (v.External, v.Module, v.Overloads))
        return receiver == "type" and is_known  # TypeScript: `[key: string]: Oven`

    def _candidates(self, callee: Callee) -> list[v.Function]:
        """Java: `new Oven()` resolves to the type even if it has constructors, and none fits."""
        if not isinstance(callee.value, v.Function):
            return []
        cls = callee.value.definition
        is_class = cls.scope.kind == facts.TYPE and cls.kind != "struct"
        return [*(constructors_of(self._cx, cls) if is_class else ())] or [callee.value]

    def _fits(self, function: v.Function, call: ex.Call) -> bool:
        cx, file, definition = self._cx, self._file, function.definition
        taken = cx.dialect(definition.file).parameters(definition, call)
        if len(taken) == len(definition.parameters):
            pairs, fits = match_arguments(cx, function, call)
            return fits and _are_passed_as_declared(definition, call, pairs)
        # Zig: the first parameter was left for a receiver, and only a value can be one.
        written = file.expression(call.callee)
        if not isinstance(written, ex.Member):
            return False
        return not isinstance(cx.evaluate(file, written.object), (v.Module, v.ClassObject))

    def _access(
        self, named: list[Definition], functions: list[v.Function], called: list[Callee]
    ) -> int:
        cx, user = self._cx, scope_of(self._file, self._reference)
        writes = self.role == facts.WRITES or self.role == facts.SETS_BY_LITERAL
        access = min([access_to(cx, each, user, writes=writes) for each in named], default=VISIBLE)
        # C++: only its declaration in the class tells whether `void Oven::heat() {}` is private.
        declared = [each.definition for each in functions if each.definition.flags & PROTOTYPE]
        overloads = declared or [each.definition for each in functions]
        found = {each: access_to_call(cx, each, user) for each in overloads}
        chosen = [each.value.definition for each in called if isinstance(each.value, v.Function)]
        if any(found.get(each) == HIDDEN for each in chosen):  # another overload may stand in
            access = max(access, MAYBE_HIDDEN)
        return max(access, min(found.values(), default=VISIBLE))

    def _receiver(self) -> str:
        kinds = {self._kind_of(concrete(each)) for each in self._owners()} or {"scope"}
        order = "catch-all", "unknown", "open", "type", "module", "library", "scope"
        return next(each for each in order if each in kinds)

    def _kind_of(self, owner: Value) -> str:
        cls = _type_in(concrete(owner.type) if isinstance(owner, v.Super) else owner)
        # A framework declares `$Builder<T>` for what it generates for `T`, as Lombok does.
        if cls is not None and cls.file.framework and cls.name.startswith("$"):
            if isinstance(owner, v.Instance) and owner.arguments:
                return self._kind_of(owner.arguments[0])
        if cls is not None and cls.origin is PROJECT:
            above = [each.cls for each in mro(self._cx, cls)]
            if any(each is not None and has_catch_all(each.scope) for each in above):
                return "catch-all"
            return "open" if any(each is None or each.file.framework for each in above) else "type"
        if isinstance(owner, v.Module) and owner.scope.file.framework:
            return "library"
        if isinstance(owner, (v.Module, v.Namespace, v.Folder)):
            return "module"
        is_named = isinstance(owner, v.External) and bool(owner.name) and not owner.assumed
        return "library" if cls is not None or is_named else "unknown"

    def _owners(self) -> list[Value]:
        cx, file, source = self._cx, self._file, self._reference.source
        whole, written = file.expression(self._reference.expression), imported_as(file, self._named)
        found: Value | None = None
        if self.role == facts.SETS_BY_ARGUMENT and isinstance(whole, ex.Call):
            return [each.constructs or UNKNOWN for each in callees(cx, file, whole)]
        if self.role == facts.SETS_BY_LITERAL:
            found = cx.evaluate(file, self._named)
        elif isinstance(written, ex.Member):
            found = cx.evaluate(file, written.object)
        elif isinstance(written, ex.Payload):
            found = cx.evaluate(file, written.constructor)
        elif file.policy.names.implicit_receiver and source >= 0:
            around = file.definition(source).parent
            if around.kind in (facts.TYPE, facts.ATTACHMENT):
                found = owner_of(cx, around)
        return [] if found is None else [x for x in options(found) if x is not v.NULL]

    def _is_missing_default(self) -> bool:
        file, written = self._file, imported_as(self._file, self._named)
        if not isinstance(written, ex.Member) or written.name != file.policy.modules.default_export:
            return False
        module = self._cx.evaluate(file, written.object)
        return isinstance(module, v.Module) and lacks(self._cx, module.scope, written.name, file)


def _are_passed_as_declared(function: Definition, call: ex.Call, pairs: Pairs) -> bool:
    """Python: `f(1)` does not fit `def f(*, size)`, nor `f(size=1)` fit `def f(size, /)`."""
    gathers = any(each.flags & facts.KEYWORDS for each in function.parameters)
    for position, parameter in pairs:
        label = call.labels[position] if call.labels else ""
        if not label and parameter.flags & KEYWORD_ONLY:
            return False
        if label and label == parameter.label and parameter.flags & POSITIONAL_ONLY:
            if not parameter.flags & facts.KEYWORDS and not (
                gathers and parameter.flags & NOT_REQUIRED
            ):
                return False
    return True


def _is_stale(function: v.Function, bodies: list[Definition]) -> bool:
    """Is it a prototype with fewer parameters than any of its bodies now needs?"""
    needs = [sum(not p.flags & NOT_REQUIRED for p in each.parameters) for each in bodies]
    written = function.definition
    return bool(written.flags & PROTOTYPE) and min(needs, default=0) > len(written.parameters)


def _is_unwritten(constructor: Definition) -> bool:
    """A type stands in for a constructor that a base, a decorator or a macro may supply."""
    return constructor.scope.kind == facts.TYPE and not constructor.parameters


def _type_in(value: Value) -> Definition | None:
    instance = without_class(value)
    return instance.type if isinstance(instance, v.Instance) else None
