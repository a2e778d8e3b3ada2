"""Apply ignore files with git's meaning, to one entry of a folder at a time.

The caller walks from the top and does not enter an ignored folder, as git does. So a pattern is
asked about an entry itself, never about the folders above it.

The tests compare this with git itself. `pathspec` is not used: it lets `[!a]` match a slash and a
negated folder bring back its ignored files, and a pattern with many stars hangs it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

_LONGEST = 4096  # no path is longer
_TOKEN = r"\\.|\[[!^]?+\]?+(?:\[:\w+:\]|\\.|[^\]])*+\]|."
_NAMED_CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r" \t\n\r",
    "upper": "A-Z",
    "xdigit": "0-9a-fA-F",
}


class _Pattern(NamedTuple):
    ignores: bool  # False after a `!`
    anchored: bool  # matched against the path below the ignore file, not the bare name
    folders_only: bool
    regex: str


class IgnoreFile:
    """The patterns of one file, which lies in `folder` ("" or ending in a slash).

    For a file further up, `above` is the way from it to that folder.
    """

    def __init__(
        self, folder: str, text: str, *, above: str = "", ignore_case: bool = False
    ) -> None:
        self._start, self._above = len(folder), above
        flags = re.IGNORECASE if ignore_case else re.NOFLAG
        # The last match decides, so neighbours that decide alike can share one expression.
        runs = [list(run) for _, run in groupby(_patterns(text), lambda p: p.ignores)][::-1]
        self._for_folders = [test for run in runs for test in _join(run, flags)]
        self._for_files = [
            test for run in runs for test in _join([p for p in run if not p.folders_only], flags)
        ]

    def verdict(self, path: str, name: str, is_folder: bool) -> bool | None:
        for ignores, anchored, regex in self._for_folders if is_folder else self._for_files:
            if regex.fullmatch(self._above + path[self._start :] if anchored else name):
                return ignores
        return None


def verdict(files: Sequence[IgnoreFile], path: str, name: str, is_folder: bool) -> bool | None:
    """True if ignored, False if a `!` keeps it, None if unmentioned. Deepest file first."""
    for file in files:
        found = file.verdict(path, name, is_folder)
        if found is not None:
            return found
    return None


def _join(run: list[_Pattern], flags: int) -> Iterator[tuple[bool, bool, re.Pattern[str]]]:
    for anchored in False, True:
        if parts := [pattern.regex for pattern in run if pattern.anchored == anchored]:
            yield run[0].ignores, anchored, re.compile("|".join(parts), flags)


def _patterns(text: str) -> Iterator[_Pattern]:
    for line in text.split("\n"):
        glob = line.rstrip(" ")
        if glob != line and glob.endswith("\\"):
            glob += " "
        if glob.startswith("#"):
            continue
        ignores, folders_only = not glob.startswith("!"), glob.endswith("/")
        glob = glob.removeprefix("!").removesuffix("/")
        if (
            glob.strip("/")
            and len(glob) <= _LONGEST
            and (regex := _translate(glob.removeprefix("/")))
        ):
            yield _Pattern(ignores, "/" in glob, folders_only, regex)


def _translate(glob: str) -> str | None:
    """An expression for the whole of a path, or None for a pattern that can match nothing."""
    stretches = [""]  # the parts between `**` folders
    names: list[list[str]] = [[]]
    for token in re.findall(_TOKEN, glob):
        if token == "/":
            names.append([])
        else:
            names[-1].append(token)
    for name in names + [["*"]] * _is_any_depth(names[-1]):
        if _is_any_depth(name):
            stretches.append("")
        elif (regex := _translate_name(name)) is None:
            return None
        else:
            stretches[-1] += regex + "/"
    return _spaced(stretches, "(?:[^/]*+/)*").removesuffix("/")


def _is_any_depth(tokens: list[str]) -> bool:
    return len(tokens) > 1 and set(tokens) == {"*"}


def _translate_name(tokens: list[str]) -> str | None:
    stretches = [""]  # the parts between stars
    for token in tokens:
        if token in ("[", "\\"):
            return None
        if token == "*":
            stretches.append("")
        elif token == "?":
            stretches[-1] += "[^/]"
        elif token.startswith("["):
            stretches[-1] += _translate_class(token[1:-1])
        else:
            stretches[-1] += re.escape(token[-1])
    return _spaced(stretches, "[^/]*")


def _translate_class(body: str) -> str:
    negated = body.startswith(("!", "^"))
    members = ""
    for named, low, high in re.findall(r"\[:(\w+):\]|\\?(.)(?:-\\?(.))?", body[negated:]):
        if named:
            members += _NAMED_CLASSES.get(named, "/")
        else:
            members += re.escape(low) + (f"-{re.escape(high)}" if high > low else "")
    return f"(?!/)[{'^' * negated}{members}]"


def _spaced(stretches: list[str], gap: str) -> str:
    """Join with a wildcard. The earliest place for an inner stretch is as good as any other, so
    it is never revised, and no pattern can take exponential time."""
    if len(stretches) == 1:
        return stretches[0]
    inner = "".join(f"(?>{gap}?{stretch})" for stretch in stretches[1:-1])
    return stretches[0] + inner + gap + stretches[-1]
