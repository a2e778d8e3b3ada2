"""JUnit, with the libraries whose tests are written like its own."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="JUnit",
    signs=(b"org.junit.", b"kotlin.test."),
    entry_points={
        "test": (
            "org.junit.Test",
            *(f"org.junit.jupiter.api.{x}" for x in "Test RepeatedTest TestFactory".split()),
            "org.junit.jupiter.api.TestTemplate",
            "org.junit.jupiter.params.ParameterizedTest",
            "kotlin.test.Test",
        ),
        "fixture": tuple(
            name
            for when in ("Before", "After")
            for name in (
                f"org.junit.{when}",
                f"org.junit.{when}Class",
                f"org.junit.jupiter.api.{when}Each",
                f"org.junit.jupiter.api.{when}All",
                f"kotlin.test.{when}Test",
            )
        ),
    },
    understands="the tests and fixtures of JUnit 4 and 5 and of `kotlin.test`, also through an"
    " annotation of the project's; a test calls its `@MethodSource`",
    limits="JUnit 3; extensions; a `@MethodSource` in an unrelated class",
)
