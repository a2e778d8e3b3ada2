import json
import os
import subprocess

import pytest
from click.testing import CliRunner
from support import GRAPHIFY, run_cli, write_tree

from graphify.cli.main import cli

QUESTIONS = [
    "find save",
    "explain Store --all --source",
    "callers Store.save --depth 2",
    "callees checkout",
    "affected shop/stores.py --relation calls --relation imports",
    "path checkout write_block --directed",
    "query password --dfs --depth 1",
    "outline shop",
    "community",
    "god-nodes --top 3",
]


@pytest.fixture
def ask(shop_root, monkeypatch):
    """Runs a command in this process, which is far quicker."""
    monkeypatch.chdir(shop_root)

    def run(line, **options):
        return CliRunner().invoke(cli, line.split(), catch_exceptions=False, **options)

    return run


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_question_takes_json_and_a_budget_and_shows_examples(ask, question):
    assert ask(f"{question} --budget 5000").exit_code == 0
    answer = json.loads(ask(f"{question} --json --budget 0 --no-update").stdout)
    assert (answer["format_version"], answer["next_page"]) == (1, None)
    name = question.split()[0]
    assert f"graphify {name}" in ask(f"{name} --help").stdout.partition("Examples:")[2]


def test_callers_as_text(ask):
    assert ask("callers DiskStore.save").stdout == (
        "Callers of DiskStore.save (shop/stores.py:14): 1 call from 1 caller;"
        " 2 through inheritance; 1 unresolved\n"
        "shop/orders.py:12 archive\n"
        "\n"
        "Through inheritance (overrides, inherited constructors):\n"
        "shop/orders.py:6 place_order via Store.save\n"
        "shop/orders.py:7 place_order via Store.save\n"
        "\n"
        "Unresolved calls named save (target unknown):\n"
        "shop/orders.py:20 guess\n"
    )


def test_callers_as_json(ask, shop):
    answer = json.loads(ask("callers deliver --json").stdout)
    assert answer["callers"] == [
        {
            "path": "shop/accounts.py",
            "line": 8,
            "source": shop.find("submit")[0].id,
            "target": answer["symbols"][0]["id"],
            "relation": "calls",
            "confidence": "EXTRACTED",
            "distance": 1,
        }
    ]
    assert answer["totals"] == {"callers": 1, "possible": 0, "unresolved": 0, "references": 0}


@pytest.mark.parametrize("command", ["callers", "affected"])
def test_even_the_smallest_page_owns_up_to_unresolved_calls(ask, command):
    text = ask(f"{command} Store.save --budget 1").stdout
    assert "1 unresolved" in text.splitlines()[0]
    assert "more not shown; add --page 2" in text


def test_path_says_when_it_is_not_of_calls(ask):
    assert ask("path register on_exit").stdout.startswith("No known chain of calls")
    assert ask("path on_exit register").stdout.startswith("No known path")
    assert "(against the edge)" in ask("path on_exit register --undirected").stdout


def test_exit_codes_for_ambiguous_and_unknown_names(ask):
    ambiguous, unknown = ask("explain save"), ask("path checkout place_ordr")
    assert (ambiguous.exit_code, ambiguous.stdout) == (3, "")
    assert "shop/stores.py:MemoryStore.save (method, line 20)" in ambiguous.stderr
    assert unknown.exit_code == 4
    assert "shop/orders.py:place_order" in unknown.stderr
    for question in "find zqxjzqxj", "query zqxjzqxj", "outline nowhere", "community 99999":
        assert ask(question).exit_code == 4

    as_json = ask("callers save --json")
    answer = json.loads(as_json.stdout)
    assert (as_json.exit_code, answer["error"], len(answer["candidates"])) == (3, "ambiguous", 4)


def test_community_lists_its_files(ask, shop):
    number = shop.explain("Store").communities[0].id
    assert "shop/stores.py" in json.loads(ask(f"community {number} --json").stdout)["paths"]


def test_no_color(ask):
    assert "\x1b[1m" in ask("callers deliver", color=True, env={"NO_COLOR": "", "TERM": ""}).stdout
    assert "\x1b" not in ask("callers deliver", color=True, env={"NO_COLOR": "1"}).stdout


def test_a_question_from_a_subfolder_sees_the_latest_edit(own_shop):
    write_tree(own_shop, {"late.py": "from shop.mail import deliver\ndeliver(1)\n"})
    assert "late.py" not in run_cli("callers", "deliver", "--no-update", cwd=own_shop).stdout
    assert "late.py:2 (top level)" in run_cli("callers", "deliver", cwd=own_shop / "tests").stdout


def test_graph_option_and_no_index(shop_root, tmp_path):
    lost = run_cli("callers", "deliver", cwd=tmp_path)
    assert (lost.returncode, "`graphify build`" in lost.stderr) == (1, True)
    beside = shop_root / "graphify-out" / "graph.json"
    assert "submit" in run_cli("callers", "deliver", "--graph", beside, cwd=tmp_path).stdout


def test_a_closed_pipe_is_no_error(shop_root):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*GRAPHIFY, "outline", "--no-update"]
    done = subprocess.run(command, cwd=shop_root, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion_scripts(ask, shell):
    assert f"_GRAPHIFY_COMPLETE={shell}_complete" in ask(f"completion {shell}").stdout


@pytest.mark.parametrize(
    ("typed", "offered"), [("pla", ["place_order"]), ("Store.c", ["Store.close"]), ("zq", [])]
)
def test_symbols_are_completed(shop_root, typed, offered):
    words = {"COMP_WORDS": f"graphify callers {typed}", "COMP_CWORD": 2}
    done = run_cli(cwd=shop_root, env={"_GRAPHIFY_COMPLETE": "bash_complete", **words})
    assert done.stdout.split() == [f"plain,{name}" for name in offered]
