"""Captures for type tests, and for the code that they guard."""

from graphify.syntax.schema.entries import Capture, Choice, Part, Property, Section

_TEST = (
    Part("subject", "What is tested.", "python: isinstance(«oven», Oven)"),
    Part(
        "type",
        "The type, or a call that returns `TypeIs<T>`.",
        "python: isinstance(oven, «Oven»)",
    ),
    Part(
        "name",
        "The member that is tested. `@type` is then its value, which the dialect interprets.",
        'javascript: step.«kind» === "heat"',
    ),
    Property("negated", "Is true if the subject lacks the type.", "kotlin: val b = «x !is Oven»"),
)
_OPERAND = (Part("value", "Its operand. Otherwise its first child is.", "javascript: !«hot»"),)

_GUARD = (
    Part("test", "The condition.", "python: if «hot»: heat()"),
    Part("then", "Code that runs if it holds.", "python: if hot: «heat()»"),
    Part("otherwise", "Code that runs if it does not.", "python: a if hot else «b»"),
    Part(
        "subject",
        "What is tested, if the condition does not say.",
        "ruby: case «oven» when Oven then 1 end",
    ),
    Property(
        "after",
        "What the condition is in the code that follows the guard.",
        "python: «assert hot»",
        value=(
            Choice("true", "It holds.", "python: «assert hot»"),
            Choice("false", "It does not.", "python: «if cold: return»"),
        ),
    ),
)

NARROWING = Section(
    "Type narrowing",
    "A variable has the type that it was tested for, wherever the test is known to have passed.",
    (
        Capture(
            "condition.test", "A type test.", "python: «isinstance(oven, Oven)»", _TEST, ("@type",)
        ),
        Capture("condition.not", "A negation.", "python: «not hot»", _OPERAND),
        Capture("condition.inner", "A wrapper.", "python: «(hot)»", _OPERAND),
        Capture("condition.and", "All its children hold.", "python: «hot and big»"),
        Capture("condition.or", "One of its children holds.", "python: «hot or big»"),
        Capture("condition", "Amends a type test.", "kotlin: val b = «x !is Oven»", _TEST),
        Capture(
            "guard",
            "Runs code depending on a condition.",
            "python: «if hot: heat()»",
            _GUARD,
            ("@test", "@then or @otherwise or after"),
        ),
    ),
)
