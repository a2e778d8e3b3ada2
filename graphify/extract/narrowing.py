"""Flow-sensitive typing: find the regions in which a type test is known to have passed or failed.

Python: in the body of `if isinstance(x, Oven):`, `x` is narrowed to `Oven`.
"""

from collections.abc import Iterator
from typing import Final

from tree_sitter import Node

from graphify.extract.matches import Match, children_of, unwrapped
from graphify.extract.scope_tree import ScopeTree
from graphify.extract.scopes import SELF, Narrowing
from graphify.extract.source import segments

_DEEPEST_CONDITION: Final = 30
_MOST_NARROWINGS: Final = 100  # of one subject in one function, since each use applies them all
_LONGEST_SUBJECT: Final = 100  # bytes


def record_narrowings(scopes: ScopeTree) -> set[str]:
    """Add the narrowings to their scopes, and return the last name of each subject."""
    matches, source = scopes.matches, scopes.source
    conditions = matches.by_node["condition"]
    narrowed: set[str] = set()
    if not any(match.form == "test" for match in conditions.values()):
        return narrowed
    for guard in matches.listed["guard"]:
        for start, end, holds in _regions(guard, scopes):
            for test, passed in _implied_tests(conditions, guard.part("test"), holds, 0):
                subject, type = guard.part("subject") or test.part("subject"), test.part("type")
                if subject is None or type is None:
                    continue
                if subject.end_byte - subject.start_byte > _LONGEST_SUBJECT:
                    continue
                written = source.key(source.text(subject))
                narrowed.add(segments(written.replace("->", "."))[-1])
                expression = matches.of("expr", subject)
                if expression and "prefix" in expression.properties:
                    narrowed.add(source.key(source.name_in(expression)))  # PHP: `$a->b` is `$b`
                scope = scopes.scope_at(guard.node.start_byte).skip_blocks()
                if len(scope.narrowings.get(written, ())) >= _MOST_NARROWINGS:
                    continue
                if start < type.end_byte <= end:  # the region contains the test itself
                    start = type.end_byte
                narrowing = Narrowing(start, end, test, passed)
                scope.narrowings.setdefault(written, []).append(narrowing)
                if expression and expression.form == "self":
                    narrowed.add(SELF)
                    scope.narrowings.setdefault(SELF, []).append(narrowing)
    return narrowed


def _regions(guard: Match, scopes: ScopeTree) -> Iterator[tuple[int, int, bool]]:
    """Each stretch of code in which the guard's condition is known, with its value."""
    for node in guard.parts.get("then", ()):
        yield node.start_byte, node.end_byte, True
    for node in guard.parts.get("otherwise", ()):
        yield node.start_byte, node.end_byte, False
    if after := guard.properties.get("after"):
        yield guard.node.end_byte, scopes.dominated_until(guard.node.start_byte), after == "true"


def _implied_tests(
    conditions: dict[int, Match], node: Node | None, holds: bool, depth: int
) -> Iterator[tuple[Match, bool]]:
    """The type tests whose outcome follows from a condition's: both sides of a true `and`, say."""
    match = conditions.get(node.id) if node else None
    if node is None or match is None or depth > _DEEPEST_CONDITION:
        return
    if match.form == "test":
        yield match, holds != ("negated" in match.properties)
    elif match.form in ("inner", "not"):
        operand_holds = holds if match.form == "inner" else not holds
        yield from _implied_tests(conditions, unwrapped(match, node), operand_holds, depth + 1)
    elif match.form == ("and" if holds else "or"):
        for operand in children_of(node):
            yield from _implied_tests(conditions, operand, holds, depth + 1)
