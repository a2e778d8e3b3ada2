"""xUnit.net."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="xUnit.net",
    signs=(b"Xunit", b"[Fact", b"[Theory"),
    entry_points={"test": ("Xunit.FactAttribute",), "fixture": ("Xunit.IAsyncLifetime",)},
    understands="facts and theories, the project's own kinds too; `IAsyncLifetime`; the types"
    " that `Assert.Single`, `IsType` and `Throws` give",
    limits="a class fixture's constructor is no entry point",
)
