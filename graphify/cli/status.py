"""`graphify status`. It updates no index, so it shows one as a question would find it."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import click

from graphify.discover.unread import UNREAD, count_unread
from graphify.pipeline.run import outputs_behind, stale_paths
from graphify.render.report_text import count
from graphify.store import location, macros
from graphify.store.database import reading
from graphify.store.errors import DatabaseError
from graphify.store.overview import commonest_unresolved, count_symbols
from graphify.store.snapshot import load_files, load_skipped
from graphify.system.terminal import printable

_FORMAT_VERSION = 1
_SHOWN = 5


class Status(NamedTuple):
    """Its fields are those of `--json`."""

    root: str
    files: int
    lines: int
    languages: dict[str, int]  # files of each, most first
    symbols: int
    calls: int
    unresolved_calls: int
    unresolved_names: dict[str, int]  # the commonest
    syntax_errors: list[str]
    stopped_macros: list[str]  # as path:line, the first in each file that reached a bound
    skipped: dict[str, str]  # path to reason
    unread: dict[str, int]  # of those, the files in other languages, by extension
    stale: list[str]
    outputs_behind: list[str]


@click.command()
@click.argument("root", default=".", type=click.Path(exists=True, file_okay=False))
@click.option("--out", type=click.Path(), help="The output folder [default: the nearest].")
@click.option("--all", "show_all", is_flag=True, help="List every file, not just the first few.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def status(root: str, out: str | None, show_all: bool, as_json: bool) -> None:
    """Say what is indexed, skipped, stale and unresolved. Changes nothing."""
    if out is None:
        root, out = location.require_project(root)
        if not location.has_own_index(root, out):
            from graphify.api import Graph

            Graph(root, out).update()
    else:
        location.open_index(out).close()  # which says what is wrong with it
        root = location.require_root(out)
    try:
        found = _read_status(os.path.realpath(root), out)
    except DatabaseError as error:
        raise location.UnusableIndex(
            f"{out}: {error}; `graphify build --force` replaces the index"
        ) from None
    if as_json:
        click.echo(json.dumps({"format_version": _FORMAT_VERSION, **found._asdict()}, indent=2))
    else:
        click.echo("\n".join(map(printable, _describe(found, None if show_all else _SHOWN))))


def _read_status(root: str, out: str) -> Status:
    with reading(out) as db:
        rendered = location.meta(db, "rendered")
        files, skipped = load_files(db), load_skipped(db)
        symbols, names = count_symbols(db), commonest_unresolved(db, _SHOWN)
        stopped = macros.stopped(db)
    return Status(
        root,
        len(files),
        sum(file.lines for file in files),
        dict(Counter(file.language for file in files).most_common()),
        symbols,
        sum(file.calls for file in files),
        sum(file.unresolved for file in files),
        names,
        [file.path for file in files if file.has_errors],
        stopped,
        {skip.path: skip.reason for skip in skipped},
        count_unread(skipped),
        stale_paths(root, os.path.abspath(out)),
        outputs_behind(out, rendered),
    )


def _describe(found: Status, most: int | None) -> Iterator[str]:
    yield found.root
    sizes = (found.files, "file"), (found.lines, "line"), (found.symbols, "symbol")
    yield "Indexed: " + ", ".join(count(*size) for size in sizes)
    yield from _tally(found.languages)

    share = f" ({found.unresolved_calls / found.calls:.0%})" if found.calls else ""
    yield f"Unresolved: {found.unresolved_calls:,} of {count(found.calls, 'call')}{share}"
    yield from _tally(found.unresolved_names, "most often ")

    if found.syntax_errors:
        yield f"Indexed in part: {count(len(found.syntax_errors), 'file')} with syntax errors"
        yield from _listed(found.syntax_errors, most, "  ")

    if found.stopped_macros:
        files = count(len(found.stopped_macros), "file")
        yield f"Expansion of macros stopped at a limit: {files}; `graphify why` says which"
        yield from _listed(found.stopped_macros, most, "  ")

    by_reason = defaultdict(list)
    for path, reason in found.skipped.items():
        by_reason[reason].append(path)
    if unread := by_reason.pop(UNREAD, []):
        yield f"Not read, for their language: {count(len(unread), 'file')}"
        yield from _tally(found.unread)
        yield from _listed(unread, most, "    ") if most is None else ()

    yield f"Skipped: {len(found.skipped) - len(unread) or 'nothing' + ' else' * bool(unread)}"
    for reason, paths in sorted(by_reason.items()):
        yield f"  {reason}"
        yield from _listed(paths, most, "    ")

    if found.stale:
        yield f"Stale: {count(len(found.stale), 'file')}; `graphify build` catches up"
        yield from _listed(found.stale, most, "  ")
    else:
        yield "Stale: nothing; the index is up to date"
    if found.outputs_behind:
        names = ", ".join(found.outputs_behind)
        yield f"Outputs behind the index, or missing: {names}; `graphify build` writes them"


def _tally(counts: dict[str, int], preface: str = "") -> Iterator[str]:
    if counts:
        yield f"  {preface}" + ", ".join(f"{name} ({n:,})" for name, n in counts.items())


def _listed(paths: list[str], most: int | None, indent: str) -> Iterator[str]:
    shown = paths[:most]
    yield from (indent + path for path in shown)
    if len(shown) < len(paths):
        yield f"{indent}and {len(paths) - len(shown):,} more (--all lists them)"
