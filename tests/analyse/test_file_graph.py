from sketch import Sketch

from graphify.analyse.file_graph import file_graph, quotient
from graphify.analyse.layers import layers
from graphify.model.graph import AMBIGUOUS


def test_an_edge_has_each_certain_link_once_and_inheritance_weighs_thrice():
    sketch = Sketch()
    for line in (1, 2):
        sketch.edge("a.py::f", "b.py::g", line=line)
    sketch.edge("a.py::Car", "b.py::Vehicle", "inherits", line=3)
    sketch.edge("a.py::f", "b.py::h", confidence=AMBIGUOUS)
    sketch.edge("b.py::g", "a.py::f", confidence=AMBIGUOUS)
    sketch.edge("b.py::g", "b.py::h")
    graph = file_graph(sketch.snapshot())
    assert list(graph.edges(data="weight")) == [("a.py", "b.py", 4)]
    assert [link.line for link in graph["a.py"]["b.py"]["links"]] == [1, 3]
    assert [link.target for link in graph.nodes["b.py"]["inner_links"]] == ["b.py::h"]


def test_the_load_time_import_is_the_first_that_is_not_deferred():
    sketch = Sketch()
    for line in (1, 2, 3):
        sketch.edge("a.py", "b.py", "imports", line=line, deferred=line == 1)
    sketch.edge("b.py", "a.py", "imports", deferred=True)
    graph = file_graph(sketch.snapshot())
    assert graph["a.py"]["b.py"]["load_import"].line == 2
    assert graph["b.py"]["a.py"]["load_import"] is None


def test_tests_and_vendored_files_are_counted_but_are_no_nodes():
    sketch = Sketch()
    for name in "fg":
        sketch.edge(sketch.file("test_a.py", role="test"), f"a.py::{name}")
    sketch.edge("a.py::f", sketch.file("vendor/v.py", role="vendored"), "imports")
    graph = file_graph(sketch.snapshot())
    assert dict(graph.nodes(data="outside")) == {"a.py": {"test_a.py": 2, "vendor/v.py": 1}}


def test_a_quotient_sums_weights_and_leaves_out_files_in_no_block():
    edges = [("a", "b", 1), ("a", "c", 2), ("b", "c", 4), ("c", "stray", 8)]
    blocks = quotient(edges, {"a": 1, "b": 1, "c": 2, "alone": 3})
    assert list(blocks) == [1, 2, 3]
    assert list(blocks.edges(data="weight")) == [(1, 1, 1), (1, 2, 6)]


def test_layers_follow_the_heavy_edges_of_a_cycle_and_put_what_nothing_uses_on_top():
    edges = [("web", "orders", 9), ("orders", "db", 9), ("db", "web", 1), ("web", "text", 5)]
    communities = quotient(edges, {"db": 1, "text": 2, "orders": 3, "web": 4, "unused": 5})
    assert layers(communities) == {4: 0, 5: 0, 3: 1, 1: 2, 2: 2}
