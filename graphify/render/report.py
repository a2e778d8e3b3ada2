"""GRAPH_REPORT.md: the page that a maintainer would give a new colleague.

Invariants: it fits in MAX_BYTES for any repository. It holds names, paths and numbers only: no
comment or string from the repository, no time, and nothing about where the tree is on disk.
"""

import math
from collections import Counter
from typing import NamedTuple

from graphify.analyse.paths import common_folder, folder_of, is_index, stem_of
from graphify.discover.unread import UNREAD, count_unread
from graphify.model.analysis import Analysis, Community, Cycle, Dependency, GodNode, Surprise
from graphify.model.graph import DATA_KINDS, Snapshot, SourceFile
from graphify.render.report_questions import suggest_questions
from graphify.render.report_text import code, count, first_few, percent, plain, short_name

MAX_BYTES = 8000


class _Detail(NamedTuple):
    folders: int  # of each community
    symbols: int
    uses: int
    gods: int
    oddities: int  # surprises, and cycles
    listed: int  # languages, packages, entry points, questions and the like
    width: int  # of one name or path, in bytes


# The page is written in the most detail that fits. The last always does.
_DETAILS = [
    _Detail(4, 6, 4, 12, 5, 6, 160),
    _Detail(4, 5, 3, 10, 4, 6, 160),
    _Detail(3, 4, 3, 10, 4, 5, 160),
    _Detail(3, 4, 3, 10, 3, 5, 160),
    _Detail(3, 3, 3, 10, 3, 5, 160),
    _Detail(2, 3, 3, 10, 3, 4, 160),
    _Detail(2, 3, 2, 8, 2, 3, 160),
    _Detail(1, 3, 2, 8, 2, 3, 160),
    _Detail(1, 2, 2, 6, 2, 2, 160),
    _Detail(1, 2, 1, 5, 1, 2, 100),
    _Detail(1, 1, 1, 4, 1, 2, 60),
    _Detail(1, 1, 1, 3, 1, 1, 30),
]
_VERBS = {"references": "uses", "mixes_in": "mixes in", "inherits": "inherits from"}
_ENTRY_HEADINGS = {"script": "Commands", "api": "Public API", "main": "Programs"}


def render_report(snapshot: Snapshot, analysis: Analysis) -> bytes:
    report = _Report(snapshot, analysis)
    for detail in _DETAILS:
        page = report.write(detail).encode()
        if len(page) <= MAX_BYTES:
            break
    return page


class _Report:
    def __init__(self, snapshot: Snapshot, analysis: Analysis) -> None:
        self.snapshot = snapshot
        self.analysis = analysis
        self.symbols = {symbol.id: symbol for symbol in snapshot.symbols}
        self.own = [file for file in snapshot.files if file.role == "source"] or snapshot.files
        self.root = common_folder(file.path for file in self.own) if self.own else ""
        self.short_names = _short_names(analysis.subsystems)
        self.questions = suggest_questions(snapshot, analysis, self.symbols)
        self.detail = _DETAILS[0]

    def write(self, detail: _Detail) -> str:
        self.detail = detail
        analysis = self.analysis
        sections = {
            "# Graph Report": self._overview(),
            "## Communities": self._communities(),
            "## God Nodes": self._god_nodes(),
            "## Surprising Connections": [
                self._surprise(found) for found in analysis.surprises[: detail.oddities]
            ],
            "## Import Cycles": [self._cycle(c) for c in analysis.cycles[: detail.oddities]],
            "## How Far to Trust This": self._trust(),
            "## Suggested Questions": [
                f"- `graphify {command}`: {answer}"
                for command, answer in self.questions[: detail.listed]
            ],
        }
        return "\n".join(
            "\n".join([title, "", *(lines or ["None."]), ""]) for title, lines in sections.items()
        )

    def _code(self, text: str) -> str:
        return code(text, self.detail.width)

    def _name(self, symbol_id: str) -> str:
        return self._code(short_name(self.symbols[symbol_id], self.symbols))

    def _few(self, items: list[str]) -> str:
        return first_few(items, self.detail.listed)

    def _overview(self) -> list[str]:
        if not self.own:
            return ["No source files were found."]
        lines: Counter[str] = Counter()
        for file in self.own:
            lines[file.language] += file.lines
        total = lines.total()
        shares = [f"{name} {percent(size, total)}" for name, size in lines.most_common()]
        languages = f": {self._few(shares)}" if len(lines) > 1 else f", in {self.own[0].language}"
        symbols = sum(community.symbols for community in self.analysis.subsystems)
        paths = {file.path for file in self.own}
        data = sum(s.kind in DATA_KINDS and s.path in paths for s in self.snapshot.symbols)
        of_data = f" ({symbols:,} types and functions; the rest are data)" if data else ""
        summary = (
            f"{count(len(self.own), 'file')}, {count(total, 'line')} and"
            f" {count(symbols + data, 'symbol')}{of_data}{languages}."
        )
        if len(self.own) < len(self.snapshot.files):
            roles = Counter(file.role for file in self.snapshot.files if file.role != "source")
            others = [count(number, f"{role} file") for role, number in roles.most_common()]
            summary += f" Also in the graph, but not ranked here: {', '.join(others)}."
        facts = self._ways_in()
        return [summary, "", *facts] if facts else [summary]

    def _ways_in(self) -> list[str]:
        lists = {"Packages": [self._code(package.name) for package in self.analysis.packages]}
        for entry in self.analysis.entry_points:
            place = self._code(entry.path)
            item = f"{self._code(entry.name)} ({place})" if entry.name else place
            lists.setdefault(_ENTRY_HEADINGS[entry.kind], []).append(item)
        return [
            # Of hundreds, the first few are no better than the rest.
            f"- {heading}: {self._few(items) if len(items) < 200 else first_few(items, 1)}"
            for heading, items in lists.items()
            if items
        ]

    def _communities(self) -> list[str]:
        subsystems = self.analysis.subsystems
        if not subsystems:
            return []
        shown = [path for c in subsystems for path in c.folders[: self.detail.folders]]
        base = common_folder(path.rstrip("/") for path in shown)
        base = base if len(base) > 6 and len(shown) > 3 else ""
        lead = "From the top layer to the foundations. `graphify community N` opens one."
        return [
            lead + (f" Folders are under {self._code(base)}." if base else ""),
            "",
            *(self._community(community, base) for community in subsystems),
        ]

    def _community(self, community: Community, base: str) -> str:
        detail = self.detail
        paths = [path.removeprefix(base) for path in community.folders[: detail.folders]]
        folders = ", ".join(self._code("./*" if path == "*" else path) for path in paths)
        symbols = ", ".join(map(self._name, community.key_symbols[: detail.symbols]))
        uses = ", ".join(plain(name, detail.width) for name in self._used_by(community))
        return (
            f"- **{plain(community.name, detail.width)}** [{community.id}]:"
            f" {count(community.files, 'file')} in {folders}."
            + (f" Key: {symbols}." if symbols else "")
            + (f" Uses {uses}." if uses else "")
        )

    def _used_by(self, community: Community) -> list[str]:
        """What it mainly depends on: a stray edge or two would only blur the layers."""
        links = [link for link in self.analysis.dependencies if link.source == community.id]
        total = sum(link.weight for link in links)
        return [
            self._dependency(link)
            for link in links[: self.detail.uses]
            if 12 * link.weight >= total and 20 * link.weight >= community.files
        ]

    def _dependency(self, link: Dependency) -> str:
        """By the subsystem's name, unless what is used is not what it is named after."""
        target = next(c for c in self.analysis.subsystems if c.id == link.target)
        home = folder_of(target.folders[0] + "*")
        is_loose = link.folder and home.startswith(link.folder)
        is_loose = is_loose and (home != link.folder or target.folders[0].endswith("*"))
        if is_loose and link.file and not is_index(link.file):
            name, stem = self.short_names[target.id], stem_of(link.file)
            folder = "" if home == link.folder else folder_of(link.file)
            is_named = name.rpartition("/")[2] == stem
            return name if is_named else f"{self._last_names(folder + stem)} ({target.id})"
        if not link.folder or link.folder.startswith(home):
            return self.short_names[target.id]
        return f"{self._last_names(link.folder)}{'/*' * bool(is_loose)} ({target.id})"

    def _last_names(self, path: str) -> str:
        return "/".join((path.removeprefix(self.root) or "./").rstrip("/").split("/")[-2:])

    def _god_nodes(self) -> list[str]:
        # A small project has few: its tenth most central type is not central.
        nodes = self.analysis.god_nodes[: min(self.detail.gods, max(5, math.isqrt(len(self.own))))]
        lines = [f"{rank}. {self._god_node(node)}" for rank, node in enumerate(nodes, 1)]
        users: dict[str, int] = {}
        for node in self.analysis.utilities[: self.detail.listed]:
            users.setdefault(self._name(node.id), node.files)
        utilities = [f"{name} ({files:,} files)" for name, files in users.items() if files > 1]
        if utilities:
            lines += [""] * bool(lines) + [f"Utilities and exceptions: {', '.join(utilities)}."]
        return lines

    def _god_node(self, node: GodNode) -> str:
        symbol = self.symbols[node.id]
        reach = f"used by {count(node.files, 'file')}" if node.files else "used in its own file"
        if node.communities > 1:
            reach += f" in {node.communities} subsystems"
        if node.subtypes:
            reach += f"; {count(node.subtypes, 'subtype')}"
        return f"{self._name(node.id)} {self._code(f'{symbol.path}:{symbol.line}')}: {reach}"

    def _surprise(self, found: Surprise) -> str:
        verb, target = _VERBS.get(found.relation, found.relation), self.symbols[found.target]
        if target.kind == "constructor":
            verb, target = "constructs", self.symbols.get(target.parent, target)
        return (
            f"- {self._code(f'{found.path}:{found.line}')} {verb} {self._name(target.id)}:"
            f" {plain(found.reason, 3 * self.detail.width)}."
        )

    def _cycle(self, cycle: Cycle) -> str:
        base = common_folder(cycle.files)
        steps = [self._code(path.removeprefix(base)) for path in (*cycle.files, cycle.files[0])]
        if len(steps) > 6:
            steps[3:-2] = [f"{len(steps) - 5} more"]
        tangle = f", in a tangle of {cycle.tangle} files" if cycle.tangle > len(cycle.files) else ""
        cut = self._code(f"{cycle.files[0]}:{cycle.line}")
        alike = f", and {cycle.alike} more of a file's own package" if cycle.alike else ""
        return f"- {' → '.join(steps)}{tangle}. Cut the import at {cut}{alike}."

    def _trust(self) -> list[str]:
        lines = [self._resolved()] if any(file.calls for file in self.own) else []
        if damaged := [self._code(file.path) for file in self.own if file.has_errors]:
            lines.append(
                f"- Parsed only in part: {first_few(damaged, self.detail.oddities // 2 or 1)}."
            )
        reasons: dict[str, list[str]] = {}
        if unread := count_unread(self.snapshot.skipped):
            kinds = [f"{number:,} {self._code(kind)}" for kind, number in unread.items()]
            total = count(sum(unread.values()), "file")
            lines.append(f"- Not read, for their language: {total} ({self._few(kinds)}).")
        for skipped in (each for each in self.snapshot.skipped if each.reason != UNREAD):
            # What follows a colon is a parser's or the system's detail, which may quote the file.
            reasons.setdefault(skipped.reason.partition(":")[0], []).append(skipped.path)
        groups = [
            f"{first_few(list(map(self._code, paths[:1])) + paths[1:], 1)}"
            f" ({plain(reason, self.detail.width)})"
            for reason, paths in sorted(reasons.items(), key=lambda item: -len(item[1]))
        ]
        skipped_line = f"- Skipped: {first_few(groups, self.detail.oddities)}."
        if groups:
            return [*lines, skipped_line]
        return lines if unread else [*lines, "- No source file was skipped."]

    def _resolved(self) -> str:
        languages: dict[str, list[SourceFile]] = {}
        for file in self.own:
            if file.calls:
                languages.setdefault(file.language, []).append(file)
        calls = sum(file.calls for file in self.own)
        shares = [
            f"{language} {_resolved_share(files)}"
            for language, files in sorted(languages.items(), key=lambda item: -len(item[1]))
        ]
        apart = f" ({', '.join(shares[: self.detail.listed])})" if len(shares) > 1 else ""
        return (
            f"- {_resolved_share(self.own)} of {count(calls, 'call')} were resolved{apart}:"
            " they lead to a definition here, or are known not to. The rest have no certain edge."
        )


def _resolved_share(files: list[SourceFile]) -> str:
    calls = sum(file.calls for file in files)
    return percent(calls - sum(file.unresolved for file in files), calls)


def _short_names(subsystems: list[Community]) -> dict[int, str]:
    """The first part of each name, where that is enough to tell which is meant."""
    firsts = {c.id: c.name.partition(", ")[0] for c in subsystems}
    counts = Counter(firsts.values())
    return {key: name if counts[name] == 1 else f"{name} ({key})" for key, name in firsts.items()}
