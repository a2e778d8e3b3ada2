"""The named steps by which a language edits a source text for its grammar.

Invariant: every edit is made by a `Repair` or a `Rewrite`, and each has an example that needs it.
A test takes the step away: the example must then fail to parse or, if the step `is_silent`, give
other facts. So a step that a newer grammar has made unnecessary fails that test.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Concatenate, Generic, Protocol, TypeVar

from msgspec import Struct

from graphify.syntax.edits import Edited, Parse, Replacement

Editor = Callable[[Edited, Parse], Edited]

_Rule = TypeVar("_Rule", covariant=True)


class Step(Protocol[_Rule]):
    """A `Repair`, a `Rewrite` or a `Pass`."""

    @property
    def rule(self) -> _Rule:
        """An `Editor`, or inside a `Pass` whatever that pass applies."""


Steps = tuple[Step[Editor], ...]


class Repair(Struct, frozen=True):
    """A step that is one substitution."""

    name: str  # of the syntax that it is for
    example: bytes
    pattern: bytes
    replacement: Replacement
    extension: str = ""  # of the example, if it needs another than the language's first
    is_silent: bool = False  # does the example parse without it, but to the wrong facts?

    def rule(self, text: Edited, parse: Parse) -> Edited:
        return text.sub(self.pattern, self.replacement)


class Rewrite(Struct, Generic[_Rule], frozen=True):
    """A step that takes more than a substitution. Its other fields are as for a `Repair`."""

    name: str
    example: bytes
    rule: _Rule
    extension: str = ""
    is_silent: bool = False


class Pass(Struct, Generic[_Rule], frozen=True):
    """Steps that share one scan or one syntax tree. It makes no edit of its own.

    `run` takes the steps, and then the arguments of the pass's own rule. Passes may nest.
    """

    run: Callable[Concatenate[Sequence[Step[_Rule]], ...], Any]
    steps: tuple[Step[_Rule], ...]

    @property
    def rule(self) -> Callable[..., Any]:
        return partial(self.run, self.steps)


def only_lines(text: Edited, parse: Parse) -> Edited:
    """Leave the parser nothing, in a language whose dialect scans the text itself."""
    return text.apply([(0, len(text.source), b"\n" * text.source.count(b"\n"))])


def in_order(steps: Sequence[Step[Editor]], text: Edited, parse: Parse) -> Edited:
    """Each step sees what the one before it has made of the text."""
    for step in steps:
        text = step.rule(text, parse)
    return text


def first_of(steps: Sequence[Step[Callable[..., bool]]], *arguments: Any) -> bool:
    """Offer a case to each step, until one says that it has dealt with it."""
    return any(step.rule(*arguments) for step in steps)


def repaired(
    text: Edited, repairs: Iterable[Step[Editor]], grammar: str, parse: Parse
) -> tuple[Edited, Any]:
    """Apply repairs while there are errors, and give the least damaged text with its tree.

    One error may hide another, so a repair stays in place even if it did not help by itself.
    """
    root = parse(grammar, text.source)
    readings = [(text, root)]
    for repair in repairs:
        if not root.has_error:
            break
        if (simpler := repair.rule(text, parse)) is not text:
            text, root = simpler, parse(grammar, simpler.source)
            readings.append((text, root))
    return min(readings, key=lambda each: damage(each[1])) if readings[1:] else readings[0]


def damage(root: Any) -> int:
    """How much of a syntax tree is in error, for telling which of two readings is better."""
    count, pending = 0, [root]
    while pending:
        node = pending.pop()
        if node.has_error:
            count += 1 + node.is_error * node.child_count
            pending += node.children
    return count
