"""What a language is, beside its queries and its policy: its files, and how modules are found."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from graphify.model.hashing import Rules
from graphify.model.macros import Macros
from graphify.model.policy import Policy
from graphify.syntax.repairs import Repair, Steps

_Result = TypeVar("_Result")


class Tree(Protocol):
    """The repository, as a language may see it. Every question is recorded, for updates."""

    def has(self, path: str) -> bool:
        """Is this an indexed source file?"""

    def has_folder(self, path: str) -> bool:
        """Is there any source file below this folder?"""

    def below(self, folder: str, language: str) -> list[str]:
        """The source files of a language, at any depth below a folder."""

    def imports(self, path: str) -> list[tuple[str, str]]:
        """Each specifier that a source file imports, with the name that it takes, or ""."""

    def declares(self, path: str, name: str) -> bool:
        """Does this source file bind a name at its top level?"""

    def named(self, name: str) -> tuple[str, ...]:
        """The source files and manifests with this last segment; `*.ext` gives such manifests."""

    def manifest(self, path: str) -> str | None:
        """The text of a file that some language lists among its manifests."""

    def cached(self, compute: Callable[..., _Result], *arguments: Hashable) -> _Result:
        """`compute(tree, *arguments)`, worked out once."""


class InFile(Struct, frozen=True):
    path: str
    within: tuple[str, ...] = ()  # a namespace inside the file


class InVariants(Struct, frozen=True):
    """A module with a file for each platform."""

    paths: tuple[str, ...]


class InFolder(Struct, frozen=True):
    """A package with no file of its own."""

    path: str


class InNamespace(Struct, frozen=True):
    path: tuple[str, ...]


class Outside(Struct, frozen=True):
    """Not in this repository."""


Location = InFile | InVariants | InFolder | InNamespace | Outside | None  # None: cannot tell


class Request(Struct, frozen=True):
    specifier: str
    importer: str  # the path of the file that asks
    within: tuple[str, ...]  # the namespace in which it asks


class References(Struct, frozen=True):
    projects: tuple[str, ...]  # those that one references directly
    is_complete: bool  # is it sure to see no others, and to compile no files but those known?


class Build(Struct, frozen=True, kw_only=True):
    """How a build system divides files into projects, which it names as it likes."""

    files: tuple[str, ...]  # how the names of its manifests end
    projects_of: Callable[[str, Tree], tuple[str, ...]]  # those that compile a file, if any do
    references: Callable[[str, Tree], References]
    hides_private: bool = False  # is a type that is not public meant for its own project alone?


class Manifest(Struct, frozen=True):
    """A kind of file that module lookup reads, through `Tree.manifest`."""

    names: str  # a regular expression
    # Raises ValueError for a broken one. Needed only if the extension does not tell the format.
    parse: Callable[[str], object] | None = None
    keep: Callable[[str], str | None] | None = None  # what to store of it; None if it is none
    is_incidental: bool = False  # are most files of these names no manifests, as with `*.html`?


class Syntax(Struct, frozen=True):
    grammar: str  # a name in the language pack, or the module of a grammar's own wheel
    queries: tuple[str, ...]  # files in queries/, joined in this order
    # Further files that few sources need, each with the words of which a source then holds one.
    rare: tuple[tuple[str, tuple[bytes, ...]], ...] = ()


class Language(Struct, frozen=True, kw_only=True):
    name: str  # also that of its fixtures' folder, and of its dialects' modules
    family: str  # languages of one family share names; alone, it is the language's own name
    extensions: tuple[str, ...]  # in lower case, each with its dot
    syntax: Syntax
    policy: Policy
    hashing: Rules
    supports: str = ""  # "Handles" in docs/languages.md
    limits: str = ""  # "Known limits" there
    variants: Mapping[str, Syntax] = {}  # other grammars, by name: "tsx" for TypeScript
    extension_variants: Mapping[str, str] = {}  # the extensions that need one of them
    interpreters: tuple[str, ...] = ()  # as named in a shebang, without a version
    # Where an extension is shared: is this text in the language? One with no test is the fallback.
    recognises: Mapping[str, Callable[[bytes], bool]] = {}
    # A regular expression for paths that are in the language, and outrank any test of the text.
    paths: str = ""
    likely_paths: str = ""  # ... and for those that are, if no language recognises the text
    is_likely: Callable[[bytes], bool] | None = None  # what the text must then pass, if anything
    prelude: str = ""  # a file in queries/ that declares a little of the standard library
    comments: tuple[str, ...] = ("//", "/*", "*")  # how lines of documentation begin
    manifests: tuple[Manifest, ...] = ()
    build: Build | None = None  # the same for all of a family
    prepare: Steps = ()  # edits to every file, before it is parsed
    version_1_prepare: Steps = ()  # what notes of version 1 were hashed after, if that differs
    noted_as: str = ""  # the language that notes hash its files in, as stored ones were
    repairs: tuple[Repair, ...] = ()  # edits to a file that still has errors
    # The same for all of a family. It is a function, so that only its files pay to import it.
    macros: Callable[[], Macros] | None = None
    # Types written in a comment, by parameter name; "return" and "" (a variable's) are special.
    # So are "template T" (its bound), "base B", "member m", "type T" (an alias), "variable v", and
    # "alias A" (a name that the whole project has for the definition below). "parameter 0" is the
    # type of a first parameter that has no name.
    documented_types: Callable[[str], Mapping[str, str]] | None = None
    # What can be given a type that Graphify reads, so that `why` advises nothing else.
    declarable: tuple[str, ...] = ("parameter", "result", "variable")
    locate: Callable[[Request, Tree], Location] | None = None  # where an import's `@module` leads
    # The module that a package's path and a name lead to, as in Python's `from shop import cart`.
    submodule: Callable[[str, str, Tree], Location] | None = None
    # Of several files that define one full name, those that the file at a path would load.
    autoloaded: Callable[[Sequence[str], tuple[str, ...], str, Tree], Sequence[str]] | None = None
    home: Callable[[str], tuple[str, ...]] | None = None  # the namespace that a path implies
    # The type whose members other languages take a file's functions for, unless it has a `@public`.
    facade: Callable[[str], str] | None = None
    import_name: Callable[[str], str] | None = None  # the name that importing a specifier binds
    package_of: Callable[[str], str] | None = None  # the outside package that an import names
