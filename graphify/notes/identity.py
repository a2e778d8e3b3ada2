"""Tell whether an exact copy of a note's code, under another name, is the same symbol.

Invariant: equal code proves little if there is little of it, or if the project has it twice.
`return False` is then the same symbol only if its name, its type or its callers say so.
"""

import posixpath
from enum import IntEnum
from zlib import crc32

from graphify.model.graph import DATA_KINDS, Symbol
from graphify.notes.code import Code, pack, unpack
from graphify.notes.record import INLINE, Place, Record, name_of
from graphify.past.matching import DISTINCTIVE, RENAMED, TELLING
from graphify.store.lookup import Reader
from graphify.store.rows import symbol_key

_MOST_CALLERS = 8
_MOST_SIBLINGS = 16  # hashes that a note keeps: the smallest, as in a MinHash sketch


class Verdict(IntEnum):
    DIFFERENT = 0
    DOUBTFUL = 1  # the note follows, but as stale
    SAME = 2


class Judge:
    """Its rules are the table under "Following" in docs/notes.md."""

    def __init__(self, reader: Reader, code: Code) -> None:
        self._reader, self._code = reader, code
        self._names: dict[str, dict[str, Symbol]] = {}
        self._members: dict[str, dict[str, list[str]]] = {}

    def context(self, symbol: Symbol) -> bytes:
        """What a rename keeps, for a note to record: its documentation, and who uses it."""
        users = sorted(self._users(symbol))[:_MOST_CALLERS]
        return pack([*users, *_documentation(symbol)])

    def siblings(self, symbol: Symbol) -> bytes:
        """What a rename of its type keeps: the other members."""
        return pack(self._siblings(symbol))[: 4 * _MOST_SIBLINGS]

    def verdict(self, record: Record, place: Place, *, is_boilerplate: bool) -> Verdict:
        copy, code = self._symbols(place[0])[place[1]], self._code.at(place)
        path, name = copy.path, copy.qualified_name
        words = len(unpack(code.words)) if code else 0
        context = set(unpack(record.context))
        has_its_doc = not context.isdisjoint(_documentation(copy))
        if copy.kind == "file":
            has_its_name = words > 0 and posixpath.basename(path) == posixpath.basename(record.path)
            is_in_place = posixpath.dirname(path) == posixpath.dirname(record.path)
        else:
            has_its_name = copy.kind == "constructor" or _last(name) == _last(record.symbol)
            is_in_place = path == record.path
            if _is_member(copy) and _last(_owner(name)) != _last(_owner(record.symbol)):
                is_in_place = self._has_renamed_owner(record, copy)
                is_supported = bool(record.siblings) or record.is_version_1
                has_its_name = has_its_name and is_in_place and is_supported
        words = 0 if is_boilerplate else words
        if has_its_name or words >= (TELLING if is_in_place else DISTINCTIVE):
            return Verdict.SAME
        if not is_in_place and words < TELLING:
            return Verdict.DOUBTFUL if has_its_doc else Verdict.DIFFERENT
        shares_context = has_its_doc or not context.isdisjoint(self._users(copy))
        return Verdict.SAME if shares_context else Verdict.DOUBTFUL

    def _has_renamed_owner(self, record: Record, copy: Symbol) -> bool:
        """Is the note's type gone, and has the copy's type most of its other members?"""
        left = self._symbols(record.path)
        if _owner(record.symbol) in left.keys() | self._members_in(record.path).keys():
            return False
        recorded, found = set(unpack(record.siblings)), self._siblings(copy)
        if not recorded:
            has_its_place = copy.path == record.path or not left
            return has_its_place and (record.is_version_1 or not found)
        if len(recorded) >= _MOST_SIBLINGS:
            limit = max(recorded)
            found = {mark for mark in found if mark <= limit}
        return 2 * len(recorded & found) >= RENAMED * (len(recorded) + len(found))

    def _siblings(self, symbol: Symbol) -> set[int]:
        if not _is_member(symbol):
            return set()
        prints, symbols = self._code.in_file(symbol.path), self._symbols(symbol.path)
        own, marks = name_of(symbol), set()
        is_inline = own in prints and prints[own].digest.startswith(INLINE)
        for name in self._members_in(symbol.path)[_owner(symbol.qualified_name)]:
            if name == own or name not in prints:
                continue
            if is_inline or not prints[name].digest.startswith(INLINE):
                label = "" if symbols[name].kind == "constructor" else _last(name)
                marks |= {crc32(label.encode()), crc32(f"{label} {prints[name].digest}".encode())}
        return marks

    def _users(self, symbol: Symbol) -> set[int]:
        reader = self._reader
        links = reader.incoming(symbol_key(symbol.id))
        keys = {link.source for link in links if link.is_certain}
        # A note may have recorded a use in an initialiser or an accessor as one by its type.
        inline = [key for key in keys if reader.symbol(key).kind in DATA_KINDS | {"property"}]
        users = reader.symbols(keys | {reader.parent(key) or key for key in inline})
        return {crc32(user.qualified_name.encode()) for user in users if user.kind != "file"}

    def _symbols(self, path: str) -> dict[str, Symbol]:
        if path not in self._names:
            symbols = self._reader.symbols(self._reader.in_file(path))
            self._names[path] = {name_of(each): each for each in reversed(symbols)}
        return self._names[path]

    def _members_in(self, path: str) -> dict[str, list[str]]:
        if path not in self._members:
            members = self._members[path] = dict[str, list[str]]()
            for name, symbol in self._symbols(path).items():
                if symbol.kind != "file":
                    members.setdefault(_owner(symbol.qualified_name), []).append(name)
        return self._members[path]


def _documentation(symbol: Symbol) -> list[int]:
    return [crc32(f" {symbol.doc}".encode())] if symbol.doc else []


def _is_member(symbol: Symbol) -> bool:
    return symbol.kind in ("method", "constructor") or symbol.parent not in ("", symbol.path)


def _owner(name: str) -> str:
    return name.rpartition(".")[0]


def _last(name: str) -> str:
    return name.rpartition(".")[2]
