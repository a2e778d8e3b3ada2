"""Ask git which files a work tree has, or else gather the rules that it would have applied."""

import os
import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from itertools import accumulate

from graphify.discover.ignore import IgnoreFile, verdict
from graphify.discover.text import Unreadable, read_manifest
from graphify.system.git import ask_git, complaint
from graphify.system.work_trees import common_folder

Wanted = Callable[[str], object]  # given a file's name

_LIST = "ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard"


class Refused(Exception):
    """Git would not list a work tree. The message is its reason."""


class GitFiles:
    """Git's files below a folder of a work tree, and the folders that lead to wanted ones."""

    def __init__(self, top: str, location: str, prefix: str, wanted: Wanted) -> None:
        self._top = top
        # Names as the disk spells them, since the walk meets them there.
        options = "-c", "core.precomposeunicode=false", f"--work-tree={top}"
        reply = ask_git(location, *options, *_LIST)
        if reply is None:
            raise Refused(complaint(location, *options, *_LIST))
        # A tag comes first, and then a tracked file's mode: 16… for a submodule, 12… for a link.
        entries = "\0" + reply.output
        links_and_submodules = re.findall("\0. 1[26]0000 [0-9a-f]+ .\t([^\0]*)", entries)
        self.sparse = [prefix + path for path in re.findall("\0S [^\t]*\t([^\0]*)", entries)]
        paths = re.sub("\0(?:\\? |[^\t\0]*\t)", "\0", entries).split("\0")[1:-1]
        for unreadable in re.findall(r"could not open directory '(.*)/'", reply.warnings):
            paths.append(_below(location, os.path.join(top, unreadable)) + "/")
        self.paths = listed = {prefix + path for path in paths} if prefix else set(paths)
        is_wanted = cache(wanted)
        folders = {path for path in listed if is_wanted(path.rpartition("/")[2])}
        folders.update(prefix + path for path in links_and_submodules)
        while folders := {path.rpartition("/")[0] for path in folders} - listed - {""}:
            listed |= folders

    def has_in_another_case(self, path: str) -> bool:
        """Under `core.ignorecase`, git goes on listing a renamed `Store.py` for `store.py`."""
        return path.lower() in self._folded and self._ignores_case

    @cached_property
    def _folded(self) -> frozenset[str]:
        return frozenset(map(str.lower, self.paths))

    @cached_property
    def _ignores_case(self) -> bool:
        return ignores_case(self._top)


def outermost_absent(root: str, paths: Iterable[str]) -> list[str]:
    """The first folder (with a slash) or file on each path that is missing."""
    is_there: dict[str, bool] = {}
    for path in paths:
        for place in accumulate(re.findall("[^/]+/?", path)):
            if place not in is_there:
                is_there[place] = os.path.lexists(os.path.join(root, place))
            if not is_there[place]:
                break
    return sorted(place for place, exists in is_there.items() if not exists)


def ignores_case(top: str) -> bool:
    return _setting(top, "--bool", "core.ignorecase") == "true"


def is_ignored(top: str, folder: str) -> bool:
    below = "./" + _below(top, folder)
    return ask_git(top, "--work-tree=.", "check-ignore", "-q", "--no-index", below) is not None


def outer_rules(top: str, location: str, prefix: str, fold: bool) -> tuple[IgnoreFile, ...]:
    """The ignore files that govern a folder from outside it, the nearest first.

    There are none if they ignore the folder itself, since it was asked for by name.
    """
    settings = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
    personal = _setting(top, "--path", "core.excludesFile") or os.path.join(settings, "git/ignore")
    excludes = os.path.join(common_folder(top), "info", "exclude"), os.path.join(top, personal)
    texts = [("", _text(path)) for path in excludes]
    inside = ""
    for name in _below(top, location).split("/") if location != top else ():
        texts.insert(0, (inside, _text(os.path.join(top, inside, ".gitignore"))))
        rules = [IgnoreFile(folder, text, ignore_case=fold) for folder, text in texts]
        if verdict(rules, inside + name, name, True):
            return ()
        inside += f"{name}/"
    return tuple(
        IgnoreFile(prefix, text, above=inside[len(folder) :], ignore_case=fold)
        for folder, text in texts
    )


def _setting(top: str, kind: str, name: str) -> str:
    """Git reads a file that it is given even where it refuses the repository."""
    own = os.path.join(common_folder(top), "config")
    reply = ask_git(top, "config", "--file", own, kind, name) or ask_git(top, "config", kind, name)
    return reply.output.strip() if reply else ""


def _text(path: str) -> str:
    try:
        return read_manifest(*os.path.split(os.path.realpath(path)))
    except Unreadable:
        return ""


def _below(top: str, folder: str) -> str:
    return os.path.relpath(folder, top).replace(os.sep, "/")
