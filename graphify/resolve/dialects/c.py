"""What C, C++ and Objective-C share: each may include a header with namespaces and templates."""

from graphify.model import expressions as ex
from graphify.model.facts import IS_VARIABLE, PROTOTYPE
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
        """Another source file's variable needs an `extern`. A header may be included unseen."""
        hidden = [
            (holder, entry)
            for holder, entry in entries
            if entry.flags & IS_VARIABLE and holder is not file
            if not holder.path.rpartition(".")[2].startswith("h")
        ]
        if not hidden:
            return entries
        closure = include_closure(cx, file)
        for holder, entry in entries:
            if entry.flags & PROTOTYPE and (
                holder.path in closure or (holder, entry) not in hidden
            ):
                return entries
        return [each for each in entries if each[0].path in closure or each not in hidden]

    def refine_namespace_member(
        self, cx: Context, path: tuple[str, ...], name: str, want: int, file: File,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        if path and any(each.definition.flags & PROTOTYPE for each in functions_in(found)):
            return _with_outer_bodies(cx, found, v.Namespace(path), name, want, file)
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


def _with_outer_bodies(
    cx: Context, found: Value | None, namespace: v.Namespace, name: str, want: int, file: File
) -> Value | None:
    """`void geo::draw() {}` stands outside `namespace geo`."""
    scopes = attachments_to(cx, namespace, file)
    bodies = functions_in(member_in(cx, scopes, name, want, None, file))
    return v.Overloads(functions_in(found) + bodies) if bodies else found


DIALECT = CFamily
