"""How Go behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Flow, Members, Modules, Names, Policy, Types, effects

POLICY = Policy(
    names=Names(is_private=lambda name: not name[:1].isupper()),
    modules=Modules(merges_namespaces=True),
    members=Members(base_order="nearest first"),
    types=Types(
        sequence_type="slice",
        type_operators={"any": "unknown"},
        operators={
            "index": (("atIndex",),),
            "element": (("atIndex",),),
            "key": (("anyKey",),),
            "range": (("nextPair",),),
            "receive": (("nextReceived",),),
            "call": (("underlying()",),),
        },
    ),
    calls=Calls(multiple_results=True),
    flow=Flow(functions=effects({"join": "append"})),
)
