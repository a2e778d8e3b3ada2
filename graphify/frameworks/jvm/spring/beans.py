"""Which bean an injection point is given."""

from typing import Final

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import PROJECT, Definition
from graphify.resolve.frameworks.code import Call, Expr, as_decorator, decorators_of, members_of
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.calls.constructors import constructors_of
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.types.values import Value

QUALIFIERS: Final = (
    "org.springframework.beans.factory.annotation.Qualifier",
    "jakarta.inject.Named",
    "javax.inject.Named",
)
RESOURCES: Final = "jakarta.annotation.Resource", "javax.annotation.Resource"

_MAKER_BY_NAME: Final = "spring bean"
_MAKER_BY_TYPE: Final = "spring bean's type"
_METHOD: Final = "spring bean's method"


def default_name(cls: Definition) -> str:
    """`Oven` is the bean `oven`, but `URLMap` stays as it is."""
    name = cls.name
    return name if name[:2].isupper() and len(name) > 1 else name[:1].lower() + name[1:]


def qualifier_in(annotations: list[Call]) -> Expr | None:
    for each in annotations:
        names = each.names()
        if any(name in QUALIFIERS for name in names):
            return each.argument(0, "value")
        if any(name in RESOURCES for name in names) and each.option("name"):
            return each.option("name")
    return None


def parameter_qualifier(cx: Context, function: Definition, given: facts.Parameter) -> Expr | None:
    return qualifier_in([as_decorator(cx, function.file, each) for each in given.decorators])


def offer_maker(site: Site, names: list[str], maker: Definition) -> None:
    """A `@Bean` method."""
    for name in names:
        site.provide(_MAKER_BY_NAME, name, [maker])
    for cls in _project_types(site.cx, type_of(site.cx.return_type(maker))):
        site.provide(_MAKER_BY_TYPE, cls.symbol_id, [maker])


def inject(site: Site, wanted: Value, qualifier: Expr | None) -> None:
    """Refer to the `@Bean` method that makes what is wanted."""
    if qualifier:
        site.consume(_MAKER_BY_NAME, qualifier.text(), "references", takes_nearest=True)
    elif (cls := type_of(wanted)) is not None and cls.origin is PROJECT:
        site.consume(_MAKER_BY_TYPE, cls.symbol_id, "references", takes_nearest=True)


def offer_methods(site: Site, names: list[str], cls: Definition | None) -> None:
    """Those that a call through one of the bean's supertypes runs."""
    types, seen = _project_types(site.cx, cls), set[str]()
    for each in types if len(types) > 1 else ():
        methods = [x for x in members_of(each.scope) if x.kind == "method"]
        keyed = [(_method_key(x), x) for x in methods if not x.flags & facts.ABSTRACT]
        for key, method in keyed:
            for name in names if key not in seen else ():
                site.provide(_METHOD, f"{name} {key}", [method])
        seen.update([key for key, _ in keyed])


def dispatch_to_qualified(site: Site) -> None:
    """With `@Qualifier("gas") Oven oven`, `oven.heat()` runs the `heat` of that bean."""
    cx, file, subject = site.cx, site.file, site.subject
    fields = [each for _, each in subject.symbol_definitions() if each.scope.kind == facts.DATA]
    beans = {each: name for each in fields if (name := _bean_in(cx, each))}
    for reference in subject.references if beans else ():
        written = file.expression(reference.expression)
        if reference.role == facts.CALLS and isinstance(written, ex.Call):
            cx.memo.begin()
            field = Call(cx, file, written).object().variable()
            if field is not None and field in beans:
                for method in [x for callee in callees(cx, file, written) for x in callee.targets]:
                    key = f"{beans[field]} {_method_key(method)}"
                    site.of(reference).consume(_METHOD, key, takes_nearest=True)


def _bean_in(cx: Context, field: Definition) -> str:
    """The name that the field's annotations give, or those of a constructor's like parameter."""
    annotations = decorators_of(cx, field)
    if (qualifier := qualifier_in(annotations)) is not None:
        return qualifier.text()
    if any(name in RESOURCES for each in annotations for name in each.names()):
        return field.name
    is_member = field.parent.kind == facts.TYPE
    for constructor in constructors_of(cx, field.parent.definition()) if is_member else ():
        for each in constructor.definition.parameters:
            if each.name == field.name and each.decorators:
                qualifier = parameter_qualifier(cx, constructor.definition, each)
                return qualifier.text() if qualifier else ""
    return ""


def _project_types(cx: Context, cls: Definition | None) -> list[Definition]:
    above = [each.cls for each in mro(cx, cls)] if cls else []
    return [each for each in above if each is not None and each.origin is PROJECT]


def _method_key(method: Definition) -> str:
    return " ".join([method.name, *[each.spelling for each in method.parameters]])
