"""Put the hook into Claude Code's settings, and take it out. hooks/hooks.json names the events."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from graphify.agents.documents import Change, Settings, container, edit_settings
from graphify.hook.update import python_command
from graphify.system.resources import resource

MODULE = "graphify.hook"


def config_folder() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser()


def settings_path(project: Path | None) -> Path:
    return (project / ".claude" if project else config_folder()) / "settings.json"


def wanted_hooks(shareable: bool) -> dict[str, list[Settings]]:
    """The plugin's hooks, which look on PATH; or the same with this Python, and no shell."""
    text = Path(resource("hooks", "hooks.json")).read_text(encoding="utf-8")
    hooks: dict[str, list[Settings]] = json.loads(text)["hooks"]
    if not shareable:
        python, *flags = python_command()
        for _, handler in handlers({"hooks": hooks}):
            handler.update(command=python, args=[*flags, "-m", MODULE])
    return hooks


def handlers(settings: Settings) -> Iterator[tuple[str, Any]]:
    """Every handler in some settings, with its event, whatever else is amiss in them."""
    for event, groups in _events(settings):
        for group in groups:
            for handler in _handlers_of(group):
                yield event, handler


def _events(settings: Settings) -> list[tuple[str, list[Any]]]:
    hooks = settings.get("hooks")
    events = hooks.items() if isinstance(hooks, dict) else []
    return [(event, groups) for event, groups in events if isinstance(groups, list)]


def _handlers_of(group: Any) -> list[Any]:
    held = group.get("hooks") if isinstance(group, dict) else None
    return held if isinstance(held, list) else []


def is_ours(handler: Any) -> bool:
    if not isinstance(handler, dict):
        return False
    arguments = handler.get("args")
    if isinstance(arguments, list) and arguments[-2:] == ["-m", MODULE]:
        return True
    return str(handler.get("command")).split()[:1] == ["graphify-hook"] or is_legacy(handler)


def is_legacy(handler: Any) -> bool:
    """Whether graphifyy installed it: `graphify hook-guard …`, or before that a line of shell."""
    command = str(handler.get("command")) if isinstance(handler, dict) else ""
    words = command.replace('"', "").replace(".exe", "").replace(".EXE", "")
    inline = "graphify-out/" in command and "additionalContext" in command
    return "graphify hook-guard" in words or inline


def plan(project: Path | None, install: bool) -> list[Change]:
    path = settings_path(project)
    wanted = wanted_hooks(shareable=project is not None) if install else {}

    def edit(settings: Settings) -> None:
        for event, groups in _events(settings):
            _remove_ours(groups, spare=wanted.get(event, []))
        for event, groups in wanted.items():
            present = container(path, container(path, settings, "hooks", {}), event, [])
            present += [group for group in groups if group not in present]

    return [edit_settings(path, edit)]


def _remove_ours(groups: list[Any], spare: list[Settings]) -> None:
    """A group may also hold the user's handlers, which stay."""
    for group in list(groups):
        held = _handlers_of(group)
        if group not in spare and any(map(is_ours, held)):
            held[:] = [handler for handler in held if not is_ours(handler)]
            if not held:
                groups[:] = [each for each in groups if each is not group]
