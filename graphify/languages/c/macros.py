"""Tell the macros that a C grammar would misread, and blank them.

No header is read: a macro is known by its capitals, and by standing where no name could.
"""

import re
from collections.abc import Iterator
from functools import cached_property

from graphify.languages.c.buffer import Buffer

_MACRO = (
    rb"\b(?:_*[A-Z][A-Z0-9_]+|[A-Z][a-z]+_[A-Z_]{3,}|__[a-z]\w*|_[A-Z][a-z]\w*|alignas)\b"
    rb"(?!::)(?=\s*(?:[\w(){};=:,~@\[+-]|\Z))"
)
_TEMPLATE_ARGUMENTS = rb"(?:\s*<(?:[^<>;{}]|<(?:[^<>;{}]|<[^<>;{}]*>)*>)*>)?"
_NAME = rb"(?:::\s*)?[A-Za-z_]\w*+%b(?:\s*::\s*~?\w++%b)*+" % ((_TEMPLATE_ARGUMENTS,) * 2)
_TYPE_THEN_NAME = rb"\s*(?:const\s+)?+%b[\s*&]+(?:[A-Za-z_]|\(\s*[*^&])" % _NAME
_CLASS_HEAD = rb"\s*(?!final\b)(?:%b\s*(?:final\s*)?)(?:\{|:(?!:))" % _NAME
_TYPE_FIRST = rb"\s*(?:bool|int|double|void|\w+_t|std::\w+)\s*,"
_DECLARATION = (
    rb"(?s)\s*(?!(?:new|delete|return|throw|not|co_\w+|auto|case|else|do)\b)"
    rb"(?:%b[*&]*\s+)+\w+\(.*\)(?:\s*const)?$" % _NAME
)
_MARKS = rb"[()\[\]{},;]|\b(?:for|if|while|switch|do)\b"
_LONGEST_ARGUMENTS = 20_000
_LONGEST_HEAD = 400

_TAGS = frozenset(b"class struct union enum".split())
_TYPES = frozenset(b"void char short int long float double signed unsigned bool auto".split())
_QUALIFIERS = frozenset(b"const volatile noexcept override final mutable".split())
_SPECIFIERS = _TAGS | frozenset(
    b"static extern inline virtual explicit constexpr consteval friend typedef template typename "
    b"using namespace register thread_local public protected private".split()
)
_STATEMENTS = frozenset(
    b"if else for while do switch case default return goto break continue new delete throw try "
    b"sizeof operator co_return co_await co_yield in and or not".split()
)
_KEYWORDS = _TYPES | _QUALIFIERS | _SPECIFIERS | _STATEMENTS
_OPERATORS = frozenset(b"= + - / | ! ? . < [ ^ % ::".split())
_BOUNDARIES = (b"", b";", b"{", b"}", b":", b"end")
_OBJC_HEADS = (b"interface", b"implementation", b"protocol")
_BUILT_IN = (b"__typeof", b"__asm", b"__try", b"__except", b"__finally", b"__int")


class Macros:
    """Blanks macros that stand for attributes, or for whole declarations or statements."""

    def __init__(self, text: Buffer, *, is_cpp: bool) -> None:
        self._text, self._code, self._is_cpp = text, text.code, is_cpp
        self._backwards = bytes(text.code[::-1])
        self._token = re.compile(rb"\s*(\w+|::|.?)").match
        self._brackets = re.compile(rb"[()]").finditer

    def blank(self) -> None:
        """From right to left, so that what follows a macro is already plain."""
        for start, end in reversed([each.span() for each in re.finditer(_MACRO, self._code)]):
            before = self._before(start)
            name = bytes(self._code[start:end])
            if name.startswith(_BUILT_IN):
                continue
            if before[0] not in _OPERATORS:
                self._consider(name, start, end, *before)
            elif before[0] == b"=" and self._after(end)[0] == b"(":
                self._mend_block_after(next(self._depths(self._code, end, b"("), 0))

    def _before(self, position: int) -> tuple[bytes, int]:
        """The token before a position, and where it starts."""
        size = len(self._backwards)
        match = self._token(self._backwards, size - position)
        assert match is not None
        return match[1][::-1], size - match.end()

    def _after(self, position: int) -> tuple[bytes, int]:
        """The token after a position, and where it ends."""
        match = self._token(self._code, position)
        assert match is not None
        return bytes(match[1]), match.end()

    def _depths(self, code: bytes | bytearray, start: int, opening: bytes) -> Iterator[int]:
        depth = 0
        for bracket in self._brackets(code, start, start + _LONGEST_ARGUMENTS):
            depth += 1 if bracket[0] == opening else -1
            if not depth:
                yield bracket.end()

    def _consider(self, name: bytes, start: int, end: int, before: bytes, at: int) -> None:
        after, past = self._after(end)
        opening = 0
        if after == b"(":
            opening, end = past, next(self._depths(self._code, past - 1, b"("), 0)
            if not end:
                return
            after, past = self._after(end)
        if name.startswith((b"__attribute", b"__declspec")):
            is_noise = True
        elif after == b"@" and self._after(past)[0] in _OBJC_HEADS:
            is_noise = _is_attribute(name)
        elif after == b":" and before in (b";", b"{", b"}") and self._ends_line(past):
            is_noise, end = self._is_cpp and not opening and b"_" in name, past  # `MY_PRIVATE:`
        elif before in _TAGS:
            is_noise = bool(re.compile(_CLASS_HEAD).match(self._code, end)) or (
                _is_word(after) and after != b"final" and (before == b"class" or opening > 0)
            )
        elif self._is_trailing(name, before, at, after):
            is_noise = True
        elif opening:
            is_noise = self._with_arguments(name, (start, opening, end), before, after)
        else:
            is_noise = self._is_leading(name, start, end, before, after)
        if is_noise:
            self._text.blank(start, end)

    def _is_trailing(self, name: bytes, before: bytes, at: int, after: bytes) -> bool:
        """Does it follow a declarator, as in `int f() NOTHROW` or `int n GUARDED_BY(lock)`?"""
        if after not in (b";", b"{", b"=", b":", b",", b")") and after not in _QUALIFIERS:
            return False
        is_qualified = before in _QUALIFIERS
        for _ in range(len(_QUALIFIERS)):
            if before in _QUALIFIERS or (is_qualified and before == b"&"):
                before, at = self._before(at)
        if before == b")":
            size = len(self._backwards)
            opening = size - next(self._depths(self._backwards, size - at - 1, b")"), size)
            head = self._before(opening)[0]
            if head == b">" and _is_attribute(name):  # `operator Box<T>()`
                return after in (b"{", b";")
            if b"operator" in self._code[max(0, opening - len(b"operator <<= ")) : opening]:
                return True
            if head in (b"]", b")"):  # a lambda, or a method's selector
                return is_qualified or (after == b"{" and b"_" in name)
            is_name = _is_word(head) and (head not in _KEYWORDS or head in (b"throw", b"noexcept"))
            return is_qualified or (is_name and (_is_attribute(name) or not head.isupper()))
        if is_qualified or b"_" not in name:
            return False
        if before == b"]":
            return after in (b";", b"=")
        if not _is_word(before) or before in _KEYWORDS:
            return False
        type, at = self._before(at)
        if after in (b"{", b":") and not before.isupper():  # `class Leaf MY_FINAL : Base`
            if (self._before(at)[0] if _is_attribute(type) else type) in _TAGS:
                return True
        if type in _QUALIFIERS:
            type = self._before(at)[0]
        is_named = _is_word(type) and type not in _KEYWORDS and not _is_attribute(type)
        return is_named or type in _TYPES or type in (b"*", b"&", b">", b")")

    def _is_leading(self, name: bytes, start: int, end: int, before: bytes, after: bytes) -> bool:
        """Is there a whole declaration or statement without it?"""
        begins = before in _BOUNDARIES or _is_attribute(before)
        if after == b"{":  # `MY_TRY {`
            return before in (b";", b"{", b"}") and _is_attribute(name)
        if after == b"[":  # a message follows
            return begins and b"_" in name and self._ends_line(end)
        if not _is_word(after):
            return begins and after in (b"", b"}", b"~", b"@") and b"_" in name
        if after in _KEYWORDS and after not in _QUALIFIERS:
            return after not in (b"operator", b"in", b"and", b"or") or _is_attribute(name)
        if re.compile(_TYPE_THEN_NAME).match(self._code, end):
            return True
        if before in _TYPES or before in (b"*", b"&"):
            return True
        if before == b">" and _is_attribute(name):
            head = self._code[self._code.rfind(b"\n", 0, start) + 1 : start].strip()
            if head and not head.startswith(b"template"):
                return True
        if _is_word(before) and before not in _KEYWORDS:
            return not before.isupper() or _is_attribute(name) > _is_attribute(before)
        if begins and self._ends_line(end) and self._is_indented(start):
            return b"_" in name
        return self._is_cpp and self._is_constructor(end)

    def _is_constructor(self, position: int) -> bool:
        match = re.compile(rb"\s*(%b)\s*\(" % _NAME).match(self._code, position)
        if match is None:
            return False
        *owners, name = re.findall(rb"\w+", re.sub(rb"<.*>", b"", match[1]))
        return name == owners[-1] if owners else name in self._classes

    @cached_property
    def _classes(self) -> set[bytes]:
        heads = re.findall(rb"(?:class|struct)\s+(?:[A-Z0-9_]+(?:\(\w*\))?\s+)*(\w+)", self._code)
        return set(heads)

    def _with_arguments(
        self, name: bytes, span: tuple[int, int, int], before: bytes, after: bytes
    ) -> bool:
        start, opening, end = span
        begins = before in _BOUNDARIES or before == b")" or _is_attribute(before)
        is_indented = self._is_indented(start)
        inside = bytes(self._code[opening : end - 1])
        if after == b"{" and before in (b"(", b",", b"return") and not self._in_header(start):
            self._mend_block_after(end)
            return False
        if after == b">" and before == b"," and self._in_template_head(start):
            self._text.blank(self._before(start)[1], start)  # `template <class T, REQUIRES(…)>`
            return True
        begins = begins or before == b"else"
        if begins and is_indented and b";" in inside and self._mend_statements(opening, end - 1):
            inside = b"("
        if after in (b"{", b";"):
            begins = begins or (before in _SPECIFIERS and bool(re.match(_DECLARATION, inside)))
            return begins and self._heads_or_declares(name, span, inside, after)
        if after == b"operator" or (after in _QUALIFIERS and b"_" not in name):
            return False
        if after == b"[" and begins and is_indented and self._ends_line(end):
            self._end_statement(end)
        if not _is_word(after) and after not in (b"", b"}", b"~", b"@", b"*"):
            return False
        if re.compile(rb"[\s*]*(?![A-Z0-9_]+\b)\w+\s*\(").match(self._code, end):
            if after not in _KEYWORDS and not is_indented and re.fullmatch(rb"[\w\s*]+", inside):
                self._unwrap(start, opening, end)  # `PUBLIC(char *) f(void)`
                return False
        if begins and is_indented and b"(" in inside and self._ends_line(end):
            self._end_statement(end)  # it has calls worth keeping
            return False
        return after != b"*" and (begins or before in _SPECIFIERS or before in (b">", b"(", b","))

    def _heads_or_declares(
        self, name: bytes, span: tuple[int, int, int], inside: bytes, after: bytes
    ) -> bool:
        """Mend `MACRO(…) {` and `MACRO(…);`, and say whether nothing in it is worth keeping."""
        start, opening, end = span
        is_outermost = not self._is_indented(start)
        is_wrapper = is_outermost and re.match(rb"(?s)\s*\w[\w\s*]*[\s*]\w+\(.*\)$", inside)
        if is_wrapper or re.match(_DECLARATION, inside):
            self._unwrap(start, opening, end)  # `UNUSED(static int f(void)) {`
        elif after == b";":
            declares = name.startswith(b"MOCK_") or re.match(_TYPE_FIRST, inside)
            return bool(declares) and b"_" in name
        elif is_outermost or b"TEST" in name:
            is_declarator = re.match(rb"\s*\w+[\s*&]+\w", inside)
            if b'"' in inside or not (self._is_cpp or is_declarator or inside == b"void"):
                self._as_one_name(opening, end - 1)  # `TEST_CASE("adds up") {`
        elif b"IF" in name.split(b"_"):  # an `else` may follow
            self._text.insert(start, b"if(")
            self._text.insert(end, b")")
        elif b'"' in inside or re.search(rb"(?i)each|_for|loop", name):
            self._end_statement(end)
        return False

    def _mend_block_after(self, end: int) -> None:
        """In `x = MAP(each, list) {…}`, the block becomes a lambda."""
        if self._is_cpp and end and self._after(end)[0] == b"{":
            self._text.insert(end, b"+[]")

    def _mend_statements(self, start: int, end: int) -> bool:
        """Put braces around the statements in `TRACE("tag", log << x; flush(););`."""
        first, depth = start, 0
        for mark in re.compile(_MARKS).finditer(self._code, start, end):
            if mark[0] in b"([{":
                depth += 1
            elif mark[0] in b")]}":
                depth -= 1
            elif not depth and mark[0] == b",":
                first = mark.end()
            elif not depth:
                self._text.insert(first, b"{")
                self._text.insert(end, b";}")
                return True
        return False

    def _in_header(self, position: int) -> bool:
        """Is this among a constructor's initialisers?"""
        head = self._code[max(0, position - _LONGEST_HEAD) : position]
        return re.search(rb"\)[\s\w]*:(?!:)[^;{}]*\Z", head) is not None

    def _in_template_head(self, position: int) -> bool:
        head = self._code[max(0, position - _LONGEST_HEAD) : position]
        _, is_found, rest = head.rpartition(b"template")
        return bool(is_found) and rest.count(b"<") == rest.count(b">") + 1 and b";" not in rest

    def _as_one_name(self, start: int, end: int) -> None:
        line = bytes(self._text.source[start:end]).partition(b"\n")[0]
        name = b"_".join(re.findall(rb"[A-Za-z_]\w*", line))
        self._text.blank(start, end)
        self._text.put(start, name)

    def _is_indented(self, position: int) -> bool:
        return position > 0 and self._code[position - 1] != ord("\n")

    def _ends_line(self, position: int) -> bool:
        return re.compile(rb"[ \t]*\n").match(self._code, position) is not None

    def _end_statement(self, end: int) -> None:
        if room := re.compile(rb"\n*[ \t]").match(self._text.source, end):
            self._text.put(room.end() - 1, b";")

    def _unwrap(self, start: int, opening: int, end: int) -> None:
        self._text.blank(start, opening)
        self._text.blank(end - 1, end)


def _is_word(token: bytes) -> bool:
    return token[:1].isalpha() or token[:1] == b"_"


def _is_attribute(token: bytes) -> bool:
    """Does it look more like a macro than like a type in capitals, such as `FILE`?"""
    return token.isupper() and (b"_" in token or token.endswith((b"API", b"EXPORT", b"CALL")))
