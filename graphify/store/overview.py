"""Read what the last full build's analysis stored, and count what the index holds."""

from graphify.store.database import Index

CommunityRow = tuple[int, str, int | None, int, int]  # id, name, parent, files, symbols


def communities(db: Index) -> list[CommunityRow]:
    """Subsystems and features, from the top layer down."""
    return db.execute(
        "SELECT id, name, parent, files, symbols FROM communities JOIN community_details USING (id)"
        " ORDER BY layer, id"
    ).fetchall()


def placement(db: Index, path: str) -> tuple[int, ...]:
    select = "SELECT community, feature FROM placements WHERE path = ?"
    return tuple(db.execute(select, (path,)).fetchone() or ())


def paths_in(db: Index, community: int) -> list[str]:
    rows = db.execute(
        "SELECT path FROM placements JOIN files USING (path) WHERE ? IN (community, feature)"
        " ORDER BY role != 'source', path",
        (community,),
    )
    return [path for (path,) in rows]


def key_symbols(db: Index, community: int) -> list[int]:
    rows = db.execute(
        "SELECT key FROM key_symbols JOIN symbols ON key = symbol"
        " WHERE community = ? ORDER BY rank",
        (community,),
    )
    return [key for (key,) in rows]


def dependencies(db: Index, community: int) -> list[tuple[int, int]]:
    """The pairs, source and target, that a community is in: the heaviest first."""
    return db.execute(
        "SELECT source, target FROM community_dependencies WHERE ? IN (source, target)"
        " ORDER BY weight DESC, source, target",
        (community,),
    ).fetchall()


def god_nodes(db: Index) -> list[tuple[int, int, int, int]]:
    """Key, files, communities and subtypes, the most central first."""
    return db.execute(
        "SELECT key, files, communities, subtypes FROM god_nodes JOIN symbols ON key = symbol"
        " WHERE NOT is_utility ORDER BY rank"
    ).fetchall()


def files_by_language(db: Index) -> dict[str, int]:
    return _tally(db, "language", "files WHERE language IS NOT NULL")


def sites_by_relation(db: Index) -> dict[str, int]:
    return _tally(db, "relation", "edges")


def sites_by_confidence(db: Index) -> dict[str, int]:
    return _tally(db, "confidence", "edges")


def count_symbols(db: Index) -> int:
    return int(db.execute("SELECT count(*) FROM symbols WHERE kind != 'file'").fetchone()[0])


def symbols_by_kind(db: Index) -> dict[str, int]:
    return _tally(db, "kind", "symbols WHERE kind != 'file'")


def count_sites(db: Index) -> int:
    return int(db.execute("SELECT count(*) FROM edges").fetchone()[0])


def count_unresolved(db: Index) -> int:
    return int(db.execute("SELECT count(*) FROM unresolved").fetchone()[0])


def count_unresolved_accesses(db: Index) -> int:
    return int(db.execute("SELECT count(*) FROM unresolved_accesses").fetchone()[0])


def commonest_unresolved(db: Index, most: int) -> dict[str, int]:
    """The names that unresolved calls have most often, with the number of those calls."""
    return _tally(db, "name", "unresolved", most)


def _tally(db: Index, column: str, rows: str, most: int = -1) -> dict[str, int]:
    select = f"SELECT {column}, count(*) FROM {rows} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?"
    return dict(db.execute(select, (most,)))
