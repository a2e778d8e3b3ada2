"""Make C, C++ and Objective-C parse without running the preprocessor.

The grammars reject a conditional that splits a statement, and misread a macro that stands for an
attribute: `class API Foo {}` becomes a function. Both are blanked, and every line keeps its number.
"""

import re
from itertools import pairwise
from typing import Literal

from graphify.languages.c.buffer import Buffer
from graphify.languages.c.macros import Macros
from graphify.syntax.edits import Edited

_ALL = ("c", "cpp", "objc")
# Where each applies, a pattern whose groups are blanked, and what to write over the first.
_REWRITES = (
    # A lower-case macro before a type: `local int f(…)`.
    (
        ("c",),
        rb"\n(?:static |inline |extern )*(?!static|inline|extern|typedef|const|volatile|register"
        rb"|unsigned|signed|long|short|else|return|do\b)([a-z]\w*) +"
        rb"(?:(?:void|char|short|int|long|float|double|unsigned|struct|enum|union)\b"
        rb"|(?<!struct )(?<!union )(?<!enum )\w*[a-z]\w*[ *]+\w+ *\()",
        b"",
    ),
    # A macro, in whatever case, before a class's name: `class myLib_API Thing {`.
    (("cpp",), rb"class +(\w+) +(?!final\b|sealed\b)[A-Z]*[a-z]\w*\s*(?:\{|:(?!:))", b""),
    # A lower-case attribute that counts parameters: `void printflike(1, 2) say(…)`.
    (_ALL, rb"\n\w[\w \t*]*[ \t*]([a-z]\w*\(\d+, *\d+\))[\s*]+\w+\(", b""),
    # A type as a macro's argument: `va_arg(list, const char *)`.
    (("c", "objc"), rb", *((?:(?:const|struct|union|enum) )*)\w+ *(\**)(?=[,)])(?<=\*)", b""),
    (_ALL, rb", *(struct) \w+(?=[,)])", b""),
    (_ALL, rb'"\s*(PRI[diouxX]\w+)', b""),
    # A statement as one: `UNREACHABLE(return 0);`.
    (_ALL, rb"\((return)\b", b""),
    # A name kept from the preprocessor: `int (f)(void)`.
    (_ALL, rb"\n\w[\w *]*[ *](\()\w+(\)) *\(", b""),
    (_ALL, rb"(_Atomic *\()[^()]+(\))", b""),
    # Valid C++ that the grammar rejects.
    (("cpp",), rb"typeid *\(((?:void|(?:unsigned|signed|long|const) )[\w *]*)\)", b"0"),
    (("cpp",), rb"enum (: *[\w: ]+)\{", b""),
    (("cpp",), rb"= *(\{\})(?=\s*[,)])", b"0"),
    (("cpp",), rb"new ([\w: ]+\*+) *\[", b"_"),
    (("cpp",), rb"new (\()[\w:]+(\));", b""),
    (("cpp",), rb"((?:inline|constexpr)\s)[\s\w:]+::operator \w", b""),
    (("cpp",), rb"(typename) +\w[\w<>]*::[\w:<>]+[({](?![*&])", b""),
    (("cpp",), rb"\(((?:\w+::)+)\*\s*\w*\s*\)\s*\(", b""),
    (("cpp",), rb"[(,=<>] *(unsigned|long|short)\((?![*&])", b"int"),
    (("cpp",), rb"(->\*)", b"+"),
    (("cpp",), rb"\n((?:extern )?template (?:class|struct) [^;{]+;)", b""),
    (("cpp",), rb"::~?\w+\([^()]*\)[\s\w]*(= default;)", b"{}"),
    # Qt's keywords.
    (("cpp",), rb"\n[ \t]*(signals|Q_SIGNALS)\s*:(?!:)", b"public"),
    (("cpp",), rb"p(?:ublic|rivate|rotected) +(slots|Q_SLOTS)\b", b""),
    (("cpp",), rb"(emit)(?<!\wemit) +[\w>.-]+\(", b""),
    # Apple's.
    (_ALL, rb"(typedef\s+\w+_(?:ENUM|OPTIONS)\s*\([\w\s]+,)\s*\w+\s*(\))", b"enum"),
    (
        ("objc",),
        rb"((?:(?:NS|CF)_(?:SWIFT|AVAILABLE|DEPRECATED|ENUM_)|API_(?:UNAVAIL|AVAIL|DEPREC))\w*"
        rb"\((?:[^()]|\([^()]*\))*\))",
        b"",
    ),
    (
        ("objc",),
        rb"\b(NS_ASSUME_NONNULL_\w+|IBOutlet|IBInspectable|_Null\w+|_Nonnull|__(?:nullable|nonnull"
        rb"|kindof|covariant|contravariant|unused|block|weak|strong|unsafe_unretained"
        rb"|autoreleasing)"
        rb"|(?:nullable|nonnull|null_unspecified)(?= +\w))\b",
        b"",
    ),
)

_UNUSUAL = (
    rb"#\s*if(?:def|\s+defined)?[\s(]+(?:\w+_)?(?:DEBUG|NO|DISABLED?)(?:_\w+)?[\s)]*(?:$|/[/*])"
)
_ALIAS = rb"(?m)^[ \t]*(?:using +(\w+) *=[^;{}]+|(?:using +\w[\w:]*::|typedef [^;{}()]+[ *])(\w+));"
_LOOK_BACK = 400  # bytes, which may be mostly comments
_UNDEFINED = {"c": b"__cplusplus|__OBJC__", "cpp": b"__OBJC__", "objc": b"__cplusplus"}


def plain(source: bytes, dialect: Literal["c", "cpp", "objc"]) -> Edited:
    edited = _with_namespaces(Edited.of(source)) if dialect == "cpp" else Edited.of(source)
    text = Buffer(edited.source)
    _Conditionals(text, dialect).flatten()
    for dialects, pattern, replacement in _REWRITES:
        for match in list(re.finditer(pattern, text.code)) if dialect in dialects else ():
            for group in range(1, len(match.groups()) + 1):
                text.blank(*match.span(group))
            text.put(match.start(1), replacement)
    Macros(text, is_cpp=dialect == "cpp").blank()
    return edited.apply(text.edits())


def _with_namespaces(text: Edited) -> Edited:
    """Write out the macros that open and close namespaces.

    One that other files use too is opaque to them, so it must open nothing here either. Its
    library's names then stand outermost, and the library's name becomes an alias of that.
    """
    if b"#undef" in text.source:
        brackets = rb"define +(\w+) +((?:(?:inline )?namespace[\w: ]*\{ *)+|[} ]+)\n"
        for name, body in dict(re.findall(brackets, text.source)).items():
            if re.search(rb"#\s*undef +%b\b" % name, text.source):
                text = text.sub(rb"(?m)^[ \t]*%b\b" % name, body)
    opening = rb"(?m)^([A-Z0-9]+)_(?:\w+_)?(?:BEGIN_NAMESPACE|NAMESPACE_BEGIN)$"
    if b"NAMESPACE" in text.source and (macro := re.search(opening, text.source)):
        name = macro[1].lower()
        if not re.search(rb"\nnamespace %b\b" % name, text.source):
            return text.apply([(*macro.span(), b"namespace %b = __;" % name)])
    return text


class _Conditionals:
    """Removes `#if` and its kin. All branches stay if they can follow one another, or else one."""

    def __init__(self, text: Buffer, dialect: str) -> None:
        self._text = text
        never = rb"0\b|false\b|(?:defined[\s(]*)?(?:%b|_*DOXYGEN\w*)\b" % _UNDEFINED[dialect]
        self._never = rb"#\s*(?:el)?if(?:def)?[\s(]+(?:%b)[\s)]*(?:$|/[/*]|&&)" % never
        self._kept: list[tuple[int, int]] = []  # includes and macros, which any branch may supply
        self._lines: dict[int, bytes] = {}

    def flatten(self) -> None:
        text = self._text
        groups: list[list[tuple[int, int, bool]]] = []
        for start, end in text.directives:
            line = bytes(text.source[start:end])
            word = re.match(rb"#\s*(\w*)", line)[1]  # type: ignore[index]
            if word in (b"include", b"import") or (word == b"define" and not self._in_list(start)):
                self._simplify(start, line)
                continue
            text.blank(start, end)
            self._lines[start] = line
            directive = start, end, re.match(self._never, line) is not None
            if word.startswith(b"if"):
                groups.append([directive])
            elif groups and word.startswith((b"el", b"endif")):
                groups[-1].append(directive)
                if word == b"endif":
                    self._choose(groups.pop())

    def _in_list(self, position: int) -> bool:
        """The grammars take no `#define` among cases of an enum, initialisers or arguments."""
        before = self._text.code[max(0, position - _LOOK_BACK) : position].rstrip()
        if before.endswith(b"{"):
            return re.search(rb"(?:=\s*|\benum\b[\w\s:]*)\{\Z", before) is not None
        return before.endswith((b",", b"("))

    def _simplify(self, start: int, line: bytes) -> None:
        """Keep an include, or the head of a macro with parameters. Bodies only trouble a parser."""
        wanted = rb"""#\s*(?:(?:include|import)\s*["<][^">\n]+[">]|define\s+\w+\([^()]*\))"""
        head = re.match(wanted, line)
        kept = start + head.end() if head else start
        self._text.blank(kept, start + len(line))
        if head:
            if head[0].endswith(b")") and line[head.end() : head.end() + 1].strip(b"\n"):
                self._text.put_unread(kept, b"0")  # or the next line would pass for its body
                kept += 1
            elif b"\n" not in head[0]:  # nothing may follow an include, not even a space
                kept = start + len(line.partition(b"\n")[0])
                self._text.put_unread(start, head[0].rjust(kept - start))
            self._kept.append((start, kept))

    def _choose(self, group: list[tuple[int, int, bool]]) -> None:
        live = []
        for (opening, start, is_dead), (end, _, _) in pairwise(group):
            if is_dead:
                self._text.blank(opening, end)
            else:
                live.append((start, end))
        if len(live) == 2 and re.match(_UNUSUAL, self._lines[group[0][0]]):
            self._prefer_usual(*live)
            live.reverse()
        if len(live) > 1 and not self._can_follow(live, group[0][0], group[-1][1]):
            for start, end in live[1:]:
                self._drop(start, end)

    def _can_follow(self, branches: list[tuple[int, int]], start: int, end: int) -> bool:
        """Not if each finishes one function's head, or one `if` that has an `else`."""
        code = self._text.code
        if code[max(0, start - _LOOK_BACK) : start].rstrip().endswith((b")", b"const")):
            is_body = re.compile(rb"\s*(?:\{|:(?!:))").match(code, *branches[0])
            if is_body or re.compile(rb"\s*else\b").match(code, end):
                return False
        return all(_stands_alone(code[a:b]) for a, b in branches)

    def _prefer_usual(self, unusual: tuple[int, int], usual: tuple[int, int]) -> None:
        """What a debugging or opt-out switch makes of a name gives way to its usual meaning."""
        names = set(re.findall(rb"\w+", bytes(self._text.code[slice(*usual)])))
        for alias in list(re.compile(_ALIAS).finditer(self._text.code, *unusual)):
            if bytes(alias[1] or alias[2]) in names:
                self._text.blank(*alias.span())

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
