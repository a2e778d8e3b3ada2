"""Remember answers, and what each one read.

Invariant: an answer does not depend on what was asked before it. So an entry records its height,
which counts against the depth limit as if it had been worked out again, and a cycle is solved as
one unit: only the member at which it was entered is kept, and is used only from outside the cycle.

Invariant: nothing that is stated rests on a guess. Answers that are worked out with guesses allowed
are kept apart, and no other question sees them.
"""

from collections.abc import Callable, Hashable
from typing import Any, Final, TypeVar

DEEPEST: Final = 1200
_LOOSE_READS: Final = 24  # more than this are replayed as one bundle
_NO_CYCLE: Final[frozenset[Hashable]] = frozenset()
_ACYCLIC: Final = 1 << 62

_Answer = TypeVar("_Answer")


class TooDeep(Exception):
    """The question needs more nested steps than DEEPEST. Its answer is unknown."""


class _Bundle:
    __slots__ = ("bundles", "keys")

    def __init__(self, reads: set[object]) -> None:
        self.keys = [each for each in reads if type(each) is str]
        self.bundles = [each for each in reads if type(each) is _Bundle]


class _Answers:
    def __init__(self) -> None:
        self.done: dict[
            Hashable, tuple[Any, tuple[object, ...], int, bool, frozenset[Hashable]]
        ] = {}
        self.too_deep: dict[Hashable, tuple[int, tuple[object, ...]]] = {}


class Memo:
    def __init__(self) -> None:
        self.reads: set[object] = set()  # by the question in hand
        self.inferred = False  # whether it rests on anything that is not declared
        self.guessing = False  # whether it may rest on a guess from a name
        self._stated, self._guessed = _Answers(), _Answers()
        self._done, self._too_deep = self._stated.done, self._stated.too_deep
        # Questions in progress, and provisional answers in a cycle: (answer, ordinal, inferred).
        self._active: dict[Hashable, tuple[Any, int, bool]] = {}
        self._cycle = _NO_CYCLE
        self._lowest = _ACYCLIC  # the earliest active question that was met again
        self._depth = 0
        self._reach = 0

    def __len__(self) -> int:
        return len(self._stated.done) + len(self._guessed.done)

    def get(
        self, key: Hashable, in_cycle: _Answer, compute: Callable[..., _Answer], *arguments: object
    ) -> _Answer:
        answer: _Answer
        entry = self._done.get(key)
        if entry is not None:
            answer, reads, height, inferred, cycle = entry
            if not cycle or cycle.isdisjoint(self._active):
                self.reads.update(reads)
                if inferred:
                    self.inferred = True
                if cycle:
                    self._cycle |= cycle
                reach = self._depth + height
                if reach > self._reach:
                    self._reach = reach
                    if reach > DEEPEST:
                        raise TooDeep
                return answer
        active = self._active
        if key in active:
            answer, ordinal, inferred = active[key]
            self._lowest = min(self._lowest, ordinal)
            self.inferred |= inferred
            return answer

        depth = self._depth
        if depth >= DEEPEST or (self._too_deep and self._is_too_deep(key, depth)):
            raise TooDeep
        ordinal = len(active)
        active[key] = in_cycle, ordinal, False
        outer_reads, outer_inferred, outer_reach = self.reads, self.inferred, self._reach
        outer_lowest, outer_cycle = self._lowest, self._cycle
        own = self.reads = set()
        self.inferred, self._lowest, self._cycle = False, _ACYCLIC, _NO_CYCLE
        self._depth = self._reach = depth + 1
        try:
            answer = compute(*arguments)
        except TooDeep:
            self._abandon(key, depth, outer_reads)
            self._lowest = min(self._lowest, outer_lowest)
            self._cycle |= outer_cycle
            raise
        reads = tuple(own) if len(own) <= _LOOSE_READS else (_Bundle(own),)
        inferred, lowest = self.inferred, self._lowest
        if lowest < ordinal:
            active[key] = answer, ordinal, inferred
            self._lowest = min(lowest, outer_lowest)
        else:
            if lowest == ordinal:
                self._cycle |= {active.popitem()[0] for _ in range(len(active) - ordinal)}
            else:
                del active[key]
            self._done[key] = answer, reads, self._reach - depth, inferred, self._cycle
            self._lowest = outer_lowest
        outer_reads.update(reads)
        self.reads, self._depth = outer_reads, depth
        if outer_inferred:
            self.inferred = True
        if outer_reach > self._reach:
            self._reach = outer_reach
        if outer_cycle:
            self._cycle |= outer_cycle
        return answer

    def _is_too_deep(self, key: Hashable, depth: int) -> bool:
        known = self._too_deep.get(key)
        if known is None or depth < known[0]:
            return False
        self.reads.update(known[1])
        return True

    def _abandon(self, key: Hashable, depth: int, outer_reads: set[object]) -> None:
        reads = (_Bundle(self.reads),)
        if self._lowest == _ACYCLIC and not self._cycle:
            self._too_deep[key] = depth, reads  # or each link of a long chain would walk it again
        outer_reads.update(reads)
        self.reads, self._depth = outer_reads, depth

    def begin(self, *, guessing: bool = False) -> None:
        """Start an outermost question."""
        if guessing != self.guessing:
            answers = self._guessed if guessing else self._stated
            self.guessing, self._done, self._too_deep = guessing, answers.done, answers.too_deep
        self.inferred, self._lowest, self._cycle, self._reach = False, _ACYCLIC, _NO_CYCLE, 0
        if self._active:
            self._active.clear()

    def take_reads(self) -> set[str]:
        """Everything that was read since the last call."""
        keys: set[str] = set()
        seen: set[_Bundle] = set()
        pending = [_Bundle(self.reads)]
        while pending:
            bundle = pending.pop()
            if bundle not in seen:
                seen.add(bundle)
                keys.update(bundle.keys)
                pending += bundle.bundles
        self.reads = set()
        return keys
