"""Hand a file's open calls and accesses to value flow, together with its constraints.

What was to be said of such a site, a possible edge or that it is unresolved, goes with it.
"""

from graphify.model import expressions as ex
from graphify.model import facts, flow
from graphify.model.facts import Reference
from graphify.model.flow import NOTHING
from graphify.model.graph import AMBIGUOUS, FLOW, IMPLICIT
from graphify.resolve.emit.accesses import Accesses
from graphify.resolve.emit.calls import Calls
from graphify.resolve.emit.edges import Edges
from graphify.resolve.flow.gather import calls as gather
from graphify.resolve.flow.gather.declarations import Declarations
from graphify.resolve.heuristics.by_name import is_standard
from graphify.resolve.types.provenance import Reason, confidence_of

_PICKED = Reason.TABLE, Reason.HELD


class Sites:
    def __init__(self, edges: Edges, calls: Calls, accesses: Accesses) -> None:
        self._edges, self._calls, self._accesses = edges, calls, accesses
        self._subject, self._file = edges.subject, edges.file
        self._nodes = gather.Calls(edges.cx, edges.subject, calls.resolved)
        self._open: list[tuple[Reference, int, int, str]] = []  # each with its kind, node and name
        self._sites: dict[flow.Site, int] = {}

    def gather(self) -> tuple[flow.Constraints, flow.Places]:
        nodes, builder = self._nodes, self._nodes.builder
        for reference in self._subject.references:
            builder.line = reference.line
            if reference.role == facts.CALLS:
                self._add_call(reference)
            elif reference.role in facts.ACCESSES and nodes.known.has_objects:
                self._add_access(reference)
        declarations = Declarations(nodes, self._subject)
        for store in self._subject.stores:
            builder.line = store.line
            declarations.add_store(store)
        declarations.add_values()
        declarations.add_functions()
        places = self._places()
        return builder.finish(list(self._sites), places)

    def _add_call(self, reference: Reference) -> None:
        call = self._file.expression(reference.expression)
        assert isinstance(call, ex.Call)
        if (callee := self._nodes.translated(reference.expression, call).callee) != NOTHING:
            kind = flow.CONSTRUCT if self._nodes.may_construct(call) else flow.CALL
            kind = flow.IMPLICIT if call.style == ex.IMPLICIT else kind
            self._open.append((reference, kind, callee, self._file.folded(reference.name)))

    def _add_access(self, reference: Reference) -> None:
        member = self._file.expression(reference.expression)
        if isinstance(member, ex.Member) and self._is_open(reference, member):
            if not self._file.policy.names.separate_callees and not self._nodes.is_static(member):
                if (owner := self._nodes.node(member.object)) != NOTHING:
                    kind = flow.WRITE if reference.role == facts.WRITES else flow.READ
                    self._open.append((reference, kind, owner, member.name))

    def _is_open(self, reference: Reference, member: ex.Member) -> bool:
        if self._accesses.unresolved_name(reference):
            return True
        # JavaScript: an accessor that `Object.defineProperty` adds has no symbol of its name.
        may_be_described = bool(self._file.policy.calls.function_members)
        if not may_be_described or reference.role == facts.MAY_READ:
            return False
        return self._accesses.is_lost(reference) and self._nodes.may_be_member(member.name)

    def _places(self) -> list[flow.Place]:
        subject, path = self._subject, self._file.path
        taken = [self._take_over(reference, kind) for reference, kind, _, _ in self._open]
        known = self._edges.targets_by_line()
        imports = [found for key, found in known.items() if key[2] == "imports"]
        self._nodes.builder.neighbours.update(*imports)
        places = []
        for (reference, kind, node, name), (possible, mechanism, unresolved) in zip(
            self._open, taken, strict=True
        ):
            source, line = subject.source_of(reference), reference.line
            relations = ("calls",) if kind < flow.READ else ("reads", "writes", "references")
            ids = sorted({id for each in relations for id in known.get((line, source, each), ())})
            others = tuple([self._nodes.builder.relative(each) for each in ids])
            receiver = self._kind_of_receiver(reference, kind, bool(unresolved))
            site = kind, node, name, self._labels(reference), others, receiver
            index = self._sites.setdefault(site, len(self._sites))
            place = flow.Place(
                index, kind, line, source[len(path) :], possible, mechanism, unresolved
            )
            places.append(place)
        return list(dict.fromkeys(places))

    def _labels(self, reference: Reference) -> tuple[str, ...]:
        """Of the arguments that the callee must have a parameter for."""
        call, policy = self._file.expression(reference.expression), self._file.policy
        if not isinstance(call, ex.Call) or reference.name in policy.calls.function_members:
            return ()
        labels = call.labels or ("",) * len(call.arguments)
        # Ruby: `heat(size: 1)` also fits `def heat(options)`.
        has_labels = not policy.names.separate_callees
        return tuple([x for x in labels if not x or (has_labels and x.isidentifier())])

    def _kind_of_receiver(self, reference: Reference, kind: int, is_unresolved: bool) -> int:
        written = self._file.expression(reference.expression)
        member = self._file.expression(written.callee) if isinstance(written, ex.Call) else written
        if not isinstance(member, ex.Member):
            return flow.OTHER
        owner = self._file.expression(member.object)
        while isinstance(owner, ex.Narrowed):
            owner = self._file.expression(owner.value)
        if type(owner) is ex.This:
            return flow.SELF
        if kind >= flow.READ and is_standard(self._edges.cx, member.name, self._file):
            return flow.PLAIN
        is_telling = is_unresolved and kind <= flow.CONSTRUCT and self._may_guess(member)
        return flow.TELLING if is_telling else flow.OTHER

    def _may_guess(self, method: ex.Member) -> bool:
        """Is it a name that the standard library is not known to use?"""
        cx, file = self._edges.cx, self._file
        is_word = method.name.isalpha() and method.name.islower()
        if is_word and type(file.expression(method.object)) is ex.ContextualParameter:
            return (
                False  # `image.save()`: a caller may pass anything, and many things have a `save`
            )
        if not self._nodes.known.has_objects or cx.dialect(file).guesses():
            return False
        return method.name not in file.policy.flow.methods and not is_standard(
            cx, method.name, file
        )

    def _take_over(self, reference: Reference, kind: int) -> tuple[tuple[str, ...], str, str]:
        """A site's possible targets with their mechanism, and the name it is unresolved by."""
        source, line = self._subject.source_of(reference), reference.line
        if kind >= flow.READ:
            name = self._accesses.unresolved_name(reference)
            relation = "reads" if kind == flow.READ else "writes"
            return (
                (),
                "",
                name if name and self._accesses.release((line, source, name, relation)) else "",
            )
        found = self._calls.resolved.get(reference.expression)
        is_unresolved = found is not None and found.is_unresolved
        is_released = is_unresolved and self._calls.release((line, source, reference.name))
        name = reference.name if is_released else ""
        if (
            found is None
            or found.relation != "calls"
            or confidence_of(found.provenance) != AMBIGUOUS
        ):
            return (), "", name
        possible = tuple([x for x in found.targets if self._edges.release(line, source, x)])
        if kind == flow.IMPLICIT or found.is_implicit:
            return possible, IMPLICIT, name
        return possible, "" if found.provenance.isdisjoint(_PICKED) else FLOW, name
