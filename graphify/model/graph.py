"""The resolved graph, as the index stores it and as analysis and rendering read it."""

from typing import Final

from msgspec import Struct

from graphify.model.flow import Constraints, Places
from graphify.model.wiring import Wiring

EXTRACTED: Final = "EXTRACTED"  # follows from scopes, imports and declared types
INFERRED: Final = "INFERRED"  # follows from inferred types
AMBIGUOUS: Final = "AMBIGUOUS"  # one of a few candidates; never ranked or clustered

INHERITANCE: Final = frozenset({"inherits", "implements", "mixes_in", "embeds"})
ACCESSES: Final = frozenset({"reads", "writes"})  # of data, or of a property
RELATIONS: Final = (
    INHERITANCE | ACCESSES | {"contains", "calls", "imports", "overrides", "references"}
)

IMPLICIT: Final = "implicit"  # a mechanism: the call is a property, an operator, `with`, iteration
FLOW: Final = "flow"  # ... the callee or its receiver arrived through parameters, fields or tables
MACRO: Final = "macro"  # ... a macro's expansion makes the edge
FRAMEWORK: Final = "framework"  # ... a framework's rule does

# "module" is a type-like container (Ruby, Elixir, Verilog), and "type" an alias.
TYPE_KINDS: Final = frozenset(
    {"class", "interface", "struct", "enum", "trait", "protocol", "object", "module", "type"}
)
# A "property" is an accessor with code. Its getter and setter are one symbol.
FUNCTION_KINDS: Final = frozenset({"function", "method", "constructor", "macro", "property"})
# A "variable" belongs to a file or namespace, a "field" to a type, and a "variant" to an enum.
DATA_KINDS: Final = frozenset({"field", "constant", "variable", "variant"})


class Symbol(Struct, frozen=True, gc=False):
    """A node: a file (kind "file", whose id is its path), a type, a function or data."""

    id: str
    name: str
    qualified_name: str  # dots only, within the file; a file's is its path
    kind: str
    path: str
    line: int
    end_line: int
    parent: str  # the id of what contains it, perhaps a type in another file; "" for a file
    signature: str
    doc: str  # the first sentence of its documentation
    public: bool


class Edge(Struct, frozen=True, gc=False):
    """One site. `contains` is not among them: it is `Symbol.parent`."""

    source: str
    target: str
    relation: str
    confidence: str
    path: str
    line: int
    deferred: bool  # an import that does not run at load time: in a function, or for types only
    mechanism: str = ""  # none for what is plainly written


class ExternalImport(Struct, frozen=True, gc=False):
    path: str
    package: str
    line: int


class SourceFile(Struct, frozen=True, gc=False):
    path: str
    language: str
    role: str  # "source", "test", "vendored" or "generated"
    lines: int
    is_entry: bool  # runs as a program: has a main function, or a main guard
    has_errors: bool  # parts of it could not be parsed
    calls: int  # call sites of every outcome: in the project, external or unresolved
    unresolved: int  # call sites whose target is not known


SPARSE = "outside the sparse checkout"  # a reason: such a file is absent, but not removed


class Skipped(Struct, frozen=True, gc=False):
    """A source file or manifest, or a folder (the path ends in a slash), that was left out."""

    path: str
    reason: str


class ResolvedFile(Struct, frozen=True, gc=False):
    """All that one file adds to the graph."""

    symbols: list[Symbol]
    edges: list[Edge]  # sorted
    # For each edge, if it is a call: "" if it cannot dispatch, else its receiver's type if known.
    receivers: list[str | None]
    unresolved: list[tuple[int, str, str]]  # line, caller's id, name called
    external_imports: list[tuple[int, str]]  # line, package
    calls: int
    reads: set[str]  # what would have to change for any of this to change
    # Members of a value of unknown type: line, user's id, name, and "reads" or "writes".
    unresolved_accesses: list[tuple[int, str, str, str]] = []
    # Symbols that an import or export names: line, symbol's id, and whether it is passed on.
    imported: list[tuple[int, str, bool]] = []
    flow: tuple[Constraints, Places] | None = None  # which settle further edges
    wiring: Wiring | None = None  # what frameworks add
    # Uses of members that a framework generates: line, the name written, target's id, relation.
    generated: list[tuple[int, str, str, str]] = []


class Snapshot(Struct, frozen=True, gc=False):
    """The whole index in memory. Its order depends on the tree's content alone."""

    files: list[SourceFile]  # by path
    symbols: list[Symbol]  # by path, line and id; each file comes before its symbols
    edges: list[Edge]  # by path, then line
    external_imports: list[ExternalImport]
    skipped: list[Skipped]
    manifests: dict[str, str]  # path -> text, of package.json, pyproject.toml and the like
