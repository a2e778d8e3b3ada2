"""How Zig behaves, as far as shared code needs to know."""

from graphify.model.policy import Names, Policy, Types

POLICY = Policy(
    names=Names(lexical_members=True, types_are_values=True, private_by_default=True),
    types=Types(
        sequence_type="Slice",
        operators={"index": (("item",),), "child": (("Child",),), "row": (("get",),)},
    ),
)
