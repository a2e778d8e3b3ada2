"""`Ship.builder().engine(engine).build()`"""

from typing import Final

from graphify.frameworks.jvm.lombok.accessors import (
    Methods,
    capitalised,
    fields_of,
    is_true,
    property_name,
    type_of_field,
)
from graphify.model import facts
from graphify.model.expressions import AS_TYPE
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Call, decorator, members_of
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.infer.calls.constructors import constructors_of
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.names.declared import declared_in_namespace
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import functions_in
from graphify.resolve.types.values import UNKNOWN, Value

_SUPER_BUILDER: Final = "lombok.experimental.SuperBuilder"
BUILDERS: Final = "lombok.Builder", _SUPER_BUILDER
_PLURALS: Final = ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("es", ""), ("s", "")


class Builder:
    def __init__(self, cx: Context, cls: Definition, maker: Definition, annotation: Call) -> None:
        self.cx, self.cls, self.annotation = cx, cls, annotation
        self.maker = maker  # what has the annotation: the class, a constructor or a method
        is_method = maker.kind == "method"
        self.product = cx.return_type(maker) if is_method else v.Instance(cls)

    def _option(self, name: str, default: str) -> str:
        given = self.annotation.option(name)
        return given.text() if given else default

    def class_name(self) -> str:
        made = type_of(self.product)
        return self._option("builderClassName", f"{made.name if made else 'Void'}Builder")

    def value(self) -> Value:
        """An instance of its class, of which the source may write a part."""
        cls = self.cls
        for entry in cls.scope.entries(self.class_name()):
            if (written := cls.file.defined_by(entry)) and written.scope.kind == facts.TYPE:
                return v.Instance(written)
        unwritten = declared_in_namespace(self.cx, ("lombok",), "$Builder", AS_TYPE, cls.file)
        declared = type_of(unwritten or UNKNOWN)
        maker = v.Overloads((v.Function(self.maker),))
        return v.Instance(declared, (v.Instance(cls), maker)) if declared else UNKNOWN

    def starters(self) -> Methods:
        """The methods of the class that give one."""
        names = [self._option("builderMethodName", "builder")]
        names += ["toBuilder"] * is_true(self.annotation.option("toBuilder"))
        return {name: [v.Generated((), self.value(), parameters=())] for name in names}

    def methods(self) -> Methods:
        itself, prefix = self.value(), self._option("setterPrefix", "")
        build = v.Generated((self._run_by_build(),), self.product, parameters=())
        found = {self._option("buildMethodName", "build"): [build]}
        for name, held, field in self._inputs():
            fields = (field,) if field else ()
            takes: dict[str, tuple[Value, ...]] = {name: (held,)}
            singular = decorator(self.cx, field, "lombok.Singular") if field else None
            if singular is not None:
                items = held.arguments if isinstance(held, v.Instance) else (UNKNOWN,)
                takes |= dict.fromkeys(_singulars(name, singular), items)
                found[f"clear{capitalised(name)}"] = [v.Generated(fields, itself, "writes")]
            for method, parameters in takes.items():
                setter = v.Generated(fields, itself, "writes", parameters=parameters)
                found[prefix + capitalised(method) if prefix else method] = [setter]
        return found

    def _inputs(self) -> list[tuple[str, Value, Definition | None]]:
        """The name and type of each, and the field that it sets."""
        cx, maker = self.cx, self.maker
        if maker is not self.cls:
            return [(x.name, cx.typed(maker.file, x.type), None) for x in maker.parameters]
        classes = [maker]
        if _SUPER_BUILDER in self.annotation.names():
            above = [each.cls for each in reversed(mro(cx, maker)) if each.cls is not None]
            classes = [each for each in above if decorator(cx, each, _SUPER_BUILDER)]
        return [
            (property_name(cx, cls, field) or field.name, type_of_field(cx, field), field)
            for cls in classes
            for field in fields_of(cls)
            if not field.flags & facts.STATIC
        ]

    def _run_by_build(self) -> Definition:
        """On a class, that is its written constructor which takes every field, if it has one."""
        if self.maker is self.cls:
            types = [held for _, held, _ in self._inputs()]
            for written in [each.definition for each in constructors_of(self.cx, self.cls)]:
                if [self.cx.typed(written.file, x.type) for x in written.parameters] == types:
                    return written
        return self.maker


def builders_of(cx: Context, cls: Definition) -> list[Builder]:
    makers = [cls, *[each for each in members_of(cls.scope) if each.scope.kind == facts.FUNCTION]]
    annotated = [(each, decorator(cx, each, *BUILDERS)) for each in makers]
    return [Builder(cx, cls, each, annotation) for each, annotation in annotated if annotation]


def builder_behind(cx: Context, unwritten: v.Instance) -> Builder | None:
    """The one whose `value` this is."""
    if len(unwritten.arguments) != 2:
        return None
    cls, maker = type_of(unwritten.arguments[0]), functions_in(unwritten.arguments[1])[0].definition
    annotation = decorator(cx, maker, *BUILDERS)
    return Builder(cx, cls, maker, annotation) if cls and annotation else None


def _singulars(plural: str, annotation: Call) -> list[str]:
    """All that it might be: code that compiles calls only the right one."""
    if given := annotation.argument(0, "value").text():
        return [given]
    return [plural.removesuffix(end) + stem for end, stem in _PLURALS if plural.endswith(end)]
