"""`graphify note`: write and read notes on code."""

import functools
import sys
from collections.abc import Callable
from typing import Any

import click

from graphify import api
from graphify.ask import quoting
from graphify.ask.paging import DEFAULT_BUDGET, Document
from graphify.cli import asking
from graphify.cli.completion import complete_symbol

_FAILED = 5  # apart from 1, which says that the check could not be made

_id = click.argument("id")
_author = click.option("--author", default="", metavar="WHO", help="In place of git's user name.")


@click.group()
def note() -> None:
    """Keep notes that follow their code, and show as stale once it changes.

    Each is a Markdown file in graphify-notes/, to be committed. explain, find and review show them.

    \b
    Examples:
      graphify note add Store.close "flush must run first"
      graphify note list
      graphify note lint
    """


def _answering(ask: Callable[..., Document]) -> Callable[..., None]:
    @asking.output_options
    @functools.wraps(ask)
    def run(as_json: bool, budget: int, page: int, place: str, **arguments: Any) -> None:
        graph = asking.open_graph(place)
        asking.answer(lambda: ask(graph, **arguments), as_json, budget, page)

    return run


def _writing(write: Callable[..., Document]) -> Callable[..., None]:
    @asking.json_option
    @asking.graph_option
    @functools.wraps(write)
    def run(as_json: bool, place: str, **arguments: Any) -> None:
        graph = asking.open_graph(place)
        asking.answer(lambda: write(graph, **arguments), as_json, DEFAULT_BUDGET, 1)

    return run


@note.command(epilog=asking.NAMES)
@click.argument("name", shell_complete=complete_symbol)
@click.argument("text")
@click.option("--replaces", default="", metavar="ID", help="Correct this note.")
@_author
@_writing
def add(graph: api.Graph, name: str, text: str, replaces: str, author: str) -> Document:
    """Write a note on a symbol or a file.

    \b
    Examples:
      graphify note add Store.close "[[Store.flush]] must run first"
      graphify note add page_size "the limit is 50" --replaces 3fa9c1d2
    """
    return quoting.written("Added", graph.add_note(name, text, replaces=replaces, author=author))


@note.command("list", epilog=asking.NAMES)
@click.argument("name", required=False, shell_complete=complete_symbol)
@click.option("--all", "ended", is_flag=True, help="Add replaced and retired notes.")
@_answering
def list_notes(graph: api.Graph, name: str | None, ended: bool) -> Document:
    """List every note, or those on a symbol or file and on what it holds.

    \b
    Examples:
      graphify note list
      graphify note list Store --all
    """
    return quoting.listing(graph.notes(name, ended=ended))


@note.command()
@_id
@_answering
def show(graph: api.Graph, id: str) -> Document:
    """Show a note in full, with its earlier and later versions.

    \b
    Example:
      graphify note show 3fa9c1d2
    """
    return quoting.history(graph.note_history(id))


@note.command(epilog=asking.NAMES)
@_id
@click.argument("name", required=False, shell_complete=complete_symbol)
@_author
@_writing
def confirm(graph: api.Graph, id: str, name: str | None, author: str) -> Document:
    """Say that a note is true of the code as it is now. NAME ties it to another symbol.

    \b
    Examples:
      graphify note confirm 3fa9c1d2
      graphify note confirm 3fa9c1d2 Store.shut_down
    """
    return quoting.written("Confirmed", graph.confirm_note(id, name, author=author))


@note.command()
@_id
@_writing
def retire(graph: api.Graph, id: str) -> Document:
    """Take a note out of every answer. Its file stays.

    \b
    Example:
      graphify note retire 3fa9c1d2
    """
    return quoting.written("Retired", graph.retire_note(id))


@note.command()
@asking.output_options
def lint(as_json: bool, budget: int, page: int, place: str) -> None:
    """Report stale, orphaned and unreadable notes, and broken wikilinks. Exits 5 on any.

    \b
    Example:
      graphify build --index-only && graphify note lint --budget 0
    """
    problems = api.open(place).lint_notes()  # a verdict from an old index would be none
    asking.show(quoting.problems(problems), as_json, budget, page)
    sys.exit(_FAILED if problems else 0)
