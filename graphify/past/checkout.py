"""Where a checkout differs from git's index although nobody has changed it.

A filter, `ident` or `working-tree-encoding` gives a file other bytes than its blob has. A sparse
checkout leaves files out. No filter is run to find out: the times in git's index tell.
"""

import os
import re

from graphify.system.git import ask_git
from graphify.system.work_trees import find_work_tree, git_folder

_CONVERTED = ".", ":(exclude,attr:!filter !ident !working-tree-encoding)"
_ENTRY = re.compile(r"\d+ (\w+) 0\t([^\0]*)\0.*\n  mtime: (\d+):(\d+)\n.*\n.*\n  size: (\d+).*\n")
_SECOND = 1_000_000_000


def converted_files(root: str) -> dict[str, str]:
    """By path, the blob that each converted file still stands for."""
    reply = ask_git(root, "ls-files", "--stage", "--debug", "-z", "--", *_CONVERTED)
    return {
        path: id
        for id, path, *stamp in _ENTRY.findall(reply.output if reply else "")
        if _is_as_staged(root, path, *map(int, stamp))
    }


def _is_as_staged(root: str, path: str, seconds: int, nanoseconds: int, size: int) -> bool:
    try:
        status = os.lstat(os.path.join(root, path))
        if nanoseconds:
            return (status.st_mtime_ns, status.st_size) == (seconds * _SECOND + nanoseconds, size)
        # With whole seconds, a file of the index's own age may have been written again since.
        staged = os.stat(os.path.join(git_folder(find_work_tree(root) or root), "index")).st_mtime
    except OSError:
        return False
    return (int(status.st_mtime), status.st_size) == (seconds, size) and seconds < int(staged)


def sparse_files(root: str) -> frozenset[str]:
    """The tracked files that git has left off the disk."""
    reply = ask_git(root, "ls-files", "-t", "-z")
    tagged = reply.output.split("\0") if reply else []
    skipped = (each[2:] for each in tagged if each.startswith("S "))
    return frozenset(path for path in skipped if not os.path.lexists(os.path.join(root, path)))


def is_partial_clone(root: str) -> bool:
    pattern = r"^(remote\..*\.promisor|extensions\.partialclone)$"
    return ask_git(root, "config", "--get-regexp", pattern) is not None
