"""Add to a file's facts what is new in those of its text with macros expanded.

Invariant: every definition keeps its index, on which the fingerprints of notes rely. It keeps its
id too, unless it was a guess at the function that a macro's use defines.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from graphify.extract.macros.copying import Copier, add, is_unparsed
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.facts import CALLS, SYMBOL, Definition, Facts, Reference
from graphify.syntax.expansions import Expansion, Origin


class Graft:
    def __init__(self, found: Facts, expanded: Facts, origins: list[Origin], key: str) -> None:
        """`key` is the format of the name by which a macro is looked up."""
        self._found, self._expanded, self._origins, self._key = found, expanded, origins, key
        self._written = list(found.definitions)
        # From the indexes of the expanded text to the file's.
        self._definitions: dict[int, int] = {}
        self._scopes = {0: 0}
        self._made: dict[int, Expansion | None] = {}  # the new definitions, with what made them
        self._new_scopes: list[int] = []
        self._copier = Copier(expanded, found, self._scope, self._definition)

    def run(self, uses: Sequence[Expansion]) -> None:
        found = self._found
        self._pair_definitions()
        for index, scope in enumerate(self._expanded.scopes):
            is_implemented = any(self._origin(base.line).use for base in scope.bases)
            if scope.definition in self._made or (is_implemented and scope.definition < 0):
                self._scope(index)  # Rust: `impl Marker for $name {}` defines nothing
        ids = {each.id for each in self._written}
        for index in self._made:
            found.definitions[self._definitions[index]] = self._copied_definition(index, ids)
        self._add_references()
        self._call_macros(uses)
        self._add_stores()
        self._fill_scopes()

    def _origin(self, line: int) -> Origin:
        return self._origins[min(line, len(self._origins) - 1)]

    def _end_line(self, definition: Definition) -> int:
        origin = self._origin(definition.end_line)
        return origin.use.end_line if origin.use and origin.is_made else origin.line

    # Definitions and scopes.

    def _definition(self, index: int) -> int:
        return self._definitions.get(index, -1)

    def _pair_definitions(self) -> None:
        """Give each definition the index of its written self, or else a new one."""
        found, expanded = self._found, self._expanded
        unpaired = defaultdict(list)
        for index, each in reversed(list(enumerate(self._written))):
            unpaired[_identity(each, each.line)].append(index)
        others = []
        for index, each in enumerate(expanded.definitions):
            if same := unpaired.get(_identity(each, self._origin(each.line).line)):
                self._definitions[index] = same.pop()
                self._pair_scopes(each.scope, self._written[self._definitions[index]].scope)
            else:
                others.append(index)
        guesses = defaultdict(list)  # by line
        for index in sorted([index for same in unpaired.values() for index in same]):
            if self._written[index].flags & SYMBOL and _is_function(self._written[index]):
                guesses[self._written[index].line].append(index)
        seen = {(each.name, each.line) for each in self._written if each.flags & SYMBOL}
        for index in others:
            each = expanded.definitions[index]
            line, use, _ = self._origin(each.line)
            was_hidden = each.flags & SYMBOL and (each.name, line) not in seen  # by an error
            if use is None and each.container not in self._made and not was_hidden:
                continue
            self._made[index] = use
            guess = self._take_guess(guesses, each, use) if use else -1
            self._definitions[index] = len(found.definitions) if guess < 0 else guess
            if guess < 0:
                found.definitions.append(each)
            else:
                self._unbind(guess)

    def _take_guess(self, guesses: dict[int, list[int]], made: Definition, use: Expansion) -> int:
        """C: without its macro, `TEST(adds) {…}` was taken for a function `adds`, or `TEST`."""
        if not made.flags & SYMBOL or not _is_function(made):
            return -1
        has_written_body = self._origin(made.end_line).use is None
        for line in self._origin(made.line).line, use.line:
            for index in guesses.get(line, []):
                guess = self._written[index]
                is_alike = has_written_body or guess.name == made.name
                is_same = is_alike and guess.end_line == self._end_line(made)
                if is_same or guess.name == use.name.decode(errors="replace"):
                    guesses[line].remove(index)
                    return index
        return -1

    def _unbind(self, guess: int) -> None:
        """Its name no longer leads to it."""
        found, definition = self._found, self._written[guess]
        around = found.scopes[definition.scope].parent
        names, itself = found.scopes[around].names, ex.Defined(guess)
        entries = names.pop(definition.name, ())
        if kept := tuple([each for each in entries if found.expressions[each.value] != itself]):
            names[definition.name] = kept
        for index, each in enumerate(found.expressions):
            if isinstance(each, ex.Defined) and each.definition == guess:
                found.expressions[index] = ex.Name(definition.name, around, ex.AS_CALLEE)

    def _pair_scopes(self, index: int, written: int) -> None:
        """A definition's own, and those around it."""
        while index >= 0 and written >= 0 and index not in self._scopes:
            scope, other = self._expanded.scopes[index], self._found.scopes[written]
            is_own = scope.definition < 0 or self._definition(scope.definition) == other.definition
            if not is_own or (scope.kind, scope.path) != (other.kind, other.path):
                return
            self._scopes[index] = written
            index, written = scope.parent, other.parent

    def _scope(self, index: int) -> int:
        """The counterpart of a scope, which is added if it has none. It is filled in later."""
        if index in self._scopes:
            return self._scopes[index]
        scope, scopes = self._expanded.scopes[index], self._found.scopes
        parent = self._scope(scope.parent)
        if scope.definition >= 0 and scope.definition not in self._made:
            return parent
        if scope.kind == facts.NAMESPACE:
            for at, each in enumerate(scopes):
                if (each.kind, each.parent, each.path) == (scope.kind, parent, scope.path):
                    return self._scopes.setdefault(index, at)
        self._scopes[index] = len(scopes)
        self._new_scopes.append(index)
        scopes.append(replace(scope, parent=parent, definition=self._definition(scope.definition)))
        return self._scopes[index]

    def _copied_definition(self, index: int, ids: set[str]) -> Definition:
        each, copier = self._expanded.definitions[index], self._copier
        place = self._definitions[index]
        if place < len(self._written):
            ids.discard(self._written[place].id)
        id, count = each.id, 1
        while id in ids:
            count += 1
            id = f"{each.id}#{count}"
        ids.add(id)
        line = self._origin(each.line).line
        return replace(
            each,
            id=id,
            scope=self._scope(each.scope),
            container=self._definition(each.container),
            line=line,
            end_line=max(line, self._end_line(each)),
            type=copier.copy(each.type),
            parameters=tuple([replace(p, type=copier.copy(p.type)) for p in each.parameters]),
            type_parameters=copier.copy_all(each.type_parameters),
            receiver=copier.copy(each.receiver),
            returns=copier.copy(each.returns),
            initial=copier.copy(each.initial),
            context=copier.copy(each.context),
        )

    def _fill_scopes(self) -> None:
        copy, scopes, new = self._copier.copy, self._found.scopes, set(self._new_scopes)
        for index, at in list(self._scopes.items()):
            if index not in new:
                self._add_entries(self._expanded.scopes[index], scopes[at].names)
        for index in self._new_scopes:  # copying may add more
            scope, at = self._expanded.scopes[index], self._scopes[index]
            names: dict[str, tuple[facts.Entry, ...]] = {}
            self._add_entries(scope, names)
            bases = [
                replace(b, type=copy(b.type), line=self._origin(b.line).line) for b in scope.bases
            ]
            globs = [replace(each, source=copy(each.source)) for each in scope.globs]
            scopes[at] = replace(
                scopes[at], target=copy(scope.target), names=names, globs=tuple(globs),
                bases=tuple(bases),
            )  # fmt: skip

    def _add_entries(self, scope: facts.Scope, names: dict[str, tuple[facts.Entry, ...]]) -> None:
        """Those of new names, and of new definitions."""
        for name, entries in scope.names.items():
            is_new = name not in names
            for entry in entries:
                value = self._expanded.expressions[entry.value]
                meant = value.definition if isinstance(value, ex.Defined) else entry.symbol
                if meant in self._made or (is_new and (meant < 0 or meant in self._definitions)):
                    copied = self._copier.copy(entry.value)
                    added = facts.Entry(copied, entry.flags, self._definition(entry.symbol))
                    names[name] = (*names.get(name, ()), added)

    # References.

    def _add_references(self) -> None:
        """Those that an expansion made, and written ones that only it lets the grammar place."""
        found, expanded = self._found, self._expanded
        known = {
            (_place(found, e, e.line), e.source)
            for e in found.references
            if not is_unparsed(found, e)
        }
        added: dict[Reference, None] = {}
        sources = defaultdict(set)
        for each in expanded.references:
            line, use, is_made = self._origin(each.line)
            source, place = self._definition(each.source), _place(expanded, each, line)
            if (use is None and each.source not in self._made) or source < 0 <= each.source:
                continue
            if not is_made and is_unparsed(expanded, each):
                continue
            sources[place].add(source)
            if not is_made and each.source not in self._made and (place, source) in known:
                continue
            copied = self._copier.copy(each.expression)
            if copied > ex.NULL:
                added[Reference(each.role, copied, line, source, each.name, is_made)] = None
        for index, use in self._made.items():  # so that a change to the macro reaches what it made
            definition = found.definitions[self._definitions[index]]
            if use and definition.flags & SYMBOL and _is_function(definition):
                macro, source = self._macro(use), self._definitions[index]
                added[Reference(facts.USES_VALUE, macro, use.line, source, "", True)] = None
        kept = [
            each
            for each in found.references
            if self._stays(each, sources.get(_place(found, each, each.line), set()))
        ]
        found.references[:] = [*kept, *added]

    def _add_stores(self) -> None:
        """Those in expansions, and in the written bodies of made functions."""
        copy, stores = self._copier.copy, self._found.stores
        made = [self._expanded.definitions[index] for index in self._made]
        inside = {line for each in made for line in range(each.line, each.end_line + 1)}
        for each in self._expanded.stores:
            line, use, _ = self._origin(each.line)
            if (use or each.line in inside) and copy(each.target) > ex.NULL < copy(each.value):
                stores.append(facts.Store(copy(each.target), copy(each.value), line))

    def _stays(self, written: Reference, sources: set[int]) -> bool:
        """Given its sources in the expanded text. What stood in no function may now be in one."""
        if not sources or is_unparsed(self._found, written):
            return not sources
        if written.source >= 0 and self._is_replaced(written.source):
            return False  # C++: as a method, it may mean other things by the same names
        is_in_function = written.source >= 0 and _is_function(self._written[written.source])
        return is_in_function or written.source in sources

    def _is_replaced(self, index: int) -> bool:
        return self._found.definitions[index] is not self._written[index]

    def _macro(self, use: Expansion) -> int:
        return add(self._found.expressions, ex.Name(self._key_of(use), 0, ex.AS_CALLEE))

    def _key_of(self, use: Expansion) -> str:
        return self._key.format(use.name.decode(errors="replace"))

    def _call_macros(self, uses: Sequence[Expansion]) -> None:
        """Where the grammar was not shown a use with arguments, it is a call all the same."""
        found = self._found
        calls = [each for each in found.references if each.role == CALLS]
        parsed = {(each.line, each.name) for each in calls if not is_unparsed(found, each)}
        missing = {
            (use.line, use.name.decode(errors="replace")): use
            for use in uses
            if use.is_call and (use.line, self._key_of(use)) not in parsed
        }
        sources = {(each.line, each.name): each.source for each in calls}
        found.references[:] = [
            each
            for each in found.references
            if (each.line, each.name) not in missing or not is_unparsed(found, each)
        ]
        symbols = sorted(
            (each.line, index)
            for index, each in enumerate(self._written)
            if each.flags & SYMBOL and not self._is_replaced(index)
        )
        for place, use in missing.items():
            before = bisect_right(symbols, (use.line, -1))
            source = sources.get(place, symbols[before - 1][1] if before else -1)
            while source >= 0 and (
                self._written[source].end_line < use.line or self._is_replaced(source)
            ):
                source = self._written[source].container
            call = add(found.expressions, ex.Call(self._macro(use), ()))
            found.references.append(Reference(CALLS, call, use.line, source, self._key_of(use)))


def _identity(definition: Definition, line: int) -> tuple[str, str, int, int]:
    return definition.qualified_name, definition.kind, definition.flags & SYMBOL, line


def _is_function(definition: Definition) -> bool:
    return definition.kind in ("function", "method", "constructor")


def _place(found: Facts, reference: Reference, line: int) -> tuple[int, int, str]:
    """What tells a reference from others, and is the same in both texts."""
    named = found.expressions[reference.expression]
    if isinstance(named, ex.Defined):
        return reference.role, line, found.definitions[named.definition].name
    name = named.name if isinstance(named, (ex.Name, ex.Member)) else reference.name
    return reference.role, line, name
