"""Rewrite a template as Go statements, each on the line of its action.

    {{ range .Items }}{{ .Price | money }}{{ end }}
    {for _, dot := range (dot.Items()) {_ = _all(dot.Price(), _function("money"));}};

`frameworks/go/templates/` gives `_dot`, `_template` and `_function` their meaning.
"""

import re
from collections.abc import Iterator

from graphify.syntax.edits import Edit, Edited, Parse
from graphify.syntax.repairs import Rewrite

_STRING = rb'"(?:[^"\\\n]|\\.)*+"|`[^`]*+`|\'(?:[^\'\\\n]|\\.)*+\''
_ACTION = re.compile(
    rb"\{\{(?:-\s)?\s*(?:/\*(?s:.*?)(?:\*/\s*-?\}\}|\Z)|((?:%b|[^{}])*?)(?:\s-)?\}\})" % _STRING
)
_WORD = rb"[\w\x80-\xff]"
_TOKEN = re.compile(rb"\n|%b|:=|[=|(),]|[-+]?\d[\w.]*|\$?(?:\.?%b++)++|[$.]" % (_STRING, _WORD))
_ASSIGNING = b":=", b"="
_CONSTANTS = b"true", b"false", b"nil"
_DEEPEST = 50  # parentheses


def _as_go(text: Edited, parse: Parse) -> Edited:
    return text.apply(_edits(text.source))


def _edits(source: bytes) -> Iterator[Edit]:
    closers: list[bytes] = []  # of the blocks that are open
    done, lead = 0, b'{dot := _dot(""); root := dot;'
    for found in _ACTION.finditer(source):
        code = _statement(_TOKEN.findall(found[1]), closers) if found[1] else b""
        code = lead + b"\n" * source.count(b"\n", done, max(found.start(), found.start(1))) + code
        missing = source.count(b"\n", done, found.end()) - code.count(b"\n")
        yield done, found.end(), code + b"\n" * missing
        done, lead = found.end(), b""
    rest = lead + b"".join(reversed(closers)) + b"}"
    yield done, len(source), rest + b"\n" * source.count(b"\n", done)


def _statement(tokens: list[bytes], closers: list[bytes]) -> bytes:
    keyword, rest = tokens[0] if tokens else b"", tokens[1:]
    if keyword == b"end":
        return closers.pop() if closers else b""
    if keyword == b"else":  # the variables and the dot of the branch before are gone
        if not closers:
            return b""
        return closers.pop() + _block(rest[0] if rest else b"if", rest[1:], closers)
    if keyword in (b"if", b"with", b"range"):
        return _block(keyword, rest, closers)
    if keyword in (b"template", b"block", b"define") and rest and rest[0][:1] in b'"`':
        code = b"" if keyword == b"define" else b"_template(%b, %b);" % (rest[0], _value(rest[1:]))
        if keyword == b"template":
            return code
        closers.append(b"};")
        return code + b"{dot := _dot(%b); root := dot;" % rest[0]
    names, operator, value = _assignment(tokens)
    return b"%b %b %b;" % (names[0], operator, value) if names else b"_ = %b;" % value


def _block(keyword: bytes, tokens: list[bytes], closers: list[bytes]) -> bytes:
    names, _, value = _assignment(tokens)
    if keyword == b"range":
        closers.append(b"}};")
        element = b"%b := dot;" % names[-1] if names else b""
        return b"{for %b, dot := range (%b) {%b" % (names[0] if names[1:] else b"_", value, element)
    closers.append(b"};")
    held = names[0] if names else b"held"
    return b"{%b := %b;" % (held, value) + (b"dot := %b;" % held if keyword == b"with" else b"")


def _assignment(tokens: list[bytes]) -> tuple[list[bytes], bytes, bytes]:
    """The variables of `$i, $item := pipeline`, its operator, and its value."""
    at = next((at for at, each in enumerate(tokens[:4]) if each in _ASSIGNING), 0)
    names = [_variable(each) for each in tokens[:at] if re.fullmatch(rb"\$%b+" % _WORD, each)]
    return names, tokens[at] if names else b"", _value(tokens[at + 1 :] if names else tokens)


def _value(tokens: list[bytes]) -> bytes:
    return _pipeline(iter(tokens), 0)


def _pipeline(tokens: Iterator[bytes], depth: int) -> bytes:
    """Up to its closing parenthesis. A line may only break after Go's `(` or `,`."""
    piped: list[bytes] = []
    operands: list[bytes] = []
    head, breaks, is_after_group = b"", b"", False
    for token in tokens:
        if token == b")":
            break
        if token == b"\n":
            breaks += token
        elif token == b"|":
            piped, operands, head = [_command(head, operands, piped)], [], b""
        elif is_after_group and token[:1] == b"." and token[1:]:  # `(index .Rows 0).Title`
            operands[-1] += _members(token)
        elif token not in (b",", *_ASSIGNING) and depth < _DEEPEST:
            code = _pipeline(tokens, depth + 1) if token == b"(" else _operand(token)
            head = head or (token if not breaks else b"(")
            operands.append(b"(%b%b)" % (breaks, code) if breaks or token == b"(" else code)
            breaks = b""
        is_after_group = token == b"(" and bool(operands)
    return _command(head, operands, piped)


def _command(head: bytes, operands: list[bytes], piped: list[bytes]) -> bytes:
    """What is piped in comes first, where it was written. No rule counts arguments."""
    arguments = [*piped, *operands[1:]]
    if not arguments:
        return operands[0] if operands else b"nil"
    if operands and operands[0].endswith(b"()"):  # a method
        return operands[0][:-1] + b", ".join(arguments) + b")"
    if head == b"index" and len(arguments) > 1 and not piped:
        return b"(%b)[%b]" % (arguments[0], b"][".join(arguments[1:]))
    return b"_all(%b)" % b", ".join([*piped, *operands])


def _operand(token: bytes) -> bytes:
    if token[:1] in b".$":
        variable, dot, rest = token.partition(b".")
        return _variable(variable) + (_members(dot + rest) if rest else b"")
    if token[:1] in b'"`':
        return b'""' if b"\n" in token or b"\\" in token else token
    is_function = token[:1].isalpha() and token not in _CONSTANTS
    return b'_function("%b")' % token.partition(b".")[0] if is_function else b"nil"


def _variable(token: bytes) -> bytes:
    return b"_" + token[1:] + b"_" if token[1:] else b"root" if token else b"dot"


def _members(path: bytes) -> bytes:
    names = path.decode(errors="replace").split(".")[1:]
    return "".join(f".{member_for(each)}()" for each in names).encode()


def member_for(name: str) -> str:
    """`.type` can only be a map's key, so it must pass for no keyword and no unexported field."""
    return name if name[:1].isupper() else f"_{name}_"


PREPARE = (Rewrite("actions", b"<p>{{ range .Items }}{{ .Price }}{{ end }}</p>", _as_go),)
