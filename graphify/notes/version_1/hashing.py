"""Version 1 of fingerprints. Its faults are part of the stored format: do not mend them."""

import os
import re
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from graphify.extract.fingerprints import Fingerprint, ParsedFile, Span, by_symbol, outermost
from graphify.extract.tokens import TUPLES, Token, marked, optional_in

_QUOTES = b"\"'"
_IN_STRINGS = frozenset({"'", '"', "escape_sequence", "string_fragment"})
_DECLARATION = (
    rb"\A(?:[^\r\n]*(?:\r\n?|\n))??[ \t\f]*(?:#|//|/\*|--)[^\r\n]*?coding[:=][ \t]*([-\w.]+)"
)


def as_decoded(folder: str, path: str, source: bytes) -> bytes:
    """A file in neither UTF-8 nor UTF-16 was read as it declared, or else as Windows-1252."""
    with open(os.path.join(folder, path), "rb") as file:
        data = file.read()
    text = data.decode(errors="replace")
    if b"\0" in data or text.encode() == data:
        return source
    has_strays = len(text) - len(text.encode("ascii", "ignore")) > 2 * text.count("\ufffd")
    text = text if has_strays else data.decode("cp1252", "replace")
    if declared := re.match(_DECLARATION, data[:1000]):
        encoding = re.sub("-(unix|dos|mac)$", "", declared[1].decode())
        try:
            if b"\\n #a\n".decode(encoding) == "\\n #a\n":  # a character set, and no cipher
                text = data.decode(encoding, "replace")
        except (LookupError, ValueError):
            pass
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    return text.removesuffix("\n").encode(errors="replace") + b"\n"


def fingerprints(file: ParsedFile, ids: Sequence[str]) -> dict[str, Fingerprint]:
    spans = []
    for id, draft in file.symbols(ids):
        node, scope = outermost(draft.statement), draft.scope
        start, end = min(node.start_byte, scope.start), max(node.end_byte, scope.end)
        spans.append(Span(start, end, id, draft.name.encode()))
    return by_symbol(_tokens(file.root, file.text.source, file.documentation(ids)), spans)


def _tokens(root: Node, data: bytes, skipped: set[int]) -> Iterator[Token]:
    pending: list[Node | Token] = [root]
    while pending:
        item = pending.pop()
        if isinstance(item, Token):
            yield item
            continue
        parts = _parts(item, data, skipped)
        pending += reversed(marked(*item.byte_range, parts) if len(parts) > 1 else parts)


def _parts(node: Node, data: bytes, skipped: set[int]) -> list[Node | Token]:
    kind, at, children = node.type, node.start_byte, node.children
    if kind.startswith("string") and children and all(c.type in _IN_STRINGS for c in children):
        text = re.sub(rb"""\\(['"])|(\\.)""", rb"\1\2", data[at : node.end_byte]).strip(_QUOTES)
        return [Token(at, at, text)] if text else []
    if not children:
        text = data[at : node.end_byte]
        text = text.lower() if kind in ("float", "integer", "number") else text
        text = bytes(sorted(text)) if kind == "regex_flags" else text
        text = text.strip(_QUOTES) if node.is_named else text.strip().strip(_QUOTES)
        is_separator = text in (b",", b";") and not node.is_named
        return [] if is_separator or not text else [Token(at, at, text)]
    parts: list[Node | Token] = []
    optional = optional_in(node)
    for child in [*children, None]:
        start = child.start_byte if child else node.end_byte
        if text := data[at:start].strip().strip(b"\\").strip(_QUOTES):
            parts.append(Token(at, at, text))
        if child is not None:
            at = child.end_byte
            is_comment = (child.is_extra and not child.is_error) or child.type.endswith("comment")
            if not is_comment and child.id not in skipped and child.type not in optional:
                parts.append(child)
    if kind in TUPLES and (not parts or any(each.type == "," for each in children)):
        at = max(node.end_byte - 1, node.start_byte)
        parts.append(Token(at, at, b"()"))
    return parts
