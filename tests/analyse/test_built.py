"""The analysis of real builds: as it is written out, and as it is kept in the index."""

import contextlib
import json
import re

from support import run_cli, write_tree

from graphify.pipeline.run import build
from graphify.store.analysis import load_community_names, load_placements
from graphify.store.location import open_index

OUTPUTS = ("GRAPH_REPORT.md", "graph.json")
TREE = {
    "pyproject.toml": '[project]\nname = "bakery"\n[project.scripts]\nbake = "shop.till.t0:sell"\n',
    "shop/__init__.py": "",
    "shop/kitchen/oven.py": (
        '# a private remark\nclass Oven:\n    """A private summary."""\n'
        '    def heat(self): return "a private string"\n    def cool(self): pass\n'
    ),
    "tests/test_oven.py": "from shop.kitchen.oven import Oven\ndef test_it(): Oven().heat()\n",
    **{
        f"shop/kitchen/k{n}.py": (
            f"from shop.kitchen.oven import Oven\ndef bake{n}(oven: Oven):\n    oven.heat()\n"
        )
        for n in range(5)
    },
    **{
        f"shop/till/t{n}.py": f"from shop.till.t{n + 1} import sell as go\ndef sell():\n    go()\n"
        for n in range(5)
    },
    "shop/till/t5.py": "from shop.kitchen.k0 import bake0\ndef sell():\n    bake0(None)\n",
}


def outputs(root):
    return [(root / "graphify-out" / name).read_bytes() for name in OUTPUTS]


def places(root):
    with contextlib.closing(open_index(str(root / "graphify-out"))) as db:
        names = load_community_names(db)
        return {path: names[place.community] for path, place in load_placements(db).items()}


def test_the_same_tree_gives_the_same_bytes_anywhere_and_quotes_nothing(tmp_path):
    one, other = write_tree(tmp_path / "one", TREE), write_tree(tmp_path / "deep" / "other", TREE)
    for root, number in ((one, 1), (other, 2)):
        done = run_cli("build", root, "--jobs", number, env={"PYTHONHASHSEED": number})
        assert done.returncode == 0, done.stderr
    assert outputs(one) == outputs(other)
    report, graph = (data.decode() for data in outputs(one))
    assert "private" not in report + graph and str(tmp_path) not in report + graph
    assert "- Commands: `bake` (`shop/till/t0.py`)" in report
    assert "1. `Oven` `shop/kitchen/oven.py:2`: used by 5 files" in report
    roles = {node["source_file"]: node["role"] for node in json.loads(graph)["nodes"]}
    assert roles["tests/test_oven.py"] == "test"


def test_an_incremental_build_equals_a_fresh_one(tmp_path):
    change = {"shop/till/new.py": "from shop.kitchen.k1 import bake1\nbake1(None)\n"}
    edited, fresh = write_tree(tmp_path / "a", TREE), write_tree(tmp_path / "b", TREE | change)
    build(str(edited))
    build(str(write_tree(edited, change)), index_only=True)
    build(str(edited))
    build(str(fresh))
    assert outputs(edited) == outputs(fresh)


def test_between_full_builds_a_new_file_borrows_the_place_of_its_folder(tmp_path):
    build(str(write_tree(tmp_path, TREE)))
    (tmp_path / "shop/kitchen/k4.py").unlink()
    write_tree(tmp_path, {"shop/till/new.py": "", "shop/kitchen/deep/new.py": ""})
    build(str(tmp_path), index_only=True)
    found = places(tmp_path)
    assert (found["shop/till/new.py"], found["shop/kitchen/deep/new.py"]) == ("till", "kitchen")
    assert "shop/kitchen/k4.py" not in found


def test_every_suggested_question_has_an_answer(tmp_path):
    build(str(write_tree(tmp_path, TREE)))
    commands = re.findall(r"^- `graphify (.+?)`", outputs(tmp_path)[0].decode(), re.MULTILINE)
    assert len(commands) >= 4
    for command in commands:
        done = run_cli(*command.split(), cwd=tmp_path)
        assert (command, done.returncode, bool(done.stdout)) == (command, 0, True)


def test_only_what_analyses_loads_networkx_and_nothing_loads_numpy(tmp_path):
    def loaded_by(*command):
        done = run_cli(*command, cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": 1})
        assert done.returncode == 0, done.stderr
        return set(re.findall(r"\| +(networkx|numpy|scipy)\b", done.stderr))

    write_tree(tmp_path, TREE | {"a.py": "import b", "b.py": "import a"})
    assert loaded_by("build", "--jobs", 1) == {"networkx"}
    for command in ["build"], ["god-nodes"], ["export", "mermaid", "Oven"]:
        assert (command, loaded_by(*command)) == (command, set())


def test_one_file_makes_a_page(tmp_path):
    source = "def ask(): pass\ndef main(): ask()\nif __name__ == '__main__':\n    main()\n"
    build(str(write_tree(tmp_path, {"quiz.py": source})))
    report = outputs(tmp_path)[0].decode()
    assert "1 file, 4 lines and 2 symbols, in python." in report
    assert "- Programs: `quiz.py`" in report and "**quiz**" in report
