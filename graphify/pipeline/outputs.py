"""Analyse the index, and write the report, the page and graph.json."""

import os
import sqlite3

from graphify.analyse.summary import analyse
from graphify.files import replace_file
from graphify.pipeline.progress import Stages
from graphify.render.graph_json import render_graph_json
from graphify.render.page import render_page
from graphify.render.report import render_report
from graphify.store.analysis import save_analysis
from graphify.store.snapshot import load_snapshot

_RENDERERS = {
    "graph.json": render_graph_json,
    "graph.html": render_page,
    "GRAPH_REPORT.md": render_report,
}


def write_outputs(db: sqlite3.Connection, out: str, stages: Stages) -> None:
    stages.start("analyse")
    snapshot = load_snapshot(db)
    analysis = analyse(snapshot)
    save_analysis(db, analysis)
    stages.start("render")
    for name, render in _RENDERERS.items():
        replace_file(os.path.join(out, name), render(snapshot, analysis))
