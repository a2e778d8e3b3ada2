#!/usr/bin/env python3
"""Ground truth for a C or C++ corpus, from libclang.

Needs libclang 19, its builtin headers and its Python bindings (Debian: python3-clang-19). Prints
the truth file's oracle, files, defs, calls, inherits, overrides, imports and skipped as JSON;
compiler errors go to stderr.

    clang_oracle.py ROOT SOURCE ... -- COMPILER_OPTION ...    (paths relative to ROOT)

`files` is the sources and the headers under ROOT that they include. Type aliases, deleted functions
and functions that a macro generates are not defs. `T x(a)`, `T{a}`, `new T` and member initializers
that run a hand-written constructor are constructions; `T x;` and implicit conversions are not.
"""

from __future__ import annotations

import ctypes
import itertools
import json
import os
import re
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

from clang import cindex
from clang.cindex import Cursor, SourceLocation, SourceRange, TokenKind, TranslationUnit
from clang.cindex import CursorKind as K

OUTSIDE, UNKNOWN = -1, -2
RECORDS = {K.STRUCT_DECL, K.CLASS_DECL, K.UNION_DECL, K.CLASS_TEMPLATE}
TYPES = RECORDS | {K.ENUM_DECL, K.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION}
FUNCTIONS = {K.FUNCTION_DECL, K.FUNCTION_TEMPLATE, K.CXX_METHOD, K.CONSTRUCTOR, K.DESTRUCTOR}
FUNCTIONS |= {K.CONVERSION_FUNCTION}
ARGUMENTS = r"(?:\s*<(?:[^<>;]|<(?:[^<>;]|<[^<>;]*>)*>)*>)?"
QUALIFIED = rf"(?:::)?(?:\w+{ARGUMENTS}\s*::\s*)*(\w+){ARGUMENTS}"
CALLED = re.compile(rf"(~?\w+){ARGUMENTS}[\s)]*\(")
CONSTRUCTED = re.compile(rf"{QUALIFIED}\s*[({{]")
ALLOCATED = re.compile(rf"(?:::)?new\s*(?:\((?:[^()]|\([^()]*\))*\))?\s*(?:const\s+)?{QUALIFIED}")
OPERATOR = re.compile(r"operator\b\s*(?:\(\)|[^(]+)")
DECLARED = re.compile(rf"(\w+){ARGUMENTS}\s*$")

Place = tuple[str, int]  # file, byte offset
lib = cindex.conf.lib


class Ranges(ctypes.Structure):
    _fields_ = (("count", ctypes.c_uint), ("ranges", ctypes.POINTER(SourceRange)))


lib.clang_getAllSkippedRanges.restype = ctypes.POINTER(Ranges)
lib.clang_getClangVersion.restype = cindex._CXString


@cache
def text(file: str) -> str:
    return Path(file).read_bytes().decode("latin-1")


@cache
def in_corpus(name: str) -> str:
    path = Path(name).resolve()
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else ""


def place(location: SourceLocation) -> Place:
    """Where a token is written: inside a macro's arguments, else at the macro's use."""
    file, offset = cindex.c_object_p(), ctypes.c_uint()
    lib.clang_getFileLocation(location, ctypes.byref(file), None, None, ctypes.byref(offset))
    return in_corpus(cindex.File(file).name) if file else "", offset.value


def span(cursor: Cursor) -> tuple[int, int]:
    return place(cursor.extent.start)[1], place(cursor.extent.end)[1]


def line(file: str, offset: int) -> int:
    return text(file).count("\n", 0, offset) + 1


def pattern(cursor: Cursor) -> Cursor:
    """The template, or template's member, that a cursor was instantiated from."""
    while (origin := lib.clang_getSpecializedCursorTemplate(cursor)) is not None:
        written = origin.get_definition() or origin
        if place(cursor.location) not in (place(origin.location), place(written.location)):
            break  # an explicit specialization
        cursor = origin
    return cursor


def overridden(cursor: Cursor) -> list[str]:
    found, count = ctypes.POINTER(Cursor)(), ctypes.c_uint()
    lib.clang_getOverriddenCursors(cursor, ctypes.byref(found), ctypes.byref(count))
    methods = [found[at] for at in range(count.value)]
    for method in methods:
        method._tu = cursor._tu
    return [pattern(method).get_usr() for method in methods]


class Oracle:
    """Symbols are USRs until `result`; a target is a list of them, best first, or a verdict."""

    def __init__(self) -> None:
        self.defs: dict[Place, tuple[str, str, int, int, str]] = {}
        self.defined: dict[str, set[Place]] = defaultdict(set)
        self.calls: dict[Place, tuple[str, list[str] | int]] = {}
        self.macros: dict[Place, tuple[str, int]] = {}
        self.in_macros: dict[Place, tuple[str, int]] = {}
        self.abstract: set[Place] = set()
        self.inherits: set[tuple[str, str]] = set()
        self.overrides: set[tuple[str, str]] = set()
        self.imports: set[tuple[str, str]] = set()
        self.skipped: dict[str, set[int]] = {}
        self.seen: set[tuple[Place, str, int]] = set()

    def read(self, source: str, options: list[str]) -> None:
        detailed = TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
        unit = cindex.Index.create().parse(source, options, options=detailed)
        for diagnostic in unit.diagnostics:
            if diagnostic.severity >= diagnostic.Error:
                print(diagnostic, file=sys.stderr)
        self.note_skipped(unit, source)
        for cursor in unit.cursor.get_children():
            where = place(cursor.location)
            key = where, cursor.spelling, cursor.kind.value
            if not where[0] or key in self.seen:
                continue
            self.seen.add(key)
            if cursor.kind == K.INCLUSION_DIRECTIVE:
                self.imports.add((where[0], in_corpus(cursor.get_included_file().name)))
            elif cursor.kind == K.MACRO_INSTANTIATION:
                self.note_macro(cursor, where)
            else:
                self.walk(cursor, unit.cursor)

    def note_skipped(self, unit: TranslationUnit, source: str) -> None:
        """Keep the lines that every translation unit leaves out."""
        names = [source, *(inclusion.include.name for inclusion in unit.get_includes())]
        lines: dict[str, set[int]] = {file: set() for file in map(in_corpus, names) if file}
        found = lib.clang_getAllSkippedRanges(unit).contents
        for region in found.ranges[: found.count]:
            if file := place(region.start)[0]:
                lines[file].update(range(region.start.line + 1, region.end.line))
        for file, now in lines.items():
            self.skipped[file] = self.skipped.get(file, now) & now

    def note_macro(self, cursor: Cursor, where: Place) -> None:
        """The macro's use, and what looks like a call in arguments that it may throw away."""
        if re.compile(r"\w+\s*\(").match(text(where[0]), where[1]):
            self.macros[where] = cursor.spelling, UNKNOWN
        tokens = list(cursor.get_tokens())
        for token, following in itertools.pairwise(tokens):
            if token.kind == TokenKind.IDENTIFIER and following.spelling == "(":
                self.in_macros[place(token.location)] = token.spelling, UNKNOWN

    def walk(self, cursor: Cursor, parent: Cursor) -> None:
        file, offset = place(cursor.location)
        children = list(cursor.get_children())
        if file and cursor.kind in TYPES | FUNCTIONS:
            self.define(cursor, file, offset)
        elif file and cursor.kind == K.CXX_BASE_SPECIFIER and cursor.referenced is not None:
            self.inherits.add((parent.get_usr(), pattern(cursor.referenced).get_usr()))
        elif file and cursor.kind == K.CXX_NEW_EXPR:
            self.construct(ALLOCATED, file, offset, cursor.type.get_pointee())
        elif file and cursor.kind == K.CXX_FUNCTIONAL_CAST_EXPR:
            self.construct(CONSTRUCTED, file, offset, cursor.type)
        elif file and cursor.kind == K.VAR_DECL and CONSTRUCTED.match(text(file), offset):
            if declared := DECLARED.search(text(file), span(cursor)[0], offset):
                self.construct(re.compile(r"(\w+)"), file, declared.start(), cursor.type)
        elif file and cursor.kind == K.CALL_EXPR:
            callee = cursor.referenced
            if callee is not None and callee.kind == K.CONSTRUCTOR:
                self.call_constructor(cursor, parent, children, file)
            elif children:
                self.call(cursor, children[0])
        for child in children:
            self.walk(child, parent if cursor.kind == K.UNEXPOSED_EXPR else cursor)

    def define(self, cursor: Cursor, file: str, offset: int) -> None:
        name, usr = cursor.spelling, cursor.get_usr()
        self.overrides.update((usr, above) for above in overridden(cursor))
        first, last = span(cursor)
        if operator := OPERATOR.match(text(file), offset):
            name = operator[0].strip()
        else:
            name = name.partition("<")[0]
            unnamed = cursor.kind in TYPES and re.match(
                rf"\s*{re.escape(name)}\b", text(file)[last:]
            )
            if not unnamed and not text(file).startswith(name, offset):
                return
        has_body = cursor.is_definition() or cursor.is_default_method()
        is_abstract = cursor.is_pure_virtual_method() and not has_body
        if cursor.is_deleted_method() or not (has_body or is_abstract):
            return
        owner = cursor.semantic_parent
        if cursor.kind in TYPES:
            kind = "type"
        elif owner.kind in TYPES:
            kind = "constructor" if name == owner.spelling else "method"
        else:
            kind = "function"
        extent = line(file, first), line(file, last - 1)
        self.defs[file, offset] = name, kind, *extent, owner.get_usr()
        self.defined[usr].add((file, offset))
        if is_abstract:
            self.abstract.add((file, offset))

    def target(self, callee: Cursor | None) -> list[str] | int:
        if callee is not None and callee.kind == K.OVERLOADED_DECL_REF:
            count = lib.clang_getNumOverloadedDecls(callee)
            all_of = [self.target(lib.clang_getOverloadedDecl(callee, at)) for at in range(count)]
            return all_of[0] if all_of and all_of.count(all_of[0]) == count else UNKNOWN
        if callee is None or callee.kind not in FUNCTIONS | TYPES:
            return UNKNOWN
        callee = pattern(callee)
        if not place((callee.get_definition() or callee.canonical).location)[0]:
            return OUTSIDE
        if callee.spelling.startswith(("__builtin_", "__sync_", "__atomic_")):
            return OUTSIDE
        if callee.kind == K.CONSTRUCTOR:
            return [callee.get_usr(), pattern(callee.semantic_parent).get_usr()]
        return [callee.get_usr()]

    def call(self, cursor: Cursor, callee: Cursor) -> None:
        wrappers = K.UNEXPOSED_EXPR, K.PAREN_EXPR, K.UNARY_OPERATOR
        while callee.kind in wrappers and len(inner := list(callee.get_children())) == 1:
            callee = inner[0]
        file, offset = place(callee.location)
        if not file or (cursor.spelling.startswith("operator") and cursor.spelling != "operator()"):
            return
        if callee.kind in (K.TYPE_REF, K.TEMPLATE_REF):  # `T(a)` inside a template
            self.construct(CONSTRUCTED, file, span(cursor)[0], cursor.type)
        elif callee.kind in (K.DECL_REF_EXPR, K.MEMBER_REF_EXPR):
            if not callee.spelling and (last := DECLARED.search(text(file), *span(callee))):
                offset = last.start()  # a name that depends on a template parameter
            if callee.spelling.startswith("~"):
                offset = text(file).rindex("~", 0, offset + 1)
            written = CALLED.match(text(file), offset)
            if written and callee.spelling in ("", written[1]):
                self.calls[file, offset] = written[1], self.target(callee.referenced)

    def construct(self, form: re.Pattern[str], file: str, offset: int, made: cindex.Type) -> None:
        declaration = made.get_canonical().get_declaration()
        if declaration.kind in RECORDS and (written := form.match(text(file), offset)):
            self.calls[file, written.start(1)] = written[1], self.target(declaration)

    def call_constructor(
        self, cursor: Cursor, parent: Cursor, children: list[Cursor], file: str
    ) -> None:
        first, last = span(cursor)
        written = CONSTRUCTED.match(text(file), first, last)
        if not written or any(span(child) == (first, last) for child in children):
            return
        callee = cursor.referenced
        if parent.kind == K.VAR_DECL and place(parent.location) == (file, first):
            written = DECLARED.search(text(file), span(parent)[0], first)
        elif parent.kind == K.CONSTRUCTOR and callee.is_default_method():
            written = written if written[1] == callee.spelling else None
        if written:
            self.calls[file, written.start(1)] = written[1], self.target(callee)

    def result(self) -> dict[str, object]:
        for places in self.defined.values():
            if places - self.abstract:  # a pure virtual method may have a body after all
                for where in places & self.abstract:
                    places.remove(where)
                    del self.defs[where]
        index = {where: at for at, where in enumerate(sorted(self.defs))}

        def find(usrs: list[str] | int, otherwise: int, file: str = "") -> int:
            if isinstance(usrs, int):
                return usrs
            for usr in usrs:
                places = self.defined[usr]
                places = {where for where in places if where[0] == file} or places
                if len(places) == 1:
                    return index[min(places)]
            return otherwise

        def pairs(rows: set[tuple[str, str]]) -> list[list[int]]:
            found = ([find([usr], OUTSIDE) for usr in row] for row in rows)
            return sorted(row for row in found if min(row) >= 0)

        calls = self.in_macros | self.calls | self.macros
        version = cindex._CXString.from_result(lib.clang_getClangVersion())
        return {
            "oracle": "libclang " + re.findall(r"\d[\d.]+", version)[0],
            "files": sorted(self.skipped),
            "defs": [
                [file, *row, find([owner], -1, file)]
                for (file, _), (*row, owner) in sorted(self.defs.items())
            ],
            "calls": [
                [file, line(file, offset), name, find(target, UNKNOWN, file)]
                for (file, offset), (name, target) in sorted(calls.items())
            ],
            "inherits": pairs(self.inherits),
            "overrides": pairs(self.overrides),
            "imports": sorted(row for row in self.imports if row[1]),
            "skipped": [
                [file, first, next(n for n in range(first, max(lines) + 1) if n + 1 not in lines)]
                for file, lines in sorted(self.skipped.items())
                for first in sorted(lines)
                if first - 1 not in lines
            ],
        }


def main() -> None:
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    root, *sources = sys.argv[1:split]
    os.chdir(root)
    oracle = Oracle()
    for source in sources:
        oracle.read(source, sys.argv[split + 1 :])
    json.dump(oracle.result(), sys.stdout)


if __name__ == "__main__":
    main()
