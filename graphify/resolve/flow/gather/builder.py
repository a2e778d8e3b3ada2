"""Number a file's nodes, and collect the constraints between them.

Each method takes NOTHING for a node, and then adds nothing.
"""

from graphify.model import flow
from graphify.model.flow import NOTHING
from graphify.resolve.db.views import Definition


class Call:
    """Its result gets a node only if something uses it."""

    def __init__(
        self, callee: int, receiver: int, arguments: list[int], labels: list[str], constructs: bool,
        line: int,
    ) -> None:  # fmt: skip
        self.callee, self.receiver, self.result = callee, receiver, NOTHING
        self.arguments, self.labels, self.constructs = arguments, labels, constructs
        self.line = line

    def has_effect(self) -> bool:
        return max([self.result, self.receiver, *self.arguments]) != NOTHING

    def record(self) -> flow.Call:
        arguments = list(self.arguments)
        while arguments and arguments[-1] == NOTHING:
            arguments.pop()
        labels = tuple(self.labels[: len(arguments)])
        given = tuple(arguments), labels if any(labels) else ()
        return self.callee, self.receiver, self.result, given[0], given[1], self.constructs


class Builder:
    def __init__(self, path: str) -> None:
        self._path, self._prefix = path, path + ":"
        self.neighbours: set[str] = set()
        self.line = 0  # of the code in hand
        self.size = 0
        self.functions: list[flow.Function] = []
        self.types: list[flow.Type] = []
        self.constants: set[int] = set()  # the nodes of `value`
        self._values: dict[tuple[int, str], int] = {}
        self._variables: dict[str, int] = {}
        self._copies: dict[tuple[int, int], int] = {}  # each with its line
        self._steps: list[flow.Step] = []
        self._step_lines: list[int] = []
        self._stepped: dict[tuple[int, int, str, str], int] = {}
        self._calls: list[Call] = []

    def relative(self, id: str) -> str:
        return id[len(self._prefix) - 1 :] if id.startswith(self._prefix) else id

    def id_of(self, definition: Definition) -> str:
        path = definition.file.path
        if path == self._path:
            return ":" + definition.id
        self.neighbours.add(path)
        return definition.symbol_id

    def module(self, path: str) -> str:
        """The id of the variable that a file puts in place of itself."""
        self.neighbours.add(path)
        return path

    def node(self) -> int:
        self.size += 1
        return self.size - 1

    def value(self, kind: int, id: str) -> int:
        node = self._values.get((kind, id))
        if node is None:
            node = self._values[kind, id] = self.node()
            self.constants.add(node)
        return node

    def variable(self, id: str) -> int:
        node = self._variables.get(id)
        if node is None:
            node = self._variables[id] = self.node()
        return node

    def copy(self, source: int, target: int) -> None:
        if source != NOTHING and target != NOTHING and source != target:
            self._copies.setdefault((source, target), self.line)

    def union(self, nodes: list[int]) -> int:
        distinct = [each for each in dict.fromkeys(nodes) if each != NOTHING]
        if len(distinct) < 2:
            return distinct[0] if distinct else NOTHING
        joined = self.node()
        for each in distinct:
            self._copies[each, joined] = 0
        return joined

    def step(self, kind: int, source: int, name: str = "", second: str = "") -> int:
        """The node of what a step gives."""
        if source == NOTHING:
            return NOTHING
        key = kind, source, name, second
        node = self._stepped.get(key)
        if node is None:
            node = self._stepped[key] = self.node()
            self._steps.append((kind, source, node, name, second))
            self._step_lines.append(self.line)
        return node

    def reflected(self, name: str) -> int:
        """A node for what a reflective call gives, so that `why` can name that call."""
        node = self.node()
        self._steps.append((flow.REFLECT, node, node, name, ""))
        self._step_lines.append(self.line)
        return node

    def store(self, owner: int, name: str, value: int) -> None:
        if owner != NOTHING and value != NOTHING:
            self._steps.append((flow.STORE, owner, value, name, ""))
            self._step_lines.append(self.line)

    def call(
        self, callee: int, arguments: list[int], labels: list[str] | None = None,
        receiver: int = NOTHING, *, constructs: bool = False,
    ) -> Call:  # fmt: skip
        call = Call(callee, receiver, arguments, labels or [], constructs, self.line)
        if callee != NOTHING:
            self._calls.append(call)
        return call

    def result(self, call: Call) -> int:
        if call.result == NOTHING and call.callee != NOTHING:
            call.result = self.node()
        return call.result

    def finish(
        self, sites: list[flow.Site], places: list[flow.Place]
    ) -> tuple[flow.Constraints, flow.Places]:
        calls = [each for each in self._calls if each.has_effect()]
        constraints = flow.Constraints(
            size=self.size,
            values=[(node, kind, id) for (kind, id), node in self._values.items()],
            variables=[(node, id) for id, node in self._variables.items()],
            copies=list(self._copies),
            steps=self._steps,
            calls=[each.record() for each in calls],
            functions=self.functions,
            types=self.types,
            sites=sites,
            neighbours=sorted(self.neighbours - {self._path}),
        )
        lines = [each.line for each in calls]
        return constraints, flow.Places(
            places, list(self._copies.values()), self._step_lines, lines
        )
