"""What one file says about the way that values travel, and what the solved project says back.

A file's *nodes* are numbered from 0. Each stands for the values that a parameter, field, result or
expression may have. An id that begins with ":" is one of the file's own, less its path.

Invariant: constraints hold no line, so moving code leaves them equal. Lines are in `Places`.
"""

from typing import Final
from zlib import crc32

import msgspec
from msgspec import Struct

NOTHING: Final = -1  # in place of a node that could carry nothing of the project's

# Kinds of value.
INSTANCE: Final = 0
SUBTYPE: Final = 1  # an instance of a type or of any subtype, as `self` is
CLASS: Final = 2
SUBCLASS: Final = 3
SUPER: Final = 4  # what follows a type in the method resolution order of its subtypes
FUNCTION: Final = 5
VIRTUAL: Final = 6  # a method or any of its overrides
CONTAINER: Final = 7  # holds another value under a selector
MATCHING: Final = 8  # any of the methods of an object whose names begin alike

# Steps, which act on each value of a node.
LOAD: Final = 0  # its member of a name, or else of a second name. A final "*" matches any ending.
STORE: Final = 1  # the other node's values go into that member
WRAP: Final = 2  # a container of it
TAKE: Final = 3  # what it contains. Of an object, the result of the method of the second name.
EXCEPT: Final = 4  # itself, unless it has a type
DERIVE: Final = 5  # an object with its members
SHIFT: Final = 6  # a function, with so many of its arguments given
REFLECT: Final = 7  # nothing: it marks the result of a call such as `getattr(oven, name)`

# Selectors, beside a position's number and `key_selector`.
ELEMENT: Final = "*"
ENTRY: Final = ":"  # a mapping's value under a key that is not known
ANY: Final = "?"  # only taken: whatever a computed key picks

# Flags of a member, and of a type.
METHOD: Final = 1 << 0
GETTER: Final = 1 << 1
SETTER: Final = 1 << 2
FIELD: Final = 1 << 3
STATIC: Final = 1 << 4
ASSIGNED: Final = 1 << 5  # a field that hides no base's
SEALED: Final = 1 << 6  # a field whose declared type says all there is to say
UNBOUND: Final = 1 << 7  # a method that takes its receiver as an argument, if taken from its type
SEPARATE: Final = 1 << 8  # a type whose instances lack its static members, and the reverse
LITERAL: Final = 1 << 9  # an object whose members a computed key can pick
SYMBOL: Final = 1 << 10
CACHED: Final = 1 << 11  # a getter that only the first read runs
DESCRIBED: Final = 1 << 12  # an accessor that is a plain function, and no property, in the graph

# Kinds of site.
CALL: Final = 0
CONSTRUCT: Final = 1
IMPLICIT: Final = 2
READ: Final = 3
WRITE: Final = 4

# Kinds of receiver.
OTHER: Final = 0
TELLING: Final = 1  # if nothing reaches it, the method's name may be taken for evidence
SELF: Final = 2  # no value can reach it by mistake, so all its targets are stated
PLAIN: Final = 3  # it may as well be a string or an array, as in `name.length`

# How certain an answer is.
GUESSED: Final = 0  # nothing reaches the receiver, but few methods have the name
POSSIBLE: Final = 1
STATED: Final = 2
COMPLETE: Final = 3  # stated, and no other member of the project has the name

MAY_CALL: Final = "may call"  # in place of a relation: a call that is only possible, even so

Step = tuple[int, int, int, str, str]  # kind, node, other node, and two names
# Callee, receiver, result, arguments, their labels, and whether it constructs.
Call = tuple[int, int, int, tuple[int, ...], tuple[str, ...], bool]
# Id; its parameters' labels ("*" and "**" if variadic) and nodes; the nodes of its receiver, of all
# its arguments together, and of its result; and the parameters that it returns as they are.
Function = tuple[str, tuple[str, ...], tuple[int, ...], int, int, int, tuple[int, ...]]
Member = tuple[str, int, str, int]  # name, flags, id or "", and a field's node
# Id, flags, ancestors in order (a "+" marks one that lends its members to the type itself), members
Type = tuple[str, int, tuple[str, ...], tuple[Member, ...]]
# Kind, the node that is called or whose member is used, the name, the labels of the arguments
# ("" for none), the ids known without flow, and what kind of receiver it has.
Site = tuple[int, int, str, tuple[str, ...], tuple[str, ...], int]


class Constraints(Struct, frozen=True, gc=False, array_like=True):
    size: int  # the number of nodes
    values: list[tuple[int, int, str]]  # a node has a value of this kind and id
    variables: list[tuple[int, str]]  # a node is the variable of this id, in every file
    copies: list[tuple[int, int]]  # the first node's values are the second's too
    steps: list[Step]
    calls: list[Call]
    functions: list[Function]
    types: list[Type]
    sites: list[Site]
    neighbours: list[str]  # the files that it imports or has an id of, which are solved with it


class Place(Struct, frozen=True, gc=False, array_like=True):
    """Where a site stands, and what is to be said of it unless flow knows better."""

    site: int
    kind: int
    line: int
    source: str  # its id, less the path
    possible: tuple[str, ...]
    mechanism: str  # of those
    unresolved: str  # the name by which it is listed, or ""


class Places(Struct, frozen=True, gc=False, array_like=True):
    sites: list[Place]
    # The line of each copy, step and call.
    copies: list[int]
    steps: list[int]
    calls: list[int]


class Answer(Struct, frozen=True, gc=False, array_like=True):
    """What reaches one site."""

    site: int
    targets: tuple[tuple[str, str], ...]  # each id, with the relation of its edge
    certainty: int


def key_selector(key: int) -> str:
    return f"={key}"


def checksum(key: str) -> int:
    """What stands for a literal key or a label. The text is not kept, as it may be a secret."""
    return crc32(key.encode()) or 1


encode = msgspec.msgpack.Encoder().encode
decode_constraints = msgspec.msgpack.Decoder(Constraints).decode
decode_places = msgspec.msgpack.Decoder(Places).decode
decode_answers = msgspec.msgpack.Decoder(list[Answer]).decode
