"""Load the whole index into memory, in an order that depends on its content alone."""

import sys
from collections.abc import Iterator

from graphify.model.graph import Edge, ExternalImport, Skipped, Snapshot, SourceFile, Symbol
from graphify.store.database import Index


def load_snapshot(db: Index) -> Snapshot:
    paths: dict[int, str] = dict(db.execute("SELECT id, path FROM files"))
    ids: dict[int | None, str] = dict(db.execute("SELECT key, id FROM symbols"))
    same = sys.intern
    symbols = [
        Symbol(id, name, full, same(kind), paths[file], line, end, ids.get(parent, ""), sig, doc,
               bool(public))
        for id, name, full, kind, file, line, end, parent, sig, doc, public in db.execute(
            "SELECT id, name, qualified_name, kind, file, line, end_line, parent, signature, doc,"
            " public FROM symbols"
        )
    ]  # fmt: skip
    symbols.sort(key=lambda symbol: (symbol.path, symbol.line, symbol.id))
    # A file's sites are always written together, already sorted.
    edges = [
        Edge(ids[source], ids[target], same(relation), same(confidence), paths[file], line,
             bool(deferred), same(mechanism))
        for source, target, relation, confidence, file, line, deferred, mechanism in db.execute(
            "SELECT source, target, relation, confidence, file, line, deferred, mechanism"
            " FROM edges ORDER BY rowid"
        )
    ]  # fmt: skip
    edges.sort(key=lambda edge: edge.path)
    external = db.execute("SELECT file, package, line FROM external_imports")
    return Snapshot(
        load_files(db),
        symbols,
        edges,
        [ExternalImport(*row) for row in sorted((paths[f], name, at) for f, name, at in external)],
        load_skipped(db),
        dict(db.execute("SELECT path, text FROM manifests ORDER BY path")),
    )


def load_declarations(db: Index) -> Iterator[tuple[str, str, str, str, int]]:
    """Every symbol's path, qualified name, kind, signature and number of lines, by place."""
    return db.execute(
        "SELECT f.path, s.qualified_name, s.kind, s.signature, s.end_line - s.line + 1"
        " FROM symbols s JOIN files f ON f.id = s.file ORDER BY f.path, s.line, s.id"
    )


def load_names(db: Index, path: str) -> Iterator[tuple[str, str, int]]:
    """The qualified name, kind and key of each of a file's symbols, the last first."""
    return db.execute(
        "SELECT qualified_name, kind, key FROM symbols"
        " WHERE file = (SELECT id FROM files WHERE path = ?) ORDER BY line DESC, id DESC",
        (path,),
    )


def load_files(db: Index) -> list[SourceFile]:
    return [
        SourceFile(path, language, role, lines, bool(is_entry), bool(has_errors), calls, unresolved)
        for path, language, role, lines, is_entry, has_errors, calls, unresolved in db.execute(
            "SELECT path, language, role, lines, is_entry, has_errors, calls, unresolved"
            " FROM files WHERE language IS NOT NULL ORDER BY path"
        )
    ]


def load_skipped(db: Index) -> list[Skipped]:
    return [
        Skipped(*row)
        for row in db.execute(
            "SELECT path, problem FROM files WHERE problem IS NOT NULL"
            " UNION ALL SELECT path, problem FROM skipped_folders ORDER BY path"
        )
    ]
