"""What a file offers to a framework, and asks of it. Edges are the join of the two."""

from typing import NamedTuple


class Provided(NamedTuple):
    """A listener, a handler, a template."""

    channel: str  # what kind of thing the key names, such as "django signal"
    key: str
    symbol: str  # its id


class Consumed(NamedTuple):
    """A site that reaches whatever is provided under its key."""

    line: int
    source: str
    channel: str
    key: str
    relation: str
    confidence: str
    takes_nearest: bool  # one provider hides the others, as with a template but not a listener


class EntryPoint(NamedTuple):
    """A symbol that a framework calls for the outside."""

    symbol: str
    framework: str
    kind: str  # such as "command", "job", "listener", "test" or "lifecycle method"


class Wiring(NamedTuple):
    """Each list is sorted."""

    provided: list[Provided]
    consumed: list[Consumed]
    entry_points: list[EntryPoint]
