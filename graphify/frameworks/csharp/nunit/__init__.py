"""NUnit."""

from graphify.model.framework import Framework


def _attributes(names: str) -> tuple[str, ...]:
    return tuple(f"NUnit.Framework.{each}Attribute" for each in names.split())


FRAMEWORK = Framework(
    name="NUnit",
    signs=(b"NUnit", b"[Test]", b"[TestCase"),
    entry_points={
        "test": _attributes("Test TestCase TestCaseSource Theory"),
        "fixture": _attributes("SetUp TearDown OneTimeSetUp OneTimeTearDown"),
    },
    understands="tests, and what sets them up and tears them down",
    limits="a source of cases that a plain string names",
)
