"""Delete what a build wrote. Other files in the output folder stay.

So do deep mode's cache, which was paid for, and the vault and the wiki, which may hold notes.
"""

import contextlib
from pathlib import Path

from graphify.store.location import INDEX, NOTE_CACHE, default_out, find_out
from graphify.store.lock import LOCK
from graphify.system.errors import GraphifyError

_BUILT = (
    *(INDEX + suffix for suffix in ("", ".new", "-journal", "-shm", "-wal")),
    *("GRAPH_REPORT.md", "graph.html", "graph.json", LOCK),
    *("DEEP_REPORT.md", "graph-link.html", "graph.graphml", "cypher.txt"),
)


def built_files(folder: str) -> list[Path]:
    out = Path(find_out(folder) or default_out(folder))
    if out.is_symlink():
        raise GraphifyError(f"{out}: a link, so nothing was deleted; remove it yourself")
    paths = [out / name for name in _BUILT if (out / name).is_file()]
    past = _past_files(out / "past") + _files_in(out / NOTE_CACHE)
    # The user may have added rules for the files that stay.
    if paths and set(out.iterdir()) - {*paths, out / "past", out / NOTE_CACHE} == {
        out / ".gitignore"
    }:
        paths.append(out / ".gitignore")
    return past + paths


def _past_files(past: Path) -> list[Path]:
    """The cached indexes of past revisions."""
    found = _files_in(past)
    return [each for each in found if each.suffix in (".db", ".step") or each.name == ".gitignore"]


def _files_in(folder: Path) -> list[Path]:
    is_plain = folder.is_dir() and not folder.is_symlink()
    return sorted(each for each in folder.iterdir() if each.is_file()) if is_plain else []


def kept_on_purpose(folder: str) -> list[str]:
    """A line for each thing of Graphify's that stays, with the reason."""
    from graphify.store.deep_cache import CACHE

    out = Path(find_out(folder) or default_out(folder))
    notes = "it may hold your notes"
    reasons = {CACHE: "its replies were paid for", "obsidian": notes, "wiki": notes}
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
