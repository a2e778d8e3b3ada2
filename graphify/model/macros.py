"""What a language with macros provides, so that they can be expanded across files."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from msgspec import Struct

from graphify.model.facts import Stop
from graphify.syntax.expansions import Expansion, Token

if TYPE_CHECKING:
    from graphify.model.language import Tree

# The different definitions of a name that other files lend to one file, sorted.
Lookup = Callable[[bytes], tuple[bytes, ...]]


class Macro(Struct, frozen=True, gc=False, array_like=True):
    name: bytes
    text: bytes  # all that follows its name, without comments or the values of strings
    is_exported: bool = False  # Rust: `#[macro_export]`
    is_imported: bool = False  # Rust: `pub(crate) use name;` gives it a path


class Outline(Struct, frozen=True, gc=False, array_like=True):
    """What a file means to the macros of others. It has no positions, and needs no parser."""

    macros: tuple[Macro, ...] = ()  # those that are still defined at its end
    links: tuple[str, ...] = ()  # what it includes, or the modules that it declares
    macro_uses: tuple[str, ...] = ()  # Rust: the modules and crates with `#[macro_use]`


class Library(Hashable, Protocol):
    """The outlines of one family's files."""

    @property
    def tree(self) -> "Tree": ...

    @property
    def paths(self) -> Collection[str]: ...

    def outline(self, path: str) -> Outline: ...

    def definitions(self, name: bytes) -> Sequence[tuple[str, Macro]]:
        """Each with its path, among the outlines that have been asked for."""


class Body(NamedTuple):
    """A macro's body as code that can be parsed by itself, with placeholders for parameters."""

    name: bytes
    line: int  # of the macro's name
    tokens: list[Token]


class Macros(Struct, frozen=True, kw_only=True):
    outline: Callable[[bytes], Outline]
    reach: Callable[[str, Library], Lookup]  # of the file at a path
    # The files whose reach may be another, now that the outlines at these paths are.
    dependents: Callable[[Collection[str], Library], Iterable[str]]
    bodies: Callable[[bytes], Iterable[Body]]
    # The uses that can add to a file's facts, in order, and those of them that were given up.
    expand: Callable[[bytes, Lookup], tuple[list[Expansion], list[Stop]]]
    key: str = "{}"  # under which a scope binds a macro's name
