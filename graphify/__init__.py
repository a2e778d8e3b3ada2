"""Graphify: a local call graph of a repository.

    import graphify

    graph = graphify.build("path/to/repository")  # or graphify.open(...), once it is built
    for site in graph.callers("Store.save").sites:
        print(site.path, site.line, site.source.qualified_name)

The hook and `graphify --help` pass through this file, so it imports nothing until a name is used.
"""

__all__ = [
    "AmbiguousName",
    "Calls",
    "Chain",
    "Change",
    "Commit",
    "Community",
    "CommunityDetail",
    "Dangling",
    "Dependency",
    "EntryPoint",
    "Event",
    "Explanation",
    "GodNode",
    "Graph",
    "GraphifyError",
    "History",
    "Impact",
    "ImportCycle",
    "Mention",
    "Naming",
    "Neighbors",
    "NotFound",
    "Note",
    "NoteList",
    "NoteProblem",
    "OtherUse",
    "Reading",
    "Review",
    "Site",
    "Skipped",
    "Stats",
    "Step",
    "Subgraph",
    "Symbol",
    "Tie",
    "TracedCall",
    "Unparsed",
    "UnresolvedCall",
    "UseCounts",
    "Used",
    "Uses",
    "Why",
    "__version__",
    "build",
    "open",
]

# These bring the parsers with them, which `graphify.api` must not.
_HOMES = {
    "Change": "past.changes",
    "Commit": "past.repository",
    **dict.fromkeys(("Event", "History", "Tie"), "past.history"),
    **dict.fromkeys(
        ("Dangling", "Dependency", "ImportCycle", "Reading", "Review"), "review.answers"
    ),
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'graphify' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"graphify.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__
