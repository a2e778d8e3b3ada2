"""Scan a tag's attributes: event handlers, bindings, a component's parameters, and tag helpers."""

import re
from abc import abstractmethod

from graphify.languages.razor import names
from graphify.languages.razor.code import NAME, CodeScanner
from graphify.syntax.edits import Parse

_ATTRIBUTE = re.compile(
    rb"""\s*+(?:(?P<end>/?>|(?=<)|\Z)|(?P<name>@?[A-Za-z_:][\w:.-]*+)\s*+=\s*+(?P<quote>["']?)"""
    rb"|(?P<code>(?=@))|[^\s<>@/]++|/)"
)
_VALUE_END = {b'"': rb'"', b"'": rb"'", b"": rb"\s|/?>"}
_ENDS = {quote: re.compile(end) for quote, end in _VALUE_END.items()}
_TEXT_ENDS = {quote: re.compile(b"@|" + end) for quote, end in _VALUE_END.items()}
# Blazor lets a string stand in brackets, as in `@onclick="() => Go("home")"`.
_WITH_STRINGS = re.compile(rb'(?:[^"()]|\((?:[^()]|\([^()]*+\))*+\))*+(?=")')
_LONGEST_VALUE = 2000
_LAMBDA = re.compile(rb"\(?\s*+(?:async\b\s*+)?(?:%b|\([^()]*+\))\s*+=>" % NAME)
# `Title="Save (draft)"` and `Icon="log-out"` are C# by their syntax, but nobody means them so.
_PROSE = re.compile(rb"\w \(|\w-\w|/[/*]|@|^\s*+[^A-Za-z_(!\[$]")
_PATH = re.compile(rb"%b(?:\.%b|\[\w*+\])*+" % (NAME, NAME))
_HANDLER = re.compile(rb"@on\w++|@bind[\w-]*+:(?:after|set)")
_BOUND = re.compile(rb"@bind(?:-\w++)?")
_LITERAL = re.compile(rb"@formname|@bind[\w-]*+:(?:event|format)")
_PARAMETER = re.compile(rb"(?:@bind-)?([A-Z]\w*+)(?::get)?")
_TYPE_PARAMETER = re.compile(rb"T(?:[A-Z][a-z]\w*+)?")
_OF_MODEL = (b"asp-for", b"asp-validation-for")
_HELPERS_CODE = {
    (b"partial", b"model"), (b"select", b"asp-items"), (b"component", b"type"),
}  # fmt: skip


def is_component(tag: bytes) -> bool:
    return re.fullmatch(rb"(?:%b\.)*+[A-Z]\w*+" % NAME, tag) is not None


class TagScanner(CodeScanner):
    def __init__(self, source: bytes, parse: Parse) -> None:
        super().__init__(source)
        self._parse = parse

    @abstractmethod
    def transition(self) -> None:
        """Scan what an `@` in markup begins."""

    def text(self, ends: re.Pattern[bytes]) -> None:
        """Markup with no tags, up to a match that is no `@`."""
        while (found := ends.search(self.source, self.at)) and found[0] == b"@":
            self.at = found.start()
            self.transition()
        self.at = found.start() if found else len(self.source)

    def attributes(self, tag: bytes, parent: bytes) -> tuple[bool, bytes]:
        """Through the `>`. Does the tag close itself, and what does its `Context` name?

        A component's tag becomes `new Card(__tag: "Deck") { Title = (title), };`.
        """
        is_made, context = is_component(tag), b""
        if is_made:
            self.write(b'new %b(%b:"%b"){' % (tag, names.TAG.encode(), parent))
        elif tag.startswith(b"vc:"):
            words = re.findall(rb"[a-z\d]+", tag[3:])
            self.write(b'Component.InvokeAsync("%b");' % b"".join(map(bytes.capitalize, words)))
        while (found := _ATTRIBUTE.match(self.source, self.at)) and found["end"] is None:
            self.at = found.end()
            name, quote = found["name"], found["quote"]
            if name is not None:
                if is_made and name == b"Context":
                    context = self.source[self.at : self._end(quote)]
                if is_made:
                    self._parameter(name, quote)
                else:
                    self._attribute(tag, name, quote)
                self.at = min(self.at + len(quote), len(self.source))
            elif found["code"] is not None:
                self._bare_code(is_made)
        self.write(b"};" * is_made)
        self.at = found.end() if found else self.at
        return found is not None and found["end"] == b"/>", context

    def _bare_code(self, is_made: bool) -> None:
        """`<input @checked>`, or a directive with no value: `@onclick:preventDefault`."""
        if directive := re.compile(rb"@on\w++:\w++").match(self.source, self.at):
            self.at = directive.end()
            return
        self.write(b"_=()=>{" * is_made)
        self.transition()
        self.write(b"}," * is_made)

    def _parameter(self, name: bytes, quote: bytes) -> None:
        if _TYPE_PARAMETER.fullmatch(name):
            named = b"typeof(%b)" % b" ".join(self.source[self.at : self._end(quote)].split())
            self.write(b"_=%b," % named if self._is_expression(named) else b"")
        elif (parameter := _PARAMETER.fullmatch(name)) and name != b"Context":
            self.write(parameter[1] + b"=")
            is_kept = name[:1] != b"@" and self._code_value(quote, is_sure=False)
            self.write(b"," if is_kept else b"default,")
        value = self.source[self.at : self._end(quote)]
        if b"@" not in name + value and len(value) <= _LONGEST_VALUE:
            self.at += len(value)
            return
        self.write(b"_=()=>{")
        self._attribute(b"", name, quote)
        self.write(b"},")

    def _attribute(self, tag: bytes, name: bytes, quote: bytes) -> None:
        """As statements."""
        if _HANDLER.fullmatch(name):
            self._assign(names.HANDLER.encode(), quote)
        elif _BOUND.fullmatch(name) or name == b"@ref":
            value = self.source[self.at : self._end(quote)].removeprefix(b"@")
            target = _PATH.fullmatch(re.sub(rb"[?!()]|^this\.", b"", value))
            if name == b"@ref" and target:
                self.write(target[0] + b"=default;")
                self.at = self._end(quote)
            else:
                self._assign(target[0] if target else b"_", quote)
        elif (name[:1] == b"@" and not _LITERAL.fullmatch(name)) or (tag, name) in _HELPERS_CODE:
            self._assign(b"_", quote)
        elif name in _OF_MODEL or (tag, name) == (b"partial", b"for"):
            if path := _PATH.fullmatch(self.source, self.at, self._end(quote)):
                self.write(b"_=Model.")
                self.keep(path.end())
                self.write(b";")
        elif (tag, name) == (b"partial", b"name"):
            if re.fullmatch(rb"[\w~./-]+", view := self.source[self.at : self._end(quote)]):
                self.write(b'Html.Partial("%b");' % view)
        self.text(_TEXT_ENDS[quote])

    def _assign(self, target: bytes, quote: bytes) -> None:
        self.write(target + b"=")
        self.write(b";" if self._code_value(quote, is_sure=True) else b"default;")

    def _code_value(self, quote: bytes, *, is_sure: bool) -> bool:
        """Keep a value that is C#, or that starts with an `@`. It may be text, unless `is_sure`."""
        source = self.source
        if re.compile(rb"@[A-Za-z_(]").match(source, self.at):
            self.at += 1
            if self.starts(b"(") and _LAMBDA.match(source, self.at, self.at + _LONGEST_VALUE):
                self.group(keeps_brackets=False)  # so that the parameter gives it its type
            else:
                self.expression()
            return True
        end, is_lambda = self._end(quote), False
        if _LAMBDA.match(source, self.at, end):
            whole = _WITH_STRINGS.match(source, self.at, self.at + _LONGEST_VALUE)
            end, is_lambda = whole.end() if whole and quote == b'"' else end, True
        value = source[self.at : end]
        if len(value) > _LONGEST_VALUE or (not (is_sure or is_lambda) and _PROSE.search(value)):
            return False
        if not self._is_expression(value):
            return False
        for sign in re.compile(rb"@(?=[A-Za-z_(])").finditer(source, self.at, end):
            self.keep(sign.start())  # `() => Pick(@boat)`
            self.at += 1
        self.keep(end)
        return True

    def _is_expression(self, value: bytes) -> bool:
        return not self._parse("tree_sitter_c_sharp", b"_=new A{B=%b,};" % value).has_error

    def _end(self, quote: bytes) -> int:
        """Of a plain value. One that is too long is cut."""
        limit = min(self.at + _LONGEST_VALUE + 1, len(self.source))
        found = _ENDS[quote].search(self.source, self.at, limit)
        return found.start() if found else limit
