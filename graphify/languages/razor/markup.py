"""Translate a Razor template into C#, line for line.

Markup becomes top-level statements. `@code`, `@inject` and `@inherits` each become a part of one
partial class, wherever they stand, which the grammar allows.
"""

import re
from collections import Counter

from graphify.languages.razor import names
from graphify.languages.razor.code import CONTROL, LOOK_BACK, NAME, RAZOR_COMMENT
from graphify.languages.razor.tags import TagScanner, is_component
from graphify.syntax.edits import Edited, Parse

_PART = b"partial class " + names.CLASS.encode()
_MARKUP = re.compile(
    rb"@|<!--.*?(?:-->|\Z)|<!(?i:doctype)[^<>]*+>?|<(/?)!?([A-Za-z][\w:.-]*+)", re.DOTALL
)
_LINE_END = re.compile(rb"@|\n")
_RAW_ENDS = {tag: re.compile(rb"(?i)@|</%b" % tag) for tag in (b"script", b"style")}
_VOID = frozenset(b"area base br col embed hr img input link meta param source track wbr".split())
_HIDDEN = re.compile(rb"@@|%b|(?<=[A-Za-z\d])@(?=\w)" % RAZOR_COMMENT, re.DOTALL)  # or an address
_MEMBERS = re.compile(rb"(?:code|functions)\s*+(?=\{)")
_SECTION = re.compile(rb"section[ \t]++\w++\s*+\{")
_HELPER = re.compile(rb"helper[ \t]++(?=\w++\s*+\()")
_LINE_START = re.compile(rb"(?:\A(?:\xef\xbb\xbf)?|\n|\*@)[ \t]*+\Z")
_DIRECTIVE = re.compile(rb"([A-Za-z]++)(?:[ \t]++((?:[^\r\n@;]|@(?!\*))*+)|(?=\r?\n|\Z))")
_TYPE = rb"[\w.:<>,?\[\]() \t\x80-\xff]++"

# For each directive: its argument, whose group is kept, and the code before and after that.
_DIRECTIVES = {
    b"addTagHelper": (rb"().*", b"", b""),
    b"attribute": (rb"(\[.*\])", b"", _PART + b"{}"),
    b"implements": (rb"(%b)" % _TYPE, _PART + b":", b"{}"),
    b"inherits": (rb"(%b)" % _TYPE, _PART + b":", b"{}"),
    b"inject": (rb"(%b)" % _TYPE, _PART + b"{", b"{get;}}"),
    b"layout": (rb"([\w.]++)", b"new ", b'(%b:"");' % names.TAG.encode()),
    b"model": (
        rb"(%b)" % _TYPE,
        _PART + b":global::Microsoft.AspNetCore.Mvc.Razor.RazorPage<",
        b">{}",
    ),
    b"namespace": (rb"([\w.]++)", b"namespace ", b"{}"),
    b"page": (rb'()(?:".*)?', b"__Page();", b""),
    b"preservewhitespace": (rb"().*", b"", b""),
    b"removeTagHelper": (rb"().*", b"", b""),
    b"rendermode": (rb"@?([^/]++)", b"_=", b";"),
    b"tagHelperPrefix": (rb"().*", b"", b""),
    b"typeparam": (rb"(%b).*" % NAME, _PART + b"<", b">{}"),
    b"using": (rb"(?!\()([\w.:<>,= \t\x80-\xff]++)", b"using ", b";"),
}
_BOUND = re.compile(rb"(\w++)\s++where\s++\w++\s*+:\s*+([A-Z][\w.]*+)\s*+(?:,.*)?")


def translate(text: Edited, parse: Parse) -> Edited:
    scanner = _Scanner(text.source, parse)
    scanner.write(b"%b:%b{}" % (_PART, names.BASE.encode()))
    scanner.markup(is_one_element=False)
    return text.apply(scanner.out.finish())


class _Scanner(TagScanner):
    def element(self) -> None:
        self.markup(is_one_element=True)

    def line(self) -> None:
        self.text(_LINE_END)

    def markup(self, *, is_one_element: bool) -> None:
        opened: list[tuple[bytes, bytes]] = []  # each tag, and the code that its end stands for
        counts: Counter[bytes] = Counter()
        while found := _MARKUP.search(self.source, self.at):
            self.at, tag = found.start(), found[2]
            if found[0] == b"@":
                self.transition()
                continue
            self.at = found.end()
            if tag and found[1]:
                self.at += self.starts(b">")
                while counts[tag.lower()]:
                    inner, closing = opened.pop()
                    counts[inner.lower()] -= 1
                    self.write(closing)
                    if inner.lower() == tag.lower():
                        break
            elif tag and (ending := self._start_tag(tag, opened)) is not None:
                opened.append((tag, ending))
                counts[tag.lower()] += 1
            if is_one_element and not opened:
                return
        self.at = len(self.source)
        self.write(b"".join(closing for _, closing in opened))

    def _start_tag(self, tag: bytes, opened: list[tuple[bytes, bytes]]) -> bytes | None:
        """Gives the code for its end tag, or None if it has none."""
        parent = opened[-1][0] if opened and is_component(opened[-1][0]) else b""
        is_closed, context = self.attributes(tag, parent)
        if is_closed or tag in _VOID:
            return None
        if tag in _RAW_ENDS:
            self.text(_RAW_ENDS[tag])
        if not re.fullmatch(NAME, context):
            return b""
        self.write(b"{dynamic %b;" % context)
        return b"}"

    def transition(self) -> None:
        source = self.source
        if hidden := _HIDDEN.match(source, self.at):
            self.at = hidden.end()
            return
        if not self.depth and self.directive():
            return
        self.at += 1
        if self.starts(b"{"):
            self.group(keeps_brackets=False)  # its variables last to the end of the template
        elif CONTROL.match(source, self.at):
            self.statement()
        elif section := _SECTION.match(source, self.at):
            self.at = section.end()
        else:
            self.rendered()

    def directive(self) -> bool:
        source, after = self.source, self.at + 1
        if self.is_in_class:
            return False
        if members := _MEMBERS.match(source, after):
            self.write(_PART)
            self.at, self.is_in_class = members.end(), True
            self.group()
            self.is_in_class = False
            return True
        if not _LINE_START.search(source, max(0, self.at - LOOK_BACK), self.at):
            return False
        if helper := _HELPER.match(source, after):
            self.write(b"void ")
            self.at = helper.end()
            self.statement()
            return True
        found = _DIRECTIVE.match(source, after)
        if found is None or found[1] not in _DIRECTIVES:
            return False
        pattern, before, ending = _DIRECTIVES[found[1]]
        start = found.start(2) if found[2] is not None else found.end()
        argument = re.compile(pattern + rb"\s*+(?://.*)?").fullmatch(source, start, found.end())
        if argument is None:
            return False
        if found[1] == b"typeparam" and (bound := _BOUND.fullmatch(argument[0])):
            ending += b"using %b=%b;" % bound.groups()  # all that the other parts know of it
        self.write(before)
        self.at = argument.start(1)
        self.keep(argument.end(1))
        self.write(ending)
        self.at = found.end()
        return True
