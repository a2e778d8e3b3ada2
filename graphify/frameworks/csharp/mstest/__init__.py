"""MSTest."""

from graphify.model.framework import Framework

_TESTING = "Microsoft.VisualStudio.TestTools.UnitTesting"

FRAMEWORK = Framework(
    name="MSTest",
    signs=(_TESTING.encode(), b"[TestClass"),
    entry_points={
        "test": (f"{_TESTING}.TestMethodAttribute",),
        "fixture": tuple(
            f"{_TESTING}.{scope}{step}Attribute"
            for scope in ("Test", "Class", "Assembly")
            for step in ("Initialize", "Cleanup")
        ),
    },
    understands="test methods, and what initialises them and cleans up",
    limits="`DynamicData` that a plain string names",
)
