"""The build. It does only what the tree's changes call for, and imports only what that needs."""

import contextlib
import errno
import gc
import os
from collections.abc import Iterator
from typing import NamedTuple

from graphify.discover.unread import UNREAD
from graphify.pipeline.fingerprint import engine_fingerprint
from graphify.pipeline.progress import Progress, Stages
from graphify.pipeline.survey import Survey, survey
from graphify.store import files, folder, location, texts
from graphify.store.database import Index, creating, reading, updating
from graphify.store.errors import DatabaseError, DiskError
from graphify.store.folder import OUTPUTS
from graphify.store.lock import writer_lock
from graphify.system.errors import GraphifyError, Unwritable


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
    in_background: bool


class _State(NamedTuple):
    """The index that a build finds."""

    survey: Survey
    settings: dict[str, str]  # the rows of `meta` that are yet to be written
    is_writable: bool  # it is ours and sound, so it can be changed in place
    is_reusable: bool  # this version made it or its seed, for this project
    rendered: str  # a line for each output that was rendered from it (see `_mark`)
    seed: Index | None  # another work tree's index, which stands in for a missing one


def build(
    root: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    jobs: int | None = None,
    force: bool = False,
    index_only: bool = False,
    use_gitignore: bool | None = None,
    in_background: bool = False,
    progress: Progress | None = None,
) -> BuildResult:
    """A build `in_background`, which nobody asked for, changes no file that git tracks."""
    root = _checked_root(os.fspath(root))
    out = _checked_out(root, out)
    options = _Options(root, out, jobs, force, index_only, use_gitignore, in_background)
    stages = Stages(progress)
    with _explaining_failures(out), _without_collector():
        folder.require_ours(out)
        if in_background and location.root_of(out) not in (None, root):
            raise Unwritable(f"{out}: it holds the index of {location.root_of(out)}")
        with writer_lock(out, lambda: stages.start("wait")):
            folder.clear_leftovers(out)
            folder.keep_out_of_git(out, in_background=in_background)
            try:
                changed = _build(options, stages, trusting=True)
            except DiskError:
                raise
            except (DatabaseError, ValueError):
                changed = _build(options, stages, trusting=False)  # the index was damaged
    stages.stop()
    return BuildResult(root, out, changed, stages.timings)


class Staleness(NamedTuple):
    paths: list[str]  # of the graph's files that were added, edited or removed since the last build
    needs_update: bool  # it also does if only the words of other text files have changed


def stale_paths(root: str, out: str) -> list[str]:
    return staleness(root, out).paths


def staleness(root: str, out: str) -> Staleness:
    with reading(out) as db:
        if location.meta(db, "engine") != engine_fingerprint():
            path = os.path.join(out, location.INDEX)
            cause = "written by another version; `graphify build` replaces it"
            raise location.UnusableIndex(f"{path}: {cause}")
        found = survey(root, out, db, use_gitignore=location.meta(db, "gitignore") != "no")
        paths = {*found.changed, *found.removed}
        if found.skipped is not None:
            differing = set(files.left_out(db)) ^ set(found.skipped)
            paths |= {path for path, reason in differing if reason == UNREAD}
    return Staleness(sorted(paths), bool(paths) or found.texts.is_stale)


def outputs_behind(out: str, rendered: str) -> list[str]:
    """The outputs that are missing or out of date, given the index's record of those it made."""
    return [name for name in OUTPUTS if _mark(out, name) not in rendered.split("\n")]


def _mark(out: str, name: str) -> str | None:
    """An output's size and time: enough to notice that a checkout or a tool replaced it."""
    try:
        status = os.lstat(os.path.join(out, name))
    except OSError:
        return None
    return f"{name} {status.st_size} {status.st_mtime_ns}"


def _build(options: _Options, stages: Stages, *, trusting: bool) -> int:
    """Returns how many files changed. Unless `trusting`, no existing index is used."""
    stages.start("list")
    with contextlib.ExitStack() as stack:
        seed = None
        if trusting and not options.force and not location.has_index(options.out):
            from graphify.pipeline.seeding import open_seed

            seed = stack.enter_context(open_seed(options.root, options.out))
        state = _inspect(options, seed, trusting=trusting)
        found = state.survey
        is_behind = found.is_stale or bool(outputs_behind(options.out, state.rendered))
        must_render = is_behind and not options.index_only
        has_news = found.is_stale or found.touched or any(found.texts)
        if has_news or must_render or state.settings:
            _write(options, state, stages, must_render=must_render)
    return len(found.changed) + len(found.removed)


def _inspect(options: _Options, seed: Index | None, *, trusting: bool) -> _State:
    root, out = options.root, options.out
    settings = location.location_meta(root, out) | {"engine": engine_fingerprint()}
    with contextlib.ExitStack() as stack:
        db = seed
        if trusting and seed is None:
            with contextlib.suppress(location.UnusableIndex):
                db = stack.enter_context(reading(out))
        stored: dict[str, str] = {}
        if db is not None and (seed or location.was_built_here(db, out)):
            stored = location.all_meta(db)
        is_reusable = bool(seed) or (not options.force and settings.items() <= stored.items())
        use_gitignore = options.use_gitignore
        if use_gitignore is None:
            use_gitignore = stored.get("gitignore") != "no"
        found = survey(root, out, db if is_reusable else None, use_gitignore=use_gitignore)
    settings |= found.as_meta() | {"gitignore": "yes" if use_gitignore else "no"}
    if is_reusable:
        settings = dict(settings.items() - stored.items())
    rendered = stored.get("rendered", "") if is_reusable else ""
    return _State(found, settings, bool(stored) and not seed, is_reusable, rendered, seed)


def _write(options: _Options, state: _State, stages: Stages, *, must_render: bool) -> None:
    found, out, settings = state.survey, options.out, dict(state.settings)
    in_place = state.is_writable
    with (
        updating(out, empty=not state.is_reusable) if in_place else creating(out, state.seed) as db
    ):
        files.save_stamps(db, found.touched)
        texts.save_stamps(db, found.texts.touched)
        if found.texts.is_stale:
            from graphify.pipeline.words import update_words

            update_words(db, options.root, found.texts, options.jobs, stages)
        if found.is_stale or must_render:
            current = _refresh(db, options, state, stages, must_render=must_render)
            settings["rendered"] = "\n".join(filter(None, (_mark(out, name) for name in current)))
        location.save_meta(db, settings)
        stages.start("index")


def _refresh(
    db: Index, options: _Options, state: _State, stages: Stages, *, must_render: bool
) -> list[str]:
    """Returns the outputs that now show the index."""
    from graphify.pipeline.update import Update
    from graphify.workers import default_jobs

    jobs = options.jobs or default_jobs()
    update = Update(db, options.root, state.survey, jobs, stages, is_first=not state.is_reusable)
    update.write_graph()
    if not must_render:
        update.finish()
        return []
    from graphify.pipeline.outputs import write_outputs

    kept = folder.tracked_names(options.out) if options.in_background else frozenset()
    return write_outputs(db, options.out, stages, jobs, kept, meanwhile=update.finish)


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
        raise Unwritable(f"{path}: a link, which is not followed; name its target with --out")
    return os.path.realpath(path)


@contextlib.contextmanager
def _explaining_failures(out: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_refused = error.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC)
        raise (Unwritable if is_refused else GraphifyError)(
            f"{error.filename2 or error.filename or out}: {error.strerror or error}"
        ) from error
    except DatabaseError as error:
        raise Unwritable(f"{os.path.join(out, location.INDEX)}: {error}") from error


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
