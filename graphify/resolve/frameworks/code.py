"""Expressions and calls, as a rule sees them. They may stand in any file, and hold no line."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition, File, Scope
from graphify.resolve.frameworks.names import Names, declared_name, names_of_value, type_of
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, functions_in, options
from graphify.resolve.types.values import UNKNOWN, Value

_MOST_STEPS: Final = 8  # from one constant to the next
_MOST_BRANCHINGS: Final = 3  # conditionals in one another; constants may lead back to themselves


class Expr:
    """One that is not written is false, and has an unknown value and no text."""

    def __init__(self, cx: Context, file: File, index: int) -> None:
        self.cx, self.file, self.index = cx, file, index

    def __bool__(self) -> bool:
        return self.index != ex.UNKNOWN

    def written(self) -> ex.Expression:
        return self.file.expression(self.index)

    def value(self) -> Value:
        return self.cx.evaluate(self.file, self.index)

    def origin(self) -> "Expr":
        """What a variable or constant was given, through any number of them."""
        found = self
        for _ in range(_MOST_STEPS):
            if not (earlier := found.step()):
                break
            found = earlier
        return found

    def step(self) -> "Expr":
        """One step towards its `origin`."""
        written = self.written()
        if isinstance(written, (ex.Inferred, ex.Assigned, ex.Narrowed)):
            return self.beside(written.value)
        if isinstance(written, ex.InstanceOf):
            return self.beside(written.holds)
        if isinstance(written, (ex.Name, ex.Member)):
            if (variable := self.variable()) is not None:
                return Expr(self.cx, variable.file, variable.initial())
            if isinstance(written, ex.Member):  # JavaScript: a key that is no symbol
                return self.beside(written.object).key_of_literal(written.name)
        return self.beside(ex.UNKNOWN)

    def beside(self, index: int) -> "Expr":
        """Another expression of its file."""
        return Expr(self.cx, self.file, index)

    def variable(self) -> Definition | None:
        """The one field, constant or variable that it names."""
        written = self.written()
        if isinstance(written, ex.Inferred):  # a use at the top of its own file
            own = [each.symbol for each in self.file.top.entries(written.name) if each.symbol >= 0]
            return self.file.definition(own[0]) if own else None
        found = variables_in(self.cx, variable_named(self.cx, self.file, self.index))
        return found[0] if len(found) == 1 else None

    def identity(self) -> str:
        """A key for the object that a variable holds: its symbol's id, or its declared name."""
        found, named = "", self
        for _ in range(_MOST_STEPS):  # Python: after `saved = post_save`, both are one
            if isinstance(named.written(), (ex.Name, ex.Member, ex.Inferred)):
                if (variable := named.variable()) is not None:
                    found = declared_name(variable) or variable.symbol_id
            if not (named := named.step()):
                break
        return found

    def text(self) -> str:
        """Of a string or symbol, or of a constant that is one. Else ""."""
        written = self.origin().written()
        return written.text if isinstance(written, ex.Builtin) else ""

    def items(self, depth: int = 0) -> list["Expr"]:
        """Those of a list or tuple, or the branches of a conditional, or else itself."""
        origin = self.origin()
        written = origin.written()
        if isinstance(written, ex.Either):
            branches = written.options if depth < _MOST_BRANCHINGS else ()
            return [item for each in branches for item in origin.beside(each).items(depth + 1)]
        if isinstance(written, ex.Tuple):
            return [origin.beside(each) for each in written.items]
        if isinstance(written, ex.Builtin) and (written.items or len(written.contents) == 1):
            listed = written.items or written.entries
            if not listed and isinstance(
                only := origin.file.expression(written.contents[0]), ex.Either
            ):
                listed = only.options
            return [origin.beside(each) for each in listed or written.contents]
        return [self] if self else []

    def strings(self) -> list[tuple[str, "Expr"]]:
        """Those of its `items` that have a text, each with it."""
        return [(text, each) for each in self.items() if (text := each.text())]

    def pairs(self) -> list[tuple["Expr", "Expr"]]:
        """The keys and values of a dictionary or hash."""
        written = [(each, each.written()) for each in self.items()]
        return [
            (each.beside(pair.items[0]), each.beside(pair.items[1]))
            for each, pair in written
            if isinstance(pair, ex.Tuple) and len(pair.items) == 2
        ]

    def option(self, name: str) -> "Expr":
        """The value of one key of a dictionary, a hash or an object literal."""
        for key, value in self.pairs():
            if key.text() == name:
                return value
        return self.key_of_literal(name)

    def key_of_literal(self, name: str) -> "Expr":
        held = concrete(self.value())
        if type(held) is v.Instance and held.type.kind == "object":
            for entry in held.type.scope.entries(name)[:1]:
                return Expr(self.cx, held.type.file, entry.value)
        return self.beside(ex.UNKNOWN)

    def functions(self) -> list[Definition]:
        """The project's functions that it may be. A lambda is among them, though no symbol."""
        found = [f.definition for each in options(self.value()) for f in functions_in(each)[-1:]]
        return [each for each in found if each.origin is PROJECT]

    def named_type(self) -> Definition | None:
        """The type that it is the class object of."""
        value = concrete(self.value())
        return type_of(value) if type(value) is v.ClassObject else None

    def call(self) -> "Call | None":
        """The call that it is, or that its `origin` is."""
        origin = self.origin()
        written = origin.written()
        return Call(self.cx, origin.file, written) if isinstance(written, ex.Call) else None


class Call:
    """A decorator with no parentheses is a call with no arguments."""

    def __init__(self, cx: Context, file: File, written: ex.Call) -> None:
        self.cx, self.file, self.written = cx, file, written

    def name(self) -> str:
        """The last one that is written."""
        path = self.file.path_of(self.written.callee)
        return path[-1].name if path else ""

    def names(self) -> Names:
        """The declared names of what is called."""
        return names_of_value(self.cx, self.cx.evaluate(self.file, self.written.callee))

    def object(self) -> Expr:
        """What stands before the dot."""
        callee = self.file.expression(self.written.callee)
        index = callee.object if isinstance(callee, ex.Member) else ex.UNKNOWN
        return Expr(self.cx, self.file, index)

    def receiver(self) -> Value:
        """The value of `object`, or else `self`, in a language that need not write that."""
        callee = self.file.expression(self.written.callee)
        if isinstance(callee, ex.Name) and self.file.policy.names.implicit_receiver:
            return concrete(self.cx.this(self.file.scope(callee.scope), static=callee.static))
        return concrete(self.object().value()) if isinstance(callee, ex.Member) else UNKNOWN

    def positional(self) -> list[Expr]:
        return [each for label, each in self._arguments() if not label]

    def labelled(self) -> list[tuple[str, Expr]]:
        return [(label, each) for label, each in self._arguments() if label.isidentifier()]

    def _arguments(self) -> list[tuple[str, Expr]]:
        indexes = self.written.arguments
        labels = self.written.labels or ("",) * len(indexes)
        return [(x, Expr(self.cx, self.file, at)) for x, at in zip(labels, indexes, strict=False)]

    def argument(self, position: int, label: str = "") -> Expr:
        """By its label, or else by its place among those that have none."""
        given = self.positional()
        absent = Expr(self.cx, self.file, ex.UNKNOWN)
        return (label and self.option(label)) or (
            given[position] if position < len(given) else absent
        )

    def option(self, label: str) -> Expr:
        """The argument with a label, which may be `ex.TRAILING`."""
        for own, each in self._arguments():
            if own == label:
                return each
        return Expr(self.cx, self.file, ex.UNKNOWN)

    def type_arguments(self) -> list[Value]:
        return [self.cx.typed(self.file, each) for each in self.written.type_arguments]


def decorators_of(cx: Context, definition: Definition) -> list[Call]:
    """Outermost first."""
    return [as_decorator(cx, definition.file, each) for each in definition.decorators]


def as_decorator(cx: Context, file: File, index: int) -> Call:
    """Python: after `slow = app.task(queue="slow")`, `@slow` is that call."""
    return Expr(cx, file, index).call() or Call(cx, file, ex.Call(index, ()))


def decorator_names(cx: Context, decorator: Call) -> Names:
    """Java: an annotation also stands for those on its own type."""
    named = cx.evaluate(decorator.file, decorator.written.callee)
    cls = type_of(named) if type(named) is v.ClassObject else None
    is_composed = decorator.written.style == ex.CONSTRUCT
    return decorator.names() + (decorated_as(cx, cls) if cls and is_composed else ())


def decorated_as(cx: Context, definition: Definition) -> Names:
    """The declared names of all its decorators."""
    none: Names = ()
    if not definition.decorators:
        return none
    return cx.memo.get(("decorated as", definition), none, _decorated_as, cx, definition)


def _decorated_as(cx: Context, definition: Definition) -> Names:
    decorators = decorators_of(cx, definition)
    return tuple([name for each in decorators for name in decorator_names(cx, each)])


def decorator(cx: Context, definition: Definition, *names: str) -> Call | None:
    """Its first decorator that has one of some declared names."""
    for each in decorators_of(cx, definition):
        if any(name in names for name in decorator_names(cx, each)):
            return each
    return None


def members_of(scope: Scope) -> list[Definition]:
    """The functions, types and data that a scope itself defines."""
    file = scope.file
    entries = [entry for name in scope.names() for entry in scope.entries(name)]
    found = [
        file.definition(each.symbol) if each.symbol >= 0 else file.defined_by(each)
        for each in entries
        if not each.flags & facts.IS_IMPORT
    ]
    return [each for each in dict.fromkeys(found) if each is not None]


def own_ancestors(cx: Context, cls: Definition) -> list[Definition]:
    """Those of a type and its ancestors that the project defines, nearest first."""
    return [each.cls for each in mro(cx, cls) if each.cls and each.cls.origin is PROJECT]
