"""The reserved keys through which extraction tells the resolver more about an object type."""

from typing import Final

PICKED: Final = "[picked]"  # its entries are the `Oven` of each `Pick<Oven, …>`
INTERSECTED: Final = "[intersected]"  # in the literal of `Oven & { size: number }`
_TAGS: Final = "[tags] "


def tags_key(member: str) -> str:
    """Its entries are the literal types of a member: the `"heat"` of `kind: "heat"`."""
    return _TAGS + member


def tagged_member(key: str) -> str:
    """The inverse of `tags_key`, or "" for any other key."""
    return key.removeprefix(_TAGS) if key.startswith(_TAGS) else ""


def listed_key(operator: str, member: str) -> str:
    """Its entries are the `Oven` of each `Omit<Oven, "size">`, or `Pick`, that lists the member."""
    return f"[{operator}] {member}"
