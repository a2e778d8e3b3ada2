"""DEEP_REPORT.md. A model's words stay out of GRAPH_REPORT.md, which agents are told to trust."""

from graphify.model.analysis import Analysis
from graphify.model.graph import Symbol
from graphify.model.semantic import Findings
from graphify.render.markdown import code, text

_TITLES = {
    "event": "Events and their handlers",
    "route": "Clients and their routes",
    "data": "Writers and their readers",
    "same_idea": "One idea, implemented twice",
}


def render_deep_report(analysis: Analysis, findings: Findings) -> bytes:
    lines = [
        "# Deep Report",
        "",
        "A language model wrote this from excerpts of the code. Nothing has checked that it is",
        "true. What concerns code that has changed since is left out, until the next",
        "`graphify build --deep`.",
        "",
        "## Subsystems",
    ]
    for subsystem in analysis.subsystems:
        summary = text(findings.summaries.get(subsystem.id, "Not summarised."))
        lines += ["", f"### {subsystem.id} {text(subsystem.name)}", "", summary]
    lines += ["", "## Semantic Edges"]
    for kind, title in _TITLES.items():
        rows = [
            f"- {_end(edge.source)} → {_end(edge.target)}: {text(edge.reason)}"
            for edge in findings.edges
            if edge.kind == kind
        ]
        lines += ["", f"### {title}", "", *rows] if rows else []
    lines += [] if findings.edges else ["", "None."]
    return "\n".join([*lines, ""]).encode()


def _end(symbol: Symbol) -> str:
    if symbol.kind == "file":
        return code(symbol.path)
    return f"{code(symbol.qualified_name)} ({code(f'{symbol.path}:{symbol.line}')})"
