"""Follow a tree, and build when it changes.

Invariant: file events only say when to look. What changed is always found by comparing the tree
with the index, so a lost event delays an update and cannot make it wrong.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import Protocol

import watchfiles

from graphify.discover.listing import UNREMARKABLE, evidence_of_tools
from graphify.pipeline.run import build, staleness
from graphify.store.errors import DatabaseError
from graphify.store.folder import is_output
from graphify.store.location import UnusableIndex
from graphify.system.errors import GraphifyError

_QUIET_MS = 100  # a burst of events has ended after this long
_BURST_MS = 2000  # or is acted on anyway
_IDLE_MS = 1000  # the report and page are redrawn after this long without events
_REDRAW_SECONDS = 30  # or after this long, if events never stop
_RECHECK_SECONDS = 30  # some file systems send no events
_POLL_SECONDS = 2

# Linux watches folder by folder. Left to itself, the library would follow links out of the root
# and spend the user's allowance of watches on node_modules.
_BY_FOLDER = sys.platform == "linux"


class Observer(Protocol):
    def ready(self) -> None: ...
    def updated(self, paths: list[str], seconds: float) -> None: ...
    def warned(self, message: str) -> None: ...


def watch(root: str, out: str, observer: Observer, *, jobs: int | None = None) -> None:
    """Keep the index fresh until interrupted. The outputs follow once the tree is quiet."""
    build(root, out, jobs=jobs)
    root, out = os.path.realpath(root), os.path.realpath(out)
    observer.ready()
    looked_at = time.monotonic()
    undrawn_since: float | None = None
    for is_active in _activity(root, out, observer.warned):
        if not os.path.isdir(root):
            raise GraphifyError(f"{root}: the folder has gone")
        now = time.monotonic()
        try:
            if is_active or now - looked_at > _RECHECK_SECONDS:
                looked_at = now
                # Even with nothing stale: a query may have refreshed the index, and only that.
                undrawn_since = undrawn_since or now
                _update_index(root, out, jobs, observer)
            if undrawn_since and (not is_active or now - undrawn_since > _REDRAW_SECONDS):
                undrawn_since = None
                build(root, out, jobs=jobs)
        except GraphifyError as error:
            undrawn_since = None
            observer.warned(str(error))


def _update_index(root: str, out: str, jobs: int | None, observer: Observer) -> None:
    began = time.monotonic()
    try:
        paths, needs_update = staleness(root, out)
    except (UnusableIndex, DatabaseError):
        return  # the full build that follows replaces it
    if needs_update:
        build(root, out, jobs=jobs, index_only=True)
    # Other text goes untold: telling of it would change a log that is kept in the tree.
    if paths:
        observer.updated(paths, time.monotonic() - began)


def _activity(root: str, out: str, warn: Callable[[str], None]) -> Iterator[bool]:
    """True when something may have changed, and False after each idle spell."""
    while True:
        try:
            yield from _events(root, out)
        except FileNotFoundError:
            yield True  # a folder went while the watches were being set
        except (OSError, RuntimeError) as error:
            warn(f"no file events ({error}); looking every {_POLL_SECONDS} seconds instead")
            break
    while True:
        yield True
        yield False
        time.sleep(_POLL_SECONDS)


def _events(root: str, out: str) -> Iterator[bool]:
    """Ends when the watches must be set again, because there is a new folder."""

    def matters(change: watchfiles.Change, path: str) -> bool:
        if path == out:
            return change == watchfiles.Change.deleted
        return not is_output(out, path) and UNREMARKABLE.isdisjoint(path[len(root) :].split(os.sep))

    folders = _folders(root, out) if _BY_FOLDER else [root]
    bursts = watchfiles.watch(
        *folders,
        watch_filter=None,
        recursive=not _BY_FOLDER,
        step=_QUIET_MS,
        debounce=_BURST_MS,
        rust_timeout=_IDLE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for number, burst in enumerate(bursts):
        changes = [(change, path) for change, path in burst if matters(change, path)]
        # The watches exist only now, and changes before that sent no event.
        is_first = number == 0
        yield is_first or bool(changes)
        if _BY_FOLDER and any(os.path.isdir(path) for _, path in changes):
            return
        if _BY_FOLDER and is_first and _folders(root, out) != folders:
            return


def _folders(root: str, out: str) -> list[str]:
    """Every folder where a source file could appear."""
    found = [root]
    for folder, subfolders, files in os.walk(root):
        if folder != root:
            name = os.path.basename(folder)
            is_text = name.encode(errors="replace").decode() == name
            if is_output(out, folder) or not is_text or evidence_of_tools(name, subfolders + files):
                subfolders.clear()
                continue
            found.append(folder)
        subfolders[:] = sorted(set(subfolders) - UNREMARKABLE)
    return found
