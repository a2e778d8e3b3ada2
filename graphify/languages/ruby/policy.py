"""How Ruby behaves, as far as shared code needs to know."""

from graphify.model.language import Policy

POLICY = Policy(
    implicit_receiver=True,
    outer_members=False,
    lexical_types=True,
    static_body=True,
    assignment_declares=True,
    types_last=False,
    separate_callees=True,
    functions_are_values=False,
    types_are_values=True,
    merges_namespaces=True,
    imports_run=True,
    mixins_first=True,
    separate_statics=True,
    inherits_constructors=True,
    redefines=True,
    calls_construct=False,
    infers_returns=True,
    unique_methods=True,
    root_type="Object",
    sequence="Array",
    type_operators={"self": "self", "untyped": "unknown", "Class": "class"},
    operators={"element": (("first",),), "index": (("[]",),), "delegate": (("__model",),)},
)
