"""What a review returns. These records are among the library's public types."""

from typing import NamedTuple

from msgspec import Struct

from graphify.ask import mentions
from graphify.ask.answers import Site
from graphify.model.graph import Symbol
from graphify.model.notes import Note
from graphify.past.changes import Change

UNRESOLVED = "unresolved"


class Dangling(Struct, frozen=True):
    """A place that still uses `target` as it was before the change."""

    source: Symbol
    target: Symbol
    path: str
    line: int
    # "removed", "renamed", "moved", "unexported", "hidden", "arguments", "override" or
    # "unimplemented"
    cause: str
    now: Symbol | None  # what has become of the target
    name: str = ""  # what is no longer exported, if the target is the file that exported it
    mention: str = ""  # if only the name ties it to the target: "unresolved", or a `Mention.kind`

    @property
    def is_prose(self) -> bool:
        """Is it a mention that cannot break a program, as in a comment?"""
        return self.mention not in ("", UNRESOLVED, *mentions.ACTIVE)


class Finding(NamedTuple):
    place: Dangling
    is_certain: bool


class Dependency(Struct, frozen=True):
    """One subsystem now uses another, and did not before."""

    source: str
    target: str
    site: Site  # the first


class ImportCycle(Struct, frozen=True):
    paths: list[str]  # each imports the next, and the last the first
    line: int  # of the new import, in the first


class Reading(Struct, frozen=True):
    symbol: Symbol
    line: int
    reason: str


class Review(Struct, frozen=True):
    base: str  # a commit's id
    head: str  # a commit's id, "staged" or "working tree"
    paths: list[str]  # source files that differ
    changes: list[Change]
    dangling: list[Dangling]
    possibly_dangling: list[Dangling]
    cycles: list[ImportCycle]
    dependencies: list[Dependency]
    callers: list[Site]  # one for each unchanged user of changed code, those most at risk first
    tests: list[str]  # files, the nearest first
    untested: list[Symbol]
    reading: list[Reading]
    unread: list[str]  # changed files that are skipped, in another language, or have syntax errors
    notes: list[Note] = []  # on the changed code, in their states after the change

    @property
    def passes(self) -> bool:
        return not self.dangling and not self.cycles
