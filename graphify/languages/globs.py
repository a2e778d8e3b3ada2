"""The globs of manifests: `*`, `?`, `[a-z]`, `{a,b}` and `**` for any number of folders."""

import re
from fnmatch import fnmatchcase

_LONGEST = 1000
_MOST_ALTERNATIVES = 64
_BRACES = re.compile(r"\{([^{},]*+,[^{}]*+)\}")


def matches(glob: str, path: str) -> bool:
    names = path.split("/") if path else []
    return len(glob) <= _LONGEST and any(_matches(each, names) for each in _expanded(glob))


def _expanded(glob: str) -> list[str]:
    globs = [glob]
    for each in globs:
        if len(globs) < _MOST_ALTERNATIVES and (braces := _BRACES.search(each)):
            start, end = braces.span()
            globs += [each[:start] + option + each[end:] for option in braces[1].split(",")]
    return globs


def _matches(glob: str, names: list[str]) -> bool:
    reached = {0}  # how many names the glob's segments so far can have taken
    for segment in glob.split("/") if glob else ():
        if segment == "**":
            reached = set(range(min(reached), len(names) + 1))
        else:
            reached = {n + 1 for n in reached if n < len(names) and _is_named(names[n], segment)}
        if not reached:
            return False
    return len(names) in reached


def _is_named(name: str, segment: str) -> bool:
    return name == segment or fnmatchcase(name, segment)  # Next.js has folders such as `[id]`
