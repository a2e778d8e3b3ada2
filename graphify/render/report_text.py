"""The one place where repository text enters the report: as inert Markdown of a bounded length."""

import re
from collections.abc import Mapping, Sequence

from graphify.model.graph import Symbol
from graphify.system.terminal import printable

_MARKUP = re.compile(r"[\\`*\[\]<>&~|$!#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")


def code(text: str, limit: int = 120) -> str:
    """A code span. Nothing is special inside one except a backtick, which is spelled out."""
    return "`" + _clip(printable(text).replace("`", r"\x60"), limit) + "`"


def plain(text: str, limit: int = 200) -> str:
    """Text in which no character is markup."""
    text, room = printable(text), limit
    while len((escaped := _MARKUP.sub(r"\\\g<0>", _clip(text, room))).encode()) > limit:
        room = room * 3 // 4  # to leave space for the backslashes
    return escaped


def _clip(text: str, limit: int) -> str:
    """At most `limit` bytes. The end is kept, as it tells paths and qualified names apart."""
    data = text.encode()
    return text if len(data) <= limit else "…" + data[3 - limit :].decode(errors="ignore")


def short_name(symbol: Symbol, symbols: Mapping[str, Symbol]) -> str:
    """A qualified name without its namespace, or a file's name without its folder."""
    if symbol.kind == "file":
        return symbol.path.rpartition("/")[2]
    outermost = symbol
    for _ in range(symbol.qualified_name.count(".")):
        if (parent := symbols.get(outermost.parent)) and parent.kind != "file":
            outermost = parent
    namespace = outermost.qualified_name.removesuffix(outermost.name)
    return symbol.qualified_name.removeprefix(namespace) or symbol.name


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def first_few(items: Sequence[str], limit: int) -> str:
    rest = len(items) - limit
    return ", ".join(items[:limit]) + (f" and {rest:,} more" if rest > 0 else "")


def percent(part: int, whole: int) -> str:
    """Rounded, but never to all or to nothing."""
    share = (200 * part + whole) // (2 * whole) if whole else 100
    if share == 0 and part:
        return "<1%"
    return f"{min(share, 99) if part < whole else share}%"
