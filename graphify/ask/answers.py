"""What questions return. These records are the library's public types.

`symbols` in an answer is what the name meant: one symbol, or all the overloads of a function.
"""

from msgspec import Struct

from graphify.model.graph import Symbol
from graphify.model.notes import Note, NoteProblem
from graphify.model.semantic import SemanticEdge
from graphify.system.errors import GraphifyError


class AmbiguousName(GraphifyError):
    """A name that fits several symbols. `candidates` has one of each, the most used first."""

    exit_code = 3

    def __init__(self, message: str, candidates: list[Symbol] | None = None) -> None:
        super().__init__(message)
        self.candidates = candidates or []


class Unparsed(Struct, frozen=True):
    """A place that spells `name` in a file that was parsed in part, or skipped.

    The graph has no use of the name there, so the answer may lack one.
    """

    name: str  # "" if all of the file's calls are missing
    path: str
    line: int  # 0 in a file that was skipped
    reason: str


class NotFound(GraphifyError):
    """A name that fits nothing. `candidates` has the symbols with near names."""

    exit_code = 4

    def __init__(
        self,
        message: str,
        candidates: list[Symbol] | None = None,
        unparsed: list[Unparsed] | None = None,
        mentions: int = 0,
    ) -> None:
        super().__init__(message)
        self.candidates = candidates or []
        self.unparsed = unparsed or []
        self.mentions = mentions  # the lines of text files that spell it all the same


class Site(Struct, frozen=True):
    """A place in `source` that calls, or otherwise uses, `target`."""

    source: Symbol
    target: Symbol
    relation: str
    confidence: str
    path: str
    line: int
    via: Symbol | None = None  # what the site names, if it reaches `target` by inheritance
    distance: int = 1  # in steps from the symbol that was asked about
    mechanism: str = ""  # "implicit", "flow", "macro" or "framework", unless plainly written


class UnresolvedCall(Struct, frozen=True):
    """A call, read or write of `name` in `source`, whose target is not known."""

    source: Symbol
    name: str
    path: str
    line: int
    relation: str = "calls"


class UseCounts(Struct, frozen=True):
    """How often a symbol is used other than by a call. `uses` lists the places."""

    reads: int = 0
    writes: int = 0
    types: int = 0
    subtypes: int = 0
    overrides: int = 0
    imports: int = 0  # and exports
    values: int = 0
    possible: int = 0  # beside those that the answer lists
    unresolved: int = 0  # likewise
    mentions: int = 0


class Naming(Struct, frozen=True):
    """What there is to say about how a name was understood."""

    heir: Symbol | None = None  # the type that was named, if it only inherits the member
    namesakes: list[Symbol] = []  # data that the name also fits, and that was passed over


class EntryPoint(Struct, frozen=True):
    """A framework calls the symbol for the outside, so it needs no caller in the repository."""

    framework: str
    kind: str  # such as "command", "handler", "job", "listener", "test" or "lifecycle method"


class Calls(Struct, frozen=True):
    """The calls to a symbol, or from it. The "callers" of data are its reads and writes."""

    symbols: list[Symbol]
    sites: list[Site]  # nearest first
    possible: list[Site]  # calls with a few candidate targets, none preferred
    unresolved: list[UnresolvedCall]
    references: list[Site]  # functions passed as values, which something else may call
    unparsed: list[Unparsed] = []
    other_uses: UseCounts = UseCounts()  # of `callers` only
    runs_implicitly: bool = False  # an operator or protocol method, so calls may be in no list
    naming: Naming = Naming()
    entry_points: list[EntryPoint] = []  # of `callers` only


class Impact(Struct, frozen=True):
    """What a change can reach. Each symbol comes once, as the `source` of one of its sites."""

    symbols: list[Symbol]
    reached: list[Site]  # outside tests, nearest first
    tests: list[Site]
    possible: list[Site]
    unresolved: list[UnresolvedCall]
    depth: int
    goes_further: bool  # a greater depth would reach more
    unparsed: list[Unparsed] = []
    other_uses: UseCounts = UseCounts()
    runs_implicitly: bool = False
    naming: Naming = Naming()
    entry_points: list[EntryPoint] = []


class Chain(Struct, frozen=True):
    """A shortest way from one symbol to another."""

    sources: list[Symbol]
    targets: list[Symbol]
    kind: str  # "calls"; "other" if it needs other relations; "undirected"; or "none"
    steps: list[Site]
    stops: list[Symbol]  # in order: one more than the steps, or empty if there is no way
    unparsed: list[Unparsed] = []  # where a call may be lost, if no chain of calls was found
    source_naming: Naming = Naming()
    target_naming: Naming = Naming()
    possible: list[Site] = []  # with no way at all: a chain of calls, some of them not certain


class Community(Struct, frozen=True):
    """A subsystem, or a feature of one. Tests, vendored and generated code are not counted."""

    id: int
    name: str
    parent: int | None  # a feature's subsystem
    files: int
    symbols: int


class CommunityDetail(Struct, frozen=True):
    community: Community
    key_symbols: list[Symbol]
    features: list[Community]
    uses: list[Community]  # the most used first
    used_by: list[Community]
    paths: list[str]
    summary: str = ""  # of a subsystem, by deep mode


class GodNode(Struct, frozen=True):
    symbol: Symbol
    files: int  # other files that use it
    communities: int  # subsystems that those files are in
    subtypes: int


class Explanation(Struct, frozen=True):
    """A symbol and its neighbours. Each neighbour comes once, and the most used come first."""

    symbols: list[Symbol]
    communities: list[Community]  # its subsystem, then its feature
    members: list[Symbol]  # in source order
    bases: list[Symbol]
    subtypes: list[Symbol]
    overrides: list[Symbol]
    overridden_by: list[Symbol]
    imports: list[Symbol]
    imported_by: list[Symbol]  # files
    callers: list[Site]
    callees: list[Site]
    references: list[Site]  # uses of it as a value or a type
    possible: list[Site]
    unresolved: list[UnresolvedCall]
    source: str | None  # its text, if that was asked for
    semantic: list[SemanticEdge] = []  # what deep mode suggested about it or its members
    notes: list[Note] = []  # on it, and then on its members
    unreadable_notes: list[NoteProblem] = []
    unparsed: list[Unparsed] = []
    readers: list[Site] = []  # of data or a property, whose implicit calls are not in `callers`
    writers: list[Site] = []
    accesses: list[Site] = []  # the data that it reads or writes
    other_uses: UseCounts = UseCounts()
    runs_implicitly: bool = False
    naming: Naming = Naming()
    entry_points: list[EntryPoint] = []
    decorators: list[str] = []  # annotations and attributes too, with their strings masked


class Step(Struct, frozen=True):
    """One sentence of an explanation, and the symbol that it is about."""

    text: str
    symbol: Symbol | None


class TracedCall(Struct, frozen=True):
    """How one call was resolved, or where its trail ended."""

    name: str  # as it is written
    outcome: str  # "found", "unresolved", or "outside" if it is known to reach no symbol
    targets: list[Symbol]
    relation: str
    confidence: str  # "" with no targets
    reasons: list[str]  # why it is not EXTRACTED
    trail: list[Step]  # from the first name of the expression
    remedy: Step | None  # what would resolve it, or make it certain


class Why(Struct, frozen=True):
    path: str
    line: int
    text: str  # of the line; "" if the file has changed since it was indexed
    calls: list[TracedCall]
    has_errors: bool  # part of the file did not parse, so a call may be missing
    unparsed: list[Unparsed] = []  # the names on this line that such an error may hide
    nearby: list[int] = []  # if it has no call: the nearest lines of its function that have one
    unexpanded: list[str] = []  # for each macro on it whose expansion was given up, why


class Neighbors(Struct, frozen=True):
    """Every edge at a symbol, as stored: overrides are not followed."""

    symbols: list[Symbol]
    incoming: list[Site]
    outgoing: list[Site]
    unparsed: list[Unparsed] = []
    naming: Naming = Naming()


class Subgraph(Struct, frozen=True):
    symbols: list[Symbol]  # the most relevant first
    edges: list[Site]  # among them: the first site of each


class Stats(Struct, frozen=True):
    files: dict[str, int]  # by language
    symbols: int  # types, functions and data
    sites: dict[str, int]  # by relation
    confidence: dict[str, int]  # sites, by confidence
    unresolved: int
    communities: list[Community]  # the subsystems, if the index has been analysed
    kinds: dict[str, int] = {}  # symbols, by kind
    unresolved_accesses: int = 0
