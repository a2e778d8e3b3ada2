"""The hook as a process: it keeps the index fresh, and nothing makes it fail."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hook_support import (
    HOOK,
    REFUND,
    bash,
    built,
    context_of,
    event,
    run_hook,
    send,
    wait_for_update,
)
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import GRAPHIFY, wait_until, write_tree

from graphify.hook import main, project, update, wire
from graphify.store.lock import writer_lock
from graphify.system.tokens import count_tokens

SEARCH = {"command": "grep -rn save ."}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return built(tmp_path_factory.mktemp("shop"))


@pytest.fixture
def copy(shop, tmp_path):
    return shutil.copytree(shop, tmp_path / "copy")


@pytest.mark.parametrize(
    "trigger",
    [
        {"tool": "Write", "arguments": {"file_path": "refund.py"}, "name": "PostToolUse"},
        {"tool": "Bash", "arguments": {"command": "git pull"}, "name": "PostToolUse"},
        {"tool": "", "arguments": {}, "name": "SessionStart"},
    ],
)
def test_a_new_caller_arrives(copy, trigger):
    assert "refund" not in bash(copy, "rg save")
    write_tree(copy, {"refund.py": REFUND})
    assert run_hook(event(copy, **trigger)) == ""
    wait_for_update(copy)
    assert "`refund` refund.py:3" in bash(copy, "rg save")


def test_facts_from_a_changed_file_are_left_out_until_it_is_indexed(copy):
    write_tree(copy, {"shop/checkout.py": REFUND})
    (copy / "shop/images.py").unlink()
    text = bash(copy, "rg save")
    assert "1 call in files changed since indexing" in text and "not indexed yet" in text
    assert "checkout" not in text and "images" not in text
    wait_for_update(copy)
    assert "`refund` shop/checkout.py:3" in bash(copy, "rg save")


def test_updates_do_not_pile_up(copy, monkeypatch):
    monkeypatch.setattr(update, "PATIENCE", 0)
    out = str(copy / "graphify-out")
    worker = [sys.executable, "-m", "graphify.hook.update", str(copy), out]
    with writer_lock(out):
        workers = [subprocess.Popen(worker) for _ in range(5)]
        wait_until(lambda: sum(each.poll() is None for each in workers) <= 2)
        assert "`checkout`" in bash(copy, "rg save")
    assert [each.wait() for each in workers] == [0] * 5


def test_a_corrupt_index_is_silent_and_then_replaced(copy):
    (copy / "graphify-out/index.db").write_bytes(b"not a database" * 500)
    assert run_hook(event(copy, "Bash", SEARCH)) == ""
    send(copy, "", {}, name="SessionStart")
    wait_for_update(copy)
    assert "`checkout`" in bash(copy, "rg save")


def test_an_endless_view_is_cut_short(copy, monkeypatch):
    monkeypatch.setattr(project, "QUERY_SECONDS", 0.05)
    with closing(sqlite3.connect(copy / "graphify-out/index.db")) as db:
        db.executescript(
            "DROP TABLE unresolved; CREATE VIEW unresolved AS WITH RECURSIVE"
            " r (name) AS (SELECT 'a' UNION ALL SELECT name FROM r) SELECT name FROM r"
        )
    assert bash(copy, "rg save") == ""


def test_input_that_never_ends_is_given_up_on():
    program = "from graphify.hook import main; main.DEADLINE = 0.1; main.main()"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as hook:
        assert hook.wait(timeout=60) == 0


def test_hooks_that_run_together_answer_once(shop):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    hooks = [subprocess.Popen(HOOK, **pipes) for _ in range(4)]
    for hook in hooks:
        hook.stdin.write(event(shop, "Bash", SEARCH))
        hook.stdin.flush()
    told = [context_of(hook.communicate()[0]) for hook in hooks]
    assert sum(map(bool, told)) == 1


def test_an_unwritable_cache_is_no_obstacle(shop, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(shop / "README.md"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    assert bash(shop, "rg save") and not bash(shop, "rg save")


@pytest.mark.parametrize("arguments", [["search", "--strict"], ["read"], ["--help"], []])
def test_graphifyys_hooks_answer(shop, arguments):
    command = [*GRAPHIFY, "hook-guard", *arguments]
    assert "`checkout`" in run_hook(event(shop, "Bash", SEARCH), command=command)


@pytest.mark.parametrize(("command", "spared"), [("ls", {"sqlite3"}), ("rg save; fd", set())])
def test_nothing_slow_is_imported(shop, command, spared):
    def imported(*arguments):
        data = event(shop, "Bash", {"command": command})
        python = [sys.executable, "-I", "-X", "importtime", *arguments]
        lines = subprocess.run(python, input=data, capture_output=True).stderr.decode().splitlines()
        return {line.rpartition("|")[2].strip() for line in lines}

    added = imported("-m", "graphify.hook") - imported("-c", "pass")
    assert "graphify.hook.shell" in added
    assert not added & {"typing", "pathlib", "subprocess", "click", "filelock", *spared}


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\xfe", b"null", b"{", b"[" * 100_000, b'{"cwd": "\\u0000", "tool_name": "Grep"}'],
    ids=range(6),
)
def test_bad_input_exits_0_in_silence(shop, data):
    assert run_hook(data, cwd=shop) == ""


_PIECES = [
    *("grep -r ", "rg ", "git grep ", "find . ", "fd ", "ag ", "xargs ", "cd ", "bash -c "),
    *(
        "-e ",
        "-g ",
        "-name ",
        "-path ",
        "-prune ",
        "-exec ",
        "-maxdepth ",
        "-- ",
        "-i ",
        "--files ",
    ),
    *("save", "Store", "def ", "shop", "**/", "$(", "<<", "(?", "[:", "\ud800", "\0", "²"),
    *" \n\\'\"`|&;()<>{}[],.*+?^$#!~/-=:1",
]
_TEXT = st.lists(st.sampled_from(_PIECES), max_size=14).map("".join)
_JUNK = st.none() | st.integers() | st.lists(st.booleans(), max_size=1) | st.text(max_size=5)
_PROPERTY = settings(
    max_examples=400,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


@_PROPERTY
@given(
    tool=st.sampled_from(["Bash", "Bash", "Grep", "Glob"]),
    start=st.sampled_from(_PIECES[:6]),
    rest=_TEXT,
    others=st.dictionaries(st.sampled_from(["path", "glob", "type", "-i"]), _TEXT | _JUNK),
)
def test_no_search_raises(shop, tool, start, rest, others):
    """`handle` has no safety net, so a slip in a parser shows here and not as a lost answer."""
    arguments = {"command": start + rest, "pattern": rest, **others}
    data = event(shop, tool, arguments, session_id=repr(arguments))
    text = main.handle(wire.decode(data))
    assert count_tokens(text) <= 300
    assert not text or context_of(wire.encode_context(text)) == text


@settings(_PROPERTY, max_examples=25)
@given(
    fields=st.dictionaries(
        st.sampled_from(["cwd", "session_id", "agent_id", "tool_name", "tool_input"]),
        _TEXT | _JUNK,
        max_size=2,
    ),
    damage=st.lists(st.tuples(st.integers(0, 1000), st.binary(min_size=1, max_size=40))),
)
def test_no_event_or_damage_makes_the_process_fail(shop, copy, monkeypatch, fields, damage):
    monkeypatch.setenv("GRAPHIFY_SKIP_HOOK", "1")
    index = bytearray((shop / "graphify-out/index.db").read_bytes())
    for page, noise in damage:
        at = page * 4096 % len(index)
        index[at : at + len(noise)] = noise
    (copy / "graphify-out/index.db").write_bytes(index)
    whole = json.loads(event(copy, "Bash", SEARCH, session_id=os.urandom(4).hex())) | fields
    assert count_tokens(run_hook(json.dumps(whole).encode(), cwd=copy)) <= 300
