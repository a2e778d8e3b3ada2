"""`graphify why`: how a call was resolved, or where its trail ended."""

import json

import pytest
from support import run_cli, write_tree

import graphify
from graphify.ask import paging
from graphify.ask.why import document

STORE = """\
class Store:
    def __init__(self, db):
        self.db = db
    def save(self): ...
    def close(self): ...

def declared() -> Store: ...

def undeclared():
    return Store(None)

def opaque(kind):
    return kind()

settings = opaque(None)
"""
APP = """\
import requests
from store import Store, declared, opaque, settings, undeclared
from .missing import close

def run(store: Store, thing, callback):
    declared().save()
    undeclared().save()
    thing.save()
    store.db.save()
    opaque(1).save()
    requests.get("/").close()
    settings.save()
    close()
    store.undeclared()
    save()
    total = 1
    callback()
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("why")
    files = {
        "store.py": STORE,
        "app.py": APP,
        "lib/cart.rb": "class Cart\n  def settle; end\nend\ndef pay(cart)\n  cart.settle\nend\n",
        "lib/ui.js": "class View { draw() {} }\nconst f = (view) => view.draw();\n",
        "lib/odd.py": "def f():\n    print('\x1b[2J')\ndef broken(:\n",
    }
    write_tree(root, files)
    graphify.build(root, jobs=1)
    return root


def why(root, place):
    answer = graphify.open(root, update=False).why(place)
    return paging.as_text(document(answer), 0, 1, "")


def test_a_resolved_call_shows_each_step(root):
    assert why(root, "app.py:6").split("\n\n") == [
        "app.py:6  declared().save()",
        "declared: calls declared (store.py:7), EXTRACTED\n"
        "  `declared` is imported, and is the function declared",
        "save: calls Store.save (store.py:4), EXTRACTED\n"
        "  `declared()` gives an instance of Store (store.py:1)\n"
        "  `.save` is the method Store.save",
    ]


@pytest.mark.parametrize(
    ("place", "cause", "remedy"),
    [
        ("app.py:7", "INFERRED, because a function declares no result", ""),
        ("app.py:8", "`thing` is a parameter of run with no type", "of `thing` (app.py:5)"),
        ("app.py:9", "`db` in Store is of no known type", "`db` in Store (store.py:1)"),
        ("app.py:10", "runs opaque, which declares no result", "result of opaque (store.py:12)"),
        ("app.py:11", "`.get()` is a library's", "variable with a declared type"),
        ("app.py:12", "`settings` in store.py is of no known type", "`settings` in store.py"),
        ("app.py:13", 'the import ".missing" in app.py leads to no', "check that the file exists"),
        ("app.py:14", "no `undeclared` is found in Store (store.py:1)", "define `undeclared`"),
        ("app.py:15", "no declaration of `save` is found in scope", "import or include it"),
        ("app.py:16", "No call is on this line.", ""),
        ("app.py:17", "which function runs is only known at run time", ""),
        ("cart.rb:5", "AMBIGUOUS, because it is a guess from the name", "of `cart`"),
        ("ui.js:2", "`view` is a parameter", "a documentation comment will do"),
        ("odd.py:2", "Part of the file did not parse", ""),
    ],
)
def test_it_says_where_the_trail_ended_and_what_would_mend_it(root, place, cause, remedy):
    text, _, mend = why(root, place).partition("To mend: ")
    assert cause in text
    assert remedy in mend.split("\n")[0]
    assert bool(mend) == bool(remedy)


WORDING = {
    "lib/base.py": "class Base:\n    def save(self): ...\n    def load(self): ...\n",
    "lib/__init__.py": "from .base import Base\n",
    "names.py": """\
from lib import Base
class Box(Base): ...
def load(): ...
def run(boxes: list[Box], first: Box, other, flag):
    for box in boxes: box.save()
    alias = first
    alias.save()
    first.save(); other.save()
    first.load()  # not other.load() any more
    other.inner.load()
    Base().save()
    (other  # the last word
        .save())
    {"a": run, "b": load}[flag]()
""",
    "Shop.php": """<?php
class Shop {
  private Shop $mainShop;
  function openDoor(): Shop { return $this->mainShop->openDoor(); }
}
""",
    "pair.rs": "fn ring() {}\nfn run() { (lib::get().x(), 1).0.ring(); }\n",
    "Bag.cs": "class Bag<T> { void Add() {} void Run() { new Bag<int>().Add(); } }\n",
    "lib.rs": "macro_rules! twice { () => { => step(1) } }\nfn step(n: i32) { twice!(); }\n",
    "box.cc": "struct Box { int n; Box() : n(0) {} void open() {} };\n"
    "void f(Box *box) { box->open(); }\n",
    "Box.m": "@interface Tin\n@end\n@implementation Tin\n- (void)shut {}\n"
    "- (void)run:(Tin *)tin { [tin shut]; }\n@end\n",
    "Job.java": "package a;\nclass Job { void run(Oven oven) { oven.heat();\n"
    "new Oven().heat(); } }\n",
    "b/Oven.java": "package b;\npublic class Oven { public void heat() {} }\n",
    "Card.vue": "<script setup>\nfunction flip() {}\n</script>\n"
    '<template><a @click="flip()" /></template>\n',
    "Card.svelte": "<script>\nfunction turn() {}\n</script>\n<a onclick={() => turn()}>a</a>\n",
}


@pytest.fixture(scope="module")
def wording(tmp_path_factory):
    root = tmp_path_factory.mktemp("wording")
    write_tree(root, WORDING)
    graphify.build(root, jobs=1)
    return root


@pytest.mark.parametrize(
    ("place", "said", "unsaid"),
    [
        (
            "names.py:5",
            "takes that of its value (see `box`)",
            "`box` is an instance of the standard list",
        ),
        ("names.py:7", "`alias` is an instance of Box", "declared"),
        ("names.py:7", "the method Base.save, which Box inherits", "To mend"),
        ("names.py:8", "`other` is a parameter of run with no type", "`other` is an"),
        ("names.py:9", "it starts from an instance of Box", "`other`"),
        ("names.py:10", "`other` is a parameter of run", "`inner`"),
        ("names.py:11", "`Base` is imported through lib/__init__.py, and is the", "inherits"),
        ("names.py:13", "`other` is a parameter of run with no type", "`word`"),
        ("names.py:14", "it is taken out of a container at names.py:14", "To mend"),
        ("Shop.php:4", "`.mainShop` is an instance of Shop", "opendoor"),
        ("Bag.cs:1", "constructing `Bag` gives an instance of Bag[int]", "`1"),
        ("lib.rs:1", "only its name was read: it stands in a macro", "To mend"),
        ("lib.rs:2", "`twice!` is the macro", "!twice"),
        ("box.cc:1", "No call is on this line", "no edge"),
        ("box.cc:2", "`box` is an instance of", "__pointer"),
        ("Box.m:5", "`tin` is an instance of", "To mend"),
        ("Job.java:2", "the project has that name elsewhere", "outside the project"),
        ("Job.java:3", "the project has that name elsewhere", "outside the project"),
        ("pair.rs:2", "that item of the tuple is of no known type", "`0`"),
        ("Card.vue:4", "flip: calls flip (Card.vue:2), EXTRACTED", "To mend"),
        ("Card.svelte:4", "turn: calls turn (Card.svelte:2), EXTRACTED", "To mend"),
    ],
)
def test_it_says_only_what_is_true_in_the_authors_words(wording, place, said, unsaid):
    text = why(wording, place).partition("\n")[2]
    assert said in text
    assert unsaid not in text


def test_the_trails_of_a_long_chain_are_bounded(tmp_path):
    steps = ".step()" * 150
    head = "class A:\n    def step(self) -> 'A': ...\ndef run(a: A, b):\n"
    write_tree(tmp_path, {"a.py": f"{head}    a{steps}\n    b{steps}\n" + "pass\n" * 4000})
    graphify.build(tmp_path, jobs=1)
    graph = graphify.open(tmp_path, update=False)
    assert max(len(each.trail) for each in graph.why("a.py:4").calls) < 20
    calls = graph.why("a.py:5").calls
    assert {each.confidence for each in calls} <= {"", "AMBIGUOUS"}
    assert len(calls) <= 2
    assert max(len(each.trail) for each in calls) < 20


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_counts_lines_as_the_index_does(tmp_path, encoding):
    (tmp_path / "a.py").write_bytes("def f(x):\r\n\x0c\r\n    x.f()\r\n".encode(encoding))
    graphify.build(tmp_path, jobs=1)
    assert why(tmp_path, "a.py:3:5").startswith("a.py:3  x.f()\n\nf: unresolved\n  `x` is a")


def test_the_line_is_inert(root):
    assert "\x1b" not in why(root, "odd.py:2")


@pytest.mark.parametrize(
    ("place", "message"),
    [
        ("app.py", "write PATH:LINE"),
        ("app.py:0", "has no line 0"),
        ("app.py:99", "has no line 99: it has 17 lines"),
        ("lib:1", "is a folder"),
        ("nowhere.py:1", "no indexed file"),
    ],
)
def test_a_bad_place_is_refused(root, place, message):
    with pytest.raises(graphify.GraphifyError, match=message):
        graphify.open(root, update=False).why(place)


def test_the_command_answers_for_the_code_as_it_is_now(tmp_path):
    write_tree(tmp_path, {"store.py": STORE, "app.py": APP})
    graphify.build(tmp_path, jobs=1)
    write_tree(tmp_path, {"app.py": APP.replace("thing,", "thing: Store,")})
    (call,) = json.loads(run_cli("why", "app.py:8", "--json", cwd=tmp_path).stdout)["calls"]
    assert (call["outcome"], call["confidence"], call["remedy"]) == ("found", "EXTRACTED", None)
    assert [each["id"] for each in call["targets"]] == ["store.py:Store.save"]


def test_a_line_with_no_call_points_to_the_nearest(root):
    assert why(root, "app.py:16").endswith("Try app.py:15.")


def test_a_call_that_a_syntax_error_swallowed_is_named(tmp_path):
    write_tree(tmp_path, {"a.py": "def save(): ...\ndef run():\n    x = ) save( ] def\n"})
    graphify.build(tmp_path, jobs=1)
    assert "check save at a.py:3 (parsed in part)" in why(tmp_path, "a.py:3")


@pytest.mark.parametrize("is_deleted", [False, True])
def test_an_old_index_is_not_mixed_with_new_text(tmp_path, is_deleted):
    write_tree(tmp_path, {"store.py": STORE, "app.py": APP})
    graphify.build(tmp_path, jobs=1)
    write_tree(tmp_path, {"app.py": "other.save()\n" * 20})
    if is_deleted:
        (tmp_path / "app.py").unlink()
    text = why(tmp_path, "app.py:8")
    assert "The file has changed" in text
    assert "save: unresolved" in text
    assert "other" not in text
