#!/usr/bin/env python3
"""Ground truth for an Objective-C corpus, from libclang.

Needs what clang_oracle.py beside it needs, and Foundation's headers (Debian: libgnustep-base-dev,
libobjc-12-dev). Prints the same JSON as that program; compiler errors go to stderr.

    objc_oracle.py ROOT SOURCE ... -- COMPILER_OPTION ...    (paths relative to ROOT)

A method's name is its full selector and it sits at its body (a protocol's at its declaration). A
class sits at its @interface; categories are not defs, and their methods belong to the class. A
message leads to the nearest body at or above the receiver's static class. Messages to a plain `id`
or `Class` and to synthesized accessors are undecided, and dot syntax is no call. `init...` methods
are constructors; `[[T alloc] init]` and `[T new]` call T when the corpus holds no such method.
"""

from __future__ import annotations

import ctypes
import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator

from clang import cindex
from clang.cindex import Cursor, TypeKind
from clang.cindex import CursorKind as K
from clang_oracle import OUTSIDE, UNKNOWN, Oracle, Place, lib, line, place, span, text

METHODS = {K.OBJC_INSTANCE_METHOD_DECL, K.OBJC_CLASS_METHOD_DECL}
CATEGORIES = {K.OBJC_CATEGORY_DECL, K.OBJC_CATEGORY_IMPL_DECL}
BODIES = {K.OBJC_IMPLEMENTATION_DECL, K.OBJC_CATEGORY_IMPL_DECL}
CONTAINERS = {K.OBJC_INTERFACE_DECL, K.OBJC_PROTOCOL_DECL} | CATEGORIES | BODIES
INITIALIZER = re.compile(r"\(im\)init(?![a-z])")

Method = tuple[str, str]  # the USR of its class or protocol, and a USR's tail such as "(im)init"

lib.clang_Cursor_getSpellingNameRange.argtypes = [Cursor, ctypes.c_uint, ctypes.c_uint]
lib.clang_Cursor_getSpellingNameRange.restype = cindex.SourceRange
lib.clang_Cursor_getReceiverType.argtypes = [Cursor]
lib.clang_Cursor_getReceiverType.restype = cindex.Type
lib.clang_Cursor_getReceiverType.errcheck = cindex.Type.from_result
lib.clang_Type_getObjCObjectBaseType.argtypes = [cindex.Type]
lib.clang_Type_getObjCObjectBaseType.restype = cindex.Type
lib.clang_Type_getObjCObjectBaseType.errcheck = cindex.Type.from_result
lib.clang_Type_getNumObjCProtocolRefs.argtypes = [cindex.Type]
lib.clang_Type_getObjCProtocolDecl.argtypes = [cindex.Type, ctypes.c_uint]
lib.clang_Type_getObjCProtocolDecl.restype = Cursor
lib.clang_Type_getObjCProtocolDecl.errcheck = Cursor.from_result


def owner(container: Cursor) -> str:
    if container.kind in CATEGORIES:
        classes = (each for each in container.get_children() if each.kind == K.OBJC_CLASS_REF)
        return next((each.referenced.get_usr() for each in classes), "")
    return container.get_usr()


def method(cursor: Cursor) -> Method:
    side = "(cm)" if cursor.kind == K.OBJC_CLASS_METHOD_DECL else "(im)"
    return owner(cursor.semantic_parent), side + cursor.spelling


class ObjectiveC(Oracle):
    def __init__(self) -> None:
        super().__init__()
        self.superclass: dict[str, str] = {}
        self.adopts: dict[str, set[str]] = defaultdict(set)
        self.methods: set[Method] = set()
        self.messages: dict[Place, tuple[str, list[str], Method, bool]] = {}
        self.constructions: dict[Place, str] = {}
        self.current_class = ""

    def note_skipped(self, unit: cindex.TranslationUnit, source: str) -> None:
        """Also learn the hierarchy, from the headers outside the corpus as well."""
        super().note_skipped(unit, source)
        for container in unit.cursor.get_children():
            if container.kind in CONTAINERS:
                for child in container.get_children():
                    if child.kind == K.OBJC_SUPER_CLASS_REF:
                        self.superclass[owner(container)] = child.referenced.get_usr()
                    elif child.kind == K.OBJC_PROTOCOL_REF:
                        self.adopts[owner(container)].add(child.referenced.get_usr())

    def walk(self, cursor: Cursor, parent: Cursor) -> None:
        file, offset = place(cursor.location)
        is_written = file and text(file).startswith(cursor.spelling.partition(":")[0], offset)
        if cursor.kind in BODIES:
            self.current_class = owner(cursor)
        elif is_written and cursor.kind in (K.OBJC_INTERFACE_DECL, K.OBJC_PROTOCOL_DECL):
            self.add(cursor, "type", cursor.get_usr(), "")
        elif is_written and cursor.kind in METHODS:
            is_owned = parent.kind in BODIES or parent.kind == K.OBJC_PROTOCOL_DECL
            if is_owned and text(file)[span(cursor)[0]] in "+-":
                self.methods.add(method(cursor))
                kind = "constructor" if INITIALIZER.match(method(cursor)[1]) else "method"
                self.add(cursor, kind, "".join(method(cursor)), owner(parent))
        elif file and cursor.kind == K.OBJC_MESSAGE_EXPR and text(file)[offset] == "[":
            self.message(cursor, place(lib.clang_Cursor_getSpellingNameRange(cursor, 0, 0).start))
        super().walk(cursor, parent)

    def add(self, cursor: Cursor, kind: str, usr: str, parent: str) -> None:
        where, (first, last) = place(cursor.location), span(cursor)
        extent = line(where[0], first), line(where[0], last - 1)
        self.defs[where] = cursor.spelling, kind, *extent, parent
        self.defined[usr].add(where)

    def message(self, cursor: Cursor, where: Place) -> None:
        if (declared := cursor.referenced) is None or declared.kind not in METHODS:
            print(f"{where[0]}:{line(*where)}: error: no such method", file=sys.stderr)
            self.calls[where] = re.match(r"\w*:?", text(where[0])[where[1] :])[0], UNKNOWN
            return
        receiver = lib.clang_Cursor_getReceiverType(cursor).get_canonical()
        if receiver.kind == TypeKind.OBJCOBJECTPOINTER:
            receiver = receiver.get_pointee()
        base = lib.clang_Type_getObjCObjectBaseType(receiver).get_declaration()
        types = [base.get_usr()] if base.kind == K.OBJC_INTERFACE_DECL else []
        before = "".join(text(where[0])[span(cursor)[0] : where[1]].split())
        if not types and before in ("[self", "[[selfclass]", "[[selfalloc]"):
            types = [self.current_class]
        for at in range(lib.clang_Type_getNumObjCProtocolRefs(receiver)):
            types.append(lib.clang_Type_getObjCProtocolDecl(receiver, at).get_usr())
        is_fresh = before.endswith("alloc]") and INITIALIZER.match(method(declared)[1])
        if types and (is_fresh or method(declared)[1] == "(cm)new"):
            self.constructions[where] = types[0]
        is_ours = bool(place(declared.location)[0])
        self.messages[where] = cursor.spelling, types, method(declared), is_ours

    def classes(self, usr: str) -> Iterator[str]:
        while usr:
            yield usr
            usr = self.superclass.get(usr, "")

    def supertypes(self, usr: str) -> set[str]:
        direct = (self.adopts[usr] | {self.superclass.get(usr, "")}) - {"", usr}
        return direct.union(*map(self.supertypes, direct))

    def dispatch(self, types: list[str], declared: Method, is_ours: bool) -> list[str] | int:
        for each in self.classes(types[0] if types else ""):
            if (each, declared[1]) in self.methods:
                return [each + declared[1]]
            if each == declared[0]:
                break
        if not any(declared[0] in {each} | self.supertypes(each) for each in types):
            return UNKNOWN  # the compiler took any method of that name
        return ["".join(declared)] if is_ours else OUTSIDE

    def result(self) -> dict[str, object]:
        for where, (name, *message) in self.messages.items():
            target, made = self.dispatch(*message), self.constructions.get(where, "")
            self.calls[where] = name, [made] if target == OUTSIDE and self.defined[made] else target
        self.inherits |= set(self.superclass.items())
        self.inherits |= {(a, b) for a, above in self.adopts.items() for b in above if a != b}
        for usr, tail in self.methods:
            self.overrides |= {(usr + tail, above + tail) for above in self.supertypes(usr)}
        return super().result()


def main() -> None:
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    root, *sources = sys.argv[1:split]
    os.chdir(root)
    oracle = ObjectiveC()
    for source in sources:
        oracle.read(source, sys.argv[split + 1 :])
    json.dump(oracle.result(), sys.stdout)


if __name__ == "__main__":
    main()
