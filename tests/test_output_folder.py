"""An output folder loses none of the user's files, hides no source, and stays out of git."""

import contextlib
import sqlite3

import pytest
from support import calls_in, commit_all, git, make_repository, run_cli, write_tree

import graphify
from graphify.pipeline.run import build
from graphify.system.errors import GraphifyError

SHOP = {"store.py": "def save(): ...\n", "docs/conf.py": "import store\ndef conf(): store.save()\n"}
OF_GRAPHIFYY = {
    "graph.json": '{"nodes":[{"id":"x","file_type":"code","source_file":"x.py"}],"edges":[]}',
    "graph.html": "<!DOCTYPE html>\n<title>graphify - graphify-out/graph.html</title>",
    "GRAPH_REPORT.md": "# Graph Report - p  (2026-01-01)\n\n## Corpus Check\n",
}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("graph.json", '{"directed": true, "nodes": [{"id": 1}], "links": []}'),
        ("graph.html", "<title>Graphify</title>"),
        ("GRAPH_REPORT.md", "# Graph Report\n\nSales rose.\n"),
        ("index.db", "not even SQLite"),
        ("past/old.db", "mine"),
    ],
)
def test_a_file_of_the_users_is_never_replaced(tmp_path, name, text):
    before = files(write_tree(tmp_path, SHOP | {f"docs/{name}": text}))
    with pytest.raises(GraphifyError, match=f"did not write {name.partition('/')[0]}"):
        build(tmp_path, tmp_path / "docs")
    assert files(tmp_path) == before


def test_nor_is_a_database_or_a_file_that_came_later(tmp_path):
    out = write_tree(tmp_path, SHOP) / "docs"
    build(tmp_path, out, jobs=1)
    (out / "index.db").unlink()
    with contextlib.closing(sqlite3.connect(out / "index.db")) as db:
        db.execute("CREATE TABLE meta (mine)")
    write_tree(out, {"graph.json": "[]"})
    with pytest.raises(GraphifyError, match=r"index\.db, graph\.json"):
        build(tmp_path, out, force=True)
    run_cli("uninstall", "--purge", cwd=tmp_path, env={"GRAPHIFY_OUT": "docs", "HOME": tmp_path})
    assert {"index.db", "graph.json", "conf.py"} <= {path.name for path in out.iterdir()}
    assert not (out / "graph.html").exists()


def test_the_outputs_of_graphifyy_and_a_damaged_index_are_replaced(tmp_path):
    root, out = write_tree(tmp_path / "project", SHOP), write_tree(tmp_path / "out", OF_GRAPHIFYY)
    build(root, out, jobs=1)
    write_tree(out, {"index.db": "damaged"})
    build(root, out, jobs=1)
    assert calls_in(out) == {"conf -> save"}


@pytest.mark.parametrize("out", ["docs", "."])
def test_source_in_the_output_folder_is_indexed_and_stays_visible_to_git(tmp_path, out):
    root = make_repository(tmp_path, SHOP)
    build(root, root / out, jobs=1)
    assert calls_in(root / out) == {"conf -> save"}
    assert build(root, root / out).changed == 0
    write_tree(root / out, {"later.py": "import store\ndef later(): store.save()\n"})
    assert git(root, "status", "--short").split("/")[-1].endswith("later.py\n")
    assert len(git(root, "status", "--short").splitlines()) == 1
    (change,) = (c for c in graphify.open(root / out).review().changes if c.symbol.kind != "file")
    assert change.symbol.name == "later"


def test_git_ignores_the_folder_but_for_what_the_user_lets_in(tmp_path):
    root = make_repository(tmp_path, SHOP)
    build(root, jobs=1)
    assert git(root, "status", "--short") == ""
    write_tree(root, {"graphify-out/.gitignore": "# mine\r\n!GRAPH_REPORT.md"})
    build(root)
    assert git(root, "status", "--short", "-uall") == "?? graphify-out/GRAPH_REPORT.md\n"
    assert (root / "graphify-out/.gitignore").read_bytes() == b"# mine\r\n*\n!GRAPH_REPORT.md"


def test_a_question_that_rebuilds_the_index_dirties_nothing(tmp_path):
    root = make_repository(tmp_path, SHOP)
    build(root, jobs=1)
    write_tree(
        root, {"graphify-out/.gitignore": "index.db*\n.lock\n", "new.py": "def new(): ...\n"}
    )
    commit_all(root)
    write_tree(root, {"graphify-out/index.db": "of another version"})
    assert graphify.open(root).explain("new").communities
    assert git(root, "status", "--short") == ""


@pytest.mark.parametrize(
    ("words", "name"),
    [("neo4j", "cypher.txt"), ("neo4j --csv", "neo4j/nodes.csv"), ("graphml", "graph.graphml")],
)
def test_an_export_replaces_only_its_own_file(tmp_path, words, name):
    out = write_tree(tmp_path, SHOP) / "docs"
    build(tmp_path, out, jobs=1)
    command = ["export", *words.split(), "--graph", out]
    assert [run_cli(*command).returncode for _ in range(2)] == [0, 0]
    write_tree(out, {name: "mine"})
    assert f"did not write {name}" in run_cli(*command).stderr
    assert (out / name).read_text() == "mine"
