"""Join what files consume to what they provide, where an update has changed either."""

from collections.abc import Set

from graphify.model.wiring import Wiring
from graphify.resolve import Provider, joined
from graphify.store import wiring
from graphify.store.database import Index


class JoinUpdate:
    """Tell it of each file that is resolved or gone, and then call `finish`."""

    def __init__(self, db: Index, *, is_first: bool) -> None:
        self._db, self._is_first = db, is_first
        self._changed: set[tuple[str, str]] = set()  # channels and keys

    def replace(self, file: int, found: Wiring | None) -> None:
        changed = wiring.replace(self._db, file, found, is_first=self._is_first)
        self._changed.update([(each.channel, each.key) for each in changed])

    def finish(self, rewritten: Set[int]) -> None:
        """A file's edges from the join come last, so they follow any that were `rewritten`."""
        db = self._db
        files = [each for each in wiring.consumers(db) if self._changed or each in rewritten]
        providers: dict[tuple[str, str], list[Provider]] = {}
        for channel, key, path, symbol in wiring.provided(db) if files else []:
            providers.setdefault((channel, key), []).append(Provider(path, symbol))
        for file in files:
            path, sites = wiring.consumed(db, file)
            if file in rewritten or any((x.channel, x.key) in self._changed for x in sites):
                if not self._is_first:
                    wiring.delete_edges(db, file)
                wiring.write_edges(db, file, joined(path, sites, lambda *k: providers.get(k, [])))
