"""Data counts for its type, and shapes neither communities nor rankings by itself."""

import json
import re

from msgspec.structs import replace
from sketch import Sketch, shop

from graphify.analyse.file_graph import file_graph
from graphify.analyse.network import to_networkx
from graphify.model.graph import AMBIGUOUS, IMPLICIT
from graphify.model.semantic import Findings
from graphify.render.exports.graphml import render_graphml
from graphify.render.exports.neo4j import render_csv, render_cypher
from graphify.render.graph_json import render_graph_json


def with_busy_constants():
    """All of the shop reads 40 constants of one file of its top layer."""
    sketch = shop()
    functions = [id for id in sketch.symbols if "::" in id]
    for number in range(40):
        constant = sketch.symbol(f"shop/web/part3.py::LIMIT{number}", kind="constant")
        for function in functions:
            sketch.edge(function, constant, "reads")
    return sketch


def test_data_changes_no_community_and_no_ranking():
    assert with_busy_constants().analyse() == shop().analyse()


def test_the_report_counts_data_apart_and_names_none():
    report = with_busy_constants().report()
    assert "64 symbols (24 types and functions; the rest are data)" in report
    assert "LIMIT" not in report


def test_a_file_that_touches_a_types_members_is_one_of_its_users():
    sketch = Sketch()
    sketch.symbol("oven.py::Oven", members=3)
    size = sketch.symbol("oven.py::Oven.size", kind="property")
    sketch.edge("a.py::f", size, "reads")
    sketch.edge("a.py::f", size, mechanism=IMPLICIT)
    for name in "door", "heat":
        sketch.edge("b.py::g", sketch.symbol(f"oven.py::Oven.{name}", kind="field"), "writes")
    sketch.edge("c.py::h", "oven.py::Oven.door", "reads", confidence=AMBIGUOUS)
    assert [(god.id, god.files) for god in sketch.analyse().god_nodes] == [("oven.py::Oven", 2)]
    assert not file_graph(sketch.snapshot()).edges


def test_an_initialisers_edges_and_those_to_a_variant_are_their_holders():
    sketch = Sketch()
    for name in "timer", "clock":
        sketch.edge(sketch.symbol(f"a.py::Oven.{name}", kind="field"), "b.py::make")
    sketch.edge("a.py::f", sketch.symbol("b.py::Heat.Low", kind="variant"))
    links = file_graph(sketch.snapshot())["a.py"]["b.py"]["links"]
    assert [(link.source, link.target) for link in links] == [
        ("a.py::Oven", "b.py::make"),
        ("a.py::f", "b.py::Heat"),
    ]


def test_a_method_of_an_enums_constant_ranks_as_the_enum():
    sketch = Sketch()
    sketch.symbol("heat.py::Heat.HIGH", kind="variant")
    sketch.edge("a.py::f", "heat.py::Heat.HIGH.degrees")
    assert [god.id for god in sketch.analyse().god_nodes] == ["heat.py::Heat"]


def test_a_property_outside_a_type_is_not_ranked():
    sketch = Sketch()
    sketch.edge("a.kt::f", sketch.symbol("b.kt::libs", kind="property"), "reads")
    analysis = sketch.analyse()
    assert not analysis.god_nodes and not analysis.utilities


def test_a_link_has_the_mechanism_of_its_plainest_site_in_every_format():
    sketch = Sketch()
    for source, last in ("f", IMPLICIT), ("g", ""):
        sketch.edge(f"a.py::{source}", "b.py::Sum.add", mechanism=IMPLICIT, line=1)
        sketch.edge(f"a.py::{source}", "b.py::Sum.add", mechanism=last, line=2)
    sketch.edges.append(replace(sketch.edges[0], mechanism="", confidence=AMBIGUOUS))
    snapshot, analysis = sketch.snapshot(), sketch.analyse()
    links = json.loads(render_graph_json(snapshot, analysis))["links"]
    assert [(link["source"], link["mechanism"]) for link in links if "mechanism" in link] == [
        ("a.py::f", IMPLICIT)
    ]
    edges = to_networkx(snapshot, analysis.placements, {}).edges(data=True)
    assert [source for source, _, fields in edges if "mechanism" in fields] == ["a.py::f"]
    graph = snapshot, analysis, Findings()
    assert re.findall(rb"mechanism: '(\w*)'", render_cypher(*graph)) == [b"implicit"]
    assert render_graphml(*graph).count(b">implicit<") == 1
    assert render_csv(*graph)["relationships.csv"].count(b",implicit") == 1
