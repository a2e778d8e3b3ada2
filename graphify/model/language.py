"""What a language is, beside its queries: a policy, and a way to find modules."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Literal, Protocol, TypeVar

from msgspec import Struct

from graphify.model.hashing import Rules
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


class OpenType(Struct, frozen=True, kw_only=True):
    """What all of a project's definitions of one class or module say about it."""

    name: tuple[str, ...]
    is_class: bool
    paths: tuple[str, ...]
    has_superclass: bool
    has_constructor: bool


# Who first defines a type. If that is "unsure", each use decides, by the methods it calls.
Provenance = Literal["project", "library", "unsure"]


class Policy(Struct, frozen=True, kw_only=True):
    """How a language behaves. docs/adding-a-language.md says which fields go together."""

    # Names within a file.
    implicit_receiver: bool = False  # can a bare `heat()` mean `this.heat()`?
    implicit_calls: bool = True  # ... or is only a bare variable a member?
    outer_members: bool = True  # are the members of the types around the nearest one in sight?
    lexical_members: bool = False  # are a type's members, but for its fields, names of its body?
    bases_are_members: bool = False  # is the name of a base known inside a type, from anywhere?
    lexical_types: bool = False  # do the types around a name come before inherited ones?
    inherited_last: bool = False  # do outer and imported names come before inherited members?
    closed_modules: bool = False  # does the search for a function end at the module around it?
    outer_statics: bool = False  # does a nested type see the static members of those around it?
    explicit_receiver: bool = False  # is a method's first parameter its receiver?
    receiver_by_count: bool = False  # ... or only when a call is one argument short?
    static_body: bool = False  # is `self` the type itself, directly in a type's body?
    runs_in_order: bool = False  # do file and class bodies bind their names one by one?
    assignment_declares: bool = False  # does assigning make a variable of the function?
    assignment_reaches_out: bool = True  # ... unless an enclosing function has one?
    types_last: bool = True  # does a variable's declared type outlast an assignment?
    separate_callees: bool = False  # may a variable and a function share a name?
    calls_variables: bool = False  # ... and is the variable called, if it holds a function?
    calls_skip_fields: bool = False  # may a field and a method share a name?
    uniform_access: bool = False  # does reading a method call it, and do paths lead through values?
    functions_are_values: bool = True  # can a method be named without calling it?
    types_are_values: bool = False  # can a variable hold a type?
    ignores_case: bool = False
    private_by_default: bool = False
    is_private: Callable[[str], bool] | None = None  # by the name alone

    # Names across files.
    merges_namespaces: bool = False  # do files add to shared namespaces?
    parent_namespaces: bool = False  # does `a.b` see the names of `a`, and the outermost ones?
    absolute_names: bool = False  # is a namespace only a prefix, and no scope?
    global_functions: bool = False  # do functions, at least, fall back to the outermost ones?
    types_are_namespaces: bool = False  # may `A.B` be defined apart from the type `A`?
    package_objects: bool = False  # has a namespace the members of its object keyed "<package>"?
    chained_imports: bool = False  # may an import start from what an earlier wildcard brings?
    renames: bool = True  # can a function or type be passed under a name that is not its own?
    imports_run: bool = False  # do imports run code, so that a cycle of them matters?
    elides_type_imports: bool = False
    textual_inclusion: bool = False
    scoped_inclusion: bool = False  # is text that a module includes that module's alone?
    root_name: str = ""  # what the outermost namespace is called
    explicit_exports: bool = False  # do other files see only what is exported?
    default_export: str = ""  # a member that, when missing, is the module itself
    global_objects: tuple[str, ...] = ()  # whose members are the globals; see `loaded_with`
    callable_files: bool = False  # is a file a component, which a tag calls?
    # The names under which any file may have registered the component that a tag calls.
    registered_as: Callable[[str], tuple[str, ...]] | None = None
    names_are_modules: bool = False  # may a name that nothing declares be a module?
    # A name that starts with "!" is a macro. It needs no import among the files for which this
    # specifier leads to one module, and one marked `everywhere` needs none at all.
    macro_root: str = ""
    # Are modules folders, whose names all meet in one namespace? Imports then only settle ties.
    folders_are_modules: bool = False
    import_root: str = ""  # a module that has the first name of an import, if no scope does

    # Types and members.
    files_are_types: bool = False  # is `Self` the file, outside any type? It is never a subtype
    mixins_first: bool = False  # do later mixins come before earlier ones and the superclass?
    shallowest_first: bool = False  # do nearer bases come before farther ones?
    inherits_from_interfaces: bool = True  # can a class be asked for its interfaces' members?
    separate_statics: bool = False  # may a type and its instances each have a member of one name?
    extensible_values: bool = False  # does giving a variable a method make it an object of its own?
    structural_interfaces: bool = False  # does having the methods implement an interface?
    extensions: bool = False  # are there extension functions, found by scope?
    converts_receivers: bool = False  # does a `converts` definition lend its result's methods?
    # Where the object that holds a type's shared members is: in the type and in sight of its body,
    # or beside it, as a value of the same name.
    companions: Literal["", "inside", "beside"] = ""
    lambda_receivers: bool = False  # can a function type give a lambda its `this`?
    named_witnesses: bool = False  # does a member type settle a protocol's variable of its name?
    implied_type_parameters: bool = False  # are they the variables that the bases mention?
    abstract_types: bool = False  # is a `prototype` type member whatever the receiver's type sets?
    associated_types: bool = False  # may `T::Item` depend on what the variable T turns out to be?
    root_type: str = ""  # the prelude's type that all others derive from
    sequence: str = ""  # the prelude's type of arrays and of variadic parameters
    future: str = ""  # ... of what an async function returns
    generator: str = ""  # ... of what a function that yields returns
    # Generic types that are really syntax, by their last name.
    type_operators: Mapping[
        str,
        Literal[
            "either",
            "first",
            "class",
            "function",
            "tuple",
            "self",
            "unknown",
            "instance",
            "result",
            "awaited",
        ],
    ] = {}
    # For each operator, the ways to carry it out: members to take in turn, calling each method.
    # A step "@x" applies the operator x.
    # "delegate" is tried on a value that lacks a member, and "call" on one that is called.
    # "any_member" yields a member of any name, as an index signature does.
    # "extract" names the methods by which an object takes a value apart in a pattern.
    operators: Mapping[str, tuple[tuple[str, ...], ...]] = {}
    transparent: frozenset[str] = frozenset()  # operators that otherwise yield their operand

    joins_types: bool = False  # is the type of several alternatives their common ancestor?
    # Beside languages without properties: the method that reading `name`, or calling `name=`,
    # means there; the property that such a method means here; and the field that holds a singleton.
    accessor: Callable[[str], str] | None = None
    property_of: Callable[[str], str] | None = None
    instance_field: str = ""

    # Calls.
    overloads: bool = False
    any_arity: bool = False  # may a call pass fewer or more arguments than there are parameters?
    inherits_overloads: bool = False  # do a base's overloads stay beside the type's own?
    checks_arguments: bool = False  # does a call that no known overload takes run a library's?
    # Has a foreign type overloads of its own beside those that it gets for a foreign trait?
    foreign_overloads: bool = False
    tries_candidates: bool = False  # do functions that cannot take a call give way to farther ones?
    curries: bool = False  # may a function have several lists of parameters?
    constructs_aliases: bool = False  # does constructing through an alias call the alias itself?
    calls_through_traits: bool = False  # does `Trait::method(x)` run the method that x has?
    inherits_constructors: bool = False
    named_initialisers: bool = False  # is a construction `new_object.method()`?
    types_are_callable: bool = False  # does calling a type try its "call" operator first?
    multiple_results: bool = False  # is a lone value the first of several, as in `v, ok := m[k]`?
    labelled_arguments: bool = False  # are labels part of a function's name?
    spreads_tuples: bool = False  # may a lambda take the parts of its one argument as several?
    variants_are_calls: bool = True  # does making an enum's case call the enum, or only use it?
    merges_clauses: bool = False  # are all definitions of one name one function?
    dispatches: bool = False  # is the overload picked at run time, among those of every file?
    standard_module: str = ""  # ... and the module whose functions need no import
    redefines: bool = False  # of two files' functions of one name, does only one get loaded?
    calls_construct: bool = True  # does calling a type make an instance?
    infers_from_context: bool = False  # can what is expected of a call type its lambdas?
    infers_returns: bool = False
    narrows_receiver: bool = False  # does testing the type of `self` add to the bare names?
    assignment_narrows: bool = False  # does an assigned value refine a declared type?
    functional_interfaces: bool = False  # does a lambda fit an interface with one method?
    # Members of a function: "call" runs it, and "bind" returns it.
    function_members: Mapping[str, Literal["call", "bind"]] = {}
    # Standard types that an argument of the first type also fits, best first.
    conversions: Mapping[str, tuple[str, ...]] = {}
    sequence_is_pointer: bool = False  # does a `sequence` fit wherever its element would?
    argument_lookup: bool = False  # is a function also sought in its arguments' namespaces?
    implicit_conversions: bool = False  # might an argument fit an unrelated type?

    # Guesses from a name, which make only AMBIGUOUS edges: see resolve/guesses.py.
    # May a call on an unknown receiver mean the one method of its name that stands out?
    unique_methods: bool = False
    unique_additions: bool = False  # ... or only if the project adds that method to a foreign type
    # A file that loads nothing has its functions from whatever runs it. May the project's only
    # function of this name, in the file at this path, be taken for one of those?
    is_ambient: Callable[[str, str], bool] | None = None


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


class Language(Struct, frozen=True, kw_only=True):
    name: str
    family: str  # languages of one family share names
    extensions: tuple[str, ...]
    syntax: Syntax
    policy: Policy
    hashing: Rules
    supports: str = ""  # for docs/languages.md
    limits: str = ""
    variants: Mapping[str, Syntax] = {}  # other grammars, by name: "tsx" for TypeScript
    extension_variants: Mapping[str, str] = {}  # the extensions that need one of them
    interpreters: tuple[str, ...] = ()  # as named in a shebang, without a version
    # Where an extension is shared: is this text in the language? One with no test is the fallback.
    recognises: Mapping[str, Callable[[bytes], bool]] = {}
    prelude: str = ""  # a file in queries/ that declares a little of the standard library
    comments: tuple[str, ...] = ("//", "/*", "*")  # how lines of documentation begin
    manifests: tuple[Manifest, ...] = ()
    build: Build | None = None  # the same for all of a family
    prepare: Steps = ()  # edits to every file, before it is parsed
    version_1_prepare: Steps = ()  # what notes of version 1 were hashed after, if that differs
    repairs: tuple[Repair, ...] = ()  # edits to a file that still has errors
    # Types written in a comment, by parameter name; "return" and "" (a variable's) are special.
    # So are "template T" (its bound), "base B", "member m", "type T" (an alias), "variable v", and
    # "alias A" (a name that the whole project has for the definition below). "parameter 0" is the
    # type of a first parameter that has no name.
    documented_types: Callable[[str], Mapping[str, str]] | None = None
    locate: Callable[[Request, Tree], Location] | None = None
    submodule: Callable[[str, str, Tree], Location] | None = None  # (module's path, name)
    # The files that run beside one, each with whether its top-level names are globals.
    loaded_with: Callable[[str, Tree], Mapping[str, bool]] | None = None
    # Of several files that define one full name, those that the file at a path would load.
    autoloaded: Callable[[Sequence[str], tuple[str, ...], str, Tree], Sequence[str]] | None = None
    home: Callable[[str], tuple[str, ...]] | None = None  # the namespace that a path implies
    # The type whose members other languages take a file's functions for, unless it has a `@public`.
    facade: Callable[[str], str] | None = None
    import_name: Callable[[str], str] | None = None  # the name that importing a specifier binds
    package_of: Callable[[str], str] | None = None  # the outside package that an import names
    provenance: Callable[[OpenType, Tree], Provenance] | None = None  # where types can be reopened
