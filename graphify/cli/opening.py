"""`graphify open`: show graph.html in the browser, at a symbol if one is named."""

import html
import os
import sys
import webbrowser
from pathlib import Path
from urllib.parse import quote

import click

from graphify import api
from graphify.ask import documents, paging
from graphify.cli.completion import complete_symbol
from graphify.cli.printing import warn
from graphify.model.graph import Symbol
from graphify.store.folder import is_ours
from graphify.system.errors import GraphifyError
from graphify.system.files import replace_file

_PAGE = "graph.html"
_FORWARDER = "graph-link.html"


@click.command()
@click.argument("symbol", required=False, shell_complete=complete_symbol)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--no-update", is_flag=True, help="Do not bring the page up to date first.")
@click.option(
    "--graph",
    "place",
    type=click.Path(),
    default=".",
    metavar="FILE",
    help="Use the page beside this graph.json, or of this folder.",
)
def open_page(symbol: str | None, no_browser: bool, no_update: bool, place: str) -> None:
    """Open graph.html in the browser: at the map, or at a SYMBOL or file.

    An ambiguous name lists the candidates and exits 3; an unknown one exits 4.

    \b
    Examples:
      graphify open
      graphify open Store.save
      graphify open src/store.py:120
    """
    graph = api.open(place, update=False)
    page = Path(graph.out, _PAGE)
    if not no_update:
        _update(graph, page)
    if not page.is_file():
        raise GraphifyError(f"{page}: no such file; make it with `graphify build`")
    fragment = _fragment(_find(graph, symbol) if symbol else None, graph)
    click.echo(page.as_uri() + fragment)
    if not no_browser and not (_has_screen() and webbrowser.open(_launch_url(page, fragment))):
        warn("no browser could be started; open that address in one")


def _update(graph: api.Graph, page: Path) -> None:
    try:
        api.build(graph.root, graph.out)
    except (GraphifyError, OSError) as error:
        if not page.is_file():
            raise GraphifyError(str(error)) from error
        warn(f"the page may be out of date: {error}")


def _find(graph: api.Graph, name: str) -> Symbol:
    try:
        return graph.explain(name).symbols[0]
    except (api.AmbiguousName, api.NotFound) as error:
        hint = "`graphify find` lists them all"
        text = paging.as_text(documents.failure(error), paging.DEFAULT_BUDGET, 1, hint)
        click.echo(f"graphify: {text}", err=True)
        sys.exit(error.exit_code)


def _fragment(symbol: Symbol | None, graph: api.Graph) -> str:
    """The place as the page's scripts/model/place.js reads it."""
    fields = {"view": "map"}
    if symbol and symbol.kind == "file":
        fields = {"view": "inside", "at": symbol.path}
    elif symbol:
        fields = {"view": "focus", "at": f"{symbol.path}::{symbol.qualified_name}@{symbol.line}"}
    # Links to the editor assume that the project is the folder above the page's own.
    if Path(graph.out).parent != Path(graph.root):
        fields["folder"] = graph.root
    if len(fields) == 1:
        return ""
    pairs = (f"{name}={quote(value, '/:@', errors='replace')}" for name, value in fields.items())
    return "#" + "&".join(pairs)


def _has_screen() -> bool:
    """Without one, Python would start a text browser, which cannot draw the page."""
    if sys.platform in ("darwin", "win32"):
        return True
    return any(os.environ.get(name) for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))


def _launch_url(page: Path, fragment: str) -> str:
    """A desktop's own launcher drops a file's fragment, so it gets a page that forwards."""
    if fragment and not os.environ.get("BROWSER") and is_ours(str(page.parent), _FORWARDER):
        forwarder = page.with_name(_FORWARDER)
        target = html.escape(page.name + fragment)
        text = f'<!doctype html>\n<meta http-equiv="refresh" content="0; url={target}">\n'
        try:
            replace_file(str(forwarder), text.encode())
        except OSError:
            return page.as_uri() + fragment
        return forwarder.as_uri()
    return page.as_uri() + fragment
