"""Keep an analysis in the index, where answers read it without analysing again.

Only a full build writes these tables. A symbol that they name may have gone
since, so join them with `symbols`.
"""

from collections import Counter

from graphify.model.analysis import Analysis, Placement
from graphify.store.database import Index


def save_analysis(db: Index, analysis: Analysis) -> None:
    """Replace the stored analysis, inside the caller's transaction."""
    communities = analysis.subsystems + analysis.features
    keys = _keys_of(db, analysis)
    tables: dict[str, list[tuple[object, ...]]] = {
        "communities": [(c.id, c.parent, c.name) for c in communities],
        "placements": [(path, p.community, p.feature) for path, p in analysis.placements.items()],
        "community_details": [
            (c.id, c.layer, c.files, c.symbols, c.lines, "\n".join(c.folders)) for c in communities
        ],
        "community_dependencies": [
            (d.source, d.target, d.weight)
            for d in analysis.dependencies + analysis.feature_dependencies
        ],
        "key_symbols": [
            (c.id, rank, keys[symbol])
            for c in communities
            for rank, symbol in enumerate(c.key_symbols)
        ],
        "god_nodes": [
            (is_utility, rank, keys[node.id], node.files, node.communities, node.subtypes)
            for is_utility, nodes in enumerate((analysis.god_nodes, analysis.utilities))
            for rank, node in enumerate(nodes)
        ],
    }
    for table, rows in tables.items():
        db.execute(f"DELETE FROM {table}")
        if rows:
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def _keys_of(db: Index, analysis: Analysis) -> dict[str, int]:
    wanted = {node.id for node in analysis.god_nodes + analysis.utilities}
    for community in analysis.subsystems + analysis.features:
        wanted.update(community.key_symbols)
    return {id: key for id, key in db.execute("SELECT id, key FROM symbols") if id in wanted}


def place_new_files(db: Index) -> None:
    """After an update with no analysis: a new file borrows its folder's place; removed ones go."""
    new = db.execute(
        "SELECT path FROM files WHERE language IS NOT NULL"
        " AND path NOT IN (SELECT path FROM placements)"
    ).fetchall()
    # Every place is chosen before any is changed, so a renamed file still follows its old self.
    folders = {path: path.rpartition("/")[0] for (path,) in new}
    places = {folder: _usual_place(db, folder) for folder in set(folders.values())}
    db.executemany(
        "INSERT INTO placements VALUES (?, ?, ?)",
        [(path, *place) for path, folder in folders.items() if (place := places[folder])],
    )
    db.execute(
        "DELETE FROM placements"
        " WHERE path NOT IN (SELECT path FROM files WHERE language IS NOT NULL)"
    )


def _usual_place(db: Index, folder: str) -> tuple[int, int] | None:
    """The commonest place in a folder, or else under it, or else in the nearest one above."""
    while True:
        prefix = f"{folder}/" if folder else ""
        rows = db.execute(
            "SELECT path, community, feature FROM placements WHERE path >= ? AND path < ?",
            (prefix, prefix + "\U0010ffff"),
        ).fetchall()
        if rows:
            beside = [row for row in rows if "/" not in row[0][len(prefix) :]]
            counts = Counter((community, feature) for _, community, feature in beside or rows)
            return min(counts, key=lambda place: (-counts[place], place))
        if not folder:
            return None
        folder = folder.rpartition("/")[0]


def load_placements(db: Index) -> dict[str, Placement]:
    rows = db.execute("SELECT path, community, feature FROM placements")
    return {path: Placement(community, feature) for path, community, feature in rows}


def load_community_names(db: Index) -> dict[int, str]:
    return dict(db.execute("SELECT id, name FROM communities"))
