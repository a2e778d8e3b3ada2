"""Write an expression of a file's facts as text that reads like source.

Invariant: the text is short, though shared subexpressions can make the tree exponentially large.
It holds names from the repository, so whoever shows it must make it inert.
"""

from collections.abc import Iterable

from graphify.model import expressions as ex
from graphify.model.facts import Facts

_MOST_NODES = 60


def expression_text(facts: Facts, expression: int) -> str:
    """`x = Store(); x.save()` gives `inferred(Store()).save()`. What is unknown is `?`."""
    return _Printer(facts).text(expression)


class _Printer:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._nodes_left = _MOST_NODES

    def text(self, index: int) -> str:
        self._nodes_left -= 1
        if self._nodes_left < 0:
            return "…"
        text = self.text
        match self._facts.expressions[index]:
            case ex.Unknown():
                return "?"
            case ex.Null():
                return "null"
            case ex.Name(name):
                return name
            case ex.Member(owner, name):
                return f"{text(owner)}.{name}"
            case ex.Call() as call:
                return self._call(call)
            case ex.This(_, static):
                return "Self" if static else "self"
            case ex.Super():
                return "super"
            case ex.Defined(definition):
                return f"<{self._definition(definition)}>"
            case ex.ContextualParameter(definition, position):
                which = "parameters" if position < 0 else f"parameter {position}"
                return f"<{which} of {self._definition(definition)}>"
            case ex.Expected(callee, position):
                return f"<expected for argument {position} of {text(callee)}>"
            case ex.Module(specifier):
                return f'module("{specifier}")'
            case ex.Root():
                return "<global>"
            case ex.Namespace(scope):
                path = ".".join(self._facts.scopes[scope].path)
                return f"<namespace {path}>" if path else "<file>"
            case ex.InstanceOf(type):
                return f"instance({text(type)})"
            case ex.TypeOf(value):
                return f"typeof({text(value)})"
            case ex.Generic(base, arguments):
                return f"{text(base)}<{self._list(arguments)}>"
            case ex.TypeVariable(name, bound):
                return f"({name} extends {text(bound)})" if bound else name
            case ex.FunctionType(parameters, result, receiver):
                this = f"{text(receiver)}." if receiver else ""
                return f"({this}({self._list(parameters)}) -> {text(result)})"
            case ex.Builtin(name, text=written) if written:
                return written if name == "bool" else f'"{written}"'
            case ex.Builtin(name, contents):
                return f"builtin({', '.join([name, *self._each(contents)])})"
            case ex.Either(options):
                return f"({' | '.join(self._each(options))})"
            case ex.Tuple(items):
                return f"({self._list(items)}{',' * (len(items) == 1)})"
            case ex.Item(value, position):
                return (
                    f"{text(value)}[{-1 - position}]"
                    if position < 0
                    else f"{text(value)}.{position}"
                )
            case ex.Payload(value, constructor, position, name):
                return f"({text(value)} as {text(constructor)}).{name or position}"
            case ex.Operation(operator, operand, arguments):
                return f"{operator}({self._list((operand, *arguments))})"
            case ex.Narrowed(value, type, passed):
                return f"({text(value)} {'is' if passed else 'is not'} {text(type)})"
            case ex.Assigned(declared, value):
                return f"({text(declared)} = {text(value)})"
            case ex.Inferred(value):
                return f"inferred({text(value)})"
            case ex.Shadowed(callee, value):
                return f"({text(value)} if callable, else {text(callee)})"

    def _call(self, call: ex.Call) -> str:
        callee = self.text(call.callee)
        if call.type_arguments:
            callee += f"<{self._list(call.type_arguments)}>"
        labels = call.labels or ("",) * len(call.arguments)
        labelled = zip(labels, self._each(call.arguments), strict=False)
        written = f"{callee}({', '.join(_argument(label, value) for label, value in labelled)})"
        prefix = {ex.CONSTRUCT: "new ", ex.INITIALISE: "init "}.get(call.style, "")
        return f"{written}?" if call.style == ex.MAYBE_CALL else prefix + written

    def _definition(self, index: int) -> str:
        definition = self._facts.definitions[index]
        name = definition.qualified_name if definition.name else f"at line {definition.line}"
        return f"{definition.kind} {name}"

    def _list(self, indexes: Iterable[int]) -> str:
        return ", ".join(self._each(indexes))

    def _each(self, indexes: Iterable[int]) -> list[str]:
        texts = []
        for index in indexes:
            texts.append(self.text(index))
            if self._nodes_left < 0:
                break
        return texts


def _argument(label: str, value: str) -> str:
    if label == ex.TRAILING:
        return f"{{{value}}}"
    return f"{label}{value}" if label in ("", ex.SPREAD, ex.BY_REFERENCE) else f"{label}={value}"
