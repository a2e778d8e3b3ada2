"""Judge the uses of the suspects, by resolving each in both graphs.

Invariant: a use is certainly dangling only if it is written as one that reached the symbol before,
and now reaches nothing, something that it may not see, or a function that cannot take its
arguments. Whatever else could explain that makes it a possible one, which fails no check.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from graphify.model.graph import DATA_KINDS, TYPE_KINDS, Symbol
from graphify.resolve import Use
from graphify.review.answers import Dangling, Finding
from graphify.review.comparison import Comparison
from graphify.review.stand_ins import StandIns
from graphify.review.suspects import Suspect
from graphify.store.rows import symbol_key


class _Earlier(NamedTuple):
    """The earlier uses that are written alike."""

    suspect: Suspect | None  # that one of them reached
    is_certain: bool  # all of them did
    is_guess: bool
    was_visible: bool

    def joined(self, other: "_Earlier") -> "_Earlier":
        first = self if self.suspect else other
        is_certain, was_visible = self.is_certain, self.was_visible
        return first._replace(
            is_certain=is_certain and other.is_certain,
            was_visible=was_visible and other.was_visible,
        )


def broken_uses(
    both: Comparison, suspects: dict[str, Suspect], stand_ins: StandIns
) -> Iterator[Finding]:
    return _Search(both, suspects, stand_ins).run() if suspects else iter(())


class _Search:
    def __init__(self, both: Comparison, suspects: dict[str, Suspect], stand_ins: StandIns) -> None:
        self._both, self._suspects, self._stand_ins = both, suspects, stand_ins
        self._by_later_id = {each.now.id: each for each in suspects.values() if each.now}
        self._names = {s.name for each in suspects.values() for s in (each.was, each.now) if s}
        self._earlier: dict[str, dict[tuple[object, ...], _Earlier]] = defaultdict(dict)  # by path
        self._anywhere: dict[str, _Earlier] = {}  # by spelling
        # The ids of those that the resolver misjudged even before.
        self._misfits: set[str] = set()
        self._hidden: set[str] = set()

    def run(self) -> Iterator[Finding]:
        self._read_earlier()
        after = self._both.after
        for path in sorted(self._earlier.keys() | self._both.paths):
            for use in after.resolver.uses(path, self._names) if after.has_file(path) else ():
                if finding := self._judge(path, use):
                    yield finding

    def _read_earlier(self) -> None:
        before, suspects = self._both.before, self._suspects
        lines: dict[str, set[int]] = {path: set() for path in self._both.paths}
        doubtful = set()
        for id, each in suspects.items():
            key = symbol_key(id)
            for link in before.reader.incoming(key) + before.reader.imported(key):
                if each.paths is None or link.path in each.paths:
                    lines.setdefault(link.path, set()).add(link.line)
                    if not link.is_certain:
                        doubtful.add((link.path, link.line, id))
        for home in {each.was.path for each in suspects.values() if each.paths is None}:
            for link in before.reader.incoming(symbol_key(home)):
                lines.setdefault(link.path, set())
        names = frozenset(self._names)
        for path in sorted(filter(before.has_file, lines)):
            for use in before.resolver.uses(path, names, lines[path]):
                hit = [suspects[id] for id in sorted(use.targets) if id in suspects]
                # A use of `Oven()` has the class for a target too.
                suspect = next((each for each in hit if each.cause), hit[0] if hit else None)
                is_certain = bool(suspect and (path, use.line, suspect.was.id) not in doubtful)
                earlier = _Earlier(suspect, is_certain, use.is_guess, not use.may_be_hidden)
                self._note(path, use, earlier)

    def _note(self, path: str, use: Use, earlier: _Earlier) -> None:
        known = self._earlier[self._both.later(path)]
        for key in _likenesses(use, self._both.later(use.source)):
            known[key] = known[key].joined(earlier) if key in known else earlier
        if (suspect := earlier.suspect) is None:
            return
        self._names.add(use.name)  # perhaps an alias
        # Python: `Oven(1)` never fits a dataclass, which says nothing of its first `__init__`.
        if not use.fits and not (use.is_lenient and _has_first_constructor(suspect)):
            self._misfits.add(suspect.was.id)
        if use.is_hidden:
            self._hidden.add(suspect.was.id)
        if use.spelling.startswith("<") or use.spelling == use.name:  # means the same anywhere
            self._anywhere[use.spelling] = earlier

    def _judge(self, path: str, use: Use) -> Finding | None:
        known = self._earlier[path]
        alike = next((known[key] for key in _likenesses(use, use.source) if key in known), None)
        earlier = alike
        if alike is None and (earlier := self._anywhere.get(use.spelling)):
            # A bare name may be bound to anything.
            earlier = earlier._replace(is_certain=use.spelling != use.name)
        reached = [self._by_later_id[id] for id in sorted(use.targets) if id in self._by_later_id]
        is_sure = (alike is None or alike.is_certain) and not use.is_guess
        suspect = earlier.suspect if earlier else None
        if not use.fits:
            suspect = next((each for each in reached if each.is_resigned), suspect)
            verdict = self._misfit(use, suspect, is_sure) if suspect else None
        elif use.may_be_hidden and reached and (alike is None or alike.was_visible):
            suspect = next((each for each in reached if each.cause), reached[0])
            is_new = suspect.was.id not in self._hidden
            verdict = ("hidden", is_sure and use.is_hidden) if is_new else None
        else:
            verdict = self._loss(use, suspect, earlier) if suspect and earlier else None
        if suspect is None or verdict is None:
            return None
        source = self._both.after.symbol(use.source)
        dangling = Dangling(source, suspect.was, path, use.line, verdict[0], suspect.now)
        return Finding(dangling, verdict[1])

    def _misfit(self, use: Use, suspect: Suspect, is_sure: bool) -> tuple[str, bool] | None:
        was, now, stand_ins = suspect.was, suspect.now, self._stand_ins
        if was.id in self._misfits or (was.kind not in DATA_KINDS and stand_ins.is_rebound(was)):
            return None
        if now is not None and stand_ins.is_newly_wrapped(was, now):
            is_sure = False
        owner = self._both.now(was.id if was.kind in TYPE_KINDS else was.parent)
        if owner and (now or was).kind == "constructor" and stand_ins.may_get_constructor(owner):
            is_sure = False
        return "arguments", is_sure and not use.is_lenient

    def _loss(self, use: Use, suspect: Suspect, earlier: _Earlier) -> tuple[str, bool] | None:
        was, now, cause = suspect.was, suspect.now, suspect.cause
        if now is not None and now.id in use.targets:
            return None
        if use.is_call and cause in ("removed", "renamed") and was.kind not in DATA_KINDS:
            # Python: `warm = heat` is still there, but `warm()` now runs nothing.
            held = [self._both.after.find(id) for id in use.targets]
            if held and not use.is_supplied and all(map(self._is_untouched_data, held)):
                # Its file may now import something else under the same name.
                is_edited = any(each and each.path in self._both.by_later_id for each in held)
                return cause, earlier.is_certain and not is_edited
        # A guess at some namesake is no sign that the use still works.
        if (use.targets and not use.is_guess) or use.is_supplied:
            return (cause, False) if self._has_strayed(use, suspect) else None
        if not cause and was.kind == "field" and use.receiver == "type":
            return "hidden", earlier.is_certain  # Ruby: `attr_accessor` became `attr_reader`
        if not cause:  # a function is not guessed for a call that it cannot take
            return ("arguments", False) if earlier.is_guess else None
        if cause == "unexported" and use.receiver not in ("module", "scope"):
            return None
        if cause not in ("unexported", "hidden") and self._stand_ins.is_rebound(was):
            return None
        return cause, earlier.is_certain and not self._may_still_work(use, suspect)

    def _is_untouched_data(self, symbol: Symbol | None) -> bool:
        return bool(
            symbol and symbol.kind in DATA_KINDS and symbol.id not in self._both.by_later_id
        )

    def _has_strayed(self, use: Use, suspect: Suspect) -> bool:
        """Does it reach something else by the old name, which is hardly what was meant?"""
        if suspect.cause == "renamed":
            is_left = suspect.was.id in use.targets and suspect.was.kind in DATA_KINDS
            is_same = use.name == suspect.was.name and suspect.was.kind != "file"
            return is_same and (is_left or not self._stand_ins.is_rebound(suspect.was))
        is_remade = suspect.cause == "removed" and use.is_assigned
        return is_remade and not self._stand_ins.is_replaced(suspect.was)

    def _may_still_work(self, use: Use, suspect: Suspect) -> bool:
        was, cause = suspect.was, suspect.cause
        is_data, is_member = was.kind in {*DATA_KINDS, "property"}, was.parent != was.path
        if use.receiver == "catch-all":
            return True
        if cause == "removed" and self._stand_ins.may_be_generated(was):
            return True
        if use.receiver == "open":  # a library's base is unlikely to have a field's old name too
            return not (was.kind == "variant" or (is_data and cause == "renamed"))
        may_be_retyped = is_member and use.receiver in ("unknown", "library")
        return may_be_retyped and (is_data or cause == "moved")


def _likenesses(use: Use, source: str) -> list[tuple[object, ...]]:
    """What a use may have in common with an earlier one, the most telling first."""
    spelling = use.spelling
    return [(spelling, use.is_call, source), (spelling, use.is_call), (spelling,)]


def _has_first_constructor(suspect: Suspect) -> bool:
    was, now = suspect.was, suspect.now
    return was.kind in TYPE_KINDS and now is not None and now.kind == "constructor"
