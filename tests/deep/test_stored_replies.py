"""Replies that commit b245fd1 stored are still shown, and are not paid for again.

That commit wrote `b245fd1-cache.jsonl`, for the shop with these files, against this folder's mock.
"""

import json
import shutil
from pathlib import Path

import pytest
from export_support import graphify
from support import write_tree

# What is sent about each has changed since: a string is masked, or a macro is shown.
FILES = {
    "shop/stock.py": (
        "from shop.bus import bus\n\n\n"
        'def count(item,\n          unit="piece"):\n    """Asks amqp://me:hunter2@queue."""\n'
        '    password = "hunter2"\n    bus.emit("stock.low", item)\n'
    ),
    "shop/buyer.py": (
        'from shop.bus import bus\n\n\n@bus.on("stock.low")\ndef reorder(item, how="fast"): ...\n'
    ),
    "native/heap.c": "HEAP_EXPORT(void heap_init(int* heap)) {\n  *heap = 0;\n}\n",
}
OUT = Path("graphify-out")


def findings():
    graph = json.loads((OUT / "graph.json").read_bytes())
    summaries = [each.get("summary") for each in graph["communities"] if not each["parent"]]
    return summaries, sum(link["relation"] == "semantic" for link in graph["links"])


@pytest.fixture
def stored(mock):
    write_tree(".", FILES)
    OUT.mkdir()
    shutil.copy(Path(__file__).with_name("b245fd1-cache.jsonl"), OUT / "deep-cache.jsonl")
    return mock


def test_they_are_shown_and_not_asked_for_again(stored):
    graphify("build", "--jobs", 1)
    summaries, edges = before = findings()
    assert all(summaries) and edges == 4
    for _ in range(2):
        stored.deepen()
        assert not stored.requests and findings() == before


def test_they_may_arrive_after_the_index(stored):
    (OUT / "deep-cache.jsonl").rename("aside")
    graphify("build", "--jobs", 1)
    Path("aside").rename(OUT / "deep-cache.jsonl")
    stored.deepen()
    assert not stored.requests and all(findings()[0])


def test_a_summary_still_ends_with_its_declarations(stored):
    graphify("build", "--jobs", 1)
    write_tree(".", {"shop/buyer.py": FILES["shop/buyer.py"].replace("item,", "item, count,")})
    graphify("build", "--jobs", 1)
    assert findings()[0].count(None) == 1
    stored.deepen()
    assert len(stored.requests) == 2  # the summary, and the link at the function
