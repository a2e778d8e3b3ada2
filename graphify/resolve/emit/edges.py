"""Collect the edges that start in one file: one for each line, source, target and relation."""

from collections.abc import Iterable

from graphify.model.graph import AMBIGUOUS, EXTRACTED, MACRO, Edge
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import Definition
from graphify.resolve.infer.calls.resolution import is_target
from graphify.resolve.infer.context import Context
from graphify.resolve.types.provenance import Provenance, confidence_of

_Key = tuple[int, str, str, str]


class Edges:
    def __init__(self, cx: Context, subject: Subject) -> None:
        self.cx, self.subject, self.file = cx, subject, subject.file
        self.is_made = False  # did a macro's expansion make the reference at hand?
        self.generated: set[tuple[int, str, str, str]] = set()  # see `ResolvedFile.generated`
        self._edges: dict[_Key, Edge] = {}
        self._receivers: dict[_Key, str | None] = {}

    def add(
        self, source: str, target: str, relation: str, confidence: str, line: int,
        mechanism: str = "",
    ) -> None:  # fmt: skip
        """The surest of duplicates stays, and the plainest mechanism."""
        key, mechanism = (line, source, target, relation), MACRO if self.is_made else mechanism
        if (known := self._edges.get(key)) is not None:
            mechanism = mechanism and known.mechanism
            if confidence != EXTRACTED and known.confidence != AMBIGUOUS:
                confidence = known.confidence
        path = self.file.path
        self._edges[key] = Edge(source, target, relation, confidence, path, line, False, mechanism)

    def link(
        self, source: str, targets: Iterable[Definition], relation: str, line: int,
        provenance: Provenance, mechanism: str = "",
    ) -> None:  # fmt: skip
        for target in targets:
            if is_target(self.cx, target, self.file) and target.symbol_id != source:
                confidence = confidence_of(provenance)
                self.add(source, target.symbol_id, relation, confidence, line, mechanism)

    def add_import(self, target: str, line: int, *, deferred: bool) -> None:
        """It is deferred only if all the imports of that file on its line are."""
        path = self.file.path
        key = line, path, target, "imports"
        known = self._edges.get(key)
        deferred = deferred and (known is None or known.deferred)
        self._edges[key] = Edge(path, target, "imports", EXTRACTED, path, line, deferred)

    def note_receiver(self, key: _Key, receiver: str | None) -> None:
        """Calls on one line that differ in their receivers have no known one."""
        if self._receivers.setdefault(key, receiver) != receiver:
            self._receivers[key] = None

    def release(self, line: int, source: str, target: str) -> bool:
        """Leave a call to flow, if it is only possible."""
        edge = self._edges.get((line, source, target, "calls"))
        if edge is None or edge.confidence != AMBIGUOUS:
            return False
        del self._edges[line, source, target, "calls"]
        return True

    def targets_by_line(self) -> dict[tuple[int, str, str], list[str]]:
        """By line, source and relation."""
        found: dict[tuple[int, str, str], list[str]] = {}
        for line, source, target, relation in self._edges:
            found.setdefault((line, source, relation), []).append(target)
        return found

    def in_order(self) -> tuple[list[Edge], list[str | None]]:
        order = sorted(self._edges)
        return [self._edges[key] for key in order], [self._receivers.get(key) for key in order]
