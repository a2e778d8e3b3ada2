"""List what users depend on: commands, flags, the library, JSON fields and MCP tools.

After changing any of them on purpose, run this file. It writes public_surface.txt and
docs/commands.md.
"""

import ast
import asyncio
import contextlib
import inspect
import json
import tempfile
from pathlib import Path

import click
from click.testing import CliRunner
from commands_page import commands_page, contexts
from support import REPOSITORY, commit_all, git, write_tree

import graphify
from graphify.agents import mcp_server
from graphify.cli import graphifyy
from graphify.cli.commands import COMMANDS
from graphify.cli.main import cli

PINNED = REPOSITORY / "tests/public_surface.txt"
PAGE = REPOSITORY / "docs/commands.md"

# Enough for each list of each answer to have a row.
_STORE = """\
import json
class Store:
    def save(self, row):
        "Keep a row."
        return row.flush(json.dumps(row))
    def flush(self): ...
class Cache(Store):
    def save(self, row): ...
def gone(): ...
def lonely(): return 1
class Shelf:
    keep = None
    def __init__(self): self.rows = []
    @property
    def size(self): return len(self.rows)
    def __neg__(self): return self.size
"""
_PROJECT = {
    "db/store.py": _STORE,
    "db/use.py": "from db.store import Store, gone\ndef keep(s: Store):\n    s.save(1)\n"
    "def lose(x):\n    gone()\n    x.save()\n",
    "tests/test_use.py": "from db.use import keep\ndef test_keep(): keep(1)\n",
    "broken.py": "def (\n",
    "blob.py": "\0",
    **{f"{part}/m0.py": "def f(): ...\n" for part in ("shop", "bank")},
    **{
        f"{part}/m{n}.py": f"from {part} import m0\ndef g{n}(): m0.f()\n"
        for part in ("shop", "bank")
        for n in range(1, 8)
    },
}
_EDIT = {
    "db/store.py": "import db.use\n"
    + _STORE.replace("def gone(): ...\n", "").replace("1", "2").replace("dumps", "loads"),
    "shop/m1.py": "from bank.m0 import f\ndef g1(): f()\n",
}
# The arguments of each run of a command that has --json. One that is not here is given none.
_ASKED = {
    "graphify find": ["save"],
    "graphify explain": ["Store", "Store.save --source", "f", "absent", "rows", "size", "keep"],
    "graphify uses": ["save", "size", "absent"],
    "graphify callers": ["Store.save", "Cache.save", "Cache.flush", "size", "__neg__", "keep"],
    "graphify callees": ["keep", "Store.save"],
    "graphify why": ["db/use.py:3", "db/use.py:6"],
    "graphify affected": ["Store.save", "Cache.flush", "__neg__", "keep"],
    "graphify path": ["test_keep Store.save"],
    "graphify query": ["keep"],
    "graphify outline": ["db/store.py"],
    "graphify community": ["{community}"],
    "graphify note add": ["keep short"],
    "graphify note confirm": ["{note}"],
    "graphify note retire": ["{note}"],
    "graphify note show": ["{note}"],
    "graphify review": ["HEAD~1"],
    "graphify history": ["Store.save", "g1 --commits 2", "keep"],
}


def public_surface(folder):
    lines = [*_commands(), *_library(), *_tools(), *_json_fields(folder)]
    return "".join(f"{line}\n" for line in sorted(set(lines)))


def _every_command():
    top = click.Context(cli, info_name="graphify")
    named = [("graphify", cli), ("graphify-mcp", mcp_server.main)]
    names = [*COMMANDS, *graphifyy.COMMANDS]
    named += [(f"graphify {name}", cli.get_command(top, name)) for name in names]
    found = (context for name, command in named for context in contexts(name, command))
    return {_title(context): context.command for context in found}


def _title(context):
    return f"{_title(context.parent)} {context.info_name}" if context.parent else context.info_name


def _commands():
    for title, command in _every_command().items():
        arguments = [each for each in command.params if isinstance(each, click.Argument)]
        yield f"command {title}:{''.join(f' {_argument(each)}' for each in arguments)}"
        for each in command.params:
            if isinstance(each, click.Option):
                value = "" if each.is_flag else f" {_choices(each) or 'VALUE'}"
                yield f"command {title}: {' '.join(each.opts + each.secondary_opts)}{value}"


def _choices(parameter):
    return "|".join(map(str, getattr(parameter.type, "choices", ())))


def _argument(argument):
    text = (_choices(argument) or argument.name.upper()) + "..." * (argument.nargs < 0)
    return text if argument.required else f"[{text}]"


def _library():
    """From the source, since each version of Python prints annotations in its own way."""
    for name in graphify.__all__:
        value = getattr(graphify, name)
        if not callable(value):
            yield f"library {name}"
            continue
        (node,) = ast.parse(inspect.getsource(value)).body
        yield f"library {_declaration(node)}"
        for member in node.body if isinstance(node, ast.ClassDef) else ():
            text = _declaration(member)
            if text and (not text.startswith("_") or text.startswith("__init__")):
                yield f"library {name}.{text}"


def _declaration(node):
    match node:
        case ast.ClassDef():
            return f"{node.name}({', '.join(map(ast.unparse, node.bases))})"
        case ast.FunctionDef():
            return f"{node.name}({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}"
        case ast.AnnAssign() | ast.Assign():
            return ast.unparse(node)
    return ""


def _tools():
    for tool in asyncio.run(mcp_server.create_server().list_tools()):
        for name, schema in tool.input_schema["properties"].items():
            default = f" = {json.dumps(schema['default'])}" if "default" in schema else ""
            kind = "|".join(schema.get("enum", ())) or schema.get("type", "any")
            yield f"mcp {tool.name} {name}: {kind}{default}"


def _json_fields(folder):
    root = write_tree(folder / "project", _PROJECT)
    git(root, "init", "-q")
    for setting in ("user.name", "Test"), ("user.email", "test@example.invalid"):
        git(root, "config", *setting)
    commit_all(root)
    graph = graphify.build(root, jobs=1)
    graph.add_note("Store.save", "Stale after the edit.")
    ids = {"community": graph.communities()[0].id, "note": graph.add_note("keep", "Sound.").id}
    commit_all(write_tree(root, _EDIT))
    for field in _fields(json.loads(Path(graph.out, "graph.json").read_bytes())):
        yield f"json graph.json {field}"
    for title, command in _every_command().items():
        flags = {flag for each in command.params for flag in each.opts}
        for asked in _ASKED.get(title, [""]) if "--json" in flags else ():
            words = [*title.split()[1:], *asked.format(**ids).split(), "--json"]
            words += ["--budget=0"] * ("--budget" in flags)
            with contextlib.chdir(root):
                done = CliRunner().invoke(cli, words, catch_exceptions=False)
            assert done.stdout, f"give `{title}` its arguments in _ASKED: {done.stderr}"
            yield from (f"json {title} {field}" for field in _fields(json.loads(done.stdout)))


def _fields(value):
    """One line for each shape of object: where it stands, and its keys."""
    shapes, pending = {}, [("$", value)]
    for place, each in pending:
        if isinstance(each, list):
            pending += [(f"{place}[]", item) for item in each]
        elif isinstance(each, dict):
            shapes.setdefault(place, set()).update(each)
            pending += [(f"{place}.{key}", item) for key, item in each.items()]
    return [f"{place}: {' '.join(sorted(keys))}" for place, keys in shapes.items() if keys]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        PINNED.write_bytes(public_surface(Path(scratch)).encode())
    PAGE.write_bytes(commands_page().encode())
