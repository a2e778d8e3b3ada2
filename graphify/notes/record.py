"""What one note's file holds."""

from msgspec import Struct

from graphify.model.graph import DATA_KINDS, Symbol

FORMAT = 1
VERSION_2 = "2-"  # begins a fingerprint of the text as it was written
INLINE = VERSION_2 + "i"  # ... of a symbol that is also plain code of what holds it (inlining.py)

Place = tuple[str, str]  # a path and a `place_name`, which stands for all its overloads there


def place_name(qualified_name: str, kind: str) -> str:
    """Data is no overload of a function or type. Java: `int size;` beside `int size()`."""
    return f"{qualified_name} (data)" if kind in DATA_KINDS else qualified_name


def name_of(symbol: Symbol) -> str:
    return place_name(symbol.qualified_name, symbol.kind)


def place_of(symbol: Symbol) -> Place:
    return symbol.path, name_of(symbol)


class Record(Struct, frozen=True, gc=False, kw_only=True):
    """Each field but `text` is a key of the frontmatter, in this order.

    Retiring and confirming change lines that lie apart, so git merges the two.
    """

    format: int
    status: str = "active"  # or "replaced" or "retired"
    retired: str = ""
    author: str = ""
    date: str = ""
    commit: str = ""
    replaces: str = ""
    path: str
    symbol: str
    fingerprint: str = ""
    confirmed: str = ""
    confirmed_by: str = ""
    # Enough to know the code again under another name, with no index and no history.
    kind: str = ""
    signature: str = ""
    lines: int = 0
    sketch: bytes = b""
    lookalikes: bytes = b""
    context: bytes = b""
    siblings: bytes = b""
    text: str = ""

    @property
    def place(self) -> Place:
        return self.path, place_name(self.symbol, self.kind)

    @property
    def is_version_1(self) -> bool:
        return bool(self.fingerprint) and not self.fingerprint.startswith(VERSION_2)


class Malformed(Exception):
    """Text that is not a note. The message reads well after the file's path."""
