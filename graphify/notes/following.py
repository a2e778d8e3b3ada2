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
from graphify.model.graph import DATA_KINDS, FUNCTION_KINDS, Symbol
from graphify.model.notes import address
from graphify.notes.code import Code, PackedFingerprint, pack, unpack
from graphify.notes.identity import Judge, Verdict
from graphify.notes.record import INLINE, Place, Record, place_name, place_of
from graphify.past.matching import match
from graphify.store.lookup import Reader
from graphify.store.snapshot import load_declarations

_SKETCH = 64  # shingles that a note keeps: the smallest hashes, as in a MinHash sketch
_LOOKALIKE = 0.5  # the lowest similarity at which `match` pairs anything
_MOST_FILES = 30  # to parse for candidates of the same name, and as many for the same signature
_LONGEST_SIGNATURE = 200
_LONGEST_KEY = 60  # characters; a long signature is cut short
_SORTS = (
    {"file": "file"} | dict.fromkeys(FUNCTION_KINDS, "function") | dict.fromkeys(DATA_KINDS, "data")
)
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

    @property
    def place(self) -> Place:
        return self.path, place_name(self.symbol, self.kind)


class _Search(NamedTuple):
    candidates: list[_Candidate]
    is_whole: bool  # no candidate was dropped to keep within the number of files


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
            for other, code in self._fingerprints(record, others, self._code).items()
            if own.likeness(code) >= _LOOKALIKE
            for mark in _lookalike_hashes(record, other, code)
        }
        context, siblings = self._judge.context(symbol), self._judge.siblings(symbol)
        return replace(record, lookalikes=pack(marks), context=context, siblings=siblings)

    def follow(
        self, records: Mapping[str, Record], code_for: Callable[[Record], Code]
    ) -> dict[str, Found]:
        """Find the symbols of notes whose recorded places are gone. The result is by note id."""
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
        """The candidate that the note's symbol has become, if there is a clear one."""
        for each in search.candidates:
            if each.path == record.path and (now := code.at(each.place)):
                if now.former_name == record.symbol:
                    return Found(each.place, is_doubtful=False)
        known, own = set(unpack(record.lookalikes)), _sketched(record)
        coded = self._fingerprints(record, search.candidates, code)
        after = {
            s: each
            for s, each in coded.items()
            if known.isdisjoint(_lookalike_hashes(record, s, each))
        }
        is_boilerplate = sum(each.digest == own.digest for each in coded.values()) > 1
        verdicts = {
            s: self._judge.verdict(record, place_of(s), is_boilerplate=is_boilerplate)
            for s, each in after.items()
            if each.digest == own.digest
        }
        after = {s: each for s, each in after.items() if verdicts.get(s) != Verdict.DIFFERENT}
        # A single exact copy beats any similar code, even if it is too short for `match`.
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
        return Found(place_of(found), is_doubtful=best == Verdict.DOUBTFUL)

    def _fingerprints(
        self, record: Record, candidates: list[_Candidate], code: Code
    ) -> dict[Symbol, Fingerprint]:
        sketch = unpack(record.sketch)
        is_inline = record.fingerprint.startswith(INLINE)
        limit = sketch[-1] if len(sketch) >= _SKETCH else 1 << 32
        return {
            _stand_in(*each[:3]): _sampled(found, limit, today.words)
            for each in candidates
            if (found := code.at(each.place))
            and found.digest.startswith(INLINE) == is_inline  # others are not among its lookalikes
            and (today := self._code.at(each.place))
        }

    def _search(self, record: Record, most: int = _MOST_FILES) -> _Search:
        """Candidates for a note's symbol: those of the same file, name or signature."""
        folders = set(record.path.split("/"))

        def distance(each: _Candidate) -> tuple[bool, int, int]:
            shared = len(folders.intersection(each.path.split("/")))
            return each.symbol != record.symbol, abs(each.lines - record.lines), -shared

        found: dict[Place, _Candidate] = {}
        is_whole = True
        name = _name(record.path, record.symbol)
        keys = _keys(record.path, name, record.kind, record.signature)
        # A version 1 note has the signature that the parser saw (in C, without its macros), so
        # it is also looked up by its parameters alone, which are the last key.
        for key in keys if record.is_version_1 else keys[:-1]:
            ranked = sorted(self._index.get(key, ()), key=distance)
            paths = list(dict.fromkeys(each.path for each in ranked))
            is_whole &= len(paths) <= most or key == keys[-1]
            chosen = set(paths[:most])
            found |= {each.place: each for each in ranked if each.path in chosen}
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
    """What a symbol is looked up by: its file, name, signature less the name, and parameters."""
    sort = _SORTS.get(kind, "type")
    signature = _STRING.sub("", signature[:_LONGEST_SIGNATURE])  # version 1 kept string literals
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


def _lookalike_hashes(record: Record, other: Symbol, code: Fingerprint) -> list[int]:
    """What a note records of similar code, so that it is never taken for the note's symbol.

    That is the shortest part of its name that differs and, in case it is renamed too, its digest.
    """
    if other.name != _name(record.path, record.symbol):
        name = other.name
    else:
        name = f":{other.path if other.qualified_name == record.symbol else other.qualified_name}"
    is_copy = code.digest == record.fingerprint.encode()
    return [crc32(name.encode()), *([] if is_copy else [crc32(code.digest)])]


def _sketched(record: Record) -> Fingerprint:
    return Fingerprint(record.fingerprint.encode(), frozenset(unpack(record.sketch)))


def _sampled(found: PackedFingerprint, limit: int, words: bytes) -> Fingerprint:
    """Only the shingles up to `limit`, so that it can be compared with a note's sketch."""
    sample = frozenset(shingle for shingle in unpack(found.shingles) if shingle <= limit)
    return Fingerprint(found.digest.encode(), sample, frozenset(unpack(words)))
