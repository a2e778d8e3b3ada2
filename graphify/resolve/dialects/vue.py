"""Vue: any template may name a component that `app.component("BaseIcon", Icon)` registers."""

import re

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import File
from graphify.resolve.dialects.javascript import JavaScript
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import Value


class Vue(JavaScript):
    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        is_tag = call.style == ex.CALL and not call.arguments  # as a tag is extracted
        if is_tag and type(callee) is v.External and callee.assumed and callee.name[:1].isupper():
            return _registered(cx, callee.name, file) or callee
        return callee


def _registered(cx: Context, tag: str, file: File) -> Value | None:
    """The component that the nearest files to register a name agree on."""
    kebab = re.sub(r"\B(?=[A-Z])", "-", tag).lower()
    for spelling in tag, tag[0].lower() + tag[1:], kebab:
        name = facts.REGISTERED + spelling
        files = [cx.project.file(p) for p in nearest(cx.exports.binding(file, (), name), file.path)]
        found = {cx.evaluate(each, entry.value) for each in files for entry in each.exported(name)}
        if found:
            cx.note(Reason.NO_IMPORT)
            component = found.pop()
            return component if not found and isinstance(component, v.Module) else None
    return None


DIALECT = Vue
