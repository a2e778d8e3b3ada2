"""Notes on fields, constants, variants and properties."""

import pytest
from support import write_tree

import graphify

OVEN = """\
LIMIT = 250
RETRIES = 3
WIDTH, DEPTH = measure()
MODES = ["bake", "grill", "steam", "roast", "toast"]


class Oven:
    door: str = "shut"

    def __init__(self):
        self.heat = 20

    def warm(self):
        self.heat = LIMIT

    @property
    def size(self):
        return WIDTH

    @size.setter
    def size(self, value):
        resize(value)
"""
NAMES = ["LIMIT", "RETRIES", "WIDTH", "DEPTH", "MODES", "door", "heat", "size"]


@pytest.fixture
def root(tmp_path):
    return write_tree(tmp_path, {"oven.py": OVEN, "modes.py": "import os\n"})


@pytest.fixture
def noted(graph):
    for name in NAMES:
        graph.add_note(name, name)
    return graph


def changed(graph):
    """By a note's text, its state and symbol, unless it is current and where it was written."""
    return {
        note.text: (note.state, note.symbol and note.symbol.id)
        for note in graph.notes().notes
        if note.state != "current" or note.symbol.id.partition("#")[0] != note.written_on
    }


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ("250", "300", {"LIMIT"}),
        ("RETRIES = 3\n", "RETRIES = 3\nRETRIES = 4\n", {"RETRIES"}),
        ("measure()", "guess()", {"WIDTH", "DEPTH"}),
        ("WIDTH, DEPTH =", "DEPTH, WIDTH =", {"WIDTH", "DEPTH"}),
        ("door: str", "door: Door", {"door"}),
        ("heat = 20", "heat = 21", {"heat"}),
        ("resize(value)", "grow(value)", {"size"}),
        ("heat = LIMIT", "heat = RETRIES", set()),
        ("LIMIT = 250\nRETRIES = 3", "RETRIES=(3)  # why\n\nLIMIT = 250", set()),
        ('["bake", "grill", "steam", "roast", "toast"]',
         "[\n    'bake', 'grill', 'steam',\n    'roast', 'toast',\n]", set()),
    ],
)  # fmt: skip
def test_it_is_stale_once_its_declaration_or_value_changes(noted, edit, old, new, stale):
    edit("oven.py", old, new)
    assert {text: state for text, (state, _) in changed(noted).items()} == dict.fromkeys(
        stale, "stale"
    )


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ("A, B =", "(\n    A,\n    B,\n) =", set()),
        ("for E, F in", "for (\n    E,\n    F,\n) in", set()),
        ("self.a, self.b =", "(self.a, self.b,) =", set()),
        ("self.d =", "(\n            self.d\n        ) =", set()),
        ("D = 0", "D = 1", {"C", "D"}),
        ("False", "True", {"c", "d"}),
        ("pair()", "other()", {"a", "b"}),
        ("self.a, self.b =", "self.b, self.a =", {"a", "b"}),
    ],
)
def test_names_of_one_statement_share_its_value_but_not_its_brackets(root, edit, old, new, stale):
    source = """\
A, B = measure()
C = D = 0
for E, F in rows():
    pass
class Tray:
    def __init__(self):
        self.a, self.b = pair()
        self.c = self.d = False
"""
    graph = graphify.build(write_tree(root, {"tray.py": source}), jobs=1)
    for name in "ABCDEF":
        graph.add_note(f"tray.py:{name}", name)
    for name in "abcd":
        graph.add_note(f"Tray.{name}", name)
    edit("tray.py", old, new)
    assert set(changed(graph)) == stale


def test_it_follows_a_rename_and_a_move(noted, edit):
    edit("oven.py", "LIMIT", "HOTTEST")
    edit("oven.py", "self.heat", "self.degrees")
    edit("oven.py", "RETRIES = 3\n", "")
    edit("oven.py", 'MODES = ["bake", "grill", "steam", "roast", "toast"]\n', "")
    edit("modes.py", "\n", '\nRETRIES = 3\nWAYS = ["bake", "grill", "steam", "roast", "toast"]\n')
    assert changed(noted) == {
        "LIMIT": ("current", "oven.py:HOTTEST"),
        "heat": ("current", "oven.py:Oven.degrees"),
        "RETRIES": ("current", "modes.py:RETRIES"),
        "MODES": ("current", "modes.py:WAYS"),
    }


def test_it_follows_its_renamed_type(noted, edit):
    edit("oven.py", "class Oven", "class Kiln")
    members = "door", "heat", "size"
    assert changed(noted) == {name: ("current", f"oven.py:Kiln.{name}") for name in members}


def test_a_deleted_constant_leaves_its_note_to_no_other_of_its_value(graph, edit):
    edit("oven.py", "RETRIES = 3\n", "RETRIES = 3\nRACKS = 3\n")
    graph.add_note("RETRIES", "RETRIES")
    edit("oven.py", "RETRIES = 3\n", "")
    edit("modes.py", "\n", "\nTRAYS = 3\n")
    assert changed(graph) == {"RETRIES": ("orphaned", None)}


def test_a_field_that_becomes_a_property_keeps_its_note(noted, edit):
    edit("oven.py", 'door: str = "shut"', '@property\n    def door(self):\n        return "shut"')
    assert changed(noted) == {"door": ("stale", "oven.py:Oven.door")}


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ("size = 1", "size = 5", {"field"}),
        ("private int", "private long", {"field", "depth"}),
        ("depth = 2", "depth = 2, width = 3", set()),
        ("return size", "return -size", {"method"}),
        ("LOW(1)", "LOW(2)", {"LOW"}),
    ],
)
def test_a_field_is_apart_from_its_neighbour_and_from_a_method_of_its_name(
    root, edit, old, new, stale
):
    source = """class Tray {
        private int size = 1, depth = 2;
        int size() { return size; }
        enum Heat { LOW(1), HIGH(9) }
    }"""
    graph = graphify.build(write_tree(root, {"Tray.java": source}), jobs=1)
    names = {"field": "Tray.java:Tray.size#field", "method": "Tray.size", "depth": "Tray.depth"}
    for text, name in (names | {"LOW": "LOW", "HIGH": "HIGH"}).items():
        graph.add_note(name, text)
    edit("Tray.java", old, new)
    assert set(changed(graph)) == stale
    kinds = {note.text: note.symbol.kind for note in graph.notes().notes}
    assert (kinds["field"], kinds["method"]) == ("field", "method")


def test_a_variant_that_is_only_a_name_follows_its_enum_to_another_file(root):
    source = "enum Heat { Off, Low, High }\n"
    graph = graphify.build(write_tree(root, {"a.rs": source}), jobs=1)
    graph.add_note("Low", "Low")
    write_tree(root, {"a.rs": "fn main() {}\n", "b.rs": source})
    assert changed(graph) == {"Low": ("current", "b.rs:Heat.Low")}


def test_a_note_stays_on_data_that_turns_out_to_be_a_wrapped_function(tmp_path):
    code = "import { traced } from 'library'\nexport const load = traced(() => request(1))\n"
    caller = "import { load } from './tides'\nload()\n"
    root = write_tree(tmp_path / "app", {"tides.js": code, "page.js": "\n"})

    def states(files):
        notes = graphify.build(write_tree(root, files), jobs=1).notes().notes
        return {(each.text, each.state, each.symbol and each.symbol.kind) for each in notes}

    graphify.build(root, jobs=1).add_note("load", "a")
    assert states({"page.js": caller}) == {("a", "current", "function")}
    graphify.build(root, jobs=1).add_note("load", "b")
    assert states({"page.js": "\n"}) == {("a", "current", "constant"), ("b", "current", "constant")}
    edited = {"page.js": caller, "tides.js": code.replace("request(1)", "give_up()")}
    assert states(edited) == {("a", "stale", "function"), ("b", "stale", "function")}
