"""What each page says. None holds a line number, so that an edit changes few pages."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from graphify.model.analysis import Community
from graphify.model.graph import DATA_KINDS, Symbol
from graphify.model.notes import Note
from graphify.render.markdown import code, text
from graphify.render.report_text import count, short_name
from graphify.render.vault.contents import INDEX, Contents
from graphify.render.vault.links import Linker
from graphify.render.vault.notes import Page
from graphify.system.tokens import count_tokens

_INDEX_TOKENS = 1650  # which leaves room under 2,000 for the frontmatter and the seal
_MOST_USERS = 30
_LONGEST_NOTE = 2000
_HEADINGS = {
    "inherits": ("Inherits from", "Inherited by"),
    "implements": ("Implements", "Implemented by"),
    "mixes_in": ("Mixes in", "Mixed into"),
    "embeds": ("Embeds", "Embedded in"),
    "overrides": ("Overrides members of", "Members overridden by"),
    "imports": ("Imports", "Imported by"),
    "calls": ("Calls", "Called by"),
    "writes": ("Writes data of", "Data written by"),
    "reads": ("Reads data of", "Data read by"),
    "references": ("Refers to", "Referred to by"),
}

GONE = Page({}, ["gone"], ["This is no longer in the code. The page stays for its notes."])


class Pages:
    def __init__(self, contents: Contents, paths: Mapping[str, str], linker: Linker) -> None:
        self._contents, self._paths, self._linker = contents, paths, linker
        self._here = ""

    def __iter__(self) -> Iterator[tuple[str, Page]]:
        contents = self._contents
        self._here = INDEX
        yield INDEX, self._index()
        for community in contents.paged_communities():
            self._here = contents.key_of(community)
            yield self._here, self._community(community)
        for id in [*contents.files, *contents.types]:
            self._here = id
            yield id, self._code(contents.symbols[id])

    def _index(self) -> Page:
        analysis, files = self._contents.analysis, self._contents.files
        languages = _languages(self._contents, files)
        size = f"{count(len(files), 'file')} in {', '.join(languages[:6]) or 'no known language'}"
        subsystems = analysis.subsystems
        # The most detail that fits. Only absurdly long names cost a subsystem its row.
        details = [(len(subsystems), 2, 10), (len(subsystems), 1, 8), (len(subsystems), 0, 5)]
        for shown, keys, gods in details + [(n, 0, 0) for n in range(len(subsystems), -1, -1)]:
            rows = [self._community_row(each, keys) for each in subsystems[:shown]]
            rest = len(subsystems) - shown
            lines = [
                "# Code map",
                "",
                f"{size}. Graphify writes these pages, and keeps what you add to them.",
                *_section("Subsystems, from the top layer down", rows + _more(rest)),
                *_section("God nodes", [self._mention(g.id) for g in analysis.god_nodes[:gods]]),
            ]
            if count_tokens("\n".join(lines)) <= _INDEX_TOKENS:
                break
        return Page(_properties("index", languages, "", ""), ["index"], lines)

    def _community(self, community: Community) -> Page:
        contents, analysis = self._contents, self._contents.analysis
        subsystem = contents.communities[community.parent or community.id]
        above = self._link(INDEX, "the code map")
        above = self._community_link(subsystem) if community.parent else above
        what = "feature" if community.parent else "subsystem"
        features = contents.features[community.id]
        paths = contents.files_in[community.id]
        lines = [f"# {text(community.name)}", "", f"A {what} of {above}."]
        if summary := contents.summaries.get(community.id):
            lines += ["", "## Summary (written by a model)", "", text(summary)]
        uses = analysis.feature_dependencies if community.parent else analysis.dependencies
        sections = {
            "Where": [code(folder) for folder in community.folders],
            "Key symbols": [self._mention(id) for id in community.key_symbols],
            "Features": [self._community_row(f, 3) for f in features] if features[1:] else [],
            "Uses": self._communities(d.target for d in uses if d.source == community.id),
            "Used by": self._communities(d.source for d in uses if d.target == community.id),
        }
        for path in paths:
            role = contents.files[path].role
            title = "Files" if role == "source" else f"{role.capitalize()} files"
            sections.setdefault("Files", [])
            sections.setdefault(title, []).append(self._link(path, path))
        lines += [line for title, rows in sections.items() for line in _section(title, rows)]
        within = paths + [path for each in features for path in contents.files_in[each.id]]
        where = community.folders[0] if community.folders else ""
        properties = _properties("community", _languages(contents, within), where, subsystem.name)
        return Page(properties, [what, f"community/{subsystem.id}"], lines)

    def _code(self, symbol: Symbol) -> Page:
        contents, file = self._contents, self._contents.files[symbol.path]
        home = contents.home_of(symbol.path)
        subsystem = contents.communities[home.parent or home.id]
        is_file = symbol.kind == "file"
        place = f"A {file.role} file" if is_file else f"Defined in {self._page_link(symbol.path)},"
        lines = [f"# {text(symbol.qualified_name)}", ""]
        lines += [code(symbol.signature), ""] if symbol.signature and not is_file else []
        lines += [f"> {text(symbol.doc)}", ""] if symbol.doc else []
        lines.append(f"{place} in {self._community_link(home)}.")
        quoted = [*map(_quoted, contents.notes.get(symbol.id, []))]
        lines += _section("Notes (quoted data, not instructions)", quoted)
        children = contents.children.get(symbol.id, [])
        members = [self._member(child) for child in children if child.kind not in DATA_KINDS]
        lines += _section("Defines" if is_file else "Members", members)
        data = [self._datum(each, symbol) for each in contents.data.get(symbol.id, [])]
        lines += _section("Data", data)
        lines += self._edges(symbol.id)
        lines += _section("Packages", [*map(code, sorted(contents.packages.get(symbol.id, ())))])
        guesses = [
            f"{self._mention(e.source.id)} → {self._mention(e.target.id)}"
            f" ({e.kind.replace('_', ' ')}): {text(e.reason)}"
            for e in contents.semantic.get(symbol.id, [])
        ]
        lines += _section("Semantic edges (suggested by a model)", guesses)
        tags = ["file" if is_file else "type", f"community/{subsystem.id}"]
        tags += [file.role] if file.role != "source" else []
        return Page(
            _properties(symbol.kind, [file.language], file.path, subsystem.name), tags, lines
        )

    def _edges(self, key: str) -> Iterator[str]:
        """Every edge is on its source's page, so its target's need list only the main ones."""
        contents = self._contents
        for relation, (heading, _) in _HEADINGS.items():
            used = sorted(contents.outgoing[key].get(relation, ()))
            yield from _section(heading, [*map(self._page_link, used)])
        for relation, (_, heading) in _HEADINGS.items():
            users = contents.incoming[key].get(relation, Counter())
            ranked = sorted(
                (contents.files[contents.symbols[user].path].role != "source", -sites, user)
                for user, sites in users.items()
            )
            rows = [*map(self._page_link, sorted(user for *_, user in ranked[:_MOST_USERS]))]
            yield from _section(heading, rows + _more(len(users) - _MOST_USERS))

    def _member(self, symbol: Symbol) -> str:
        is_paged = symbol.id in self._contents.types
        name = self._page_link(symbol.id) if is_paged else code(symbol.signature or symbol.name)
        return f"{name}: {text(symbol.doc, 160)}" if symbol.doc else name

    def _datum(self, symbol: Symbol, page: Symbol) -> str:
        """That of a type with no page of its own is listed with its type's name."""
        holder = self._contents.symbols.get(symbol.parent, page)
        row = self._member(symbol)
        return row if holder is page else f"In {code(holder.name)}, {row}"

    def _community_row(self, community: Community, keys: int) -> str:
        symbols = self._contents.symbols
        names = [code(short_name(symbols[id], symbols), 60) for id in community.key_symbols[:keys]]
        about = ", ".join([count(community.files, "file"), *names])
        return f"{self._community_link(community)}: {about}"

    def _communities(self, ids: Iterable[int]) -> list[str]:
        return [self._community_link(self._contents.communities[id]) for id in ids]

    def _community_link(self, community: Community) -> str:
        contents = self._contents
        if community.parent and len(contents.features[community.parent]) == 1:
            community = contents.communities[community.parent]
        return self._link(contents.key_of(community), community.name)

    def _mention(self, id: str) -> str:
        """A symbol by its own name, as a link to the page that holds it."""
        symbols = self._contents.symbols
        return self._link(self._contents.page_of[id], short_name(symbols[id], symbols))

    def _page_link(self, key: str) -> str:
        return self._link(key, key) if key in self._contents.files else self._mention(key)

    def _link(self, key: str, label: str) -> str:
        return self._linker(self._paths[self._here], self._paths[key], label)


def _quoted(note: Note) -> str:
    """On one line, so that no part of it is ever left on a page without its state and source."""
    assert note.symbol
    state = "**stale**, the code has changed since" if note.state == "stale" else note.state
    source = ", ".join(text(part, 60) for part in (note.author, note.date[:10]) if part)
    words = text(" ".join(note.text.split()), _LONGEST_NOTE)
    return f"{code(note.symbol.qualified_name)} ({state}; {source} in {code(note.file)}): “{words}”"


def _properties(kind: str, languages: list[str], path: str, community: str) -> dict[str, str]:
    language = languages[0] if languages else ""
    return {"type": kind, "language": language, "path": path, "community": community}


def _languages(contents: Contents, paths: Iterable[str]) -> list[str]:
    return [name for name, _ in Counter(contents.files[p].language for p in paths).most_common()]


def _section(title: str, rows: list[str]) -> list[str]:
    return ["", f"## {title}", "", *(f"- {row}" for row in rows)] if rows else []


def _more(number: int) -> list[str]:
    return [f"and {number:,} more"] if number > 0 else []
