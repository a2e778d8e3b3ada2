"""Find a template's elements and expressions, in one pass.

A *view* is Angular's scope for template variables. Each block and each structural directive opens
one. Views are numbered, and the template's own is 0.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

_QUOTED = r"""'[^'\n]*+'|"[^"\n]*+"|`[^`]*+`"""
_INTERPOLATION = rf"\{{\{{(?!\{{)(?P<code>(?:{_QUOTED}|[^{{}}]|\}}(?!\}})|\{{(?!\{{))*+)(?:\}}\}})?"
_NEXT = (
    r"<!--(?s:.*?)(?:-->|\Z)|<(?P<raw>script|style)\b(?s:.*?)(?:</(?P=raw)|\Z)"
    r"|<(?P<tag>[A-Za-z][\w:.-]*+)|</(?P<end>[\w:.-]++)"
    rf"|{_INTERPOLATION}|@let\s++(?P<let>(?:{_QUOTED}|[^;])*+)"
    r"|@(?P<block>else\s++if|if|else|for|empty|switch|case|default|defer|placeholder|loading|error)"
    r"\s*+(?=[({])|(?P<open>\{)(?:(?P<counted>[^{}<,]*+),\s*+(?:plural|select))?|(?P<close>\})"
)
_ATTRIBUTE = (
    r"""\s*+(?P<name>(?:\[[^\s\[\]<>=]*+\]|[^\s=<>/"'])++)"""
    r"""(?:\s*+=\s*+(?:"(?P<a>[^"]*+)"?|'(?P<b>[^']*+)'?|(?P<c>[^\s>]++)))?"""
)
_VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_DEEPEST = 100  # views; those inside are one, so that no search for a name is long


class Attribute(NamedTuple):
    name: str
    at: int
    start: int  # of its value
    end: int


class Element(NamedTuple):
    tag: str
    at: int
    attributes: list[Attribute]
    outer: int  # the view in which `*ngIf="…"` stands
    view: int  # ... its other attributes
    inner: int  # ... and its children


class Code(NamedTuple):
    kind: str  # a block's keyword, "let", or "" for an interpolation
    start: int
    end: int
    view: int
    inner: int  # the one that a block opens


class _Open(NamedTuple):
    name: str  # a tag, or "{"
    view: int  # to go back to


class Markup:
    def __init__(self, text: str) -> None:
        self.parts: list[Element | Code] = []
        self.parents = [-1]  # of each view
        self._text, self._view, self._depths = text, 0, [0]
        self._open: list[_Open] = []
        self._counts: Counter[str] = Counter()
        self._verbatim = 0  # how many are open, from one with `ngNonBindable` outwards
        pattern, at = re.compile(_NEXT), 0
        while found := pattern.search(text, at):
            at = self._take(found)

    def _take(self, found: re.Match[str]) -> int:
        """Gives where to go on."""
        kind = found.lastgroup
        if kind == "tag":
            return self._element(found)
        if kind == "block":
            return self._block(found)
        if kind in ("end", "close"):
            self._leave(found["end"] or "{")
        elif kind in ("code", "let", "counted"):
            self._add(Code("let" * (kind == "let"), *found.span(kind), self._view, self._view))
        if found["open"]:  # of a message: `{count, plural, =0 {none}}`
            self._enter("{", self._view)
        return found.end()

    def _element(self, tag: re.Match[str]) -> int:
        attributes, at, name = [], tag.end(), tag["tag"].rpartition(":")[2]
        while found := re.compile(_ATTRIBUTE).match(self._text, at):
            at = found.end()
            value = (at, at) if found.lastgroup == "name" else found.span(found.lastindex or 0)
            attributes.append(Attribute(found["name"], found.start("name"), *value))
        outer = view = self._view
        if any(each.name.startswith("*") for each in attributes):
            view = self._new_view(outer)
        inner = self._new_view(view) if name == "ng-template" else view
        self._add(Element(name, tag.start(), attributes, outer, view, inner))
        if name not in _VOID and not re.compile(r"\s*+/>").match(self._text, at):
            self._enter(tag["tag"], inner)
            if not self._verbatim and any(each.name == "ngNonBindable" for each in attributes):
                self._verbatim = len(self._open)
        return at

    def _block(self, block: re.Match[str]) -> int:
        start = end = at = block.end()
        if self._text[at] == "(":
            start, end = at + 1, _closing(self._text, at)
            at = end + 1
        inner = self._new_view(self._view)
        self._add(Code(block["block"].split()[-1], start, end, self._view, inner))
        if brace := re.compile(r"\s*+\{").match(self._text, at):
            self._enter("{", inner)
        return brace.end() if brace else at

    def _add(self, part: Element | Code) -> None:
        if not self._verbatim:
            self.parts.append(part)

    def _new_view(self, parent: int) -> int:
        if self._depths[parent] >= _DEEPEST:
            return parent
        self.parents.append(parent)
        self._depths.append(self._depths[parent] + 1)
        return len(self.parents) - 1

    def _enter(self, name: str, view: int) -> None:
        self._open.append(_Open(name, self._view))
        self._counts[name] += 1
        self._view = view

    def _leave(self, name: str) -> None:
        """Whatever is open inside it ends too, as a `<li>` with no end tag does."""
        while self._counts[name]:
            left, self._view = self._open.pop()
            self._counts[left] -= 1
            if left == name:
                break
        if len(self._open) < self._verbatim:
            self._verbatim = 0


def _closing(text: str, start: int) -> int:
    depth = 0
    for found in re.compile(rf"{_QUOTED}|[()]").finditer(text, start):
        depth += (found[0] == "(") - (found[0] == ")")
        if not depth:
            return found.start()
    return len(text)


def interpolations(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Those in an attribute's value."""
    return (each.span("code") for each in re.compile(_INTERPOLATION).finditer(text, start, end))
