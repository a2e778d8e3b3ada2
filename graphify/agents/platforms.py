"""The agents that Graphify can connect to, and the files that each one reads."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from graphify.agents import claude, codex_config
from graphify.agents.documents import Change, Settings, container, edit_section, edit_settings
from graphify.hook.update import python_command
from graphify.store.location import OUT

INSTRUCTIONS = """\
## Graphify

Where a project has `graphify-out/`, it has a local call graph, and `graphify-out/GRAPH_REPORT.md`
describes its architecture on one page. To learn who uses something or what a change can reach,
prefer the `graphify` MCP tools to a text search, or run `graphify uses NAME`,
`graphify callers NAME`, `graphify affected NAME` or `graphify query "QUESTION"`. Before you rename
or delete something, run `uses`: it also lists templates, configuration and strings. What it lists
as possible, unresolved or a mention may be a real use, so read those lines.
"""

_MARKDOWN_MARKS = "<!-- graphify:begin -->", "<!-- graphify:end -->"
_RULE_HEAD = "---\ndescription: Ask the project's call graph\nalwaysApply: true\n---\n"


def project_folder() -> Path:
    """The nearest folder, at or above this one, that is indexed or is the top of a repository."""
    here = Path.cwd()
    for folder in here, *here.parents:
        if folder == Path.home():
            break
        if (folder / OUT).is_dir() or (folder / ".git").exists():
            return folder
    return here


def _server(project: Path | None) -> dict[str, Any]:
    if project:
        return {"command": "graphify-mcp", "args": []}
    python, *flags = python_command()
    return {"command": python, "args": [*flags, "-m", "graphify.agents.mcp_server"]}


def _json_server(path: Path, server: dict[str, Any] | None) -> Change:
    def edit(settings: Settings) -> None:
        if server:  # what the user has added to the entry, such as `env`, stays
            servers = container(path, settings, "mcpServers", {})
            container(path, servers, "graphify", {}).update(server)
        elif isinstance(settings.get("mcpServers"), dict):
            settings["mcpServers"].pop("graphify", None)

    return edit_settings(path, edit)


def _instructions(path: Path, install: bool, head: str = "") -> Change:
    return edit_section(path, _MARKDOWN_MARKS, INSTRUCTIONS if install else None, head)


def _codex(project: Path | None, install: bool) -> list[Change]:
    home = Path(os.environ.get("CODEX_HOME") or "~/.codex").expanduser()
    config = (project / ".codex" if project else home) / "config.toml"
    return [
        codex_config.edit_server(config, _server(project) if install else None),
        _instructions((project or home) / "AGENTS.md", install),
    ]


def _cursor(project: Path | None, install: bool) -> list[Change]:
    config = (project or Path.home()) / ".cursor" / "mcp.json"
    # Cursor keeps a user's rules in its own database, so the rule always goes in the project.
    rule = (project or project_folder()) / ".cursor" / "rules" / "graphify.mdc"
    return [
        _json_server(config, _server(project) if install else None),
        _instructions(rule, install, _RULE_HEAD),
    ]


def _gemini(project: Path | None, install: bool) -> list[Change]:
    home = Path.home() / ".gemini"
    config = (project / ".gemini" if project else home) / "settings.json"
    return [
        _json_server(config, _server(project) if install else None),
        _instructions((project or home) / "GEMINI.md", install),
    ]


# Each plans to install or uninstall, for a project or with None for the user.
PLATFORMS: dict[str, Callable[[Path | None, bool], list[Change]]] = {
    "claude": claude.plan,
    "codex": _codex,
    "cursor": _cursor,
    "gemini": _gemini,
}
