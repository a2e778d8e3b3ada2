"""Read a file as it really is, and hand over clean text or the reason why there is none.

Invariant: no link is followed and nothing outside the root is opened. Line numbers are the file's.
"""

import codecs
import os
import re
import stat

from graphify.discover import notebooks, unread

MAX_BYTES = 4_000_000
MAX_SCANNED = 64_000_000  # of a file that is only searched for names; a larger one is data
BINARY_DATA = "binary"  # a reason
_HEAD_BYTES = 256
_LONG_LINE = 1000

_OPEN_FLAGS = (
    os.O_RDONLY
    | getattr(os, "O_BINARY", 0)
    | getattr(os, "O_NOFOLLOW", 0)
    | getattr(os, "O_NONBLOCK", 0)
)

# More candidates mean more wrong guesses: adding Windows-1251 misreads half of small GBK files.
# Where the text gives no clue the first that fits is taken, and Latin-1 fits anything.
_ENCODINGS = (
    "utf-8 cp1252 cp932 gb18030 cp950 cp949 euc-jp latin-1"
    " utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
).split()
_MINIFIED_NAME = r"(?i)[^/]\.min(?:[.-][0-9a-f]{6,})?\.[cm]?js\Z"  # perhaps with a bundler's hash
_MAYBE_MINIFIED_NAME = r"(?i)[-_]min\.[cm]?js\Z"  # underscore-min.js, but also find-min.js
_PLAIN_START = rb"[^\x00-\x08\x0e-\x1f]{100}"
_CONFLICT_MARKER = rb"(<{7}|\|{7}|>{7})(?: |$)|={7}$"
# Closing quotes are optional, so that an unclosed one is never scanned twice.
_STRING = (
    rb'(?s)""".*?(?:"""|\Z)'
    rb"|'''.*?(?:'''|\Z)"
    rb'|"(?:[^"\\\n]|\\.)*+"?'
    rb"|'(?:[^'\\\n]|\\.)*+'?"
    rb"|`(?:[^`\\]|\\.)*+`?"
)


class Unreadable(Exception):
    """A file that yields no text. The reason reads well after its path."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class TooLarge(Unreadable):
    """Its text may be sound all the same."""


class NotAFile(Unreadable):
    """A link or a device, which has no text of its own."""


def read_source(root: str, path: str, limit: int = MAX_BYTES) -> bytes:
    """UTF-8 with no byte order mark, LF line endings, and a final newline.

    Of a notebook it is the code, which may have soft breaks.
    """
    if re.search(_MINIFIED_NAME, path):
        raise Unreadable("minified")
    text = _read_text(root, path, limit)
    if notebooks.is_notebook(path):
        return text
    if _is_minified(text) or (re.search(_MAYBE_MINIFIED_NAME, path) and _is_unspaced(text)):
        raise Unreadable("minified")
    return text


def read_manifest(root: str, path: str, limit: int = MAX_BYTES) -> str:
    return _read_text(root, path, limit).decode()


def read_text(root: str, path: str) -> str:
    """The same, but with any merge conflict left as it stands."""
    return _clean_text(root, path).decode()


def text_digest(text: bytes) -> bytes:
    from hashlib import blake2b  # loads OpenSSL, which a tree with no change never needs

    return blake2b(text, digest_size=16).digest()


def blob_id(data: bytes) -> str:
    """Git's id for these bytes, so that a commit's file need not be read to be compared."""
    from hashlib import sha1

    return sha1(b"blob %d\0%s" % (len(data), data), usedforsecurity=False).hexdigest()


def read_head(root: str, path: str) -> bytes:
    """A file's first bytes, for its shebang; none if it cannot be read."""
    try:
        return read_bytes(root, path, _HEAD_BYTES).removeprefix(codecs.BOM_UTF8)
    except Unreadable:
        return b""


def _read_text(root: str, path: str, limit: int = MAX_BYTES) -> bytes:
    if notebooks.is_notebook(path):
        return searchable(path, read_bytes(root, path), limit)
    text = _clean_text(root, path, limit)
    return _our_side(text) if b"<<<<<<<" in text else text


def _clean_text(root: str, path: str, limit: int = MAX_BYTES) -> bytes:
    return clean(read_bytes(root, path, limit=limit))


def searchable(path: str, data: bytes, limit: int = MAX_BYTES) -> bytes:
    """A file's clean text, or else a notebook's code."""
    if not notebooks.is_notebook(path):
        return clean(data)
    data = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    try:
        code = notebooks.code_of(_our_side(data) if b"\n<<<<<<<" in data else data)
    except notebooks.NotANotebook:
        raise Unreadable("not a notebook, or a damaged one") from None
    if code is None:
        raise Unreadable(unread.UNREAD)
    if len(code) - code.count(b"\n") > limit:
        raise TooLarge(f"more than {limit // 1_000_000} MB of code")
    return code


def clean(data: bytes) -> bytes:
    """A file's bytes as UTF-8 with no byte order mark, LF line endings, and a final newline."""
    text = _as_utf8(data.removeprefix(codecs.BOM_UTF8))
    if b"\0" in text:
        # Generated code may hold a few in its strings. Unlike a binary, it begins as text.
        if not re.match(_PLAIN_START, text) or text.count(0) > len(text) / 100:
            raise Unreadable(BINARY_DATA)
        text = text.replace(b"\0", b" ")
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    text = text.removesuffix(b"\x1a")  # DOS's end of file
    return text if text.endswith(b"\n") else text + b"\n"


def read_bytes(root: str, path: str, count: int | None = None, limit: int = MAX_BYTES) -> bytes:
    limit = MAX_SCANNED if notebooks.is_notebook(path) else limit  # most of one is its outputs
    try:
        location, status = _locate(root, path)
        if not stat.S_ISREG(status.st_mode):
            raise NotAFile("not a regular file")
        if count is None and status.st_size > limit:
            raise TooLarge(f"larger than {limit // 1_000_000} MB")
        with open(os.open(location, _OPEN_FLAGS), "rb") as file:
            return file.read(count or status.st_size)
    except (FileNotFoundError, NotADirectoryError):
        raise Unreadable("no longer there") from None
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise Unreadable("not a possible path") from None


def _locate(root: str, path: str) -> tuple[str, os.stat_result]:
    location = root
    for part in path.replace(os.sep, "/").split("/"):
        if part in ("", "..") or os.path.splitdrive(part)[0]:
            raise Unreadable("outside the indexed folder")
        location = os.path.join(location, part)
        status = os.lstat(location)
        if stat.S_ISLNK(status.st_mode):
            raise NotAFile("a symbolic link, which is never followed")
    return location, status


def _as_utf8(data: bytes) -> bytes:
    from bytesense import from_bytes  # slow to import, and many questions read no file

    found = from_bytes(data, cp_isolation=_ENCODINGS, encoding_hint="utf-8")
    if found.encoding is None:
        raise Unreadable(BINARY_DATA)
    return data.decode(found.encoding).encode()


def _our_side(text: bytes) -> bytes:
    """Settle each merge conflict for its first side, by blanking the markers and the rest."""
    lines = text.split(b"\n")
    start = divider = None
    for number, line in enumerate(lines):
        if not re.match(_CONFLICT_MARKER, line):
            continue
        if line.startswith(b"<"):
            start, divider = number, None
        elif start is not None and not line.startswith(b">"):
            divider = divider or number
        elif start is not None and divider is not None:
            lines[start] = b""
            lines[divider : number + 1] = [b""] * (number + 1 - divider)
            start = divider = None
    return b"\n".join(lines)


def _is_minified(text: bytes) -> bool:
    """Mostly long lines of code. Long strings, comments and tables of numbers are not code."""
    if _long_lines_share(text) < 0.5:
        return False
    code = re.sub(_STRING, b"''", text)
    return _long_lines_share(code) >= 0.5


def _is_unspaced(text: bytes) -> bool:
    """Written `function(a){b=c}`, as a minifier does, more than `function(a) { b = c }`."""
    return len(re.findall(rb"\)\{|\w=[\w(]", text)) > len(re.findall(rb"\) \{|\w = [\w(]", text))


def _long_lines_share(text: bytes) -> float:
    if len(text) < 2 * _LONG_LINE or max(map(len, lines := text.split(b"\n"))) <= _LONG_LINE:
        return 0
    dense = (
        len(line)
        for line in lines
        if len(line) > _LONG_LINE and line.count(b"(") + line.count(b";") > len(line) / 200
    )
    return sum(dense) / len(text)
