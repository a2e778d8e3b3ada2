"""What inference finds out about a call."""

from enum import Enum

from graphify.resolve.db.views import Definition
from graphify.resolve.types.provenance import Provenance, Reason
from graphify.resolve.types.values import Value


class Callee:
    """One thing that a call may run."""

    def __init__(
        self,
        value: Value,
        targets: list[Definition],
        constructs: Value | None = None,
        doubt: Reason | None = None,
    ) -> None:
        self.value = value  # a Function, or something of which no more than its type is known
        self.targets = targets
        self.constructs = constructs  # the instance that it makes
        self.doubt = doubt  # why the targets are only possible


class Evidence(Enum):
    """The use of a wrapper's result which shows that it runs the wrapped function."""

    NONE = "none"
    CALL = "a call that passes data, or a tag"
    TAG = "a tag"


class Wrapping:
    """The function that a wrapper's result stands for."""

    def __init__(self, target: Definition, needs: Evidence = Evidence.NONE) -> None:
        self.target = target  # no symbol, if it is written in the wrapper's arguments
        self.needs = needs


class Accessed:
    """What a reference turns out to use, where that is not simply the data of its name."""

    def __init__(
        self, targets: list[Definition], relation: str, accessors: list[Definition],
        unresolved: str = "",
    ) -> None:  # fmt: skip
        self.targets = targets
        self.relation = relation  # of the edges to those
        self.accessors = accessors  # the properties and methods that run, though no call is written
        self.unresolved = unresolved  # a name, if it may mean some other symbol of that name


class Resolution:
    """The outcome of a call: found (it has targets), unresolved, or else outside the project."""

    def __init__(
        self,
        targets: list[str],
        provenance: Provenance,
        *,
        is_unresolved: bool = False,
        receiver: str | None = None,
        relation: str = "calls",
    ) -> None:
        self.targets = targets  # the ids of symbols
        self.provenance = provenance
        self.is_unresolved = is_unresolved  # may it mean some other symbol of its name?
        self.receiver = receiver  # see `ResolvedFile.receivers`
        self.callees: list[Callee] = []  # all that it was found to run, symbols or not
        self.is_implicit = False  # an object is called, and its call operator runs
        self.is_generated = False  # a framework makes the member, and its targets are not named
        self.is_wrapped = False  # what is called is a wrapper's result
        self.relation = relation
