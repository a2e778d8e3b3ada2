"""Notes that commit 34aae18 wrote, when members were no symbols, work as they did.

It put one on every symbol of the fixture. Never make those again.
"""

import shutil

import pytest
from support import REPOSITORY

import graphify
from graphify.model.graph import DATA_KINDS

STORED = REPOSITORY / "fixtures" / "before-members"


def project(folder, *paths):
    shutil.copytree(STORED / "graphify-notes", folder / "graphify-notes")
    for path in paths:
        shutil.copy(STORED / path, folder)
    return graphify.build(folder, jobs=1)


def fate(graph, written_on):
    (note,) = (each for each in graph.notes().notes if each.written_on == written_on)
    return note.state, note.symbol and note.symbol.qualified_name


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def test_every_note_is_current_and_where_it_was(tmp_path):
    graph = project(tmp_path, *(file.name for file in STORED.iterdir() if file.is_file()))
    notes = graph.notes().notes
    assert len(notes) == 31
    for note in notes:
        assert note.state == "current", note.written_on
        assert note.written_on.rpartition(":")[2] == note.symbol.qualified_name
        assert note.symbol.kind not in DATA_KINDS


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ("250", "300", {"oven.py"}),
        ("shut", "open", {"oven.py", "Oven"}),
        ("checked(value)\n", "value\n", {"oven.py", "Oven", "Oven.size"}),
    ],
)
def test_a_members_code_is_still_that_of_what_holds_it(tmp_path, old, new, stale):
    graph = project(tmp_path, "oven.py")
    edit(tmp_path / "oven.py", old, new)
    assert {n.symbol.qualified_name for n in graph.notes().notes if n.state == "stale"} == stale


def test_a_note_on_what_is_now_a_property_follows_it(tmp_path):
    graph = project(tmp_path, "lamp.ts")
    edit(tmp_path / "lamp.ts", "class Bulb", "class Globe")
    assert fate(graph, "lamp.ts:Bulb.power") == ("current", "Globe.power")


def test_a_field_does_not_take_the_note_of_a_method_of_its_name(tmp_path):
    graph = project(tmp_path, "Tray.java")
    edit(tmp_path / "Tray.java", "int size() { return size * depth; }", "")
    assert fate(graph, "Tray.java:Tray.size") == ("orphaned", None)


def test_nor_does_a_property_that_already_looked_alike(tmp_path):
    graph = project(tmp_path, "Oven.cs")
    edit(tmp_path / "Oven.cs", "public int GetWeight()", "// public int GetWeight()")
    assert fate(graph, "Oven.cs:Oven.GetWeight") == ("orphaned", None)
