"""Settings and git hooks as the first release wrote them. @PYTHON@ stands for its interpreter."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from hook_support import SHOP, event, run_hook
from support import REPOSITORY, commit_all, git, make_repository, run_cli, wait_until, write_tree

from graphify.pipeline.run import build
from graphify.store.lock import writer_lock

STORED = REPOSITORY / "fixtures" / "release-1" / "settings"
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="they were written on Linux")


def restore(name, folder):
    for file in (each for each in (STORED / name).rglob("*") if each.is_file()):
        place = file.relative_to(STORED / name).as_posix().replace("dot-", ".").removesuffix(".txt")
        write_tree(folder, {place: file.read_text().replace("@PYTHON@", sys.executable)})
    return folder


@pytest.fixture
def root(tmp_path, monkeypatch):
    for name in "CLAUDE_CONFIG_DIR", "CODEX_HOME", "XDG_CACHE_HOME":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(restore("home", tmp_path / "home")))
    settings = {".graphify.toml": 'format = 1\n[extensions]\n".star" = "python"\n'}
    files = SHOP | settings | {"rules.star": "def rule(): ...\n"}
    return make_repository(restore("project", tmp_path / "project"), files)


def test_agents_settings_need_no_change_and_still_work(root):
    build(root, jobs=1)
    assert "rules.star" in run_cli("find", "rule", cwd=root).stdout
    settings = json.loads((Path.home() / ".claude/settings.json").read_text())
    (handler,) = settings["hooks"]["PreToolUse"][0]["hooks"]
    search = event(root, "Bash", {"command": "rg save"})
    assert "`checkout`" in run_hook(search, command=[handler["command"], *handler["args"]])
    for scope in [], ["--project"]:
        for platform in "claude", "codex", "cursor", "gemini":
            done = run_cli("install", "--platform", platform, *scope, cwd=root)
            # Only the instructions are newer.
            written = [line for line in done.stdout.splitlines() if "nstalled" not in line]
            assert done.returncode == 0
            assert all(line.endswith((".md", ".mdc")) for line in written)
    for scope in [], ["--project"]:
        run_cli("uninstall", *scope, cwd=root)
    left = [*Path.home().glob(".[cg][!a]*/*.*"), *root.glob(".[cg][!i]*/*.*"), *root.glob("*.md")]
    assert not any("graphify" in file.read_text() for file in left)


def test_git_hooks_still_build_dirty_nothing_and_can_be_removed(root):
    hooks, out = restore("git-hooks", root / ".git/hooks"), root / "graphify-out"
    build(root, jobs=1)
    shutil.copy(STORED / "output.gitignore", out / ".gitignore")
    git(root, "add", "graphify-out/.gitignore", "graphify-out/graph.json", "graphify-out/*.md")
    write_tree(root, {".git/info/exclude": "graph.html\n"})
    git(root, "commit", "-qm", "Add the outputs")
    for hook in hooks.rglob("post-*"):
        hook.chmod(0o755)
    git(root, "config", "graphify.root", ".")
    assert run_cli("hook", "status", cwd=root).stdout.count(": installed") == 4
    commit_all(write_tree(root, {"new.py": "def brand_new(): ...\n"}))
    wait_until(lambda: "brand_new" in (out / "graph.html").read_text())
    with writer_lock(str(out)):
        assert git(root, "status", "--short") == ""
    run_cli("hook", "uninstall", cwd=root)
    left = {hook.name: hook.read_text() for hook in hooks.iterdir() if hook.suffix != ".sample"}
    assert left == {"post-merge": "echo ran >> .git/ran\n"}
