"""The scopes of a file while it is being read, and which binding of a variable reaches a use."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Final, Generic, Protocol, TypeVar

from tree_sitter import Node

from graphify.model import facts
from graphify.model.expressions import UNKNOWN

if TYPE_CHECKING:
    from graphify.extract.drafts import Draft

BLOCK: Final = -1  # a kind of scope that the facts do not keep
OWN: Final = "<self>"  # what a narrowing of `self` is kept under, however that is spelled
MOST_REACHING: Final = 6  # bindings that may be joined at one use
HOISTED: Final = -1  # the start of a binding that reaches every use in its scope

Later = Callable[[], int]  # an expression that cannot be built until every name is entered


def then(first: Later, second: Callable[[int], int]) -> int:
    return second(first())


class Local:
    """One binding of a name. Its value is built when it is first needed."""

    __slots__ = ("_build", "_value", "assigned", "declared", "end", "flags", "start")

    def __init__(self, build: Later, flags: int, start: int, end: int) -> None:
        self._build: Later | None = build
        self._value: int = UNKNOWN
        self.flags = flags
        self.start = start  # it can reach uses from here on
        self.end = end  # up to here it hides all earlier bindings
        self.assigned = False  # it gives a new value to a variable that already exists
        self.declared: Local | None = None  # the binding that wrote down the variable's type

    def meanwhile(self, value: int) -> None:
        """Set what the binding means inside its own value, where it is otherwise unknown."""
        self._value = value

    def value(self) -> int:
        if (build := self._build) is not None:
            self._build = None
            self._value = build()
        return self._value


class Narrowing:
    __slots__ = ("end", "passed", "start", "type")

    def __init__(self, start: int, end: int, type: Node, passed: bool) -> None:
        self.start = start
        self.end = end
        self.type = type
        self.passed = passed


class OpenScope:
    def __init__(self, kind: int, start: int, end: int, draft: "Draft | None" = None) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.body_start = start
        self.draft = draft
        self.heads: Draft | None = None  # a type whose parameters, but not members, it sees
        self.parent: OpenScope | None = None
        self.index = 0  # in the facts; a block has that of the scope around it
        self.path: tuple[str, ...] = ()
        self.locals: dict[str, list[Local]] = {}
        self.members: dict[str, list[Local]] = {}
        self.narrowings: dict[str, list[Narrowing]] = {}
        self.openings: list[Callable[[], facts.Opening]] = []
        self.bases: list[Callable[[], facts.Base]] = []
        self.target: Callable[[], int] | None = None
        self.public: list[str] | None = None

    def outwards(self) -> Iterator["OpenScope"]:
        scope: OpenScope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    def nearest(self, *kinds: int) -> "OpenScope | None":
        scope: OpenScope | None = self
        while scope is not None and scope.kind not in kinds:
            scope = scope.parent
        return scope

    def kept(self) -> "OpenScope":
        """The nearest scope that is not a block."""
        scope = self
        while scope.kind == BLOCK and scope.parent is not None:
            scope = scope.parent
        return scope


class _Span(Protocol):
    start: int
    end: int


_Region = TypeVar("_Region", bound=_Span)


class Nesting(Generic[_Region]):
    """Finds the innermost of some nested regions at a position."""

    def __init__(self, outermost: _Region, regions: Iterable[_Region]) -> None:
        self.nested: list[tuple[_Region, _Region]] = []  # each with the one around it, in order
        self._starts = [-1]
        self._owners = [outermost]
        stack = [outermost]
        for region in sorted(regions, key=lambda each: (each.start, -each.end)):
            self._close(stack, region.start)
            region.end = min(region.end, stack[-1].end)
            self.nested.append((region, stack[-1]))
            stack.append(region)
            self._starts.append(region.start)
            self._owners.append(region)
        self._close(stack, outermost.end)

    def _close(self, stack: list[_Region], position: int) -> None:
        while len(stack) > 1 and stack[-1].end <= position:
            self._starts.append(stack.pop().end)
            self._owners.append(stack[-1])

    def at(self, position: int) -> _Region:
        return self._owners[bisect_right(self._starts, position) - 1]


class Branch:
    """Code that may or may not run, so that what it assigns hides nothing after it."""

    __slots__ = ("end", "start")

    def __init__(self, start: int, end: int) -> None:
        self.start = start
        self.end = end


def reaching(bindings: list[Local], position: int, *, from_closure: bool) -> list[Local]:
    """The bindings, sorted by start, that may supply a variable's value at a position."""
    if len(bindings) == 1 and bindings[0].start <= position:  # as nearly always
        return bindings
    count = bisect_right(bindings, position, key=_start)
    found = []
    for index in range(count - 1, max(count - MOST_REACHING, 0) - 1, -1):
        binding = bindings[index]
        found.append(binding)
        if position < binding.end and binding.start >= 0:
            break
    found.reverse()
    if from_closure:  # it may run after any later assignment
        later = bindings[count : count + MOST_REACHING]
        found += [binding for binding in later if binding.assigned]
    return found


def _start(binding: Local) -> int:
    return binding.start
