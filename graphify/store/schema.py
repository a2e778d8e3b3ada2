"""The index's tables.

The index is a cache: any change here raises VERSION, and an index of another version is rebuilt.
A symbol's `key` is a hash of its id, so an edge stays valid while its two ends keep their names.
"""

VERSION = 5  # stored as SQLite's user_version

TABLES = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Every file that was looked at. `size`, `mtime_ns` and `ctime_ns` tell whether to look again;
-- `ctime_ns` is 0 if the file was too fresh for its times to show a further edit.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    size INTEGER NOT NULL,
    mtime_ns INTEGER NOT NULL,
    ctime_ns INTEGER NOT NULL,
    digest BLOB,                        -- of its text; NULL if it could not be read
    language TEXT,                      -- NULL unless it is indexed source
    family TEXT,                        -- languages of one family can call each other
    problem TEXT,                       -- why it was skipped
    role TEXT NOT NULL DEFAULT 'source',
    lines INTEGER NOT NULL DEFAULT 0,
    is_entry INTEGER NOT NULL DEFAULT 0,
    has_errors INTEGER NOT NULL DEFAULT 0,
    calls INTEGER NOT NULL DEFAULT 0,
    unresolved INTEGER NOT NULL DEFAULT 0
);
-- What the listing left out: files too, despite the name. A folder's path ends in a slash.
CREATE TABLE skipped_folders (path TEXT PRIMARY KEY, problem TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE manifests (path TEXT PRIMARY KEY, text TEXT NOT NULL);

CREATE TABLE symbols (
    key INTEGER PRIMARY KEY,
    file INTEGER NOT NULL,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    qualified_name TEXT NOT NULL,
    kind TEXT NOT NULL,
    line INTEGER NOT NULL,
    end_line INTEGER NOT NULL,
    parent INTEGER,                     -- a symbol's key; NULL for a file
    signature TEXT NOT NULL,
    doc TEXT NOT NULL,
    public INTEGER NOT NULL
);

-- One row a site. A constructed type with a constructor of its own is called at the constructor.
CREATE TABLE edges (
    file INTEGER NOT NULL,
    line INTEGER NOT NULL,
    source INTEGER NOT NULL,
    target INTEGER NOT NULL,
    relation TEXT NOT NULL,
    confidence TEXT NOT NULL,
    deferred INTEGER NOT NULL,
    receiver INTEGER, -- 0 if the use cannot dispatch (`super`), else its type's key if known
    mechanism TEXT NOT NULL,            -- '' for what is plainly written
    stage INTEGER NOT NULL              -- it follows from 0: its file, 1: `flows`, 2: `consumed`
);

-- Calls whose target is not known, by the name that was called.
CREATE TABLE unresolved (
    file INTEGER NOT NULL, line INTEGER NOT NULL, source INTEGER NOT NULL, name TEXT NOT NULL,
    by_flow INTEGER NOT NULL
);
-- Reads and writes of a member of some value whose type is not known.
CREATE TABLE unresolved_accesses (
    file INTEGER NOT NULL, line INTEGER NOT NULL, source INTEGER NOT NULL, name TEXT NOT NULL,
    relation TEXT NOT NULL, by_flow INTEGER NOT NULL
);
-- The symbols that imports and exports name. An `imports` edge only joins two files.
CREATE TABLE imported (
    file INTEGER NOT NULL, line INTEGER NOT NULL, target INTEGER NOT NULL,
    is_export INTEGER NOT NULL
);
-- The edges whose line spells a member that a framework generates: `getSize`, for the field `size`.
CREATE TABLE generated (
    file INTEGER NOT NULL, line INTEGER NOT NULL, name TEXT NOT NULL, target INTEGER NOT NULL,
    relation TEXT NOT NULL
);
CREATE TABLE external_imports (
    file INTEGER NOT NULL, line INTEGER NOT NULL, package TEXT NOT NULL
);

-- The records of model/wiring.py.
CREATE TABLE provided (
    file INTEGER NOT NULL, channel TEXT NOT NULL, key TEXT NOT NULL, symbol TEXT NOT NULL
);
CREATE TABLE consumed (file INTEGER PRIMARY KEY, sites BLOB NOT NULL);
CREATE TABLE entry_points (
    file INTEGER NOT NULL, symbol INTEGER NOT NULL, framework TEXT NOT NULL, kind TEXT NOT NULL
);

-- The hashed words of files that were parsed in part, or skipped. `lines` lists line numbers.
CREATE TABLE spellings (
    file INTEGER NOT NULL, word INTEGER NOT NULL, lines TEXT NOT NULL, PRIMARY KEY (file, word)
) WITHOUT ROWID;

-- Every file that may be text, source or not. Its stamp is as in `files`, but its id is its own.
CREATE TABLE texts (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    size INTEGER NOT NULL,
    mtime_ns INTEGER NOT NULL,
    ctime_ns INTEGER NOT NULL,
    blob TEXT NOT NULL,                 -- the id that git would give its bytes; '' if unread
    kind TEXT NOT NULL,                 -- see discover/file_types.py; '' if it has no words
    role TEXT NOT NULL,
    problem TEXT                        -- why it was not searched, if it may have text
);
-- Their words, as packed numbers (see words.py). Each hash's places run up to its end.
CREATE TABLE words (
    id INTEGER PRIMARY KEY, hashes BLOB NOT NULL, ends BLOB NOT NULL, places BLOB NOT NULL
);
-- All the hashes of the run of rows of `words` that begins at this id.
CREATE TABLE word_blocks (id INTEGER PRIMARY KEY, hashes BLOB NOT NULL);

-- Stamps in deep mode's cache that still hold, though the symbol's signature is spelled anew.
CREATE TABLE old_stamps (file INTEGER NOT NULL, id TEXT NOT NULL, stamp TEXT NOT NULL);

-- Written by a full build. Subsystems have no parent; their features do.
CREATE TABLE communities (id INTEGER PRIMARY KEY, parent INTEGER, name TEXT NOT NULL);
-- A file that is new since then borrows the place of its folder.
CREATE TABLE placements (
    path TEXT PRIMARY KEY, community INTEGER NOT NULL, feature INTEGER NOT NULL
) WITHOUT ROWID;

-- What makes an update cheap: each file's facts and shared names, and what resolving it read.
CREATE TABLE facts (file INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE preludes (name TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE exports (key TEXT NOT NULL, file INTEGER NOT NULL, PRIMARY KEY (key, file))
    WITHOUT ROWID;
CREATE TABLE reads (file INTEGER PRIMARY KEY, keys BLOB NOT NULL);
-- The records of model/flow.py, in MessagePack. NUL separates the neighbours.
CREATE TABLE flows (
    file INTEGER PRIMARY KEY, family TEXT NOT NULL, path TEXT NOT NULL, neighbours TEXT NOT NULL,
    answers BLOB NOT NULL, places BLOB NOT NULL, constraints BLOB NOT NULL
);
-- Of each file in a language with macros: what it lends to others, and what it borrowed.
CREATE TABLE macros (
    path TEXT PRIMARY KEY,
    family TEXT NOT NULL,
    stopped INTEGER NOT NULL,           -- the first line where an expansion reached a bound, or 0
    outline BLOB NOT NULL,
    names BLOB NOT NULL,                -- those that it looked up
    digest BLOB NOT NULL                -- of the definitions that it found
);

-- One row for each row of `communities`. `folders` holds one path a line.
CREATE TABLE community_details (
    id INTEGER PRIMARY KEY,
    layer INTEGER NOT NULL,
    files INTEGER NOT NULL,
    symbols INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    folders TEXT NOT NULL
);
-- Between two subsystems, or between two features.
CREATE TABLE community_dependencies (
    source INTEGER NOT NULL, target INTEGER NOT NULL, weight INTEGER NOT NULL,
    PRIMARY KEY (source, target)
) WITHOUT ROWID;
-- `symbol` is a symbol's key, and rank 0 is the most central.
CREATE TABLE key_symbols (
    community INTEGER NOT NULL, rank INTEGER NOT NULL, symbol INTEGER NOT NULL,
    PRIMARY KEY (community, rank)
) WITHOUT ROWID;
CREATE TABLE god_nodes (
    is_utility INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    symbol INTEGER NOT NULL,
    files INTEGER NOT NULL,
    communities INTEGER NOT NULL,
    subtypes INTEGER NOT NULL,
    PRIMARY KEY (is_utility, rank)
) WITHOUT ROWID;

-- The full-text index over symbols (see search.py).
CREATE VIRTUAL TABLE search USING fts5(
    name, owner, path, signature, doc, content='', tokenize='porter unicode61'
);
CREATE VIRTUAL TABLE search_terms USING fts5vocab(search, 'col');
"""

# Made after a first build's rows are in, which is quicker than keeping them up meanwhile.
INDEXES = """
CREATE INDEX IF NOT EXISTS symbols_by_file ON symbols (file, line);
-- A covering index for the hook, which ranks thousands of symbols of one name.
CREATE INDEX IF NOT EXISTS symbols_by_name ON symbols (name, file, qualified_name, line, kind);
CREATE INDEX IF NOT EXISTS symbols_by_parent ON symbols (parent);
CREATE INDEX IF NOT EXISTS edges_by_file ON edges (file);
CREATE INDEX IF NOT EXISTS edges_by_source ON edges (source);
CREATE INDEX IF NOT EXISTS edges_by_target ON edges (target);
CREATE INDEX IF NOT EXISTS unresolved_by_file ON unresolved (file);
CREATE INDEX IF NOT EXISTS unresolved_by_name ON unresolved (name);
CREATE INDEX IF NOT EXISTS unresolved_accesses_by_file ON unresolved_accesses (file);
CREATE INDEX IF NOT EXISTS unresolved_accesses_by_name ON unresolved_accesses (name);
CREATE INDEX IF NOT EXISTS imported_by_file ON imported (file);
CREATE INDEX IF NOT EXISTS imported_by_target ON imported (target);
CREATE INDEX IF NOT EXISTS generated_by_file ON generated (file);
CREATE INDEX IF NOT EXISTS generated_by_name ON generated (name);
CREATE INDEX IF NOT EXISTS provided_by_file ON provided (file);
CREATE INDEX IF NOT EXISTS entry_points_by_file ON entry_points (file);
CREATE INDEX IF NOT EXISTS entry_points_by_symbol ON entry_points (symbol);
CREATE INDEX IF NOT EXISTS spellings_by_word ON spellings (word);
CREATE INDEX IF NOT EXISTS external_imports_by_file ON external_imports (file);
CREATE INDEX IF NOT EXISTS exports_by_file ON exports (file);
"""
