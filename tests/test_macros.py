"""Macros across a build: updates, bounds, notes and reviews."""

import json
import os

import pytest
from support import calls_in, commit_all, indexed, make_repository, run_cli, write_tree
from test_updates import assert_equals_a_rebuild

import graphify
from graphify import api
from graphify.extract.file import extract
from graphify.languages.registry import languages
from graphify.pipeline.library import Borrower
from graphify.pipeline.run import build
from graphify.workers.process import can_fork

HEADER = "#define TASK(name) void name##_run(void) { first(); }\n#define SIZE 1\n"
C_FILES = {
    "task.h": HEADER,
    "all.h": '#include "task.h"\n',
    "user.c": '#include "all.h"\nvoid first(void) {}\nvoid second(void) {}\nTASK(tick)\n',
    "bystander.c": '#include "all.h"\nint size(void) { return SIZE; }\n',
    "stranger.c": "TASK(tock)\n",
}
RUST_FILES = {
    "Cargo.toml": '[package]\nname = "app"\n[dependencies]\nbase = { path = "base" }\n',
    "src/lib.rs": "#[macro_use]\nextern crate base;\nmod user;\n",
    "src/user.rs": "task!(tick);\n",
    "base/Cargo.toml": '[package]\nname = "base"\n',
    "base/src/lib.rs": "pub fn first() {}\n#[macro_export]\n"
    "macro_rules! task { ($name:ident) => { fn $name() { $crate::first() } }; }\n",
}


def update(root, files):
    """Write or remove files, check the update, and return how many files it read."""
    for path, text in files.items():
        (root / path).unlink() if text is None else write_tree(root, {path: text})
    totals, out = {}, root.with_name("out")
    build(root, out, index_only=True, progress=lambda stage, _, n: totals.update({stage: n}))
    assert_equals_a_rebuild(root, out)
    return totals.get("read", 0)


def functions(root):
    found = indexed(root.with_name("out"))
    return {each.name for each in found.symbols if each.kind == "function"}


def test_editing_a_macro_reads_again_only_the_files_that_mention_it(tmp_path):
    root = tmp_path / "tree"
    update(root, C_FILES)
    assert "tick_run -> first" in calls_in(tmp_path / "out")
    assert update(root, {"task.h": HEADER.replace("first", "second")}) == 2
    assert "tick_run -> second" in calls_in(tmp_path / "out")
    assert update(root, {"task.h": "/* Tasks. */\n" + HEADER.replace("first", "second")}) == 1


def test_a_macro_comes_into_reach_and_leaves_it(tmp_path):
    root = tmp_path / "tree"
    update(root, C_FILES)
    steps = [
        ({"all.h": "\n"}, False),
        ({"all.h": C_FILES["all.h"]}, True),
        ({"task.h": None}, False),
        ({"include/task.h": HEADER}, True),
        ({"task.h": "int other;\n"}, False),  # a nearer file of the same name
    ]
    for files, is_in_reach in steps:
        update(root, files)
        assert ("tick_run" in functions(root)) == is_in_reach


def test_a_macro_whose_name_is_pasted_together_is_followed(tmp_path):
    root, log = tmp_path / "tree", "#define MAKE(kind) MAKE_##kind(made)\n"
    update(root, {"make.h": log, "a.c": '#include "make.h"\nMAKE(ONE);\n'})
    update(root, {"make.h": log + "#define MAKE_ONE(name) void name(void) {}\n"})
    assert functions(root) == {"made"}


def test_rust_follows_attributes_and_manifests(tmp_path):
    root = tmp_path / "tree"
    update(root, RUST_FILES)
    for path, gone in ("src/lib.rs", "#[macro_use]"), ("Cargo.toml", 'base = { path = "base" }'):
        assert "tick -> first" in calls_in(tmp_path / "out")
        update(root, {path: RUST_FILES[path].replace(gone, "")})
        assert "tick" not in functions(root)
        update(root, {path: RUST_FILES[path]})


def test_a_string_in_a_macro_is_not_stored(tmp_path):
    files = {
        "a.h": '#define OPEN(name) void name(void) { log_in("hunter2"); }\n',
        "a.rs": 'macro_rules! open { ($name:ident) => { fn $name() { log_in("hunter2") } }; }\n',
    }
    update(tmp_path / "tree", files)
    stored = [each.read_bytes() for each in (tmp_path / "out").glob("index.db*")]
    assert any(b"log_in" in each for each in stored)
    assert not any(b"hunter2" in each for each in stored)


DOUBLING = "".join(f"#define M{n}(f) M{n + 1}(f) M{n + 1}(f)\n" for n in range(60))
CHAIN = "".join(f"#define M{n}(f) M{n + 1}(f)\n" for n in range(200))
PASTING = "#define CAT(a, b) a##b\n#define M(a) CAT(a, a)\n"
HOSTILE = {
    "doubling.c": (DOUBLING + "#define M60(f) f();\n", "M0(kept)", "steps"),
    "chain.c": (CHAIN + "#define M200(f) f();\n", "M0(kept)", "levels deep"),
    "pasting.c": (PASTING, "M(" * 40 + "a" + ")" * 40, "steps"),
    "endless.rs": ("macro_rules! m { () => { m!() }; }\n", "m!()", "levels deep"),
    "growing.rs": ("macro_rules! m { ($($a:tt)*) => { m!($($a)* $($a)*) }; }\n", "m!(a)", "steps"),
    "sharing.rs": ("macro_rules! m { ($a:tt) => { let b = 1; m!(($a $a)) }; }\n", "m!(a)", "steps"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_expansion_stops_says_so_and_keeps_the_rest(tmp_path, name):
    macros, use, reason = HOSTILE[name]
    head = "void" if name.endswith(".c") else "fn"
    text = f"{macros}{head} kept() {{}}\n{head} user() {{ {use}; kept(); }}\n"
    root, line = write_tree(tmp_path, {name: text}), text.count("\n")
    graph = graphify.build(root, jobs=1)
    assert "user -> kept" in calls_in(root / "graphify-out")
    assert reason in graph.why(f"{name}:{line}").unexpanded[0]
    assert json.loads(run_cli("status", "--json", cwd=root).stdout)["stopped_macros"] == [
        f"{name}:{line}"
    ]


def test_the_commands_show_a_stop(tmp_path):
    write_tree(tmp_path, {"a.rs": "macro_rules! m { () => { m!() }; }\nfn f() { m!(); }\n"})
    run_cli("build", cwd=tmp_path)
    said = run_cli("why", "a.rs:2", cwd=tmp_path).stdout
    assert "Not expanded: m (it nests more than 128 levels deep)" in said
    assert "stopped at a limit: 1 file" in run_cli("status", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("body", "reason"), [("f();" * 5, "steps"), ("f" * 6000 + "();", "tokens")]
)
def test_a_file_has_bounds_too(monkeypatch, body, reason):
    monkeypatch.setattr("graphify.syntax.expansions.MOST_STEPS_A_FILE", 2000)
    monkeypatch.setattr("graphify.syntax.expansions.MOST_TOKENS_A_FILE", 2000)
    uses = "".join(f"M(f{n})\n" for n in range(100))
    found = extract(f"#define M(n) void n(void) {{ {body} }}\n{uses}".encode(), languages()["c"])
    made = [each for each in found.definitions if each.kind == "function"]
    assert made and found.stops and len(made) + len(found.stops) == 100
    assert reason in found.stops[0].reason


@pytest.mark.skipif(not can_fork(), reason="only a forked worker sees the patch")
def test_a_file_whose_expansion_ends_the_worker_is_read_without_it(tmp_path, monkeypatch):
    monkeypatch.setattr(Borrower, "__call__", lambda *_: os._exit(1))
    graph = graphify.build(write_tree(tmp_path, C_FILES), jobs=1)
    assert {"user.c:first", "user.c:second"} <= {s.id for s in indexed(graph.out).symbols}
    assert "too hard to read" in graph.why("user.c:1").unexpanded[0]


def test_a_note_on_a_made_function_goes_by_the_use_and_others_by_what_is_written(tmp_path):
    user = '#include "task.h"\nstruct box { int size; FIELDS };\nTASK(tick, 1)\nTASK(tock, 1)\n'
    header = "#define TASK(name, n) int name(void) { return n; }\n"
    root = make_repository(tmp_path, {"task.h": header, "user.c": user})
    graph = graphify.build(root, jobs=1)
    for name in "box", "tick", "tock":
        graph.add_note(name, name)
    changed = {"task.h": header + "#define FIELDS int flags;\n"}
    write_tree(root, changed | {"user.c": user.replace("tick, 1", "tick, 2")})
    graph = graphify.build(root, jobs=1)
    assert "user.c:box.flags" in {each.id for each in indexed(graph.out).symbols}
    states = {each.text: each.state for each in graph.notes().notes}
    assert states == {"box": "current", "tick": "stale", "tock": "current"}


def test_notes_outlast_a_macro_that_renames_a_function(tmp_path):
    user = '#include "test.h"\nTEST(adds) { int sum = add(one, two); check(sum, three, "sum"); }\n'
    root = make_repository(tmp_path, {"test.h": "\n", "user.c": user})
    graph = graphify.build(root, jobs=1)
    for name in "user.c", "adds":
        graph.add_note(name, name)
    write_tree(root, {"test.h": "#define TEST(name) void run_##name(void)\n"})
    notes = graphify.build(root, jobs=1).notes().notes
    assert {each.text: (each.state, each.symbol.id) for each in notes} == {
        "user.c": ("current", "user.c"),
        "adds": ("current", "user.c:run_adds"),
    }


def test_a_review_expands_the_earlier_macro_in_files_that_did_not_change(tmp_path):
    caller = {"caller.c": "void tick_run(void);\nvoid start(void) { tick_run(); }\n"}
    root = make_repository(tmp_path, C_FILES | caller | {".gitignore": "graphify-out/\n"})
    write_tree(root, {"task.h": HEADER.replace("_run", "_step")})
    graphify.build(root, jobs=1)
    answer = api.open_for_review(root).review()
    assert [(each.path, each.line) for each in answer.dangling] == [("caller.c", 2)]
    commit_all(root)
    write_tree(root, {"user.c": C_FILES["user.c"] + "void third(void) {}\n"})
    changes = api.open_for_review(root).review().changes
    assert [each.symbol.name for each in changes if each.symbol.kind != "file"] == ["third"]
