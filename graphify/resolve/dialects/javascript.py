"""JavaScript: globals, which a page's scripts share or TypeScript declares, and CommonJS."""

from typing import Final

from graphify.languages.javascript.ambient import GLOBAL, GLOBAL_IF_AMBIENT, visible
from graphify.languages.javascript.html_pages import loaded_with
from graphify.languages.javascript.shapes import tagged_member
from graphify.model import expressions as ex
from graphify.model.facts import ASSIGNED, WHOLE_MODULE
from graphify.resolve.db.exports import Index
from graphify.resolve.db.views import PROJECT, Definition, File
from graphify.resolve.dialects import javascript_wrappers as wrappers
from graphify.resolve.dialects.javascript_shapes import (
    discriminated,
    fits_already,
    is_left_out,
    tag_names,
)
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.dialect import Dialect, Entries
from graphify.resolve.infer.names.entries import entries_in, meaning, outside
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Wrapping
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import Value

_GLOBAL_OBJECTS: Final = ("window", "globalThis", "global")


class JavaScript(Dialect):
    def indexes(self) -> tuple[Index, ...]:
        return (Index.CALLED,)

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        if name.want == AS_VARIABLE and type(found) is v.Module:
            # `const MOST = require("./most")`, after `module.exports = MOST`
            whole = _exported(found.scope.file, WHOLE_MODULE)
            variable = meaning(cx, whole, AS_VARIABLE, file)
            return variable if type(variable) is v.Variable else found
        return found or _global(cx, name.name, name.want, file)

    def refine_inherited(
        self, cx: Context, cls: Definition, ancestor: Value, name: str, want: int, static: bool,
        found: Value | None,
    ) -> Value | None:  # fmt: skip
        """`this.size = 1` in TypeScript, or in Vue's methods, does not hide the declaration."""
        if found == v.Variable(None) and isinstance(ancestor, v.Instance):
            entries = ancestor.type.scope.entries(name)
            if entries and all(each.flags & ASSIGNED for each in entries):
                return None
        if found is not None and isinstance(ancestor, v.Instance) and ancestor.type is not cls:
            return None if is_left_out(cx, cls, ancestor.type, name) else found
        return found

    def narrowed(self, cx: Context, file: File, test: ex.Narrowed, value: Value) -> Value | None:
        pattern = file.expression(test.type)
        if isinstance(pattern, ex.Builtin) and (member := tagged_member(pattern.name)):
            tags = tag_names(file, list(pattern.contents))
            return discriminated(cx, file, value, member, tags, test.passed)
        guard = cx.evaluate(file, test.type)
        if isinstance(guard, v.ExternalInstance) and guard.name == "TypeIs" and guard.arguments:
            return value if fits_already(cx, file, value, guard.arguments[0]) else None
        return None

    def external_member(
        self, cx: Context, type_name: str, name: str, want: int, file: File
    ) -> Value | None:
        return _global(cx, name, want, file) if type_name in _GLOBAL_OBJECTS else None

    def refine_wrapping(
        self, cx: Context, file: File, call: ex.Call, found: Wrapping | None
    ) -> Wrapping | None:
        return wrappers.refined(cx, file, call, found)

    def is_used_as_function(self, cx: Context, data: Definition, function: Definition) -> bool:
        return wrappers.is_used_as_function(cx, data, function)

    def is_tag(self, call: ex.Call, name: str) -> bool:
        return wrappers.is_tag(call, name)


def _global(cx: Context, name: str, want: int, file: File) -> Value | None:
    if file.origin is not PROJECT:
        return None
    return _page_global(cx, name, want, file) or _ambient_global(cx, name, want, file)


def _ambient_global(cx: Context, name: str, want: int, file: File) -> Value | None:
    """What a library already declares, as it does `interface Array`, is only added to."""
    for key, suffix in (GLOBAL + name, ""), (GLOBAL_IF_AMBIENT + name, ".d.ts"):
        declarers = [each for each in cx.exports.binding(file, (), key) if each.endswith(suffix)]
        paths = visible(cx.project, declarers, file.path) if declarers else []
        if paths and isinstance(outside(cx, file, name, want), v.External):
            cx.note(Reason.NO_IMPORT if len(paths) == 1 else Reason.EQUAL_DEFINITIONS)
            entries = [each for path in paths for each in _exported(cx.project.file(path), key)]
            return meaning(cx, entries, want, file)
    return None


def _exported(file: File, key: str) -> Entries:
    return [(file, entry) for entry in file.exported(key)]


def _page_global(cx: Context, name: str, want: int, file: File) -> Value | None:
    """What the page's classic scripts declare, or any of its scripts assigns as `window.name`."""
    entries: Entries = []
    beside = loaded_with(file.path, cx.project)
    for path, is_classic in beside.items():
        other = cx.project.file(path)
        scopes = [other.top] if is_classic else []
        scopes += [scope for each in _GLOBAL_OBJECTS for scope in other.attachments(each)]
        entries += [entry for scope in scopes for entry in entries_in(scope, name)]
    return meaning(cx, entries, want, file)


DIALECT = JavaScript
