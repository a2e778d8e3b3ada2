"""Remember each answer, with the keys that it read and its provenance. A hit replays both.

Invariant: an answer does not depend on what was asked before it. So an entry records its height,
which counts against the depth limit as if it had been worked out again, and a cycle is solved as
one unit: only the member at which it was entered is kept, and is used only from outside the cycle.

Invariant: nothing that is stated rests on a guess. Answers that are worked out with guesses allowed
are kept apart, and no other question sees them.
"""

from collections.abc import Callable, Hashable
from typing import Any, Final, TypeVar

from graphify.resolve.db.reads import Reads

DEEPEST: Final = 1200
_NO_CYCLE: Final[frozenset[Hashable]] = frozenset()
_NO_REASONS: Final[frozenset[Any]] = frozenset()
_ACYCLIC: Final = 1 << 62

_Answer = TypeVar("_Answer")
_Reasons = frozenset[Any]  # a `Provenance`, which the memo only carries along


class TooDeep(Exception):
    """The question needs more nested steps than DEEPEST. Its answer is unknown."""


class _Entry:
    __slots__ = ("answer", "cycle", "height", "provenance", "reads")

    def __init__(
        self,
        answer: Any,
        provenance: _Reasons,
        reads: tuple[object, ...],
        height: int,
        cycle: frozenset[Hashable],
    ) -> None:
        self.answer = answer
        self.provenance = provenance
        self.reads = reads
        self.height = height
        self.cycle = cycle  # the questions that were solved together with it


class _Table:
    def __init__(self) -> None:
        self.done: dict[Hashable, _Entry] = {}
        self.too_deep: dict[Hashable, tuple[int, tuple[object, ...]]] = {}


class Memo:
    def __init__(self) -> None:
        self._stated, self._guessed = _Table(), _Table()
        self._table = self._stated
        # Of the question in hand.
        self.reads = Reads()
        self._provenance = _NO_REASONS
        self._cycle = _NO_CYCLE
        self._lowest = _ACYCLIC  # the earliest active question that was met again
        self._depth = 0
        self._reach = 0
        # Questions in progress, and provisional answers in a cycle: (answer, ordinal, provenance).
        self._active: dict[Hashable, tuple[Any, int, _Reasons]] = {}

    def __len__(self) -> int:
        return len(self._stated.done) + len(self._guessed.done)

    def begin(self, *, guessing: bool = False) -> None:
        """Start an outermost question."""
        self._table = self._guessed if guessing else self._stated
        self._provenance, self._cycle = _NO_REASONS, _NO_CYCLE
        self._lowest, self._reach = _ACYCLIC, 0
        if self._active:
            self._active.clear()

    @property
    def guessing(self) -> bool:
        """May the question in hand take a name for evidence?"""
        return self._table is self._guessed

    @property
    def provenance(self) -> _Reasons:
        """What the question in hand rests on so far. It only grows."""
        return self._provenance

    def rest_on(self, reasons: _Reasons) -> None:
        if not self._provenance:
            self._provenance = reasons
        elif reasons is not self._provenance and not reasons <= self._provenance:
            self._provenance = self._provenance | reasons

    def probe(
        self, compute: Callable[..., _Answer], *arguments: object
    ) -> tuple[_Answer, _Reasons]:
        """An answer with its own provenance, which the question in hand does not take on."""
        outer, self._provenance = self._provenance, _NO_REASONS
        answer = compute(*arguments)
        own, self._provenance = self._provenance, outer
        return answer, own

    def get(
        self, key: Hashable, in_cycle: _Answer, compute: Callable[..., _Answer], *arguments: object
    ) -> _Answer:
        """`compute(*arguments)`, once for each key. Asked again meanwhile, it is `in_cycle`."""
        answer: _Answer
        table, active = self._table, self._active
        entry = table.done.get(key)
        if entry is not None and (entry.cycle is _NO_CYCLE or entry.cycle.isdisjoint(active)):
            self._replay(entry)
            answer = entry.answer
            return answer
        if key in active:
            answer, ordinal, provenance = active[key]
            self._lowest = min(self._lowest, ordinal)
            self.rest_on(provenance)
            return answer

        depth = self._depth
        if depth >= DEEPEST or (table.too_deep and self._is_too_deep(key, depth)):
            raise TooDeep
        ordinal = len(active)
        active[key] = in_cycle, ordinal, _NO_REASONS
        outer_reads, outer_provenance, outer_reach = (
            self.reads.enter(),
            self._provenance,
            self._reach,
        )
        outer_lowest, outer_cycle = self._lowest, self._cycle
        self._provenance, self._lowest, self._cycle = _NO_REASONS, _ACYCLIC, _NO_CYCLE
        self._depth = self._reach = depth + 1
        try:
            answer = compute(*arguments)
        except TooDeep:
            self._abandon(key, depth, outer_reads)
            self._lowest = min(self._lowest, outer_lowest)
            self._join_cycle(outer_cycle)
            raise
        reads = self.reads.leave(outer_reads)
        lowest = self._lowest
        if lowest < ordinal:
            active[key] = answer, ordinal, self._provenance
            self._lowest = min(lowest, outer_lowest)
        else:
            if lowest == ordinal:
                solved = [active.popitem()[0] for _ in range(len(active) - ordinal)]
                self._join_cycle(frozenset(solved))
            else:
                del active[key]
            height = self._reach - depth
            table.done[key] = _Entry(answer, self._provenance, reads, height, self._cycle)
            self._lowest = outer_lowest
        self._depth = depth
        if outer_provenance is not _NO_REASONS:
            self.rest_on(outer_provenance)
        if outer_reach > self._reach:
            self._reach = outer_reach
        self._join_cycle(outer_cycle)
        return answer

    def _replay(self, entry: _Entry) -> None:
        self.reads.replay(entry.reads)
        if entry.provenance is not _NO_REASONS:
            self.rest_on(entry.provenance)
        self._join_cycle(entry.cycle)
        reach = self._depth + entry.height
        if reach > self._reach:
            self._reach = reach
            if reach > DEEPEST:
                raise TooDeep

    def _join_cycle(self, questions: frozenset[Hashable]) -> None:
        if questions is not _NO_CYCLE:
            self._cycle = self._cycle | questions

    def _is_too_deep(self, key: Hashable, depth: int) -> bool:
        known = self._table.too_deep.get(key)
        if known is None or depth < known[0]:
            return False
        self.reads.replay(known[1])
        return True

    def _abandon(self, key: Hashable, depth: int, outer_reads: set[object]) -> None:
        reads = self.reads.leave(outer_reads)
        if self._lowest == _ACYCLIC and self._cycle is _NO_CYCLE:
            # Otherwise each link of a long chain would walk it again.
            self._table.too_deep[key] = depth, reads
        self._depth = depth
