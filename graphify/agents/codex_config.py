"""Put the MCP server into Codex's config.toml, and take it out.

Graphify's entry is the table below a `# graphify:begin` comment. Users and Codex itself may add to
it, or put other tables between the markers, so it is edited as TOML and not as a span of text.

Invariant: every other setting and comment stays as it was, or the file is refused.
"""

import tomllib
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from graphify.agents.documents import Change, Settings, append_section, close_gap, read_text
from graphify.system.errors import GraphifyError

_BEGIN, _END = "# graphify:begin", "# graphify:end"
_SERVERS, _NAME = "mcp_servers", "graphify"


def edit_server(path: Path, server: Settings | None) -> Change:
    """Plan to add or renew the entry, or with None to remove it."""
    before = read_text(path)
    problem = "not valid TOML"
    try:
        others = _other_settings(before or "")
        problem = f"it sets up `{_SERVERS}` in a way that Graphify cannot add to"
        after = _with_server(path, before or "", server) if server else _without(path, before)
        if _other_settings(after or "") == others:
            return Change(path, before, after)
        problem = "Graphify cannot edit its entry without changing other settings"
    except (tomllib.TOMLDecodeError, TOMLKitError) as error:
        problem = f"{problem}: {error}"
    raise GraphifyError(f"{path}: {problem}; the file was left alone")


def _with_server(path: Path, text: str, server: Settings) -> str:
    above, marker, below = text.partition(_BEGIN)
    document = tomlkit.parse(marker + below)
    if not isinstance(entry := _servers(document).get(_NAME), dict):
        # Appended as text: tomlkit would put the table between another one and its comment.
        table = tomlkit.dumps({_SERVERS: {_NAME: server}})
        return append_section(_without(path, text) or "", f"{_BEGIN}\n{table}{_END}")
    entry.update({key: value for key, value in server.items() if entry.get(key) != value})
    return above + document.as_string()


def _without(path: Path, text: str | None) -> str | None:
    above, marker, below = (text or "").partition(_BEGIN)
    if not marker:
        return text
    document = tomlkit.parse(marker + below)
    _servers(document).pop(_NAME, None)
    lines = _with_comments_restored(marker + below, document.as_string())
    kept = [line for line in lines if line.strip() not in (_BEGIN, _END)]
    return close_gap(path, above, "".join(kept))


def _with_comments_restored(old: str, new: str) -> list[str]:
    """tomlkit deletes with a table the comments that follow it, which are about the next one."""
    remaining = new.splitlines(keepends=True)[::-1]
    lines = []
    for line in old.splitlines(keepends=True):
        if remaining[-1:] == [line]:
            lines.append(remaining.pop())
        elif line.isspace() or line.lstrip().startswith("#"):
            lines.append(line)
    return lines


def _other_settings(text: str) -> tuple[Settings, Settings]:
    """The other servers, and all else. Floats stay text, so that `nan` equals `nan`."""
    settings = tomllib.loads(text, parse_float=str)
    servers = _servers(settings)
    return (
        {name: server for name, server in servers.items() if name != _NAME},
        {key: value for key, value in settings.items() if key != _SERVERS},
    )


def _servers(settings: Settings) -> dict[str, Any]:
    servers = settings.get(_SERVERS)
    return servers if isinstance(servers, dict) else {}
