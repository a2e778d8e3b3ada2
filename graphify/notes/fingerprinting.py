"""Fingerprint one file's symbols, in a worker.

Invariant: a digest covers a symbol's overloads and all that it holds, but not its name or place.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from zlib import crc32

from msgspec.structs import replace

from graphify.discover.text import Unreadable, read_source, text_digest
from graphify.extract.file import extract
from graphify.extract.fingerprints import Fingerprint, ParsedFile
from graphify.languages.registry import languages
from graphify.model.facts import ATTACHMENT, Facts
from graphify.model.graph import DATA_KINDS, Symbol
from graphify.notes.code import FileFingerprints, PackedFingerprint, Task, pack
from graphify.notes.inlining import is_apart
from graphify.notes.record import INLINE, VERSION_2, name_of
from graphify.notes.version_1 import hashing
from graphify.pipeline.reparsing import symbol_ids
from graphify.pipeline.survey import extension_of
from graphify.resolve import symbols_of

_MOST_WORDS = 8  # matching only asks whether there are a few


def fingerprint_file(task: Task) -> FileFingerprints:
    try:
        source = read_source(task.folder, task.path)
    except Unreadable:
        return {}
    if task.digest and text_digest(source) != task.digest:
        return {}
    language = languages()[languages()[task.language].noted_as or task.language]
    variant = language.extension_variants.get(extension_of(task.path), "")
    if task.is_version_1:  # it hashed the text as parsed before there were any repairs
        prepare = language.version_1_prepare or language.prepare
        language = replace(language, prepare=prepare, repairs=())
        source = hashing.as_decoded(task.folder, task.path, source)
    ids, symbols = task.ids, task.symbols
    # The index's symbols may not be those of this text, read in this way.
    if task.is_version_1 or not task.digest or language.name != task.language:
        facts = extract(source, language, variant)
        ids, symbols = symbol_ids(facts), tuple(symbols_of(task.path, facts, _owners(facts, task)))
    file = ParsedFile(source, language, variant)
    ids, symbols = _with_accessors_split(file, ids, symbols)
    symbols = _with_written_names(file, ids, symbols) if language.macros else symbols
    chosen = {id for id, draft in file.symbols(ids) if is_apart(draft, language.name)}
    apart = [id if id in chosen else "" for id in ids]
    if not task.is_version_1:
        inline = [id if id not in chosen else "" for id in ids]
        prints = file.fingerprints(apart)
        others = file.fingerprints(inline) if any(inline) else {}
        others.pop("", None)
        made = _of_made(file, symbols, prints | others) if language.macros else {}
        written = _by_name(symbols, others, INLINE) | _by_name(symbols, prints, VERSION_2)
        return _by_name(symbols, made, VERSION_2) | written
    found = _by_name(symbols, hashing.fingerprints(file, apart), "")
    # Where a repair has mended a type, its members have new names.
    former = {(s.name, s.line): s.qualified_name for s in symbols if name_of(s) in found}
    for symbol in task.symbols if task.digest else ():
        if symbol.kind not in DATA_KINDS and (name := former.get((symbol.name, symbol.line))):
            found.setdefault(symbol.qualified_name, found[name]._replace(former_name=name))
    return found


def _with_written_names(
    file: ParsedFile, ids: Sequence[str], symbols: Sequence[Symbol]
) -> tuple[Symbol, ...]:
    """C: to the digest of its file, `TEST(adds) {…}` is `adds`, whatever its macro calls it."""
    names = {f"{symbols[0].path}:{id}": draft.name for id, draft in file.symbols(ids)}
    return tuple(replace(each, name=names.get(each.id, each.name)) for each in symbols)


def _of_made(
    file: ParsedFile, symbols: Sequence[Symbol], written: dict[str, Fingerprint]
) -> dict[str, Fingerprint]:
    """Those that macros make. They are no part of the digest of what holds them."""
    by_id = {each.id[len(each.path) + 1 :]: each for each in symbols}
    return {
        id: file.of_lines(each.name, each.line, each.end_line)
        for id, each in by_id.items()
        if id not in written
    }


def _with_accessors_split(
    file: ParsedFile, ids: Sequence[str], symbols: Sequence[Symbol]
) -> tuple[tuple[str, ...], tuple[Symbol, ...]]:
    """A property's getter and setter are one symbol, but are hashed as two overloads."""
    prefix, by_id = f"{symbols[0].path}:", {symbol.id: symbol for symbol in symbols}
    split, seen = list(ids), set()
    for id, draft in file.symbols(ids):
        symbol = by_id[prefix + id]
        if id in seen and symbol.kind == "property":
            split[draft.index] = f"{id} {draft.index}"
            by_id[prefix + split[draft.index]] = replace(symbol, id=prefix + split[draft.index])
        seen.add(id)
    for id, draft in file.symbols(split):
        symbol = by_id[prefix + id]
        for scope in draft.scope.ancestors():
            at = scope.draft.index if scope.draft else -1
            if at >= 0 and split[at] != ids[at] and symbol.parent == prefix + ids[at]:
                by_id[symbol.id] = replace(symbol, parent=prefix + split[at])
    return tuple(split), tuple(by_id.values())


def _owners(facts: Facts, task: Task) -> dict[int, str]:
    """The type of each member that is written outside it, which only resolution finds."""
    path = task.symbols[0].path
    parents = {each.id.removeprefix(path): each.parent.removeprefix(path) for each in task.symbols}
    return {
        index: task.path + parents[f":{each.id}"]
        for index, each in enumerate(facts.definitions)
        if facts.scopes[facts.scopes[each.scope].parent].kind == ATTACHMENT
        and f":{each.id}" in parents
    }


def _by_name(
    symbols: Sequence[Symbol], found: dict[str, Fingerprint], version: str
) -> FileFingerprints:
    """Combine each fingerprint that was `found` with those of its members and overloads.

    The order of members does not count. Nor does a constructor's name, which is its type's.
    """
    own = {s.id: found[id] for s in symbols if (id := s.id[len(s.path) + 1 :]) in found}
    parts = {id: [each.digest] for id, each in own.items()}
    words = {id: set(each.words) for id, each in own.items()}
    members = defaultdict(set)
    for symbol, around in _ancestors(symbols):
        if symbol.id not in own or around.id not in own:
            continue
        label = b"" if symbol.kind == "constructor" else symbol.name.encode()
        parts[around.id].append(label + b" " + own[symbol.id].digest)
        words[around.id] |= own[symbol.id].words
        if label:
            members[around.id].add(crc32(parts[around.id][-1]))
    for id, marks in members.items():
        if len(marks) > 1:  # each member may be trivial, yet the set of them identifies the type
            words[id] |= marks
    overloads = defaultdict(list)
    for symbol in symbols:
        if symbol.id in own:
            overloads[name_of(symbol)].append(symbol.id)
    return {
        name: PackedFingerprint(
            version + _digest(_digest(parts[id]) for id in ids).hex(),
            pack({shingle for id in ids for shingle in own[id].shingles}),
            pack({word for id in ids for word in words[id]})[: 4 * _MOST_WORDS],
        )
        for name, ids in overloads.items()
    }


def _ancestors(symbols: Sequence[Symbol]) -> Iterator[tuple[Symbol, Symbol]]:
    """Each symbol, paired with each of its ancestors."""
    by_id = {symbol.id: symbol for symbol in symbols}
    for symbol in symbols:
        around, seen = symbol, {symbol.id}
        while around.parent:
            around = by_id.get(around.parent, symbols[0])  # its type may be in another file
            if around.id in seen:
                break
            seen.add(around.id)
            yield symbol, around


def _digest(parts: Iterable[bytes]) -> bytes:
    return blake2b(b"\0".join(sorted(parts)), digest_size=12).digest()
