"""What a file's types owe their bases: what each member overrides, and what is not implemented.

This reports the state of one graph. Inference may be wrong about it, so `review` raises only what
differs between two.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from graphify.model import facts
from graphify.model.expressions import AS_CALLEE
from graphify.model.graph import INHERITANCE
from graphify.model.modifiers import INCOMPLETE, MUST_OVERRIDE, OVERRIDE
from graphify.resolve.db.memo import TooDeep
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import PROJECT, Definition, Scope
from graphify.resolve.emit.inheritance import overridden_by, type_of_scope
from graphify.resolve.infer.calls.arguments import NOT_REQUIRED
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import written_bases
from graphify.resolve.infer.hierarchy.owners import member_scopes
from graphify.resolve.infer.names.entries import builtin
from graphify.resolve.infer.variables import is_property, key_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in, is_project_instance
from graphify.resolve.types.values import Value

_ABSTRACT_KINDS: Final = ("interface", "protocol", "trait")


class Member(NamedTuple):
    """A member of a type, and what it overrides."""

    line: int
    source: str  # its id or, for a prototype, that of its type
    name: str
    bases: tuple[str, ...]  # ids
    is_marked: bool  # as an override
    is_required: bool  # by one of those bases
    fits: bool  # it takes the arguments that they take
    has_lookalike: bool  # an ancestor has one of its name, with as many parameters
    may_be_supplied: bool  # with a base, by an ancestor outside the project


class Omission(NamedTuple):
    """A member that a type has to implement, and does not."""

    line: int  # where it names its base
    source: str
    missing: str  # an id
    is_certain: bool  # nothing unknown may implement it
    needs_instance: bool  # Python, C++: it only makes the type abstract


class Contracts(NamedTuple):
    members: list[Member]
    omissions: list[Omission]
    satisfied: list[tuple[str, str]]  # ids: a type, and an interface that it fits without naming it


def contracts_in(cx: Context, subject: Subject) -> Contracts:
    found = Contracts([], [], [])
    for definition in subject.definitions():
        cx.memo.begin()
        try:
            if definition.scope.kind == facts.TYPE:
                implied = cx.dialect(subject.file).implicit_interfaces(cx, definition) or ()
                found.satisfied.extend([(definition.symbol_id, x.symbol_id) for x in implied])
            elif definition.name and definition.parent.kind in (facts.TYPE, facts.ATTACHMENT):
                found.members.append(_member(cx, subject, definition))
        except TooDeep:
            continue
    for scope in subject.scopes_with_bases():
        cx.memo.begin()
        try:
            found.omissions.extend(_omissions(cx, subject, scope))
        except TooDeep:
            continue
    return found


def _member(cx: Context, subject: Subject, member: Definition) -> Member:
    bases, cls = overridden_by(cx, member), type_of_scope(cx, member.parent)
    is_marked = bool(member.flags & OVERRIDE)
    above = [each.cls for each in mro(cx, cls)[1:]] if cls is not None and is_marked else []
    scopes = [scope for each in above if each is not None for scope in member_scopes(cx, each)]
    is_open = _has_unknown_ancestor(cx, cls) or _root_has(cx, member)
    if member.parent.kind == facts.ATTACHMENT and member.parent.bases():  # Rust: `impl Hot for A`
        written = written_bases(cx, member.parent)
        is_open = not all(is_project_instance(value) for _, value in written)
    return Member(
        line=subject.line_of(member),
        source=member.symbol_id if member.is_symbol else subject.container_of(member),
        name=member.name,
        bases=tuple([each.symbol_id for each in bases]),
        is_marked=is_marked,
        is_required=any(each.flags & MUST_OVERRIDE for each in bases),
        fits=all(_takes_arguments_of(member, each) for each in bases),
        has_lookalike=any(_is_like(each, member) for s in scopes for each in _namesakes(s, member)),
        may_be_supplied=is_open,
    )


def _takes_arguments_of(method: Definition, base: Definition) -> bool:
    if is_property(method) or is_property(base):
        return True
    ours, theirs = method.parameters, base.parameters
    gathers = facts.VARIADIC | facts.KEYWORDS
    if any(each.flags & gathers for each in ours + theirs):
        return True
    if len(ours) < len(theirs):
        return method.file.policy.members.overrides_drop_parameters
    return sum(not each.flags & NOT_REQUIRED for each in ours) <= len(theirs)


def _omissions(cx: Context, subject: Subject, scope: Scope) -> list[Omission]:
    cls = type_of_scope(cx, scope)
    parts = member_scopes(cx, cls) if cls is not None else (scope,)
    if cls is not None and _may_be_abstract(cls, parts):
        return []
    above = [each.cls for each in mro(cx, cls)] if cls is not None else []
    scopes = [scope, *[s for each in above if each is not None for s in member_scopes(cx, each)]]
    catch_all = scope.file.policy.members.catch_all
    is_open = cls is None or any(each.entries(catch_all) for each in scopes)
    unknown = _unknown_classes(cx, cls) if cls is not None else set()
    # Java: each constant of an enum may have a body of its own.
    is_open = is_open or (cls is not None and cls.kind == "enum" and scope.kind == facts.TYPE)
    source = subject.file.path
    if cls is not None and (cls.is_symbol or cls.file is subject.file):
        source = cls.symbol_id if cls.is_symbol else subject.container_of(cls)
    found = []
    for line, holder in _supertypes(cx, scope):
        is_declared = holder.kind != "class" and holder.kind != "struct"
        is_declared = is_declared or bool(holder.flags & INCOMPLETE)
        is_alien = holder.file.language is not scope.file.language  # Java: `getSize()` for `size`
        is_known = not is_open and unknown <= _unknown_classes(cx, holder)  # Python: its `ABC`
        for wanted in _required_by(cx, holder):
            if not _root_has(cx, wanted) and not any(_implements(s, wanted) for s in scopes):
                is_certain = is_known and not (is_alien and wanted.kind != "method")
                is_certain = is_certain and bool(wanted.flags & MUST_OVERRIDE)
                found.append(Omission(line, source, wanted.symbol_id, is_certain, not is_declared))
    return found


def _may_be_abstract(cls: Definition, parts: tuple[Scope, ...]) -> bool:
    written = [each.definition() for each in parts if each.kind == facts.TYPE]
    return cls.kind in _ABSTRACT_KINDS or any(each.flags & INCOMPLETE for each in written)


def _supertypes(cx: Context, scope: Scope) -> Iterator[tuple[int, Definition]]:
    """Each with the line of the base that brings it. TypeScript: `Partial<Oven>` brings none."""
    seen: set[Definition] = set()
    pending = [(0, scope)]
    for line, each in pending:
        for base, value in written_bases(cx, each):
            is_new = isinstance(value, v.Instance) and value.type not in seen
            if isinstance(value, v.Instance) and is_new and base.relation in INHERITANCE:
                seen.add(value.type)
                yield line or base.line, value.type
                if scope.kind == facts.TYPE:  # Rust: a supertrait has an `impl` of its own
                    pending += [(line or base.line, s) for s in member_scopes(cx, value.type)]


def _required_by(cx: Context, holder: Definition) -> list[Definition]:
    """Elixir, Objective-C: a missing `@callback`, or method of a protocol, is only a warning."""
    flags = MUST_OVERRIDE
    if holder.kind == "module" or holder.kind == "protocol":
        flags |= facts.PROTOTYPE | facts.ABSTRACT
    scopes = member_scopes(cx, holder) if holder.origin is PROJECT else ()
    members = [each for scope in scopes for key in scope.names() for each in _bound(scope, key)]
    return [each for each in members if each.flags & flags and each.is_symbol]


def _bound(scope: Scope, key: str) -> list[Definition]:
    file = scope.file
    found = [
        file.definition(each.symbol) if each.symbol >= 0 else file.defined_by(each)
        for each in scope.entries(key)
    ]
    return [each for each in found if each is not None]


def _namesakes(scope: Scope, member: Definition) -> list[Definition]:
    """C#: `void IOven.Heat()` binds no name."""
    unbound = [each for each in scope.file.definitions_named(member.name) if each.parent is scope]
    return _bound(scope, key_of(member)) + unbound


def _implements(scope: Scope, wanted: Definition) -> bool:
    if any(each.flags & facts.IS_IMPORT for each in scope.entries(key_of(wanted))):
        return True  # PHP: `use Hot { warm as heat; }`
    found = [each for each in _namesakes(scope, wanted) if each is not wanted]
    return any(not each.flags & MUST_OVERRIDE and _is_like(each, wanted) for each in found)


def _is_like(one: Definition, other: Definition) -> bool:
    """Types are not compared, since two files may spell one type differently."""
    if one.scope.kind == facts.DATA and one.file.policy.names.separate_callees:
        return other.scope.kind == facts.DATA or is_property(other) or bool(one.flags & OVERRIDE)
    are_methods = one.kind == other.kind == "method" and not is_property(one)
    has_overloads = are_methods and one.file.policy.calls.overloads
    return not has_overloads or len(one.parameters) == len(other.parameters)


def _has_unknown_ancestor(cx: Context, cls: Definition | None) -> bool:
    """A prelude declares only part of a type."""
    above = [each.cls for each in mro(cx, cls)] if cls is not None else [None]
    return any(each is None or each.origin is not PROJECT for each in above)


def _unknown_classes(cx: Context, cls: Definition) -> set[Value]:
    """The ancestors outside the project, but for those that are written as interfaces."""
    above = [each.cls for each in mro(cx, cls) if each.cls is not None]
    bases = [b for each in above for s in member_scopes(cx, each) for b in written_bases(cx, s)]
    return {x for base, x in bases if not is_project_instance(x) and base.relation != "implements"}


def _root_has(cx: Context, member: Definition) -> bool:
    """Java: every class has `toString`."""
    file, name = member.file, member.file.policy.types.root_type
    root = builtin(cx, file, name, ()) if name else v.UNKNOWN
    return bool(functions_in(cx.own_member(root, key_of(member), AS_CALLEE, file)))
