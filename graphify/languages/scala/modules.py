"""The package that a Scala import names."""

from graphify.languages.java import modules as java


def package_of(path: str) -> str:
    """`import Shapes.area` starts from an object in scope, and so names no package."""
    return "" if path[:1].isupper() else java.package_of(path)
