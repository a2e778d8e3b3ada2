"""What C, C++ and Objective-C share: each may include a header with namespaces and templates."""

import re
from typing import Final

from graphify.languages.paths import folder_of
from graphify.model import expressions as ex
from graphify.model.facts import IS_FUNCTION, IS_VARIABLE, PROTOTYPE, Entry
from graphify.resolve.db.views import Definition, File
from graphify.resolve.dialects.cpp_templates import best_specialisations, is_specialised
from graphify.resolve.infer.calls.callees import union_callees
from graphify.resolve.infer.calls.resolution import MOST_STATED
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect, Entries
from graphify.resolve.infer.hierarchy.owners import attachments_to
from graphify.resolve.infer.members.declared import member_in
from graphify.resolve.infer.names.includes import include_closure
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Callee
from graphify.resolve.types.operations import functions_in
from graphify.resolve.types.values import Value

_UNIX: Final = re.compile(r"(?<![^/_-])(?:unix|posix|linux|darwin)[/._-]")
_WINDOWS: Final = re.compile(r"(?<![^/_-])win(?:32|dows)?[/._-]")


class CFamily(Dialect):
    def sees_namespace(self, cx: Context, path: tuple[str, ...], file: File) -> bool:
        """Inside `namespace a`, an included `::util` wins over an `a::util` that is not."""
        outer = [(*path[:end], path[-1]) for end in range(len(path) - 1)]
        outer = [each for each in outer if cx.exports.has_namespace(file, each)]
        if not outer:
            return True
        closure = include_closure(cx, file)
        has_outer = any(cx.exports.is_opened_in(file, each, closure) for each in outer)
        return not has_outer or cx.exports.is_opened_in(file, path, closure)

    def visible_entries(self, cx: Context, entries: Entries, file: File) -> Entries:
        if all(holder is file or entry.flags & IS_FUNCTION for holder, entry in entries):
            return entries
        return _declared(cx, _for_platform(entries, file), file)

    def refine_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        if path and any(each.definition.flags & PROTOTYPE for each in functions_in(found)):
            return _with_outer_bodies(cx, found, v.Namespace(path), name, want, file)
        if path and found == v.Variable(None):  # only `extern`, so perhaps `int geo::size = 1;`
            scopes = attachments_to(cx, v.Namespace(path), file)
            return member_in(cx, scopes, name, want, None, file) or found
        return found

    def refine_member(
        self, cx: Context, owner: Value, name: str, want: int, file: File, found: Value | None
    ) -> Value | None:
        if isinstance(owner, v.Namespace) and type(found) is v.Overloads:
            return _with_outer_bodies(cx, found, owner, name, want, file)
        return found

    def callees(
        self, cx: Context, value: Value, file: File, call: ex.Call, depth: int
    ) -> list[Callee] | None:
        """A template and its specialisations are the options of one union."""
        if type(value) is not v.Union:
            return None
        return best_specialisations(cx, union_callees(cx, value, file, call, depth))

    def are_scattered(self, callees: list[Callee], targets: set[Definition]) -> bool | None:
        """Specialisations have one name, but unlike platform variants they are unrelated code."""
        if not any(map(is_specialised, callees)):
            return None
        return len(targets) > MOST_STATED or len({each.file for each in targets}) > 1


def _declared(cx: Context, entries: Entries, file: File) -> Entries:
    """Another source file's variable needs an `extern`. A header may be included unseen."""
    if not any(_is_source_variable(holder, entry) for holder, entry in entries):
        return entries
    closure = include_closure(cx, file)
    seen = [each for each in entries if each[0].path in closure or not _is_source_variable(*each)]
    return entries if any(entry.flags & PROTOTYPE for _, entry in seen) else seen


def _is_source_variable(holder: File, entry: Entry) -> bool:
    return bool(entry.flags & IS_VARIABLE) and not holder.path.rpartition(".")[2].startswith("h")


def _for_platform(entries: Entries, file: File) -> Entries:
    """Every branch of an `#if` is included, but unix/kill.c never means the `SIGKILL` of win.h."""
    is_unix, is_windows = bool(_UNIX.search(file.path)), bool(_WINDOWS.search(file.path))
    if is_unix == is_windows:
        return entries
    other = _WINDOWS if is_unix else _UNIX
    windowing = f"{folder_of(file.path)}/win.".lstrip("/")  # beside the file, it is for a screen
    kept = [
        (holder, entry)
        for holder, entry in entries
        if entry.flags & IS_FUNCTION
        or not other.search(holder.path)
        or holder.path.startswith(windowing)
    ]
    is_defined = any(not entry.flags & PROTOTYPE for _, entry in kept)
    return kept if is_defined or is_unix else entries  # code for Windows may well use a posix.h


def _with_outer_bodies(
    cx: Context, found: Value | None, namespace: v.Namespace, name: str, want: int, file: File
) -> Value | None:
    """`void geo::draw() {}` stands outside `namespace geo`."""
    scopes = attachments_to(cx, namespace, file)
    bodies = functions_in(member_in(cx, scopes, name, want, None, file))
    return v.Overloads(functions_in(found) + bodies) if bodies else found


DIALECT = CFamily
