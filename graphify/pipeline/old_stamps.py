"""Recognise the declarations that deep mode's older summaries were stamped with.

A signature used to be the parser's text, strings and all, and is now what was written, less its
strings. A stamp is only a hash, so the stretches of the parser's text near a symbol are tried.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from graphify.discover.text import Unreadable, read_source
from graphify.extract.grammar import TooDeep
from graphify.extract.parsing import parse_source
from graphify.languages.registry import languages
from graphify.pipeline.survey import extension_of
from graphify.store import deep_cache, files
from graphify.store.database import Index
from graphify.store.deep_cache import declaration_stamp
from graphify.store.lookup import Reader
from graphify.store.rows import symbol_key

_LINES_ABOVE, _WINDOW, _LONGEST = 30, 1600, 200  # lines of annotations; bytes read; characters kept
_START = re.compile(rb"(?m)(?:^|[{;]|\b(?:export|default|const|let|var|type)\b)[ \t]*+(?=\S)")
_END = re.compile(r"[\n{:;=(]|\bdo\b|\bend\b|/[/*]|#|\Z")


def recognise(
    db: Index, root: str, entries: list[deep_cache.Entry], paths: Iterable[str] | None = None
) -> set[tuple[str, str]]:
    """The symbol's id and the stamp, of each old stamp whose declaration is still as it was.

    With `paths`, only the symbols of those files are looked at.
    """
    stamps: defaultdict[int, set[str]] = defaultdict(set)  # by a symbol's key
    for entry in deep_cache.newest(entries):
        for id, stamp in entry.stamps.items() if entry.topic == "summary" else ():
            stamps[symbol_key(id)].add(stamp)
    if not stamps:
        return set()
    reader, recognised = Reader(db), set()
    for path in reader.paths() if paths is None else paths:
        lines: list[bytes] = []
        for key in stamps.keys() & reader.in_file(path):
            symbol = reader.symbol(key)
            if unknown := stamps[key] - {declaration_stamp(symbol.signature, symbol.doc)}:
                lines = lines or _parsed_lines(db, root, path)
                found = {declaration_stamp(each, symbol.doc) for each in _heads(lines, symbol.line)}
                recognised |= {(symbol.id, stamp) for stamp in unknown & found}
    return recognised


def _parsed_lines(db: Index, root: str, path: str) -> list[bytes]:
    language = languages()[files.source(db, path).language]
    variant = language.extension_variants.get(extension_of(path), "")
    try:
        return parse_source(read_source(root, path), language, variant)[0].source.split(b"\n")
    except (Unreadable, TooDeep):
        return [b""]


def _heads(lines: list[bytes], line: int) -> Iterator[str]:
    """What a signature on this line may have been."""
    above = b"\n".join(lines[max(line - _LINES_ABOVE, 0) : line])
    text = b"\n".join([above, *lines[line : line + _LONGEST]])
    for start in [found.end() for found in _START.finditer(above)][-2 * _LINES_ABOVE :]:
        window = text[start : start + _WINDOW].decode(errors="replace")
        for end in _END.finditer(window):
            head = " ".join(window[: end.start()].split())
            head = head.replace("( ", "(").replace(", )", ")").replace(" )", ")").rstrip(" :;={(")
            if len(head) > _LONGEST:
                yield head[: _LONGEST - 1] + "…"
                break
            yield head
