"""Vue: the components that `app.component("BaseIcon", Icon)` registers, and a tag's props."""

import re

from graphify.languages.paths import nearest
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import File
from graphify.resolve.dialects.javascript import JavaScript
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.module_values import module_value
from graphify.resolve.infer.names.modules import through_globs
from graphify.resolve.infer.variables import variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import Value


class Vue(JavaScript):
    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        is_tag = call.style == ex.CALL and not call.arguments  # as a tag is extracted
        if is_tag and type(callee) is v.External and callee.assumed and callee.name[:1].isupper():
            return _registered(cx, callee.name, file) or callee
        return callee

    def accessed(self, cx: Context, file: File, reference: facts.Reference) -> Accessed | None:
        written = file.expression(reference.expression)
        call = file.expression(written.call) if isinstance(written, ex.Expected) else None
        if reference.role != facts.SETS_BY_LITERAL or type(call) is not ex.Call or call.arguments:
            return None
        component = self.refine_callee(cx, file, call, cx.evaluate(file, call.callee))
        found = variables_in(cx, _prop(cx, component, reference.name, file))
        return Accessed([each for each in found if each.is_symbol], "writes", [])


def _prop(cx: Context, component: Value | None, name: str, file: File) -> Value | None:
    """What `defineProps` or the option `props` declares. No attribute sets a key of `data`."""
    if isinstance(component, v.Module):
        if found := through_globs(cx, component.scope, name, AS_VARIABLE):
            return found
        component = module_value(cx, component)
    for ancestor in mro(cx, component.type) if isinstance(component, v.Instance) else ():
        if ancestor.cls and ancestor.cls.name == "props" and ancestor.cls.scope.entries(name):
            return cx.own_member(ancestor.instance, name, AS_VARIABLE, file)
    return None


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
