"""`graphify export`: the graph for Obsidian, a wiki, Gephi, Neo4j, Mermaid or a browser."""

import contextlib
import os
from collections.abc import Callable, Iterator
from typing import Any

import click

from graphify import api
from graphify.cli.asking import graph_option
from graphify.cli.completion import complete_symbol
from graphify.cli.printing import say, warn
from graphify.model.analysis import Analysis
from graphify.model.graph import Snapshot
from graphify.model.semantic import Findings
from graphify.render.report_text import count, first_few
from graphify.store.database import reading
from graphify.store.deep_cache import load_findings
from graphify.store.errors import explaining_damage
from graphify.store.folder import require_ours
from graphify.store.snapshot import load_snapshot
from graphify.system.errors import GraphifyError
from graphify.system.files import replace_file


def _destination(metavar: str) -> Callable[[Any], Any]:
    path = click.Path(readable=False)
    return click.argument("destination", metavar=f"[{metavar}]", type=path, required=False)


@click.group()
def export() -> None:
    """Write the graph in another tool's format. The index is brought up to date first.

    \b
    Examples:
      graphify export obsidian ~/Notes/shop
      graphify export graphml
      graphify export mermaid Store.save
    """


@export.command()
@_destination("DIR")
@click.option("--dir", "named", hidden=True)  # graphifyy's spelling
@graph_option
def obsidian(destination: str | None, named: str | None, place: str) -> None:
    """An Obsidian vault, in DIR or graphify-out/obsidian.

    DIR may be a vault of yours, or a folder in one. Your pages, settings and additions are kept.
    """
    say(*export_pages(_open(place).out, "obsidian", destination or named))


@export.command()
@_destination("DIR")
@graph_option
def wiki(destination: str | None, place: str) -> None:
    """Markdown pages with plain links, in DIR or graphify-out/wiki."""
    say(*export_pages(_open(place).out, "wiki", destination))


@export.command()
@_destination("FILE")
@graph_option
def graphml(destination: str | None, place: str) -> None:
    """GraphML for Gephi, as FILE or graphify-out/graph.graphml."""
    from graphify.render.exports.graphml import render_graphml

    out = _open(place).out
    _save(destination, out, "graph.graphml", render_graphml(*_load(out)))


@export.command()
@_destination("PATH")
@click.option("--csv", is_flag=True, help="Write CSV files, into PATH or graphify-out/neo4j.")
@graph_option
def neo4j(destination: str | None, csv: bool, place: str) -> None:
    """A Cypher script for Neo4j, as PATH or graphify-out/cypher.txt."""
    from graphify.render.exports.neo4j import render_csv, render_cypher

    out = _open(place).out
    if not csv:
        _save(destination, out, "cypher.txt", render_cypher(*_load(out)))
        return
    folder = destination or _own_folder(out, "neo4j")
    tables = render_csv(*_load(out))
    require_ours(out, [] if destination else [f"neo4j/{name}" for name in tables])
    for name, data in tables.items():
        _write(os.path.join(folder, name), data, is_named=False)


@export.command()
@click.argument("name", required=False, shell_complete=complete_symbol)
@graph_option
def mermaid(name: str | None, place: str) -> None:
    """Print a Mermaid diagram of the subsystems, or of the neighbours of NAME."""
    from graphify.render.exports.mermaid import render_map, render_neighbourhood

    graph = _open(place)
    if name is None:
        click.echo(render_map(_load(graph.out)[1]), nl=False)
        return
    try:
        chosen = graph.neighbors(name, relations=["contains"]).symbols
    except (api.AmbiguousName, api.NotFound) as error:
        names = [
            s.path if s.kind == "file" else f"{s.path}:{s.qualified_name}" for s in error.candidates
        ]
        error.args = (f"{error}. Try {first_few(names, 8)}",) if names else error.args
        raise
    with explaining_damage(graph.out), reading(graph.out) as db:
        click.echo(render_neighbourhood(load_snapshot(db), load_findings(db, {}), chosen), nl=False)


@export.command()
@_destination("FILE")
@graph_option
def html(destination: str | None, place: str) -> None:
    """The interactive page, as FILE or graphify-out/graph.html."""
    from graphify.render.page import render_page

    out = _open(place).out
    _save(destination, out, "graph.html", render_page(*_load(out)))


def export_pages(out: str, style: str, destination: str | None) -> list[str]:
    """Write the vault or the wiki, and return what to tell the user."""
    from graphify.render.vault.colours import INVITATION
    from graphify.render.vault.export import export

    folder = destination or _own_folder(out, style)
    notes = api.open(out, update=False).notes().notes
    with _explaining_failures(folder):
        tally = export(out, style, folder, notes, is_own=not destination)
    changes = f"{tally.written:,} written, {tally.removed:,} removed"
    lines = [f"{count(tally.pages, 'page')} ({changes}). Start at {_shown(tally.index)}"]
    if tally.kept_for_notes:
        kept = count(tally.kept_for_notes, "page")
        lines.append(f"Kept {kept} of deleted code for your notes, with the tag graphify/gone.")
    if tally.lacks_colours:
        lines.append(
            "Your graph view's settings were left alone. To colour it by community, add a group"
            f" with the query {INVITATION} there, and export again."
        )
    return lines


def _open(place: str) -> api.Graph:
    graph, warning = api.open_for_export(place)
    if warning:
        warn(warning)
    return graph


def _load(out: str) -> tuple[Snapshot, Analysis, Findings]:
    from graphify.analyse.summary import analyse

    with explaining_damage(out), reading(out) as db:
        snapshot = load_snapshot(db)
        analysis = analyse(snapshot)
        return snapshot, analysis, load_findings(db, analysis.placements)


def _own_folder(out: str, name: str) -> str:
    folder = os.path.join(out, name)
    if os.path.islink(folder):  # the repository may have planted it
        raise GraphifyError(f"{folder}: a link, which is not followed; name its target instead")
    return folder


def _save(destination: str | None, out: str, name: str, data: bytes) -> None:
    path = destination or os.path.join(out, name)
    if not destination:
        require_ours(out, [name])
    elif os.path.isdir(path) or not os.path.basename(path):
        path = os.path.join(path, name)
    _write(path, data, is_named=bool(destination))


def _write(path: str, data: bytes, *, is_named: bool) -> None:
    """Only a link, pipe or device that the user has named is written through."""
    with _explaining_failures(path):
        if is_named and os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:
                stream.write(data)
            return
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
        replace_file(os.path.realpath(path) if is_named else path, data)
    say(f"Wrote {_shown(path)}")


@contextlib.contextmanager
def _explaining_failures(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise GraphifyError(f"{error.filename2 or error.filename or path}: {cause}") from None


def _shown(path: str) -> str:
    return path.removeprefix(os.path.join(os.getcwd(), ""))
