"""Mentions: which lines count, how they are ranked, and that they stay fresh and keep no secret."""

import contextlib
import os
import random
import re
import sqlite3

import pytest
from support import commit_all, git, make_repository, run_cli, write_tree

import graphify
from graphify.discover.text import MAX_BYTES
from graphify.pipeline import run, seeding
from graphify.store import mentions
from graphify.store.database import reading


def project(folder, files):
    return graphify.build(write_tree(folder, files), jobs=1)


def mentioned(graph, name):
    try:
        return [f"{each.path}:{each.line} {each.kind}" for each in graph.uses(name).mentions]
    except graphify.NotFound:
        return []


def counted(graph, name):
    with reading(graph.out) as db:
        return mentions.count(db, name)


def test_what_a_program_may_depend_on_comes_first(tmp_path):
    files = {
        "README.md": "Call total.\n",
        "app.py": 'def total():\n    """The total."""\n\nx = getattr(y, "total")  # see\n# total\n',
        "package-lock.json": '{"total": 1}\n',
        "page.html": "<!-- total -->\n{{ cart.total }}\n{{ subtotal }} {{ total_due }}\n",
        "report.sh": "#!/bin/sh\necho $# total\n",
        "settings.yml": "# total\nhandler: app.total\n",
        "templates/mail.txt": "{{ total }}\n",
        "tests/run.sh": "total\n",
        "vendor.min.js": "a.total()\n",
    }
    graph = project(tmp_path, files)
    assert mentioned(graph, "total") == [
        "report.sh:2 code",
        "tests/run.sh:1 code",
        "page.html:2 template",
        "templates/mail.txt:1 template",
        "settings.yml:2 configuration",
        "app.py:4 string",
        "app.py:2 comment",
        "app.py:5 comment",
        "page.html:1 comment",
        "settings.yml:1 comment",
        "README.md:1 documentation",
        "package-lock.json:1 generated",
        "vendor.min.js:1 generated",
    ]
    assert counted(graph, "total") == 13


@pytest.mark.parametrize(
    ("path", "text", "kind"),
    [
        ("a.gradle", 'get("http://a/" + total)', "code"),
        ("a.gradle", 'say("# // total")', "string"),
        ("a.gradle", "x /* total */", "comment"),
        ("a.gradle", "total // total", "code"),
        ("a.css", "a { b: url(http://total) }", "code"),
        ("a.sql", "-- total", "comment"),
        ("a.yml", "a: b#total", "configuration"),
        ("a.pyx", 'SQL = """select total"""', "string"),
        ("a.pyx", 'f(\n  # the query:\n  """total""")', "string"),
        ("a.erb", "<%# total %>", "comment"),
        ("a.blade.php", "{{ $cart->total }}", "template"),
        ("Dockerfile.dev", "RUN total", "configuration"),
        ("bin/run", "#!/bin/sh\ntotal", "code"),
    ],
)
def test_kinds(tmp_path, path, text, kind):
    assert [each.kind for each in project(tmp_path, {path: text}).uses("total").mentions] == [kind]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("valid?", [1]),
        ("valid", [1, 2]),
        ("save!", [3]),
        ("$count", [4, 5]),
        ("@size", [6]),
        ("#priv", [7]),
        ("Get-Item", [8]),
        ("save:force:", [3, 10]),
        ("X-Api-Key", [11]),
        ("app.debug", [13]),
        ("größe", [15]),
        ("名前", [16]),
        ("users$", [17]),
        ("name=", [19]),
        ("/api/v1/ping", [20]),
        ("नाम", [21]),
        ("operator-sdk", [23]),
    ],
)
def test_names_of_every_shape(tmp_path, name, lines):
    text = (
        "a.valid?\nvalid\nsave!\n$count\nthis->count\n:size\nthis.#priv\nGet-Item x\nGet Item\n"
        "[a save:1\nX-Api-Key\nX-Api Api-Key\napp.debug=1\ndebug app\n«größe»\n「名前」\n"
        "users$.pipe\nusers\na.name = 1\nGET /api/v1/ping/\nनाम\nvergrößert\noperator-sdk\n"
    )
    graph = project(tmp_path, {"a.tpl": text})
    assert [each.line for each in graph.uses(name).mentions] == lines


def test_case_is_ignored_only_where_the_language_ignores_it(tmp_path):
    files = {
        "a.ps1": "function Get-Thing {}\nget-thing\n$x = 'GET-THING'\n",
        "b.sql": "SELECT ÜBER_TOTAL;\n",
        "c.yml": "get-thing: ÜBER_TOTAL\n",
    }
    graph = project(tmp_path, files)
    assert mentioned(graph, "Get-Thing") == ["a.ps1:3 string"]
    assert mentioned(graph, "über_total") == ["b.sql:1 code"]


@pytest.mark.parametrize(
    "data",
    [
        b"a\r\nb\r\ntotal\r\n",
        b"a\rb\rtotal",
        b"\xef\xbb\xbfa\n\x0c\ntotal\n",
        "a\r\nb\u2028c\r\ntotal\r\n".encode("utf-16"),
        "déjà vu\nb\ntotal é\n".encode("cp1252"),
        b"<<<<<<< ours\n=======\ntotal\n>>>>>>> theirs\n",
    ],
)
def test_however_a_file_was_saved(tmp_path, data):
    assert mentioned(project(tmp_path, {"a.html": data}), "total") == ["a.html:3 template"]


def test_a_file_of_very_many_lines(tmp_path):
    graph = project(tmp_path, {"a.csv": "x,total\n" * 70_000})
    assert [each.line for each in graph.uses("total").mentions] == list(range(1, 70_001))


def test_many_files_before_and_after_an_edit(tmp_path):
    graph = project(tmp_path, {f"{n:03}.yml": f"all key_{n}\n" for n in range(150)})
    assert counted(graph, "all") == 150
    write_tree(tmp_path, {"003.yml": "key_149\n"})
    assert mentioned(graph, "key_149") == ["003.yml:1 configuration", "149.yml:1 configuration"]
    assert [counted(graph, name) for name in ("all", "key_3", "key_63", "key_64")] == [149, 0, 1, 1]


def test_the_same_lines_as_grep(tmp_path):
    chance = random.Random(0)
    parts = ["ab", "b_c", "é", "A1", *" \n\n-?!$#'\"`\\.", "//", "/*", "*/", '"""', "<!--", "-->"]
    files = {
        f"{n}{extension}": "".join(chance.choices(parts, k=4000))
        for n, extension in enumerate([".pyx", ".gradle", ".qml", ".html", ".yml", ".txt"] * 3)
    }
    graph = project(tmp_path, files)
    for name in "ab", "b_c", "é", "A1", "ab-ab", "ab.ab":
        expected = {
            f"{path}:{number}"
            for path, text in files.items()
            for number, line in enumerate(text.split("\n"), 1)
            if re.search(rf"\b{re.escape(name)}\b", line)
        }
        assert expected
        assert {each.split()[0] for each in mentioned(graph, name)} == expected


def test_what_is_not_searched_is_named_unless_it_is_no_text(tmp_path):
    files = {
        "a.py": "def total(): ...\n",
        "dump.sql": "total\n" * (MAX_BYTES // 5),
        "data.bin": b"\0\1total\0" * (MAX_BYTES // 5),
        "small.bin": b"\0\1\2\3 total \0\xff\xfe",
        "torn.html": "total\n".encode("utf-16") + b"\0\xd8a",
        "node_modules/a/b.html": "total\n",
        ".gitignore": "ignored.html\n",
        "ignored.html": "total\n",
    }
    answer = project(tmp_path, files).uses("total")
    assert answer.mentions == []
    assert [each.path for each in answer.unsearched] == ["dump.sql", "torn.html", "node_modules/"]
    assert (
        "Not searched: dump.sql (larger than 4 MB)" in run_cli("uses", "total", cwd=tmp_path).stdout
    )
    assert "not searched: dump.sql" in run_cli("uses", "other", cwd=tmp_path).stderr


def test_no_secret_is_stored_or_shown(tmp_path):
    files = {
        ".env": "API_TOKEN=SEKRITa\n# API_TOKEN=SEKRITb\nURL=SEKRITc.API_TOKEN\n",
        "README.md": "export API_TOKEN=SEKRITd\n",
        "deploy.sh": "API_TOKEN=SEKRITe curl -u me:SEKRITf\nPASS=SEKRITg.API_TOKEN\n",
        "app.py": 'login(API_TOKEN="SEKRITh")\nx = "SEKRITi.API_TOKEN"\n'
        'f("SEKRITj", env.API_TOKEN)\n',
        "broken.py": 'def f():\n    x = ) login("SEKRITl" ] def\nKEY = """\nSEKRITm\n"""\n',
        "page.html": '<a key="SEKRITk">{{ env.API_TOKEN }} \x1b[2J</a>\n',
    }
    graph = project(tmp_path, files)
    shown = run_cli("uses", "API_TOKEN", cwd=tmp_path).stdout
    assert "10 mentions" in shown
    assert "page.html:1: env.API_TOKEN\n" in shown
    assert "app.py:3: env.API_TOKEN\n" in shown
    assert "SEKRIT" not in shown + repr(graph.uses("API_TOKEN"))
    assert not any(b"SEKRIT" in file.read_bytes() for file in (tmp_path / "graphify-out").iterdir())


def stored_words(out):
    select = "SELECT path, kind, blob, w.id >> 32, hashes, ends, places FROM words w"
    with contextlib.closing(sqlite3.connect(os.path.join(out, "index.db"))) as db:
        return sorted(db.execute(f"{select} LEFT JOIN texts t ON t.id = w.id & 0xffffffff"))


def test_the_next_answer_sees_an_edit_and_equals_a_rebuild(tmp_path):
    root = make_repository(tmp_path / "tree", {"a.py": "def total(): ...\n", "t/a.html": "total\n"})
    graph = graphify.build(root, jobs=1)
    write_tree(root, {"t/a.html": "other\n", "new/b.erb": "\ntotal\n", "c.yml": "total\n"})
    assert mentioned(graph, "total") == ["new/b.erb:2 template", "c.yml:1 configuration"]
    (root / "c.yml").unlink()
    write_tree(root, {"new/b.erb": "total\n\n"})
    assert mentioned(graph, "total") == ["new/b.erb:1 template"]
    assert not graph.update()
    assert stored_words(graph.out) == stored_words(graphify.build(root, tmp_path / "out").out)


def test_an_edit_to_other_text_leaves_the_graph_and_outputs_alone(tmp_path):
    graph = project(tmp_path, {"a.py": "def total(): ...\n", "README.md": "\n"})
    before = os.stat(tmp_path / "graphify-out/graph.json")
    write_tree(tmp_path, {"README.md": "total\n"})
    assert run.staleness(graph.root, graph.out) == ([], True)
    assert run.build(tmp_path).changed == 0
    assert counted(graph, "total") == 1
    assert os.stat(tmp_path / "graphify-out/graph.json").st_mtime_ns == before.st_mtime_ns


def test_other_trees_have_their_own_mentions(tmp_path):
    files = {"a.py": "def total(): ...\n", "a.html": "{{ a.total }}\n", "b.yml": "total\n"}
    root = make_repository(tmp_path / "main", files)
    write_tree(root, {"a.html": "\ntotal\n", "c.md": "total\n"})
    (root / "b.yml").unlink()
    commit_all(root)
    graph = graphify.build(root, jobs=1)
    earlier = ["a.html:1 template", "b.yml:1 configuration"]
    assert mentioned(graph.at("HEAD~"), "total") == earlier
    assert graph.at("HEAD~").uses("total").mentions[0].excerpt == "a.total"

    git(root, "worktree", "add", "-q", tmp_path / "old", "HEAD~")
    assert mentioned(graphify.open(tmp_path / "old"), "total") == earlier

    write_tree(root, {"c.md": "total\ntotal\n"})
    with contextlib.closing(seeding.index_in_memory(graph.root, graph.out)) as db:
        assert mentions.count(db, "total") == 3
    assert counted(graph, "total") == 2
