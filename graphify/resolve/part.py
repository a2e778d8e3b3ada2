"""What the parts of the evaluator share."""

from typing import TYPE_CHECKING

from graphify.model.facts import Entry
from graphify.resolve.project import File

if TYPE_CHECKING:
    from graphify.resolve.evaluator import Evaluator

Found = list[tuple[File, Entry]]


class Part:
    def __init__(self, evaluator: "Evaluator") -> None:
        self.ev = evaluator
        self.memo = evaluator.memo
        self.project = evaluator.project
