"""Lexical scopes during extraction, and reaching definitions: which bindings a use can see.

There is no control-flow graph. Byte positions stand in for it: a binding reaches the uses after
it, and kills earlier bindings only as far as it dominates the code that follows.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Final, Generic, Protocol, TypeVar

from tree_sitter import Node

from graphify.extract.matches import Match
from graphify.model import facts
from graphify.model.expressions import UNKNOWN

if TYPE_CHECKING:
    from graphify.extract.drafts import Draft

BLOCK: Final = -1  # a kind of scope that is not emitted in the facts
SELF: Final = "<self>"  # the key of a narrowing of `self` or `this`, however it is spelled
HOISTED: Final = -1  # the start of a binding that reaches every use in its scope
_MOST_REACHING: Final = 6  # bindings that may be joined at one use

Thunk = Callable[[], int]  # lowers an expression, once every name is bound


def compose(first: Thunk, second: Callable[[int], int]) -> int:
    return second(first())


class Binding:
    """One binding of a name. Its value is lowered when it is first needed."""

    __slots__ = (
        "_thunk", "_value", "declaration", "end", "flags", "is_assignment", "site", "start",
        "symbol",
    )  # fmt: skip

    def __init__(self, thunk: Thunk, flags: int, start: int = HOISTED, end: int = 0) -> None:
        self._thunk: Thunk | None = thunk
        self._value: int = UNKNOWN
        self.flags = flags
        self.start = start  # it reaches uses from here on
        self.end = end  # up to here, it kills all earlier bindings
        self.is_assignment = False
        self.declaration: Binding | None = None  # the binding that declared the variable's type
        self.site: tuple[Match, Node] | None = None  # with its name, if it may define data
        self.symbol = -1  # see `facts.Entry`

    def set_cycle_value(self, value: int) -> None:
        """What it means within its own value. Java: the second `T` of `T extends Comparable<T>`."""
        self._value = value

    def value(self) -> int:
        if (thunk := self._thunk) is not None:
            self._thunk = None
            self._value = thunk()
        return self._value


class Narrowing:
    """A stretch of code in which a type test is known to have passed, or failed."""

    __slots__ = ("end", "passed", "start", "test")

    def __init__(self, start: int, end: int, test: Match, passed: bool) -> None:
        self.start = start
        self.end = end
        self.test = test  # it has a `@type`
        self.passed = passed


class LexicalScope:
    """The mutable form of a `facts.Scope`, or a block."""

    def __init__(self, kind: int, start: int, end: int, draft: "Draft | None" = None) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.body_start = start
        self.draft = draft
        # For a block in a type's header: that type, whose parameters it sees, but not its members.
        self.header_of: Draft | None = None
        self.parent: LexicalScope | None = None
        self.index = 0  # in the facts; a block has that of its parent
        self.path: tuple[str, ...] = ()
        self.locals: dict[str, list[Binding]] = {}  # resolved during extraction
        self.members: dict[str, list[Binding]] = {}  # emitted, for the resolver to look up
        self.narrowings: dict[str, list[Narrowing]] = {}  # by the source text of what is tested
        self.glob_imports: list[Callable[[], facts.GlobImport]] = []
        self.bases: list[Callable[[], facts.Base]] = []
        self.target: Thunk | None = None  # the type that an attachment extends
        self.public: list[str] | None = None

    def ancestors(self) -> Iterator["LexicalScope"]:
        """Itself first."""
        scope: LexicalScope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    def nearest(self, *kinds: int) -> "LexicalScope | None":
        scope: LexicalScope | None = self
        while scope is not None and scope.kind not in kinds:
            scope = scope.parent
        return scope

    def skip_blocks(self) -> "LexicalScope":
        """The nearest scope that is not a block."""
        scope = self
        while scope.kind == BLOCK and scope.parent is not None:
            scope = scope.parent
        return scope


class Region:
    """A range of bytes, compared by identity."""

    __slots__ = ("end", "start")

    def __init__(self, start: int, end: int) -> None:
        self.start = start
        self.end = end


class _Span(Protocol):
    start: int
    end: int


_Region = TypeVar("_Region", bound=_Span)


class Nesting(Generic[_Region]):
    """Finds the innermost of some nested regions at a position."""

    def __init__(self, outermost: _Region, regions: Iterable[_Region]) -> None:
        self.with_parents: list[tuple[_Region, _Region]] = []  # in source order
        self._starts = [-1]
        self._innermost = [outermost]  # from each of those starts on
        stack = [outermost]
        for region in sorted(regions, key=lambda each: (each.start, -each.end)):
            self._close(stack, region.start)
            region.end = min(region.end, stack[-1].end)
            self.with_parents.append((region, stack[-1]))
            stack.append(region)
            self._starts.append(region.start)
            self._innermost.append(region)
        self._close(stack, outermost.end)

    def _close(self, stack: list[_Region], position: int) -> None:
        while len(stack) > 1 and stack[-1].end <= position:
            self._starts.append(stack.pop().end)
            self._innermost.append(stack[-1])

    def at(self, position: int) -> _Region:
        return self._innermost[bisect_right(self._starts, position) - 1]


def reaching(bindings: list[Binding], position: int, *, from_closure: bool) -> list[Binding]:
    """Of a variable's bindings, sorted by start, those that may supply its value at a position."""
    if len(bindings) == 1 and bindings[0].start <= position:  # the fast path, nearly always taken
        return bindings
    count = bisect_right(bindings, position, key=_start)
    found = []
    for index in range(count - 1, max(count - _MOST_REACHING, 0) - 1, -1):
        binding = bindings[index]
        found.append(binding)
        if position < binding.end and binding.start >= 0:
            break
    found.reverse()
    if from_closure:  # it may run after any later assignment
        later = bindings[count : count + _MOST_REACHING]
        found += [binding for binding in later if binding.is_assignment]
    return found


def _start(binding: Binding) -> int:
    return binding.start
