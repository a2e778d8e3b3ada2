"""The lines that still spell a name which is gone, and that nothing ties to another symbol.

Invariant: these are only ever possibly dangling.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from graphify.ask import mentions
from graphify.discover.file_types import CODE
from graphify.model.expressions import Member
from graphify.model.facts import IS_IMPORT, Facts
from graphify.model.graph import FUNCTION_KINDS, Symbol
from graphify.review.answers import UNRESOLVED, Dangling
from graphify.review.comparison import Comparison, Version
from graphify.review.stand_ins import StandIns
from graphify.review.suspects import Suspect
from graphify.store.rows import symbol_key

_MOST_RESOLVED = 200  # files in which to rule out a library's names

_Line = tuple[str, int, str]  # a path, a line, and `Dangling.mention`


def leftovers(both: Comparison, suspects: Iterable[Suspect], stand_ins: StandIns) -> list[Dangling]:
    gone: dict[str, list[Suspect]] = defaultdict(list)
    for suspect in sorted(suspects, key=lambda each: (each.was.path, each.was.line)):
        if _is_gone(both, suspect, stand_ins):
            for name in suspect.was.name, *stand_ins.accessors_of(suspect.was):
                gone[name].append(suspect)
    if not gone:
        return []
    after = both.after
    after.replica.index_words()
    found: dict[tuple[str, int, str], tuple[Suspect, str]] = {}
    for name, namesakes in gone.items():
        for path, line, kind in (*_unresolved(both, name, namesakes), *_mentions(after, name)):
            if meant := next((x for x in namesakes if _may_mean(both, x.was, path)), None):
                found.setdefault((path, line, name), (meant, kind))
    for key in _known_otherwise(after, [key for key in found if found[key][1] == CODE]):
        del found[key]
    around = _Surroundings(after)
    return [
        Dangling(around.at(path, line), each.was, path, line, each.cause, each.now, mention=kind)
        for (path, line, _), (each, kind) in found.items()
    ]


def _is_gone(both: Comparison, suspect: Suspect, stand_ins: StandIns) -> bool:
    was = suspect.was
    if suspect.cause not in ("removed", "renamed") or was.kind in ("file", "constructor"):
        return False
    if suspect.cause == "renamed" and "renamed" not in both.kinds(was.id):
        return True  # only an assignment keeps the old name alive
    if was.parent != was.path and both.now(was.parent) is None:
        # What is left of a type shows by the type's name, and `run` or `id` would be only noise.
        return not both.after.reader.named(was.name)
    return not stand_ins.is_replaced(was)


def _may_mean(both: Comparison, was: Symbol, path: str) -> bool:
    """A function that was local to another could be named only there."""
    is_local = both.before.symbol(was.parent).kind in FUNCTION_KINDS
    return not is_local or both.later(was.path) == path


def _unresolved(both: Comparison, name: str, namesakes: list[Suspect]) -> Iterator[_Line]:
    """Uses on a value of unknown type, and those that were only guessed to mean a namesake."""
    reader = both.after.reader
    families = {both.before.reader.family(symbol_key(each.was.id)) for each in namesakes}
    gaps = reader.gaps_named(name) + reader.access_gaps_named(name)
    yield from ((gap.path, gap.line, UNRESOLVED) for gap in gaps if gap.family in families)
    for key in reader.named(name):
        links = reader.incoming(key) if reader.family(key) in families else []
        yield from ((link.path, link.line, UNRESOLVED) for link in links if not link.is_certain)


def _mentions(version: Version, name: str) -> Iterator[_Line]:
    return ((each.path, each.line, each.kind) for each in mentions.find(version.reader, name))


def _known_otherwise(
    version: Version, lines: list[tuple[str, int, str]]
) -> Iterator[tuple[str, int, str]]:
    """Those on which the name is a library's, as in `os.size`. The graph keeps no such edge."""
    names: dict[str, set[str]] = defaultdict(set)
    for path, _, name in lines:
        if version.has_file(path):
            names[path].add(name)
    verdicts: dict[tuple[str, int, str], bool] = {}
    for path in list(names)[:_MOST_RESOLVED]:
        found = version.index.facts(path)
        imports = {  # Python: `from os import getcwd as size`, and each `size()`
            _path_of(found, each.value): name
            for name in names[path]
            for each in found.scopes[0].names.get(name, ())
            if each.flags & IS_IMPORT
        }
        for each in found.references:
            if alias := imports.get(_path_of(found, each.expression)):
                verdicts[path, each.line, alias] = True
        for use in version.resolver.uses(path, names[path]):
            key, is_known = (path, use.line, use.name), use.receiver == "library"
            verdicts[key] = verdicts.get(key, True) and is_known and not use.spelling.endswith("=")
    return (key for key in lines if verdicts.get(key))


def _path_of(found: Facts, index: int) -> tuple[int, str]:
    """An expression, less whether it is wanted as a value, a type or a callee."""
    written = found.expressions[index]
    return (written.object, written.name) if isinstance(written, Member) else (index, "")


class _Surroundings:
    """Finds the innermost symbol around a line, in any text file."""

    def __init__(self, version: Version) -> None:
        self._reader = version.reader
        self._files: dict[str, tuple[Symbol, dict[int, Symbol]]] = {}

    def at(self, path: str, line: int) -> Symbol:
        if path not in self._files:
            whole = Symbol(
                path, path.rpartition("/")[2], path, "file", path, 1, 1, "", "", "", True
            )
            file, *inside = self._reader.symbols(self._reader.in_file(path)) or [whole]
            lines = {n: each for each in inside for n in range(each.line, each.end_line + 1)}
            self._files[path] = file, lines
        file, lines = self._files[path]
        return lines.get(line, file)
