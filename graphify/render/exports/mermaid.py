"""Mermaid flowcharts, small enough to read: the map of subsystems, or one symbol's neighbours."""

import re
from collections import Counter, defaultdict

from graphify.analyse.members import is_accessor_call
from graphify.model.analysis import Analysis
from graphify.model.graph import AMBIGUOUS, DATA_KINDS, Snapshot, Symbol
from graphify.model.semantic import SEMANTIC, Findings
from graphify.render.report_text import count, short_name
from graphify.system.terminal import printable

_USES_DRAWN = 3  # of each subsystem
_NEIGHBOURS_DRAWN = 15  # on each side
_LONGEST_LABEL = 60
# Mermaid takes any line that holds "direction TB" for a statement, even within quotes.
_SPECIAL = re.compile(r"[^\w ./,()-]|(?<![^\W_])_|_(?![^\W_])|(?<=direction) |\A-|(?<=\d)[.)](?= )")


def render_map(analysis: Analysis) -> str:
    lines = ["flowchart TD"]
    for each in analysis.subsystems:
        lines.append(_box(f"c{each.id}", each.name, count(each.files, "file")))
    drawn: Counter[int] = Counter()
    for use in analysis.dependencies:
        drawn[use.source] += 1
        if drawn[use.source] <= _USES_DRAWN:
            lines.append(f"    c{use.source} -->|{use.weight}| c{use.target}")
    if left_out := sum(max(uses - _USES_DRAWN, 0) for uses in drawn.values()):
        lines.append(f"    %% Each subsystem's {_USES_DRAWN} heaviest uses; {left_out} left out.")
    return "\n".join([*lines, ""])


def render_neighbourhood(snapshot: Snapshot, findings: Findings, chosen: list[Symbol]) -> str:
    """A type or a file stands for all that it contains."""
    symbols = {symbol.id: symbol for symbol in snapshot.symbols}
    inside = _with_contents(snapshot, chosen)
    edges = [
        (e.source, e.target, "possibly " * (e.confidence == AMBIGUOUS) + e.relation)
        for e in snapshot.edges
        if not is_accessor_call(e, symbols[e.target])
    ] + [(e.source.id, e.target.id, SEMANTIC) for e in findings.edges]
    users: defaultdict[str, Counter[str]] = defaultdict(Counter)
    used: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for source, target, relation in edges:
        if target in inside and source not in inside:
            users[source][relation] += 1
        elif source in inside and target not in inside:
            used[target][relation] += 1
    aside = {file.path for file in snapshot.files if file.role != "source"}
    lines = ["flowchart LR", _symbol_box("focus", chosen[0], symbols)]
    names: dict[str, str] = {}
    for side, arrow in (users, "    {0} {1} focus"), (used, "    focus {1} {0}"):
        ranked = sorted(
            (symbols[id].path in aside, symbols[id].kind in DATA_KINDS, -n.total(), id)
            for id, n in side.items()
        )
        for *_, id in ranked[:_NEIGHBOURS_DRAWN]:
            if id not in names:
                names[id] = f"n{len(names)}"
                lines.append(_symbol_box(names[id], symbols[id], symbols))
            lines += [arrow.format(names[id], _arrow(relation)) for relation in sorted(side[id])]
        if (rest := len(ranked) - _NEIGHBOURS_DRAWN) > 0:
            name = "more_users" if side is users else "more_used"
            lines += [_box(name, f"and {rest:,} more"), arrow.format(name, "---")]
    return "\n".join([*lines, "    style focus stroke-width:3px", ""])


def _with_contents(snapshot: Snapshot, chosen: list[Symbol]) -> set[str]:
    inside = {symbol.id for symbol in chosen}
    while more := {s.id for s in snapshot.symbols if s.parent in inside} - inside:
        inside |= more
    return inside


def _arrow(relation: str) -> str:
    is_doubtful = relation == SEMANTIC or relation.startswith("possibly")
    return f'{"-.->" if is_doubtful else "-->"}|"{_label(relation)}"|'


def _symbol_box(name: str, symbol: Symbol, symbols: dict[str, Symbol]) -> str:
    return _box(name, short_name(symbol, symbols), symbol.path)


def _box(name: str, *lines: str) -> str:
    return f'    {name}["{"<br/>".join(map(_label, lines))}"]'


def _label(text: str) -> str:
    """The one place where repository text enters a diagram."""
    text = printable(text)
    text = text if len(text) <= _LONGEST_LABEL else "…" + text[1 - _LONGEST_LABEL :]
    return _SPECIAL.sub(lambda mark: f"#{ord(mark[0])};", text)
