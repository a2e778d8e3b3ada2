"""Blazor."""

from graphify.model.framework import Framework

_COMPONENTS = "Microsoft.AspNetCore.Components"

FRAMEWORK = Framework(
    name="Blazor",
    signs=(_COMPONENTS.encode(),),
    paths=r"\.razor$",
    entry_points={
        "handler": ("Microsoft.JSInterop.JSInvokableAttribute",),
        "lifecycle method": (f"{_COMPONENTS}.ComponentBase", f"{_COMPONENTS}.IComponent"),
    },
    understands="a tag or `@layout` calls its component and writes its parameters; an event's"
    " attribute calls its handler; pages, lifecycle methods and `[JSInvokable]`",
    limits="`<DynamicComponent>`; cascading values; the type of `context`",
)
