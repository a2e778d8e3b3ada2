"""Add, correct, confirm and retire notes.

Invariant: a note's text is never changed. A correction is written before what it replaces is
marked, and is enough by itself, so stopping between the two loses nothing.
"""

import contextlib
import os
import secrets
import time
from collections.abc import Iterator

from msgspec.structs import replace

from graphify.model.graph import DATA_KINDS, Symbol
from graphify.model.notes import address
from graphify.notes import folder, frontmatter
from graphify.notes.following import Follower
from graphify.notes.notebook import Notebook
from graphify.notes.record import FORMAT, Malformed, Record
from graphify.store.lock import writer_lock
from graphify.system.errors import GraphifyError
from graphify.system.git import ask_git


@contextlib.contextmanager
def note_lock(out: str) -> Iterator[None]:
    """Let one process write notes at a time, so that neither undoes the other's change."""
    if os.path.islink(out):  # the repository may have planted it
        raise GraphifyError(f"{out}: a link, which is not followed, so no note was written")
    with writer_lock(out):
        yield


def add(book: Notebook, symbols: list[Symbol], text: str, replaces: str, author: str) -> str:
    """Returns the new note's id: a random one, so that two people's notes never collide."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    head = ask_git(book.root, "rev-parse", "--verify", "--quiet", "HEAD")
    record = Record(
        format=FORMAT,
        author=author or _user(book.root),
        date=_now(),
        commit=head.output.strip() if head else "",
        replaces=replaces,
        path="",
        symbol="",
        text=text,
    )
    marked = ""
    if replaces:
        old = _standing(book, replaces, allowed="retired")
        marked = _amended(book, replaces, replace(old, status="replaced"))
    written = frontmatter.compose(_anchored(book, record, symbols))
    try:
        folder.checked(written)
    except Malformed as error:
        raise GraphifyError(f"the note was not written: it is not valid ({error})") from None
    id = secrets.token_hex(4)
    while os.path.lexists(os.path.join(book.root, folder.file_of(id))):
        id = secrets.token_hex(4)
    folder.write(book.root, id, written)
    if replaces:  # so that it stays replaced, whatever becomes of the correction's file
        folder.write(book.root, replaces, marked)
    return id


def confirm(book: Notebook, id: str, symbols: list[Symbol], author: str) -> None:
    """Mark a note as true of today's code. With `symbols`, it is about them from now on."""
    record = _standing(book, id)
    if not symbols:
        if (symbol := book.notes([id])[0].symbol) is None:
            gone = address(record.path, record.symbol)
            raise GraphifyError(f"note {id}: {gone} is gone; name its symbol, or retire the note")
        symbols = [symbol]
    record = replace(record, confirmed=_now(), confirmed_by=author or _user(book.root))
    folder.write(book.root, id, _amended(book, id, _anchored(book, record, symbols)))


def retire(book: Notebook, id: str) -> None:
    record = replace(_standing(book, id), status="retired", retired=_now())
    folder.write(book.root, id, _amended(book, id, record))


def withdraw_from_pages(book: Notebook) -> None:
    """A vault or wiki in the output folder would go on quoting a note that has just ended."""
    for style in "obsidian", "wiki":
        pages = os.path.join(book.out, style)
        if os.path.isdir(pages) and not os.path.islink(pages):
            from graphify.render.vault.export import export

            try:
                export(book.out, style, pages, book.listed(), is_own=True)
            except (GraphifyError, OSError) as error:
                raise GraphifyError(f"the note was saved, but not its pages: {error}") from None


def _standing(book: Notebook, id: str, allowed: str = "") -> Record:
    """A note's record, unless it has ended in another way than the `allowed` one."""
    book.require(id)
    if (ending := book.ending(id)) not in ("", allowed):
        by = f" by {', '.join(book.successors[id])}" if id in book.successors else ""
        raise GraphifyError(f"note {id} is already {ending}{by}")
    return book.records[id]


def _anchored(book: Notebook, record: Record, symbols: list[Symbol]) -> Record:
    # C++ has `void f();` and `void f() {...}`. The longer one is the definition.
    symbol = max(symbols, key=lambda each: (each.kind not in DATA_KINDS, each.end_line - each.line))
    anchored = Follower(book.reader, book.code).anchored(record, symbol)
    if anchored is None:
        raise GraphifyError(f"{symbol.path}: changed since it was indexed; run `graphify build`")
    return anchored


def _amended(book: Notebook, id: str, record: Record) -> str:
    try:
        return frontmatter.amend(folder.read(book.root, id), record)
    except Malformed as error:
        raise GraphifyError(f"{folder.file_of(id)}: {error}") from None


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def _user(root: str) -> str:
    reply = ask_git(root, "var", "GIT_AUTHOR_IDENT") or ask_git(root, "config", "user.name")
    name = reply.output.partition("<")[0].strip() if reply else ""
    name = name or os.environ.get("USER") or os.environ.get("USERNAME") or "unknown"
    return name.encode(errors="replace").decode()
