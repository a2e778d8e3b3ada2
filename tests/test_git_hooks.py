"""The git hooks, on real repositories."""

import os
import sys

import pytest
from support import commit_all, git, make_repository, run_cli, wait_until, write_tree

from graphify.agents import git_hooks
from graphify.store.lock import writer_lock
from graphify.system.errors import GraphifyError

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the test scripts are POSIX")


@pytest.fixture
def root(tmp_path):
    files = {"a.py": "def first(): ...\n", ".gitignore": "graphify-out/\n"}
    return make_repository(tmp_path / "it's a project", files)


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Stands in for the interpreter that the hooks start, and lists the folders it was to build."""
    log = write_tree(tmp_path, {"builds": ""}) / "builds"
    python = script(tmp_path / "py thon", f'#!/bin/sh\ncd "$5" && pwd -P >> "{log}"\n')
    monkeypatch.setattr(sys, "executable", str(python))
    return lambda: log.read_text().splitlines()


def script(path, text):
    write_tree(path.parent, {path.name: text})
    path.chmod(0o755)
    return path


def install(folder):
    git_hooks.install(git_hooks.find_repository(str(folder)))


def uninstall(folder):
    git_hooks.uninstall(git_hooks.find_repository(str(folder)))


def hook_files(folder):
    return {
        path: os.readlink(path) if path.is_symlink() else (path.read_bytes(), path.stat().st_mode)
        for path in folder.rglob("*")
        if not path.is_dir()
    }


def graph(root):
    path = root / "graphify-out/graph.json"
    return path.read_text() if path.exists() else ""


def test_the_graph_follows_commits_and_checkouts_without_delaying_them(root):
    assert run_cli("hook", "install", cwd=root).returncode == 0
    assert run_cli("hook", "status", cwd=root).stdout.count(": installed") == 4
    with writer_lock(str(root / "graphify-out")):  # a commit that waited would never return
        write_tree(root, {"b.py": "def second(): ...\n"})
        commit_all(root)
    wait_until(lambda: "second" in graph(root))
    git(root, "checkout", "-q", "HEAD~")
    wait_until(lambda: "second" not in graph(root))
    assert "first" in graph(root)
    assert "Removed" in run_cli("hook", "uninstall", cwd=root).stdout
    assert run_cli("hook", "status", cwd=root).stdout.count("not installed") == 4


def test_a_failing_update_fails_no_command_and_shows_in_status(root, tmp_path, monkeypatch):
    python = script(tmp_path / "python", "#!/bin/sh\necho 'disk full' >&2; exit 1\n")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(python))
        install(root)
    git(root, "checkout", "-qb", "other")
    wait_until(lambda: git_hooks.status(git_hooks.find_repository(str(root))).last_error)
    assert "disk full" in run_cli("hook", "status", cwd=root).stdout


@pytest.mark.parametrize("command", ["merge", "rebase"])
def test_merges_and_rebases_update(root, builds, command):
    git(root, "checkout", "-qb", "topic")
    commit_all(write_tree(root, {"b.py": ""}))
    git(root, "checkout", "-q", "main")
    commit_all(write_tree(root, {"c.py": ""}))
    install(root)
    git(root, command, "-q", "topic")
    assert set(wait_until(builds)) == {str(root)}


RECORD = 'echo "${0##*/}" >> .git/ran'
EXISTING = {
    "shell that exits": f"#!/usr/bin/env bash\nset -eu\n{RECORD}\nexit 0",
    "no shebang": f"{RECORD}\n",
    "python": f"#!{sys.executable}\nimport os, sys\n"
    "print(os.path.basename(sys.argv[0]), file=open('.git/ran', 'a'))\n",
    "link": f"#!/bin/sh\n{RECORD}\n",
    "disabled": f"#!/bin/sh\n{RECORD}\n",
}


@pytest.mark.parametrize("kind", EXISTING)
def test_an_existing_hook_runs_as_before_and_is_restored(root, builds, kind):
    hook = script(root / ".git/hooks/post-commit", EXISTING[kind])
    if kind == "link":
        hook.rename(root / "dispatch")
        hook.symlink_to("../../dispatch")
    if kind == "disabled":
        hook.chmod(0o644)
    ran = write_tree(root, {".git/ran": ""}) / ".git/ran"
    before = hook_files(hook.parent)
    install(root)
    once = hook_files(hook.parent)
    install(root)
    assert hook_files(hook.parent) == once
    commit_all(root)
    assert ran.read_text() == ("" if kind == "disabled" else "post-commit\n")
    assert wait_until(builds) == [str(root)]
    uninstall(root)
    assert hook_files(hook.parent) == before
    assert "graphify" not in git(root, "config", "--local", "--name-only", "--list")


def test_the_blocks_of_graphifyy_are_replaced(root):
    old = "#!/bin/sh\nmine\n# graphify-checkout-hook-start\ntheirs\n# graphify-checkout-hook-end\n"
    hook = script(root / ".git/hooks/post-checkout", old)
    install(root)
    assert "theirs" not in hook.read_text()
    assert hook.read_text().endswith("\nmine\n")


def test_a_shared_hooks_path_acts_only_where_it_was_installed(root, builds, tmp_path):
    other = make_repository(tmp_path / "other", {})
    for repository in root, other:
        git(repository, "config", "core.hooksPath", "../shared hooks")
    install(root)
    assert sorted(os.listdir(tmp_path / "shared hooks")) == sorted(git_hooks.HOOKS)
    commit_all(other)
    commit_all(root)
    assert wait_until(builds) == [str(root)]


def test_a_work_tree_updates_its_own_graph_if_it_has_one(root, builds, tmp_path):
    install(root)
    git(root, "worktree", "add", "-q", tmp_path / "bare")
    commit_all(tmp_path / "bare")
    git(root, "worktree", "add", "-q", "--no-checkout", tmp_path / "mapped")
    write_tree(tmp_path / "mapped/graphify-out", {})
    commit_all(tmp_path / "mapped")
    assert wait_until(builds) == [str(tmp_path / "mapped")]


def test_each_folder_of_a_monorepo_is_installed_by_itself(root, builds):
    write_tree(root, {"web/a.js": "", "api/a.py": ""})
    install(root / "web")
    install(root / "api")
    uninstall(root / "web")
    commit_all(root)
    assert wait_until(builds) == [str(root / "api")]


def test_a_variable_skips_the_update(root, builds, monkeypatch):
    install(root)
    with monkeypatch.context() as patch:
        patch.setenv("GRAPHIFY_SKIP_HOOK", "1")
        commit_all(root)
    git(root, "config", "graphify.root", "web")
    commit_all(write_tree(root, {"web/a.js": ""}))
    assert wait_until(builds) == [str(root / "web")]


def test_places_where_hooks_cannot_go(root, tmp_path):
    with pytest.raises(GraphifyError, match="not in a git work tree"):
        install(tmp_path)
    git(root, "config", "core.hooksPath", os.devnull)
    with pytest.raises(GraphifyError, match="cannot add hooks"):
        install(root)


def test_a_committed_hooks_folder_holds_nothing_of_this_machine(root, builds, tmp_path):
    git(root, "config", "core.hooksPath", ".githooks")
    install(root)
    assert not any(str(tmp_path) in path.read_text() for path in (root / ".githooks").iterdir())
    commit_all(root)
    assert wait_until(builds) == [str(root)]


def test_a_background_build_leaves_committed_outputs_alone(root):
    run_cli(root)
    git(root, "add", "-f", "graphify-out/GRAPH_REPORT.md")
    commit_all(root)
    install(root)
    commit_all(write_tree(root, {"b.py": "def second(): ...\n"}))
    wait_until(lambda: "second" in graph(root))
    with writer_lock(str(root / "graphify-out")):
        assert git(root, "status", "--short") == ""
    assert "missing: GRAPH_REPORT.md;" in run_cli("status", root).stdout
    run_cli(root, "--quiet")
    assert git(root, "status", "--short") == " M graphify-out/GRAPH_REPORT.md\n"


@pytest.mark.parametrize("kind", ["shell that exits", "python"])
def test_hooks_that_pre_commit_has_moved(root, builds, kind):
    hook = script(root / ".git/hooks/post-commit", EXISTING[kind])
    install(root)
    moved = hook.rename(hook.with_name("post-commit.legacy"))
    theirs = '#!/bin/sh\n# File generated by pre-commit\nexec "$0.legacy" "$@"\n'
    script(hook, theirs)
    assert "post-commit" in git_hooks.status(git_hooks.find_repository(str(root))).installed
    install(root)
    commit_all(root)
    assert wait_until(builds) == [str(root)]
    assert (root / ".git/ran").read_text().startswith("post-commit")
    uninstall(root)
    assert (hook.read_text(), moved.read_text()) == (theirs, EXISTING[kind])
