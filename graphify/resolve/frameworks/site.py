"""A place in the file that is being resolved, at which a rule may add edges."""

from collections.abc import Iterable

from graphify.model import facts
from graphify.model.graph import AMBIGUOUS, INFERRED
from graphify.model.wiring import Consumed, EntryPoint, Provided, Wiring
from graphify.resolve.db.subject import Subject
from graphify.resolve.db.views import Definition
from graphify.resolve.frameworks.code import Expr
from graphify.resolve.infer.calls.resolution import is_target
from graphify.resolve.infer.context import Context
from graphify.resolve.types.provenance import confidence_of


class Findings:
    """All that the rules say of one file."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.links: list[tuple[int, str, str, str, str]] = []  # line, ends, relation, confidence
        self.provided: set[Provided] = set()
        self.consumed: set[Consumed] = set()
        self.entry_points: set[EntryPoint] = set()
        self._lines: dict[int | tuple[int, str], list[int]] | None = None
        self._symbols: dict[str, Definition] | None = None

    def symbols(self) -> dict[str, Definition]:
        """The file's, by id."""
        if self._symbols is None:
            self._symbols = {each.symbol_id: each for _, each in self.subject.symbol_definitions()}
        return self._symbols

    def lines(self, written: int | tuple[int, str]) -> list[int]:
        """Of a string, or of a call's label."""
        if self._lines is None:
            self._lines = {}
            for string, lines in self.subject.string_lines().items():
                self._lines[string] = lines
            for each in self.subject.references:
                if each.role == facts.SETS_BY_ARGUMENT:
                    self._lines.setdefault((each.expression, each.name), []).append(each.line)
        return self._lines.get(written, [])

    def wiring(self) -> Wiring | None:
        found = Wiring(sorted(self.provided), sorted(self.consumed), sorted(self.entry_points))
        return found if found.provided or found.consumed or found.entry_points else None


class Site:
    """Edges start from `source`, on `line`. Their confidence is that of all that the rule asked."""

    def __init__(
        self, cx: Context, findings: Findings, framework: str, source: str, line: int, call: int = 0
    ) -> None:
        self.cx, self.subject, self.file = cx, findings.subject, findings.subject.file
        self.source, self.line = source, line
        self._findings, self._framework, self._call = findings, framework, call

    def at(self, where: Expr | str | int) -> "Site":
        """The same site on the line of a string, or of one of the call's labels, or on any line."""
        line = where if isinstance(where, int) else self._line_of(where)
        return Site(self.cx, self._findings, self._framework, self.source, line, self._call)

    def _line_of(self, written: Expr | str) -> int:
        if isinstance(written, str):
            lines = self._findings.lines((self._call, written))
        else:
            lines = self._findings.lines(written.index) if written.file is self.file else []
        return min([each for each in lines if each >= self.line] or [self.line])

    def of(self, reference: facts.Reference) -> "Site":
        """The site of one of the file's references."""
        source, line = self.subject.source_of(reference), reference.line
        return Site(self.cx, self._findings, self._framework, source, line, reference.expression)

    def symbol(self) -> Definition | None:
        """The one that the site is in. At the top of a file, there is none."""
        return self._findings.symbols().get(self.source)

    def in_symbol(self, definition: Definition) -> "Site":
        """The site of one of the file's definitions, or of the symbol around it."""
        subject = self.subject
        source = definition.symbol_id if definition.is_symbol else subject.container_of(definition)
        return Site(self.cx, self._findings, self._framework, source, subject.line_of(definition))

    def link(
        self, targets: Iterable[Definition | str], relation: str = "calls", *, is_sure: bool = True
    ) -> None:
        """A target is a symbol, a source file's path, or a site's `source`."""
        for id in self._ids(targets):
            if id != self.source:
                edge = self.line, self.source, id, relation, self._confidence(is_sure)
                self._findings.links.append(edge)

    def render(self, templates: Iterable[Definition | str], *, is_sure: bool = True) -> None:
        self.link(templates, "references", is_sure=is_sure)

    def provide(self, channel: str, key: str, targets: Iterable[Definition | str]) -> None:
        for id in self._ids(targets) if key else []:
            self._findings.provided.add(Provided(channel, key, id))

    def consume(
        self, channel: str, key: str, relation: str = "calls", *, takes_nearest: bool = False,
        is_sure: bool = True,
    ) -> None:  # fmt: skip
        """Reach all that any file provides under a key, or else the one that is nearest."""
        if key:
            confidence = self._confidence(is_sure)
            self._findings.consumed.add(
                Consumed(self.line, self.source, channel, key, relation, confidence, takes_nearest)
            )

    def entry_point(self, kind: str, targets: Iterable[Definition | str]) -> None:
        for id in self._ids(targets):
            self._findings.entry_points.add(EntryPoint(id, self._framework, kind))

    def _confidence(self, is_sure: bool) -> str:
        is_stated = is_sure and confidence_of(self.cx.provenance) != AMBIGUOUS
        return INFERRED if is_stated else AMBIGUOUS

    def _ids(self, targets: Iterable[Definition | str]) -> list[str]:
        found = []
        for each in targets:
            if isinstance(each, str):
                is_own = each.startswith(self.file.path + ":")
                found += [each] if is_own or self.cx.project.has(each) else []
            elif is_target(self.cx, each, self.file):
                found.append(each.symbol_id)
        return found
