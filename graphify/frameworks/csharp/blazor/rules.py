"""A component is its `.razor` file, even where a class in C# stands for it."""

from graphify.model import facts
from graphify.resolve.frameworks.code import Call
from graphify.resolve.frameworks.names import type_of
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.calls.callees import callees
from graphify.resolve.infer.hierarchy.open_types import definitions_of

RULES = Rules()

_COMPONENT = "Microsoft.AspNetCore.Components.ComponentBase"


@RULES.call(_COMPONENT)
def _render(site: Site, call: Call) -> None:
    for callee in callees(site.cx, call.file, call.written):
        if callee.constructs and (cls := type_of(callee.constructs)):
            parts = definitions_of(site.cx, cls)
            if not cls.flags & facts.WHOLE_FILE:
                site.link([each for each in parts if each.flags & facts.WHOLE_FILE][:1])


@RULES.call(f"{_COMPONENT}.__Page")
def _page(site: Site, call: Call) -> None:
    site.entry_point("handler", [site.source])
