"""What the parts of the evaluator share."""

from typing import TYPE_CHECKING, NamedTuple

from graphify.model.facts import Entry
from graphify.resolve.project import Definition, File
from graphify.resolve.values import Value

if TYPE_CHECKING:
    from graphify.resolve.evaluator import Evaluator

Found = list[tuple[File, Entry]]


class Callee(NamedTuple):
    """One thing that a call may run."""

    value: Value  # a Function, or something of which no more than its type is known
    targets: list[Definition]
    constructs: Value | None = None  # the instance that it makes
    is_guess: bool = False  # do the targets merely have the name?


class Part:
    def __init__(self, evaluator: "Evaluator") -> None:
        self.ev = evaluator
        self.memo = evaluator.memo
        self.project = evaluator.project
