"""`graphify status`."""

import json

import pytest
from support import make_repository, run_cli, write_tree

import graphify
from graphify.pipeline.run import build

TREE = {
    "src/a.py": "def f(thing):\n    thing.save()\n    g()\ndef g(): ...\n",
    "src/b.py": "class A:\n    def save(self): ...\nclass B:\n    def save(self): ...\n",
    "broken.py": "def h(:\n",
    "blob.py": b"\0\0\0",
    "node_modules/p/index.js": "",
}


@pytest.fixture
def root(tmp_path):
    write_tree(tmp_path, TREE)
    build(str(tmp_path), index_only=True)
    return tmp_path


def test_it_says_what_is_indexed_skipped_and_unresolved(root):
    found = json.loads(run_cli("status", "--json", cwd=root / "src").stdout)
    assert found == {
        "format_version": 1,
        "root": str(root),
        "files": 3,
        "lines": 9,
        "languages": {"python": 3},
        "symbols": 7,
        "calls": 2,
        "unresolved_calls": 1,
        "unresolved_names": {"save": 1},
        "syntax_errors": ["broken.py"],
        "stopped_macros": [],
        "skipped": {"blob.py": "binary", "node_modules/": "installed packages"},
        "unread": {},
        "stale": [],
        "outputs_behind": ["GRAPH_REPORT.md", "graph.html", "graph.json"],
    }


def test_it_lists_stale_files_and_leaves_them_stale(root):
    write_tree(root, {"src/a.py": "", **{f"new{number}.py": "" for number in range(5)}})
    (root / "broken.py").unlink()
    brief = run_cli("status", root).stdout
    assert "Stale: 7 files" in brief and "and 2 more" in brief
    assert "  src/a.py\n" in run_cli("status", root, "--all").stdout


def test_without_an_index_it_says_how_to_make_one(tmp_path):
    done = run_cli("status", cwd=tmp_path)
    assert done.returncode == 1 and "graphify build" in done.stderr


def test_it_says_when_the_outputs_are_behind_the_index(root):
    build(root)
    assert "behind" not in run_cli("status", root).stdout
    write_tree(root, {"src/a.py": "def brand_new(): ...\n"})
    graphify.open(root).find("brand_new")
    text = run_cli("status", root).stdout
    assert "Stale: nothing" in text
    assert "behind the index, or missing: GRAPH_REPORT.md, graph.html, graph.json" in text


def test_source_in_other_languages_is_counted_everywhere(tmp_path):
    others = dict.fromkeys(["db/a.sql", "db/b.SQL", "views/c.html.haml"], "")
    root = make_repository(tmp_path, {"a.py": "def f(): ...\n", "README.md": "", **others})
    write_tree(root, {".gitignore": "mine.sql\n", "mine.sql": ""})
    assert "Not read, for their language: 3 files (.sql 2, .haml 1)" in run_cli(root).stdout
    report = (root / "graphify-out/GRAPH_REPORT.md").read_text()
    assert "3 files (2 `.sql`, 1 `.haml`)" in report and "No source file was skipped" not in report
    assert "    views/c.html.haml\n" in run_cli("status", root, "--all").stdout
    assert (
        "db/a.sql is not indexed: in a language" in run_cli("outline", "db/a.sql", cwd=root).stderr
    )
    write_tree(root, {"main.tf": "", "deploy": "#!/bin/sh\n"})
    assert graphify.open(root).update()
    found = json.loads(run_cli("status", root, "--json").stdout)
    assert found["unread"] == {".sql": 2, ".haml": 1, ".tf": 1, "other": 1}
