"""Flags for what a language enforces of a declaration: who may use it, and how.

They share `flags` with those of facts.py. No edge depends on them, and only `review` reads them.
"""

from typing import Final

# Where it may be named, besides inside its own type. With none of these, anywhere.
IN_TYPE: Final = 1 << 46
IN_SUBTYPES: Final = 1 << 47
IN_FILE: Final = 1 << 48
IN_PACKAGE: Final = 1 << 49
IN_PARENT: Final = 1 << 50  # a package around its own
IN_PROJECT: Final = 1 << 51  # of the build: an assembly, a module, a crate
VISIBILITY: Final = IN_TYPE | IN_SUBTYPES | IN_FILE | IN_PACKAGE | IN_PARENT | IN_PROJECT

PRIVATE_SETTER: Final = 1 << 52
PRIVATE_CONSTRUCTOR: Final = 1 << 53  # of a type: its primary one
HAS_FRIENDS: Final = 1 << 54  # a type that lets some other code use its private members
OVERRIDE: Final = 1 << 55  # it is an error unless it overrides something
MUST_OVERRIDE: Final = 1 << 56  # a member that a concrete subtype has to implement
INCOMPLETE: Final = 1 << 57  # a type that need not implement such members
CHAINED: Final = 1 << 58  # a constructor: one of a subclass that calls none calls `super()`

KEYWORD_ONLY: Final = 1 << 59
POSITIONAL_ONLY: Final = 1 << 60
PASSING: Final = KEYWORD_ONLY | POSITIONAL_ONLY

NAMES: Final = {
    IN_TYPE: "in type",
    IN_SUBTYPES: "in subtypes",
    IN_FILE: "in file",
    IN_PACKAGE: "in package",
    IN_PARENT: "in parent",
    IN_PROJECT: "in project",
    PRIVATE_SETTER: "private setter",
    PRIVATE_CONSTRUCTOR: "private constructor",
    HAS_FRIENDS: "has friends",
    OVERRIDE: "override",
    MUST_OVERRIDE: "must override",
    INCOMPLETE: "incomplete",
    CHAINED: "chained",
    KEYWORD_ONLY: "keyword only",
    POSITIONAL_ONLY: "positional only",
}
