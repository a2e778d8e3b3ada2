"""Click, and Typer on top of it."""

from graphify.frameworks.python import importing
from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Click",
    signs=(*importing("click", "rich_click", "typer"), b"@click."),
    entry_points={
        "command": (
            "click.command",
            "click.group",
            "click.Group.command",
            "click.Group.group",
            "typer.Typer.command",
            "typer.Typer.callback",
        ),
        "listener": ("click.Group.result_callback",),
        "lifecycle method": ("click.Command", "click.Group", "click.ParamType"),
    },
    indexed_calls=("add_command", "add_typer"),
    understands="commands and groups, Typer's too; `Context.invoke` and `forward`;"
    " `CliRunner.invoke` calls the commands that its arguments name; options' callbacks",
    limits="`ctx.obj`; commands that a group finds at run time; an option's value that is spelled"
    " like a subcommand is taken for it",
)
