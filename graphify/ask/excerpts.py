"""Look at the text of mentions, which the index does not hold.

Invariant: an excerpt has no word of its line but the name and what qualifies it, as in
`order.total`. Strings, settings, comments and documents get none. So no secret is shown.
"""

import re
from collections.abc import Callable, Iterable

from graphify.ask.mentions import Mention
from graphify.discover.file_types import CODE, TEMPLATE, file_type
from graphify.discover.notebooks import is_notebook
from graphify.discover.text import Unreadable, read_bytes, read_manifest, read_source, read_text
from graphify.store import mentions
from graphify.store.lookup import Reader
from graphify.store.mentions import Spelled

Folder = Callable[[Iterable[str]], str]  # gives a folder in which these files have the graph's text

MOST_DESCRIBED = 200

_BEFORE = re.compile(r"[<|]?(?:[$@]?\b[^\W\d]\w{0,30}(?:\(\))?(?:[?&]?\.|->|::)){0,3}[.$@:#]?\Z")
_AFTER = re.compile(r"[?!]?(?:\(\)?| ?=(?![=>]))?")
_VALUE_STARTS = tuple("=:/-@\"'`")  # in a shell's `KEY=a.b`, the value is no name
_NEAR = 120  # characters before the name that are looked at


def keep_exact(files: list[Spelled], spelling: str, folder: Folder) -> None:
    """Drop the lines that have the words of `app.debug`, but not that very text."""
    root = folder(file.path for file in files)
    for file in files:
        try:
            read = read_manifest if is_notebook(file.path) else read_text  # only a notebook's code
            text = read(root, file.path).split("\n")
        except Unreadable:
            continue
        spells = _pattern(spelling, file_type(file.path, b"").ignores_case).search
        for line in [n for n in file.lines if n <= len(text) and not spells(text[n - 1])]:
            del file.lines[line]


def described(reader: Reader, found: list[Mention], spelling: str, folder: Folder) -> list[Mention]:
    """The same mentions, of which the first have an excerpt and the symbol that they are in."""
    first = found[:MOST_DESCRIBED]
    quoted = {each.path for each in first if each.kind in (CODE, TEMPLATE)}
    root = folder(quoted) if quoted else ""
    texts = {path: _lines(root, path) for path in quoted}
    for at, each in enumerate(first):
        line = texts[each.path][each.line - 1 : each.line] if each.kind in (CODE, TEMPLATE) else []
        excerpt = _excerpt(b"".join(line).decode(errors="replace"), spelling)
        within = mentions.enclosing(reader.db, each.path, each.line)
        found[at] = Mention(each.path, each.line, each.kind, within, excerpt)
    return found


def _lines(root: str, path: str) -> list[bytes]:
    try:
        if is_notebook(path):
            return read_source(root, path).split(b"\n")
        return read_bytes(root, path).splitlines()
    except Unreadable:
        return []


def _excerpt(line: str, spelling: str) -> str:
    """Nothing, if it would be the bare name, or if the line has changed or is not in UTF-8."""
    match = _pattern(spelling, False).search(line)
    if match is None:
        return ""
    before = _BEFORE.search(line, max(match.start() - _NEAR, 0), match.start())
    after = _AFTER.match(line, match.end())
    assert before and after
    if line.endswith(_VALUE_STARTS, 0, before.start()):
        return ""
    excerpt = line[before.start() : after.end()]
    return "" if excerpt == spelling else excerpt


def _pattern(spelling: str, ignores_case: bool) -> re.Pattern[str]:
    start = r"\b" if re.match(r"\w", spelling) else ""
    end = r"\b" if re.match(r"\w", spelling[-1:]) else ""
    return re.compile(start + re.escape(spelling) + end, re.IGNORECASE if ignores_case else 0)
