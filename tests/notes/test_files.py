"""Notes' files, as people edit, save, damage and plant them."""

import contextlib
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from support import write_tree

import graphify
from graphify.notes import frontmatter
from graphify.notes.record import Malformed, Record

HEAD = "---\nformat: 1\npath: store.py\nsymbol: limit\n"
SEEDED = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def test_a_note_written_by_hand_keeps_its_own_keys_and_comments(root, graph):
    own = "# mine\ntags:\n  - paging\nauthor: no   # Norway\nretired:\n"
    write_tree(root, {"graphify-notes/paging.md": f"{HEAD}{own}---\n\nTen.\n\n---\nStill.\n"})
    (note,) = graph.explain("limit").notes
    assert (note.id, note.state, note.author) == ("paging", "stale", "no")
    assert graph.confirm_note("paging").state == "current"
    assert graph.retire_note("paging").text == note.text == "Ten.\n\n---\nStill."
    assert own.removesuffix("retired:\n") in (root / note.file).read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_encodings_and_line_endings_read_the_same(root, graph, encoding):
    note = graph.add_note("limit", "Zehn\nfür jede Seite")
    text = (root / note.file).read_text(encoding="utf-8")
    write_tree(root, {note.file: text.replace("\n", "\r\n").encode(encoding)})
    assert graph.notes().notes == [note]
    assert graph.confirm_note(note.id).text == note.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Only text.", "does not start with frontmatter"),
        (HEAD + "author: [\n---\nx", "not valid YAML at line"),
        (HEAD.replace("1", "2") + "---\nx", "later Graphify"),
        ("---\nformat: 1\npath: store.py\n---\nx", "symbol"),
        (HEAD + "status: done\n---\nx", "status must be"),
        (HEAD + "---\n<<<<<<< HEAD\nten\n=======\nfifty\n>>>>>>> ann\n", "merge conflict"),
        (HEAD + "a: " + "[" * 50_000 + "\n---\nx", "nest"),
        (HEAD + "author: !!python/object/apply:os.getcwd []\n---\nx", "author"),
        (b"\x89PNG\0\0\0", "binary"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_a_note_that_cannot_be_parsed_is_named_and_left(root, graph, text, cause):
    good = graph.add_note("limit", "ten")
    file = write_tree(root, {"graphify-notes/bad.md": text}) / "graphify-notes" / "bad.md"
    before = file.read_bytes()
    (problem,) = graph.lint_notes()
    assert (problem.file, cause in problem.message) == ("graphify-notes/bad.md", True)
    answer = graph.explain("limit")
    assert (answer.notes, answer.unreadable_notes) == ([good], [problem])
    for change in graph.confirm_note, graph.retire_note:
        with pytest.raises(graphify.GraphifyError, match=r"bad\.md"):
            change("bad")
    assert file.read_bytes() == before


def test_a_damaged_cache_is_not_believed(root, graph):
    note = graph.add_note("limit", "ten")
    for file in (root / "graphify-out" / "note-cache").iterdir():
        file.write_bytes(file.read_bytes()[:20])
    assert graph.notes().notes == [note]


@pytest.mark.parametrize(
    "planted",
    ["graphify-notes", "graphify-out", "graphify-out/note-cache", "graphify-out/obsidian", "note"],
)
def test_a_planted_link_leads_no_write_outside(root, graph, tmp_path, planted):
    note = graph.add_note("limit", "ten")
    link, outside = root / (note.file if planted == "note" else planted), tmp_path / "outside"
    if not link.exists():
        link.mkdir()
    outside.mkdir()
    link.symlink_to(shutil.move(link, outside))

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in outside.rglob("*")}

    before, linked = contents(), graphify.open(root, update=False)
    for change in (
        lambda: linked.add_note("close", "frees"),
        lambda: linked.confirm_note(note.id),
        lambda: linked.add_note("limit", "fifty", replaces=note.id),
        linked.lint_notes,
    ):
        with contextlib.suppress(graphify.GraphifyError):
            change()
    assert contents() == before
    assert link.is_symlink()


_KEYS = st.sampled_from([*Record.__struct_fields__, "<<", "? ", "- ", "#"])
_PIECES = ["[", "]", "{", "}", "&a ", "*a", "!!int ", "|", '"', "'", ": ", "\n", " ", "---", "1"]
_PIECES += [
    '"\\ud800"',
    '"\\U99999999"',
    "9" * 30,
    "1e999",
    "\x85",
    "\ufeff",
    "null",
    "%",
    ":" * 300,
]
_VALUES = st.lists(st.sampled_from(_PIECES) | st.text(max_size=4), max_size=5).map("".join)
_LINES = st.lists(st.tuples(_KEYS, _VALUES).map(": ".join), max_size=3).map("\n".join)


@SEEDED
@given(st.text() | st.builds(f"{HEAD}{{}}\n---\n{{}}".format, _LINES, st.text(min_size=1)))
def test_any_text_is_a_note_or_is_refused_with_a_reason(text):
    try:
        record = frontmatter.parse(text)
        retired = replace(record, status="retired", retired="2030-01-01")
        amended = frontmatter.amend(text, retired)
    except Malformed as error:
        assert str(error)
    else:
        assert frontmatter.parse(amended) == retired


@SEEDED
@given(_VALUES.filter(bool) | st.text(min_size=1), st.text().map(str.strip).filter(bool))
def test_what_is_written_is_read_back(value, text):
    record = Record(format=1, path=value, symbol=value, text=text)
    assert frontmatter.parse(frontmatter.compose(record)) == record


def test_no_frontmatter_stops_a_question(root, graph):
    @settings(SEEDED, max_examples=60)
    @given(st.sampled_from(["limit", "gone"]), _LINES, _VALUES)
    def check(symbol, lines, link):
        text = f"{HEAD.replace('limit', symbol)}sketch: AAAAAQ==\n{lines}\n---\n[[{link}]]"
        write_tree(root, {"graphify-notes/a.md": text})
        listed = still.notes(ended=True)
        assert len(listed.notes) + len(listed.unreadable) == 1
        assert {problem.file for problem in still.lint_notes()} <= {"graphify-notes/a.md"}

    still = graphify.open(root, update=False)
    check()
