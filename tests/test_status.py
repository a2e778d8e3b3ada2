"""`graphify status`."""

import json

import pytest
from support import run_cli, write_tree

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
        "skipped": {"blob.py": "binary", "node_modules/": "installed packages"},
        "stale": [],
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
