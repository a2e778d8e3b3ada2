"""GRAPH_REPORT.md: the page that a maintainer would give a new colleague.

Invariants: it fits in MAX_BYTES for any repository. It holds names, paths and numbers only: no
comment or string from the repository, no time, and nothing about where the tree is on disk.
"""

import re
from collections import Counter
from typing import NamedTuple

from graphify.model.analysis import Analysis, Community, Cycle, GodNode, Surprise
from graphify.model.graph import Snapshot
from graphify.render.report_text import code, count, first_few, plain

MAX_BYTES = 8000


class _Detail(NamedTuple):
    folders: int  # of each community
    symbols: int
    uses: int
    gods: int
    oddities: int  # surprises, and cycles
    listed: int  # languages, packages, entry points and the like
    width: int  # of one name or path, in bytes


# The page is written in the most detail that fits. The last always does.
_DETAILS = [
    _Detail(4, 6, 4, 12, 5, 6, 120),
    _Detail(3, 5, 3, 10, 4, 5, 120),
    _Detail(3, 4, 3, 10, 3, 5, 120),
    _Detail(2, 4, 3, 10, 3, 4, 120),
    _Detail(2, 3, 3, 8, 3, 3, 120),
    _Detail(1, 3, 2, 8, 2, 3, 120),
    _Detail(1, 2, 2, 6, 2, 2, 100),
    _Detail(1, 1, 1, 5, 1, 2, 70),
    _Detail(1, 1, 0, 3, 1, 1, 40),
]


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
        self.names = {community.id: community.name for community in analysis.subsystems}
        self.own = [file for file in snapshot.files if file.role == "source"] or snapshot.files
        self.questions = self._questions()
        self.detail = _DETAILS[0]

    def write(self, detail: _Detail) -> str:
        self.detail = detail
        sections = {
            "# Graph Report": self._overview(),
            "## Communities": self._communities(),
            "## God Nodes": self._god_nodes(),
            "## Surprising Connections": [
                self._surprise(found) for found in self.analysis.surprises[: detail.oddities]
            ],
            "## Import Cycles": [self._cycle(c) for c in self.analysis.cycles[: detail.oddities]],
            "## How Far to Trust This": self._trust(),
            "## Suggested Questions": self.questions,
        }
        return "\n".join(
            "\n".join([title, "", *(lines or ["None."]), ""]) for title, lines in sections.items()
        )

    def _code(self, text: str) -> str:
        return code(text, self.detail.width)

    def _name(self, symbol_id: str) -> str:
        return self._code(self.symbols[symbol_id].qualified_name)

    def _overview(self) -> list[str]:
        if not self.own:
            return ["No source files were found."]
        lines: Counter[str] = Counter()
        for file in self.own:
            lines[file.language] += file.lines
        total = lines.total()
        shares = [f"{name} {_percent(size, total)}" for name, size in lines.most_common()]
        symbols = sum(community.symbols for community in self.analysis.subsystems)
        return [
            f"{count(len(self.own), 'file')}, {count(total, 'line')} and"
            f" {count(symbols, 'symbol')}: {first_few(shares, self.detail.listed)}."
        ]

    def _communities(self) -> list[str]:
        return [self._community(community) for community in self.analysis.subsystems]

    def _community(self, community: Community) -> str:
        detail = self.detail
        folders = ", ".join(map(self._code, community.folders[: detail.folders]))
        symbols = ", ".join(map(self._name, community.key_symbols[: detail.symbols]))
        used = [d.target for d in self.analysis.dependencies if d.source == community.id]
        uses = "; ".join(plain(self.names[target], detail.width) for target in used[: detail.uses])
        return (
            f"- **{plain(community.name, detail.width)}** [{community.id}],"
            f" {count(community.files, 'file')} in {folders}."
            + (f" {symbols}." if symbols else "")
            + (f" Uses {uses}." if uses else "")
        )

    def _god_nodes(self) -> list[str]:
        lines = [self._god_node(node) for node in self.analysis.god_nodes[: self.detail.gods]]
        names = [self._name(node.id) for node in self.analysis.utilities[: self.detail.listed]]
        return lines + (["", f"Utilities and exceptions: {', '.join(names)}."] if names else [])

    def _god_node(self, node: GodNode) -> str:
        symbol = self.symbols[node.id]
        return (
            f"- {self._name(node.id)} {self._code(f'{symbol.path}:{symbol.line}')}:"
            f" {count(node.files, 'file')}, {node.communities}, {node.subtypes}"
        )

    def _surprise(self, found: Surprise) -> str:
        return (
            f"- {self._code(f'{found.path}:{found.line}')} {found.relation}"
            f" {self._name(found.target)}: {plain(found.reason)}."
        )

    def _cycle(self, cycle: Cycle) -> str:
        return f"- {' → '.join(map(self._code, cycle.files[:4]))} {cycle.line} {cycle.tangle}"

    def _trust(self) -> list[str]:
        calls = sum(file.calls for file in self.own)
        known = calls - sum(file.unresolved for file in self.own)
        return [f"{_percent(known, calls)} of {count(calls, 'call')} were resolved."]

    def _questions(self) -> list[str]:
        names = [self.symbols[node.id] for node in self.analysis.god_nodes[:1]]
        return [
            f"- `graphify explain {s.qualified_name}`"
            for s in names
            if re.fullmatch(r"[\w.]{1,60}", s.qualified_name)
        ]


def _percent(part: int, whole: int) -> str:
    share = (200 * part + whole) // (2 * whole) if whole else 100
    return f"{share}%" if share or not part else "<1%"
