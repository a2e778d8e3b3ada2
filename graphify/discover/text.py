"""Read a file as it really is, and hand over clean text or the reason why there is none.

Invariant: no link is followed and nothing outside the root is opened. Line numbers are the file's.
"""

import codecs
import os
import re
import stat

MAX_BYTES = 4_000_000
_HEAD_BYTES = 256
_LONG_LINE = 1000

_OPEN_FLAGS = (
    os.O_RDONLY
    | getattr(os, "O_BINARY", 0)
    | getattr(os, "O_NOFOLLOW", 0)
    | getattr(os, "O_NONBLOCK", 0)
)

# UTF-32's little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARATION = (
    rb"\A(?:[^\r\n]*(?:\r\n?|\n))??[ \t\f]*(?:#|//|/\*|--)[^\r\n]*?coding[:=][ \t]*([-\w.]+)"
)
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


def read_source(root: str, path: str) -> bytes:
    """UTF-8 with no byte order mark, LF line endings, and a final newline."""
    text = _read_text(root, path)
    if _is_minified(text):
        raise Unreadable("minified")
    return text


def read_manifest(root: str, path: str) -> str:
    return _read_text(root, path).decode()


def read_text(root: str, path: str) -> str:
    """The same, but with any merge conflict left as it stands."""
    return _clean_text(root, path).decode()


def read_head(root: str, path: str) -> bytes:
    """A file's first bytes, for its shebang; none if it cannot be read."""
    try:
        return _read_bytes(root, path, _HEAD_BYTES).removeprefix(codecs.BOM_UTF8)
    except Unreadable:
        return b""


def _read_text(root: str, path: str) -> bytes:
    text = _clean_text(root, path)
    return _our_side(text) if b"<<<<<<<" in text else text


def _clean_text(root: str, path: str) -> bytes:
    text = _as_utf8(_read_bytes(root, path))
    if b"\0" in text:
        # Generated code may hold a few in its strings. Unlike a binary, it begins as text.
        if not re.match(_PLAIN_START, text) or text.count(0) > len(text) / 100:
            raise Unreadable("binary")
        text = text.replace(b"\0", b" ")
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    text = text.removesuffix(b"\x1a")  # DOS's end of file
    return text if text.endswith(b"\n") else text + b"\n"


def _read_bytes(root: str, path: str, count: int | None = None) -> bytes:
    try:
        location, status = _locate(root, path)
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("not a regular file")
        if count is None and status.st_size > MAX_BYTES:
            raise Unreadable(f"larger than {MAX_BYTES // 1_000_000} MB")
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
            raise Unreadable("a symbolic link, which is never followed")
    return location, status


def _as_utf8(data: bytes) -> bytes:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8)
    if data.isascii():
        return data
    try:
        data.decode()
    except UnicodeDecodeError:
        return _from_legacy(data).encode(errors="replace")
    # Valid UTF-8 is hardly ever an accident, whereas a declaration often outlives a conversion.
    return data


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:  # without a mark, source in UTF-16 still shows as every other byte zero
        even, odd = data[0:400:2], data[1:400:2]
        for high, low, encoding in (odd, even, "utf-16-le"), (even, odd, "utf-16-be"):
            if high.count(0) > len(high) * 0.7 and low.count(0) <= len(low) * 0.02:
                return encoding
    return None


def _from_legacy(data: bytes) -> str:
    if declared := re.match(_DECLARATION, data[:1000]):
        encoding = re.sub("-(unix|dos|mac)$", "", declared[1].decode())  # Emacs adds these
        try:
            if b"\\n #a\n".decode(encoding) == "\\n #a\n":  # as a character set would, not a cipher
                return data.decode(encoding, "replace")
        except (LookupError, ValueError):
            pass
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd")
    if len(text) - len(text.encode("ascii", "ignore")) > 2 * damaged:
        return text  # UTF-8 with a stray byte
    return data.decode("cp1252", "replace")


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


def _long_lines_share(text: bytes) -> float:
    if len(text) < 2 * _LONG_LINE or max(map(len, lines := text.split(b"\n"))) <= _LONG_LINE:
        return 0
    dense = (
        len(line)
        for line in lines
        if len(line) > _LONG_LINE and line.count(b"(") + line.count(b";") > len(line) / 200
    )
    return sum(dense) / len(text)
