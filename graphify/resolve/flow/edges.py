"""Put a file's answers on its lines."""

from typing import NamedTuple

from graphify.model import flow
from graphify.model.graph import AMBIGUOUS, FLOW, IMPLICIT, INFERRED, Edge


class Solved(NamedTuple):
    """What flow adds to a `ResolvedFile`."""

    edges: list[Edge]
    unresolved: list[tuple[int, str, str]]
    unresolved_accesses: list[tuple[int, str, str, str]]


def solved(path: str, places: flow.Places, answers: list[flow.Answer]) -> Solved:
    by_site = {each.site: each for each in answers}
    edges: dict[tuple[int, str, str, str], Edge] = {}
    calls: set[tuple[int, str, str]] = set()
    accesses: set[tuple[int, str, str, str]] = set()
    for place in places.sites:
        answer, line, source = by_site.get(place.site), place.line, path + place.source
        for edge in _edges(path, place, answer):
            key = line, source, edge.target, edge.relation
            if key not in edges or edges[key].confidence == AMBIGUOUS:
                edges[key] = edge
        if not place.unresolved or (answer is not None and answer.certainty == flow.COMPLETE):
            continue
        if place.kind < flow.READ:
            calls.add((line, source, place.unresolved))
        else:
            relation = "reads" if place.kind == flow.READ else "writes"
            accesses.add((line, source, place.unresolved, relation))
    return Solved([edges[key] for key in sorted(edges)], sorted(calls), sorted(accesses))


def _edges(path: str, place: flow.Place, answer: flow.Answer | None) -> list[Edge]:
    source, line = path + place.source, place.line
    found = [
        Edge(source, target, "calls", AMBIGUOUS, path, line, False, place.mechanism)
        for target in place.possible
        if answer is None or answer.certainty < flow.STATED
    ]
    if answer is None:
        return found
    for target, said in answer.targets:
        relation = "calls" if said == flow.MAY_CALL else said
        is_stated = answer.certainty >= flow.STATED and said != flow.MAY_CALL
        mechanism = "" if answer.certainty == flow.GUESSED else FLOW
        if relation == "calls" and place.kind >= flow.IMPLICIT:
            mechanism = IMPLICIT
        if target != source or (relation == "calls" and place.kind < flow.READ):
            confidence = INFERRED if is_stated else AMBIGUOUS
            found.append(Edge(source, target, relation, confidence, path, line, False, mechanism))
    return found
