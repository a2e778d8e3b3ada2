import json

import networkx
from sketch import Sketch, shop

from graphify.analyse.network import to_networkx
from graphify.model.graph import AMBIGUOUS, INFERRED, ExternalImport
from graphify.render.graph_json import render_graph_json


def load(sketch):
    return json.loads(render_graph_json(sketch.snapshot(), sketch.analyse()))


def test_a_node_and_a_link_have_the_documented_fields():
    sketch = Sketch()
    sketch.file("tests/test_oven.py", role="test")
    sketch.edge("tests/test_oven.py::check", "oven.py::Oven.heat", line=9)
    data = load(sketch)
    (community, feature), nodes = data["communities"], {n["id"]: n for n in data["nodes"]}
    assert (data["format_version"], data["directed"], data["multigraph"]) == (1, True, True)
    assert nodes["oven.py::Oven.heat"] == {
        "id": "oven.py::Oven.heat", "label": "Oven.heat", "name": "heat",
        "qualified_name": "Oven.heat", "kind": "method", "language": "python", "file_type": "code",
        "role": "source", "source_file": "oven.py", "line": 5, "end_line": 5,
        "source_location": "L5", "community": community["id"], "community_name": "oven",
        "feature": feature["id"],
    }  # fmt: skip
    assert nodes["tests/test_oven.py::check"]["role"] == "test"
    assert data["links"][-1] == {
        "source": "tests/test_oven.py::check", "target": "oven.py::Oven.heat", "relation": "calls",
        "confidence": "EXTRACTED", "weight": 1, "source_file": "tests/test_oven.py", "line": 9,
        "source_location": "L9",
    }  # fmt: skip
    assert sum(link["relation"] == "contains" for link in data["links"]) == 3


def test_sites_make_one_link_and_a_possible_site_does_not_count_towards_a_certain_one():
    sketch = Sketch()
    for line, confidence in enumerate([AMBIGUOUS, INFERRED, AMBIGUOUS, "EXTRACTED"], 1):
        sketch.edge("a.py", "b.py::f", confidence=confidence, line=line)
    (link,) = [link for link in load(sketch)["links"] if link["relation"] == "calls"]
    assert (link["confidence"], link["weight"], link["line"]) == ("EXTRACTED", 2, 2)


def test_an_external_package_is_a_node_even_beside_a_file_of_its_name():
    sketch = Sketch()
    sketch.file("chart.js")
    sketch.external_imports = [ExternalImport("chart.js", "chart.js", line) for line in (2, 5)]
    data = load(sketch)
    (file, package), (link,) = data["nodes"], data["links"]
    assert (package["kind"], package["role"], package["label"]) == (
        "package",
        "external",
        "chart.js",
    )
    assert (link["source"], link["target"], link["weight"]) == (file["id"], package["id"], 2)
    assert file["id"] != package["id"]


def test_networkx_reads_the_graph_that_the_library_gives():
    sketch = shop()
    sketch.edge("shop/web/part0.py::work0", "shop/web/part1.py::work1", "references")
    sketch.external_imports = [ExternalImport("shop/web/part0.py", "os", 1)]
    analysis = sketch.analyse()
    names = {community.id: community.name for community in analysis.subsystems}
    direct = to_networkx(sketch.snapshot(), analysis.placements, names)
    assert networkx.utils.graphs_equal(
        networkx.node_link_graph(load(sketch), edges="links"), direct
    )
    assert direct.number_of_edges("shop/web/part0.py::work0", "shop/web/part1.py::work1") == 2


def test_an_empty_graph_and_odd_names_are_valid():
    assert load(Sketch())["nodes"] == []
    sketch = Sketch()
    path = sketch.file('a\n"b\u2028.py')
    assert load(sketch)["nodes"][0]["id"] == path
