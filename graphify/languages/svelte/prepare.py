"""Translate a Svelte component into one script."""

import re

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
)
from graphify.syntax.repairs import Rewrite, Step

_RUN = (b"use:", b"transition:", b"in:", b"out:", b"animate:")  # directives that call a function
_RUNES = {b"bindable", b"derived", b"effect", b"host", b"inspect", b"props", b"state"}
_BLOCKS = ("each_statement", "snippet_statement", "await_statement", "then_block", "catch_block")
_BY_START = {"each_start": "{#each}", "snippet_start": "{#snippet}", "await_start": "{#await}"}


def _enter(script: Script, node: Node) -> Visit:
    kind, inside = node.type, node.named_children
    if node == script.root:
        kind = "root"
    elif kind == "script_element":
        return Visit(script, node, kind if node.id in script.sections else "ignored")
    elif kind in ("svelte_raw_text", "const_tag"):
        inside = []
    elif kind == "element":
        inside = [*filter(None, [tag_of(node)]), *inside[1:]]
    elif kind in _BLOCKS:  # its first child, such as `{#each all as one}`, tells its kind
        kind, inside = _BY_START.get(inside[0].type, "{:then}"), inside[1:]
    elif kind == "else_block" and node.parent and node.parent.type == "each_statement":
        kind = "each_else"
    return Visit(script, node, kind, inside)


def _declare_stores(visit: Visit) -> None:
    """Declare each `$store` as the value of its store."""
    names = set(re.findall(rb"(?<![\w$])\$([a-zA-Z]\w*)\??\.", visit.script.source)) - _RUNES
    names &= set(re.findall(rb"(?<![\w$])\w+", visit.script.code))
    visit.inside += [b';const $%s = %s["[current]"]' % (name, name) for name in sorted(names)]


def _expression(visit: Visit) -> None:
    value = re.sub(rb"^\s*(?:\.\.\.|@attach)", b"", visit.script.text(visit.node))
    visit.script.expression(visit.script.within(visit.node, value), visit.row)


def _constant(visit: Visit) -> None:
    visit.script.attempt([b"const ", kept(child(visit.node, "svelte_raw_text")), b";"], visit.row)


def _directive(visit: Visit) -> None:
    name = visit.script.text(visit.node.child(0))
    if name.startswith(_RUN):
        function = name.partition(b":")[2].partition(b"|")[0]
        visit.script.call(function, visit.node.child(0), visit.row)


def _call_component(visit: Visit) -> None:
    written = child(tag_of(visit.node), "tag_name")
    name = visit.script.text(written)
    if name == b"svelte:self":
        name = b"exports.default"
    elif name == b"svelte:component":
        name = _value(visit, b"this")
        name = name if re.fullmatch(rb"[A-Z][\w.]*", name) else b""
    if name[:1].isupper() or b"." in name:
        visit.script.call(name, written, visit.row)


def _element_scope(visit: Visit) -> None:
    """A block after its tag, which declares the names that `let:` gives."""
    given = [_value(visit, key) or key[4:] for key in visit.attributes if key.startswith(b"let:")]
    names = [name for each in given for name in re.findall(rb"[A-Za-z_]\w*", each)]
    after_tag = 1 if tag_of(visit.node) else 0
    visit.inside[after_tag:after_tag] = [b";{", *(b"let %s;" % name for name in names)]
    visit.inside.append(b"}")


def _value(visit: Visit, attribute: bytes) -> bytes:
    return visit.script.text(child(visit.attributes.get(attribute), "expression"))[1:-1].strip()


def _operands(visit: Visit) -> tuple[Node | None, Node | None]:
    """In `{#each all as one}`, they are `all` and `one`."""
    first, second, *_ = *children(visit.node.named_children[0], "svelte_raw_text"), None, None
    return first, second


def _each(visit: Visit) -> None:
    items, bound = _operands(visit)
    names = re.sub(rb"(?s)\s\(.*", b"", visit.script.text(bound)) or b"_"  # without the key
    visit.open_block([b"for (const [%s] of [[..." % names, kept(items), b"]])"], visit.row)


def _each_else(visit: Visit) -> None:
    visit.inside.insert(0, b"};{")  # the loop's names end here


def _snippet(visit: Visit) -> None:
    name, parameters = child(visit.node.named_children[0], "snippet_name"), _operands(visit)[0]
    visit.open_block([b"function ", kept(name), b"(", kept(parameters), b")"], visit.row)


def _await(visit: Visit) -> None:
    script, written = visit.script, _operands(visit)[0]
    promise, *bound = re.split(rb"\s(?:then|catch)\b", script.text(written), maxsplit=1)
    head = b"for (const %s of [await (" % (b"".join(bound).strip() or b"_")
    visit.open_block([head, script.within(written, promise), b")])"], visit.row)


def _then_or_catch(visit: Visit) -> None:
    visit.open_block([b"(", kept(_operands(visit)[0]), b") =>"], visit.row)


def _branch(visit: Visit) -> None:
    visit.inside = [b";{", *visit.inside, b"}"]


_MASKS: tuple[Step[Mask], ...] = (
    Rewrite(
        "an attachment",
        example=b"<a {@attach tip(name())}>{size()}</a>",
        rule=lambda source: source.replace(b"{@attach", b"{       "),
        is_silent=True,
    ),
)
_RULES: tuple[Step[Rule], ...] = (
    SCRIPT,
    at(
        "root",
        Rewrite(
            "a store's value",
            example=b"<script>const box = load()</script>\n{$box.name()}",
            rule=_declare_stores,
            is_silent=True,
        ),
    ),
    at(
        "svelte_raw_text",
        Rewrite("an expression", example=b"<p>{name()}</p>", rule=_expression, is_silent=True),
    ),
    at(
        "const_tag",
        Rewrite(
            "`{@const}`",
            example=b"{#if ready}{@const box = load()}{/if}",
            rule=_constant,
            is_silent=True,
        ),
    ),
    at(
        "attribute",
        Rewrite(
            "an action or a transition",
            example=b"<a use:drag in:fade|local />",
            rule=_directive,
            is_silent=True,
        ),
    ),
    at(
        "element",
        Rewrite("a component's tag", example=b"<Box />", rule=_call_component, is_silent=True),
        Rewrite(
            "`let:`", example=b"<Box let:open>{open()}</Box>", rule=_element_scope, is_silent=True
        ),
    ),
    at(
        "{#each}",
        Rewrite(
            "`{#each}`",
            example=b"{#each all() as box}{box.name()}{/each}",
            rule=_each,
            is_silent=True,
        ),
    ),
    at(
        "each_else",
        Rewrite(
            "`{:else}` in a loop",
            example=b"{#each all() as box}{:else}{box.name()}{/each}",
            rule=_each_else,
            is_silent=True,
        ),
    ),
    at(
        "{#snippet}",
        Rewrite(
            "`{#snippet}`",
            example=b"{#snippet row(box)}{box.name()}{/snippet}",
            rule=_snippet,
            is_silent=True,
        ),
    ),
    at(
        "{#await}",
        Rewrite(
            "`{#await}`",
            example=b"{#await load() then box}{box.name()}{/await}",
            rule=_await,
            is_silent=True,
        ),
    ),
    at(
        "{:then}",
        Rewrite(
            "`{:then}` and `{:catch}`",
            example=b"{#await load()}{:then box}{box.name()}{/await}",
            rule=_then_or_catch,
            is_silent=True,
        ),
    ),
    at(
        "if_statement else_if_block else_block",
        Rewrite(
            "the scope of a branch",
            example=b"{#if ready}{@const box = load()}{/if}{box.name()}",
            rule=_branch,
            is_silent=True,
        ),
    ),
)

PREPARE = translation("tree_sitter_svelte", _enter, _MASKS, _RULES)
