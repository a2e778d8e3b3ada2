"""Make docs/commands.md from the commands' own help."""

import inspect

import click

from graphify.agents import mcp_server
from graphify.cli.main import cli

_INTRODUCTION = """\
# Commands

Generated from `--help`. After changing a command, run `python tests/public_surface.py`: it writes
this page, and the list of the public surface that the tests compare with the code.

`graphify PATH` is short for `graphify build PATH`.
"""


def contexts(name, command, parent=None):
    """A command and those that it lists, each ready to describe itself."""
    context = click.Context(command, parent, info_name=name)
    yield context
    if isinstance(command, click.Group):
        for inner in command.list_commands(context):
            yield from contexts(inner, command.get_command(context, inner), context)


def commands_page():
    described, parts = {}, [_INTRODUCTION]
    for context in [*contexts("graphify", cli), *contexts("graphify-mcp", mcp_server.main)]:
        title = " ".join(_names(context))
        first = described.setdefault(context.command, title)
        if context.command is not cli and not context.command.hidden:
            body = _section(context, title) if first == title else [f"The same as `{first}`."]
            parts.append("\n\n".join([f"## {title}", *body]) + "\n")
    return "\n".join(parts)


def _names(context):
    return [*(_names(context.parent) if context.parent else []), context.info_name]


def _section(context, title):
    command = context.command
    yield f"```sh\n{' '.join([title, *command.collect_usage_pieces(context)])}\n```"
    for text in filter(None, [command.help, command.epilog]):
        for paragraph in inspect.cleandoc(text).split("\n\n"):
            is_verbatim = paragraph.startswith("\b\n")
            yield f"```text\n{paragraph[2:]}\n```" if is_verbatim else paragraph
    options = (each for each in command.params if isinstance(each, click.Option))
    records = filter(None, (each.get_help_record(context) for each in options))
    if rows := [f"| `{_cell(flags)}` | {_cell(meaning)} |" for flags, meaning in records]:
        yield "\n".join(["| Option | Meaning |", "|---|---|", *rows])


def _cell(text):
    return text.replace("|", "\\|")
