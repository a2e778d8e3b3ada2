"""The MCP server, driven by the SDK's own client."""

import asyncio
import json
import sys

import pytest
from mcp import Client, StdioServerParameters, types
from support import git, make_repository, write_tree

import graphify
from graphify.agents.mcp_server import create_server

ARGUMENTS = {
    "uses": {"label", "at", "token_budget", "page"},
    "query_graph": {"question", "mode", "depth", "token_budget"},
    "get_node": {"label"},
    "get_neighbors": {"label", "relation_filter", "token_budget"},
    "get_community": {"community_id", "token_budget"},
    "god_nodes": {"top_n"},
    "graph_stats": set(),
    "shortest_path": {"source", "target", "max_hops", "undirected"},
    "callers": {"label", "depth", "token_budget"},
    "impact": {"label", "depth", "token_budget"},
    "review": {"base", "staged", "token_budget"},
    "history": {"label", "commits"},
    "note": {"action", "label", "text", "id"},
}


def talk(server, conversation):
    async def run():
        async with Client(server) as client:
            return await conversation(client)

    return asyncio.run(run())


def call(place, tool, **arguments):
    result = talk(create_server(str(place)), lambda client: client.call_tool(tool, arguments))
    return result.is_error, result.content[0].text


def test_the_tools_and_the_size_of_their_schemas():
    tools = talk(create_server(), lambda client: client.list_tools()).tools
    assert {tool.name for tool in tools} == set(ARGUMENTS)
    for tool in tools:
        assert set(tool.input_schema["properties"]) >= ARGUMENTS[tool.name] | {"project_path"}
    listed = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools]
    assert len(json.dumps(listed, separators=(",", ":"))) / 3 < 1500


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("uses", {"label": "deliver"}, "Imports:\nshop/accounts.py:1"),
        ("callers", {"label": "deliver"}, "shop/accounts.py:8 PasswordResetForm.submit"),
        ("callers", {"label": "Store.save", "token_budget": 1}, "call again with page=2"),
        ("callers", {"label": "Store.save", "token_budget": 1, "page": 2}, "orders.py:7"),
        ("impact", {"label": "place_order"}, "Tests:\ntests/test_orders.py:9"),
        ("query_graph", {"question": "password reset", "mode": "dfs"}, "make_reset_token"),
        ("get_node", {"label": "deliver", "source": True}, "Source:\ndef deliver(message)"),
        ("get_neighbors", {"label": "Store", "relation_filter": "inherits"}, "2 in, 0 out"),
        ("shortest_path", {"source": "checkout", "target": "write_block"}, "3 calls from"),
        ("shortest_path", {"source": "checkout", "target": "deliver", "max_hops": 1}, "1 hop"),
        ("god_nodes", {"top_n": 1}, "most central first"),
        ("graph_stats", {}, "Files: 7 python"),
    ],
)
def test_answers(shop_root, tool, arguments, expected):
    is_error, text = call(shop_root, tool, **arguments)
    assert not is_error
    assert expected in text


def test_a_community_of_another_project(shop, shop_root, tmp_path):
    number = shop.explain("Store").communities[0].id
    _, text = call(tmp_path, "get_community", community_id=number, project_path=str(shop_root))
    assert "shop/stores.py" in text


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("callers", {}, "label"),
        ("callers", {"label": "save"}, "shop/stores.py:DiskStore.save"),
        ("callers", {"label": "delivr"}, "shop/mail.py:deliver"),
        ("callers", {"label": "deliver", "depth": "far"}, "depth"),
        ("callers", {"label": "deliver", "depth": 0}, "depth must be 1 or more"),
        ("callers", {"label": "deliver", "page": 5}, "no page 5"),
        ("impact", {"label": "deliver", "token_budget": -1}, "token_budget"),
        ("query_graph", {"question": "x", "mode": "sideways"}, "mode"),
        ("get_neighbors", {"label": "deliver", "relation_filter": "eats"}, "no relation eats"),
        ("get_community", {"community_id": 10**30}, "no community"),
        ("graph_stats", {"project_path": "no/such/folder"}, "no such file"),
        ("graph_stats", {"project_path": "a\0b"}, "no such file"),
    ],
)
def test_a_bad_argument_is_a_tool_error(shop_root, tool, arguments, expected):
    is_error, text = call(shop_root, tool, **arguments)
    assert is_error
    assert expected in text


def test_with_no_index_it_says_how_to_make_one(tmp_path):
    is_error, text = call(tmp_path, "graph_stats")
    assert is_error
    assert "`graphify build`" in text


def test_over_stdio_it_stays_fresh_while_files_change(own_shop):
    async def conversation(client):
        def ask():
            return client.call_tool("callers", {"label": "deliver"})

        before = await ask()
        write_tree(own_shop, {"late.py": "from shop.mail import deliver\ndeliver(1)\n"})
        return [result.content[0].text for result in [before, *await asyncio.gather(ask(), ask())]]

    arguments = ["-P", "-m", "graphify.agents.mcp_server"]
    server = StdioServerParameters(command=sys.executable, args=arguments, cwd=own_shop / "tests")
    before, *after = talk(server, conversation)
    assert "late.py" not in before
    assert ["late.py:2" in text for text in after] == [True, True]


def test_review_history_and_the_past(tmp_path):
    root = make_repository(tmp_path, {"a.py": "def f(): pass\ndef g(): f()\n"})
    graphify.build(write_tree(root, {"a.py": "def g(): f()\n"}))
    assert "f was removed from a.py:\n    a.py:1 g" in call(root, "review")[1]
    assert "until uncommitted edits" in call(root, "history", label="g")[1]
    assert "a.py:2" in call(root, "callers", label="f", at="HEAD")[1]


def call_with_roots(roots, mode, tool, **arguments):
    async def list_roots(context):
        return types.ListRootsResult(roots=[types.Root(uri=root.as_uri()) for root in roots])

    async def run():
        async with Client(create_server(), list_roots_callback=list_roots, mode=mode) as client:
            return await client.call_tool(tool, arguments)

    return asyncio.run(run()).content[0].text


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_the_clients_root_is_answered_for_and_named(tmp_path, monkeypatch, mode):
    main = make_repository(tmp_path / "main", {"a.py": "def f(): ...\ndef old(): f()\n"})
    graphify.build(main, jobs=1)
    monkeypatch.chdir(main)
    assert call_with_roots([main], mode, "callers", label="f").startswith("Callers")
    tree = main / ".claude/worktrees/new one"
    git(main, "worktree", "add", "-q", "--detach", tree)
    write_tree(tree, {"a.py": "def f(): ...\ndef fresh(): f()\n"})
    text = call_with_roots([tree], mode, "callers", label="f")
    assert text.startswith(f"Project: {tree} ") and "fresh" in text and "old" not in text
    assert f"Project: {main} " in call_with_roots([], mode, "callers", label="fresh")


def test_indexed_projects_below_its_folder_are_named(tmp_path):
    for name in "api", "apps/web":
        graphify.build(write_tree(tmp_path / name, {"a.py": "def f(): ...\n"}), jobs=1)
    is_error, text = call(tmp_path, "callers", label="f")
    assert is_error and f"below it: {tmp_path / 'api'}, {tmp_path / 'apps/web'}" in text
