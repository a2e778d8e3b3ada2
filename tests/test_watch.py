"""Edits under a running `graphify watch`."""

import itertools
import os
import shutil
import signal
import subprocess
import sys

import pytest
from support import GRAPHIFY, calls_in, run_cli, wait_until, write_tree

from graphify import watch

OVEN = "def heat(): ...\n"
SOON = 25  # sooner than the periodic comparison, so that events must have done it


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_the_graph_follows_edits_new_folders_and_deletions(tmp_path):
    root = write_tree(tmp_path, {"oven.py": OVEN})
    out = root / "graphify-out"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*GRAPHIFY, "watch"], cwd=root, **pipes) as watching:
        try:
            assert watching.stdout.readline().startswith("Watching")
            write_tree(root, {"oven.py": OVEN + "def bake(): heat()\n"})
            wait_until(lambda: calls_in(out) == {"bake -> heat"}, SOON)
            for name in "roast", "grill":
                write_tree(root, {"new/deep/a.py": f"from oven import heat\ndef {name}(): heat()"})
                wait_until(lambda name=name: f"{name} -> heat" in calls_in(out), SOON)
            wait_until(lambda: "grill" in (out / "graph.json").read_text())
            shutil.rmtree(root / "new")
            wait_until(lambda: "grill" not in (out / "graph.json").read_text())
            # The build that wrote graph.json may still be adding and removing files.
            wait_until(lambda: shutil.rmtree(out, ignore_errors=True) or not out.exists())
            wait_until((out / "graph.json").exists, SOON)
        finally:
            watching.send_signal(signal.SIGINT)
        log = watching.communicate(timeout=120)[0]
    assert watching.returncode == 0, log
    assert "Updated oven.py" in log and "Updated new/deep/a.py" in log


def test_its_own_output_and_git_do_not_stir_it(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "_IDLE_MS", 300)
    root = write_tree(tmp_path.resolve(), {"graphify-out/graph.json": "", ".git/index": ""})
    activity = watch._activity(str(root), str(root / "graphify-out"), pytest.fail)
    assert next(activity)  # always, for what happened before the watches were set
    write_tree(root, {"graphify-out/graph.json": "{}", ".git/index": "x"})
    assert not any(itertools.islice(activity, 2))
    write_tree(root, {"a.py": ""})
    assert any(itertools.islice(activity, 10))


def test_source_beside_the_outputs_stirs_it(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "_IDLE_MS", 300)
    root = write_tree(tmp_path.resolve(), {"docs/graph.json": ""})
    activity = watch._activity(str(root), str(root / "docs"), pytest.fail)
    assert next(activity)
    write_tree(root, {"docs/graph.json": "{}"})
    assert not any(itertools.islice(activity, 2))
    write_tree(root, {"docs/conf.py": ""})
    assert any(itertools.islice(activity, 10))


def test_it_polls_when_the_system_has_no_watches_left(tmp_path, monkeypatch):
    def exhausted(*_, **__):
        raise OSError("OS file watch limit reached")

    monkeypatch.setattr(watch.watchfiles, "watch", exhausted)
    warnings = []
    assert next(watch._activity(str(tmp_path), str(tmp_path / "out"), warnings.append))
    assert "watch limit reached" in warnings[0]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux watches folder by folder")
def test_no_watch_is_spent_on_packages_or_links(tmp_path):
    root = write_tree(tmp_path / "root", {"src/a.py": "", "node_modules/p/a.js": ""})
    write_tree(root / "empty", {})
    os.symlink(tmp_path, root / "up")
    assert watch._folders(str(root), "") == [str(root), str(root / "empty"), str(root / "src")]


def test_a_missing_root_is_one_line(tmp_path):
    done = run_cli("watch", tmp_path / "nowhere")
    assert done.returncode == 1 and "nowhere" in done.stderr
    assert not (tmp_path / "nowhere").exists()
