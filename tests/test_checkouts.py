"""Every command uses the checkout that it is run in, whatever kind that is."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from hook_support import bash, send, wait_for_update
from support import GRAPHIFY, commit_all, git, indexed, make_repository, run_cli, write_tree

import graphify
from graphify.pipeline.run import build

SHOP = {
    "store.py": "def save(x): ...\n",
    "web/app.py": "from store import save\ndef old(): save(1)\n",
    "jobs/night.py": "from store import save\ndef nightly(): save(2)\n",
}
EDIT = {"web/app.py": "from store import save\ndef new(): save(1)\n"}


@pytest.fixture
def main(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return make_repository(tmp_path / "main", SHOP)


def work_tree(main, place=".claude/worktrees/feat"):
    git(main, "worktree", "add", "-q", "--detach", place)
    return write_tree((main / place).resolve(), EDIT)


def callers(folder):
    return sorted(site.source.name for site in graphify.open(folder).callers("save").sites)


@pytest.mark.parametrize("place", [".claude/worktrees/feat", "../beside"])
def test_a_new_work_tree_gets_an_index_of_its_own(main, place):
    build(main, jobs=1)
    tree = work_tree(main, place)
    graph = graphify.open(tree / "web")
    assert callers(tree) == ["new", "nightly"] and graph.communities()
    assert graph.review().paths == ["web/app.py"]
    graph.add_note("save", "Needs x.")
    assert (tree / "graphify-notes").is_dir() and not (main / "graphify-notes").exists()
    run_cli("uninstall", "--purge", cwd=tree, env={"HOME": main.parent})
    run_cli("uninstall", "--purge", cwd=tree, env={"HOME": main.parent})
    assert not (tree / "graphify-out/index.db").exists()
    assert (main / "graphify-out/index.db").exists() and callers(main) == ["nightly", "old"]


def test_a_seeded_index_reads_only_what_differs_and_equals_a_fresh_one(main):
    build(main, jobs=1)
    tree = work_tree(main)
    assert build(tree, jobs=1).changed == 1
    seeded = indexed(tree / "graphify-out"), (tree / "graphify-out/graph.json").read_bytes()
    assert build(tree, jobs=1, force=True).changed == 3
    assert seeded == (
        indexed(tree / "graphify-out"),
        (tree / "graphify-out/graph.json").read_bytes(),
    )


def test_status_is_a_first_use(main):
    build(main, jobs=1)
    found = json.loads(run_cli("status", "--json", cwd=(tree := work_tree(main))).stdout)
    assert (found["root"], found["stale"]) == (str(tree), [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_link_to_a_siblings_output_folder_is_not_believed(main):
    build(main, jobs=1)
    tree = work_tree(main)
    (tree / "graphify-out").symlink_to(main / "graphify-out")
    assert graphify.open(tree, update=False).find("new")
    assert callers(main) == ["nightly", "old"]


def test_a_project_in_a_subfolder_keeps_its_place_in_a_work_tree(main):
    build(main / "web", jobs=1)
    tree = work_tree(main)
    assert graphify.open(tree / "web").root == str(tree / "web")
    with pytest.raises(graphify.GraphifyError, match="no index"):
        graphify.open(tree / "jobs")


@pytest.mark.parametrize("event", ["SessionStart", "PreToolUse"])
def test_the_hook_indexes_a_new_work_tree_in_the_background(main, event):
    build(main, jobs=1)
    tree = work_tree(main)
    assert "`old`" not in send(tree, "Bash", {"command": "rg save"}, name=event)
    wait_for_update(tree)
    assert "`new` web/app.py:2" in bash(tree, "rg save", session_id="two")
    assert git(tree, "status", "--short") == " M web/app.py\n"


def test_the_search_stops_at_a_repository_but_not_at_a_submodule(main, tmp_path):
    library = make_repository(tmp_path / "library", {"lib.py": "def lent(): ...\n"})
    git(main, "-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "deps/lib")
    build(tmp_path, jobs=1)
    with pytest.raises(graphify.GraphifyError, match="no index"):
        graphify.open(main / "web")
    build(main, jobs=1)
    assert graphify.open(main / "deps/lib").root == str(main)


@pytest.mark.parametrize("is_absolute", [True, False])
def test_a_shared_output_folder_answers_only_for_its_root(main, tmp_path, monkeypatch, is_absolute):
    monkeypatch.setenv("GRAPHIFY_OUT", str(tmp_path / "out") if is_absolute else "../out")
    other = write_tree(tmp_path / "other", {"b.py": "def only_b(): ...\n"})
    build(main, jobs=1)
    assert callers(main / "web") == callers(tmp_path / "out") == ["nightly", "old"]
    with pytest.raises(graphify.GraphifyError, match="no index"):
        graphify.open(other)
    run_cli("uninstall", "--purge", cwd=other, env={"HOME": tmp_path})
    with pytest.raises(graphify.GraphifyError, match="holds the index of"):
        build(other, in_background=True)
    tree = work_tree(main, "../beside")
    assert callers(tree) == ["new", "nightly"]
    build(tree, jobs=1)
    assert graphify.open(main).root == str(main) and callers(main) == ["nightly", "old"]


def read_only(*arguments, cwd):
    """Run a command where nothing below the folder can be written, even by root."""
    modest = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] * (os.geteuid() == 0)
    subprocess.run(["chmod", "-R", "a-w", cwd], check=True)
    try:
        return subprocess.run(
            [*modest, *GRAPHIFY, *arguments], cwd=cwd, capture_output=True, text=True
        )
    finally:
        subprocess.run(["chmod", "-R", "u+w", cwd], check=True)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("setpriv"), reason="needs setpriv")
def test_a_read_only_checkout_gets_its_answers(main):
    build(main, jobs=1)
    assert json.loads(read_only("status", "--json", cwd=main).stdout)["files"] == 3
    done = read_only("callers", "save", cwd=main)
    assert "web/app.py:2 old" in done.stdout and not done.stderr
    tree = work_tree(main)
    assert "web/app.py:2 new" in read_only("callers", "save", cwd=tree).stdout
    write_tree(main, EDIT)
    done = read_only("callers", "save", cwd=main)
    assert "web/app.py:2 new" in done.stdout and "could not be updated" in done.stderr
    assert "1 renamed" in read_only("review", cwd=main).stdout


def test_files_outside_a_sparse_checkout_are_not_removed(main):
    graphify.build(main, jobs=1).add_note("nightly", "Runs at two.")
    git(main, "sparse-checkout", "set", "web", "graphify-notes")
    graph = graphify.open(main)
    assert graph.review().changes == [] and graph.lint_notes() == []
    assert [note.state for note in graph.notes().notes] == ["absent"]
    assert [(s.path, s.reason) for s in indexed(graph.out).skipped] == [
        ("jobs/", "outside the sparse checkout")
    ]
    write_tree(main, {"store.py": "def save(x, y): ...\n"})
    assert sorted(each.source.name for each in graph.review().dangling) == ["nightly", "old"]


def test_a_sparse_partial_clone_says_what_it_could_not_read(main, tmp_path):
    git(main, "config", "uploadpack.allowFilter", "true")
    git(tmp_path, "clone", "-q", "--sparse", "--filter=blob:none", main.as_uri(), "clone")
    found = graphify.build(tmp_path / "clone", jobs=1).review()
    assert (found.changes, found.unread) == ([], ["jobs/", "web/"])


@pytest.mark.skipif(sys.platform == "win32", reason="the filter is a POSIX command")
def test_an_unchanged_file_under_a_filter_is_unchanged(main):
    git(main, "config", "filter.hide.clean", "touch .git/ran; sed s/real/fake/")
    files = {".gitattributes": "key.py filter=hide\n", "key.py": "def key(): return 'real'\n"}
    commit_all(write_tree(main, files))
    (main / ".git/ran").unlink()
    graph = graphify.build(main, jobs=1)
    assert graph.review().changes == graph.review(staged=True).changes == []
    write_tree(main, {"key.py": "def key(): return 'else'\n"})
    assert [change.symbol.name for change in graph.review().changes] == ["key"]
    assert not (main / ".git/ran").exists()
