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


def test_one_that_names_a_setter_holds_for_its_property(mock):
    source = (
        "class Till:\n    @property\n    def cash(self): ...\n\n    @cash.setter\n"
        '    def cash(self, value):\n        self.send("order.placed")\n'
    )
    write_tree(".", {"shop/till.py": source, "shop/mail.py": 'def send(): on("order.placed")\n'})
    mock.deepen()
    before, cache = findings(), OUT / "deep-cache.jsonl"
    entries = [json.loads(line) for line in cache.read_text("utf-8").splitlines()]
    cash = "shop/till.py:Till.cash"
    for entry in (each for each in entries if cash in each["stamps"]):
        # As they were stored when the setter was a symbol of its own.
        entry["key"] = entry["key"][::-1]
        if entry["topic"] == "summary":
            entry["stamps"][f"{cash}#2"] = "0" * 12
        else:
            entry["stamps"][f"{cash}#2"] = entry["stamps"].pop(cash)
            entry["links"][0] |= {"source": f"{cash}#2", "target": "shop/mail.py:send"}
    cache.write_text("".join(json.dumps(entry) + "\n" for entry in entries), "utf-8")
    graphify("build", "--jobs", 1, "--force")
    assert findings() == before
    mock.requests.clear()
    mock.deepen()
    assert not mock.requests


def test_data_is_never_asked_about(mock):
    write_tree(".", {"shop/a.py": "MAX_ORDER_SIZE = 1\n", "web/b.js": "const maxOrderSize = 1;\n"})
    mock.deepen()
    sent = json.dumps([body for *_, body in mock.requests]).lower()
    assert "shop/a.py" in sent and "max_order" not in sent and "maxorder" not in sent
