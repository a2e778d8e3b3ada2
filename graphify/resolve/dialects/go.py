"""Go: a type implements every interface whose methods it has."""

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import IS_FUNCTION, TYPE_ONLY
from graphify.resolve.db.exports import Index
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.calls.callees import class_callees, is_applied
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.owners import member_scopes
from graphify.resolve.infer.members.operators import apply_operator
from graphify.resolve.infer.names.entries import meaning
from graphify.resolve.infer.variables import variable_named
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import type_variables
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import Value


class Go(Dialect):
    def indexes(self) -> tuple[Index, ...]:
        return (Index.INTERFACES,)

    def variable_named(self, cx: Context, file: File, written: ex.Expression) -> Value | None:
        """In `Sizes{Small: 1}`, `Small` is a value only if Sizes is a map or an array."""
        if not isinstance(written, ex.Operation) or written.operator != "key":
            return None
        if apply_operator(cx, "range", cx.evaluate(file, written.operand), file) is v.UNKNOWN:
            return v.UNKNOWN
        return variable_named(cx, file, written.arguments[0])

    def implicit_interfaces(self, cx: Context, cls: Definition) -> tuple[Definition, ...] | None:
        cx.note(Reason.STRUCTURAL)
        none: tuple[Definition, ...] = ()
        return cx.memo.get(("implemented", cls), none, _implemented, cx, cls)

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        """After `type H = map[string]any`, `H{}` calls H, and not what it stands for."""
        if isinstance(value, v.ClassObject) and isinstance(value.of, v.Instance):
            if is_applied(call, depth):
                found = class_callees(cx, value, file, call)
                return [Callee(each.value, [value.of.type], each.constructs) for each in found]
        return None


def _implemented(cx: Context, cls: Definition) -> tuple[Definition, ...]:
    methods = _method_set(cx, cls)
    if not methods or cls.kind == "interface":
        return ()
    paths = {path for name in ["", *methods] for path in cx.exports.with_interface(cls.file, name)}
    found: list[Definition] = []
    for path in sorted(paths):
        file = cx.project.file(path)
        none: tuple[Definition, ...] = ()
        for interface in cx.memo.get(("interfaces", file), none, _interfaces, cx, file):
            wanted = _method_set(cx, interface)
            if wanted and wanted.keys() <= methods.keys():
                if all(_satisfies(cx, methods[name], each) for name, each in wanted.items()):
                    found.append(interface)
    return tuple(found)


def _interfaces(cx: Context, file: File) -> tuple[Definition, ...]:
    types = [
        meaning(cx, [(file, entry)], ex.AS_TYPE, file)
        for scope in file.containers()
        for name in scope.names(TYPE_ONLY)
        for entry in scope.entries(name)
        if entry.flags & TYPE_ONLY
    ]
    named = [each.of for each in types if isinstance(each, v.ClassObject)]
    return tuple(
        [x.type for x in named if isinstance(x, v.Instance) and x.type.kind == "interface"]
    )


def _satisfies(cx: Context, method: Definition, wanted: Definition) -> bool:
    if wanted.flags & facts.PRIVATE and wanted.file.home != method.file.home:
        return False
    theirs, ours = _types_in(cx, wanted), _types_in(cx, method)
    return len(theirs) == len(ours) and all(
        their == our or type_variables(their) for their, our in zip(theirs, ours, strict=True)
    )


def _types_in(cx: Context, function: Definition) -> list[Value]:
    written = [function.type] + [each.type for each in function.parameters]
    return [cx.typed(function.file, each) for each in written]


def _method_set(cx: Context, cls: Definition) -> dict[str, Definition]:
    none: dict[str, Definition] = {}
    return cx.memo.get(("method set", cls), none, _collect_methods, cx, cls)


def _collect_methods(cx: Context, cls: Definition) -> dict[str, Definition]:
    methods: dict[str, Definition] = {}
    embeds_unknown = False
    for ancestor in mro(cx, cls):
        if ancestor.cls is None:
            embeds_unknown = True
            continue
        if ancestor.distance and cls.kind == "type":
            break  # `type Meters Length` has Length's fields, but none of its methods
        for scope in member_scopes(cx, ancestor.cls):
            for name in scope.names(IS_FUNCTION):
                for entry in scope.entries(name):
                    is_method = entry.flags & IS_FUNCTION
                    value = cx.evaluate(scope.file, entry.value) if is_method else None
                    if isinstance(value, v.Overloads):
                        methods.setdefault(name, value.functions[0].definition)
    # `interface { io.Reader; Name() string }` asks for more, and one method is too little evidence.
    return {} if embeds_unknown and cls.kind == "interface" and len(methods) < 2 else methods


DIALECT = Go
