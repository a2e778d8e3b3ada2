"""How JavaScript behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Flow, Members, Modules, Names, Policy, Types, effects

POLICY = Policy(
    names=Names(
        types_are_values=True,
        is_private=lambda name: name.startswith("#"),
    ),
    modules=Modules(imports_run=True, explicit_exports=True, default_export="default"),
    members=Members(
        separate_statics=True,
        overrides_fields=True,
        overrides_drop_parameters=True,
        intersects_bases=True,
    ),
    types=Types(
        sequence_type="Array",
        future_type="Promise",
        generator_type="Iterator",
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
        transparent_operators=frozenset({"await"}),
    ),
    calls=Calls(
        any_arity=True,
        inherits_constructors=True,
        implicit_methods={
            "for": ("[Symbol.iterator].next",),
            "for await": ("[Symbol.asyncIterator] or [Symbol.iterator].next",),
            "using": ("[Symbol.dispose]",),
            "await using": ("[Symbol.asyncDispose] or [Symbol.dispose]",),
        },
        lambda_receivers=True,
        target_typed_calls=True,
        function_members={"call": "call", "apply": "call", "bind": "bind"},
        wrappers=frozenset("cache debounce memoize once partial promisify throttle".split()),
        infers_returns=True,
    ),
    flow=Flow(
        carries="objects",
        methods=effects(
            {
                "same": "flat reverse slice splice",
                "join": "concat",
                "filter": "every filter forEach some sort",
                "map": "map",
                "first": "at find pop shift",
                "get": "get",
                "values": "values",
                "pairs": "entries",
                "add": "add push unshift",
                "set": "set",
                "then": "then",
                "call": "call",
                "apply": "apply",
                "bind": "bind",
                "listen": "addListener on once",
            }
        ),
        functions=effects(
            {
                "same": "flatten freeze from resolve seal",
                "values": "values",
                "pairs": "entries",
                "define": "defineProperty",
                "derive": "create",
                "assign": "assign defaults extend merge mixin setPrototypeOf",
            }
        ),
        containers=frozenset({"Array", "EventEmitter", "Map", "Set", "WeakMap", "create"}),
        reflective=frozenset({"eval", "require"}),
        vague_types=frozenset({"Function", "Object", "object"}),
    ),
)
