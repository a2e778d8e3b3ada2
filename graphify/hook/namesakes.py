"""Choose, among the definitions of one name, those that a search is about.

A name may have thousands, so SQLite ranks them and only the first few become objects.
"""

from graphify.hook.project import Project
from graphify.hook.scope import FILE_NAME, Scope

SURE = "e.confidence != 'AMBIGUOUS'"

# Where a constructor has the name of its type, the type's line covers both.
_NAMED = """
    s.name = :name AND s.kind != 'file' AND NOT (s.kind = 'constructor' AND EXISTS (
        SELECT 1 FROM symbols t WHERE t.name = :name AND t.file = s.file
            AND t.qualified_name || '.' || :name = s.qualified_name
    ))
"""
# By the type, or else the module, through which other code names it.
_OWNED = f"""
    CASE WHEN instr(s.qualified_name, '.')
    THEN substr('.' || s.qualified_name, -length(:owner || :name) - 2)
        = '.' || :owner || '.' || :name
    ELSE instr({FILE_NAME} || '.', :owner || '.') = 1 END
"""


class Definition:
    """The overloads of one qualified name in one file."""

    def __init__(self, row: tuple[object, ...]) -> None:
        self.qualified_name, self.kind, self.line, self.path, self.size, self.mtime_ns = row[:6]
        self.keys = sorted(int(key) for key in str(row[6]).split(","))

    @property
    def key_list(self) -> str:
        return ", ".join(map(str, self.keys))


def count_namesakes(project: Project, name: str, tail: str = "") -> int:
    """How many definitions have this name, and a qualified name that ends in `tail`."""
    query = f"""
        SELECT count(*) FROM (
            SELECT DISTINCT s.file, s.qualified_name FROM symbols s WHERE {_NAMED} AND (
                :tail = '' OR substr('.' || s.qualified_name, -length(:tail) - 1) = '.' || :tail
            )
        )
    """
    return int(project.db.execute(query, {"name": name, "tail": tail}).fetchone()[0])


def relevant(
    project: Project, scope: Scope, name: str, owners: list[str], most: int
) -> tuple[list[Definition], int]:
    """The first definitions that lie or are used in the searched files, and the number of all.

    `Store.save` is one definition, `thing.save` may be any, and `os.path.join` is none.
    """
    values = {**scope.values, "name": name, "owner": "".join(owners[-1:]), "most": most}
    owned = f"SELECT 1 FROM symbols s JOIN files f ON f.id = s.file WHERE {_NAMED} AND {_OWNED}"
    if owners and project.db.execute(owned, values).fetchone():
        return _ranked(project, scope, f"{_NAMED} AND {_OWNED}", values)
    external = "SELECT 1 FROM external_imports WHERE package IN (?1, 'node:' || ?1) LIMIT 1"
    if owners and project.db.execute(external, owners[:1]).fetchone():
        return [], 0
    return _ranked(project, scope, _NAMED, values)


def _ranked(
    project: Project, scope: Scope, condition: str, values: dict[str, object]
) -> tuple[list[Definition], int]:
    is_use = f"{SURE} AND e.relation != 'overrides' AND {scope.sql}"
    query = f"""
        WITH found AS (
            SELECT s.qualified_name, s.kind, min(s.line) AS line, f.path, f.size, f.mtime_ns,
                group_concat(s.key), {scope.sql} AS in_scope, f.role = 'source' AS is_source,
                sum((
                    SELECT count(*) FROM edges e CROSS JOIN files f ON f.id = e.file
                    WHERE e.target = s.key AND {is_use}
                ) + CASE WHEN s.kind = 'method' THEN 0 ELSE (
                    SELECT count(*) FROM symbols c CROSS JOIN edges e ON e.target = c.key
                        CROSS JOIN files f ON f.id = e.file
                    WHERE c.parent = s.key AND c.kind = 'constructor' AND {is_use}
                ) END) AS uses
            FROM symbols s CROSS JOIN files f ON f.id = s.file
            WHERE {condition} GROUP BY s.file, s.qualified_name
        )
        SELECT *, (SELECT total(in_scope OR uses) FROM found) FROM found WHERE in_scope OR uses
        ORDER BY NOT in_scope, NOT is_source, -uses, path, line LIMIT :most
    """
    rows = project.db.execute(query, values).fetchall()
    return [Definition(row) for row in rows], int(rows[0][-1]) if rows else 0
