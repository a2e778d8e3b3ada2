"""Nodes with their values, and the rounds in which values spread along the links between them.

Invariant: the outcome does not depend on the order of the constraints. So all that arrives at a
node in one round is taken at once, or refused at once.
"""

from typing import Final

from graphify.model import flow
from graphify.resolve.flow.solve.types import Types
from graphify.resolve.flow.solve.values import MANY, Values

MOST_VALUES: Final = 48  # of one node
_MOST_FAMILIES: Final = 4


class Rule:
    """Acts on each value that reaches a node."""

    def apply(self, value: int) -> None:
        raise NotImplementedError


class Node:
    def __init__(self, is_test: bool) -> None:
        self.is_test = is_test
        self.values: set[int] | None = None
        self.links: set[int] | None = None  # the nodes that get its values
        self.rules: list[Rule] | None = None
        self.is_full = False


class Network:
    def __init__(self, types: Types) -> None:
        self.values = Values()
        self._types = types
        self.nodes: list[Node] = []
        self._arriving: dict[int, set[int]] = {}

    def node(self, is_test: bool) -> int:
        self.nodes.append(Node(is_test))
        return len(self.nodes) - 1

    def add(self, node: int, value: int) -> None:
        arriving = self._arriving.get(node)
        if arriving is None:
            self._arriving[node] = {value}
        else:
            arriving.add(value)

    def _add_all(self, node: int, values: set[int]) -> None:
        arriving = self._arriving.get(node)
        if arriving is None:
            self._arriving[node] = set(values)
        else:
            arriving.update(values)

    def link(self, source: int, target: int) -> None:
        if source < 0 or target < 0 or source == target:
            return
        node = self.nodes[source]
        if node.links is None:
            node.links = {target}
        elif target in node.links:
            return
        else:
            node.links.add(target)
        if node.values is not None:
            self._add_all(target, node.values)

    def watch(self, number: int, rule: Rule) -> None:
        node = self.nodes[number]
        if node.rules is None:
            node.rules = [rule]
        else:
            node.rules.append(rule)
        if node.values is not None:
            for value in node.values:
                rule.apply(value)

    def spread(self) -> None:
        while self._arriving:
            arriving, self._arriving = self._arriving, {}
            taken = [(self.nodes[number], values) for number, values in arriving.items()]
            for node, values in taken:
                self._take(node, values)
            for node, values in taken:
                if values:
                    self._pass_on(node, values)

    def _take(self, node: Node, values: set[int]) -> None:
        """Leaves in `values` those that are new."""
        if node.is_full:
            values.clear()
            return
        if node.values is not None:
            values.difference_update(node.values)
        if not node.is_test:  # a test's double is nothing that other code calls
            every = self.values.all
            values.difference_update([each for each in values if every[each].is_test])
        if len(values) + (0 if node.values is None else len(node.values)) > MOST_VALUES:
            widened = self._widened(values if node.values is None else values | node.values)
            node.is_full = MANY in widened
            values.clear()
            values.update(widened if node.values is None else widened - node.values)
        if node.values is not None:
            node.values.update(values)
        elif values:
            node.values = set(values)

    def _widened(self, values: set[int]) -> set[int]:
        """Too many objects of a few families give way to the families' roots. Else, *many*."""
        roots = {self._root(each) for each in values}
        return roots if len(roots) <= _MOST_FAMILIES and MANY not in roots else {MANY}

    def _root(self, number: int) -> int:
        values = self.values
        value = values.all[number]
        if value.kind == flow.CONTAINER:
            selector = flow.ELEMENT if value.name.isdigit() else value.name
            selector = flow.ENTRY if selector.startswith("=") else selector
            inner = self._root(value.number)
            return MANY if inner == MANY else values.wrapped(inner, selector)
        if value.kind == flow.INSTANCE or value.kind == flow.SUBTYPE:
            return values.of(flow.SUBTYPE, self._types.root(value.name), value.is_test)
        if value.kind == flow.CLASS or value.kind == flow.SUBCLASS:
            return values.of(flow.SUBCLASS, self._types.root(value.name), value.is_test)
        return number

    def _pass_on(self, node: Node, values: set[int]) -> None:
        if node.links is not None:
            for target in node.links:
                self._add_all(target, values)
        if node.rules is not None:
            for rule in list(node.rules):
                for value in values:
                    rule.apply(value)
