"""Solve again, and keep track: by which places did a value reach a site, or what hides it?"""

from collections.abc import Mapping
from typing import NamedTuple

from graphify.model import flow
from graphify.model.policy import Policy
from graphify.resolve.flow.solve.project import Project
from graphify.resolve.flow.solve.rules import Call, Effects, Placed, Step
from graphify.resolve.flow.solve.solver import answer_of, run
from graphify.resolve.flow.solve.targets import Targets

_State = tuple[int, int]  # a node, and one of its values


class Passage(NamedTuple):
    """One place that a value went through."""

    verb: str  # "is", "reflected", or one of those in explain/flow.py
    subject: str  # the id of the function, type or field; for "reflected", what was called
    path: str
    line: int  # or 0


class _Tracking(Effects):
    def __init__(self, project: Project, policy: Policy) -> None:
        super().__init__(project, policy)
        self.sources: dict[int, dict[int, tuple[Placed, str]]] = {}  # of each node's links
        self.causes: dict[_State, list[tuple[Placed, int]]] = {}

    def add(self, node: int, given: int, rule: Placed, value: int) -> None:
        super().add(node, given, rule, value)
        self.causes.setdefault((node, given), []).append((rule, value))

    def copy(self, source: int, target: int, place: int) -> None:
        self.link(source, target, Placed(self, source, target, place), "")

    def link(self, source: int, target: int, rule: Placed, name: str) -> None:
        super().link(source, target, rule, name)
        if source != flow.NOTHING:
            self.sources.setdefault(target, {}).setdefault(source, (rule, name))


class Tracer:
    def __init__(
        self, constraints: dict[str, flow.Constraints], places: Mapping[str, flow.Places],
        policy: Policy,
    ) -> None:  # fmt: skip
        self._project = project = Project(constraints)
        self._effects = _Tracking(project, policy)
        run(self._effects)
        self._targets = Targets(self._effects)
        self._files = {file.path: file for file in project.files}
        self._places = [
            (file.path, line)
            for file in project.files
            for line in (
                *places[file.path].copies,
                *places[file.path].steps,
                *places[file.path].calls,
            )
        ]
        self._origins = {
            file.nodes[node]: (kind, file.id(id))
            for file in project.files
            for node, kind, id in file.constraints.values
        }
        self._variables = {node: id for id, node in project.variables.items()}

    def answer(self, path: str, site: int) -> flow.Answer | None:
        return answer_of(self._files[path], site, self._targets)

    def way_to(self, path: str, site: int, target: str) -> list[Passage]:
        """The shortest way of a value that makes a site reach a target."""
        file = self._files[path]
        kind, number, name = file.constraints.sites[site][:3]
        node = file.nodes[number]
        values = self._project.network.nodes[node].values or set()
        starts = [each for each in values if self._targets.leads_to(each, kind, name, target)]
        return self._search([(node, each) for each in self._sorted(starts)])

    def _sorted(self, values: list[int]) -> list[int]:
        every = self._effects.values.all
        return [x[2] for x in sorted([(every[n].name, every[n].kind, n) for n in values])]

    def _search(self, starts: list[_State]) -> list[Passage]:
        """Breadth first, against the flow."""
        ways: dict[_State, list[Passage]] = {each: [] for each in starts}
        queue = list(starts)
        for state in queue:
            if self._is_origin(state):
                name = self._effects.values.all[state[1]].name
                return [Passage("is", name, "", 0), *ways[state]]
            for before, passage in self._before(state):
                if before not in ways:
                    ways[before] = [passage, *ways[state]] if passage else ways[state]
                    queue.append(before)
        return []

    def _is_origin(self, state: _State) -> bool:
        value = self._effects.values.all[state[1]]
        return not value.number and self._origins.get(state[0]) == (value.kind, value.name)

    def _before(self, state: _State) -> list[tuple[_State, Passage | None]]:
        node, value = state
        nodes, found = self._project.network.nodes, []
        for rule, given in self._effects.causes.get(state, ()):
            found.append(((rule.source, given), self._change(rule, value)))
        for source, (rule, name) in self._effects.sources.get(node, {}).items():
            if value in (nodes[source].values or ()):
                found.append(((source, value), self._passage(rule, name, source, node)))
        return found

    def _change(self, rule: Placed, value: int) -> Passage | None:
        path, line = self._places[rule.place]
        if isinstance(rule, Call):
            return Passage("made", self._effects.values.all[value].name, path, line)
        if isinstance(rule, Step) and rule.kind == flow.LOAD:
            return Passage("method", self._effects.values.all[value].name, path, line)
        is_taken = isinstance(rule, Step) and rule.kind == flow.TAKE
        return Passage("taken", "", path, line) if is_taken else None

    def _passage(self, rule: Placed, name: str, source: int, node: int) -> Passage | None:
        path, line = self._places[rule.place]
        if isinstance(rule, Call):
            return Passage("returned" if node == rule.target else "passed", name, path, line)
        if isinstance(rule, Step):
            return Passage("stored" if rule.kind == flow.STORE else "read", name, path, line)
        variable = self._variables.get(node)
        return Passage("stored", variable, path, line) if variable else None

    def hindrance(self, path: str, site: int) -> Passage | None:
        """The nearest reflective call from which a site's callee or receiver comes."""
        file, inputs = self._files[path], self._inputs()
        queue = [file.nodes[file.constraints.sites[site][1]]]
        seen = set(queue)
        for node in queue:
            for rule in inputs.get(node, ()):
                if isinstance(rule, Step) and rule.kind == flow.REFLECT:
                    return Passage("reflected", rule.name, *self._places[rule.place])
            sources = [each.source for each in inputs.get(node, ())]
            fresh = [x for x in [*self._effects.sources.get(node, ()), *sources] if x not in seen]
            seen.update(fresh)
            queue += fresh
        return None

    def _inputs(self) -> dict[int, list[Placed]]:
        """The steps and calls that give each node its values."""
        found: dict[int, list[Placed]] = {}
        for node in self._project.network.nodes:
            for rule in node.rules or ():
                is_store = isinstance(rule, Step) and rule.kind == flow.STORE
                if isinstance(rule, Placed) and not is_store:
                    found.setdefault(rule.target, []).append(rule)
        return found
