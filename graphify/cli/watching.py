"""`graphify watch`."""

import contextlib
import os
import time

import click

from graphify.cli.printing import say, warn
from graphify.store.location import default_out

_NAMED = 3


@click.command()
@click.argument("root", default=".", type=click.Path())
@click.option("--out", type=click.Path(), help="The output folder [default: ROOT/graphify-out].")
@click.option("--jobs", type=click.IntRange(min=1), help="Worker processes [default: one a core].")
@click.option("--quiet", is_flag=True, help="Print only problems.")
def watch(root: str, out: str | None, jobs: int | None, quiet: bool) -> None:
    """Keep the graph fresh while files change, until Ctrl-C.

    The index follows each edit. The report, page and graph.json follow once edits pause.
    """
    from graphify import watch as watching

    with contextlib.suppress(KeyboardInterrupt):
        watching.watch(root, out or default_out(root), _Log(root, quiet), jobs=jobs)


class _Log:
    def __init__(self, root: str, quiet: bool) -> None:
        self._root = os.path.abspath(root)
        self._quiet = quiet

    def ready(self) -> None:
        self._say(f"Watching {self._root}. Ctrl-C stops.")

    def updated(self, paths: list[str], seconds: float) -> None:
        more = f" and {len(paths) - _NAMED:,} more" if len(paths) > _NAMED else ""
        names = ", ".join(paths[:_NAMED])
        self._say(f"{time.strftime('%H:%M:%S')} Updated {names}{more} in {seconds:.1f} s")

    def warned(self, message: str) -> None:
        warn(message)

    def _say(self, line: str) -> None:
        if not self._quiet:
            say(line)
