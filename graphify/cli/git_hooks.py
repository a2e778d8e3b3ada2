"""`graphify hook install`, `uninstall` and `status`."""

import click

from graphify.agents import git_hooks
from graphify.cli.printing import say

_root = click.argument("root", default=".", type=click.Path(exists=True, file_okay=False))


@click.group()
def hook() -> None:
    """Manage the git hooks that keep the graph fresh.

    They build in the background after a commit, checkout, merge or rebase. Set
    GRAPHIFY_SKIP_HOOK=1 to skip them for one command.
    """


@hook.command()
@_root
def install(root: str) -> None:
    """Add the hooks, keeping any that are there."""
    repository = git_hooks.find_repository(root)
    git_hooks.install(repository)
    say(f"Installed {', '.join(git_hooks.HOOKS)} in {repository.hooks}")
    say("The graph now follows each commit, checkout, merge and rebase.")


@hook.command()
@_root
def uninstall(root: str) -> None:
    """Remove the hooks, and put back what was there."""
    repository = git_hooks.find_repository(root)
    before = git_hooks.status(repository)
    if others := git_hooks.uninstall(repository):
        say(f"The hooks no longer update this folder. They stay for: {', '.join(others)}")
    elif before.installed:
        say(f"Removed Graphify's hooks from {repository.hooks}")
    else:
        say(f"Graphify has no hooks in {repository.hooks}")


@hook.command()
@_root
def status(root: str) -> None:
    """Say which hooks are installed, and whether the last update failed."""
    repository = git_hooks.find_repository(root)
    found = git_hooks.status(repository)
    say(f"Hooks in {repository.hooks}")
    for name in git_hooks.HOOKS:
        say(f"  {name}: {'installed' if name in found.installed else 'not installed'}")
    if found.installed and not found.enabled:
        say("They do not update this folder: run `graphify hook install` here.")
    elif len(found.installed) < len(git_hooks.HOOKS):
        say("Add them with `graphify hook install`.")
    elif found.last_error:
        say(f"The last update said: {found.last_error} (see {repository.log})")
