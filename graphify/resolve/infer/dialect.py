"""The hooks through which a language departs from the shared evaluator.

A language's subclass is `DIALECT` in `resolve/dialects/NAME.py`. It holds no state. Each default
is the usual behaviour, and a hook that returns None leaves the matter to shared code. Unless a hook
says otherwise, it is called on the dialect of the `file` whose code asks.
"""

from collections.abc import Sequence

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.model.facts import KEYWORDS, Entry, Parameter, Reference
from graphify.resolve.db.exports import Index
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed, Callee, Wrapping
from graphify.resolve.types.operations import union
from graphify.resolve.types.values import Value

Entries = list[tuple[File, Entry]]  # meanings of one name, each with the file that binds it


class Dialect:
    def indexes(self) -> tuple[Index, ...]:
        """The optional parts of the project-wide index that this dialect looks things up in."""
        return ()

    def guesses(self) -> bool:
        """Is a call with no target worth asking again, with `cx.memo.guessing` set?"""
        return False

    # Names.

    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        """Search the scopes around a name. To alter one step, subclass `ScopeWalk`."""
        return cx.walk_scopes(file, name, accept)

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        """After the search. A name that is still None is taken for a library's."""
        return found

    def variable_named(self, cx: Context, file: File, written: ex.Expression) -> Value | None:
        """What a read or write means whose expression is no name or member."""
        return None

    def rank(self, rank: int, flags: int, want: int, is_member: bool) -> int:
        """How well an entry that is no import suits what is wanted: 1 is best, 0 not at all."""
        return rank

    def merge_values(self, values: list[Value]) -> Value:
        """What a field or global is, given each value that it is ever assigned."""
        return union(values)

    def refine_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """What files bind under a name in a namespace. That hides a namespace of the name."""
        return found

    def missing_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File
    ) -> Value | None:
        """A name that is neither bound in a namespace, nor a namespace inside it."""
        return None

    def sees_namespace(self, cx: Context, path: tuple[str, ...], file: File) -> bool:
        """Asked of a namespace that some file opens."""
        return True

    def implies_namespace(self, cx: Context, path: tuple[str, ...], file: File) -> bool:
        """Asked of a namespace that no file is seen to open."""
        return False

    def visible_entries(self, cx: Context, entries: Entries, file: File) -> Entries:
        """Of a namespace's entries for one name, those that the file may mean."""
        return entries

    def nearest_files(self, cx: Context, paths: Sequence[str], file: File) -> list[str]:
        """Of several files that define one type or variable, those that the file means."""
        return nearest(paths, file.path)

    def missing_module_member(self, module: Scope, name: str, want: int) -> Value | None:
        """Called on the module's dialect."""
        return None

    # Types. These are called on the dialect of the type.

    def definitions_of(self, cx: Context, cls: Definition) -> tuple[Definition, ...] | None:
        """All the definitions of an open type. The first stands for it."""
        return None

    def is_library_type(self, cx: Context, cls: Definition) -> bool:
        """Does the project's definition only add to a library's type?"""
        return False

    def implied_type_parameters(self, cx: Context, cls: Definition) -> tuple[Value, ...]:
        """Those of a type that declares none."""
        return ()

    def type_value(self, cx: Context, cls: Definition) -> Value | None:
        """What naming a type gives."""
        return None

    def this_type(self, instance: v.Instance) -> Value:
        """The type of `this`: some subtype of the one around it."""
        return v.TypeVar(v.SELF, instance)

    def companion(self, cls: Definition) -> Definition | None:
        """The object that holds a type's shared members, or the type that an object is that of."""
        return None

    def implicit_interfaces(self, cx: Context, cls: Definition) -> tuple[Definition, ...] | None:
        """In a language with structural typing, those that a type satisfies."""
        return None

    def dependent_types(
        self, cx: Context, value: Value, bindings: dict[str, Value], file: File
    ) -> dict[str, Value]:
        """Bindings for variables of `value` that follow from others, as `T::Item` does from T.

        For the type that a call expects of an argument, it is called on the caller's dialect.
        """
        return {}

    def refine_inherited(
        self, cx: Context, cls: Definition, ancestor: Value, name: str, want: int, static: bool,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """What one type of the method resolution order declares, as `cls` has it."""
        return found

    def overriding_value(self, cx: Context, method: v.Function, file: File) -> Value | None:
        """The type of a field whose own is unknown, given the method that it overrides."""
        return None

    def missing_inherited(self, cx: Context, cls: Definition, name: str, want: int) -> Value | None:
        """A member that neither the type nor any ancestor has."""
        return None

    # Members.

    def member_want(self, cx: Context, owner: Value, name: str, want: int, file: File) -> int:
        """What to seek `owner.name` as, where the syntax does not settle that."""
        return want

    def external_member(
        self, cx: Context, type_name: str, name: str, want: int, file: File
    ) -> Value | None:
        """A member of something outside the repository, before attachments are searched."""
        return None

    def refine_declared(self, cx: Context, member: Value, want: int) -> Value:
        """A member as its type declares it, before type variables are filled in."""
        return member

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        """After `Context.own_member`. The owner is concrete."""
        return found

    def implicit_extensions(self, cx: Context, owner: Value, name: str, file: File) -> Value | None:
        """Extensions that need not be in scope."""
        return None

    def missing_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, scope: int,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """After extensions too have failed. `found` is EXTERNAL if a library's type may have it."""
        return None

    def unknown_member(self, cx: Context, file: File, member: ex.Member, owner: Value) -> Value:
        """The last resort for `owner.name`, with the expression as it is written."""
        return v.UNKNOWN

    def may_be_descriptor(self, field: Definition) -> bool:
        """May reading a field give something other than what it was set to? The field's dialect."""
        return False

    def narrowed(self, cx: Context, file: File, test: ex.Narrowed, value: Value) -> Value | None:
        """What a value is after a test."""
        return None

    def destructure(
        self, cx: Context, file: File, payload: ex.Payload, value: Value, pattern: Value
    ) -> Value | None:
        """What a pattern such as `Point(x, y)` takes out of a value."""
        return None

    # Calls.

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        """What is called, once the arguments are taken into account."""
        return callee

    def invoked_variable(
        self, cx: Context, file: File, named: ex.Name | ex.Member, owner: Value | None
    ) -> Value | None:
        """Where no function of a name is applicable: what calling a variable of that name runs."""
        return None

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        """What calling a concrete value runs. `depth` counts the call operators followed."""
        return None

    def construct(self, cx: Context, made: Value, file: File, call: ex.Call) -> Callee | None:
        """The constructor that makes an instance."""
        return None

    def parameters(self, function: Definition, call: ex.Call) -> list[Parameter]:
        """Those that a call's arguments go to. Called on the function's dialect."""
        return list(function.parameters)

    def parameter_for(
        self, function: Definition, label: str, free: list[Parameter], last: Parameter | None
    ) -> Parameter | None:
        """Where the next argument goes, after one that went to `last`. The function's dialect."""
        if label == ex.TRAILING:
            return free[-1] if free else None
        for parameter in free:
            if parameter.label == label if label else not parameter.flags & KEYWORDS:
                return parameter
        return next((each for each in free if label and each.flags & KEYWORDS), None)

    def overload_key(self, function: Definition) -> tuple[str, ...]:
        """What tells overloads apart, as written. Called on the function's dialect."""
        return tuple([each.spelling for each in function.parameters])

    def fit(self, cx: Context, argument: Value, wanted: Value, file: File) -> int | None:
        """How well a concrete argument fits a parameter, on the scale of `calls/fit.py`."""
        return None

    def rejects_receiver(self, owner: Value, fit: int) -> bool:
        """Is an extension ruled out for a receiver that only might fit it?"""
        return False

    def break_tie(self, functions: list[v.Function]) -> v.Function:
        """One of the overloads that fit equally well."""
        return functions[0]

    def refine_overload(
        self, cx: Context, chosen: v.Function, functions: tuple[v.Function, ...], file: File,
        call: ex.Call,
    ) -> v.Function | None:  # fmt: skip
        """The overload that runs. Unlike in other hooks, None is an answer: a library's runs."""
        return chosen

    def call_result(self, cx: Context, callee: Value, file: File, call: ex.Call) -> Value | None:
        """What calling something other than a known function or type gives."""
        return None

    def lambda_parameter(
        self, cx: Context, function: Definition, signature: v.Signature, position: int
    ) -> Value | None:
        """The type of one parameter of a lambda whose expected type is known."""
        return None

    def are_scattered(self, callees: list[Callee], targets: set[Definition]) -> bool | None:
        """Are a call's alternatives too many, or too far apart, to state each?"""
        return None

    # Wrapped functions. See `infer/wrappers.py`.

    def refine_wrapping(
        self, cx: Context, file: File, call: ex.Call, found: Wrapping | None
    ) -> Wrapping | None:
        """The function that a call's result stands for."""
        return found

    def is_used_as_function(self, cx: Context, data: Definition, function: Definition) -> bool:
        """Is data, which an unknown wrapper makes of a function in its arguments, a function?"""
        return False

    def is_tag(self, call: ex.Call, name: str) -> bool:
        """Is a call the use of a component?"""
        return False

    # Edges.

    def accessed(self, cx: Context, file: File, reference: Reference) -> Accessed | None:
        """Asked of each read and write, and with `separate_callees` of each use of a function."""
        return None

    def accessors(
        self, cx: Context, file: File, reference: Reference, targets: list[Definition]
    ) -> list[Definition] | None:
        """What a read or write of some symbols, or of none, runs. Usually that is a property."""
        return None

    def is_cached(self, getter: Definition) -> bool:
        """May a read of a property run nothing? The getter's dialect."""
        return False

    def is_external_use(self, cx: Context, cls: Definition, subject: Subject, index: int) -> bool:
        """Does this use of the project's type mean a library's of its name? The type's dialect."""
        return False

    def type_only_imports(self, subject: Subject) -> set[int]:
        """The import expressions that vanish when the file is compiled."""
        return set()

    def overridden_symbol(self, inherited: v.Function) -> Definition | None:
        """The target of an `overrides` edge, given the first inherited method that matches."""
        return None
