"""The records that the schema is made of.

Every entry has an example: a language's name, a colon, and source in that language. In the source,
«…» marks the node that is captured. A test runs each example through its language's queries.
"""

from typing import NamedTuple


class Part(NamedTuple):
    """A capture that supplies a piece of a main capture's node, as `@callee` does for a call."""

    name: str
    meaning: str
    example: str
    dialect: str = ""  # if only that language's module in extract/dialects/ reads it


class Choice(NamedTuple):
    """One of the values that a property may have."""

    value: str
    meaning: str
    example: str


class Property(NamedTuple):
    """What `(#set! NAME)` or `(#set! NAME "value")` sets on every main capture of its pattern."""

    name: str
    meaning: str
    example: str
    dialect: str = ""
    value: str | tuple[Choice, ...] = ""  # none, `TEXT`, `REGEX`, or one of some choices


TEXT = "TEXT"
REGEX = "REGEX"


class Capture(NamedTuple):
    """A main capture, `@role` or `@role.form`, which says what a node is."""

    name: str
    meaning: str
    example: str
    takes: tuple[Part | Property, ...] = ()
    # The pattern must have one alternative of each, as in "@name or @piece or name".
    requires: tuple[str, ...] = ()
    dialect: str = ""


class Section(NamedTuple):
    title: str
    introduction: str
    captures: tuple[Capture, ...]


def spelled(entry: Capture | Part | Property) -> str:
    """As a query has it. A part and a property may share a name, and differ only by the `@`."""
    return entry.name if isinstance(entry, Property) else f"@{entry.name}"


def all_taken_by(captures: tuple[Capture, ...]) -> tuple[Part | Property, ...]:
    """What a bare `@role` takes, since it may amend any of these."""
    return tuple({id(entry): entry for each in captures for entry in each.takes}.values())
