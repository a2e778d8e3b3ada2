"""Apply ignore files with git's meaning, to one entry of a folder at a time.

The caller walks from the top and does not enter an ignored folder, as git does. So a pattern is
asked about an entry itself, never about the folders above it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple


class _Pattern(NamedTuple):
    ignores: bool  # False after a `!`
    anchored: bool  # matched against the path below the ignore file, not the bare name
    folders_only: bool
    regex: str


class IgnoreFile:
    """The patterns of one file, which lies in `folder` ("" or ending in a slash)."""

    def __init__(self, folder: str, text: str) -> None:
        self._start = len(folder)
        # The last match decides, so neighbours that decide alike can share one expression.
        runs = [list(run) for _, run in groupby(_patterns(text), lambda p: p.ignores)][::-1]
        self._for_folders = [test for run in runs for test in _join(run)]
        self._for_files = [
            test for run in runs for test in _join([p for p in run if not p.folders_only])
        ]

    def verdict(self, path: str, name: str, is_folder: bool) -> bool | None:
        for ignores, anchored, regex in self._for_folders if is_folder else self._for_files:
            if regex.fullmatch(path[self._start :] if anchored else name):
                return ignores
        return None


def verdict(files: Sequence[IgnoreFile], path: str, name: str, is_folder: bool) -> bool | None:
    """True if ignored, False if a `!` keeps it, None if unmentioned. Deepest file first."""
    for file in files:
        found = file.verdict(path, name, is_folder)
        if found is not None:
            return found
    return None


def _join(run: list[_Pattern]) -> Iterator[tuple[bool, bool, re.Pattern[str]]]:
    for anchored in False, True:
        if parts := [pattern.regex for pattern in run if pattern.anchored == anchored]:
            yield run[0].ignores, anchored, re.compile("|".join(parts), re.DOTALL)


def _patterns(text: str) -> Iterator[_Pattern]:
    for line in text.split("\n"):
        glob = line.rstrip(" ")
        if glob != line and glob.endswith("\\"):
            glob += " "
        if glob.startswith("#"):
            continue
        ignores, folders_only = not glob.startswith("!"), glob.endswith("/")
        glob = glob.removeprefix("!").removesuffix("/")
        if glob.strip("/") and (regex := _translate(glob.removeprefix("/"))):
            yield _Pattern(ignores, "/" in glob, folders_only, regex)


def _translate(glob: str) -> str | None:
    """An expression for the whole of a path, or None for a pattern that git would discard."""
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    if re.fullmatch(r"\*\*(/\*\*)*(/\*)?", glob):
        return ".+"
    if glob.endswith("/**"):
        glob += "/*"
    try:
        regex, _ = GitIgnoreSpecPattern.pattern_to_regex("/" + glob)
        if regex is None:
            return None
        regex = re.sub(r"(?<!\\)\(\?P<\w+>", "(?:", regex)  # a name may be used only once
        if "[" in glob:
            re.compile(regex)
    except (ValueError, re.error):
        return None
    return regex
