"""The build. It does only what the tree's changes call for, and imports only what that needs."""

import contextlib
import gc
import os
import sqlite3
import stat
from collections.abc import Iterator
from typing import NamedTuple

from graphify.pipeline.fingerprint import engine_fingerprint
from graphify.pipeline.progress import Progress, Stages
from graphify.pipeline.survey import Survey, survey
from graphify.store import location
from graphify.store.lock import writer_lock
from graphify.system.errors import GraphifyError
from graphify.system.files import replace_file

OUTPUTS = ("GRAPH_REPORT.md", "graph.html", "graph.json")
_IGNORED = (f"{location.INDEX}*", ".lock", ".*.tmp")


class BuildResult(NamedTuple):
    root: str
    out: str
    changed: int  # files that were added, edited or removed since the last build
    timings: dict[str, float]  # seconds, by stage


class _Options(NamedTuple):
    root: str
    out: str
    jobs: int | None
    force: bool
    index_only: bool
    use_gitignore: bool | None


class _State(NamedTuple):
    """The index that a build finds."""

    survey: Survey
    settings: dict[str, str]
    is_writable: bool  # it is ours and sound, so it can be changed in place
    is_reusable: bool  # and this version made it, for this root
    is_rendered: bool


def build(
    root: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    jobs: int | None = None,
    force: bool = False,
    index_only: bool = False,
    use_gitignore: bool | None = None,
    progress: Progress | None = None,
) -> BuildResult:
    folder = _checked_root(os.fspath(root))
    options = _Options(folder, _checked_out(folder, out), jobs, force, index_only, use_gitignore)
    stages = Stages(progress)
    lock = writer_lock(options.out, lambda: stages.start("wait"))
    with _explaining_failures(options.out), _without_collector(), lock:
        _prepare(options.out)
        try:
            changed = _build(options, stages, trusting=True)
        except (sqlite3.DatabaseError, ValueError) as error:
            if _is_about_the_disk(error):
                raise
            changed = _build(options, stages, trusting=False)  # the index was damaged
    stages.stop()
    return BuildResult(options.root, options.out, changed, stages.timings)


def stale_paths(root: str, out: str) -> list[str]:
    """The files that have been added, edited or removed since the last build."""
    with contextlib.closing(location.open_index(out)) as db:
        if location.meta(db, "engine") != engine_fingerprint():
            path = os.path.join(out, location.INDEX)
            cause = "written by another version; `graphify build` replaces it"
            raise location.UnusableIndex(f"{path}: {cause}")
        found = survey(root, out, db, use_gitignore=location.meta(db, "gitignore") != "no")
    return sorted([*found.changed, *found.removed])


def _build(options: _Options, stages: Stages, *, trusting: bool) -> int:
    stages.start("list")
    state = _inspect(options, trusting=trusting)
    found = state.survey
    must_render = not options.index_only and (found.is_stale or not state.is_rendered)
    if found.is_stale or found.touched or must_render or state.settings:
        _write(options, state, stages, must_render=must_render)
    return len(found.changed) + len(found.removed)


def _inspect(options: _Options, *, trusting: bool) -> _State:
    root, out = options.root, options.out
    settings = location.location_meta(root, out) | {"engine": engine_fingerprint()}
    settings["name"] = ascii(os.path.basename(root))
    with contextlib.ExitStack() as stack:
        stored: dict[str, str] = {}
        db = None
        with contextlib.suppress(location.UnusableIndex):
            db = (
                stack.enter_context(contextlib.closing(location.open_index(out)))
                if trusting
                else None
            )
        if db is not None and location.was_built_here(db, out):
            stored = dict(db.execute("SELECT key, value FROM meta"))
        is_reusable = not options.force and settings.items() <= stored.items()
        use_gitignore = options.use_gitignore
        if use_gitignore is None:
            use_gitignore = stored.get("gitignore") != "no"
        found = survey(root, out, db if is_reusable else None, use_gitignore=use_gitignore)
    settings |= found.interest.as_meta()
    settings |= {
        "gitignore": "yes" if use_gitignore else "no",
        "configuration": repr(found.extensions),
    }
    if is_reusable:
        settings = dict(settings.items() - stored.items())
    is_rendered = is_reusable and stored.get("rendered") == _output_sizes(out)
    return _State(found, settings, bool(stored), is_reusable, is_rendered)


def _write(options: _Options, state: _State, stages: Stages, *, must_render: bool) -> None:
    from graphify.store.database import creating, updating

    found, out, settings = state.survey, options.out, dict(state.settings)
    with updating(out, empty=not state.is_reusable) if state.is_writable else creating(out) as db:
        db.executemany(
            "UPDATE files SET size = ?, mtime_ns = ?, ctime_ns = ? WHERE path = ?",
            [(*stamp, path) for path, stamp in found.touched.items()],
        )
        if found.is_stale or must_render:
            _refresh(db, options, state, stages, must_render=must_render)
            settings["rendered"] = _output_sizes(out) if must_render else ""
        db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", settings.items())
        stages.start("index")


def _refresh(
    db: sqlite3.Connection, options: _Options, state: _State, stages: Stages, *, must_render: bool
) -> None:
    from graphify.pipeline.update import Update
    from graphify.workers import default_jobs

    jobs = options.jobs or default_jobs()
    update = Update(db, options.root, state.survey, jobs, stages, is_first=not state.is_reusable)
    update.write_graph()
    if must_render:
        from graphify.pipeline.outputs import write_outputs

        write_outputs(db, options.out, stages, jobs, meanwhile=update.finish)
    else:
        update.finish()


def _output_sizes(out: str) -> str:
    """Enough to notice that an output was deleted, or replaced by a checkout or another tool."""
    marks = []
    for name in OUTPUTS:
        with contextlib.suppress(OSError):
            status = os.lstat(os.path.join(out, name))
            marks.append((status.st_size, status.st_mtime_ns))
    return repr(marks)


def _checked_root(root: str) -> str:
    if not os.path.isdir(root):
        cause = "not a folder" if os.path.exists(root) else "no such folder"
        raise GraphifyError(f"{root}: {cause}")
    return os.path.realpath(root)


def _checked_out(root: str, out: str | os.PathLike[str] | None) -> str:
    path = os.path.abspath(location.default_out(root) if out is None else out)
    parent, name = os.path.split(path)
    path = os.path.join(os.path.realpath(parent), name)
    if os.path.islink(path) and path.startswith(os.path.join(root, "")):
        # The repository may have planted it.
        raise GraphifyError(f"{path}: a link, which is not followed; name its target with --out")
    return os.path.realpath(path)


def _prepare(out: str) -> None:
    """Keep the index out of git, and remove what a killed build or a repository left in the way."""
    for entry in os.scandir(out):
        is_scratch = entry.name.endswith(".tmp") and entry.name.startswith(
            tuple(f".{n}." for n in OUTPUTS)
        )
        is_planted = entry.name.startswith(location.INDEX) and not entry.is_file(
            follow_symlinks=False
        )
        if is_scratch or is_planted:
            os.unlink(entry.path)
    path, text = os.path.join(out, ".gitignore"), b""
    with contextlib.suppress(FileNotFoundError):
        if stat.S_ISREG(os.lstat(path).st_mode):
            with open(path, "rb") as file:
                text = file.read()
    if missing := [rule.encode() for rule in _IGNORED if rule.encode() not in text.splitlines()]:
        replace_file(path, b"\n".join([*text.splitlines(), *missing, b""]))


def _is_about_the_disk(error: Exception) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY", "SQLITE_CANTOPEN"))


@contextlib.contextmanager
def _explaining_failures(out: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GraphifyError(
            f"{error.filename2 or error.filename or out}: {error.strerror or error}"
        ) from error
    except sqlite3.Error as error:
        raise GraphifyError(f"{os.path.join(out, location.INDEX)}: {error}") from error


@contextlib.contextmanager
def _without_collector() -> Iterator[None]:
    """A build makes millions of objects and few cycles, so looking for them only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
