"""Choose among the overloads of a name: by the number of arguments, then by their types."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import NODE, PROTOTYPE, VARIADIC
from graphify.resolve import values as v
from graphify.resolve.arguments import Matched, matched, shape
from graphify.resolve.hierarchy import Piece
from graphify.resolve.part import Part
from graphify.resolve.project import Definition, File
from graphify.resolve.values import NULL, UNKNOWN, Value

# How well an argument fits a parameter.
_EXACT: Final = 100
_CONVERTED: Final = 60
_POSSIBLE: Final = 40
_UNLIKELY: Final = 0
_MISFIT: Final = -10_000
_MOST_COMPARED: Final = 64


class Overloads(Part):
    def choose(self, functions: tuple[v.Function, ...], call: ex.Call, file: File) -> v.Function:
        """The function whose signature a call has."""
        if len(functions) == 1:
            return functions[0]
        if not functions[0].definition.file.policy.overloads:
            prototypes = tuple(f for f in functions if f.definition.data.flags & PROTOTYPE)
            if len(prototypes) <= 1:
                return (prototypes or functions)[0]
            functions = prototypes
        candidates = [(function, *matched(function, call)) for function in functions]
        fitting = [(function, pairs) for function, pairs, fits in candidates if fits]
        if len(fitting) <= 1:
            return fitting[0][0] if fitting else functions[0]
        inferred = self.memo.inferred
        arguments = [self.ev.evaluate(file, each) for each in call.arguments]
        scores = [
            self._score(each, pairs, arguments, file) + _type_argument_fit(each, call)
            for each, pairs in fitting[:_MOST_COMPARED]
        ]
        if any(
            s > _MISFIT // 2 and f.definition.file.path
            for (f, _), s in zip(fitting, scores, strict=False)
        ):
            # A prelude's signatures are too loose to beat a real one that fits.
            scores = [
                s if f.definition.file.path else _MISFIT
                for (f, _), s in zip(fitting, scores, strict=False)
            ]
        best = max(scores)
        rivals = {
            shape(each.definition)
            for (each, _), s in zip(fitting, scores, strict=False)
            if s == best
        }
        self.memo.inferred = inferred or len(rivals) > 1
        equals = [each for (each, _), s in zip(fitting, scores, strict=False) if s == best]
        if file.policy.mixins_first:  # a body comes before a declaration, wherever they stand
            equals.sort(key=lambda each: each.definition.data.flags & facts.ABSTRACT)
        return equals[0]

    def accepts(self, functions: tuple[v.Function, ...], call: ex.Call) -> bool:
        return any(matched(function, call)[1] for function in functions)

    def applies(self, functions: tuple[v.Function, ...], call: ex.Call, file: File) -> bool:
        """May one of the functions take the arguments, by their number and their types?"""
        inferred = self.memo.inferred
        candidates = [(function, *matched(function, call)) for function in functions]
        fitting = [(function, pairs) for function, pairs, fits in candidates if fits]
        arguments = [self.ev.evaluate(file, each) for each in call.arguments if fitting]
        applies = any(self._score(*each, arguments, file) > _MISFIT for each in fitting)
        self.memo.inferred = inferred
        return applies

    def may_receive(self, owner: Value, wanted: Value, name: str, file: File) -> bool:
        """In doubt, a name that the standard library has too means the library's."""
        score, prelude = self.fit(owner, wanted, file), self.project.prelude(file.language)
        if score > _POSSIBLE or score <= _MISFIT:
            return score > _POSSIBLE
        is_type = isinstance(owner, v.Foreign) and owner.name[:1].isupper()
        is_unrelated = (score < _POSSIBLE or is_type) and file.policy.converts_receivers
        return not is_unrelated and not (prelude and name in prelude.by_name)

    def refuses(self, function: v.Function, call: ex.Call, file: File) -> bool:
        """Must the call mean an overload that is out of sight, in a foreign base?"""
        definition = function.definition
        pairs, fits = matched(function, call)
        if not definition.file.path or not pairs or not fits:
            return bool(definition.file.path) and not fits
        is_open = bool(definition.data.flags & facts.EXTENSION) or self.has_foreign_base(definition)
        return is_open and not self.applies((function,), call, file)

    def has_foreign_base(self, method: Definition) -> bool:
        owner = self.ev.hierarchy.own(method.file, method.scope.parent)
        lineage = self.ev.hierarchy.lineage(owner.type) if isinstance(owner, v.Instance) else ()
        return any(isinstance(each.type, v.Opaque) for each in lineage)

    def is_one_of_many(self, function: v.Function, call: ex.Call, file: File) -> bool:
        """Might the call as well mean a library's own, as `String::from(x)` might?"""
        definition, hierarchy = function.definition, self.ev.hierarchy
        around = Piece(definition.file, definition.scope.parent)
        if not definition.file.path or around.scope.kind != facts.ATTACHMENT:
            return False
        own, bases = hierarchy.own(*around), hierarchy.bases(around)
        if not _name(own) or not any(isinstance(b, v.Opaque) and b.arguments for _, b in bases):
            return False
        return any(
            self.fit(
                self.ev.evaluate(file, call.arguments[position]),
                self.ev.typed(definition.file, parameter.type),
                file,
            )
            <= _POSSIBLE
            for position, parameter in matched(function, call)[0]
        )

    def bodies(self, chosen: v.Function, functions: tuple[v.Function, ...]) -> list[Definition]:
        """The symbols that a call of the chosen signature runs: one, or one for each platform."""
        definition = chosen.definition
        nodes = [f.definition for f in functions if f.definition.data.flags & NODE]
        policy = definition.file.policy
        if len(functions) == 1 or not policy.overloads or policy.merges_clauses:
            return nodes
        if not definition.data.flags & PROTOTYPE:
            name, own = definition.data.qualified_name, shape(definition)
            same = [d for d in nodes if d.data.qualified_name == name and shape(d) == own]
            if definition.file.policy.checks_arguments:
                same = [d for d in same if _arities(d) == _arities(definition)]
            return [d for d in same if not d.data.flags & facts.ABSTRACT] or same
        own = shape(definition)
        nodes = [each for each in nodes if len(shape(each)) == len(own)]
        if owner := definition.data.qualified_name.split(".")[-2:-1]:
            nodes = [d for d in nodes if d.data.qualified_name.split(".")[-2:-1] == owner] or nodes
        likeness = [sum(map(str.__eq__, shape(each), own)) for each in nodes]
        return [each for each, alike in zip(nodes, likeness, strict=True) if alike == max(likeness)]

    def for_receiver(
        self, functions: tuple[v.Function, ...], receiver: Value, file: File
    ) -> tuple[v.Function, ...]:
        """The extensions that apply to a receiver, best first, with their variables bound."""
        scored = []
        for function in functions:
            definition = function.definition
            if not definition.data.flags & facts.EXTENSION:
                continue
            wanted = self.ev.typed(definition.file, definition.data.receiver)
            score = self.fit(receiver, wanted, file)
            is_rival = bool(definition.file.path) and (
                file.policy.tries_candidates or file.policy.checks_arguments
            )
            if is_rival and not self.may_receive(receiver, wanted, definition.data.name, file):
                continue
            if score > _MISFIT and not _is_no_receiver(receiver, wanted, definition):
                bindings: dict[str, Value] = {}
                self.ev.generics.unify(wanted, receiver, bindings)
                self.memo.inferred |= score <= _POSSIBLE and not isinstance(wanted, v.Variable)
                scored.append((score, v.Function(definition, tuple(bindings.items()))))
        scored.sort(key=lambda each: -each[0])
        best: dict[tuple[str, ...], int] = {}  # of rivals alike but for their receivers
        return tuple(
            each
            for score, each in scored
            if best.setdefault(shape(each.definition), score) == score
        )

    def _score(
        self, function: v.Function, pairs: Matched, arguments: list[Value], file: File
    ) -> int:
        definition, bindings = function.definition, dict(function.bindings)
        score = 0
        for position, parameter in pairs:
            wanted = self.ev.typed(definition.file, parameter.type)
            # An argument may widen the variable that an extension's receiver gave a type.
            if not (type(wanted) is v.Variable and definition.data.flags & facts.EXTENSION):
                wanted = v.substitute(wanted, bindings)
            fit = self.fit(arguments[position], wanted, file)
            if not definition.file.path and _is_lambda(arguments[position]):
                fit = max(fit, _UNLIKELY)  # a prelude lists only some of a function's forms
            if parameter.flags & VARIADIC:
                if file.policy.checks_arguments:  # an array may stand for all of them
                    whole = self.ev.lookup.builtin(file, file.policy.sequence, (wanted,))
                    fit = max(fit, self.fit(arguments[position], whole, file))
                fit -= 1
            score += fit
        return 2 * score - (len(pairs) != len(definition.data.parameters))

    def fit(self, argument: Value, wanted: Value, file: File) -> int:
        if isinstance(wanted, v.Union):
            return max(self.fit(argument, each, file) for each in wanted.options) - 1
        if isinstance(wanted, v.Variable) and wanted.name != v.SELF:
            return min(self.fit(argument, wanted.bound, file), _CONVERTED) + 2 * (
                argument is not UNKNOWN
            )
        argument, wanted = v.concrete(argument), v.concrete(wanted)
        if file.policy.sequence_is_pointer:
            argument, wanted = _pointee(argument, file), _pointee(wanted, file)
        if isinstance(argument, v.Union):
            return max(self.fit(each, wanted, file) for each in argument.options)
        if (
            argument is UNKNOWN
            or argument is NULL
            or wanted is UNKNOWN
            or isinstance(argument, v.Foreign)
        ):
            return _POSSIBLE
        policy = wanted.type.file.policy if isinstance(wanted, v.Instance) else file.policy
        if _name(wanted) == policy.root_type != "":
            return _EXACT if _name(argument) == _name(wanted) else _POSSIBLE + 1
        if isinstance(argument, (v.Functions, v.Signature)):
            return self._fit_function(argument, wanted, file)
        if isinstance(argument, (v.Instance, v.Opaque)) and isinstance(
            wanted, (v.Instance, v.Opaque)
        ):
            return self._fit_object(argument, wanted, file)
        if type(wanted) is v.Items and type(argument) is v.Instance and policy.converts_receivers:
            return _MISFIT  # where conversions are declared, no collection is a tuple
        return _EXACT if type(argument) is type(wanted) else _UNLIKELY

    def _fit_function(self, argument: Value, wanted: Value, file: File) -> int:
        signature = self.ev.results.signature_of(wanted)
        is_strict = file.policy.checks_arguments and not file.policy.labelled_arguments
        is_checked = is_strict and _is_lambda(argument)
        if signature is None:
            if is_checked and isinstance(wanted, v.Instance) and self._is_no_function(wanted, file):
                return _MISFIT
            return _POSSIBLE if isinstance(wanted, v.Opaque) else _UNLIKELY
        given = self.ev.results.signature_of(argument)
        if given is not None and len(given.parameters) == len(signature.parameters):
            return _EXACT
        if is_strict and _needs_more(argument, signature):
            return _MISFIT
        # A lambda that lists no parameters may have an implicit one, or ignore them all.
        return _MISFIT if is_checked and given is not None and given.parameters else _CONVERTED

    def _is_no_function(self, type: v.Instance, file: File) -> bool:
        if type.type.data.kind == "interface":
            return bool(type.type.file.path) and not file.policy.functional_interfaces
        return not self._converts(type, type, file)

    def _fit_object(
        self, argument: v.Instance | v.Opaque, wanted: v.Instance | v.Opaque, file: File
    ) -> int:
        hierarchy = self.ev.hierarchy
        seen: tuple[Value, int] | None = None
        if isinstance(argument, v.Instance):
            seen = hierarchy.view(
                argument, wanted.type if isinstance(wanted, v.Instance) else wanted.name
            )
        elif isinstance(wanted, v.Opaque) and wanted.name == argument.name:
            seen = argument, 0
        if seen is not None:
            given = seen[0].arguments if isinstance(seen[0], (v.Instance, v.Opaque)) else ()
            inner = [self.fit(a, b, file) for a, b in zip(given, wanted.arguments, strict=False)]
            return _EXACT - min(seen[1], 20) - (30 if inner and min(inner) < _POSSIBLE else 0)
        conversions = file.policy.conversions.get(_name(argument), ())
        if _name(wanted) in conversions:
            return _CONVERTED + 10 - min(conversions.index(_name(wanted)), 9)
        if self._might_be(argument, wanted) or self._converts(argument, wanted, file):
            return _POSSIBLE - 10
        return _UNLIKELY if file.policy.implicit_conversions else _MISFIT

    def _converts(self, argument: Value, wanted: Value, file: File) -> bool:
        """Does either type declare a conversion, as the policy's "convert" operator spells it?"""
        return any(
            isinstance(self.ev.members.find(each, name, ex.AS_CALLEE, file), v.Functions)
            for name, *_ in file.policy.operators.get("convert", ())
            for each in (argument, wanted)
        )

    def _might_be(self, argument: v.Instance | v.Opaque, wanted: v.Instance | v.Opaque) -> bool:
        """Could ancestors that are not known make the one a subtype of the other?"""
        if isinstance(wanted, v.Instance) and wanted.type.file.path:
            return (
                isinstance(argument, v.Instance)
                and argument.type.data.kind == "object"
                and not argument.type.data.flags & NODE
            )
        if isinstance(argument, v.Opaque):
            return isinstance(wanted, v.Opaque) or wanted.type.data.kind in (
                "interface",
                "trait",
                "protocol",
            )
        if (
            isinstance(wanted, v.Instance)
            and wanted.type.file.language is not argument.type.file.language
        ):
            return True  # another language's standard types go by other names
        lineage = self.ev.hierarchy.lineage(argument.type)
        is_standard = not argument.type.file.path and isinstance(wanted, v.Opaque)
        return is_standard or any(not isinstance(each.type, v.Instance) for each in lineage)


def _is_lambda(value: Value) -> bool:
    return type(value) is v.Functions and value.functions[0].definition.data.kind == "lambda"


def _needs_more(value: Value, signature: v.Signature) -> bool:
    """Does every overload of a named function need more arguments than it would be given?"""
    given = len(signature.parameters) + (signature.receiver is not UNKNOWN)
    return type(value) is v.Functions and all(
        sum(not p.flags & (facts.OPTIONAL | VARIADIC) for p in each.definition.data.parameters)
        > given
        and bool(each.definition.file.path)
        for each in value.functions
    )


def _pointee(value: Value, file: File) -> Value:
    while isinstance(value, v.Instance) and _name(value) == file.policy.sequence:
        value = v.concrete(value.arguments[0]) if value.arguments else UNKNOWN
    return value


def _arities(function: Definition) -> list[int]:
    """Its own and its type's number of type parameters: `Box<T>.f` is no variant of `Box.f`."""
    owner = function.file.scopes[function.scope.parent].definition
    holders = [function.data, *([function.file.facts.definitions[owner]] if owner >= 0 else [])]
    return [len(each.type_parameters) for each in holders]


def _is_no_receiver(receiver: Value, wanted: Value, extension: Definition) -> bool:
    """`Type.f()` passes no object, and a foreign name is no instance of the project's types."""
    if isinstance(receiver, v.Foreign):
        return isinstance(wanted, v.Instance) and bool(wanted.type.file.path)
    is_type = isinstance(receiver, (v.Meta, v.Namespace))
    return is_type and bool(extension.data.flags & facts.RECEIVER)


def _type_argument_fit(function: v.Function, call: ex.Call) -> int:
    """No more type arguments may be written than are asked for, and as many is best."""
    missing = len(function.definition.data.type_parameters) - len(call.type_arguments)
    return _MISFIT if missing < 0 else -min(missing, 1)


def _name(value: Value) -> str:
    """The name of a standard or foreign type."""
    if isinstance(value, v.Instance):
        return "" if value.type.file.path else value.type.data.name
    return value.name if isinstance(value, v.Opaque) else ""
