"""The commands of graphifyy, the first Graphify, for the scripts and hooks that still run them.

They work, but stay out of `--help`. Those that the two programs share, such as `update` and
`god-nodes`, are ordinary commands.
"""

import os

import click

from graphify.cli import installing
from graphify.system.errors import GraphifyError

_NOT_ABOUT_CODE = frozenset({"add", "clone", "prs", "label", "save-result", "reflect", "global"})

# A usage error exits 2, which from a hook would block the agent's tool call.
_ANY_ARGUMENTS = {"ignore_unknown_options": True, "allow_extra_args": True}


def refuse_if_not_offered(name: str) -> None:
    if name in _NOT_ABOUT_CODE:
        raise GraphifyError(f"`{name}` is not offered: Graphify maps the structure of code")


@click.command()
@click.argument("root", default=".")
@click.option("--out", metavar="DIR", help="Write into DIR/graphify-out.")
@click.option("--max-workers", type=click.IntRange(min=1))
@click.option("--no-gitignore", is_flag=True)
@click.option("--force", is_flag=True)
@click.option("--code-only", is_flag=True, expose_value=False)
@click.option("--no-cluster", is_flag=True, expose_value=False)
def extract(
    root: str, out: str | None, max_workers: int | None, no_gitignore: bool, force: bool
) -> None:
    """The same as build."""
    from graphify.cli.building import run_build
    from graphify.store.location import OUT

    folder = os.path.join(out, OUT) if out else None
    run_build(root, folder, jobs=max_workers, force=force, use_gitignore=not no_gitignore)


@click.command()
@click.argument("root", default=".")
@click.option("--no-viz", is_flag=True, expose_value=False)
@click.option("--no-label", is_flag=True, expose_value=False)
def cluster_only(root: str) -> None:
    """The same as build."""
    from graphify.cli.building import run_build

    run_build(root, None)


@click.command(context_settings=_ANY_ARGUMENTS, add_help_option=False)
def hook_guard() -> None:
    """Run the hook. The event itself says what is wanted."""
    from graphify.hook.main import main

    main()


@click.command(context_settings=_ANY_ARGUMENTS, add_help_option=False)
def hook_check() -> None:
    """Do nothing, as graphifyy's hook for Codex does."""


def _per_platform(name: str) -> click.Group:
    """`graphify NAME install` and `uninstall`, which in graphifyy act on the project."""
    group = click.Group(name, help=f"The same as `install --platform {name} --project`.")
    for command in installing.install, installing.uninstall:

        @group.command(command.name, context_settings=_ANY_ARGUMENTS)
        @installing.dry_run_option
        @click.pass_context
        def run(context: click.Context, dry_run: bool, command: click.Command = command) -> None:
            context.invoke(command, platform=name, project=True, dry_run=dry_run)

    return group


COMMANDS: dict[str, click.Command] = {
    "extract": extract,
    "cluster-only": cluster_only,
    "hook-guard": hook_guard,
    "hook-check": hook_check,
    **{name: _per_platform(name) for name in ("claude", "codex", "cursor", "gemini")},
}
