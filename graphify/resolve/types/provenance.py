"""What an answer rests on, beyond scopes, imports and declared types. That sets its confidence."""

from enum import StrEnum
from typing import Final

from graphify.model.graph import AMBIGUOUS, EXTRACTED, INFERRED


class Reason(StrEnum):
    """Each value is the clause that `graphify why` prints."""

    # These make an edge INFERRED.
    UNDECLARED_VARIABLE = "a variable has no declared type, so it takes that of its value"
    ASSIGNMENT = "an assigned value is more exact than the declared type"
    UNDECLARED_RESULT = "a function declares no result, so its body was read"
    LAMBDA_CONTEXT = "a lambda takes its types from where it is passed"
    FUNCTION_MEMBER = "a function is reached through `call`, `apply` or `bind`"
    WRAPPED = "a wrapper's result is taken to run the function that the wrapper was given"
    OVERLOAD_TIE = "several overloads fit the arguments equally well"
    LOOSE_RECEIVER = "the receiver may have the extension's type, but is not known to"
    CONVERSION = "an implicit conversion supplies the method"
    FORWARDED = "a doc comment says that the class forwards to this type"
    NO_IMPORT = "the name is not imported, but is in reach of the whole project"
    CONFIGURED = "the project names this module as its settings"
    FRAMEWORK = "it follows from what a framework does"
    STRUCTURAL = "the type has the interface's methods"
    SUBTYPES = "the types that derive from this one agree on the member"
    REDEFINED = "several files define it, and this is the one that is loaded, or the nearest"
    ALTERNATIVES = "it is one of a few overloads, platform variants or members of a union"

    FLOW = "the value was followed through parameters, fields, results and containers"
    # These make it AMBIGUOUS.
    MANY_TARGETS = "there are too many candidates to believe in each"
    UNION_MEMBER = "the literal is one member of a union, and nothing says which"
    EQUAL_DEFINITIONS = "several files define it, and nothing says which one is loaded"
    UNKNOWN_RECEIVER = "the receiver's type is unknown, and several extensions have this name"
    TABLE = "the receiver or function is taken from a table at run time"
    HELD = "the function is held in a field or variable, which may be given another"
    LOOSE_FLOW = "the value was followed, but others may well take its place"
    CACHED = "the property is cached, so only its first read runs it"
    GUESS = "it is a guess from the name"


Provenance = frozenset[Reason]

_ONLY_POSSIBLE: Final = frozenset(
    {
        Reason.MANY_TARGETS,
        Reason.UNION_MEMBER,
        Reason.EQUAL_DEFINITIONS,
        Reason.UNKNOWN_RECEIVER,
        Reason.TABLE,
        Reason.HELD,
        Reason.LOOSE_FLOW,
        Reason.CACHED,
        Reason.GUESS,
    }
)


def confidence_of(provenance: Provenance) -> str:
    if not provenance:
        return EXTRACTED
    return INFERRED if provenance.isdisjoint(_ONLY_POSSIBLE) else AMBIGUOUS


def decisive(provenance: Provenance) -> list[Reason]:
    """The reasons that set the confidence."""
    kept = provenance & _ONLY_POSSIBLE or provenance
    return [reason for reason in Reason if reason in kept]
