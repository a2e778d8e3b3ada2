"""Multiple dispatch: which methods of a generic function a call may run."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model.facts import ABSTRACT, ATTACHMENT, KEYWORDS, VARIADIC, Parameter
from graphify.resolve import values as v
from graphify.resolve.arguments import matched
from graphify.resolve.part import Part
from graphify.resolve.project import File
from graphify.resolve.values import UNKNOWN, Value

# Whether an argument has a parameter's type.
_NEVER: Final = 0
_PERHAPS: Final = 1
_ALWAYS: Final = 2
_MOST_COMPARED: Final = 64


class Methods(Part):
    def applicable(
        self, functions: tuple[v.Function, ...], call: ex.Call, file: File
    ) -> list[v.Function]:
        """Those that may take the arguments, less any that a more specific one always beats."""
        arguments = [self.ev.evaluate(file, each) for each in call.arguments]
        is_spread = ex.SPREAD in call.labels
        rivals: list[tuple[v.Function, list[Value], bool]] = []
        misfits: list[v.Function] = []
        declared = [each for each in functions if each.definition.data.flags & ABSTRACT]
        for method in functions:
            pairs, fits = matched(method, call)
            data = method.definition.data
            fits = fits and len(call.type_arguments) <= len(data.type_parameters)
            if method in declared or not (fits or data.kind == "macro"):
                continue
            pairs = [each for each in pairs if not each[1].flags & KEYWORDS]
            types = [self.ev.typed(method.definition.file, each.type) for _, each in pairs]
            answers = [
                _PERHAPS if is_spread else self._takes(parameter, type, arguments[at], file)
                for (at, parameter), type in zip(pairs, types, strict=True)
            ]
            given = [arguments[at] for at, _ in pairs]
            if not self._is_meant(method, types, given):
                continue
            if _NEVER in answers:
                misfits.append(method)
            else:
                rivals.append((method, types, not is_spread and _PERHAPS not in answers))
        certain = [types for _, types, is_certain in rivals if is_certain][:_MOST_COMPARED]
        kept = [
            method
            for method, types, _ in rivals
            if not any(self._is_narrower(other, types, file) for other in certain)
        ]
        # A variable that starts as `0` or `nothing` may well hold something else by now.
        is_unsure = len(functions) == 1 and not any(map(_is_ours, arguments))
        plain = [each for each in misfits if each.definition.data.kind != "constructor"]
        return kept or declared or (plain if is_unsure else [])

    def added_to_standard(self, function: v.Foreign, file: File) -> Value:
        """The project's methods of a function that needs no import."""
        pieces = self.ev.hierarchy.attached(v.Opaque(file.policy.standard_module), file)
        found = self.ev.members.in_pieces(pieces, function.name, ex.AS_CALLEE, None, file)
        return found or function

    def _is_meant(self, method: v.Function, types: list[Value], given: list[Value]) -> bool:
        """A library's function has methods out of sight, which only a project's type rules out."""
        definition = method.definition
        around = definition.scope.parent
        if definition.file.scopes[around].kind != ATTACHMENT:
            return True
        return not isinstance(self.ev.hierarchy.own(definition.file, around), v.Opaque) or any(
            _is_ours(type) and _is_ours(value) for type, value in zip(types, given, strict=True)
        )

    def _takes(self, parameter: Parameter, type: Value, argument: Value, file: File) -> int:
        if parameter.flags & VARIADIC:
            return min(self._has(argument, type, file), _PERHAPS)
        return self._has(argument, type, file) if parameter.spelling else _ALWAYS

    def _has(self, argument: Value, type: Value, file: File) -> int:
        argument, type = v.concrete(argument), v.concrete(type)
        if isinstance(argument, v.Union):
            answers = {self._has(each, type, file) for each in argument.options}
            return _NEVER if answers == {_NEVER} else _PERHAPS
        if isinstance(type, v.Union):
            return max(self._has(argument, each, file) for each in type.options)
        if isinstance(argument, v.Meta) and isinstance(type, v.Meta):
            return min(self._has(argument.of, type.of, file), _PERHAPS)
        if not isinstance(argument, v.Instance | v.Opaque) or not _is_named(argument):
            is_no_object = isinstance(argument, v.Meta | v.Items)
            return _NEVER if is_no_object and _is_ours(type) else _PERHAPS
        if isinstance(type, v.Meta | v.Foreign | v.Items):
            return _NEVER if isinstance(argument, v.Instance) else _PERHAPS
        if not isinstance(type, v.Instance | v.Opaque):
            return _PERHAPS
        if self.ev.hierarchy.is_subtype(argument, type):
            is_generic = isinstance(type, v.Instance) and type.type.data.type_parameters
            return _PERHAPS if type.arguments or (is_generic and not _is_ours(type)) else _ALWAYS
        if _is_ours(argument) and isinstance(type, v.Instance) and type.type.data.kind == "struct":
            if not _is_ours(type) and not type.type.data.type_parameters:
                return _NEVER  # a standard type that has no subtypes
        fit = self.ev.overloads.fit  # a declared type may be abstract, so either may be the wider
        return _PERHAPS if max(fit(argument, type, file), fit(type, argument, file)) > 0 else _NEVER

    def _is_narrower(self, types: list[Value], others: list[Value], file: File) -> bool:
        return (
            types != others
            and len(types) == len(others)
            and all(
                other is UNKNOWN or self._has(type, other, file) == _ALWAYS
                for type, other in zip(types, others, strict=True)
            )
        )


def _is_ours(type: Value) -> bool:
    type = v.concrete(type)
    return isinstance(type, v.Instance) and bool(type.type.file.path)


def _is_named(value: v.Instance | v.Opaque) -> bool:
    return isinstance(value, v.Instance) or bool(value.name)
