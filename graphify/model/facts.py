"""What one file says, in terms that are the same for every language.

Facts depend on a file's text, its language and the macros that it mentions, not on its path. Every
`int` that is not a line or a set of flags is an index into one of the file's lists.
"""

from typing import Final

import msgspec
from msgspec import Struct

from graphify.model.expressions import UNKNOWN, Expression

# Kinds of scope. Blocks leave no trace: their variables are gone from the expressions.
FILE: Final = 0
NAMESPACE: Final = 1
TYPE: Final = 2
FUNCTION: Final = 3
ATTACHMENT: Final = 4  # members written outside their type
DATA: Final = 5  # a field's or variable's own, which binds nothing

# What an entry is.
IS_TYPE: Final = 1 << 0
IS_FUNCTION: Final = 1 << 1
IS_VARIABLE: Final = 1 << 2
IS_IMPORT: Final = 1 << 3
TYPE_ONLY: Final = 1 << 4  # an interface or alias, which a value of the same name hides
DECLARED: Final = 1 << 5  # a variable whose type is written down

# Flags of entries and definitions. A query sets one by its name in lower case.
STATIC: Final = 1 << 6
PRIVATE: Final = 1 << 7  # not part of the public interface
INTERNAL: Final = 1 << 8  # invisible outside its file and the files that include it
PROTOTYPE: Final = 1 << 9  # declares a function whose body is elsewhere
EXTENSION: Final = 1 << 10  # called as a member of its receiver's type
GETTER: Final = 1 << 11  # runs when it is read
ASYNC: Final = 1 << 12
OPEN: Final = 1 << 13  # a type that other definitions of the same name add to
DISTINCT: Final = 1 << 14  # a `type` that is a new type, not an alias
EVERYWHERE: Final = 1 << 15  # an import that holds for every file of the project
REEXPORT: Final = 1 << 16
INCLUDE: Final = 1 << 17
PREPEND: Final = 1 << 18  # a base that comes before the type itself
RECEIVER: Final = 1 << 19  # takes its receiver as a written first parameter
SYMBOL: Final = 1 << 20  # is a node of the graph
VARIADIC: Final = 1 << 21
KEYWORDS: Final = 1 << 22  # a parameter that collects named arguments
OPTIONAL: Final = 1 << 23
ABSTRACT: Final = 1 << 24  # a function written without a body
REFERENCE: Final = 1 << 25  # a parameter whose argument must be marked, as with `ref`
LIFTED: Final = 1 << 26  # an extension's entry in the namespace around its class
LOCAL: Final = 1 << 27  # a variable of the code around it, and no member of its file or type
REQUIRED: Final = 1 << 28  # a type that `self` must also have, but that is no ancestor
NOMINAL: Final = 1 << 29  # a base that lends no members, though its prototypes are overridden
SETTER: Final = 1 << 30  # runs when it is written
FIELD: Final = 1 << 31  # a parameter that also declares a field
ASSIGNED: Final = 1 << 32  # a field that only an assignment makes, as `self.size = 1` does
ALIAS: Final = 1 << 33  # a variable that only passes a name on: `const { size } = require("./a")`
NO_VALUE: Final = 1 << 34  # a variable that is declared, and given nothing: `size: int`
# A parameter that its function's result runs, or data whose value is a call with a function in it.
WRAPS: Final = 1 << 38
INVOKED: Final = 1 << 39  # a parameter that is called otherwise, or such data that its file calls
NONVIRTUAL: Final = 1 << 40  # data or a property that neither overrides nor is overridden
READONLY: Final = 1 << 41  # data or a property that cannot be assigned
WHOLE_FILE: Final = 1 << 45  # a type whose node is its file, as a Razor component's class

# Keys in a scope's names that no source name can equal.
CONSTRUCTOR: Final = "<new>"
COMPANION: Final = "<companion>"
CONVERSION: Final = "<conversion>"
ACCESSOR: Final = "<accessor>"  # begins the name of a member that a descriptor is stored in
PACKAGE_OBJECT: Final = "<package>"
CONSTRAINTS: Final = "<where>"  # the type's variables, as an attachment bounds them
REGISTERED: Final = "<tag>"  # begins an export that any file may look up, as a tag does
UNEVALUATED: Final = "<unevaluated>"  # the name of a read that runs no getter: C#'s `nameof(Size)`
PATTERN: Final = "<pattern>"  # ... of one that is a constant or a type: C#'s `is Oven`
ATTRIBUTE: Final = "<attribute>"  # begins that of one in a tag: Razor's `@onclick="Save"`
CONNECTION: Final = "<port>"  # ... of one whose expression is a port and a name joined to it
WHOLE_MODULE: Final = "<module>"  # what importing the file yields, as in `module.exports = x`


class _Record(Struct, frozen=True, gc=False, array_like=True):
    pass


class Entry(_Record, frozen=True):
    """One meaning of a name in a scope."""

    value: int
    flags: int
    symbol: int = -1  # the definition that is read or written: data, or a property


class GlobImport(_Record, frozen=True):
    """`from a import *`, or a textual inclusion."""

    source: int
    flags: int
    only: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()


class Base(_Record, frozen=True):
    type: int
    relation: str  # "" lends its members without an edge
    flags: int
    line: int


class Scope(_Record, frozen=True):
    kind: int
    parent: int
    definition: int  # or -1
    path: tuple[str, ...]  # a namespace's full name, an attachment's type, or data's key
    target: int  # the type that an attachment extends
    names: dict[str, tuple[Entry, ...]]
    globs: tuple[GlobImport, ...]
    bases: tuple[Base, ...]
    public: tuple[str, ...] | None  # the names that a wildcard import takes, if they are listed


class Parameter(_Record, frozen=True):
    name: str
    type: int
    flags: int
    spelling: str  # its type as written, without qualifiers: enough to tell overloads apart
    label: str
    decorators: tuple[int, ...] = ()


class Decorator(_Record, frozen=True):
    """Also an annotation or an attribute."""

    expression: int  # a call, or else a name
    line: int
    spelling: str  # as written, with its strings masked


class Definition(_Record, frozen=True):
    id: str  # unique in the file, but for the clauses and prototypes of one function
    name: str  # "" if anonymous
    qualified_name: str
    kind: str
    flags: int
    scope: int  # its own
    container: int  # the nearest node around it, or -1
    line: int
    end_line: int
    signature: str
    doc: str
    type: int = UNKNOWN  # what it returns, or what it is an alias of
    parameters: tuple[Parameter, ...] = ()
    type_parameters: tuple[int, ...] = ()
    receiver: int = UNKNOWN  # the type that an extension applies to
    returns: int = UNKNOWN  # the value that its body returns, or the call that gives data its own
    context: int = UNKNOWN  # a value of the type that an anonymous function is expected to have
    masked: int = 0  # a checksum of the strings that its signature leaves out
    decorators: tuple[Decorator, ...] = ()  # outermost first
    initial: int = UNKNOWN  # what data is given or a function returns, if it has a declared type


# Roles of a reference.
CALLS: Final = 0
USES_TYPE: Final = 1
USES_VALUE: Final = 2  # a function or type, by way of a local name
IMPORTS: Final = 3
IMPORTS_LATER: Final = 4  # inside a function, or for types only
READS: Final = 5  # any name or member that stands for a value
WRITES: Final = 6
MAY_READ: Final = 7  # a callee or a type, which a variable may hold
SETS_BY_ARGUMENT: Final = 8  # the expression is a call, and the name an argument's label
SETS_BY_LITERAL: Final = 9  # the expression has the literal's expected type, and the name is a key
IMPORTS_NAME: Final = 10
EXPORTS_NAME: Final = 11
ACCESSES: Final = (READS, WRITES, MAY_READ, SETS_BY_ARGUMENT, SETS_BY_LITERAL)


class Reference(_Record, frozen=True):
    role: int
    expression: int
    line: int
    source: int  # the node that it stands in, or -1 for the file
    # As written: the name that is called or set, or the import's path. For a read, whatever the
    # language's dialect needs to know of its place.
    name: str
    is_made: bool = False  # by a macro's expansion


class Stop(_Record, frozen=True):
    """A use of one of the project's macros that was not expanded, though it may hide something."""

    line: int
    name: str
    reason: str
    is_bound: bool = False  # did it reach a limit?


class Store(_Record, frozen=True):
    """A value goes into a member, an element, a variable, or the result of calling a function."""

    target: int
    value: int
    line: int


class Facts(_Record, frozen=True):
    scopes: list[Scope]  # the file's comes first
    definitions: list[Definition]
    expressions: list[Expression]
    references: list[Reference]
    exports: dict[str, tuple[Entry, ...]]  # where these differ from the file's own names
    doc: str
    lines: int
    is_entry: bool
    has_errors: bool
    stores: list[Store] = []
    stops: tuple[Stop, ...] = ()
    strings: list[tuple[int, int]] = []  # each literal that has a text, with a line that it is on


# MessagePack, because an index may come with a cloned repository and must not run code on loading.
encode_facts = msgspec.msgpack.Encoder().encode
decode_facts = msgspec.msgpack.Decoder(Facts).decode
# A framework's declarations: the facts of each section, with the names that it is imported by.
Declarations = list[tuple[list[str], Facts]]
decode_declarations = msgspec.msgpack.Decoder(Declarations).decode
