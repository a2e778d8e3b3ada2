"""A note through the life of its code."""

import shutil

import pytest
from support import commit_all, git, write_tree

import graphify


def where(graph):
    """Each standing note, as its text, state and symbol."""
    return sorted((n.text, n.state, n.symbol and n.symbol.id) for n in graph.notes().notes)


def afresh(root):
    shutil.rmtree(root / "graphify-out")
    return graphify.build(root, jobs=1)


def test_an_edit_makes_it_stale_until_it_is_confirmed(graph, edit):
    note = graph.add_note("flush", "syncs")
    edit("store.py", "release()", "free()")
    assert where(graph) == [("syncs", "current", "store.py:Store.flush")]
    edit("store.py", "sync=True", "sync=False")
    assert [each.state for each in graph.explain("flush").notes] == ["stale"]
    confirmed = graph.confirm_note(note.id)
    assert (confirmed.state, confirmed.date) == ("current", note.date)
    assert confirmed.confirmed
    assert graph.lint_notes() == []


def test_a_type_or_file_is_stale_once_a_member_changes(graph, edit):
    for name in "Store", "store.py", "limit":
        graph.add_note(name, name)
    edit("store.py", "release()", "free()")
    assert [state for _, state, _ in where(graph)] == ["stale", "current", "stale"]


def test_a_move_a_rename_an_edit_and_a_deleted_index(root, graph, edit):
    note = graph.add_note("limit", "ten")
    written = (root / note.file).read_bytes()
    edit("store.py", "def limit():\n    return 10\n", "")
    write_tree(root, {"settings.py": "def limit():\n    return 10\n"})
    assert where(graph) == [("ten", "current", "settings.py:limit")]
    assert (root / note.file).read_bytes() == written
    edit("app.py", "store", "settings")
    graph.confirm_note(note.id)
    for path in "settings.py", "app.py":
        edit(path, "limit", "page_size")
    assert where(graph) == [("ten", "current", "settings.py:page_size")]
    shutil.rmtree(root / ".git")
    assert where(afresh(root)) == [("ten", "current", "settings.py:page_size")]
    assert graph.confirm_note(note.id).written_on == "settings.py:page_size"
    edit("settings.py", "10", "50")
    assert where(graph) == [("ten", "stale", "settings.py:page_size")]


def test_renamed_and_edited_at_once(root, graph, edit):
    graph.add_note("flush", "syncs")
    edit("store.py", "flush", "drain")
    edit("store.py", "sync=True", "sync=False")
    assert where(afresh(root)) == [("syncs", "stale", "store.py:Store.drain")]


def test_a_type_and_its_file_are_renamed(tmp_path):
    code = "class Store { int n; Store() { n = 1; } void a() {} void b() {} void b(int x) {} }\n"
    graph = graphify.build(write_tree(tmp_path, {"Store.java": code}), jobs=1)
    for name in "Store", "Store.a", "Store.b":
        graph.add_note(name, name)
    (tmp_path / "Store.java").unlink()
    write_tree(tmp_path, {"shop/Shop.java": code.replace("Store", "Shop")})
    found = {n.text: (n.state, n.symbol.qualified_name) for n in afresh(tmp_path).notes().notes}
    assert found == {f"Store{m}": ("current", f"Shop{m}") for m in ("", ".a", ".b")}


def test_a_file_is_moved(root, graph):
    graph.add_note("store.py", "file")
    (root / "lib").mkdir()
    (root / "store.py").rename(root / "lib" / "disk.py")
    assert where(graph) == [("file", "current", "lib/disk.py")]


def test_deleted_code_does_not_hand_its_note_to_a_twin(root, graph, edit):
    twin = (root / "store.py").read_text()
    write_tree(root, {"twin.py": twin + "\n\ndef most():\n    return 10\n"})
    notes = [graph.add_note(f"store.py:{name}", name) for name in ("limit", "Store.flush")]
    (root / "store.py").unlink()
    assert where(graph) == [("Store.flush", "orphaned", None), ("limit", "orphaned", None)]
    assert [problem.kind for problem in graph.lint_notes()] == ["orphaned"] * 2
    with pytest.raises(graphify.GraphifyError, match="name its symbol"):
        graph.confirm_note(notes[0].id)
    assert graph.confirm_note(notes[0].id, "most").symbol.id == "twin.py:most"


def test_reformatting_makes_no_note_stale(root, graph, edit):
    for name in "Store", "flush", "close", "limit", "store.py":
        graph.add_note(name, name)
    edit("store.py", "(block, sync=True)", "(\n        block,  # one\n        sync = True,\n)")
    edit("store.py", "return 10", '"""How many."""\n\n    return (\n        10\n    )')
    edit("store.py", "    ", "\t")
    (root / "store.py").write_bytes((root / "store.py").read_bytes().replace(b"\n", b"\r\n"))
    assert [state for _, state, _ in where(graph)] == ["current"] * 5


def test_a_file_that_is_newer_than_the_index_is_not_vouched_for(root, graph, edit):
    note = graph.add_note("limit", "ten")
    shutil.rmtree(root / "graphify-out" / "note-cache")
    edit("store.py", "10", "50")
    behind = graphify.open(root, update=False)
    assert behind.notes().notes[0].state == "stale"
    with pytest.raises(graphify.GraphifyError, match="changed since it was indexed"):
        behind.confirm_note(note.id)


def test_a_merge_of_two_peoples_notes(root, graph):
    ten, sync = graph.add_note("limit", "ten"), graph.add_note("flush", "syncs")
    commit_all(root)
    git(root, "checkout", "-qb", "ann")
    graph.add_note("close", "frees", author="Ann")
    anns = graph.add_note("limit", "ten a page", replaces=ten.id, author="Ann")
    graph.confirm_note(sync.id, author="Ann")
    commit_all(root)
    git(root, "checkout", "-q", "main")
    graph.add_note("close", "once only", author="Bob")
    graph.add_note("limit", "ten rows", replaces=ten.id, author="Bob")
    graph.retire_note(sync.id)
    commit_all(root)
    git(root, "merge", "-q", "--no-edit", "ann")
    texts = [text for text, *_ in where(graph)]
    assert texts == ["frees", "once only", "ten a page", "ten rows"]
    assert [problem.kind for problem in graph.lint_notes()] == ["rival"] * 2
    graph.retire_note(anns.id)
    assert graph.lint_notes() == []
    assert [note.text for note in graph.explain("limit").notes] == ["ten rows"]


def test_a_replaced_note_stays_replaced(root, graph):
    old = graph.add_note("limit", "ten")
    unmarked = (root / old.file).read_bytes()
    new = graph.add_note("limit", "fifty", replaces=old.id)
    for ended in graph.confirm_note, graph.retire_note:
        with pytest.raises(graphify.GraphifyError, match=f"already replaced by {new.id}"):
            ended(old.id)
    correction = (root / new.file).read_bytes()
    (root / new.file).unlink()
    assert where(graph) == []
    write_tree(root, {old.file: unmarked, new.file: correction})  # as if it had been cut short
    graph.retire_note(new.id)
    assert where(graph) == []
    assert {note.state for note in graph.notes("limit", ended=True).notes} == {
        "replaced",
        "retired",
    }
