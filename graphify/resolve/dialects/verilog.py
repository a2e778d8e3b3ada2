"""Verilog: the connections of ports, and text that belongs only to the module that includes it."""

from graphify.model import expressions as ex
from graphify.model.facts import CONNECTION, READONLY, Entry, Reference
from graphify.resolve.db.views import File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect, Entries
from graphify.resolve.infer.names.includes import (
    MOST_FILES,
    include_closure,
    includers_among,
    possible_includers,
)
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types.calls import Accessed


class Verilog(Dialect):
    def accessed(self, cx: Context, file: File, reference: Reference) -> Accessed | None:
        """`.heat(h)` writes `heat` and reads `h` if the port is an input, and else the reverse."""
        both = file.expression(reference.expression)
        if reference.name != CONNECTION or not isinstance(both, ex.Tuple):
            return None
        port, named = both.items
        ports = variables_in(cx, cx.memo.probe(variable_named, cx, file, port)[0])
        is_input = all(each.flags & READONLY for each in ports)  # as one that is unknown is taken
        relation = "writes" if is_input == (named == port) else "reads"
        return Accessed(variables_in(cx, variable_named(cx, file, named)), relation, [])

    def visible_entries(self, cx: Context, entries: Entries, file: File) -> Entries:
        return [each for each in entries if not _is_local_to_others(cx, each[0], each[1], file)]


def _is_local_to_others(cx: Context, holder: File, entry: Entry, file: File) -> bool:
    """A `` `define `` is global wherever it stands."""
    if holder is file or not _is_enclosed(cx, holder) or holder.path in include_closure(cx, file):
        return False
    defined = holder.defined_by(entry)
    return defined is None or defined.kind != "macro"


def _is_enclosed(cx: Context, file: File) -> bool:
    """Is a file included, and always inside some module or package?"""
    return cx.memo.get(("enclosed", file), False, _has_only_inner_includers, cx, file)


def _has_only_inner_includers(cx: Context, file: File) -> bool:
    scopes = includers_among(cx, file, possible_includers(cx, file)[:MOST_FILES])
    return bool(scopes) and all(s is not s.file.top or _is_enclosed(cx, s.file) for s in scopes)


DIALECT = Verilog
