"""Give each definition its decorators: those that stand before its name, in the same `@of`."""

from bisect import bisect_left, bisect_right

from msgspec.structs import replace
from tree_sitter import Node

from graphify.extract.matches import Match
from graphify.extract.signatures import Signatures
from graphify.model import facts


def attach_decorators(
    lowered: list[tuple[Match, int]],
    names: list[tuple[Node, int]],
    definitions: list[facts.Definition],
    signatures: Signatures,
) -> None:
    """`lowered` is in source order, and `names` has each named definition's name and index."""
    starts = [match.node.start_byte for match, _ in lowered]

    def is_in_decorator(position: int) -> bool:
        """TypeScript: the `useFactory` of `@Module({ useFactory() {} })`."""
        before = bisect_right(starts, position) - 1
        return before >= 0 and position < lowered[before][0].node.end_byte

    places = sorted([(n.start_byte, at) for n, at in names if not is_in_decorator(n.start_byte)])
    found: dict[int, list[facts.Decorator]] = {}
    for match, expression in lowered:
        node = match.node
        after = bisect_left(places, (node.end_byte, 0))
        if after < len(places) and places[after][0] < match.parts["of"][0].end_byte:
            decorator = facts.Decorator(expression, node.start_point[0] + 1, signatures.whole(node))
            found.setdefault(places[after][1], []).append(decorator)
    for index, decorators in found.items():
        definitions[index] = replace(definitions[index], decorators=tuple(decorators))
