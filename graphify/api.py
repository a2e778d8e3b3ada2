"""The library: build or open a project's graph, and ask it questions.

The command line and the MCP server ask through this too, so all three give the same answers.
"""

import os
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from graphify.ask import calls, chains, describing, finding, impact, overview, querying, unparsed
from graphify.ask.answers import (
    AmbiguousName,
    Calls,
    Chain,
    Community,
    CommunityDetail,
    EntryPoint,
    Explanation,
    GodNode,
    Impact,
    Naming,
    Neighbors,
    NotFound,
    Site,
    Stats,
    Step,
    Subgraph,
    TracedCall,
    Unparsed,
    UnresolvedCall,
    UseCounts,
    Why,
)
from graphify.ask.mentions import Mention
from graphify.ask.naming import Meaning, Namer, count_mentions
from graphify.ask.uses import OtherUse, Used, Uses, uses
from graphify.model.graph import RELATIONS, Skipped, Symbol
from graphify.model.notes import Note, NoteList, NoteProblem
from graphify.store import location
from graphify.store.database import Index, reading
from graphify.store.errors import DatabaseError, explaining_damage
from graphify.store.lookup import Reader
from graphify.store.overview import communities
from graphify.system.errors import GraphifyError, Unwritable
from graphify.version import __version__

if TYPE_CHECKING:
    import networkx

    from graphify.notes.notebook import Notebook
    from graphify.past.history import History
    from graphify.past.revision import Revision
    from graphify.review.answers import Review

__all__ = [
    "AmbiguousName",
    "Calls",
    "Chain",
    "Community",
    "CommunityDetail",
    "EntryPoint",
    "Explanation",
    "GodNode",
    "Graph",
    "GraphifyError",
    "Impact",
    "Mention",
    "Naming",
    "Neighbors",
    "NotFound",
    "Note",
    "NoteList",
    "NoteProblem",
    "OtherUse",
    "Site",
    "Skipped",
    "Stats",
    "Step",
    "Subgraph",
    "Symbol",
    "TracedCall",
    "Unparsed",
    "UnresolvedCall",
    "UseCounts",
    "Used",
    "Uses",
    "Why",
    "__version__",
    "build",
    "open",
]

_Path = str | os.PathLike[str]
_T = TypeVar("_T")
_Answer = TypeVar("_Answer", Calls, Explanation, Impact, Neighbors)
_Progress = Callable[[str, int, int], None]  # a stage, and how much of it is done, of all

DEFAULT_COMMITS = 50


def build(
    root: _Path = ".", out: _Path | None = None, *, jobs: int | None = None, force: bool = False
) -> "Graph":
    """Index a folder as `graphify build` does, writing its report, page and graph.json too."""
    from graphify.pipeline import run

    if jobs is not None:
        _at_least_one("jobs", jobs)
    out = None if out is None else os.fspath(out)
    result = run.build(os.fspath(root), out, jobs=jobs, force=force)
    return Graph(result.root, result.out)


def open(path: _Path = ".", *, update: bool = True) -> "Graph":
    """The graph of the project that holds `path`, which may also be an output folder or in one.

    With `update`, each question first brings the index up to date.
    """
    path = os.path.abspath(path)
    if not os.path.exists(path) and not location.has_index(os.path.dirname(path)):
        raise GraphifyError(f"{path}: no such file or folder")
    folder = path if os.path.isdir(path) else os.path.dirname(path)
    if _is_output(folder):
        return Graph(location.require_root(folder), folder, update=update)
    graph = Graph(*location.require_project(folder), update=update)
    if not location.has_own_index(graph.root, graph.out):
        graph._freshen()
    return graph


def _is_output(folder: str) -> bool:
    """Is it an output folder? An index.db is no proof: a project may have one of its own."""
    if not location.has_index(folder):
        return False
    return os.path.basename(folder) == location.OUT or location.recorded_root(folder) is not None


class Graph:
    """A project's graph. It holds no file open, and may be shared between threads.

    A `name` is a symbol's name, a tail of its qualified name, `path:name`, `path:line`, a path or
    an id. One that fits several symbols raises `AmbiguousName`, and one that fits none `NotFound`.
    """

    def __init__(self, root: str, out: str, *, update: bool = True) -> None:
        self.root = root
        self.out = out
        self._stays_fresh = update
        self._revision: Revision | None = None
        self._copy: Index | None = None  # in memory, while the index cannot be written
        self._copy_lock = threading.RLock()

    def __repr__(self) -> str:
        return f"<graphify.Graph of {self.root}>"

    def update(self) -> bool:
        """Bring the index up to date, but not the report or the page. Was there anything to do?"""
        from graphify.pipeline import run

        if self._revision is not None:
            return False
        build = partial(run.build, self.root, self.out, in_background=True)
        if location.has_index(self.out):
            try:
                if not run.staleness(self.root, self.out).needs_update:
                    return False
            except (location.UnusableIndex, DatabaseError):
                build()  # its communities are lost too
                return True
        needs_communities = not location.has_index(self.out) or self._is_analysed()
        build(index_only=True)
        if needs_communities and not self._is_analysed():  # it had to be made afresh
            build()
        return True

    def _freshen(self) -> str:
        """Update the index or else a copy of it in memory. Returns why the copy was needed."""
        try:
            self.update()
        except Unwritable as error:
            from graphify.pipeline.seeding import index_in_memory

            self._copy = index_in_memory(self.root, self.out)
            return str(error)
        self._copy = None
        return ""

    def _is_analysed(self) -> bool:
        with reading(self.out) as db:
            return bool(communities(db))

    def find(self, text: str) -> list[Symbol]:
        """Symbols by name, parts of a name, path, signature or documentation: the best first."""
        return self._read(lambda reader: reader.symbols(finding.find(reader, _clean(text))))

    def unparsed(self, name: str) -> list[Unparsed]:
        """Where files that were parsed in part, or skipped, spell a name that `find` may lack."""
        return self._read(lambda reader: unparsed.named(reader, _clean(name)))

    def count_mentions(self, name: str) -> int:
        """How many lines of text files spell a name where the graph has no use of it."""
        return self._read(lambda reader: count_mentions(reader, _clean(name)))

    def explain(self, name: str, *, source: bool = False) -> Explanation:
        """A symbol and its neighbours, and with `source` its text."""

        def answer(reader: Reader, keys: list[int]) -> Explanation:
            symbols, folder = reader.symbols(keys), self.root
            if source and self._revision is not None:
                folder = self._revision.folder_with(symbol.path for symbol in symbols)
            text = describing.source_of(folder, symbols) if source else None
            explanation = describing.explain(reader, keys, text)
            found = self._notes(reader, reader.symbols(reader.with_descendants(keys)))
            return replace(explanation, notes=found.notes, unreadable_notes=found.unreadable)

        return self._about(name, answer)

    def uses(self, name: str) -> Uses:
        """Every use of a name, for each of its definitions, and every other line that spells it."""
        folder = self._revision.folder_with if self._revision else lambda _: self.root
        return self._read(lambda reader: uses(reader, self._namer(reader), _clean(name), folder))

    def callers(self, name: str, *, depth: int = 1) -> Calls:
        """The calls of a symbol, directly or through what it overrides; or the uses of data."""
        _at_least_one("depth", depth)
        return self._about(name, lambda reader, keys: calls.callers(reader, keys, depth))

    def callees(self, name: str, *, depth: int = 1) -> Calls:
        """The calls that a symbol makes, and the overrides that they may run."""
        _at_least_one("depth", depth)
        return self._about(name, lambda reader, keys: calls.callees(reader, keys, depth))

    def why(self, place: str) -> Why:
        """How each call at `path:line` was resolved, or where its trail ended."""
        from graphify.ask.why import why

        def answer(reader: Reader) -> Why:
            path, line = Namer(reader, self.root).place(_clean(place))
            folder = self._revision.folder_with([path]) if self._revision else self.root
            return why(reader, folder, path, line)

        return self._read(answer)

    def affected(self, name: str, *, depth: int = 2, relations: Iterable[str] = ()) -> Impact:
        """What a change to a symbol or a file can reach, by any relation or by those given."""
        _at_least_one("depth", depth)
        chosen = _relations(relations, impact.FOLLOWED)
        return self._about(name, lambda reader, keys: impact.affected(reader, keys, depth, chosen))

    def path(
        self, source: str, target: str, *, undirected: bool = False, max_hops: int | None = None
    ) -> Chain:
        """The shortest chain of calls or, if there is none, of other relations."""
        if max_hops is not None:
            _at_least_one("max_hops", max_hops)

        def answer(reader: Reader) -> Chain:
            start, end = self._meaning(reader, source), self._meaning(reader, target)
            chain = chains.chain(reader, start.keys, end.keys, undirected, max_hops)
            return replace(chain, source_naming=start.naming, target_naming=end.naming)

        return self._read(answer)

    def query(self, question: str, *, depth: int = 2, dfs: bool = False) -> Subgraph:
        """The symbols that bear on a question in plain words, and the edges among them."""
        if depth < 0:
            raise GraphifyError(f"depth must not be negative: {depth}")
        return self._read(lambda reader: querying.query(reader, _clean(question), depth, dfs))

    def neighbors(self, name: str, *, relations: Iterable[str] = ()) -> Neighbors:
        """Every edge at a symbol."""
        chosen = _relations(relations, sorted(RELATIONS))
        return self._about(name, lambda reader, keys: describing.neighbors(reader, keys, chosen))

    def outline(self, path: _Path) -> list[Symbol]:
        """A file and all its symbols, or a folder's files, each with its top-level symbols."""
        text = _clean(os.fspath(path))
        return self._read(lambda r: describing.outline(r, self._namer(r).files(text)))

    def communities(self) -> list[Community]:
        """The subsystems that the last full build found, from the top layer down."""
        return self._read(overview.subsystems)

    def community(self, id: int) -> CommunityDetail:
        """A subsystem, or a feature of one."""
        return self._read(lambda reader: overview.community(reader, id))

    def god_nodes(self, top: int = 10) -> list[GodNode]:
        """The abstractions that most of the code depends on, as of the last full build."""
        _at_least_one("top", top)
        return self._read(lambda reader: overview.god_nodes(reader, top))

    def stats(self) -> Stats:
        return self._read(overview.stats)

    def at(self, revision: str, *, progress: _Progress | None = None) -> "Graph":
        """The graph as of a commit, made from git's objects."""
        from graphify.past.revision import Revision

        graph = Graph(self.root, self.out, update=False)
        graph._revision = Revision(self.root, self.out, revision, progress)
        return graph

    def review(
        self, base: str = "", *, staged: bool = False, progress: _Progress | None = None
    ) -> "Review":
        """What the working tree's difference from `base` means for the rest of the program.

        By default that is where it left the default branch. It may also be `A..B` or `A...B`.
        """
        from graphify.review.run import review

        self._must_be_current("review")
        return review(self.root, self.out, base, staged, progress)

    def history(
        self, name: str, *, commits: int = DEFAULT_COMMITS, progress: _Progress | None = None
    ) -> "History":
        """When a symbol appeared, moved and changed, and when each of its calls held."""
        from graphify.past.history import history

        _at_least_one("commits", commits)
        self._must_be_current("history")
        return history(self.root, self.out, _clean(name), min(commits, 1 << 30), progress)

    def notes(
        self, about: str | Iterable[Symbol] | None = None, *, ended: bool = False
    ) -> NoteList:
        """Every note, or those on some symbols, or on what a name means and holds.

        `ended` adds those that were replaced or retired.
        """

        def answer(reader: Reader) -> NoteList:
            if not isinstance(about, str):
                return self._notes(reader, None if about is None else list(about), ended)
            keys = reader.with_descendants(self._meaning(reader, about).keys)
            return self._notes(reader, reader.symbols(keys), ended)

        return self._read(answer)

    def note_history(self, id: str) -> list[Note]:
        """A note with its earlier and later versions, the newest first."""

        def answer(reader: Reader) -> list[Note]:
            book = self._notebook(reader)
            return book.notes(book.family(id))

        return self._read(answer)

    def lint_notes(self) -> list[NoteProblem]:
        """Notes that are stale, orphaned, unreadable or rivals, and their broken wikilinks."""
        from graphify.notes.lint import lint

        return self._read(lambda reader: lint(self._notebook(reader)))

    def add_note(self, name: str, text: str, *, replaces: str = "", author: str = "") -> Note:
        """Write a note on a symbol or a file. `replaces` is the id of a note that it corrects."""
        from graphify.notes.writing import add

        def write(book: "Notebook") -> str:
            return add(book, self._named(book.reader, name), _clean(text), replaces, _clean(author))

        return self._write_note(write, ends_one=bool(replaces))

    def confirm_note(self, id: str, name: str | None = None, *, author: str = "") -> Note:
        """Say that a note is true of its code as it is now, or of what `name` means."""
        from graphify.notes.writing import confirm

        def write(book: "Notebook") -> str:
            confirm(book, id, self._named(book.reader, name) if name else [], _clean(author))
            return id

        return self._write_note(write, ends_one=False)

    def retire_note(self, id: str) -> Note:
        """Take a note out of every answer. Its file stays."""
        from graphify.notes.writing import retire

        def write(book: "Notebook") -> str:
            retire(book, id)
            return id

        return self._write_note(write, ends_one=True)

    def _write_note(self, write: Callable[["Notebook"], str], *, ends_one: bool) -> Note:
        from graphify.notes.writing import note_lock, withdraw_from_pages

        def answer(reader: Reader) -> Note:
            with note_lock(self.out):
                id = write(self._notebook(reader))
            book = self._notebook(reader)
            if ends_one:
                withdraw_from_pages(book)
            return book.notes([id])[0]

        self._must_be_current("writing a note")
        return self._read(answer)

    def _notes(self, reader: Reader, symbols: list[Symbol] | None, ended: bool = False) -> NoteList:
        if not os.path.lexists(os.path.join(self.root, location.NOTES)):
            return NoteList([], [])
        book = self._notebook(reader)
        found = book.listed(ended=ended) if symbols is None else book.about(symbols, ended=ended)
        return NoteList(found, book.unreadable)

    def _notebook(self, reader: Reader) -> "Notebook":
        from graphify.notes.notebook import Notebook

        past = self._revision.folder_with if self._revision else None
        return Notebook(self.root, self.out, reader, past)

    def _named(self, reader: Reader, name: str) -> list[Symbol]:
        return reader.symbols(self._meaning(reader, name).keys)

    def _must_be_current(self, what: str) -> None:
        if self._revision is not None:
            raise GraphifyError(
                f"{what} starts from the working tree, not from a graph at a commit"
            )

    def to_networkx(self) -> "networkx.MultiDiGraph[str]":
        """The whole graph, with the nodes, edges and attributes of graph.json."""
        from graphify.analyse.network import to_networkx
        from graphify.store.analysis import load_community_names, load_placements
        from graphify.store.snapshot import load_snapshot

        def convert(reader: Reader) -> "networkx.MultiDiGraph[str]":
            places, names = load_placements(reader.db), load_community_names(reader.db)
            return to_networkx(load_snapshot(reader.db), places, names)

        return self._read(convert)

    def to_pyvis(self, ids: Iterable[str] | None = None) -> Any:
        """A `pyvis.network.Network` of the whole graph, or of the symbols with these ids."""
        from graphify.render.pyvis_network import to_pyvis

        graph = self.to_networkx()
        if ids is not None:
            graph.remove_nodes_from(set(graph) - set(ids))
        return to_pyvis(graph)

    def _namer(self, reader: Reader) -> Namer:
        return Namer(reader, self.root)

    def _meaning(self, reader: Reader, name: str) -> Meaning:
        return self._namer(reader).meaning(_clean(name))

    def _about(self, name: str, ask: Callable[[Reader, list[int]], _Answer]) -> _Answer:
        def answer(reader: Reader) -> _Answer:
            keys, naming = self._meaning(reader, name)
            return replace(ask(reader, keys), naming=naming)

        return self._read(answer)

    def _read(self, answer: Callable[[Reader], _T]) -> _T:
        if self._stays_fresh:
            self._freshen()
        out = self._revision.out if self._revision else self.out
        with explaining_damage(self.out):
            if (copy := self._copy) is not None:
                with self._copy_lock:
                    return answer(Reader(copy))
            with reading(out) as db:
                return answer(Reader(db))


def open_for_question(path: _Path, *, update: bool = True) -> tuple[Graph, str]:
    """For programs: the graph, updated once, and a warning if that could not be done.

    An answer from an outdated index, with that warning, is of more use than none.
    """
    graph = open(path, update=False)
    try:
        if update and graph._copy is None and (cause := graph._freshen()):
            return graph, f"the index could not be updated, so a copy in memory was: {cause}"
    except (GraphifyError, OSError, DatabaseError) as error:
        return graph, _out_of_date(error)
    return graph, ""


def open_for_export(path: _Path) -> tuple[Graph, str]:
    """The same for exports. They read the index on disk, so no copy in memory can stand in."""
    graph = open(path, update=False)
    try:
        graph.update()
    except GraphifyError as error:
        return graph, _out_of_date(error)
    return graph, ""


def _out_of_date(error: Exception) -> str:
    return f"the index could not be updated, so this may be out of date: {error}"


def open_for_review(path: _Path) -> Graph:
    """For programs: the graph or, with no index, that of the git work tree around `path`."""
    from graphify.system.work_trees import find_work_tree

    try:
        return open(path, update=False)
    except location.UnusableIndex:
        folder = os.path.realpath(path)
        root = find_work_tree(folder) or folder
        return Graph(root, location.default_out(root), update=False)


def _clean(text: str) -> str:
    """Without what SQLite and file systems refuse: NUL, and bytes that were not UTF-8."""
    return text.encode(errors="replace").decode().replace("\0", "?")


def _at_least_one(what: str, value: int) -> None:
    if value < 1:
        raise GraphifyError(f"{what} must be 1 or more, not {value}")


def _relations(chosen: Iterable[str], known: Iterable[str]) -> list[str]:
    wanted, known = [chosen] if isinstance(chosen, str) else list(chosen), list(known)
    for relation in wanted:
        if relation not in known:
            raise GraphifyError(f"no relation {relation}; choose from {', '.join(known)}")
    return sorted(set(wanted)) or known
