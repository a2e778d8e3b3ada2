"""The real Claude Code client calls the MCP server, against a scripted model on loopback.

GRAPHIFY_CLAUDE=/path/to/claude pytest -m client
"""

import json
import os
import subprocess
import sys

import pytest
from support import REPOSITORY

pytestmark = pytest.mark.client

CLAUDE = os.environ.get("GRAPHIFY_CLAUDE")  # read before the tests' environment is cleaned
DRIVER = REPOSITORY / "tests" / "agents" / "drive_claude.py"


def test_claude_code_calls_a_tool(shop_root, tmp_path):
    assert CLAUDE, "set GRAPHIFY_CLAUDE to the client's executable"
    arguments = ["-I", "-m", "graphify.agents.mcp_server"]
    server = {"command": sys.executable, "args": arguments, "alwaysLoad": True}
    settings = tmp_path / "mcp.json"
    settings.write_text(json.dumps({"mcpServers": {"graphify": server}}), encoding="utf-8")
    calls = [{"name": "mcp__graphify__callers", "input": {"label": "deliver"}}]
    command = [sys.executable, DRIVER, "--claude", CLAUDE, "--project", shop_root]
    command += ["--home", tmp_path / "home", json.dumps(calls), "--"]
    command += ["--mcp-config", settings, "--allowedTools", "mcp__graphify"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    (call,) = json.loads(done.stdout)["calls"]
    assert not call["is_error"]
    assert "shop/accounts.py:8 PasswordResetForm.submit" in call["result"]
