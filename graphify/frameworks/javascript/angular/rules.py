"""Injection gives types, and a template's elements and pipes reach their classes."""

import re

from graphify.frameworks.javascript.angular.directives import (
    CORE,
    DIRECTIVES,
    INPUT,
    OUTPUT,
    Match,
    components_of,
    directives_on,
    options_of,
    pipes_named,
    port,
    project_classes,
)
from graphify.languages.angular import names
from graphify.languages.paths import folder_of, joined
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.frameworks.code import Call, Expr, decorator, members_of
from graphify.resolve.frameworks.names import declared_instance, declared_name, type_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.infer.hierarchy.generics import generic_instance, instance_of
from graphify.resolve.infer.names.entries import sequence_of
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import concrete, functions_in, union
from graphify.resolve.types.provenance import Reason
from graphify.resolve.types.values import UNKNOWN, Value

RULES = Rules()

_TEST_BED = "@angular/core/testing.TestBed."
_HANDLER_TYPES = (
    *[f"@angular/router.{each}Fn" for each in ("CanActivate", "CanDeactivate", "Resolve")],
    "@angular/common/http.HttpInterceptorFn",
)
_OWN_PIPES = {"async": "AsyncPipe", "keyvalue": "KeyValuePipe", "slice": "SlicePipe"}
_HOOKS = (
    "ngOnChanges ngOnInit ngDoCheck ngAfterContentInit ngAfterContentChecked ngAfterViewInit"
    " ngAfterViewChecked ngOnDestroy"
).split()


# Injection.


def _supplied(token: Expr) -> Value:
    # `forwardRef(() => Desk)` is extracted as its function.
    value = concrete(_returned(token) if token.functions() else token.value())
    if type(value) is v.Instance and declared_name(value.type) == CORE + "InjectionToken":
        made = token.call()  # `new InjectionToken("desk", { factory: () => new Desk() })`
        if made is not None and not made.written.type_arguments:
            return union([*value.arguments, _returned(made.argument(1).option("factory"))])
        return union(value.arguments)
    is_library_class = type(value) is v.External and re.match(r"[A-Z].*[a-z]", value.name)
    return (
        instance_of(token.cx, value)
        if type(value) is v.ClassObject or is_library_class
        else UNKNOWN
    )


def _returned(function: Expr) -> Value:
    return union([function.cx.return_type(each) for each in function.functions()])


def _asked_for(call: Call) -> Value:
    written = call.type_arguments()
    return written[0] if written else _supplied(call.argument(0))


@RULES.result(CORE + "inject", CORE + "Injector.get", _TEST_BED + "inject", _TEST_BED + "get")
def _injected(call: Call) -> Value:
    return _asked_for(call)


@RULES.result(_TEST_BED + "createComponent")
def _fixture(call: Call) -> Value:
    made = _asked_for(call)
    return declared_instance(call.cx, call.file, "@angular/core/testing", "ComponentFixture", made)


@RULES.result(CORE + "createComponent", CORE + "ViewContainerRef.createComponent")
def _created(call: Call) -> Value:
    return declared_instance(call.cx, call.file, "@angular/core", "ComponentRef", _asked_for(call))


def _queried(call: Call) -> Value:
    """`viewChild(Lamp)`, `viewChild<Lamp>("lamp")` or `viewChild("lamp", { read: Lamp })`."""
    if read := call.argument(1).option("read"):
        return _supplied(read)
    return _asked_for(call)


@RULES.result(*[f"{CORE}{x}Child{y}" for x in ("view", "content") for y in ("", ".required")])
def _child(call: Call) -> Value:
    return declared_instance(call.cx, call.file, "@angular/core", "Signal", _queried(call))


@RULES.result(CORE + "viewChildren", CORE + "contentChildren")
def _children(call: Call) -> Value:
    children = sequence_of(call.cx, call.file, _queried(call))
    return declared_instance(call.cx, call.file, "@angular/core", "Signal", children)


# What Angular calls.


@RULES.decorator(*DIRECTIVES, CORE + "Injectable", CORE + "Pipe")
def _hooks(site: Site, decorator: Call, cls: Definition) -> None:
    """Angular goes by a hook's name, whatever the class implements. A service has only one."""
    hooks = _HOOKS if set(decorator.names()) & set(DIRECTIVES) else _HOOKS[-1:]
    for each in project_classes(site.cx, cls):
        own = [member for member in members_of(each.scope) if member.name in hooks]
        site.entry_point("lifecycle method", own)


@RULES.file()
def _handlers(site: Site) -> None:
    """`const isOwner: CanActivateFn = () => …`."""
    for _, function in site.subject.symbol_definitions():
        if function.context and function.parent.is_container:
            cls = type_of(site.cx.evaluate(site.file, function.context))
            if cls is not None and declared_name(cls) in _HANDLER_TYPES:
                site.entry_point("handler", [function])


@RULES.decorator(CORE + "HostBinding")
def _host_binding(site: Site, decorator: Call, member: Definition) -> None:
    if member.parent.kind == facts.TYPE:
        host = site.in_symbol(member.parent.definition()).at(site.line)
        host.link([member], "reads")
        host.link([member] if member.flags & facts.GETTER else [])


@RULES.decorator(CORE + "Component")
def _template_file(site: Site, decorator: Call, cls: Definition) -> None:
    url = decorator.argument(0).option("templateUrl")
    if url.text():
        site.at(url.origin()).link([joined(folder_of(site.file.path), url.text())], "references")


# Templates.


@RULES.name()
def _template_name(cx: Context, file: File, name: ex.Name) -> Value | None:
    if not name.name.startswith("<"):
        return None
    kind, _, about = name.name.partition(" ")
    scope, (word, _, described) = file.scope(name.scope), about.partition(" ")
    if kind == names.COMPONENT:
        return union([cx.this(each.scope, static=False) for each in components_of(cx, scope)])
    if kind == names.PIPE:
        if found := _instances(cx, pipes_named(cx, scope, word)):
            return union(found)
        return (
            declared_instance(cx, file, "@angular/common", _OWN_PIPES[word])
            if word in _OWN_PIPES
            else UNKNOWN
        )
    if kind == names.REFERENCE:
        on_element = directives_on(cx, scope, described)
        return union(_instances(cx, [x for x in on_element if _is_exported_as(cx, x.cls, word)]))
    if kind == names.EVENT:
        emitters = _instances(cx, directives_on(cx, scope, described))
        return union([_emitted(cx, file, each, word) for each in emitters])
    return None


def _instances(cx: Context, matches: list[Match]) -> list[v.Instance]:
    if not all(each.is_sure for each in matches):
        cx.note(Reason.EQUAL_DEFINITIONS)
    return [generic_instance(cx, each.cls) for each in matches]


def _is_exported_as(cx: Context, cls: Definition, name: str) -> bool:
    """`#lamp` is the element's component, and `#tip="tooltip"` the directive that says so."""
    if not name:
        return decorator(cx, cls, CORE + "Component") is not None
    exported = options_of(cx, cls, *DIRECTIVES).option("exportAs").text()
    return name in exported.replace(",", " ").split()


def _emitted(cx: Context, file: File, directive: v.Instance, event: str) -> Value:
    output = port(cx, directive.type, OUTPUT, event)
    emitter = cx.member(directive, output.name, ex.AS_VALUE, file) if output else UNKNOWN
    is_declared = type(emitter) is v.Instance and bool(declared_name(emitter.type))
    return union(emitter.arguments) if type(emitter) is v.Instance and is_declared else UNKNOWN


@RULES.file()
def _template_edges(site: Site) -> None:
    for reference in site.subject.references:
        name = site.file.expression(reference.expression)
        if reference.role != facts.MAY_READ or type(name) is not ex.Name or name.name[:1] != "<":
            continue
        site.cx.memo.begin()
        kind, _, about = name.name.partition(" ")
        scope = site.file.scope(name.scope)
        here = site.in_symbol(scope.definition()) if scope.kind == facts.TYPE else site
        here = here.at(reference.line)
        if kind == names.ELEMENT:
            _link_element(here, scope, about, reference.name)
        elif kind == names.PIPE:
            for cls, is_sure in pipes_named(site.cx, scope, about):
                here.link([cls], "references", is_sure=is_sure)
                here.link(_methods(site, cls, "transform"), is_sure=is_sure)
        elif kind == names.HOST_LISTENER:
            site.entry_point("listener", _methods(site, scope.definition(), about))


def _methods(site: Site, cls: Definition, name: str) -> list[Definition]:
    found = site.cx.member(generic_instance(site.cx, cls), name, ex.AS_CALLEE, site.file)
    return [each.definition for each in functions_in(found)]


def _link_element(site: Site, scope: Scope, described: str, attribute: str) -> None:
    """Its tag calls each directive. An attribute writes an input, or reads an output."""
    cx, name = site.cx, attribute.strip("[()]")
    for cls, is_sure in directives_on(cx, scope, described):
        if not attribute:
            site.link([cls], is_sure=is_sure)
            continue
        if not attribute.startswith("(") and (written := port(cx, cls, INPUT, name)):
            site.link([written], "writes", is_sure=is_sure)
            site.link(_setters(written), is_sure=is_sure)
        event = name + "Change" if attribute.startswith("[(") else name
        if "(" in attribute and (read := port(cx, cls, OUTPUT, event)):
            site.link([read], "reads", is_sure=is_sure)


def _setters(member: Definition) -> list[Definition]:
    namesakes = member.file.definitions_named(member.name)
    return [x for x in namesakes if x.parent is member.parent and x.flags & facts.SETTER]
