"""Where a Scala import leads."""

from graphify.languages.java import modules as java


def package_of(path: str) -> str:
    """A path that starts from an object is relative to an earlier import."""
    return "" if path[:1].isupper() else java.package_of(path)
