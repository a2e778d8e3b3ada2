"""The names that the translation of a template makes up, and that later stages recognise."""

from graphify.model.facts import ATTRIBUTE

CLASS = "__Razor"  # the partial class of the file, whose real name follows from its path
BASE = "__Base"  # what that class derives from, which depends on the file's extension
THIS = "__this"  # markup becomes top-level statements, which have no `this`
TAG = "__tag"  # labels the argument of `new Card(__tag: "Deck")`, which names the tag around it
HANDLER = "__handler"  # is assigned what an event runs

# The names of reads that are an attribute's whole value. A tag and a parameter follow the last two.
EVENT = f"{ATTRIBUTE}event"  # `@onclick="Save"`
CODE = f"{ATTRIBUTE}code"  # `Title="@name"`
BARE = f"{ATTRIBUTE}bare"  # `Title="name"`, which is text if the parameter is a string
