"""The real Claude Code client, with a throw-away home, against a scripted model on loopback.

GRAPHIFY_CLAUDE=/path/to/claude pytest -m client
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hook_support import REFUND, built
from support import REPOSITORY, run_cli

pytestmark = pytest.mark.client

CLAUDE = os.environ.get("GRAPHIFY_CLAUDE")  # read before the tests' environment is cleaned
DRIVER = Path(__file__).with_name("drive_claude.py")
PATH = os.pathsep.join([os.path.dirname(sys.executable), "/usr/bin", "/bin"])
SEARCH = {"name": "Bash", "input": {"command": "grep -rn 'def save' --include='*.py' ."}}


@pytest.fixture
def project(home, monkeypatch):
    assert CLAUDE, "set GRAPHIFY_CLAUDE to the client's executable"
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "config"))
    return built(Path.cwd())


def install(*options):
    assert run_cli("install", *options).returncode == 0


def drive(project, calls, *client_options):
    home = project.parent / "client"
    environment = [f"PATH={PATH}", f"CLAUDE_CONFIG_DIR={os.environ['CLAUDE_CONFIG_DIR']}"]
    command = [sys.executable, DRIVER, "--claude", CLAUDE, "--project", project, "--home", home]
    command += [f"--env={each}" for each in environment]
    command += [json.dumps(calls), "--", *client_options]
    command += ["--allowedTools", "Bash,Grep,Glob,Write,Agent"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout)
    assert not any(call["is_error"] for call in report["calls"]), done.stdout
    return report


def context(call):
    return "\n".join(each["text"] for each in call["context"])


def test_each_kind_of_search_is_answered_once(project):
    install()
    agent = {"description": "Look", "subagent_type": "general-purpose", "run_in_background": False}
    calls = [
        SEARCH,
        SEARCH,
        {"name": "Grep", "input": {"pattern": r"\.load\("}},
        {"name": "Glob", "input": {"pattern": "shop/*.py"}},
        {"name": "Agent", "input": agent, "calls": [SEARCH]},
        {"name": "Bash", "input": {"command": "ls | grep shop"}},
    ]
    first, repeat, grep, glob, delegated, other = drive(project, calls)["calls"]
    for call in first, delegated["subagent"]["calls"][0]:
        assert "graphify-out/GRAPH_REPORT.md" in context(call)
        assert "`Store.save` shop/store.py:3: 1 call from `checkout`" in context(call)
    assert "`Store.load`" in context(grep) and "GRAPH_REPORT" not in context(grep)
    assert "community" in context(glob) and "class `Store`" in context(glob)
    assert context(repeat) == context(other) == ""


def test_an_edit_shows_in_the_next_answer(project):
    install()
    write = {"name": "Write", "input": {"file_path": str(project / "refund.py"), "content": REFUND}}
    pause = {"name": "Bash", "input": {"command": "sleep 3"}}  # a real model takes time too
    before, _, _, after = drive(project, [SEARCH, write, pause, SEARCH])["calls"]
    assert "refund" not in context(before)
    assert "`refund` refund.py:3" in context(after)


def test_a_corrupt_index_blocks_nothing(project):
    install()
    (project / "graphify-out/index.db").write_bytes(b"not a database" * 500)
    (call,) = drive(project, [SEARCH])["calls"]
    assert "def save" in call["result"]


@pytest.mark.parametrize("how", ["project", "plugin", "all"])
def test_every_way_to_install_injects_once(project, how):
    if how != "plugin":
        install("--project")
    if how == "all":
        install()
    options = ["--plugin-dir", str(REPOSITORY)] if how != "project" else []
    report = drive(project, [SEARCH], *options)
    told = context(report["calls"][0])
    assert told.count("GRAPH_REPORT.md") == told.count("method `Store.save`") == 1


@pytest.mark.parametrize("manifest", ["plugin.json", "marketplace.json"])
def test_the_plugin_validates(project, manifest):
    command = [CLAUDE, "plugin", "validate", REPOSITORY / ".claude-plugin" / manifest]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
