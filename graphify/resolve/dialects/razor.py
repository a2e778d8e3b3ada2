"""Razor: what markup can name, the component of a tag, and what an attribute's value means."""

from typing import Final

from graphify.languages.paths import nearest
from graphify.languages.razor import names
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.expressions import AS_TYPE, AS_VALUE
from graphify.resolve.db.views import PROJECT, File, Scope
from graphify.resolve.dialects import csharp_razor as razor
from graphify.resolve.dialects.csharp import CSharp, through_project
from graphify.resolve.infer.context import AS_EXTENSION, AS_VARIABLE, Accept, Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import instance_of
from graphify.resolve.infer.hierarchy.open_types import definitions_of, type_value
from graphify.resolve.infer.hierarchy.owners import owner_of
from graphify.resolve.infer.names.entries import entries_in, meaning
from graphify.resolve.infer.names.modules import through_globs
from graphify.resolve.infer.names.scopes import ScopeWalk
from graphify.resolve.infer.variables import variable_named, variables_in
from graphify.resolve.types import values as v
from graphify.resolve.types.calls import Accessed, Callee
from graphify.resolve.types.operations import concrete, functions_in, known, library_name
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import EXTERNAL, UNKNOWN, Value

_VIEWS: Final = ("Microsoft", "AspNetCore", "Mvc", "Razor")
_COMPONENT_BASES: Final = ("ComponentBase", "IComponent")


class Razor(CSharp):
    def lookup(self, cx: Context, file: File, name: ex.Name, accept: Accept | None) -> Value | None:
        if name.name == names.THIS:
            return _this(cx, file)
        if name.name == names.BASE:
            if razor.is_component(file):
                return cx.namespace_member(razor.BLAZOR, "ComponentBase", AS_TYPE, file)
            return cx.namespace_member(_VIEWS, "RazorPage", AS_TYPE, file)
        return _Walk(cx, file, name, accept).run() or through_project(cx, file, name, accept)

    def refine_name(
        self, cx: Context, file: File, name: ex.Name, found: Value | None
    ) -> Value | None:
        """`context` is what a component passes to its content: perhaps the project's object."""
        return UNKNOWN if found is None and name.name == "context" else found

    def refine_callee(self, cx: Context, file: File, call: ex.Call, callee: Value) -> Value:
        if not _is_tag(call):
            return super().refine_callee(cx, file, call, callee)
        tag, around = _tag_of(file, call), file.expression(call.arguments[0])
        parent = _component(cx, file, around.text) if isinstance(around, ex.Builtin) else None
        if parent and variables_in(cx, cx.own_member(parent, tag, AS_VARIABLE, file)):
            return EXTERNAL  # in `<Card><Header>`, `Header` may be a parameter of the card
        component = _component(cx, file, tag)
        return v.ClassObject(component) if component else EXTERNAL

    def construct(self, cx: Context, made: Value, file: File, call: ex.Call) -> Callee | None:
        if _is_tag(call) and isinstance(made, v.Instance):
            return Callee(v.Function(made.type), [made.type], made)
        return None

    def accessed(self, cx: Context, file: File, reference: facts.Reference) -> Accessed | None:
        if reference.role == facts.WRITES and _is_librarys_parameter(cx, file, reference):
            return Accessed([], "writes", [])
        place, *attribute = reference.name.split(" ")
        if reference.role != facts.READS or place not in (names.EVENT, names.CODE, names.BARE):
            return super().accessed(cx, file, reference)
        is_code, is_handler = place != names.BARE, place == names.EVENT
        if attribute:
            tag, name = attribute
            wanted = cx.memo.probe(_parameter_type, cx, file, tag, name)[0]
            if not is_code and library_name(wanted) == "string":
                return Accessed([], "reads", [])
            is_handler = _is_event(name) or library_name(wanted) == "EventCallback"
            is_code = is_code or wanted is not UNKNOWN
        found = variable_named(cx, file, reference.expression)
        functions = [each.definition for each in functions_in(found)]
        if functions and (is_handler or is_code):
            if len(functions) > 1:
                cx.note(Reason.ALTERNATIVES)
            if is_handler:
                return Accessed([], "reads", functions)
            return Accessed(functions, "references", [])
        if is_code or not isinstance(file.expression(reference.expression), ex.Name):
            return None
        cx.note(Reason.GUESS)  # `<Button Text="Save" />`, where a library declares `Text`
        variables = variables_in(cx, found)
        return Accessed(variables or functions, "reads" if variables else "references", [])


class _Walk(ScopeWalk):
    """The top of the file is inside its class, and that is inside its namespace."""

    def in_scope(self, scope: Scope) -> Value | None:
        if scope.kind != facts.FILE:
            return super().in_scope(scope)
        cx, file, name = self.cx, self.file, self.name
        if name.importing is None:
            own = meaning(cx, entries_in(scope, name.name), name.want, file)
            if (found := self.accepted(own) or self._in_class()) is not None:
                return found
        namespace = razor.namespace_of(cx, file)
        for end in range(len(namespace), 0, -1):
            if found := self.accepted(
                cx.namespace_member(namespace[:end], name.name, name.want, file)
            ):
                return found
        return super().in_scope(scope) or self._in_imports()

    def _in_class(self) -> Value | None:
        cx, file, name, this = self.cx, self.file, self.name, _this(self.cx, self.file)
        if self.has_left_type or name.want == AS_EXTENSION or not isinstance(this, v.Instance):
            return None
        if name.want != AS_TYPE:
            return self.accepted(known(cx.own_member(this, name.name, name.want, file)))
        # Not through its bases, since this may be the name of one.
        parts = definitions_of(cx, this.type)
        entries = [entry for each in parts for entry in entries_in(each.scope, name.name)]
        return self.accepted(meaning(cx, entries, AS_TYPE, file))

    def _in_imports(self) -> Value | None:
        cx, name = self.cx, self.name
        for each in razor.imports_of(cx, self.file) if name.importing is None else ():
            aliases = [x for x in entries_in(each.top, name.name) if x[1].flags & facts.IS_IMPORT]
            found = meaning(cx, aliases, name.want, self.file)
            if found := self.accepted(found or through_globs(cx, each.top, name.name, name.want)):
                return found
        return None


def _this(cx: Context, file: File) -> Value:
    cls = razor.class_of(file)
    return owner_of(cx, cls.scope) if cls else UNKNOWN


def _is_tag(call: ex.Call) -> bool:
    return call.labels == (names.TAG,)


def _is_librarys_parameter(cx: Context, file: File, reference: facts.Reference) -> bool:
    """It is not unresolved: the `Value` of `<InputText Value="a" />` is none of the project's."""
    written = file.expression(reference.expression)
    made = file.expression(written.object) if isinstance(written, ex.Member) else None
    if not isinstance(made, ex.Call) or not _is_tag(made):
        return False
    return _component(cx, file, _tag_of(file, made)) is None


def _tag_of(file: File, call: ex.Call) -> str:
    return ".".join([each.name for each in file.path_of(call.callee)])


def _is_event(parameter: str) -> bool:
    """By Blazor's conventions: `OnClick`, `ValueChanged`."""
    return (parameter[:2] == "On" and parameter[2:3].isupper()) or parameter.endswith("Changed")


def _component(cx: Context, file: File, tag: str) -> v.Instance | None:
    none: v.Instance | None = None
    if not tag or not razor.is_component(file):
        return none
    return cx.memo.get(("component", file, tag), none, _find_component, cx, file, tag)


def _find_component(cx: Context, file: File, tag: str) -> v.Instance | None:
    for arity in "", "`1", "`2", "`3":
        first, *others = (tag + arity).split(".")
        named = cx.name(file, ex.Name(first, 0, AS_TYPE))
        for each in others:
            named = cx.member(named, each, AS_TYPE, file)
        found = instance_of(cx, named)
        if isinstance(found, v.Instance) and _may_be_component(cx, found):
            return found
    if razor.imports_of(cx, file) and cx.boundaries.own_projects(file):
        return None
    # With no project or no `_Imports.razor`, namespaces are not known.
    paths = nearest([each.path for each in razor.components_named(cx, tag, file)], file.path)
    if len(paths) != 1 or (cls := razor.class_of(cx.project.file(paths[0]))) is None:
        return None
    cx.note(Reason.NO_IMPORT)
    found = instance_of(cx, type_value(cx, cls))
    return found if isinstance(found, v.Instance) else None


def _may_be_component(cx: Context, instance: v.Instance) -> bool:
    return any(
        each.cls is None or (each.cls.origin is not PROJECT and each.cls.name in _COMPONENT_BASES)
        for each in mro(cx, instance.type)
    )


def _parameter_type(cx: Context, file: File, tag: str, name: str) -> Value:
    component = _component(cx, file, tag)
    found = known(cx.own_member(component, name, AS_VALUE, file)) if component else None
    return found if isinstance(found, v.TypeVar) else concrete(found or UNKNOWN)


DIALECT = Razor
