"""Whole builds of files as they really are, and of files that no one should have written."""

import json
import os
import random
import sys

import pytest
from support import calls_in, indexed, make_repository, run_cli, write_tree

from graphify.pipeline import update
from graphify.pipeline.run import build, stale_paths
from graphify.workers import process

linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such files")

CLEAN = {
    "four.py": 'def chauffé():\n    """Très chaud."""\n',
    "pain.py": "from four import chauffé\n\ndef cuire():\n    chauffé()\n",
    "tsconfig.json": '{"compilerOptions": {"paths": {"@/*": ["./web/*"]}}}\n',
    "web/größe.ts": "export function größe() {}\n",
    "web/app.ts": 'import { größe } from "@/größe";\nfunction show() {\n  größe();\n}\n',
}
CALLS = {"cuire -> chauffé", "show -> größe"}


def index(folder, files):
    return build(str(write_tree(folder, files)), index_only=True).out


def reasons(out):
    return {skip.path: skip.reason for skip in indexed(out).skipped}


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("latin-1", "\r")]
)
def test_encodings_and_line_endings_give_the_same_graph(tmp_path, encoding, newline):
    saved = {p: text.rstrip().replace("\n", newline).encode(encoding) for p, text in CLEAN.items()}
    clean, other = index(tmp_path / "clean", CLEAN), index(tmp_path / "other", saved)
    assert calls_in(clean) == CALLS
    assert indexed(other) == indexed(clean)


def test_spawned_workers_give_the_same_graph(tmp_path, monkeypatch):
    """As on macOS and Windows. With this many files, workers resolve them too."""
    files = CLEAN | {f"m{n}.py": "import four\nfour.chauffé()\n" for n in range(45)}
    usual = indexed(index(tmp_path / "usual", files))
    monkeypatch.setattr(process, "can_fork", lambda: False)
    assert indexed(index(tmp_path / "spawned", files)) == usual
    assert len(usual.edges) > 90


def test_answers_are_utf8_on_a_legacy_console(tmp_path):
    root = make_repository(tmp_path, {"炉.py": "def 加热(): ...\ndef λ(): 加热()\n"})
    build(root)
    write_tree(root, {"炉.py": "def 加热(x): ...\ndef λ(): 加热()\n"})
    legacy = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    legacy["PYTHONIOENCODING"] = "cp437"
    for command in ["callers", "加热"], ["review"]:
        assert "炉.py:2 λ" in run_cli(*command, cwd=root, env=legacy).stdout
    assert "冷" in run_cli("callers", "冷", cwd=root, env=legacy).stderr


def test_a_tsconfig_with_comments_and_trailing_commas(tmp_path):
    relaxed = '// ours\n{"compilerOptions": {/* @ */ "paths": {"@/*": ["./web/*",],},},}'
    assert calls_in(index(tmp_path, CLEAN | {"tsconfig.json": relaxed})) == CALLS


@pytest.mark.parametrize("name", ["package.json", ".graphify.toml"])
def test_a_broken_manifest_is_named_and_the_build_goes_on(tmp_path, name):
    done = run_cli("build", write_tree(tmp_path, CLEAN | {name: "{ [ nonsense"}))
    assert done.returncode == 0 and name in done.stdout + done.stderr
    assert calls_in(tmp_path / "graphify-out") == CALLS


def test_a_manifest_of_great_depth_is_named(tmp_path):
    done = run_cli("build", write_tree(tmp_path, CLEAN | {"package.json": "[\n" * 500_000}))
    assert done.returncode == 0
    assert "nested more than 100" in reasons(tmp_path / "graphify-out")["package.json"]


def test_configured_and_upper_case_extensions(tmp_path):
    settings = '[extensions]\n".cgi" = "python"\n".zz" = "klingon"\n'
    files = {
        "A.PY": "def a(): ...",
        "b.cgi": "def b(): ...",
        "c.zz": "",
        ".graphify.toml": settings,
    }
    out = index(tmp_path, files)
    languages = {file.path: file.language for file in indexed(out).files}
    assert languages == {"A.PY": "python", "b.cgi": "python"}
    assert "klingon" in reasons(out)[".graphify.toml"]


def test_a_merge_conflict_keeps_its_lines(tmp_path):
    text = "def f():\n<<<<<<< HEAD\n    ours()\n=======\n    theirs()\n>>>>>>> x\ndef ours(): ...\n"
    found = indexed(index(tmp_path, {"a.py": text}))
    assert [edge.line for edge in found.edges] == [3]
    assert found.symbols[-1].line == 7 and not found.files[0].has_errors


@linux
@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_odd_paths_reach_every_output(tmp_path, locale):
    odd = ["A.py", "a b.py", "a.py", "new\nline/\x1b[31m.py", "q\"'<b>.py", "é.py"]
    root = write_tree(tmp_path / os.fsdecode(b"r\xe9po ?#%"), dict.fromkeys(odd, "def é(): ..."))
    write_tree(root, {os.fsdecode(b"caf\xe9.py"): ""})
    legacy = {"LC_ALL": locale, "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    for command in ["build"], ["status", "--all"]:
        done = run_cli(*command, cwd=root, env=legacy)
        assert done.returncode == 0 and "\x1b" not in done.stdout, done.stderr
    assert "caf\\xe9.py" in done.stdout
    nodes = json.loads((root / "graphify-out/graph.json").read_bytes())["nodes"]
    assert sorted(node["source_file"] for node in nodes if node["name"] == "é") == odd


@linux
def test_every_source_file_is_indexed_or_listed_with_a_reason(tmp_path):
    root = write_tree(tmp_path / "root", {"line.js": "a();" * 2_500_000, "min.js": "a();" * 9000})
    write_tree(tmp_path, {"secret.py": "def secret(): ..."})
    (root / "out.py").symlink_to(tmp_path / "secret.py")
    (root / "loop.py").symlink_to("loop.py")
    os.mkfifo(root / "pipe.py")
    os.mkfifo(root / "package.json")
    out = index(root, {**CLEAN, "blob.py": b"\0\1\2"})
    assert calls_in(out) == CALLS
    assert reasons(out) == {
        "blob.py": "binary",
        "line.js": "larger than 4 MB",
        "loop.py": "a symbolic link, which is never followed",
        "min.js": "minified",
        "out.py": "a symbolic link, which is never followed",
        "package.json": "not a regular file",
        "pipe.py": "not a regular file",
    }
    assert stale_paths(str(root), out) == []


DEPTH = 100_000
MONSTERS = {
    "nested.js": "x = " + "[\n" * DEPTH + "]\n" * DEPTH,
    "functions.js": "function f() {\n" * 1000 + "}\n" * 1000,
    "indented.py": "".join(" " * n + "if x:\n" for n in range(600)) + " " * 600 + "'text'\n",
    "namesakes.py": "def f(): ...\n" * 10_000 + "f()\n" * 100,
}
# Each makes its grammar take quadratic time, or much memory.
SLOW = {
    "comments.py": "def f():\n" + "    # c\n" * 100_000 + "    pass\n",
    "line.dart": "var x = [" + "a, " * 300_000 + "];\n",
    "less.cs": "class A { bool x = " + "a <\n" * 100_000 + "a; }\n",
    "less.dart": "var x = " + "a <\n" * 100_000 + "a;\n",
    "nested.svelte": "<div>\n" * 100_000,
    "junk.ts": "".join(random.Random(0).choices("<>{}[]`'\"/\\$@a \n", k=2_000_000)),
    "dense.py": "x = [" + "[1]," * 950_000 + "]\n",
}


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monstrous_file_costs_at_most_itself(tmp_path, name):
    out = index(tmp_path, CLEAN | {name: MONSTERS[name]})
    assert calls_in(out) >= CALLS
    assert name in {file.path for file in indexed(out).files} | reasons(out).keys()
    assert "Error" not in reasons(out).get(name, "")


def test_a_grammar_that_takes_too_long_costs_only_that_file(tmp_path, monkeypatch):
    monkeypatch.setattr(update, "DEADLINE", 1)
    out = index(tmp_path, CLEAN | SLOW)
    assert "cuire -> chauffé" in calls_in(out)
    assert SLOW.keys() <= {file.path for file in indexed(out).files} | reasons(out).keys()
    assert "took more than 1 seconds" in reasons(out).values()
    assert not [reason for reason in reasons(out).values() if "Error" in reason]


def test_kotlin_that_ends_in_an_annotation_is_read(tmp_path):
    """Without a final newline its grammar never returns."""
    found = indexed(index(tmp_path, {"a.kt": "fun f() {}\nval x = 1\n@Foo"}))
    assert "a.kt:f" in {symbol.id for symbol in found.symbols}


@pytest.mark.parametrize(
    "text", ["f(\n" * DEPTH + ")\n" * DEPTH, "x" + ".f()\n" * DEPTH], ids=["calls", "chain"]
)
def test_nesting_past_the_limit_is_refused(tmp_path, text):
    assert reasons(index(tmp_path, {"a.js": text})) == {
        "a.js": "nested more than 5,000 levels deep"
    }


def test_cycles_and_diamonds_end(tmp_path):
    files = {
        "a.py": "from b import B, ghost\nclass A(B):\n    def run(self): self.gone(); ghost()\n",
        "b.py": "from a import A, ghost\nclass B(A): ...\n",
        "l40.ts": "export function deep() {}\n",
        "use.ts": "import {deep, no} from './l0';\nfunction use() { deep(); no(); }\n",
    }
    for level in range(40):
        files[f"l{level}.ts"] = files[f"r{level}.ts"] = "".join(
            f"export * from './{name}';\n" for name in (f"l{level + 1}", f"r{level + 1}", "l0")
        )
    assert calls_in(index(tmp_path, files)) == {"use -> deep"}
