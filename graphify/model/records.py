"""A type that is only its fields, such as `{a: A, b: B}` in a comment.

It has no definition. It stands as a foreign generic type, whose name lists the fields and whose
arguments are their types.
"""

from collections.abc import Iterable


def record_name(fields: Iterable[str]) -> str:
    return "{" + ",".join(fields) + "}"


def fields_of(name: str) -> list[str]:
    return name[1:-1].split(",") if name.startswith("{") else []
