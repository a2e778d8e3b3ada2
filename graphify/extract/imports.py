"""Bind imports. One that names something is a binding; a wildcard or an inclusion is a glob."""

from bisect import bisect_right
from functools import partial
from typing import Final

from tree_sitter import Node

from graphify.extract.binder import Binder
from graphify.extract.drafts import flags_in
from graphify.extract.matches import Match
from graphify.extract.scopes import Binding
from graphify.extract.source import LONGEST_PATH, segments, trimmed
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.language import Language

_DEEPEST_GROUP: Final = 20
_MOST_GROUPS: Final = 1000  # before a path, among which those around it are sought


class Imports:
    def __init__(self, binder: Binder, language: Language) -> None:
        self._binder, self._lowerer, self._language = binder, binder.lowerer, language
        self._scopes, self._source = binder.scopes, binder.scopes.source
        listed = binder.scopes.matches.listed
        self._groups = sorted(listed["import_group"], key=lambda match: match.node.start_byte)
        self._deferred = [each.node for each in listed["branch"] if "deferred" in each.properties]

    def bind_all(self) -> None:
        for match in self._scopes.matches.listed["import"]:
            self._bind(match)

    def _bind(self, match: Match) -> None:
        properties, position = match.properties, match.node.start_byte
        scope = self._scopes.file if "hoist" in properties else self._scopes.scope_at(position)
        flags = flags_in(match) | facts.IS_IMPORT
        flags |= facts.TYPE_ONLY if "as_type" in properties else 0
        flags |= self._binder.modifiers.of(position, scope)
        is_glob = "wildcard" in properties or "include" in properties
        name = "" if is_glob else self._bound_name(match)
        binding = Binding(partial(self._value, match, name), flags)
        self._binder.bindings.append(binding)
        if is_glob:
            only = self._keys(match, match.parts.get("only", []))
            hidden = self._keys(match, match.parts.get("hidden", []))
            globs = scope.skip_blocks().glob_imports
            globs.append(lambda: facts.GlobImport(binding.value(), flags, only, hidden))
        elif name and "export" in properties:
            self._binder.export(self._source.key(name), binding.value, flags)
        elif name and "lexical" in properties:
            scope.locals.setdefault(self._source.key(name), []).insert(0, binding)
        elif name:
            if self._scopes.policy.variables.binds_in_order:
                binding.start = match.node.end_byte
                binding.end = self._scopes.dominated_until(position)
            self._binder.bind(scope, name, binding)

    def _keys(self, match: Match, names: list[Node]) -> tuple[str, ...]:
        source = self._source
        return tuple(source.key(trimmed(source.spelling(node), match)) for node in names)

    def _bound_name(self, match: Match) -> str:
        if (alias := match.part("alias")) is not None:
            name = self._source.spelling(alias)
            return segments(name)[-1] if "lexical" in match.properties else name
        if "unbound" in match.properties:
            return ""
        if name := self._source.name_in(match):
            return name
        if (path := match.part("path")) is not None:
            if "group_itself" in match.properties:  # Rust: `use a::{self}` binds `a`
                groups = self._groups_around(path)
                path = (groups[-1].part("value") if groups else None) or path
            return segments(self._source.text(path)[:LONGEST_PATH])[-1]
        module, name_of = match.part("module"), self._language.import_name
        if module is not None and name_of is not None and "default_name" in match.properties:
            return name_of(self._source.specifier(match, module))
        return ""

    def _groups_around(self, node: Node) -> list[Match]:
        """Outermost first. Rust: `c` in `use a::{b::{c}}` is in two."""
        count = bisect_right(self._groups, node.start_byte, key=lambda m: m.node.start_byte)
        earlier = self._groups[max(0, count - _MOST_GROUPS) : count]
        return [each for each in earlier if each.node.end_byte >= node.end_byte][:_DEEPEST_GROUP]

    def _value(self, match: Match, name: str) -> int:
        """Lower what an import binds, and record the reference to what it loads."""
        add, position = self._lowerer.arena.add, match.node.start_byte
        scope = self._scopes.scope_at(position)
        namespace = (scope.nearest(facts.NAMESPACE) or self._scopes.file).index
        if (module := match.part("module")) is not None:
            written = self._source.specifier(match, module)
            value = loaded = add(ex.Module(written, namespace))
            if member := self._source.name_in(match):
                if "binds_root" in match.properties:  # Python: `import a.b` binds `a`
                    value = add(ex.Module(member, namespace))
                else:
                    value = loaded = add(ex.Member(value, self._source.key(member), ex.AS_ANY))
        else:
            value, written = self._path(match, name)
            loaded = value
        if "no_edge" not in match.properties:
            is_deferred = (
                "deferred" in match.properties
                or scope.nearest(facts.FUNCTION) is not None
                or any(each.start_byte <= position < each.end_byte for each in self._deferred)
            )
            role = facts.IMPORTS_LATER if is_deferred else facts.IMPORTS
            self._lowerer.use(role, loaded, module or match.node, written)
        if name:
            role = facts.EXPORTS_NAME if "export" in match.properties else facts.IMPORTS_NAME
            named = match.part("name") or match.part("path") or match.part("alias") or match.node
            self._lowerer.accesses.add(role, value, named)
        return value

    def _path(self, match: Match, name: str) -> tuple[int, str]:
        """The expression of an import by path, and the dotted text for `Language.package_of`."""
        lowerer, dialect, path = self._lowerer, self._scopes.dialect, match.part("path")
        outer, lowerer.names.importing = lowerer.names.importing, self._source.key(name)
        value = lowerer.arena.add(ex.Root()) if "absolute" in match.properties else None
        written = []
        for node in [each.part("value") for each in self._groups_around(path or match.node)]:
            value = lowerer.lower(node, ex.AS_TYPE, value)
            written += [self._source.text(node)] if node else []
        if path is not None and "group_itself" not in match.properties:
            value = lowerer.lower(path, ex.AS_ANY if name else dialect.qualifier_want(), value)
            written.append(self._source.text(path))
        lowerer.names.importing = outer
        imported = value or ex.UNKNOWN
        written = dialect.import_path(lowerer, match, imported, written)
        names = segments(".".join(written)[:LONGEST_PATH])
        if name and "imports_member" in match.properties:
            names.pop()
        return imported, ".".join(names).lstrip(".")
