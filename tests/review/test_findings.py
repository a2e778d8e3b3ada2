"""What a review finds, on real repositories."""

import json
import re

import pytest
from support import commit_all, git, make_repository, run_cli, write_tree

from graphify import api

# Each has `heat` and `cool`, a file that calls both, and a namesake that nothing calls.
LANGUAGES = {
    "oven.py": "def heat(t):\n    return t * 2 + 1\n\ndef cool(t):\n    return t - 1\n",
    "kiln.py": "def heat(t):\n    return 0\n",
    "bake.py": "import oven\n\ndef bake():\n    oven.heat(1)\n    oven.cool(1)\n",
    "oven.ts": "export function heat(t: number) { return t * 2 + 1; }\n"
    "export function cool(t: number) { return t - 1; }\n",
    "bake.ts": "import * as oven from './oven';\n\nfunction bake() {\n  oven.heat(1);\n"
    "  oven.cool(1);\n}\n",
    "Oven.java": "class Oven {\n  int heat(int t) { return t * 2 + 1; }\n"
    "  int cool(int t) { return t - 1; }\n}\n",
    "Bake.java": "class Bake {\n\n  void bake(Oven oven) {\n    oven.heat(1);\n"
    "    oven.cool(1);\n  }\n}\n",
    "oven.go": "package p\nfunc heat(t int) int { return t*2 + 1 }\n"
    "func cool(t int) int { return t - 1 }\n",
    "bake.go": "package p\n\nfunc bake() {\n\theat(1)\n\tcool(1)\n}\n",
    "oven.h": "int heat(int t);\nint cool(int t);\n",
    "oven.c": '#include "oven.h"\nint heat(int t) { return t * 2 + 1; }\n'
    "int cool(int t) { return t - 1; }\n",
    "bake.c": '#include "oven.h"\n\nvoid bake(void) {\n  heat(1);\n  cool(1);\n}\n',
}
OVENS = ["Oven.java", "oven.c", "oven.go", "oven.py", "oven.ts"]
BAKERS = ["Bake.java", "bake.c", "bake.go", "bake.py", "bake.ts"]


def edit(root, path, *pairs):
    text = (root / path).read_text()
    for old, new in pairs:
        text = text.replace(old, new)
    write_tree(root, {path: text})


def review(root, *args, **options):
    return api.open_for_review(root).review(*args, **options)


def reviewed(folder, before, after):
    root = make_repository(folder, before)
    for path, text in after.items():
        (root / path).unlink() if text is None else write_tree(root, {path: text})
    return review(root)


def places(dangling):
    return sorted((each.path, each.line, each.cause) for each in dangling)


def changes(answer):
    return {(*each.kinds, each.symbol.id) for each in answer.changes}


def test_a_rename_and_a_new_parameter_leave_calls_dangling_in_five_languages(tmp_path):
    root = make_repository(tmp_path, LANGUAGES)
    for path in OVENS:
        edit(root, path, ("heat", "warm"), ("cool(t)", "cool(t, u)"))
        edit(root, path, ("cool(t: ", "cool(u: number, t: "), ("cool(t int", "cool(u, t int"))
        edit(root, path, ("cool(int t", "cool(int u, int t"))
    answer = review(root)
    causes = (4, "renamed"), (5, "arguments")
    assert places(answer.dangling) == [(path, *cause) for path in BAKERS for cause in causes]
    assert sorted((c.symbol.path, c.symbol.name, *c.kinds) for c in answer.changes) == [
        (path, *each) for path in OVENS for each in (("cool", "signature"), ("warm", "renamed"))
    ]
    assert [each.symbol.path for each in answer.reading] != []
    assert not answer.passes


def test_removal_callers_tests_and_untested_code_in_five_languages(tmp_path):
    tests = {
        "test_bake.py": "from bake import bake\ndef test_bake(): bake()\n",
        "bake_test.go": "package p\nfunc TestBake() { bake() }\n",
        "BakeTest.java": "class BakeTest { void test(Bake b) { b.bake(null); } }\n",
    }
    root = make_repository(tmp_path, LANGUAGES | tests)
    for path in OVENS:
        text = re.sub(r"(?m)^.*cool.*\n( +return t - 1\n)?", "", LANGUAGES[path])
        write_tree(root, {path: text.replace("+ 1", "+ 2")})
    answer = review(root)
    assert places(answer.dangling) == [(path, 5, "removed") for path in BAKERS]
    assert sorted(site.path for site in answer.callers) == BAKERS
    assert sorted(answer.tests) == sorted(tests)
    assert [symbol.id for symbol in answer.untested] == ["oven.c:heat", "oven.ts:heat"]


def test_comments_and_layout_change_nothing(tmp_path):
    root = make_repository(tmp_path, LANGUAGES)
    for path in set(OVENS) - {"oven.py"}:
        edit(root, path, ("{ return", "{\n  // why\n  return"), ("1; }", "1; /* so */\n}"))
    edit(root, "bake.ts", ("'", '"'), (";", ""), ("heat(1)", "heat(\n    1,\n  )"))
    edit(root, "oven.py", ("(t):\n", '(\n    t,\n):  # why\n    """Doc."""\n'), ("t - 1", "(t-1)"))
    answer = review(root)
    assert len(answer.paths) == 6
    assert (answer.changes, answer.tests, answer.passes) == ([], [], True)


def test_indentation_strings_and_decorators_are_code(tmp_path):
    text = "def a(x):\n    if x:\n        p()\n    q()\ndef b():\n    return 'a b'\ndef c(): pass\n"
    edited = text.replace("    q", "        q").replace("a b", "a  b").replace("def c", "@d\ndef c")
    answer = reviewed(tmp_path, {"m.py": text}, {"m.py": edited})
    assert {each.symbol.name for each in answer.changes} == {"a", "b", "c"}


def test_removal_is_found_in_imports_aliases_bases_and_new_files(tmp_path):
    before = {
        "lib.py": "def gone(): pass\nclass Base: pass\ndef kept(): pass\n",
        "old.py": "def f(): pass\n",
        "use.py": "from lib import gone as g\nimport lib\nclass A(lib.Base): pass\n"
        "g()\nimport old\n",
    }
    after = {"lib.py": "def kept(): pass\n", "old.py": None, "new.py": "from lib import gone\n"}
    found = places(reviewed(tmp_path, before, after).dangling)
    assert found == [("new.py", 1, "removed"), *(("use.py", n, "removed") for n in (1, 3, 4, 5))]


def test_a_name_that_is_no_longer_exported_or_passed_on(tmp_path):
    before = {
        "a.ts": "export function f() {}\nexport function g() {}\n",
        "u.ts": "import {f, g} from './a';\nf();\ng();\n",
        "core.py": "def f(): pass\n",
        "direct.py": "from core import f\nf()\n",
        **{f"{name}.py": "from core import f\n" for name in ("front", "lazy")},
        **{f"via_{name}.py": f"import {name}\n{name}.f()\n" for name in ("front", "lazy")},
    }
    after = {"a.ts": before["a.ts"].removeprefix("export "), "front.py": ""}
    answer = reviewed(tmp_path, before, after | {"lazy.py": "def __getattr__(name): ...\n"})
    wanted = ("u.ts", 1), ("u.ts", 2), ("via_front.py", 2)
    assert places(answer.dangling) == [(*place, "unexported") for place in wanted]
    assert "f (core.py:1) is no longer exported" in run_cli("review", cwd=tmp_path).stdout


def test_what_still_works_is_not_dangling(tmp_path):
    before = {
        "lib.py": "def a(): pass\ndef b(): pass\ndef c(x): pass\ndef d(): pass\n"
        "class P:\n    def m(self): pass\nclass Q(P):\n    def m(self): return 1\n",
        "use.py": "from lib import a, b, c, Q\nfrom lib import d\na(); b(); c(1); d(); Q().m()\n",
    }
    after = {
        "lib.py": "from other import a\nb = make()\ndef c(x, y=1): pass\n"
        "class P:\n    def m(self): pass\nclass Q(P): pass\n",
        "other.py": "def a(): pass\n",
        "use.py": before["use.py"].replace("from lib import d", "from os import getcwd as d"),
    }
    answer = reviewed(tmp_path, before, after)
    assert answer.dangling == []
    assert answer.possibly_dangling == []  # `d()` is known to be the library's
    assert ("moved", "other.py:a") in changes(answer)


def test_what_may_still_work_fails_no_check(tmp_path):
    before = {
        "a.py": "import web\nclass V(web.View):\n    def get(self): pass\nV().get()\n",
        "b.js": "function f(x) {}\nf(1);\n",
        "c.py": "class C:\n    def rare(self): pass\ndef use(x):\n    x.rare()\n",
    }
    after = {
        "a.py": before["a.py"].replace("def get(self): pass", "pass"),
        "b.js": before["b.js"].replace("(x)", "(x, y)"),
        "c.py": before["c.py"].replace("def rare(self): pass", "pass"),
    }
    answer = reviewed(tmp_path, before, after)
    assert [path for path, *_ in places(answer.possibly_dangling)] == ["a.py", "b.js", "c.py"]
    assert answer.passes


@pytest.mark.parametrize(
    ("path", "text", "old", "new"),
    [
        ("a.py", "import c\ndef f(x): pass\nf(1)\n", "def f(x)", "@c.inject\ndef f(c, x)"),
        ("a.py", "def sqrt(x): pass\nsqrt(1)\n", "def sqrt(x): pass", "from math import *"),
        ("a.py", "class A:\n    def m(self): pass\nA().m()\n", "m(self)", "__getattr__(self, n)"),
        ("a.py", "class A(B):\n    def __init__(s, x): ...\nA(1)\n", "def __init__(s, x)", "x"),
    ],
    ids=["decorator", "wildcard", "catch-all", "generated constructor"],
)
def test_what_a_library_may_make_up_for_is_only_possible(tmp_path, path, text, old, new):
    answer = reviewed(tmp_path, {path: text}, {path: text.replace(old, new)})
    assert (len(answer.dangling), len(answer.possibly_dangling)) == (0, 1)


def test_a_local_function_is_told_from_the_lambdas_around_it(tmp_path):
    text = "def f():\n    def g(): pass\n    g()\n    sorted([], key=lambda x: x)\n"
    after = {"a.py": text.replace("def g(): pass", "pass")}
    assert places(reviewed(tmp_path, {"a.py": text}, after).dangling) == [("a.py", 3, "removed")]


def test_a_newly_ignored_file_and_a_generated_accessor_remove_nothing(tmp_path):
    before = {"b.py": "def f(): pass\n", "u.py": "from b import f\nf()\n"}
    before |= {"a.rb": "class A\n  def x; 1; end\nend\nA.new.x\n"}
    after = {"a.rb": before["a.rb"].replace("def x; 1; end", "attr_reader :x")}
    answer = reviewed(tmp_path, before, after | {".graphifyignore": "b.py\n"})
    assert (answer.paths, answer.dangling, answer.possibly_dangling) == (["a.rb"], [], [])
    commit_all(tmp_path)
    assert review(tmp_path, "HEAD~1..HEAD").paths == ["a.rb"]


@pytest.mark.parametrize(("declared", "broken"), [("", 1), (", int b", 1), (", int b = 0", 0)])
def test_a_new_parameter_in_cpp_whatever_its_header_says(tmp_path, declared, broken):
    before = {"a.hpp": "int f(int a);\n", "a.cc": '#include "a.hpp"\nint f(int a) { return a; }\n'}
    before["u.cc"] = '#include "a.hpp"\nvoid g() { f(1); }\n'
    after = {
        "a.hpp": f"int f(int a{declared});\n",
        "a.cc": before["a.cc"].replace("a)", "a, int b)"),
    }
    assert places(reviewed(tmp_path, before, after).dangling) == [("u.cc", 2, "arguments")] * broken


def test_dropping_the_import_of_a_newly_ignored_file(tmp_path):
    before = {"b.py": "def f(): pass\n", "a.py": "from b import f\n", "u.py": "import a\n"}
    answer = reviewed(tmp_path, before, {"a.py": "", ".graphifyignore": "b.py\n"})
    assert (changes(answer), answer.passes) == ({("changed", "a.py")}, True)


def test_a_new_parameter_in_zig_is_not_taken_for_a_receiver(tmp_path):
    text = "pub fn f(a: u8) void {}\npub const S = struct {\n    pub fn m(a: u8) void {}\n};\n"
    user = 'const l = @import("l.zig");\nfn g(s: l.S) void {\n    l.f(1);\n    s.m(1);\n}\n'
    after = {"l.zig": text.replace("(a: u8)", "(s: S, a: u8)")}
    answer = reviewed(tmp_path, {"l.zig": text, "u.zig": user}, after)
    assert places(answer.dangling) == [("u.zig", 3, "arguments")]


def test_an_added_overload_leaves_the_others_alone(tmp_path):
    text = "class A {\n  void f(int x) { g(); }\n  void g() { f(1); }\n}\n"
    more = text.replace("  void f", "  void f() {}\n  void f")
    assert changes(reviewed(tmp_path, {"A.java": text}, {"A.java": more})) == {
        ("added", "A.java:A.f()")
    }


def test_callers_tests_and_untested_code(tmp_path):
    before = {
        "core.py": "def low(): return 1\ndef lonely(): return 1\n"
        "class Box:\n    def __len__(self): return 1\n",
        "mid.py": "from core import low\ndef leaf(): low()\ndef hub(): low()\ndef top(): hub()\n",
        "tests/test_top.py": "from mid import top\ndef test_top(): top()\n",
        "tests/test_box.py": "from core import Box\ndef test_box(): len(Box())\n",
        "tests/test_other.py": "from mid import top\ndef test_other(): pass\n",
    }
    answer = reviewed(tmp_path, before, {"core.py": before["core.py"].replace("1", "2")})
    assert [site.source.name for site in answer.callers] == ["hub", "leaf", "test_box"]
    assert [each.symbol.name for each in answer.reading] == ["hub", "leaf"]
    assert [symbol.name for symbol in answer.untested] == ["lonely"]
    listed = run_cli("review", "--tests", cwd=tmp_path / "tests").stdout
    assert listed.split() == ["test_box.py", "test_top.py"]


def test_only_a_new_cycle_is_reported(tmp_path):
    before = {"a.py": "import b\n", "b.py": "", "c.py": "import d\n", "d.py": "import c\n"}
    before |= {"x.ts": "import './y';\n", "y.ts": "export {};\n", "e.py": "import f\n", "f.py": ""}
    after = {"b.py": "import a\n", "d.py": "import c\nx = 1\n", "y.ts": "import './x';\n"}
    after |= {"f.py": "def late():\n    import e\n"}
    cycles = reviewed(tmp_path, before, after).cycles
    assert [each.paths for each in cycles] == [["b.py", "a.py"], ["y.ts", "x.ts"]]


def test_a_new_dependency_between_subsystems(tmp_path):
    files = {
        f"{part}/m{n}.py": f"from {part} import m0\ndef f():\n    m0.f()\n"
        if n
        else "def f(): ...\n"
        for part in ("shop", "bank")
        for n in range(8)
    }
    root = make_repository(tmp_path, files)
    api.build(root)
    edit(root, "shop/m3.py", ("    m0.f()", "    from bank.m0 import f as pay\n    pay()"))
    (found,) = review(root).dependencies
    assert (found.site.path, found.site.target.path) == ("shop/m3.py", "bank/m0.py")
    assert found.source != found.target


def test_the_default_base_the_stage_and_ranges(tmp_path):
    root = make_repository(tmp_path, {"m.py": "def a(): pass\n"})
    git(root, "checkout", "-q", "-b", "work")
    commit_all(write_tree(root, {"b.py": "def b(): pass\n"}))
    git(root, "checkout", "-q", "main")
    commit_all(write_tree(root, {"theirs.py": "import os\n"}))
    git(root, "checkout", "-q", "work")
    git(write_tree(root, {"c.py": "def c(): pass\n", "d.py": "def d(): pass\n"}), "add", "c.py")
    assert review(root).paths == ["b.py", "c.py", "d.py"]
    assert review(root, staged=True).paths == ["c.py"]
    assert review(root, "main..work").paths == ["b.py", "theirs.py"]
    assert review(root, "main...work").paths == ["b.py"]


@pytest.mark.parametrize("form", ["--json", "--markdown", "--budget=0"])
def test_each_form_of_output_keeps_text_inert_and_check_fails(tmp_path, form):
    before = {"lib.py": "def f(x): pass\n", "use.py": "import lib\nlib.f(1)\n"}
    root = make_repository(tmp_path, before)
    write_tree(root, {"lib.py": "def f(x, y,   # ```\x1b[2J\n z): pass\n"})
    done = run_cli("review", "--check", form, cwd=root)
    assert done.returncode == 5 and "\x1b" not in done.stdout
    if form == "--json":
        assert json.loads(done.stdout)["dangling"][0]["cause"] == "arguments"
    else:
        assert "use.py:2" in done.stdout
        assert ("### Dangling\n\n````\n" in done.stdout) == (form == "--markdown")


def test_a_closure_is_reached_by_the_tests_of_the_function_that_returns_it(tmp_path):
    text = "class App:\n    def route(self):\n        def add(f): return 1\n        return add\n"
    before = {
        "lib.py": text,
        "test_a.py": "from lib import App\ndef test_a(): App().route()(1)\n",
        "test_b.py": "def test_b(app): app.route()\n",
    }
    after = {"lib.py": text.replace("add(f): return 1", "add(f): return 2")}
    assert reviewed(tmp_path, before, after).tests == ["test_a.py", "test_b.py"]


def test_what_the_parser_never_sees_is_a_change(tmp_path):
    before = {
        "a.h": "#define BUF 10\n#define SQ(a) ((a)*(a))\n",
        "a.swift": "func load() { try read() }\nfunc kept() { try read() }\n",
        "a.py": "def connect(host='one'): pass\n",
    }
    after = {
        "a.h": "#define BUF 64\n#define SQ(a) ((a)+(a))\n",
        "a.swift": before["a.swift"].replace("try", "try!", 1),
        "a.py": "def connect(host='two'): pass\n",
    }
    assert changes(reviewed(tmp_path, before, after)) == {
        ("changed", "a.h:BUF"),
        ("changed", "a.h:SQ"),
        ("changed", "a.swift:load"),
        ("signature", "a.py:connect"),
    }


def test_a_function_that_comes_under_an_ifdef_has_changed(tmp_path):
    text = "#ifdef A\nint f(void) { return 1; }\n%sint g(void) { return 2; }\n%s"
    before, after = text % ("#endif\n", ""), text % ("", "#endif\n")
    assert changes(reviewed(tmp_path, {"a.c": before}, {"a.c": after})) == {("changed", "a.c:g")}


def test_trivial_code_is_renamed_only_where_it_stood(tmp_path):
    close = "    def close(self, now):\n        self.conn.close(now)\n"
    before = "def is_admin(u): return False\ndef kept(): pass\ndef size(): return 9\n"
    before += f'class Denied(Exception):\n    "Bad token."\nclass Card:\n    n = 1\n{close}'
    after = "def kept(): pass\ndef length(): return 9\ndef is_new(u): return False\n"
    after += 'class Full(Exception):\n    "No room."\nclass Card:\n    n = 1\n'
    answer = reviewed(tmp_path, {"a.py": before}, {"a.py": after, "b.py": f"class Mail:\n{close}"})
    paired = [(c.before.name, c.after.name) for c in answer.changes if c.before and c.after]
    assert paired == [("size", "length")]


@pytest.mark.parametrize("method", ["def warm_up(a); end", "def preheat_oven(a, b); end"])
def test_a_call_that_was_only_guessed_is_possibly_dangling(tmp_path, method):
    files = {
        "oven.rb": "class Oven\n  def preheat_oven(a); end\nend\n",
        "bake.rb": "def bake(oven)\n  oven.preheat_oven(1)\nend\n",
    }
    graph = api.build(make_repository(tmp_path, files), jobs=1)
    assert graph.callers("preheat_oven").possible
    write_tree(tmp_path, {"oven.rb": f"class Oven\n  {method}\nend\n"})
    found = graph.review()
    assert (found.dangling, [each.path for each in found.possibly_dangling]) == ([], ["bake.rb"])
