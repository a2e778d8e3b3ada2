"""Notes and a vault that commit b245fd1 wrote work as they did. Never make the fixture again.

`states.txt` is what that version said of each note. A person's lines in the vault hold "Mine".
"""

import os
import re
import shutil

import pytest
from support import REPOSITORY, commit_all, git, make_repository

import graphify
from graphify.render.vault.export import export

STORED = REPOSITORY / "fixtures" / "release-1" / "notes"
STATES = (STORED / "states.txt").read_text("utf-8").splitlines()
# Changes that its fingerprints could not see: the file, the note's symbol, and the edit.
UNSEEN = [
    ("buffer.h", "buffer.h", "SIZE 10", "SIZE 64"),
    ("buffer.c", "buffer.c:fill", "FAST", "SLOW"),
    ("loader.swift", "loader.swift:load", "try", "try!"),
    ("lines.php", "lines.php:lines", "'", '"'),
    ("queue.rs", "queue.rs:Queue.drain", "inline", "cold"),
]


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(STORED / "shop", tmp_path / "shop")


def states(graph):
    notes = graph.notes(ended=True).notes
    return sorted(
        f"{n.written_on} {n.state} {n.symbol.id if n.symbol else '-'} {n.id}" for n in notes
    )


def stale(graph):
    return {note.written_on for note in graph.notes().notes if note.state == "stale"}


def texts(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def only(root, paths):
    """Fewer languages load far sooner."""
    for file in root.iterdir():
        if file.is_file() and file.name not in paths:
            file.unlink()


@pytest.mark.parametrize("has_history", [False, True])
def test_states_are_as_they_were_and_reading_writes_nothing(root, has_history):
    if has_history:
        make_repository(root, {})
    graph = graphify.build(root, jobs=1)
    # That version could not parse Kotlin's backing field, and so lost the class around a method.
    assert states(graph) == [row.replace(" City.kt:pave", " City.kt:City.pave") for row in STATES]
    assert texts(root / "graphify-notes") == texts(STORED / "shop" / "graphify-notes")


def test_an_edit_makes_an_old_note_stale_and_confirming_gives_it_the_new_hash(root):
    only(root, ["loader.swift"])
    graph = graphify.build(root, jobs=1)
    edit(root / "loader.swift", "read(", "fetch(")
    (note,) = graph.notes("load").notes
    assert note.state == "stale"
    assert graph.confirm_note(note.id).state == "current"
    assert "data.json" not in (root / note.file).read_text("utf-8")
    edit(root / "loader.swift", "try", "try!")
    assert stale(graph) == {"loader.swift:load"}


def test_history_shows_what_the_old_hash_could_not(root):
    only(root, [path for path, *_ in UNSEEN])
    graph = graphify.build(make_repository(root, {}), jobs=1)
    before = stale(graph)
    for path, _, old, new in UNSEEN:
        edit(root / path, old, new)
    wanted = {symbol for _, symbol, *_ in UNSEEN} | {"queue.rs:Queue"}
    assert stale(graph) - before == wanted
    commit_all(root)
    assert stale(graph) - before == wanted


@pytest.mark.parametrize(("age", "state"), [(100, "current"), (-100, "stale")])
def test_an_uncommitted_note_may_be_about_an_uncommitted_change(root, age, state):
    only(root, ["loader.swift"])
    make_repository(root, {".gitignore": "graphify-notes/\n"})
    (id,) = (row.split()[-1] for row in STATES if row.startswith("loader.swift:"))
    note = root / "graphify-notes" / f"{id}.md"
    commit = re.search(r"commit: (\S+)", note.read_text("utf-8"))[1]
    edit(note, commit, git(root, "rev-parse", "HEAD").strip())
    edit(root / "loader.swift", "try", "try!")
    os.utime(root / "loader.swift", (note.stat().st_mtime - age,) * 2)
    assert [each.state for each in graphify.build(root, jobs=1).notes("load").notes] == [state]


def test_exporting_again_keeps_a_persons_additions(root, tmp_path):
    def own_lines():
        pages = texts(vault).items()
        return {(p, line) for p, text in pages for line in text.split(b"\n") if b"Mine" in line}

    vault = shutil.copytree(STORED / "vault", tmp_path / "vault")
    before, pages = own_lines(), texts(vault).keys()
    assert len(before) == 6
    graph = graphify.build(root, jobs=1)
    export(graph.out, "obsidian", str(vault), graph.notes().notes, is_own=False)
    assert own_lines() == before
    assert "  - mine\n" in (vault / "types" / "Store.md").read_text("utf-8")
    assert not [page for page in texts(vault).keys() - pages if "(" in page.name]  # no duplicates
    assert not any(b"data.json" in text for text in texts(vault).values())
