"""Bring the index of words up to date, inside the caller's transaction.

Invariant: it rests on no parser and on no part of the graph. So a file that no grammar can read is
still searched, and editing a template loads no language.
"""

from collections.abc import Iterable
from functools import partial

from graphify.discover.file_types import CODE, GENERATED, file_type
from graphify.discover.roles import role_of
from graphify.discover.text import Unreadable, blob_id, read_bytes, searchable
from graphify.extract.words import places_of_words, rows_of
from graphify.pipeline.progress import Stages
from graphify.pipeline.survey import Texts, why_unsearched
from graphify.store import texts
from graphify.store.database import Index
from graphify.store.texts import Text
from graphify.syntax.soft_breaks import unfolded
from graphify.workers import Failure, default_jobs, run_tasks

_WORTH_WORKERS = 1_000_000  # bytes
_MINIFIED_LINE = 1000  # bytes, on average


def update_words(db: Index, root: str, found: Texts, jobs: int | None, stages: Stages) -> None:
    read = partial(read_words, root)
    results: Iterable[tuple[str, Text | Failure]]
    if sum(size for size, _, _ in found.changed.values()) < _WORTH_WORKERS:
        results = ((path, read(path)) for path in found.changed)
    else:
        results = run_tasks(read, found.changed, jobs=jobs or default_jobs(), deadline=None)
    new = (
        (
            path,
            found.changed[path],
            Text(problem=text.reason) if isinstance(text, Failure) else text,
        )
        for path, text in stages.track("read", results, len(found.changed))
    )
    texts.replace(db, [*found.removed, *found.changed], new)


def read_words(root: str, path: str) -> Text:
    blob = ""
    try:
        data = read_bytes(root, path)
        blob = blob_id(data)
        text = searchable(path, data)
    except Unreadable as error:
        return Text(blob, problem=why_unsearched(root, path, error))
    type = file_type(path, text)
    is_minified = type.kind == CODE and len(text) > _MINIFIED_LINE * unfolded(text).count(b"\n")
    kind = GENERATED if is_minified else type.kind
    return Text(blob, kind, role_of(path, text), None, rows_of(places_of_words(text, type)))
