"""A reader that holds everything itself, so that worker processes need no index."""

from msgspec import Struct

from graphify.model.facts import Facts, decode_facts


class MemoryReader(Struct):
    languages: dict[str, str]
    manifests: dict[str, str]
    encoded: dict[str, bytes]  # facts, by path
    preludes: dict[str, bytes]
    exports: dict[str, list[str]]

    def facts(self, path: str) -> Facts:
        return decode_facts(self.encoded[path])

    def prelude(self, name: str) -> Facts:
        return decode_facts(self.preludes[name])

    def exporters(self, key: str) -> tuple[str, ...]:
        return tuple(sorted(self.exports.get(key, ())))
