"""The full-text index over symbols: fill it, keep it up, and read it.

It stores no text of its own, so a row is removed by presenting its words again. They are made
from the `symbols` table alone, and any change to how they are made raises the schema's VERSION.
"""

import re
from collections.abc import Iterable, Iterator

from graphify.store.database import Index
from graphify.store.lookup import IS_DATA

_COLUMNS = "rowid, name, owner, path, signature, doc"
_WEIGHTS = "8, 3, 1.5, 1, 2"  # of those columns
_SYMBOLS = "SELECT key, file, name, qualified_name, kind, signature, doc FROM symbols"
# An acronym (with a plural's s), a word, a number, or letters of another script.
_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")
_OTHER_WORD = re.compile(r"[^\W_]+")

_Row = tuple[int, str, str, str, str, str]


def split_words(text: str) -> list[str]:
    """The words of identifiers or prose, in lower case: `parseHTTPDate` is parse, http, date."""
    if text.isascii():
        return [word.lower() for word in _WORD.findall(text)]
    return [
        word
        for run in _OTHER_WORD.findall(text)
        for word in (split_words(run) if run.isascii() else [run.lower()])
    ]


def index_files(db: Index, file_ids: Iterable[int] | None) -> None:
    """Add these files' symbols, once they are inserted. None fills the index afresh."""
    if file_ids is None:
        db.execute("INSERT INTO search (search) VALUES ('delete-all')")
    db.executemany(f"INSERT INTO search ({_COLUMNS}) VALUES (?,?,?,?,?,?)", _rows(db, file_ids))


def forget_files(db: Index, file_ids: Iterable[int]) -> None:
    """Remove these files' symbols, before they are deleted."""
    db.executemany(
        f"INSERT INTO search (search, {_COLUMNS}) VALUES ('delete',?,?,?,?,?,?)",
        _rows(db, file_ids),
    )


def best_matches(db: Index, expression: str, most: int, *, data: bool) -> dict[int, float]:
    """The keys of the symbols that best match an FTS5 expression, with their BM25 scores.

    Data is searched apart from the rest, so that a crowd of fields cannot take every place.
    """
    return dict(
        db.execute(
            f"SELECT key, -bm25(search, {_WEIGHTS}) AS score"
            " FROM search CROSS JOIN symbols ON key = search.rowid"
            f" WHERE search MATCH ? AND ({IS_DATA}) = ? ORDER BY score DESC, key LIMIT ?",
            (expression, data, most),
        )
    )


def all_matches(db: Index, expression: str) -> set[int]:
    select = "SELECT rowid FROM search WHERE search MATCH ?"
    return {key for (key,) in db.execute(select, (expression,))}


def has_match(db: Index, expression: str) -> bool:
    select = "SELECT 1 FROM search WHERE search MATCH ? LIMIT 1"
    return db.execute(select, (expression,)).fetchone() is not None


def name_terms(db: Index, longest: int) -> dict[str, int]:
    """The stems of the words in names, and how many symbols have each."""
    select = "SELECT term, doc FROM search_terms WHERE col = 'name' AND length(term) <= ?"
    return dict(db.execute(select, (longest,)))


def _rows(db: Index, file_ids: Iterable[int] | None) -> Iterator[_Row]:
    if file_ids is None:
        symbols = db.execute(_SYMBOLS).fetchall()
    else:
        select = f"{_SYMBOLS} WHERE file = ?"
        symbols = [row for file in set(file_ids) for row in db.execute(select, (file,))]
    symbols.sort()  # FTS5 writes a new segment whenever a rowid is lower than the last
    spelled = _Spellings()
    paths = {
        file: " ".join(spelled[part] for part in path.rsplit(".", 1)[0].split("/"))
        for _, file, _, path, kind, _, _ in symbols
        if kind == "file"
    }
    for key, file, name, qualified_name, kind, signature, doc in symbols:
        if kind == "file":
            name, owner = name.rsplit("/", 1)[-1].rsplit(".", 1)[0], ""
        else:
            owner = qualified_name.removesuffix(name)
        yield key, spelled[name], spelled[owner], paths.get(file, ""), signature, doc


class _Spellings(dict[str, str]):
    """A name's words, and then those words run together, so that `queryset` finds `QuerySet`."""

    def __missing__(self, name: str) -> str:
        words = split_words(name)
        self[name] = text = " ".join([*words, "".join(words)] if len(words) > 1 else words)
        return text
