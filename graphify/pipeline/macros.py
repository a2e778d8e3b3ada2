"""Outline the macros of changed files before any is read, and find who else must be read again.

Invariant: a file is read again if a name that it looked up now means other macros. An outline
depends on its file's text alone, so one round settles everything.
"""

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from graphify.discover.text import Unreadable, read_manifest, read_source
from graphify.languages.manifests import kept_text
from graphify.languages.registry import by_extension, languages
from graphify.model.macros import Outline
from graphify.pipeline.library import Borrowed, Borrower, Library, encode_outline, macros_of
from graphify.pipeline.resolving import raise_if_debugging
from graphify.pipeline.survey import Survey, extension_of
from graphify.store import facts, files, macros
from graphify.store.database import Index
from graphify.workers import Failure, run_tasks

_FILES_A_WORKER = 50
_DEADLINE = 20.0  # CPU seconds a file


def plan_macros(
    db: Index, root: str, survey: Survey, jobs: int
) -> tuple[Survey, dict[str, Library]]:
    """The survey with the further files to read among its changed ones, and the libraries that
    reading needs, by family."""
    stored = macros.families(db)
    kinds = {path: f for path in survey.changed if (f := family_of(path, survey.extensions))}
    if not stored and not kinds:
        return survey, {}
    outlined = _store_outlines(db, root, survey, kinds, jobs)
    libraries, stale = {}, set[str]()
    for family in sorted(stored.union(kinds.values())):
        is_manifest = re.compile(_manifest_names(family)).fullmatch
        edited = [
            p for p in (*survey.changed, *survey.removed) if is_manifest(p.rpartition("/")[2])
        ]
        changed = outlined.get(family, set())
        if not (edited or changed or family in kinds.values()):
            continue
        manifests = _manifests(db, root, survey, edited)
        libraries[family] = Library(family, macros.outlines(db, family), manifests)
        if family in stored and (edited or changed):
            library = libraries[family]
            doubtful = library.paths if edited else macros_of(family).dependents(changed, library)
            stale.update(_outdated(db, library, set(doubtful) - survey.changed.keys()))
    return _with_files(db, survey, sorted(stale)), libraries


def family_of(path: str, configured: Mapping[str, str]) -> str:
    """That of a file which may define macros, or else ""."""
    extension = extension_of(path)
    named = languages().get(configured.get(extension, ""))
    candidates = [named] if named else by_extension().get(extension, [])
    return next((each.family for each in candidates if each.macros), "")


def _store_outlines(
    db: Index, root: str, survey: Survey, kinds: dict[str, str], jobs: int
) -> dict[str, set[str]]:
    """Returns the paths whose outlines are new, different or gone, by family."""
    old = {path: macros.outline(db, path) for path in (*survey.changed, *survey.removed)}
    new = {path: (kinds[path], data) for path, data in _outlines(root, kinds, jobs)}
    macros.delete(db, [path for path, row in old.items() if row])
    changed: dict[str, set[str]] = {}
    for path, row in old.items():
        if path in new:
            macros.save_outline(db, path, *new[path])
        for family, _ in filter(None, {row} ^ {new.get(path)}):
            changed.setdefault(family, set()).add(path)
    return changed


def _outlines(root: str, kinds: dict[str, str], jobs: int) -> Iterator[tuple[str, bytes]]:
    """Of the files that can be read. One that is too hard lends nothing, but may still borrow."""
    tasks = sorted(kinds.items())
    for family in set(kinds.values()):
        macros_of(family)  # imported before the fork, once for all
    jobs = min(jobs, 1 + len(tasks) // _FILES_A_WORKER)
    for (path, _), result in run_tasks(
        partial(_outline, root), tasks, jobs=jobs, deadline=_DEADLINE
    ):
        if isinstance(result, Failure):
            raise_if_debugging(path, result)
            yield path, encode_outline(Outline())
        elif result:
            yield path, result


def _outline(root: str, task: tuple[str, str]) -> bytes:
    try:
        return encode_outline(macros_of(task[1]).outline(read_source(root, task[0])))
    except Unreadable:
        return b""


def _manifest_names(family: str) -> str:
    members = (each for each in languages().values() if each.family == family)
    return "|".join({kind.names for each in members for kind in each.manifests})


def _manifests(db: Index, root: str, survey: Survey, edited: list[str]) -> dict[str, str]:
    """As they will be stored, once the edited ones have been read."""
    found = facts.all_manifests(db)
    for path in edited:
        found.pop(path, None)
        with contextlib.suppress(Unreadable):
            text = kept_text(path, read_manifest(root, path)) if path in survey.changed else None
            found |= {} if text is None else {path: text}
    return found


def _outdated(db: Index, library: Library, paths: Iterable[str]) -> Iterator[str]:
    for path in paths:
        if not Borrower(path, library).finds_the_same(Borrowed(*macros.borrowed(db, path))):
            yield path


def _with_files(db: Index, survey: Survey, paths: list[str]) -> Survey:
    if not paths:
        return survey
    if survey.write_out is not None:
        survey.write_out(paths)
    stamps = files.stamps(db) | survey.touched
    return survey._replace(
        changed=survey.changed | {path: stamps[path] for path in paths},
        known=survey.known | {path: files.known(db, path) for path in paths},
    )
