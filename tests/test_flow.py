"""Value flow in the index: updates, `why`, `path`, and how answers mark its edges."""

import pytest
from editing import index_rows
from support import run_cli, write_tree

import graphify
from graphify.pipeline import flowing
from graphify.store.database import reading
from graphify.store.edges import between_files

FILES = {
    "jobs.py": """\
class Job:
    def __init__(self, on_done):
        self.on_done = on_done
    def finish(self):
        self.on_done()
""",
    "actions.py": "def announce(): ...\ndef retry(): ...\n",
    "main.py": "from actions import announce, retry\nfrom jobs import Job\nJob(announce)\n",
    "apart.py": "def each(action):\n    action()\ndef tick(): ...\neach(tick)\n",
    "plugins.py": """\
import importlib
from functools import cached_property
class Plugin:
    def start_up(self): self.settings
    @cached_property
    def settings(self): read_settings()
def read_settings(): ...
def load(name):
    return importlib.import_module(name).plugin
def boot():
    load("a").start_up()
""",
}


@pytest.fixture
def root(tmp_path):
    write_tree(tmp_path / "tree", FILES)
    graphify.build(tmp_path / "tree", jobs=1)
    return tmp_path / "tree"


def ask(root, *arguments):
    return run_cli(*arguments, "--graph", str(root)).stdout


def callees(root, name):
    return [each.target.name for each in graphify.open(root).callees(name).sites]


@pytest.mark.parametrize(
    ("change", "called"),
    [
        ({"main.py": FILES["main.py"].replace("Job(announce)", "Job(retry)")}, ["retry"]),
        ({"main.py": "from jobs import Job\n"}, []),
        ({"main.py": None}, []),
        ({"actions.py": "def retry(): ...\n"}, []),
        ({"jobs.py": "\n\n" + FILES["jobs.py"]}, ["announce"]),
        ({"more.py": FILES["main.py"] + "Job(retry)\n"}, ["announce", "retry"]),
    ],
)
def test_an_update_equals_a_rebuild(root, tmp_path, change, called):
    for path, text in change.items():
        if text is None:
            (root / path).unlink()
        else:
            (root / path).write_text(text)
    assert callees(root, "Job.finish") == called
    graphify.build(root, out=tmp_path / "fresh", jobs=1)
    assert index_rows(root / "graphify-out") == index_rows(tmp_path / "fresh")


def test_only_the_component_whose_constraints_changed_is_solved(root, monkeypatch):
    solved, solve = [], flowing.solve

    def noting(constraints, policy):
        solved.append(sorted(constraints))
        return solve(constraints, policy)

    monkeypatch.setattr(flowing, "solve", noting)
    (root / "main.py").write_text("# moved\n" + FILES["main.py"] + "print(1)\n")
    graphify.build(root, jobs=1)
    assert solved == []
    (root / "main.py").write_text(FILES["main.py"] + "Job(retry)\n")
    graphify.build(root, jobs=1)
    assert solved == [["actions.py", "jobs.py", "main.py"]]


def test_an_answer_marks_the_edge(root):
    assert "jobs.py:5 Job.finish (flow)" in ask(root, "callers", "announce")


def test_why_tells_the_places_that_the_value_passed_through(root):
    assert ask(root, "why", "jobs.py:5").splitlines()[2:] == [
        "on_done: calls announce (actions.py:1), INFERRED",
        "  the value starts as `announce`",
        "  it is passed to `Job.__init__` at main.py:3",
        "  it is read from `Job.on_done` at jobs.py:5",
        "  INFERRED, because the value was followed through parameters, fields, results and"
        " containers",
    ]


def test_why_names_the_reflective_step_that_hides_a_value(root):
    assert "it comes from `import_module` at plugins.py:9" in ask(root, "why", "plugins.py:11")


def test_with_no_certain_path_a_possible_chain_is_shown_apart(root):
    chain = graphify.open(root).path("boot", "read_settings")
    assert (chain.kind, chain.steps) == ("none", [])
    assert [each.target.name for each in chain.possible] == [
        "start_up",
        "settings",
        "read_settings",
    ]
    assert "plugins.py:11 boot may call Plugin.start_up" in ask(
        root, "path", "boot", "read_settings"
    )


def test_the_read_of_a_cached_property_is_as_certain_as_any_other(root):
    graph = graphify.open(root)
    assert graph.path("Plugin.start_up", "read_settings").kind == "calls"
    found = graph.callers("Plugin.settings")
    assert ([each.source.name for each in found.sites], found.possible) == (["start_up"], [])


def test_a_callback_makes_no_dependency_of_the_code_that_runs_it(root):
    write_tree(root, {"actions.py": "from jobs import Job\n" + FILES["actions.py"]})
    graphify.build(root, jobs=1)
    with reading(str(root / "graphify-out")) as db:
        assert ("jobs.py", "actions.py") not in {each[:2] for each in between_files(db)}
    assert callees(root, "Job.finish") == ["announce"]
