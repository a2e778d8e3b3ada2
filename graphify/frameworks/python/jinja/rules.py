"""Rendering a template calls it, and a template calls what is registered for it."""

from graphify.frameworks.python.jinja import registered, rendering
from graphify.resolve.frameworks.rules import Rules

RULES = Rules()

RULES.call(*sorted(rendering.RENDERERS))(rendering.render)
RULES.file()(rendering.through_wrappers)
RULES.name()(rendering.variable)

RULES.file()(registered.uses)
RULES.file()(registered.stored)
RULES.call("jinja2.Filters.update")(registered.updated)
