"""Add and remove the git hooks that update the graph.

A hook file gains one marked block. Which folders it builds, and with which Python, is in the
repository's own git configuration. So a hooks folder that is committed or shared holds nothing of
one machine, and acts only where it was asked.

Invariant: a hook that was there runs as before, and uninstalling restores it byte for byte.
"""

import contextlib
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from graphify.system.errors import GraphifyError
from graphify.system.files import replace_file
from graphify.system.git import ask_git, complaint
from graphify.system.resources import resource
from graphify.system.work_trees import find_work_tree, git_folder

HOOKS = ("post-commit", "post-checkout", "post-merge", "post-rewrite")

_SETTING = "graphify.root"
_PYTHON = "graphify.python"
_LOG = "graphify.log"
_LEGACY = ".legacy"  # pre-commit moves a hook that it finds to this name, and runs it from there
_KEPT = "before-graphify"
_SHEBANG = b"#!/bin/sh\n"
_SHELL_SHEBANG = re.compile(rb"#![ \t]*\S*/(?:env[ \t]+)?(?:ba|da|k|z|a)?sh(?:[ \t][^\r\n]*)?\n")
# graphifyy marks its blocks likewise, and ours take their place.
_BLOCK = re.compile(rb"(?ms)^# graphify-(\w+-)?hook-start\b.*?^# graphify-(\w+-)?hook-end\b\r?\n?")


class Repository(NamedTuple):
    top: str
    hooks: Path
    log: Path  # what the last update printed
    root: str  # the indexed folder, relative to the top


class HookStatus(NamedTuple):
    installed: list[str]
    enabled: bool  # whether they build this root
    last_error: str


def find_repository(root: str) -> Repository:
    def ask(*question: str) -> str:
        reply = ask_git(root, "rev-parse", *question)
        if reply is None:
            cause = complaint(root, "rev-parse", *question)
            raise GraphifyError(f"{root}: not in a git work tree that git will use: {cause}")
        return reply.output.removesuffix("\n")

    return Repository(
        ask("--show-toplevel"),
        Path(root, ask("--git-path", "hooks")).resolve(),
        Path(ask("--absolute-git-dir"), _LOG),
        ask("--show-prefix").removesuffix("/") or ".",
    )


def is_running_a_hook(root: str) -> bool:
    """Was this process started by a block? Every release's sends its output to the log."""
    if (top := find_work_tree(os.path.abspath(root))) is None:
        return False
    try:
        return os.path.samestat(os.fstat(1), os.stat(os.path.join(git_folder(top), _LOG)))
    except OSError:
        return False


def install(repository: Repository) -> None:
    try:
        repository.hooks.mkdir(parents=True, exist_ok=True)
        for name in HOOKS:
            path = repository.hooks / name
            if (home := _home(path)) != path:
                _remove_block(path)
            _add_block(home, _template("update.sh"))
    except OSError as error:
        raise GraphifyError(f"{repository.hooks}: cannot add hooks: {error.strerror}") from None
    _configure(repository, "--replace-all", _PYTHON, Path(sys.executable).as_posix())
    if repository.root not in _roots(repository):
        _configure(repository, "--add", _SETTING, repository.root)


def uninstall(repository: Repository) -> list[str]:
    """Stop building this root. Returns the other roots, for whose sake the hooks stay."""
    roots = _roots(repository)
    others = [root for root in roots if root != repository.root]
    if others != roots:
        _configure(repository, "--unset-all", _SETTING)
        for root in others:
            _configure(repository, "--add", _SETTING, root)
    if not others:
        ask_git(repository.top, "config", "--local", "--unset-all", _PYTHON)
    try:
        for name in () if others else HOOKS:
            _remove_block(repository.hooks / name)
            _remove_block(repository.hooks / (name + _LEGACY))
    except OSError as error:
        raise GraphifyError(f"{repository.hooks}: cannot remove hooks: {error.strerror}") from None
    return others


def status(repository: Repository) -> HookStatus:
    paths = [repository.hooks / name for name in HOOKS]
    log = _content(repository.log).decode(errors="replace").strip()
    return HookStatus(
        [path.name for path in paths if _runs(path) and _has_block(_home(path))],
        repository.root in _roots(repository),
        log.rpartition("\n")[2],
    )


def _home(path: Path) -> Path:
    """The file that holds a hook's block, or should."""
    moved = path.with_name(path.name + _LEGACY)
    return moved if b"pre-commit" in _content(path) and _has_block(moved) else path


def _has_block(path: Path) -> bool:
    return _runs(path) and _SETTING.encode() in _content(path)


def _add_block(path: Path, block: bytes) -> None:
    script = _BLOCK.sub(b"", _content(path))
    is_there = os.path.lexists(path)
    if is_there and (path.is_symlink() or not _runs(path) or not _SHELL_SHEBANG.match(script)):
        _set_aside(path)
        is_there = False
    # First in the file, since the rest may end in `exit` or `exec`.
    shebang, newline, rest = (script if is_there else _SHEBANG).partition(b"\n")
    hand_over = _template("hand-over.sh") if os.path.lexists(_kept(path)) else b""
    _write(path, shebang + newline + block + hand_over + rest)


def _remove_block(path: Path) -> None:
    script, blocks = _BLOCK.subn(b"", _content(path))
    if not blocks or path.is_symlink():
        return
    kept = _kept(path)
    if script.strip() == _SHEBANG.strip():
        path.unlink()
        if os.path.lexists(kept):
            _move(kept, path)
            with contextlib.suppress(OSError):
                kept.parent.rmdir()
    elif os.path.lexists(kept):  # lines were added since, so both must go on running
        shebang, newline, rest = script.partition(b"\n")
        _write(path, shebang + newline + _template("hand-over.sh") + rest)
    else:
        _write(path, script)


def _set_aside(path: Path) -> None:
    """Into a folder, under the same name: hook managers tell the event by that name."""
    kept = _kept(path)
    if os.path.lexists(kept):
        raise GraphifyError(f"{kept}: an earlier hook is kept there; remove it or {path}")
    kept.parent.mkdir(exist_ok=True)
    _move(path, kept)


def _move(source: Path, destination: Path) -> None:
    """Between the hooks folder and the one inside it. A relative link keeps its target."""
    if not source.is_symlink() or os.path.isabs(target := os.readlink(source)):
        source.rename(destination)
        return
    going_down = destination == _kept(source)
    destination.symlink_to(f"../{target}" if going_down else target.removeprefix("../"))
    source.unlink()


def _kept(path: Path) -> Path:
    return path.parent / _KEPT / path.name.removesuffix(_LEGACY)


def _write(path: Path, script: bytes) -> None:
    replace_file(str(path), script, mode=path.stat().st_mode if path.exists() else 0o755)


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _runs(path: Path) -> bool:
    return os.access(path, os.X_OK)


def _template(name: str) -> bytes:
    return Path(resource("hooks", "git", name)).read_bytes().replace(b"\r\n", b"\n")


def _roots(repository: Repository) -> list[str]:
    reply = ask_git(repository.top, "config", "--local", "--get-all", _SETTING)
    return reply.output.splitlines() if reply else []


def _configure(repository: Repository, *change: str) -> None:
    if ask_git(repository.top, "config", "--local", *change) is None:
        raise GraphifyError(f"{repository.top}: cannot set {_SETTING} in git's configuration")
