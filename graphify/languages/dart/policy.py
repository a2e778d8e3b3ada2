"""How Dart behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types

_BINARY = ("+", "-", "*", "/", "%", "~/", "<<", ">>", ">>>", "&", "^", "|")

POLICY = Policy(
    names=Names(implicit_receiver=True, is_private=lambda name: name.startswith("_")),
    modules=Modules(textual_inclusion=True),
    members=Members(
        base_order="last mixin first",
        separate_statics=True,
        overrides_fields=True,
        extensions=True,
        catch_all="noSuchMethod",
    ),
    types=Types(
        root_type="Object",
        sequence_type="List",
        future_type="Future",
        generator_type="Iterable",
        type_operators={"dynamic": "unknown", "FutureOr": "first"},
        operators={
            "element": (("$element",), ("iterator", "current")),
            "index": (("[]",),),
            "await": (("$value",),),
            "call": (("call",),),
        },
        transparent_operators=frozenset({"await"}),
    ),
    calls=Calls(
        function_members={"call": "call"},
        implicit_methods={f"{each}=": (each,) for each in _BINARY}
        | {"++": ("+",), "--": ("-",), "!=": ("==",)}
        | {"for": ("iterator.moveNext", "iterator.current")},
    ),
)
