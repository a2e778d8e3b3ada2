"""Make symbols of fields, constants, variables and an enum's members.

They are bindings, which open no scope, so they are found once every name is bound. Their
definitions follow those of the types and functions.
"""

import re
from collections import Counter
from typing import Final, NamedTuple

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.comments import Comments, summary
from graphify.extract.definitions import DefinitionEmitter
from graphify.extract.drafts import flags_in
from graphify.extract.matches import Match
from graphify.extract.scopes import Binding, LexicalScope, Nesting, Region
from graphify.extract.signatures import Signatures
from graphify.model import facts
from graphify.model.expressions import UNKNOWN
from graphify.model.facts import ALIAS, ASSIGNED, IS_FUNCTION, IS_VARIABLE, STATIC, SYMBOL, WRAPS

_KEPT_FLAGS: Final = (
    ASSIGNED | STATIC | facts.INTERNAL | facts.DECLARED | facts.NONVIRTUAL | facts.READONLY
)
_INITIAL_FORMS: Final = frozenset({"literal", "collection", "call", "new", "name", "member"})
_DEEPEST_INLINE_TYPE: Final = 3  # Go: `[]*struct { … }`
# Python: `# SECRET = "old"` above `SECRET = env()` is no documentation, and may hold a password.
_LOOKS_LIKE_CODE: Final = re.compile(r"""=|"|(?<!\w)'|://""")


class Site(NamedTuple):
    """Where data is declared or given its value."""

    definition: int
    match: Match
    name: Node
    is_assigned: bool  # Python: `self.size = 1`, of which only the first is a site


class _Datum:
    def __init__(
        self, name: str, key: str, holder: LexicalScope, first: Binding, index: int
    ) -> None:
        assert first.site is not None
        self.name, self.key, self.holder, self.index = name, key, holder, index
        self.match, self.name_node = first.site
        self.flags = (first.flags | flags_in(self.match)) & (_KEPT_FLAGS | facts.PRIVATE) | SYMBOL
        self.call: Node | None = None  # its one value, if that is a call, and so may be a wrapper's


class DataSymbols:
    def __init__(self, binder: Binder, emitter: DefinitionEmitter, signatures: Signatures) -> None:
        self._scopes = scopes = binder.scopes
        self._accesses, self._emitter = binder.lowerer.accesses, emitter
        self._signatures, self._modifiers = signatures, binder.modifiers
        self._lowerer = binder.lowerer
        self._data: list[_Datum] = []
        self.sites: list[Site] = []
        self._sites: list[tuple[_Datum, Match]] = []  # where each is given a value
        self._with_type: dict[int, _Datum] = {}  # by the `Node.id` of its type, or else its value
        self._outer: dict[LexicalScope, _Datum] = {}  # whose value or type an unnamed scope is
        literals = scopes.dialect.literals_with_symbols(scopes)
        for scope in scopes.emitted:
            if scope in literals or _holds_symbols(scope) or self._is_inline_struct(scope):
                self._collect(scope)
        self._sharers = Counter(match.node.id for _, match in self._sites)
        self._owners = self._initialisers()
        self._region_at = Nesting(Region(0, scopes.file.end), self._owners).at
        for scope in literals:  # TypeScript: `admin` is part of `const ROLES = { admin: 1 }`
            if not _is_symbol(scope) and (outer := self._datum_at(scope.start)) is not None:
                self._outer[scope] = outer

    def symbol_at(self, position: int) -> int:
        """The definition that code is attributed to: the data that it initialises, if any."""
        datum = self._datum_at(position) if self._owners else None
        # Whoever reads a key reads the whole too. If it may be a function, the resolver decides.
        while datum is not None and _is_key(datum) and not datum.flags & WRAPS:
            datum = self._outer.get(datum.holder)
        if datum is not None:
            return datum.index
        return self._emitter.symbol_around(self._scopes.scope_at(position))

    def _datum_at(self, position: int) -> _Datum | None:
        datum = self._owners.get(self._region_at(position))
        if datum is None:
            return None
        around = self._emitter.symbol_around(self._scopes.scope_at(position))
        return datum if around == self._emitter.symbol_around(datum.holder) else None

    def _is_inline_struct(self, scope: LexicalScope) -> bool:
        """C: `struct { int size; } door;` has no name, so its field is `door.size`."""
        draft = scope.draft
        node: Node | None = draft.match.node if draft and draft.kind == "struct" else None
        for _ in range(_DEEPEST_INLINE_TYPE):
            if node is not None and node.id in self._with_type:
                self._outer[scope] = self._with_type[node.id]
                return True
            node = node and node.parent
        return False

    def _qualified(self, scope: LexicalScope) -> tuple[str, str]:
        datum = self._outer.get(scope)
        if datum is None:
            return self._emitter.qualified(scope)
        full, short = self._qualified(datum.holder)
        return f"{full}.{datum.name}".lstrip("."), f"{short}.{datum.name}".lstrip(".")

    def _collect(self, scope: LexicalScope) -> None:
        policy, groups = self._scopes.policy, dict[tuple[str, int, str], dict[Binding, str]]()
        names, data_name = list(scope.members.items()), self._scopes.dialect.data_name
        if scope.kind == facts.FILE:  # Lua: `local size = 1` at the top of a file
            names += [(k, b) for k, b in scope.locals.items() if b[0].flags & facts.LOCAL]
        for key, bindings in names:
            has_function = any(each.flags & IS_FUNCTION for each in bindings)
            for each in bindings:
                # JavaScript: `this.heat = this.heat.bind(this)` makes no field.
                is_data = each.flags & IS_VARIABLE or (each.site and each.flags & facts.IS_TYPE)
                if is_data and not (has_function and each.flags & ASSIGNED):
                    side = each.flags & STATIC if policy.members.separate_statics else 0
                    # PHP: `const SIZE` and `$size` are two, though their folded names are one.
                    apart = key if policy.names.ignores_case else ""
                    groups.setdefault((data_name(key), side, apart), {})[each] = key
        for (name, _, _), group in groups.items():
            self._add(name, scope, group)

    def _add(self, name: str, scope: LexicalScope, bindings: dict[Binding, str]) -> None:
        """`bindings` has the key of each."""
        defining = sorted(filter(_may_define, bindings), key=_precedence)
        if not defining:
            return
        index = len(self._scopes.definitions) + len(self._data)
        datum = _Datum(name, bindings[defining[0]], scope, defining[0], index)
        if self._scopes.policy.names.ignores_case:
            spelled = self._scopes.dialect.data_name(self._scopes.source.spelling(datum.name_node))
            datum.name = spelled if spelled.lower() == name else name
        value = self._scopes.draft_of(datum.match.part("value"))
        if value is not None and value.flags & SYMBOL and value.named_by == datum.match.node:
            # JavaScript: the symbol of `const api = { get() {} }` is the object.
            for each in bindings if value.is_literal else ():
                each.symbol = value.index
            return
        self._data.append(datum)
        self._note_call(datum, list(bindings))
        if (type := datum.match.part("type") or datum.match.part("value")) is not None:
            self._with_type.setdefault(type.id, datum)
        if not datum.flags & ASSIGNED:
            self._accesses.exclude(datum.name_node)
        for each in bindings:
            each.symbol = index
        declared = [b.site for b in defining if b.site and not b.flags & ASSIGNED]
        self._sites += [(datum, match) for match, _ in declared]
        for match, node in declared or [(datum.match, datum.name_node)]:
            self.sites.append(Site(index, match, node, not declared))

    def _note_call(self, datum: _Datum, bindings: list[Binding]) -> None:
        """JavaScript: `save = debounce(() => …)` may be a function, if it has no other value."""
        wrappers = self._emitter.wrappers
        given = [each for each in bindings if not _only_declares(each)]
        if len(given) != 1 or (site := given[0].site) is None:
            return
        datum.call = wrappers.initial_call(*site)
        if datum.call is None or site[0] is not datum.match:
            return
        # In a constructor, `this.save = debounce(() => …)` is the constructor's code.
        scope = self._scopes.scope_at(site[1].start_byte)
        is_in_function = bool(datum.flags & ASSIGNED) and scope.nearest(facts.FUNCTION) is not None
        if not is_in_function and wrappers.holds_function(datum.call):
            datum.flags |= WRAPS | (facts.INVOKED if wrappers.is_invoked(datum.name) else 0)

    def _initialisers(self) -> dict[Region, _Datum]:
        """Code that gives several names their values stays that of the file or type."""
        values = [match.part("value") for _, match in self._sites]
        users = Counter(value.id for value in values if value is not None)
        owners = {}
        for (datum, match), value in zip(self._sites, values, strict=True):
            if match is datum.match and self._sharers[match.node.id] == 1:
                owners[Region(*match.node.byte_range)] = datum
            if value is not None and users[value.id] == 1:
                owners[Region(*value.byte_range)] = datum
        for datum in self._data:  # JavaScript: `Oven.prototype.heat = once(function () { … })`
            if datum.call is not None and datum.flags & ASSIGNED and datum.flags & WRAPS:
                owners[Region(*datum.call.byte_range)] = datum
        return owners

    def emit(self, definitions: list[facts.Definition], scopes: list[facts.Scope]) -> None:
        """Append a definition and a scope for each. No other symbol's id changes for them."""
        taken, seen = {each.id for each in definitions}, Counter[str]()
        for datum in self._data:
            full, short = self._qualified(datum.holder)
            id, kind = f"{short}.{datum.name}" if short else datum.name, _kind(datum)
            id += f"#{kind}" if id in taken else ""  # Java: `int size;` beside `int size()`
            # TypeScript: `type Step = { kind: "heat" } | { kind: "cool" }` has one `kind`.
            is_merged = _is_in_literal(datum) and "value" not in datum.match.parts
            seen[id] += not is_merged or datum.holder.nearest(facts.FUNCTION) is not None
            id += f"#{seen[id]}" if seen[id] > 1 else ""
            definitions.append(self._definition(datum, id, full, kind, len(scopes)))
            parent, path = datum.holder.index, (datum.key,)
            scopes.append(
                facts.Scope(facts.DATA, parent, datum.index, path, UNKNOWN, {}, (), (), None)
            )

    def _definition(
        self, datum: _Datum, id: str, qualifier: str, kind: str, scope: int
    ) -> facts.Definition:
        match, name, flags = datum.match, datum.name, datum.flags
        if kind != "variant" and self._emitter.is_private(name, -1, match, flags, datum.holder):
            flags |= facts.PRIVATE
        if not flags & ASSIGNED:
            flags |= self._modifiers.of(datum.name_node.start_byte, datum.holder, name)
        signature, masked, value = "", 0, match.part("value")
        if self._sharers[match.node.id] < 2:
            first = match.part("extent") or match.node  # Dart: no node holds all of `int size`
            signature, masked = self._signatures.of(match, first, datum.name_node)
        line = datum.name_node.start_point[0] + 1
        outer = self._outer.get(datum.holder)
        around = outer.index if outer else self._emitter.symbol_around(datum.holder)
        row, column = (value or match.node).end_point
        return facts.Definition(
            id=id,
            name=name,
            qualified_name=f"{qualifier}.{name}" if qualifier else name,
            kind=kind,
            flags=flags,
            scope=scope,
            container=around,
            line=line,
            end_line=max(line, row + (column > 0)),
            signature=signature,
            doc=self._summary(datum),
            returns=self._lowerer.lower(datum.call),
            masked=masked,
            initial=self._initial(value) if flags & facts.DECLARED else UNKNOWN,
        )

    def _initial(self, value: Node | None) -> int:
        match = self._scopes.matches.of("expr", value) if value else None
        return self._lowerer.lower(value) if match and match.form in _INITIAL_FORMS else UNKNOWN

    def _summary(self, datum: _Datum) -> str:
        row, around = datum.match.node.start_point[0], datum.holder.draft
        if around is not None and (around.name_node or around.match.node).start_point[0] == row:
            return ""  # Kotlin: the comment above `class Oven(val size: Int)` is the class's
        return summary_above(self._scopes.source.comments, row)


def summary_above(comments: Comments, row: int) -> str:
    """The documentation of data that starts on a row."""
    text = summary(comments.above(row))
    return "" if _LOOKS_LIKE_CODE.search(text) else text


def _holds_symbols(scope: LexicalScope) -> bool:
    """The fields of an anonymous class are no symbols."""
    if scope.draft is None or scope.kind in (facts.NAMESPACE, facts.ATTACHMENT):
        return True
    return _is_symbol(scope) and not scope.draft.is_literal


def _is_symbol(scope: LexicalScope) -> bool:
    return scope.draft is not None and bool(scope.draft.flags & (SYMBOL | facts.WHOLE_FILE))


def _is_in_literal(datum: _Datum) -> bool:
    return datum.holder.draft is not None and datum.holder.draft.is_literal


def _is_key(datum: _Datum) -> bool:
    match = datum.match
    return _is_in_literal(datum) and "value" in match.parts and "constant" not in match.properties


def _may_define(binding: Binding) -> bool:
    if binding.site is None or binding.flags & (ALIAS | facts.PROTOTYPE):
        return False
    return "no_symbol" not in binding.site[0].properties


def _only_declares(binding: Binding) -> bool:
    """TypeScript: `save: Saver;`, as opposed to an assignment or a parameter's field."""
    match = binding.site[0] if binding.site else None
    if match is None or "field" in match.properties:
        return False
    return "type" in match.parts and "value" not in match.parts


def _precedence(binding: Binding) -> tuple[int, bool, int]:
    """A declaration comes before an assignment, and otherwise the first in the source."""
    assert binding.site is not None
    return binding.flags & ASSIGNED, binding.is_assignment, binding.site[1].start_byte


def _kind(datum: _Datum) -> str:
    if "instance" in datum.match.properties:
        return "variant"
    if "constant" in datum.match.properties:
        return "constant"
    is_free = datum.holder.kind in (facts.FILE, facts.NAMESPACE)
    return "variable" if is_free or "no_field" in datum.match.properties else "field"
