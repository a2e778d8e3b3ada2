"""How PHP behaves, as far as shared code needs to know."""

from graphify.model.policy import (
    Calls,
    Flow,
    Members,
    Modules,
    Names,
    Policy,
    Types,
    Variables,
    effects,
)

# What `isset($oven->size)` and `unset($oven->size)` run for a missing property. As the name of such
# an access, it tells it from a plain read or write.
PROPERTY_TESTS = "__isset", "__unset"
# The members that hold the types which a class's docblock names with `@mixin` and `@see`.
MIXIN, SEE = "<mixin>", "<see>"
_ITERATOR = "rewind", "valid", "current", "next"

POLICY = Policy(
    variables=Variables(
        assignment_declares=True,
        closures_assign_outer=False,
        keeps_declared_type=False,
    ),
    names=Names(functions_are_values=False, ignores_case=True),
    modules=Modules(merges_namespaces=True, global_functions=True, types_are_namespaces=True),
    members=Members(
        base_order="last mixin first",
        overrides_fields=True,
        overrides_statics=True,
        catch_all="__call",
    ),
    types=Types(
        sequence_type="array",
        generator_type="generator",
        type_operators={
            **dict.fromkeys(("self", "static"), "self"),
            **dict.fromkeys(("mixed", "object", "null", "false", "void", "never"), "unknown"),
            "class": "class",
        },
        operators={
            "element": (("current",), ("getiterator", "@element"), ("__element",)),
            "index": (("offsetget",),),
            "call": (("__invoke",),),
        },
    ),
    calls=Calls(
        redefines=True,
        calls_construct=False,
        inherits_constructors=True,
        infers_returns=True,
        implicit_methods={
            "[]+=": ("offsetGet", "offsetSet"),
            "foreach": tuple(f"getIterator or {each}" for each in _ITERATOR),
        },
    ),
    flow=Flow(
        carries="objects",
        functions=effects(
            {
                "join": "array_merge",
                "first": "array_pop array_shift reset",
                "values": "array_values",
                "add": "array_push array_unshift",
                "invoke": "call_user_func",
            }
        ),
        vague_types=frozenset({"callable", "closure"}),
    ),
)
