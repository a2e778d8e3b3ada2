"""An answer says where it may be short, because a file was parsed in part or skipped."""

import json
import sqlite3
from contextlib import closing

import pytest
from support import indexed, make_repository, run_cli, write_tree

import graphify
from graphify.pipeline import update
from graphify.workers import Failure

BROKEN = """\
class Job {
    void run() {
        Store.save();
    }
    void retry() {
        if (again) Store.save( ;
    }
    // Store.save() is slow
}
"""
PROJECT = {
    "Store.java": "class Store {\n    static void save() { flush(); }\n    static void flush() {}\n"
    "    static void load() {}\n}\n",
    "Job.java": BROKEN,
    "other.py": 'def (:\n    """load() save()\n',  # another family of languages
}


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    return graphify.build(write_tree(tmp_path_factory.mktemp("broken"), PROJECT), jobs=1)


def places(answer):
    return [(each.name, each.path, each.line) for each in answer.unparsed]


def ask(graph, *args):
    done = run_cli(*args, cwd=graph.root)
    return done.stdout + done.stderr


def test_every_question_names_the_line_of_a_lost_call(graph):
    assert [site.line for site in graph.callers("save").sites] == [3]
    for answer in (
        graph.callers("save"),
        graph.callers("flush", depth=2),
        graph.callers("Store.java"),
        graph.callees("retry"),
        graph.explain("save"),
        graph.explain("retry"),
        graph.neighbors("save"),
        graph.affected("flush"),
        graph.path("retry", "flush"),
    ):
        assert ("save", "Job.java", 6) in places(answer)
    assert places(graph.callers("save")) == [("save", "Job.java", 6)]


def test_answers_that_can_lack_nothing_are_quiet(graph):
    for answer in (
        graph.callers("load"),
        graph.callers("flush"),
        graph.affected("flush", depth=1),
        graph.callees("run"),
        graph.callees("save"),
        graph.path("run", "flush"),
        graph.path("retry", "load"),
    ):
        assert answer.unparsed == []


def test_text_and_json_say_so_on_every_page(graph):
    warning = "May be incomplete; check save at Job.java:6 (parsed in part)"
    assert warning in ask(graph, "affected", "flush", "--budget", "1", "--page", "2")
    found = json.loads(ask(graph, "callers", "save", "--json"))
    place = {"name": "save", "path": "Job.java", "line": 6, "reason": "parsed in part"}
    assert (found["unparsed"], found["total_unparsed"]) == ([place], 1)


def test_a_harmless_error_goes_unmentioned(tmp_path):
    files = {
        "a.c": "void save(void);\nint table[] = { 1 2 };\n/* save() is slow */\n"
        "void save(void) {}\nvoid run(void) {\n  save();\n}\n\n\nint f(int save) { return save; }\n"
    }
    graph = graphify.build(write_tree(tmp_path, files), jobs=1)
    assert indexed(graph.out).files[0].has_errors
    assert graph.explain("save").unparsed == graph.callees("run").unparsed == []


@pytest.mark.parametrize(
    ("path", "text", "name", "line"),
    [
        (
            "a.rb",
            "def valid?; end\ndef a\n  x = 'open\n\n\n\n  valid?\n  y = 'b'\nend\n",
            "valid?",
            7,
        ),
        ("a.ps1", "function Get-It {}\nfunction B {\n  'a\n  get-IT 1\n  'b'\n}\n", "Get-It", 4),
        ("a.py", 'class A:\n    def __init__(self): ...\nx = """\nA()\n"""b"""\n', "A", 4),
    ],
)
def test_a_call_that_an_open_string_swallowed(tmp_path, path, text, name, line):
    graph = graphify.build(write_tree(tmp_path, {path: text}), jobs=1)
    assert (name, path, line) in places(graph.callers(name))


def test_a_lost_definition(tmp_path):
    text = 'x = """\ndef vanished(): ...\n"""b"""\n'
    graph = graphify.build(write_tree(tmp_path, {"a.py": text}), jobs=1)
    with pytest.raises(graphify.NotFound) as caught:
        graph.callers("a.vanished")
    assert places(caught.value) == [("vanished", "a.py", 2)]
    assert "check vanished at a.py:2" in ask(graph, "explain", "vanished")
    assert "check vanished at a.py:2" in ask(graph, "find", "vanished")
    write_tree(tmp_path, {"b.py": "def vanished_too(): ...\n"})
    assert "check vanished at a.py:2" in ask(graph, "find", "vanished")


def test_skipped_files_count_unless_they_are_copies(tmp_path):
    files = {
        "lib.js": "export function save() {}\nexport function load() {}\n",
        "large.js": "save()\n" + "// 1, 2, 3, 4, 5, 6, 7, 8, 9\n" * 140_000,
        "deep.js": "save(" + "[\n" * 20_000 + "]\n" * 20_000 + ")\n",
        "lib.min.js": "save();load()\n",
    }
    graph = graphify.build(make_repository(tmp_path, files), jobs=1)
    assert places(graph.callers("save")) == [("save", "deep.js", 0), ("save", "large.js", 0)]
    assert "save at large.js (larger than 4 MB)" in ask(graph, "callers", "save")
    assert graph.callers("load").unparsed == []
    write_tree(tmp_path, {"large.js": files["large.js"].replace("save", "load")})
    assert places(graph.callers("load")) == [("load", "large.js", 0)]
    assert ("save", "large.js", 0) in places(graph.at("HEAD").callers("save"))


def test_a_file_that_timed_out(tmp_path, monkeypatch):
    def slow(task, items, real=update.run_tasks, **options):
        for path, result in real(task, items, **options):
            is_slow = path == "slow.py" and isinstance(task, update.FileReader)
            yield path, Failure("took too long", "") if is_slow else result

    monkeypatch.setattr(update, "run_tasks", slow)
    files = {"a.py": "def save(): ...\n", "slow.py": "from a import save\nsave()\n"}
    (place,) = graphify.build(write_tree(tmp_path, files), jobs=1).callers("save").unparsed
    assert (place.path, place.reason) == ("slow.py", "took too long")


def test_an_update_and_a_commit_follow_the_text(tmp_path):
    graph = graphify.build(make_repository(tmp_path, PROJECT), jobs=1)
    write_tree(tmp_path, {"Job.java": BROKEN.replace("( ;", "();")})
    (tmp_path / "other.py").unlink()
    assert graph.callers("save").unparsed == []
    with closing(sqlite3.connect(f"{graph.out}/index.db")) as db:
        assert db.execute("SELECT * FROM spellings").fetchall() == []
    assert places(graph.at("HEAD").callers("save")) == [("save", "Job.java", 6)]
