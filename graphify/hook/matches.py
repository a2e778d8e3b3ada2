"""What the graph knows about the files that a search lists: their communities and main symbols."""

import os

from graphify.hook import safe
from graphify.hook.project import Project
from graphify.hook.scope import Scope
from graphify.hook.topic import Topic, counted

MAX_FILES = 150  # whose symbols are ranked, taking the longest
MAX_SYMBOLS = 6
MAX_COMMUNITIES = 3


def about_files(project: Project, scope: Scope) -> Topic | None:
    query = f"""
        SELECT f.id, f.path, p.community FROM files f LEFT JOIN placements p ON p.path = f.path
        WHERE f.language IS NOT NULL AND {scope.sql}
        ORDER BY f.role != 'source', f.lines DESC, f.path
    """
    files = project.db.execute(query, scope.values).fetchall()
    if not files:
        return None
    communities = _communities(project, [community for _, _, community in files])
    symbols = _main_symbols(project, [int(file[0]) for file in files[:MAX_FILES]])
    if not communities and not symbols:
        return None
    heading = f"{counted(len(files), 'indexed file')} matched"
    heading += f", in {', '.join(communities)}" if communities else ""
    tellings = [
        [heading, *["Main symbols, by uses from other files:"] * bool(symbols[:n]), *symbols[:n]]
        for n in range(MAX_SYMBOLS, -1, -1)
    ]
    return Topic("\n".join(tellings[0]), tellings, _command([str(file[1]) for file in files]))


def _communities(project: Project, placed: list[object]) -> list[str]:
    sizes: dict[object, int] = {}
    for community in placed:
        if isinstance(community, int):
            sizes[community] = sizes.get(community, 0) + 1
    told = []
    for community in sorted(sizes, key=lambda each: -sizes[each])[:MAX_COMMUNITIES]:
        query = "SELECT name FROM communities WHERE id = ?"
        row = project.db.execute(query, (community,)).fetchone()
        name = safe.community(row[0]) if row else ""
        share = f" ({sizes[community]})" if sizes[community] < len(placed) else ""
        told.append(f"community {safe.number(community)}{f' `{name}`' * bool(name)}{share}")
    return told + [f"{len(sizes) - len(told)} more"] * (len(sizes) > len(told))


def _main_symbols(project: Project, file_ids: list[int]) -> list[str]:
    """The top-level symbols that other files use most. A use of a member counts for its type."""
    query = f"""
        WITH likely AS (  -- this count needs only an index, so it can be afforded for every symbol
            SELECT s.key, s.file, s.parent,
                (SELECT count(*) FROM edges e WHERE e.target = s.key) AS edges
            FROM symbols s WHERE s.file IN ({", ".join(map(str, file_ids))}) AND s.kind != 'file'
            ORDER BY edges DESC, s.id LIMIT 60
        ), used AS (
            SELECT iif(p.kind = 'file', l.key, l.parent) AS key, sum((
                SELECT count(*) FROM edges e
                WHERE e.target = l.key AND e.file != l.file AND e.confidence != 'AMBIGUOUS'
            )) AS uses
            FROM likely l JOIN symbols p ON p.key = l.parent GROUP BY 1
        )
        SELECT s.qualified_name, s.kind, s.line, f.path, f.size, f.mtime_ns
        FROM used u CROSS JOIN symbols s ON s.key = u.key CROSS JOIN files f ON f.id = s.file
        WHERE (SELECT kind FROM symbols WHERE key = s.parent) = 'file'
        ORDER BY f.role != 'source', u.uses DESC, s.end_line - s.line DESC, s.id LIMIT {MAX_SYMBOLS}
    """
    return [
        f"- {safe.kind(kind)} `{safe.name(name)}` {safe.place(path, line)}"
        for name, kind, line, path, size, mtime_ns in project.db.execute(query)
        if project.is_unchanged(path, size, mtime_ns)
    ]


def _command(paths: list[str]) -> str:
    common = os.path.commonpath([path.lstrip("/") for path in paths])
    target = safe.path(common.replace(os.sep, "/")).split("/")
    clear = next((at for at, part in enumerate(target) if "*" in part), len(target))
    return f"outline {safe.argument('/'.join(target[:clear]) or '.')}"
