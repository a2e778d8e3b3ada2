"""Invoking a command is a call of its function.

A command is provided under its words from each group above it, so that a runner finds it from
whichever group it is given.
"""

from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr, decorator, decorators_of
from graphify.resolve.frameworks.names import declared_instance
from graphify.resolve.frameworks.rules import Lookup, Rules
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context
from graphify.resolve.types import values as v
from graphify.resolve.types.operations import known
from graphify.resolve.types.values import Value

RULES = Rules()

_GROUPS = "click.group", "click.Group.group"
_COMMANDS = "click.command", "click.Group.command", *_GROUPS
_PASSERS = "click.pass_context", "click.pass_obj", "click.make_pass_decorator"
_ADDERS = "click.Group.add_command", "typer.Typer.add_typer"
_CHANNEL = "click command"
_DEEPEST = 5  # groups within groups
_SUFFIXES = "command", "cmd", "group", "grp"

_Path = tuple[str, ...]  # a group's or an application's id, and the words after it
_Added = dict[str, list[tuple[Expr, str]]]  # by a command's id: each group, and any new name


@RULES.member(*_COMMANDS)
def _on_command(lookup: Lookup) -> Value | None:
    """The decorator has put an object in the function's place."""
    if type(lookup.owner) is not v.Overloads:
        return None
    cx, function = lookup.cx, lookup.owner.functions[-1].definition
    if lookup.name in ("callback", "main"):
        return v.Generated((function,), v.UNKNOWN)
    group = declared_instance(cx, lookup.file, "click", "Group")
    return known(cx.own_member(group, lookup.name, lookup.want, lookup.file))


@RULES.parameter()
def _passed(cx: Context, function: Definition, position: int) -> Value | None:
    """The innermost decorator puts its argument first."""
    if not function.decorators:
        return None
    passing = [e for e in decorators_of(cx, function) if any(n in _PASSERS for n in e.names())]
    for each in passing[::-1][position : position + 1]:
        if "click.pass_context" in each.names():
            return declared_instance(cx, function.file, "click", "Context")
        if (cls := each.argument(0, "object_type").named_type()) is not None:
            return v.Instance(cls)
    return None


@RULES.call("click.Context.invoke")
def _invoke(site: Site, call: Call) -> None:
    site.link(call.argument(0).functions())


@RULES.call("typer.run")
def _run(site: Site, call: Call) -> None:
    site.link(call.argument(0).functions())
    site.entry_point("command", call.argument(0).functions())


@RULES.call("click.option")
def _callback(site: Site, call: Call) -> None:
    for label in "callback", "shell_complete", "autocompletion":
        site.link(call.option(label).functions())


@RULES.decorator(*_COMMANDS)
def _command(site: Site, made: Call, function: Definition) -> None:
    _provide(site, _paths_of_command(site.cx, function, _DEEPEST), function)


@RULES.decorator("typer.Typer.command")
def _typer_command(site: Site, made: Call, function: Definition) -> None:
    app = made.object()
    names = _names(made, function)[:1]
    paths = [(*path, name) for path in _paths_of(app, _DEEPEST) for name in names]
    _provide(site, [(app.identity(),)] if _is_alone(site, app) else paths, function)


def _is_alone(site: Site, app: Expr) -> bool:
    """Typer runs an application's only command without its name, unless it is one of a tree."""
    identity, added = app.identity(), _added(site.cx, site.file)
    groups = [group.identity() for each in added.values() for group, _ in each]
    if app.origin().file is not site.file or identity in (*added, *groups):
        return False
    others = (each for _, each in site.subject.symbol_definitions() if each is not site.symbol())
    marks = (mark for each in others for mark in decorators_of(site.cx, each))
    return all(each.object().identity() != identity for each in marks)


@RULES.decorator("typer.Typer.callback")
def _typer_callback(site: Site, made: Call, function: Definition) -> None:
    _provide(site, _paths_of(made.object(), _DEEPEST), function)


def _provide(site: Site, paths: list[_Path], function: Definition) -> None:
    for path in paths:
        site.provide(_CHANNEL, " ".join(path) if path[0] else "", [function])


def _names(made: Call, function: Definition) -> list[str]:
    """Since version 8.2, Click calls the command of `prune_command` `prune`."""
    if given := made.argument(0, "name"):
        return [given.text()]
    name = function.name.lower().replace("_", "-")
    stem, _, suffix = name.rpartition("-")
    return [name, stem] if stem and suffix in _SUFFIXES else [name]


def _identity(command: Expr) -> str:
    functions = command.functions()
    return functions[0].symbol_id if len(functions) == 1 else command.identity()


def _paths_of(group: Expr, depth: int) -> list[_Path]:
    if len(functions := group.functions()) == 1:
        return _paths_of_command(group.cx, functions[0], depth)
    made = group.call()
    name = made.argument(0, "name").text() if made else ""
    return _paths(group.cx, group.file, group.identity(), [name], [], depth)


def _paths_of_command(cx: Context, function: Definition, depth: int) -> list[_Path]:
    if (made := decorator(cx, function, *_COMMANDS)) is None:
        return []
    is_in_group = any(name.startswith("click.Group.") for name in made.names())
    groups = [(made.object(), "")] if is_in_group else []
    return _paths(cx, function.file, function.symbol_id, _names(made, function), groups, depth)


def _paths(
    cx: Context, file: File, id: str, names: list[str], groups: list[tuple[Expr, str]], depth: int
) -> list[_Path]:
    found: list[_Path] = [(id,)]
    for group, renamed in groups + _added(cx, file).get(id, []) if depth else []:
        for path in _paths_of(group, depth - 1):  # Typer: one with no name lends its commands
            found += [(*path, name) if name else path for name in ([renamed] if renamed else names)]
    return list(dict.fromkeys(found))


def _added(cx: Context, file: File) -> _Added:
    none: _Added = {}
    return cx.memo.get("added commands", none, _find_added, cx, file)


def _find_added(cx: Context, file: File) -> _Added:
    found: _Added = {}
    for name in "add_command", "add_typer":
        for call, _ in calls_in_project(cx, file, name):
            if any(each in _ADDERS for each in call.names()):
                if id := _identity(call.argument(0, "cmd")):
                    found.setdefault(id, []).append(
                        (call.object(), call.argument(1, "name").text())
                    )
    return found


@RULES.call("click.testing.CliRunner.invoke")
def _run_in_test(site: Site, call: Call) -> None:
    """The word after an option may be its value or the subcommand, so both readings are tried."""
    if not (root := _identity(call.argument(0, "cli"))):
        return
    listed = call.argument(1, "args").items()
    words = [word for each in listed for word in each.text().split() or [""]]
    plain = [each for each in words if not each.startswith("-")]
    unattached = [
        word
        for before, word in zip(["", *words], words, strict=False)
        if not word.startswith("-") and not (before.startswith("-") and "=" not in before)
    ]
    for reading in plain, unattached:
        for end in range(min(len(reading), _DEEPEST) + 1):
            site.consume(_CHANNEL, " ".join([root, *reading[:end]]))
