"""Recognise the declarations that deep mode's older summaries were stamped with.

A signature used to be the parser's text, strings and all, and is now what was written, less its
strings. A stamp is only a hash, so the stretches of the parser's text near a symbol are tried.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator

from graphify.discover.text import Unreadable, read_source
from graphify.extract.grammar import TooDeep
from graphify.extract.parsing import parse_source
from graphify.languages.registry import languages
from graphify.pipeline.survey import extension_of
from graphify.store import deep_cache

_LINES_ABOVE, _WINDOW, _LONGEST = 30, 1600, 200  # lines of annotations; bytes read; characters kept
_START = re.compile(rb"(?m)(?:^|[{;]|\b(?:export|default|const|let|var|type)\b)[ \t]*+(?=\S)")
_END = re.compile(r"[\n{:;=(]|\bdo\b|\bend\b|/[/*]|#|\Z")


def recognise(
    db: sqlite3.Connection,
    root: str,
    entries: list[deep_cache.Entry],
    files: Iterable[int] | None = None,
) -> Iterator[tuple[int, str, str]]:
    """The file, symbol id and stamp of each such stamp whose declaration is still as it was."""
    stamps: defaultdict[str, set[str]] = defaultdict(set)
    for entry in deep_cache.newest(entries):
        for id, stamp in entry.stamps.items() if entry.topic == "summary" else ():
            stamps[id].add(stamp)
    select = "SELECT id, line, signature, doc FROM symbols WHERE file = ?"
    if files is None:
        files = [id for (id,) in db.execute("SELECT id FROM files")]
    for file in files if stamps else ():
        lines: list[bytes] = []
        for id, line, signature, doc in db.execute(select, (file,)).fetchall():
            if unknown := stamps.get(id, set()) - {deep_cache.declaration_stamp(signature, doc)}:
                lines = lines or _parsed_lines(db, root, file)
                found = {deep_cache.declaration_stamp(each, doc) for each in _heads(lines, line)}
                yield from ((file, id, stamp) for stamp in sorted(unknown & found))


def _parsed_lines(db: sqlite3.Connection, root: str, file: int) -> list[bytes]:
    path, name = db.execute("SELECT path, language FROM files WHERE id = ?", (file,)).fetchone()
    language = languages()[name]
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
