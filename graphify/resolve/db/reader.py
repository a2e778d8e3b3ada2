"""Where the resolver's facts come from."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from graphify.model.facts import Declarations, Facts, decode_declarations, decode_facts


class Reader(Protocol):
    """An index, or memory."""

    @property
    def languages(self) -> Mapping[str, str]:
        """The language of each indexed file."""

    @property
    def manifests(self) -> Mapping[str, str]: ...

    def facts(self, path: str) -> Facts: ...

    def prelude(self, name: str) -> Facts: ...

    def declarations(self, framework: str) -> Declarations: ...

    def exporters(self, key: str) -> tuple[str, ...]:
        """The files that `exported_keys` gave this key, sorted."""


class MemoryReader(Struct):
    """A reader that holds everything itself, so that worker processes need no index."""

    languages: dict[str, str]
    manifests: dict[str, str]
    encoded: dict[str, bytes]  # facts, by path
    preludes: dict[str, bytes]  # frameworks' declarations too
    exports: dict[str, list[str]]

    def facts(self, path: str) -> Facts:
        return decode_facts(self.encoded[path])

    def prelude(self, name: str) -> Facts:
        return decode_facts(self.preludes[name])

    def declarations(self, framework: str) -> Declarations:
        return decode_declarations(self.preludes[framework])

    def exporters(self, key: str) -> tuple[str, ...]:
        return tuple(sorted(self.exports.get(key, ())))
