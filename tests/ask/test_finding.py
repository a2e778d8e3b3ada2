import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings, strategies
from support import write_tree

import graphify
from graphify.ask.terms import edit_distance
from graphify.store.search import split_words


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("parseHTTPDate", "parse http date"),
        ("getURLs", "get urls"),
        ("__utf8_decode__", "utf 8 decode"),
        ("saveItem:force:", "save item force"),
        ("größe_berechnen", "größe berechnen"),
    ],
)
def test_words_of_a_name(name, words):
    assert split_words(name) == words.split()


@pytest.mark.parametrize(
    ("a", "b", "count"),
    [("save", "save", 0), ("save", "svae", 1), ("save", "saved", 1), ("", "ab", 2)],
)
def test_edit_distance(a, b, count):
    assert edit_distance(a, b) == edit_distance(b, a) == count


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("place_order", "place_order"),
        ("order place", "place_order"),
        ("placeOrder", "place_order"),
        ("date http parse", "parseHTTPDate"),
        ("parsehttpdate", "parseHTTPDate"),
        ("check out", "checkout"),
        ("save memory store", "MemoryStore.save"),
        ("pasword reset from", "PasswordResetForm"),
        ("archvie", "archive"),
        ("countd", "countdown"),
        ("customer purchases", "place_order"),  # its documentation
        ("mail message", "deliver"),  # its path and its signature
        ("save", "Store.save"),  # the most used of four
    ],
)
def test_find(shop, text, first):
    assert shop.find(text)[0].qualified_name == first


def test_find_nothing(shop):
    assert shop.find("zqxjzqxj") == shop.find("") == []


@settings(max_examples=60, derandomize=True, deadline=None)
@given(strategies.text("save OR\"*():^-{}NEAR'%\0é_.", max_size=20))
def test_no_text_is_taken_for_search_syntax(shop, text):
    everything = shop.outline("shop") + shop.outline("tests")
    assert {s.path for s in shop.find(text) + shop.query(text).symbols} <= {
        s.path for s in everything
    }


def test_query_finds_matches_their_neighbours_and_the_edges(shop):
    answer = shop.query("how are passwords reset")
    names = [symbol.qualified_name for symbol in answer.symbols]
    assert set(names[:3]) == {"PasswordResetForm", "PasswordResetForm.submit", "make_reset_token"}
    assert "deliver" in names  # shares no word with the question
    assert "place_order" not in names
    assert ("submit", "make_reset_token") in [(e.source.name, e.target.name) for e in answer.edges]
    assert "deliver" not in [s.name for s in shop.query("passwords reset", depth=0).symbols]


def test_query_puts_a_name_that_is_spelled_out_first(shop):
    assert shop.query("what does MemoryStore.save do?").symbols[0].line == 20


def test_depth_first_order_has_the_same_symbols(shop):
    wide, deep = shop.query("checkout order"), shop.query("checkout order", dfs=True)
    assert set(wide.symbols) == set(deep.symbols)
    leads_to = [edge.target for edge in deep.edges if edge.source == deep.symbols[0]]
    assert deep.symbols[1] in leads_to


def test_the_search_index_after_edits_equals_a_fresh_one(own_shop, tmp_path):
    def words(graph):
        with closing(sqlite3.connect(f"{graph.out}/index.db")) as db:
            return db.execute("SELECT * FROM search_terms").fetchall()

    write_tree(own_shop, {"shop/mail.py": "def post(letter): ...\n", "new.py": "class Van: ...\n"})
    (own_shop / "shop/accounts.py").unlink()
    graph = graphify.open(own_shop)
    assert [symbol.name for symbol in graph.find("letter")] == ["post"]
    assert graph.find("deliver") == []
    assert words(graph) == words(graphify.build(own_shop, tmp_path / "fresh", jobs=1))
