"""TypeScript: the tags of discriminated unions, and the keys that `Omit` and `Pick` list.

A tag stands for a literal. It is `FAMILY=VALUE`, and only tags of one family can be compared.
"""

import zlib
from collections import Counter
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.drafts import Draft
from graphify.extract.lowering.arena import Arena
from graphify.extract.matches import Match, Matches, children_of
from graphify.extract.scopes import Binding, LexicalScope, Thunk
from graphify.languages.javascript.shapes import INTERSECTED, PICKED, listed_key, tags_key
from graphify.model import expressions as ex
from graphify.model import facts

_LONGEST_TAG: Final = 60  # bytes
_MOST_TAGS: Final = 16  # in one test
_MOST_TAGGED_KEYS: Final = 4  # of one literal
_MOST_PARTS: Final = 8  # of one intersection
_JUMPS: Final = ("break_statement", "continue_statement", "return_statement", "throw_statement")
_TYPE_WRAPPERS: Final = (
    "generic_type", "type_arguments", "intersection_type", "parenthesized_type",
    "extends_type_clause",
)  # fmt: skip


def _text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def _tag(node: Node | None) -> str:
    """A string may be a secret, so only 16 bits of its checksum are kept."""
    if node is None or node.end_byte - node.start_byte > _LONGEST_TAG:
        return ""
    kind = node.type
    if kind == "string" or kind == "number":
        value = (node.text or b"").strip(b"\"'")
        return "" if b"\\" in value else f"={zlib.crc32(value) & 0xFFFF}"
    if kind == "true" or kind == "false":
        return f"boolean={kind}"
    if kind == "member_expression" or kind == "nested_type_identifier":  # `Mode.Off`
        path = _text(node).split(".")[-2:]
        is_variant = path[0][:1].isupper() and all(each.isidentifier() for each in path)
        return "=".join(path) if is_variant else ""
    return ""


def _alternatives(type: Node) -> list[Node]:
    """The `"a"` and `"b"` of `: "a" | "b"`."""
    found, pending = [], [type]
    while pending:
        node = pending.pop()
        if node.type in ("type_annotation", "union_type", "literal_type"):
            pending += children_of(node)
        else:
            found.append(node)
    return found


def _pattern(arena: Arena, member: str, tags: list[str]) -> int:
    """The type of any object whose member has one of the tags. With none, any that has it."""
    return arena.builtin(tags_key(member), *[arena.builtin(each) for each in tags])


def _reserve(scope: LexicalScope, key: str, value: Thunk) -> None:
    scope.members.setdefault(key, []).append(Binding(value, facts.DECLARED))


def declare_tags(binder: Binder) -> None:
    arena = binder.lowerer.arena
    for draft in binder.scopes.definitions:
        for name, bindings in list(draft.scope.members.items()):
            match = bindings[0].site[0] if bindings[0].site else None
            if match is None or (type := match.part("type")) is None:
                continue
            tags = [_tag(each) for each in _alternatives(type)]
            if (mark := type.prev_sibling) is not None and mark.type == "?":
                bindings[0].flags |= facts.OPTIONAL
                tags += [each.partition("=")[0] + "=undefined" for each in tags[:1]]
            for tag in tags if all(tags) else ():
                _reserve(draft.scope, tags_key(name), partial(arena.builtin, tag))
        around = draft.match.node.parent if draft.match.node.type == "object_type" else None
        if around is not None and around.type == "intersection_type":
            _reserve(draft.scope, INTERSECTED, lambda: ex.UNKNOWN)


def chosen_by_tags(arena: Arena, literal: Draft, context: int) -> int:
    """Of a union, `{ kind: "heat", to: 200 }` is expected to be the member with that `kind`."""
    left = _MOST_TAGGED_KEYS
    for name, bindings in literal.scope.members.items():
        site = bindings[0].site
        value = site[0].part("value") if site else None
        if value is not None and value.type == "as_expression":  # `"heat" as const`
            value = value.named_child(0)
        if left and site and site[1].type == "property_identifier" and (tag := _tag(value)):
            context = arena.add(ex.Narrowed(context, _pattern(arena, name, [tag]), True))
            left -= 1
    return context


# Tests.


def tested_pattern(arena: Arena, test: Match) -> int:
    name, values = test.parts["name"][0], test.parts["type"]
    if name.type == "string":  # `"size" in oven`
        return _pattern(arena, _text(name)[1:-1], [])
    tags = ["boolean=true"] if values == [name] else [_tag(each) for each in values]  # `if (a.ok)`
    return _pattern(arena, _text(name), tags)


def rewrite_member_tests(matches: Matches) -> None:
    conditions, guards = matches.by_node["condition"], matches.listed["guard"]
    for match in sorted(conditions.values(), key=lambda each: each.node.end_byte):
        if match.form == "or":
            _join_alternatives(conditions, match.node)
        elif "name" in match.parts and not _is_comparable(match):
            del conditions[match.node.id]
    switches = [each for each in guards if each.node.type == "switch_body"]
    guards[:] = [each for each in guards if each.node.type != "switch_body"]
    for guard in switches:
        test = conditions.get(guard.parts["test"][0].id)
        if test is not None:
            guards += _case_guards(conditions, guard.node, test)


def follow_named_conditions(binder: Binder) -> None:
    """After `const isHot = isOven(a)`, testing `isHot` is testing that."""
    scopes, conditions = binder.scopes, binder.scopes.matches.by_node["condition"]
    named: dict[Binding, Node] = {}
    for binding in binder.bindings:
        match = binding.site[0] if binding.site else None
        value = match.part("value") if match and "constant" in match.properties else None
        if value is not None and value.id in conditions:
            named[binding] = value
    spellings = {_text(each.site[1]) for each in named if each.site}
    for node in scopes.matches.names if named else ():
        if (name := _text(node)) in spellings:
            found = binder.lowerer.names.bindings(name, node.start_byte, ex.AS_VALUE) or []
            if len(found) == 1 and found[0] in named:
                conditions[node.id] = Match("inner", node, {"value": [named[found[0]]]}, {}, 0)


def _is_comparable(test: Match) -> bool:
    name, value = test.parts["name"][0], test.parts["type"][0]
    if name.type == "string":
        return _text(name)[1:-1].isidentifier()
    return name == value or bool(_tag(value))


def _with_values(test: Match, node: Node, values: list[Node]) -> Match:
    return Match("test", node, {**test.parts, "type": values}, {}, test.pattern)


def _join_alternatives(conditions: dict[int, Match], either: Node) -> None:
    """`a.kind === "heat" || a.kind === "cool"` is one test."""
    found = [conditions.get(each.id) for each in children_of(either)]
    tests = [x for x in found if x and "name" in x.parts and not x.properties]
    tested = {(_text(each.part("subject")), _text(each.part("name"))) for each in tests}
    values = [value for each in tests for value in each.parts["type"]]
    if len(tests) == len(found) and len(tested) == 1 and len(values) <= _MOST_TAGS:
        if all(x.parts["type"] != x.parts["name"] for x in tests):
            conditions[either.id] = _with_values(tests[0], either, values)


def _case_guards(conditions: dict[int, Match], body: Node, test: Match) -> list[Match]:
    """In `switch (a.kind)`, a case holds for its own value and for those that fall into it."""
    cases, guards = children_of(body), []
    labels = [each.child_by_field_name("value") for each in cases]
    tagged = [each for each in labels if each is not None and _tag(each)]
    reaching: list[Node] | None = []
    for case, label in zip(cases, labels, strict=True):
        values, part = tagged if reaching == [] and label is None else None, "otherwise"
        if label is not None and reaching is not None and _tag(label):
            reaching = [*reaching, label] if len(reaching) < _MOST_TAGS else None
            values, part = reaching, "then"
        else:
            reaching = None
        if values:
            conditions[case.id] = _with_values(test, case, values)
            guards.append(Match("", case, {"test": [case], part: [case]}, {}, test.pattern))
        if _ends_in_a_jump(case):
            reaching = []
    return guards


def _ends_in_a_jump(case: Node) -> bool:
    last = children_of(case)[-1:]
    while last and last[0].type == "statement_block":
        last = children_of(last[0])[-1:]
    return bool(last) and last[0].type in _JUMPS


# `Omit` and `Pick`.


def declare_listed_keys(binder: Binder) -> None:
    drafts = binder.scopes.drafts
    for draft in binder.scopes.definitions:
        if draft.kind != "type" and draft.kind != "interface":
            continue
        parts = _parts_of(draft.match)
        # `Oven & Required<Pick<Oven, "size">>` has the other fields of `Oven` too.
        named = Counter(_text(each) for each in parts if each.type == "type_identifier")
        scopes = [draft.scope, *[drafts[each.id].scope for each in parts if each.id in drafts]]
        for part in parts:
            source, keys = _listed_keys(binder, part)
            if source is not None and named[_text(source).partition("<")[0]] < 2:
                # The literal of `Omit<Oven, "size"> & { … }` has `Oven` as its own base.
                for scope in scopes[:_MOST_PARTS]:
                    for key in keys:
                        _reserve(scope, key, partial(binder.lowerer.type, source))


def _parts_of(declaration: Match) -> list[Node]:
    """The types that an alias or an interface is put together from."""
    found = [each for each in children_of(declaration.node) if each.type in _TYPE_WRAPPERS]
    for each in found:
        if each.type in _TYPE_WRAPPERS:
            found += children_of(each)
    return found


def _listed_keys(binder: Binder, type: Node) -> tuple[Node | None, list[str]]:
    """The `Oven` of `Omit<Oven, "size">`, and the reserved keys that describe it."""
    operator = _text(type.child(0)) if type.type == "generic_type" else ""
    if operator not in ("Omit", "Pick") or operator not in binder.lowerer.names.type_operators:
        return None, []
    arguments = children_of(type.children[-1])
    if len(arguments) != 2:
        return None, []
    listed = _alternatives(arguments[1])
    keys = [listed_key(operator, _text(each)[1:-1]) for each in listed if each.type == "string"]
    is_whole_list = operator == "Pick" and len(keys) == len(listed)
    return arguments[0], [*keys, PICKED] if is_whole_list else keys
