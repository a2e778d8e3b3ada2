"""What analysis says about a graph: its communities, its hubs and its oddities.

Invariant: an analysis is a function of the snapshot alone, order included.
"""

from msgspec import Struct


class Community(Struct, frozen=True, gc=False):
    """A subsystem, or a feature of one. Every subsystem has at least one feature.

    Tests, vendored and generated files are placed in communities, but are not counted here.
    """

    id: int  # a subsystem's is 1 to 99; a feature's is its subsystem's times 100, plus 1 to 99
    parent: int | None  # a feature's subsystem
    name: str  # unique among the subsystems, or among one subsystem's features
    layer: int  # among its siblings: 0 is the top, and dependencies mostly lead to higher numbers
    files: int
    symbols: int
    lines: int
    folders: tuple[str, ...]  # where most of it is, largest first: "a/b/", "a/b/*" or a file
    key_symbols: tuple[str, ...]  # ids, the most central first


class Placement(Struct, frozen=True, gc=False):
    """Where a file, and so each of its symbols, belongs."""

    community: int
    feature: int


class Dependency(Struct, frozen=True, gc=False):
    """One subsystem's use of another, or one feature's use of another anywhere."""

    source: int
    target: int
    weight: int  # distinct certain edges, leaving out those of tests, vendored and generated code
    folder: str | None = None  # the folder that most of them lead to, if there is one
    file: str | None = None  # likewise


class GodNode(Struct, frozen=True, gc=False):
    """A type or component, with its members, or a function that much of the code depends on."""

    id: str
    files: int  # other files that use it
    communities: int  # subsystems that those files are in
    subtypes: int  # direct and indirect


class Surprise(Struct, frozen=True, gc=False):
    source: str  # symbol ids
    target: str
    relation: str
    path: str
    line: int
    reason: str  # a phrase of plain text, which names communities


class Cycle(Struct, frozen=True, gc=False):
    """Files that import each other at load time. The import to cut is the first's of the second."""

    files: tuple[str, ...]  # each imports the next, and the last imports the first
    line: int  # of the import to cut
    tangle: int  # how many files are in this cycle and those that it is tied to
    alike: int = 0  # further imports of a package by its own files, which must go as well


class Package(Struct, frozen=True, gc=False):
    name: str
    manifest: str  # the path of the file that declares it


class EntryPoint(Struct, frozen=True, gc=False):
    kind: str  # "script" (declared in a manifest), "main" or "api"
    name: str  # a script's command; otherwise ""
    path: str  # a file, or a folder of headers


class Analysis(Struct, frozen=True, gc=False):
    subsystems: list[Community]  # from the top layer to the foundations
    features: list[Community]  # by subsystem, in that order, then likewise
    placements: dict[str, Placement]  # by path, for every file of the snapshot
    dependencies: list[Dependency]  # between subsystems, heaviest first
    feature_dependencies: list[Dependency]  # between features, heaviest first
    god_nodes: list[GodNode]  # the abstractions, most central first; at most 100
    utilities: list[GodNode]  # helpers and exceptions that are used as widely
    surprises: list[Surprise]  # the oddest first
    cycles: list[Cycle]  # the worst first
    packages: list[Package]
    entry_points: list[EntryPoint]
