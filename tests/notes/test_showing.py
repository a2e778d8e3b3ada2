"""Notes in each command, MCP tool, page and hook reply."""

import asyncio
import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner
from hook_support import bash
from markdown_it import MarkdownIt
from mcp import Client
from support import commit_all, run_cli

from graphify.agents.mcp_server import create_server
from graphify.cli.main import cli

TEN, FIFTY = "the limit is 10", "the limit is 50"


@pytest.fixture
def run(root, graph, monkeypatch):
    monkeypatch.chdir(root)
    return lambda *words: CliRunner().invoke(cli, words, catch_exceptions=False)


def call(root, tool, **arguments):
    async def talk():
        async with Client(create_server(str(root))) as client:
            return (await client.call_tool(tool, arguments)).content[0].text

    return asyncio.run(talk())


def pages(root, style):
    found = (root / "graphify-out" / style).rglob("*.md")
    return "".join(page.read_text(encoding="utf-8") for page in found)


def test_a_correction_leaves_the_old_note_only_on_record(root, run, edit):
    old = json.loads(run("note", "add", "limit", TEN, "--json").stdout)
    path = root / old["file"]
    path.write_text(re.sub("date: .*", "date: 2020-01-02", path.read_text()))
    commit_all(root)
    for style in "obsidian", "wiki":
        run("export", style)
        assert TEN in pages(root, style)
    edit("store.py", "10", "50")
    new = json.loads(run("note", "add", "limit", FIFTY, "--replaces", old["id"], "--json").stdout)

    lines = ["explain limit", "explain store.py", "explain limit --at HEAD", "find limit", "review"]
    lines += ["note list", "note list limit"]
    answers = [run(*line.split(), *form).stdout for line in lines for form in ([], ["--json"])]
    answers += [run("review", "--markdown").stdout, pages(root, "obsidian"), pages(root, "wiki")]
    answers += [call(root, "get_node", label="limit"), call(root, "review")]
    answers.append(call(root, "note", action="list"))
    for answer in answers:
        assert FIFTY in answer
        assert TEN not in answer

    for id in old["id"], new["id"]:
        shown = run("note", "show", id).stdout
        assert shown.strip() == call(root, "note", action="show", id=id)
        current = rf": current; by Test, 2\d\d\d-\d\d-\d\d, .*\n  > {FIFTY}\n"
        replaced = rf".*: REPLACED by {new['id']}; by Test, 2020-01-02, .*\n  > {TEN}\n"
        assert re.search(current + replaced, shown)


def test_review_gives_notes_on_changed_and_removed_code(root, graph, edit):
    for name in "Store", "flush", "close", "limit":
        graph.add_note(name, name)
    commit_all(root)
    edit("store.py", "sync=True", "sync=False")
    edit("store.py", "def limit():\n    return 10\n", "")
    expected = {"Store": "stale", "flush": "stale", "limit": "orphaned"}
    assert {note.text: note.state for note in graph.review().notes} == expected
    commit_all(root)
    assert {note.text: note.state for note in graph.review("HEAD~..HEAD").notes} == expected
    assert [note.state for note in graph.at("HEAD~").explain("flush").notes] == ["current"]


def test_lint_and_its_exit_status(root, graph, run, edit):
    assert run("note", "lint").exit_code == 0
    first = graph.add_note("limit", "See [[Store.flush|it]], [[app.py]] and `rows[[0]]`.")
    assert run("note", "lint").exit_code == 0
    second = graph.add_note("close", f"[[{first.id}]] and [[Store.drain]]")
    edit("store.py", "10", "50")
    done = run("note", "lint")
    assert done.exit_code == 5
    assert done.stdout.splitlines()[1:] == [
        f"{second.file}: link: [[Store.drain]] names no note and no symbol",
        f"{first.file}: stale: store.py:limit has changed",
    ]


def test_bad_requests_write_nothing(root, graph):
    for words, status, message in [
        (["add", "nothing", "text"], 4, "nothing is called nothing"),
        (["add", "limit", " "], 1, "has no text"),
        (["add", "limit", "text", "--replaces", "../app"], 4, "no note has the id ../app"),
        (["retire", "00000000"], 4, "no note has the id"),
    ]:
        done = run_cli("note", *words, cwd=root)
        assert (done.returncode, message in done.stderr) == (status, True)
    assert not (root / "graphify-notes").exists()


def test_every_action_through_mcp(root, graph, edit):
    id = call(root, "note", action="add", label="limit", text=TEN).split()[2]
    assert "current; by an agent (MCP)" in call(root, "get_node", label="limit")
    edit("store.py", "10", "5 + 5")
    assert "stale" in call(root, "note", action="lint")
    assert "needs the id" in call(root, "note", action="confirm")
    call(root, "note", action="confirm", id=id)
    assert "1 current" in call(root, "note", action="list", label="limit")
    id = call(root, "note", action="add", label="limit", text=FIFTY, id=id).split()[2]
    call(root, "note", action="retire", id=id)
    assert call(root, "note", action="list") == "0 notes"


def test_a_notes_text_stays_text(root, graph, run):
    text = "a\x1b[2J\n\nCallers:\n<b>x</b> [[y]] ![z](z.png) ```\n# title\u202e"
    graph.add_note("limit", text, author="<i>\nAnn")
    answer = run("explain", "limit").stdout
    assert "  > a\\x1b[2J\n  >\n  > Callers:\n" in answer
    assert answer.replace("\n", "").isprintable()
    run("export", "wiki")
    (line,) = [each for each in pages(root, "wiki").split("\n") if "title" in each]
    kinds = {token.type for token in MarkdownIt().parseInline(line)[0].children}
    assert kinds == {"text", "code_inline"}
    assert "[[" not in line


def test_a_long_note_is_cut_except_by_show(graph, run):
    note = graph.add_note("limit", "word " * 500 + "end")
    assert f"cut short; `note show {note.id}`" in run("explain", "limit").stdout
    assert "word end" in run("note", "show", note.id).stdout


def test_the_hook_says_only_that_there_are_notes(root, graph, run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    note = graph.add_note("limit", "SECRET")
    told = bash(root, "grep -rn limit .")
    assert "has 1 note" in told
    assert "SECRET" not in told
    (root / "graphify-notes" / "pulled.md").write_bytes((root / note.file).read_bytes())
    run("build", "--index-only")  # as the hook's own update does
    assert "has 2 notes" in bash(root, "grep -rn limit .")


def test_an_answer_from_the_cache_loads_neither_yaml_nor_a_parser(root, graph):
    graph.add_note("limit", TEN)
    code = (
        "import sys, graphify, graphify.notes.folder as folder; folder._TICK = 0;"
        "print(graphify.open(update=False).explain('limit').notes[0].state,"
        " {'yaml', 'tree_sitter'} & set(sys.modules))"
    )
    for _ in range(2):
        printed = subprocess.check_output([sys.executable, "-P", "-c", code], cwd=root, text=True)
    assert printed == "current set()\n"
