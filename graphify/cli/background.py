"""`python -m graphify.cli.background ROOT OUT`: the update that the agent's hook sets off."""

import sys

from graphify.api import Graph
from graphify.pipeline.run import build
from graphify.store.location import has_index
from graphify.system.errors import GraphifyError


def main(root: str, out: str) -> None:
    graph = Graph(root, out, update=False)
    try:
        if has_index(out):
            build(root, out, index_only=True, in_background=True)  # also stores new mtimes
        else:
            graph.update()
        graph.notes([])  # caches their counts for the hook
    except GraphifyError as error:
        sys.exit(f"graphify: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
