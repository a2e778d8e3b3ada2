"""Work out where each type test is known to have passed or failed."""

from collections.abc import Iterator

from tree_sitter import Node

from graphify.extract.drafts import Outline, inner, items
from graphify.extract.grammar import Match, Matches
from graphify.extract.scopes import OWN, Narrowing
from graphify.extract.text import Source, segments

_DEEPEST_CONDITION = 30


def add_narrowings(matches: Matches, outline: Outline, source: Source) -> set[str]:
    """Record the narrowings in their scopes, and return the last names of what they narrow."""
    conditions = matches.by_node["condition"]
    narrowed: set[str] = set()
    if not any(match.form == "test" for match in conditions.values()):
        return narrowed
    for guard in matches.listed["guard"]:
        for start, end, holds in _regions(guard, outline):
            for test, passed in _tests(conditions, guard.part("test"), holds, 0):
                subject = guard.part("subject") or test.part("subject")
                type = test.part("type")
                if subject is None or type is None or subject.end_byte - subject.start_byte > 100:
                    continue
                written = source.key(source.text(subject))
                narrowed.add(segments(written.replace("->", "."))[-1])
                if (member := matches.meaning("expr", subject)) and "prefix" in member.properties:
                    narrowed.add(source.key(source.name_in(member)))
                scope = outline.scope_at(guard.node.start_byte).kept()
                if start < type.end_byte <= end:  # the region holds the test itself
                    start = type.end_byte
                narrowing = Narrowing(start, end, type, passed)
                scope.narrowings.setdefault(written, []).append(narrowing)
                if member and member.form == "self":
                    narrowed.add(OWN)
                    scope.narrowings.setdefault(OWN, []).append(narrowing)
    return narrowed


def _regions(guard: Match, outline: Outline) -> Iterator[tuple[int, int, bool]]:
    """The stretches of code in which the guard's condition is known to hold, or not to."""
    for part, holds in ("then", True), ("otherwise", False):
        for node in guard.parts.get(part, ()):
            yield node.start_byte, node.end_byte, holds
    if after := guard.properties.get("after"):
        end = outline.certain_until(guard.node.start_byte)
        yield guard.node.end_byte, end, after == "true"


def _tests(
    conditions: dict[int, Match], node: Node | None, holds: bool, depth: int
) -> Iterator[tuple[Match, bool]]:
    match = conditions.get(node.id) if node else None
    if node is None or match is None or depth > _DEEPEST_CONDITION:
        return
    if match.form == "test":
        yield match, holds != ("negated" in match.properties)
    elif match.form in ("inner", "not"):
        yield from _tests(
            conditions, inner(match, node), holds == (match.form == "inner"), depth + 1
        )
    elif match.form == ("and" if holds else "or"):
        for part in match.parts.get("item") or items(node):
            yield from _tests(conditions, part, holds, depth + 1)
