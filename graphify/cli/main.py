"""The `graphify` program: find the command, run it, and turn failures into one line."""

import gc
import importlib
import io
import os
import sys

import click

from graphify.cli.commands import COMMANDS
from graphify.cli.printing import warn
from graphify.system.errors import GraphifyError
from graphify.version import __version__


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name, (_, summary) in COMMANDS.items() if summary]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from graphify.cli import graphifyy

            return graphifyy.COMMANDS.get(cmd_name)
        module, _, name = COMMANDS[cmd_name][0].partition(":")
        command: click.Command = getattr(importlib.import_module(f"graphify.cli.{module}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, COMMANDS[name][1]) for name in self.list_commands(ctx)])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        first = args[0]
        if not ctx.resilient_parsing and self.get_command(ctx, first) is None:
            if os.path.exists(first) or any(mark in first for mark in "./\\"):
                args = ["build", *args]
            else:
                from graphify.cli.graphifyy import refuse_if_not_offered

                refuse_if_not_offered(first)
        return super().resolve_command(ctx, args)


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="graphify")
def cli() -> None:
    """Index a repository once, then ask what calls what.

    \b
    Examples:
      graphify .                    index this folder into graphify-out/
      graphify callers Store.save   who calls it, and from where
      graphify install              answer Claude Code's searches from the graph
    """


def main() -> None:
    _use_utf8()
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    try:
        cli(prog_name="graphify", windows_expand_args=False)
    except GraphifyError as error:
        warn(str(error))
        sys.exit(error.exit_code)
    finally:
        gc.freeze()  # or the interpreter collects everything on its way out


def _use_utf8() -> None:
    if sys.getfilesystemencoding() != "utf-8":
        # Under a legacy locale paths would be misread, and only a new interpreter can change that.
        os.environ["PYTHONUTF8"] = "1"
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
