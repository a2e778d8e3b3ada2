"""The commands that compare commits: `review` and `history`."""

import contextlib
import os
import sys

import click

from graphify import api
from graphify.ask import paging
from graphify.cli import asking
from graphify.cli.completion import complete_symbol
from graphify.review import documents
from graphify.system.terminal import printable

_FAILED = 5  # apart from 1, which says that the review could not be made


@click.command()
@click.argument("base", default="", metavar="[BASE]")
@click.option("--staged", is_flag=True, help="Review what is staged, against HEAD or BASE.")
@click.option("--markdown", is_flag=True, help="Print Markdown, for a pull request.")
@click.option("--tests", is_flag=True, help="Print only the test files that may reach the change.")
@click.option("--check", is_flag=True, help="Exit 5 on a dangling use or a new import cycle.")
@asking.output_options
@asking.without_collector()
def review(
    base: str,
    staged: bool,
    markdown: bool,
    tests: bool,
    check: bool,
    as_json: bool,
    budget: int,
    page: int,
    place: str,
) -> None:
    """Say what a change means for the rest of the program.

    The working tree is compared with BASE: by default, where it left the default branch. BASE may
    also be A..B, or A...B for B since it left A. No index is needed, but one makes it quicker.

    \b
    Examples:
      graphify review
      graphify review HEAD~3..HEAD --markdown
      graphify review --tests | xargs -r pytest
    """
    if as_json + markdown + tests > 1:
        raise click.UsageError("choose one of --json, --markdown and --tests")
    graph = api.open_for_review(place)
    with asking.showing_progress() as progress:
        answer = graph.review(base, staged=staged, progress=progress)
    document = documents.review(answer)
    if tests:
        for path in answer.tests:
            asking.write(printable(_as_argument(os.path.join(graph.root, path))))
    elif markdown:
        asking.write(documents.as_markdown(document, budget, page))
    else:
        asking.show(document, as_json, budget, page)
    sys.exit(_FAILED if check and not answer.passes else 0)


def _as_argument(path: str) -> str:
    """From the current folder, and never in the form of an option."""
    with contextlib.suppress(ValueError):  # another drive
        path = os.path.relpath(path)
    return os.path.join(os.curdir, path) if path.startswith(("-", "@")) else path


@click.command(epilog=asking.NAMES)
@click.argument("name", shell_complete=complete_symbol)
@click.option(
    "--commits",
    type=click.IntRange(min=1),
    default=api.DEFAULT_COMMITS,
    metavar="N",
    help=f"Look back this far (default {api.DEFAULT_COMMITS}).",
)
@asking.output_options
def history(name: str, commits: int, as_json: bool, budget: int, page: int, place: str) -> None:
    """Tell when a symbol appeared, moved and changed, and when each of its calls held.

    Renames are followed. Each commit is read once, so later questions are quick.

    \b
    Examples:
      graphify history Store.save
      graphify history parse --commits 200
    """

    def ask() -> paging.Document:
        with asking.showing_progress() as progress:
            return documents.history(graph.history(name, commits=commits, progress=progress))

    graph = api.open_for_review(place)
    asking.answer(ask, as_json, budget, page)
