"""How Zig behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    lexical_members=True,
    files_are_types=True,
    receiver_by_count=True,
    types_are_values=True,
    private_by_default=True,
    sequence="Slice",
    operators={"index": (("item",),), "child": (("Child",),), "row": (("get",),)},
)
