"""Shell completion: of commands and options by click, and of symbols from the index."""

import re

import click

from graphify.system.errors import GraphifyError

_MOST = 200
_PLAIN = r"[\w.]+"  # nothing else from a repository is handed to a shell


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a script that completes commands, options and the names of symbols.

    \b
    Examples:
      eval "$(graphify completion bash)"     in ~/.bashrc
      eval "$(graphify completion zsh)"      in ~/.zshrc
      graphify completion fish | source      in ~/.config/fish/config.fish
    """
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    program = context.find_root().command
    click.echo(completer(program, {}, "graphify", "_GRAPHIFY_COMPLETE").source())


def complete_symbol(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    """Names, or the members of `Owner.`, inherited too. The index is read, and never updated."""
    from graphify import api
    from graphify.ask.dispatch import Dispatch
    from graphify.store.database import reading
    from graphify.store.errors import DatabaseError
    from graphify.store.location import require_project
    from graphify.store.lookup import Reader

    owner, dot, start = typed.rpartition(".")
    try:
        place = context.params.get("place")
        out = (
            api.open(place, update=False).out
            if place not in (None, ".")
            else require_project(".")[1]
        )
        with reading(out) as db:
            reader = Reader(db)
            if dot:
                owners = reader.named(owner.rpartition(".")[2])
                owners += [base for each in owners for base in Dispatch(reader).ancestors(each)]
                members = reader.symbols(key for each in owners for key in reader.children(each))
                names = [f"{owner}.{m.name}" for m in members if m.name.startswith(start)]
            else:
                names = reader.names(start, _MOST)
    except (GraphifyError, DatabaseError, UnicodeError):
        return []
    return sorted({name for name in names if re.fullmatch(_PLAIN, name)})
