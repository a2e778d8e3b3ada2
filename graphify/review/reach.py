"""Which tests may run some code.

A missed test costs more than a needless one, so this follows more than the certain calls: possible
and unresolved ones, overrides, and the ways in which code runs without being named.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from graphify.past.changes import Side
from graphify.store.edges import possible_users

_NAMED_AS_TEST = re.compile(r"(?i)test|spec|\.cy\.|\.e2e\.|_tb\.|^tb_")
_SHARED_FIXTURES = "conftest.py"


class Reach:
    """A breadth-first walk from the changed symbols, by their keys, to all that may run them."""

    def __init__(self, side: Side, changed: Collection[int]) -> None:
        self._test_of = side.reader.in_tests()
        self._leads_to: dict[int, list[int]] = defaultdict(list)
        self._reached = dict.fromkeys(changed)  # the nearest first
        frontier = list(changed) if self._test_of else []
        while frontier:
            keys, frontier = frontier, []
            for used, user in possible_users(side.db, keys):
                self._leads_to[user].append(used)
                if user not in self._reached:
                    self._reached[user] = None
                    frontier.append(user)

    def test_files(self) -> list[str]:
        paths = dict.fromkeys(self._test_of[key] for key in self._reached if key in self._test_of)
        every = sorted(set(self._test_of.values()))
        return list(dict.fromkeys(_runnable(paths, every)))

    def tested(self) -> set[int]:
        """The reached symbols that some test leads to."""
        queue = [key for key in self._reached if key in self._test_of]
        seen = set(queue)
        for key in queue:
            queue += (fresh := set(self._leads_to[key]) - seen)
            seen |= fresh
        return seen


def _runnable(reached: Iterable[str], every: list[str]) -> Iterator[str]:
    """The files to run. Where many are named as tests (`test_x.py`), the rest are their helpers.

    pytest applies a conftest.py to every test beneath it, so reaching one reaches all of those.
    """
    named = {path for path in every if _is_named_as_test(path)}
    tests = named if len(named) * 4 >= len(every) else set(every)
    later = []
    for path in reached:
        folder, _, name = path.rpartition("/")
        if name == _SHARED_FIXTURES:
            later += [p for p in every if p in tests and p.startswith(folder and folder + "/")]
        elif path in tests:
            yield path
    yield from later


def _is_named_as_test(path: str) -> bool:
    name = path.rpartition("/")[2]
    return name != _SHARED_FIXTURES and _NAMED_AS_TEST.search(name) is not None
