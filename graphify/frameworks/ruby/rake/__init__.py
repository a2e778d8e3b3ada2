"""Rake."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Rake",
    paths=r"\.rake$",
    understands="a `.rake` file that has a `task` is a command",
    limits="a task is no symbol, so its calls are those of its file; prerequisites",
)
