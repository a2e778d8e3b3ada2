"""Turn edits into the keys that have changed. A file that read one must be resolved again."""

from collections import Counter
from collections.abc import Callable, Collection, Set

from graphify.frameworks.registry import indexed_calls
from graphify.languages.paths import folders_above
from graphify.languages.registry import languages
from graphify.model.facts import decode_facts
from graphify.resolve.db import keys
from graphify.resolve.db.changes import changed_names
from graphify.resolve.db.project import basenames, folders_of


class Invalidation:
    """Tell it of each edit, call `finish`, and then read `shared` and `names`."""

    def __init__(self) -> None:
        self.shared: set[str] = set()  # whoever read one of these is stale
        self.names: dict[str, set[str]] = {}  # ... or both a file's key and one of its names
        self._counts: Counter[str] = Counter()  # how many more files have a counted key
        self._added: set[str] = set()
        self._removed: set[str] = set()

    def source_replaced(self, path: str, old_language: str | None, language: str | None) -> None:
        """A source file has appeared, has gone (None), or is now in another language."""
        self.shared |= {keys.file_key(path), keys.path_key(path)}
        self.shared.update(map(keys.basename_key, basenames(path, is_manifest=False)))
        self.shared.update(map(keys.contents_key, folders_above(path)))
        if old_language is None:
            self._added.add(path)
        elif language is None:
            self._removed.add(path)

    def source_edited(self, path: str, language: str, old_facts: bytes, facts: bytes) -> None:
        calls = indexed_calls(languages()[language].family)
        names = changed_names(decode_facts(old_facts), decode_facts(facts), calls)
        if names is None:
            self.shared.add(keys.file_key(path))
        elif names:
            self.names[keys.file_key(path)] = names

    def exports_changed(self, old: Set[str], new: Set[str]) -> None:
        """What `exported_keys` gave for one file, and what it gives now."""
        for key in old ^ new:
            if keys.is_counted(key):
                self._counts[key] += 1 if key in new else -1
            else:
                self.shared.add(key)

    def manifest_changed(self, path: str, old_text: str | None, text: str | None) -> None:
        self.shared.add(keys.path_key(path))
        if old_text is None or text is None:
            self.shared.update(map(keys.basename_key, basenames(path, is_manifest=True)))

    def finish(self, sources: Collection[str], exporters: Callable[[str, int], int]) -> None:
        """`sources` are today's, and `exporters(key, limit)` counts a key's files up to a limit."""
        if self._added or self._removed:
            before = [path for path in sources if path not in self._added] + list(self._removed)
            changed = folders_of(before) ^ folders_of(sources)
            self.shared.update([keys.path_key(folder + "/") for folder in changed])
        for key, step in self._counts.items():
            count = exporters(key, abs(step) + 2)
            if min(count, 2) != min(count - step, 2):
                self.shared.add(key)
