"""Check a query file against the schema, and say where the first mistake is."""

import re
from collections.abc import Iterable
from functools import cache

from graphify.syntax.schema import CAPTURES, PREDICATES
from graphify.syntax.schema.entries import REGEX, Capture, Part, Property, spelled
from graphify.syntax.schema.reading import Pattern, Predicate, read_patterns, unquoted
from graphify.system.errors import GraphifyError


class InvalidQuery(GraphifyError):
    """A mistake in a file of queries/. It ends the run, since no file could be read rightly."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(file, line, cause)  # so that it can be pickled, to leave a worker

    def __str__(self) -> str:
        file, line, cause = self.args
        return f"queries/{file}:{line}: {cause}" if line else f"queries/{file}: {cause}"


class _Mistake(Exception):
    """Its arguments are a line and a cause."""


def checked_patterns(file: str, source: str) -> list[Pattern]:
    """`file` is a path in queries/. Its folder's name is that of its dialect."""
    patterns = read_patterns(source)
    try:
        for pattern in patterns:
            _check(pattern, file.partition("/")[0])
    except _Mistake as mistake:
        raise InvalidQuery(file, *mistake.args) from None
    return patterns


def did_you_mean(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # slow to import, and only a mistake needs it

    nearest = get_close_matches(word, set(known), n=1)
    return f"; did you mean {nearest[0]}?" if nearest else ""


def _check(pattern: Pattern, dialect: str) -> None:
    main = [CAPTURES[name] for name in pattern.captures if name in CAPTURES]
    given = {
        f"@{n}": at for n, at in pattern.captures.items() if n not in CAPTURES and n[:1] != "_"
    }
    for predicate in pattern.predicates:
        if predicate.name not in PREDICATES:
            raise _Mistake(predicate.line, _unknown_predicate(predicate.name))
    settings = [each for each in pattern.predicates if each.name == "set!" and each.arguments]
    given |= {unquoted(each.arguments[0]): each.line for each in settings}
    # A misspelt main capture comes first, since it would make all its parts look wrong.
    for word, line in given.items():
        if word not in _takers():
            raise _Mistake(line, _unknown(word, main))
    if not main:
        raise _Mistake(pattern.line, _no_main_capture(pattern))
    for capture in main:
        _check_dialect(capture, dialect, pattern.captures[capture.name])
    entries = {word: _entry(word, main, line) for word, line in given.items()}
    for word, entry in entries.items():
        _check_dialect(entry, dialect, given[word])
    for setting in settings:
        entry = entries[unquoted(setting.arguments[0])]
        if isinstance(entry, Property):
            _check_value(entry, setting)
    for capture in main:
        for required in capture.requires:
            if given.keys().isdisjoint(required.split(" or ")):
                cause = f"@{capture.name} needs {_described(required)}"
                raise _Mistake(pattern.captures[capture.name], cause)


@cache
def _takes(capture: str) -> dict[str, Part | Property]:
    return {spelled(entry): entry for entry in CAPTURES[capture].takes}


@cache
def _takers() -> dict[str, list[str]]:
    """For each part and property, the main captures that take it."""
    takers: dict[str, list[str]] = {}
    for capture in CAPTURES:
        for word in _takes(capture):
            takers.setdefault(word, []).append(f"@{capture}")
    return takers


def _entry(word: str, main: list[Capture], line: int) -> Part | Property:
    """Parts and properties go to every main capture of a pattern, and one of them must read it."""
    for capture in main:
        if entry := _takes(capture.name).get(word):
            return entry
    captures = " and ".join(map(spelled, main))
    verb = "do" if main[1:] else "does"
    takers = _takers()[word]
    advice = f"; it goes with {', '.join(takers[:3])}" + " and others" * (len(takers) > 3)
    raise _Mistake(line, f"{captures} {verb} not take {_described(word)}{advice}")


def _check_dialect(entry: Capture | Part | Property, dialect: str, line: int) -> None:
    if entry.dialect not in ("", dialect):
        reader = f"extract/dialects/{entry.dialect}.py"
        raise _Mistake(line, f"{_described(spelled(entry))} is read only by {reader}")


def _check_value(entry: Property, setting: Predicate) -> None:
    values, subject = [unquoted(each) for each in setting.arguments[1:]], _described(entry.name)
    if bool(values) != bool(entry.value):
        raise _Mistake(setting.line, f"{subject} {'takes no' if values else 'needs a'} value")
    if isinstance(entry.value, tuple):
        choices = [f'"{each.value}"' for each in entry.value]
        if (value := f'"{values[0]}"') not in choices:
            advice = did_you_mean(value, choices) or f"; it takes {', '.join(choices)}"
            raise _Mistake(setting.line, f"{subject} cannot be {value}{advice}")
    elif entry.value == REGEX:
        try:
            re.compile(values[0].encode())
        except re.error as error:
            raise _Mistake(setting.line, f"{subject} is no regular expression: {error}") from None


def _unknown(word: str, main: list[Capture]) -> str:
    """What would be right in this pattern is the better guess."""
    fitting = [*map(spelled, CAPTURES.values()), *(w for each in main for w in _takes(each.name))]
    advice = did_you_mean(word, _alike(word, fitting)) or did_you_mean(
        word, _alike(word, _takers())
    )
    if word.startswith("@"):
        return f"unknown capture {word}" + (advice or "; one only for predicates starts with @_")
    return f"unknown property {word}{advice}"


def _alike(word: str, known: Iterable[str]) -> list[str]:
    """The captures among them, if the word is a capture, and otherwise the properties."""
    return [each for each in known if each.startswith("@") == word.startswith("@")]


def _unknown_predicate(name: str) -> str:
    if name == "not-any-of?":
        return "#not-any-of? is unreliable; use #not-match?"
    known = [f"#{each}" for each in PREDICATES]
    advice = did_you_mean(f"#{name}", known) or f"; there are {', '.join(known)}"
    return f"unknown predicate #{name}{advice}"


def _no_main_capture(pattern: Pattern) -> str:
    if pattern.text.startswith("(#"):
        return "a predicate must stand inside the parentheses of its pattern"
    return "the pattern has no main capture, such as @expr.call"


def _described(words: str) -> str:
    """Tell the property `name` from the part `@name`."""
    alternatives = words.split(" or ")
    return " or ".join(w if w.startswith("@") else f"the property {w}" for w in alternatives)
