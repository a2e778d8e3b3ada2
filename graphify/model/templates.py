"""What the facts of a Jinja or Django template share with the rules that read them."""

from typing import Final

from graphify.model.facts import REGISTERED

# The kinds of name that Python code registers. A use of one is a call of `registered(kind, name)`.
FILTER: Final = "filter"
GLOBAL: Final = "global"
LIBRARY: Final = "library"
TAG: Final = "tag"
TEST: Final = "test"

# Begins the name of a template, to export what renders or includes it.
NAMED: Final = REGISTERED + "template:"
ONLY: Final = "<only>"  # a label of an inclusion that passes on nothing but its arguments

PICKING_FILTERS: Final = frozenset({"first", "last", "random"})
KEEPING_FILTERS: Final = frozenset("dictsort dictsortreversed list reverse sort unique".split())


def registered(kind: str, name: str) -> str:
    return f"{kind} {name}"
