"""The hook's own statements on the index.

They are here, and not in store/, because the hook must start in a few milliseconds, and store's
readers import the model. For the same reason the rows are plain tuples. A name may have thousands
of definitions, so SQLite counts and ranks, and only the first few rows come back.

An index may have been planted, so a column may hold anything. Show a value only through `safe`.
"""

from sqlite3 import Connection

from graphify.hook.scope import FILE_NAME, Scope

# The relation, in scope?, and how many sites; the file's path, size and mtime; the user's qualified
# name and kind; the first line.
User = tuple[str, bool, int, str, object, object, str, object, int]
# The id, the name, the number of files, and the first and the last of their paths.
Community = tuple[object, object, int, object, object]
# The qualified name, kind and line; the file's path, size and mtime.
MainSymbol = tuple[object, object, object, object, object, object]

_CERTAIN = "e.confidence != 'AMBIGUOUS'"
# Using a property also calls it, which is no second use.
_IS_USE = """(
    e.relation IN ('reads', 'writes') OR e.relation = 'calls' AND (
        e.mechanism != 'implicit' OR (SELECT kind FROM symbols WHERE key = e.target) != 'property'
    )
)"""

# Where a constructor has the name of its type, the type's line covers both.
_NAMED = """
    s.name = :name AND s.kind != 'file' AND NOT (s.kind = 'constructor' AND EXISTS (
        SELECT 1 FROM symbols t WHERE t.name = :name AND t.file = s.file
            AND t.qualified_name || '.' || :name = s.qualified_name
    ))
"""
# The owner is the type, or else the module, through which other code names it.
_OWNED = f"""
    CASE WHEN instr(s.qualified_name, '.')
    THEN substr('.' || s.qualified_name, -length(:owner || :name) - 2)
        = '.' || :owner || '.' || :name
    ELSE instr({FILE_NAME} || '.', :owner || '.') = 1 END
"""
# Constructing a type calls its constructor, if it has one.
_WITH_CONSTRUCTORS = """
    WITH targets (owner, key) AS (
        SELECT key, key FROM symbols WHERE key IN ({keys})
        UNION ALL
        SELECT parent, key FROM symbols WHERE parent IN ({keys}) AND kind = 'constructor'
    )
"""
_MAIN_SYMBOL = "s.qualified_name, s.kind, s.line, f.path, f.size, f.mtime_ns"


class Definition:
    """The overloads of one qualified name in one file."""

    def __init__(self, row: tuple[object, ...]) -> None:
        self.qualified_name, self.kind, self.line, self.path, self.size, self.mtime_ns = row[:6]
        self.family = None if row[6] is None else str(row[6])
        self.keys = sorted(int(key) for key in str(row[7]).split(","))
        self.key_list = ", ".join(map(str, self.keys))


def as_spelled(db: Connection, word: str, ignore_case: bool) -> str:
    """The project's name that a word finds: itself, or else `valid?`, `#size` or `save:force:`."""
    conditions = [
        "name = ?1",
        "name IN (?1 || '?', ?1 || '!', '#' || ?1, '@' || ?1, '$' || ?1, ltrim(?1, '$'))"
        " OR name BETWEEN ?1 || ':' AND ?1 || ';'",
        *["name = ?1 COLLATE NOCASE"] * ignore_case,
    ]
    for condition in conditions:
        query = f"SELECT name FROM symbols WHERE {condition} LIMIT 1"
        if row := db.execute(query, (word,)).fetchone():
            return str(row[0])
    return word


def definitions(
    db: Connection, scope: Scope, name: str, owners: list[str], most: int
) -> tuple[list[Definition], int]:
    """The first definitions that lie or are used in the searched files, and the number of all.

    `Store.save` is one definition, `thing.save` may be any, and `os.path.join` is none.
    """
    values = {**scope.values, "name": name, "owner": "".join(owners[-1:]), "most": most}
    condition = _NAMED
    if owners:
        query = f"""
            SELECT CASE WHEN EXISTS (
                SELECT 1 FROM symbols s JOIN files f ON f.id = s.file WHERE {_NAMED} AND {_OWNED}
            ) THEN 'project' WHEN EXISTS (
                SELECT 1 FROM external_imports WHERE package IN (:package, 'node:' || :package)
            ) THEN 'library' END
        """
        (origin,) = db.execute(query, values | {"package": owners[0]}).fetchone()
        if origin == "library":
            return [], 0
        if origin == "project":
            condition = f"{_NAMED} AND {_OWNED}"
    is_use = f"{_CERTAIN} AND e.relation != 'overrides' AND {scope.sql}"
    query = f"""
        WITH found AS (
            SELECT s.qualified_name, s.kind, min(s.line) AS line, f.path, f.size, f.mtime_ns,
                f.family, group_concat(s.key),
                {scope.sql} AS in_scope, f.role = 'source' AS is_source,
                sum((
                    SELECT count(*) FROM edges e CROSS JOIN files f ON f.id = e.file
                    WHERE e.target = s.key AND {is_use}
                ) + CASE WHEN s.kind IN ('method', 'field') THEN 0 ELSE (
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
    rows = db.execute(query, values).fetchall()
    return [Definition(row) for row in rows], int(rows[0][-1]) if rows else 0


def count_definitions(db: Connection, name: str, tail: str = "") -> int:
    """How many definitions have this name, and a qualified name that ends in `tail`."""
    query = f"""
        SELECT count(*) FROM (
            SELECT DISTINCT s.file, s.qualified_name FROM symbols s WHERE {_NAMED} AND (
                :tail = '' OR substr('.' || s.qualified_name, -length(:tail) - 1) = '.' || :tail
            )
        )
    """
    return int(db.execute(query, {"name": name, "tail": tail}).fetchone()[0])


def count_unresolved(db: Connection, name: str) -> tuple[int, int]:
    """The calls of a name whose target is not known, and its reads and writes."""
    query = """
        SELECT (SELECT count(*) FROM unresolved WHERE name = ?1),
            (SELECT count(*) FROM unresolved_accesses WHERE name = ?1)
    """
    calls, accesses = db.execute(query, (name,)).fetchone()
    return calls, accesses


def users(db: Connection, scope: Scope, definition: Definition) -> list[User]:
    """Each symbol that certainly calls, reads or writes a definition, by place, and tests last."""
    query = f"""
        {_WITH_CONSTRUCTORS.format(keys=definition.key_list)},
        sites AS (
            SELECT e.relation, e.file, e.source, min(e.line) AS line, count(*) AS uses
            FROM targets t CROSS JOIN edges e ON e.target = t.key
            WHERE {_IS_USE} AND {_CERTAIN} GROUP BY e.file, e.source, e.relation
        )
        SELECT c.relation, {scope.sql}, c.uses, f.path, f.size, f.mtime_ns,
            s.qualified_name, s.kind, c.line
        FROM sites c CROSS JOIN files f ON f.id = c.file CROSS JOIN symbols s ON s.key = c.source
        ORDER BY f.role != 'source', f.path, c.line
    """
    return db.execute(query, scope.values).fetchall()


def overridden(db: Connection, definition: Definition) -> list[tuple[object, int]]:
    """The qualified name of each member that it overrides, nearest first, and that one's uses."""
    query = f"""
        WITH RECURSIVE bases (key) AS (
            SELECT e.target FROM edges e
            WHERE e.source IN ({definition.key_list}) AND e.relation = 'overrides' AND {_CERTAIN}
            UNION
            SELECT e.target FROM bases b CROSS JOIN edges e ON e.source = b.key
            WHERE e.relation = 'overrides' AND {_CERTAIN}
        )
        SELECT s.qualified_name, (
            SELECT count(*) FROM edges e WHERE e.target = b.key AND {_IS_USE} AND {_CERTAIN}
        )
        FROM bases b CROSS JOIN symbols s ON s.key = b.key
    """
    return db.execute(query).fetchall()


def count_other_uses(db: Connection, definition: Definition) -> list[int]:
    """How many possible uses, overrides, subtypes, other references and imports it has."""
    query = f"""
        {_WITH_CONSTRUCTORS.format(keys=definition.key_list)}
        SELECT
            total(NOT {_CERTAIN} AND ({_IS_USE} OR e.relation = 'references')),
            total(e.relation = 'overrides' AND t.key = t.owner AND {_CERTAIN}),
            total(e.relation IN ('inherits', 'implements', 'mixes_in', 'embeds') AND {_CERTAIN}),
            total(e.relation = 'references' AND {_CERTAIN}),
            (SELECT count(*) FROM imported WHERE target IN ({definition.key_list}))
        FROM targets t CROSS JOIN edges e ON e.target = t.key
    """
    return [int(count) for count in db.execute(query).fetchone()]


def communities(db: Connection, scope: Scope) -> list[Community]:
    """Those that the searched files are in: the one with most of them first."""
    query = f"""
        SELECT f.community, (SELECT name FROM communities WHERE id = f.community),
            count(*), min(f.path), max(f.path)
        FROM placements f WHERE {scope.sql} GROUP BY 1 ORDER BY 3 DESC, 1
    """
    return db.execute(query, scope.values).fetchall()


def most_used(db: Connection, scope: Scope, most: int) -> list[MainSymbol]:
    """The searched files' top-level symbols that other files use most, members included."""
    query = f"""
        WITH likely AS (  -- this count needs only an index, so it can be afforded for every symbol
            SELECT s.key, s.file, s.parent,
                (SELECT count(*) FROM edges e WHERE e.target = s.key) AS edges
            FROM files f CROSS JOIN symbols s ON s.file = f.id
            WHERE f.path IN (SELECT f.path FROM placements f WHERE {scope.sql}) AND s.kind != 'file'
            ORDER BY edges DESC, s.id LIMIT 60
        ), used AS (
            SELECT iif(p.kind = 'file', l.key, l.parent) AS key, sum((
                SELECT count(*) FROM edges e
                WHERE e.target = l.key AND e.file != l.file AND {_CERTAIN}
            )) AS uses
            FROM likely l JOIN symbols p ON p.key = l.parent GROUP BY 1
        )
        SELECT {_MAIN_SYMBOL}
        FROM used u CROSS JOIN symbols s ON s.key = u.key CROSS JOIN files f ON f.id = s.file
        WHERE (SELECT kind FROM symbols WHERE key = s.parent) = 'file'
        ORDER BY f.role != 'source', u.uses DESC, s.end_line - s.line DESC, s.id LIMIT {most}
    """
    return db.execute(query, scope.values).fetchall()


def highest_ranked(db: Connection, scope: Scope, most: int) -> list[MainSymbol]:
    """The god nodes among the searched files, and then their communities' key symbols."""
    query = f"""
        WITH ranked (key, rank) AS (
            SELECT symbol, rank FROM god_nodes WHERE NOT is_utility
            UNION ALL
            SELECT symbol, 1000 + rank FROM key_symbols
        )
        SELECT {_MAIN_SYMBOL}
        FROM ranked r CROSS JOIN symbols s ON s.key = r.key CROSS JOIN files f ON f.id = s.file
        WHERE {scope.sql} GROUP BY s.key ORDER BY min(r.rank), s.id LIMIT {most}
    """
    return db.execute(query, scope.values).fetchall()
