"""A command is its `cobra.Command{…}` literal, which variables and functions pass on."""

from typing import NamedTuple

from graphify.model import expressions as ex
from graphify.resolve.db.views import Definition, File
from graphify.resolve.frameworks.code import Call, Expr
from graphify.resolve.frameworks.rules import Rules
from graphify.resolve.frameworks.search import calls_in_project
from graphify.resolve.frameworks.site import Site
from graphify.resolve.infer.context import Context

RULES = Rules()

_COMMAND = "github.com/spf13/cobra.Command"
_EXECUTES = "Execute", "ExecuteC", "ExecuteContext", "ExecuteContextC"
_MOST_FACTORIES = 4  # functions that return what another one does

_Key = tuple[File, ex.Call]


class _Command(NamedTuple):
    literal: Call
    holder: Definition | None  # the variable or function that has the literal's code

    @property
    def key(self) -> _Key:
        return self.literal.file, self.literal.written

    @property
    def name(self) -> str:
        return self.literal.argument(0).option("Use").text().partition(" ")[0]


def _functions(literal: Call, prefix: str = "") -> list[Definition]:
    fields = [(key.text(), value) for key, value in literal.argument(0).pairs()]
    hooks = [value for name, value in fields if "Run" in name and name.startswith(prefix)]
    return [function for each in hooks for function in each.functions()]


@RULES.call(_COMMAND)
def _declare(site: Site, literal: Call) -> None:
    for each in _functions(literal):
        site.entry_point("command", [each if each.is_symbol else site.source])


@RULES.call(*[f"{_COMMAND}.{each}" for each in _EXECUTES])
def _execute(site: Site, call: Call) -> None:
    if (root := _command(call.object())) is None:
        return
    none: dict[_Key, list[_Command]] = {}
    children = site.cx.memo.get(("cobra's commands",), none, _children, site.cx, site.file)
    words = _arguments(site, root)
    if not words:
        reached = {root.key: root}
        for command in (pending := [root]):
            pending += [x for x in children.get(command.key, []) if x.key not in reached]
            reached |= {each.key: each for each in children.get(command.key, [])}
            _run(site, command, is_sure=words is None)
        return
    for word in words:
        if picked := [each for each in children.get(root.key, []) if each.name == word]:
            _run(site, root, "Persistent")
            root = picked[0]
    _run(site, root, is_sure=all(each.name for each in children.get(root.key, [])))


def _run(site: Site, command: _Command, prefix: str = "", *, is_sure: bool = True) -> None:
    functions = _functions(command.literal, prefix)
    site.link(functions, is_sure=is_sure)
    if command.holder is not None and not all(each.is_symbol for each in functions):
        site.link([command.holder], "references", is_sure=is_sure)


def _arguments(site: Site, root: _Command) -> list[str] | None:
    """Those that the same function sets: none if they are not known, and None if it sets none."""
    for call, source in calls_in_project(site.cx, site.file, "SetArgs"):
        if source is not None and source.symbol_id == site.source:
            if (command := _command(call.object())) is not None and command.key == root.key:
                literal = call.argument(0).call()
                return [text for text, _ in literal.argument(0).strings()] if literal else []
    return None


def _children(cx: Context, file: File) -> dict[_Key, list[_Command]]:
    found: dict[_Key, list[_Command]] = {}
    for call, _ in calls_in_project(cx, file, "AddCommand"):
        if (parent := _command(call.object())) is not None:
            added = filter(None, map(_command, call.positional()))
            found.setdefault(parent.key, []).extend(added)
    return found


def _command(written: Expr) -> _Command | None:
    holder = written.variable() if isinstance(written.written(), ex.Name | ex.Member) else None
    for _ in range(_MOST_FACTORIES):
        if (call := written.call()) is None:
            break
        if _COMMAND in call.names():
            return _Command(call, holder)
        factories = Expr(call.cx, call.file, call.written.callee).functions()
        if not factories:
            break
        holder = factories[0]
        written = Expr(call.cx, holder.file, holder.initial())
    return None
