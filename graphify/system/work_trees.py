"""Find git's work trees from the files that git keeps, without running it.

The hook imports this on every search, so it uses nothing beyond `os`.
"""

import os

_MOST = 1_000_000  # bytes of one of git's files


def find_work_tree(folder: str) -> str | None:
    """The top of the work tree that holds an absolute folder."""
    while not os.path.lexists(os.path.join(folder, ".git")):
        folder, name = os.path.split(folder)
        if not name:
            return None
    return folder


def git_folder(top: str) -> str:
    """The work tree's own: `.git`, or the folder that a file of that name points to."""
    path = os.path.join(top, ".git")
    pointer = _text(path).removeprefix("gitdir:").strip()
    return os.path.realpath(os.path.join(top, pointer) if pointer else path)


def common_folder(top: str) -> str:
    """The git folder that all of a repository's work trees share."""
    own = git_folder(top)
    return os.path.realpath(os.path.join(own, _text(os.path.join(own, "commondir")).strip()))


def other_work_trees(top: str) -> list[str]:
    """The tops of the same repository's other work trees, the main one first."""
    common = common_folder(top)
    linked = os.path.join(common, "worktrees")
    try:
        names = sorted(os.listdir(linked))
    except OSError:
        return []
    marks = [common]
    for name in names:
        folder = os.path.join(linked, name)
        marks.append(os.path.join(folder, _text(os.path.join(folder, "gitdir")).strip()))
    tops = [
        os.path.realpath(os.path.dirname(mark))
        for mark in marks
        if os.path.basename(mark) == ".git" and os.path.exists(mark)
    ]
    return [each for each in tops if each != os.path.realpath(top)]


def is_submodule(top: str) -> bool:
    outer = find_work_tree(os.path.dirname(top))
    if outer is None or outer == top:
        return False
    path = os.path.relpath(top, outer).replace(os.sep, "/")
    settings = (line.partition("=") for line in _text(f"{outer}/.gitmodules").splitlines())
    return any(
        key.strip().lower() == "path" and value.strip().strip('"').rstrip("/") == path
        for key, _, value in settings
    )


def _text(path: str) -> str:
    """Empty for anything but a regular file: reading a FIFO would wait for ever."""
    try:
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return os.fsdecode(file.read(_MOST).replace(b"\0", b""))
    except (OSError, UnicodeError):
        pass
    return ""
