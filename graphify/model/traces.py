"""How the resolver settled one call, in words, as `graphify why` shows it."""

from typing import Literal

from msgspec import Struct

# "outside" is a library's function, a local one, or a name that the project defines nowhere.
Outcome = Literal["found", "unresolved", "outside"]


class Remark(Struct, frozen=True):
    text: str
    symbol: str = ""  # the id of what it is about, if that is a symbol


class Trace(Struct, frozen=True):
    name: str  # as it is called
    outcome: Outcome
    targets: list[str]  # the ids of symbols
    relation: str
    confidence: str  # "" with no targets
    reasons: list[str]  # why it is not EXTRACTED
    trail: list[Remark]  # from the first name of the expression to the function, or to a dead end
    remedy: Remark | None = None  # what would resolve it
