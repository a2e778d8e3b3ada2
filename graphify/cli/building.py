"""`graphify build`."""

import contextlib
import os
import sys
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

import click

from graphify.agents.git_hooks import is_running_a_hook
from graphify.cli.printing import say
from graphify.discover.unread import UNREAD, count_unread
from graphify.pipeline import run
from graphify.pipeline.progress import Progress
from graphify.store.database import reading
from graphify.store.location import NOTES

_STAGES = {
    "wait": "Waiting for another build",
    "list": "Listing files",
    "read": "Reading",
    "resolve": "Resolving",
    "flow": "Following values",
    "index": "Writing the index",
    "analyse": "Finding communities",
    "render": "Writing the report and page",
}
_MOST_SKIPS = 8
_DEEP_TOKENS, _DEEP_SECONDS = 250_000, 120


@click.command()
@click.argument("root", default=".", type=click.Path(readable=False))
@click.option(
    "--out",
    type=click.Path(readable=False),
    metavar="DIR",
    help="The output folder.  [default: ROOT/graphify-out]",
)
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Worker processes.  [default: one a core]",
)
@click.option("--force", is_flag=True, help="Start afresh instead of updating.")
@click.option(
    "--index-only", is_flag=True, help="Skip communities, the report, page and graph.json."
)
@click.option("-q", "--quiet", is_flag=True, help="Print nothing but errors.")
@click.option("--obsidian", is_flag=True, help="Also write an Obsidian vault.")
@click.option("--deep", is_flag=True, help="Also ask an LLM for summaries and semantic edges.")
@click.option("--dry-run", is_flag=True, help="With --deep: show what would be sent, and stop.")
@click.option(
    "--backend", type=click.Choice(["anthropic", "openai"]), help="With --deep: the protocol."
)
@click.option("--model", metavar="NAME", help="With --deep: the model.")
@click.option("--base-url", metavar="URL", help="With --deep: a compatible or local server.")
@click.option(
    "--max-tokens",
    type=click.IntRange(min=0),
    metavar="N",
    help=f"With --deep: the most to spend in this run.  [default: {_DEEP_TOKENS}]",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, 86_400),
    metavar="SECONDS",
    help=f"With --deep: how long to wait for a reply.  [default: {_DEEP_SECONDS}]",
)
@click.option("--no-cluster", is_flag=True, hidden=True, expose_value=False)  # graphifyy's
def build(
    root: str,
    out: str | None,
    jobs: int | None,
    force: bool,
    index_only: bool,
    quiet: bool,
    obsidian: bool,
    deep: bool,
    **asking: Any,
) -> None:
    """Index ROOT, and write GRAPH_REPORT.md, graph.html and graph.json.

    Only what has changed since the last build is read again.

    \b
    Examples:
      graphify .
      graphify build ../shop --out /tmp/shop-graph
      graphify build --deep --dry-run
    """
    given = [name for name, value in asking.items() if value is not None and value is not False]
    if given and not deep:
        raise click.UsageError(f"--{given[0].replace('_', '-')} needs --deep")
    if index_only and (deep or obsidian):
        raise click.UsageError("--deep and --obsidian need communities, which --index-only skips")
    result = run_build(root, out, jobs=jobs, force=force, index_only=index_only, quiet=quiet)
    if os.path.isdir(os.path.join(result.root, NOTES)):
        from graphify.api import Graph

        Graph(result.root, result.out, update=False).notes([])  # caches counts for the hook
    try:
        if deep:
            _deepen(result, quiet=quiet, **asking)
    finally:
        if obsidian:
            from graphify.cli.exporting import export_pages

            lines = export_pages(result.out, "obsidian", None)
            if not quiet:
                say(*lines)


def _deepen(
    result: run.BuildResult,
    *,
    quiet: bool,
    dry_run: bool,
    backend: str | None,
    model: str | None,
    base_url: str | None,
    max_tokens: int | None,
    timeout: int | None,
) -> None:
    from graphify.cli.deep import deepen, show_plan
    from graphify.deep.endpoint import choose_endpoint

    endpoint = choose_endpoint(backend, base_url, model)
    cap = _DEEP_TOKENS if max_tokens is None else max_tokens
    if dry_run:
        show_plan(result, endpoint, cap)
    else:
        deepen(result, endpoint, cap, timeout or _DEEP_SECONDS, quiet=quiet)


def run_build(
    root: str,
    out: str | None,
    *,
    jobs: int | None = None,
    force: bool = False,
    index_only: bool = False,
    quiet: bool = False,
    use_gitignore: bool | None = None,
) -> run.BuildResult:
    """Build, with a progress bar on a terminal, and print a summary."""
    watched = not quiet and sys.stderr.isatty()
    with _progress_bar() if watched else contextlib.nullcontext() as progress:
        result = run.build(
            root, out, jobs=jobs, force=force, index_only=index_only,
            use_gitignore=use_gitignore, in_background=is_running_a_hook(root), progress=progress,
        )  # fmt: skip
    if not quiet:
        say(*_summary(result, index_only=index_only))
    return result


@contextlib.contextmanager
def _progress_bar() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    # No refreshing thread: workers start faster from a process that has only one.
    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    bar = progress.Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    )
    task, shown = bar.add_task(""), 0.0

    def show(stage: str, done: int, total: int) -> None:
        nonlocal shown
        if not done or time.monotonic() - shown > 0.1:
            shown = time.monotonic()
            bar.update(
                task, description=_STAGES[stage], completed=done, total=total or 1, refresh=True
            )

    with bar:
        yield show


def _summary(result: run.BuildResult, *, index_only: bool) -> Iterator[str]:
    from graphify.render.report_text import count
    from graphify.store.overview import count_sites, count_symbols
    from graphify.store.snapshot import load_files, load_skipped

    with reading(result.out) as db:
        files, skipped = load_files(db), load_skipped(db)
        symbols, sites = count_symbols(db), count_sites(db)
    if files:
        languages = Counter(file.language for file in files).most_common()
        listed = ", ".join(f"{name} {number:,}" for name, number in languages)
        changed = f"{result.changed:,} changed" if result.changed < len(files) else ""
        how = "; ".join(filter(None, [listed, changed if result.changed else "nothing changed"]))
        seconds = sum(result.timings.values())
        yield f"Indexed {count(len(files), 'file')} ({how}) in {seconds:.1f} s."
        calls, unresolved = sum(f.calls for f in files), sum(f.unresolved for f in files)
        yield (
            f"{count(symbols, 'symbol')} and {count(sites, 'link')};"
            f" {unresolved:,} of {count(calls, 'call')} stayed unresolved."
        )
    else:
        yield f"No source files in {result.root}, in any language that Graphify reads."
    if damaged := sum(file.has_errors for file in files):
        yield f"{count(damaged, 'file')} could be parsed only in part."
    if unread := count_unread(skipped):
        kinds = [f"{kind} {number:,}" for kind, number in unread.items()]
        listed = ", ".join(kinds[:_MOST_SKIPS] + ["…"] * (len(kinds) > _MOST_SKIPS))
        yield f"Not read, for their language: {count(sum(unread.values()), 'file')} ({listed})."
    if skipped := [each for each in skipped if each.reason != UNREAD]:
        yield f"Skipped {len(skipped):,}:"
        yield from (f"  {each.path}: {each.reason}" for each in skipped[:_MOST_SKIPS])
        if len(skipped) > _MOST_SKIPS:
            yield f"  and {len(skipped) - _MOST_SKIPS:,} more: `graphify status` lists them"
    if files and not index_only:
        is_below = result.out.startswith(os.path.join(os.getcwd(), ""))
        out = os.path.relpath(result.out) if is_below else result.out
        yield ""
        yield f"Read     {os.path.join(out, 'GRAPH_REPORT.md')}"
        yield f"Explore  {os.path.join(out, 'graph.html')}"
        yield "Ask      graphify callers NAME"
        yield "Connect  graphify install   (answers Claude Code's searches from the graph)"
