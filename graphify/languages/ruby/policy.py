"""How Ruby behaves, as far as shared code needs to know."""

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

_COMPOUND = "+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", ">>"
_IMPLICIT_METHODS = {
    **{f"{operator}=": (operator,) for operator in _COMPOUND},
    **{operator: (f"{operator} or <=>",) for operator in ("<", "<=", ">", ">=")},  # by Comparable
    "!=": ("!= or ==",),
    "!~": ("!~ or =~",),
    "unary-": ("-@",),
    "unary+": ("+@",),
    "unary~": ("~",),
    "unary!": ("!",),
    "unarynot": ("!",),
    "[]+=": ("[]", "[]="),
}

POLICY = Policy(
    variables=Variables(assignment_declares=True, keeps_declared_type=False),
    names=Names(
        implicit_receiver=True,
        outer_members=False,
        self_is_class_in_body=True,
        separate_callees=True,
        functions_are_values=False,
        types_are_values=True,
    ),
    modules=Modules(imports_run=True, merges_namespaces=True),
    members=Members(
        base_order="last mixin first",
        separate_statics=True,
        overrides_fields=True,
        catch_all="method_missing",
    ),
    types=Types(
        root_type="Object",
        sequence_type="Array",
        prelude_marks_statics=True,
        type_operators={"self": "self", "untyped": "unknown", "Class": "class"},
        operators={"element": (("first",),), "index": (("[]",),), "delegate": (("__model",),)},
    ),
    calls=Calls(
        redefines=True,
        calls_construct=False,
        inherits_constructors=True,
        infers_returns=True,
        implicit_methods=_IMPLICIT_METHODS,
    ),
    flow=Flow(
        carries="objects",
        methods=effects(
            {
                "same": "compact reverse to_a uniq",
                "join": "+ merge",
                "filter": "all? any? each each_with_index reject reverse_each select sort_by",
                "map": "collect map",
                "first": "detect find first last pop shift",
                "get": "delete fetch",
                "values": "values",
                "each_pair": "each_pair",
                "add": "<< add append push unshift",
                "set": "store",
                "merge": "concat merge!",
                "invoke": "call",
            }
        ),
        reflective=frozenset({"const_get", "constantize", "public_send", "send"}),
        containers=frozenset({"Array", "Hash", "Set"}),
    ),
)
