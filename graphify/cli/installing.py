"""Commands that connect Graphify to coding agents."""

import os
import sys
from typing import TYPE_CHECKING

import click

from graphify.cli.printing import say
from graphify.system.errors import GraphifyError

if TYPE_CHECKING:
    from graphify.agents.documents import Change

_PLATFORM = click.Choice(["claude", "codex", "cursor", "gemini"])
_project_option = click.option(
    "--project", is_flag=True, help="Use the project's shareable settings, not your own."
)
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show the changes, and write nothing."
)


@click.command()
@click.option("--platform", type=_PLATFORM, default="claude", show_default=True, help="The agent.")
@_project_option
@dry_run_option
def install(platform: str, project: bool, dry_run: bool) -> None:
    """Connect Graphify to a coding agent, keeping its other settings as they are.

    Claude Code gets a hook that answers its searches from the graph. The others get the MCP server
    and a short section in their instructions file.

    \b
    Examples:
      graphify install                    Claude Code, in all your projects
      graphify install --project          this project only, in a file that you can commit
      graphify install --platform codex
    """
    import shutil

    from graphify.agents.platforms import PLATFORMS, project_folder
    from graphify.store.location import find_project

    changes = PLATFORMS[platform](project_folder() if project else None, True)
    if not _carry_out(changes, dry_run):
        say(f"Already installed in {changes[0].path}.")
    elif not dry_run:
        say("Installed. It takes effect in the agent's next session.")
    if project and not shutil.which("graphify-hook"):
        say("Graphify is not on PATH, and a project's settings can only find it there.")
    if find_project(os.getcwd()) is None:
        say("Next: run `graphify build` in each project that the agent should know.")


@click.command()
@click.option("--platform", type=_PLATFORM, help="The agent.  [default: all of them]")
@_project_option
@click.option("--purge", is_flag=True, help="Also delete this project's index, report and graph.")
@dry_run_option
def uninstall(platform: str | None, project: bool, purge: bool, dry_run: bool) -> None:
    """Remove what `graphify install` added, and nothing else."""
    from graphify.agents.platforms import PLATFORMS, project_folder

    changes = []
    for name in [platform] if platform else PLATFORMS:
        try:
            changes += PLATFORMS[name](project_folder() if project else None, False)
        except GraphifyError as error:
            if name == (platform or "claude"):
                raise
            say(f"Skipped {name}: {error}")
    if not _carry_out(changes, dry_run):
        hint = "" if project else " For a project's settings, add --project."
        say(f"Nothing was installed there.{hint}")
    if purge:
        _purge(dry_run)


def _carry_out(changes: "list[Change]", dry_run: bool) -> bool:
    """Apply or show the changes, and say whether there were any."""
    changes = [change for change in changes if change.before != change.after]
    for change in changes:
        if dry_run:
            say(*(line.expandtabs() for line in change.diff()))
            continue
        change.apply()
        verb = "Removed" if change.after is None else "Updated" if change.before else "Wrote"
        link = f" -> {change.path.resolve()}" if change.path.is_symlink() else ""
        say(f"{verb} {change.path}{link}")
    return bool(changes)


def _purge(dry_run: bool) -> None:
    from graphify.agents.purge import built_files, kept_on_purpose, remove_built

    kept = kept_on_purpose(os.getcwd())
    if paths := built_files(os.getcwd()):
        if not dry_run:
            remove_built(paths)
        say(*(f"{'Would remove' if dry_run else 'Removed'} {path}" for path in paths))
    say(*kept)


@click.command()
def doctor() -> None:
    """Check the index and the installation, run the hook once, and say how to mend what is wrong.

    Exits 1 if it finds a problem.
    """
    from graphify.agents.doctor import examine

    findings = list(examine())
    for finding in findings:
        say(f"{finding.level:8}{finding.text}")
        if finding.remedy:
            say(f"{'':8}To mend it, {finding.remedy}.")
    sys.exit(any(finding.level == "problem" for finding in findings))
