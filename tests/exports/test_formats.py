import csv
import io
import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import networkx
import pytest
from export_support import HOSTILE, graphify, hostile_graph

from graphify.analyse.network import links_of
from graphify.render.exports.graphml import render_graphml
from graphify.render.exports.mermaid import render_map, render_neighbourhood
from graphify.render.exports.neo4j import render_csv, render_cypher
from graphify.system.terminal import printable

CYPHER_STRING = re.compile(r"'((?:[^'\\\n]|\\['\\]|\\u0075)*)'")


def sizes(snapshot, analysis, findings):
    return len(snapshot.symbols) + len(HOSTILE), len(links_of(snapshot)) + len(findings.edges)


def test_graphml_reads_back_as_graph_json(shop):
    graphify("export", "graphml")
    read = networkx.read_graphml("graphify-out/graph.graphml", force_multigraph=True)
    data = json.loads(Path("graphify-out/graph.json").read_bytes())
    nodes = {n.pop("id"): {k: v for k, v in n.items() if v is not None} for n in data["nodes"]}
    assert read.is_directed() and dict(read.nodes(data=True)) == nodes
    links = [{"source": s, "target": t, **fields} for s, t, fields in read.edges(data=True)]
    assert len(links) == len(data["links"]) and all(link in links for link in data["links"])
    assert len({key for *_, key in read.edges(keys=True)}) == len(links)


def test_hostile_names_stay_text_in_graphml():
    graph = hostile_graph()
    read = networkx.read_graphml(io.BytesIO(render_graphml(*graph)), force_multigraph=True)
    assert (len(read), read.number_of_edges()) == sizes(*graph)
    assert {*map(printable, HOSTILE)} <= {name for _, name in read.nodes(data="name")}


def test_hostile_names_stay_within_cypher_strings():
    graph = hostile_graph()
    script = render_cypher(*graph).decode()
    escapes = {"\\'": "'", "\\\\": "\\", "\\u0075": "u"}
    strings = {
        re.sub(r"\\u0075|\\.", lambda escape: escapes[escape[0]], text)
        for text in CYPHER_STRING.findall(script)
    }
    assert {*map(printable, HOSTILE)} <= strings
    assert "\\u" not in script.replace("\\u0075", "")
    rest = CYPHER_STRING.sub("0", script).split("\n")
    rows = [line for line in rest if re.fullmatch(r"\{(\w+: \d+(, )?)+\},?", line)]
    assert len(rows) == sum(sizes(*graph))
    assert {line.partition(" ")[0] for line in rest if line not in rows} == {
        *("CREATE", "UNWIND", "]", "MATCH", "MERGE", "")
    }


def test_csv_files_join_up_and_hold_no_formula():
    graph = hostile_graph()
    nodes, links = (
        list(csv.DictReader(io.StringIO(data.decode()))) for data in render_csv(*graph).values()
    )
    ids = {node["id:ID"] for node in nodes}
    assert (len(ids), len(links)) == sizes(*graph)
    assert all({link[":START_ID"], link[":END_ID"]} <= ids for link in links)
    assert {link[":TYPE"] for link in links} == {"CONTAINS", "CALLS", "IMPORTS", "SEMANTIC"}
    assert all(node["line:int"].isdigit() for node in nodes)
    assert not any(cell.startswith("=") for row in nodes + links for cell in row.values())


def test_each_export_lands_where_it_is_told(shop):
    graphify("export", "neo4j")
    graphify("export", "neo4j", "--csv")
    graphify("export", "html", "site/map.html")
    graphify("export", "graphml", "site")
    out = shop / "graphify-out"
    assert "MERGE (a)-[r:`CALLS`]->(b)" in (out / "cypher.txt").read_text()
    assert sorted(os.listdir(out / "neo4j")) == ["nodes.csv", "relationships.csv"]
    assert (shop / "site/map.html").read_bytes() == (out / "graph.html").read_bytes()
    assert (shop / "site/graph.graphml").is_file()
    assert "shop/bus.py" in graphify("export", "graphml", "shop/bus.py/x", status=1)


def test_a_neighbourhood_has_users_on_one_side_and_uses_on_the_other(shop):
    assert graphify("export", "mermaid", "Order.place").splitlines() == [
        "flowchart LR",
        '    focus["Order.place<br/>shop/orders.py"]',
        '    n0["create_order<br/>shop/routes.py"]',
        '    n0 -->|"calls"| focus',
        '    n1["Bus.emit<br/>shop/bus.py"]',
        '    focus -->|"calls"| n1',
        '    n2["bus<br/>shop/bus.py"]',
        '    focus -->|"reads"| n2',
        "    style focus stroke-width:3px",
    ]
    assert graphify("export", "mermaid").startswith("flowchart TD\n    c")
    assert "shop/orders.py:Order" in graphify("export", "mermaid", "Ordr", status=4)


def test_mermaids_own_parser_reads_hostile_names_as_labels():
    packages = os.environ.get("MERMAID_PREFIX")
    if not packages or not shutil.which("node"):
        pytest.skip("needs Node.js and Mermaid from npm; .ci/exports installs it and runs this")
    snapshot, analysis, findings = hostile_graph()
    named = [symbol for symbol in snapshot.symbols if symbol.doc or symbol.name == "Hub"]
    diagrams = [render_neighbourhood(snapshot, findings, [symbol]) for symbol in named]
    diagrams.append(render_map(analysis))
    command = ["node", Path(__file__).with_name("parse_mermaid.mjs"), packages]
    done = subprocess.run(
        command, input=json.dumps(diagrams), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    pictures = [ElementTree.fromstring(svg) for svg in json.loads(done.stdout)]
    for diagram, picture in zip(diagrams, pictures, strict=True):
        assert len(drawn(picture, "node")) == diagram.count('["')
        assert len(drawn(picture, "edge")) == len(re.findall(r"(?m)^    \w+ -[-.]", diagram))
    for symbol, picture in zip(named, pictures, strict=False):
        (focus,) = [node for node in drawn(picture, "node") if node.get("data-id") == "focus"]
        # Mermaid wraps long labels, and ours keep only their end.
        name = printable(symbol.name)[-59:]
        assert name.replace(" ", "") in "".join(focus.itertext()).replace(" ", "")


def drawn(picture, kind):
    return [element for element in picture.iter() if kind in element.get("class", "").split()]
