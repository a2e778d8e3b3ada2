"""JavaScript: the scripts of one page share their globals."""

from typing import Final

from graphify.languages.javascript.html_pages import loaded_with
from graphify.model import expressions as ex
from graphify.model.facts import ASSIGNED
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.dialect import Dialect, Entries
from graphify.resolve.infer.names.entries import entries_in, meaning
from graphify.resolve.types import values as v
from graphify.resolve.types.values import Value

_GLOBAL_OBJECTS: Final = ("window", "globalThis")


class JavaScript(Dialect):
    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        return found or _page_global(cx, name.name, name.want, file)

    def refine_inherited(
        self, cx: Context, cls: Definition, ancestor: Value, name: str, want: int, static: bool,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """`this.size = 1` in TypeScript, or in Vue's methods, does not hide the declaration."""
        if found == v.Variable(None) and isinstance(ancestor, v.Instance):
            entries = ancestor.type.scope.entries(name)
            if entries and all(each.flags & ASSIGNED for each in entries):
                return None
        return found

    def external_member(
        self, cx: Context, type_name: str, name: str, want: int, file: File
    ) -> Value | None:
        return _page_global(cx, name, want, file) if type_name in _GLOBAL_OBJECTS else None


def _page_global(cx: Context, name: str, want: int, file: File) -> Value | None:
    """What the page's classic scripts declare, or any of its scripts assigns as `window.name`."""
    entries: Entries = []
    beside = loaded_with(file.path, cx.project) if file.origin is PROJECT else {}
    for path, is_classic in beside.items():
        other = cx.project.file(path)
        scopes = [other.top] if is_classic else []
        scopes += [scope for each in _GLOBAL_OBJECTS for scope in other.attachments(each)]
        entries += [entry for scope in scopes for entry in entries_in(scope, name)]
    return meaning(cx, entries, want, file)


DIALECT = JavaScript
