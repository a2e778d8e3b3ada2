"""Take the Python out of a Jupyter notebook.

Invariant: each line of code stays on the line of the JSON file that holds it, and all else is
blank. Markdown and outputs are stepped over, and never decoded.
"""

import json
import re
from collections.abc import Iterator

from graphify.syntax.soft_breaks import SOFT_BREAK

# A key, a string, or a bracket. Closing quotes are optional, so that nothing is scanned twice.
_TOKEN = re.compile(rb'(?s)"(?:[^"\\]++|\\.)*+"?(\s*+:)?|[\[\]{}]')
_LONGEST_NAME = 40
_DEEPEST = 7  # of all that is wanted
_CELLS = (b"cells", b""), (b"worksheets", b"", b"cells", b"")  # in formats 4 and 3
_LANGUAGES = (b"metadata", b"kernelspec", b"language"), (b"metadata", b"language_info", b"name")
_KERNEL = b"metadata", b"kernelspec", b"name"

_RUNS_PYTHON = "capture", "debug", "prun", "time", "timeit"  # any other cell magic has its own text
_ESCAPE = re.compile(
    r"(?P<timed>%time(?:it)? +(?!-))"
    r"|(?P<target>[\w.]++(?:, *[\w.]++)*+ *= *)[!%]"
    r"|[!%?]|[\w.*]++\?\??\s*$|(?:pip|conda) +(?:un)?install |(?:cd|ls) +[\w./~]\S*\s*$"
)
_PYTHON = re.compile(r"""#|\\.?|'''|\"\"\"|['"()\[\]{}]""")

_Line = tuple[int, str]  # with the number of the file's line


class NotANotebook(ValueError):
    pass


def is_notebook(path: str) -> bool:
    return path[-6:].lower() == ".ipynb"


def code_of(data: bytes) -> bytes | None:
    """None if its kernel is for another language. `data` has LF line endings."""
    cells, language = _read(data)
    if language and "python" not in language and not language.startswith(("pyspark", "pypy")):
        return None
    pieces: list[bytes] = []
    line = 1
    for number, code in (each for cell in cells for each in _python(cell)):
        text = code.encode(errors="replace").replace(b"\0", b" ")
        if number > line or not pieces:
            pieces += [b"\n" * (number - line), text]
        else:  # the space keeps a soft break from joining a newline after it
            pieces += [SOFT_BREAK, text or b" "]
        line = number
    last = data.count(b"\n") + (not data.endswith(b"\n"))
    return b"".join(pieces) + b"\n" * (last + 1 - line)


def _read(data: bytes) -> tuple[list[list[_Line]], str]:
    """The lines of each code cell, and the kernel's language, if it is given."""
    cells: list[list[_Line]] = []
    names: dict[tuple[bytes, ...], str] = {}
    sources: list[tuple[int, int]] = []
    is_code, line, counted = False, 1, 0
    for path, start, end in _strings(data):
        within = next((path[len(each) :] for each in _CELLS if path[: len(each)] == each), None)
        if within == (b"",) and start == end:  # the cell is over, and its type is known
            pieces = []
            for first, last in sources if is_code else []:
                line, counted = line + data.count(b"\n", counted, first), first
                pieces.append((line, _decoded(data[first:last])))
            cells.append(_lines(pieces))
            sources, is_code = [], False
        elif start == end:
            continue
        elif within and within[0] in (b"source", b"input") and within[1:] in ((), (b"",)):
            sources.append((start, end))
        elif within == (b"cell_type",):
            is_code = data[start:end] == b'"code"'
        elif path in (*_LANGUAGES, _KERNEL):
            names[path] = _decoded(data[start:end]).lower()
    language = next((names[each] for each in _LANGUAGES if each in names), "")
    kernel = names.get(_KERNEL, "")  # any name at all, so only the usual ones of others count
    is_foreign = kernel == "ir" or kernel.startswith(("julia", "bash", "scala", ".net"))
    return cells, language or (kernel if is_foreign else "")


def _strings(data: bytes) -> Iterator[tuple[tuple[bytes, ...], int, int]]:
    """Each string value's keys and span. A list's key is empty, and so is an object's last span."""
    if not data.lstrip().startswith(b"{"):
        raise NotANotebook
    path: list[bytes] = []
    for token in _TOKEN.finditer(data):
        start, end = token.span()
        first = data[start : start + 1]
        if first in b"[{":
            path.append(b"")
        elif first in b"]}":
            if first == b"}" and len(path) <= _DEEPEST:
                yield (*path[:-1], b""), end, end
            path.pop()
            if not path:
                return
        elif token[1]:
            path[-1] = data[start + 1 : min(end, start + _LONGEST_NAME)].partition(b'"')[0] or b" "
        elif len(path) <= _DEEPEST:
            yield tuple(path), start, end
    raise NotANotebook


def _decoded(string: bytes) -> str:
    try:
        return str(json.loads(string.decode(errors="replace"), strict=False))
    except ValueError:
        raise NotANotebook from None


def _lines(pieces: list[_Line]) -> list[_Line]:
    """A piece is usually one line, but may be the whole cell, or a part of a line."""
    lines: list[tuple[int, list[str]]] = []
    is_open = False
    for number, piece in pieces:
        *whole, rest = re.split(r"\r\n?|\n", piece)
        for text in [*whole, rest] if rest else whole:
            if is_open:
                lines[-1][1].append(text)
            else:
                lines.append((number, [text]))
            is_open = False
        is_open = bool(rest) or is_open
    return [(number, "".join(parts)) for number, parts in lines]


def _python(cell: list[_Line]) -> Iterator[_Line]:
    """The cell without IPython's own syntax, and without the indentation of its first line."""
    first = next((text for _, text in cell if text.strip()), "")
    if magic := re.match(r"\s*%%(\w*)", first):
        if magic[1] not in _RUNS_PYTHON:
            return
    margin = first[: len(first) - len(first.lstrip())]
    state, is_escaped = _State(), False
    for number, written in cell:
        text = written.removeprefix(margin)
        code = text.lstrip()
        if is_escaped:  # `!pip install \`
            is_escaped = code.endswith("\\")
            continue
        if state.starts_statement and (escape := _ESCAPE.match(code)):
            indentation = text[: len(text) - len(code)]
            if escape["timed"]:
                text = indentation + code[escape.end() :]
            else:
                is_escaped = code.endswith("\\")
                kept = escape["target"] + "..." if escape["target"] else indentation and "pass"
                text = indentation + kept
        state.read(text)
        yield number, text


class _State:
    """Python: a line that begins with `%` or `!=` may continue a statement."""

    def __init__(self) -> None:
        self.starts_statement = True
        self._depth, self._quote = 0, ""

    def read(self, line: str) -> None:
        at = 0
        while token := _PYTHON.search(line, at):
            text, at = token[0], token.end()
            if self._quote:
                if text.startswith(self._quote):
                    at, self._quote = token.start() + len(self._quote), ""
            elif text[0] in "'\"":
                self._quote = text
            elif text == "#":
                break
            else:
                self._depth = max(self._depth + (text in "([{") - (text in ")]}"), 0)
        is_continued = line.endswith("\\") and token is None
        if len(self._quote) == 1 and not is_continued:
            self._quote = ""
        self.starts_statement = not (self._depth or self._quote or is_continued)
