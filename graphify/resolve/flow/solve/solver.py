"""Solve the constraints of one family of languages."""

from graphify.model import flow
from graphify.model.policy import Policy
from graphify.resolve.flow.solve.project import File, Project
from graphify.resolve.flow.solve.rules import Call, Effects, Step
from graphify.resolve.flow.solve.targets import Targets


def solve(constraints: dict[str, flow.Constraints], policy: Policy) -> dict[str, list[flow.Answer]]:
    """Each file's answers, for the sites that something reaches."""
    project = Project(constraints)
    effects = Effects(project, policy)
    run(effects)
    targets = Targets(effects)
    answers = {file.path: _answers_of(file, targets) for file in project.files}
    project.clear()
    return answers


def run(effects: Effects) -> None:
    """Places are numbered through all files: first a file's copies, then its steps and calls."""
    place = 0
    for file in effects.project.files:
        place = _add_rules(effects, file, place)
    effects.network.spread()


def _add_rules(effects: Effects, file: File, place: int) -> int:
    network, nodes, constraints = effects.network, file.nodes, file.constraints
    for node, kind, relative in constraints.values:
        id = file.id(relative)
        is_test = file.is_test if relative.startswith(":") else effects.project.is_test(id)
        network.add(nodes[node], effects.values.of(kind, id, is_test))
    for source, target in constraints.copies:
        effects.copy(nodes[source], nodes[target], place)
        place += 1
    for kind, source, target, name, second in constraints.steps:
        name = file.id(name) if kind == flow.EXCEPT else name
        step = Step(effects, kind, nodes[source], nodes[target], name, second, place)
        network.watch(step.source, step)
        place += 1
    for callee, receiver, result, arguments, labels, constructs in constraints.calls:
        given = [nodes[each] for each in arguments]
        call = Call(
            effects, nodes[callee], nodes[receiver], nodes[result], given, labels, constructs, place
        )
        network.watch(call.source, call)
        place += 1
    return place


def _answers_of(file: File, targets: Targets) -> list[flow.Answer]:
    found = [answer_of(file, site, targets) for site in range(len(file.constraints.sites))]
    return [each for each in found if each is not None]


def answer_of(file: File, index: int, targets: Targets) -> flow.Answer | None:
    site = file.constraints.sites[index]
    return targets.answer(index, site, file.nodes[site[1]], [file.id(each) for each in site[4]])
