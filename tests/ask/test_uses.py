"""`uses`: every line that spells a name is in one list of the answer."""

import json
import re

import pytest
from click.testing import CliRunner
from support import write_tree

import graphify
from graphify.ask import mentions
from graphify.ask.uses import MANY
from graphify.cli.main import cli
from graphify.store.database import reading
from graphify.store.lookup import Reader

FILES = {
    "shop/__init__.py": "from shop.cart import Cart\n",
    "shop/cart.py": """\
secret_key = ""
class Cart:
    def __init__(self):
        self.items = []
    @property
    def total(self):
        return len(self.items)
    def __add__(self, other): ...
    def clear(self): ...
class GiftCart(Cart):
    @property
    def total(self):
        return 0
""",
    "shop/report.py": """\
class Report:
    total = 0  # decoy
def show(report: Report):
    return report.total
""",
    "shop/views.py": """\
from shop import Cart
def page(cart: Cart, other):
    cart.items = [cart.total]
    other.total = getattr(other, "items")
    print(cart + Cart(), cart.clear)
    return getattr(cart, "total")
""",
    "page.html": "{{ cart.total }}\n{{ order.discount }}\n",
    ".env": "SECRET_KEY=1\n",
    "README.md": "The total.\n",
}


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    return graphify.build(write_tree(tmp_path_factory.mktemp("uses"), FILES), jobs=1)


def ask(graph, *arguments, status=0):
    done = CliRunner().invoke(cli, ["uses", *arguments, "--graph", graph.root, "--no-update"])
    assert done.exit_code == status, done.output
    return done.output


def as_json(graph, *arguments):
    return json.loads(ask(graph, *arguments, "--json"))


def test_uses_come_first_then_doubts_then_mentions(graph):
    assert ask(graph, "Cart.total").splitlines() == [
        "Uses of Cart.total (shop/cart.py:6): 1 read, 1 override; 1 unresolved;"
        " 3 mentions (1 in templates, 1 in strings, 1 in comments or documents);"
        " 2 lines mean another symbol",
        "",
        "Reads:",
        "shop/views.py:3 page",
        "",
        "Overrides:",
        "shop/cart.py:12 GiftCart.total",
        "",
        "Unresolved (target unknown):",
        "shop/views.py:4 page writes total",
        "",
        "Mentions in templates:",
        "page.html:1: cart.total",
        "",
        "Mentions in strings:",
        "shop/views.py:6 page",
        "",
        "Mentions in comments or documents:",
        "README.md:1",
    ]


def test_only_json_lists_the_lines_of_other_symbols(graph):
    other = {"path": "shop/report.py", "target": "shop/report.py:Report.total"}
    assert as_json(graph, "Cart.total")["others"] == [
        {**other, "line": 2, "relation": "defines"},
        {**other, "line": 4, "relation": "reads"},
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Cart", "call 5, type 2, subtype 10, import 1, import 1"),
        ("items", "read 7, write 4, write 3"),
        ("clear", "value 5"),
        ("__add__", "call 5"),
        ("GiftCart.total", "read 3"),
    ],
)
def test_kinds_of_use(graph, name, expected):
    uses = as_json(graph, name)["uses"]
    assert ", ".join(f"{use['kind']} {use['line']}" for use in uses) == expected
    assert all(use["confidence"] in ("EXTRACTED", "INFERRED") for use in uses)


@pytest.mark.parametrize("name", ["total", "Report.total", "Cart", "items", "cart", "other"])
def test_never_less_than_grep(graph, name):
    answer = as_json(graph, name, "--budget", "0")
    cited = {(row["path"], row["line"]) for key in answer["totals"] for row in answer[key]}
    word = name.rpartition(".")[2]
    assert cited >= {
        (path, number)
        for path, text in FILES.items()
        for number, line in enumerate(text.split("\n"), 1)
        if re.search(rf"\b{word}\b", line)
    }


@pytest.mark.parametrize("name", ["total", "Cart", "items"])
def test_the_headings_of_other_answers_count_the_same_mentions(graph, name):
    with reading(graph.out) as db:
        assert mentions.count(Reader(db), name) == len(graph.uses(name).mentions)


def test_each_definition_is_answered_for(graph):
    text = ask(graph, "total")
    assert text.startswith("Uses of total (3 definitions): ")
    assert "Reads of Report.total (shop/report.py:2):\n  shop/report.py:4 show\n" in text
    assert (
        "Reads of GiftCart.total (shop/cart.py:12):\n  shop/views.py:3 page via Cart.total" in text
    )
    assert "another symbol" not in text


def test_many_overrides_do_not_repeat_their_bases_uses(tmp_path):
    files = {
        f"m{n}.py": "from base import Base\nclass Job(Base):\n    def run(self): ...\n"
        for n in range(MANY + 1)
    }
    files["base.py"] = "class Base:\n    def run(self): ...\ndef go(job: Base):\n    job.run()\n"
    graph = graphify.build(write_tree(tmp_path, files), jobs=1)
    text = ask(graph, "Job.run", "--budget", "0")
    assert text.count("base.py:4 go") == 1
    assert text.count("no direct uses; may be reached through Base.run") == MANY + 1


def test_a_name_that_is_no_symbol(graph):
    answer = graph.uses("SECRET_KEY")
    assert (answer.definitions, [each.path for each in answer.mentions]) == ([], [".env"])
    assert [symbol.name for symbol in answer.near] == ["secret_key"]
    assert "so this is about discount; 1 mention" in ask(graph, "Order.discount")
    assert "no text file spells it" in ask(graph, "totall", status=4)
    assert "no name given" in ask(graph, " ", status=4)


@pytest.mark.parametrize("name", ["repo", "Page.repo"])
def test_a_field_is_found_however_it_is_written(tmp_path, name):
    text = "<?php\nclass Repo {}\nclass Page {\n  public $repo;\n"
    text += "  function f() { g($this->repo); }\n}"
    answer = graphify.build(write_tree(tmp_path, {"a.php": text}), jobs=1).uses(name)
    assert [(site.target.name, site.line) for d in answer.definitions for site in d.sites] == [
        ("repo", 5)
    ]


def test_an_indexer_is_not_searched_for_as_the_word_this(tmp_path):
    source = "class A {\n  int this[int i] => 1;\n  object F() => this;\n}\n"
    graph = graphify.build(write_tree(tmp_path, {"A.cs": source}))
    assert "Not searched: text files" in ask(graph, "A.this[]")


def test_an_operator_is_not_searched_for_and_that_is_said(tmp_path):
    graph = graphify.build(write_tree(tmp_path, {"a.rb": "class A\n  def <=>(b); end\nend\n"}))
    assert "Not searched: text files" in ask(graph, "<=>")
    assert "not searched for an operator or a number" in ask(graph, "404", status=4)


def test_a_file_is_used_from_outside_and_mentioned_by_its_stem(graph):
    answer = graph.uses("shop/cart.py")
    assert answer.name == "cart"
    assert {site.path for site in answer.definitions[0].sites} == {
        "shop/__init__.py",
        "shop/views.py",
    }
    assert ("page.html", 1) in [(each.path, each.line) for each in answer.mentions]


def test_pages_hold_every_row_once(graph):
    whole, rows, page = as_json(graph, "total", "--budget", "0"), [], 1
    while page:
        answer = as_json(graph, "total", "--budget", "250", "--page", str(page))
        rows += [json.dumps(row) for key in answer["totals"] for row in answer[key]]
        page = answer["next_page"]
    assert sorted(rows) == sorted(json.dumps(row) for key in whole["totals"] for row in whole[key])
