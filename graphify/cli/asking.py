"""The commands that ask the graph. Each opens it, asks one question and prints one page."""

import contextlib
import errno
import functools
import gc
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any

import click

from graphify import api
from graphify.ask import documents, outlines, paging, uses_document
from graphify.ask.impact import FOLLOWED
from graphify.ask.paging import Document
from graphify.cli.completion import complete_symbol
from graphify.cli.printing import warn

NAMES = """NAME is a name, a tail of a qualified name (Signal.send), path:name, path:line, a path
or an id. An ambiguous one lists the candidates and exits 3; an unknown one exits 4."""
_NEXT_PAGE = "add --page {}, or --budget 0 for all"

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
graph_option = click.option(
    "--graph",
    "place",
    type=click.Path(),
    default=".",
    metavar="FILE",
    help="Use the index beside this graph.json, or of this folder.",
)
_OUTPUT_OPTIONS = [
    json_option,
    click.option(
        "--budget",
        type=click.IntRange(min=0),
        default=paging.DEFAULT_BUDGET,
        metavar="TOKENS",
        help=f"Cut the answer to this size (default {paging.DEFAULT_BUDGET}); 0 for no limit.",
    ),
    click.option(
        "--page", type=click.IntRange(min=1), default=1, metavar="N", help="Show a later page."
    ),
    graph_option,
]
_TIME_OPTIONS = [
    click.option("--no-update", is_flag=True, help="Do not bring the index up to date first."),
    click.option("--at", metavar="REV", help="Answer as of this commit."),
]
_STAGES = {"read": "Reading files", "resolve": "Resolving files", "history": "Reading commits"}

_name = click.argument("name", shell_complete=complete_symbol)


def _depth(default: int, meaning: str, least: int = 1) -> Callable[[Any], Any]:
    text = f"{meaning} (default {default})."
    return click.option(
        "--depth", type=click.IntRange(min=least), default=default, metavar="N", help=text
    )


@contextlib.contextmanager
def without_collector() -> Iterator[None]:
    """The process is about to end, so looking for garbage, now or as it exits, only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _question(*, names: bool = False) -> Callable[[Callable[..., Document]], click.Command]:
    """Make a command of a function that takes the graph and returns what to print."""

    def decorate(ask: Callable[..., Document]) -> click.Command:
        @functools.wraps(ask)
        @without_collector()
        def run(
            as_json: bool,
            budget: int,
            page: int,
            no_update: bool,
            at: str | None,
            place: str,
            **arguments: Any,
        ) -> None:
            graph = open_graph(place, update=not no_update and at is None)
            if at is not None:
                with showing_progress() as progress:
                    graph = graph.at(at, progress=progress)
            answer(lambda: ask(graph, **arguments), as_json, budget, page)

        command = click.command(epilog=NAMES if names else None)(run)
        for option in _OUTPUT_OPTIONS + _TIME_OPTIONS:
            option(command)
        return command

    return decorate


def open_graph(place: str, *, update: bool = True) -> api.Graph:
    """The graph that `--graph` names, after a warning if it could not be updated."""
    graph, warning = api.open_for_question(place, update=update)
    if warning:
        warn(warning)
    return graph


def output_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OUTPUT_OPTIONS):
        command = option(command)
    return command


def answer(ask: Callable[[], Document], as_json: bool, budget: int, page: int) -> None:
    """Print an answer, or else the candidates for a name that could not be settled."""
    try:
        show(ask(), as_json, budget, page)
    except (api.AmbiguousName, api.NotFound) as error:
        document, page = documents.failure(error), page if error.candidates else 1
        if as_json:
            write(paging.as_json(document, budget, page))
        else:
            click.echo(f"graphify: {paging.as_text(document, budget, page, _NEXT_PAGE)}", err=True)
        sys.exit(error.exit_code)


def show(document: Document, as_json: bool, budget: int, page: int) -> None:
    if as_json:
        write(paging.as_json(document, budget, page))
    else:
        write(paging.as_text(document, budget, page, _NEXT_PAGE, _emphasise))


@contextlib.contextmanager
def showing_progress() -> Iterator[Callable[[str, int, int], None] | None]:
    """One line that is rewritten, and then wiped, if someone is watching."""
    shown = ""

    def report(stage: str, done: int, total: int) -> None:
        nonlocal shown
        if stage in _STAGES and done % (1 + total // 100) == 0:
            shown = f"{_STAGES[stage]}: {done} of {total}".ljust(len(shown))
            click.echo(f"\r{shown}", err=True, nl=False)

    try:
        yield report if sys.stderr.isatty() else None
    finally:
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", err=True, nl=False)


def _emphasise(text: str) -> str:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return text if plain else click.style(text, bold=True)  # click drops it for a pipe


def write(text: str) -> None:
    try:
        click.echo(text)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's
            raise
        # The reader has all that it wants. Python would try to flush the rest as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@_question()
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
def find(graph: api.Graph, words: tuple[str, ...]) -> Document:
    """Find symbols by name, path, signature or documentation.

    Words may come in any order, and may be misspelt. Exits 4 if nothing matches.

    \b
    Examples:
      graphify find password reset
      graphify find get_querset
    """
    text = " ".join(words)
    unparsed = graph.unparsed(text)
    if not (symbols := graph.find(text)):
        raise api.NotFound(f"nothing matches {text}", [], unparsed, graph.count_mentions(text))
    # Near matches alone must not suggest that the project lacks a setting or a key.
    is_unknown = len(words) == 1 and not any(s.qualified_name.endswith(text) for s in symbols)
    mentions = graph.count_mentions(text) if is_unknown else 0
    return documents.find(text, symbols, graph.notes(symbols).notes, unparsed, mentions)


@_question(names=True)
@_name
@click.option("--source", is_flag=True, help="Add its text.")
@click.option("--all", "everything", is_flag=True, help="List all neighbours, not the main ones.")
def explain(graph: api.Graph, name: str, source: bool, everything: bool) -> Document:
    """Describe a symbol: its signature, place, members, bases, callers, callees and other uses.

    \b
    Examples:
      graphify explain QuerySet
      graphify explain db/models/base.py:820 --source
    """
    return documents.explain(graph.explain(name, source=source), everything=everything)


@_question()
@_name
def uses(graph: api.Graph, name: str) -> Document:
    """List every use of a name by kind, and then every other line of text that spells it.

    NAME is as for `callers`. One with several definitions is answered for each, and one that is no
    symbol gets its mentions. Exits 4 only if no text file spells it.

    \b
    Examples:
      graphify uses QuerySet.db
      graphify uses SECRET_KEY
      graphify uses X-Frame-Options
    """
    return uses_document.document(name, graph.uses(name))


@_question(names=True)
@_name
@_depth(1, "Follow callers of callers this far")
def callers(graph: api.Graph, name: str, depth: int) -> Document:
    """List every call of a symbol, and the calls of its name that could not be resolved.

    A call marked "via" names a method that this one overrides, and so may run it. For a
    field, a constant or a variable, the reads and writes are listed.

    \b
    Examples:
      graphify callers Signal.send
      graphify callers shortcuts.py:render --depth 2
    """
    return documents.callers(graph.callers(name, depth=depth))


@_question(names=True)
@_name
@_depth(1, "Follow callees of callees this far")
def callees(graph: api.Graph, name: str, depth: int) -> Document:
    """List the calls that a symbol makes, and the overrides that they may run.

    \b
    Examples:
      graphify callees Model.save
      graphify callees Model.save --depth 3 --json
    """
    return documents.callees(graph.callees(name, depth=depth))


@_question()
@click.argument("where", metavar="PATH:LINE")
def why(graph: api.Graph, where: str) -> Document:
    """Say how each call on a line was resolved, or where its trail ended and what would mend it.

    \b
    Examples:
      graphify why src/views.py:42
      graphify why views.py:42 --json
    """
    from graphify.ask.why import document

    return document(graph.why(where))


@_question(names=True)
@_name
@_depth(2, "Follow edges this far")
@click.option(
    "--relation",
    "relations",
    type=click.Choice(FOLLOWED),
    multiple=True,
    metavar="R",
    help=f"Follow only this relation; may be repeated. One of {', '.join(FOLLOWED)}.",
)
def affected(graph: api.Graph, name: str, depth: int, relations: tuple[str, ...]) -> Document:
    """List what a change to a symbol or a file can reach, by distance, and the tests among it.

    \b
    Examples:
      graphify affected QuerySet.filter
      graphify affected utils/html.py --relation imports --depth 1
    """
    return documents.affected(graph.affected(name, depth=depth, relations=relations))


@_question(names=True)
@click.argument("source", metavar="NAME", shell_complete=complete_symbol)
@click.argument("target", metavar="NAME", shell_complete=complete_symbol)
@click.option(
    "--undirected/--directed", default=False, help="As a last resort, go against edges too."
)
def path(graph: api.Graph, source: str, target: str, undirected: bool) -> Document:
    """Show the shortest chain of calls from one symbol to another, through overrides.

    If there is none it says so, and tries the other relations.

    \b
    Examples:
      graphify path Model.save Signal.send
      graphify path Form QuerySet --undirected
    """
    return documents.path(graph.path(source, target, undirected=undirected))


@_question()
@click.argument("words", nargs=-1, required=True, metavar="QUESTION")
@_depth(2, "Look this far beyond the symbols that match", least=0)
@click.option("--dfs", is_flag=True, help="Follow each symbol with what it leads to.")
def query(graph: api.Graph, words: tuple[str, ...], depth: int, dfs: bool) -> Document:
    """Show the symbols that bear on a question, and the edges among them. No LLM is used.

    \b
    Examples:
      graphify query "how are passwords reset"
      graphify query "session expiry" --budget 500
    """
    question = " ".join(words)
    answer = graph.query(question, depth=depth, dfs=dfs)
    if not answer.symbols:
        raise api.NotFound(f"nothing matches {question}")
    return documents.query(answer)


@_question()
@click.argument("where", metavar="[PATH]", type=click.Path(readable=False), default=".")
def outline(graph: api.Graph, where: str) -> Document:
    """List the symbols of a file, or the top-level symbols of each file under a folder.

    \b
    Examples:
      graphify outline django/http/request.py
      graphify outline django/dispatch
    """
    return outlines.outline(graph.outline(where))


@_question()
@click.argument("number", metavar="[N]", type=int, required=False)
def community(graph: api.Graph, number: int | None) -> Document:
    """Describe a subsystem or a feature: its key symbols, its dependencies and its files.

    With no number, list the subsystems.

    \b
    Examples:
      graphify community
      graphify community 12
    """
    if number is None:
        return documents.communities(graph.communities())
    return documents.community(graph.community(number))


@_question()
@click.option(
    "--top", type=click.IntRange(min=1), default=10, metavar="N", help="How many (default 10)."
)
def god_nodes(graph: api.Graph, top: int) -> Document:
    """List the abstractions that most of the code depends on.

    \b
    Examples:
      graphify god-nodes
      graphify god-nodes --top 25 --json
    """
    return documents.god_nodes(graph.god_nodes(top))
