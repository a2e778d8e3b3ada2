"""How Objective-C behaves, as far as shared code needs to know."""

from msgspec.structs import replace

from graphify.languages.c import policy as c

POLICY = replace(
    c.POLICY,
    implicit_receiver=True,
    implicit_calls=False,
    types_are_values=True,
    separate_statics=True,
    named_initialisers=True,
    root_type="NSObject",
    sequence="NSArray",
    type_operators={"instancetype": "self", "ClassOf": "class"},
    operators={
        "element": (("objectEnumerated",),),
        "index": (("objectAtIndex:",), ("objectForKey:",)),
    },
)
