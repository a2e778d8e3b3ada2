"""How Objective-C behaves, as far as shared code needs to know."""

from graphify.model.policy import Calls, Members, Modules, Names, Policy, Types

POLICY = Policy(
    names=Names(implicit_receiver=True, types_are_values=True, has_aliases=False),
    modules=Modules(merges_namespaces=True, parent_namespaces=True, textual_inclusion=True),
    members=Members(separate_statics=True),
    types=Types(
        root_type="NSObject",
        sequence_type="NSArray",
        type_operators={"instancetype": "self", "ClassOf": "class"},
        operators={
            "element": (("objectEnumerated",),),
            "index": (("objectAtIndex:",), ("objectForKey:",)),
        },
    ),
    calls=Calls(
        calls_construct=False,
        implicit_methods={
            "[]": ("objectAtIndexedSubscript:", "objectForKeyedSubscript:"),
            "[]=": ("setObject:atIndexedSubscript:", "setObject:forKeyedSubscript:"),
        },
    ),
)
