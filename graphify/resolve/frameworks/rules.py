"""The kinds of rule. A framework's `rules.py` sets `RULES`, and registers functions with it.

Every name that a rule is registered for is a declared one: see `names.py`.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Final, Generic, TypeVar

from graphify.frameworks.registry import frameworks_of, rules_module
from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import Names
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types.values import Value

ANY: Final = "*"  # in place of a name, for a member rule that holds for each type of the project

_Rule = TypeVar("_Rule")


class Lookup:
    """The search for `owner.name`."""

    def __init__(
        self, cx: Context, file: File, owner: Value, name: str, want: int, found: Value | None
    ) -> None:
        self.cx, self.file, self.owner, self.name, self.want = cx, file, owner, name, want
        self.found = found  # without rules: None, or EXTERNAL if a library's type may have it


class Table(Generic[_Rule]):
    """Rules of one kind. `@RULES.call("a.b", "a.c")` adds one for those names."""

    def __init__(self) -> None:
        self.by_name: dict[str, list[_Rule]] = {}

    def __call__(self, *names: str) -> Callable[[_Rule], _Rule]:
        def register(rule: _Rule) -> _Rule:
            for name in names or (ANY,):
                self.by_name.setdefault(name, []).append(rule)
            return rule

        return register

    def take(self, other: "Table[_Rule]") -> None:
        for name, rules in other.by_name.items():
            self.by_name.setdefault(name, []).extend(rules)

    def matching(self, names: Names) -> list[_Rule]:
        found = [rule for name in names for rule in self.by_name.get(name, [])]
        return list(dict.fromkeys(found)) if len(found) > 1 else found


class Rules:
    def __init__(self, *, generates_data: bool = False) -> None:
        # Does a member rule give a `Generated` that `is_data`? Then every access is resolved.
        self.generates_data = generates_data

        # These give a value, or None to leave it as it is.
        # What a call of a declared function or type gives.
        self.result: Table[Callable[[Call], Value | None]] = Table()
        # A member of a declared type or module, of a subtype, or of what a decorator is on.
        self.member: Table[Callable[[Lookup], Value | None]] = Table()
        # A bare name that nothing declares. It is registered with no names, as is the next.
        self.name: Table[Callable[[Context, File, ex.Name], Value | None]] = Table()
        # A function's parameter that has no declared type, by its position.
        self.parameter: Table[Callable[[Context, Definition, int], Value | None]] = Table()

        # These add edges and entry points, through their site.
        self.call: Table[Callable[[Site, Call], None]] = Table()
        self.decorator: Table[Callable[[Site, Call, Definition], None]] = Table()
        self.subtype: Table[Callable[[Site, Definition], None]] = Table()  # of the project
        self.file: Table[Callable[[Site], None]] = Table()  # each of the family; with no names


class Loaded:
    def __init__(self, id: str) -> None:
        self.framework = frameworks_of(id.partition("/")[0])[id]
        module = rules_module(id)
        self.rules: Rules = import_module(module).RULES if module else Rules()
        points = self.framework.entry_points
        self.entry_kinds = {name: kind for kind, names in points.items() for name in names}


_loaded: Final = cache(Loaded)


def loaded_for(cx: Context, file: File) -> list[Loaded]:
    return [_loaded(id) for id in cx.project.frameworks.loaded(file.family)]
