"""Which tests may run some code.

A missed test costs more than a needless one, so this follows more than the certain calls: possible
and unresolved ones, overrides, and the ways in which code runs without being named.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from graphify.model.graph import FUNCTION_KINDS
from graphify.past.changes import Side

_AMONG = "(SELECT value FROM json_each(?))"
_USERS = f"""
SELECT target, source FROM edges WHERE target IN {_AMONG} AND relation != 'overrides'
"""
_OVERRIDDEN = f"""
SELECT source, target FROM edges WHERE source IN {_AMONG} AND relation = 'overrides'
"""
_NAMESAKES = f"""
SELECT s.key, u.source FROM symbols s JOIN unresolved u ON u.name = s.name
JOIN files a ON a.id = s.file JOIN files b ON b.id = u.file
WHERE s.key IN {_AMONG} AND s.kind != 'constructor' AND a.family = b.family
"""
# A member may run through its owner: a constructor, a closure, one that nothing calls by name (an
# operator, a property, a handler), and in a test, any.
_IMPLIED = f"""
SELECT s.key, s.parent FROM symbols s JOIN symbols p ON p.key = s.parent
JOIN files f ON f.id = s.file
WHERE s.key IN {_AMONG} AND p.kind != 'file' AND (
    s.kind = 'constructor' OR p.kind IN {tuple(sorted(FUNCTION_KINDS))} OR f.role = 'test'
    OR NOT EXISTS (
        SELECT 1 FROM edges WHERE target = s.key AND source != s.key AND relation != 'overrides'
    )
)
"""
_CONSTRUCTED = f"""
SELECT s.parent, e.source FROM symbols s JOIN edges e ON e.target = s.key
WHERE s.parent IN {_AMONG} AND s.kind = 'constructor' AND e.relation = 'calls'
"""
_IN_TESTS = "SELECT key, path FROM symbols JOIN files f ON f.id = file WHERE role = 'test'"
_NAMED_AS_TEST = re.compile(r"(?i)test|spec|\.cy\.|\.e2e\.|_tb\.|^tb_")
_SHARED_FIXTURES = "conftest.py"  # applies to every test beneath it, without being imported


class Reach:
    def __init__(self, side: Side, changed: Collection[int]) -> None:
        self._test_of: dict[int, str] = dict(side.db.execute(_IN_TESTS))
        self._leads_to: dict[int, list[int]] = defaultdict(list)
        self._reached = dict.fromkeys(changed)  # the nearest first
        frontier = list(changed) if self._test_of else []
        while frontier:
            keys, frontier = json.dumps(frontier), []
            for select in _USERS, _OVERRIDDEN, _NAMESAKES, _IMPLIED, _CONSTRUCTED:
                for used, user in sorted(side.db.execute(select, (keys,))):
                    self._leads_to[user].append(used)
                    if user not in self._reached:
                        self._reached[user] = None
                        frontier.append(user)

    def test_files(self) -> list[str]:
        paths = dict.fromkeys(self._test_of[key] for key in self._reached if key in self._test_of)
        every = sorted(set(self._test_of.values()))
        return list(dict.fromkeys(_runnable(paths, every)))

    def tested(self) -> set[int]:
        queue = [key for key in self._reached if key in self._test_of]
        seen = set(queue)
        for key in queue:
            queue += (fresh := set(self._leads_to[key]) - seen)
            seen |= fresh
        return seen


def _runnable(reached: Iterable[str], every: list[str]) -> Iterator[str]:
    """Where tests are told by their names, the other files beside them only support them."""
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
