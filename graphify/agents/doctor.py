"""Check an installation, and say how to mend what is wrong with it."""

import json
import os
import shutil
import subprocess
import sysconfig
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from graphify.agents import claude
from graphify.agents.documents import Settings, parse_settings, read_text
from graphify.agents.platforms import PLATFORMS, project_folder
from graphify.hook.update import Updates
from graphify.pipeline.run import stale_paths
from graphify.store.errors import DatabaseError
from graphify.store.location import UnusableIndex, find_project, has_own_index
from graphify.system.errors import GraphifyError

_ON_PATH = "put the folder that holds `graphify` on PATH, or run `graphify install`"


class Finding(NamedTuple):
    level: Literal["ok", "note", "problem"]
    text: str
    remedy: str = ""


def examine() -> Iterator[Finding]:
    root = yield from _check_index()
    yield from _check_program()
    others = list(_check_other_agents())
    yield from others
    installed: list[tuple[str, Settings]] = []
    project = project_folder()
    for path, command in {
        project / ".claude" / "settings.local.json": "graphify install",
        claude.settings_path(project): "graphify install --project",
        claude.settings_path(None): "graphify install",
    }.items():
        yield from _check_settings(path, command, installed)
    if not installed:
        level: Literal["note", "problem"] = "note" if others else "problem"
        yield Finding(level, "the Claude Code hook is not installed", "run `graphify install`")
    for command, handler in installed:
        yield _try_hook(handler, root, command)
    skill = claude.config_folder() / "skills" / "graphify" / "SKILL.md"
    if skill.is_file() and b"graphifyy" in skill.read_bytes():
        text = f"{skill} is graphifyy's skill, which needs that package"
        yield Finding("note", text, "delete its folder; the plugin has a skill of its own")


def _check_index() -> Generator[Finding, None, str | None]:
    """Returns the project's root, if it has a usable index."""
    found = find_project(os.getcwd())
    if found is None:
        text = "no index at or above this folder, so the hook says nothing here"
        yield Finding("note", text, "run `graphify build` at the top of the project")
        return None
    root, out = found
    if not has_own_index(root, out):
        yield Finding("note", "this work tree has no index yet; its first use makes one")
        return None
    try:
        stale = stale_paths(root, out)
    except (UnusableIndex, DatabaseError) as error:
        yield Finding("problem", f"the index is unusable: {error}", "run `graphify build --force`")
        return None
    if not stale:
        yield Finding("ok", f"the index in {out} is up to date")
        return root
    yield Finding("note", f"files changed since indexing: {len(stale)}", "run `graphify build`")
    if failure := Updates(out).last_failure():
        yield Finding("problem", f"the last update failed: {failure}", "run `graphify build`")
    return root


def _check_program() -> Iterator[Finding]:
    found = shutil.which("graphify")
    if found is None:
        remedy = f"add {sysconfig.get_path('scripts')} to PATH"
        yield Finding("note", "`graphify` is not on PATH; the plugin and --project need it", remedy)
    elif not shutil.which("graphify-hook", path=os.path.dirname(found)):
        remedy = "uninstall graphifyy, or put this Graphify earlier on PATH"
        yield Finding("note", f"{found} has no `graphify-hook` beside it", remedy)


def _check_other_agents() -> Iterator[Finding]:
    for name, plan in PLATFORMS.items():
        for project in (None, project_folder()) if name != "claude" else ():
            try:
                present, wanted = plan(project, False)[0], plan(project, True)
            except GraphifyError:
                continue  # another agent's file, which we may never have touched
            if present.before == present.after:
                continue
            remedy = f"run `graphify install --platform {name}{' --project' * bool(project)}`"
            if wanted[0].before == wanted[0].after:
                yield Finding("ok", f"{name} has the MCP server, in {present.path}")
            else:
                yield Finding("note", f"{present.path} starts another Graphify", remedy)


def _check_settings(
    path: Path, command: str, installed: list[tuple[str, Settings]]
) -> Iterator[Finding]:
    """Adds the file's search hooks to `installed`, each with the command that would renew it."""
    try:
        settings = parse_settings(path, read_text(path))
    except GraphifyError as error:
        yield Finding("problem", str(error), "correct the file: Claude Code ignores all of it")
        return
    if settings.get("disableAllHooks") is True:
        yield Finding("problem", f"{path} turns every hook off", 'remove "disableAllHooks"')
    handlers = list(claude.handlers(settings))
    if any(event == "PreToolUse" and _is_malformed(handler) for event, handler in handlers):
        text = f"{path} has a malformed PreToolUse handler, so Claude Code ignores the whole file"
        yield Finding("problem", text, 'each needs a "type", a "command" and a numeric "timeout"')
    plugins = settings.get("enabledPlugins")
    enabled = [name for name, on in plugins.items() if on] if isinstance(plugins, dict) else []
    if any(name.startswith("graphify@") for name in enabled):
        yield Finding("ok", f"the plugin is enabled in {path}")
        installed.append((command, _search_handler(shareable=True)))
    ours = {event: handler for event, handler in handlers if claude.is_ours(handler)}
    if not ours:
        return
    if any(map(claude.is_legacy, ours.values())):
        text = f"{path} has graphifyy's hooks, which are slower and do not follow edits"
        yield Finding("note", text, f"run `{command}`")
        installed.append((command, _search_handler(shareable=False)))
        return
    if missing := claude.wanted_hooks(shareable=True).keys() - ours.keys():
        text = f"{path} lacks the hook for {' and '.join(sorted(missing))}"
        yield Finding("problem", text, f"run `{command}`")
    else:
        yield Finding("ok", f"the hook is in {path}")
    # A project's settings may come from a clone, so only the user's own command is run as it is.
    is_users = path == claude.settings_path(None) and "PreToolUse" in ours
    installed.append((command, ours["PreToolUse"] if is_users else _search_handler(shareable=True)))


def _search_handler(shareable: bool) -> Settings:
    handler: Settings = claude.wanted_hooks(shareable)["PreToolUse"][0]["hooks"][0]
    return handler


def _is_malformed(handler: object) -> bool:
    if not isinstance(handler, dict) or not isinstance(handler.get("type"), str):
        return True
    lacks_command = handler["type"] == "command" and not isinstance(handler.get("command"), str)
    return lacks_command or not isinstance(handler.get("timeout", 1), int | float)


def _try_hook(handler: Settings, root: str | None, renewal: str) -> Finding:
    """Run a handler on a search, as Claude Code would."""
    if "args" in handler:
        command, remedy = [str(handler.get("command")), *handler["args"]], f"run `{renewal}`"
    else:
        command, remedy = [shutil.which("graphify-hook") or "graphify-hook"], _ON_PATH
    event = {"cwd": root or os.getcwd(), "tool_name": "Glob", "tool_input": {"pattern": "*"}}
    event |= {"hook_event_name": "PreToolUse", "session_id": f"doctor-{time.time_ns()}"}
    started = time.perf_counter()
    try:
        run = subprocess.run(
            command,
            input=json.dumps(event),
            capture_output=True,
            text=True,
            timeout=10,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        cause = error.strerror if isinstance(error, OSError) else "it timed out"
        return Finding("problem", f"the hook cannot run {command[0]}: {cause}", remedy)
    milliseconds = round((time.perf_counter() - started) * 1000)
    cause = run.stderr.strip().rpartition("\n")[2] or "it printed nothing"
    if run.returncode:
        return Finding("problem", f"the hook failed: {cause}", remedy)
    if root and "additionalContext" not in run.stdout:
        return Finding(
            "problem", f"the hook gave no answer: {cause}", "run `graphify build --force`"
        )
    return Finding("ok", f"the hook {'answered a search' if root else 'ran'} in {milliseconds} ms")
