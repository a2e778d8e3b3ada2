"""Make C, C++ and Objective-C parse without running the preprocessor.

The grammars reject a conditional that splits a statement, and misread a macro that stands for an
attribute: `class API Foo {}` becomes a function. Both are blanked, so every byte keeps its place.
No header is read: a macro is known by its capitals, and by standing where no name could.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

_UNREAD = (
    rb"//(?:[^\n\\]|\\.)*|/\*.*?(?:\*/|\Z)"
    rb'|R"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\Z)'
    rb"""|"(?:[^"\\\n]|\\.)*"|'(?<![0-9a-f]')(?:[^'\\\n]|\\.){1,10}'"""
    rb"|#(?:[^\n\\/\"]+|\\.|/\*.*?(?:\*/|\Z)|\"(?:[^\"\\\n]|\\.)*\"|[/\"])*"
)
_MACRO = (
    rb"\b(?:_*[A-Z][A-Z0-9_]+|[A-Z][a-z]+_[A-Z_]{3,}|__[a-z]\w*|_[A-Z][a-z]\w*|alignas)\b"
    rb"(?=\s*(?:[\w(){};=:,~@\[+-]|\Z))"
)
_TEMPLATE_ARGUMENTS = rb"(?:\s*<(?:[^<>;{}]|<(?:[^<>;{}]|<[^<>;{}]*>)*>)*>)?"
_NAME = rb"(?:::\s*)?[A-Za-z_]\w*+%b(?:\s*::\s*~?\w++%b)*+" % ((_TEMPLATE_ARGUMENTS,) * 2)
_TYPE_THEN_NAME = rb"\s*(?:const\s+)?%b[\s*&]+(?:[A-Za-z_]|\(\s*[*^])" % _NAME
_CLASS_HEAD = rb"\s*(?!final\b)(?:%b\s*(?:final\s*)?)(?:\{|:(?!:))" % _NAME
_LONGEST_ARGUMENTS = 20_000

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
_BUILT_IN = (b"__typeof", b"__attribute", b"__asm", b"__try", b"__except", b"__finally", b"__int")
_BLANKS = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


def code_of(source: bytes) -> bytes:
    """The source with its comments, directives and the insides of its strings blanked."""
    return bytes(_Text(source).code)


def plain(source: bytes, *, is_cpp: bool) -> bytes:
    text = _Text(source)
    _Conditionals(text, is_cpp).flatten()
    _Macros(text).blank()
    return bytes(text.source)


class _Text:
    """The source, and beside it the same bytes with only the code left."""

    def __init__(self, source: bytes) -> None:
        self.source = bytearray(source)
        self.directives: list[tuple[int, int]] = []
        self.code = bytearray(re.sub(_UNREAD, self._hide, source, flags=re.DOTALL))

    def _hide(self, match: re.Match[bytes]) -> bytes:
        text = match[0]
        if text.startswith(b"#"):
            self.directives.append(match.span())
        elif not text.startswith(b"/"):
            return b'"' + text[1:-1].translate(_BLANKS) + b'"'
        return text.translate(_BLANKS)

    def blank(self, start: int, end: int) -> None:
        self.source[start:end] = self.code[start:end] = self.source[start:end].translate(_BLANKS)

    def put(self, position: int, text: bytes) -> None:
        end = position + len(text)
        self.source[position:end] = self.code[position:end] = text


class _Conditionals:
    """Removes `#if` and its kin. All branches stay if they can follow one another, or else one."""

    def __init__(self, text: _Text, is_cpp: bool) -> None:
        self._text = text
        never = rb"0\b|false\b" + (b"" if is_cpp else rb"|(?:defined[\s(]*)?__cplusplus\b")
        self._never = rb"#\s*(?:el)?if(?:def)?[\s(]+(?:%b)[\s)]*(?:$|/[/*]|&&)" % never
        self._kept: list[tuple[int, int]] = []  # includes and macros, which any branch may supply

    def flatten(self) -> None:
        text = self._text
        groups: list[list[tuple[int, int, bool]]] = []
        for start, end in text.directives:
            line = bytes(text.source[start:end])
            word = re.match(rb"#\s*(\w*)", line)[1]  # type: ignore[index]
            if word in (b"include", b"import", b"define"):
                self._simplify(start, line)
                continue
            text.blank(start, end)
            directive = start, end, re.match(self._never, line) is not None
            if word.startswith(b"if"):
                groups.append([directive])
            elif groups and word.startswith((b"el", b"endif")):
                groups[-1].append(directive)
                if word == b"endif":
                    self._choose(groups.pop())

    def _simplify(self, start: int, line: bytes) -> None:
        """Keep an include, or the head of a macro with parameters. Bodies only trouble a parser."""
        wanted = rb"""#\s*(?:(?:include|import)\s*["<][^">\n]+[">]|define\s+\w+\([^()]*\))"""
        head = re.match(wanted, line)
        kept = start + head.end() if head else start
        self._text.blank(kept, start + len(line))
        if head:
            if head[0].endswith(b")") and line[head.end() : head.end() + 1].strip(b"\n"):
                self._text.source[kept] = ord("0")  # or the next line would pass for its body
                kept += 1
            self._kept.append((start, kept))

    def _choose(self, group: list[tuple[int, int, bool]]) -> None:
        live = []
        for (_, start, is_dead), (end, _, _) in pairwise(group):
            if is_dead:
                self._text.blank(start, end)
            else:
                live.append((start, end))
        if len(live) > 1 and not all(_stands_alone(self._text.code[a:b]) for a, b in live):
            for start, end in live[1:]:
                self._drop(start, end)

    def _drop(self, start: int, end: int) -> None:
        for first, last in reversed(self._kept):
            if first < start:
                break
            if last <= end:
                self._text.blank(last, end)
                end = first
        self._text.blank(start, end)


def _stands_alone(code: bytearray) -> bool:
    if code.count(b"{") != code.count(b"}") or code.count(b"(") != code.count(b")"):
        return False
    code = code.strip()
    ends_well = not code or code.endswith((b";", b"}", b",", b":", b"@end"))
    last = code.rpartition(b"\n")[2]
    return ends_well or re.match(rb"\s*(?:if\b|[A-Z0-9_]+\b(?:\(.*\))?$)", last) is not None


class _Macros:
    """Blanks macros that stand for attributes, or for whole declarations or statements."""

    def __init__(self, text: _Text) -> None:
        self._text, self._code = text, text.code
        self._backwards = bytes(text.code[::-1])
        self._token = re.compile(rb"\s*(\w+|::|.?)").match
        self._brackets = re.compile(rb"[()]").finditer

    def blank(self) -> None:
        """From right to left, so that what follows a macro is already plain."""
        for start, end in reversed([each.span() for each in re.finditer(_MACRO, self._code)]):
            before = self._before(start)
            if before[0] in _OPERATORS:
                continue
            name = bytes(self._code[start:end])
            if not name.startswith(_BUILT_IN):
                self._consider(name, start, end, *before)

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
        if before in _TAGS:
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
        if is_qualified := before in _QUALIFIERS:
            before, at = self._before(at)
        if before == b")":
            size = len(self._backwards)
            opening = size - next(self._depths(self._backwards, size - at - 1, b")"), size)
            head = self._before(opening)[0]
            return is_qualified or (_is_word(head) and head not in _KEYWORDS and not head.isupper())
        if is_qualified or b"_" not in name:
            return False
        if before == b"]":
            return after in (b";", b"=")
        if not _is_word(before) or before in _KEYWORDS:
            return False
        type = self._before(at)[0]
        is_named = _is_word(type) and type not in _KEYWORDS and not _is_attribute(type)
        return is_named or type in _TYPES or type in (b"*", b"&", b">")

    def _is_leading(self, name: bytes, start: int, end: int, before: bytes, after: bytes) -> bool:
        """Is there a whole declaration or statement without it?"""
        begins = before in (b"", b";", b"{", b"}", b":") or _is_attribute(before)
        if not _is_word(after):
            return begins and after in (b"", b"}", b"~", b"@") and b"_" in name
        if after in _KEYWORDS and after not in _QUALIFIERS:
            return after not in (b"operator", b"in", b"and", b"or") or _is_attribute(name)
        if re.compile(_TYPE_THEN_NAME).match(self._code, end):
            return True
        if before in _TYPES or before in (b"*", b"&"):
            return True
        if _is_word(before) and before not in _KEYWORDS:
            return not before.isupper() or _is_attribute(name) > _is_attribute(before)
        if begins and self._ends_line(end) and self._is_indented(start):
            return b"_" in name
        return after[:1].isupper() and bool(re.search(rb"_(?:API|EXPORT|INLINE|CONSTEXPR)", name))

    def _with_arguments(
        self, name: bytes, span: tuple[int, int, int], before: bytes, after: bytes
    ) -> bool:
        start, opening, end = span
        begins = before in (b"", b";", b"{", b"}", b":", b")")
        is_indented = self._is_indented(start)
        if after == b"{" and begins and is_indented and re.search(rb"(?i)each|_for|loop", name):
            self._end_statement(end)
            return False
        if after == b"operator" or (after in _QUALIFIERS and b"_" not in name):
            return False
        inside = bytes(self._code[opening : end - 1])
        if (
            after in (b"{", b";")
            and begins
            and re.match(rb"\s*\w[\w\s*]*[\s*]\w+\(.*\)$", inside, re.S)
        ):
            if not is_indented:  # `UNUSED(static int f(void)) {`
                self._unwrap(start, opening, end)
            return False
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

    def _is_indented(self, position: int) -> bool:
        return position > 0 and self._code[position - 1] != ord("\n")

    def _ends_line(self, position: int) -> bool:
        return re.compile(rb"[ \t]*\n").match(self._code, position) is not None

    def _end_statement(self, end: int) -> None:
        if self._text.source[end : end + 1] == b" ":
            self._text.put(end, b";")

    def _unwrap(self, start: int, opening: int, end: int) -> None:
        self._text.blank(start, opening)
        self._text.blank(end - 1, end)


def _is_word(token: bytes) -> bool:
    return token[:1].isalpha() or token[:1] == b"_"


def _is_attribute(token: bytes) -> bool:
    """Does it look more like a macro than like a type in capitals, such as `FILE`?"""
    return token.isupper() and (b"_" in token or token.endswith((b"API", b"EXPORT", b"CALL")))
