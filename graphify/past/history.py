"""Follow one symbol back through the commits.

What a commit did is worked out once for all symbols, and kept.
"""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec import Struct

from graphify.ask.answers import AmbiguousName, NotFound
from graphify.ask.naming import Namer
from graphify.model.graph import Symbol
from graphify.past.cache import Cache
from graphify.past.changes import Change, compare
from graphify.past.replica import Replica, Workshop
from graphify.past.repository import Commit
from graphify.pipeline.progress import Progress
from graphify.store.edges import certain_calls
from graphify.store.lookup import Reader
from graphify.store.rows import symbol_key

UNCOMMITTED = Commit("", "", "not committed yet")
_KEPT = 5000  # steps

_Call = tuple[str, str]  # the ids of the caller and the callee


class Event(Struct, frozen=True):
    commit: Commit
    change: Change


class Tie(Struct, frozen=True):
    """A stretch of commits in which a call held."""

    symbol: Symbol  # the other end, as it last was
    since: Commit | None  # that made the call; None if it is older than those looked at
    until: Commit | None  # that removed it; None if it still holds


class History(Struct, frozen=True):
    symbol: Symbol  # as it last was
    events: list[Event]  # newest first
    callers: list[Tie]
    callees: list[Tie]
    commits: int  # how many were looked at
    end: str  # why no more were: "added", "limit", or "shallow" at the end of a shallow clone


class _Step(Struct, frozen=True):
    """What one commit did."""

    changes: list[Change]
    old_ids: dict[str, str]  # by the later id, where they differ
    gained: list[_Call]  # by later ids
    lost: list[tuple[Symbol, Symbol]]  # as they were before


class _End(NamedTuple):
    is_caller: bool
    id: str


def history(root: str, out: str, name: str, commits: int, progress: Progress | None) -> History:
    with Workshop(root, out) as workshop:
        log = workshop.repository.log(commits + 1)
        replica = workshop.replica()
        replica.move_to(None)
        reader, trail, failure = Reader(replica.db), None, None
        try:
            trail = _Trail.from_graph(reader, Namer(reader, root).symbols(name))
        except NotFound as error:
            failure = error  # it may have been there once
        seen = 0
        for commit, step in _steps(workshop, replica, log):
            seen += bool(commit.id)
            if progress:
                progress("history", seen, min(commits, len(log)))
            trail = trail or _Trail.from_step(step, name)
            if trail and not trail.follow(commit, step):
                return trail.history(seen, "added")
        if trail is None:
            assert failure is not None
            raise failure
        if len(log) > commits or workshop.repository.is_shallow:
            return trail.history(seen, "limit" if len(log) > commits else "shallow")
        trail.begin(log[-1] if log else UNCOMMITTED)
        return trail.history(len(log), "added")


def _steps(workshop: Workshop, later: Replica, log: list[Commit]) -> Iterator[tuple[Commit, _Step]]:
    """What each commit did, the newest first. Two replicas take turns as its two sides."""
    cache, tree = Cache(workshop, ".step", _KEPT), workshop.repository.tree
    earlier, position = workshop.replica(), UNCOMMITTED
    for commit, parent in zip([UNCOMMITTED, *log], log, strict=False):
        key, step = f"{parent.id}..{commit.id}", None
        with contextlib.suppress(msgspec.DecodeError):
            step = msgspec.msgpack.decode(cache.get(key) or b"", type=_Step)
        if step is None:
            if position != commit:
                later.move_to(tree(commit.id))
            earlier.become(later)
            earlier.move_to(tree(parent.id))
            step = _step(earlier, later)
            earlier, later, position = later, earlier, parent
            if commit.id:
                cache.put(key, msgspec.msgpack.encode(step))
        yield commit, step


def _step(earlier: Replica, later: Replica) -> _Step:
    difference = compare(earlier, later)
    if (
        not difference.paths
        and difference.before.index.manifests == difference.after.index.manifests
    ):
        return _Step([], {}, [], [])
    new_ids, reader = difference.new_ids, difference.before.reader
    old, new = certain_calls(earlier.db), certain_calls(later.db)
    carried = {call: (new_ids.get(call[0], call[0]), new_ids.get(call[1], call[1])) for call in old}
    lost = sorted(call for call in old if carried[call] not in new)
    return _Step(
        difference.changes,
        {after: before for before, after in new_ids.items() if after},
        sorted(new.difference(carried.values())),
        [(reader.symbol(symbol_key(a)), reader.symbol(symbol_key(b))) for a, b in lost],
    )


class _Trail:
    """A symbol and its calls, carried back one commit at a time."""

    def __init__(self, symbols: list[Symbol], *, exists: bool) -> None:
        self._latest = self._earliest = symbols[0]
        self._ids = {each.id for each in symbols} if exists else set()
        self._awaited = set() if exists else {each.id for each in symbols}
        self._events: list[Event] = []
        self._open: dict[tuple[str, _End], Tie] = {}  # by our id, and the other end
        self._closed: list[tuple[bool, Tie]] = []

    @classmethod
    def from_graph(cls, reader: Reader, keys: list[int]) -> "_Trail":
        """A symbol that exists today. A type's constructors are followed too, for its calls."""
        members = (child for key in keys for child in reader.children(key))
        keys = keys + [key for key in members if reader.symbol(key).kind == "constructor"]
        trail = cls(reader.symbols(keys), exists=True)
        for key in keys:
            ends = [(True, link.source, link) for link in reader.incoming(key, ["calls"])]
            ends += [(False, link.target, link) for link in reader.outgoing(key, ["calls"])]
            for is_caller, other, link in ends:
                if link.is_certain:
                    trail._hold(reader.symbol(key), is_caller, reader.symbol(other), None)
        return trail

    @classmethod
    def from_step(cls, step: _Step, name: str) -> "_Trail | None":
        """A symbol of this name that a commit removed."""
        named = [each for each in step.changes if each.before and _is_called(each.before, name)]
        if renamed := [c.after for c in named if c.after and not _is_called(c.after, name)]:
            raise NotFound(f"{name} was renamed; ask by its later name", renamed)
        found = [each.symbol for each in named if each.after is None]
        if len({(each.path, each.qualified_name) for each in found}) > 1:
            raise AmbiguousName(f"{name} could mean {len(found)} symbols; add its path", found)
        return cls(found, exists=False) if found else None

    def follow(self, commit: Commit, step: _Step) -> bool:
        """Step back over a commit. Did the symbol exist before it?"""
        added = {each.after.id for each in step.changes if each.after and not each.before}
        for change in step.changes:
            before, after = change.before, change.after
            if (after and after.id in self._ids) or (before and before.id in self._awaited):
                self._events.append(Event(commit, change))
                if before and (after is None or after.id == self._earliest.id):
                    self._earliest = before
        gained, carried = set(step.gained), {}
        for (own, (is_caller, other)), tie in self._open.items():
            if ((other, own) if is_caller else (own, other)) in gained:
                self._closed.append((is_caller, Tie(tie.symbol, commit, tie.until)))
            else:
                end = _End(is_caller, step.old_ids.get(other, other))
                carried[step.old_ids.get(own, own), end] = tie
        self._open = carried
        self._ids = {step.old_ids.get(id, id) for id in self._ids - added} | self._awaited
        self._awaited = set()
        for caller, callee in step.lost:
            if callee.id in self._ids:
                self._hold(callee, True, caller, commit)
            if caller.id in self._ids:
                self._hold(caller, False, callee, commit)
        return bool(self._ids)

    def begin(self, first: Commit) -> None:
        """The walk has reached the first commit, which added the symbol and its open calls."""
        self._events.append(Event(first, Change(["added"], None, self._earliest)))
        for (_, end), tie in self._open.items():
            self._closed.append((end.is_caller, Tie(tie.symbol, first, tie.until)))
        self._open = {}

    def history(self, commits: int, end: str) -> History:
        ties = self._closed + [(end.is_caller, tie) for (_, end), tie in self._open.items()]
        ties = sorted(dict.fromkeys(ties), key=lambda each: each[1].until is not None)
        callers = [tie for is_caller, tie in ties if is_caller]
        callees = [tie for is_caller, tie in ties if not is_caller]
        return History(self._latest, self._events, callers, callees, commits, end)

    def _hold(self, own: Symbol, is_caller: bool, other: Symbol, until: Commit | None) -> None:
        self._open[own.id, _End(is_caller, other.id)] = Tie(other, None, until)


def _is_called(symbol: Symbol, name: str) -> bool:
    path, _, tail = name.replace("::", ".").rpartition(":")
    is_there = f"/{symbol.path}".endswith(f"/{path}") or not path
    return is_there and f".{symbol.qualified_name}".endswith(f".{tail}")
