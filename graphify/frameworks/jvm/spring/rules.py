"""Spring's annotations and calls, each tied to what it does."""

from graphify.frameworks.jvm.spring import beans, events
from graphify.model import facts
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import (
    Call,
    Expr,
    decorated_as,
    decorators_of,
    members_of,
)
from graphify.resolve.frameworks.generics import type_arguments_as
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.calls.constructors import constructors_of
from graphify.resolve.infer.hierarchy.ancestors import mro
from graphify.resolve.infer.hierarchy.generics import generic_instance
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import is_project_instance, library_name
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_SPRING = "org.springframework"
_COMPONENTS = f"{_SPRING}.stereotype.Component", "jakarta.inject.Named", "javax.inject.Named"
_INJECTORS = (
    f"{_SPRING}.beans.factory.annotation.Autowired",
    "jakarta.inject.Inject",
    "javax.inject.Inject",
    *beans.RESOURCES,
)
_GENERATED_CONSTRUCTORS = "lombok.AllArgsConstructor", "lombok.RequiredArgsConstructor"
_LISTENER = f"{_SPRING}.context.ApplicationListener"
_MAPPING = f"{_SPRING}.web.bind.annotation.RequestMapping"

# Beans


@RULES.decorator(*_COMPONENTS)
def _component(site: Site, annotation: Call, cls: Definition) -> None:
    if cls.scope.kind != facts.TYPE:
        return
    cx = site.cx
    name = annotation.argument(0, "value").text() or beans.default_name(cls)
    beans.offer_methods(site, [name, *_qualifiers(site, cls)], cls)
    constructors = [each.definition for each in constructors_of(cx, cls)] or [cls]
    if len(constructors) == 1:  # the only one needs no `@Autowired`
        _inject_parameters(site.in_symbol(constructors[0]), constructors[0])
    if any(each in _GENERATED_CONSTRUCTORS for each in decorated_as(cx, cls)):
        for field in members_of(cls.scope):
            if field.kind == "field" and not field.flags & facts.STATIC and not field.initial():
                _inject_field(site.in_symbol(field), field)


@RULES.decorator(f"{_SPRING}.context.annotation.Bean")
def _bean(site: Site, annotation: Call, maker: Definition) -> None:
    if maker.scope.kind != facts.FUNCTION:
        return
    given = annotation.option("name") or annotation.argument(0, "value")
    names = [text for text, _ in given.strings()] or [maker.name]
    names += _qualifiers(site, maker)
    beans.offer_maker(site, names, maker)
    beans.offer_methods(site, names, type_of(site.cx.evaluate(site.file, maker.initial())))
    _inject_parameters(site.in_symbol(maker), maker)
    if not is_project_instance(made := site.cx.return_type(maker)):
        _listen_as(site, made, [maker])  # the code of a lambda is that of the method around it


def _qualifiers(site: Site, bean: Definition) -> list[str]:
    qualifier = beans.qualifier_in(decorators_of(site.cx, bean))
    return [qualifier.text()] if qualifier else []


@RULES.decorator(*_INJECTORS)
def _injected(site: Site, _: Call, point: Definition) -> None:
    if point.scope.kind == facts.DATA:
        _inject_field(site.in_symbol(point), point)
    elif point.scope.kind == facts.FUNCTION:
        site.entry_point("lifecycle method", [point] if point.kind == "method" else [])
        _inject_parameters(site.in_symbol(point), point)


def _inject_field(site: Site, field: Definition) -> None:
    cx = site.cx
    for entry in field.parent.entries(field.name)[:1]:
        qualifier = beans.qualifier_in(decorators_of(cx, field))
        beans.inject(site, cx.evaluate(site.file, entry.value), qualifier)


def _inject_parameters(site: Site, function: Definition) -> None:
    cx = site.cx
    # Java: `@Autowired @Qualifier("gas") void setOven(Oven oven)`
    is_setter = any(each in _INJECTORS for each in decorated_as(cx, function))
    for_all = beans.qualifier_in(decorators_of(cx, function)) if is_setter else None
    for each in function.parameters:
        qualifier = beans.parameter_qualifier(cx, function, each) or for_all
        beans.inject(site, cx.typed(site.file, each.type), qualifier)


@RULES.call(f"{_SPRING}.beans.factory.BeanFactory.getBean")
def _get_bean(site: Site, call: Call) -> None:
    first = call.argument(0)
    beans.inject(site, _class_in(first), first if first.text() else None)


@RULES.file()
def _qualified_calls(site: Site) -> None:
    beans.dispatch_to_qualified(site)


def _class_in(literal: Expr) -> Value:
    """An instance of the class that `Oven.class` or `Oven::class` names."""
    value = literal.value()
    if isinstance(value, v.Instance) and library_name(value) in ("Class", "KClass"):
        return value.arguments[0] if value.arguments else UNKNOWN
    return UNKNOWN


# Events


@RULES.decorator(f"{_SPRING}.context.event.EventListener")
def _listener(site: Site, annotation: Call, method: Definition) -> None:
    if method.scope.kind != facts.FUNCTION:
        return
    cx, listed = site.cx, annotation.option("classes") or annotation.argument(0, "value")
    taken = [cx.typed(site.file, each.type) for each in method.parameters[:1]]
    classes = [x for each in listed.items() if (x := _class_in(each)) is not UNKNOWN]
    for event in classes or taken:
        events.listen(site, event, [method])
    if method.type and is_project_instance(result := cx.return_type(method)):
        events.publish(site.in_symbol(method), result, is_exact=False)  # Spring publishes it


@RULES.subtype(_LISTENER)
def _listener_class(site: Site, cls: Definition) -> None:
    cx = site.cx
    above = [each.cls for each in mro(cx, cls) if each.cls is not None]
    methods = [
        x for each in above for x in members_of(each.scope) if x.name == "onApplicationEvent"
    ]
    _listen_as(site, generic_instance(cx, cls), methods[:1])


def _listen_as(site: Site, listener: Value, methods: list[Definition]) -> None:
    """If the event's type is a variable, a subclass says what it is."""
    for event in type_arguments_as(site.cx, listener, _LISTENER):
        if not isinstance(event, v.TypeVar):
            events.listen(site, event, methods)


@RULES.call(*events.PUBLISHERS)
def _publish(site: Site, call: Call) -> None:
    events.publish_argument(site, call.argument(0))


@RULES.file()
def _indirect_publishing(site: Site) -> None:
    events.publish_indirectly(site)


# Handlers


@RULES.decorator(_MAPPING)
def _mapping(site: Site, _: Call, method: Definition) -> None:
    """On an interface it may describe a client, as Feign's do. Its controller is marked below."""
    if method.scope.kind == facts.FUNCTION and not method.flags & facts.ABSTRACT:
        site.entry_point("handler", [method])


@RULES.decorator(f"{_SPRING}.stereotype.Controller")
def _inherited_mappings(site: Site, _: Call, cls: Definition) -> None:
    cx = site.cx
    above = [each.cls for each in mro(cx, cls)[1:] if each.cls is not None]
    inherited = [member for each in above for member in members_of(each.scope)]
    mapped = {(x.name, len(x.parameters)) for x in inherited if _MAPPING in decorated_as(cx, x)}
    own = [each for each in members_of(cls.scope) if each.kind == "method"]
    site.entry_point("handler", [x for x in own if (x.name, len(x.parameters)) in mapped])
