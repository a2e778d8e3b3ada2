"""Translate a Vue component into one script."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tree_sitter import Node

from graphify.languages.typescript.markup import (
    SCRIPT,
    Mask,
    Rule,
    Script,
    Visit,
    at,
    child,
    children,
    kept,
    tag_of,
    translation,
    value_of,
)
from graphify.syntax.repairs import Pass, Rewrite, Step

_MUSTACHE = rb"\{\{((?:(?!</|\}\}).){0,2000})\}\}"
# A `<`, `>` or `&` that is mere text, at which the HTML grammar drops the rest of that text.
_STRAY = (
    rb"(?s)(<(script|style)\b.*?(?:</\2>|\Z)|<!--.*?(?:-->|\Z)"
    rb"""|<[!/A-Za-z](?:=\s*"[^"]*+"?|=\s*'[^']*+'?|[^>])*+>?)|[<>&]"""
)
_DIRECTIVES = (b":", b".", b"@", b"#", b"v-")
_HANDLERS = (b"@", b"v-on:")
_SLOTS = (b"#", b"v-slot", b"slot-scope")
_IS = (b":is", b"v-bind:is")
_NATIVE = frozenset(
    b"""a abbr address area article aside audio b base bdi bdo blockquote body br button canvas
    caption circle cite code col colgroup component data datalist dd defs del desc details dfn
    dialog div dl dt ellipse em embed fieldset figcaption figure filter footer form g h1 h2 h3 h4 h5
    h6 head header hgroup hr html i iframe image img input ins kbd label legend li line link main
    map mark marker mask menu meta meter nav noscript object ol optgroup option output p path
    pattern picture polygon polyline pre progress q rect rp rt ruby s samp search section select
    slot small source span stop strong sub summary sup svg switch symbol table tbody td template
    text textarea tfoot th thead time title tr track tspan u ul use var video view wbr""".split()
)


_AttributeRule = Callable[[Visit, bytes, Node | None], None]  # takes a name and a value
_Binds = Callable[[bytes, bytes], bool]  # takes a script and a name


def _enter(script: Script, node: Node) -> Visit:
    if node == script.root:
        return Visit(script, node, "root", node.named_children)
    if node.id in script.sections and node.type != "script_element":
        is_template = script.text(child(tag_of(node), "tag_name")) == b"template"
        if is_template and script.attributes(node).get(b"lang", b"html") == b"html":
            return Visit(script, node, "template", node.named_children)
        return Visit(script, node, "ignored")
    has_children = node.type in ("element", "ERROR")
    visit = Visit(script, node, node.type, node.named_children if has_children else ())
    is_verbatim = node.type == "element" and b"v-pre" in visit.attributes
    return Visit(script, node, "ignored") if is_verbatim else visit


def _mask_mustaches(source: bytes) -> bytes:
    return re.sub(_MUSTACHE, lambda found: re.sub(rb"[<>&]", b"_", found[0]), source, flags=re.S)


def _hide_imports(visit: Visit) -> None:
    """Without `setup`, a template has an imported function only if the options pass it on."""
    script = visit.script
    if any(b"setup" in script.attributes(e) for e in children(script.root, "script_element")):
        return
    imported = b",".join(re.findall(rb"\bimport\s*\{([\w\s,$]*)\}", script.code))
    names = re.findall(rb"(?<![\w$])([a-z]\w*)\s*(?:,|$)", imported)
    visit.inside.insert(0, b"".join(b"const %s = exports.%s;" % (name, name) for name in names))


def _template_scope(visit: Visit) -> None:
    """A template's names are members of the component, or else the script's own."""
    visit.inside = [b";(() => { with (exports) {", *visit.inside, b"}});"]


def _interpolations(visit: Visit) -> None:
    text = visit.script.text(visit.node)
    for match in re.finditer(_MUSTACHE, text, flags=re.S):
        start, end = (visit.node.start_byte + each for each in match.span(1))
        visit.script.expression(slice(start, end), visit.row + text.count(b"\n", 0, match.start()))


def _call_component(binds: _Binds, visit: Visit) -> None:
    script, name = visit.script, child(tag_of(visit.node), "tag_name")
    if callee := _component(script.text(name), script.code, binds):
        script.call(callee, name, visit.row)


def _component(tag: bytes, code: bytes, binds: _Binds) -> bytes:
    """The name by which the script knows a tag's component."""
    if tag in _NATIVE:
        return b""
    if b"-" in tag and re.search(rb"['\"]%s['\"]\s*:" % re.escape(tag), code):
        return b"exports['%s']" % tag
    camel = _camel(tag)
    pascal = camel[:1].upper() + camel[1:]
    return camel if pascal not in code and binds(code, camel) else pascal


def _binds(code: bytes, name: bytes) -> bool:
    """Is it a variable or a registered component? `state.myBox` says nothing of `<my-box>`."""
    before = rb"(?:import|const|let|var|function|as)\s+|(?:import|const|components\s*:)\s*\{[^{}]*?"
    return name in code and bool(re.search(rb"\b(?:%s)\b%s\b" % (before, re.escape(name)), code))


def _loop(visit: Visit) -> None:
    script = visit.script
    written = value_of(visit.attributes[b"v-for"]) if b"v-for" in visit.attributes else None
    if loop := re.fullmatch(rb"(?s)\s*(.*?)\s+(?:in|of)\s+(.*)", script.text(written)):
        names = loop[1].strip(b"()").replace(b"\n", b" ")
        items = script.within(written, loop[2].replace(b"\n", b" "))
        # The loop opens before every other expression of its tag.
        first = next(v for name, v in _values(visit) if v and name.startswith(_DIRECTIVES))
        visit.open_block([b"for (const [%s] of [[..." % names, items, b"]])"], first.start_point[0])


def _slot(visit: Visit) -> None:
    """A slot's properties are the parameters of a function around what is inside."""
    slots = [value for name, value in _values(visit) if value and name.startswith(_SLOTS)]
    if slots and (names := visit.script.text(slots[-1]).replace(b"\n", b" ")):
        visit.open_block([b"(%s) =>" % names], 0)


def _values(visit: Visit) -> Iterator[tuple[bytes, Node | None]]:
    return ((name, value_of(each)) for name, each in visit.attributes.items())


def _each_attribute(steps: Sequence[Step[_AttributeRule]], visit: Visit) -> None:
    for name, value in _values(visit):
        for step in steps:
            step.rule(visit, name, value)


def _dynamic_component(visit: Visit, name: bytes, value: Node | None) -> None:
    if value and name in _IS and re.fullmatch(rb"[A-Z]\w*", callee := visit.script.text(value)):
        visit.script.call(callee, value, value.start_point[0])


def _own_directive(visit: Visit, name: bytes, value: Node | None) -> None:
    """`v-focus` calls the script's `vFocus`."""
    if name not in _IS and (directive := re.match(rb"v(?:-\w+)+", name)):
        if re.search(rb"\b%s\b" % (callee := _camel(directive[0])), visit.script.code):
            visit.script.call(callee, value, (value or visit.node).start_point[0])


def _handler(visit: Visit, name: bytes, value: Node | None) -> None:
    """It is an expression, or else several statements."""
    if value and name.startswith(_HANDLERS):
        handler, row = kept(value), value.start_point[0]
        if not visit.script.attempt([b"(", handler, b");"], row):
            visit.script.attempt([handler, b";"], row)


def _binding(visit: Visit, name: bytes, value: Node | None) -> None:
    is_other = name == b"v-for" or name.startswith(_SLOTS + _HANDLERS)
    if value and name.startswith(_DIRECTIVES) and not is_other:
        visit.script.expression(kept(value), value.start_point[0])


def _camel(name: bytes) -> bytes:
    return re.sub(rb"-(\w)", lambda match: match[1].upper(), name)


_VERSION_1_MASKS: tuple[Step[Mask], ...] = (
    Rewrite(
        "`<`, `>` or `&` in an interpolation",
        example=b"<template><p>{{ size() <limit() }}</p></template>",
        rule=_mask_mustaches,
        is_silent=True,
    ),
    Rewrite(
        "a dot in a component's name",
        example=b"<template><Form.Input /></template>",
        rule=lambda source: re.sub(rb"(</?[A-Z]\w*)\.", rb"\1-", source),
        is_silent=True,
    ),
)
_MASKS: tuple[Step[Mask], ...] = (
    *_VERSION_1_MASKS,
    Rewrite(
        "`<`, `>` or `&` in plain text",
        example=b"<template><p>a & b {{ size() }}</p></template>",
        rule=lambda source: re.sub(_STRAY, lambda found: found[1] or b"_", source),
        is_silent=True,
    ),
)
_ON_ATTRIBUTE: tuple[Step[_AttributeRule], ...] = (
    Rewrite(
        "a component that `:is` names",
        example=b'<template><component :is="Box" /></template>',
        rule=_dynamic_component,
        is_silent=True,
    ),
    Rewrite(
        "a directive that the script defines",
        example=b"<script setup>const vFocus = {}</script>\n<template><a v-focus /></template>",
        rule=_own_directive,
        is_silent=True,
    ),
    Rewrite(
        "an event handler",
        example=b'<template><a @click="open(); close()" /></template>',
        rule=_handler,
        is_silent=True,
    ),
    Rewrite(
        "a bound attribute",
        example=b'<template><a :title="name()" /></template>',
        rule=_binding,
        is_silent=True,
    ),
)
_RULES: tuple[Step[Rule], ...] = (
    SCRIPT,
    at(
        "template",
        Rewrite(
            "an import that the options do not pass on",
            example=b'<script>import { name } from "./a"</script>\n'
            b"<template>{{ name() }}</template>",
            rule=_hide_imports,
            is_silent=True,
        ),
        Rewrite(
            "a template's scope",
            example=b"<template>{{ name() }}</template>",
            rule=_template_scope,
            is_silent=True,
        ),
    ),
    at(
        "text",
        Rewrite(
            "an interpolation",
            example=b"<template>{{ name() }}</template>",
            rule=_interpolations,
            is_silent=True,
        ),
    ),
)


def _on_element(binds: _Binds) -> Step[Rule]:
    return at(
        "element",
        Rewrite(
            "a component's tag",
            example=b"<template><my-box /></template>",
            rule=partial(_call_component, binds),
            is_silent=True,
        ),
        Rewrite(
            "`v-for`",
            example=b'<template><p v-for="box in all()">{{ box.name() }}</p></template>',
            rule=_loop,
            is_silent=True,
        ),
        Pass(_each_attribute, _ON_ATTRIBUTE),
        Rewrite(
            "a slot's properties",
            example=b'<template><Box #lid="{ open }">{{ open() }}</Box></template>',
            rule=_slot,
            is_silent=True,
        ),
    )


PREPARE = translation("html", _enter, _MASKS, (*_RULES, _on_element(_binds)))
VERSION_1_PREPARE = translation(
    "html", _enter, _VERSION_1_MASKS, (*_RULES, _on_element(bytes.__contains__))
)
