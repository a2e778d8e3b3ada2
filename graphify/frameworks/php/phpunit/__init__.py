"""PHPUnit."""

from graphify.model.framework import Framework

_ATTRIBUTES = "PHPUnit.Framework.Attributes"

FRAMEWORK = Framework(
    name="PHPUnit",
    signs=(b"PHPUnit\\", b"Illuminate\\Foundation\\Testing"),
    entry_points={
        "test": (f"{_ATTRIBUTES}.Test",),
        "fixture": (
            "PHPUnit.Framework.TestCase",
            *(f"{_ATTRIBUTES}.{each}" for each in ("After", "AfterClass", "Before", "BeforeClass")),
        ),
    },
    understands="tests by name, `#[Test]` or `@test`; `setUp` and its like; `#[DataProvider]`",
    limits="`@dataProvider` in a docblock; Pest's tests, which are closures",
)
