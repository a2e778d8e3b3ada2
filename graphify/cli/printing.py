"""Print lines that may hold a repository's text."""

import click

from graphify.system.terminal import printable


def say(*lines: str) -> None:
    for line in lines:
        click.echo(printable(line))


def warn(message: str) -> None:
    click.echo(f"graphify: {printable(message)}", err=True)
