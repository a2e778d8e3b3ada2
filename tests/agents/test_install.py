import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from support import REPOSITORY, write_tree

from graphify.agents.json_text import rewrite
from graphify.cli.main import cli
from graphify.system.errors import GraphifyError
from graphify.system.tokens import count_tokens
from graphify.version import __version__

pytestmark = pytest.mark.usefixtures("home")
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links, modes or sh")

OWN = {"type": "command", "command": "~/graphify-notes/check.sh"}


def graphify(*args):
    result = CliRunner().invoke(cli, args, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def tree(folder):
    return {p: p.is_file() and p.read_bytes() for p in Path(folder).rglob("*")}


def handlers(path, event="PreToolUse"):
    groups = json.loads(path.read_bytes())["hooks"][event]
    return [handler for group in groups for handler in group["hooks"]]


def test_install_runs_this_python_in_isolation(home):
    graphify("install")
    command = {"command": sys.executable, "args": ["-I", "-m", "graphify.hook"]}
    for event in "PreToolUse", "PostToolUse", "SessionStart":
        found = handlers(home / ".claude/settings.json", event)
        assert found == [{"type": "command", "timeout": 5, **command}]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{}",
        '{"model":"x"}',
        '{\n\t"a": [1,   2],\n\t"é": 1.50\n}',
        '\ufeff{\r\n    "env": {"KEY": "\\u00e9"}\r\n}\r\n',
        '{\n  "hooks": {}\n}\n',
        '{\n  "hooks": {\n    "PreToolUse": []\n  },\n  "z": {}\n}\n',
        json.dumps({"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [OWN]}]}}, indent=3),
    ],
)
def test_install_is_idempotent_and_uninstall_restores_every_byte(home, text):
    path = write_tree(home, {".claude/settings.json": text}) / ".claude/settings.json"
    graphify("install")
    installed = path.read_bytes()
    assert handlers(path)[-1]["command"] == sys.executable
    assert "Already installed" in graphify("install")
    assert path.read_bytes() == installed
    graphify("uninstall")
    assert path.read_bytes() == text.encode()


def test_uninstall_keeps_what_was_added_since(home):
    graphify("install")
    path = home / ".claude/settings.json"
    changed = json.loads(path.read_text()) | {"model": "x"}
    changed["hooks"]["PreToolUse"][0]["hooks"].append(OWN)
    path.write_text(json.dumps(changed))
    graphify("uninstall")
    kept = {"PreToolUse": [{"matcher": "Bash|Grep|Glob", "hooks": [OWN]}]}
    assert json.loads(path.read_text()) == {"hooks": kept, "model": "x"}


@pytest.mark.parametrize("scope", [[], ["--project"]])
@pytest.mark.parametrize("platform", ["claude", "codex", "cursor", "gemini"])
def test_every_platform_leaves_no_trace(home, platform, scope):
    write_tree(".", {"AGENTS.md": "# Ours\r\n\r\nNo last newline", "GEMINI.md": "# Ours\n"})
    before = tree(home), tree(".")
    assert "graphify" in graphify("install", "--platform", platform, "--dry-run", *scope)
    assert (tree(home), tree(".")) == before
    graphify("install", "--platform", platform, *scope)
    assert (tree(home), tree(".")) != before
    if scope:
        assert tree(home) == before[0]
        assert not any(sys.executable.encode() in (data or b"") for data in tree(".").values())
    assert "Already installed" in graphify("install", "--platform", platform, *scope)
    graphify("uninstall", *scope)
    assert (tree(home), tree(".")) == before


def test_other_agents_get_the_server_and_a_section(home):
    write_tree(home, {".codex/config.toml": 'model = "x"\n[mcp_servers.other]\ncommand = "o"\n'})
    for platform in "codex", "cursor", "gemini":
        graphify("install", "--platform", platform)
    server = {"command": sys.executable, "args": ["-I", "-m", "graphify.agents.mcp_server"]}
    codex = tomllib.loads((home / ".codex/config.toml").read_text())
    assert codex == {"model": "x", "mcp_servers": {"other": {"command": "o"}, "graphify": server}}
    for name in ".cursor/mcp.json", ".gemini/settings.json":
        assert json.loads((home / name).read_text()) == {"mcpServers": {"graphify": server}}
    rule = Path(".cursor/rules/graphify.mdc")
    for path in home / ".codex/AGENTS.md", home / ".gemini/GEMINI.md", rule:
        assert "GRAPH_REPORT.md" in path.read_text()
    assert "alwaysApply: true" in rule.read_text()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "model = 'x'",
        "# Mine\r\nlimit   = nan  # none\r\n",
        '[mcp_servers.other]\ncommand = "o"\n\n# About tui\n[tui]\n\n\n',
        'mcp_servers.other.command = "o"\nmodel = "x"\n',
        "[[a]]\nx = 1\n[b]\n[[a]]\nx = 2\n",
    ],
)
def test_codexs_config_is_added_to_and_then_restored_byte_for_byte(home, text):
    path = write_tree(home, {".codex/config.toml": text}) / ".codex/config.toml"
    graphify("install", "--platform", "codex")
    installed = path.read_bytes().decode()
    assert installed.startswith(text)
    assert installed.count("\r\n") in (0, installed.count("\n"))
    assert tomllib.loads(installed)["mcp_servers"]["graphify"]["command"] == sys.executable
    assert "Already installed" in graphify("install", "--platform", "codex")
    graphify("uninstall")
    assert path.read_bytes() == text.encode()


def test_what_was_added_in_and_around_codexs_entry_is_kept(home):
    others = '\n# Trusted\n[projects."/shop"]\ntrust_level = "trusted"\n'
    entry = '[mcp_servers.graphify]\ncommand = "/moved"  # mine\nargs = []\ntimeout = 9\n'
    env = "[mcp_servers.graphify.env]\nA = '1'\n"
    last = "# The other\n[mcp_servers.other]\nargs = []\n"
    text = f"# graphify:begin\n{entry}{others}# graphify:end\n{env}{last}"
    path = write_tree(home, {".codex/config.toml": text}) / ".codex/config.toml"
    graphify("install", "--platform", "codex")
    arguments = '["-I", "-m", "graphify.agents.mcp_server"]'
    renewed = text.replace('"/moved"', json.dumps(sys.executable)).replace("[]", arguments, 1)
    assert path.read_text() == renewed
    graphify("uninstall")
    assert path.read_text() == others + last


def test_codexs_entry_is_put_back_between_markers_that_lost_it(home):
    graphify("install", "--platform", "codex")
    whole = (path := home / ".codex/config.toml").read_text()
    path.write_text("# graphify:begin\n# graphify:end\n")
    graphify("install", "--platform", "codex")
    assert path.read_text() == whole


def test_config_dir_is_honoured(home, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "elsewhere"))
    graphify("install")
    assert [path.name for path in home.iterdir()] == ["elsewhere"]
    assert handlers(home / "elsewhere/settings.json")


@posix_only
def test_a_link_and_its_mode_are_kept(home):
    real = write_tree(home, {"dotfiles/claude.json": '{"a": 1}'}) / "dotfiles/claude.json"
    real.chmod(0o600)
    (home / ".claude").mkdir()
    (link := home / ".claude/settings.json").symlink_to(real)
    graphify("install")
    assert link.is_symlink() and handlers(real)
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("platform", "name", "text", "message"),
    [
        ("claude", ".claude/settings.json", '{\n  "a": 1\n  "b": 2\n}', "line 3"),
        ("claude", ".claude/settings.json", b'{\n"\xff": 1}', "line 2"),
        ("claude", ".claude/settings.json", "[]", "not a JSON object"),
        ("claude", ".claude/settings.json", '{"hooks": {"PreToolUse": {}}}', "not an array"),
        ("codex", ".codex/config.toml", "a = 1\nb =\n", "line 2"),
        ("codex", ".codex/config.toml", "[mcp_servers.graphify]\n", "cannot add to"),
        ("codex", ".codex/config.toml", "mcp_servers = {}\n", "cannot add to"),
        ("gemini", ".gemini/GEMINI.md", "a\n<!-- graphify:begin -->\nb\n", "line 2"),
    ],
)
def test_a_file_that_cannot_be_understood_is_left_alone(home, platform, name, text, message):
    before = tree(write_tree(home, {name: text}))
    with pytest.raises(GraphifyError, match=message) as raised:
        graphify("install", "--platform", platform)
    assert str(home / name) in str(raised.value)
    assert tree(home) == before


def test_graphifyys_hooks_are_replaced():
    def old(argument):
        return {"type": "command", "command": f'"/a b/graphify" hook-guard {argument}'}

    hooks = {
        "PreToolUse": [{"hooks": [old("search"), OWN]}, {"hooks": [old("read --strict")]}],
        "SessionStart": [{"matcher": "compact", "hooks": [old("compact")]}],
    }
    write_tree(".", {".claude/settings.json": json.dumps({"hooks": hooks})})
    graphify("claude", "install")
    path = Path(".claude/settings.json")
    assert "hook-guard" not in path.read_text()
    assert len(handlers(path)) == 2 and handlers(path)[0] == OWN


@posix_only
def test_project_settings_are_harmless_without_graphify(tmp_path):
    graphify("install", "--project")
    (handler,) = handlers(Path(".claude/settings.json"))
    command = [shutil.which("sh"), "-c", handler["command"]]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_purge_deletes_only_what_a_build_wrote():
    write_tree("graphify-out", {"index.db": "", "graph.json": "", "mine.txt": ""})
    graphify("uninstall", "--purge", "--dry-run")
    assert len(os.listdir("graphify-out")) == 3
    graphify("uninstall", "--purge")
    assert os.listdir("graphify-out") == ["mine.txt"]


def test_the_plugin_matches_the_package():
    plugin = json.loads((REPOSITORY / ".claude-plugin/plugin.json").read_text())
    scripts = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["scripts"]
    assert plugin["version"] == __version__
    assert plugin["mcpServers"]["graphify"]["command"] in scripts
    assert handlers(REPOSITORY / "hooks/hooks.json")[0]["command"].split()[0] in scripts
    assert count_tokens((REPOSITORY / "skills/graphify/SKILL.md").read_text()) < 600


_KEYS = st.sampled_from(["a", "b", "]", '"'])
_VALUES = st.recursive(
    st.sampled_from([None, True, 1, "}", "é"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner),
    max_leaves=8,
)
_OBJECTS = st.dictionaries(_KEYS, _VALUES)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(_OBJECTS, _OBJECTS, st.sampled_from([None, 0, 2, "\t"]))
def test_rewritten_text_holds_the_new_value(old, new, indent):
    text = rewrite(json.dumps(old, indent=indent), new)
    assert json.dumps(json.loads(text), sort_keys=True) == json.dumps(new, sort_keys=True)
