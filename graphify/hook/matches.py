"""What the graph knows about the files that a search lists: their communities and main symbols."""

import os

from graphify.hook import safe
from graphify.hook.project import Project
from graphify.hook.scope import Scope
from graphify.hook.topic import Topic, counted

MAX_FILES = 100  # beyond this, ranking their symbols takes too long, and the build's ranks serve
MAX_SYMBOLS = 6
MAX_COMMUNITIES = 3

_DESCRIBED = "s.qualified_name, s.kind, s.line, f.path, f.size, f.mtime_ns"


def about_files(project: Project, scope: Scope) -> Topic | None:
    query = f"""
        SELECT f.community, count(*), min(f.path), max(f.path) FROM placements f
        WHERE {scope.sql} GROUP BY 1 ORDER BY 2 DESC, 1
    """
    groups = project.db.execute(query, scope.values).fetchall()
    if not groups:
        return None
    total = sum(group[1] for group in groups)
    heading = f"{counted(total, 'indexed file')} matched, in {_communities(project, groups)}"
    ranking = _by_uses(scope) if total <= MAX_FILES else _by_stored_rank(scope)
    symbols = [
        f"- {safe.kind(kind)} `{safe.name(name)}` {safe.place(path, line)}"
        for name, kind, line, path, size, mtime_ns in project.db.execute(ranking, scope.values)
        if project.is_unchanged(path, size, mtime_ns)
    ]
    tellings = [
        [heading, *["Main symbols:"] * bool(symbols[:n]), *symbols[:n]]
        for n in range(MAX_SYMBOLS, -1, -1)
    ]
    extremes = [str(path) for group in groups for path in group[2:]]
    return Topic("\n".join(tellings[0]), tellings, _command(extremes))


def _communities(project: Project, groups: list[tuple[object, int, object, object]]) -> str:
    told = []
    for community, size, _, _ in groups[:MAX_COMMUNITIES]:
        query = "SELECT name FROM communities WHERE id = ?"
        row = project.db.execute(query, (community,)).fetchone()
        name = safe.community(row[0]) if row else ""
        share = f" ({size})" * (len(groups) > 1)
        told.append(f"community {safe.number(community)}{f' `{name}`' * bool(name)}{share}")
    return ", ".join(told + [f"{len(groups) - len(told)} more"] * (len(groups) > len(told)))


def _by_stored_rank(scope: Scope) -> str:
    """A query for the god nodes among the files, and then their communities' key symbols."""
    return f"""
        WITH ranked (key, rank) AS (
            SELECT symbol, rank FROM god_nodes WHERE NOT is_utility
            UNION ALL
            SELECT symbol, 1000 + rank FROM key_symbols
        )
        SELECT {_DESCRIBED}
        FROM ranked r CROSS JOIN symbols s ON s.key = r.key CROSS JOIN files f ON f.id = s.file
        WHERE {scope.sql} GROUP BY s.key ORDER BY min(r.rank), s.id LIMIT {MAX_SYMBOLS}
    """


def _by_uses(scope: Scope) -> str:
    """A query for the top-level symbols that other files use most, members included."""
    return f"""
        WITH likely AS (  -- this count needs only an index, so it can be afforded for every symbol
            SELECT s.key, s.file, s.parent,
                (SELECT count(*) FROM edges e WHERE e.target = s.key) AS edges
            FROM files f CROSS JOIN symbols s ON s.file = f.id
            WHERE f.path IN (SELECT f.path FROM placements f WHERE {scope.sql}) AND s.kind != 'file'
            ORDER BY edges DESC, s.id LIMIT 60
        ), used AS (
            SELECT iif(p.kind = 'file', l.key, l.parent) AS key, sum((
                SELECT count(*) FROM edges e
                WHERE e.target = l.key AND e.file != l.file AND e.confidence != 'AMBIGUOUS'
            )) AS uses
            FROM likely l JOIN symbols p ON p.key = l.parent GROUP BY 1
        )
        SELECT {_DESCRIBED}
        FROM used u CROSS JOIN symbols s ON s.key = u.key CROSS JOIN files f ON f.id = s.file
        WHERE (SELECT kind FROM symbols WHERE key = s.parent) = 'file'
        ORDER BY f.role != 'source', u.uses DESC, s.end_line - s.line DESC, s.id LIMIT {MAX_SYMBOLS}
    """


def _command(paths: list[str]) -> str:
    common = os.path.commonpath([path.lstrip("/") for path in paths])
    target = safe.path(common.replace(os.sep, "/")).split("/")
    clear = next((at for at, part in enumerate(target) if "*" in part), len(target))
    return f"outline {safe.argument('/'.join(target[:clear]) or '.')}"
