"""Find a note's symbol after it was moved or renamed, from what the note itself records.

Invariant: code that already looked alike when the note was written is never taken for its symbol.
So deleting a function orphans its notes, rather than handing them to its twin.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from graphify.extract.fingerprints import Fingerprint
from graphify.model.graph import FUNCTION_KINDS, Symbol
from graphify.model.notes import address
from graphify.notes.code import Code, Print, pack, unpack
from graphify.notes.identity import Judge, Verdict
from graphify.notes.record import Place, Record
from graphify.past.matching import match
from graphify.store.lookup import Reader
from graphify.store.snapshot import load_declarations

_SKETCH = 64  # shingles; the smallest of them are a fair sample of the rest
_LOOKALIKE = 0.5  # the least likeness at which anything is matched
_MOST_FILES = 30  # that are parsed for namesakes, and again for symbols of the same signature
_LONGEST_SIGNATURE = 200
_LONGEST_KEY = 60  # characters; a long signature is cut short
_LAYOUT = re.compile(r"""[\s,;"']+""")
_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'|`[^`]*+`""")


class Found(NamedTuple):
    place: Place
    is_doubtful: bool


class _Candidate(NamedTuple):
    path: str
    symbol: str
    kind: str
    lines: int


class _Search(NamedTuple):
    candidates: list[_Candidate]
    is_whole: bool  # none was left out for the cost of parsing it


class Follower:
    def __init__(self, reader: Reader, code: Code) -> None:
        self._reader, self._code, self._judge = reader, code, Judge(reader, code)

    def anchored(self, record: Record, symbol: Symbol) -> Record | None:
        """The record, tied to a symbol as it is now. None if its code cannot be read."""
        record = replace(
            record,
            path=symbol.path,
            symbol=symbol.qualified_name,
            kind=symbol.kind,
            signature=symbol.signature,
            lines=symbol.end_line - symbol.line + 1,
        )
        # Wider than a later search, whose bounds will have shifted with the code.
        others = self._search(record, 2 * _MOST_FILES).candidates
        self._code.load([symbol.path, *(each.path for each in others)])
        if (found := self._code.at(record.place)) is None:
            return None
        record = replace(record, fingerprint=found.digest, sketch=found.shingles[: 4 * _SKETCH])
        own = _sketched(record)
        marks = {
            mark
            for other, code in self._coded(record, others, self._code).items()
            if own.likeness(code) >= _LOOKALIKE
            for mark in _marks(record, other, code)
        }
        context, siblings = self._judge.context(symbol), self._judge.siblings(symbol)
        return replace(record, lookalikes=pack(marks), context=context, siblings=siblings)

    def follow(
        self, records: Mapping[str, Record], code_for: Callable[[Record], Code]
    ) -> dict[str, Found]:
        """By id, where each is now, of notes whose symbols are gone from where they were."""
        searches = {id: self._search(record) for id, record in records.items() if record.sketch}
        paths: dict[Code, list[str]] = defaultdict(list)
        for id, search in searches.items():
            for code in {self._code, code_for(records[id])}:
                paths[code] += [each.path for each in search.candidates]
        for code, wanted in paths.items():
            code.load(wanted)
        found = {
            id: self._counterpart(records[id], search, code_for(records[id]))
            for id, search in searches.items()
        }
        return {id: each for id, each in found.items() if each}

    def _counterpart(self, record: Record, search: _Search, code: Code) -> Found | None:
        for each in search.candidates:
            if each.path == record.path and (now := code.at(each[:2])):
                if now.former_name == record.symbol:
                    return Found(each[:2], is_doubtful=False)
        known, own = set(unpack(record.lookalikes)), _sketched(record)
        coded = self._coded(record, search.candidates, code)
        after = {s: each for s, each in coded.items() if known.isdisjoint(_marks(record, s, each))}
        is_boilerplate = sum(each.digest == own.digest for each in coded.values()) > 1
        verdicts = {
            s: self._judge.verdict(record, s.path, s.qualified_name, is_boilerplate=is_boilerplate)
            for s, each in after.items()
            if each.digest == own.digest
        }
        after = {s: each for s, each in after.items() if verdicts.get(s) != Verdict.STRANGER}
        # The one exact copy beats any likeness, and tells even code too short to be matched.
        best = max([Verdict.DOUBTFUL, *verdicts.values()])
        copies = [other for other, verdict in verdicts.items() if verdict == best]
        old = _stand_in(record.path, record.symbol, record.kind)
        named = [other for other in copies if other.name == old.name]
        is_telling = search.is_whole or record.kind == "constructor"
        found: Symbol | None
        if len(exact := named or (copies if is_telling else [])) == 1:
            found = exact[0]
        else:
            found = match({old: own}, {other: after[other] for other in copies or after}).get(old)
        if found is None:
            return None
        return Found((found.path, found.qualified_name), is_doubtful=best == Verdict.DOUBTFUL)

    def _coded(
        self, record: Record, candidates: list[_Candidate], code: Code
    ) -> dict[Symbol, Fingerprint]:
        sketch = unpack(record.sketch)
        limit = sketch[-1] if len(sketch) >= _SKETCH else 1 << 32
        return {
            _stand_in(*each[:3]): _sampled(found, limit, today.words)
            for each in candidates
            if (found := code.at(each[:2])) and (today := self._code.at(each[:2]))
        }

    def _search(self, record: Record, most: int = _MOST_FILES) -> _Search:
        """The rest of its file, its namesakes, and what is declared as it was."""
        folders = set(record.path.split("/"))

        def distance(each: _Candidate) -> tuple[bool, int, int]:
            shared = len(folders.intersection(each.path.split("/")))
            return each.symbol != record.symbol, abs(each.lines - record.lines), -shared

        found: dict[Place, _Candidate] = {}
        is_whole = True
        name = _name(record.path, record.symbol)
        keys = _keys(record.path, name, record.kind, record.signature)
        # An old note's signature is of edited text, such as C's less its macros.
        for key in keys if record.is_version_1 else keys[:-1]:
            ranked = sorted(self._index.get(key, ()), key=distance)
            paths = list(dict.fromkeys(each.path for each in ranked))
            is_whole &= len(paths) <= most or key == keys[-1]
            chosen = set(paths[:most])
            found |= {each[:2]: each for each in ranked if each.path in chosen}
        found.pop(record.place, None)
        return _Search(list(found.values()), is_whole)

    @cached_property
    def _index(self) -> dict[tuple[str, ...], list[_Candidate]]:
        index = defaultdict(list)
        for path, symbol, kind, signature, lines in load_declarations(self._reader.db):
            candidate = _Candidate(path, symbol, kind, lines)
            for key in _keys(path, _name(path, symbol), kind, signature):
                index[key].append(candidate)
        return index


def _keys(path: str, name: str, kind: str, signature: str) -> list[tuple[str, ...]]:
    sort = "function" if kind in FUNCTION_KINDS else "file" if kind == "file" else "type"
    signature = _STRING.sub("", signature[:_LONGEST_SIGNATURE])  # an old note has their values
    words = re.split(r"(\w+)", signature)
    head = _LAYOUT.sub("", "".join(word for word in words if word != name))
    parameters = _LAYOUT.sub("", signature.partition(f"{name}(")[2].partition(")")[0])[
        :_LONGEST_KEY
    ]
    ways = {"path": path, "name": name, "head": head, "parameters": parameters}
    return [(sort, *each) for each in ways.items()]


def _name(path: str, symbol: str) -> str:
    return posixpath.basename(path) if symbol == path else symbol.rpartition(".")[2]


def _stand_in(path: str, symbol: str, kind: str) -> Symbol:
    """As much of a symbol as matching reads, made alike for the note's side and the index's."""
    parent = "" if symbol == path else f"{path}:{symbol.rpartition('.')[0]}"
    name = _name(path, symbol)
    return Symbol(address(path, symbol), name, symbol, kind, path, 0, 0, parent, "", "", True)


def _marks(record: Record, other: Symbol, code: Fingerprint) -> list[int]:
    """The least of its name that tells a lookalike apart, and its code: it may move too."""
    if other.name != _name(record.path, record.symbol):
        name = other.name
    else:
        name = f":{other.path if other.qualified_name == record.symbol else other.qualified_name}"
    is_copy = code.digest == record.fingerprint.encode()
    return [crc32(name.encode()), *([] if is_copy else [crc32(code.digest)])]


def _sketched(record: Record) -> Fingerprint:
    return Fingerprint(record.fingerprint.encode(), frozenset(unpack(record.sketch)))


def _sampled(found: Print, limit: int, words: bytes) -> Fingerprint:
    sample = frozenset(shingle for shingle in unpack(found.shingles) if shingle <= limit)
    return Fingerprint(found.digest.encode(), sample, frozenset(unpack(words)))
