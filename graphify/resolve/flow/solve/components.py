"""Split files into the groups that are solved apart, since no value can pass between them."""

from collections.abc import Iterable, Mapping, Sequence


def components(neighbours: Mapping[str, Sequence[str]], wanted: Iterable[str]) -> list[list[str]]:
    """The connected components that hold one of the wanted paths. Only keys are listed in them."""
    adjacent: dict[str, list[str]] = {}
    for path, others in neighbours.items():
        adjacent.setdefault(path, []).extend(others)
        for other in others:
            adjacent.setdefault(other, []).append(path)
    found = []
    seen: set[str] = set()
    for start in sorted(wanted):
        if start in seen:
            continue
        seen.add(start)
        queue = [start]
        for path in queue:
            for other in adjacent.get(path, ()):
                if other not in seen:
                    seen.add(other)
                    queue.append(other)
        if component := sorted([each for each in queue if each in neighbours]):
            found.append(component)
    return found
