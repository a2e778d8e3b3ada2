"""The vocabulary of the queries: every capture and property, and what may go with what.

Invariant: this is the one list of them. Queries are checked against it as they load, tests compare
it with the code that reads it, and docs/queries.md is generated from it.
"""

from graphify.syntax.schema.definitions import DEFINITIONS, SIGNATURES
from graphify.syntax.schema.expressions import EXPRESSIONS, REFERENCES
from graphify.syntax.schema.modifiers import MODIFIERS
from graphify.syntax.schema.modules import MODULES
from graphify.syntax.schema.narrowing import NARROWING
from graphify.syntax.schema.text import TEXT
from graphify.syntax.schema.variables import PATTERNS, VARIABLES

SECTIONS = (
    DEFINITIONS,
    SIGNATURES,
    MODIFIERS,
    VARIABLES,
    PATTERNS,
    MODULES,
    EXPRESSIONS,
    REFERENCES,
    NARROWING,
    TEXT,
)
CAPTURES = {capture.name: capture for section in SECTIONS for capture in section.captures}

# A node has at most one match of each exclusive role, and any number of the others.
EXCLUSIVE_ROLES = frozenset({"definition", "expr", "pattern", "condition", "argument", "text"})
LISTED_ROLES = frozenset(name.partition(".")[0] for name in CAPTURES) - EXCLUSIVE_ROLES

# py-tree-sitter ignores a predicate that it does not know, so its pattern would always match.
PREDICATES = ("eq?", "not-eq?", "match?", "not-match?", "any-of?", "set!")
