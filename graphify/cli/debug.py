"""`graphify debug`: show contributors what extraction makes of one file. It needs no index."""

import os
from collections.abc import Callable
from functools import partial

import click

from graphify.discover.config import CONFIG, load_config
from graphify.discover.text import Unreadable, read_source
from graphify.extract.dump import dump_facts, dump_source
from graphify.extract.grammar import TooDeep
from graphify.languages.registry import by_extension, detect, languages
from graphify.model.language import Language
from graphify.pipeline.survey import extension_of, source_extension
from graphify.pipeline.update import DEADLINE
from graphify.store.location import find_project
from graphify.system.errors import GraphifyError
from graphify.system.terminal import printable
from graphify.workers import Failure, run_tasks

_Dump = Callable[[bytes, Language, str], list[str]]

_file = click.argument("file", type=click.Path(exists=True, dir_okay=False))


@click.group()
def debug() -> None:
    """Show what is extracted from one file, to work on a language. No index is needed.

    \b
    Examples:
      graphify debug facts src/store.py
      graphify debug source src/store.cpp
    """


@debug.command()
@_file
def facts(file: str) -> None:
    """List a file's scopes, definitions and references.

    They are as the resolver gets them, with each local variable replaced by its value. `?` is
    unknown, `instance(T)` is a value of the type T, `<class A>` is a definition in the file, and
    `f()?` is a call only if f is a function.
    """
    _show(dump_facts, file)


@debug.command()
@_file
def source(file: str) -> None:
    """Show the text that the parser sees.

    Then the steps and edits that made it from the file, and the syntax errors that remain.
    """
    _show(dump_source, file)


def _show(dump: _Dump, file: str) -> None:
    """In a worker, as in a build: a grammar may hang or crash."""
    task = partial(_lines, dump, _configured_extensions(os.path.dirname(os.path.abspath(file))))
    for _, lines in run_tasks(task, [file], jobs=1, deadline=DEADLINE):
        if isinstance(lines, Failure):
            for line in lines.traceback.splitlines():  # a bug in extraction, for its author
                click.echo(printable(line), err=True)
            raise GraphifyError(f"{file}: {lines.reason}")
        click.echo("\n".join(map(printable, [f"{file}: {lines[0]}", *lines[1:]])))


def _lines(dump: _Dump, configured: dict[str, str], file: str) -> list[str]:
    folder, name = os.path.split(os.path.abspath(file))
    extension, whole = extension_of(name), os.path.abspath(file).replace(os.sep, "/")
    try:
        data = read_source(folder, name)
        language = detect(source_extension(whole, configured), data, configured, whole)
        if language is None:
            raise GraphifyError(f"{file}: {_why_no_language(whole)}")
        return dump(data, language, language.extension_variants.get(extension, ""))
    except (Unreadable, TooDeep) as error:
        raise GraphifyError(f"{file}: {error}") from None


def _why_no_language(path: str) -> str:
    extension = extension_of(path)
    if candidates := by_extension().get(source_extension(path, ())):
        return f"its text does not look like {' or '.join(each.name for each in candidates)}"
    if extension:
        return f"no language has the extension {extension}; {CONFIG} can assign it one"
    return "it has no extension, and no shebang of a known language"


def _configured_extensions(folder: str) -> dict[str, str]:
    root = project[0] if (project := find_project(folder)) else _nearest_root(folder)
    config = load_config(root)
    unknown = sorted(set(config.extensions.values()) - languages().keys())
    for problem in filter(None, [config.problem, *(f"unknown language {n!r}" for n in unknown)]):
        click.echo(printable(f"graphify: {os.path.join(root, CONFIG)}: {problem}"), err=True)
    return {key: name for key, name in config.extensions.items() if name not in unknown}


def _nearest_root(folder: str) -> str:
    """With no index to say where the project starts, its settings or its repository do."""
    while not any(os.path.lexists(os.path.join(folder, mark)) for mark in (CONFIG, ".git")):
        if folder == os.path.dirname(folder):
            break
        folder = os.path.dirname(folder)
    return folder
