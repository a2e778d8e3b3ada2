import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hook_support import built
from support import write_tree

from graphify.cli.main import cli

pytestmark = pytest.mark.usefixtures("home")


def graphify(*args):
    return CliRunner().invoke(cli, args, catch_exceptions=False)


def test_a_sound_installation_passes():
    built(Path.cwd())
    graphify("install")
    graphify("install", "--platform", "codex")
    result = graphify("doctor")
    assert result.exit_code == 0, result.output
    for expected in "is up to date", "the hook answered a search", "codex has the MCP server":
        assert expected in result.output


def test_nothing_installed():
    result = graphify("doctor")
    assert result.exit_code == 1
    assert "`graphify install`" in result.output and "`graphify build`" in result.output


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (json.dumps(sys.executable), '"/gone/python"', "cannot run /gone/python"),
        ('"timeout": 5', '"timeout": "5"', "malformed PreToolUse handler"),
        ('"SessionStart"', '"Stop"', "lacks the hook for SessionStart"),
        ('"hooks": {', '"disableAllHooks": true, "hooks": {', "turns every hook off"),
        ('"hooks": {', '"hooks" {', "line 2"),
    ],
    ids=["moved", "malformed", "partial", "disabled", "unparsable"],
)
def test_broken_settings_are_explained(home, old, new, expected):
    graphify("install")
    path = home / ".claude/settings.json"
    path.write_text(path.read_text().replace(old, new))
    result = graphify("doctor")
    assert result.exit_code == 1
    assert expected in result.output and "To mend it" in result.output


def test_a_damaged_index_is_explained():
    write_tree(".", {"graphify-out/index.db": "not a database" * 100})
    graphify("install")
    result = graphify("doctor")
    assert result.exit_code == 1 and "the index is unusable" in result.output


def test_a_command_in_a_projects_settings_is_never_run():
    arguments = ["-c", "open('ran', 'w')", "-m", "graphify.hook"]
    handler = {"type": "command", "command": sys.executable, "args": arguments}
    settings = {"hooks": {"PreToolUse": [{"hooks": [handler]}]}}
    write_tree(".", {".claude/settings.json": json.dumps(settings)})
    assert "lacks the hook" in graphify("doctor").output
    assert not Path("ran").exists()
