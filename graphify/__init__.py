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
    "Community",
    "CommunityDetail",
    "Explanation",
    "GodNode",
    "Graph",
    "GraphifyError",
    "Impact",
    "Neighbors",
    "NotFound",
    "Site",
    "Stats",
    "Subgraph",
    "Symbol",
    "UnresolvedCall",
    "__version__",
    "build",
    "open",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'graphify' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("graphify.api"), name)


def __dir__() -> list[str]:
    return __all__
