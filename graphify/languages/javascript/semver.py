"""npm's version ranges. Pre-release tags are left out of the comparison."""

import re

_LONGEST = 200
_COMPARATOR = r"(\^|~|[<>]?=?)v?(\d+|[xX*])(?:\.(\d+|[xX*]))?(?:\.(\d+|[xX*]))?(?:[-+].*)?"


def satisfies(version: str, wanted: str) -> bool:
    """A tag such as `latest`, or an address, is satisfied by nothing."""
    numbers = re.match(r"v?(\d+)\.(\d+)\.(\d+)", version[:_LONGEST])
    actual = tuple(map(int, numbers.groups())) if numbers else (0, 0, 0)
    wanted = re.sub(r"(\S+) +- +(\S+)", r">=\1 <=\2", wanted[:_LONGEST])
    wanted = re.sub(r"([<>=^~]) +", r"\1", wanted)
    return any(all(_meets(actual, each) for each in part.split()) for part in wanted.split("||"))


def _meets(actual: tuple[int, ...], comparator: str) -> bool:
    written = re.fullmatch(_COMPARATOR, comparator)
    if written is None:
        return False
    operator, *parts = written.groups("")
    bound = tuple(int(each) for each in parts if each.isdecimal())
    known = actual[: len(bound)]
    if operator[:1] in ("<", ">"):
        return "=" in operator if known == bound else (known < bound) == (operator[0] == "<")
    fixed = len(bound)  # how many leading numbers must agree
    if operator == "^":
        fixed = next((count for count, number in enumerate(bound, 1) if number), fixed)
    elif operator == "~":
        fixed = min(fixed, 2)
    return known[:fixed] == bound[:fixed] and known >= bound
