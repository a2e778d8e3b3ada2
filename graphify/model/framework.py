"""What a framework is, beside its declarations and its rules."""

from collections.abc import Mapping

from msgspec import Struct


class Framework(Struct, frozen=True, kw_only=True):
    name: str  # as its makers write it
    # It is loaded once any source file of its family holds one of these, or has such a path. That
    # only saves time: rules must be right in a repository that merely speaks of the framework.
    signs: tuple[bytes, ...] = ()
    paths: str = ""  # a regular expression, searched for in a path
    # By kind, the declared names that make an entry point: a decorator makes one of what it
    # decorates, a method of what overrides it, and a type of what overrides any of its methods.
    entry_points: Mapping[str, tuple[str, ...]] = {}
    indexed_calls: tuple[str, ...] = ()  # last names, for `calls_in_project`
    indexed_fields: tuple[str, ...] = ()  # names, for `fields_named`
    indexes_types: bool = False  # for `types_named`, in the files that have a sign
    understands: str  # for the table in docs/frameworks.md
    limits: str
