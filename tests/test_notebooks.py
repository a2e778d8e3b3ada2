"""A notebook is the Python of its code cells, on the lines of its JSON file."""

import json

import pytest
from support import calls_in, commit_all, indexed, make_repository, run_cli, write_tree

from graphify.discover.notebooks import code_of
from graphify.discover.text import MAX_BYTES, Unreadable, read_source, searchable
from graphify.discover.unread import UNREAD

RAIN = "def read_gauge(): ...\ndef decoy(): ...\n"
CELLS = (
    "%matplotlib inline\nfrom rain import read_gauge, decoy",
    'def monthly(unit="mm"):\n    """Per month."""\n\n    !ls decoy()\n    return read_gauge()',
    "%%bash\ndecoy()",
    "%time monthly()",
)


def notebook(*cells, indent=1, language="python", output="decoy()"):
    outputs = [{"text": [output], "source": [output], "cell_type": "code"}]
    listed = [{"source": ["decoy() prose\n"], "cell_type": "markdown"}] + [
        {"outputs": outputs, "source": each.splitlines(True), "cell_type": "code"} for each in cells
    ]
    whole = {"cells": listed, "metadata": {"kernelspec": {"language": language}}}
    return json.dumps(whole, indent=indent)


def build(folder):
    done = run_cli("build", folder, "--jobs", "1", "--out", folder / "out")
    assert done.returncode == 0, done.stderr
    return indexed(folder / "out")


def ask(folder, *question):
    return run_cli(*question, "--graph", folder / "out" / "graph.json", cwd=folder).stdout


def python_of(*cells):
    return [line for line in code_of(notebook(*cells).encode()).decode().split("\n") if line]


@pytest.mark.parametrize("indent", [1, None])
def test_code_cells_are_read_at_the_lines_of_the_file(tmp_path, indent):
    text = notebook(*CELLS, indent=indent)
    copies = {".ipynb_checkpoints/study-checkpoint.ipynb": text, "study.ipynb": text}
    found = build(write_tree(tmp_path, {"rain.py": RAIN, **copies}))
    assert calls_in(tmp_path / "out") == {"monthly -> read_gauge", "study.ipynb -> monthly"}
    lines = text.split("\n")
    [monthly] = [each for each in found.symbols if each.name == "monthly"]
    assert "def monthly" in lines[monthly.line - 1]
    assert "return read_gauge()" in lines[monthly.end_line - 1]
    assert (monthly.signature, monthly.doc) == ('def monthly(unit="…")', "Per month.")
    [call] = [each for each in found.edges if each.source == monthly.id]
    assert "return read_gauge()" in lines[call.line - 1]
    shown = ask(tmp_path, "explain", "monthly", "--source")
    assert "    return read_gauge()\n" in shown
    assert "decoy()" not in shown
    assert "study.ipynb" not in ask(tmp_path, "uses", "prose")


def test_running_or_reformatting_a_notebook_changes_no_symbol(tmp_path):
    make_repository(tmp_path, {"rain.py": RAIN, "study.ipynb": notebook(*CELLS)})
    write_tree(tmp_path, {"study.ipynb": notebook(*CELLS, indent=None, output="12")})
    assert "monthly" not in run_cli("review", "HEAD", cwd=tmp_path).stdout
    commit_all(tmp_path)
    edited = [each.replace("return read_gauge()", "return decoy()") for each in CELLS]
    write_tree(tmp_path, {"study.ipynb": notebook(*edited)})
    assert "monthly" in run_cli("review", "HEAD", cwd=tmp_path).stdout


def test_only_ipythons_own_lines_are_left_out():
    assert python_of("files = !ls\nif files:\n    %cd data\nlen?\npip install a") == [
        *("files = ...", "if files:", "    pass")
    ]
    assert python_of("!pip install a \\\n  b\nc()", "%%time\nd()", "  e()\n  f()") == [
        *("c()", "d()", "e()", "f()")
    ]
    kept = ["a = (b  # )", "  % c", "  != d)", "e = '''(", "%f'''", "g = h \\", " % i"]
    assert python_of("\n".join([*kept, "%j"])) == kept


def test_a_cell_may_be_one_string_in_the_older_format():
    cell = {"cell_type": "code", "input": "a()\n\nb()\n"}
    assert code_of(json.dumps({"worksheets": [{"cells": [cell]}]}).encode()) == b"a()\r \rb()\n"


def test_another_kernels_notebook_is_in_a_language_that_is_not_read(tmp_path):
    found = build(write_tree(tmp_path, {"a.ipynb": notebook("f(1)", language="R"), "b.py": ""}))
    assert [(each.path, each.reason) for each in found.skipped] == [("a.ipynb", UNREAD)]


def test_outputs_do_not_count_against_the_size_of_a_source_file(tmp_path):
    text = "\ufeff" + notebook("a()", output="x" * MAX_BYTES).replace("\n", "\r\n")
    code = read_source(str(write_tree(tmp_path, {"a.ipynb": text})), "a.ipynb")
    assert code.strip() == b"a()"
    assert code.count(b"\n") == text.count("\n") + 1


@pytest.mark.parametrize("start", [b"", b"{", b'{"cells": [{"source": ["'])
@pytest.mark.parametrize("rest", [b"", b"[", b'"\\', b'{"a":', b"\xff\0"])
def test_a_damaged_notebook_is_refused(start, rest):
    with pytest.raises(Unreadable, match="damaged"):
        searchable("a.ipynb", start + rest * 50_000)


def test_a_broken_cell_is_reported_on_its_own_line(tmp_path):
    text = notebook("def f(): ...", "x = = f(\n", indent=None)
    found = build(write_tree(tmp_path, {"a.ipynb": text}))
    assert {(each.line, each.end_line) for each in found.symbols} == {(1, 1)}
