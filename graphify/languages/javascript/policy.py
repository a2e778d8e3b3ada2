"""How JavaScript behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    types_are_values=True,
    is_private=lambda name: name.startswith("#"),
    imports_run=True,
    explicit_exports=True,
    global_objects=("window", "globalThis"),
    default_export="default",
    separate_statics=True,
    lambda_receivers=True,
    inherits_constructors=True,
    infers_returns=True,
    any_arity=True,
    function_members={"call": "call", "apply": "call", "bind": "bind"},
    sequence="Array",
    future="Promise",
    generator="Iterator",
    type_operators={
        **dict.fromkeys(
            ("Exclude Extract NoInfer NonNullable Omit Partial Pick Readonly Required").split(),
            "first",
        ),
        **dict.fromkeys(("any", "unknown", "never"), "unknown"),
        "Awaited": "awaited",
        "InstanceType": "instance",
        "ReturnType": "result",
    },
    operators={
        "element": (
            ("[Symbol.iterator]", "next", "value"),
            ("[Symbol.asyncIterator]", "next", "value"),
        ),
        "index": (("[]",),),
        "any_member": (("[name]",),),
        "await": (("[awaited]",),),
        "call": (("()",),),
    },
    transparent=frozenset({"await"}),
)
