"""How Go behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    is_private=lambda name: not name[:1].isupper(),
    merges_namespaces=True,
    shallowest_first=True,
    structural_interfaces=True,
    multiple_results=True,
    constructs_aliases=True,
    sequence="slice",
    type_operators={"any": "unknown"},
    operators={
        "index": (("atIndex",),),
        "element": (("atIndex",),),
        "range": (("nextPair",),),
        "receive": (("nextReceived",),),
        "call": (("underlying()",),),
    },
)
