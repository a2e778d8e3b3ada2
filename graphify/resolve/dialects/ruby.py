"""Ruby: lexical constants, reopened library classes, and guesses for untyped receivers."""

from graphify.languages.ruby.libraries import FACTORY, OpenType, first_definer
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_CALLEE, AS_TYPE
from graphify.model.facts import CONSTRUCTOR, OPEN, TYPE, Reference
from graphify.resolve.db.exports import Index
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PRELUDE, Definition, File, Scope
from graphify.resolve.dialects.ruby_fields import access_of, field_of
from graphify.resolve.heuristics.by_name import guess_on_self, library_files, methods_named
from graphify.resolve.heuristics.by_subtypes import agreed_member, may_reach
from graphify.resolve.heuristics.by_usage import guess_by_usage
from graphify.resolve.infer.context import AS_VARIABLE, Accept, Context
from graphify.resolve.infer.dialect import Dialect
from graphify.resolve.infer.hierarchy.open_types import definitions_in_project, parts_in
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.members.declared import declared_member
from graphify.resolve.infer.names.entries import sequence_of
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed, Callee
from graphify.resolve.types.operations import functions_in, known, union
from graphify.resolve.types.values import EXTERNAL, NULL, UNKNOWN, Value


class Ruby(Dialect):
    def indexes(self) -> tuple[Index, ...]:
        return Index.METHODS, Index.SUBTYPES

    def guesses(self) -> bool:
        return True

    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        if name.want not in (AS_TYPE, AS_VARIABLE):  # those are constants and class variables
            return cx.walk_scopes(file, name, accept)
        return _constant(cx, file, name) or ScopeWalk(cx, file, name, accept).run_from(file.top)

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        if type(found) is v.Overloads:
            found = _if_reachable(cx, found, name, file)
        if found is None and name.want == AS_CALLEE:
            left = _left_to_subtypes(cx, name, file)
            return None if left is UNKNOWN else left
        return found

    def merge_values(self, values: list[Value]) -> Value:
        """If one `@store = …` is unknown, the types of the others would hide it."""
        return UNKNOWN if UNKNOWN in values else union(values)

    def unknown_member(self, cx: Context, file: File, member: ex.Member, owner: Value) -> Value:
        if isinstance(owner, v.Super):
            return agreed_member(cx, owner.type, member, static=owner.static, is_super=True)
        if isinstance(receiver := file.expression(member.object), ex.This):
            own = owner_of(cx, file.scope(receiver.scope))
            return agreed_member(cx, own, member, static=receiver.static)
        if member.usage is None or not cx.memo.guessing:
            return UNKNOWN
        return guess_by_usage(cx, member.name, member.usage, file)

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        """On what is no class, `new` is a method like any other: `keeper.hives.new`."""
        if call.style != ex.CONSTRUCT or type(value) is not v.Instance:
            return None
        methods = functions_in(cx.own_member(value, "new", AS_CALLEE, file))[-1:]
        return [Callee(each, [each.definition]) for each in methods] or None

    def call_result(self, cx: Context, callee: Value, file: File, call: ex.Call) -> Value | None:
        """`create(:oven)` and `FactoryBot.build_list(:oven, 2)` give what the factory makes."""
        factory = file.expression(call.arguments[0]) if call.arguments else None
        if not isinstance(factory, ex.Member) or not factory.name.startswith(FACTORY):
            return None
        method = file.expression(call.callee)
        owner = file.path_of(method.object) if isinstance(method, ex.Member) else None
        is_factorys = owner is None or [each.name for each in owner] == ["FactoryBot"]
        if not is_factorys or not isinstance(method, (ex.Name, ex.Member)):
            return None
        made = cx.evaluate(file, call.arguments[0])
        return sequence_of(cx, file, made) if method.name.endswith(("_list", "_pair")) else made

    # Fields and globals.

    def missing_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File
    ) -> Value | None:
        """A global that nothing here sets, such as `$stdout`, may hold any object."""
        return UNKNOWN if name.startswith(("$", FACTORY)) else None

    def refine_inherited(
        self, cx: Context, cls: Definition, ancestor: Value, name: str, want: int, static: bool,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """`@items << item` tells what a field holds, but the field is an ancestor's."""
        is_no_symbol = isinstance(found, v.Variable) and found.definition is None
        return None if is_no_symbol and name.startswith("@") else found

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        """A field that is only ever `nil` here is set elsewhere, as in a mixin's hosts."""
        return None if found is NULL else found

    def accessed(self, cx: Context, file: File, reference: Reference) -> Accessed | None:
        return access_of(cx, file, reference)

    def overridden_symbol(self, inherited: v.Function) -> Definition | None:
        """`def size` overrides the field of a base's `attr_reader :size`."""
        return field_of(inherited.definition)

    # `class Array` and `module Rails` reopen a library's types, in the syntax for new ones.

    def definitions_of(self, cx: Context, cls: Definition) -> tuple[Definition, ...] | None:
        ours = definitions_in_project(cx, cls)
        declared = [each for file in library_files(cx, cls.file) for each in parts_in(file, cls)]
        if ours and declared and _definer(cx, ours[0]) != "project":
            return (*declared, *ours)
        return (tuple(declared) or (cls,)) if cls.origin is PRELUDE else ours

    def missing_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, scope: int,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """What is not declared of `ActionController` keeps its name, by which it is reopened."""
        cls = owner.of if isinstance(owner, v.ClassObject) and want == AS_TYPE else None
        is_declared = isinstance(cls, v.Instance) and bool(cls.type.file.framework)
        return v.External(name) if is_declared else None

    def is_library_type(self, cx: Context, cls: Definition) -> bool:
        return _definer(cx, cls) == "library"

    def is_external_use(self, cx: Context, cls: Definition, subject: Subject, index: int) -> bool:
        """`Shop.logger` shows that a `module Shop` with no `logger` is defined elsewhere."""
        if _definer(cx, cls) != "unsure":
            return False
        file = subject.file
        none: dict[int, list[str]] = {}
        called = cx.memo.get(("methods called", file), none, _methods_called, subject)
        owner = v.ClassObject(v.Instance(cls))
        names = called.get(index, [])
        return any(cx.own_member(owner, name, AS_CALLEE, file) is None for name in names)


def _types_around(file: File, name: ex.Name) -> list[Scope]:
    return [scope for scope in file.scope(name.scope).outwards() if scope.kind == TYPE]


def _constant(cx: Context, file: File, name: ex.Name) -> Value | None:
    """What the enclosing modules have of their own, and then what the nearest one inherits."""
    around = _types_around(file, name)
    owners = [owner_of(cx, scope) for scope in around]
    for owner in owners:
        if found := declared_member(cx, owner, name.name, name.want, True, file):
            return found
    for scope, owner in zip(around, owners, strict=True):
        if found := known(cx.own_member(v.ClassObject(owner), name.name, name.want, file)):
            return found
        if scope.definition().name:
            return _in_superclass(cx, scope, name)
    return None


def _in_superclass(cx: Context, scope: Scope, name: ex.Name) -> Value | None:
    """`class A < B; include M; end` may mean `B::M`, while A's ancestors are still being found."""
    bases, file = scope.bases(), scope.file
    if len(bases) < 2 or bases[0].relation != "inherits":
        return None
    return known(cx.own_member(cx.evaluate(file, bases[0].type), name.name, name.want, file))


def _self(cx: Context, name: ex.Name, file: File) -> Value:
    around = _types_around(file, name)
    return owner_of(cx, around[0]) if around else UNKNOWN


def _if_reachable(cx: Context, found: v.Overloads, name: ex.Name, file: File) -> Value | None:
    """A top-level `def render` is Object's, so a library's base class comes before it."""
    if any(each.definition.file is file for each in found.functions):
        return found
    own = _self(cx, name, file)
    if isinstance(own, v.Instance) and own.type.name:
        receiver = v.ClassObject(own) if name.static else own
        member = cx.own_member(receiver, name.name, name.want, file)
        if isinstance(member, v.Overloads):
            return found
        if member is EXTERNAL and not cx.memo.guessing:
            return None
    kept = [each for each in found.functions if may_reach(file.path, each.definition.file.path)]
    return v.Overloads(tuple(kept)) if kept else None


def _left_to_subtypes(cx: Context, name: ex.Name, file: File) -> Value:
    """A bare call of a method that the class or module around it lacks."""
    own = _self(cx, name, file)
    if not isinstance(own, v.Instance) or not methods_named(cx, name.name, file):
        return UNKNOWN
    agreed = agreed_member(cx, own, name, static=name.static)
    return guess_on_self(cx, own, name, file) if agreed is UNKNOWN and cx.memo.guessing else agreed


def _definer(cx: Context, cls: Definition) -> str:
    if not cls.flags & OPEN:
        return "project"
    return cx.memo.get(("definer", cls), "project", _judged_definer, cx, cls)


def _judged_definer(cx: Context, cls: Definition) -> str:
    if cls.origin is PRELUDE:
        return "library"
    ours = definitions_in_project(cx, cls)
    bases = [base for each in ours for base in each.scope.bases()]
    written = OpenType(
        name=tuple(cls.qualified_name.split(".")),
        is_class=cls.kind == "class",
        paths=tuple([each.file.path for each in ours]),
        has_superclass=any(b.relation != "mixes_in" and not b.flags & facts.STATIC for b in bases),
        has_constructor=any(each.scope.entries(CONSTRUCTOR) for each in ours),
    )
    return first_definer(written, cx.project)


def _methods_called(subject: Subject) -> dict[int, list[str]]:
    """On each of a file's expressions."""
    called: dict[int, list[str]] = {}
    for each in subject.expressions:
        if isinstance(each, ex.Member) and each.want == AS_CALLEE:
            called.setdefault(each.object, []).append(each.name)
    return called


DIALECT = Ruby
