"""Swift: argument labels, modules that are folders, and extensions of any type.

Any file may add methods and initialisers to any type, a library's too. So finding the name proves
little: a call runs the project's function only if its labels fit.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.model.facts import ABSTRACT, GETTER, INTERNAL, KEYWORDS, OPTIONAL, VARIADIC, Parameter
from graphify.resolve.db.views import PRELUDE, Definition, File, Scope
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.callees import function_callee, is_applied
from graphify.resolve.infer.calls.constructors import declared_constructors, with_bindings_of
from graphify.resolve.infer.calls.overloads import bodies_of, choose, is_applicable
from graphify.resolve.infer.context import Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import is_subtype, mro
from graphify.resolve.infer.hierarchy.generics import bindings_of, generic_instance, instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.members.declared import declared_member
from graphify.resolve.infer.members.operators import item
from graphify.resolve.infer.names.clashes import meant_entries
from graphify.resolve.infer.names.entries import meaning
from graphify.resolve.infer.names.lookup import on_this
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import bound_receiver, concrete, is_library_instance
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value

_Functions = tuple[v.Function, ...]


class _NestedTypeWalk(ScopeWalk):
    def in_body(self, scope: Scope) -> Value | None:
        """A nested type sees only the static members of the types around it."""
        if self.has_left_type:
            self.name = replace(self.name, static=True)
        return super().in_body(scope)


class Swift(Dialect):
    def guesses(self) -> bool:
        return True

    # Names. Those of all modules meet in one namespace, and imports only settle ties.

    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        return _NestedTypeWalk(cx, file, name, accept).run()

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        return found or _imported_modules(cx, file).get(name.name) or on_this(cx, file, name)

    def rank(self, rank: int, flags: int, want: int, is_member: bool) -> int:
        """`first(where:)` calls the method, and not the property `first` beside it."""
        return 2 if want == AS_CALLEE and flags & GETTER and not flags & facts.IS_TYPE else rank

    def nearest_files(self, cx: Context, paths: Sequence[str], file: File) -> list[str]:
        """Those in the file's own module, or else in one that it imports."""
        imported = tuple([f"{each.path}/" for each in _imported_modules(cx, file).values()])
        offered = [path for path in paths if path.startswith(imported)]
        near = nearest(paths, file.path)
        if not offered:
            return near
        # What is nearer than all the imported modules' files must be in the file's own.
        is_own = set(near).isdisjoint(offered) and any(
            nearest([near[0], folder], file.path) == [near[0]] for folder in imported
        )
        return near if is_own else nearest(offered, file.path)

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        """`Networking.Client` is the `Client` of that module's folder."""
        if not isinstance(owner, v.Folder):
            return found
        inside = [p for p in cx.exports.binding(file, (), name) if p.startswith(owner.path + "/")]
        return meaning(cx, meant_entries(cx, inside, (), name, want, file), want, file)

    # Members.

    def refine_inherited(
        self, cx: Context, cls: Definition, ancestor: Value, name: str, want: int, static: bool,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        if found is None or want == AS_TYPE:
            return found
        witnessed = _with_witnesses(cx, ancestor, cls)
        return declared_member(cx, witnessed, name, want, static, cls.file)

    def missing_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, scope: int,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """A guess: `extension UIView { func shake() }` is what `button.shake()` runs."""
        if not cx.memo.guessing or want != AS_CALLEE or not (owner is UNKNOWN or found):
            return None
        is_type = isinstance(owner, v.External) and owner.name[:1].isupper()
        if is_type or isinstance(owner, v.ClassObject):
            return None  # a type that is named outright has had its own extensions searched
        return _only_extension(cx, name, file)

    def overridden_symbol(self, inherited: v.Function) -> Definition | None:
        """A protocol's requirement, rather than its default in an extension."""
        return inherited.definition

    # Calls.

    def overload_key(self, function: Definition) -> tuple[str, ...]:
        return tuple([each.label + each.spelling for each in function.parameters])

    def parameter_for(
        self, function: Definition, label: str, free: list[Parameter], last: Parameter | None
    ) -> Parameter | None:
        if not function.name or label not in ("", ex.TRAILING):  # a closure has no labels
            return super().parameter_for(function, label, free, last)
        if label == ex.TRAILING:
            required = [each for each in free if not each.flags & (OPTIONAL | VARIADIC)]
            return required[0] if required else free[-1] if free else None
        if last is not None and last.flags & VARIADIC:
            return last  # in `sum(of: 1, 2)`, only the first has the label
        return next((p for p in free if p.label == "_" and not p.flags & KEYWORDS), None)

    def lambda_parameter(
        self, cx: Context, function: Definition, signature: v.Signature, position: int
    ) -> Value | None:
        """`pairs.map { key, value in … }` takes the parts of its one argument."""
        if len(signature.parameters) == 1 and (position or len(function.parameters) > 1):
            return item(cx, signature.parameters[0], position, function.file)
        return None

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        if isinstance(value, v.Overloads):
            if _is_stored_method(value.functions, call, file):
                return [Callee(value.functions[0], [value.functions[0].definition])]
            fitting = self._fitting(cx, value.functions, call, file)
            return [function_callee(cx, fitting, file, call) if fitting else Callee(EXTERNAL, [])]
        if isinstance(value, v.External) and value.name and is_applied(call, depth):
            added = self.construct(cx, v.ExternalInstance(value.name), file, call)
            return [added if added is not None and added.targets else Callee(value, [])]
        return None

    def construct(self, cx: Context, made: Value, file: File, call: ex.Call) -> Callee | None:
        """If no written initialiser fits, the compiler or a library supplied one."""
        instance = concrete(made)
        if not isinstance(instance, (v.Instance, v.ExternalInstance)):
            return None
        types = [instance.type] if isinstance(instance, v.Instance) else []
        fitting = self._initialisers(cx, instance, call, file)
        if not fitting:
            return Callee(v.Function(types[0]) if types else EXTERNAL, types, made)
        chosen = choose(cx, fitting, call, file)
        targets, owner = bodies_of(cx, chosen, fitting), owner_of(cx, chosen.definition.parent)
        if isinstance(owner, v.Instance) and types not in ([], [owner.type]):  # it is inherited
            is_default = owner.type.kind == "protocol" and not chosen.definition.flags & ABSTRACT
            targets = targets if is_default else types
        return Callee(with_bindings_of(cx, chosen, instance), targets, made)

    def _initialisers(self, cx: Context, made: Value, call: ex.Call, file: File) -> _Functions:
        """The nearest written ones that take a call: the type's own, or an ancestor's."""
        owners = (
            [a.instance for a in mro(cx, made.type)] if isinstance(made, v.Instance) else [made]
        )
        for owner in owners:
            fitting = self._fitting(cx, declared_constructors(cx, owner, file), call, file)
            if is_library_instance(owner):
                fitting = tuple([each for each in fitting if _is_certain(cx, each, call, file)])
            if fitting:
                return fitting
        return ()

    def _fitting(self, cx: Context, functions: _Functions, call: ex.Call, file: File) -> _Functions:
        """Those that the file can see and the labels fit. Of duplicates, the closest stays."""
        duplicates: dict[tuple[str, ...], list[v.Function]] = {}
        for function in functions:
            definition = function.definition
            if definition.flags & INTERNAL and definition.file is not file:
                continue
            if definition.origin is PRELUDE or match_arguments(cx, function, call)[1]:
                key = definition.qualified_name, *self.overload_key(definition)
                duplicates.setdefault(key, []).append(function)
        return tuple([f for group in duplicates.values() for f in self._closest(cx, group, file)])

    def _closest(self, cx: Context, duplicates: list[v.Function], file: File) -> list[v.Function]:
        if len(duplicates) == 1:
            return duplicates
        # Through a protocol, a default is only one of the bodies that a requirement may have.
        required = [each for each in duplicates if _is_requirement(each)]
        bodies = [each for each in duplicates if not each.definition.flags & ABSTRACT]
        best = required or bodies or duplicates
        kept = self.nearest_files(cx, [each.definition.file.path for each in best], file)
        return [each for each in best if each.definition.file.path in kept]


def _imported_modules(cx: Context, file: File) -> dict[str, v.Folder]:
    folders = {}
    for glob in file.top.globs:
        written, source = file.expression(glob.source), cx.evaluate(file, glob.source)
        if isinstance(written, ex.Module) and isinstance(source, v.Folder):
            folders[written.specifier] = source
    return folders


def _with_witnesses(cx: Context, protocol: Value, cls: Definition) -> Value:
    """`typealias Element = Int` is the witness of a protocol's `associatedtype Element`."""
    if not isinstance(protocol, v.Instance) or protocol.type.kind != "protocol":
        return protocol
    own, arguments = generic_instance(cx, cls), []
    for name, given in bindings_of(cx, protocol).items():
        witness = declared_member(cx, own, name, AS_TYPE, None, cls.file)
        arguments.append(given if witness is None else instance_of(cx, witness))
    return v.Instance(protocol.type, tuple(arguments))


def _only_extension(cx: Context, name: str, file: File) -> Value | None:
    """The project's only method of a name, if it extends a library's type."""
    prelude, path = cx.project.prelude(file.language), cx.exports.only_definer(file, name)
    if path is None or (prelude is not None and prelude.definitions_named(name)):
        return None
    methods = cx.project.file(path).definitions_named(name)
    for each in methods:
        is_plain_extension = each.parent.kind == facts.ATTACHMENT and not each.parent.bases()
        if not is_plain_extension or each.flags & (GETTER | facts.STATIC):
            return None
    owners = {owner_of(cx, each.parent) for each in methods}
    if len(owners) != 1 or not is_library_instance(owners.pop()):
        return None
    return v.Overloads(tuple([v.Function(each) for each in methods]))


def _is_stored_method(functions: _Functions, call: ex.Call, file: File) -> bool:
    """After `let f = store.save`, `f` takes all of its arguments with no labels."""
    callee = file.expression(call.callee)
    if not isinstance(callee, ex.Member) or callee.want != ex.AS_VALUE or len(functions) > 1:
        return False
    method = functions[0].definition
    is_whole = len(call.arguments) == len(method.parameters) and not any(call.labels)
    return is_whole and method.kind == "method" and not method.flags & INTERNAL


def _is_requirement(function: v.Function) -> bool:
    receiver = concrete(bound_receiver(function))
    return isinstance(receiver, v.Instance) and receiver.type.scope is function.definition.parent


def _is_certain(cx: Context, initialiser: v.Function, call: ex.Call, file: File) -> bool:
    """With no label, only its type tells `String(id)` from the library's own initialisers."""
    if any(call.labels) or not call.arguments:
        return bool(call.arguments) and is_applicable(cx, (initialiser,), call, file)
    home = initialiser.definition.file
    return all(
        is_subtype(cx, cx.evaluate(file, call.arguments[position]), cx.typed(home, parameter.type))
        for position, parameter in match_arguments(cx, initialiser, call)[0]
    )


DIALECT = Swift
