"""ViewComponent."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="ViewComponent",
    signs=(b"ViewComponent::Base",),
    entry_points={"lifecycle method": ("ViewComponent.Base",)},
    understands="a component renders the ERB template beside it, which has its methods and its"
    " instance variables",
    limits="slots; templates that are inline, or in a folder of their own",
)
