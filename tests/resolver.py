"""`check`: resolve a few small files in memory, and compare the edges with those marked in them.

    #- path/name.ext         starts a file
      ^ calls a.py:Store.save, b.py:run     the complete set of such edges from the line above
      ^ calls nothing
      ^ may call a.py:run    its AMBIGUOUS edges
      ^ unresolved save      the calls on that line that are reported as unresolved
      ^ defines method Store.save           the symbols that begin on that line

A mark stands in a comment of the file's language; `;` separates several. The relations are those
of graph.json. A target is a file, or a file and any tail of a qualified name or of an id.
"""

import re
import textwrap
from collections import defaultdict

from graphify.extract.file import extract
from graphify.languages.manifests import kept_text
from graphify.languages.registry import detect, manifest_pattern
from graphify.model.facts import encode_facts
from graphify.model.graph import RELATIONS
from graphify.pipeline.reading import read_prelude
from graphify.pipeline.survey import extension_of
from graphify.resolve import MemoryReader, Resolver, exported_keys

_MARK = re.compile(r"\s*(?:#|//|--|<!--|/\*)\s*\^ (.*?)\s*(?:-->|\*/)?$")
_CLAIM = re.compile(r"(may call|\w+) (.+)")
_preludes = {}


def split_files(text):
    parts = re.split(r"(?m)^#- (.+)\n", textwrap.dedent(text))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def reader_of(files):
    reader = MemoryReader({}, {}, {}, _preludes, defaultdict(list))
    for path, text in files.items():
        if re.fullmatch(manifest_pattern(), path.rpartition("/")[2]):
            if (kept := kept_text(path, text)) is not None:
                reader.manifests[path] = kept
        source, extension = text.rstrip(" ").encode() + b"\n", extension_of(path)
        if language := detect(extension, source, {}):
            facts = extract(source, language, language.extension_variants.get(extension, ""))
            reader.languages[path] = language.name
            reader.encoded[path] = encode_facts(facts)
            for key in exported_keys(path, language, facts):
                reader.exports[key].append(path)
            if language.prelude and language.prelude not in _preludes:
                _preludes[language.prelude] = read_prelude(language)
    return reader


def resolve(files):
    """Each file's ResolvedFile. The order of asking must not matter, so both orders are tried."""
    reader = reader_of(files)
    forwards, backwards = Resolver(reader), Resolver(reader)
    resolved = {path: forwards.resolve(path) for path in reader.languages}
    for path in reversed(reader.languages):
        assert backwards.resolve(path).edges == resolved[path].edges, "the order mattered"
    return resolved


def check(text):
    check_files(split_files(text))


def check_files(files):
    resolved = resolve(files)
    symbols = {symbol.id: symbol for each in resolved.values() for symbol in each.symbols}
    for each in resolved.values():
        assert all(e.source in symbols and e.target in symbols for e in each.edges), "dangling edge"
    claims = [(path, *claim) for path in resolved for claim in _claims(files[path])]
    assert claims, "nothing is marked"
    failures = []
    for path, line, kind, expected in claims:
        actual = _found(resolved[path], symbols, line, kind)
        is_met = all(any(each in names for names in actual.values()) for each in expected)
        if not is_met or any(names.isdisjoint(expected) for names in actual.values()):
            source = files[path].split("\n")[line - 1].strip()
            failures.append(f"{path}:{line} `{source}` {kind} {sorted(actual)}, not {expected}")
    assert not failures, "\n".join(failures)


def _claims(text):
    subject = 0
    for number, line in enumerate(text.split("\n"), 1):
        if not (mark := _MARK.match(line)):
            subject = number
            continue
        for claim in mark[1].split("; "):
            kind, targets = _CLAIM.fullmatch(claim).groups()
            yield subject, kind, [] if targets == "nothing" else targets.split(", ")


def _found(resolved, symbols, line, kind):
    """What is there, each with all the ways in which a mark may spell it."""
    if kind == "unresolved":
        return {name: {name} for at, _, name in resolved.unresolved if at == line}
    if kind == "defines":
        here = [each for each in resolved.symbols if each.line == line and each.kind != "file"]
        return {f"{s.kind} {s.id}": {f"{s.kind} {tail}" for tail in _tails(s)} for s in here}
    relation, is_possible = ("calls", True) if kind == "may call" else (kind, False)
    assert relation in RELATIONS, f"no such mark: {kind}"
    targets = [
        symbols[edge.target]
        for edge in resolved.edges
        if (edge.line, edge.relation, edge.confidence == "AMBIGUOUS")
        == (line, relation, is_possible)
    ]
    return {s.id: {s.id} | {f"{s.path}:{tail}" for tail in _tails(s)} for s in targets}


def _tails(symbol):
    names = symbol.qualified_name, symbol.id.removeprefix(symbol.path + ":")
    return {name.split(".", count)[-1] for name in names for count in range(name.count(".") + 1)}
