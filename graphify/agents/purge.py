"""Delete what a build wrote. Other files in the output folder stay.

So do deep mode's cache, which was paid for, and the vault and the wiki, which may hold notes.
"""

import contextlib
import os
from pathlib import Path

from graphify.store.folder import CACHES, IGNORE, OWN_NAMES, PAST, is_dedicated, is_ours
from graphify.store.location import DEEP_CACHE, NOTE_CACHE, default_out, find_project, root_of
from graphify.system.errors import GraphifyError


def _out_of(folder: str) -> Path | None:
    """Never the output folder of another project, which GRAPHIFY_OUT may name too."""
    if found := find_project(folder):
        return Path(found[1])
    out = default_out(os.path.abspath(folder))
    return Path(out) if root_of(out) in (None, os.path.realpath(folder)) else None


def built_files(folder: str) -> list[Path]:
    if (out := _out_of(folder)) is None:
        return []
    if out.is_symlink():
        raise GraphifyError(f"{out}: a link, so nothing was deleted; remove it yourself")
    names = [name for name in OWN_NAMES if is_ours(str(out), name)]
    paths = [out / name for name in names if name not in CACHES and (out / name).is_file()]
    cached = _past_files(out / PAST) if PAST in names else []
    cached += _files_in(out / NOTE_CACHE) if NOTE_CACHE in names else []
    # The user may have added rules for the files that stay.
    if paths and {each.name for each in out.iterdir()} - set(names) == {IGNORE}:
        if is_dedicated(str(out)) or f"/{IGNORE}\n".encode() in (out / IGNORE).read_bytes():
            paths.append(out / IGNORE)
    return cached + paths


def _past_files(past: Path) -> list[Path]:
    """The cached indexes of past revisions."""
    found = _files_in(past)
    return [each for each in found if each.suffix in (".db", ".step") or each.name == IGNORE]


def _files_in(folder: Path) -> list[Path]:
    is_plain = folder.is_dir() and not folder.is_symlink()
    return sorted(each for each in folder.iterdir() if each.is_file()) if is_plain else []


def kept_on_purpose(folder: str) -> list[str]:
    """A line for each thing of Graphify's that stays, with the reason."""
    if (out := _out_of(folder)) is None:
        return []
    notes = "it may hold your notes"
    reasons = {DEEP_CACHE: "its replies were paid for", "obsidian": notes, "wiki": notes}
    return [f"Kept {out / name}: {why}" for name, why in reasons.items() if (out / name).exists()]


def remove_built(paths: list[Path]) -> None:
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise GraphifyError(f"{path}: cannot delete: {error.strerror}") from error
    for folder in dict.fromkeys(path.parent for path in paths):
        with contextlib.suppress(OSError):
            folder.rmdir()
