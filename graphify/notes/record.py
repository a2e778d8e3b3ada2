"""What one note's file holds."""

from msgspec import Struct

FORMAT = 1
VERSION_2 = "2-"  # begins a fingerprint of the text as it was written

Place = tuple[str, str]  # a path and a qualified name, which stands for all its overloads there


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
        return self.path, self.symbol

    @property
    def is_version_1(self) -> bool:
        return bool(self.fingerprint) and not self.fingerprint.startswith(VERSION_2)


class Malformed(Exception):
    """Text that is not a note. The message reads well after the file's path."""
