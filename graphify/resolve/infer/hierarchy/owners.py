"""Which type a scope belongs to, and which scopes hold a type's members.

An *attachment* is a scope that adds members to a type from outside: Rust's `impl`, Go's methods,
C++'s `void A::f() {}`.
"""

from graphify.model import facts
from graphify.model.facts import ATTACHMENT, FUNCTION, TYPE
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import generic_instance, instance_of, type_parameters
from graphify.resolve.infer.hierarchy.module_values import through_modules
from graphify.resolve.infer.hierarchy.open_types import canonical, definitions_of, type_value
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import options, substitute, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value


def value_of(cx: Context, definition: Definition) -> Value:
    """What naming a definition gives."""
    if definition.scope.kind == TYPE:
        return type_value(cx, definition)
    if definition.kind == "variant" and not definition.parameters:
        return owner_of(cx, definition.parent)
    # C#: called by its bare name, an extension is given its receiver as the first argument.
    unbound = bool(definition.flags & facts.EXTENSION and definition.flags & facts.RECEIVER)
    return v.Overloads((v.Function(definition, (), unbound),))


def owner_of(cx: Context, scope: Scope) -> Value:
    """An instance of the type that a scope defines, extends or stands in."""
    return cx.memo.get(scope, UNKNOWN, _owner, cx, scope)


def _owner(cx: Context, scope: Scope) -> Value:
    if scope.kind == ATTACHMENT:
        return _attached_to(cx, scope)
    if scope.kind != TYPE and scope.kind != FUNCTION:
        return UNKNOWN
    definition = scope.definition()
    if scope.kind == TYPE:
        return v.Instance(canonical(cx, definition), type_parameters(cx, definition))
    receiver = receiver_of(cx, definition)
    if receiver is not UNKNOWN or definition.flags & facts.EXTENSION:
        return receiver
    if scope.file.policy.names.implicit_receiver:
        return owner_of(cx, definition.parent)
    return v.Instance(definition)  # JavaScript: `function Point() { this.x = 0 }`


def _attached_to(cx: Context, scope: Scope) -> Value:
    target = options(through_modules(cx, cx.evaluate(scope.file, scope.target)))[0]
    if isinstance(target, v.Instance):  # a singleton or table, but not just any object
        return target if target.type.kind == "object" else UNKNOWN
    if isinstance(target, (v.Namespace, v.Module)):
        return target
    owner = instance_of(cx, target)
    if not isinstance(owner, v.Instance) or owner.arguments:
        return owner
    # Swift: `extension Box where T: Shape` is generic in Box's own variables.
    generic = generic_instance(cx, owner.type)
    narrowed = [cx.typed(scope.file, each.value) for each in scope.entries(facts.CONSTRAINTS)]
    return substitute(generic, {x.name: x for x in narrowed if isinstance(x, v.TypeVar)})


def owners_of(cx: Context, scope: Scope) -> Value:
    """Like `owner_of`, but an attachment extends every platform's definition of its type."""
    owner = owner_of(cx, scope)
    if scope.kind == ATTACHMENT and type(owner) is v.Instance:
        types = options(cx.evaluate(scope.file, scope.target))
        if len(types) > 1 and all(isinstance(each, v.ClassObject) for each in types):
            return union([instance_of(cx, each) for each in types])
    return owner


def receiver_of(cx: Context, function: Definition) -> Value:
    """The `this` that an extension, or a lambda's expected type, gives to its body."""
    if function.receiver:
        return cx.typed(function.file, function.receiver)
    if function.context and function.file.policy.calls.lambda_receivers:
        signature = cx.expected_signature(function)
        if signature is not None and signature.receiver is not UNKNOWN:
            cx.note(Reason.LAMBDA_CONTEXT)
            return signature.receiver
    return UNKNOWN


def member_scopes(cx: Context, cls: Definition) -> tuple[Scope, ...]:
    """The bodies of a type's definitions, and its attachments."""
    return cx.memo.get(("member scopes", cls), (cls.scope,), _member_scopes, cx, cls)


def _member_scopes(cx: Context, cls: Definition) -> tuple[Scope, ...]:
    scopes = [each.scope for each in definitions_of(cx, cls)]
    for scope in _attachments(cx, cls.file, cls.name, [each.file for each in scopes]):
        owners = options(owners_of(cx, scope))
        if any(isinstance(each, v.Instance) and each.type is cls for each in owners):
            scopes.append(scope)
    return tuple(scopes)


def attachments_to(
    cx: Context, owner: v.ExternalInstance | v.Namespace, file: File
) -> tuple[Scope, ...]:
    """What the repository adds to an external type, or writes outside its namespace."""
    bare = v.ExternalInstance(owner.name) if isinstance(owner, v.ExternalInstance) else owner
    return cx.memo.get(("attachments", file.family, bare), (), _attachments_to, cx, bare, file)


def _attachments_to(
    cx: Context, owner: v.ExternalInstance | v.Namespace, file: File
) -> tuple[Scope, ...]:
    name = owner.name if isinstance(owner, v.ExternalInstance) else "".join(owner.path[-1:])
    found = []
    for scope in _attachments(cx, file, name, []):
        target = owner_of(cx, scope)
        if isinstance(target, v.ExternalInstance):
            target = v.ExternalInstance(target.name)
        if target == owner:
            found.append(scope)
    return tuple(found)


def _attachments(cx: Context, file: File, name: str, definers: list[File]) -> list[Scope]:
    name = file.folded(name)
    others = [cx.project.file(path) for path in cx.exports.attaching(file, name)]
    return [scope for each in dict.fromkeys(definers + others) for scope in each.attachments(name)]


def attachment_bindings(cx: Context, scope: Scope, cls: Definition) -> dict[str, Value]:
    """Rust: `impl<U> Box<U>` calls the parameter of `struct Box<T>` by a name of its own."""
    if scope.kind != ATTACHMENT:
        return {}
    owner = owner_of(cx, scope)
    written = owner.arguments if isinstance(owner, v.Instance) else ()
    return {
        variable.name: parameter
        for variable, parameter in zip(written, type_parameters(cx, cls), strict=False)
        if isinstance(variable, v.TypeVar)
    }
