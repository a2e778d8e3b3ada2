"""How Verilog and SystemVerilog behave, as far as shared code needs to know."""

from graphify.model.policy import Calls, Flow, Modules, Names, Policy, Types

POLICY = Policy(
    names=Names(implicit_receiver=True),
    modules=Modules(merges_namespaces=True, textual_inclusion=True),
    types=Types(
        sequence_type="queue",
        operators={"index": (("pop_front",),)},
        transparent_operators=frozenset({"index"}),
    ),
    calls=Calls(any_arity=True),
    flow=Flow(carries="nothing"),
)
