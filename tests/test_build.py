"""`graphify build`, as a user runs it."""

import json
import shutil

import pytest
from cases import failures
from support import REPOSITORY, run_cli, write_tree

from graphify.extract.grammar import queries_for
from graphify.languages.registry import languages
from graphify.pipeline.run import build
from graphify.store.folder import OUTPUTS

SHOP = {
    "store.py": "class Store:\n    def save(self): ...\n",
    "app.py": "from store import Store\ndef run(other):\n    Store().save()\n    other.save()\n",
}
CASES = sorted((REPOSITORY / "fixtures" / "cases").iterdir())


def test_a_path_alone_builds_and_says_what_happened(tmp_path):
    write_tree(tmp_path, SHOP | {"blob.py": b"\0\1\2", "broken.py": "def f(:\n"})
    done = run_cli(".", cwd=tmp_path)
    assert done.returncode == 0
    for part in (
        "Indexed 3 files (python 3)",
        "1 of 3 calls stayed unresolved",
        "1 file could be parsed only in part",
        "blob.py: binary",
        "GRAPH_REPORT.md",
        "graphify install",
    ):
        assert part in done.stdout
    assert {*OUTPUTS, "index.db"} <= {path.name for path in (tmp_path / "graphify-out").iterdir()}


def test_quiet_prints_nothing_and_out_is_the_folder_itself(tmp_path):
    root = write_tree(tmp_path / "tree", SHOP)
    done = run_cli("build", root, "--out", tmp_path / "there", "--quiet")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert (tmp_path / "there" / "graph.json").is_file()
    assert not (root / "graphify-out").exists()


def test_the_folder_and_the_number_of_workers_make_no_difference(tmp_path):
    outputs = []
    for folder, jobs in ("one", 1), ("another/place", 3):
        root = tmp_path / folder
        for copy in range(4):  # enough files for them to be resolved in workers
            for name in "python", "javascript", "typescript":
                shutil.copytree(REPOSITORY / "fixtures/languages" / name, root / f"{name}{copy}")
        run_cli("build", root, "--jobs", jobs, env={"PYTHONHASHSEED": jobs})
        outputs.append([(root / "graphify-out" / name).read_bytes() for name in OUTPUTS])
    assert outputs[0] == outputs[1]


def test_a_missing_root_is_one_line(tmp_path):
    done = run_cli("build", "nowhere", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, "graphify: nowhere: no such folder\n")


def test_an_unwritable_output_folder_is_one_line(tmp_path):
    write_tree(tmp_path, SHOP | {"file": ""})
    done = run_cli("build", "--out", "file/out", cwd=tmp_path)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "file" in done.stderr


def test_a_tree_with_no_source_says_so(tmp_path):
    write_tree(tmp_path, {"notes.txt": "words"})
    done = run_cli("build", cwd=tmp_path)
    assert done.returncode == 0 and done.stdout.startswith("No source files")


def test_a_shebang_or_the_configuration_names_a_language(tmp_path):
    files = {
        "tool": "#!/usr/bin/env python3\ndef one(): ...\n",
        "rules.star": "def two(): ...\n",
        "Makefile": "def three(): ...\n",
        ".graphify.toml": '[extensions]\n".star" = "python"\n',
    }
    build(write_tree(tmp_path, files))
    nodes = json.loads((tmp_path / "graphify-out" / "graph.json").read_text())["nodes"]
    assert {node["id"] for node in nodes if node["kind"] != "file"} == {
        "tool:one",
        "rules.star:two",
    }


def test_the_commands_of_graphifyy(tmp_path):
    root = write_tree(tmp_path / "tree", SHOP | {".gitignore": "store.py\n"})
    run_cli("extract", root, "--out", tmp_path, "--code-only", "--no-gitignore", "--max-workers", 1)
    assert "store.py:Store" in (tmp_path / "graphify-out" / "graph.json").read_text()
    assert run_cli("update", root, "--force", "--no-cluster").returncode == 0
    assert run_cli("cluster-only", root, "--no-viz", "--no-label").returncode == 0
    refused = run_cli("clone", "somewhere", cwd=root)
    assert refused.returncode == 1 and refused.stderr.count("\n") == 1


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_case_holds(case, tmp_path):
    queries_for(languages()[case.name.partition("-")[0]].syntax)  # once, not in each worker
    build(case, tmp_path, jobs=1)
    assert failures(case, json.loads((tmp_path / "graph.json").read_text("utf-8"))) == []
