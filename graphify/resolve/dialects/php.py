"""PHP: constants and globals, and the magic methods that stand in for missing properties."""

from graphify.languages.php.policy import MIXIN, PROPERTY_TESTS
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_VALUE
from graphify.model.facts import Reference
from graphify.resolve.db.views import Definition, File
from graphify.resolve.infer.calls.resolution import is_defined
from graphify.resolve.infer.context import AS_VARIABLE, Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.ancestors import Ancestor, mro
from graphify.resolve.infer.variables import is_property, variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed
from graphify.resolve.types.operations import concrete, functions_in, is_project_instance, known
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value


class Php(Dialect):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        """A variable that is not local is unknown. A constant falls back to the global one."""
        if name.name.startswith("$"):
            return None
        found = cx.walk_scopes(file, name, accept)
        if found is None and name.want in (AS_VALUE, AS_VARIABLE) and name.importing is None:
            return cx.namespace_member((), name.name, name.want, file)
        return found

    def rank(self, rank: int, flags: int, want: int, is_member: bool) -> int:
        """`pi()` does not mean `const PI`, though names are looked up in any case."""
        return 0 if want == AS_CALLEE and flags & facts.IS_VARIABLE and not is_member else rank

    def missing_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File
    ) -> Value | None:
        """A global that nothing here sets may hold any object. A framework may alias a class."""
        if name.startswith("$"):
            return UNKNOWN
        if file.has_frameworks and not path:
            return cx.overlay.name(cx, file, ex.Name(name, file.top.index, want))
        return None

    def missing_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, scope: int,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """`/** @mixin Oven */` says where `__call` and `__get` send what the class lacks."""
        if not isinstance(concrete(owner), (v.Instance, v.ClassObject)):
            return None
        mixin = known(cx.memo.probe(cx.own_member, owner, MIXIN, AS_VALUE, file)[0])
        given = mixin and known(cx.own_member(mixin, name, want, file))
        if given is not None:
            cx.note(Reason.FORWARDED)
        return given

    def accessed(self, cx: Context, file: File, reference: Reference) -> Accessed | None:
        index, role = reference.expression, reference.role
        named = file.expression(index)
        if not isinstance(named, (ex.Name, ex.Member)):
            return None
        relation = "writes" if role == facts.WRITES else "reads"
        if isinstance(named, ex.Member) and named.name.startswith("$"):
            return _property(cx, file, reference, named, relation)
        if named.want != AS_VALUE:  # `$oven->size()` never reads `$size`
            return Accessed([], relation, [])
        if isinstance(named, ex.Name):  # nor does `STDIN` name the class `Stdin`
            has_name = cx.exports.has_variable(file, named.name)
            found = variable_named(cx, file, index) if has_name else UNKNOWN
            return Accessed(variables_in(cx, found), relation, [])
        return None


def _property(
    cx: Context, file: File, reference: Reference, named: ex.Member, relation: str
) -> Accessed | None:
    """None for a plain read or write."""
    is_test = reference.name in PROPERTY_TESTS
    magic = reference.name if is_test else "__set" if relation == "writes" else "__get"
    if is_defined(cx, file, magic) and (runs := _magic_method(cx, file, named, magic)):
        may_be_field = not is_test and cx.exports.has_variable(file, named.name)
        return Accessed([], relation, runs, reference.name if may_be_field else "")
    if not is_test:
        return None
    found = variables_in(cx, variable_named(cx, file, reference.expression))
    return Accessed(found, relation, [each for each in found if is_property(each)])


def _magic_method(cx: Context, file: File, named: ex.Member, magic: str) -> list[Definition]:
    """It runs for a property that is not declared, or that the code is not allowed to see."""
    owner = concrete(cx.evaluate(file, named.object))
    if not isinstance(owner, v.Instance):
        return []
    methods = functions_in(cx.own_member(owner, magic, AS_CALLEE, file))
    found = cx.own_member(owner, named.name, AS_VARIABLE, file) if methods else None
    if isinstance(found, v.Variable) and (field := found.definition) is not None:
        is_outside = field.file is not file and type(file.expression(named.object)) is not ex.This
        is_missing = bool(field.flags & facts.ASSIGNED) and _has_setter(cx, owner, file)
        if not is_missing and not (is_outside and field.flags & facts.PRIVATE):
            return []
    elif found is v.EXTERNAL and any(map(_is_library_class, mro(cx, owner.type))):
        return []  # it may declare the property
    return [each.definition for each in methods[:1]]


def _is_library_class(ancestor: Ancestor) -> bool:
    return not ancestor.is_interface and not is_project_instance(ancestor.instance)


def _has_setter(cx: Context, owner: v.Instance, file: File) -> bool:
    """Without `__set`, an assignment creates the property."""
    return bool(functions_in(cx.own_member(owner, "__set", AS_CALLEE, file)))


DIALECT = Php
