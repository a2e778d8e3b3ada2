import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from export_support import SHOP, graphify
from support import GRAPHIFY, indexed, wait_until, write_tree

from graphify.agents.purge import built_files, kept_on_purpose, remove_built
from graphify.deep.client import Client
from graphify.deep.endpoint import choose_endpoint
from graphify.deep.prompts import Request
from graphify.system.errors import GraphifyError

both = pytest.mark.parametrize("mock", ["anthropic", "openai"], indirect=True)
OUT = Path("graphify-out")
CACHE = OUT / "deep-cache.jsonl"
ALL = {"event", "route", "same_idea"}


def graph():
    return json.loads((OUT / "graph.json").read_bytes())


def semantic():
    return {link["kind"]: link for link in graph()["links"] if link["relation"] == "semantic"}


def structure():
    links = [link for link in graph()["links"] if link["relation"] != "semantic"]
    return indexed(OUT), graph()["nodes"], links, (OUT / "GRAPH_REPORT.md").read_bytes()


def ask(mock, timeout=60):
    client = Client(choose_endpoint(mock.backend, mock.url, "small"), timeout)
    try:
        return client.ask(Request("summary", "", [], '{"subsystem": "shop"}'))
    finally:
        client.close()


@both
def test_findings_are_shown_apart_and_alter_nothing(mock):
    graphify("build", "--jobs", 1)
    before = structure()
    assert "3 semantic edges" in mock.deepen("--obsidian")
    assert structure() == before
    names = {node["id"]: node["name"] for node in graph()["nodes"]}
    ends = {kind: (names[e["source"]], names[e["target"]]) for kind, e in semantic().items()}
    assert ends == {
        "event": ("place", "send_receipt"),
        "route": ("checkout", "create_order"),
        "same_idea": ("formatPrice", "format_price"),
    }
    assert all("All about" in c["summary"] for c in graph()["communities"] if not c["parent"])
    for page in "DEEP_REPORT.md", "obsidian/types/Order.md":
        assert "They meet." in (OUT / page).read_text("utf-8")
    assert "They meet." in graphify("explain", "send_receipt")
    assert "All about" in graphify("community", graph()["communities"][0]["id"])
    assert '-.->|"semantic"|' in graphify("export", "mermaid", "send_receipt")
    assert "no known callers" in graphify("callers", "send_receipt")
    _, headers, body = mock.requests[0]
    assert mock.key in (headers["x-api-key"] or headers["authorization"])
    assert body["model"] == "small" and "json_schema" in json.dumps(body)
    assert not any(mock.key.encode() in p.read_bytes() for p in OUT.rglob("*") if p.is_file())


def test_replies_last_until_their_code_changes(mock):
    mock.deepen()
    paid = len(mock.requests)
    (OUT / "index.db").unlink()
    graphify("build", "--jobs", 1)
    assert set(semantic()) == ALL
    write_tree(".", {"shop/mail.py": "# A comment.\n" + SHOP["shop/mail.py"]})
    graphify("build", "--jobs", 1)
    assert set(semantic()) == ALL - {"event"}
    mock.deepen()  # the excerpt is as it was, so the reply is still good
    assert (set(semantic()), len(mock.requests)) == (ALL, paid)
    assert len(CACHE.read_bytes().splitlines()) == paid
    write_tree(".", {"shop/mail.py": SHOP["shop/mail.py"].replace("print", "repr")})
    mock.deepen()
    assert len(mock.requests) == paid + 1
    mock.deepen("--model", "large")
    assert len(mock.requests) == 2 * paid + 1
    mock.deepen()
    assert len(mock.requests) == 2 * paid + 1
    assert {link["model"] for link in semantic().values()} == {"small"}


def test_a_killed_run_keeps_what_it_paid_for(mock):
    mock.script = [{}, {"hang": True}]
    command = [*GRAPHIFY, "build", "-qj1", "--deep", "--base-url", mock.url, "--model", "small"]
    with subprocess.Popen(command) as process:
        wait_until(lambda: len(mock.requests) == 2 or process.poll() is not None)
        process.kill()
    foreign = b'{"format_version": 2}\n{"format_version": 1, "key": "torn'
    CACHE.write_bytes(CACHE.read_bytes() + foreign)
    graphify("build")
    assert "All about" in (OUT / "DEEP_REPORT.md").read_text("utf-8")
    assert "(1 more cached)" in mock.deepen()
    assert set(semantic()) == ALL and foreign in CACHE.read_bytes()


def test_a_dry_run_shows_exactly_what_is_sent_and_the_cap_holds(mock):
    shown = mock.deepen("--dry-run")
    assert not mock.requests and not CACHE.exists() and "tokens" in shown
    assert "Stopped at the cap" in mock.deepen("--max-tokens", 0)
    assert not mock.requests
    assert "Stopped at the cap" in mock.deepen("--max-tokens", 3500)
    assert 1 <= len(mock.requests) <= 3  # each may cost 2,000 more than it sends
    mock.deepen()
    assert all(m["content"] in shown for *_, body in mock.requests for m in body["messages"])


def test_only_links_between_two_shown_symbols_are_kept(mock):
    mock.deepen()
    lines = CACHE.read_bytes().splitlines(keepends=True)
    CACHE.write_bytes(b"".join(lines[:-1]))
    reason = f"a\n\x1b[31m{mock.key} " + "x" * 5000
    ends = [(1, 9), (0, 1), (-1, 1), (1, 1), (1, 2), (2, 1)]
    links = [{"source": s, "target": t, "kind": "data", "reason": reason} for s, t in ends]
    mock.script = [{"text": f"```json\n{json.dumps({'links': links})}\n```"}]
    assert "Dropped 5 links" in mock.deepen()
    kept = semantic()["data"]["reason"]
    assert kept.isprintable() and len(kept) <= 240 and mock.key not in kept


@both
def test_failures_are_named_leave_the_structure_whole_and_are_not_cached(mock):
    graphify("build", "--jobs", 1)
    before = structure()
    mock.script = [{"ending": "refused"}, {"ending": "cut"}, {"text": '{"links": [1]}'}]
    mock.otherwise = {"status": 429, "body": {"error": {"message": "Slow down"}}}
    said = mock.deepen(status=1)
    for cause in "refused", "cut short", "not JSON of the form", "limiting the rate", "Slow down":
        assert cause in said
    assert structure() == before and not CACHE.exists()
    mock.otherwise = {}
    mock.deepen()
    assert set(semantic()) == ALL


@both
@pytest.mark.parametrize(
    ("step", "message", "attempts"),
    [
        ({"status": 401}, "denied access .* check [A-Z]+_API_KEY", 1),
        ({"status": 404}, "no such model", 1),
        ({"status": 429, "headers": {"retry-after": 3600}}, "limiting the rate", 1),
        ({"status": 408}, "failed .HTTP 408", 4),
        ({"status": 529}, "failed .HTTP 529", 4),
        ({"status": 307, "headers": {"location": "/elsewhere"}}, "redirects", 1),
        ({"drop": True}, "connection to 127.0.0.1:[0-9]+ failed", 4),
        ({"body": "<html>"}, "does not answer as", 1),
        ({}, "does not answer as", 1),
    ],
)
def test_trouble_with_the_server_is_explained_without_the_key(mock, step, message, attempts):
    mock.otherwise = {"body": {"error": {"message": f"Bad key {mock.key}"}}} | step
    with pytest.raises(GraphifyError, match=message) as caught:
        ask(mock)
    assert mock.key not in str(caught.value) and len(mock.requests) == attempts


@both
def test_only_a_natural_end_is_a_success(mock):
    reasons = ["schema_enforcement_failed", "pause_turn", "tool_calls", "not_invented_yet"]
    mock.script = [{"stop": reason} for reason in reasons]
    said = mock.deepen(status=1)
    assert "did not fit the schema" in said and "stopped early: not_invented_yet" in said
    assert len(CACHE.read_bytes().splitlines()) == len(mock.requests) - len(reasons)


@both
def test_passing_trouble_is_retried_and_one_lost_request_does_not_end_the_run(mock):
    mock.script = [{"status": 408}, {"status": 409}, {"drop": True}, {}]
    mock.script += [{"drop": True}] * 4 + [{"status": 500}] * 4 + [{"body": "<html>"}]
    assert "3 requests failed" in mock.deepen(status=1)
    assert len(CACHE.read_bytes().splitlines()) == 2
    mock.requests.clear()
    mock.deepen()
    assert len(mock.requests) == 3 and set(semantic()) == ALL


@both
def test_a_timeout_is_not_paid_for_twice(mock):
    mock.otherwise = {"hang": True}
    with pytest.raises(GraphifyError, match=r"did not answer within 0\.2 s"):
        ask(mock, timeout=0.2)
    assert wait_until(lambda: len(mock.requests)) == 1


@both
def test_a_passing_limit_and_a_server_without_schemas_are_overcome(mock):
    complaint = {"error": {"message": "json_schema is not supported"}}
    mock.script = [{"status": 429}, {"status": 400, "body": complaint}]
    assert "All about shop" in ask(mock).text
    assert ["json_schema" in json.dumps(body) for *_, body in mock.requests] == [True, True, False]


def test_a_missing_key_package_or_choice_is_explained(mock, monkeypatch):
    with pytest.raises(GraphifyError, match="set ANTHROPIC_API_KEY"):
        choose_endpoint("anthropic", None, None).key()
    monkeypatch.setenv("ANTHROPIC_BASE_URL", mock.url)
    with pytest.raises(GraphifyError, match="choose one with --backend"):
        choose_endpoint(None, None, "small")
    with pytest.raises(GraphifyError, match="must look like"):
        choose_endpoint(None, "localhost:8080", "small")
    assert choose_endpoint(None, "http://me:secret@127.0.0.1:1/v1", "small").host == "127.0.0.1:1"
    monkeypatch.setitem(sys.modules, "openai", None)
    assert "`deep` extra" in mock.deepen(status=1)
    assert graph()["nodes"]
    assert "--dry-run needs --deep" in graphify("build", "--dry-run", status=2)


def test_a_repository_can_neither_turn_it_on_nor_redirect_it(mock, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", mock.url)
    theirs = f"{mock.url}/theirs"
    settings = f'deep = true\nbase_url = "{theirs}"\n'
    write_tree(".", {".graphify.toml": settings, ".env": f"OPENAI_BASE_URL={theirs}\n"})
    command = [sys.executable, "-X", "importtime", *GRAPHIFY[1:], "build", "-j1"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "graphify.pipeline.outputs" in imports and not mock.requests
    for part in "graphify.deep", "deep_cache", "semantic", "vault", "openai", "anthropic":
        assert part not in imports
    graphify("build", "--deep", "--model", "small")
    assert {path for path, *_ in mock.requests} == {"/v1/chat/completions"}


def test_purging_keeps_what_was_paid_for_and_says_so(mock):
    mock.deepen()
    assert "paid for" in kept_on_purpose(".")[0]
    remove_built(built_files("."))
    assert sorted(os.listdir(OUT)) == [".gitignore", CACHE.name]
