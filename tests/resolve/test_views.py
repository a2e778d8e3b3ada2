"""Each tracked view: an edit that changes its answer invalidates whoever asked, and no one else."""

import gc
import inspect

import pytest
from invalidation import invalidation, is_stale
from resolver import reader_of

from graphify.model import facts
from graphify.resolve import Resolver
from graphify.resolve.db.exports import Exports
from graphify.resolve.db.project import Project
from graphify.resolve.db.views import Definition, File, Scope
from graphify.resolve.resolver import evaluator

PYTHON = """\
import os
class Base: ...
class Store(Base):
    def save(self, item): ...
def make():
    return Store()
"""
TREE = {
    "a.py": PYTHON,
    "b.ts": "function one() {}\nfunction two() {}\nexport { one as main };\n",
    "lib/c.rb": "class Cart < Base\n  def add; end\nend\n",
    "d.go": "package d\nfunc f() { root.Flags() }\n",
    "pyproject.toml": "[project]\nname = 'shop'\n",
}


def python(old, new):
    return {"a.py": PYTHON.replace(old, new)}


def a(cx):
    return cx.project.file("a.py")


def scope(cx, name):
    """As an expression gives it: by its index, with no read of its definition."""
    return a(cx).scope(1 + ["Base", "Store", "save", "make"].index(name))


def returned(cx):
    file = a(cx)
    return file.path_of(file.expression(scope(cx, "make").definition().returned()).callee)


# The view, a question that uses it, and an edit that changes the answer.
VIEWS = [
    ("Project.file", lambda cx: len(a(cx).top.globs), python("import os", "from os import *")),
    ("Project.family_of", lambda cx: cx.project.family_of("d.py"), {"d.py": "x = 1"}),
    ("Project.has", lambda cx: cx.project.has("a.py"), {"a.py": None}),
    ("Project.has_folder", lambda cx: cx.project.has_folder("lib"), {"lib/c.rb": None}),
    ("Project.below", lambda cx: cx.project.below("lib", "ruby"), {"lib/deep/d.rb": "x = 1"}),
    ("Project.named", lambda cx: cx.project.named("c.rb"), {"other/c.rb": "x = 1"}),
    (
        "Project.manifest",
        lambda cx: cx.project.manifest("pyproject.toml"),
        {"pyproject.toml": "[project]\nname = 'mart'\n"},
    ),
    ("Project.imports", lambda cx: cx.project.imports("a.py"), python("import os", "import re")),
    ("Project.declares", lambda cx: cx.project.declares("a.py", "make"), python("make", "build")),
    ("Project.cached", lambda cx: cx.project.cached(Project.has, "a.py"), {"a.py": None}),
    ("File.imports", lambda cx: a(cx).imports(), python("import os", "from os import path")),
    (
        "File.modules",
        lambda cx: [a(cx).expression(each).specifier for each in a(cx).modules()],
        python("import os", "import re"),
    ),
    (
        "File.scopes",
        lambda cx: len(a(cx).scopes(facts.TYPE)),
        python("    return", "    class Inner: ...\n    return"),
    ),
    ("File.definition", lambda cx: len(a(cx).definition(2).parameters), python("item", "a, b")),
    (
        "File.defined_by",
        lambda cx: len(a(cx).defined_by(scope(cx, "Store").entries("save")[0]).parameters),
        python("item", "a, b"),
    ),
    (
        "File.definitions_named",
        lambda cx: len(a(cx).definitions_named("put")),
        python("save", "put"),
    ),
    (
        "File.exported",
        lambda cx: len(cx.project.file("b.ts").exported("other")),
        {"b.ts": TREE["b.ts"].replace("main", "main, two as other")},
    ),
    ("Scope.entries", lambda cx: len(scope(cx, "Store").entries("put")), python("save", "put")),
    ("Scope.names", lambda cx: scope(cx, "Store").names(), python("save", "put")),
    ("Scope.bases", lambda cx: len(scope(cx, "Store").bases()), python("(Base)", "")),
    (
        "Scope.definition",
        lambda cx: len(scope(cx, "save").definition().parameters),
        python("item", "a, b"),
    ),
    ("Definition.returned", returned, python("Store()", "Base()")),
    (
        "Definition.initial",
        lambda cx: a(cx).path_of(scope(cx, "make").definition().initial()),
        python("():\n    return Store()", "() -> Store:\n    return Base()"),
    ),
    (
        "File.calls_named",
        lambda cx: len(cx.project.file("d.go").calls_named("AddCommand")),
        {"d.go": TREE["d.go"].replace("Flags", "AddCommand")},
    ),
]

# Each method of Exports, its arguments after the file, an extension, and a file that it finds.
EXPORTS = [
    ("is_defined", ["Box"], "rb", "class Box; end"),
    ("has_variable", ["size"], "py", "size = 1"),
    ("has_member", ["run"], "py", "def f(command, g):\n    command.run = g"),
    ("only_definer", ["Box"], "rb", "class Box; end"),
    ("binding", [(), "Box"], "rb", "class Box; end"),
    ("reopening", ["Box"], "rb", "class Box; end"),
    ("with_method", ["open"], "rb", "class Box\n  def open; end\nend"),
    ("with_base", ["Crate"], "rb", "class Box < Crate; end"),
    ("reexporting", [("a",)], "cpp", "namespace a { using namespace b; }"),
    ("has_namespace", [("a",)], "cpp", "namespace a { int f(); }"),
    ("is_opened_in", [("a",), frozenset({"new.cpp"})], "cpp", "namespace a { int f(); }"),
    ("attaching", ["Box"], "cpp", "void Box::open() {}"),
    ("including", ["src/box.h"], "cpp", '#include "box.h"'),
    ("with_global_imports", [], "cs", "global using Shop;"),
    ("opening", [("Shop",)], "cs", "namespace Shop.Orders { class Box {} }"),
    ("opening_sample", [("Shop",)], "cs", "namespace Shop { class Box {} }"),
    ("with_interface", ["Open"], "go", "package p\ntype Box interface { Open() }"),
    ("calling", ["save"], "js", "import { save } from './a'; save()"),
    ("with_indexed_call", ["AddCommand"], "go", "package p\nfunc f() { root.AddCommand() }"),
    (
        "with_indexed_field",
        ["bindings"],
        "php",
        "<?php use Illuminate\\A; class B { public $bindings; }",
    ),
    ("with_indexed_type", ["Box"], "py", "import django\nclass Box: ..."),
    ("with_macro", ["!log"], "rs", "macro_rules! log { () => {} }"),
]

# These give only what is covered by the key that was recorded when their object was handed out.
COVERED = {
    "File": "folded expression path_of scope containers namespace_scopes attachments"
    " scopes_with_globs",
    "Scope": "outwards",
    "Project": "prelude",  # part of Graphify, whose version the index records
}


def ask(question, files):
    reader = reader_of({path: text for path, text in files.items() if text is not None})
    cx = evaluator(reader)
    return reader, question(cx), cx.memo.reads.take()


def assert_tracked(question, files, edit):
    before, old, reads = ask(question, files)
    after, new, _ = ask(question, files | edit)
    assert old != new, "the edit must change the answer"
    assert is_stale(reads, invalidation(before, after))
    moved = {path: "\n\n" + text for path, text in files.items() if not path.endswith(".toml")}
    assert not is_stale(reads, invalidation(before, reader_of(files | moved)))


@pytest.mark.parametrize(("question", "edit"), [pytest.param(*rest, id=id) for id, *rest in VIEWS])
def test_a_view_records_what_it_reads(question, edit):
    assert_tracked(question, TREE, edit)


@pytest.mark.parametrize(("method", "arguments", "extension", "text"), EXPORTS)
def test_the_index_records_what_it_looks_up(method, arguments, extension, text):
    path = f"own.{extension}"

    def question(cx):
        return getattr(cx.exports, method)(cx.project.file(path), *arguments)

    assert_tracked(question, {path: ""}, {f"new.{extension}": text})


def test_a_memo_hit_records_what_the_first_asking_read():
    def question(cx):
        cx.project.cached(Project.has, "a.py")
        cx.memo.reads.take()
        return cx.project.cached(Project.has, "a.py")

    assert_tracked(question, TREE, {"a.py": None})


def test_every_view_is_listed_here():
    listed = {name for name, *_ in VIEWS} | {f"Exports.{name}" for name, *_ in EXPORTS}
    listed |= {f"{owner}.{name}" for owner, names in COVERED.items() for name in names.split()}
    views = {
        f"{owner.__name__}.{name}"
        for owner in (Project, Exports, File, Scope, Definition)
        for name, _ in inspect.getmembers(owner, inspect.isroutine)
        if not name.startswith("_")
    }
    assert views == listed


def test_a_resolver_that_is_dropped_is_freed():
    def loaded_files():
        gc.collect()
        return sum(isinstance(each, File) for each in gc.get_objects())

    reader, before = reader_of(TREE), loaded_files()
    resolver = Resolver(reader)
    resolver.resolve("a.py")
    assert loaded_files() > before
    del resolver
    assert loaded_files() == before
