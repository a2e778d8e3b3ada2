"""Swift: argument labels, modules that are folders, and extensions of any type.

Any file may add methods and initialisers to any type, a library's too. So finding the name proves
little: a call runs the project's function only if its labels fit.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from graphify.languages.paths import nearest
from graphify.languages.swift.policy import KEY_PATH_ROOT, UNDECLARED_METHOD
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.model.facts import ABSTRACT, GETTER, INTERNAL, KEYWORDS, OPTIONAL, VARIADIC, Parameter
from graphify.model.modifiers import POSITIONAL_ONLY
from graphify.resolve.db.views import PRELUDE, Definition, File, Scope
from graphify.resolve.infer.calls.arguments import match_arguments
from graphify.resolve.infer.calls.callees import callees, function_callee, is_applied
from graphify.resolve.infer.calls.constructors import declared_constructors, with_bindings_of
from graphify.resolve.infer.calls.overloads import bodies_of, choose, is_applicable
from graphify.resolve.infer.calls.resolution import MOST_STATED, is_defined, is_target
from graphify.resolve.infer.context import AS_VARIABLE, Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import is_subtype, mro
from graphify.resolve.infer.hierarchy.generics import bindings_of, generic_instance, instance_of
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.members.declared import declared_member
from graphify.resolve.infer.members.operators import call_operator, item
from graphify.resolve.infer.names.clashes import meant_entries
from graphify.resolve.infer.names.entries import meaning
from graphify.resolve.infer.names.lookup import library_variable, lookup, on_this
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed, Callee
from graphify.resolve.types.operations import (
    bound_receiver,
    concrete,
    functions_in,
    is_library_instance,
    is_project_instance,
    union,
)
from graphify.resolve.types.provenance import Reason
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
        found = found or _imported_modules(cx, file).get(name.name)
        if found is None and type(member := on_this(cx, file, name)) is not v.Generated:
            found = member  # an undeclared `abs(x)` is likelier a function than a method
        return found or library_variable(cx, file, name)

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
        if name == KEY_PATH_ROOT:
            return _root_of(owner)
        if want == AS_VARIABLE and found is not None and not isinstance(owner, v.Folder):
            return self._visible(cx, found, file)
        if not isinstance(owner, v.Folder):
            return found
        # `Networking.Client` is the `Client` of that module's folder.
        inside = [p for p in cx.exports.binding(file, (), name) if p.startswith(owner.path + "/")]
        return meaning(cx, meant_entries(cx, inside, (), name, want, file), want, file)

    # Members.

    def _visible(self, cx: Context, found: Value, file: File) -> Value | None:
        """Of the properties of one name in a type and its extensions, those that the file means."""
        declared = variables_in(cx, found)
        seen = [each for each in declared if not each.flags & INTERNAL or each.file is file]
        if not seen:
            return None if declared else found
        # A protocol's requirement, rather than its default in an extension.
        seen = [each for each in seen if each.parent.kind == facts.TYPE] or seen
        paths = [each.file.path for each in seen]
        kept = self.nearest_files(cx, paths, file) if len(paths) > 1 else paths
        return union([v.Variable(each) for each in seen if each.file.path in kept])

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
        if want == AS_CALLEE and file.has_frameworks and not is_defined(cx, file, name):
            return cx.overlay.member(cx, concrete(owner), UNDECLARED_METHOD, want, file, found)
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

    def parameters(self, function: Definition, call: ex.Call) -> list[Parameter]:
        """Those of a struct's memberwise initialiser are its stored properties."""
        if function.kind != "struct":
            return list(function.parameters)
        found = []
        for label in filter(str.isidentifier, call.labels):
            for entry in function.scope.entries(label):
                value = function.file.expression(entry.value)
                if entry.flags & (facts.IS_VARIABLE | facts.STATIC) == facts.IS_VARIABLE:
                    declared = value.type if isinstance(value, ex.InstanceOf) else ex.UNKNOWN
                    found.append(Parameter(label, declared, OPTIONAL, "", label))
        return found

    def parameter_for(
        self, function: Definition, label: str, free: list[Parameter], last: Parameter | None
    ) -> Parameter | None:
        if function.kind == "struct" and label == ex.TRAILING:
            return None
        if not function.name or label not in ("", ex.TRAILING):  # a closure has no labels
            return super().parameter_for(function, label, free, last)
        if label == ex.TRAILING:
            required = [each for each in free if not each.flags & (OPTIONAL | VARIADIC)]
            return required[0] if required else free[-1] if free else None
        if last is not None and last.flags & VARIADIC:
            return last  # in `sum(of: 1, 2)`, only the first has the label
        unlabelled = (p for p in free if p.label == "_" or p.flags & POSITIONAL_ONLY)
        return next((p for p in unlabelled if not p.flags & KEYWORDS), None)

    def lambda_parameter(
        self, cx: Context, function: Definition, signature: v.Signature, position: int
    ) -> Value | None:
        """`pairs.map { key, value in … }` takes the parts of its one argument."""
        if len(signature.parameters) == 1 and (position or len(function.parameters) > 1):
            return item(cx, signature.parameters[0], position, function.file)
        return None

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        """Any file may add an operator or a subscript, so the operands' types have to prove it."""
        member = file.expression(call.callee)
        if call.style != ex.IMPLICIT or not isinstance(member, ex.Member):
            return callee
        if not member.name.isidentifier():
            found = _operators(cx, file, call, member)
        elif member.name == "subscript" and is_library_instance(
            concrete(cx.evaluate(file, member.object))
        ):
            found = [each for each in functions_in(callee) if _is_certain(cx, each, call, file)]
        else:
            return callee
        return v.Overloads(tuple(found)) if found else EXTERNAL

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
                own = [each for each in fitting if _is_certain(cx, each, call, file)]
                fitting = tuple(own or [x for x in fitting if x.definition.file.framework])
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

    # Edges.

    def accessed(self, cx: Context, file: File, reference: facts.Reference) -> Accessed | None:
        written = file.expression(reference.expression)
        if reference.role == facts.SETS_BY_ARGUMENT and isinstance(written, ex.Call):
            return Accessed(_set_memberwise(cx, file, written, reference.name), "writes", [])
        if not isinstance(written, (ex.Name, ex.Member)) or reference.role not in facts.ACCESSES:
            return None
        if not cx.exports.has_variable(file, written.name):
            stored = _wrapped_by(cx, file, written) if written.name.startswith("_") else []
            return Accessed(stored, "", []) if stored else None
        if written.want == AS_CALLEE and _is_no_variable(
            cx, file, reference.expression, written.name
        ):
            return Accessed([], "", [])
        return None


def _root_of(key_path: Value) -> Value:
    """`\\.size` is passed as a `KeyPath<Oven, Int>`, or as a function `(Oven) -> Int`."""
    if isinstance(key_path, v.Signature) and key_path.parameters:
        return key_path.parameters[0]
    if isinstance(key_path, v.ExternalInstance) and key_path.name.endswith("KeyPath"):
        return key_path.arguments[0] if key_path.arguments else UNKNOWN
    return UNKNOWN


def _set_memberwise(cx: Context, file: File, call: ex.Call, label: str) -> list[Definition]:
    """`Oven(size: 1)` sets `size` if it runs the initialiser that the compiler gives a struct."""
    found = []
    for callee in callees(cx, file, call) if cx.exports.has_variable(file, label) else ():
        if isinstance(callee.value, v.Function) and callee.value.definition.kind == "struct":
            struct = callee.value.definition
            entries = [e for e in struct.scope.entries(label) if not e.flags & facts.STATIC]
            found += [struct.file.definition(e.symbol) for e in entries if e.symbol >= 0]
    if len(found) > 1:  # several types of one name
        cx.note(Reason.MANY_TARGETS if len(found) > MOST_STATED else Reason.ALTERNATIVES)
    return [each for each in found if each.kind == "field" and is_target(cx, each, file)]


def _wrapped_by(cx: Context, file: File, storage: ex.Name | ex.Member) -> list[Definition]:
    """`_size` is the wrapper of `@State var size`, and is private to its file."""
    name = storage.name[1:]
    if not cx.exports.has_variable(file, name) or is_defined(cx, file, storage.name):
        return []
    if isinstance(storage, ex.Name):
        found = cx.name(file, ex.Name(name, storage.scope, AS_VARIABLE))
    else:
        found = cx.member(cx.evaluate(file, storage.object), name, AS_VARIABLE, file)
    return [each for each in variables_in(cx, found) if each.file is file and each.kind == "field"]


def _is_no_variable(cx: Context, file: File, callee: int, name: str) -> bool:
    """`size(of: a)` reads no property `size`, and neither does a library's `padding(8)`."""
    value = concrete(cx.memo.probe(cx.evaluate, file, callee)[0])
    if isinstance(value, v.Overloads):
        function = value.functions[0].definition
        return function.name == name and function.kind != "variant"
    return isinstance(value, v.Instance) and call_operator(cx, value, file) is None


def _operators(cx: Context, file: File, call: ex.Call, operator: ex.Member) -> list[v.Function]:
    """Those of the operands' types, and the free ones, that are known to take some operand."""
    operands = [cx.evaluate(file, each) for each in call.arguments]
    holders = [v.ClassObject(each) for each in operands if each is not UNKNOWN]
    found = [cx.own_member(each, operator.name, AS_CALLEE, file) for each in holders]
    found.append(lookup(cx, file, ex.Name(operator.name, 0, AS_CALLEE)))
    return [
        function
        for function in dict.fromkeys([f for each in found for f in functions_in(each)])
        if len(function.definition.parameters) == len(operands)
        and _takes_operands(cx, function, operands)
        and is_applicable(cx, (function,), call, file)
    ]


def _takes_operands(cx: Context, operator: v.Function, operands: list[Value]) -> bool:
    """One of the project's own type is proof enough. Of a library's types, all have to match."""
    definition, matching = operator.definition, 0
    for parameter, operand in zip(definition.parameters, operands, strict=True):
        wanted = concrete(cx.typed(definition.file, parameter.type))
        if wanted is not UNKNOWN and is_subtype(cx, operand, wanted):
            if is_project_instance(wanted):
                return True
            matching += 1
    return matching == len(operands)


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
