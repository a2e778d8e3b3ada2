"""Imports. One that names something is a binding; a wildcard or an inclusion opens a scope."""

from bisect import bisect_right
from functools import partial

from tree_sitter import Node

from graphify.extract.bindings import Binder
from graphify.extract.drafts import Outline, flags_in
from graphify.extract.expressions import Builder
from graphify.extract.grammar import Match, Matches
from graphify.extract.scopes import HOISTED, Local
from graphify.extract.text import Source, segments, trimmed
from graphify.model import expressions as ex
from graphify.model import facts
from graphify.model.language import Language

_DEEPEST_GROUP = 20


class Importer:
    def __init__(
        self,
        matches: Matches,
        outline: Outline,
        builder: Builder,
        binder: Binder,
        source: Source,
        language: Language,
    ) -> None:
        self._matches, self._outline, self._builder = matches, outline, builder
        self._binder, self._source, self._language = binder, source, language
        prefixes = matches.listed["prefix"]
        self._prefixes = sorted(prefixes, key=lambda match: match.node.start_byte)
        self._deferred = [
            match.node for match in matches.listed["branch"] if "deferred" in match.properties
        ]

    def bind_all(self) -> None:
        for match in self._matches.listed["import"]:
            self._bind(match)

    def _bind(self, match: Match) -> None:
        properties, position = match.properties, match.node.start_byte
        scope, flags = self._outline.scope_at(position), flags_in(match) | facts.IS_IMPORT
        flags |= facts.TYPE_ONLY if "as_type" in properties else 0
        scope = self._outline.file if "hoist" in properties else scope
        opens = "wildcard" in properties or "include" in properties
        name = "" if opens else self._bound_name(match)
        local = Local(partial(self._value, match, name), flags, HOISTED, 0)
        self._binder.locals.append(local)
        if opens:
            only, hidden = (self._listed(match, part) for part in ("only", "hidden"))
            scope.kept().openings.append(lambda: facts.Opening(local.value(), flags, only, hidden))
        elif name and "export" in properties:
            self._binder.export(self._source.key(name), local.value, flags)
        elif name and "lexical" in properties:
            scope.locals.setdefault(self._source.key(name), []).insert(0, local)
        elif name:
            if self._language.policy.runs_in_order:
                local.start, local.end = match.node.end_byte, self._outline.certain_until(position)
            self._binder.enter(scope, name, local)

    def _listed(self, match: Match, part: str) -> tuple[str, ...]:
        names = (self._source.spelling(node) for node in match.parts.get(part, ()))
        return tuple(self._source.key(trimmed(name, match)) for name in names)

    def _bound_name(self, match: Match) -> str:
        if (alias := match.part("alias")) is not None:
            name = self._source.spelling(alias)
            return segments(name)[-1] if "lexical" in match.properties else name
        if "unbound" in match.properties:
            return ""
        if name := self._source.name_in(match):
            return name
        if (path := match.part("path")) is not None:
            if "prefix_itself" in match.properties:
                path = next((each.part("value") for each in self._around(path)[::-1]), path) or path
            return segments(self._source.text(path)[:500])[-1]
        module, name_of = match.part("module"), self._language.import_name
        if module is not None and name_of is not None and "named" in match.properties:
            return name_of(self._builder.specifier(match, module))
        return ""

    def _around(self, node: Node) -> list[Match]:
        """The groups, such as `a::{...}`, that a path stands in, outermost first."""
        count = bisect_right(self._prefixes, node.start_byte, key=lambda m: m.node.start_byte)
        earlier = self._prefixes[max(0, count - 50 * _DEEPEST_GROUP) : count]
        return [each for each in earlier if each.node.end_byte >= node.end_byte][:_DEEPEST_GROUP]

    def _value(self, match: Match, name: str) -> int:
        builder, add = self._builder, self._builder.arena.add
        scope = self._outline.scope_at(match.node.start_byte)
        within = (scope.nearest(facts.NAMESPACE) or self._outline.file).index
        if (module := match.part("module")) is not None:
            written = builder.specifier(match, module)
            value = named = add(ex.Module(written, within))
            if member := self._source.name_in(match):
                if "head" in match.properties:  # `import a.b` binds `a`
                    value = add(ex.Module(member, within))
                else:
                    value = named = add(ex.Member(value, self._source.key(member), ex.AS_ANY))
        else:
            value, written = self._path(match, name)
            named = value
        is_late = "deferred" in match.properties or scope.nearest(facts.FUNCTION) is not None
        is_late = is_late or any(
            branch.start_byte <= match.node.start_byte < branch.end_byte
            for branch in self._deferred
        )
        if "silent" not in match.properties:
            role = facts.IMPORTS_LATER if is_late else facts.IMPORTS
            builder.use(role, named, module or match.node, written)
        return value

    def _path(self, match: Match, name: str) -> tuple[int, str]:
        builder, path = self._builder, match.part("path")
        outer, builder.names.importing = builder.names.importing, self._source.key(name)
        root = builder.arena.add(ex.Root()) if "absolute" in match.properties else None
        written = []
        for node in [each.part("value") for each in self._around(path or match.node)]:
            root = builder.build(node, ex.AS_TYPE, root)
            written += [self._source.text(node)] if node else []
        if path is not None and "prefix_itself" not in match.properties:
            opened = ex.AS_VALUE if self._language.policy.uniform_access else ex.AS_TYPE
            root = builder.build(path, ex.AS_ANY if name else opened, root)
            written.append(self._source.text(path))
            if "chained" in match.properties:
                written = [each.name for each in ex.path_of(builder.arena.expressions, root)]
        builder.names.importing = outer
        return root or ex.UNKNOWN, self._source_path(match, name, segments(".".join(written)[:500]))

    def _source_path(self, match: Match, name: str, names: list[str]) -> str:
        """What `package_of` is given. Inside a definition, a chain mostly starts from a value."""
        scope = self._outline.scope_at(match.node.start_byte)
        if "chained" in match.properties and scope.kind not in (facts.FILE, facts.NAMESPACE):
            return ""
        is_member = bool(name) and "member" in match.properties
        return ".".join(names[:-1] if is_member else names).lstrip(".")
