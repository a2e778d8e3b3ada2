"""`reads` and `writes` edges, the accesses that stay unresolved, and the imported names."""

from collections import Counter

from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import Reference
from graphify.model.graph import FRAMEWORK, IMPLICIT
from graphify.resolve.db.views import Definition, File
from graphify.resolve.emit.edges import Edges
from graphify.resolve.emit.references import emit_value_use, named_by_value
from graphify.resolve.emit.spelling import last_name
from graphify.resolve.emit.wrappers import is_called, is_function
from graphify.resolve.infer.calls.libraries import is_on_library_value
from graphify.resolve.infer.calls.resolution import (
    MOST_STATED,
    MOST_TARGETS,
    is_defined,
    is_target,
    receiver_of_use,
)
from graphify.resolve.infer.context import AS_VARIABLE, Context
from graphify.resolve.infer.names.entries import rank
from graphify.resolve.infer.variables import (
    field_set_by,
    is_property,
    variable_named,
    variables_in,
)
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import options
from graphify.resolve.types.provenance import Provenance, Reason
from graphify.resolve.types.values import UNKNOWN, Value


class Access:
    """What one name or member turned out to be."""

    def __init__(self, targets: list[Definition], provenance: Provenance) -> None:
        self.targets = targets  # data and properties
        self.relation = ""  # if it is not that of the reference's role
        self.accessors = [each for each in targets if is_property(each)]  # what runs implicitly
        self.provenance = provenance
        self.receiver: str | None = None  # see `ResolvedFile.receivers`
        self.is_generated = False  # a framework makes the member
        self.may_name_code = False  # a function or a type
        self.unresolved = ""  # its name, if it may mean some symbol of that name


def resolve_access(cx: Context, file: File, reference: Reference) -> Access:
    """For a reference that reads or writes, or a call that may do so."""
    if (special := cx.dialect(file).accessed(cx, file, reference)) is not None:
        access = Access(special.targets[:MOST_TARGETS], cx.provenance)
        access.relation, access.accessors = special.relation, special.accessors
        access.unresolved = special.unresolved
        called = file.expression(reference.expression)
        named = called.callee if isinstance(called, ex.Call) else reference.expression
        access.receiver = receiver_of_use(cx, file, named)
        return access
    if reference.role == facts.USES_VALUE and file.has_frameworks:
        if type(member := cx.evaluate(file, reference.expression)) is v.Generated:
            return _generated_reference(cx, member)
    if reference.role not in facts.ACCESSES:
        return Access([], cx.provenance)
    index, name = reference.expression, reference.name
    if reference.role != facts.SETS_BY_ARGUMENT and reference.role != facts.SETS_BY_LITERAL:
        access = _named(cx, file, index, reference.role)
        if access.unresolved and file.policy.names.ignores_case:
            access.unresolved = name  # PHP: `maxSize`, where the key is `$maxsize`
        if access.is_generated:
            return access
        if (running := cx.dialect(file).accessors(cx, file, reference, access.targets)) is not None:
            access.accessors, access.provenance = running, cx.provenance
        return access
    written, found = file.expression(index), UNKNOWN
    if cx.exports.has_variable(file, name):
        if reference.role == facts.SETS_BY_LITERAL:
            found = cx.member(cx.evaluate(file, index), name, AS_VARIABLE, file)
            if len(variables_in(cx, found)) > 1:
                cx.note(Reason.UNION_MEMBER)
        elif isinstance(written, ex.Call):
            found = field_set_by(cx, file, written, name)
    return _access(cx, file, found)


def provenance_of_running(cx: Context, accessor: Definition, provenance: Provenance) -> Provenance:
    is_cached = is_property(accessor) and cx.dialect(accessor.file).is_cached(accessor)
    return provenance | {Reason.CACHED} if is_cached else provenance


def _named(cx: Context, file: File, index: int, role: int) -> Access:
    written, is_value = file.expression(index), role != facts.MAY_READ
    if isinstance(written, (ex.Name, ex.Member)):
        name = written.name  # most can be ruled out by their spelling, with no inference
        if not (cx.exports.has_variable(file, name) or (is_value and is_defined(cx, file, name))):
            if not file.has_frameworks or not cx.overlay.generates_data(cx, file):
                return Access([], cx.provenance)
        if written.want == ex.AS_TYPE and _is_only_a_type(cx.evaluate(file, index)):
            return _access(cx, file, UNKNOWN)
    found = variable_named(cx, file, index)
    if generated := [x for x in options(found) if isinstance(x, v.Generated) and x.is_data]:
        reached = [each for member in generated for each in _reached(member, role)]
        return _generated(cx, file, list(dict.fromkeys(reached + variables_in(cx, found))))
    access = _access(cx, file, found)
    if isinstance(written, ex.Member) and written.want == ex.AS_CALLEE:
        if not rank(cx, facts.IS_VARIABLE, ex.AS_CALLEE, file, is_member=True):
            # Rust: `oven.size()` never reads the field `size`.
            access.targets = [each for each in access.targets if each.kind != "field"]
    if access.targets:
        access.receiver = receiver_of_use(cx, file, index)
        return access
    access.may_name_code = is_value
    if isinstance(written, ex.Member) and _is_unknown(cx, file, index, written.name, found):
        # A call of a name that some function has is listed among the unresolved calls.
        if is_value or (written.want != ex.AS_TYPE and not is_defined(cx, file, written.name)):
            access.unresolved = written.name
    return access


def _reached(member: v.Generated, role: int) -> tuple[Definition, ...]:
    return member.setters if role == facts.WRITES and member.setters is not None else member.targets


def _generated(cx: Context, file: File, reached: list[Definition]) -> Access:
    """It runs the methods among its targets, and reads or writes the data."""
    targets = [each for each in reached if is_target(cx, each, file)]
    access = Access([each for each in targets if each.scope.kind == facts.DATA], cx.provenance)
    access.accessors = [each for each in targets if each.scope.kind == facts.FUNCTION]
    access.is_generated = True
    return access


def _generated_reference(cx: Context, member: v.Generated) -> Access:
    """Java: `Ship::getEngine` reads the field behind a generated getter."""
    access = Access(list(member.targets), cx.provenance)
    access.relation = "references" if member.relation == "calls" else member.relation
    access.is_generated = True
    return access


def _is_only_a_type(named: Value) -> bool:
    """TypeScript: in `let a: api.User`, `type User` is meant, and not `const User` beside it."""
    of = named.of if type(named) is v.ClassObject else None
    return type(of) is v.Instance and of.type.kind in ("interface", "type")


def _is_unknown(cx: Context, file: File, index: int, name: str, found: Value) -> bool:
    if found is not UNKNOWN and not isinstance(found, v.External):
        return False
    if not cx.exports.has_variable(file, name) and not is_defined(cx, file, name):
        return False
    return found is UNKNOWN or is_on_library_value(cx, file, index)


def _access(cx: Context, file: File, found: Value) -> Access:
    targets = [each for each in variables_in(cx, found) if is_target(cx, each, file)]
    if targets and len(options(found)) > 1:
        cx.note(Reason.MANY_TARGETS if len(targets) > MOST_STATED else Reason.ALTERNATIVES)
    return Access(targets[:MOST_TARGETS], cx.provenance)


class Accesses:
    def __init__(self, edges: Edges) -> None:
        self._edges = edges
        self._resolved: dict[tuple[int, int, str], Access] = {}
        self.unresolved: Counter[tuple[int, str, str, str]] = Counter()
        self.imported: set[tuple[int, str, bool]] = set()

    def emit(self, reference: Reference) -> None:
        edges, role, line = self._edges, reference.role, reference.line
        if role == facts.IMPORTS_NAME or role == facts.EXPORTS_NAME:
            for each in _imported_by(edges.cx, edges.file, reference.expression):
                self.imported.add((line, each.symbol_id, role == facts.EXPORTS_NAME))
            return
        key = role, reference.expression, reference.name
        found = self._resolved.get(key)
        if found is None:
            found = self._resolved[key] = resolve_access(edges.cx, edges.file, reference)
        relation = "reads" if role == facts.READS or role == facts.MAY_READ else "writes"
        relation = found.relation or relation
        source = edges.subject.source_of(reference)
        for target in found.targets:
            # JavaScript: `const api = { get() {} }` is an object, and no data.
            is_data = target.kind != "object"
            if is_function(edges.cx, target):
                if is_called(edges.file, reference):
                    continue
                is_data = False
            self._link(source, target, relation if is_data else "references", line, found)
        for accessor in found.accessors if role != facts.SETS_BY_LITERAL else ():
            self._link(source, accessor, "calls", line, found)
        if found.is_generated:
            self._note_generated(reference, found, relation)
        if found.may_name_code:
            edges.cx.memo.begin()
            emit_value_use(edges, reference, reference.expression)
        if found.unresolved:
            self.unresolved[line, source, found.unresolved, relation] += 1

    def _note_generated(self, reference: Reference, found: Access, relation: str) -> None:
        edges = self._edges
        name = reference.name or last_name(edges.file, reference.expression)
        reached = [(each, relation) for each in found.targets]
        for target, how in reached + [(each, "calls") for each in found.accessors]:
            if target.name != name and is_target(edges.cx, target, edges.file):
                edges.generated.add((reference.line, name, target.symbol_id, how))

    def unresolved_name(self, reference: Reference) -> str:
        """If nothing at all is known of an access, and it may mean a symbol of its name."""
        found = self._resolved.get((reference.role, reference.expression, reference.name))
        return found.unresolved if found is not None and not found.accessors else ""

    def is_lost(self, reference: Reference) -> bool:
        """Does an access reach no data and no property?"""
        found = self._resolved.get((reference.role, reference.expression, reference.name))
        return found is not None and not found.targets

    def release(self, key: tuple[int, str, str, str]) -> bool:
        """Like `Calls.release`."""
        self.unresolved[key] -= 1
        return not self.unresolved[key]

    def _link(
        self, source: str, target: Definition, relation: str, line: int, found: Access
    ) -> None:
        edges, mechanism = self._edges, IMPLICIT if relation == "calls" else ""
        mechanism = FRAMEWORK if found.is_generated else mechanism
        provenance = found.provenance
        if relation == "calls":
            provenance = provenance_of_running(edges.cx, target, provenance)
        edges.link(source, [target], relation, line, provenance, mechanism)
        edges.note_receiver((line, source, target.symbol_id, relation), found.receiver)


def _imported_by(cx: Context, file: File, index: int) -> list[Definition]:
    """TypeScript: one import brings both `const Oven` and `type Oven`."""
    written = file.expression(index)
    if not isinstance(written, (ex.Name, ex.Member, ex.Defined)):
        return []
    variables = variables_in(cx, variable_named(cx, file, index))
    values = options(cx.evaluate(file, index))
    code = [each for value in values for each in named_by_value(cx, value)]
    if variables:  # not what the variable holds
        code = [each for each in code if each.name == variables[0].name]
    return [each for each in variables + code if is_target(cx, each, file)]
