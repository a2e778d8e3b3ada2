"""How Dart behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    implicit_receiver=True,
    inherited_last=True,
    is_private=lambda name: name.startswith("_"),
    textual_inclusion=True,
    mixins_first=True,
    separate_statics=True,
    extensions=True,
    root_type="Object",
    sequence="List",
    future="Future",
    generator="Iterable",
    type_operators={"dynamic": "unknown", "FutureOr": "first"},
    operators={
        "element": (("$element",), ("iterator", "current")),
        "index": (("[]",),),
        "await": (("$value",),),
        "call": (("call",),),
    },
    transparent=frozenset({"await"}),
    function_members={"call": "call"},
)
