"""Join the constraints of many files: their nodes get one numbering, and their ids one spelling."""

from graphify.discover.roles import role_of
from graphify.model import flow
from graphify.model.flow import NOTHING
from graphify.resolve.flow.solve.network import Network
from graphify.resolve.flow.solve.types import Member, Type, Types


class Function:
    def __init__(
        self, labels: tuple[str, ...], parameters: list[int], receiver: int, everything: int,
        result: int, returned: tuple[int, ...],
    ) -> None:  # fmt: skip
        self.labels = labels
        self.parameters = parameters
        self.receiver = receiver
        self.everything = everything  # JavaScript's `arguments`
        self.result = result
        self.returned = returned  # the positions of the parameters that it hands back
        self.rest = labels.index("*") if "*" in labels else -1
        self.keywords = labels.index("**") if "**" in labels else -1


class File:
    def __init__(self, path: str, constraints: flow.Constraints, is_test: bool) -> None:
        self.path = path
        self.constraints = constraints
        self.is_test = is_test
        self.nodes: list[int] = []  # by its own numbers. NOTHING is last, so that -1 finds it.

    def id(self, relative: str) -> str:
        return self.path + relative if relative.startswith(":") else relative


class Project:
    def __init__(self, constraints: dict[str, flow.Constraints]) -> None:
        self.types = Types()
        self.network = Network(self.types)
        self.functions: dict[str, Function] = {}
        self.stored: set[str] = set()  # the names of the members that something is stored in
        self._tests = {path for path in constraints if role_of(path, b"") == "test"}
        self._paths = constraints.keys()
        self.variables: dict[str, int] = {}
        self.files = [File(p, constraints[p], p in self._tests) for p in sorted(constraints)]
        for file in self.files:
            self._number(file)
            self._declare(file)
        self.types.finish()

    def is_test(self, id: str) -> bool:
        """By the file that defines it. Both a path and a name may hold a colon."""
        if not self._tests:
            return False
        end = id.find(":")
        while end >= 0 and id[:end] not in self._paths:
            end = id.find(":", end + 1)
        return (id[:end] if end >= 0 else id) in self._tests

    def type(self, id: str) -> Type:
        found = self.types.by_id.get(id)
        if found is None:
            found = self.types.by_id[id] = Type(id, self.is_test(id))
        return found

    def clear(self) -> None:
        """Break the cycles, as a build has the collector off and may solve many components."""
        self.network.nodes.clear()
        for type in self.types.by_id.values():
            for members in type.members.values():
                for member in members:
                    member.line = []
            type.order, type.extended, type.subtypes, type.members = [], [], [], {}

    def _number(self, file: File) -> None:
        network, size = self.network, file.constraints.size
        nodes = file.nodes = [NOTHING] * (size + 1)
        for number, relative in file.constraints.variables:
            id = file.id(relative)
            if id not in self.variables:
                self.variables[id] = network.node(self.is_test(id))
            nodes[number] = self.variables[id]
        for number in range(size):
            if nodes[number] == NOTHING:
                nodes[number] = network.node(file.is_test)

    def _declare(self, file: File) -> None:
        nodes, constraints = file.nodes, file.constraints
        for id, labels, parameters, receiver, every, result, returned in constraints.functions:
            given = [nodes[each] for each in parameters]
            function = Function(
                labels, given, nodes[receiver], nodes[every], nodes[result], returned
            )
            self.functions[file.id(id)] = function
        for id, flags, ancestors, members in constraints.types:
            type = self.type(file.id(id))
            type.flags |= flags
            if ancestors:
                type.order = [self.type(file.id(x)) for x in ancestors if not x.startswith("+")]
                type.extended = [self.type(file.id(x[1:])) for x in ancestors if x.startswith("+")]
            for name, its_flags, its_id, node in members:
                self.types.add_member(
                    Member(type, name, its_flags, file.id(its_id), nodes[node], file.is_test)
                )
        for step in constraints.steps:
            if step[0] == flow.STORE:
                self.stored.add(step[3])
