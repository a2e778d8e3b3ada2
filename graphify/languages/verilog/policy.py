"""How Verilog and SystemVerilog behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    any_arity=True,
    implicit_receiver=True,
    merges_namespaces=True,
    textual_inclusion=True,
    scoped_inclusion=True,
    sequence="queue",
    operators={"index": (("pop_front",),)},
    transparent=frozenset({"index"}),
)
