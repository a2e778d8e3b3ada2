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
        ("app.py:9", "`.db` is a field or property of no known", "`db` in Store (store.py:1)"),
        ("app.py:10", "runs opaque, whose body does not show", "result of opaque (store.py:12)"),
        ("app.py:11", "`.get()` runs no function of the project", "variable with a declared type"),
        ("app.py:12", "`settings` is a variable of no known type", "`settings` in store.py"),
        ("app.py:13", 'the import ".missing" in app.py leads to no', "check that the file exists"),
        ("app.py:14", "no `undeclared` is defined in Store (store.py:1)", "define or declare"),
        ("app.py:15", "nothing in scope declares `save`", "import it"),
        ("app.py:16", "No call is on this line.", ""),
        ("app.py:17", "no symbol of the project is named `callback`", ""),
        ("cart.rb:5", "AMBIGUOUS, because it is a guess from the name", "of `cart`"),
        ("ui.js:2", "`view` is a parameter", "(a documentation comment will do)"),
        ("odd.py:2", "Part of the file did not parse", ""),
    ],
)
def test_it_says_where_the_trail_ended_and_what_would_mend_it(root, place, cause, remedy):
    text, _, mend = why(root, place).partition("To mend: ")
    assert cause in text
    assert remedy in mend.split("\n")[0]
    assert bool(mend) == bool(remedy)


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
