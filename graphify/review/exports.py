"""What files no longer offer, though it may still exist: a dropped export, or a re-export."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from graphify.model.graph import FUNCTION_KINDS, Symbol
from graphify.review.answers import Dangling
from graphify.review.comparison import Comparison
from graphify.store.edges import importers_of, used_by
from graphify.store.rows import symbol_key


class Withdrawals:
    def __init__(self, both: Comparison) -> None:
        self._both = both
        self._narrowed: set[str] = set()  # Rust: `pub use` became `use`
        self._modules: dict[str, str] = {}  # that may offer less: the earlier path by the later
        # JavaScript: `module.exports = { heat }` changes no name of its file.
        edited = {
            x.after.path for x in both.changes if x.after and x.after.kind not in FUNCTION_KINDS
        }
        for old, new in both.edited_files():
            had, has = both.before.resolver.offer(old), both.after.resolver.offer(new)
            if has.has_any_name or has.outside_globs - had.outside_globs:
                continue
            was = had.visibilities
            if any(flags & ~was.get(name, flags) for name, flags in has.visibilities.items()):
                self._narrowed.add(new)
            lost = had.names - has.names | had.exports - has.exports | had.globs - has.globs
            if lost or new in edited:
                self._modules[new] = old

    def lost_symbols(self) -> dict[Symbol, set[str]]:
        """Those that are still there, each with the importers that now use it less."""
        found: dict[Symbol, set[str]] = defaultdict(set)
        for path, keys in self._losses.items():
            for was in self._both.before.reader.symbols(keys):
                if was.kind != "file" and self._both.now(was.id):
                    found[was].add(path)
        return found

    @cached_property
    def _losses(self) -> dict[str, list[int]]:
        """By each file that takes names from those modules, directly or through others."""
        both, found = self._both, dict[str, list[int]]()
        removed = [path for path in sorted(both.paths) if not both.later(path)]
        queue = [*self._modules.values(), *removed]
        for module in queue:
            for path in importers_of(both.before.db, symbol_key(module)):
                if path not in found and both.after.has_file(later := both.later(path)):
                    lost = used_by(both.before.db, path) - used_by(both.after.db, later)
                    found[path] = sorted(lost)
                    if lost or both.after.resolver.offer(later).globs:
                        queue.append(path)
        return found

    def refused(self) -> Iterator[Dangling]:
        """Uses of a name that a module no longer has, whatever the name stood for."""
        both, after = self._both, self._both.after
        shrunk = {new for new, old in self._modules.items() if self._has_lost_names(old, new)}
        modules = shrunk | self._narrowed
        paths = {p for new in shrunk for p in importers_of(after.db, symbol_key(new))}
        languages = {after.index.languages[path] for path in self._narrowed}
        paths |= {path for path, its in after.index.languages.items() if its in languages}
        earlier = {both.earlier(path) for path in modules}
        for path in sorted(paths):
            refusals, old = after.resolver.refusals(path, modules), both.earlier(path)
            known = set()
            if refusals and both.before.has_file(old):
                before = both.before.resolver.refusals(old, earlier)
                known = {(both.later(each.module), each.name) for each in before}
            for each in refusals:
                if (each.module, each.name) not in known:
                    source, module = after.symbol(each.source), after.symbol(each.module)
                    yield Dangling(source, module, path, each.line, "unexported", module, each.name)

    def _has_lost_names(self, old: str, new: str) -> bool:
        """Those of its symbols are judged with them."""
        before = self._both.before
        had, has = before.resolver.offer(old), self._both.after.resolver.offer(new)
        own = {each.name for each in before.children(before.symbol(old))}
        return bool((had.names - has.names | had.exports - has.exports) - own)
