"""Split a query file into its patterns, keeping the line of every capture and predicate.

tree-sitter reports neither, and a message about a mistake needs both.
"""

import re
from typing import NamedTuple

_STRING = r'"(?:[^"\\]|\\.)*+"'
_TOKEN = re.compile(
    rf"""(?P<comment>;[^\n]*)
    | \(\s*+[\#.](?P<predicate>[\w.-]*+[?!]?)(?P<arguments>(?:{_STRING}|;[^\n]*|[^")])*+)\)
    | @(?P<capture>[\w.-]*+)
    | (?P<open>[(\[]) | (?P<close>[)\]])
    | (?P<leaf>{_STRING}|\b_\b)""",
    re.VERBOSE,
)
_ARGUMENT = re.compile(rf'{_STRING}|;[^\n]*|[^\s";]+')
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "0": "\0"}


class Predicate(NamedTuple):
    name: str  # without its `#`: "eq?", "set!"
    arguments: list[str]  # as written, with any quotes
    line: int


class Pattern:
    def __init__(self, line: int) -> None:
        self.line = line
        self.text = ""  # it stays empty if a bracket is never closed
        self.captures: dict[str, int] = {}  # without the `@`, each with its first line
        self.predicates: list[Predicate] = []


def read_patterns(source: str) -> list[Pattern]:
    """As in tree-sitter, a predicate outside all brackets is a pattern of its own."""
    patterns: list[Pattern] = []
    depth = start = counted = 0
    line = 1
    for token in _TOKEN.finditer(source):
        kind = token.lastgroup
        if kind == "comment":
            continue
        line += source.count("\n", counted, token.start())
        counted = token.start()
        if not patterns or (not depth and kind != "capture"):
            patterns.append(Pattern(line))
            start = token.start()
        pattern = patterns[-1]
        if kind == "capture":
            pattern.captures.setdefault(token[kind], line)
        elif kind == "arguments":
            arguments = [each for each in _ARGUMENT.findall(token[kind]) if each[0] != ";"]
            pattern.predicates.append(Predicate(token["predicate"], arguments, line))
        depth = max(0, depth + (kind == "open") - (kind == "close"))
        if not depth:
            pattern.text = source[start : token.end()]
    return patterns


def unquoted(argument: str) -> str:
    if not argument.startswith('"'):
        return argument
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), argument[1:-1])
