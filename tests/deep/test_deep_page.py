from export_support import HOSTILE, hostile_graph
from page_support import Explorer, chromium

from graphify.render.page import render_page


def test_the_page_lists_what_a_model_said_as_text(tmp_path):
    snapshot, analysis, findings = hostile_graph()
    page = tmp_path / "graph.html"
    page.write_bytes(render_page(snapshot, analysis, findings))
    with chromium() as browser:
        explorer = Explorer(browser.new_context(offline=True).new_page())
        explorer.open(page, "view=focus&at=hub.py::Hub")
        assert f"Suggested by a model {len(HOSTILE)}" in explorer.texts("h2")
        assert HOSTILE[0] in explorer.texts(".reason")
        explorer.open(page, f"view=map&at={analysis.subsystems[0].id}")
        assert f"summary: {HOSTILE[0]}" in explorer.text("p")
        assert explorer.faults == []
