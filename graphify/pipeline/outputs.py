"""Analyse the index, and write the report, the page and graph.json."""

import os
from collections.abc import Callable, Collection

from graphify.analyse.summary import analyse
from graphify.model.analysis import Analysis
from graphify.model.graph import Snapshot
from graphify.pipeline.progress import Stages
from graphify.render.graph_json import render_graph_json
from graphify.render.page import render_page
from graphify.render.report import render_report
from graphify.store.analysis import save_analysis
from graphify.store.database import Index
from graphify.store.location import DEEP_CACHE
from graphify.store.snapshot import load_snapshot
from graphify.system.files import holds, replace_file
from graphify.workers import beside

DEEP_REPORT = "DEEP_REPORT.md"  # named here, so that a build need not import deep mode to find it

_Renderers = dict[str, Callable[[Snapshot, Analysis], bytes]]
_RENDERERS: _Renderers = {
    "graph.json": render_graph_json,
    "graph.html": render_page,
    "GRAPH_REPORT.md": render_report,
}


def write_outputs(
    db: Index,
    out: str,
    stages: Stages,
    jobs: int,
    kept: Collection[str],
    meanwhile: Callable[[], None],
) -> list[str]:
    """Returns the outputs that are up to date. Files with `kept` names are left as they are.

    `meanwhile` is called in this process while another one runs the analysis.
    """
    stages.start("analyse")
    snapshot = load_snapshot(db)
    analysis = analyse(snapshot, jobs=jobs, meanwhile=meanwhile)
    save_analysis(db, analysis)
    stages.start("render")
    renderers = dict(_RENDERERS)
    if any(os.path.lexists(os.path.join(out, name)) for name in (DEEP_CACHE, DEEP_REPORT)):
        renderers |= _deep_renderers(db, analysis)
    largest = renderers.pop("graph.json")

    def the_rest() -> dict[str, bytes]:
        return {name: render(snapshot, analysis) for name, render in renderers.items()}

    def save(name: str, data: bytes) -> bool:
        if name in kept:
            return holds(os.path.join(out, name), data)
        replace_file(os.path.join(out, name), data)
        return True

    with beside(the_rest, jobs=jobs) as rendered:
        saved = {"graph.json": save("graph.json", largest(snapshot, analysis))}
        saved |= {name: save(name, data) for name, data in rendered().items()}
    return [name for name, is_current in saved.items() if is_current]


def _deep_renderers(db: Index, analysis: Analysis) -> _Renderers:
    from graphify.render.deep_report import render_deep_report
    from graphify.render.semantic_links import semantic_links
    from graphify.store.deep_cache import load_findings

    findings = load_findings(db, analysis.placements)
    links, summaries = semantic_links(findings), findings.summaries
    return {
        "graph.json": lambda snapshot, _: render_graph_json(snapshot, analysis, links, summaries),
        "graph.html": lambda snapshot, _: render_page(snapshot, analysis, findings),
        DEEP_REPORT: lambda *_: render_deep_report(analysis, findings),
    }
