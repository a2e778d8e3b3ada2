"""The graph at a commit, a symbol's history, and awkward repositories."""

import json
import os

import pytest
from support import commit_all, git, indexed, make_repository, run_cli, write_tree

import graphify
from graphify import api
from graphify.past import history

BODY = "(x):\n    total = x * 3 + len(str(x))\n    return helper(total)\n"
FIRST = {
    "pkg/__init__.py": "",
    "pkg/lib.py": "def helper(x): return x\ndef work" + BODY,
    "app.py": "from pkg.lib import work\r\ndef main():\r\n    work(1)\r\n",
    "go.mod": "module example.org/m\n",
    "a/a.go": "package a\nfunc F() {}\n",
    "main.go": 'package main\nimport "example.org/m/a"\nfunc main() { a.F() }\n',
    "tool": "#!/usr/bin/env python3\nimport app\napp.main()\n",
    "old.inc": "def included(): pass\n",
    ".graphify.toml": '[extensions]\n".inc" = "python"\n',
    ".graphifyignore": "hidden/\n",
    "hidden/h.py": "def hidden(): pass\n",
    "node_modules/p/index.js": "function installed() {}\n",
}


def everything(folder):
    files = (p for p in folder.rglob("*") if p.is_file() and "past" not in p.parts)
    return {p: p.read_bytes() for p in files if not p.name.endswith(("-shm", "-wal"))}


def test_the_graph_at_a_commit_equals_a_build_of_its_checkout(tmp_path):
    root = make_repository(tmp_path / "now" / "p", FIRST)
    git(root, "mv", "pkg/lib.py", "pkg/core.py")
    git(root, "rm", "-q", ".graphify.toml", ".graphifyignore", "tool")
    commit_all(write_tree(root, {"go.mod": "module other.org/m\n", "new.py": "def new(): pass\n"}))
    graph = graphify.build(root)
    write_tree(root, {"app.py": "def main(): pass\n"})
    was = everything(root)
    fresh = graphify.build(write_tree(tmp_path / "then" / "p", FIRST))
    for _ in "made", "kept":
        past = graph.at("HEAD~1")
        found, wanted = indexed(past._revision.out), indexed(fresh.out)
        assert (found.files, found.symbols) == (wanted.files, wanted.symbols)
        assert (found.edges, found.manifests) == (wanted.edges, wanted.manifests)
        assert past.communities() == fresh.communities()
    assert "work(1)" in past.explain("app.py:main", source=True).source
    assert "app.py:3" in run_cli("callers", "work", "--at", "HEAD~1", cwd=root).stdout
    graph.review("HEAD~1")
    graph.history("work")
    assert everything(root) == was


def test_history_follows_a_symbol_and_is_kept(tmp_path, monkeypatch):
    def step(files):
        commit_all(write_tree(root, files))
        return git(root, "rev-parse", "HEAD").strip()

    helper, uses = "def helper(x): return x\n", "from {} import {} as f\ndef {}(): f(1)\n"
    root = make_repository(tmp_path, {"lib.py": helper + "def doomed(): pass\n"})
    added = step({"lib.py": helper + "def work" + BODY})
    called = step({"a.py": uses.format("lib", "work", "early")})
    renamed = step(
        {"lib.py": helper + "def run" + BODY, "a.py": uses.format("lib", "run", "early")}
    )
    core = "from lib import helper\ndef run" + BODY
    moved = step({"lib.py": helper, "core.py": core, "a.py": uses.format("core", "run", "early")})
    last = step({"a.py": "", "core.py": core.replace("(x):", "(x, y=0):")})
    graph = graphify.build(root)
    write_tree(root, {"b.py": uses.format("core", "run", "late")})

    told = graph.history("run")
    assert [(each.commit.id, *each.change.kinds) for each in told.events] == [
        (last, "signature"), (moved, "moved"), (renamed, "renamed"), (added, "added"),
    ]  # fmt: skip
    spans = [
        (t.symbol.name, t.since.id, t.until and t.until.id) for t in told.callers + told.callees
    ]
    assert spans == [("late", "", None), ("early", called, last), ("helper", added, None)]
    assert (told.commits, told.end) == (5, "added")

    steps, make = [], history._step
    monkeypatch.setattr(history, "_step", lambda *sides: steps.append(1) or make(*sides))
    assert graph.history("run") == told
    assert len(steps) == 1  # the uncommitted edits
    assert [e.change.kinds for e in graph.history("doomed").events] == [["removed"], ["added"]]
    short = json.loads(run_cli("history", "run", "--commits", 2, "--json", cwd=root).stdout)
    assert (short["end"], short["callees"][0]["since"]) == ("limit", None)
    with pytest.raises(graphify.NotFound, match="was renamed"):
        graph.history("work")


def test_a_file_that_was_refused_is_not_read_again(tmp_path):
    graph = graphify.build(make_repository(tmp_path, {"a.py": "", "min.js": "a();" * 9000}))
    totals = set()
    assert graph.review(progress=lambda stage, done, total: totals.add(total)).paths == []
    assert totals == {0}


def test_no_repository_no_commits_and_no_git(tmp_path):
    root = write_tree(tmp_path, {"a.py": ""})
    assert "not in a git repository" in run_cli("review", cwd=root).stderr
    git(root, "init", "-q")
    assert "no commits yet" in run_cli("history", "a", cwd=root).stderr
    assert "not installed" in run_cli("review", cwd=root, env={"PATH": ""}).stderr


@pytest.mark.parametrize("revision", ["nope", "--output=x", "HEAD..-x", "^HEAD", "HEAD:a.py", "\0"])
def test_a_revision_that_names_no_commit(tmp_path, revision):
    with pytest.raises(graphify.GraphifyError, match="no commit is called"):
        api.open_for_review(make_repository(tmp_path, {"a.py": ""})).review(revision)
    assert sorted(os.listdir(tmp_path)) == [".git", "a.py"]


def test_a_shallow_clone_says_where_it_ends(tmp_path):
    origin = make_repository(tmp_path / "origin", {"a.py": "def f(): pass\n"})
    commit_all(write_tree(origin, {"b.py": ""}))
    git(tmp_path, "clone", "-q", "--depth=1", origin.as_uri(), "clone")
    graph = api.open_for_review(tmp_path / "clone")
    told = graph.history("f")
    assert (told.end, told.events) == ("shallow", [])
    with pytest.raises(graphify.GraphifyError, match="shallow clone"):
        graph.review("HEAD~1")


def test_a_project_in_a_subfolder_with_a_submodule_and_settings_of_its_own(tmp_path):
    inner = make_repository(tmp_path / "sub" / "inner", {"lib.py": "def f(): pass\n"})
    files = {"outside.py": "", "sub/use.py": "from inner.lib import f\n", "sub/skip.py": "x = 1\n"}
    root = make_repository(tmp_path, files)
    write_tree(root, {"sub/.graphifyignore": "skip.py\n", "outside.py": "def g(): pass\n"})
    graph = graphify.build(root / "sub")
    assert graph.review().paths == []
    commit_all(write_tree(inner, {"lib.py": ""}))
    answer = graph.review()
    assert (answer.paths, [d.path for d in answer.dangling]) == (["inner/lib.py"], ["use.py"])


def test_git_runs_nothing_that_the_repository_configures(tmp_path):
    attributes = {".gitattributes": "*.py filter=x diff=x\n"}
    root = make_repository(tmp_path / "p", {"a.py": "def f(): pass\n", **attributes})
    commit_all(write_tree(root, {"a.py": "def f(): return 1\n"}))
    for (
        key
    ) in "filter.x.clean filter.x.smudge diff.x.textconv diff.external core.fsmonitor".split():
        git(root, "config", key, f"touch {(tmp_path / 'ran').as_posix()}")
    graph = api.open_for_review(write_tree(root, {"a.py": "def f(): return 2\n"}))
    assert graph.review().paths == ["a.py"] and graph.review(staged=True).paths == []
    assert len(graph.history("f").events) == 3
    assert not (tmp_path / "ran").exists()


def test_a_change_in_a_language_that_is_not_read_is_owned_up_to(tmp_path):
    files = {"a.py": "def f(): ...\n", "same.sql": "select 1;\n", "edited.sql": "select 1;\n"}
    root = make_repository(tmp_path, files | {"gone.haml": ""})
    write_tree(root, {"same.sql": "select 1;\r\n", "edited.sql": "select 2;\n", "new.tf": ""})
    (root / "gone.haml").unlink()
    text = run_cli("review", cwd=root).stdout
    assert "No code changed" not in text and "same.sql" not in text
    assert text.endswith("  edited.sql\n  gone.haml\n  new.tf\n")
