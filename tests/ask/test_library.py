import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import networkx
import pytest
from support import REPOSITORY, write_tree

import graphify
from graphify import api
from graphify.pipeline import run


def test_importing_the_package_imports_nothing_else():
    code = "import sys; a = set(sys.modules); import graphify; print(*set(sys.modules) - a)"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=REPOSITORY, text=True)
    assert loaded.split() == ["graphify"]


def test_the_public_names_exist_and_are_documented():
    assert set(api.__all__) <= set(graphify.__all__)
    manual = (REPOSITORY / "docs" / "library.md").read_text(encoding="utf-8")
    methods = [name for name in vars(graphify.Graph) if not name.startswith("_")]
    for name in graphify.__all__ + methods:
        assert re.search(rf"[`.]{name}\b", manual), name
    for name in graphify.__all__:
        assert getattr(graphify, name) is not None
    assert graphify.Graph is api.Graph
    assert not hasattr(graphify, "open_for_question")


def test_open_from_anywhere_in_a_project(shop_root):
    for place in "", "tests", "shop/mail.py", "graphify-out", "graphify-out/graph.json":
        assert graphify.open(shop_root / place).root == str(shop_root)
    with pytest.raises(graphify.GraphifyError, match="no such file"):
        graphify.open(shop_root / "nowhere")


def test_an_index_kept_elsewhere(tmp_path):
    root = write_tree(tmp_path / "code", {"a.py": "def f(): ...\n"})
    graphify.build(root, tmp_path / "out", jobs=1)
    write_tree(root, {"b.py": "from a import f\nf()\n"})
    assert [site.path for site in graphify.open(tmp_path / "out").callers("f").sites] == ["b.py"]


def test_questions_stay_fresh_unless_told_not_to(own_shop):
    fresh, frozen = graphify.open(own_shop), graphify.open(own_shop, update=False)
    assert not fresh.update()
    write_tree(own_shop, {"shop/van.py": "def drive(): ...\n"})
    assert frozen.find("drive") == []
    assert fresh.explain("drive").communities  # borrowed from its folder


@pytest.mark.parametrize("damage", ["garbage", "version"])
def test_an_index_that_cannot_be_read_is_rebuilt(own_shop, damage):
    index = own_shop / "graphify-out" / "index.db"
    if damage == "garbage":
        index.write_bytes(b"not a database" * 1000)
    else:
        with closing(sqlite3.connect(index)) as db:
            db.execute("PRAGMA user_version = 9999")
    with pytest.raises(graphify.GraphifyError, match="graphify build"):
        graphify.open(own_shop, update=False).callers("deliver")
    assert len(graphify.open(own_shop).callers("deliver").sites) == 1


def test_programs_answer_with_a_warning_when_the_index_cannot_be_updated(own_shop, monkeypatch):
    def refuse(*_, **__):
        raise graphify.GraphifyError("cannot write there")

    write_tree(own_shop, {"new.py": ""})
    monkeypatch.setattr(run, "build", refuse)
    graph, warning = api.open_for_question(own_shop)
    assert "out of date: cannot write there" in warning
    assert len(graph.callers("deliver").sites) == 1


def test_an_index_that_was_never_analysed_says_so(tmp_path):
    run.build(str(write_tree(tmp_path, {"a.py": "def f(): ...\n"})), jobs=1, index_only=True)
    graph = graphify.open(tmp_path)
    assert graph.explain("f").communities == graph.stats().communities == []
    with pytest.raises(graphify.GraphifyError, match="run `graphify build`"):
        graph.god_nodes()


def test_an_empty_project(tmp_path):
    graph = graphify.build(tmp_path, jobs=1)
    assert graph.find("x") == graph.query("x").symbols == graph.god_nodes() == []


def test_to_networkx_equals_graph_json(shop, shop_root):
    stored = json.loads((shop_root / "graphify-out" / "graph.json").read_bytes())
    expected, graph = networkx.node_link_graph(stored, edges="links"), shop.to_networkx()
    assert dict(graph.nodes(data=True)) == dict(expected.nodes(data=True))
    assert list(graph.edges(data=True)) == list(expected.edges(data=True))


def test_to_pyvis(shop):
    ids = [stop.id for stop in shop.path("checkout", "place_order").stops]
    network = shop.to_pyvis(ids)
    assert sorted(network.get_nodes()) == sorted(ids)
    assert [(edge["from"], edge["to"]) for edge in network.edges] == [tuple(ids)]
    assert '"label": "place_order"' in network.generate_html()


def test_a_copied_project_keeps_its_communities(own_shop, tmp_path):
    copy = write_tree(shutil.copytree(own_shop, tmp_path / "copy"), {"new.py": "def f(): ...\n"})
    graph = graphify.open(copy)
    assert graph.root == str(copy)
    assert graph.explain("f").communities
