"""May the code in a scope name a definition? Resolution does not ask: only `review` does."""

from typing import Final

from graphify.discover.roles import role_of
from graphify.model import facts
from graphify.model import modifiers as m
from graphify.resolve.db.views import PROJECT, Definition, File, Scope
from graphify.resolve.emit.inheritance import type_of_scope
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.names.includes import include_closure
from graphify.resolve.infer.names.modules import locate
from graphify.resolve.types import values as v

# In this order, so that `min` is the best of several ways to see something.
VISIBLE: Final = 0
MAYBE_HIDDEN: Final = 1
HIDDEN: Final = 2

_DEEPEST_MODULE: Final = 50


def access_to(cx: Context, target: Definition, user: Scope, *, writes: bool) -> int:
    flags = target.flags if target.origin is PROJECT else 0
    # Swift: `private(set)` leaves the rest of its file free to write.
    if writes and flags & m.PRIVATE_SETTER and target.file is not user.file:
        flags = m.IN_TYPE
    return access_by(cx, flags, target.parent, user)


def access_to_call(cx: Context, function: Definition, user: Scope) -> int:
    """A type stands for its primary constructor."""
    if function.flags & m.PRIVATE_CONSTRUCTOR:
        return access_by(cx, m.IN_TYPE, function.scope, user)
    if function.flags & m.IN_SUBTYPES and function.kind == "constructor":  # Java: `new Oven() {}`
        anonymous = [each for each in user.file.scopes(facts.TYPE) if not each.definition().name]
        if any(_in_type(cx, m.IN_SUBTYPES, function.parent, x) == VISIBLE for x in anonymous):
            return VISIBLE
    return access_to(cx, function, user, writes=False)


def access_by(cx: Context, flags: int, home: Scope, user: Scope) -> int:
    """For a name with these flags, which the scope `home` declares."""
    ways = []
    if flags & (m.IN_TYPE | m.IN_SUBTYPES):
        ways.append(_in_type(cx, flags, home, user))
    if flags & m.IN_FILE:
        ways.append(VISIBLE if _share_text(cx, home.file, user.file) else HIDDEN)
    if flags & (m.IN_PACKAGE | m.IN_PARENT | m.IN_PROJECT):
        if specifier := home.file.policy.modules.parent_module:
            ways.append(_in_module(cx, flags, home, user, specifier))
        elif flags & m.IN_PROJECT:
            # C#: `InternalsVisibleTo`, like Swift's `@testable`, lets tests in.
            worst = MAYBE_HIDDEN if role_of(user.file.path, b"") == "test" else HIDDEN
            ways.append(min(worst, _in_project(cx, home.file, user.file)))
        else:
            ways.append(_in_package(flags, home, user.file))
    return min(ways, default=VISIBLE)


def _in_type(cx: Context, flags: int, home: Scope, user: Scope) -> int:
    """Types are compared by name. Scala: a class and its companion see into each other."""
    holders, users = _types_around(cx, home), _types_around(cx, user)
    names = tuple([f"{each.qualified_name}." for each in holders])
    if not holders or any(f"{each.qualified_name}.".startswith(names) for each in users):
        return VISIBLE
    if flags & m.IN_SUBTYPES:
        above = [each.cls for each in mro(cx, holders[0])]  # PHP: a base may call it too
        for cls in users:
            if cls in above or any(each.cls in holders for each in mro(cx, cls)):
                return VISIBLE
    # C++: `int Oven::count = 0;` defines a private member outside its class.
    is_outside = user.kind != facts.FUNCTION and user.file.policy.modules.textual_inclusion
    return MAYBE_HIDDEN if is_outside or holders[0].flags & m.HAS_FRIENDS else HIDDEN


def _types_around(cx: Context, scope: Scope) -> list[Definition]:
    """Razor: markup stands at the top of its file, and yet inside the file's class."""
    first = scope.file.scopes(facts.TYPE)[:1]
    around = scope.outwards() + [s for s in first if s.definition().flags & facts.WHOLE_FILE]
    return [cls for each in around if (cls := type_of_scope(cx, each)) is not None]


def _share_text(cx: Context, one: File, other: File) -> bool:
    """Dart: a library and its parts."""
    if one.path in include_closure(cx, other):
        return True
    libraries = [cx.project.file(path) for path in cx.exports.including(one, one.path)]
    return any({one.path, other.path} <= include_closure(cx, each) for each in libraries)


def _in_package(flags: int, home: Scope, user: File) -> int:
    package = _container(home).namespace
    theirs = [each.namespace for each in user.containers()]
    if package in theirs:
        return VISIBLE
    if not flags & m.IN_PARENT:
        return HIDDEN
    # Scala: which package `private[kitchen]` names is not kept.
    if any(each[: len(package)] == package for each in theirs):
        return VISIBLE
    return MAYBE_HIDDEN if any(each[:1] == package[:1] for each in theirs) else HIDDEN


def _in_module(cx: Context, flags: int, home: Scope, user: Scope, specifier: str) -> int:
    """Rust: what a module sees, those inside it see too."""
    around = _modules_around(cx, home, specifier)
    steps = len(around) if flags & m.IN_PROJECT else 1 if flags & m.IN_PARENT else 0
    limit = around[min(steps, len(around) - 1)]
    return VISIBLE if limit in _modules_around(cx, user, specifier) else HIDDEN


def _modules_around(cx: Context, scope: Scope, specifier: str) -> list[Scope]:
    modules = [_container(scope)]
    for _ in range(_DEEPEST_MODULE):
        parent = locate(cx, specifier, modules[-1])
        if not isinstance(parent, v.Module):
            break
        modules.append(parent.scope)
    return modules


def _in_project(cx: Context, home: File, user: File) -> int:
    if home.language.build is not None:
        ours, theirs = cx.boundaries.own_projects(home), cx.boundaries.own_projects(user)
        return HIDDEN if ours and theirs and set(ours).isdisjoint(theirs) else VISIBLE
    # Swift: a file imports no module but those that it is outside of.
    imported = [cx.evaluate(user, each) for each in user.modules()]
    folders = [each.path + "/" for each in imported if isinstance(each, v.Folder)]
    is_outside = any(home.path.startswith(f) and not user.path.startswith(f) for f in folders)
    return HIDDEN if is_outside else VISIBLE


def _container(scope: Scope) -> Scope:
    return next(each for each in scope.outwards() if each.is_container)
