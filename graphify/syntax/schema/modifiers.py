"""The capture for what a language enforces of a declaration. `review` reads it."""

from graphify.syntax.schema.entries import Capture, Choice, Part, Property, Section
from graphify.syntax.schema.shared import NAME

_VISIBILITIES = (
    Choice("public", "Anywhere. It cancels an earlier one.", "java: «public class Oven {}»"),
    Choice("private", "In the outermost type around it.", "java: class A { «private int n;» }"),
    Choice("protected", "There, and in subtypes.", "csharp: class A { «protected int n;» }"),
    Choice("file", "In its file.", "swift: «fileprivate func heat() {}»"),
    Choice("package", "In its package, or Rust's module.", "java: «class Oven {}»"),
    Choice("parent", "In a package around its own.", "rust: «pub(super) fn heat() {}»"),
    Choice("project", "In its project of the build.", "kotlin: «internal class Oven»"),
    Choice("protected package", "In either.", "java: class A { «protected int n;» }"),
    Choice("protected project", "In either.", "csharp: class A { «protected internal int n;» }"),
)

_MODIFIER = (
    *NAME,
    Part(
        "within",
        "Makes it a label, which holds up to the next label in this node.",
        "cpp: class Oven «{ private: int size; }»;",
    ),
    Property(
        "visibility",
        "Where it may be named.",
        "java: class Oven { «private int size;» }",
        value=_VISIBILITIES,
    ),
    Property(
        "private_setter",
        "Only its own type may write it.",
        "csharp: class Oven { «public int Size { get; private set; }» }",
    ),
    Property(
        "private_constructor",
        "Only its own code may call a type's primary constructor.",
        "kotlin: «class Oven private constructor()»",
    ),
    Property(
        "has_friends",
        "A type that lets some other code use its private members.",
        "cpp: class «Oven» { friend class Cook; };",
    ),
    Property(
        "override",
        "It is an error unless it overrides something.",
        "java: class A extends B { «@Override void heat() {}» }",
    ),
    Property(
        "must_override",
        "A member that a concrete subtype has to implement.",
        "java: interface Hot { «void heat();» }",
    ),
    Property(
        "incomplete",
        "A class that need not implement such members.",
        "java: «abstract class Oven {}»",
    ),
    Property(
        "chained",
        "A constructor, where a subclass that calls none implicitly calls one with no arguments.",
        "java: class Oven { «Oven(int size) {}» }",
    ),
    Property("keyword_only", "A parameter that is passed by name.", "python: def f(*, «n»): pass"),
    Property("positional_only", "... or never by name.", "python: def f(«n», /): pass"),
)

MODIFIERS = Section(
    "Modifiers",
    "These are in a folder's `modifiers.scm`. They change no edge: `review` checks them.",
    (
        Capture(
            "modifier",
            "Applies to the names that the node declares, but not to their members. With a name, it"
            " applies to that name of the scope. An inner node wins, and then a later pattern.",
            "java: class Oven { «private int size, doors;» }",
            _MODIFIER,
        ),
    ),
)
